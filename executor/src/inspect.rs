//! `executor inspect`: what the importer reads in an art file.

use crate::{args::Inspect, failure::Failure, inputs, output};
use fyrox_diorama::import;
use std::io::Write;

pub fn run(args: &Inspect) -> Result<(), Failure> {
    let report = match args.grid {
        Some([columns, rows]) => import::Grid { columns, rows }.inspect(&args.file),
        None => import::inspect(&args.file),
    };
    let report = report?;
    for warning in &report.warnings {
        eprintln!("warning: {warning}");
    }
    if let Some(folder) = &args.frames {
        let mut frames = report.frames().peekable();
        if frames.peek().is_none() {
            return Err(Failure::file(
                &args.file,
                "it is no sprite, so it has no frames to write",
            ));
        }
        report.files.iter().for_each(|file| inputs::note(file));
        output::folder(folder)?;
        for (index, frame) in frames.enumerate() {
            output::png(&folder.join(format!("{index}.png")), &frame)?;
        }
    }
    let json =
        serde_json::to_string_pretty(&report).map_err(|error| Failure::file(&args.file, error))?;
    match writeln!(std::io::stdout(), "{json}") {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(Failure::Input(
            format!("standard output cannot be written: {error}"),
        )),
        _ => Ok(()),
    }
}

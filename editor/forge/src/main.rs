//! Generates Diorama's art and lays out its levels. Run by hand, never by a build: the files that
//! it writes under `data/` are committed, and are what the game loads and what a user edits.

mod characters;
mod level;
mod mesh;
mod mine;
mod output;
mod prefab;
mod sound;
mod starters;
mod ui;
mod village;
mod wilds;

use clap::{Parser, builder::PossibleValuesParser};
use output::{Output, Result};
use std::{path::PathBuf, process::ExitCode};

type Target = (&'static str, fn(&mut Output) -> Result);

/// In the order that they run.
const TARGETS: &[Target] = &[
    ("sound", sound::forge),
    ("characters", characters::forge),
    ("ui", ui::forge),
    ("mine", mine::forge),
    ("wilds", wilds::forge),
    ("village", village::forge),
    ("starters", starters::forge),
];

/// Generates Diorama's art, sound and levels under data/.
#[derive(Parser)]
struct Arguments {
    /// What to generate; everything, if none is named
    #[arg(value_parser = PossibleValuesParser::new(TARGETS.iter().map(|target| target.0)))]
    targets: Vec<String>,
    /// Overwrite files that were changed since the forge wrote them
    #[arg(long)]
    force: bool,
    /// The project folder to write into
    #[arg(long, value_name = "DIR", default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))]
    into: PathBuf,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    for &(name, forge) in TARGETS {
        if !arguments.targets.is_empty() && !arguments.targets.iter().any(|wanted| wanted == name) {
            continue;
        }
        match Output::run(&arguments.into, name, arguments.force, forge) {
            Ok(changed) => println!("{name}: {changed} files changed"),
            Err(error) => {
                eprintln!("error: {name}: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

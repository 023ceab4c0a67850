//! The Fyrox editor, with the game and the extension plugged in. See docs/editor.md.

mod opengl;

use clap::Parser;
use fyrox::event_loop::EventLoop;
use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Opens Diorama in the Fyrox editor.
#[derive(Parser)]
struct Arguments {
    /// The levels (mine, wilds, village) or the project's .rgs files to open
    #[arg(default_value = "wilds")]
    scenes: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let scenes = match enter_project(&Arguments::parse().scenes) {
        Ok(scenes) => scenes,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    match EventLoop::new() {
        Ok(event_loop) => {
            let mut editor = editor::with_scenes(scenes);
            opengl::require(&mut editor);
            editor.run(event_loop);
        }
        Err(error) => {
            eprintln!("error: the editor needs a display; on a server, use xvfb-run ({error})");
            return ExitCode::from(3);
        }
    }
    ExitCode::SUCCESS
}

/// Makes the project the working directory, where the editor looks for everything, and finds the
/// scenes within it.
fn enter_project(names: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let here = Path::new("data").is_dir() && Path::new("Cargo.toml").is_file();
    let project = Path::new(if here {
        "."
    } else {
        concat!(env!("CARGO_MANIFEST_DIR"), "/..")
    });
    let fail = |error| format!("{}: {error}", project.display());
    let project = project.canonicalize().map_err(fail)?;
    let scenes = names
        .iter()
        .map(|name| find_scene(name, &project))
        .collect();
    env::set_current_dir(&project).map_err(fail)?;
    scenes
}

fn find_scene(name: &Path, project: &Path) -> Result<PathBuf, String> {
    let levels = diorama_game::levels::LEVELS.map(|level| level.name);
    if levels.iter().any(|level| name == Path::new(level)) {
        return Ok(Path::new("data").join(name).with_extension("rgs"));
    }
    let fail = |cause: String| format!("{}: {cause}", name.display());
    let file = name
        .canonicalize()
        .map_err(|error| fail(format!("{error}; the levels are {}", levels.join(", "))))?;
    if !file.is_file()
        || file
            .extension()
            .is_none_or(|extension| extension != "rgs" && extension != "ui")
    {
        return Err(fail("the editor opens .rgs and .ui files".into()));
    }
    let within = file.strip_prefix(project).map(Path::to_owned);
    within.map_err(|_| fail(format!("it is outside the project, {}", project.display())))
}

//! Plays, photographs, smoke-tests and measures Diorama. See docs/command-line.md.

mod args;
mod bench;
mod display;
mod failure;
mod inputs;
mod inspect;
mod journal;
mod memory;
mod output;
mod pack;
mod pictures;
mod play;
mod project;
mod shot;
mod smoke;
mod studio;
mod tours;
mod watchdog;

use args::{Cli, Command};

use failure::Failure;
use journal::Journal;
use std::process::ExitCode;

fn main() -> ExitCode {
    run(&Cli::read()).map_or_else(|failure| failure.report().into(), |()| ExitCode::SUCCESS)
}

fn run(cli: &Cli) -> Result<(), Failure> {
    let journal = Journal::open(cli.verbose);
    display::explain_panics();
    if !matches!(cli.command, Some(Command::Inspect(_))) {
        project::enter()?;
    }
    match &cli.command {
        None => play::run(&cli.play, journal),
        Some(Command::Shot(args)) => shot::run(args, journal),
        Some(Command::Smoke(args)) => smoke::run(args, journal),
        Some(Command::Bench(args)) => bench::run(args, journal),
        Some(Command::Inspect(args)) => inspect::run(args),
    }
}

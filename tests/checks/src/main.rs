//! Picture checks: small scenes with measurable answers, rendered through the real engine.
//!
//! A check is a function that builds a scene and asserts on its pixels. It is run twice: as it is,
//! when it must pass, and as its control (the technique off, or a naive stand-in), when it must
//! fail. All run in one process, since a process may open only one event loop.
//!
//! `checks [NAME]` runs those whose names contain NAME. A failure saves its pictures, and
//! `DIORAMA_KEEP=DIR` saves every picture.

mod cards;
mod figures;
mod imports;
mod look;
mod panel;
mod picture;
mod pixels;
mod robustness;
mod set;
mod steady;
mod studio;
mod tool;
mod world;

use libtest_mimic::{Arguments, Failed, Trial};
use std::process::ExitCode;

/// Whether a check's answer held.
pub type Verdict = Result<(), String>;

/// A name, and a function that is told whether it is the control.
pub type Check = (&'static str, fn(control: bool) -> Verdict);

/// Ends the check with a message unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($message)+));
        }
    };
}

fn run((name, check): Check) -> Result<(), Failed> {
    let verdict = studio::observe(name, || check(false))?;
    verdict.map_err(|why| format!("{why}\n{}", studio::save_evidence(name)))?;
    match studio::observe(&format!("{name}-control"), || check(true))? {
        Ok(()) => Err(format!("its control passed too\n{}", studio::save_evidence(name)).into()),
        Err(why) => {
            print!("(control: {why}) ");
            Ok(())
        }
    }
}

fn main() -> ExitCode {
    // With one thread, trials run on this one, which has the OpenGL context.
    let arguments = Arguments {
        test_threads: Some(1),
        ..Arguments::from_args()
    };
    let checks = [
        tool::CHECKS,
        panel::CHECKS,
        cards::CHECKS,
        pixels::CHECKS,
        figures::CHECKS,
        world::CHECKS,
        imports::CHECKS,
        look::CHECKS,
        robustness::CHECKS,
        steady::CHECKS,
    ]
    .concat();
    let trials = checks
        .into_iter()
        .map(|check| Trial::test(check.0, move || run(check)))
        .collect();
    studio::open(move || libtest_mimic::run(&arguments, trials).exit_code())
}

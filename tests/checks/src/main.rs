//! Picture checks: small scenes with measurable answers, rendered through the real engine.
//!
//! A check is a function that builds a scene and asserts on its pixels. It is run twice: as it is,
//! when it must pass, and as its control (the technique off, or a naive stand-in), when it must
//! fail with the message that it names. All run in one process, since a process may open only one
//! event loop.
//!
//! `checks [NAME]` runs those whose names contain NAME. A failure saves its pictures, and
//! `DIORAMA_KEEP=DIR` saves every picture.

mod air;
mod cameras;
mod cards;
mod character_light;
mod directions;
mod edits;
mod figures;
mod guest;
mod imports;
mod look;
mod neighbours;
mod over_head;
mod own_shader;
mod panel;
mod picking;
mod picture;
mod pixels;
mod rigs;
mod robustness;
mod set;
mod shortcuts;
mod shrunk;
mod standing;
mod steady;
mod studio;
mod tool;
mod tool_light;
mod world;

use libtest_mimic::{Arguments, Failed, Trial};
use std::process::ExitCode;

/// Whether a check's answer held.
pub type Verdict = Result<(), String>;

#[derive(Clone, Copy)]
pub struct Check {
    name: &'static str,
    body: Body,
}

#[derive(Clone, Copy)]
enum Body {
    /// A function that is told whether it is the control, and a part of the control's message.
    Controlled(fn(control: bool) -> Verdict, &'static str),
    /// A function, and why it has no naive stand-in.
    Alone(fn() -> Verdict, &'static str),
}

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

impl Check {
    pub const fn new(
        name: &'static str,
        body: fn(bool) -> Verdict,
        control_says: &'static str,
    ) -> Self {
        Self {
            name,
            body: Body::Controlled(body, control_says),
        }
    }

    pub const fn without_control(
        name: &'static str,
        body: fn() -> Verdict,
        why: &'static str,
    ) -> Self {
        Self {
            name,
            body: Body::Alone(body, why),
        }
    }

    fn run(self) -> Result<(), Failed> {
        let name = self.name;
        let with_pictures = |why: String| format!("{why}\n{}", studio::save_evidence(name));
        let (body, expected) = match self.body {
            Body::Controlled(body, expected) => (body, expected),
            Body::Alone(body, why) => {
                print!("(no control: {why}) ");
                return Ok(studio::observe(name, body)?.map_err(with_pictures)?);
            }
        };
        studio::observe(name, || body(false))?.map_err(with_pictures)?;
        let fault = match studio::observe(&format!("{name}-control"), || body(true))? {
            Err(why) if why.contains(expected) => {
                print!("(control: {why}) ");
                return Ok(());
            }
            Err(why) => format!("its control must say \"{expected}\", and says: {why}"),
            Ok(()) => "its control passed too".into(),
        };
        Err(with_pictures(fault).into())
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
        tool_light::CHECKS,
        panel::CHECKS,
        cards::CHECKS,
        pixels::CHECKS,
        shrunk::CHECKS,
        shortcuts::CHECKS,
        standing::CHECKS,
        own_shader::CHECKS,
        picking::CHECKS,
        directions::CHECKS,
        over_head::CHECKS,
        figures::CHECKS,
        rigs::CHECKS,
        character_light::CHECKS,
        world::CHECKS,
        guest::CHECKS,
        imports::CHECKS,
        neighbours::CHECKS,
        look::CHECKS,
        air::CHECKS,
        cameras::CHECKS,
        robustness::CHECKS,
        steady::CHECKS,
        edits::CHECKS,
    ]
    .concat();
    let trials = checks
        .into_iter()
        .map(|check| Trial::test(check.name, move || check.run()))
        .collect();
    studio::open(move || libtest_mimic::run(&arguments, trials).exit_code())
}

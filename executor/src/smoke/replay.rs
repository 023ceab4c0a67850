//! `--replay`: plays a recording back, and checks that every tick ends in the recorded state.

use super::{Check, Trial, checkpoint};
use crate::{args::Game, failure::Failure};
use diorama_game::{saved::Run, session::Request};

/// What the run loaded. Files named on the command line replace those recorded, which may have moved.
pub fn request(run: &Run, args: &Game) -> Request {
    let recorded = run.request.clone();
    Request {
        scene: args.override_scene.clone().or(recorded.scene),
        art: args.art.clone().or(recorded.art),
        grid: if args.art.is_some() {
            args.grid
        } else {
            recorded.grid
        },
        hide: [recorded.hide, args.hide.clone()].concat(),
        ..recorded
    }
}

pub fn play(trial: &mut Trial, run: &Run, index: usize) -> Result<(), Failure> {
    const CLAIM: &str = "every tick ends as recorded";
    let name = format!("replay-{}", index + 1);
    let mut events = run.events.iter().peekable();
    for (played, recorded) in run.ticks.iter().enumerate() {
        while let Some((_, event)) = events.next_if(|(before, _)| *before <= played) {
            trial.apply(event.clone());
        }
        trial.tick(recorded.input);
        let state = trial.session.run.ticks[played].state;
        if state != recorded.state {
            let expected = format!("state {} after tick {}", recorded.state, played + 1);
            let seen = format!(
                "it diverge at tick {}: state {state}, {}",
                played + 1,
                trial.describe_state()
            );
            return trial.fail(
                Check::new(CLAIM, false, expected, seen),
                &format!("{name}-diverged"),
            );
        }
    }
    let ticks = format!("{} ticks", run.ticks.len());
    trial.check(Check::new(CLAIM, true, &ticks, &ticks));
    checkpoint::run(trial, &name, &[])
}

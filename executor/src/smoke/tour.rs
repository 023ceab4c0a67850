//! Plays a level's tour, through the same bindings as a player.

use super::{Check, Trial, checkpoint};
use crate::{
    failure::Failure,
    tours::{self, Pilot, Steer, Step},
};
use diorama_game::common::{TICK, input::Devices};

pub fn play(trial: &mut Trial) -> Result<(), Failure> {
    let mut devices = Devices::default();
    for step in tours::of(trial.session.info).steps {
        match step {
            Step::Until {
                goal,
                timeout,
                steer,
            } => {
                let expected = format!("it within {timeout} s");
                let Some(seconds) = pursue(trial, &mut devices, steer, timeout) else {
                    let check = Check::new(goal, false, expected, trial.describe_state());
                    return trial.fail(check, "stuck");
                };
                if !goal.is_empty() {
                    trial.check(Check::new(
                        goal,
                        true,
                        expected,
                        format!("it after {seconds:.2} s"),
                    ));
                }
            }

            Step::Checkpoint(name, expectations) => checkpoint::run(trial, name, &expectations)?,
        }
    }
    Ok(())
}

/// Returns how long the goal took, in seconds of game time, unless it timed out.
pub fn pursue(
    trial: &mut Trial,
    devices: &mut Devices,
    mut steer: Steer,
    timeout: f32,
) -> Option<f32> {
    for seconds in (0..)
        .map(|ticks| ticks as f32 * TICK)
        .take_while(|&seconds| seconds <= timeout)
    {
        let sight = trial.sight(seconds);
        let mut pilot = Pilot::new(&sight);
        if steer(&sight, &mut pilot) {
            return Some(seconds);
        }
        for signal in pilot.signals() {
            devices.feed(signal);
        }
        trial.tick(devices.take());
    }
    None
}

//! `--replay`: plays a recording back, and checks that every tick ends in the recorded state.

use super::{Check, Trial, checkpoint};
use crate::{args::Game, failure::Failure};
use diorama_game::{
    saved::{Replay, Run, Saved},
    session::{ArtOptions, Request},
};
use std::path::Path;

/// Reads a recording, and refuses a flag that says otherwise than it does: to pass with that flag
/// ignored would be to vouch for something that was never played.
pub fn read(path: &Path, args: &Game) -> Result<Replay, Failure> {
    type Field = fn(&Request) -> Option<String>;
    let flags: [(&str, bool, Field); 4] = [
        ("level", args.level.is_some(), |it| {
            Some(it.level?.name.into())
        }),
        ("seed", args.seed.is_some(), |it| Some(it.seed.to_string())),
        ("at", args.at.is_some(), |it| it.spot.clone()),
        ("fov", args.fov.is_some(), |it| Some(it.fov?.to_string())),
    ];
    let (replay, asked) = (Replay::read(path)?, args.request());
    for (flag, _, field) in flags.into_iter().filter(|(_, given, _)| *given) {
        let mut recorded = replay.runs.iter().map(|run| field(&run.request));
        if let Some(other) = recorded.find(|value| *value != field(&asked)) {
            let other = other.map_or(format!("no --{flag}"), |it| format!("--{flag} {it}"));
            let cause = format!(
                "it was recorded with {other}, so --{flag} {} would be ignored: leave it out",
                field(&asked).unwrap_or_default()
            );
            return Err(Failure::file(path, cause));
        }
    }
    Ok(replay)
}

/// What each run loaded. A file named on the command line replaces the one recorded, which may have
/// moved; if no run had one, every run takes it.
pub fn requests(runs: &[Run], args: &Game) -> Vec<Request> {
    let had_scene = runs.iter().any(|run| run.request.scene.is_some());
    let had_art = runs.iter().any(|run| run.request.art.is_some());
    let request = |run: &Run| {
        let mut request = run.request.clone();
        if args.override_scene.is_some() && request.scene.is_some() == had_scene {
            request.scene = args.override_scene.clone();
        }
        if args.art.is_some() && request.art.is_some() == had_art {
            (request.art, request.grid) = (args.art.clone(), args.grid.or(request.grid));
        }
        request.hide.extend(args.hide.clone());
        request
    };
    runs.iter().map(request).collect()
}

/// How the recorded art was shown, which is the same for all the runs of one process.
pub fn art_options(runs: &[Run], args: &Game) -> ArtOptions {
    let with_art = runs.iter().find(|run| run.request.art.is_some());
    let mut recorded = with_art
        .and_then(|run| run.art_options.clone())
        .unwrap_or_default();
    recorded.lies_flat |= with_art.is_some_and(|run| run.art_options.is_none());
    args.art_options_over(recorded)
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

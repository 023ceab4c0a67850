//! `executor smoke`: plays the game with no player, and checks its state and its pictures.

mod checkpoint;
mod expect;
mod files;
mod html;
mod junit;
mod magenta;
mod replay;
mod report;
mod script;
mod spots;
mod stress;
mod tour;
mod trial;

use crate::{
    args::Smoke,
    failure::Failure,
    inputs,
    journal::Journal,
    output,
    studio::Studio,
    watchdog::{Stop, Watchdog},
};
use diorama_game::{
    levels::LEVELS,
    saved::{Replay, Run, Saved},
    session::{Request, guard},
};
use fyrox_diorama::import;
use report::{Check, LevelReport, Report};
use script::Script;
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};
use trial::Trial;

/// What is found so far, where the watchdog can reach it.
type Findings = Arc<Mutex<Report>>;

/// What is played in each level.
enum Plan {
    Tour,
    Spots,
    Script(Script),
    Replay(Replay),
}

pub fn run(args: &Smoke, journal: Journal) -> Result<(), Failure> {
    protect_inputs(args)?;
    output::folder(&args.out)?;
    let findings = Findings::default();
    let (found, folder) = (findings.clone(), args.out.clone());
    let _watchdog = Watchdog::start(args.timeout, move |stop| last_words(&found, &folder, stop));
    write_unfinished(&findings, &args.out)?;

    let outcome = play(args, journal, &findings);
    let mut report = lock(&findings);
    if let Err(failure) = &outcome {
        report.cut_short(Check::unfinished(failure));
    }
    let verdict = report.conclude(&args.out);
    outcome.unwrap_or_else(Err).and(verdict)
}

/// Before the first write: an input may well lie in the output's folder.
fn protect_inputs(args: &Smoke) -> Result<(), Failure> {
    inputs::note_request(&args.game.request());
    for file in args.replay.iter().chain(&args.script) {
        inputs::note(file);
    }
    if let Some(expected) = &args.expect {
        expect::protect(expected, &args.out)?;
    }
    Ok(())
}

/// The outer error ended the run. The inner one ended a level, and is in the report already.
fn play(
    args: &Smoke,
    journal: Journal,
    findings: &Findings,
) -> Result<Result<(), Failure>, Failure> {
    let check_recording = || args.record.as_deref().map(output::check_recording);
    check_recording().transpose()?;
    let plan = match (&args.script, &args.replay) {
        (Some(path), _) => Plan::Script(Script::read(path)?),
        (_, Some(path)) => Plan::Replay(replay::read(path, &args.game)?),
        _ if args.spots => Plan::Spots,
        _ => Plan::Tour,
    };
    let requests = match &plan {
        Plan::Replay(replay) => replay::requests(&replay.runs, &args.game),
        _ => requests(args),
    };
    requests.iter().for_each(inputs::note_request);
    let size = args.picture.size.unwrap_or([640, 360]);
    let mut studio = Studio::new(journal, size, args.picture.quality.unwrap_or_default());
    studio.art_options = match &plan {
        Plan::Replay(replay) => replay::art_options(&replay.runs, &args.game),
        _ => args.game.art_options(),
    };
    if args.game.names_a_level() || args.game.at.is_some() {
        // A bad file or spot is refused here, before the display is opened.
        let loaded = studio.load(requests[0].clone())?;
        let session = studio.start(loaded, &args.game.switches())?;
        studio.close(&session);
    }

    let runs = studio.with_display(|studio| {
        import::fit_to_gpu(studio.renderer())?;
        let mut runs = Vec::new();
        if let Some(minutes) = args.stress {
            stress::play(studio, args, findings, &requests, minutes)?;
        } else {
            for (index, request) in requests.iter().enumerate() {
                runs.push(play_level(studio, args, findings, &plan, index, request));
                write_unfinished(findings, &args.out)?;
            }
        }
        let whole_game = requests.iter().any(|request| request.scene.is_none());
        files::check(studio, findings, whole_game, &args.out);
        Ok(runs)
    })?;

    let runs: Result<Vec<Run>, Failure> = runs.into_iter().collect();
    match (runs, &args.record) {
        (Ok(runs), Some(path)) => {
            check_recording().transpose()?;
            Ok(Ok(Replay { runs }.write(path)?))
        }
        (runs, _) => Ok(runs.map(drop)),
    }
}

/// Plays one level. Whatever goes wrong, a panic too, is noted under it and spares the others.
fn play_level(
    studio: &mut Studio,
    args: &Smoke,
    findings: &Findings,
    plan: &Plan,
    index: usize,
    request: &Request,
) -> Result<Run, Failure> {
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        let mut trial = Trial::begin(studio, args, findings, request.clone())?;
        let played = match plan {
            Plan::Tour => tour::play(&mut trial),
            Plan::Spots => spots::visit(&mut trial),
            Plan::Script(script) => script.play(&mut trial),
            Plan::Replay(replay) => replay::play(&mut trial, &replay.runs[index], index),
        };
        played.and(Ok(trial.end()))
    }));
    let outcome = outcome.unwrap_or_else(|panic| {
        studio.engine.scenes.clear();
        let message = guard::panic_message(&*panic);
        Err(Failure::Check(format!("the game crashed: {message}")))
    });
    outcome.inspect_err(|failure| {
        // The next level is not to blame for what this one logged.
        studio.journal.flush();
        lock(findings).cut_short(Check::unfinished(failure));
    })
}

fn requests(args: &Smoke) -> Vec<Request> {
    let request = args.game.request();
    match args.game.names_a_level() {
        true => vec![request],
        false => LEVELS
            .map(|level| Request {
                level: Some(level),
                ..request.clone()
            })
            .into(),
    }
}

fn lock(findings: &Findings) -> MutexGuard<'_, Report> {
    findings
        .lock()
        .unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Saves the levels played so far as a failed run. This stands if the process is killed outright.
fn write_unfinished(findings: &Findings, folder: &Path) -> Result<(), Failure> {
    let found = lock(findings);
    let mut report = found.clone();
    report.judge();
    let name = if report.levels.is_empty() {
        "start"
    } else {
        "rest"
    };
    report.levels.push(LevelReport::named(name));
    report.cut_short(Check::unfinished("it end with no report"));
    report.ok = false;
    report.write(folder)
}

/// Saves what was found. The lock is never released, so nothing is reported after this.
fn last_words(findings: &Findings, folder: &Path, stop: Stop) {
    let mut report = lock(findings);
    let tick = report.levels.last().map_or(0, |level| level.ticks);
    let name = match stop {
        Stop::Timeout { .. } => "timeout",
        Stop::Signal(_) => "signal",
    };
    let seen = format!("{stop}, at tick {tick}");
    report.cut_short(Check::new(name, false, "a whole run", seen));
    if let Err(failure) = report.conclude(folder) {
        stop.exit(&failure);
    }
}

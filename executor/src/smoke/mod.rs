//! `executor smoke`: plays the game with no player, and checks its state and its pictures.

mod checkpoint;
mod replay;
mod report;
mod spots;
mod stress;
mod tour;
mod trial;

use crate::{args::Smoke, failure::Failure, journal::Journal, output, studio::Studio};
use diorama_game::{
    levels::LEVELS,
    saved::{Replay, Run, Saved},
    session::Request,
};
use fyrox_diorama::import;
use report::{Check, LevelReport, Report};
use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};
use trial::Trial;

/// What is found so far, where the timeout can reach it.
type Findings = Arc<Mutex<Report>>;

pub fn run(args: &Smoke, journal: Journal) -> Result<(), Failure> {
    output::folder(&args.out)?;
    // This stands if the process is killed, in place of an earlier run's verdict.
    let unfinished = |seen: String| Check::new("smoke runs", false, "a whole run", seen);
    let mut report = Report::default();
    report.cut_short(unfinished("it end with no report".into()));
    report.write(&args.out)?;
    let findings = Findings::default();
    let alarm = set_alarm(args, findings.clone());
    let outcome = play(args, journal, &findings);
    drop(alarm);

    let mut report = lock(&findings).clone();
    if let Err(failure) = &outcome {
        report.cut_short(unfinished(failure.to_string()));
    }
    outcome.and(report.conclude(&args.out))
}

fn play(args: &Smoke, journal: Journal, findings: &Findings) -> Result<(), Failure> {
    args.record
        .as_deref()
        .map(Replay::refuse_newer)
        .transpose()?;
    let recorded = args.replay.as_deref().map(Replay::read).transpose()?;
    let requests = match &recorded {
        Some(replay) => replay::requests(&replay.runs, &args.game),
        None => requests(args),
    };
    let size = args.picture.size.unwrap_or([640, 360]);
    let mut studio = Studio::new(journal, size, args.picture.quality.unwrap_or_default());
    if args.game.names_a_level() || args.game.at.is_some() {
        // A bad file or spot is refused here, before the display is opened.
        let loaded = studio.load(requests[0].clone())?;
        let session = studio.start(loaded, &args.game.switches())?;
        studio.close(&session);
    }

    let runs = studio.with_display(|studio| {
        import::fit_to_gpu(studio.renderer())?;
        if let Some(minutes) = args.stress {
            stress::play(studio, args, findings, &requests, minutes)?;
            return Ok(Vec::new());
        }
        let mut runs: Vec<Run> = Vec::new();
        for (index, request) in requests.into_iter().enumerate() {
            let mut trial = Trial::begin(studio, args, findings, request)?;
            match &recorded {
                Some(replay) => replay::play(&mut trial, &replay.runs[index], index)?,
                None if args.spots => spots::visit(&mut trial)?,
                None => tour::play(&mut trial)?,
            }
            runs.push(trial.end());
        }
        Ok(runs)
    })?;
    if let Some(path) = &args.record {
        Replay { runs }.write(path)?;
    }
    Ok(())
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

fn lock(findings: &Findings) -> std::sync::MutexGuard<'_, Report> {
    findings
        .lock()
        .unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Ends a hung run with a report, unless the result is dropped first.
fn set_alarm(args: &Smoke, findings: Findings) -> mpsc::Sender<()> {
    let (alarm, dropped) = mpsc::channel();
    let (seconds, folder) = (args.timeout, args.out.clone());
    thread::spawn(move || {
        if dropped.recv_timeout(Duration::from_secs(seconds)) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        let mut report = lock(&findings).clone();
        let tick = report.levels.last().map_or(0, |level| level.ticks);
        report.cut_short(Check::new(
            "timeout",
            false,
            format!("the end within {seconds} s"),
            format!("tick {tick}"),
        ));
        if let Err(failure) = report.conclude(&folder) {
            failure.exit();
        }
    });
    alarm
}

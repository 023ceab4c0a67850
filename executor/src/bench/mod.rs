//! `executor bench`: times cases side by side.
//!
//! All the cases are alive at once, and each round plays one frame of each in a shuffled order, so
//! that a drift in the machine's speed falls on all alike.

mod cases;
mod crowds;
mod puppets;
mod two_cameras;

pub use cases::NAMES;

use crate::{args::Bench, failure::Failure, journal::Journal, output, studio::Studio};
use cases::Case;
use diorama_game::{
    levels::{Input, LEVELS, LevelInfo},
    saved::Event,
    session::{Request, Switches, stage_mut},
};
use fyrox::graphics_gl::server::GlGraphicsServer;
use fyrox_diorama::Technique;
use glow::HasContext;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde::Serialize;
use std::time::Instant;

/// Rounds that are played and thrown away, while shaders compile and buffers fill.
const WARM_UP: usize = 3;

#[derive(Serialize)]
struct Report {
    renderer: String,
    size: [u32; 2],
    quality: diorama_game::session::Quality,
    /// `release`, or `debug`.
    build: &'static str,
    frames: usize,
    cases: Vec<Timing>,
    techniques: Vec<TechniqueCost>,
}

#[derive(Serialize)]
struct Timing {
    name: &'static str,
    /// The median of update, render and finish.
    ms: f64,
    p99_ms: f64,
    /// From the first quartile to the third.
    spread_ms: f64,
    /// The median of the update alone.
    update_ms: f64,
    draws: usize,
}

/// What a technique adds to a frame at its own spot, over its naive stand-in.
#[derive(Serialize)]
struct TechniqueCost {
    name: &'static str,
    level: &'static str,
    ms: f64,
    /// Of the differences.
    spread_ms: f64,
    draws: i64,
    /// The whole frame, with the technique on.
    frame_ms: f64,
}

#[derive(Clone, Copy)]
struct Sample {
    update_ms: f64,
    ms: f64,
    draws: usize,
}

pub fn run(args: &Bench, journal: Journal) -> Result<(), Failure> {
    output::prepare(&args.out)?;
    args.pictures.as_deref().map(output::folder).transpose()?;
    let everything = args.case.is_empty() && !args.techniques;
    let names: Vec<_> = NAMES
        .into_iter()
        .filter(|&name| everything || args.case.iter().any(|it| it == name))
        .collect();
    let (size, quality) = (
        args.picture.size.unwrap_or([1920, 1080]),
        args.picture.quality.unwrap_or_default(),
    );
    let frames = args.frames as usize;
    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build; measure with cargo run --release");
    }

    let report = Studio::new(journal, size, quality).with_display(|studio| {
        let techniques = match everything || args.techniques {
            true => time_techniques(studio, frames)?,
            false => Vec::new(),
        };
        let cases = time_cases(studio, &names, args)?;
        if !studio.journal.flush().is_empty() {
            return Err(Failure::Check(
                "the engine reported errors, so the times mean nothing".into(),
            ));
        }
        let build = if cfg!(debug_assertions) {
            "debug"
        } else {
            "release"
        };
        Ok(Report {
            renderer: renderer_name(studio),
            size,
            quality,
            build,
            frames,
            cases,
            techniques,
        })
    })?;
    report.print();
    output::stream(&args.out, output::to_json(&report).as_bytes())
}

fn time_cases(
    studio: &mut Studio,
    names: &[&'static str],
    args: &Bench,
) -> Result<Vec<Timing>, Failure> {
    let mut cases = Vec::new();
    for &name in names {
        cases.push((Case::build(name, studio)?, Vec::new()));
    }
    let mut order: Vec<_> = (0..cases.len()).collect();
    let mut chance = StdRng::seed_from_u64(0);
    for _ in 0..WARM_UP + args.frames as usize {
        order.shuffle(&mut chance);
        for &index in &order {
            let (case, samples) = &mut cases[index];
            samples.push(case.frame(studio));
        }
    }

    let mut timings = Vec::new();
    for (&name, (case, samples)) in names.iter().zip(&cases) {
        if let Some(folder) = &args.pictures {
            output::png(
                &folder.join(format!("{name}.png")),
                &studio.last_picture(case.scene),
            )?;
        }
        let series =
            |measure: fn(&Sample) -> f64| Series::of(samples[WARM_UP..].iter().map(measure));
        let total = series(|sample| sample.ms);
        timings.push(Timing {
            name,
            ms: total.median(),
            p99_ms: total.percentile(99),
            spread_ms: total.spread(),
            update_ms: series(|sample| sample.update_ms).median(),
            draws: series(|sample| sample.draws as f64).median() as usize,
        });
    }
    Ok(timings)
}

/// Draws the same moment with each technique on and off in turn, and takes the median difference.
fn time_techniques(studio: &mut Studio, frames: usize) -> Result<Vec<TechniqueCost>, Failure> {
    let mut costs = Vec::new();
    for level in LEVELS {
        let mut session = studio.open(Request::of(level), &Switches::default())?;
        studio.prepare(&session);
        for &technique in Technique::ALL
            .iter()
            .filter(|&&it| LevelInfo::showing(it) == level)
        {
            let arrived = session.apply(
                &mut studio.engine.scenes[session.scene],
                Event::GoTo(technique.to_string()),
            );
            arrived.map_err(|error| Failure::file(&session.run.request.path(), error))?;
            studio.tick(&mut session, Input::default());
            let mut draw = |off| {
                stage_mut(&mut studio.engine.scenes[session.scene].graph)
                    .off
                    .set_member(technique, off);
                measure(studio, |_| {})
            };
            let pairs: Vec<_> = (0..WARM_UP + frames)
                .map(|_| (draw(true), draw(false)))
                .collect();
            let pairs = &pairs[WARM_UP..];
            let added = Series::of(pairs.iter().map(|(off, on)| on.ms - off.ms));
            costs.push(TechniqueCost {
                name: technique.into(),
                level: level.name,
                ms: added.median(),
                spread_ms: added.spread(),
                draws: pairs[0].1.draws as i64 - pairs[0].0.draws as i64,
                frame_ms: Series::of(pairs.iter().map(|(_, on)| on.ms)).median(),
            });
        }
        studio.close(&session);
    }
    Ok(costs)
}

/// The engine has no GPU timers, so this waits for the GPU and reads the clock.
fn measure(studio: &mut Studio, update: impl FnOnce(&mut Studio)) -> Sample {
    let start = Instant::now();
    let milliseconds = || start.elapsed().as_secs_f64() * 1000.0;
    update(studio);
    let update_ms = milliseconds();
    studio.draw();
    studio.renderer().server.finish();
    let ms = milliseconds();
    // The engine's count leaves out cameras with a render target, and never resets theirs.
    let renderer = studio.renderer();
    let cameras = renderer
        .scene_data_map
        .values_mut()
        .flat_map(|scene| scene.camera_data.values_mut());
    let off_screen: usize = cameras
        .map(|camera| std::mem::take(&mut camera.statistics).geometry.draw_calls)
        .sum();
    Sample {
        update_ms,
        ms,
        draws: renderer.get_statistics().geometry.draw_calls + off_screen,
    }
}

fn renderer_name(studio: &mut Studio) -> String {
    let server = studio
        .renderer()
        .graphics_server()
        .as_any()
        .downcast_ref::<GlGraphicsServer>();
    // SAFETY: the context is current on this thread, and RENDERER is a valid name for a string.
    server.map_or("unknown".into(), |server| unsafe {
        server.gl.get_parameter_string(glow::RENDERER)
    })
}

impl Report {
    fn print(&self) {
        eprintln!("{}, {}x{}", self.renderer, self.size[0], self.size[1]);
        for Timing {
            name,
            ms,
            p99_ms,
            spread_ms,
            draws,
            ..
        } in &self.cases
        {
            eprintln!(
                "{name:<14} {ms:9.2} ms   spread {spread_ms:7.2}   p99 {p99_ms:9.2}   {draws:6} draws"
            );
        }
        for TechniqueCost {
            name,
            ms,
            spread_ms,
            draws,
            ..
        } in &self.techniques
        {
            eprintln!("{name:<14} {ms:+9.2} ms   spread {spread_ms:7.2}   {draws:+6} draws");
        }
    }
}

/// Numbers, sorted. There is at least one.
struct Series(Vec<f64>);

impl Series {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        Self(values)
    }

    /// By nearest rank, to a thousandth.
    fn percentile(&self, percent: usize) -> f64 {
        let rank = (self.0.len() * percent).div_ceil(100);
        (self.0[rank - 1] * 1000.0).round() / 1000.0
    }

    fn median(&self) -> f64 {
        self.percentile(50)
    }

    fn spread(&self) -> f64 {
        ((self.percentile(75) - self.percentile(25)) * 1000.0).round() / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::Series;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let series = Series::of((1..=200).rev().map(f64::from));
        assert_eq!(
            (series.median(), series.percentile(99), series.spread()),
            (100.0, 198.0, 100.0)
        );
        assert_eq!(Series::of([7.0].into_iter()).percentile(99), 7.0);
    }
}

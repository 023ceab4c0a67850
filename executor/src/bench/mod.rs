//! `executor bench`: times cases side by side.
//!
//! The cases of a group are alive at once, and each round plays one frame of each in a shuffled
//! order. They are compared within each round, so a drift in the machine's speed falls on all alike.

mod cases;
mod crowds;
mod goals;
mod plain_tool;
mod puppets;
mod report;
mod statistics;
mod techniques;
mod two_cameras;

pub use cases::GROUPS;

use crate::{args::Bench, failure::Failure, journal::Journal, memory, output, studio::Studio};
use cases::Case;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glow::HasContext;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use report::{Report, Timing};
use std::time::Instant;

/// Rounds that are played and thrown away, while shaders compile and buffers fill.
const WARM_UP: usize = 3;
/// The techniques' part of a run's time, beside each group's `weight`.
const TECHNIQUES_WEIGHT: f64 = 2.0;

#[derive(Clone, Copy)]
struct Sample {
    update_ms: f64,
    ms: f64,
    draws: usize,
}

/// How long to time something for.
#[derive(Clone, Copy)]
enum Length {
    Rounds(usize),
    Seconds(f64),
}

impl Length {
    fn share(self, share: f64) -> Self {
        match self {
            Self::Seconds(seconds) => Self::Seconds(seconds * share),
            rounds => rounds,
        }
    }

    /// Plays rounds of `cases` frames, each in a new order. Returns each case's samples, by round.
    fn rounds(self, cases: usize, mut frame: impl FnMut(usize) -> Sample) -> Vec<Vec<Sample>> {
        let mut samples = vec![Vec::new(); cases];
        let mut order: Vec<_> = (0..cases).collect();
        let mut chance = StdRng::seed_from_u64(0);
        for _ in 0..WARM_UP {
            for &case in &order {
                frame(case);
            }
        }
        let start = Instant::now();
        let goes_on = |&round: &usize| match self {
            Self::Rounds(rounds) => round < rounds,
            Self::Seconds(seconds) => {
                round < goals::FEWEST_ROUNDS || start.elapsed().as_secs_f64() < seconds
            }
        };
        for _ in (0..).take_while(goes_on) {
            order.shuffle(&mut chance);
            for &case in &order {
                samples[case].push(frame(case));
            }
        }
        samples
    }
}

pub fn run(args: &Bench, journal: Journal) -> Result<(), Failure> {
    output::prepare(&args.out)?;
    args.pictures.as_deref().map(output::folder).transpose()?;
    let everything = args.case.is_empty() && args.group.is_empty() && !args.techniques;
    let groups = GROUPS.iter().filter_map(|group| {
        let whole = everything || args.group.iter().any(|it| it == group.name);
        let is_chosen = |name: &&str| whole || args.case.iter().any(|it| it == name);
        let names = Vec::from_iter(group.cases.iter().copied().filter(is_chosen));
        (!names.is_empty()).then_some((names, group.weight))
    });
    let groups: Vec<_> = groups.collect();
    let techniques = (everything || args.techniques).then_some(TECHNIQUES_WEIGHT);
    let weights = groups.iter().map(|&(_, weight)| weight);
    let weight: f64 = weights.chain(techniques).sum();
    let length = match args.frames {
        Some(frames) => Length::Rounds(frames as usize),
        None => Length::Seconds(f64::from(args.seconds) / weight),
    };
    let (size, quality) = (
        args.picture.size.unwrap_or([1920, 1080]),
        args.picture.quality.unwrap_or_default(),
    );
    let build = if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build; measure with cargo run --release");
        "debug"
    } else {
        "release"
    };

    let mut report = Studio::new(journal, size, quality).with_display(|studio| {
        let mut report = Report {
            renderer: renderer_name(studio),
            size,
            quality,
            build,
            frames: 0,
            peak_mb: None,
            cases: Vec::new(),
            techniques: Vec::new(),
            comparisons: Vec::new(),
        };
        for (names, weight) in &groups {
            time_group(studio, names, length.share(*weight), args, &mut report)?;
        }
        if let Some(weight) = techniques {
            report.techniques = techniques::time(studio, length.share(weight))?;
        }
        match studio.journal.flush().is_empty() {
            true => Ok(report),
            false => Err(Failure::Check(
                "the engine reported errors, so the times mean nothing".into(),
            )),
        }
    })?;
    let frames = report.cases.iter().map(|it| it.frames);
    let frames = frames.chain(report.techniques.iter().map(|it| it.frames));
    report.frames = frames.min().unwrap_or_default();
    report.peak_mb = memory::peak().map(f32::round);
    report.print();
    output::stream(&args.out, output::to_json(&report).as_bytes())
}

fn time_group(
    studio: &mut Studio,
    names: &[&'static str],
    length: Length,
    args: &Bench,
    report: &mut Report,
) -> Result<(), Failure> {
    let cases = names.iter().map(|name| Case::build(name, studio));
    let mut cases: Vec<_> = cases.collect::<Result<_, _>>()?;
    let samples = length.rounds(cases.len(), |case| cases[case].frame(studio));

    let mut times = Vec::new();
    for ((&name, case), samples) in names.iter().zip(cases).zip(samples) {
        if let Some(folder) = &args.pictures {
            output::png(
                &folder.join(format!("{name}.png")),
                &studio.last_picture(case.scene),
            )?;
        }
        studio.engine.scenes.remove(case.scene);
        report.cases.push(Timing::new(name, &samples));
        times.push((name, samples.iter().map(|it| it.ms).collect()));
    }
    // The engine drops a removed scene in its next update.
    studio.update();
    // A pass that a case has added must not fall on the next group.
    studio.renderer().clear_render_passes();
    report.comparisons.extend(goals::compare(&times));
    Ok(())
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

//! `--stress`: random input and level switches, watching for a lost player and for leaks.
//!
//! Half of the ticks go to short visits, one for each switch, and half to one long stay a level.

use super::{Check, Findings, LevelReport, Trial, lock};
use crate::{args::Smoke, failure::Failure, memory, studio::Studio};
use diorama_game::{
    common::input::{Bindings, Devices, Signal},
    levels::{Action, LevelInfo},
    saved::Event,
    session::Request,
};
use fyrox_diorama::Technique;
use glam::Vec2;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IteratorRandom};

const TICKS_A_MINUTE: usize = 3600;
const SWITCHES_A_MINUTE: usize = 5;
/// Drawing every tick would take hours on a software renderer.
const TICKS_A_FRAME: usize = 120;
/// The engine frees an unused GPU object after 60 s of game time.
const CACHE_TICKS: usize = 61 * 60;

pub fn play(
    studio: &mut Studio,
    args: &Smoke,
    findings: &Findings,
    levels: &[Request],
    minutes: u32,
) -> Result<(), Failure> {
    lock(findings).levels.push(LevelReport::named("stress"));
    let half = minutes as usize * TICKS_A_MINUTE / 2;
    let rounds = (minutes as usize * SWITCHES_A_MINUTE).div_ceil(levels.len());
    let stays = [half / levels.len()]
        .into_iter()
        .chain((0..rounds).map(|_| half / rounds / levels.len()));

    let mut monkey = Monkey::new(args.game.request().seed);
    let (mut footprints, mut lost) = (Vec::new(), 0);
    for ticks in stays {
        for level in levels {
            let request = Request {
                seed: monkey.chance.r#gen(),
                ..level.clone()
            };
            let mut trial = Trial::resume(studio, args, findings, request)?;
            lost += usize::from(!monkey.stay(&mut trial, ticks)?);
            trial.end();
        }
        footprints.push(Footprint::once_idle(studio));
    }

    let mut checks = vec![Check::new(
        "the player stays in the world",
        lost == 0,
        "0 falls",
        format!("{lost} falls"),
    )];
    checks.extend(Footprint::judge(&footprints));
    if let Some(report) = lock(findings).levels.last_mut() {
        report.checks.extend(checks);
    }
    Ok(())
}

/// Mashes the keys and waves the mouse.
struct Monkey {
    chance: StdRng,
    devices: Devices,
    sweep: Vec2,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        Self {
            chance: StdRng::seed_from_u64(seed),
            devices: Devices::default(),
            sweep: Vec2::ZERO,
        }
    }

    /// Plays, draws now and then, and says whether the player stayed in the world.
    fn stay(&mut self, trial: &mut Trial, ticks: usize) -> Result<bool, Failure> {
        let level = trial.session.info;
        trial.studio.warm_up(trial.session.scene);
        for tick in 1..=ticks {
            if trial.session.is_level() && self.chance.gen_ratio(1, 1200) {
                let here = Technique::ALL
                    .iter()
                    .filter(|&&technique| LevelInfo::showing(technique) == level);
                let spots = here.map(<&str>::from).chain(["open", "wall"]);
                trial.apply(Event::GoTo(
                    spots.choose(&mut self.chance).unwrap_or("open").to_owned(),
                ));
            }
            self.fidget();
            trial.tick(self.devices.take());
            if tick % TICKS_A_FRAME == 0 {
                trial.studio.prepare(&trial.session);
                trial.studio.draw();
            }
            let rules = trial.session.rules();
            let sane = rules
                .numbers(trial.graph())
                .iter()
                .all(|(_, value)| !value.is_nan());
            if !sane || rules.player_is_lost(trial.graph()) {
                let name = format!(
                    "{} with seed {}, tick {tick}",
                    level.name, trial.session.run.request.seed
                );
                let check = Check::new(
                    name,
                    false,
                    "the player in the world",
                    trial.describe_state(),
                );
                return trial.fail(check, "lost").map(|()| false);
            }
        }
        trial.photograph();
        Ok(true)
    }

    fn fidget(&mut self) {
        let chance = &mut self.chance;
        for (action, button) in Bindings::default().iter() {
            if chance.gen_ratio(1, 30) {
                // Mostly forward, so that it gets somewhere.
                let down = chance.gen_bool(if action == Action::Forward { 0.8 } else { 0.35 });
                self.devices.feed(Signal::Button(button, down));
            }
        }
        if chance.gen_ratio(1, 20) {
            let mut anywhere =
                || Vec2::new(chance.gen_range(-1.8..1.8), chance.gen_range(-1.0..1.0));
            self.sweep = anywhere() * 15.0;
            self.devices.feed(Signal::Pointer(anywhere()));
        }
        self.devices.feed(Signal::Motion(self.sweep));
    }
}

/// What the process holds with no level loaded.
struct Footprint {
    /// Resident, in megabytes. Only Linux tells.
    memory: Option<f32>,
    gpu_objects: f32,
    gpu_megabytes: f32,
}

impl Footprint {
    fn once_idle(studio: &mut Studio) -> Self {
        (0..CACHE_TICKS).for_each(|_| studio.update());
        studio.draw();
        let renderer = studio.renderer();
        let (caches, gpu) = (renderer.get_statistics(), renderer.server.memory_usage());
        let objects = caches.texture_cache_size
            + caches.geometry_cache_size
            + caches.shader_cache_size
            + caches.uniform_buffer_cache_size;
        Self {
            memory: memory::resident(),
            gpu_objects: objects as f32,
            gpu_megabytes: (gpu.textures + gpu.buffers) as f32 / 1e6,
        }
    }

    /// Each measure must end within a tenth, and a little, of its most in the first half.
    fn judge(rounds: &[Self]) -> impl Iterator<Item = Check> {
        type Measure = fn(&Footprint) -> Option<f32>;
        let measures: [(&str, Measure, f32); 3] = [
            ("memory in MB", |it| it.memory, 30.0),
            ("the count of GPU objects", |it| Some(it.gpu_objects), 4.0),
            ("GPU memory in MB", |it| Some(it.gpu_megabytes), 2.0),
        ];
        measures.into_iter().filter_map(|(name, measure, slack)| {
            let early = rounds[..=rounds.len() / 2]
                .iter()
                .filter_map(measure)
                .reduce(f32::max)?;
            let (limit, last) = (early * 1.1 + slack, measure(rounds.last()?)?);
            let seen = format!("{last:.0}, from {early:.0} in the first half");
            Some(Check::new(
                format!("{name} levels off"),
                last <= limit,
                format!("at most {limit:.0}"),
                seen,
            ))
        })
    }
}

//! Birds, crickets, voices and a cat.

use std::f32::consts::PI;

use rand::{Rng, rngs::StdRng};

use super::{FAINT, PLAIN, Recipe, SOFT, clip::*, instruments::*};

pub const LOOPS: &[Recipe] = &[
    ("village-day", || {
        let birds = Clip::scatter(12.0, 9, 50, birdsong).room(0.7, 0.25);
        wind(600.0, 12.0, 51)
            .gain(0.15)
            .with(birds.wrapped(12.0))
            .levelled(FAINT)
    }),
    ("village-night", || {
        wind(260.0, 6.0, 52)
            .gain(0.4)
            .with(cricket(3900.0, 6.0, 11).gain(0.08))
            .with(cricket(4400.0, 6.0, 7).gain(0.04))
            .levelled(FAINT - 2.0)
    }),
];

pub const ONE_SHOTS: &[Recipe] = &[
    ("step-wood", || {
        marimba(50.0, 0.11)
            .with(puff(900.0, 0.04, 53).gain(1.5))
            .once(FAINT + 1.0)
    }),
    ("talk", || {
        Clip::tone(Wave::Square, 0.07, glide(330.0, 370.0, 0.07))
            .below(1000.0)
            .fade(0.008, 0.04)
            .once(SOFT - 2.0)
    }),
    ("lantern", || {
        whoosh(300.0, 1100.0, 0.45, 54)
            .gain(4.0)
            .at(0.15, crackle(2400.0, 0.5, 7, 55).gain(0.4))
            .at(0.22, run(glass, &[79, 84], 0.1, 1.0).gain(0.5))
            .room(0.8, 0.2)
            .once(PLAIN - 2.0)
    }),
    ("meow", || {
        // The mouth opens and closes: both the pitch and the vowel rise and fall.
        let open = |time: f32| (PI * (time / 0.65).powf(0.7)).sin();
        Clip::tone(Wave::Saw, 0.65, |time| 520.0 + 230.0 * open(time))
            .filter(Pass::Band, 2.5, |time| 800.0 + 1300.0 * open(time))
            .fade(0.08, 0.3)
            .once(SOFT + 2.0)
    }),
];

fn birdsong(rng: &mut StdRng) -> Clip {
    let (from, slide) = (rng.gen_range(2200.0..3400.0), rng.gen_range(0.7..1.4));
    let (length, gain) = (rng.gen_range(0.05..0.13), rng.gen_range(0.05..0.16));
    (0..rng.gen_range(2..6)).fold(Clip::default(), |song, note| {
        let from = from * rng.gen_range(0.94..1.06);
        let chirp = Clip::tone(Wave::Sine, length, glide(from, from * slide, length));
        song.at(
            note as f32 * length * 1.6,
            chirp.fade(0.3 * length, 0.6 * length).gain(gain),
        )
    })
}

/// A loop with `chirps` bursts of four pulses.
fn cricket(frequency: f32, seconds: f32, chirps: u8) -> Clip {
    let chirp = Clip::tone(Wave::Sine, 0.14, |_| frequency).tremolo(4.0 / 0.14, 1.0);
    (0..chirps)
        .fold(Clip::default(), |all, index| {
            all.at(
                seconds * f32::from(index) / f32::from(chirps),
                chirp.clone(),
            )
        })
        .room(0.4, 0.3)
        .wrapped(seconds)
}

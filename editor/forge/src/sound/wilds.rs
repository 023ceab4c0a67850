//! Spells, blows and creatures.

use std::f32::consts::TAU;

use rand::{Rng, seq::SliceRandom};

use super::{FAINT, LOUD, PLAIN, Recipe, SOFT, clip::*, instruments::*};

pub const LOOPS: &[Recipe] = &[("wilds-wind", || {
    let chimes = Clip::scatter(10.0, 6, 20, |rng| {
        // The music's scale, so that they never clash with it.
        let pitch = [86.0, 89.0, 91.0, 93.0, 96.0].choose(rng);
        glass(*pitch.unwrap_or(&86.0), 1.6).gain(rng.gen_range(0.015..0.04))
    });
    wind(420.0, 10.0, 21)
        .with(chimes.room(2.0, 0.6).wrapped(10.0))
        .levelled(FAINT)
})];

pub const ONE_SHOTS: &[Recipe] = &[
    ("cast-fire", || {
        whoosh(1500.0, 350.0, 0.3, 22)
            .gain(3.0)
            .with(thump(130.0, 0.18).gain(0.6))
            .with(crackle(2600.0, 0.3, 9, 23).gain(0.5))
            .once(PLAIN - 2.0)
    }),
    ("cast-frost", || {
        whoosh(2500.0, 5000.0, 0.25, 24)
            .with(run(glass, &[98, 93, 89], 0.03, 0.35).gain(0.4))
            .once(PLAIN - 4.0)
    }),
    ("cast-poison", || {
        bubble(220.0, 0.16)
            .with(bubbles(450.0, 0.2, 6, 25))
            .with(whoosh(900.0, 500.0, 0.25, 26))
            .once(PLAIN - 2.0)
    }),
    ("cast-storm", || {
        Clip::tone(Wave::Saw, 0.28, glide(1300.0, 160.0, 0.2))
            .tremolo(60.0, 0.7)
            .below(3500.0)
            .struck()
            .with(crackle(3800.0, 0.2, 14, 27))
            .once(PLAIN - 3.0)
    }),
    ("orb", || {
        let wobble =
            |time: f32| glide(520.0, 260.0, 0.4)(time) * (1.0 + 0.06 * (TAU * 18.0 * time).sin());
        Clip::tone(Wave::Triangle, 0.4, wobble)
            .fade(0.03, 0.3)
            .room(0.4, 0.2)
            .once(SOFT + 2.0)
    }),
    ("hit", || {
        thump(140.0, 0.14)
            .with(puff(1100.0, 0.08, 28).gain(2.0))
            .once(PLAIN - 2.0)
    }),
    ("hurt", || {
        Clip::tone(Wave::Square, 0.3, glide(390.0, 170.0, 0.25))
            .below(1300.0)
            .struck()
            .with(thump(85.0, 0.22))
            .with(puff(800.0, 0.1, 29))
            .once(LOUD - 2.0)
    }),
    ("dodge", || whoosh(450.0, 1900.0, 0.32, 30).once(SOFT + 2.0)),
    ("explosion", || {
        blast(1.1, 31)
            .with(crackle(1200.0, 0.6, 18, 32).fade(0.05, 0.5).gain(0.5))
            .once(LOUD)
    }),
    ("slam", || {
        thump(52.0, 0.55)
            .with(blast(0.4, 33).gain(0.6))
            .room(0.5, 0.15)
            .once(LOUD)
    }),
    ("shatter", || {
        let shards = Clip::scatter(0.3, 16, 34, |rng| {
            metal(rng.gen_range(86.0..100.0), 0.16).gain(rng.gen_range(0.1..0.3))
        });
        puff(2800.0, 0.16, 35)
            .gain(2.5)
            .with(shards.fade(0.005, 0.35))
            .once(PLAIN - 2.0)
    }),
    ("enemy-die", || {
        whoosh(1400.0, 250.0, 0.45, 36)
            .gain(3.0)
            .with(Clip::tone(Wave::Triangle, 0.4, glide(440.0, 110.0, 0.35)).struck())
            .once(PLAIN)
    }),
    ("pickup", || {
        run(glass, &[81, 86], 0.06, 0.45).once(PLAIN - 3.0)
    }),
    ("heal", || {
        run(flute, &[69, 74, 77, 81], 0.08, 0.35)
            .room(0.9, 0.3)
            .once(PLAIN - 2.0)
    }),
    ("chest", || {
        let creak =
            Clip::tone(Wave::Saw, 0.3, glide(55.0, 95.0, 0.3)).filter(Pass::Band, 5.0, |_| 750.0);
        thump(150.0, 0.1)
            .at(0.04, creak.fade(0.05, 0.1).gain(2.0))
            .at(0.32, run(glass, &[74, 81, 86, 90], 0.06, 0.7).gain(0.6))
            .once(PLAIN)
    }),
    ("shrine", || {
        run(pad, &[50, 57, 62, 66], 0.12, 1.6)
            .gain(0.3)
            .at(0.2, run(glass, &[74, 78, 81, 86, 90], 0.14, 1.2).gain(0.5))
            .room(1.4, 0.35)
            .once(PLAIN)
    }),
    ("splash", || {
        whoosh(2000.0, 800.0, 0.25, 37)
            .gain(2.0)
            .with(bubbles(600.0, 0.22, 7, 38))
            .once(SOFT - 1.0)
    }),
    ("step-grass", || {
        crackle(2400.0, 0.09, 9, 39)
            .with(thump(100.0, 0.08).gain(0.4))
            .below(4500.0)
            .once(FAINT - 1.0)
    }),
    ("hoot", || {
        let hoo = |seconds| {
            Clip::tone(Wave::Sine, seconds, glide(410.0, 365.0, seconds)).fade(0.04, 0.6 * seconds)
        };
        hoo(0.16)
            .at(0.24, hoo(0.42))
            .saturate(1.0)
            .room(0.8, 0.25)
            .once(SOFT + 3.0)
    }),
    ("roar", || {
        let pitch = |time: f32| 62.0 + 38.0 * (time * 2.0).sin() + 5.0 * (TAU * 27.0 * time).sin();
        let throat = Clip::tone(Wave::Saw, 1.5, pitch).with(Clip::noise(1.5, 40).gain(0.9));
        let mouth = throat
            .clone()
            .filter(Pass::Band, 3.0, glide(800.0, 380.0, 1.5))
            .gain(2.5);
        throat
            .below(260.0)
            .with(mouth)
            .saturate(1.3)
            .fade(0.15, 0.9)
            .room(1.0, 0.25)
            .once(LOUD)
    }),
];

fn bubbles(frequency: f32, seconds: f32, count: usize, seed: u64) -> Clip {
    Clip::scatter(seconds, count, seed, |rng| {
        bubble(frequency * rng.gen_range(0.7..1.6), 0.08).gain(rng.gen_range(0.2..0.6))
    })
}

//! The drill, the rock and the terminal.

use rand::Rng;

use super::{FAINT, LOUD, PLAIN, Recipe, SOFT, clip::*, instruments::*};

// A looped tone has a whole number of cycles in its loop.
pub const LOOPS: &[Recipe] = &[
    ("drill-motor", || {
        let air = Clip::noise(1.2, 1).filter(Pass::Band, 2.0, |_| 1500.0);
        Clip::tone(Wave::Triangle, 1.0, |_| 110.0)
            .with(Clip::tone(Wave::Saw, 1.0, |_| 55.0).gain(0.35))
            .with(Clip::tone(Wave::Triangle, 1.0, |_| 442.0).gain(0.25))
            .with(Clip::tone(Wave::Sine, 1.0, |_| 1321.0).gain(0.05))
            .with(air.crossfaded(1.0).gain(0.3))
            .tremolo(22.0, 0.25)
            .levelled(SOFT)
    }),
    ("drill-grind", || {
        Clip::noise(2.2, 2)
            .filter(Pass::Low, 1.5, |_| 420.0)
            .crossfaded(2.0)
            .gain(2.0)
            .tremolo(17.0, 0.7)
            .with(crackle(1500.0, 2.0, 170, 3).wrapped(2.0))
            .levelled(PLAIN - 2.0)
    }),
    ("jet", || {
        let hiss = Clip::noise(1.7, 4)
            .filter(Pass::Band, 0.8, |_| 1800.0)
            .below(4000.0);
        let roar = Clip::noise(1.7, 5).below(260.0).gain(3.5);
        hiss.with(roar).crossfaded(1.5).levelled(SOFT)
    }),
    ("cave-ambience", || {
        let drips = Clip::scatter(10.0, 9, 6, |rng| {
            bubble(rng.gen_range(750.0..1500.0), 0.09).gain(rng.gen_range(0.2..0.6))
        });
        wind(130.0, 10.0, 7)
            .with(
                Clip::tone(Wave::Triangle, 10.0, |_| 55.0)
                    .tremolo(0.2, 0.6)
                    .gain(0.04),
            )
            .with(drips.room(2.2, 0.9).wrapped(10.0).gain(0.6))
            .levelled(FAINT)
    }),
];

pub const ONE_SHOTS: &[Recipe] = &[
    ("ore-chime", || {
        run(glass, &[81, 88], 0.05, 0.6)
            .room(0.6, 0.2)
            .once(PLAIN - 2.0)
    }),
    ("rock-break", || {
        thump(70.0, 0.25)
            .with(puff(700.0, 0.2, 8).gain(2.0))
            .with(crackle(1300.0, 0.45, 26, 9).fade(0.01, 0.45).gain(1.5))
            .room(0.6, 0.2)
            .once(PLAIN)
    }),
    ("step-rock", || {
        thump(95.0, 0.1)
            .with(crackle(1400.0, 0.06, 5, 10).gain(1.3))
            .room(0.3, 0.15)
            .once(FAINT)
    }),
    ("rumble", || {
        blast(2.0, 11)
            .with(crackle(600.0, 1.4, 40, 12).fade(0.2, 1.2).gain(0.5))
            .room(1.0, 0.2)
            .once(LOUD)
    }),
    ("overheat", || {
        let steam = Clip::noise(1.4, 13).filter(Pass::Band, 1.0, glide(4200.0, 2000.0, 1.4));
        steam
            .fade(0.03, 1.2)
            .with(run(buzzer, &[57, 57, 57], 0.2, 0.13).gain(0.3))
            .once(PLAIN)
    }),
    ("chitter", || {
        let chirp = |from| {
            Clip::tone(Wave::Triangle, 0.07, glide(from, from * 1.5, 0.07)).fade(0.005, 0.03)
        };
        chirp(900.0)
            .at(0.09, chirp(1050.0))
            .at(0.18, chirp(820.0))
            .at(0.27, chirp(700.0))
            .room(0.5, 0.2)
            .once(PLAIN)
    }),
    ("frost", || {
        whoosh(5000.0, 1800.0, 0.5, 15)
            .gain(0.5)
            .with(run(glass, &[96, 91, 88, 84], 0.05, 0.5))
            .once(PLAIN)
    }),
    ("denied", || {
        run(buzzer, &[50, 46], 0.11, 0.1).once(PLAIN - 3.0)
    }),
    ("alarm", || {
        run(beep, &[81, 81], 0.14, 0.09).once(PLAIN - 3.0)
    }),
    ("sell", || {
        let coins = Clip::scatter(0.45, 11, 14, |rng| {
            metal(rng.gen_range(91.0..98.0), 0.22).gain(rng.gen_range(0.15..0.4))
        });
        coins.at(0.4, run(glass, &[83, 88], 0.08, 0.7)).once(PLAIN)
    }),
    ("upgrade", || {
        Clip::tone(Wave::Triangle, 0.4, glide(160.0, 640.0, 0.4))
            .fade(0.1, 0.1)
            .gain(0.4)
            .at(0.3, run(glass, &[72, 76, 79, 84], 0.07, 0.8))
            .room(0.7, 0.2)
            .once(PLAIN)
    }),
];

fn buzzer(pitch: f32, seconds: f32) -> Clip {
    Clip::tone(Wave::Square, seconds, |_| hertz(pitch))
        .below(1400.0)
        .fade(0.005, 0.02)
}

fn beep(pitch: f32, seconds: f32) -> Clip {
    Clip::tone(Wave::Triangle, seconds, |_| hertz(pitch)).fade(0.005, 0.03)
}

//! Voices shared by the effects and the music. A pitch is a MIDI note: 60 is middle C.

use std::f32::consts::TAU;

use rand::Rng;

use super::clip::{Clip, Pass, Wave, glide};

/// Plays a pitch for a number of seconds.
pub type Instrument = fn(f32, f32) -> Clip;

pub fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// A struck body: each partial is (ratio to the pitch, gain, share of the length).
fn partials(pitch: f32, seconds: f32, partials: &[(f32, f32, f32)]) -> Clip {
    partials
        .iter()
        .fold(Clip::default(), |all, &(ratio, gain, share)| {
            let frequency = hertz(pitch) * ratio;
            all.with(
                Clip::tone(Wave::Sine, seconds * share, |_| frequency)
                    .struck()
                    .gain(gain),
            )
        })
}

pub fn glass(pitch: f32, seconds: f32) -> Clip {
    partials(
        pitch,
        seconds,
        &[
            (1.0, 1.0, 1.0),
            (1.003, 0.3, 1.0),
            (2.76, 0.25, 0.5),
            (5.4, 0.08, 0.25),
        ],
    )
}

pub fn marimba(pitch: f32, seconds: f32) -> Clip {
    partials(
        pitch,
        seconds,
        &[(1.0, 1.0, 1.0), (4.0, 0.25, 0.3), (9.2, 0.05, 0.1)],
    )
}

pub fn metal(pitch: f32, seconds: f32) -> Clip {
    partials(
        pitch,
        seconds,
        &[
            (1.0, 1.0, 1.0),
            (1.59, 0.6, 0.7),
            (2.14, 0.4, 0.6),
            (2.65, 0.25, 0.4),
        ],
    )
}

pub fn lute(pitch: f32, seconds: f32) -> Clip {
    let frequency = hertz(pitch);
    Clip::tone(Wave::Saw, seconds, |_| frequency)
        .filter(
            Pass::Low,
            0.8,
            glide(frequency * 7.0, frequency * 1.6, 0.25),
        )
        .struck()
}

pub fn flute(pitch: f32, seconds: f32) -> Clip {
    let vibrato = |time: f32| 1.0 + 0.005 * (2.0 * time).min(1.0) * (TAU * 5.0 * time).sin();
    let breath = Clip::noise(seconds, pitch as u64).filter(Pass::Band, 6.0, |_| 2.0 * hertz(pitch));
    Clip::tone(Wave::Triangle, seconds, |time| hertz(pitch) * vibrato(time))
        .with(breath.gain(0.15))
        .fade(0.05, 0.4 * seconds)
}

pub fn pad(pitch: f32, seconds: f32) -> Clip {
    let voice = |detune: f32| Clip::tone(Wave::Saw, seconds, |_| hertz(pitch + detune));
    voice(-0.05)
        .with(voice(0.05))
        .below(700.0)
        .fade(0.35 * seconds, 0.45 * seconds)
}

/// Plays `pitches` one after another, `gap` seconds apart, each ringing for `ring`.
pub fn run(instrument: Instrument, pitches: &[u8], gap: f32, ring: f32) -> Clip {
    pitches
        .iter()
        .enumerate()
        .fold(Clip::default(), |all, (index, &pitch)| {
            all.at(index as f32 * gap, instrument(pitch.into(), ring))
        })
}

/// The body of a blow: a sine that drops in pitch.
pub fn thump(frequency: f32, seconds: f32) -> Clip {
    Clip::tone(
        Wave::Sine,
        seconds,
        glide(frequency * 2.2, frequency, 0.3 * seconds),
    )
    .struck()
    .saturate(1.6)
}

/// The surface of a blow: a puff of noise around `frequency`.
pub fn puff(frequency: f32, seconds: f32, seed: u64) -> Clip {
    Clip::noise(seconds, seed)
        .filter(Pass::Band, 1.2, |_| frequency)
        .struck()
}

/// Air rushing past, from one frequency to another.
pub fn whoosh(from: f32, to: f32, seconds: f32, seed: u64) -> Clip {
    Clip::noise(seconds, seed)
        .filter(Pass::Band, 1.8, glide(from, to, seconds))
        .fade(0.3 * seconds, 0.65 * seconds)
}

/// `count` tiny puffs near `frequency`: gravel, leaves or flames.
pub fn crackle(frequency: f32, seconds: f32, count: usize, seed: u64) -> Clip {
    Clip::scatter(seconds, count, seed, |rng| {
        let frequency = frequency * rng.gen_range(0.5..1.6);
        puff(frequency, rng.gen_range(0.015..0.06), rng.r#gen()).gain(rng.gen_range(0.3..1.0))
    })
}

/// A drop or a bubble: its pitch rises as it shrinks.
pub fn bubble(frequency: f32, seconds: f32) -> Clip {
    Clip::tone(
        Wave::Sine,
        seconds,
        glide(frequency, frequency * 1.8, seconds),
    )
    .struck()
}

/// A blast that darkens as it dies away.
pub fn blast(seconds: f32, seed: u64) -> Clip {
    Clip::noise(seconds, seed)
        .filter(Pass::Low, 0.9, glide(2200.0, 110.0, 0.5 * seconds))
        .struck()
        .gain(2.5)
        .with(thump(48.0, 0.6 * seconds))
        .saturate(1.2)
}

/// A loop of wind around `frequency`, with two gusts.
pub fn wind(frequency: f32, seconds: f32, seed: u64) -> Clip {
    let gust = |time: f32| {
        let turn = TAU * time / seconds;
        1.0 + 0.3 * (2.0 * turn).sin() + 0.15 * (3.0 * turn + 1.0).sin()
    };
    Clip::noise(seconds + 1.0, seed)
        .filter(Pass::Band, 1.4, |time| frequency * gust(time))
        .below(frequency * 3.0)
        .shape(gust)
        .crossfaded(seconds)
}

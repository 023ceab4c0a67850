//! Three short tunes. A part is a row of bars, each a row of evenly spaced pitches.

use super::{PLAIN, Recipe, SOFT, clip::Clip, instruments::*};

pub const LOOPS: &[Recipe] = &[
    ("village-tune", waltz),
    ("wilds-music", air),
    ("boss-music", battle),
];

/// Plays `bars` of `bar` seconds each. A pitch of 0 is a rest, and every note rings for `ring`.
fn part<const STEPS: usize>(
    instrument: Instrument,
    bar: f32,
    ring: f32,
    bars: &[[u8; STEPS]],
) -> Clip {
    let notes = bars
        .iter()
        .flatten()
        .enumerate()
        .filter(|(_, pitch)| **pitch != 0);
    notes.fold(Clip::default(), |all, (index, &pitch)| {
        let stress = if index % STEPS == 0 { 1.0 } else { 0.78 };
        all.at(
            index as f32 * bar / STEPS as f32,
            instrument(pitch.into(), ring).gain(stress),
        )
    })
}

/// A music box in C major.
fn waltz() -> Clip {
    const BAR: f32 = 1.5;
    #[rustfmt::skip]
    let melody = [
        [76, 0, 79, 0, 84, 0], [83, 0, 0, 81, 79, 0], [81, 0, 76, 0, 72, 74], [76, 0, 0, 0, 0, 0],
        [77, 0, 81, 0, 84, 0], [79, 0, 0, 77, 76, 0], [74, 0, 77, 76, 74, 72], [74, 0, 0, 0, 0, 0],
        [76, 0, 79, 0, 84, 0], [86, 0, 0, 84, 83, 0], [84, 0, 81, 0, 76, 0], [81, 0, 0, 0, 79, 77],
        [76, 0, 79, 0, 72, 0], [74, 0, 0, 76, 71, 0], [72, 0, 0, 0, 0, 0], [0, 0, 67, 0, 71, 74],
    ];
    let [c, g, a, e, f, d] = [
        [48, 55, 64],
        [43, 55, 62],
        [45, 57, 60],
        [40, 55, 59],
        [41, 57, 60],
        [50, 57, 65],
    ];
    let chords = [c, g, a, e, f, c, d, g, c, g, a, f, c, g, c, g];
    part(glass, BAR, 1.6, &melody)
        .with(part(lute, BAR, 1.5, &chords).gain(0.55))
        .room(1.5, 0.25)
        .wrapped(16.0 * BAR)
        .levelled(SOFT)
}

/// A lute and a flute in D Dorian.
fn air() -> Clip {
    const BAR: f32 = 2.6;
    let d = [50, 57, 62, 64, 65, 0, 62, 57];
    let c = [48, 55, 60, 62, 64, 0, 60, 55];
    let g = [43, 55, 59, 62, 67, 0, 62, 59];
    let f = [41, 53, 60, 65, 69, 0, 65, 60];
    let a = [45, 52, 57, 60, 64, 0, 60, 57];
    let chords = [d, c, g, d, f, c, g, a];
    #[rustfmt::skip]
    let melody = [
        [0, 0, 69, 74], [76, 0, 72, 0], [71, 0, 67, 71], [69, 0, 0, 0],
        [0, 72, 77, 81], [79, 0, 76, 0], [74, 71, 74, 0], [76, 0, 0, 0],
    ];
    part(lute, BAR, 1.4, &chords)
        .with(part(flute, BAR, 0.95, &melody).gain(0.4))
        .with(part(pad, BAR, 3.4, &chords.map(|chord| [chord[0]])).gain(0.12))
        .room(1.8, 0.3)
        .wrapped(8.0 * BAR)
        .levelled(SOFT)
}

/// Drums under an ostinato in D Phrygian.
fn battle() -> Clip {
    const BAR: f32 = 1.6;
    let drum: Instrument = |pitch, ring| thump(hertz(pitch), ring).with(puff(500.0, 0.08, 60));
    let rattle: Instrument = |pitch, ring| puff(hertz(pitch), ring, 61);
    let (beat, roll) = ([33, 0, 0, 33, 0, 0, 40, 0], [33, 0, 0, 33, 45, 43, 40, 38]);
    let d = [38, 38, 50, 38, 39, 38, 45, 38];
    let b_flat = [34, 34, 46, 34, 41, 34, 46, 45];
    let e_flat = [39, 39, 51, 39, 46, 39, 48, 46];
    #[rustfmt::skip]
    let melody = [
        [62, 0, 0, 63], [62, 0, 0, 0], [65, 0, 62, 0], [63, 0, 0, 0],
        [69, 0, 0, 70], [69, 0, 65, 0], [70, 0, 65, 0], [67, 0, 63, 0],
    ];
    part(drum, BAR, 0.35, &[beat, beat, beat, roll].repeat(2))
        .with(part(rattle, BAR, 0.1, &[[0, 104, 96, 0, 0, 104, 96, 104]; 8]).gain(0.5))
        .with(part(lute, BAR, 0.45, &[d, d, b_flat, e_flat].repeat(2)).gain(0.8))
        .with(part(flute, BAR, 0.75, &melody).gain(0.35))
        .room(0.9, 0.18)
        .wrapped(8.0 * BAR)
        .levelled(PLAIN - 2.0)
}

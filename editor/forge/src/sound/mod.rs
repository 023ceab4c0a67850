//! Every sound of the game, synthesised: `data/sound/NAME.wav`, mono and 16 bits.

mod clip;
mod instruments;
mod menus;
mod mine;
mod music;
mod village;
mod wilds;

use std::io::Cursor;

use crate::output::{Output, Result};
use clip::{Clip, RATE};

/// A file's name, and how to make its sound.
type Recipe = (&'static str, fn() -> Clip);

const ONE_SHOTS: [&[Recipe]; 4] = [
    menus::ONE_SHOTS,
    mine::ONE_SHOTS,
    village::ONE_SHOTS,
    wilds::ONE_SHOTS,
];
const LOOPS: [&[Recipe]; 4] = [mine::LOOPS, music::LOOPS, village::LOOPS, wilds::LOOPS];

// The mix, in decibels, so that a level can play everything at a gain of 1.
const LOUD: f32 = -13.0;
const PLAIN: f32 = -18.0;
const SOFT: f32 = -24.0;
const FAINT: f32 = -29.0;

pub fn forge(output: &mut Output) -> Result {
    for (name, recipe) in [ONE_SHOTS, LOOPS].concat().concat() {
        output.file(&format!("data/sound/{name}.wav"), wav(&recipe())?)?;
    }
    Ok(())
}

fn wav(clip: &Clip) -> Result<Vec<u8>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    for sample in &clip.0 {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

#[cfg(test)]
mod tests {
    use super::{clip::*, *};

    fn assert_well_levelled(name: &str, clip: &Clip) {
        let offset = clip.0.iter().sum::<f32>() / clip.0.len() as f32;
        assert!(offset.abs() < 0.005, "{name} is off centre by {offset}");
        assert!(clip.peak() <= CEILING + 1e-4, "{name} clips");
        assert!(clip.loudness() > FAINT - 3.0, "{name} is too quiet");
    }

    /// Whether the step from the last sample to the first stands out among those near it.
    fn clicks_when_looped(Clip(samples): &Clip) -> bool {
        let (head, tail) = (&samples[..200], &samples[samples.len() - 200..]);
        let steps = head.windows(2).chain(tail.windows(2));
        let largest = steps
            .map(|pair| (pair[1] - pair[0]).abs())
            .fold(0.0, f32::max);
        (head[0] - tail[199]).abs() > 1.5 * largest
    }

    #[test]
    fn one_shots_start_and_end_in_silence() {
        for (name, recipe) in ONE_SHOTS.concat() {
            let clip = recipe();
            assert_well_levelled(name, &clip);
            let ends = [clip.0[0], clip.0[clip.0.len() - 1]];
            assert!(ends.iter().all(|end| end.abs() < 0.001), "{name} clicks");
        }
    }

    #[test]
    fn loops_have_no_seam() {
        for (name, recipe) in LOOPS.concat() {
            let clip = recipe();
            assert_well_levelled(name, &clip);
            assert!(!clicks_when_looped(&clip), "{name} clicks");
        }
        assert!(clicks_when_looped(&Clip::tone(Wave::Sine, 1.0, |_| 100.25)));
    }

    #[test]
    fn concert_a_is_in_tune() {
        let Clip(samples) = Clip::tone(Wave::Sine, 0.999, |_| instruments::hertz(69.0));
        let falls = samples
            .windows(2)
            .filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0);
        assert_eq!(falls.count(), 440);
    }
}

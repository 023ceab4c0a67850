//! `--expect`: compares each picture with an earlier run's.
//!
//! Two runs of one build differ at high quality, since the engine seeds its ambient occlusion at
//! random. That noise is faint and averages out. A missing prop changes a few pixels by much, and a
//! changed light many pixels by little, so there is a measure for each.

use super::{Check, Trial};
use crate::{
    failure::Failure,
    inputs,
    pictures::{self, percent},
};
use image::{Rgba, RgbaImage};
use std::{fs, path::Path};

/// A pixel has changed if a channel is off by more than this, out of 255.
const PIXEL_TOLERANCE: u8 = 24;
/// The share of the pixels that may change: 11 at 320x180.
const MOST_CHANGED: f32 = 0.0002;
/// The picture is cut into this many regions a side.
const REGIONS: u32 = 6;
/// How far a region's mean may move in any channel, out of 255.
const MEAN_TOLERANCE: f32 = 2.0;

/// Refuses a folder that cannot serve, and keeps its pictures from being replaced.
pub fn protect(folder: &Path, out: &Path) -> Result<(), Failure> {
    let entries = fs::read_dir(folder).map_err(|error| Failure::file(folder, error))?;
    if same_file::is_same_file(folder, out).unwrap_or(false) {
        let cause = "--out would replace the pictures that --expect reads: give it another folder";
        return Err(Failure::file(folder, cause));
    }
    entries
        .flatten()
        .for_each(|file| inputs::note(&file.path()));
    Ok(())
}

/// Checks `picture`, saved as `file`, against the file of that name in `folder`.
pub fn compare(
    trial: &Trial,
    name: &str,
    picture: &RgbaImage,
    file: &str,
    folder: &Path,
) -> Result<(), Failure> {
    let path = folder.join(file);
    let mut check = Check::new(
        format!("{name}: is as expected"),
        false,
        format!(
            "{}, with at most {} of the pixels changed and no region's mean off by over {MEAN_TOLERANCE}",
            path.display(),
            percent(MOST_CHANGED)
        ),
        "no such picture",
    );
    check.pictures.push(file.to_owned());
    match path.is_file().then(|| image::open(&path)) {
        None => {}
        Some(Err(error)) => check.seen = format!("that it cannot be read: {error}"),
        Some(Ok(expected)) if (expected.width(), expected.height()) != picture.dimensions() => {
            let (width, height) = (expected.width(), expected.height());
            check.seen = format!("that it has another size: give --size {width}x{height}");
        }
        Some(Ok(expected)) => {
            let expected = expected.into_rgba8();
            let difference = Difference::between(picture, &expected);
            (check.ok, check.seen) = (difference.passes(), difference.describe());
            if !check.ok {
                for (suffix, evidence) in
                    [("expected", &expected), ("difference", &difference.draw())]
                {
                    let saved = trial.save_evidence(&format!("{name}-{suffix}"), evidence)?;
                    check.pictures.push(saved);
                }
            }
        }
    }
    trial.check(check);
    Ok(())
}

struct Difference<'a> {
    actual: &'a RgbaImage,
    expected: &'a RgbaImage,
    /// The share of the pixels that changed.
    changed: f32,
    /// For each region, how far its mean moved in the channel where it moved most.
    shifts: Vec<f32>,
}

impl<'a> Difference<'a> {
    fn between(actual: &'a RgbaImage, expected: &'a RgbaImage) -> Self {
        let mut sums = [([0_i64; 3], 0_u32); (REGIONS * REGIONS) as usize];
        let mut changed = 0_u32;
        for ((x, y, a), b) in actual.enumerate_pixels().zip(expected.pixels()) {
            changed += u32::from(distance(a, b) > PIXEL_TOLERANCE);
            let (sum, count) = &mut sums[region(actual, x, y)];
            *count += 1;
            for (channel, sum) in sum.iter_mut().enumerate() {
                *sum += i64::from(a[channel]) - i64::from(b[channel]);
            }
        }
        let shift = |(sum, count): ([i64; 3], u32)| {
            let most = sum.into_iter().map(i64::abs).max().unwrap_or(0);
            most as f32 / count.max(1) as f32
        };
        Self {
            actual,
            expected,
            changed: changed as f32 / actual.pixels().len() as f32,
            shifts: sums.map(shift).into(),
        }
    }

    fn worst_shift(&self) -> f32 {
        self.shifts.iter().copied().fold(0.0, f32::max)
    }

    fn passes(&self) -> bool {
        self.changed <= MOST_CHANGED && self.worst_shift() <= MEAN_TOLERANCE
    }

    fn describe(&self) -> String {
        let (changed, shift) = (percent(self.changed), self.worst_shift());
        format!("{changed} changed, and a mean off by {shift:.1}")
    }

    /// Marks the pixels that changed, and those that moved the mean of a region that is off.
    fn draw(&self) -> RgbaImage {
        pictures::highlight(self.actual, |x, y| {
            let apart = distance(self.actual.get_pixel(x, y), self.expected.get_pixel(x, y));
            let region_is_off = self.shifts[region(self.actual, x, y)] > MEAN_TOLERANCE;
            apart > PIXEL_TOLERANCE || region_is_off && f32::from(apart) > MEAN_TOLERANCE
        })
    }
}

fn distance(a: &Rgba<u8>, b: &Rgba<u8>) -> u8 {
    (0..3)
        .map(|channel| a[channel].abs_diff(b[channel]))
        .fold(0, u8::max)
}

fn region(picture: &RgbaImage, x: u32, y: u32) -> usize {
    (y * REGIONS / picture.height() * REGIONS + x * REGIONS / picture.width()) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(change: impl Fn(u32, u32) -> i8) -> bool {
        let grey = |value| Rgba([value, value, value, 255]);
        let expected = RgbaImage::from_pixel(320, 180, grey(100));
        let actual = RgbaImage::from_fn(320, 180, |x, y| {
            grey(100_u8.saturating_add_signed(change(x, y)))
        });
        Difference::between(&actual, &expected).passes()
    }

    #[test]
    fn noise_passes_and_a_small_prop_or_a_dimmer_lamp_does_not() {
        assert!(passes(|x, y| if (x + y) % 2 == 0 { 12 } else { -12 }));
        assert!(!passes(|x, y| if x < 4 && y < 4 { 40 } else { 0 }));
        assert!(!passes(|x, y| if x < 60 && y < 40 { -3 } else { 0 }));
    }
}

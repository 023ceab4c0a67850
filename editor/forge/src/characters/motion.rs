//! Writes one Spine animation.
//!
//! Keys are text, as paths are: `"0:0 .1:-20 .4:0"` is seconds and values. They are joined by
//! Bezier curves that flow through each key and come to rest at each turning point.

use super::rounded;
use serde_json::{Value, json};
use std::f32::consts::TAU;

/// What a key changes: degrees or centimetres from the setup pose, or a factor of its scale.
#[derive(Clone, Copy)]
pub enum Channel {
    Turn,
    X,
    Y,
    Wide,
    Tall,
}

pub struct Motion {
    seconds: f32,
    pub json: Value,
}

/// A time, a value, and how fast the value changes there.
type Key = (f32, f32, f32);

impl Motion {
    pub fn new(seconds: f32) -> Self {
        Self {
            seconds,
            json: json!({}),
        }
    }

    pub fn keys(&mut self, bone: &str, channel: Channel, keys: &str) {
        self.bone(bone, channel, &flowing(&numbers(keys)));
    }

    pub fn turn(&mut self, bone: &str, keys: &str) {
        self.keys(bone, Channel::Turn, keys);
    }

    /// Keys the height, and keeps the area: squash and stretch.
    pub fn squash(&mut self, bone: &str, keys: &str) {
        let widths: Vec<_> = numbers(keys)
            .into_iter()
            .map(|(time, tall)| (time, 1.0 / tall))
            .collect();
        self.keys(bone, Channel::Tall, keys);
        self.bone(bone, Channel::Wide, &flowing(&widths));
    }

    pub fn grow(&mut self, bone: &str, keys: &str) {
        self.keys(bone, Channel::Wide, keys);
        self.keys(bone, Channel::Tall, keys);
    }

    /// Swings between two values `beats` times in the clip. It is at `from` after `lag` of a beat.
    pub fn wave(
        &mut self,
        bone: &str,
        channel: Channel,
        [from, to]: [f32; 2],
        beats: u32,
        lag: f32,
    ) {
        let (middle, swing) = ((from + to) / 2.0, (from - to) / 2.0);
        let rate = TAU * beats as f32 / self.seconds;
        let key = |quarter: u32| {
            let angle = (quarter as f32 / 4.0 - lag) * TAU;
            let time = self.seconds * quarter as f32 / (4 * beats) as f32;
            (
                time,
                middle + swing * angle.cos(),
                -swing * rate * angle.sin(),
            )
        };
        let keys: Vec<_> = (0..=4 * beats).map(key).collect();
        self.bone(bone, channel, &keys);
    }

    /// A wave that travels down a chain of bones, each lagging the one before.
    pub fn ripple(&mut self, bones: &[impl AsRef<str>], degrees: [f32; 2], beats: u32, lag: f32) {
        for (index, bone) in bones.iter().enumerate() {
            self.wave(
                bone.as_ref(),
                Channel::Turn,
                degrees,
                beats,
                lag + 0.13 * index as f32,
            );
        }
    }

    /// The same turns on a chain of bones, each a little later than the one before.
    pub fn whip(&mut self, bones: &[impl AsRef<str>], keys: &str, delay: f32) {
        for (index, bone) in bones.iter().enumerate() {
            // The ends stay put, so that the clip keeps its length.
            let later = |time: f32| {
                time + delay * index as f32 * 4.0 * time * (self.seconds - time)
                    / self.seconds.powi(2)
            };
            let keys: Vec<_> = numbers(keys)
                .into_iter()
                .map(|(time, value)| (later(time), value))
                .collect();
            self.bone(bone.as_ref(), Channel::Turn, &flowing(&keys));
        }
    }

    /// Swaps a slot's picture: `"0:shut .2:open .4:"`. No name shows nothing.
    pub fn show(&mut self, slot: &str, keys: &str) {
        let key = |(time, name): (f32, &str)| json!({ "time": rounded(time), "name": Some(name).filter(|name| !name.is_empty()) });
        self.json["slots"][slot]["attachment"] = pairs(keys).map(key).collect();
    }

    pub fn fade(&mut self, slot: &str, keys: &str) {
        self.json["slots"][slot]["alpha"] = curve(&flowing(&numbers(keys)));
    }

    pub fn events(&mut self, name: &str, times: &[f32]) {
        self.json["events"] = times
            .iter()
            .map(|&time| json!({ "time": rounded(time), "name": name }))
            .collect();
    }

    fn bone(&mut self, bone: &str, channel: Channel, keys: &[Key]) {
        let timeline = ["rotate", "translatex", "translatey", "scalex", "scaley"][channel as usize];
        self.json["bones"][bone][timeline] = curve(keys);
    }
}

fn pairs(keys: &str) -> impl Iterator<Item = (f32, &str)> {
    keys.split_whitespace().map(|key| {
        let (time, value) = key
            .split_once(':')
            .unwrap_or_else(|| panic!("{key:?} is no key"));
        (number(time), value)
    })
}

fn numbers(keys: &str) -> Vec<(f32, f32)> {
    pairs(keys)
        .map(|(time, value)| (time, number(value)))
        .collect()
}

fn number(text: &str) -> f32 {
    text.parse()
        .unwrap_or_else(|_| panic!("{text:?} is no number"))
}

/// Slopes that never overshoot a key: the harmonic mean of the slopes on either side.
fn flowing(keys: &[(f32, f32)]) -> Vec<Key> {
    let slope = |index: usize| {
        Some((keys.get(index + 1)?.1 - keys[index].1) / (keys[index + 1].0 - keys[index].0))
    };
    let key = |(index, &(time, value)): (usize, &(f32, f32))| match (
        index.checked_sub(1).and_then(slope),
        slope(index),
    ) {
        (Some(before), Some(after)) if before * after > 0.0 => {
            (time, value, 2.0 * before * after / (before + after))
        }
        _ => (time, value, 0.0),
    };
    keys.iter().enumerate().map(key).collect()
}

fn curve(keys: &[Key]) -> Value {
    let key = |(index, &(time, value, slope)): (usize, &Key)| {
        let mut key = json!({ "time": rounded(time), "value": rounded(value) });
        if let Some(&(end, end_value, end_slope)) = keys.get(index + 1) {
            let third = (end - time) / 3.0;
            key["curve"] = json!(
                [
                    time + third,
                    value + slope * third,
                    end - third,
                    end_value - end_slope * third
                ]
                .map(rounded)
            );
        }
        key
    };
    keys.iter().enumerate().map(key).collect()
}

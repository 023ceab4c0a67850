//! Turns a timeline's keys into curves, one for each number that they hold.

use super::{Cause, json};
use crate::assets::skeleton::{
    bone::short_way,
    clip::Clip,
    curve::{Ease, Key},
};

/// How an export writes the way from one key to the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum CurveFormat {
    /// Spine 4: each number has Bezier handles of its own, in seconds and in the number's unit.
    #[default]
    Absolute,
    /// Spine 3.8: a key's numbers share two handles, which run from 0 at this key to 1 at the next.
    Normalised,
}

impl CurveFormat {
    pub fn of(header: &json::Header) -> Self {
        if header.is_version("3.8") {
            Self::Normalised
        } else {
            Self::Absolute
        }
    }

    /// Adds a curve for each of the channel numbers that a key holds, in the key's order.
    pub fn add<const N: usize>(
        self,
        clip: &mut Clip,
        numbers: impl IntoIterator<Item = usize>,
        keys: &[json::ExportedKey],
        keyed: impl Fn(&json::ExportedKey) -> [f32; N],
    ) -> Result<(), Cause> {
        for (index, number) in numbers.into_iter().take(N).enumerate() {
            let values = keys.iter().map(|key| keyed(key)[index]);
            clip.curves
                .push((number, self.curve(keys, index, values, |value| value)?));
        }
        Ok(())
    }

    /// The angles of rotation keys. Spine 4 turns through every degree between two keys, but 3.8
    /// takes the short way round.
    pub fn angles(self, keys: &[json::ExportedKey]) -> impl Iterator<Item = f32> {
        keys.iter().scan(None, move |last, key| {
            let mut angle = key.value.unwrap_or(0.0);
            if let Some(last) = last.filter(|_| self == Self::Normalised) {
                angle = last + short_way(angle - last);
            }
            *last = Some(angle);
            *last
        })
    }

    /// The curve of the keys' number at `index`, whose `values` are as the file has them.
    /// `absolute` turns such a value into the channel's.
    pub fn curve(
        self,
        keys: &[json::ExportedKey],
        index: usize,
        values: impl Iterator<Item = f32>,
        absolute: impl Fn(f32) -> f32,
    ) -> Result<Vec<Key>, Cause> {
        let mut values = values.peekable();
        let mut curve = Vec::with_capacity(keys.len());
        while let Some(value) = values.next() {
            let next = values.peek().copied().unwrap_or(value);
            curve.push(Key {
                time: keys[curve.len()].time,
                value: absolute(value),
                ease: self.ease(&keys[curve.len()..], index, [value, next], &absolute)?,
            });
        }
        Ok(curve)
    }

    /// The way from the first of `keys` to the second, whose numbers at `index` are `from` and `to`.
    pub fn ease(
        self,
        keys: &[json::ExportedKey],
        index: usize,
        [from, to]: [f32; 2],
        absolute: impl Fn(f32) -> f32,
    ) -> Result<Ease, Cause> {
        let key = &keys[0];
        let fault = |what: &str| format!("the curve of the key at {} s {what}", key.time);
        let is_normalised = self == Self::Normalised;
        let handles = match &key.curve {
            None => return Ok(Ease::Linear),
            Some(json::Curve::Named(name)) => {
                return match name.as_str() {
                    "linear" => Ok(Ease::Linear),
                    "stepped" => Ok(Ease::Stepped),
                    _ => Err(fault(&format!("is the unknown {name:?}"))),
                };
            }
            Some(json::Curve::FirstHandle(time)) if is_normalised => {
                [*time, key.c2, key.c3.unwrap_or(1.0), key.c4.unwrap_or(1.0)]
            }
            Some(json::Curve::FirstHandle(_)) => {
                return Err(fault(
                    "is written as in Spine 3.8, but the file says Spine 4",
                ));
            }
            Some(json::Curve::Bezier(numbers)) => {
                let handles = numbers
                    .as_chunks()
                    .0
                    .get(if is_normalised { 0 } else { index });
                *handles.ok_or_else(|| fault("has too few numbers"))?
            }
        };
        let (mut times, mut values) = ([handles[0], handles[2]], [handles[1], handles[3]]);
        if is_normalised {
            let seconds = keys.get(1).map_or(0.0, |next| next.time - key.time);
            times = times.map(|share| key.time + seconds * share);
            values = values.map(|share| from + (to - from) * share);
        }
        Ok(Ease::Bezier {
            times,
            values: values.map(absolute),
        })
    }
}

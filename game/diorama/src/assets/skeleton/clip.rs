//! An animation: keys that overwrite some of a skeleton's [`Channels`].

use super::{
    bone::{Local, short_way},
    curve::{self, Key, key_before},
};
use std::ops::Range;

/// Everything that a clip can change, in two flat lists, so that one loop plays and fades it all.
/// Each slot, constraint and attachment holds the indices of its own values.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Channels {
    /// Values that are interpolated: first each bone's [`Local`], then colours, mixes and vertex offsets.
    pub numbers: Vec<f32>,
    /// Values that change in steps: first each bone's inherit mode, then attachments, flags and the draw order.
    pub switches: Vec<u32>,
}

impl Channels {
    /// A copy that reuses this one's memory.
    pub fn copy_from(&mut self, other: &Self) {
        self.numbers.clone_from(&other.numbers);
        self.switches.clone_from(&other.switches);
    }

    /// Moves part of the way to `goal`. Bones turn the short way round, and switches jump at once.
    pub fn fade_to(&mut self, goal: &Self, share: f32, bones: usize) {
        for bone in 0..bones {
            let rotation = bone * Local::LEN + Local::ROTATION;
            let end = goal.numbers[rotation];
            self.numbers[rotation] = end - short_way(end - self.numbers[rotation]);
        }
        for (number, end) in self.numbers.iter_mut().zip(&goal.numbers) {
            *number += (end - *number) * share;
        }
        self.switches.clone_from(&goal.switches);
    }
}

/// A moment that a clip announces, such as a footstep or the instant a blow lands.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct RigEvent {
    /// The name that the animator gave it.
    pub name: String,
    /// Seconds from the start of its clip.
    pub time: f32,
    /// The animator's whole number, or 0.
    pub int: i32,
    /// The animator's number, or 0.
    pub float: f32,
    /// The animator's text, or nothing.
    pub string: String,
    /// The sound file that the animator chose, or nothing. Playing it is up to the game.
    pub audio: String,
}

#[derive(Debug, Default)]
pub(crate) struct Clip {
    pub name: String,
    pub seconds: f32,
    /// Each with the index of its number.
    pub curves: Vec<(usize, Vec<Key>)>,
    /// Each with the index of its switch, as times and values.
    pub switches: Vec<(usize, Vec<(f32, u32)>)>,
    pub deforms: Vec<Deform>,
    pub sequences: Vec<Sequence>,
    pub events: Vec<RigEvent>,
    /// Times at which physics is put at rest, in order, each with the index of a constraint's state.
    pub physics_resets: Vec<(f32, usize)>,
}

impl Clip {
    /// Overwrites what the clip has keyed by `time`, and leaves the rest.
    pub fn apply(&self, time: f32, channels: &mut Channels) {
        for (number, keys) in &self.curves {
            if let Some(value) = curve::sample(keys, time) {
                channels.numbers[*number] = value;
            }
        }
        for (switch, keys) in &self.switches {
            if let Some(index) = key_before(keys, time, |key| key.0) {
                channels.switches[*switch] = keys[index].1;
            }
        }
        for deform in &self.deforms {
            deform.apply(time, &mut channels.numbers[deform.numbers.clone()]);
        }
        for sequence in &self.sequences {
            if let Some(index) = key_before(&sequence.keys, time, |key| key.time) {
                channels.switches[sequence.switch] =
                    sequence.keys[index].frame_at(time, sequence.frames);
            }
        }
    }
}

/// Offsets to a mesh's points.
#[derive(Debug)]
pub(crate) struct Deform {
    pub numbers: Range<usize>,
    pub keys: Vec<DeformKey>,
}

#[derive(Debug)]
pub(crate) struct DeformKey {
    /// Runs from 0 here to 1 at the next key.
    pub progress: Key,
    /// How many zeros come before `offsets`. Zeros follow them too.
    pub skip: usize,
    pub offsets: Vec<f32>,
}

impl Deform {
    fn apply(&self, time: f32, numbers: &mut [f32]) {
        let Some(index) = key_before(&self.keys, time, |key| key.progress.time) else {
            return;
        };
        numbers.fill(0.0);
        let mut add = |key: &DeformKey, share: f32| {
            for (number, offset) in numbers[key.skip..].iter_mut().zip(&key.offsets) {
                *number += offset * share;
            }
        };
        let key = &self.keys[index];
        match self.keys.get(index + 1) {
            Some(next) => {
                let share = key.progress.towards(next.progress.time, 1.0, time);
                add(key, 1.0 - share);
                add(next, share);
            }
            None => add(key, 1.0),
        }
    }
}

/// Keys that choose the frame of an attachment that has several.
#[derive(Debug)]
pub(crate) struct Sequence {
    pub switch: usize,
    /// At least one.
    pub frames: u32,
    pub keys: Vec<SequenceKey>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SequenceKey {
    pub time: f32,
    pub mode: SequenceMode,
    pub frame: u32,
    /// Seconds a frame.
    pub delay: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum SequenceMode {
    #[default]
    Hold,
    Once,
    Loop,
    Pingpong,
    OnceReverse,
    LoopReverse,
    PingpongReverse,
}

impl SequenceKey {
    fn frame_at(&self, time: f32, frames: u32) -> u32 {
        use SequenceMode::*;
        let last = frames - 1;
        // The allowance keeps a frame's rounded start time from showing the frame before it.
        let passed = if self.delay > 0.0 {
            (time - self.time) / self.delay + 1e-4
        } else {
            0.0
        };
        let step = self.frame.saturating_add(passed as u32);
        let forwards = match self.mode {
            Hold => self.frame.min(last),
            Once | OnceReverse => step.min(last),
            Loop | LoopReverse => step % frames,
            Pingpong | PingpongReverse => last - last.abs_diff(step % (2 * last).max(1)),
        };
        match self.mode {
            OnceReverse | LoopReverse | PingpongReverse => last - forwards,
            _ => forwards,
        }
    }
}

//! Which clips play, how far along they are, and how they mix.
//!
//! A track overwrites what the tracks below it made, but only where its clip has keys. In a
//! cross-fade each clip is laid over those lower tracks alone and the results are blended, so a
//! bone that only one of the clips moves eases in or out too.

use super::{
    clip::{Channels, Clip},
    data::Skeleton,
};
use std::sync::Arc;

/// How a clip is played.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Playback {
    /// Whether it starts again at its end, rather than holding its last pose.
    pub looping: bool,
    /// Whether a clip that does not loop fades out at its end, and frees its track.
    pub release: bool,
    /// Seconds of cross-fade from what the track played before.
    pub fade: f32,
    /// 1 is the speed at which it was animated.
    pub speed: f32,
}

impl Playback {
    /// Repeats until something replaces it.
    pub const LOOP: Self = Self {
        looping: true,
        release: false,
        fade: 0.15,
        speed: 1.0,
    };
    /// Plays once and holds its last pose.
    pub const ONCE: Self = Self {
        looping: false,
        fade: 0.08,
        ..Self::LOOP
    };
    /// Plays once, then gives way to the tracks below: a shot or a flinch on top of a walk.
    pub const OVERLAY: Self = Self {
        release: true,
        fade: 0.04,
        ..Self::ONCE
    };
}

/// A clip on a track. It is kept by name, since the art may load late or be reloaded.
#[derive(Debug, Clone)]
struct TrackEntry {
    /// `None` in the empty entry, which keys nothing. A stopped track fades to it.
    name: Option<Arc<str>>,
    clip: Option<usize>,
    playback: Playback,
    /// Seconds into the clip.
    time: f32,
    /// Seconds since it began to fade in.
    age: f32,
}

impl TrackEntry {
    fn new(name: Option<&str>, playback: Playback, skeleton: Option<&Skeleton>) -> Self {
        Self {
            name: name.map(Arc::from),
            clip: skeleton
                .zip(name)
                .and_then(|(skeleton, name)| skeleton.clip_named(name)),
            playback,
            time: 0.0,
            age: 0.0,
        }
    }

    fn clip<'a>(&self, skeleton: &'a Skeleton) -> Option<&'a Clip> {
        skeleton.clips.get(self.clip?)
    }

    fn weight(&self) -> f32 {
        if self.age < self.playback.fade {
            self.age / self.playback.fade
        } else {
            1.0
        }
    }

    fn is_finished(&self, skeleton: &Skeleton) -> bool {
        self.clip(skeleton)
            .is_none_or(|clip| !self.playback.looping && self.time >= clip.seconds)
    }

    fn apply(&self, skeleton: &Skeleton, channels: &mut Channels) {
        if let Some(clip) = self.clip(skeleton) {
            clip.apply(self.wrapped(self.time, clip), channels);
        }
    }

    fn wrapped(&self, time: f32, clip: &Clip) -> f32 {
        if self.playback.looping && clip.seconds > 0.0 {
            time.rem_euclid(clip.seconds)
        } else {
            time.min(clip.seconds)
        }
    }

    /// Moves on. If it has a clip, returns the part of the clip that it played.
    fn advance<'a>(&mut self, skeleton: &'a Skeleton, seconds: f32) -> Option<Played<'a>> {
        let is_new = self.age == 0.0;
        self.age += seconds;
        let clip = self.clip(skeleton)?;
        let start = self.wrapped(self.time, clip);
        let end = start + (seconds * self.playback.speed).max(0.0);
        self.time = if end.is_finite() {
            self.wrapped(end, clip)
        } else {
            start
        };
        let looped = self.playback.looping && clip.seconds > 0.0 && end >= clip.seconds;
        Some(Played {
            clip,
            start,
            includes_start: is_new,
            end,
            end_after_loop: looped.then_some(self.time),
        })
    }
}

/// The part of a clip that one advance played, in seconds.
struct Played<'a> {
    clip: &'a Clip,
    start: f32,
    includes_start: bool,
    end: f32,
    /// How far it got after starting again, if it did.
    end_after_loop: Option<f32>,
}

impl Played<'_> {
    /// The indices of the keys that were passed, in the order of play. `keys` are sorted by time.
    fn passed<K>(&self, keys: &[K], time: impl Fn(&K) -> f32) -> impl Iterator<Item = usize> {
        let up_to = |end: f32| keys.partition_point(|key| time(key) <= end);
        let first = if self.includes_start {
            keys.partition_point(|key| time(key) < self.start)
        } else {
            up_to(self.start)
        };
        (first..up_to(self.end)).chain(0..self.end_after_loop.map_or(0, up_to))
    }
}

#[derive(Debug, Clone)]
struct Track {
    number: usize,
    /// Oldest first, and never empty. All but the last are fading out.
    entries: Vec<TrackEntry>,
}

/// Clips that are changed faster than they fade pile up. Past this many, the oldest is dropped.
const MOST_ENTRIES: usize = 8;

#[derive(Debug, Clone, Default)]
pub(crate) struct Tracks {
    /// Sorted by number.
    tracks: Vec<Track>,
    /// The clip and the event, for each event that the last advance passed.
    pub events: Vec<(usize, usize)>,
    /// The physics states that the last advance asked to reset.
    pub physics_resets: Vec<usize>,
    below: Channels,
    incoming: Channels,
}

impl Tracks {
    /// Starts a clip, or with no name fades the track out.
    pub fn start(
        &mut self,
        number: usize,
        name: Option<&str>,
        playback: Playback,
        skeleton: Option<&Skeleton>,
    ) {
        let index = self
            .tracks
            .binary_search_by_key(&number, |track| track.number)
            .unwrap_or_else(|index| {
                // A higher track fades in over the ones below, but the first clip has nothing to fade from.
                let empty = (index > 0).then(|| TrackEntry::new(None, playback, None));
                self.tracks.insert(
                    index,
                    Track {
                        number,
                        entries: empty.into_iter().collect(),
                    },
                );
                index
            });
        let entries = &mut self.tracks[index].entries;
        if entries.len() == MOST_ENTRIES {
            entries.remove(0);
        }
        entries.push(TrackEntry::new(name, playback, skeleton));
    }

    /// Shows a clip at `time` on track 0, with no fade.
    pub fn cut_to(&mut self, name: Option<&str>, playback: Playback, time: f32) {
        self.tracks.retain(|track| track.number != 0);
        let time = if time.is_finite() { time.max(0.0) } else { 0.0 };
        let entries = vec![TrackEntry {
            time,
            ..TrackEntry::new(name, playback, None)
        }];
        self.tracks.insert(0, Track { number: 0, entries });
    }

    /// The clip that a track plays, and how.
    pub fn playing(&self, number: usize) -> Option<(&Arc<str>, Playback)> {
        let entry = self.current(number)?;
        Some((entry.name.as_ref()?, entry.playback))
    }

    pub fn set_speed(&mut self, number: usize, speed: f32) {
        let track = self.tracks.iter_mut().find(|track| track.number == number);
        if let Some(entry) = track.and_then(|track| track.entries.last_mut()) {
            entry.playback.speed = speed;
        }
    }

    pub fn is_finished(&self, number: usize, skeleton: &Skeleton) -> bool {
        self.current(number)
            .is_none_or(|entry| entry.is_finished(skeleton))
    }

    fn current(&self, number: usize) -> Option<&TrackEntry> {
        self.tracks
            .iter()
            .find(|track| track.number == number)?
            .entries
            .last()
    }

    /// Finds every clip again, in a skeleton that has just been loaded.
    pub fn bind(&mut self, skeleton: &Skeleton) {
        self.events.clear();
        for entry in self.tracks.iter_mut().flat_map(|track| &mut track.entries) {
            entry.clip = entry
                .name
                .as_deref()
                .and_then(|name| skeleton.clip_named(name));
        }
    }

    pub fn advance(&mut self, skeleton: &Skeleton, seconds: f32) {
        self.events.clear();
        self.physics_resets.clear();
        if !(seconds > 0.0 && seconds.is_finite()) {
            return;
        }
        for Track { entries, .. } in &mut self.tracks {
            let Some((current, fading)) = entries.split_last_mut() else {
                continue;
            };
            for entry in fading {
                entry.advance(skeleton, seconds);
            }
            if let Some((index, played)) = current.clip.zip(current.advance(skeleton, seconds)) {
                let Clip {
                    events,
                    physics_resets,
                    ..
                } = played.clip;
                let events = played.passed(events, |event| event.time);
                self.events.extend(events.map(|event| (index, event)));
                let resets = played.passed(physics_resets, |reset| reset.0);
                self.physics_resets
                    .extend(resets.map(|reset| physics_resets[reset].1));
            }
            if current.playback.release && current.name.is_some() && current.is_finished(skeleton) {
                let empty = TrackEntry::new(None, current.playback, None);
                entries.push(empty);
            }
            if let Some(whole) = entries.iter().rposition(|entry| entry.weight() == 1.0) {
                entries.drain(..whole);
            }
        }
    }

    /// Fills `channels` with the setup pose and every track over it.
    pub fn mix(&mut self, skeleton: &Skeleton, channels: &mut Channels) {
        channels.copy_from(&skeleton.setup);
        for track in &self.tracks {
            let Some((oldest, newer)) = track.entries.split_first() else {
                continue;
            };
            if !newer.is_empty() {
                self.below.copy_from(channels);
            }
            oldest.apply(skeleton, channels);
            for entry in newer {
                self.incoming.copy_from(&self.below);
                entry.apply(skeleton, &mut self.incoming);
                channels.fade_to(&self.incoming, entry.weight(), skeleton.bones.len());
            }
        }
    }
}

//! Plays a card's clips, and says how far they have got.

use super::{Card, FrameEvent, clip::Clip};
use crate::assets::art::SpriteSheet;

/// The state of playback, which is not saved.
#[derive(Clone, Debug, Default)]
pub(super) struct Playhead {
    /// Seconds for which the clip has played.
    pub clock: f64,
    /// Set by `play_once`. It overrules `Flipbook::looping`, which stays as it was authored.
    once: bool,
    /// Whether the frame at `clock` has had its events.
    is_announced: bool,
    /// Indices of the events that the last advance passed.
    events: Vec<usize>,
}

impl Card {
    /// As [`try_play`](Self::try_play), with no answer.
    pub fn play(&mut self, tag: &str) {
        self.try_play(tag);
    }

    /// Plays a tag or a range from its start, unless it is playing already, so this may be called
    /// every frame. The empty name plays every frame.
    ///
    /// As with a [`Rig`](crate::Rig), if there is no such clip, nothing changes and the answer is
    /// false. If the art has yet to load, the clip starts when it does.
    pub fn try_play(&mut self, clip: &str) -> bool {
        let is_playing = self.flipbook.tag == clip && self.flipbook.playing && !self.playhead.once;
        let may_play = self.may_play(clip);
        if may_play && !is_playing {
            self.start(clip, false);
        }
        may_play
    }

    /// Plays a clip once from its start, and holds its last frame. It answers as
    /// [`try_play`](Self::try_play) does.
    pub fn play_once(&mut self, clip: &str) -> bool {
        let may_play = self.may_play(clip);
        if may_play {
            self.start(clip, true);
        }
        may_play
    }

    /// Plays the present clip again from its start.
    pub fn restart(&mut self) {
        if !self.flipbook.playing {
            self.flipbook.playing = true;
        }
        self.seek(0.0);
    }

    /// Moves the flipbook to `seconds` from its start. The events that it skips do not happen.
    pub fn seek(&mut self, seconds: f32) {
        self.playhead.clock = seconds.into();
        self.playhead.is_announced = seconds > 0.0;
    }

    /// Whether the art has loaded, and it or the flipbook has this clip.
    pub fn has_clip(&self, clip: &str) -> bool {
        self.with_sheet(|sheet| self.knows(clip, sheet)) == Some(true)
    }

    /// Whether a clip that does not loop has shown its last frame for that frame's whole time.
    pub fn is_finished(&self) -> bool {
        let has_ended = |sheet: Option<&SpriteSheet>| {
            let timeline = self.timeline(self.clip(sheet, self.grid()), sheet);
            timeline.step_at(self.playhead.clock) >= timeline.steps()
        };
        !self.loops() && self.with_sheet(has_ended) == Some(true)
    }

    /// The frame that shows, counted from the clip's first. 0 while the art loads.
    pub fn frame(&self) -> u32 {
        let frame = self.with_sheet(|sheet| self.frame_of(self.clip(sheet, self.grid()), sheet));
        frame.unwrap_or(0) as u32
    }

    /// Those of [`Flipbook::events`](crate::Flipbook::events) whose frames began in the last tick,
    /// in the order of play.
    pub fn events(&self) -> impl Iterator<Item = &FrameEvent> {
        let passed = self.playhead.events.iter();
        passed.filter_map(|&event| self.flipbook.events.get(event))
    }

    /// Moves the flipbook on by `seconds` times its speed. A running scene calls this each tick.
    pub fn advance(&mut self, seconds: f32) {
        self.playhead.events.clear();
        if !self.flipbook.playing {
            return;
        }
        let before = self.playhead.clock;
        self.playhead.clock += f64::from(seconds * self.flipbook.speed);
        if !self.flipbook.events.is_empty() {
            self.announce(before);
        }
    }

    /// Lists the events of the frames that began since the clock read `before`.
    fn announce(&mut self, before: f64) {
        let mut passed = std::mem::take(&mut self.playhead.events);
        let has_loaded = self.with_sheet(|sheet| {
            let timeline = self.timeline(self.clip(sheet, self.grid()), sheet);
            let (steps, now) = (timeline.steps(), timeline.step_at(self.playhead.clock));
            let end = if timeline.looping {
                now + 1
            } else {
                steps.min(now + 1)
            };
            let start = timeline.step_at(before) + u64::from(self.playhead.is_announced);
            // However long the tick, it passes each step at most once.
            for step in start.max(end.saturating_sub(steps))..end {
                let frame = timeline.frame(step) as u32;
                let events = self.flipbook.events.iter().enumerate();
                let due =
                    events.filter(|(_, it)| it.frame == frame && it.clip == self.flipbook.tag);
                passed.extend(due.map(|(index, _)| index));
            }
        });
        self.playhead.events = passed;
        self.playhead.is_announced |= has_loaded.is_some();
    }

    pub(super) fn loops(&self) -> bool {
        self.flipbook.looping && !self.playhead.once
    }

    pub(super) fn frame_of(&self, clip: Clip, sheet: Option<&SpriteSheet>) -> usize {
        let timeline = self.timeline(clip, sheet);
        self.flipbook.frame_on(&timeline, self.playhead.clock)
    }

    /// A card with no picture and no ranges yet may be given any.
    fn may_play(&self, clip: &str) -> bool {
        let is_blank = self.picture.art.is_none()
            && self.picture.texture.is_none()
            && self.flipbook.ranges.is_empty();
        is_blank || self.with_sheet(|sheet| self.knows(clip, sheet)) != Some(false)
    }

    fn start(&mut self, clip: &str, once: bool) {
        clip.clone_into(&mut self.flipbook.tag);
        self.playhead.once = once;
        self.restart();
    }
}

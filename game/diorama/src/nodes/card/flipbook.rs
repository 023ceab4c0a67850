//! Which frame of a card shows when.

use crate::{assets::art::Direction, prelude::*};

/// How a card's frames follow one another. An Aseprite file brings its own frames and durations;
/// a plain picture is cut by `grid`.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b42")]
pub struct Flipbook {
    /// Columns and rows of frames in a plain picture, read row by row.
    #[reflect(min_value = 1.0, max_value = 16384.0, step = 1.0)]
    pub grid: Vector2<u32>,
    /// How long each frame of a grid shows, in milliseconds.
    #[reflect(min_value = 1.0, max_value = 10000.0, step = 10.0)]
    pub frame_ms: u32,
    /// The tag to play. Empty for every frame.
    pub tag: String,
    /// The frame that shows when it is not playing, counted from the tag's first.
    #[reflect(min_value = 0.0, max_value = 16383.0, step = 1.0)]
    pub frame: u32,
    /// Whether time moves it on.
    pub playing: bool,
    /// Whether it starts again, or holds its last frame.
    pub looping: bool,
    /// Multiplies time.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.1)]
    pub speed: f32,
    /// Named runs of frames. They do for a plain grid what tags do for an Aseprite file.
    pub ranges: Vec<FrameRange>,
    /// Frames that announce themselves in `Card::events`.
    pub events: Vec<FrameEvent>,
}

/// A named run of frames: a clip of a plain grid.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b43")]
#[doc(alias("animation", "clip", "tag"))]
pub struct FrameRange {
    /// What `Card::play` and `Flipbook::tag` call it.
    pub name: String,
    /// Its first frame, counted from 0, row by row.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub first: u32,
    /// Its last frame. If this is before `first`, it plays backwards.
    #[reflect(min_value = 0.0, step = 1.0)]
    pub last: u32,
    /// How long each frame shows, in milliseconds. 0 leaves that to the flipbook or the art.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 10.0)]
    pub frame_ms: u32,
    /// Whether it plays there and back.
    pub ping_pong: bool,
}

impl FrameRange {
    /// The frames from `first` to `last`, both included.
    pub fn new(name: impl Into<String>, first: u32, last: u32) -> Self {
        Self {
            name: name.into(),
            first,
            last,
            ..Self::default()
        }
    }

    pub(super) fn direction(&self) -> Direction {
        match (self.ping_pong, self.last < self.first) {
            (false, false) => Direction::Forward,
            (false, true) => Direction::Reverse,
            (true, false) => Direction::PingPong,
            (true, true) => Direction::PingPongReverse,
        }
    }
}

/// A frame that a card announces as it begins, such as a footstep or the instant a blow lands.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b44")]
pub struct FrameEvent {
    /// The tag or range, as it is named to `Card::play`. Empty for the clip of every frame.
    pub clip: String,
    /// The frame, counted from the clip's first.
    #[reflect(min_value = 0.0, max_value = 16383.0, step = 1.0)]
    pub frame: u32,
    /// What the game knows it by.
    pub name: String,
}

impl FrameEvent {
    /// The event `name`, on a frame of a clip.
    pub fn new(clip: impl Into<String>, frame: u32, name: impl Into<String>) -> Self {
        Self {
            clip: clip.into(),
            frame,
            name: name.into(),
        }
    }
}

impl Default for Flipbook {
    fn default() -> Self {
        Self {
            grid: Vector2::new(1, 1),
            frame_ms: 100,
            tag: String::new(),
            frame: 0,
            playing: true,
            looping: true,
            speed: 1.0,
            ranges: Vec::new(),
            events: Vec::new(),
        }
    }
}

impl Flipbook {
    /// Which of `count` frames shows after `seconds`, where frame `i` lasts `ms(i)`.
    pub(crate) fn frame_at(
        &self,
        seconds: f64,
        count: usize,
        direction: Direction,
        ms: impl Fn(usize) -> u32,
    ) -> usize {
        let timeline = Timeline {
            count,
            direction,
            looping: self.looping,
            ms,
        };
        self.frame_on(&timeline, seconds)
    }

    /// The same, for a timeline that is already made.
    pub(super) fn frame_on(
        &self,
        timeline: &Timeline<impl Fn(usize) -> u32>,
        seconds: f64,
    ) -> usize {
        match timeline.count {
            0 | 1 => 0,
            count if !self.playing => (self.frame as usize).min(count - 1),
            _ => timeline.frame(timeline.step_at(seconds)),
        }
    }
}

/// A run of frames in time. Each change of frame is a step, and steps are counted across loops.
pub(super) struct Timeline<Ms> {
    pub count: usize,
    pub direction: Direction,
    pub looping: bool,
    /// How long a frame lasts, in milliseconds.
    pub ms: Ms,
}

impl<Ms: Fn(usize) -> u32> Timeline<Ms> {
    /// The steps of one pass. A bounce that loops does not show its first frame twice running.
    pub fn steps(&self) -> u64 {
        let count = self.count.max(1) as u64;
        match self.direction {
            Direction::PingPong | Direction::PingPongReverse => {
                (2 * count - 1 - u64::from(self.looping)).max(1)
            }
            Direction::Forward | Direction::Reverse => count,
        }
    }

    /// The frame of a step. Past its end, a timeline that does not loop holds its last.
    pub fn frame(&self, step: u64) -> usize {
        let step = match self.looping {
            true => step % self.steps(),
            false => step.min(self.steps() - 1),
        };
        let last = self.count.saturating_sub(1);
        let from_last = last.abs_diff(step as usize);
        match self.direction {
            Direction::Forward | Direction::PingPong => last - from_last,
            Direction::Reverse | Direction::PingPongReverse => from_last,
        }
    }

    /// The step after `seconds`. It is `steps()` once a timeline that does not loop has ended.
    pub fn step_at(&self, seconds: f64) -> u64 {
        let duration = |step| u64::from((self.ms)(self.frame(step)).max(1));
        let (mut left, mut before) = ((seconds * 1000.0) as u64, 0);
        if self.looping {
            let pass: u64 = (0..self.steps()).map(duration).sum();
            (before, left) = (left / pass * self.steps(), left % pass);
        }
        let is_running = |&step: &u64| {
            let rest = left.checked_sub(duration(step));
            left = rest.unwrap_or(0);
            rest.is_none()
        };
        before + (0..self.steps()).find(is_running).unwrap_or(self.steps())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(book: &Flipbook, direction: Direction) -> Vec<usize> {
        let at = |step| book.frame_at(0.05 + step as f64 * 0.1, 3, direction, |_| 100);
        (0..7).map(at).collect()
    }

    #[test]
    fn each_direction_loops() {
        let book = Flipbook::default();
        assert_eq!(frames(&book, Direction::Forward), [0, 1, 2, 0, 1, 2, 0]);
        assert_eq!(frames(&book, Direction::Reverse), [2, 1, 0, 2, 1, 0, 2]);
        assert_eq!(frames(&book, Direction::PingPong), [0, 1, 2, 1, 0, 1, 2]);
        assert_eq!(
            frames(&book, Direction::PingPongReverse),
            [2, 1, 0, 1, 2, 1, 0]
        );
    }

    #[test]
    fn without_looping_it_holds_where_it_ends() {
        let book = Flipbook {
            looping: false,
            ..Flipbook::default()
        };
        assert_eq!(frames(&book, Direction::Forward), [0, 1, 2, 2, 2, 2, 2]);
        assert_eq!(frames(&book, Direction::Reverse), [2, 1, 0, 0, 0, 0, 0]);
        assert_eq!(frames(&book, Direction::PingPong), [0, 1, 2, 1, 0, 0, 0]);
        assert_eq!(
            frames(&book, Direction::PingPongReverse),
            [2, 1, 0, 1, 2, 2, 2]
        );
    }

    #[test]
    fn each_frame_has_its_own_duration() {
        let at = |seconds| {
            Flipbook::default().frame_at(seconds, 2, Direction::Forward, |i| [1000, 50][i])
        };
        assert_eq!([at(0.99), at(1.02), at(1.06)], [0, 1, 0]);
    }
}

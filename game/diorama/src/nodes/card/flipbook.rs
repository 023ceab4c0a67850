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
        if count <= 1 {
            return 0;
        }
        if !self.playing {
            return (self.frame as usize).min(count - 1);
        }
        let bounces = matches!(direction, Direction::PingPong | Direction::PingPongReverse);
        let reversed = matches!(direction, Direction::Reverse | Direction::PingPongReverse);
        // The way back shows neither end again.
        let back = (1..if bounces { count - 1 } else { 1 }).rev();
        let cycle = (0..count)
            .chain(back)
            .map(|step| if reversed { count - 1 - step } else { step });
        let duration = |frame| u64::from(ms(frame).max(1));

        let mut left = (seconds * 1000.0) as u64;
        if self.looping {
            left %= cycle.clone().map(duration).sum::<u64>();
        }
        for frame in cycle {
            match left.checked_sub(duration(frame)) {
                Some(rest) => left = rest,
                None => return frame,
            }
        }
        if reversed == bounces { count - 1 } else { 0 }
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

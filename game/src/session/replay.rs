//! A recording of play: what was loaded, the input of every tick, and a hash of the state after it.

use super::{Optics, Request};
use crate::{
    common::{
        input::{Actions, Input},
        saved::Saved,
    },
    mine, village, wilds,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Everything played in one process.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// One for each time a level was started.
    pub runs: Vec<Run>,
}

/// One level, from its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// What was loaded.
    #[serde(flatten)]
    pub request: Request,
    /// How its art was shown. A recording from before there were options has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub art_options: Option<super::ArtOptions>,
    /// What the menus did to the game, each with the number of ticks played before it.
    #[serde(default)]
    pub events: Vec<(usize, Event)>,
    /// The ticks.
    pub ticks: Vec<Frame>,
}

/// A change that did not come through the input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The player was sent to a spot.
    GoTo(String),
    /// The mine has no crust, creatures, machines or side chambers, as it had none before version 3.
    BareMine,
    /// The settings changed the cameras, and so where the tool points.
    Optics(Optics),
    /// A defeat ends the game from now on, as it always did in version 1.
    DefeatIsFinal,
    /// The village has no chores before its lanterns, as it had none before version 3.
    NoChores,
    /// The pointer aims on the level plane in which shots fly, as it did before version 3.
    LevelAim,
}

/// One tick. It is stored as an array, since a minute has 3,600 of them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Row", into = "Row")]
pub struct Frame {
    /// What the player did.
    pub input: Input,
    /// The hash of the level's numbers afterwards.
    pub state: u32,
}

/// Movement, look, pointer, actions held, actions pressed, state.
type Row = ([f32; 2], [f32; 2], [f32; 2], Actions, Actions, u32);

impl From<Row> for Frame {
    fn from((movement, look, pointer, held, pressed, state): Row) -> Self {
        let [movement, look, pointer] = [movement, look, pointer].map(Vec2::from);
        Self {
            input: Input {
                movement,
                look,
                pointer,
                held,
                pressed,
            },
            state,
        }
    }
}

impl From<Frame> for Row {
    fn from(Frame { input, state }: Frame) -> Self {
        let Input {
            movement,
            look,
            pointer,
            held,
            pressed,
        } = input;
        (
            movement.into(),
            look.into(),
            pointer.into(),
            held,
            pressed,
            state,
        )
    }
}

impl Frame {
    /// The FNV-1a hash of the bits of a level's numbers, which is the same in every build.
    pub fn hash(numbers: &[(&str, f32)]) -> u32 {
        let bytes = numbers.iter().flat_map(|(_, value)| value.to_le_bytes());
        bytes.fold(0x811c_9dc5, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        })
    }
}

impl Saved for Replay {
    const FORMAT: &str = "diorama-replay";
    const VERSION: u32 = 3;
    const TYPED: bool = false;

    fn upgrade(&mut self, version: u32) {
        for run in self.runs.iter_mut().filter(|_| version < 3) {
            for (level, event) in [
                (&village::INFO, Event::NoChores),
                (&mine::INFO, Event::BareMine),
                (&wilds::INFO, Event::LevelAim),
            ] {
                // A run that names no level may be of any.
                if run.request.level.is_none_or(|named| named == level) {
                    run.events.insert(0, (0, event));
                }
            }
        }
        if version < 2 {
            self.runs
                .iter_mut()
                .for_each(|run| run.events.insert(0, (0, Event::DefeatIsFinal)));
        }
    }

    fn validate(&self) -> Result<(), String> {
        if self.runs.is_empty() {
            return Err("it holds no play: no level was started while it was recorded".into());
        }
        let possible = |Frame { input, .. }: &Frame| {
            input.movement.length() <= 1.001 && input.look.is_finite() && input.pointer.is_finite()
        };
        for run in &self.runs {
            if let Some(index) = run.ticks.iter().position(|frame| !possible(frame)) {
                return Err(format!("no device gives the input of tick {}", index + 1));
            }
        }
        Ok(())
    }
}

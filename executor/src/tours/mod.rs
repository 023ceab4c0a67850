//! Scripted play for `executor smoke`.
//!
//! A tour is a pilot, not a recording: each step looks at the game and works the keys and the mouse
//! until it has what it wants, so it survives changes to the level. Its key presses and mouse moves
//! go through the same bindings as a player's. Nothing is drawn except at checkpoints.

mod mine;
mod pilot;
mod village;
mod wilds;

pub use pilot::{Pilot, Sight};

use diorama_game::common::{Action, LevelInfo, TICK};
use fyrox_diorama::Technique;
use image::RgbaImage;
use std::ops::{Bound, RangeBounds};

/// What `smoke` plays in a level, from its normal start.
pub fn of(level: &LevelInfo) -> Tour {
    match level.name {
        "mine" => mine::tour(),
        "wilds" => wilds::tour(),
        "village" => village::tour(),
        _ => Tour::new().wait(1.0).checkpoint("start", []),
    }
}

/// Steps that run in order. One that times out fails the tour and ends it.
#[derive(Default)]
pub struct Tour {
    pub steps: Vec<Step>,
}

/// Works the controls for one tick, and says whether its goal is met.
pub type Steer = Box<dyn FnMut(&Sight, &mut Pilot) -> bool>;

/// One step of a [`Tour`].
pub enum Step {
    /// See [`Tour::until`].
    Until {
        /// For the report.
        goal: String,
        /// In seconds of game time.
        timeout: f32,
        /// Called before every tick.
        steer: Steer,
    },

    /// See [`Tour::checkpoint`].
    Checkpoint(&'static str, Vec<Expect>),
}

impl Tour {
    /// A tour with no steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `steer` before every tick until it returns true; that last call's controls are not
    /// played. Whatever it does not hold in a call is released. Fails after `timeout` seconds.
    pub fn until(
        mut self,
        goal: impl Into<String>,
        timeout: f32,
        steer: impl FnMut(&Sight, &mut Pilot) -> bool + 'static,
    ) -> Self {
        let (goal, steer) = (goal.into(), Box::new(steer));
        self.steps.push(Step::Until {
            goal,
            timeout,
            steer,
        });
        self
    }

    /// Holds `actions` for a time.
    pub fn hold(self, actions: &'static [Action], seconds: f32) -> Self {
        self.until("", seconds + 1.0, move |sight, pilot| {
            actions.iter().for_each(|&action| pilot.hold(action));
            sight.seconds > seconds - TICK / 2.0
        })
    }

    /// Presses `action` for one tick and releases it for one.
    pub fn press(self, action: Action) -> Self {
        self.until("", 1.0, move |sight, pilot| {
            pilot.hold(action);
            sight.seconds > 0.0
        })
        .wait(TICK)
    }

    /// Lets time pass with no key down.
    pub fn wait(self, seconds: f32) -> Self {
        self.hold(&[], seconds)
    }

    /// Draws a picture, saves it as `LEVEL-NAME.png`, and checks each expectation. Every picture is
    /// also checked not to be blank. A failed check fails the tour, which goes on.
    pub fn checkpoint(mut self, name: &'static str, expect: impl Into<Vec<Expect>>) -> Self {
        self.steps.push(Step::Checkpoint(name, expect.into()));
        self
    }
}

/// Where a point of the screen, as a [`Lens`](diorama_game::common::Lens) gives it, is in a picture.
fn texel(picture: &RgbaImage, place: glam::Vec2) -> glam::Vec2 {
    let size = glam::UVec2::from(picture.dimensions()).as_vec2();
    (size + place * glam::vec2(size.y, -size.y)) / 2.0
}

/// Judges a picture. An error says what was seen.
pub type Judge = Box<dyn Fn(&Sight, &RgbaImage) -> Result<(), String>>;

/// Something that must hold at a checkpoint. Shares of the picture run from 0 to 1, and must hold
/// at any 16:9 size and either quality: the tests run at 320x180 and `--quality low`.
pub enum Expect {
    /// See [`Expect::number`].
    Number(&'static str, (Bound<f32>, Bound<f32>)),
    /// See [`Expect::shows`].
    Shows(&'static str, f32),
    /// See [`Expect::technique`].
    Technique(Technique, f32),
    /// See [`Expect::that`].
    That(&'static str, Judge),
}

impl Expect {
    /// One of the level's numbers lies in `range`.
    pub fn number(name: &'static str, range: impl RangeBounds<f32>) -> Self {
        Self::Number(
            name,
            (range.start_bound().cloned(), range.end_bound().cloned()),
        )
    }

    /// Hiding `node` changes at least `share` of the picture. It costs a second frame.
    pub fn shows(node: &'static str, share: f32) -> Self {
        Self::Shows(node, share)
    }

    /// Switching `technique` off changes at least `share` of the picture, so this fails when it is
    /// off already. Every tour expects this of its level's main technique. It costs a second frame.
    pub fn technique(technique: Technique, share: f32) -> Self {
        Self::Technique(technique, share)
    }

    /// Anything else about the game or its picture.
    pub fn that(
        claim: &'static str,
        judge: impl Fn(&Sight, &RgbaImage) -> Result<(), String> + 'static,
    ) -> Self {
        Self::That(claim, Box::new(judge))
    }
}

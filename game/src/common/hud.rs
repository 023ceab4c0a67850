//! What a level shows over its picture, as plain data. The shell's menus draw it.

use crate::common::input::Action;
use fyrox::core::color::Color;

/// The heads-up display for one tick. The default shows nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    /// Gauges, at the bottom left.
    pub bars: Vec<Bar>,
    /// One wide gauge at the top, for a boss.
    pub boss: Option<Bar>,
    /// Labelled values at the top right: `("Credits", "120")`.
    pub counters: Vec<(String, String)>,
    /// What to do next, at the top left.
    pub objective: String,
    /// What can be done here, shown beside the action's key: `(Action::Use, "Talk")`.
    pub prompt: Option<(Action, String)>,
    /// A passing message. The level decides for how long.
    pub notice: Option<String>,
    /// Someone is speaking. The level decides which action moves the talk on.
    pub dialogue: Option<Dialogue>,
    /// Whether the middle of the screen is marked.
    pub crosshair: bool,
    /// The game is over. Ticks go on with no input, under a screen that offers a restart.
    pub ending: Option<Ending>,
}

/// A gauge.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// Written above it: "Heat", or "Ore 3 / 10".
    pub label: String,
    /// From 0 to 1.
    pub fill: f32,
    /// Of the filled part.
    pub colour: Color,
}

impl Bar {
    /// A gauge that is `fill` full.
    pub fn new(label: impl Into<String>, fill: f32, colour: Color) -> Self {
        let label = label.into();
        Self {
            label,
            fill,
            colour,
        }
    }
}

/// One line of a conversation.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue {
    /// Who speaks.
    pub speaker: String,
    /// What they say. It wraps.
    pub text: String,
}

/// The end screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// Victory or defeat.
    pub won: bool,
    /// A few words, set large.
    pub title: String,
    /// A few lines: the score, the time taken.
    pub summary: String,
}

/// Whole seconds as minutes and seconds: `4:07`.
pub(crate) fn clock(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

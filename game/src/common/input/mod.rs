//! The player's input for one tick, after key bindings and settings have been applied.

mod bindings;
mod devices;

pub use bindings::{Bindings, Button};
pub use devices::{Controls, Devices, Signal, Stick};

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that a key, a mouse button or a gamepad button can be bound to.
///
/// Replays store these by position: add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// W. Levels read [`Input::movement`] rather than the four walking actions.
    Forward,
    /// S.
    Back,
    /// A.
    Left,
    /// D.
    Right,
    /// Left mouse button: drill, shoot, click.
    Primary,
    /// Right mouse button.
    Secondary,
    /// Space: jump or dodge.
    Jump,
    /// Left shift.
    Sprint,
    /// F: talk, open, use.
    Use,
    /// Q: turn the camera left, or the previous element.
    Previous,
    /// E: turn the camera right, or the next element.
    Next,
    /// V: change the camera's tilt.
    View,
    /// L: the lamp, or the time of day.
    Light,
}

impl Action {
    /// Every action, with its name in the menus.
    pub const ALL: [(Self, &str); 13] = [
        (Self::Forward, "Forward"),
        (Self::Back, "Back"),
        (Self::Left, "Left"),
        (Self::Right, "Right"),
        (Self::Primary, "Drill or shoot"),
        (Self::Secondary, "Second action"),
        (Self::Jump, "Jump or dodge"),
        (Self::Sprint, "Sprint"),
        (Self::Use, "Use or talk"),
        (Self::Previous, "Previous, or turn left"),
        (Self::Next, "Next, or turn right"),
        (Self::View, "Tilt the camera"),
        (Self::Light, "Light"),
    ];
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(u32);

impl Actions {
    /// Whether `action` is in the set.
    pub fn contains(self, action: Action) -> bool {
        self.0 & 1 << action as u32 != 0
    }

    /// Adds `action` to the set.
    pub fn insert(&mut self, action: Action) {
        self.0 |= 1 << action as u32;
    }
}

/// All that a level learns of the player in one tick. A replay is a list of these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// X is right and Y is forward, or up the screen. No longer than 1.
    pub movement: Vec2,
    /// How far to turn this tick, in radians. X is right and Y is up. First person only.
    pub look: Vec2,
    /// Where the mouse points, in half screen heights from the centre. X is right and Y is up.
    /// A gamepad's right stick moves it around the centre. [`Lens`](super::Lens) turns it
    /// into a ray.
    pub pointer: Vec2,
    /// The actions that are down.
    pub held: Actions,
    /// The actions that went down since the last tick.
    pub pressed: Actions,
}

impl Input {
    /// Whether `action` is down.
    pub fn held(&self, action: Action) -> bool {
        self.held.contains(action)
    }

    /// Whether `action` went down since the last tick.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed.contains(action)
    }
}

//! Everything drawn over the game, in fyrox-ui's own widgets.
//!
//! Each page is a file in `data/ui`, which the editor opens. `layout` puts a copy of one on screen,
//! a function for each page fills in what changes, and `answers` reads the widgets' messages.

mod answers;
pub mod hud;
pub mod lab;
mod layout;
pub mod options;
pub mod pages;
#[cfg(test)]
mod tests;

pub use answers::{Answer, press, register_navigation};
pub use layout::{Layouts, Slot, new_interface, settle};

use crate::common::input::Action;
use fyrox_diorama::{BufferView, Technique};
use options::Setting;

/// The colours that the game gives widgets as it runs. The rest are in the files.
pub mod palette {
    use fyrox::core::color::Color;

    /// Ordinary text.
    pub const PAPER: Color = Color::opaque(250, 243, 228);
    /// Lesser text, and what is switched off.
    pub const MUTED: Color = Color::opaque(176, 172, 196);
    /// What has the focus, and what is going well.
    pub const GOLD: Color = Color::opaque(255, 193, 87);
    /// Faults and defeat.
    pub const CORAL: Color = Color::opaque(255, 116, 102);
}

/// A screen that takes the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Pause,
    Settings,
    Keys,
    Lab,
    Ending,
    /// Asks before a run is thrown away for another level.
    Leave,
}

/// What a button, a check box or a scroll bar stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    /// By its place in [`LEVELS`](crate::levels::LEVELS).
    Level(usize),
    /// A user's level, by its place in the title screen's list.
    Scene(usize),
    Open(Page),
    Back,
    /// Agrees to lose the run.
    Leave,
    Restart,
    Quit,
    Setting(Setting),
    Rebind(Action),
    ResetKeys,
    /// Shows a technique's lesson, and makes it the one that the split compares.
    Study(Technique),
    Switch(Technique),
    Visit(Technique),
    Split,
    FreeCamera,
    Buffer(BufferView),
}

//! Everything drawn over the game, in fyrox-ui.
//!
//! Each screen is a function from the game's state to a `View`. A `Surface` compares that with the
//! last one and changes only the widgets that differ, so no screen keeps handles or state.

pub(crate) mod kit;
pub(crate) mod lab;
pub(crate) mod menus;
pub(crate) mod options;
pub(crate) mod overlay;
mod surface;
pub(crate) mod title;
mod view;

pub(crate) use surface::{Surface, room};
pub(crate) use view::View;

use crate::{app::Settings, common::input::Action, session::Session};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
    scene::Scene,
};
use fyrox_diorama::{BufferView, Technique};
use options::Setting;

/// A screen that takes the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Title,
    Pause,
    Settings,
    Keys,
    Lab,
    Ending,
}

/// Something on a page that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Item {
    /// By its place in [`LEVELS`](crate::levels::LEVELS).
    Level(usize),
    Open(Page),
    Back,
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

/// A level's heads-up display over its scene's render target, ready to be drawn once.
pub fn still_hud(session: &Session, scene: &Scene, frame: Vector2<f32>) -> UserInterface {
    // A render target's first row is its bottom one.
    let flipped = Rect::new(0.0, 1.0, 1.0, -1.0);
    let backdrop = scene
        .rendering_options
        .render_target
        .iter()
        .map(|frame| View::picture(frame, flipped));
    let names = overlay::KeyNames {
        keys: &Settings::default().keys,
        gamepad: false,
    };
    let hud = overlay::view(session, &scene.graph, &session.rules().hud(), names, true);
    let mut ui = UserInterface::new(frame);
    Surface::default().show(&mut ui, View::layers(backdrop.chain([hud])), frame);
    while ui.poll_message().is_some() {}
    ui.update(frame, 0.0, &Default::default());
    ui
}

//! The settings page and the key bindings page.

use super::{Item, Page, layout::Part};
use crate::{
    app::settings::{Settings, WindowMode},
    common::input::{Action, Bindings},
    session::{Optics, Quality},
};

/// One row of the settings page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Fov,
    ToolFov,
    Hand,
    Sensitivity,
    InvertLook,
    Volume,
    Quality,
    Window,
}

/// Each row is named as its field is in the settings file.
const ROWS: [(&str, Setting); 8] = [
    ("fov", Setting::Fov),
    ("tool_fov", Setting::ToolFov),
    ("left_handed", Setting::Hand),
    ("sensitivity", Setting::Sensitivity),
    ("invert_look", Setting::InvertLook),
    ("volume", Setting::Volume),
    ("quality", Setting::Quality),
    ("window", Setting::Window),
];

impl Setting {
    /// How many steps of its scroll bar make 1.
    fn steps(self) -> f32 {
        match self {
            Self::Sensitivity => 10.0,
            Self::Volume => 20.0,
            _ => 1.0,
        }
    }

    /// Sets a number, to the nearest step.
    pub fn slide(self, settings: &mut Settings, value: f32) {
        let value = (value * self.steps()).round() / self.steps();
        match self {
            Self::Fov => settings.fov = Some(value),
            Self::ToolFov => settings.tool_fov = Some(value),
            Self::Sensitivity => settings.sensitivity = value,
            Self::Volume => settings.volume = value,
            _ => {}
        }
    }

    /// Changes a choice, or gives a field of view back to the level.
    pub fn choose(self, settings: &mut Settings) {
        match self {
            Self::Fov => settings.fov = None,
            Self::ToolFov => settings.tool_fov = None,
            Self::Hand => settings.left_handed ^= true,
            Self::InvertLook => settings.invert_look ^= true,
            Self::Quality if settings.quality == Quality::High => settings.quality = Quality::Low,
            Self::Quality => settings.quality = Quality::High,
            Self::Window if settings.window == WindowMode::Windowed => {
                settings.window = WindowMode::Fullscreen
            }
            Self::Window => settings.window = WindowMode::Windowed,
            Self::Sensitivity | Self::Volume => {}
        }
    }

    fn fill(self, row: &mut Part, settings: &Settings, level: Optics) {
        let angle = |chosen: Option<f32>, levels_own| {
            let words = chosen.map_or("Auto".to_owned(), |degrees| format!("{degrees:.0}°"));
            (chosen.or(levels_own), words)
        };
        let (sensitivity, volume) = (settings.sensitivity, settings.volume);
        let (range, (value, words)) = match self {
            Self::Hand => return row.checked(settings.left_handed),
            Self::InvertLook => return row.checked(settings.invert_look),
            Self::Quality => return row.checked(settings.quality == Quality::High),
            Self::Window => return row.checked(settings.window == WindowMode::Fullscreen),
            Self::Fov => (Settings::FOV, angle(settings.fov, level.fov)),
            Self::ToolFov => (Settings::TOOL_FOV, angle(settings.tool_fov, level.tool_fov)),
            Self::Sensitivity => {
                let words = format!("{sensitivity:.1}");
                (Settings::SENSITIVITY, (Some(sensitivity), words))
            }
            Self::Volume => {
                let words = format!("{:.0}%", volume * 100.0);
                (Settings::VOLUME, (Some(volume), words))
            }
        };
        let value = value.unwrap_or(range.start().midpoint(*range.end()));
        row.slider(value, range, self.steps().recip(), &words);
    }
}

/// `level` is the optics that the level now playing was saved with.
pub fn settings(page: &mut Part, settings: &Settings, level: Optics) {
    for (name, setting) in ROWS {
        setting.fill(page.get(name).item(Item::Setting(setting)), settings, level);
    }
    page.get("keys").item(Item::Open(Page::Keys));
    page.get("back").item(Item::Back);
}

/// `listening` is the action whose new key is awaited.
pub fn keys(page: &mut Part, keys: &Bindings, listening: Option<Action>) {
    let (left, right) = Action::ALL.split_at(Action::ALL.len().div_ceil(2));
    for (column, actions) in [("left column", left), ("right column", right)] {
        page.get(column).list(actions, |row, &(action, name)| {
            let waiting = listening == Some(action);
            row.item(Item::Rebind(action));
            row.get("name").text(name);
            row.get("waiting").visible(waiting);
            row.get("keycap").visible(!waiting);
            row.get("key").text(&keys.button(action).to_string());
        });
    }
    page.get("reset").item(Item::ResetKeys);
    page.get("back").item(Item::Back);
}

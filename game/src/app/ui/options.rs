//! The settings page and the key bindings page.

use super::{
    Item, Page,
    kit::*,
    view::{Corner::*, View},
};
use crate::{
    app::settings::{Settings, WindowMode},
    common::input::{Action, Bindings},
    session::{Optics, Quality},
};
use std::ops::RangeInclusive;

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

const ROWS: [(Setting, &str); 8] = [
    (Setting::Fov, "Field of view"),
    (Setting::ToolFov, "Tool field of view"),
    (Setting::Hand, "Tool hand"),
    (Setting::Sensitivity, "Look sensitivity"),
    (Setting::InvertLook, "Inverted look"),
    (Setting::Volume, "Volume"),
    (Setting::Quality, "Quality"),
    (Setting::Window, "Window"),
];

/// A setting that is a number.
struct Scale {
    /// None is the level's own.
    value: Option<f32>,
    range: RangeInclusive<f32>,
    step: f32,
}

impl Setting {
    fn scale(self, settings: &Settings) -> Option<Scale> {
        let (value, range, step) = match self {
            Self::Fov => (settings.fov, Settings::FOV, 1.0),
            Self::ToolFov => (settings.tool_fov, Settings::TOOL_FOV, 1.0),
            Self::Sensitivity => (Some(settings.sensitivity), Settings::SENSITIVITY, 0.1),
            Self::Volume => (Some(settings.volume), Settings::VOLUME, 0.05),
            _ => return None,
        };
        Some(Scale { value, range, step })
    }

    /// Drags a slider to `fraction` of its track.
    pub fn slide(self, settings: &mut Settings, fraction: f32) {
        if let Some(Scale { range, .. }) = self.scale(settings) {
            self.set(
                settings,
                range.start() + (range.end() - range.start()) * fraction,
            );
        }
    }

    /// Moves a slider by some steps, or changes a choice. `level` is where an unset number starts.
    pub fn nudge(self, settings: &mut Settings, steps: f32, level: Optics) {
        match self.scale(settings) {
            Some(scale) => self.set(settings, self.position(&scale, level) + scale.step * steps),
            None => self.choose(settings),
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

    fn set(self, settings: &mut Settings, value: f32) {
        let Some(Scale { range, step, .. }) = self.scale(settings) else {
            return;
        };
        let value =
            ((value / step).round() / step.recip().round()).clamp(*range.start(), *range.end());
        match self {
            Self::Fov => settings.fov = Some(value),
            Self::ToolFov => settings.tool_fov = Some(value),
            Self::Sensitivity => settings.sensitivity = value,
            _ => settings.volume = value,
        }
    }

    fn position(self, scale: &Scale, level: Optics) -> f32 {
        let (least, most) = (*scale.range.start(), *scale.range.end());
        let levels_own = if self == Self::Fov {
            level.fov
        } else {
            level.tool_fov
        };
        scale
            .value
            .or(levels_own)
            .unwrap_or(least.midpoint(most))
            .clamp(least, most)
    }

    fn value(self, settings: &Settings, level: Optics) -> View {
        let Some(scale) = self.scale(settings) else {
            return match self {
                Self::Hand => either(["Left", "Right"], settings.left_handed),
                Self::Quality => either(["Low", "High"], settings.quality == Quality::Low),
                Self::Window => either(
                    ["Windowed", "Full screen"],
                    settings.window == WindowMode::Windowed,
                ),
                _ => switch(settings.invert_look),
            };
        };
        let text = match (self, scale.value) {
            (_, None) => "Auto".to_owned(),
            (Self::Volume, Some(volume)) => format!("{:.0}%", volume * 100.0),
            (Self::Sensitivity, Some(factor)) => format!("{factor:.1}"),
            (_, Some(degrees)) => format!("{degrees:.0}°"),
        };
        let (least, most) = (scale.range.start(), scale.range.end());
        slider(
            Item::Setting(self),
            220.0,
            (self.position(&scale, level) - least) / (most - least),
            text,
        )
    }
}

fn either(names: [&str; 2], first: bool) -> View {
    let chips = names
        .into_iter()
        .zip([first, !first])
        .map(|(name, chosen)| {
            let name = View::text(name, 15.0, if chosen { GOLD } else { MUTED })
                .bold()
                .at(Centre);
            View::layers([name])
                .fill(if chosen { GOLD_WASH } else { RAISED })
                .rounded(4.0)
                .size(104.0, 26.0)
        });
    View::row(4.0, chips)
}

fn page(title: &str, body: View, footnote: &str, buttons: [View; 2]) -> View {
    dialog(View::column(
        16.0,
        [
            View::text(title, 32.0, PAPER).bold().margin(12.0, 0.0),
            body,
            View::text(footnote, 14.0, MUTED).margin(12.0, 0.0),
            View::row(10.0, buttons.map(|button| button.width(190.0))).at(Right),
        ],
    ))
}

/// `level` is the optics that the level now playing was saved with.
pub fn settings(settings: &Settings, level: Optics, focus: Focus) -> View {
    let rows = ROWS.map(|(setting, label)| {
        focus.setting(
            Item::Setting(setting),
            label,
            setting.value(settings, level),
        )
    });
    let buttons = [
        focus.button(Item::Open(Page::Keys), "Keys"),
        focus.button(Item::Back, "Back"),
    ];
    let footnote =
        "Fields of view are vertical, for first person. Choose a name to return to Auto.";
    page(
        "Settings",
        View::column(2.0, rows).width(560.0),
        footnote,
        buttons,
    )
}

/// `listening` is the action whose new key is awaited.
pub fn keys(keys: &Bindings, listening: Option<Action>, focus: Focus) -> View {
    let row = |&(action, label): &(Action, &str)| {
        let key = match listening == Some(action) {
            true => View::text("Press a key", 15.0, GOLD).bold(),
            false => keycap(keys.button(action).to_string()),
        };
        focus.setting(Item::Rebind(action), label, key)
    };
    let columns = Action::ALL
        .chunks(7)
        .map(|actions| View::column(2.0, actions.iter().map(row)).width(320.0));
    let buttons = [
        focus.button(Item::ResetKeys, "Reset"),
        focus.button(Item::Back, "Back"),
    ];
    let footnote = "A key in use swaps places. Esc, Tab, T, H, 1, 2 and 3 belong to the menus.";
    page("Keys", View::row(16.0, columns), footnote, buttons)
}

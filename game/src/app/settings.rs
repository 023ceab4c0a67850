//! What the player chose in the menus. Only play reads it: never `shot`, `smoke` or `bench`.

use crate::{
    common::{
        input::{Bindings, Controls},
        storage,
    },
    saved::Saved,
    session::{Optics, Quality},
};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use std::{ops::RangeInclusive, path::PathBuf};

/// The player's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The first-person vertical field of view, in degrees. Without one, the level's own.
    pub fov: Option<f32>,
    /// The tool's vertical field of view, in degrees. Without one, the level's own.
    pub tool_fov: Option<f32>,
    /// Mirrors the tool.
    pub left_handed: bool,
    /// Multiplies the speed of looking.
    pub sensitivity: f32,
    /// Pushing the mouse or the stick forward looks down.
    pub invert_look: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// Of the picture.
    pub quality: Quality,
    /// A window or the whole screen.
    pub window: WindowMode,
    /// The key or mouse button of each action.
    pub keys: Bindings,
    /// Fields that are no settings, such as misspelt ones. They are written back as they were.
    #[serde(flatten, deserialize_with = "without_header")]
    pub unknown: Map<String, Value>,
}

fn without_header<'de, D: Deserializer<'de>>(rest: D) -> Result<Map<String, Value>, D::Error> {
    let mut fields = Map::deserialize(rest)?;
    fields.retain(|name, _| name != "format" && name != "version");
    Ok(fields)
}

/// How the game fills the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WindowMode {
    /// An ordinary window.
    #[serde(alias = "Windowed", alias = "WINDOWED")]
    Windowed,
    /// A borderless window over the whole screen.
    #[serde(alias = "Fullscreen", alias = "FULLSCREEN")]
    Fullscreen,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fov: None,
            tool_fov: None,
            left_handed: false,
            sensitivity: 1.0,
            invert_look: false,
            volume: 0.8,
            quality: Quality::High,
            window: WindowMode::Windowed,
            keys: Bindings::default(),
            unknown: Map::new(),
        }
    }
}

impl Settings {
    /// The values of [`fov`](Self::fov).
    pub const FOV: RangeInclusive<f32> = 50.0..=120.0;
    /// The values of [`tool_fov`](Self::tool_fov).
    pub const TOOL_FOV: RangeInclusive<f32> = 30.0..=100.0;
    /// The values of [`sensitivity`](Self::sensitivity).
    pub const SENSITIVITY: RangeInclusive<f32> = 0.1..=4.0;
    /// The values of [`volume`](Self::volume).
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;

    /// Where settings are kept on this platform.
    pub fn path() -> Option<PathBuf> {
        Some(storage::config_folder()?.join("settings.json"))
    }

    /// The part of the settings that changes what the keys and the mouse do.
    pub fn controls(&self) -> Controls {
        Controls {
            keys: self.keys.clone(),
            sensitivity: self.sensitivity,
            invert_look: self.invert_look,
        }
    }

    /// The part of the settings that changes what a level's cameras see.
    pub fn optics(&self) -> Optics {
        Optics {
            fov: self.fov,
            tool_fov: self.tool_fov,
            left_handed: self.left_handed,
        }
    }
}

impl Saved for Settings {
    const FORMAT: &str = "diorama-settings";
    const VERSION: u32 = 1;
    const TYPED: bool = true;

    fn validate(&self) -> Result<(), String> {
        let numbers = [
            ("fov", self.fov, Self::FOV),
            ("tool_fov", self.tool_fov, Self::TOOL_FOV),
            ("sensitivity", Some(self.sensitivity), Self::SENSITIVITY),
            ("volume", Some(self.volume), Self::VOLUME),
        ];
        for (name, value, range) in numbers {
            if let Some(value) = value.filter(|value| !range.contains(value)) {
                let (least, most) = range.into_inner();
                return Err(format!(
                    "`{name}` is {value}, but must be from {least} to {most}"
                ));
            }
        }
        Ok(())
    }
}

//! What to load.

use crate::levels::{LEVELS, LevelInfo};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A level or a scene, and how to start it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Whose rules to play by. Without it, the scene's scripts decide.
    #[serde(with = "by_name")]
    pub level: Option<&'static LevelInfo>,
    /// A scene file in place of the level's own.
    pub scene: Option<PathBuf>,
    /// The node at which the player starts.
    pub spot: Option<String>,
    /// A user's model, sprite, rig or map.
    pub art: Option<PathBuf>,
    /// The columns and rows of frames in `art`, if it is a plain picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<[u32; 2]>,
    /// The names of nodes to hide.
    pub hide: Vec<String>,
    /// A vertical field of view for any perspective camera, in degrees, over that of the settings.
    pub fov: Option<f32>,
    /// The source of all chance.
    pub seed: u64,
}

impl Request {
    /// A level as it ships.
    pub fn of(level: &'static LevelInfo) -> Self {
        Self {
            level: Some(level),
            ..Self::default()
        }
    }

    /// The scene file.
    pub fn path(&self) -> PathBuf {
        let level = self.level.unwrap_or(LEVELS[0]);
        self.scene
            .clone()
            .unwrap_or_else(|| format!("data/{}.rgs", level.name).into())
    }
}

/// The settings that change what a level's cameras see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Optics {
    /// The vertical field of view in first person, in degrees.
    pub fov: Option<f32>,
    /// The tool's, in degrees.
    pub tool_fov: Option<f32>,
    /// Mirrors the tool.
    pub left_handed: bool,
}

mod by_name {
    use super::LevelInfo;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    type Level = Option<&'static LevelInfo>;

    pub fn serialize<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
        level.map(|level| level.name).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let find = |name: String| {
            LevelInfo::named(&name)
                .ok_or_else(|| Error::custom(format!("no level is named `{name}`")))
        };
        Option::deserialize(deserializer)?.map(find).transpose()
    }
}

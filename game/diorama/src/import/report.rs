//! What an importer read, for people and for scripts.

use crate::assets::art::{Direction, SpriteSheet};
use image::RgbaImage;
use serde::Serialize;
use std::path::PathBuf;

/// What is in a file. It serialises to the JSON that `executor inspect` prints.
#[derive(Debug, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub(super) contents: Contents,
    /// One line for each feature of the file that is not drawn.
    pub warnings: Vec<String>,
    /// Every file that was read: the one given, and the pictures, tilesets and buffers that it names.
    #[serde(skip)]
    pub files: Vec<PathBuf>,
    #[serde(skip)]
    pub(super) sheet: Option<SpriteSheet>,
}

impl Report {
    /// A sprite's frames, untrimmed, with straight alpha. Other kinds of file have none.
    pub fn frames(&self) -> impl Iterator<Item = RgbaImage> {
        self.sheet.iter().flat_map(|sheet| {
            sheet.frames.iter().filter_map(|frame| {
                let texture = sheet.texture.state();
                let texture = texture.data_ref()?;
                Some(frame.cut_from(texture.data(), texture.kind().rectangle_size()?.x))
            })
        })
    }
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Contents {
    Sprite {
        width: u32,
        height: u32,
        frames: Vec<FrameSummary>,
        tags: Vec<TagSummary>,
    },
    #[cfg(feature = "tiled")]
    Map {
        layers: Vec<LayerSummary>,
        objects: usize,
        colliders: usize,
        standing: usize,
    },
    #[cfg(feature = "gltf")]
    Model {
        triangles: usize,
        animations: Vec<ClipSummary>,
    },
    #[cfg(feature = "spine")]
    Rig {
        bones: usize,
        slots: usize,
        skins: Vec<String>,
        animations: Vec<ClipSummary>,
        /// The x, y, width and height of the setup pose, in the skeleton's units.
        bounds: [f64; 4],
    },
}

impl Contents {
    pub fn of_sheet(sheet: &SpriteSheet) -> Self {
        let canvases = || sheet.frames.iter().map(|frame| frame.canvas);
        let frames = sheet.frames.iter().map(|frame| FrameSummary {
            ms: frame.ms,
            pivot: frame.pivot.map(Into::into),
        });
        let tags = sheet.tags.iter().map(|tag| TagSummary {
            name: tag.name.clone(),
            from: tag.from,
            to: tag.to,
            direction: match tag.direction {
                Direction::Forward => "forward",
                Direction::Reverse => "reverse",
                Direction::PingPong => "pingpong",
                Direction::PingPongReverse => "pingpong_reverse",
            },
        });
        Self::Sprite {
            width: canvases().map(|size| size.x).max().unwrap_or(0),
            height: canvases().map(|size| size.y).max().unwrap_or(0),
            frames: frames.collect(),
            tags: tags.collect(),
        }
    }
}

#[derive(Debug, Serialize)]
pub(super) struct FrameSummary {
    ms: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pivot: Option<[f32; 2]>,
}

#[derive(Debug, Serialize)]
pub(super) struct TagSummary {
    name: String,
    from: usize,
    to: usize,
    direction: &'static str,
}

/// A tile layer, and how many of its cells are not empty.
#[cfg(feature = "tiled")]
#[derive(Debug, Serialize)]
pub(super) struct LayerSummary {
    pub name: String,
    pub tiles: usize,
}

#[cfg(any(feature = "gltf", feature = "spine"))]
#[derive(Debug, Serialize)]
pub(super) struct ClipSummary {
    pub name: String,
    pub seconds: f32,
}

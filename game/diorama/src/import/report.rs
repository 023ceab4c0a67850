//! What an importer read, for people and for scripts.

use crate::assets::art::{Direction, SpriteSheet};
use image::RgbaImage;
use serde::Serialize;
use std::path::PathBuf;

/// What is in a file. It serialises to the JSON that `executor inspect` prints.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("hero.png");
/// # image::RgbaImage::new(16, 24).save(&path)?;
/// use fyrox_diorama::import::{Contents, inspect};
///
/// let report = inspect(path)?;
/// if let Contents::Sprite { width, height, frames, .. } = &report.contents {
///     assert_eq!((*width, *height, frames.len()), (16, 24, 1));
/// }
/// assert!(report.warnings.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Serialize)]
pub struct Report {
    /// What kind of file it is, and what it holds.
    #[serde(flatten)]
    pub contents: Contents,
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

/// The part of a [`Report`] that depends on the kind of file.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Contents {
    /// A picture or an Aseprite file.
    #[non_exhaustive]
    Sprite {
        /// Of its widest frame before trimming, in pixels.
        width: u32,
        /// Of its tallest frame before trimming, in pixels.
        height: u32,
        /// In order.
        frames: Vec<FrameSummary>,
        /// Its named runs of frames.
        tags: Vec<TagSummary>,
    },
    /// A Tiled map.
    #[non_exhaustive]
    Map {
        /// Its tile layers.
        layers: Vec<LayerSummary>,
        /// How many objects it has.
        objects: usize,
        /// How many colliders were made.
        colliders: usize,
        /// How many props were stood up.
        standing: usize,
    },
    /// A glTF scene.
    #[non_exhaustive]
    Model {
        /// How many triangles it has.
        triangles: usize,
        /// Its clips.
        animations: Vec<ClipSummary>,
    },
    /// A Spine export.
    #[non_exhaustive]
    Rig {
        /// How many bones it has.
        bones: usize,
        /// How many slots it has.
        slots: usize,
        /// Their names.
        skins: Vec<String>,
        /// Its clips.
        animations: Vec<ClipSummary>,
        /// The x, y, width and height of the setup pose, in the skeleton's units.
        bounds: [f64; 4],
    },
}

impl Contents {
    pub(super) fn of_sheet(sheet: &SpriteSheet) -> Self {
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

/// One frame of a sprite.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FrameSummary {
    /// How long it shows, in milliseconds.
    pub ms: u32,
    /// The artist's pivot, in pixels from its top left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pivot: Option<[f32; 2]>,
}

/// A named run of a sprite's frames.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TagSummary {
    /// For [`Card::play`](crate::Card::play).
    pub name: String,
    /// The index of its first frame.
    pub from: usize,
    /// The index of its last frame.
    pub to: usize,
    /// `forward`, `reverse`, `pingpong` or `pingpong_reverse`.
    pub direction: &'static str,
}

/// A tile layer of a map.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LayerSummary {
    /// As it is in Tiled.
    pub name: String,
    /// How many of its cells are not empty.
    pub tiles: usize,
}

/// An animation of a model or a rig.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClipSummary {
    /// As it is in the file.
    pub name: String,
    /// How long it lasts.
    pub seconds: f32,
}

//! Aseprite's own files and its exported JSON sheets, both as a [`SpriteSheet`].

mod blend;
mod document;
mod flatten;
mod sheet;

pub(super) use sheet::read_sheet;

use super::{Result, Source, atlas::AtlasPacker};
use crate::assets::art::{Direction, SheetFrame, SpriteSheet, Tag};
use aseprite_loader::binary::{blend_mode::BlendMode, chunks::tags::AnimationDirection};
use document::SpriteFile;
use flatten::Flattener;
use glam::{Vec2, vec2};

/// Reads an .ase or .aseprite file.
pub(super) fn read(source: &mut Source) -> Result<SpriteSheet> {
    let bytes = source.read(source.path())?;
    let document = SpriteFile::parse(&bytes).map_err(|cause| source.error(cause))?;
    let (image, mut frames) = flatten(&document).map_err(|cause| source.error(cause))?;
    warn_of_the_undrawn(source, &document);

    let slices = document.slices.iter().map(|slice| Slice {
        name: slice.name.to_owned(),
        keys: (slice.slice_keys.iter())
            .map(|key| SliceKey {
                frame: key.frame_number as usize,
                corner: vec2(key.x as f32, key.y as f32),
                size: vec2(key.width as f32, key.height as f32),
                pivot: key.pivot.map(|pivot| vec2(pivot.x as f32, pivot.y as f32)),
            })
            .collect(),
    });
    set_pivots(&mut frames, &slices.collect::<Vec<_>>());

    let tags = document.tags.iter().map(|tag| Tag {
        name: tag.name.to_owned(),
        from: usize::from(*tag.frames.start()),
        to: usize::from(*tag.frames.end()),
        direction: match tag.animation_direction {
            AnimationDirection::Reverse => Direction::Reverse,
            AnimationDirection::PingPong => Direction::PingPong,
            AnimationDirection::PingPongReverse => Direction::PingPongReverse,
            _ => Direction::Forward,
        },
    });
    let tags = tags_within(source, tags, frames.len());
    Ok(SpriteSheet {
        texture: source.embed(image)?,
        frames,
        tags,
    })
}

fn flatten(document: &SpriteFile) -> Result<(image::RgbaImage, Vec<SheetFrame>), String> {
    let size = [document.header.width, document.header.height].map(u32::from);
    let mut atlas = AtlasPacker::new(size, document.frames.len())?;
    let flattener = Flattener::new(document)?;
    for (number, frame) in document.frames.iter().enumerate() {
        atlas.add(flattener.frame(number)?, frame.ms.into());
    }
    atlas.finish()
}

fn warn_of_the_undrawn(source: &mut Source, document: &SpriteFile) {
    let (across, down) = (document.header.pixel_width, document.header.pixel_height);
    if across != down && across.min(down) > 0 {
        source.warn(format!(
            "a pixel aspect ratio of {across}:{down} is drawn square"
        ));
    }
    for layer in &document.layers {
        if let BlendMode::Unknown(mode) = layer.blend_mode {
            source.warn(format!(
                "blend mode {mode} is unknown, and is drawn as Normal"
            ));
        }
    }
    if document.tags.iter().any(|tag| tag.animation_repeat > 0) {
        source.warn(REPEAT_WARNING);
    }
}

const REPEAT_WARNING: &str =
    "a tag's repeat count is not used: the card's flipbook says whether it loops";

/// Cuts tags to the frames that exist: an export of some frames keeps the tags of all.
fn tags_within(source: &mut Source, tags: impl Iterator<Item = Tag>, frames: usize) -> Vec<Tag> {
    let within = tags.filter_map(|mut tag| {
        tag.to = tag.to.min(frames - 1);
        if tag.from > tag.to {
            source.warn(format!(
                "the tag \"{}\" has no frames, and is left out",
                tag.name
            ));
            return None;
        }
        Some(tag)
    });
    within.collect()
}

struct Slice {
    name: String,
    keys: Vec<SliceKey>,
}

/// Where a slice is from `frame` on, in pixels.
struct SliceKey {
    frame: usize,
    corner: Vec2,
    size: Vec2,
    /// From `corner`.
    pivot: Option<Vec2>,
}

/// Takes each frame's pivot from the slice named "pivot", or else the first slice that has one.
fn set_pivots(frames: &mut [SheetFrame], slices: &[Slice]) {
    let named = slices
        .iter()
        .find(|slice| slice.name.eq_ignore_ascii_case("pivot"));
    let has_pivot = |slice: &&Slice| slice.keys.iter().any(|key| key.pivot.is_some());
    let Some(slice) = named.or_else(|| slices.iter().find(has_pivot)) else {
        return;
    };
    let mut keys: Vec<_> = slice.keys.iter().collect();
    keys.sort_by_key(|key| key.frame);
    for (number, frame) in frames.iter_mut().enumerate() {
        let begun = keys.partition_point(|key| key.frame <= number);
        // A key with no size hides the slice.
        if let Some(key) = keys[..begun].last().filter(|key| key.size != Vec2::ZERO) {
            frame.pivot = Some(key.corner + key.pivot.unwrap_or(key.size / 2.0));
        }
    }
}

//! Aseprite's "Export Sprite Sheet" JSON, in its hash and its array form.

use super::{AtlasPacker, REPEAT_WARNING, Slice, SliceKey, set_pivots, tags_within};
use crate::{
    assets::art::{Direction, SheetFrame, SpriteSheet, Tag},
    import::{Result, Source, limits},
};
use fyrox::core::{algebra::Vector2, math::Rect};
use glam::vec2;
use image::{DynamicImage, RgbaImage};
use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
struct Sheet {
    #[serde(deserialize_with = "in_playing_order")]
    frames: Vec<JsonFrame>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
    frame: Area,
    /// Turned a quarter clockwise in the picture. Other packers write this form too, and do that.
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Area {
    x: i32,
    y: i32,
    w: u32,
    h: u32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<FrameTag>,
    slices: Vec<JsonSlice>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
    repeat: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    #[serde(default)]
    keys: Vec<JsonSliceKey>,
}

#[derive(Deserialize)]
struct JsonSliceKey {
    frame: usize,
    bounds: Area,
    pivot: Option<Area>,
}

impl JsonFrame {
    /// Where its pixels lie. Inner padding counts in `frame`, and not in `spriteSourceSize`.
    fn unpadded(&self) -> Area {
        let Area { x, y, w, h } = self.frame;
        let kept = self.sprite_source_size.unwrap_or(self.frame);
        let padding = w.saturating_sub(kept.w) / 2;
        if kept.w == 0 || h.checked_sub(kept.h) != Some(2 * padding) {
            return self.frame;
        }
        Area {
            x: x.saturating_add_unsigned(padding),
            y: y.saturating_add_unsigned(padding),
            w: w - 2 * padding,
            h: kept.h,
        }
    }
}

impl From<JsonSliceKey> for SliceKey {
    fn from(key: JsonSliceKey) -> Self {
        let corner = |area: Area| vec2(area.x as f32, area.y as f32);
        Self {
            frame: key.frame,
            corner: corner(key.bounds),
            size: vec2(key.bounds.w as f32, key.bounds.h as f32),
            pivot: key.pivot.map(corner),
        }
    }
}

/// Reads a sheet from the text of its .json file.
pub(in crate::import) fn read_sheet(source: &mut Source, text: &str) -> Result<SpriteSheet> {
    let Sheet { frames, meta } = serde_json::from_str(text)
        .map_err(|error| source.error(format!("not a valid Aseprite sheet: {error}")))?;
    source.check(limits::FRAMES, frames.len())?;
    if frames.is_empty() {
        return Err(source.error("the sheet has no frames"));
    }
    let file = picture_file(source, meta.image.as_deref());
    let (texture, mut frames) = if frames.iter().any(|frame| frame.rotated) {
        let image = source.image(&file)?;
        let (image, frames) =
            turn_upright(&image, &frames).map_err(|cause| source.error_in(&file, cause))?;
        (source.embed(image)?, frames)
    } else {
        let (texture, size) = source.texture(&file)?;
        (
            texture,
            place_all(&frames, size).map_err(|cause| source.error_in(&file, cause))?,
        )
    };

    let slices = meta.slices.into_iter().map(|slice| Slice {
        name: slice.name,
        keys: slice.keys.into_iter().map(Into::into).collect(),
    });
    set_pivots(&mut frames, &slices.collect::<Vec<_>>());

    if meta.frame_tags.iter().any(|tag| tag.repeat.is_some()) {
        source.warn(REPEAT_WARNING);
    }
    let tags = meta.frame_tags.into_iter().map(|tag| Tag {
        direction: match tag.direction.as_str() {
            "reverse" => Direction::Reverse,
            "pingpong" => Direction::PingPong,
            "pingpong_reverse" => Direction::PingPongReverse,
            _ => Direction::Forward,
        },
        name: tag.name,
        from: tag.from,
        to: tag.to,
    });
    let tags = tags_within(source, tags, frames.len());
    Ok(SpriteSheet {
        texture,
        frames,
        tags,
    })
}

/// Older exports name their picture by its full path on the artist's machine; it then lies beside.
fn picture_file(source: &Source, named: Option<&str>) -> PathBuf {
    let Some(named) = named else {
        return source.locate(&source.path().with_extension("png"));
    };
    let file = source.beside(named);
    let beside = file
        .file_name()
        .map(|name| source.beside(&Path::new(name).to_string_lossy()));
    beside
        .filter(|beside| !source.exists(&file) && source.exists(beside))
        .unwrap_or(file)
}

/// Checks every frame against a picture of this size. A rotated frame's region stays as it lies.
fn place_all(frames: &[JsonFrame], [width, height]: [u32; 2]) -> Result<Vec<SheetFrame>, String> {
    let place = |(number, frame): (usize, &JsonFrame)| {
        let Area { x, y, w, h } = frame.unpadded();
        let (across, down) = if frame.rotated { (h, w) } else { (w, h) };
        let fits = |start: i32, length: u32, room: u32| {
            start >= 0 && start as u64 + u64::from(length) <= room.into()
        };
        if !fits(x, across, width) || !fits(y, down, height) {
            return Err(format!(
                "frame {number} is not inside the picture, which is {width}x{height}"
            ));
        }
        let trim = frame.sprite_source_size.unwrap_or_default();
        let offset = Vector2::new(trim.x, trim.y).map(|at| at.max(0) as u32);
        let untrimmed = frame.source_size.unwrap_or_default();
        // Trimming by the grid can reach past the sprite's edge.
        let canvas = Vector2::new(untrimmed.w, untrimmed.h).sup(&(offset + Vector2::new(w, h)));
        let canvas = canvas.map(|side| side.max(1));
        AtlasPacker::new(canvas.into(), 1)?;
        Ok(SheetFrame {
            region: Rect::new(x as u32, y as u32, across, down),
            canvas,
            offset,
            pivot: None,
            ms: frame.duration.unwrap_or(100),
        })
    };
    frames.iter().enumerate().map(place).collect()
}

/// Packs the frames again, since a card cannot draw one that lies on its side.
fn turn_upright(
    image: &RgbaImage,
    frames: &[JsonFrame],
) -> Result<(RgbaImage, Vec<SheetFrame>), String> {
    let placed = place_all(frames, image.dimensions().into())?;
    let largest = placed.iter().fold(Vector2::zeros(), |largest, frame| {
        frame.canvas.sup(&largest)
    });
    let mut atlas = AtlasPacker::new(largest.into(), frames.len())?;
    for (frame, mut place) in frames.iter().zip(placed) {
        let bare = SheetFrame::whole(place.region.position, place.region.size, 0);
        let mut pixels = bare.cut_from(image, image.width());
        if frame.rotated {
            pixels = DynamicImage::from(pixels).rotate270().into_rgba8();
        }
        place.region = Rect::new(0, 0, pixels.width(), pixels.height());
        atlas.add(place.cut_from(&pixels, pixels.width()), place.ms);
    }
    atlas.finish()
}

/// Frames in the order of the file. A hash's keys that differ only by a number are taken in that
/// number's order, which is the same until some tool sorts them and puts frame 10 before frame 2.
fn in_playing_order<'de, D: Deserializer<'de>>(frames: D) -> Result<Vec<JsonFrame>, D::Error> {
    struct Frames;

    impl<'de> Visitor<'de> for Frames {
        type Value = Vec<JsonFrame>;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("a hash or an array of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut frames: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| frames.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut frames: A) -> Result<Self::Value, A::Error> {
            let entries = std::iter::from_fn(|| frames.next_entry().transpose());
            let mut entries = entries.collect::<Result<Vec<(String, JsonFrame)>, _>>()?;
            let around = |entry: &(String, JsonFrame)| {
                numbered(&entry.0).map(|(around, _)| around.map(str::to_owned))
            };
            if entries
                .windows(2)
                .all(|pair| around(&pair[0]) == around(&pair[1]))
            {
                entries.sort_by_key(|(name, _)| numbered(name).map(|(_, number)| number));
            }
            Ok(entries.into_iter().map(|(_, frame)| frame).collect())
        }
    }

    frames.deserialize_any(Frames)
}

/// The text on either side of a name's last number, and that number.
fn numbered(name: &str) -> Option<([&str; 2], u64)> {
    let (head, after) = name.split_at(name.rfind(|letter: char| letter.is_ascii_digit())? + 1);
    let before = head.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some(([before, after], head[before.len()..].parse().ok()?))
}

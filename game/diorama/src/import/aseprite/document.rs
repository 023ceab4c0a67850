//! Sorts the chunks of an .aseprite file into layers, frames, tags and slices.
//!
//! `aseprite-loader` parses each chunk. Its whole-file reader is not used, since it refuses
//! palettes of more than 256 colours and merges the palettes of all frames.

use super::blend::Pixel;
use crate::import::limits;
use aseprite_loader::binary::{
    chunk_type::ChunkType,
    chunks::{
        cel::{CelChunk, parse_cel_chunk},
        layer::{LayerChunk, parse_layer_chunk},
        old_palette::{OldPaletteChunk, parse_old_palette_chunk},
        palette::parse_palette_entry,
        slice::{SliceChunk, parse_slice_chunk},
        tags::{Tag, parse_tags_chunk},
        tileset::{TilesetChunk, parse_tileset_chunk},
    },
    errors::ParseResult,
    header::{Header, parse_header},
    scalars::{dword, word},
};
use std::collections::BTreeMap;

const FRAME_MAGIC: u16 = 0xF1FA;
const CUT_OFF: &str = "the file is cut off";

pub(super) type Palette = [Pixel; 256];

pub(super) struct SpriteFile<'a> {
    pub header: Header,
    /// From the bottom up; a group comes before its children.
    pub layers: Vec<LayerChunk<'a>>,
    pub frames: Vec<CelFrame<'a>>,
    pub tags: Vec<Tag<'a>>,
    pub slices: Vec<SliceChunk<'a>>,
    pub tilesets: Vec<TilesetChunk<'a>>,
}

pub(super) struct CelFrame<'a> {
    pub ms: u16,
    /// By layer index.
    pub cels: BTreeMap<usize, CelChunk<'a>>,
    pub palette: Palette,
}

impl<'a> SpriteFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let (mut rest, header) = parse_header(bytes).map_err(|_| match bytes.get(4..6) {
            Some([0xE0, 0xA5]) if bytes.len() < 128 => CUT_OFF,
            _ => "not an Aseprite file",
        })?;
        limits::FRAMES.check(header.frames)?;
        if header.frames == 0 || header.width == 0 || header.height == 0 {
            return Err("the sprite has no frames or no size".into());
        }
        let mut document = Self {
            header,
            layers: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
            tilesets: Vec::new(),
        };
        let mut palette = PaletteReader {
            colours: [[0; 4]; 256],
            is_modern: false,
        };
        for number in 0..header.frames {
            let frame = take_block(&mut rest)?;
            let added = document.add_frame(frame, &mut palette);
            added.map_err(|cause| format!("frame {number}: {cause}"))?;
        }
        Ok(document)
    }

    fn add_frame(&mut self, bytes: &'a [u8], palette: &mut PaletteReader) -> Result<(), String> {
        let (head, mut rest) = bytes.split_at_checked(12).ok_or(CUT_OFF)?;
        if parsed(word(head), "header")? != FRAME_MAGIC {
            return Err("its header is damaged".into());
        }
        let chunk_count = match parsed(dword(&head[8..]), "header")? {
            0 => parsed(word(&head[2..]), "header")?.into(),
            count => count,
        };
        // The oldest files have one duration, in the file's header.
        #[allow(deprecated)]
        let ms = match parsed(word(&head[4..]), "header")? {
            0 => self.header.speed,
            ms => ms,
        };
        let mut cels = BTreeMap::new();
        for _ in 0..chunk_count {
            let (kind, data) = take_block(&mut rest)?.split_first_chunk().ok_or(CUT_OFF)?;
            match ChunkType::from_repr(u16::from_le_bytes(*kind).into()) {
                Some(ChunkType::Layer) => {
                    self.layers.push(parsed(parse_layer_chunk(data), "layer")?)
                }
                Some(ChunkType::Cel) => {
                    let cel = parsed(parse_cel_chunk(data), "cel")?;
                    cels.insert(cel.layer_index.into(), cel);
                }
                Some(ChunkType::Tags) => self
                    .tags
                    .extend(parsed(parse_tags_chunk(data), "tag list")?.tags),
                Some(ChunkType::Slice) => {
                    self.slices.push(parsed(parse_slice_chunk(data), "slice")?)
                }
                Some(ChunkType::Tileset) => self
                    .tilesets
                    .push(parsed(parse_tileset_chunk(data), "tileset")?),
                Some(ChunkType::Palette) => palette.read(data)?,
                Some(ChunkType::Palette0004) => {
                    palette.read_old(parsed(parse_old_palette_chunk(data), "palette")?, 255)
                }
                Some(ChunkType::Palette0011) => {
                    palette.read_old(parsed(parse_old_palette_chunk(data), "palette")?, 63)
                }
                _ => {}
            }
        }
        self.frames.push(CelFrame {
            ms,
            cels,
            palette: palette.colours,
        });
        Ok(())
    }
}

/// The palette as it stands: each frame may change some of its entries.
struct PaletteReader {
    colours: Palette,
    /// Once the newer kind of chunk is seen, the older ones are only copies for old readers.
    is_modern: bool,
}

impl PaletteReader {
    fn read(&mut self, data: &[u8]) -> Result<(), String> {
        let (head, mut rest) = data.split_at_checked(20).ok_or(CUT_OFF)?;
        let first = parsed(dword(&head[4..]), "palette")? as usize;
        let last = parsed(dword(&head[8..]), "palette")? as usize;
        for slot in self
            .colours
            .iter_mut()
            .take(last.saturating_add(1))
            .skip(first)
        {
            let (after, entry) = parse_palette_entry(rest).map_err(|_| "a palette is damaged")?;
            *slot = [
                entry.color.red,
                entry.color.green,
                entry.color.blue,
                entry.color.alpha,
            ];
            rest = after;
        }
        self.is_modern = true;
        Ok(())
    }

    fn read_old(&mut self, chunk: OldPaletteChunk, brightest: u32) {
        if self.is_modern {
            return;
        }
        let widen = |channel: u8| (u32::from(channel) * 255 / brightest).min(255) as u8;
        let mut next = 0;
        for packet in chunk.packets {
            next += usize::from(packet.entries_to_skip);
            for (slot, colour) in self.colours.iter_mut().skip(next).zip(&packet.colors) {
                *slot = [
                    widen(colour.red),
                    widen(colour.green),
                    widen(colour.blue),
                    255,
                ];
            }
            next += packet.colors.len();
        }
    }
}

/// Splits off a frame or a chunk. Each begins with its length, which counts itself.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], &'static str> {
    let length = u32::from_le_bytes(*bytes.first_chunk().ok_or(CUT_OFF)?);
    let (block, rest) = bytes.split_at_checked(length as usize).ok_or(CUT_OFF)?;
    *bytes = rest;
    block.get(4..).ok_or("a chunk has no length")
}

fn parsed<T>(result: ParseResult<'_, T>, what: &str) -> Result<T, String> {
    result
        .map(|(_, value)| value)
        .map_err(|_| format!("a {what} is damaged"))
}

//! Draws a frame's visible layers into one picture, as Aseprite's export does.

use super::{
    blend::{Pixel, blend, fade},
    document::{CelFrame, Palette, SpriteFile},
};
use crate::import::limits::{self, Limit};
use aseprite_loader::binary::{
    blend_mode::BlendMode,
    chunks::{
        cel::{CelChunk, CelContent},
        layer::{LayerFlags, LayerType},
        tileset::{TilesetChunk, TilesetFlags},
    },
};
use flate2::read::ZlibDecoder;
use glam::{I64Vec2, i64vec2};
use image::RgbaImage;
use std::{borrow::Cow, collections::HashMap, io::Read};

/// Every cel of every frame, so that a small file cannot ask for hours of work.
const LAYER_PIXELS: Limit = Limit::new("pixels in all layers", 1 << 31);
/// Eight layers of the largest picture.
const FRAME_PIXELS: Limit = Limit::new("pixels in all layers of one frame", 1 << 29);
/// A canvas of more pixels is not drawn before it is known to fit the atlas.
const LARGE_CANVAS: u64 = 1 << 22;
/// Each group that is being drawn holds a canvas of its own.
const GROUP_DEPTH: Limit = Limit::new("blended groups inside each other", 8);

const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_ARE_BLENDED: u32 = 2;
/// The crate's own constant for this flag has the wrong value.
const REFERENCE_LAYER: u16 = 64;

/// A visible layer, or a group that is drawn apart and then blended as one.
struct VisibleLayer {
    index: usize,
    /// What a cel's z-index is added to. Layers in a hidden or a blended group take no place.
    place: i64,
    children: Option<Vec<VisibleLayer>>,
}

pub(super) struct Flattener<'a> {
    document: &'a SpriteFile<'a>,
    layers: Vec<VisibleLayer>,
    bytes_per_pixel: usize,
    /// The tiles of each tileset, one below the other, by the tileset's id.
    tiles: HashMap<u32, (&'a TilesetChunk<'a>, Cow<'a, [u8]>)>,
}

impl<'a> Flattener<'a> {
    pub fn new(document: &'a SpriteFile<'a>) -> Result<Self, String> {
        let depth = document.header.color_depth;
        let unknown = || format!("a colour depth of {} bits is unknown", depth.bpp());
        let bytes_per_pixel = depth.pixel_size().ok_or_else(unknown)?;
        let deepest = document.layers.iter().map(|layer| layer.child_level).max();
        limits::NESTING.check(deepest.unwrap_or(0))?;
        let mut flattener = Self {
            document,
            layers: visible_layers(document, &mut 0, &mut 0, 0, 0)?,
            bytes_per_pixel,
            tiles: HashMap::new(),
        };
        flattener.check_work()?;
        let mut tile_pixels = 0;
        for tileset in &document.tilesets {
            let Some(tiles) = &tileset.tiles else {
                continue;
            };
            let pixels = area(tileset.width, tileset.height) * u64::from(tileset.number_of_tiles);
            limits::PIXELS.check(pixels.saturating_add(tile_pixels))?;
            tile_pixels += pixels;
            let data = unpack(tiles.data, true, pixels as usize * bytes_per_pixel)?;
            flattener.tiles.insert(tileset.id, (tileset, data));
        }
        Ok(flattener)
    }

    /// Refuses a sprite that is too much to draw, from the sizes of its cels alone.
    fn check_work(&self) -> Result<(), String> {
        let SpriteFile {
            header,
            frames,
            layers,
            ..
        } = self.document;
        let canvas = area(header.width, header.height);
        let groups = (0..layers.len()).filter(|&index| is_blended_group(self.document, index));
        let group_pixels = canvas * groups.count() as u64;
        let (mut all, mut in_atlas) = (0, 0);
        for frame in frames {
            let cel_pixels = frame.cels.values().map(|cel| match self.content(cel) {
                Some(CelContent::Image(image)) => area(image.width, image.height),
                Some(CelContent::CompressedTilemap { width, height, .. }) => {
                    area(*width, *height) + canvas
                }
                _ => 0,
            });
            let pixels = cel_pixels.sum::<u64>() + group_pixels;
            FRAME_PIXELS.check(pixels)?;
            all += pixels;
            in_atlas += self.largest_cel(&self.layers, frame).min(canvas);
        }
        if canvas > LARGE_CANVAS {
            let fits = limits::PIXELS.check(in_atlas);
            fits.map_err(|cause| format!("the frames do not fit one atlas: {cause}"))?;
        }
        LAYER_PIXELS.check(all)
    }

    /// In pixels, among these layers. Aseprite trims a cel, so the frame takes at least as many.
    fn largest_cel(&self, layers: &[VisibleLayer], frame: &'a CelFrame) -> u64 {
        let pixels = |layer: &VisibleLayer| {
            let cel = frame.cels.get(&layer.index);
            match (&layer.children, cel.and_then(|cel| self.content(cel))) {
                (Some(children), _) => self.largest_cel(children, frame),
                (None, Some(CelContent::Image(image))) => area(image.width, image.height),
                _ => 0,
            }
        };
        layers.iter().map(pixels).max().unwrap_or(0)
    }

    pub fn frame(&self, number: usize) -> Result<RgbaImage, String> {
        self.draw(&self.layers, number)
            .map_err(|cause| format!("frame {number}: {cause}"))
    }

    fn draw(&self, layers: &[VisibleLayer], number: usize) -> Result<RgbaImage, String> {
        let SpriteFile { header, frames, .. } = self.document;
        let frame = &frames[number];
        let mut canvas = RgbaImage::new(header.width.into(), header.height.into());
        let mut order: Vec<_> = layers.iter().collect();
        order.sort_by_key(|layer| {
            let shift = frame
                .cels
                .get(&layer.index)
                .map_or(0, |cel| i64::from(cel.z_index));
            (layer.place + shift, shift)
        });
        for VisibleLayer {
            index, children, ..
        } in order
        {
            let layer = &self.document.layers[*index];
            let has_opacity = header.flags & LAYERS_HAVE_OPACITY != 0;
            let mut brush = Brush {
                canvas: &mut canvas,
                mode: match layer.blend_mode {
                    // A greyscale sprite has no hue to take or keep.
                    BlendMode::Hue
                    | BlendMode::Saturation
                    | BlendMode::Color
                    | BlendMode::Luminosity
                        if self.bytes_per_pixel == 2 =>
                    {
                        BlendMode::Normal
                    }
                    mode => mode,
                },
                opacity: if has_opacity { layer.opacity } else { 255 },
            };
            if let Some(children) = children {
                let group = self.draw(children, number)?;
                let size = i64vec2(header.width.into(), header.height.into());
                brush.paint(I64Vec2::ZERO, size, |at| {
                    group[(at.x as u32, at.y as u32)].0
                });
            } else if let Some(cel) = frame.cels.get(index) {
                brush.opacity = fade(brush.opacity, cel.opacity);
                let mut palette = frame.palette;
                if !layer.flags.contains(LayerFlags::BACKGROUND) {
                    palette[usize::from(header.transparent_index)] = [0; 4];
                }
                let drawn = self.draw_cel(brush, cel, layer.tileset_index, &palette);
                drawn.map_err(|cause| format!("layer \"{}\": {cause}", layer.name))?;
            }
        }
        Ok(canvas)
    }

    fn draw_cel(
        &self,
        mut brush: Brush,
        cel: &'a CelChunk,
        tileset: Option<u32>,
        palette: &Palette,
    ) -> Result<(), String> {
        let corner = i64vec2(cel.x.into(), cel.y.into());
        match *self
            .content(cel)
            .ok_or("its cel is linked to one that has no pixels")?
        {
            CelContent::Image(ref image) => {
                let pixels = area(image.width, image.height);
                limits::PIXELS.check(pixels)?;
                let data = unpack(
                    image.data,
                    image.compressed,
                    pixels as usize * self.bytes_per_pixel,
                )?;
                let size = i64vec2(image.width.into(), image.height.into());
                brush.paint(corner, size, |at| {
                    self.pixel(&data, at.y * size.x + at.x, palette)
                });
            }
            // The crate reads the masks for x and y in the wrong order.
            CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id,
                bitmask_x_flip: flip_y,
                bitmask_y_flip: flip_x,
                bitmask_diagonal_flip,
                data,
            } => {
                let tiles = tileset.and_then(|id| self.tiles.get(&id));
                let (tileset, tiles) = tiles.ok_or("its tileset is not in this file")?;
                limits::PIXELS.check(area(width, height))?;
                let map = unpack(data, true, area(width, height) as usize * 4)?;
                let (cells, _) = map.as_chunks();
                let tile = i64vec2(tileset.width.into(), tileset.height.into());
                let grid = i64vec2(width.into(), height.into());
                let empty = if tileset.flags.contains(TilesetFlags::TILE_0_EMPTY) {
                    0
                } else {
                    u32::MAX
                };
                brush.paint(corner, grid * tile, |at| {
                    let (cell, mut within) = (at / tile, at % tile);
                    let bits = u32::from_le_bytes(cells[(cell.y * grid.x + cell.x) as usize]);
                    if bits & flip_x != 0 {
                        within.x = tile.x - 1 - within.x;
                    }
                    if bits & flip_y != 0 {
                        within.y = tile.y - 1 - within.y;
                    }
                    if bits & bitmask_diagonal_flip != 0 {
                        within = i64vec2(within.y, within.x);
                    }
                    let id = bits & bitmask_tile_id;
                    if id == empty || id >= tileset.number_of_tiles || within.cmpge(tile).any() {
                        return [0; 4];
                    }
                    self.pixel(
                        tiles,
                        (i64::from(id) * tile.y + within.y) * tile.x + within.x,
                        palette,
                    )
                });
            }
            _ => return Err("its cel is of an unknown kind".into()),
        }
        Ok(())
    }

    /// What a cel shows. Aseprite links only to a cel with pixels, so one step is enough.
    fn content(&self, cel: &'a CelChunk) -> Option<&'a CelContent<'a>> {
        let CelContent::LinkedCel { frame_position } = cel.content else {
            return Some(&cel.content);
        };
        let frame = self.document.frames.get(usize::from(frame_position))?;
        let content = &frame.cels.get(&cel.layer_index.into())?.content;
        (!matches!(content, CelContent::LinkedCel { .. })).then_some(content)
    }

    fn pixel(&self, data: &[u8], index: i64, palette: &Palette) -> Pixel {
        let at = index as usize * self.bytes_per_pixel;
        match self.bytes_per_pixel {
            1 => palette[usize::from(data[at])],
            2 => [data[at], data[at], data[at], data[at + 1]],
            _ => [data[at], data[at + 1], data[at + 2], data[at + 3]],
        }
    }
}

struct Brush<'a> {
    canvas: &'a mut RgbaImage,
    mode: BlendMode,
    opacity: u8,
}

impl Brush<'_> {
    /// Blends a rectangle, whose pixels `colour` gives, where it lies on the canvas.
    fn paint(&mut self, corner: I64Vec2, size: I64Vec2, colour: impl Fn(I64Vec2) -> Pixel) {
        let canvas = i64vec2(self.canvas.width().into(), self.canvas.height().into());
        let (from, to) = (corner.max(I64Vec2::ZERO), (corner + size).min(canvas));
        let (pixels, _) = self.canvas.as_chunks_mut();
        for y in from.y..to.y {
            for x in from.x..to.x {
                let back = &mut pixels[(y * canvas.x + x) as usize];
                *back = blend(
                    self.mode,
                    *back,
                    colour(i64vec2(x, y) - corner),
                    self.opacity,
                );
            }
        }
    }
}

/// Takes the layers from `next` on that lie at `level` or deeper. Plain groups dissolve.
fn visible_layers(
    document: &SpriteFile,
    next: &mut usize,
    next_place: &mut i64,
    level: u16,
    blended: u32,
) -> Result<Vec<VisibleLayer>, String> {
    GROUP_DEPTH.check(blended)?;
    let mut visible = Vec::new();
    while let Some(layer) = document
        .layers
        .get(*next)
        .filter(|layer| layer.child_level >= level)
    {
        let index = std::mem::replace(next, *next + 1);
        let place = std::mem::replace(next_place, *next_place + 1);
        let is_blended = is_blended_group(document, index);
        let children = match layer.layer_type {
            LayerType::Group => Some(visible_layers(
                document,
                next,
                next_place,
                layer.child_level + 1,
                blended + u32::from(is_blended),
            )?),
            _ => None,
        };
        let is_shown =
            layer.flags.contains(LayerFlags::VISIBLE) && layer.flags.bits() & REFERENCE_LAYER == 0;
        match children {
            Some(children) if is_shown && !is_blended => visible.extend(children),
            children => {
                *next_place = place + 1;
                visible.extend(is_shown.then_some(VisibleLayer {
                    index,
                    place,
                    children,
                }));
            }
        }
    }
    Ok(visible)
}

fn is_blended_group(document: &SpriteFile, index: usize) -> bool {
    document.header.flags & GROUPS_ARE_BLENDED != 0
        && document.layers[index].layer_type == LayerType::Group
}

fn area(width: u16, height: u16) -> u64 {
    u64::from(width) * u64::from(height)
}

/// The first `length` bytes of a cel or a tileset. Memory grows only as data really arrives.
fn unpack(data: &[u8], is_compressed: bool, length: usize) -> Result<Cow<'_, [u8]>, String> {
    let mut bytes = Cow::Borrowed(data);
    if is_compressed {
        let mut inflated = Vec::new();
        let read = ZlibDecoder::new(data)
            .take(length as u64)
            .read_to_end(&mut inflated);
        read.map_err(|error| format!("its pixels are damaged: {error}"))?;
        bytes = Cow::Owned(inflated);
    }
    if bytes.len() < length {
        return Err("its pixels are cut off".into());
    }
    Ok(bytes)
}

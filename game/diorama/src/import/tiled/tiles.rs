//! Finds each tile's pixels, frames and collision shapes in its tileset.

use super::{layout::MapGrid, pixels::TilePixels, properties::Chain, screen::Screened};
use crate::{
    Picture,
    assets::art::SheetFrame,
    import::{Result, Source, atlas::AtlasPacker, limits},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    resource::texture::TextureResource,
};
use glam::{Affine2, Vec2, vec2};
use image::RgbaImage;
use std::{
    collections::{HashMap, hash_map::Entry},
    path::{Path, PathBuf},
    rc::Rc,
};
use tiled::{FillMode, Image, ObjectShape, Orientation, TileRenderSize, Tileset};

/// A tile, ready to be placed.
#[derive(Default)]
pub(super) struct Tile {
    pub picture: Picture,
    /// One, unless it is animated.
    pub frames: Vec<SheetFrame>,
    pub pixels: Rc<TilePixels>,
    /// In pixels.
    pub size: Vec2,
    /// How far its tileset shifts it, in pixels.
    pub offset: Vec2,
    /// Tile layers draw it at the size of the map's cells.
    pub fits_grid: bool,
    /// Drawn at another size, it is fitted in the middle, not stretched.
    keeps_aspect: bool,
    /// Collision shapes, each with its transform to the tile's pixels.
    pub shapes: Vec<(ObjectShape, Affine2)>,
}

impl Tile {
    /// The scale that draws it in a box of `room`.
    pub fn scale_for(&self, room: Vec2) -> Vec2 {
        let stretch = room / self.size;
        if self.keeps_aspect {
            Vec2::splat(stretch.min_element())
        } else {
            stretch
        }
    }
}

/// A picture file, and the colour that is clear in it.
type PictureFile = (PathBuf, Option<[u8; 3]>);

/// The pictures read so far.
pub(super) struct Tiles<'a> {
    screened: &'a Screened,
    pixels_per_metre: f32,
    textures: HashMap<PictureFile, (TextureResource, Rc<RgbaImage>)>,
    /// By picture and region.
    pixels: HashMap<(*const RgbaImage, [u32; 4]), Rc<TilePixels>>,
    /// The file behind each path that the map gives, since finding it takes the disk.
    located: HashMap<PathBuf, PathBuf>,
    /// Animations whose frames came from several files, by tileset and tile.
    packed: HashMap<(*const Tileset, u32), (TextureResource, Vec<SheetFrame>)>,
}

impl<'a> Tiles<'a> {
    pub fn new(screened: &'a Screened, pixels_per_metre: f32) -> Self {
        Self {
            screened,
            pixels_per_metre,
            textures: HashMap::new(),
            pixels: HashMap::new(),
            located: HashMap::new(),
            packed: HashMap::new(),
        }
    }

    /// Reads every picture of a tileset, so that a missing one is an error even if it is not used.
    /// Returns the ids of its tiles.
    pub fn open(&mut self, source: &mut Source, tileset: &Tileset) -> Result<Vec<u32>> {
        if let Some(image) = &tileset.image {
            let file = self.file(source, image);
            let [columns, rows] = grid_of(tileset, self.texture(source, &file)?.1);
            source.check(
                super::TILES_IN_TILESET,
                u64::from(columns) * u64::from(rows),
            )?;
            return Ok((0..columns * rows).collect());
        }
        let mut ids: Vec<_> = tileset.tiles().map(|(id, _)| id).collect();
        ids.sort_unstable();
        for &id in &ids {
            self.region(source, tileset, id)?;
        }
        Ok(ids)
    }

    /// A tile of a tileset; `None`, with a warning, if it has no such tile.
    pub fn tile(
        &mut self,
        source: &mut Source,
        tileset: &Tileset,
        id: u32,
    ) -> Result<Option<Tile>> {
        let data = tileset.get_tile(id);
        let animation = data
            .as_ref()
            .and_then(|data| data.animation.as_deref())
            .unwrap_or_default();
        source.check(limits::FRAMES, animation.len())?;
        let still = [tiled::Frame {
            tile_id: id,
            duration: 100,
        }];
        let (mut files, mut frames) = (Vec::new(), Vec::new());
        for frame in if animation.is_empty() {
            &still
        } else {
            animation
        } {
            let Some((file, region)) = self.region(source, tileset, frame.tile_id)? else {
                source.warn(format!(
                    "the tileset \"{}\" lacks tiles that the map uses; they are left out",
                    tileset.name
                ));
                return Ok(None);
            };
            files.push(file);
            frames.push(SheetFrame::whole(
                region.position,
                region.size,
                frame.duration,
            ));
        }
        let pixels = self.pixels(source, &files[0], frames[0].region)?;
        let texture = if files.iter().all(|file| *file == files[0]) {
            self.texture(source, &files[0])?.0
        } else {
            let (texture, packed) = match self.packed.entry((tileset, id)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(pack(source, &files, &frames)?),
            };
            frames.clone_from(packed);
            texture.clone()
        };

        let home = self.locate(source, &tileset.source);
        let properties = Chain::default()
            .then([&tileset.properties])
            .then(data.as_ref().map(|data| &data.properties));
        let picture = self.picture(source, texture, &properties, &home)?;
        let size = vec2(frames[0].canvas.x as f32, frames[0].canvas.y as f32);
        let grid = match self.screened.diamonds.get(&(home, tileset.name.clone())) {
            Some(&diamond) => MapGrid::single(Orientation::Isometric, diamond),
            None => MapGrid::single(Orientation::Orthogonal, size),
        };
        let to_bottom = Affine2::from_translation(vec2(0.0, size.y - grid.cell.y));
        let shapes = data
            .iter()
            .flat_map(|data| &data.collision)
            .flat_map(|layer| layer.object_data());
        Ok(Some(Tile {
            picture,
            frames,
            pixels,
            size,
            offset: vec2(tileset.offset_x as f32, tileset.offset_y as f32),
            fits_grid: tileset.tile_render_size == TileRenderSize::Grid,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
            shapes: shapes
                .map(|object| (object.shape.clone(), to_bottom * grid.object(object)))
                .collect(),
        }))
    }

    /// The picture of an image layer, as one large tile.
    pub fn whole(
        &mut self,
        source: &mut Source,
        image: &Image,
        properties: &Chain,
        map: &Path,
    ) -> Result<Tile> {
        let file = self.file(source, image);
        let (texture, [width, height]) = self.texture(source, &file)?;
        Ok(Tile {
            picture: self.picture(source, texture, properties, map)?,
            pixels: self.pixels(source, &file, Rect::new(0, 0, width, height))?,
            frames: vec![SheetFrame::whole(
                Vector2::zeros(),
                Vector2::new(width, height),
                100,
            )],
            size: vec2(width as f32, height as f32),
            ..Tile::default()
        })
    }

    /// `home` is the file that holds the properties, and that their paths start from.
    fn picture(
        &mut self,
        source: &mut Source,
        texture: TextureResource,
        properties: &Chain,
        home: &Path,
    ) -> Result<Picture> {
        let mut map = |name| {
            let Some(file) = properties.file(name) else {
                return Ok(None);
            };
            let file = self.locate(source, &home.with_file_name(file));
            self.texture(source, &(file, None))
                .map(|(texture, _)| Some(texture))
        };
        Ok(Picture {
            texture: Some(texture),
            normal_map: map("normal")?,
            emission_map: map("emission")?,
            pixels_per_metre: self.pixels_per_metre,
            pixel_art: properties.flag("pixel_art").unwrap_or(true),
            ..Picture::default()
        })
    }

    fn region(
        &mut self,
        source: &mut Source,
        tileset: &Tileset,
        id: u32,
    ) -> Result<Option<(PictureFile, Rect<u32>)>> {
        if let Some(image) = &tileset.image {
            let file = self.file(source, image);
            let [columns, rows] = grid_of(tileset, self.texture(source, &file)?.1);
            if columns == 0 || id / columns >= rows {
                return Ok(None);
            }
            let start =
                |index: u32, length: u32| tileset.margin + index * length + index * tileset.spacing;
            let (width, height) = (tileset.tile_width, tileset.tile_height);
            return Ok(Some((
                file,
                Rect::new(
                    start(id % columns, width),
                    start(id / columns, height),
                    width,
                    height,
                ),
            )));
        }
        let Some(tile) = tileset.get_tile(id) else {
            return Ok(None);
        };
        let (Some(image), Some(part)) = (&tile.image, tile.image_rect) else {
            return Ok(None);
        };
        let file = self.file(source, image);
        let [width, height] = self.texture(source, &file)?.1;
        // The size that the tileset notes is stale once the artist has resized the picture.
        let is_whole =
            (part.x, part.y, part.width, part.height) == (0, 0, image.width, image.height);
        let span = |start: i32, length: i32, room: u32| {
            let start = (start.max(0) as u32).min(room - 1);
            (
                start,
                if is_whole {
                    room
                } else {
                    (length.max(1) as u32).min(room - start)
                },
            )
        };
        let ((x, width), (y, height)) = (
            span(part.x, part.width, width),
            span(part.y, part.height, height),
        );
        Ok(Some((file, Rect::new(x, y, width, height))))
    }

    fn locate(&mut self, source: &Source, path: &Path) -> PathBuf {
        self.located
            .entry(path.to_owned())
            .or_insert_with(|| source.locate(path))
            .clone()
    }

    fn file(&mut self, source: &Source, image: &Image) -> PictureFile {
        let clear = image
            .transparent_colour
            .map(|colour| [colour.red, colour.green, colour.blue]);
        (self.locate(source, &image.source), clear)
    }

    fn texture(
        &mut self,
        source: &mut Source,
        file: &PictureFile,
    ) -> Result<(TextureResource, [u32; 2])> {
        let (texture, image) = self.decoded(source, file)?;
        Ok((texture, image.dimensions().into()))
    }

    fn pixels(
        &mut self,
        source: &mut Source,
        file: &PictureFile,
        region: Rect<u32>,
    ) -> Result<Rc<TilePixels>> {
        let image = self.decoded(source, file)?.1;
        let key = (
            Rc::as_ptr(&image),
            [region.x(), region.y(), region.w(), region.h()],
        );
        let pixels = self.pixels.entry(key);
        Ok(pixels
            .or_insert_with(|| Rc::new(TilePixels::new(image, region)))
            .clone())
    }

    fn decoded(
        &mut self,
        source: &mut Source,
        file: &PictureFile,
    ) -> Result<(TextureResource, Rc<RgbaImage>)> {
        if let Some(known) = self.textures.get(file) {
            return Ok(known.clone());
        }
        let image = keyed(source, file)?;
        let shared = file.1.is_none().then(|| source.shared_texture(&file.0));
        let texture = match shared.transpose()?.flatten() {
            Some((texture, _)) => texture,
            None => source.embed(image.clone())?,
        };
        let decoded = (texture, Rc::new(image));
        self.textures.insert(file.clone(), decoded.clone());
        Ok(decoded)
    }
}

/// How many columns and rows of tiles fit in a tileset's picture.
fn grid_of(tileset: &Tileset, [width, height]: [u32; 2]) -> [u32; 2] {
    let count = |room: u32, tile: u32| {
        let room =
            (u64::from(room) + u64::from(tileset.spacing)).saturating_sub(tileset.margin.into());
        (room / (u64::from(tile) + u64::from(tileset.spacing))) as u32
    };
    [
        count(width, tileset.tile_width),
        count(height, tileset.tile_height),
    ]
}

fn keyed(source: &mut Source, (file, clear): &PictureFile) -> Result<RgbaImage> {
    let mut image = source.image(file)?;
    for pixel in image.as_chunks_mut::<4>().0 {
        if pixel.first_chunk() == clear.as_ref() {
            *pixel = [0; 4];
        }
    }
    Ok(image)
}

/// Gathers an animation's frames from their files into one texture, which is all that a card binds.
fn pack(
    source: &mut Source,
    files: &[PictureFile],
    frames: &[SheetFrame],
) -> Result<(TextureResource, Vec<SheetFrame>)> {
    let largest = frames.iter().fold(Vector2::zeros(), |largest, frame| {
        frame.canvas.sup(&largest)
    });
    let mut atlas =
        AtlasPacker::new(largest.into(), frames.len()).map_err(|cause| source.error(cause))?;
    for (file, frame) in files.iter().zip(frames) {
        let image = keyed(source, file)?;
        atlas.add(frame.cut_from(&image, image.width()), frame.ms);
    }
    let (image, frames) = atlas.finish().map_err(|cause| source.error(cause))?;
    Ok((source.embed(image)?, frames))
}

//! A rectangle of an atlas, and how large it is in the world.

use crate::{
    Facing, Picture, assets::art::SheetFrame, assets::skeleton::layers::radius_of_box,
    gpu::scratch, prelude::*,
};
use fyrox::resource::texture::{Texture, TexturePixelKind};

/// The side of the chequer that stands in for a missing picture, in pixels.
const PLACEHOLDER_SIDE: usize = 16;

thread_local! {
    static PLACEHOLDER: TextureResource = {
        let shade = |i: usize| match (i % PLACEHOLDER_SIDE / 4 + i / PLACEHOLDER_SIDE / 4) % 2 {
            0 => [226, 87, 160, 255],
            _ => [255, 241, 208, 255],
        };
        let texture = scratch::blank(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, TexturePixelKind::RGBA8);
        scratch::fill(&texture, &(0..PLACEHOLDER_SIDE.pow(2)).flat_map(shade).collect::<Vec<_>>());
        texture
    };
}

fn placeholder() -> (TextureResource, Vector2<u32>) {
    let size = Vector2::repeat(PLACEHOLDER_SIDE as u32);
    (PLACEHOLDER.with(Clone::clone), size)
}

/// `region`, cut to fit a picture of `size` or, if that leaves nothing, all of the picture.
pub(crate) fn fit(region: Rect<u32>, size: Vector2<u32>) -> Rect<u32> {
    let (x, y) = (region.x().min(size.x), region.y().min(size.y));
    match (region.w().min(size.x - x), region.h().min(size.y - y)) {
        (0, _) | (_, 0) => Rect::new(0, 0, size.x, size.y),
        (width, height) => Rect::new(x, y, width, height),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quad {
    /// Left, top, right and bottom, in texels.
    pub region: Vec4,
    /// Its bottom left and top right, in metres from the pivot.
    pub min: Vec2,
    pub max: Vec2,
    /// The same two corners before its empty margins were trimmed off.
    pub canvas: [Vec2; 2],
}

impl Quad {
    /// `pivot` is in pixels from the region's bottom left.
    pub fn new(region: Rect<u32>, pivot: Vec2, pixels_per_metre: f32) -> Self {
        let corner = Vec2::new(region.x() as f32, region.y() as f32);
        let size = Vec2::new(region.w() as f32, region.h() as f32);
        let metres = |pixels: Vec2| pixels / pixels_per_metre.max(0.01);
        let (min, max) = (metres(-pivot), metres(size - pivot));
        Self {
            region: Vec4::new(corner.x, corner.y, corner.x + size.x, corner.y + size.y),
            min,
            max,
            canvas: [min, max],
        }
    }

    /// A sheet's frame, where it lay before it was trimmed. `pivot` overrules the artist's.
    pub fn of_frame(
        frame: &SheetFrame,
        pivot: Option<Vector2<f32>>,
        facing: Facing,
        pixels_per_metre: f32,
    ) -> Self {
        let canvas = Vec2::from(frame.canvas.cast::<f32>());
        let artists = frame
            .pivot
            .map(|pivot| Vec2::new(pivot.x, canvas.y - pivot.y));
        let pivot = pivot.map(|pivot| Vec2::from(pivot) * canvas).or(artists);
        let pivot = pivot.unwrap_or(facing.pivot() * canvas);
        let trimmed = Vec2::new(
            frame.offset.x as f32,
            canvas.y - (frame.offset.y + frame.region.h()) as f32,
        );
        let whole = Rect::new(0, 0, frame.canvas.x, frame.canvas.y);
        Self {
            canvas: Self::new(whole, pivot, pixels_per_metre).canvas,
            ..Self::new(frame.region, pivot - trimmed, pixels_per_metre)
        }
    }

    /// The shares of the canvas that were trimmed from its left, top, right and bottom.
    pub fn trim(&self) -> Vec4 {
        let [min, max] = self.canvas;
        let size = (max - min).max(Vec2::splat(f32::MIN_POSITIVE));
        let (low, high) = ((self.min - min) / size, (max - self.max) / size);
        Vec4::new(low.x, high.y, high.x, low.y)
    }

    /// With `pivot` as `Card::pivot` has it.
    pub fn pivoted(
        region: Rect<u32>,
        pivot: Option<Vector2<f32>>,
        facing: Facing,
        pixels_per_metre: f32,
    ) -> Self {
        let size = Vec2::new(region.w() as f32, region.h() as f32);
        Self::new(
            region,
            pivot.map_or(facing.pivot(), Vec2::from) * size,
            pixels_per_metre,
        )
    }

    /// The chequer, standing a metre tall.
    pub fn placeholder() -> (TextureResource, Self) {
        let (texture, size) = placeholder();
        let region = Rect::new(0, 0, size.x, size.y);
        let quad = Self::pivoted(region, None, Facing::Upright, PLACEHOLDER_SIDE as f32);
        (texture, quad)
    }

    /// Position and texel of each corner, anticlockwise from the bottom left.
    pub fn corners(&self) -> [(Vec2, Vec2); 4] {
        let [left, top, right, bottom] = self.region.to_array();
        [
            (self.min, Vec2::new(left, bottom)),
            (Vec2::new(self.max.x, self.min.y), Vec2::new(right, bottom)),
            (self.max, Vec2::new(right, top)),
            (Vec2::new(self.min.x, self.max.y), Vec2::new(left, top)),
        ]
    }

    /// How far it can reach from its pivot, in metres. Flipped, it may lie anywhere on its canvas.
    pub fn radius(&self) -> f32 {
        radius_of_box(self.canvas[0], self.canvas[1])
    }
}

impl Facing {
    /// The pivot of a picture that names none.
    pub(crate) fn pivot(self) -> Vec2 {
        Vec2::new(0.5, if self.stands() { 0.0 } else { 0.5 })
    }
}

impl Picture {
    /// The plain picture and its size. A missing or broken one is a chequer. `None` while it loads.
    pub(crate) fn plain_texture(&self) -> Option<(TextureResource, Vector2<u32>)> {
        match self.texture.as_ref().map(|it| (it, texture_size(it))) {
            Some((texture, Some(size))) => Some((texture.clone(), size)),
            Some((texture, None)) if !texture.is_failed_to_load() => None,
            _ => Some(placeholder()),
        }
    }

    /// Why there is nothing to show, for the editor.
    pub(crate) fn validate(&self) -> Result<(), String> {
        match (&self.art, &self.texture) {
            (Some(art), _) if art.is_failed_to_load() => {
                Err("`picture.art` could not be loaded.".into())
            }
            (Some(art), _)
                if art
                    .state()
                    .data_ref()
                    .is_some_and(|art| art.sheet().is_none()) =>
            {
                Err("`picture.art` is not a sprite sheet. A Spine export needs a Rig.".into())
            }
            (None, None) => {
                Err("There is no picture: set `picture.texture` or `picture.art`.".into())
            }
            (None, Some(texture)) if texture.is_failed_to_load() => {
                Err("`picture.texture` could not be loaded.".into())
            }
            _ => Ok(()),
        }
    }
}

/// `None` until it has loaded.
pub(crate) fn texture_size(texture: &TextureResource) -> Option<Vector2<u32>> {
    texture.state().data_ref()?.kind().rectangle_size()
}

/// `None` for a picture that has no alpha, or is compressed.
pub(crate) fn texel_alpha(art: &Texture, texel: Vec2) -> Option<u8> {
    use TexturePixelKind::*;
    // In each of these a texel's last byte is its alpha, or the high byte of it.
    let bytes = match art.pixel_kind() {
        LuminanceAlpha8 => 2,
        RGBA8 | BGRA8 | SRGBA8 | LuminanceAlpha16 => 4,
        RGBA16 => 8,
        _ => return None,
    };
    let size = art.kind().rectangle_size()?;
    let x = (texel.x as usize).min(size.x.saturating_sub(1) as usize);
    let y = (texel.y as usize).min(size.y.saturating_sub(1) as usize);
    let end = (y * size.x as usize + x + 1) * bytes;
    art.data().get(end - 1).copied()
}

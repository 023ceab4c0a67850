//! What a tile's pixels say of it: where it is opaque, and whether it needs blending.

use fyrox::core::math::Rect;
use glam::{UVec2, Vec2, Vec3, uvec2};
use image::RgbaImage;
use std::{ops::RangeInclusive, rc::Rc};

/// Alphas that a cut-out would draw visibly wrong.
const HALF_CLEAR: RangeInclusive<u8> = 8..=247;
/// A larger tile is judged by this many of its pixels along each side.
const SAMPLES: u32 = 64;

/// The first frame of a tile.
#[derive(Default)]
pub(super) struct TilePixels {
    pub image: Rc<RgbaImage>,
    /// Its top left in `image`, and its size, in pixels.
    pub corner: UVec2,
    pub size: UVec2,
    /// The share of its pixels that can be seen.
    pub visible: f32,
    /// The share of its pixels that are half clear.
    pub half_clear: f32,
    /// The mean of what can be seen, in sRGB from 0 to 255.
    pub colour: Vec3,
}

impl TilePixels {
    pub fn new(image: Rc<RgbaImage>, region: Rect<u32>) -> Self {
        let mut tile = Self {
            image,
            corner: uvec2(region.x(), region.y()),
            size: uvec2(region.w(), region.h()),
            ..Self::default()
        };
        let samples = tile.size.min(UVec2::splat(SAMPLES));
        let (mut visible, mut half_clear, mut sum) = (0_u32, 0_u32, Vec3::ZERO);
        for n in 0..samples.element_product() {
            let at = uvec2(n % samples.x, n / samples.x).as_vec2() + 0.5;
            let [red, green, blue, alpha] = tile.at(at * tile.size.as_vec2() / samples.as_vec2());
            if alpha >= *HALF_CLEAR.start() {
                visible += 1;
                half_clear += u32::from(HALF_CLEAR.contains(&alpha));
                sum += Vec3::from([red, green, blue].map(f32::from));
            }
        }
        let count = samples.element_product().max(1) as f32;
        tile.visible = visible as f32 / count;
        tile.half_clear = half_clear as f32 / count;
        tile.colour = sum / visible.max(1) as f32;
        tile
    }

    /// The pixel at a point from its top left; clear outside it.
    fn at(&self, point: Vec2) -> [u8; 4] {
        if !(point.cmpge(Vec2::ZERO) & point.cmplt(self.size.as_vec2())).all() {
            return [0; 4];
        }
        let at = self.corner + point.as_uvec2();
        (self.image.get_pixel_checked(at.x, at.y)).map_or([0; 4], |pixel| pixel.0)
    }

    pub fn is_visible_at(&self, point: Vec2) -> bool {
        self.at(point)[3] >= *HALF_CLEAR.start()
    }

    pub fn is_opaque_at(&self, point: Vec2) -> bool {
        self.at(point)[3] >= 128
    }

    /// Whether it hides all that is under it.
    pub fn is_full(&self) -> bool {
        self.visible - self.half_clear > 0.97
    }

    /// Whether more than a smoothed rim is half clear, as in a painted shadow or a glow.
    pub fn is_translucent(&self) -> bool {
        self.half_clear > 0.3 * self.visible
    }

    /// Whether an upper corner is opaque, and of about this colour.
    pub fn has_background(&self, colour: Vec3) -> bool {
        [0.0, self.size.x as f32 - 1.0].into_iter().any(|x| {
            let [red, green, blue, alpha] = self.at(Vec2::new(x, 0.0));
            alpha == 255 && Vec3::from([red, green, blue].map(f32::from)).distance(colour) < 24.0
        })
    }

    pub fn looks_like_water(&self) -> bool {
        self.colour.z > self.colour.y && self.colour.z > 1.4 * self.colour.x
    }
}

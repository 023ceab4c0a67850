//! A posed rig, as the renderer wants it.

use fyrox::resource::texture::TextureResource;
use glam::Vec2;
use std::ops::Range;

/// Triangles in the sprite's plane, in the order in which they are painted.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    pub vertices: Vec<LayerVertex>,
    pub triangles: Vec<[u32; 3]>,
    /// Splits `triangles` into ranges that can each be one draw, in order.
    pub batches: Vec<LayerBatch>,
    /// Each slot that shows, and the index in `triangles` at which its own end.
    pub slots: Vec<(usize, usize)>,
    /// Corners of the box that holds `vertices`.
    pub min: Vec2,
    pub max: Vec2,
    /// Whether any of the atlas's pages asks for crisp texels.
    pub pixel_art: bool,
}

impl Layers {
    /// How far it reaches from its pivot, in metres.
    pub fn radius(&self) -> f32 {
        radius_of_box(self.min, self.max)
    }
}

/// How far the box between two corners reaches from the origin.
pub(crate) fn radius_of_box(min: Vec2, max: Vec2) -> f32 {
    min.abs().max(max.abs()).length()
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LayerVertex {
    /// In metres from the pivot, y up.
    pub position: Vec2,
    /// From 0 to 1, from the page's top left.
    pub uv: Vec2,
    /// sRGB with straight alpha.
    pub colour: [u8; 4],
    /// The sRGB that black in the picture becomes, as white becomes `colour`.
    pub dark: [u8; 3],
}

/// Consecutive triangles with one atlas page and one blend mode.
#[derive(Clone, Debug)]
pub(crate) struct LayerBatch {
    pub texture: TextureResource,
    pub premultiplied: bool,
    pub blend: LayerBlend,
    /// Whether any of its vertices has a dark tint other than black.
    pub has_dark_tint: bool,
    pub triangles: Range<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LayerBlend {
    #[default]
    Normal,
    Additive,
    Multiply,
    Screen,
}

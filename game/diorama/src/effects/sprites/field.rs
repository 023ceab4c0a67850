//! A `CardField` as a batch.

use super::{placed::PlacedSprite, sorting::BIAS_PER_ORDER, style::Style};
use crate::{
    CardField,
    gpu::{BatchMesh, linear},
    nodes::{
        field::{Baked, Wading},
        quad::Quad,
    },
    prelude::*,
    view::View,
};
use std::sync::Arc;

/// The depth bias between neighbouring cards of foliage, in metres. Those of one row share a plane,
/// and would flicker as they sway. Eight of these are within one sort order's bias.
const FOLIAGE_APART: f32 = BIAS_PER_ORDER[0] / 8.0;

/// A field brings its own surface, which stays on the GPU.
pub(super) struct FieldBatch {
    pub baked: Arc<Baked>,
    pub instance: i32,
    pub transform: Mat4,
    /// How far a card of scale 1 reaches from its pivot, in metres.
    pub reach: f32,
}

impl FieldBatch {
    /// Adds to `mesh` what follows the instance data that begins at `instance`. See layout.glsl.
    pub fn new(
        field: &CardField,
        (texture, cells): (&TextureResource, &[Quad]),
        sprite: &PlacedSprite,
        style: &Style,
        view: &View,
        instance: i32,
        mesh: &mut BatchMesh,
    ) -> Self {
        let terrain = &view.terrain;
        let wading = Wading {
            revision: terrain.water_revision(),
            sinking: &|foot| terrain.footing(foot).sunk,
        };
        let baked = field.baked(Some(&wading));
        // Only foliage is trimmed. Stacked cards are a few steps of depth apart, which orders them
        // only if their corners are the same. A shader of its own may paint where the art is clear.
        let is_foliage = style.facing.stands() && style.sway != 0.0 && !baked.is_stacked;
        let margins = (is_foliage && style.batch_key.shader.is_none())
            .then(|| field.clear_margins(texture, cells));
        let scale = sprite.to_plane.matrix2;
        let apart = if is_foliage { FOLIAGE_APART } else { 0.0 };
        let [r, g, b, a] = sprite.tint;
        mesh.add_instance([
            linear(Color::from_rgba(r, g, b, a)),
            Vec4::new(scale.x_axis.x, scale.y_axis.y, cells.len() as f32, apart),
        ]);
        for (n, cell) in cells.iter().enumerate() {
            let clear = margins.as_ref().map_or(Vec4::ZERO, |margins| margins[n]);
            let [min, max] = cell.canvas;
            let canvas = Vec4::new(min.x, min.y, max.x, max.y);
            mesh.add_instance([cell.region, canvas, cell.trim(), clear]);
        }
        Self {
            baked,
            instance,
            transform: field.global_transform().into(),
            reach: cells.iter().map(Quad::radius).fold(0.0, f32::max) * (1.0 + style.sway.abs()),
        }
    }
}

//! The order in which sprites are drawn, and the depth bias of each.

use super::{
    own_shader::OwnShader,
    placed::{BatchKey, Class, PlacedSprite},
};
use crate::{Facing, prelude::*, view::Viewpoint};

/// How far a sprite's depth is brought towards the eye, in metres, under a tilted camera and under
/// a top-down one. There it lies on the ground, and must clear the depth of its own shadow.
const BIAS: [f32; 2] = [0.02, 0.2];
/// The depth bias added for each sort order below its own, and the most that all of them may add.
pub(super) const BIAS_PER_ORDER: [f32; 2] = [0.002, 0.15];
const MOST_BIAS_BY_ORDER: [f32; 2] = [0.04, 3.0];
/// The depth bias of a flat, blended card: above the ground, and below every sprite.
const DECAL_BIAS: f32 = 0.008;
/// The depth bias of an attachment over its owner.
const ATTACHMENT_BIAS: f32 = 0.03;

/// A sprite's place in the order of drawing.
pub(super) struct SortEntry {
    order: Order,
    /// How far its depth is brought towards the eye, in metres.
    pub depth_bias: f32,
    /// Its place among the sort orders in view; for a tile, its sort order.
    pub rank: f32,
}

/// Sprites are drawn in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    class: Class,
    /// For what is opaque, its atlas. For what is blended, its nearness, in tenths of a millimetre.
    first: i64,
    /// For what is blended: its sort order, the sprite that it is sorted with, and its depth bias.
    ties: (i32, u32, i32),
    index: usize,
}

impl SortEntry {
    /// Whether two blended sprites stand in one plane, so that depth alone cannot order them.
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.order.class, self.order.first) == (other.order.class, other.order.first)
    }

    /// The sprite's index among those that were arranged.
    pub fn index(&self) -> usize {
        self.order.index
    }
}

/// The depth bias of a sprite of the lowest sort order, in metres.
pub(super) fn base_bias(camera: &Viewpoint) -> f32 {
    mix(BIAS, camera.flatness())
}

pub(super) fn mix([tilted, top_down]: [f32; 2], flatness: f32) -> f32 {
    tilted + (top_down - tilted) * flatness
}

/// The sort entries of those `sprites` that are `wanted`, in order.
pub(super) fn arrange(
    sprites: &[PlacedSprite],
    wanted: impl Fn(&PlacedSprite) -> bool,
    camera: &Viewpoint,
) -> List<SortEntry> {
    let mut orders = List::default();
    let mut chosen = List::default();
    let mut atlases = Atlases::default();
    for (index, sprite) in sprites.iter().enumerate() {
        let is_opaque = matches!(sprite.batch_key.class, Class::Tile | Class::Cutout);
        let atlas = if is_opaque {
            atlases.number(&sprite.batch_key)
        } else {
            0
        };
        if !wanted(sprite) {
            continue;
        }
        chosen.push((index, atlas));
        if is_ranked(sprite) && orders.last() != Some(&sprite.sort_orders[0]) {
            orders.push(sprite.sort_orders[0]);
        }
    }
    orders.sort_unstable();
    orders.dedup();
    // The least bias and that of each order. Then the normals along which blended sprites sort,
    // and transparent cards.
    let lying = |flatness: f32, standing: Vec3| {
        let per_order = mix(BIAS_PER_ORDER, flatness)
            .min(mix(MOST_BIAS_BY_ORDER, flatness) / orders.len() as f32);
        let leaning = camera.back.lerp(standing, flatness);
        (mix(BIAS, flatness), per_order, standing, leaning)
    };
    let as_the_camera_is = lying(camera.flatness(), camera.upright_normal());
    let never = lying(0.0, -camera.ahead());

    let entry = |&(index, atlas): &(usize, i64)| {
        let sprite = &sprites[index];
        let (base, per_order, standing, leaning) = match sprite.facing {
            Facing::Vertical => never,
            _ => as_the_camera_is,
        };
        let (class, order) = (sprite.batch_key.class, sprite.sort_orders[0]);
        let (rank, by_order, depth_bias) = if is_ranked(sprite) {
            let rank = orders.partition_point(|&other| other < order) as f32;
            (
                rank,
                rank * per_order,
                base + rank * per_order + own_bias(sprite),
            )
        } else if class == Class::Transparent {
            (0.0, 0.0, DECAL_BIAS)
        } else {
            (order as f32, 0.0, 0.0)
        };
        let nearness = |normal: Vec3| {
            let metres = (sprite.footing.foot - camera.position).dot(normal) + by_order;
            (metres * 1e4).round() as i64
        };
        let group = if sprite.owner.is_some() {
            sprite.owner
        } else {
            sprite.node
        };
        let ties = (order, group.index(), (depth_bias * 1e4) as i32);
        let (first, ties) = match class {
            Class::Tile | Class::Cutout if sprite.is_soft => (0, (order, 0, 0)),
            Class::Tile | Class::Cutout => (atlas, (0, 0, 0)),
            Class::Blended => (nearness(standing), ties),
            Class::Water => (0, ties),
            Class::Transparent => (nearness(leaning), ties),
        };
        let order = Order {
            class,
            first,
            ties,
            index,
        };
        SortEntry {
            order,
            depth_bias,
            rank,
        }
    };
    let mut entries: List<_> = chosen.iter().map(entry).collect();
    entries.sort_unstable_by_key(|entry| entry.order);
    entries
}

fn is_ranked(sprite: &PlacedSprite) -> bool {
    match sprite.batch_key.class {
        Class::Tile | Class::Water => false,
        Class::Transparent => sprite.facing != Facing::Flat,
        Class::Cutout | Class::Blended => true,
    }
}

/// An attachment is before its owner or, with a negative order, behind. What lies flat is under.
fn own_bias(sprite: &PlacedSprite) -> f32 {
    match (sprite.owner.is_some(), sprite.sort_orders[1]) {
        (true, ..0) => -ATTACHMENT_BIAS / 2.0,
        (true, order) => ATTACHMENT_BIAS + order.min(16) as f32 * BIAS_PER_ORDER[0],
        (false, _) if sprite.facing == Facing::Flat => -DECAL_BIAS,
        (false, _) => 0.0,
    }
}

/// Numbers atlases in the order in which the scene has them, in view or not. Cut-outs in one plane
/// then overlap alike in every run, and wherever the camera is.
#[derive(Default)]
struct Atlases(List<([u64; 5], i64)>);

impl Atlases {
    /// Equal for cut-outs that can share a draw. Fields share none, and keep the scene's order.
    fn number(&mut self, key: &BatchKey) -> i64 {
        let Some(texture) = &key.texture else {
            return 0;
        };
        let map = |map: &Option<TextureResource>| map.as_ref().map_or(0, TextureResource::key);
        let status = key.status.as_ref().map_or(0, |status| status.key());
        let parts = [
            texture.key(),
            map(&key.normal_map),
            map(&key.emission_map),
            status,
            key.shader.as_ref().map_or(0, OwnShader::key),
        ];
        let found = self.0.binary_search_by_key(&parts, |known| known.0);
        let next = self.0.len() as i64 + 1;
        let at = found.unwrap_or_else(|at| {
            self.0.insert(at, (parts, next));
            at
        });
        self.0[at].1
    }
}

//! The order in which sprites are drawn, and the depth bias of each.

use super::{
    own_shader::OwnShader,
    placed::Sprites,
    style::{BatchKey, Class, Style},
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
#[derive(Clone, Copy)]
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
    index: u32,
}

impl SortEntry {
    /// Whether two blended sprites stand in one plane, so that depth alone cannot order them.
    pub fn is_level_with(&self, other: &Self) -> bool {
        (self.order.class, self.order.first) == (other.order.class, other.order.first)
    }

    /// The sprite's index among those that were arranged.
    pub fn index(&self) -> usize {
        self.order.index as usize
    }
}

/// The depth bias of a sprite of the lowest sort order, in metres.
pub(super) fn base_bias(camera: &Viewpoint) -> f32 {
    mix(BIAS, camera.flatness())
}

pub(super) fn mix([tilted, top_down]: [f32; 2], flatness: f32) -> f32 {
    tilted + (top_down - tilted) * flatness
}

/// What sprites are arranged for.
#[derive(Clone, Copy)]
pub(super) enum SortFor<'a> {
    /// It holds the sort indices of the engine's own transparent nodes, in order.
    Colour(&'a [u64]),
    /// Depth alone needs no order, so those that can share a draw are put together.
    Depth,
}

/// The sort entries of the `wanted` sprites, in order.
pub(super) fn arrange(
    sprites: &Sprites,
    wanted: impl Iterator<Item = usize>,
    camera: &Viewpoint,
    sort_for: SortFor,
) -> List<SortEntry> {
    let wanted: List<_> = wanted.collect();
    let mut orders = List::default();
    for style in wanted.iter().map(|&it| sprites.style(&sprites.all[it])) {
        if is_ranked(style) && orders.last() != Some(&style.sort_orders[0]) {
            orders.push(style.sort_orders[0]);
        }
    }
    orders.sort_unstable();
    orders.dedup();
    let (mut atlases, lying) = (Atlases::default(), Lying::under(camera));
    let upright = Lying::new(camera, 0.0, -camera.ahead());
    let order = |style: &Style| {
        let lying = if style.facing == Facing::Vertical {
            &upright
        } else {
            &lying
        };
        StyleOrder::new(style, lying, &orders, &mut atlases)
    };
    let by_style: List<_> = sprites.styles.iter().map(order).collect();

    let entry = |&index: &usize| {
        let sprite = &sprites.all[index];
        let StyleOrder { mut entry, along } = by_style[sprite.style as usize];
        entry.order.index = index as u32;
        if let Some((normal, by_order)) = along {
            let metres = (sprite.foot - camera.position).dot(normal) + by_order;
            entry.order.first = match sort_for {
                SortFor::Colour(_) => (metres * 1e4).round() as i64,
                SortFor::Depth => sprites.style(sprite).art as i64,
            };
        }
        if !entry.order.class.is_opaque() {
            entry.order.ties.1 = sprite.group;
        }
        entry
    };
    let mut entries: List<_> = wanted.iter().map(entry).collect();
    entries.sort_unstable_by_key(|entry| entry.order);
    entries
}

/// How far upright sprites have lain down towards a top-down camera.
struct Lying {
    /// From 0 to 1.
    flatness: f32,
    /// The normal along which blended sprites sort.
    standing: Vec3,
    /// The one along which transparent cards do.
    leaning: Vec3,
}

impl Lying {
    fn under(camera: &Viewpoint) -> Self {
        Self::new(camera, camera.flatness(), camera.upright_normal())
    }

    fn new(camera: &Viewpoint, flatness: f32, standing: Vec3) -> Self {
        Self {
            flatness,
            standing,
            leaning: camera.back.lerp(standing, flatness),
        }
    }
}

/// As much of a sprite's sort entry as its style decides.
#[derive(Clone, Copy)]
struct StyleOrder {
    entry: SortEntry,
    /// For what sorts by nearness: the normal along which, and the metres that its sort order adds.
    along: Option<(Vec3, f32)>,
}

impl StyleOrder {
    /// `orders` are the sort orders in view, from the lowest up.
    fn new(style: &Style, lying: &Lying, orders: &[i32], atlases: &mut Atlases) -> Self {
        let (class, order) = (style.batch_key.class, style.sort_orders[0]);
        let (rank, by_order, depth_bias) = if is_ranked(style) {
            let rank = orders.partition_point(|&other| other < order) as f32;
            let most = mix(MOST_BIAS_BY_ORDER, lying.flatness) / orders.len() as f32;
            let by_order = rank * mix(BIAS_PER_ORDER, lying.flatness).min(most);
            (
                rank,
                by_order,
                mix(BIAS, lying.flatness) + by_order + own_bias(style),
            )
        } else if class == Class::Transparent {
            (0.0, 0.0, DECAL_BIAS)
        } else {
            (order as f32, 0.0, 0.0)
        };
        let (first, ties) = match class {
            Class::Tile | Class::Cutout if style.is_soft => (0, (order, 0, 0)),
            // The top layer first, so that what it hides is not shaded.
            Class::Tile => (atlases.number(&style.batch_key), (!order, 0, 0)),
            Class::Cutout => (atlases.number(&style.batch_key), (0, 0, 0)),
            _ => (0, (order, 0, (depth_bias * 1e4) as i32)),
        };
        let order = Order {
            class,
            first,
            ties,
            index: 0,
        };
        Self {
            entry: SortEntry {
                order,
                depth_bias,
                rank,
            },
            along: match class {
                Class::Blended => Some((lying.standing, by_order)),
                Class::Transparent => Some((lying.leaning, by_order)),
                Class::Tile | Class::Cutout | Class::Water => None,
            },
        }
    }
}

fn is_ranked(style: &Style) -> bool {
    match style.batch_key.class {
        Class::Tile | Class::Water => false,
        Class::Transparent => style.facing != Facing::Flat,
        Class::Cutout | Class::Blended => true,
    }
}

/// An attachment is before its owner or, with a negative order, behind. What lies flat is under.
fn own_bias(style: &Style) -> f32 {
    match (style.is_attachment, style.sort_orders[1]) {
        (true, ..0) => -ATTACHMENT_BIAS / 2.0,
        (true, order) => ATTACHMENT_BIAS + order.min(16) as f32 * BIAS_PER_ORDER[0],
        (false, _) if style.facing == Facing::Flat => -DECAL_BIAS,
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

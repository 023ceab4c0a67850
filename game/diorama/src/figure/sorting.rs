//! The order in which figures are drawn, and how far each is lifted towards the eye.

use super::placed::{Class, Paint, Placed};
use crate::{Facing, frame::view::Eye, prelude::*};

/// How far a figure's depth is brought towards the eye, in metres, under a tilted camera and under
/// a top-down one. There it lies on the ground, and must clear the depth of its own shadow.
const LIFT: [f32; 2] = [0.02, 0.2];
/// The lift added for each sort order below its own, and the most that all of them may add.
const LIFT_PER_ORDER: [f32; 2] = [0.002, 0.15];
const MOST_LIFT_BY_ORDER: [f32; 2] = [0.04, 3.0];
/// The lift of a flat, blended card: above the ground, and below every figure.
const DECAL_LIFT: f32 = 0.008;
/// The lift of an attachment over its owner.
const ATTACHMENT_LIFT: f32 = 0.03;

/// A figure's turn to be drawn.
pub(super) struct Turn {
    key: Key,
    /// In metres.
    pub lift: f32,
    /// Its place among the sort orders in view; for a tile, its sort order.
    pub rank: f32,
}

/// Figures are drawn in the order of these fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    class: Class,
    /// For what is opaque, its atlas. For what is blended, its nearness, in tenths of a millimetre.
    first: i64,
    /// For what is blended: its sort order, the figure that it is sorted with, and its lift.
    ties: (i32, u32, i32),
    index: usize,
}

impl Turn {
    /// Of the figure, among those that were arranged.
    pub fn index(&self) -> usize {
        self.key.index
    }
}

/// How far a figure of the lowest sort order is lifted for `camera`, in metres.
pub(super) fn base_lift(camera: &Eye) -> f32 {
    for_camera(LIFT, camera)
}

fn for_camera([tilted, top_down]: [f32; 2], camera: &Eye) -> f32 {
    tilted + (top_down - tilted) * camera.flatness()
}

/// The turns of those `figures` that are `wanted`, in order.
pub(super) fn arrange(
    figures: &[Placed],
    wanted: impl Fn(&Placed) -> bool,
    camera: &Eye,
) -> List<Turn> {
    let mut orders = List::default();
    let mut chosen = List::default();
    for (index, figure) in figures.iter().enumerate().filter(|(_, it)| wanted(it)) {
        chosen.push(index);
        if is_ranked(figure) && orders.last() != Some(&figure.sort_orders[0]) {
            orders.push(figure.sort_orders[0]);
        }
    }
    orders.sort_unstable();
    orders.dedup();
    let per_order = for_camera(LIFT_PER_ORDER, camera)
        .min(for_camera(MOST_LIFT_BY_ORDER, camera) / orders.len() as f32);
    let base = base_lift(camera);
    // The normals of the planes on which beings stand, and on which other blended figures lean.
    let lean = camera.leans().x;
    let standing = Vec3::Y * lean.sin() - camera.ahead() * lean.cos();
    let leaning = camera.back.lerp(standing, camera.flatness());

    let turn = |&index: &usize| {
        let figure = &figures[index];
        let (class, order) = (figure.paint.class, figure.sort_orders[0]);
        let (rank, by_order, lift) = if is_ranked(figure) {
            let rank = orders.partition_point(|&other| other < order) as f32;
            (
                rank,
                rank * per_order,
                base + rank * per_order + own_lift(figure),
            )
        } else if class == Class::Blended {
            (0.0, 0.0, DECAL_LIFT)
        } else {
            (order as f32, 0.0, 0.0)
        };
        let nearness = |normal: Vec3| {
            let metres = (figure.footing.foot - camera.position).dot(normal) + by_order;
            (metres * 1e4).round() as i64
        };
        let group = if figure.owner.is_some() {
            figure.owner
        } else {
            figure.node
        };
        let ties = (order, group.index(), (lift * 1e4) as i32);
        let (first, ties) = match class {
            Class::Tile | Class::Cutout => (atlas_key(&figure.paint), (0, 0, 0)),
            Class::Being => (nearness(standing), ties),
            Class::Water => (0, ties),
            Class::Blended => (nearness(leaning), ties),
        };
        let key = Key {
            class,
            first,
            ties,
            index,
        };
        Turn { key, lift, rank }
    };
    let mut turns: List<_> = chosen.iter().map(turn).collect();
    turns.sort_unstable_by_key(|turn| turn.key);
    turns
}

fn is_ranked(figure: &Placed) -> bool {
    match figure.paint.class {
        Class::Tile | Class::Water => false,
        Class::Blended => figure.facing != Facing::Flat,
        Class::Cutout | Class::Being => true,
    }
}

/// An attachment is before its owner or, with a negative order, behind. What lies flat is under.
fn own_lift(figure: &Placed) -> f32 {
    match (figure.owner.is_some(), figure.sort_orders[1]) {
        (true, ..0) => -ATTACHMENT_LIFT / 2.0,
        (true, order) => ATTACHMENT_LIFT + order.min(16) as f32 * LIFT_PER_ORDER[0],
        (false, _) if figure.facing == Facing::Flat => -DECAL_LIFT,
        (false, _) => 0.0,
    }
}

/// The same for cut-outs that can share a draw. Fields share none, and keep the scene's order.
fn atlas_key(paint: &Paint) -> i64 {
    let Some(texture) = &paint.texture else {
        return 0;
    };
    let map = |map: &Option<TextureResource>| map.as_ref().map_or(0, TextureResource::key);
    let status = paint.status.as_ref().map_or(0, |status| status.key());
    let parts = (
        texture.key(),
        map(&paint.normal_map),
        map(&paint.emission_map),
        status,
    );
    fyrox::fxhash::hash64(&parts) as i64
}

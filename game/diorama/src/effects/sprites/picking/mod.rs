//! Which sprite is under the pointer, by the pixels that are drawn.
//!
//! Sprites are turned to the camera on the GPU, so they have no triangles to test. `target` repeats
//! that turn for one ray. The game, a panel's pointer and the editor all pick through it.

mod editor;
mod target;

pub(crate) use editor::submit_for_picking;

use super::sorting::{BIAS_PER_ORDER, mix};
use crate::{
    Blend, ViewModel,
    nodes::sprite::SpriteNode,
    prelude::*,
    view::{Terrain, Viewpoint, sight},
};
use fyrox::{
    core::math::ray::Ray,
    scene::{camera::Camera, collider::BitMask},
};
use target::{Crossing, Target};

/// Where a ray meets a drawn pixel of a sprite.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SpriteHit {
    /// The [`Card`](crate::Card), [`Rig`](crate::Rig) or [`CardField`](crate::CardField).
    pub node: Handle<Node>,
    /// Which part of it.
    pub part: SpritePart,
    /// In the world, on the surface by which it sorts: for an upright sprite, one that stands
    /// straight up from its foot.
    pub position: Vector3<f32>,
    /// Metres right of and above its pivot, as it is seen, before the node's own scale. A rig's
    /// bones and hit boxes are measured alike.
    pub point: Vector2<f32>,
    /// In its texture, in pixels from the top left.
    pub texel: Vector2<f32>,
    /// Whether an opaque mesh or a terrain is in front of it there.
    pub is_hidden: bool,
}

/// The part of a sprite that was hit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpritePart {
    /// A card, which has only one.
    Card,
    /// A rig's slot, by its name.
    Slot(String),
    /// A field's card, by its index in [`CardField::cards`](crate::CardField::cards).
    FieldCard(usize),
}

/// The sprite that `camera` shows along `ray`, unless a mesh or a terrain hides it.
///
/// A ray passes through a cut-out's holes, through other art where it is less than half opaque, and
/// through what is additive. It reaches as far as its `dir` is long, as those of `Camera::make_ray`
/// do. Sprites on a [`ViewModel`] are left out.
///
/// What only the GPU does is not seen: sway, a shader of your own, and a `Solid`'s fading. In a
/// scene with no `Stage`, a field's animated cells are taken at their first frame.
///
/// ```
/// use fyrox::{core::algebra::Vector2, scene::{camera::Camera, graph::Graph}};
/// use fyrox_diorama::{SpritePart, pick_ground, pick_sprite};
///
/// fn click(graph: &Graph, camera: &Camera, cursor: Vector2<f32>, window: Vector2<f32>) {
///     let ray = camera.make_ray(cursor, window);
///     if let Some(hit) = pick_sprite(graph, camera, &ray) {
///         let is_head_shot = hit.part == SpritePart::Slot("head".into());
///         println!("{}, in the head: {is_head_shot}", graph[hit.node].name());
///     } else if let Some(ground) = pick_ground(graph, &ray) {
///         println!("walk to {}", ground.position);
///     }
/// }
/// ```
#[doc(alias("raycast", "hit_test"))]
pub fn pick_sprite(graph: &Graph, camera: &Camera, ray: &Ray) -> Option<SpriteHit> {
    let hits = pick_sprites(graph, camera, ray, |_| true);
    hits.into_iter().find(|hit| !hit.is_hidden)
}

/// Every sprite along `ray` for which `wanted` is true, from front to back, hidden or not. Use it to
/// click through grass, or on one who shows by x-ray. Otherwise it is as [`pick_sprite`].
pub fn pick_sprites(
    graph: &Graph,
    camera: &Camera,
    ray: &Ray,
    wanted: impl Fn(&Node) -> bool,
) -> Vec<SpriteHit> {
    let (eye, mask) = (Viewpoint::of_camera(camera), *camera.render_mask);
    let crossings = crossings(graph, &eye, mask, ray, wanted);
    let Some(furthest) = crossings.iter().map(|it| it.depth).reduce(f32::max) else {
        return Vec::new();
    };
    let reach = Vec3::from(ray.dir).normalize() * furthest.max(0.0);
    let obstacle = sight::first_obstacle(graph, ray.origin.into(), reach, mask);
    let hit = |crossing: Crossing| SpriteHit {
        is_hidden: obstacle.is_some_and(|obstacle| obstacle < crossing.depth),
        ..crossing.hit
    };
    crossings.into_iter().map(hit).collect()
}

/// Whether an opaque pixel of a cut-out is on `ray`.
pub(crate) fn cutout_blocks(graph: &Graph, eye: &Viewpoint, ray: &Ray) -> bool {
    let is_cutout = |node: &Node| match SpriteNode::of(node) {
        Some(SpriteNode::Card(card)) => *card.blend == Blend::Cutout,
        Some(SpriteNode::Field(_)) => true,
        _ => false,
    };
    !crossings(graph, eye, BitMask::all(), ray, is_cutout).is_empty()
}

/// From front to back.
fn crossings(
    graph: &Graph,
    eye: &Viewpoint,
    mask: BitMask,
    ray: &Ray,
    wanted: impl Fn(&Node) -> bool,
) -> Vec<Crossing> {
    let terrain = Terrain::of_scene(graph);
    let mut found = Vec::new();
    for node in graph.linear_iter() {
        if let Some(sprite) = SpriteNode::of(node)
            && node.should_be_rendered(None, mask)
            && wanted(node)
        {
            Target::new(node, sprite, graph, eye, &terrain).cross(ray, &mut found);
        }
    }
    found.retain(|it| graph.find_component_up::<ViewModel>(it.hit.node).is_none());

    // Each sort order is drawn a little before the one below it.
    let mut orders: Vec<_> = found.iter().filter_map(|it| it.sort_order).collect();
    orders.sort_unstable();
    orders.dedup();
    for crossing in &mut found {
        let rank = orders.partition_point(|&order| Some(order) < crossing.sort_order);
        crossing.depth -= rank as f32 * mix(BIAS_PER_ORDER, eye.flatness());
    }
    // Of two at one depth, the later is drawn over the earlier.
    found.reverse();
    found.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    found
}

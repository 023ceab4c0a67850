//! What the pointer aims at: the foe whose pixels it covers, or else the ground under it.

use super::{rules::World, view::View};
use crate::common::{Lens, script::prelude::*};
use fyrox::core::math::ray::Ray;
use fyrox_diorama::{pick_ground, pick_sprites};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The place on the map. `None` with no camera, or if the pointer is on the sky.
pub fn under_pointer(graph: &Graph, pointer: Vec2, world: &World, view: &View) -> Option<Vec2> {
    let camera = Lens::camera_of(graph)?;
    let lens = Lens::of(camera);
    let (origin, direction) = lens.ray(pointer);
    let ray = Ray::new(
        origin.into(),
        (direction * camera.projection().z_far()).into(),
    );

    let living = world.foes.iter().filter(|foe| foe.body.is_alive());
    let foe_shown_by = |node| {
        let mut living = living.clone();
        living.find(|foe| view.figure_of_foe(foe.body.id) == Some(node))
    };
    // A foe that a wall hides counts too, since it shows by x-ray.
    let is_foe = |node: &Node| foe_shown_by(node.handle()).is_some();
    if let Some(hit) = pick_sprites(graph, camera, &ray, is_foe).first() {
        return foe_shown_by(hit.node).map(|foe| foe.body.at);
    }
    let ground = pick_ground(graph, &ray).map(|hit| Vec3::from(hit.position));
    // Over the void, it aims where the ground would be.
    Some(ground.or_else(|| lens.on_plane(pointer, 0.0))?.xz())
}

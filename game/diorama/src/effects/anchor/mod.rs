//! Moves a `SpriteAnchor`, and what its children draw, to a point of a sprite's picture.
//!
//! The engine gathers lights before it asks any node for its draws, so only a tick can move a lamp.
//! All that is drawn is then moved the rest of the way, for the camera that is being drawn.

use crate::{
    SpriteAnchor,
    nodes::{
        graph::{Nodes, screen_camera},
        sprite::SpriteNode,
    },
    prelude::*,
    view::{Footing, PicturePlane, View, Viewpoint},
};
use fyrox::{core::algebra::Matrix4, scene::graph::NodePool};
use glam::Mat3;

/// The anchor's place in the world as `eye` sees it, and how far its sprite sinks in water, which
/// `sinking` says of its foot.
fn place(
    anchor: &SpriteAnchor,
    nodes: &impl Nodes,
    eye: &Viewpoint,
    sinking: impl FnOnce(Vec3) -> f32,
) -> Option<(Vec3, f32)> {
    let spot = anchor.spot(nodes)?;
    let leader = SpriteNode::of(spot.leader)?;
    let transform = Mat4::from(spot.leader.global_transform());
    let foot = transform.w_axis.truncate();
    let sunk = if leader.stands() { sinking(foot) } else { 0.0 };
    let footing = Footing::level(foot - Vec3::Y * sunk);
    let plane = PicturePlane::new(leader.facing(), Mat3::from_mat4(transform), &footing, eye);
    let surface = plane.surface(plane.point(spot.point), eye);
    let place = surface + eye.seen_from(surface) * *anchor.clearance;
    place.is_finite().then_some((place, sunk))
}

/// The local position that puts the anchor in its place for `eye`.
pub(crate) fn position_for(
    anchor: &SpriteAnchor,
    nodes: &impl Nodes,
    eye: &Viewpoint,
) -> Option<Vec3> {
    let (place, _) = place(anchor, nodes, eye, |_| anchor.memory.sunk.get())?;
    let to_parent = Mat4::from(nodes.node_at(anchor.parent())?.global_transform()).inverse();
    Some(to_parent.transform_point3(place)).filter(|position| position.is_finite())
}

/// Moves the node to its place for the camera that draws to the screen.
pub(crate) fn follow(anchor: &mut SpriteAnchor, nodes: &NodePool) {
    let Some(eye) = screen_camera(nodes, &mut anchor.memory.camera).map(Viewpoint::of_camera)
    else {
        return;
    };
    if let Some((_, sprite)) = anchor.sprite(nodes) {
        eye.choose_view(sprite);
    }
    let now = Vec3::from(**anchor.local_transform().position());
    // Rounding alone must not make the engine work out its children's transforms again.
    let moved = position_for(anchor, nodes, &eye).filter(|to| !to.abs_diff_eq(now, 1e-4));
    if let Some(position) = moved {
        anchor.set_position(position.into());
    }
}

/// Submits the anchor's children where this view's camera sees its point.
pub(crate) fn submit_children(
    anchor: &SpriteAnchor,
    ctx: &mut RenderContext,
    view: &View,
) -> RdcControlFlow {
    let sinking = |foot| view.terrain.footing(foot).sunk;
    let Some((place, sunk)) = place(anchor, ctx.graph, &view.billboard, sinking) else {
        anchor.memory.shift.set(Vec3::ZERO);
        return RdcControlFlow::Continue;
    };
    let shift = place - Vec3::from(anchor.global_position());
    anchor.memory.shift.set(shift);
    anchor.memory.sunk.set(sunk);
    // The sprite above lowers all that is drawn under it by as much as it sinks.
    let moved = Matrix4::new_translation(&(shift + Vec3::Y * sunk).into());
    for mut draw in view.draws_under(ctx, anchor).take_all() {
        draw.instance.world_transform = moved * draw.instance.world_transform;
        draw.submit(ctx.storage);
    }
    RdcControlFlow::Break
}

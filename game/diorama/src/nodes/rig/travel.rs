//! Lets a rig's physics feel the node move through the world, so that hair trails behind a runner.

use crate::{Rig, nodes::graph::screen_camera, prelude::*};
use fyrox::scene::graph::NodePool;

/// What is needed to tell how far a rig has moved in its own plane.
#[derive(Debug, Default)]
pub(super) struct Travel {
    last_position: Option<Vec3>,
    /// The camera that the rig faces, which decides where its right is.
    camera: Handle<Node>,
}

impl Travel {
    /// The level direction that is right in the picture of the first camera that draws to the screen.
    fn right(&mut self, nodes: &NodePool) -> Option<Vec3> {
        // A Fyrox camera's side vector points to its left.
        let left = Vec3::from(screen_camera(nodes, &mut self.camera)?.side_vector());
        (-left.with_y(0.0)).try_normalize()
    }
}

impl Rig {
    /// Passes the node's movement since the last tick on to its physics constraints.
    pub(super) fn follow_travel(&mut self, nodes: &NodePool) {
        if !self.instance().has_physics() {
            return;
        }
        let position = Vec3::from(self.global_position());
        let last = self.state.travel.last_position.replace(position);
        let Some(moved) = last
            .map(|last| position - last)
            .filter(|&moved| moved != Vec3::ZERO)
        else {
            return;
        };
        let right = self.state.travel.right(nodes).unwrap_or(Vec3::ZERO);
        let transform = Mat4::from(self.global_transform());
        let width = transform.x_axis.length() * transform.determinant().signum();
        let scale = Vec2::new(width, transform.y_axis.length());
        let in_plane = Vec2::new(moved.dot(right), moved.y) / scale * self.look.flips();
        if in_plane.is_finite() {
            self.instance().travel(in_plane);
        }
    }
}

//! Buildings lie down as the camera rises, like the pages of a pop-up book.
//!
//! Under a top-down camera cards lie almost flat, and a standing house would show only its roof and
//! cover whoever is at its door. Sheared to lie as cards do, it shows its front and sorts by its
//! foot. A node cannot shear, but a turn, a stretch and another turn can: hence two nested nodes.

use crate::{common::script::prelude::*, scripts::Viewpoint};
use glam::{FloatExt, Quat, Vec3, vec2, vec3};

/// How much of a wall's height shows from above.
const SPREAD: f32 = 0.62;
/// The slope that cards keep when they lie down.
const SLOPE: f32 = 0.02;

/// The outer node, and its only child, which holds the buildings.
pub struct PopUp([Handle<Node>; 2]);

impl PopUp {
    pub fn new(graph: &Graph, outer: Handle<Node>) -> Option<Self> {
        let inner = *graph.try_get_node(outer).ok()?.children().first()?;
        Some(Self([outer, inner]))
    }

    pub fn show(&self, graph: &mut Graph, view: &Viewpoint) {
        let standing = view.tilt_share();
        let height = (SPREAD * SLOPE).lerp(1.0, standing);
        let (last, stretch, first) = shear(height, SPREAD * (1.0 - standing));
        let yaw = Quat::from_rotation_y(view.yaw().to_radians());
        let [outer, inner] = self.0;
        (graph[outer].local_transform_mut())
            .set_position((Vec3::Y * SLOPE * (1.0 - standing)).into())
            .set_rotation((yaw * last).into())
            .set_scale(stretch.into());
        (graph[inner].local_transform_mut()).set_rotation((first * yaw.inverse()).into());
    }
}

/// The turn, stretch and earlier turn that leave the ground alone and take +Y to `height` up and
/// `back` along -Z: the singular value decomposition of a 2x2 matrix.
fn shear(height: f32, back: f32) -> (Quat, Vec3, Quat) {
    let turning = vec2(height + 1.0, -back) / 2.0;
    let mirroring = vec2(height - 1.0, -back) / 2.0;
    let (mean, spread) = (turning.length(), mirroring.length());
    let half_turn = |angle: f32| Quat::from_rotation_x(angle / 2.0);
    (
        half_turn(turning.to_angle() + mirroring.to_angle()),
        vec3(1.0, mean + spread, mean - spread),
        half_turn(turning.to_angle() - mirroring.to_angle()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_stays_and_walls_lean_back() {
        for (height, back) in [(1.0, 0.0), (0.5, 0.35), (0.014, 0.7)] {
            let (last, stretch, first) = shear(height, back);
            let moved = last * (stretch * (first * vec3(3.0, 2.0, 5.0)));
            let expected = vec3(3.0, 2.0 * height, 5.0 - 2.0 * back);
            assert!(moved.abs_diff_eq(expected, 1e-4), "{moved}");
        }
    }
}

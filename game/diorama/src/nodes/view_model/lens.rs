//! The tool's own field of view, anchor and handedness.

use super::{Anchor, ViewModel};
use crate::prelude::*;
use fyrox::scene::camera::{Camera, Projection};

/// The shape of frame for which a tool is laid out.
const LAYOUT_ASPECT: f32 = 16.0 / 9.0;

/// Moves the camera's picture of the tool to where the tool should be seen.
pub(crate) struct Lens {
    /// Multiplies the picture's size.
    pub zoom: f32,
    /// Then moves it right, in half-widths of the frame.
    pub shift: f32,
    /// -1 for a left-handed tool, else 1.
    pub hand: f32,
    /// These two are the camera's.
    pub view: Mat4,
    pub projection: Mat4,
    /// The tangent of half the camera's horizontal field of view.
    half_width: f32,
}

impl Lens {
    /// `None` for an orthographic camera, which has no first person.
    pub fn new(tool: &ViewModel, camera: &Camera) -> Option<Self> {
        let Projection::Perspective(_) = camera.projection() else {
            return None;
        };
        let projection = Mat4::from(camera.projection_matrix());
        let (half_width, half_height) = (1.0 / projection.x_axis.x, 1.0 / projection.y_axis.y);
        let own_half_height = |fov: f32| (fov.clamp(1.0, 179.0).to_radians() / 2.0).tan();
        let hand = if *tool.left_handed { -1.0 } else { 1.0 };
        let side = match *tool.anchor {
            Anchor::Left => -1.0,
            Anchor::Centre => 0.0,
            Anchor::Right => 1.0,
        };
        Some(Self {
            zoom: half_height / tool.fov.map_or(half_height, own_half_height),
            shift: hand * side * (1.0 - LAYOUT_ASPECT * half_height / half_width),
            hand,
            view: camera.view_matrix().into(),
            projection,
            half_width,
        })
    }

    /// Mirrors the world about the camera for a left-handed tool.
    pub fn mirror(&self) -> Mat4 {
        self.in_view_space(Mat4::from_scale(Vec3::new(self.hand, 1.0, 1.0)))
    }

    /// Takes a point of the tool to the point of the world, as far ahead, that is seen there.
    pub fn tool_to_world(&self) -> Mat4 {
        let mut lens = Mat4::from_scale(Vec3::new(self.zoom * self.hand, self.zoom, 1.0));
        lens.z_axis.x = -self.shift * self.half_width;
        self.in_view_space(lens)
    }

    fn in_view_space(&self, transform: Mat4) -> Mat4 {
        self.view.inverse() * transform * self.view
    }
}

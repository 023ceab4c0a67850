//! How much of the player a solid hides.
//!
//! The player is a rectangle that faces the camera. Each triangle before it is projected onto it and
//! clipped, and the areas are summed. Unlike a count of rays that hit, that never jumps as they walk.

use crate::{
    Solid,
    nodes::graph::{for_each_triangle, walk},
    prelude::*,
    view::Viewpoint,
};
use fyrox::{
    core::arrayvec::ArrayVec,
    scene::{mesh::Mesh, terrain::Terrain},
};

/// The corners of the part of the player's picture that must be seen, in metres from their feet.
/// It is a little wider than they are, so that the window is open by the time that it is needed.
pub(super) const BODY: [Vec2; 2] = [Vec2::new(-0.75, 0.5), Vec2::new(0.75, 2.05)];
/// A mesh with more triangles than this is taken as its box, to bound the work of a frame.
const MOST_TRIANGLES: usize = 4096;

/// The share of the player at `foot` that `solid` hides with what is above the height `stump`, from
/// 0 to 1. Surfaces that lie behind one another each count.
pub(super) fn cover(
    solid: &Solid,
    graph: &Graph,
    camera: &Viewpoint,
    foot: Vec3,
    stump: f32,
) -> f32 {
    let mut areas = Areas {
        eye: (!camera.is_orthographic()).then(|| camera.position - foot),
        axes: [
            camera.upright_axes().0,
            camera.upright_axes().1,
            camera.back,
        ],
        before: -camera.ahead(),
        stump: stump - foot.y,
        front: 0.0,
        back: 0.0,
    };
    walk(graph, solid.handle(), &mut |node| {
        let to_foot = Mat4::from_translation(-foot) * Mat4::from(node.global_transform());
        match node.cast::<Mesh>() {
            _ if !node.global_visibility() => {}
            Some(mesh) if mesh.surfaces().iter().any(|it| !it.bones().is_empty()) => {
                areas.add_box(&node.world_bounding_box(), Mat4::from_translation(-foot));
            }
            Some(mesh) => areas.add_mesh(mesh, to_foot),
            None if node.cast::<Terrain>().is_some() => {
                areas.add_box(&node.local_bounding_box(), to_foot);
            }
            None => {}
        }
        true
    });
    (areas.front.max(areas.back) / (BODY[1] - BODY[0]).element_product()).min(1.0)
}

/// The hidden area so far, in square metres. Points are measured from the player's feet.
struct Areas {
    /// An orthographic camera has none.
    eye: Option<Vec3>,
    /// The right and up of the player's picture, and the way that it faces.
    axes: [Vec3; 3],
    /// The level direction towards the camera.
    before: Vec3,
    stump: f32,
    /// A closed shape hides the same pixels with its front and its back, so the two are kept apart.
    front: f32,
    back: f32,
}

impl Areas {
    fn add_mesh(&mut self, mesh: &Mesh, to_foot: Mat4) {
        let triangles = mesh.surfaces().iter().filter_map(|surface| {
            Some(surface.data_ref().state().data_ref()?.geometry_buffer.len())
        });
        if triangles.sum::<usize>() > MOST_TRIANGLES {
            return self.add_box(&mesh.local_bounding_box(), to_foot);
        }
        for_each_triangle(mesh, |triangle| {
            self.add(&triangle.map(|corner| to_foot.transform_point3(corner)))
        });
    }

    fn add_box(&mut self, bounds: &AxisAlignedBoundingBox, to_foot: Mat4) {
        let (centre, half) = (
            Vec3::from(bounds.center()),
            Vec3::from(bounds.half_extents()),
        );
        let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
        for (a, b) in [(x, y), (y, x), (y, z), (z, y), (z, x), (x, z)] {
            let face = [-a - b, a - b, a + b, b - a].map(|corner| corner + a.cross(b));
            self.add(&face.map(|corner| to_foot.transform_point3(centre + corner * half)));
        }
    }

    fn add(&mut self, face: &[Vec3]) {
        let [right, up, out] = self.axes;
        let mut polygon = Polygon(face.iter().copied().collect());
        polygon.keep(|point| point.y - self.stump);
        polygon.keep(|point| point.dot(self.before));
        if let Some(eye) = self.eye {
            polygon.keep(|point| (eye - point).dot(out) - 0.05);
        }
        for point in &mut polygon.0 {
            if let Some(eye) = self.eye {
                *point = eye + (*point - eye) * eye.dot(out) / (eye - *point).dot(out);
            }
            *point = Vec3::new(point.dot(right), point.dot(up), 0.0);
        }
        for axis in 0..2 {
            polygon.keep(|point| point[axis] - BODY[0][axis]);
            polygon.keep(|point| BODY[1][axis] - point[axis]);
        }
        let area = polygon.signed_area();
        self.front += area.max(0.0);
        self.back -= area.min(0.0);
    }
}

/// A convex polygon. It starts with at most four corners, and each of seven cuts adds at most one.
struct Polygon(ArrayVec<Vec3, 11>);

impl Polygon {
    /// Cuts off the part where `inside` is negative, as Sutherland and Hodgman do.
    fn keep(&mut self, inside: impl Fn(Vec3) -> f32) {
        let old = std::mem::take(&mut self.0);
        let kept = edges(&old).flat_map(|(from, to)| {
            let (a, b) = (inside(from), inside(to));
            let crossing = ((a < 0.0) != (b < 0.0)).then(|| from.lerp(to, a / (a - b)));
            (a >= 0.0).then_some(from).into_iter().chain(crossing)
        });
        // Rounding can make a sliver cross the line more than twice.
        self.0.extend(kept.take(old.capacity()));
    }

    /// In the XY plane. It is positive if the corners run anticlockwise.
    fn signed_area(&self) -> f32 {
        let areas = edges(&self.0).map(|(from, to)| from.xy().perp_dot(to.xy()));
        areas.sum::<f32>() / 2.0
    }
}

/// Each corner, with the one that follows it.
fn edges(corners: &[Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> {
    (0..corners.len()).map(|index| (corners[index], corners[(index + 1) % corners.len()]))
}

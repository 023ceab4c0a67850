//! Builds flat-shaded meshes from polygons, boxes and shapes turned on a lathe.

use fyrox::{
    asset::Resource,
    core::math::TriangleDefinition,
    material::MaterialResource,
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::{Surface, SurfaceBuilder, SurfaceData},
        vertex::StaticVertex,
    },
};
use glam::{Affine3A, Vec2, Vec3, vec3};
use std::f32::consts::TAU;

/// Collects faces. `transform` and `repeat` apply to those added after they are set.
pub struct MeshMaker {
    pub transform: Affine3A,
    /// A texture is laid upright on each face, and repeats after this many metres.
    pub repeat: f32,
    vertices: Vec<StaticVertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Default for MeshMaker {
    fn default() -> Self {
        Self {
            transform: Affine3A::IDENTITY,
            repeat: 1.0,
            vertices: Vec::new(),
            triangles: Vec::new(),
        }
    }
}

impl MeshMaker {
    /// A convex polygon, anticlockwise as seen from outside.
    pub fn face(&mut self, corners: &[Vec3]) {
        let (right, down) = face_axes(area_normal(corners));
        let mapped = corners.iter().map(|&corner| {
            let place = Vec2::new(corner.dot(right), corner.dot(down));
            (corner, place / self.repeat)
        });
        self.mapped_face(&mapped.collect::<Vec<_>>());
    }

    /// A convex polygon with texture coordinates of its own, (0, 0) being a picture's top left.
    pub fn mapped_face(&mut self, corners: &[(Vec3, Vec2)]) {
        let placed: Vec<Vec3> = corners
            .iter()
            .map(|corner| self.transform.transform_point3(corner.0))
            .collect();
        let normal = area_normal(&placed);
        if normal == Vec3::ZERO {
            return;
        }
        let first = self.vertices.len() as u32;
        for (position, &(_, uv)) in placed.iter().zip(corners) {
            self.vertices.push(StaticVertex {
                position: (*position).into(),
                tex_coord: uv.into(),
                normal: normal.into(),
                tangent: face_axes(normal).0.extend(1.0).into(),
            });
        }
        let fan = (first + 1..first + corners.len() as u32 - 1)
            .map(|corner| TriangleDefinition([first, corner, corner + 1]));
        self.triangles.extend(fan);
    }

    pub fn cuboid(&mut self, centre: Vec3, size: Vec3) {
        let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
        for (a, b) in [(x, y), (y, x), (y, z), (z, y), (z, x), (x, z)] {
            let out = a.cross(b);
            let corners = [out - a - b, out + a - b, out + a + b, out - a + b];
            self.face(&corners.map(|corner| centre + corner * size / 2.0));
        }
    }

    /// Turns a profile of (radius, height) about the Y axis at `base`. A profile that rises faces
    /// outwards; begin or end it at radius 0 for a cap.
    pub fn lathe(&mut self, base: Vec3, sides: usize, profile: &[(f32, f32)]) {
        let point = |side: usize, (radius, height): (f32, f32)| {
            let (sin, cos) = ((side as f32 + 0.5) / sides as f32 * TAU).sin_cos();
            base + vec3(sin * radius, height, cos * radius)
        };
        for pair in profile.windows(2) {
            for side in 0..sides {
                let mut corners = vec![
                    point(side, pair[0]),
                    point(side + 1, pair[0]),
                    point(side + 1, pair[1]),
                    point(side, pair[1]),
                ];
                corners.dedup();
                self.face(&corners);
            }
        }
    }

    pub fn surface(self, material: MaterialResource) -> Surface {
        let vertices = VertexBuffer::new(self.vertices.len(), self.vertices)
            .expect("the engine's own vertex type has a valid layout");
        let data = SurfaceData::new(vertices, TriangleBuffer::new(self.triangles));
        SurfaceBuilder::new(Resource::new_embedded(data))
            .with_material(material)
            .build()
    }
}

fn area_normal(corners: &[Vec3]) -> Vec3 {
    let fan = corners
        .windows(2)
        .map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0]));
    fan.sum::<Vec3>().normalize_or_zero()
}

/// The directions of a picture's right and down, when it hangs upright on a face.
fn face_axes(normal: Vec3) -> (Vec3, Vec3) {
    let right = if normal.y.abs() > 0.999 {
        Vec3::X
    } else {
        Vec3::Y.cross(normal).normalize_or(Vec3::X)
    };
    (right, right.cross(normal))
}

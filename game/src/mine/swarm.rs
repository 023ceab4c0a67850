//! Sparks, chips, gems and smoke: many small solids in one mesh, and so in one draw.
//!
//! Unlike the engine's particles they are lit, they glow, and they take their size from their node,
//! which lets smoke shrink with the tool that it rises from.

use super::Paint;
use crate::common::TICK;
use fyrox::{
    asset::Resource,
    core::{math::TriangleDefinition, pool::Handle},
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            Mesh, MeshBuilder, RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData},
            vertex::StaticVertex,
        },
    },
};
use glam::{Mat3, Vec3, vec3};

const MAX_MOTES: usize = 160;

/// How a mote moves and looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Falls, drawn out along its path.
    Spark,
    /// Falls and tumbles.
    Chip,
    /// Pops out, then flies to the hopper.
    Gem,
    /// Rises, swells and thins away.
    Puff,
}

#[derive(Clone, Copy)]
pub struct Mote {
    pub kind: Kind,
    pub paint: Paint,
    pub position: Vec3,
    pub velocity: Vec3,
    /// In metres.
    pub radius: f32,
    /// In seconds.
    pub lifetime: f32,
}

pub struct Swarm {
    pub mesh: Handle<Mesh>,
    /// Each with its age, in seconds.
    motes: Vec<(Mote, f32)>,
}

impl Swarm {
    pub fn new(
        graph: &mut Graph,
        name: &str,
        material: MaterialResource,
        path: RenderPath,
    ) -> Self {
        let vertices = VertexBuffer::new::<StaticVertex>(0, Vec::new());
        let vertices = vertices.expect("the engine's own vertex has a valid layout");
        let data = Resource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default()));
        let base = BaseBuilder::new()
            .with_name(name)
            .with_visibility(false)
            .with_cast_shadows(false)
            .with_frustum_culling(false);
        let mesh = MeshBuilder::new(base)
            .with_surfaces(vec![
                SurfaceBuilder::new(data).with_material(material).build(),
            ])
            .with_render_path(path)
            .build(graph);
        let motes = Vec::with_capacity(MAX_MOTES);
        Self { mesh, motes }
    }

    pub fn add(&mut self, mote: Mote) {
        if self.motes.len() < MAX_MOTES {
            self.motes.push((mote, 0.0));
        }
    }

    pub fn clear(&mut self) {
        self.motes.clear();
    }

    /// Moves the motes for one tick; gems make for `hopper`.
    pub fn tick(&mut self, hopper: Vec3) {
        self.motes.retain_mut(|(mote, age)| {
            *age += TICK;
            match mote.kind {
                Kind::Spark | Kind::Chip => mote.velocity.y -= 9.0 * TICK,
                Kind::Puff => mote.velocity *= 1.0 - 1.2 * TICK,
                Kind::Gem => {
                    let pull = (*age / mote.lifetime).powi(3) * 0.4;
                    mote.position = mote.position.lerp(hopper, pull);
                    mote.velocity *= 1.0 - 4.0 * TICK;
                }
            }
            mote.position += mote.velocity * TICK;
            *age < mote.lifetime
        });
    }

    /// Writes the motes into the mesh.
    pub fn show(&self, graph: &mut Graph) {
        let mesh = &mut graph[self.mesh];
        if mesh.visibility() == self.motes.is_empty() {
            mesh.set_visibility(!self.motes.is_empty());
        }
        if self.motes.is_empty() {
            return;
        }
        let surface = mesh.surfaces_mut()[0].data();
        let surface = &mut *surface.data_ref();
        let mut vertices = surface.vertex_buffer.modify();
        let mut triangles = surface.geometry_buffer.modify();
        vertices.clear();
        triangles.clear();
        for (mote, age) in &self.motes {
            let axes = mote.axes(*age);
            for signs in OCTANTS {
                let [a, b, c] = [0, 1, 2].map(|axis| axes.col(axis) * signs[axis]);
                let (b, c) = if signs.element_product() > 0.0 {
                    (b, c)
                } else {
                    (c, b)
                };
                let first = vertices.vertex_count();
                let face = [a, b, c].map(|corner| StaticVertex {
                    position: (mote.position + corner).into(),
                    tex_coord: mote.paint.uv().into(),
                    normal: (b - a).cross(c - a).normalize_or(Vec3::Y).into(),
                    tangent: (b - a).extend(1.0).into(),
                });
                vertices
                    .push_vertices(&face)
                    .expect("the buffer was made for these vertices");
                triangles.push(TriangleDefinition([first, first + 1, first + 2]));
            }
        }
    }
}

/// A mote is an octahedron, with a face in each of these directions.
#[rustfmt::skip]
const OCTANTS: [Vec3; 8] = [
    vec3(1.0, 1.0, 1.0), vec3(-1.0, 1.0, 1.0), vec3(1.0, -1.0, 1.0), vec3(-1.0, -1.0, 1.0),
    vec3(1.0, 1.0, -1.0), vec3(-1.0, 1.0, -1.0), vec3(1.0, -1.0, -1.0), vec3(-1.0, -1.0, -1.0),
];

impl Mote {
    /// From its centre to three of its corners.
    fn axes(&self, age: f32) -> Mat3 {
        let spent = age / self.lifetime;
        let fade = (3.0 - 3.0 * spent).clamp(0.01, 1.0);
        let heading = self.velocity.normalize_or(Vec3::Y);
        let (u, v) = heading.any_orthonormal_pair();
        let tumble = |rate: f32| {
            let axis = vec3(
                (self.lifetime * 90.0).sin(),
                0.6,
                (self.lifetime * 70.0).cos(),
            );
            Mat3::from_axis_angle(axis.normalize(), self.lifetime * 50.0 + age * rate)
        };
        let shape = match self.kind {
            Kind::Spark => Mat3::from_cols(u, v, heading * (2.0 + self.velocity.length() * 2.5)),
            Kind::Chip => tumble(9.0) * Mat3::from_diagonal(vec3(1.0, 0.6, 1.3)),
            Kind::Gem => tumble(7.0) * Mat3::from_diagonal(vec3(0.7, 1.4, 0.7)),
            Kind::Puff => tumble(1.5) * (0.35 + 1.5 * spent),
        };
        shape * (self.radius * fade)
    }
}

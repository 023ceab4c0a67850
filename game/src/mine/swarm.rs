//! Sparks, chips, gems and smoke: many small solids in one mesh, and so in one draw.
//!
//! Unlike the engine's particles they are lit, they glow, and they take their size from their node,
//! which lets smoke shrink with the tool that it rises from.

use super::{Paint, cave::Field, palette::texture};
use crate::common::TICK;
use fyrox::{
    asset::Resource,
    core::{math::TriangleDefinition, pool::Handle},
    material::{Material, MaterialResource},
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
use glam::{Mat3, Vec3, vec2, vec3};

const MAX_MOTES: usize = 220;
const FADE_STEPS: u32 = 16;

/// How a mote moves and looks.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Falls, drawn out along its path.
    Spark,
    /// Falls and tumbles, and bounces until it lies still.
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
    /// Whether its motes are soft discs that face -Z, and not solids.
    is_smoke: bool,
}

impl Swarm {
    /// Solid motes, in their paints.
    pub fn debris(graph: &mut Graph) -> Self {
        Self::new(graph, "debris", Paint::material(), RenderPath::Deferred)
    }

    /// Soft puffs, for under a node that looks the way that the camera does.
    pub fn smoke(graph: &mut Graph) -> Self {
        const SIDE: u32 = 32;
        // A row of discs, each fainter than the last.
        let (width, height) = (SIDE * FADE_STEPS, SIDE);
        let texels = (0..width * height).flat_map(|index| {
            let (x, y) = (index % width, index / width);
            let place = vec2((x % SIDE) as f32, y as f32) / (SIDE - 1) as f32 * 2.0 - 1.0;
            let disc = (1.0 - place.length_squared() / 0.4).max(0.0).powi(2);
            let left = 1.0 - (x / SIDE) as f32 / FADE_STEPS as f32;
            [150, 146, 156, (disc * left * 110.0) as u8]
        });
        let mut material = Material::standard();
        material.bind("diffuseTexture", texture(width, height, texels.collect()));
        Self::new(
            graph,
            "smoke",
            Resource::new_embedded(material),
            RenderPath::Forward,
        )
    }

    fn new(graph: &mut Graph, name: &str, material: MaterialResource, path: RenderPath) -> Self {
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
        Self {
            mesh,
            motes,
            is_smoke: path == RenderPath::Forward,
        }
    }

    pub fn add(&mut self, mote: Mote) {
        if self.motes.len() < MAX_MOTES {
            self.motes.push((mote, 0.0));
        }
    }

    pub fn clear(&mut self) {
        self.motes.clear();
    }

    /// Moves the motes for one tick; gems make for `hopper`, and what falls bounces off `rock`.
    pub fn tick(&mut self, hopper: Vec3, rock: Option<&Field>) {
        self.motes.retain_mut(|(mote, age)| {
            *age += TICK;
            match mote.kind {
                Kind::Spark | Kind::Chip => mote.fall(rock),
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
            let spent = age / mote.lifetime;
            let puff = mote.radius * (1.2 + 5.0 * spent);
            let axes = match self.is_smoke {
                true => Mat3::from_diagonal(vec3(puff, puff, 0.001)),
                false => mote.axes(*age),
            };
            let uv = |corner: Vec3| match self.is_smoke {
                true => {
                    let step = (spent * FADE_STEPS as f32).floor();
                    (corner.truncate() / puff / 2.0 + vec2(step + 0.5, 0.5))
                        / vec2(FADE_STEPS as f32, 1.0)
                }
                false => mote.paint.uv(),
            };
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
                    tex_coord: uv(corner).into(),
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
    fn fall(&mut self, rock: Option<&Field>) {
        self.velocity.y -= 9.0 * TICK;
        let next = self.position + self.velocity * TICK;
        if let Some(rock) = rock.filter(|rock| rock.distance(next) < self.radius) {
            let normal = rock.normal(next);
            let into = self.velocity.dot(normal);
            if into < 0.0 {
                self.velocity = (self.velocity - normal * into * 1.55) * 0.6;
            }
        }
    }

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
            // It spins by how far it has gone, and so stops when it lands.
            Kind::Chip => {
                Mat3::from_rotation_x(self.position.element_sum() * 5.0)
                    * tumble(0.0)
                    * Mat3::from_diagonal(vec3(1.0, 0.6, 1.3))
            }
            Kind::Gem => tumble(7.0) * Mat3::from_diagonal(vec3(0.7, 1.4, 0.7)),
            Kind::Puff => tumble(1.5) * (0.35 + 1.5 * spent),
        };
        shape * (self.radius * fade)
    }
}

//! Turns one chunk of the field into triangles, with surface nets.
//!
//! Crystals, stalactites and pebbles are part of the same mesh. Each grows from a cell of the
//! surface, so it costs no node and no draw, and goes when the rock under it is drilled away.

use super::{
    field::{self, CELL, Field},
    scenery::Scenery,
    veins::{self, Deposit, Vein},
};
use fast_surface_nets::{SurfaceNetsBuffer, ndshape::ConstShape3u32, surface_nets};
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer, VertexTrait,
        },
        surface::SurfaceData,
    },
};
use glam::{IVec3, Vec3, Vec3Swizzles, Vec4, ivec3, vec3};

/// Cells along each side of a chunk.
pub const CHUNK: i32 = 16;
/// Samples along each side of a chunk: its meshes overlap their neighbours' by one cell.
pub const PADDED: u32 = CHUNK as u32 + 2;
/// A vein lights the rock out to this many times its radius.
pub const HALO: f32 = 2.4;

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    /// The nearest vein's colour, and its richness: 0 at the halo's edge, 255 at its heart.
    vein: [u8; 4],
    /// Openness to ambient light; the facet's own shade; 255 on a crystal; wetness.
    surface: [u8; 4],
    /// The zones' colour, multiplied by its strength; that strength.
    stain: [u8; 4],
    /// The square root of half the baked light; the glow of the cracks.
    light: [u8; 4],
    /// The direction of the baked light; moss.
    towards_light: [u8; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn bytes(usage: VertexAttributeUsage, location: u8) -> VertexAttributeDescriptor {
            VertexAttributeDescriptor {
                usage,
                data_type: VertexAttributeDataType::U8,
                size: 4,
                divisor: 0,
                shader_location: location,
                normalized: true,
            }
        }
        static LAYOUT: [VertexAttributeDescriptor; 6] = [
            VertexAttributeDescriptor {
                data_type: VertexAttributeDataType::F32,
                size: 3,
                normalized: false,
                ..bytes(VertexAttributeUsage::Position, 0)
            },
            bytes(VertexAttributeUsage::Color, 1),
            bytes(VertexAttributeUsage::Custom0, 2),
            bytes(VertexAttributeUsage::Custom1, 3),
            bytes(VertexAttributeUsage::Custom2, 4),
            bytes(VertexAttributeUsage::Custom3, 5),
        ];
        &LAYOUT
    }
}

/// Buffers that are kept from one chunk to the next.
#[derive(Clone, Default)]
pub struct Mesher {
    samples: Vec<f32>,
    net: SurfaceNetsBuffer,
    veins: Vec<Vein>,
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
}

/// A surface with no triangles, for [`Mesher::mesh`] to fill.
pub fn empty_surface() -> SurfaceData {
    let vertices = VertexBuffer::new::<Vertex>(0, Vec::new()).expect("the layout is valid");
    SurfaceData::new(vertices, TriangleBuffer::default())
}

/// The corners of a box that holds a chunk's mesh.
pub fn bounds(chunk: IVec3) -> (Vec3, Vec3) {
    let first = chunk * CHUNK;
    (
        field::position(first) - vec3(0.6, 2.0, 0.6),
        field::position(first + CHUNK + 1) + 0.6,
    )
}

impl Mesher {
    /// Replaces the contents of `surface` with the rock of one chunk, in the world's coordinates.
    pub fn mesh(
        &mut self,
        field: &Field,
        veins: &[Vein],
        scenery: &Scenery,
        chunk: IVec3,
        surface: &mut SurfaceData,
    ) {
        let (first, last) = (chunk * CHUNK, PADDED as i32 - 1);
        self.samples.clear();
        for row in field::grid((IVec3::ZERO, ivec3(0, last, last))) {
            self.samples.extend(field.row(first + row, PADDED as usize));
        }
        let shape = ConstShape3u32::<PADDED, PADDED, PADDED>;
        surface_nets(
            &self.samples,
            &shape,
            [0; 3],
            [PADDED - 1; 3],
            &mut self.net,
        );

        let (low, high) = bounds(chunk);
        self.veins.clear();
        self.veins.extend(veins.iter().filter(|vein| {
            let (from, to) = vein.bounds(HALO);
            from.cmplt(high).all() && to.cmpgt(low).all()
        }));
        self.triangles.clear();
        let corners = self.net.indices.chunks_exact(3);
        self.triangles
            .extend(corners.map(|corner| TriangleDefinition([corner[0], corner[1], corner[2]])));

        self.vertices.clear();
        for index in 0..self.net.positions.len() {
            let vertex = self.rock_vertex(field, scenery, first, index);
            self.vertices.push(vertex);
        }
        for index in 0..self.net.positions.len() {
            self.decorate(field, first, index);
        }

        let mut vertices = surface.vertex_buffer.modify();
        vertices.clear();
        vertices
            .push_vertices(&self.vertices)
            .expect("the surface came from `empty_surface`");
        let mut triangles = surface.geometry_buffer.modify();
        triangles.clear();
        triangles.push_triangles(&self.triangles);
    }

    /// Four bytes of chance that belong to a vertex's cell, whichever chunk meshes it.
    fn dice(&self, first: IVec3, index: usize) -> [u8; 4] {
        let [x, y, z] = self.net.surface_points[index];
        let cell = (x + first.x as u32) | (y + first.y as u32) << 8 | (z + first.z as u32) << 16;
        let mixed = cell.wrapping_mul(0x9e37_79b1);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
        (mixed ^ mixed >> 13).to_le_bytes()
    }

    fn normal(&self, index: usize) -> Vec3 {
        Vec3::from(self.net.normals[index]).normalize_or(Vec3::Y)
    }

    fn rock_vertex(&self, field: &Field, scenery: &Scenery, first: IVec3, index: usize) -> Vertex {
        let dice = self.dice(first, index);
        let normal = self.normal(index);
        let smooth = field::position(first) + Vec3::from(self.net.positions[index]) * CELL;
        // Chipped, so that the grid does not show; less on floors, where feet follow the field.
        let chip = vec3(signed(dice[0]), signed(dice[1]), signed(dice[2]));
        let position = smooth + chip * vec3(0.1, 0.1 - 0.07 * normal.y.max(0.0), 0.1);
        let openness = field.nearest(smooth + normal * 1.2) / 1.2;
        let vein = veins::richest(&self.veins, smooth).map_or([0; 4], |(vein, richness)| {
            let colour = vein.deposit.colour();
            let nearness = byte((richness + HALO - 1.0) / HALO);
            [colour.r, colour.g, colour.b, nearness]
        });
        let finish = scenery.finish(smooth);
        let (light, towards_light) = scenery.light(field, smooth, normal);
        let bytes = |shares: Vec4| shares.to_array().map(byte);
        Vertex {
            position: position.into(),
            vein,
            surface: [
                byte(0.25 + 0.85 * openness),
                dice[3],
                0,
                byte(finish.wetness),
            ],
            stain: bytes(finish.stain),
            light: bytes((light / 2.0).map(f32::sqrt).extend(finish.embers)),
            towards_light: bytes((towards_light * 0.5 + 0.5).extend(finish.moss)),
        }
    }

    fn decorate(&mut self, field: &Field, first: IVec3, index: usize) {
        // The last cell along each axis is the next chunk's.
        if self.net.surface_points[index].contains(&(CHUNK as u32)) {
            return;
        }
        let (root, dice) = (self.vertices[index], self.dice(first, index));
        let (luck, size) = (
            dice[0] ^ dice[3],
            0.6 + f32::from(dice[1] ^ dice[2]) / 320.0,
        );
        let in_vein = f32::from(root.vein[3]) / 255.0 * HALO > HALO - 0.8;
        if luck > if in_vein { 170 } else { 12 } {
            return;
        }
        let (position, normal) = (Vec3::from(root.position), self.normal(index));
        let lean = vec3(signed(dice[2]), signed(dice[0]), signed(dice[1]));
        if in_vein {
            let vein = veins::richest(&self.veins, position);
            let gas = vein.is_some_and(|(vein, _)| vein.deposit == Deposit::Gas);
            let (length, width) = if gas { (0.16, 0.16) } else { (0.42, 0.075) };
            let crystal = Vertex {
                surface: [255, dice[3], 255, 0],
                ..root
            };
            let axis = (normal + lean * 0.6).normalize();
            self.spike(crystal, axis * length * size, [width * size; 2]);
            if !gas && luck < 60 {
                let axis = (normal - lean.yzx()).normalize_or(normal);
                self.spike(crystal, axis * length * 0.6, [width * 0.7; 2]);
            }
        } else if normal.y < -0.6 && field.nearest(position - Vec3::Y * 3.5) > 1.0 {
            self.spike(root, Vec3::NEG_Y * 1.4 * size, [0.3 * size, 0.08 * size]);
        } else if normal.y > 0.8 && position.y > field::MAGMA_LEVEL {
            let axis = (normal + lean * 0.4).normalize();
            self.spike(root, axis * 0.13 * size, [0.2 * size, 0.12 * size]);
        }
    }

    /// A pointed prism, with these radii at its foot and its shoulder.
    fn spike(&mut self, root: Vertex, axis: Vec3, radii: [f32; 2]) {
        const SIDES: u32 = 5;
        let (foot, direction) = (Vec3::from(root.position), axis.normalize());
        let (u, v) = direction.any_orthonormal_pair();
        let first = self.vertices.len() as u32;
        let mut push = |position: Vec3| {
            let position = position.into();
            self.vertices.push(Vertex { position, ..root });
        };
        for side in 0..SIDES {
            let turn = side as f32 / SIDES as f32 * std::f32::consts::TAU;
            let (sin, cos) = (turn + f32::from(root.surface[1])).sin_cos();
            let out = u * cos + v * sin;
            push(foot - direction * radii[0].max(0.1) * 0.6 + out * radii[0]);
            push(foot + axis * 0.7 + out * radii[1]);
        }
        push(foot + axis);
        for side in 0..SIDES {
            let (a, b) = (first + side * 2, first + (side + 1) % SIDES * 2);
            let faces = [
                [a, b, b + 1],
                [a, b + 1, a + 1],
                [a + 1, b + 1, first + SIDES * 2],
            ];
            self.triangles.extend(faces.map(TriangleDefinition));
        }
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

fn signed(byte: u8) -> f32 {
    f32::from(byte) / 127.5 - 1.0
}

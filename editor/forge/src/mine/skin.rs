//! Turns the kit's polygons into the vertices that `prop.shader` draws.
//!
//! Normals are weighted by area, so a large face stays flat and its bevel takes the whole curve.
//! Each vertex also gets its distance from the sharp edges of its face, where paint wears away, and
//! how much of the model stands over it, where grime gathers.

use bytemuck::{Pod, Zeroable};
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
use glam::{IVec3, Vec2, Vec3, vec3};
use std::collections::BTreeMap;

/// What a part is made of. `prop.shader` has the same numbers.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Substance {
    #[default]
    Paint,
    Metal,
    Wood,
    /// Rubber, leather, cloth and glowing glass, which have no edges to wear.
    Soft,
    Crystal,
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub substance: Substance,
    pub colour: [u8; 3],
    pub roughness: f32,
    pub emission: f32,
    /// How much of the drill's heat a point takes, from 0 to 1.
    pub heat: Option<fn(Vec3) -> f32>,
}

/// One connected solid.
pub struct Part {
    pub style: Style,
    /// Convex, and anticlockwise as seen from outside.
    pub faces: Vec<Vec<Vec3>>,
    /// The way that wood's grain runs.
    pub grain: Vec3,
}

/// How large a model's marks of use are, in metres.
#[derive(Clone, Copy)]
pub struct Scale {
    /// Of one repeat of the textures.
    pub texture: f32,
    /// Of the worn band along an edge.
    pub wear: f32,
    /// How far one part shades another.
    pub shade: f32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    tex_coord: [f32; 2],
    /// From 0 to 255 for -1 to 1; then the share of the heat.
    pub normal: [u8; 4],
    /// Then how open it is to the light.
    pub colour: [u8; 4],
    /// Roughness, emission and substance.
    pub finish: [u8; 4],
    edges: [u16; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        use {VertexAttributeDataType::*, VertexAttributeUsage::*};
        const fn attribute(
            shader_location: u8,
            usage: VertexAttributeUsage,
            data_type: VertexAttributeDataType,
            size: u8,
        ) -> VertexAttributeDescriptor {
            VertexAttributeDescriptor {
                usage,
                data_type,
                size,
                divisor: 0,
                shader_location,
                normalized: !matches!(data_type, F32),
            }
        }
        static LAYOUT: [VertexAttributeDescriptor; 6] = [
            attribute(0, Position, F32, 3),
            attribute(1, TexCoord0, F32, 2),
            attribute(2, Custom0, U8, 4),
            attribute(3, Color, U8, 4),
            attribute(4, Custom1, U8, 4),
            attribute(5, Custom2, U16, 4),
        ];
        &LAYOUT
    }
}

/// Faces that meet at a cosine above this share their normals.
const SMOOTH: f32 = 0.62;
/// Faces that meet at a cosine below this have an edge that wears.
const SHARP: f32 = 0.78;

pub fn skin(parts: &[Part], scale: Scale) -> SurfaceData {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    let mut known = BTreeMap::<[u32; 10], u32>::new();
    for (_, polygon) in polygons(parts, scale) {
        let corners = polygon.into_iter().map(|vertex| {
            *known.entry(bytemuck::cast(vertex)).or_insert_with(|| {
                vertices.push(vertex);
                vertices.len() as u32 - 1
            })
        });
        let corners: Vec<u32> = corners.collect();
        let fan = corners[1..].windows(2);
        triangles.extend(fan.map(|pair| TriangleDefinition([corners[0], pair[0], pair[1]])));
    }
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the layout is valid");
    SurfaceData::new(vertices, TriangleBuffer::new(triangles))
}

/// Every polygon, with the index of its part.
pub fn polygons(parts: &[Part], scale: Scale) -> Vec<(usize, Vec<Vertex>)> {
    let solid = Occupancy::new(parts, scale.shade / 4.0);
    let all = parts.iter().enumerate().flat_map(|(index, part)| {
        // Each part has another piece of the textures.
        let shift = (Vec2::new(0.618, 0.377) * index as f32).fract();
        let polygons = polygons_of(part, shift, scale, &solid);
        polygons.into_iter().map(move |polygon| (index, polygon))
    });
    all.collect()
}

fn polygons_of(part: &Part, shift: Vec2, scale: Scale, solid: &Occupancy) -> Vec<Vec<Vertex>> {
    let style = part.style;
    let key = |point: Vec3| (point * 20_000.0).round().as_ivec3().to_array();
    let areas: Vec<Vec3> = part.faces.iter().map(|face| area(face)).collect();
    let mut around = BTreeMap::<_, Vec<usize>>::new();
    for (index, face) in part.faces.iter().enumerate() {
        for &corner in face {
            around.entry(key(corner)).or_default().push(index);
        }
    }
    let along = part.grain.normalize_or(Vec3::Z);
    let side = Vec3::Y.cross(along).normalize_or(Vec3::X);
    let up = along.cross(side);

    let mut polygons = Vec::new();
    for (index, face) in part.faces.iter().enumerate() {
        let Some(flat) = areas[index].try_normalize() else {
            continue;
        };
        let cosine = |other: usize| areas[other].normalize_or_zero().dot(flat);
        let faceted = style.substance == Substance::Crystal;
        let sides = || (0..face.len()).map(|at| (face[at], face[(at + 1) % face.len()]));
        let wears = |&(from, to): &(Vec3, Vec3)| {
            let shared = |other: &&usize| **other != index && around[&key(to)].contains(other);
            let other = around[&key(from)].iter().find(shared);
            style.substance != Substance::Soft
                && other.is_some_and(|&other| cosine(other) < if faceted { 0.99 } else { SHARP })
        };
        let centre = face.iter().sum::<Vec3>() / face.len() as f32;
        let (u, v) = match vec3(flat.dot(along), flat.dot(side), flat.dot(up))
            .abs()
            .max_position()
        {
            0 => (side, up),
            1 => (along, up),
            _ => (along, side),
        };
        let vertex = |point: Vec3, worn: &[(Vec3, Vec3)]| {
            let neighbours = around.get(&key(point)).into_iter().flatten();
            let smooth = neighbours.filter(|&&other| !faceted && cosine(other) > SMOOTH);
            let normal = smooth
                .map(|&other| areas[other])
                .sum::<Vec3>()
                .normalize_or(flat);
            // A corner is often buried in another part, though most of its face is not.
            let open = match worn.is_empty() {
                true => solid.openness(point, normal),
                false => solid.openness(point.lerp(centre, 0.25), normal),
            };
            let mut edges = [u16::MAX; 4];
            for (slot, &(from, to)) in edges.iter_mut().zip(worn) {
                *slot =
                    ((point - from).reject_from(to - from).length() / scale.wear * 256.0) as u16;
            }
            let repeat = scale.texture
                * if style.substance == Substance::Soft {
                    0.4
                } else {
                    1.0
                };
            let heat = style.heat.map_or(0.0, |heat| heat(point));
            let [red, green, blue] = style.colour;
            Vertex {
                position: point.into(),
                tex_coord: (Vec2::new(point.dot(u), point.dot(v)) / repeat + shift).into(),
                normal: (normal * 0.5 + 0.5).extend(heat).to_array().map(byte),
                colour: [red, green, blue, byte(open)],
                finish: [
                    byte(style.roughness),
                    byte(style.emission),
                    style.substance as u8,
                    0,
                ],
                edges,
            }
        };
        let worn: Vec<_> = sides().filter(wears).collect();
        if worn.len() <= 4 {
            polygons.push(face.iter().map(|&corner| vertex(corner, &worn)).collect());
        } else {
            // A vertex knows only four edges, so each edge gets a slice of the face.
            polygons.extend(sides().map(|(from, to)| {
                [centre, from, to]
                    .map(|corner| vertex(corner, &[(from, to)]))
                    .to_vec()
            }));
        }
    }
    polygons
}

/// The face's normal, as long as twice its area.
fn area(face: &[Vec3]) -> Vec3 {
    let fan = face.windows(2);
    fan.map(|pair| (pair[0] - face[0]).cross(pair[1] - face[0]))
        .sum()
}

fn byte(share: f32) -> u8 {
    (share * 255.0).round() as u8
}

/// The cells of a grid that the model's faces pass through.
struct Occupancy {
    origin: Vec3,
    cell: f32,
    size: IVec3,
    filled: Vec<bool>,
}

impl Occupancy {
    fn new(parts: &[Part], cell: f32) -> Self {
        let faces = || parts.iter().flat_map(|part| &part.faces);
        let origin = faces()
            .flatten()
            .fold(Vec3::MAX, |low, &point| low.min(point));
        let far = faces()
            .flatten()
            .fold(Vec3::MIN, |high, &point| high.max(point));
        let size = ((far - origin) / cell).as_ivec3() + 1;
        let mut grid = Self {
            origin,
            cell,
            size,
            filled: vec![false; size.element_product() as usize],
        };
        for face in faces() {
            for pair in face[1..].windows(2) {
                let steps = |from: Vec3, to: Vec3| {
                    let count = (from.distance(to) / cell * 1.5) as u32 + 1;
                    (0..=count).map(move |step| from.lerp(to, step as f32 / count as f32))
                };
                for point in steps(pair[0], pair[1]).flat_map(|end| steps(face[0], end)) {
                    if let Some(index) = grid.index(point) {
                        grid.filled[index] = true;
                    }
                }
            }
        }
        grid
    }

    fn index(&self, point: Vec3) -> Option<usize> {
        let at = ((point - self.origin) / self.cell).floor().as_ivec3();
        (at.cmpge(IVec3::ZERO).all() && at.cmplt(self.size).all())
            .then(|| (at.x + self.size.x * (at.y + self.size.y * at.z)) as usize)
    }

    /// About the share of the rays from a point that meet nothing nearby.
    fn openness(&self, point: Vec3, normal: Vec3) -> f32 {
        const RAYS: usize = 16;
        let (u, v) = normal.any_orthonormal_pair();
        let start = point + normal * self.cell * 1.3;
        let escapes = |ray: &usize| {
            let spread = ((*ray as f32 + 0.5) / RAYS as f32).sqrt() * 0.95;
            let (sin, cos) = (*ray as f32 * 2.4).sin_cos();
            let way = (u * cos + v * sin) * spread + normal * (1.0 - spread * spread).sqrt();
            let mut cells =
                (1..6).filter_map(|step| self.index(start + way * self.cell * step as f32));
            !cells.any(|index| self.filled[index])
        };
        0.3 + 0.7 * (0..RAYS).filter(escapes).count() as f32 / RAYS as f32
    }
}

//! Triangles, and for each figure or mark a record that its vertices share.

use crate::{
    frame::scratch::{self, floats},
    prelude::*,
};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{
            VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage as Usage,
            VertexTrait,
        },
        surface::SurfaceResource,
    },
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    /// For a figure, metres from its foot in its own plane.
    pub position: [f32; 3],
    /// In texels for a card; from 0 to 1 for a rig.
    pub uv: [f32; 2],
    /// sRGB with straight alpha.
    pub colour: [u8; 4],
    /// The first texel of its record.
    pub record: f32,
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        static LAYOUT: [VertexAttributeDescriptor; 4] = [
            floats(Usage::Position, 3, 0),
            floats(Usage::TexCoord0, 2, 1),
            VertexAttributeDescriptor {
                data_type: VertexAttributeDataType::U8,
                normalized: true,
                ..floats(Usage::Color, 4, 2)
            },
            floats(Usage::Custom0, 1, 3),
        ];
        &LAYOUT
    }
}

#[derive(Default)]
pub(crate) struct Mesh {
    pub vertices: List<Vertex>,
    pub triangles: List<TriangleDefinition>,
    pub records: List<[f32; 4]>,
}

impl Mesh {
    pub const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

    /// Returns the record's first texel.
    pub fn add_record(&mut self, texels: impl IntoIterator<Item = Vec4>) -> f32 {
        let first = self.records.len();
        self.records
            .extend(texels.into_iter().map(|texel| texel.to_array()));
        first as f32
    }

    /// `triangles` count from the first of `vertices`.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = Vertex>, triangles: &[[u32; 3]]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        let moved = |&[a, b, c]: &[u32; 3]| TriangleDefinition([first + a, first + b, first + c]);
        self.triangles.extend(triangles.iter().map(moved));
    }

    /// The surface and the records, for the engine.
    pub fn finish(&self) -> (SurfaceResource, TextureResource) {
        let surface = scratch::surface(Vertex::layout()).expect("the layout is sound");
        {
            let mut data = surface.data_ref();
            data.vertex_buffer
                .modify()
                .push_vertices(&self.vertices)
                .expect("the layout is Vertex's");
            data.geometry_buffer
                .modify()
                .push_triangles(&self.triangles);
        }
        (surface, scratch::data_texture(&self.records))
    }
}

//! The triangles of a batch, and for each sprite or decal the instance data that its vertices share.

use super::scratch::{self, floats};
use crate::prelude::*;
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
pub(crate) struct BatchVertex {
    /// For a sprite, metres from its foot in its own plane, and then its layer.
    pub position: [f32; 3],
    /// In texels for a card; from 0 to 1 for a rig.
    pub uv: [f32; 2],
    /// sRGB with straight alpha.
    pub colour: [u8; 4],
    /// The first texel of its instance data.
    pub instance: f32,
    /// The sRGB that black in the art becomes, and a spare byte. Only a rig sets it.
    pub dark: [u8; 4],
}

impl VertexTrait for BatchVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        static LAYOUT: [VertexAttributeDescriptor; 5] = [
            floats(Usage::Position, 3, 0),
            floats(Usage::TexCoord0, 2, 1),
            VertexAttributeDescriptor {
                data_type: VertexAttributeDataType::U8,
                normalized: true,
                ..floats(Usage::Color, 4, 2)
            },
            floats(Usage::Custom0, 1, 3),
            VertexAttributeDescriptor {
                data_type: VertexAttributeDataType::U8,
                normalized: true,
                ..floats(Usage::Custom1, 4, 4)
            },
        ];
        &LAYOUT
    }
}

#[derive(Default)]
pub(crate) struct BatchMesh {
    pub vertices: List<BatchVertex>,
    pub triangles: List<TriangleDefinition>,
    pub instances: List<[f32; 4]>,
}

impl BatchMesh {
    pub const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

    /// Adds instance data, and returns the index of its first texel.
    pub fn add_instance(&mut self, texels: impl IntoIterator<Item = Vec4>) -> f32 {
        let first = self.instances.len();
        self.instances
            .extend(texels.into_iter().map(|texel| texel.to_array()));
        first as f32
    }

    /// `triangles` count from the first of `vertices`.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = BatchVertex>, triangles: &[[u32; 3]]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        let moved = |&[a, b, c]: &[u32; 3]| TriangleDefinition([first + a, first + b, first + c]);
        self.triangles.extend(triangles.iter().map(moved));
    }

    /// The surface and the texture of instance data, for the engine. A buffer that holds what it held
    /// in the last frame is left untouched, so the engine does not upload it. A sprite that only
    /// moves changes no vertex.
    pub fn finish(&self) -> (SurfaceResource, TextureResource) {
        let surface = scratch::surface(BatchVertex::layout(), self.vertices.len())
            .expect("the layout is sound");
        {
            let mut data = surface.data_ref();
            if data.vertex_buffer.raw_data() != bytemuck::cast_slice::<_, u8>(&self.vertices) {
                let mut vertices = data.vertex_buffer.modify();
                vertices.clear();
                (vertices.push_vertices(&self.vertices)).expect("the layout is BatchVertex's");
            }
            let bytes = bytemuck::cast_slice::<TriangleDefinition, u8>;
            if bytes(data.geometry_buffer.triangles_ref()) != bytes(&self.triangles) {
                let mut triangles = data.geometry_buffer.modify();
                triangles.clear();
                triangles.push_triangles(&self.triangles);
            }
        }
        (surface, scratch::data_texture(&self.instances))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_buffer_that_has_changed_is_modified() {
        let mut mesh = BatchMesh::default();
        mesh.add([BatchVertex::zeroed(); 4], &BatchMesh::QUAD);
        mesh.add_instance([Vec4::ONE]);
        let modifications = |mesh: &BatchMesh| {
            scratch::rewind();
            let (surface, instances) = mesh.finish();
            let surface = surface.data_ref();
            [
                surface.vertex_buffer.modifications_count(),
                surface.geometry_buffer.modifications_count(),
                instances.data_ref().modifications_count(),
            ]
        };
        let [vertices, triangles, instances] = modifications(&mesh);
        assert_eq!(modifications(&mesh), [vertices, triangles, instances]);
        mesh.instances[0][0] = 2.0;
        assert_eq!(modifications(&mesh), [vertices, triangles, instances + 1]);
        mesh.vertices[3].uv[0] = 1.0;
        assert_eq!(
            modifications(&mesh),
            [vertices + 1, triangles, instances + 1]
        );
    }
}

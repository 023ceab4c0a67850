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
use std::ops::Range;

/// It is packed, since the engine casts bytes of any alignment to it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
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

/// Vertices go to the surface about this many at a time, while the processor's cache still has them.
const VERTICES_AT_ONCE: usize = 256;

/// A surface is kept from frame to frame, and only what differs is written to it. One that is left
/// untouched is not uploaded, and a sprite that only moves changes no vertex.
pub(crate) struct BatchMesh {
    surface: SurfaceResource,
    /// How many of the surface's vertices are up to date.
    settled: usize,
    /// Those that follow them.
    latest: List<BatchVertex>,
    pub triangles: List<TriangleDefinition>,
    pub instances: List<[f32; 4]>,
}

impl BatchMesh {
    pub const QUAD: [[u32; 3]; 2] = [[0, 1, 2], [0, 2, 3]];

    /// `shapes` is about how many times it will be added to. By that it finds the last frame's surface.
    pub fn new(shapes: usize) -> Self {
        Self {
            surface: scratch::surface(BatchVertex::layout(), 4 * shapes)
                .expect("the layout is sound"),
            settled: 0,
            latest: List::default(),
            triangles: List::default(),
            instances: List::default(),
        }
    }

    /// Adds instance data, and returns the index of its first texel.
    pub fn add_instance(&mut self, texels: impl IntoIterator<Item = Vec4>) -> f32 {
        let first = self.instances.len();
        self.instances
            .extend(texels.into_iter().map(|texel| texel.to_array()));
        first as f32
    }

    /// `triangles` count from the first of `vertices`.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = BatchVertex>, triangles: &[[u32; 3]]) {
        if self.latest.len() >= VERTICES_AT_ONCE {
            self.settle();
        }
        let first = self.add_vertices(vertices);
        let moved = |&[a, b, c]: &[u32; 3]| TriangleDefinition([first + a, first + b, first + c]);
        self.triangles.extend(triangles.iter().map(moved));
    }

    /// Returns the index of the first.
    pub fn add_vertices(&mut self, vertices: impl IntoIterator<Item = BatchVertex>) -> u32 {
        let first = self.settled + self.latest.len();
        self.latest.extend(vertices);
        first as u32
    }

    /// Gives a layer to some of the triangles that the last [`Self::add`] added.
    pub fn set_layer(&mut self, triangles: Range<usize>, layer: f32) {
        for &vertex in self.triangles[triangles].iter().flat_map(|it| &it.0) {
            self.latest[vertex as usize - self.settled].position[2] = layer;
        }
    }

    fn settle(&mut self) {
        const STRIDE: usize = size_of::<BatchVertex>();
        let buffer = &mut self.surface.data_ref().vertex_buffer;
        let room = buffer.vertex_count() as usize - self.settled;
        let (within, beyond) = self.latest.split_at(room.min(self.latest.len()));
        let kept = &buffer.raw_data()[self.settled * STRIDE..];
        if !kept.starts_with(bytemuck::cast_slice(within)) || !beyond.is_empty() {
            let mut buffer = buffer.modify();
            let kept = buffer.cast_data_mut().expect("the layout is BatchVertex's");
            kept[self.settled..][..within.len()].copy_from_slice(within);
            (buffer.push_vertices(beyond)).expect("the layout is BatchVertex's");
        }
        self.settled += self.latest.len();
        self.latest.clear();
    }

    /// The surface and the texture of instance data, for the engine.
    pub fn finish(mut self) -> (SurfaceResource, TextureResource) {
        self.settle();
        {
            let mut data = self.surface.data_ref();
            for _ in self.settled..data.vertex_buffer.vertex_count() as usize {
                data.vertex_buffer.modify().remove_last_vertex();
            }
            let bytes = bytemuck::cast_slice::<TriangleDefinition, u8>;
            if bytes(data.geometry_buffer.triangles_ref()) != bytes(&self.triangles) {
                let mut triangles = data.geometry_buffer.modify();
                triangles.clear();
                triangles.push_triangles(&self.triangles);
            }
        }
        (self.surface, scratch::data_texture(&self.instances))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mesh of a quad for each of `uvs`: how often each buffer has been modified, and its vertices' `uv`.
    fn finished(uvs: &[f32], instance: Vec4) -> ([u64; 3], Vec<f32>) {
        scratch::rewind();
        let mut mesh = BatchMesh::new(1);
        for &uv in uvs {
            let vertex = BatchVertex {
                uv: [uv; 2],
                ..Zeroable::zeroed()
            };
            mesh.add([vertex; 4], &BatchMesh::QUAD);
        }
        mesh.add_instance([instance]);
        let (surface, instances) = mesh.finish();
        let surface = surface.data_ref();
        let vertices: &[BatchVertex] = bytemuck::cast_slice(surface.vertex_buffer.raw_data());
        let modifications = [
            surface.vertex_buffer.modifications_count(),
            surface.geometry_buffer.modifications_count(),
            instances.data_ref().modifications_count(),
        ];
        (
            modifications,
            vertices.iter().step_by(4).map(|it| it.uv[0]).collect(),
        )
    }

    #[test]
    fn only_a_buffer_that_has_changed_is_modified() {
        let [vertices, triangles, instances] = finished(&[0.0], Vec4::ONE).0;
        assert_eq!(
            finished(&[0.0], Vec4::ONE).0,
            [vertices, triangles, instances]
        );
        assert_eq!(
            finished(&[0.0], Vec4::X).0,
            [vertices, triangles, instances + 1]
        );
        assert_eq!(
            finished(&[1.0], Vec4::X).0,
            [vertices + 1, triangles, instances + 1]
        );
    }

    #[test]
    fn a_kept_surface_holds_just_what_was_added_as_it_grows_and_shrinks() {
        for (quads, changed) in [(10, 3), (200, 3), (200, 150), (70, 69), (0, 0), (130, 64)] {
            let uvs =
                Vec::from_iter((0..quads).map(|n| if n == changed { -1.0 } else { n as f32 }));
            assert_eq!(finished(&uvs, Vec4::ONE).1, uvs);
        }
    }
}

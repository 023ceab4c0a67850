//! Several meshes as one surface of positions alone, for steps that need only their shape.
//!
//! Each vertex names its mesh, and the shader has a matrix for each. So the meshes move freely,
//! and the surface is built again only when their geometry changes.

use super::{Draw, scratch::floats};
use crate::prelude::*;
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{algebra::Matrix4, math::TriangleDefinition, parking_lot::Mutex},
    graphics::ElementRange,
    material::shader::{ShaderResource, ShaderResourceExtension},
    resource::texture::{Texture, TexturePixelKind, TextureWrapMode},
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDescriptor, VertexAttributeUsage as Usage, VertexBuffer,
            VertexReadTrait, VertexTrait,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};

/// A cache, which a copy of its owner does not share.
#[derive(Default)]
pub(crate) struct Hull(Mutex<Cache>);

#[derive(Default)]
struct Cache {
    /// What `surface` was built from, in the order of their matrices.
    sources: Vec<(SurfaceResource, Edits)>,
    surface: Option<SurfaceResource>,
    /// The textures that have been read, and whether each is opaque.
    textures: Vec<(TextureResource, Edits, bool)>,
}

/// Changes when a resource is edited or reloaded.
type Edits = [u64; 3];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct HullVertex {
    position: [f32; 3],
    mesh: f32,
}

impl VertexTrait for HullVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        static LAYOUT: [VertexAttributeDescriptor; 2] =
            [floats(Usage::Position, 3, 0), floats(Usage::Custom0, 1, 1)];
        &LAYOUT
    }
}

impl Hull {
    /// The length of the shader's array of matrices.
    pub const MOST_MESHES: usize = 32;

    /// Whether the positions of a draw's surface are all that decides which pixels it covers: it is
    /// rigid, has the engine's standard shader, and no alpha for that shader to cut holes with.
    pub fn can_hold(&self, draw: &Draw) -> bool {
        let instance = &draw.instance;
        let material = draw.material.state();
        let Some(material) = material.data_ref() else {
            return false;
        };
        let properties = material.property_group_ref("properties");
        let tint = properties.and_then(|group| group.property_ref("diffuseColor")?.as_color());
        draw.placed_by_matrix
            && instance.bone_matrices.is_empty()
            && instance.blend_shapes_weights.is_empty()
            && instance.element_range == ElementRange::Full
            && *material.shader() == ShaderResource::standard()
            && tint.is_none_or(|tint| tint.a == u8::MAX)
            && material
                .texture("diffuseTexture")
                .is_none_or(|texture| self.0.lock().is_opaque(texture))
    }

    /// A surface that holds those of `draws`, and the matrix that takes each of its meshes to clip
    /// space. It may hold more, such as a mesh that was hidden since: their matrices are zero.
    pub fn merge(
        &self,
        draws: &[Draw],
        to_clip: &Matrix4<f32>,
    ) -> Option<(SurfaceResource, List<Matrix4<f32>>)> {
        let cache = &mut *self.0.lock();
        let matrices = cache.matrices(draws, to_clip).or_else(|| {
            cache.build(draws);
            cache.matrices(draws, to_clip)
        })?;
        Some((cache.surface.clone()?, matrices))
    }
}

impl Cache {
    /// `None` unless each of `draws` is among the sources, in order.
    fn matrices(&self, draws: &[Draw], to_clip: &Matrix4<f32>) -> Option<List<Matrix4<f32>>> {
        let mut draws = draws.iter().peekable();
        let matrices = self.sources.iter().map(|(source, seen)| {
            let draw = draws.next_if(|draw| draw.surface == *source && edits(source) == *seen);
            draw.map_or(Matrix4::zeros(), |it| to_clip * it.instance.world_transform)
        });
        let matrices = matrices.collect();
        draws.next().is_none().then_some(matrices)
    }

    fn build(&mut self, draws: &[Draw]) {
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for (mesh, draw) in draws.iter().enumerate() {
            let (data, first) = (draw.surface.data_ref(), vertices.len() as u32);
            vertices.extend(data.vertex_buffer.iter().map(|it| HullVertex {
                position: it.read_3_f32(Usage::Position).unwrap_or_default().into(),
                mesh: mesh as f32,
            }));
            let own = data.geometry_buffer.iter();
            triangles.extend(own.map(|it| TriangleDefinition(it.0.map(|index| first + index))));
        }
        self.surface = VertexBuffer::new(vertices.len(), vertices)
            .map(|vertices| SurfaceData::new(vertices, TriangleBuffer::new(triangles)))
            .map(SurfaceResource::new_embedded)
            .ok();
        let source = |draw: &Draw| (draw.surface.clone(), edits(&draw.surface));
        self.sources = draws.iter().map(source).collect();
    }

    fn is_opaque(&mut self, texture: TextureResource) -> bool {
        let state = texture.state();
        let Some(data) = state.data_ref() else {
            return false;
        };
        let now = [
            data.modifications_count(),
            data.sampler_modifications_count(),
            data.data().as_ptr() as u64,
        ];
        let mut known = self.textures.iter();
        if let Some(known) = known.find(|known| known.0 == texture && known.1 == now) {
            return known.2;
        }
        let is_opaque = has_no_holes(data);
        self.textures
            .retain(|known| known.0 != texture && known.0.use_count() > 1);
        self.textures.push((texture.clone(), now, is_opaque));
        is_opaque
    }
}

fn edits(surface: &SurfaceResource) -> Edits {
    let data = surface.data_ref();
    [
        data.vertex_buffer.modifications_count(),
        data.geometry_buffer.modifications_count(),
        data.vertex_buffer.raw_data().as_ptr() as u64,
    ]
}

/// False where that cannot be told, as of a render target or of compressed alpha.
fn has_no_holes(texture: &Texture) -> bool {
    use TexturePixelKind::*;
    let wrapping = [texture.s_wrap_mode(), texture.t_wrap_mode()];
    let alphas = || texture.data().iter().skip(3).step_by(4);
    !texture.is_render_target()
        && !wrapping.contains(&TextureWrapMode::ClampToBorder)
        && match texture.pixel_kind() {
            RGB8 | SRGB8 | BGR8 | RGB16 | DXT1RGB | Luminance8 | Luminance16 => true,
            // The standard shader cuts at a half.
            RGBA8 | SRGBA8 | BGRA8 => alphas().all(|&alpha| alpha > 160),
            _ => false,
        }
}

impl Clone for Hull {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Hull {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Hull")
    }
}

//! Surfaces and textures that are filled afresh each frame. One is free again once the engine has
//! dropped the draws that held it, so its GPU buffer is reused.

use crate::prelude::*;
use fyrox::{
    fxhash::{FxBuildHasher, FxHashMap},
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureWrapMode,
    },
    scene::mesh::{
        buffer::{
            BytesStorage, TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use std::{cell::RefCell, hash::BuildHasher};

/// Texels in a row of a data texture. `D_Texel` in instance.glsl reads them.
const DATA_WIDTH: usize = 1024;

#[derive(Default)]
struct SurfacePool {
    surfaces: Vec<SurfaceResource>,
    /// Those before this have been handed out in this view, so a search need not pass them again.
    next: usize,
}

/// Lets the surfaces of an earlier view be found again.
pub(super) fn rewind() {
    SURFACES.with_borrow_mut(|pools| pools.values_mut().for_each(|pool| pool.next = 0));
}

thread_local! {
    /// By the hash of their layout and size.
    static SURFACES: RefCell<FxHashMap<u64, SurfacePool>> = RefCell::default();
    static SQUARE: SurfaceResource = SurfaceResource::new_embedded(SurfaceData::make_unit_xy_quad());
    static TEXTURES: RefCell<Vec<TextureResource>> = RefCell::default();
}

/// A square from 0 to 1 in X and Y, for full-screen passes.
pub(crate) fn square() -> SurfaceResource {
    SQUARE.with(Clone::clone)
}

/// A vertex attribute of `size` floats.
pub(crate) const fn floats(
    usage: VertexAttributeUsage,
    size: u8,
    location: u8,
) -> VertexAttributeDescriptor {
    VertexAttributeDescriptor {
        usage,
        data_type: VertexAttributeDataType::F32,
        size,
        divisor: 0,
        shader_location: location,
        normalized: false,
    }
}

/// A surface that nothing else holds, as its last user left it. `None` if the engine refuses `layout`.
/// Those for about as many `vertices` are pooled together, so a large batch finds its own again,
/// whatever other views are drawn in between.
pub(crate) fn surface(
    layout: &[VertexAttributeDescriptor],
    vertices: usize,
) -> Option<SurfaceResource> {
    let size = (vertices / 1024).next_power_of_two();
    let key = FxBuildHasher::default().hash_one((layout, size));
    SURFACES.with_borrow_mut(|pools| {
        let pool = pools.entry(key).or_default();
        while let Some(surface) = pool.surfaces.get(pool.next) {
            pool.next += 1;
            if surface.use_count() == 1 {
                return Some(surface.clone());
            }
        }
        let vertices = VertexBuffer::new_with_layout(layout, 0, BytesStorage::default()).ok()?;
        let surface =
            SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default()));
        pool.surfaces.push(surface.clone());
        pool.next += 1;
        Some(surface)
    })
}

/// A texture that nothing else holds, beginning with `texels`.
pub(crate) fn data_texture(texels: &[[f32; 4]]) -> TextureResource {
    let rows = texels.len().div_ceil(DATA_WIDTH).next_power_of_two();
    TEXTURES.with_borrow_mut(|textures| {
        let fits = |texture: &TextureResource| {
            texture.use_count() == 1 && texture.data_ref().data().len() == rows * DATA_WIDTH * 16
        };
        let free = textures.iter().position(fits).unwrap_or_else(|| {
            textures.push(blank(DATA_WIDTH, rows, TexturePixelKind::RGBA32F));
            textures.len() - 1
        });
        fill(&textures[free], bytemuck::cast_slice(texels));
        textures[free].clone()
    })
}

/// As [`data_texture`], to be kept.
pub(crate) fn lasting_data_texture(texels: &[[f32; 4]]) -> TextureResource {
    let texture = blank(
        DATA_WIDTH,
        texels.len().div_ceil(DATA_WIDTH).max(1),
        TexturePixelKind::RGBA32F,
    );
    fill(&texture, bytemuck::cast_slice(texels));
    texture
}

/// A texture of zeros with no mip maps, which does not repeat.
pub(crate) fn blank(width: usize, height: usize, pixel: TexturePixelKind) -> TextureResource {
    let kind = TextureKind::Rectangle {
        width: width as u32,
        height: height as u32,
    };
    let is_data = pixel == TexturePixelKind::RGBA32F;
    let texel_size = if is_data { 16 } else { 4 };
    let mut texture = Texture::from_bytes(kind, pixel, vec![0; width * height * texel_size])
        .expect("the bytes were counted for this size");
    if is_data {
        // Where a GPU cannot filter floats, as on many phones, a linear sampler reads zeros.
        texture.set_minification_filter(TextureMinificationFilter::Nearest);
        texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
    } else {
        texture.set_minification_filter(TextureMinificationFilter::Linear);
    }
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_max_level(0);
    TextureResource::new_embedded(texture)
}

/// Overwrites the first of a texture's bytes. One that has them already is not uploaded again.
pub(crate) fn fill(texture: &TextureResource, bytes: &[u8]) {
    let mut texture = texture.data_ref();
    if !texture.data().starts_with(bytes) {
        texture.modify().data_mut()[..bytes.len()].copy_from_slice(bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_view_passes_each_surface_once_and_the_next_view_reuses_them() {
        let layout = [floats(VertexAttributeUsage::Position, 3, 0)];
        let view = || Vec::from_iter((0..100).map(|_| surface(&layout, 0).unwrap()));
        let keys =
            |surfaces: Vec<SurfaceResource>| Vec::from_iter(surfaces.iter().map(|it| it.key()));
        let first = keys(view());
        // These are free again, but a search that began at the start would be quadratic.
        assert!(!first.contains(&surface(&layout, 0).unwrap().key()));
        rewind();
        assert_eq!(keys(view()), first);
    }
}

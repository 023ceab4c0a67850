//! A sprite's own shader, as its batch needs it.

use crate::{
    Look, ShaderProperty,
    assets::sprite_shader::ShaderCode,
    gpu::{Draw, Snippet},
    prelude::*,
};
use std::sync::Arc;

/// A shader and its textures. Its other properties are instance data, and so split no batch.
#[derive(Clone)]
pub(super) struct OwnShader {
    pub code: Arc<ShaderCode>,
    textures: [Option<TextureResource>; 4],
}

impl PartialEq for OwnShader {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.code, &other.code) && self.textures == other.textures
    }
}

impl OwnShader {
    /// `None` for no shader, and for one that is loading or faulty.
    pub fn of(look: &Look) -> Option<Self> {
        let code = look.shader.as_ref()?.state().data_ref()?.code.clone();
        if code.glsl.is_empty() || code.fault.get().is_some() {
            return None;
        }
        let mut textures = code.values(&look.properties).filter_map(|it| it.texture());
        let own = std::array::from_fn(|_| textures.next().cloned().flatten());
        drop(textures);
        Some(Self {
            code,
            textures: own,
        })
    }

    /// Equal for those that can share a draw.
    pub fn key(&self) -> u64 {
        let texture = |it: &Option<TextureResource>| it.as_ref().map(TextureResource::key);
        fyrox::fxhash::hash64(&(
            Arc::as_ptr(&self.code),
            self.textures.each_ref().map(texture),
        ))
    }

    /// A texel for each property, in the order in which `D_Property` numbers them.
    pub fn texels<'a>(&'a self, set: &'a [ShaderProperty]) -> impl Iterator<Item = Vec4> {
        self.code.values(set).map(|value| value.texel())
    }

    pub fn snippet(&self) -> Snippet<'_> {
        Snippet {
            name: &self.code.name,
            glsl: &self.code.glsl,
            samplers: &self.code.samplers,
            fault: &self.code.fault,
        }
    }

    pub fn bind(&self, draw: Draw) -> Draw {
        let textures = self.code.samplers.iter().zip(&self.textures);
        textures.fold(draw, |draw, (name, texture)| {
            draw.bind(name, texture.clone())
        })
    }
}

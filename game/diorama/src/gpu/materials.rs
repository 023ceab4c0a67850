//! The materials of one shader. Each draw acquires one from a pool, so a steady frame makes none.
//!
//! The engine has no uniforms that are shared between materials, but it gives a material the
//! shader's default for each value that it lacks. So a view's values are written there, once for
//! a program, rather than into the material of every draw.

use super::{
    ViewUniforms,
    uniforms::{copy, overwrite, recycle},
};
use fyrox::{
    core::ImmutableString,
    material::{
        Material, MaterialProperty, MaterialResource,
        shader::{ShaderResource, ShaderResourceKind},
    },
};

pub(super) struct MaterialPool {
    pub shader: ShaderResource,
    /// The revision of the view's uniforms that the shader's defaults hold.
    revision: u64,
    spare: Vec<MaterialResource>,
    in_use: Vec<MaterialResource>,
}

impl MaterialPool {
    pub fn new(shader: ShaderResource) -> Self {
        Self {
            shader,
            revision: 0,
            spare: Vec::new(),
            in_use: Vec::new(),
        }
    }

    /// A material that no draw holds. It has no textures, and the values that its last draw left.
    pub fn acquire(&mut self, uniforms: &ViewUniforms) -> MaterialResource {
        if std::mem::replace(&mut self.revision, uniforms.revision()) != self.revision {
            write_defaults(&self.shader, uniforms);
        }
        let new = || MaterialResource::new_embedded(Material::from_shader(self.shader.clone()));
        let material = self.spare.pop().unwrap_or_else(new);
        self.in_use.push(material.clone());
        material
    }

    /// Returns to the pool those that the engine has dropped, and lets their textures go.
    pub fn release(&mut self) {
        for material in self.in_use.extract_if(.., |in_use| in_use.use_count() == 1) {
            release_textures(&mut material.data_ref(), &self.shader);
            self.spare.push(material);
        }
    }
}

/// A group of ours that the view lacks is zeroed, so that the last view's fog does not linger.
fn write_defaults(shader: &ShaderResource, uniforms: &ViewUniforms) {
    for resource in &mut shader.data_ref().definition.resources {
        if let ShaderResourceKind::PropertyGroup(fields) = &mut resource.kind
            && resource.name.starts_with("diorama")
        {
            let group = uniforms.group(&resource.name);
            for field in fields {
                overwrite(&mut field.kind, group.and_then(|it| it.get(&field.name)));
            }
        }
    }
}

fn release_textures(material: &mut Material, shader: &ShaderResource) {
    let shader = shader.data_ref();
    let resources = shader.definition.resources.iter();
    for resource in resources.filter(|it| matches!(it.kind, ShaderResourceKind::Texture { .. })) {
        if let Some(texture) = material.texture_mut(resource.name.clone()) {
            texture.value = None;
        }
    }
}

/// Returns a group's values to the shader's defaults, and keeps the table that held them.
pub(super) fn reset(material: &mut Material, name: &ImmutableString) {
    if let Some(group) = material.property_group_mut(name.clone()) {
        while let Some(name) = group.properties().keys().next().cloned() {
            group.unset_property(name).into_iter().for_each(recycle);
        }
    }
}

/// Copies `values` into a material's group, which has been [`reset`].
pub(super) fn set<'a>(
    material: &mut Material,
    group: impl Into<ImmutableString>,
    values: impl Iterator<Item = (&'a ImmutableString, &'a MaterialProperty)>,
) {
    let group = material.try_get_or_insert_property_group(group);
    for (name, value) in values {
        group.set_property(name.clone(), copy(value));
    }
}

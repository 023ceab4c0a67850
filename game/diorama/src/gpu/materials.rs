//! The materials of one shader. Each draw acquires one from a pool, so a steady frame makes none.

use super::uniforms::{copy, holds_list, recycle};
use fyrox::{
    core::ImmutableString,
    material::{
        Material, MaterialProperty, MaterialResource,
        shader::{ShaderResource, ShaderResourceDefinition, ShaderResourceKind},
    },
};

pub(super) struct MaterialPool {
    pub shader: ShaderResource,
    spare: Vec<MaterialResource>,
    in_use: Vec<MaterialResource>,
}

impl MaterialPool {
    pub fn new(shader: ShaderResource) -> Self {
        Self {
            shader,
            spare: Vec::new(),
            in_use: Vec::new(),
        }
    }

    /// A material that no draw holds. It has no textures, and the values that its last draw left.
    pub fn acquire(&mut self) -> MaterialResource {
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
pub(super) fn reset(material: &mut Material, resource: &ShaderResourceDefinition) {
    if let ShaderResourceKind::PropertyGroup(fields) = &resource.kind
        && let Some(group) = material.property_group_mut(resource.name.clone())
        && !group.properties().is_empty()
    {
        let names = fields.iter().map(|field| field.name.clone());
        let values = names.filter_map(|name| group.unset_property(name));
        values.for_each(recycle);
    }
}

/// Copies `values` into a material's group.
pub(super) fn set<'a>(
    material: &mut Material,
    group: impl Into<ImmutableString>,
    values: impl Iterator<Item = (&'a ImmutableString, &'a MaterialProperty)>,
) {
    let group = material.try_get_or_insert_property_group(group);
    for (name, value) in values {
        if holds_list(value) {
            group
                .unset_property(name.clone())
                .into_iter()
                .for_each(recycle);
        }
        group.set_property(name.clone(), copy(value));
    }
}

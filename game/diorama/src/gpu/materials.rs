//! The materials of one shader. Each draw acquires one from a pool, so a steady frame makes none.

use super::uniforms::{copy, recycle};
use fyrox::{
    core::ImmutableString,
    material::{
        Material, MaterialProperty, MaterialResource, MaterialResourceBinding,
        shader::{ShaderResource, ShaderResourceKind},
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

    /// A material that no draw holds, with every value at the shader's default.
    pub fn acquire(&mut self) -> MaterialResource {
        let new = || MaterialResource::new_embedded(Material::from_shader(self.shader.clone()));
        let material = self.spare.pop().unwrap_or_else(new);
        self.in_use.push(material.clone());
        material
    }

    /// Returns to the pool those that the engine has dropped, and lets their textures go.
    pub fn release(&mut self) {
        for material in self.in_use.extract_if(.., |in_use| in_use.use_count() == 1) {
            empty(&mut material.data_ref(), &self.shader);
            self.spare.push(material);
        }
    }
}

/// Removes the values, and keeps the tables that held them.
fn empty(material: &mut Material, shader: &ShaderResource) {
    for resource in &shader.data_ref().definition.resources {
        match (material.binding_mut(resource.name.clone()), &resource.kind) {
            (Some(MaterialResourceBinding::Texture(texture)), _) => texture.value = None,
            (
                Some(MaterialResourceBinding::PropertyGroup(group)),
                ShaderResourceKind::PropertyGroup(fields),
            ) => {
                let names = fields.iter().map(|field| field.name.clone());
                let values = names.filter_map(|name| group.unset_property(name));
                values.for_each(recycle);
            }
            _ => {}
        }
    }
}

/// Copies `values` into a material's group.
pub(super) fn set<'a>(
    material: &mut Material,
    group: impl Into<ImmutableString>,
    values: impl Iterator<Item = (&'a ImmutableString, &'a MaterialProperty)>,
) {
    let group = material.try_get_or_insert_property_group(group);
    values.for_each(|(name, value)| group.set_property(name.clone(), copy(value)));
}

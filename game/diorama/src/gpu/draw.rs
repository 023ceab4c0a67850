//! One draw, on its way to the engine.

use super::{
    Program, Snippet, SortKey, Uniforms, ViewUniforms, Wraps,
    materials::{reset, set},
    program::BaseShader,
};
use fyrox::{
    graphics::ElementRange,
    material::{Material, MaterialResource, MaterialResourceBinding, shader::ShaderResourceKind},
    renderer::bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData},
    resource::texture::TextureResource,
    scene::mesh::{RenderPath, surface::SurfaceResource},
};
use std::ops::Range;

/// A draw that we make has a material to itself. The engine merges draws that share a material and
/// a surface, and gives them all the first one's sort key.
pub(crate) struct Draw {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub key: SortKey,
    pub instance: SurfaceInstanceData,
    /// Whether `instance.world_transform` places all of it, as it does a mesh. A sprite's corners,
    /// for one, ignore it.
    pub placed_by_matrix: bool,
}

/// The pass of its own shader that the engine draws a surface with.
fn base_pass(key: SortKey) -> &'static str {
    match key.path {
        RenderPath::Deferred => "GBuffer",
        RenderPath::Forward => "Forward",
    }
}

/// Gives `material` what its shader declares: the base's values, and the view's textures.
fn filled(
    material: MaterialResource,
    base: Option<&Material>,
    uniforms: &ViewUniforms,
) -> MaterialResource {
    let mut data = material.data_ref();
    let shader = data.shader().clone();
    for resource in &shader.data_ref().definition.resources {
        let name = &resource.name;
        if let ShaderResourceKind::PropertyGroup(_) = resource.kind {
            reset(&mut data, name);
        } else if let Some(texture) = uniforms.texture(name) {
            data.bind(name.clone(), texture.clone());
        }
        match base.and_then(|base| base.bindings().get(name)) {
            Some(MaterialResourceBinding::PropertyGroup(group)) => {
                set(&mut data, name.clone(), group.properties().iter())
            }
            Some(texture) => data.bind(name.clone(), texture.clone()),
            None => {}
        }
    }
    drop(data);
    material
}

impl Clone for Draw {
    fn clone(&self) -> Self {
        Self {
            surface: self.surface.clone(),
            material: self.material.clone(),
            instance: SurfaceInstanceData {
                bone_matrices: self.instance.bone_matrices.clone(),
                blend_shapes_weights: self.instance.blend_shapes_weights.clone(),
                ..self.instance
            },
            ..*self
        }
    }
}

impl Draw {
    pub fn new(
        surface: SurfaceResource,
        program: &'static Program,
        key: SortKey,
        uniforms: &ViewUniforms,
    ) -> Self {
        Self::with_snippet(surface, program, None, key, uniforms)
    }

    /// As [`Draw::new`], with `snippet` at the end of the program unless it does not compile.
    pub fn with_snippet(
        surface: SurfaceResource,
        program: &'static Program,
        snippet: Option<Snippet>,
        key: SortKey,
        uniforms: &ViewUniforms,
    ) -> Self {
        let material = snippet.and_then(|snippet| program.material_with(snippet, uniforms));
        let material = material.unwrap_or_else(|| program.material(None, uniforms));
        Self {
            surface,
            material: filled(material, None, uniforms),
            key,
            instance: SurfaceInstanceData::default(),
            placed_by_matrix: false,
        }
    }

    /// The same geometry drawn at `key` by `program`, wrapped around this draw's shader. `None` while
    /// the material is loading, or if it would not have been drawn.
    pub fn wrap(
        &self,
        program: &'static Program,
        key: SortKey,
        uniforms: &ViewUniforms,
    ) -> Option<Self> {
        self.wrap_mirrored(program, key, uniforms, false)
    }

    /// As [`Draw::wrap`], for a draw that may be seen in a mirror.
    pub fn wrap_mirrored(
        &self,
        program: &'static Program,
        key: SortKey,
        uniforms: &ViewUniforms,
        mirrored: bool,
    ) -> Option<Self> {
        let base_material = self.material.state();
        let base_material = base_material.data_ref()?;
        let bones = &self.instance.bone_matrices;
        let wrapped = {
            let shader = base_material.shader().state();
            let shader = shader.data_ref()?;
            let pass = shader
                .definition
                .passes
                .iter()
                .find(|pass| pass.name == base_pass(self.key))?;
            program.material(
                Some(BaseShader {
                    shader,
                    pass,
                    mirrored,
                    skinned: !bones.is_empty(),
                }),
                uniforms,
            )
        };
        let draw = Self {
            surface: self.surface.clone(),
            material: filled(wrapped, Some(base_material), uniforms),
            key,
            instance: SurfaceInstanceData {
                bone_matrices: Vec::new(),
                blend_shapes_weights: self.instance.blend_shapes_weights.clone(),
                ..self.instance
            },
            ..*self
        };
        Some(match bones.is_empty() {
            true => draw,
            false => draw.set(
                "dioramaBones",
                &Uniforms::default().matrices("matrices", bones),
            ),
        })
    }

    /// Whether `program` is meant to wrap a surface of this kind.
    pub fn suits(&self, program: &Program) -> bool {
        match program.wraps {
            Wraps::Nothing | Wraps::Sprites => false,
            Wraps::Opaque | Wraps::World => self.key.path == RenderPath::Deferred,
            Wraps::Transparent => self.key.path == RenderPath::Forward,
            Wraps::Any => true,
        }
    }

    /// Whether this is a child's own opaque surface, rather than one of our steps.
    pub fn is_opaque_surface(&self) -> bool {
        // A terrain is not sorted by depth: its sort index is the number of its layer.
        let is_terrain = self.placed_by_matrix && self.key.sort_index < 256;
        (self.key.is_engine_sorted() || is_terrain) && self.key.path == RenderPath::Deferred
    }

    /// Whether its material has a binding of this name, as it has once a wrapper has set one.
    pub fn binds(&self, name: &str) -> bool {
        self.material
            .state()
            .data_ref()
            .is_some_and(|material| material.binding_ref(name).is_some())
    }

    /// Sets a texture. Only for a draw that we made.
    pub fn bind(self, name: &str, texture: impl Into<Option<TextureResource>>) -> Self {
        if let Some(texture) = texture.into() {
            self.material.data_ref().bind(name, texture);
        }
        self
    }

    /// Sets a property group. Only for a draw that we made.
    pub fn set(self, group: &str, values: &Uniforms) -> Self {
        set(&mut self.material.data_ref(), group, values.iter());
        self
    }

    /// Draws only these of the surface's triangles.
    pub fn triangles(mut self, range: Range<usize>) -> Self {
        self.instance.element_range = ElementRange::Specific {
            offset: range.start,
            count: range.len(),
        };
        self
    }

    pub fn submit(self, storage: &mut dyn RenderDataBundleStorageTrait) {
        storage.push(
            &self.surface,
            &self.material,
            self.key.path,
            self.key.sort_index,
            self.instance,
        );
    }
}

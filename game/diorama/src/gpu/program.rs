//! Builds an engine shader from one pass of a `.shader` file, once.

use super::{
    ShaderFile, Snippet, ViewUniforms,
    include::{expand, group},
    materials::MaterialPool,
    state, stencil,
};
use fyrox::{
    core::sparse::AtomicIndex,
    fxhash::FxHashMap,
    graphics::{CullFace, DrawParameters, gpu_program::ShaderProperty},
    material::{
        MaterialResource,
        shader::{
            RenderPassDefinition, Shader, ShaderDefinition, ShaderResource,
            ShaderResourceDefinition, ShaderResourceKind, ShaderSourceCode,
        },
    },
};
use std::{
    cell::RefCell,
    mem::discriminant,
    sync::{Arc, Weak},
};
use strum_macros::{EnumString, IntoStaticStr};

/// One pass of a `.shader` file, with its draw state. Keep it in a `static`: its address names it.
pub(crate) struct Program {
    file: &'static ShaderFile,
    pass: &'static str,
    /// Makes its draw state from a plain one or, if it wraps a shader, from that shader's.
    state: fn(DrawParameters) -> DrawParameters,
    /// Words for `#ifdef`, between spaces.
    defined: &'static str,
    pub engine_pass: EnginePass,
    pub wraps: Wraps,
}

/// The engine draws only that pass of a shader which has the name of the buffer that it is filling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, EnumString)]
pub(crate) enum EnginePass {
    GBuffer,
    Forward,
    DirectionalShadow,
    SpotShadow,
    PointShadow,
    /// Our own render pass.
    Post,
}

/// The surfaces whose shaders a program wraps. Warm-up builds it for each of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wraps {
    Nothing,
    // These three are under the node that its effect serves.
    Opaque,
    Transparent,
    Any,
    /// Any opaque surface of the scene.
    World,
    /// Our own programs, which warm-up does not know in advance.
    Sprites,
}

/// The pass of another shader that a program wraps.
#[derive(Clone, Copy)]
pub(super) struct BaseShader<'a> {
    pub shader: &'a Shader,
    pub pass: &'a RenderPassDefinition,
    /// The picture is mirrored, so its other faces are the front ones.
    pub mirrored: bool,
    /// Its bones come from the material's `dioramaBones`. The engine's own way takes a new `Vec`
    /// for each draw.
    pub skinned: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CacheKey {
    program: *const Program,
    /// A base shader that is reloaded gets a new cache index, and so is wrapped afresh.
    base: Option<(*const AtomicIndex, *const RenderPassDefinition, [bool; 2])>,
    snippet: Option<*const str>,
}

struct Built {
    materials: MaterialPool,
    base: Option<Weak<AtomicIndex>>,
    snippet: Option<Weak<str>>,
}

impl Built {
    /// Whether what it was made from still exists. Until it is dropped, nothing else has those addresses.
    fn is_current(&self) -> bool {
        let base = self.base.as_ref().map(Weak::strong_count);
        let snippet = self.snippet.as_ref().map(Weak::strong_count);
        base != Some(0) && snippet != Some(0)
    }
}

thread_local! {
    static BUILT: RefCell<FxHashMap<CacheKey, Built>> = RefCell::default();
}

/// Returns to their pools the materials of draws that the engine has dropped.
pub(super) fn release_materials() {
    BUILT.with_borrow_mut(|built| {
        built
            .values_mut()
            .for_each(|built| built.materials.release())
    });
}

impl Program {
    /// A program for the engine's forward pass, which wraps no other shader.
    pub const fn new(
        file: &'static ShaderFile,
        pass: &'static str,
        state: fn(DrawParameters) -> DrawParameters,
    ) -> Self {
        Self {
            file,
            pass,
            state,
            defined: "",
            engine_pass: EnginePass::Forward,
            wraps: Wraps::Nothing,
        }
    }

    pub const fn in_pass(self, engine_pass: EnginePass) -> Self {
        Self {
            engine_pass,
            ..self
        }
    }

    pub const fn wrapping(self, wraps: Wraps) -> Self {
        Self { wraps, ..self }
    }

    /// A variant in which `#ifdef` holds for each of `words`.
    pub const fn defining(self, words: &'static str) -> Self {
        Self {
            defined: words,
            ..self
        }
    }

    /// Whether it tests a stencil bit that the engine's lights may have left set.
    pub fn needs_clean_stencil(&self) -> bool {
        self.engine_pass != EnginePass::GBuffer
            && stencil::tests_dirty_bits(&(self.state)(state::plain()))
    }

    /// This program as an engine shader.
    pub fn shader(&'static self) -> ShaderResource {
        self.with_materials(None, |materials| materials.shader.clone())
    }

    /// A material of this program, wrapped around `base` if there is one, for a single draw.
    pub(super) fn material(
        &'static self,
        base: Option<BaseShader>,
        uniforms: &ViewUniforms,
    ) -> MaterialResource {
        self.with_materials(base, |materials| materials.acquire(uniforms))
    }

    /// A material of this program with `snippet` at its end. `None` if that does not compile.
    pub(super) fn material_with(
        &'static self,
        snippet: Snippet,
        uniforms: &ViewUniforms,
    ) -> Option<MaterialResource> {
        let key = CacheKey {
            program: self,
            base: None,
            snippet: Some(Arc::as_ptr(snippet.glsl)),
        };
        BUILT.with_borrow_mut(|built| {
            if !built.contains_key(&key) {
                let shader = snippet.added_to(|| self.build(None))?;
                built.retain(|_, built| built.is_current());
                let new = Built {
                    materials: MaterialPool::new(ShaderResource::new_embedded(shader)),
                    base: None,
                    snippet: Some(Arc::downgrade(snippet.glsl)),
                };
                built.insert(key, new);
            }
            Some(built.get_mut(&key)?.materials.acquire(uniforms))
        })
    }

    fn with_materials<R>(
        &'static self,
        base: Option<BaseShader>,
        take: impl FnOnce(&mut MaterialPool) -> R,
    ) -> R {
        let key = CacheKey {
            program: self,
            base: base.map(|base| {
                (
                    Arc::as_ptr(&base.shader.cache_index),
                    std::ptr::from_ref(base.pass),
                    [base.mirrored, base.skinned],
                )
            }),
            snippet: None,
        };
        BUILT.with_borrow_mut(|built| {
            if let Some(built) = built.get_mut(&key) {
                return take(&mut built.materials);
            }
            built.retain(|_, built| built.is_current());
            let shader = ShaderResource::new_embedded(self.build(base));
            let base = base.map(|base| Arc::downgrade(&base.shader.cache_index));
            let materials = MaterialPool::new(shader);
            take(
                &mut built
                    .entry(key)
                    .or_insert(Built {
                        materials,
                        base,
                        snippet: None,
                    })
                    .materials,
            )
        })
    }

    fn build(&self, base: Option<BaseShader>) -> Shader {
        let engine_pass: &str = self.engine_pass.into();
        let mut shader = Shader::from_string(self.file.source).expect("our own shaders parse");
        let definition = &mut shader.definition;
        let pass = definition.passes.iter().find(|pass| pass.name == self.pass);
        let mut pass = pass.expect("a program names a pass of its file").clone();

        definition.name = format!("{} {}", definition.name, self.pass);
        // One file serves all three kinds of shadow map: `#ifdef PASS_PointShadow`.
        let mut defines = format!("#define PASS_{engine_pass}\n");
        for word in self.defined.split_whitespace() {
            definition.name += &format!(" {word}");
            defines += &format!("#define {word}\n");
        }
        let mut wanted = std::mem::take(&mut definition.resources);
        let mut finish =
            |stage: &str, ours: &mut ShaderSourceCode, bases: Option<&ShaderSourceCode>| {
                let expanded = expand(
                    ours,
                    self.file.includes,
                    bases.map_or("", |source| source),
                    &mut wanted,
                );
                // The first line names it in a GPU profiler.
                let name = &definition.name;
                ours.0 = format!("// {name}\n#define DIORAMA_{stage}\n{defines}{expanded}");
            };
        finish(
            "VERTEX",
            &mut pass.vertex_shader,
            base.map(|base| &base.pass.vertex_shader),
        );
        finish(
            "FRAGMENT",
            &mut pass.fragment_shader,
            base.map(|base| &base.pass.fragment_shader),
        );

        let mut state = state::plain();
        if let Some(base) = base {
            definition.name = format!("{} on {}", definition.name, base.shader.definition.name);
            definition.resources = base.shader.definition.resources.clone();
            state = base.pass.draw_parameters.clone();
            // As a constant, it lets the compiler drop the other branch.
            let (source, skinned) = (&mut pass.vertex_shader.0, base.skinned.to_string());
            *source = source.replace("fyrox_instanceData.useSkeletalAnimation", &skinned);
            if base.skinned {
                *source = source.replace("fyrox_boneMatrices", "dioramaBones");
                let matrices = ShaderProperty::new_mat4_f32_array(
                    "matrices",
                    ShaderDefinition::MAX_BONE_MATRICES,
                );
                wanted.push(group("dioramaBones", [matrices]));
            }
            if base.mirrored {
                state.cull_face = state.cull_face.map(|face| match face {
                    CullFace::Back => CullFace::Front,
                    CullFace::Front => CullFace::Back,
                });
            }
        }
        // The engine writes each group for each draw, whether or not the shader reads it.
        let is_read =
            |name: &str| pass.vertex_shader.contains(name) || pass.fragment_shader.contains(name);
        wanted.retain(|it| {
            matches!(it.kind, ShaderResourceKind::Texture { .. }) || is_read(&it.name)
        });
        for resource in wanted {
            declare(&mut definition.resources, resource);
        }
        pass.name = engine_pass.to_owned();
        pass.draw_parameters = (self.state)(state);
        definition.passes = vec![pass];
        shader
    }
}

/// Adds `resource` at the first free binding, unless one of its name is there.
pub(super) fn declare(
    resources: &mut Vec<ShaderResourceDefinition>,
    resource: ShaderResourceDefinition,
) {
    if resources.iter().all(|other| other.name != resource.name) {
        let alike = resources
            .iter()
            .filter(|other| discriminant(&other.kind) == discriminant(&resource.kind));
        let taken: Vec<_> = alike.map(|other| other.binding).collect();
        let binding = (0..=taken.len())
            .find(|binding| !taken.contains(binding))
            .unwrap_or_default();
        resources.push(ShaderResourceDefinition {
            binding,
            ..resource
        });
    }
}

//! Builds an engine shader from one pass of a `.shader` file, once.

use super::{materials::Materials, source::expand, state};
use fyrox::{
    core::sparse::AtomicIndex,
    fxhash::FxHashMap,
    graphics::{CullFace, DrawParameters},
    material::{
        MaterialResource,
        shader::{
            RenderPassDefinition, Shader, ShaderResource, ShaderResourceDefinition,
            ShaderSourceCode,
        },
    },
};
use std::{
    cell::RefCell,
    mem::discriminant,
    sync::{Arc, Weak},
};

/// One pass of a `.shader` file, with its draw state. Keep it in a `static`: its address names it.
pub(crate) struct Program {
    file: &'static str,
    pass: &'static str,
    /// Makes the state, from a plain one or, for a graft, from its host's.
    state: fn(DrawParameters) -> DrawParameters,
    /// A word for `#ifdef`, or none.
    defined: &'static str,
}

/// The pass of another shader on which a program is grafted.
#[derive(Clone, Copy)]
pub(super) struct Host<'a> {
    pub shader: &'a Shader,
    pub pass: &'a RenderPassDefinition,
    /// The picture is mirrored, so its other faces are the front ones.
    pub mirrored: bool,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    program: *const Program,
    engine_pass: &'static str,
    /// A host that is reloaded gets a new cache index, and so is grafted afresh.
    host: Option<(*const AtomicIndex, *const RenderPassDefinition, bool)>,
}

struct Built {
    materials: Materials,
    host: Option<Weak<AtomicIndex>>,
}

thread_local! {
    static BUILT: RefCell<FxHashMap<Key, Built>> = RefCell::default();
}

/// Takes back the materials of draws that are done with.
pub(crate) fn reclaim_materials() {
    BUILT.with_borrow_mut(|built| {
        built
            .values_mut()
            .for_each(|built| built.materials.reclaim())
    });
}

impl Program {
    pub const fn new(
        file: &'static str,
        pass: &'static str,
        state: fn(DrawParameters) -> DrawParameters,
    ) -> Self {
        Self {
            file,
            pass,
            state,
            defined: "",
        }
    }

    /// A variant in which `#ifdef word` holds.
    pub const fn defining(self, word: &'static str) -> Self {
        Self {
            defined: word,
            ..self
        }
    }

    /// This program as a shader whose one pass is named `engine_pass`.
    pub fn shader(&'static self, engine_pass: &'static str) -> ShaderResource {
        self.with_materials(None, engine_pass, |materials| materials.shader.clone())
    }

    /// A material of that shader, or of its graft on `host`, for one draw.
    pub(super) fn material(
        &'static self,
        host: Option<Host>,
        engine_pass: &'static str,
    ) -> MaterialResource {
        self.with_materials(host, engine_pass, Materials::lend)
    }

    fn with_materials<R>(
        &'static self,
        host: Option<Host>,
        engine_pass: &'static str,
        take: impl FnOnce(&mut Materials) -> R,
    ) -> R {
        let key = Key {
            program: self,
            engine_pass,
            host: host.map(|host| {
                (
                    Arc::as_ptr(&host.shader.cache_index),
                    std::ptr::from_ref(host.pass),
                    host.mirrored,
                )
            }),
        };
        BUILT.with_borrow_mut(|built| {
            if let Some(built) = built.get_mut(&key) {
                return take(&mut built.materials);
            }
            built.retain(|_, built| {
                built
                    .host
                    .as_ref()
                    .is_none_or(|host| host.strong_count() > 0)
            });
            let shader = ShaderResource::new_embedded(self.build(host, engine_pass));
            let host = host.map(|host| Arc::downgrade(&host.shader.cache_index));
            let materials = Materials::new(shader);
            take(
                &mut built
                    .entry(key)
                    .or_insert(Built { materials, host })
                    .materials,
            )
        })
    }

    fn build(&self, host: Option<Host>, engine_pass: &str) -> Shader {
        let mut shader = Shader::from_string(self.file).expect("our own shaders parse");
        let definition = &mut shader.definition;
        let pass = definition.passes.iter().find(|pass| pass.name == self.pass);
        let mut pass = pass.expect("a program names a pass of its file").clone();

        definition.name = format!("{} {}", definition.name, self.pass);
        // One file serves all three kinds of shadow map: `#ifdef PASS_PointShadow`.
        let mut defines = format!("#define PASS_{engine_pass}\n");
        if !self.defined.is_empty() {
            definition.name += &format!(" {}", self.defined);
            defines += &format!("#define {}\n", self.defined);
        }
        let mut wanted = std::mem::take(&mut definition.resources);
        let mut finish =
            |stage: &str, ours: &mut ShaderSourceCode, hosts: Option<&ShaderSourceCode>| {
                let expanded = expand(ours, hosts.map_or("", |source| source), &mut wanted);
                // The first line names it in a GPU profiler.
                let name = &definition.name;
                ours.0 = format!("// {name}\n#define DIORAMA_{stage}\n{defines}{expanded}");
            };
        finish(
            "VERTEX",
            &mut pass.vertex_shader,
            host.map(|host| &host.pass.vertex_shader),
        );
        finish(
            "FRAGMENT",
            &mut pass.fragment_shader,
            host.map(|host| &host.pass.fragment_shader),
        );

        let mut state = state::plain();
        if let Some(host) = host {
            definition.name = format!("{} on {}", definition.name, host.shader.definition.name);
            definition.resources = host.shader.definition.resources.clone();
            state = host.pass.draw_parameters.clone();
            if host.mirrored {
                state.cull_face = state.cull_face.map(|face| match face {
                    CullFace::Back => CullFace::Front,
                    CullFace::Front => CullFace::Back,
                });
            }
        }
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
fn declare(resources: &mut Vec<ShaderResourceDefinition>, resource: ShaderResourceDefinition) {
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

//! Compiles shaders before play needs them.
//!
//! The engine compiles a shader when it first draws it, and frees it after a minute unused. Only a
//! render pass is shown its shader cache, so they are listed here and compiled there.

use crate::{
    Ground, Mark, Solid, Stage, ViewModel, add_render_pass, clouds,
    figure::{self, Figure},
    frame::{
        self,
        order::{Place, Step},
    },
    mark, outline, post,
    prelude::*,
    shading::{Draw, Program, Shared},
    view_model,
};
use fyrox::{
    material::{Material, MaterialResource, shader::ShaderResource},
    renderer::{Renderer, SceneRenderPassContext},
    scene::{
        mesh::{Mesh, RenderPath},
        particle_system::ParticleSystem,
        sprite::Sprite,
    },
};
use std::cell::RefCell;

thread_local! {
    static WARM: RefCell<Shaders> = RefCell::default();
}

/// Compiles with the next frame, and then keeps, the shaders that the nodes of `graph` can come
/// to need, hidden or out of view as they may be. Without it, the first fade or status of a level
/// stalls a frame. Call it once a scene or a prefab has loaded.
pub fn warm_up(renderer: &mut Renderer, graph: &Graph) {
    add_render_pass(renderer);
    WARM.with_borrow_mut(|shaders| {
        // What a game is likeliest to add in play, and to attach to a figure.
        for material in [
            Material::standard_particle_system(),
            Material::standard_sprite(),
        ] {
            let effect = surface(
                MaterialResource::new_embedded(material),
                RenderPath::Forward,
            );
            shaders.keep_that_of(&effect);
            figure::warm_up_effect(shaders, &effect);
        }
        frame::warm_up(shaders);
        for node in graph.linear_iter() {
            for_node(shaders, node);
            for surface in surfaces(node) {
                shaders.keep_that_of(&surface);
                let parent = |node: &&Node| graph.try_get_node(node.parent()).ok();
                for above in std::iter::successors(parent(&node), parent) {
                    for_wrapped(shaders, above, &surface);
                }
            }
        }
    });
}

fn for_node(shaders: &mut Shaders, node: &Node) {
    if Figure::of(node).is_some() {
        figure::warm_up(shaders);
    } else if node.cast::<Mark>().is_some() {
        shaders.add(&[&mark::PROJECTED], "Forward");
    } else if node.cast::<Stage>().is_some() {
        shaders.add(&[&clouds::SHADE, &outline::INK], "Forward");
        post::warm_up(shaders);
    }
}

fn for_wrapped(shaders: &mut Shaders, wrapper: &Node, surface: &Draw) {
    if wrapper.cast::<Solid>().is_some() {
        Solid::warm_up(shaders, surface);
    } else if let Some(ground) = wrapper.cast::<Ground>() {
        ground.warm_up(shaders, surface);
    } else if let Some(tool) = wrapper.cast::<ViewModel>() {
        view_model::warm_up(shaders, surface, tool);
    } else if Figure::of(wrapper).is_some() {
        figure::warm_up_effect(shaders, surface);
    }
}

/// A draw for each material of a node, whether or not it would submit any now.
fn surfaces(node: &Node) -> Vec<Draw> {
    if let Some(mesh) = node.cast::<Mesh>() {
        let parts = mesh.surfaces().iter();
        return Vec::from_iter(
            parts.map(|part| surface(part.material().clone(), mesh.render_path())),
        );
    }
    let sprite = node
        .cast::<Sprite>()
        .map(|sprite| sprite.material().clone_inner());
    let material = sprite
        .or_else(|| Some(node.cast::<ParticleSystem>()?.texture().clone()))
        .or_else(|| Some(node.cast::<crate::Panel>()?.material()));
    Vec::from_iter(material.map(|material| surface(material, RenderPath::Forward)))
}

fn surface(material: MaterialResource, path: RenderPath) -> Draw {
    Draw {
        surface: frame::square(),
        material,
        place: Place::engines(path),
        instance: Default::default(),
        placed_by_matrix: true,
    }
}

/// Compiles the shaders that are new, and tells the engine that the rest are still wanted.
pub(crate) fn compile(ctx: &mut SceneRenderPassContext) {
    WARM.with_borrow_mut(|shaders| {
        // One with an error is dropped, or it would be reported in every frame.
        shaders.0.retain(|shader| {
            shader.use_count() > 1
                && (shader.is_loading() || ctx.shader_cache.get(ctx.server, shader).is_some())
        })
    });
}

#[derive(Default)]
pub(crate) struct Shaders(Vec<ShaderResource>);

impl Shaders {
    pub fn add(&mut self, programs: &[&'static Program], engine_pass: &'static str) {
        for program in programs {
            self.keep(program.shader(engine_pass));
        }
    }

    /// `step` need only be in the same pass of the engine's as the programs' own.
    pub fn graft(&mut self, host: &Draw, programs: &[&'static Program], step: Step) {
        self.graft_mirrored(host, programs, step, false);
    }

    pub fn graft_mirrored(
        &mut self,
        host: &Draw,
        programs: &[&'static Program],
        step: Step,
        mirrored: bool,
    ) {
        for program in programs {
            if let Some(draw) =
                host.graft_mirrored(program, step.place(), &Shared::default(), mirrored)
            {
                self.keep_that_of(&draw);
            }
        }
    }

    fn keep_that_of(&mut self, draw: &Draw) {
        let material = draw.material.state();
        if let Some(material) = material.data_ref() {
            self.keep(material.shader().clone());
        }
    }

    fn keep(&mut self, shader: ShaderResource) {
        if !self.0.contains(&shader) {
            self.0.push(shader);
        }
    }
}

//! Compiles shaders before play needs them.
//!
//! The engine compiles a shader when it first draws it, and frees it after a minute unused. Only a
//! render pass is shown its shader cache, so they are listed here and compiled there.

use super::{add_render_pass, effects::EFFECTS, state::warm_shaders};
use crate::{
    Panel, ViewModel,
    effects::{Effect, sprites},
    gpu::{Draw, Program, SortKey, ViewUniforms, Wraps, scratch},
    nodes::graph::ancestors,
    prelude::*,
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

/// Compiles with the next frame, and then keeps, the shaders that the nodes of `graph` can come
/// to need, hidden or out of view as they may be. Without it, the first fade or status of a level
/// stalls a frame. Call it once a scene or a prefab has loaded.
pub fn warm_up(renderer: &mut Renderer, graph: &Graph) {
    add_render_pass(renderer);
    let shaders = &mut Shaders(&mut warm_shaders().borrow_mut());
    // These are what a game is likeliest to add in play, and to attach to a sprite.
    for material in [
        Material::standard_particle_system(),
        Material::standard_sprite(),
    ] {
        let child = surface(
            MaterialResource::new_embedded(material),
            RenderPath::Forward,
        );
        shaders.keep_that_of(&child);
        shaders.wrap(&child, sprites::CHILDREN.programs.iter().copied(), false);
    }
    let is_served =
        |effect: &&&Effect| graph.linear_iter().any(|node| (effect.serves)(node, graph));
    let programs = EFFECTS
        .iter()
        .filter(is_served)
        .flat_map(|effect| effect.programs);
    let programs = Vec::from_iter(programs.copied());
    let wrapping = |wraps| {
        programs
            .iter()
            .copied()
            .filter(move |program| program.wraps == wraps)
    };
    wrapping(Wraps::Nothing).for_each(|program| shaders.keep(program.shader()));
    for node in graph.linear_iter() {
        sprites::warm_up(node, |draw| shaders.keep_that_of(&draw));
        for surface in surfaces(node) {
            shaders.keep_that_of(&surface);
            shaders.wrap(&surface, wrapping(Wraps::World), false);
            for above in ancestors(graph, node) {
                let mirrored = above
                    .cast::<ViewModel>()
                    .is_some_and(|tool| *tool.left_handed);
                for effect in EFFECTS
                    .iter()
                    .filter(|effect| (effect.serves)(above, graph))
                {
                    shaders.wrap(
                        &surface,
                        effect
                            .programs
                            .iter()
                            .copied()
                            .filter(|it| it.wraps != Wraps::World),
                        mirrored,
                    );
                }
            }
        }
    }
}

/// A draw for each material of a node, whether or not it would submit any now.
fn surfaces(node: &Node) -> Vec<Draw> {
    if let Some(mesh) = node.cast::<Mesh>() {
        let parts = mesh.surfaces().iter();
        return Vec::from_iter(parts.map(|part| {
            let mut draw = surface(part.material().clone(), mesh.render_path());
            // A skinned surface is wrapped in a shader of its own.
            draw.instance
                .bone_matrices
                .resize(part.bones.len(), Default::default());
            draw
        }));
    }
    let sprite = node
        .cast::<Sprite>()
        .map(|sprite| sprite.material().clone_inner());
    let material = sprite
        .or_else(|| Some(node.cast::<ParticleSystem>()?.texture().clone()))
        .or_else(|| Some(node.cast::<Panel>()?.material()));
    Vec::from_iter(material.map(|material| surface(material, RenderPath::Forward)))
}

fn surface(material: MaterialResource, path: RenderPath) -> Draw {
    Draw {
        surface: scratch::square(),
        material,
        key: SortKey::engine_sorted(path),
        instance: Default::default(),
        placed_by_matrix: true,
    }
}

/// Compiles the shaders that are new, and tells the engine that the rest are still wanted.
pub(super) fn compile(ctx: &mut SceneRenderPassContext) {
    // One with an error is dropped, or it would be reported in every frame.
    warm_shaders().borrow_mut().retain(|shader| {
        shader.use_count() > 1
            && (shader.is_loading() || ctx.shader_cache.get(ctx.server, shader).is_some())
    });
}

struct Shaders<'a>(&'a mut Vec<ShaderResource>);

impl Shaders<'_> {
    /// Keeps each of `programs` that wraps a surface like `base`.
    fn wrap(
        &mut self,
        base: &Draw,
        programs: impl Iterator<Item = &'static Program>,
        mirrored: bool,
    ) {
        for program in programs.filter(|program| base.suits(program)) {
            if let Some(draw) =
                base.wrap_mirrored(program, base.key, &ViewUniforms::default(), mirrored)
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

//! A sprite's transparent children: particles, the engine's sprites and whatever else draws forward.
//!
//! They are authored to face the camera, so they lean back into walls and behind the sprite's
//! upright depth. Their shaders are wrapped in one that moves each pixel along the line of sight
//! to just before the sprite, so their materials need no change.

use super::{PLANES_GLSL, sorting::base_bias};
use crate::{
    Technique,
    effects::Effect,
    gpu::{Program, ShaderFile, Uniforms, Wraps, shader_file},
    nodes::sprite::SpriteNode,
    prelude::*,
    view::View,
};
use fyrox::{core::algebra::Matrix4, scene::mesh::RenderPath};

/// How far before the sprite a child is put, in metres. It clears the sprite's attachments.
const CLEARANCE: f32 = 0.12;

static SHADER: ShaderFile = shader_file!("children.shader", PLANES_GLSL);
static IN_FRONT: Program =
    Program::new(&SHADER, "InFront", |base| base).wrapping(Wraps::Transparent);

pub(crate) static CHILDREN: Effect = Effect {
    programs: &[&IN_FRONT],
    serves: |node, _| SpriteNode::of(node).is_some(),
    ..Effect::NONE
};

/// Submits the children of a standing sprite. Those of an attachment are left to its owner.
pub(crate) fn submit_children(
    kind: SpriteNode,
    sprite: &Base,
    ctx: &mut RenderContext,
    view: &View,
) -> RdcControlFlow {
    if sprite.children().is_empty() || !kind.stands() || kind.owner(sprite, ctx.graph).is_some() {
        return RdcControlFlow::Continue;
    }
    let footing = view.terrain.footing(sprite.global_position().into());
    let sinking = Vector3::from(footing.foot) - sprite.global_position();
    let owner = Uniforms::default()
        .vec3("foot", footing.foot - view.billboard.position)
        .vec3("groundNormal", footing.normal)
        .with("depthBias", base_bias(&view.billboard) + CLEARANCE)
        .with("standsStraight", view.on(Technique::Upright));

    for mut draw in view.draws_under(ctx, sprite).take_all() {
        if draw.key.is_engine_sorted() && draw.key.path == RenderPath::Forward {
            let Some(wrapped) = draw.wrap(&IN_FRONT, draw.key, &view.uniforms) else {
                continue;
            };
            draw = wrapped.set("dioramaOwner", &owner);
        }
        draw.instance.world_transform =
            Matrix4::new_translation(&sinking) * draw.instance.world_transform;
        draw.submit(ctx.storage);
    }
    RdcControlFlow::Break
}

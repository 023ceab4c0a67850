//! Lets a point light reach what casts no shadow.
//!
//! The engine clears a point light's shadow map to a distance of 1 m. So a tool or a sprite with
//! only sky behind it, as the light sees it, would be in shadow. This fills the rest of the map.

use super::{Effect, view_model};
use crate::{
    ViewModel,
    gpu::{EnginePass, Program, ShaderFile, Step, shader_file},
    nodes::sprite::SpriteNode,
};

static SHADER: ShaderFile = shader_file!("backdrop.shader");
static BACKDROP: Program =
    Program::new(&SHADER, "Backdrop", |state| state).in_pass(EnginePass::PointShadow);

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&BACKDROP],
    serves: |node, _| node.cast::<ViewModel>().is_some() || SpriteNode::of(node).is_some(),
    is_drawn: |view| view.first_person() || !view.nodes.sprites.is_empty(),
    submit_shadow: |ctx, view, pass| {
        if pass == EnginePass::PointShadow
            && (!view.nodes.sprites.is_empty() || view_model::is_in_shadow_map(ctx, view))
        {
            view.full_screen(&BACKDROP, Step::ShadowBackdrop)
                .submit(ctx.storage);
        }
    },
    ..Effect::NONE
};

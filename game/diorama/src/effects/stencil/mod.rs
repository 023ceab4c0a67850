//! Clears the stencil after the engine's lighting, and writes a bit where a mesh shows.

use super::Effect;
use crate::{
    gpu::{
        FULL_SCREEN_GLSL, Program, ShaderFile, invisible, no_depth_test, shader_file,
        stencil::Stencil,
    },
    view::SCENE_GLSL,
};

/// Its pass `Write` wraps a mesh's shader, and keeps the pixels that the mesh has in the G-buffer.
pub(super) static SHADER: ShaderFile = shader_file!("stencil.shader", FULL_SCREEN_GLSL, SCENE_GLSL);

pub(crate) static CLEAR: Program = Program::new(&SHADER, "Clear", |state| {
    no_depth_test(invisible(state)).clearing()
});

/// The pipeline draws it, when another effect needs it.
pub(crate) static EFFECT: Effect = Effect {
    programs: &[&CLEAR],
    serves: |_, _| true,
    ..Effect::NONE
};

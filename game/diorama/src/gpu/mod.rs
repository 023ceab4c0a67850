//! Turns `.shader` files into draws for the engine. It knows nothing of nodes or techniques.
//!
//! A `.shader` file here is the engine's format with two additions to its GLSL:
//! - `#include "name.glsl"` pastes an [`Include`], and declares the resources that it uses;
//! - `#include <base>` pastes the shader of the material that is being drawn, with its `main`
//!   renamed `baseMain`. Such a shader *wraps* its base, and so works with any material, skinned
//!   or not. Each `old=new` after it renames one more identifier, and `no-outputs` leaves out its colours.
//!
//! The engine gives a shader one draw state for each pass. A [`Program`] pairs one pass of a file
//! with its state, and becomes an engine shader the first time that it is drawn or warmed up.
//!
//! The thread-local values in this folder are caches and pools. Emptying one would cost time, and
//! change no picture.

pub(crate) mod canvas;
mod draw;
mod include;
mod intercept;
mod materials;
mod mesh;
mod mipmaps;
mod order;
mod program;
pub(crate) mod scratch;
mod snippet;
mod state;
pub(crate) mod stencil;
mod uniforms;

pub(crate) use draw::Draw;
pub(crate) use include::{Include, ShaderFile, glsl, group, shader_file, texture};
pub(crate) use intercept::intercept;
pub(crate) use mesh::{BatchMesh, BatchVertex};
pub(crate) use mipmaps::{Mipmaps, mipmaps};
pub(crate) use order::{SortKey, Step};
pub(crate) use program::{EnginePass, Program, Wraps};
pub(crate) use snippet::{Snippet, compile_snippets_with};
pub(crate) use state::{blended, invisible, no_depth_test, over, writing_depth};
pub(crate) use uniforms::{Uniforms, ViewUniforms, linear};

use fyrox::material::shader::SamplerFallback;

pub(crate) static FULL_SCREEN_GLSL: Include = glsl!("full_screen.glsl");
pub(crate) static MIPMAPS_GLSL: Include = glsl!("mipmaps.glsl");
pub(crate) static SAMPLE_GLSL: Include = glsl!("sample.glsl");
pub(crate) static INSTANCE_GLSL: Include =
    glsl!("instance.glsl").reading(|| vec![texture("dioramaInstances", SamplerFallback::Black)]);

/// Takes back the materials and surfaces of draws that the engine has dropped.
pub(crate) fn release_pools() {
    program::release_materials();
    scratch::rewind();
}

//! Turns our `.shader` files into draws.
//!
//! A `.shader` file here is the engine's format with two additions to its GLSL:
//! - `#include "name.glsl"` pastes a [`Library`], and declares the resources that it uses;
//! - `#include <host>` pastes the shader of the material that is being drawn, with its `main`
//!   renamed `hostMain`. That is a *graft*: it works with any material, skinned or not.
//!   Any `old=new` after it renames more.
//!
//! The engine gives a shader one draw state for each pass. A [`Program`] pairs one pass of a file
//! with its state, and becomes an engine shader of its own the first time that it is drawn or
//! warmed up.

mod draw;
mod materials;
mod program;
mod source;
mod state;
mod uniforms;

pub(crate) use draw::Draw;
pub(crate) use program::{Program, reclaim_materials};
pub(crate) use source::{Library, group, texture};
pub(crate) use state::{blended, invisible, no_depth_test, over, writing_depth};
pub(crate) use uniforms::{Shared, Uniforms, linear};

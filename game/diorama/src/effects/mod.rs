//! The techniques: a folder for each, with its shaders beside its Rust.
//!
//! Each declares an [`Effect`], which `pipeline/effects.rs` lists.

pub(crate) mod anchor;
pub(crate) mod clouds;
pub(crate) mod decals;
pub(crate) mod fog;
pub(crate) mod ground;
pub(crate) mod noise;
pub(crate) mod outline;
pub(crate) mod panel;
pub(crate) mod post;
pub(crate) mod see_through;
pub(crate) mod shadow_backdrop;
pub(crate) mod sprites;
pub(crate) mod status;
pub(crate) mod stencil;
pub(crate) mod sway;
pub(crate) mod view_model;

use crate::{
    Solid,
    gpu::{Draw, EnginePass, Program, ViewUniforms},
    prelude::*,
    view::View,
};

/// All that the pipeline needs to know of a technique. Begin one from [`Effect::NONE`].
pub(crate) struct Effect {
    /// Every program that it draws with. Its warm-up follows from these, and so does whether the
    /// stencil must be cleared for it.
    pub programs: &'static [&'static Program],
    /// Whether a node can make it draw. Its programs are warmed up for such a node, and those that
    /// wrap a shader for each surface under that node.
    pub serves: fn(&Node, &Graph) -> bool,
    /// Adds its values to the view's uniforms, before anything is drawn.
    pub prepare: fn(&View, &Graph, &mut ViewUniforms),
    /// Whether it draws anything in a view.
    pub is_drawn: fn(&View) -> bool,
    /// Submits what it draws once for a view.
    pub submit: fn(&mut RenderContext, &View),
    /// Submits what it draws once for each shadow map of a view.
    pub submit_shadow: fn(&mut RenderContext, &View, EnginePass),
    /// What it draws over each opaque surface of a `Solid`.
    pub on_solid: fn(&SolidSurface, &View) -> Option<Draw>,
}

/// An opaque surface under a `Solid`.
pub(crate) struct SolidSurface<'a> {
    pub graph: &'a Graph,
    pub solid: &'a Solid,
    /// The box that holds all of the solid's meshes.
    pub bounds: &'a AxisAlignedBoundingBox,
    pub draw: &'a Draw,
}

impl Effect {
    /// An effect that does nothing.
    pub const NONE: Self = Self {
        programs: &[],
        serves: |_, _| false,
        prepare: |_, _, _| {},
        is_drawn: |_| true,
        submit: |_, _| {},
        submit_shadow: |_, _, _| {},
        on_solid: |_, _| None,
    };

    pub fn needs_clean_stencil(&self) -> bool {
        self.programs
            .iter()
            .any(|program| program.needs_clean_stencil())
    }
}

/// For [`Effect::serves`]: whether a node is a `T`.
fn is<T: NodeTrait>(node: &Node, _: &Graph) -> bool {
    node.cast::<T>().is_some()
}

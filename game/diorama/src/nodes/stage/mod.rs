//! The look of a whole scene.

mod settings;
pub(crate) mod trail;

use super::node_plumbing;
use crate::{CloudsResource, Techniques, prelude::*};
pub use settings::{BufferView, DepthOfField, Glow, Grade, Outline, Wind};
use trail::Trail;

/// The look of a whole scene, and its technique switches. A scene needs one at most.
///
/// With a stage, the frame skips the engine's tone map, which shifts an artist's colours.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b90")]
#[doc(alias("postprocess"))]
pub struct Stage {
    base: Base,
    /// The techniques that are switched off, to show the fault that each mends.
    pub off: InheritableVariable<Techniques>,
    /// The player: solids fade before it, it stays sharp, and its ground chooses the clouds.
    pub focus: InheritableVariable<Handle<Node>>,
    /// Outlines on meshes.
    pub outline: InheritableVariable<Outline>,
    /// Cloud shadows, where the ground has none of its own.
    pub clouds: InheritableVariable<Option<CloudsResource>>,
    /// A halo around what emits light.
    pub glow: InheritableVariable<Glow>,
    /// Tilt-shift blur.
    pub depth_of_field: InheritableVariable<DepthOfField>,
    /// What moves foliage.
    pub wind: InheritableVariable<Wind>,
    /// The last touches to the frame.
    pub grade: InheritableVariable<Grade>,
    /// Shows a buffer in place of the picture.
    pub view: InheritableVariable<BufferView>,
    /// A camera for which sprites stand, whichever camera looks: it shows the trick from the side.
    pub frozen_camera: InheritableVariable<Handle<Node>>,
    #[reflect(hidden)]
    clock: Option<f64>,
    #[reflect(hidden)]
    pub(crate) trail: Trail,
}

node_plumbing!(Stage: off, focus, outline, clouds, glow, depth_of_field, wind, grade, view, frozen_camera);

impl Stage {
    /// Seconds for which the scene has run, which the same ticks always make the same. `None` in
    /// the editor, which runs nothing.
    pub(crate) fn clock(&self) -> Option<f32> {
        self.clock.map(|seconds| seconds as f32)
    }

    pub(crate) fn tick(&mut self, context: &mut UpdateContext) {
        self.clock = Some(self.clock.unwrap_or(0.0) + f64::from(context.dt));
        if self.wind.trample > 0.0 {
            self.trail.follow(context.nodes, *self.focus, context.dt);
        }
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, scene: &Scene) -> Result<(), String> {
        let stages = scene
            .graph
            .linear_iter()
            .filter(|node| node.cast::<Self>().is_some());
        if stages.count() > 1 {
            return Err("A scene uses only its first Stage, and this one has several.".into());
        }
        Ok(())
    }
}

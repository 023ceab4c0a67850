//! The look of a whole scene.

mod fog;
mod settings;
pub(crate) mod trail;

use super::node_plumbing;
use crate::{CloudsResource, Techniques, prelude::*};
pub use fog::Fog;
use fyrox::scene::camera::Camera;
pub use settings::{BufferView, DepthOfField, FocusMode, Glow, Grade, Outline, Wind};
use trail::Trail;

/// The look of a whole scene, and its technique switches. A scene needs one at most.
///
/// With a stage, the frame skips the engine's tone map, which shifts an artist's colours, unless
/// [`Grade::engine_tone_map`] keeps it.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # let player = fyrox_diorama::CardBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox_diorama::{DepthOfField, FocusMode, Fog, Glow, Outline, StageBuilder, Technique};
///
/// let stage = StageBuilder::new(BaseBuilder::new())
///     .with_focus(player)
///     .with_outline(Outline::default().with_width(3.0))
///     .with_glow(Glow::default().with_strength(1.0))
///     .with_fog(Fog::default().with_density(0.02).with_start(10.0))
///     .with_depth_of_field(DepthOfField::default().with_mode(FocusMode::Depth).with_blur(6.0))
///     .build(graph);
///
/// // For a graphics menu:
/// graph[stage].off.set_member(Technique::Glow, true);
/// ```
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
    /// Haze and mist.
    pub fog: InheritableVariable<Fog>,
    /// A halo around what emits light.
    pub glow: InheritableVariable<Glow>,
    /// Blur away from the focus.
    pub depth_of_field: InheritableVariable<DepthOfField>,
    /// What moves foliage.
    pub wind: InheritableVariable<Wind>,
    /// The last touches to the frame.
    pub grade: InheritableVariable<Grade>,
    /// Shows a buffer in place of the picture.
    pub view: InheritableVariable<BufferView>,
    /// A camera for which sprites stand, whichever camera looks: it shows the trick from the side.
    pub frozen_camera: InheritableVariable<Handle<Node>>,
    /// The cameras with a render target that are players' views, as in a split screen. Any other,
    /// such as a minimap's, shows no vignette, no blur, and no tool that it does not hold. If this is
    /// empty and no camera draws to the screen, all of them are players' views.
    pub cameras: InheritableVariable<Vec<Handle<Node>>>,
    #[reflect(hidden)]
    clock: Option<f64>,
    #[reflect(hidden)]
    pub(crate) trail: Trail,
}

node_plumbing!(Stage: off, focus, outline, clouds, glow, depth_of_field, wind, grade, view, frozen_camera, fog, cameras);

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
        let mut cameras = scene.graph.linear_iter().filter_map(Node::cast::<Camera>);
        cameras.try_for_each(diagnose_viewport)
    }
}

/// The engine lights and tone-maps the whole of a frame, whatever its camera's viewport is.
pub(crate) fn diagnose_viewport(camera: &Camera) -> Result<(), String> {
    if !camera.is_enabled() || camera.viewport() == Rect::new(0.0, 0.0, 1.0, 1.0) {
        return Ok(());
    }
    Err(format!(
        "The camera \"{}\" has a viewport that is only a part of the frame, which the engine draws wrongly. \
         Give it the whole viewport and a render target, and show that texture in an Image widget, \
         as the example `minimap` does.",
        camera.name()
    ))
}

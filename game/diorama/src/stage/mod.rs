//! The look of a whole scene.

mod settings;

use crate::{CloudsResource, Techniques, prelude::*};
pub use settings::{BufferView, DepthOfField, Glow, Grade, Outline, Wind};

/// The look of a whole scene, and its technique switches. A scene needs one at most.
///
/// With a stage, the frame skips the engine's tone map, which shifts an artist's colours.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b90")]
pub struct Stage {
    base: Base,
    /// The techniques that are switched off, to show the fault that each mends.
    pub off: InheritableVariable<Techniques>,
    /// The player: solids fade before it, it stays sharp, and its ground chooses the clouds.
    pub focus: InheritableVariable<Handle<Node>>,
    /// Ink lines on meshes.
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
    /// A camera for which figures stand, whichever camera looks: it shows the trick from the side.
    pub frozen_camera: InheritableVariable<Handle<Node>>,
}

node_plumbing!(Stage: off, focus, outline, clouds, glow, depth_of_field, wind, grade, view, frozen_camera);

impl NodeTrait for Stage {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}

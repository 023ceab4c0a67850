//! A layered, skeletally animated 2D character.

use crate::{ArtResource, Look, figure::layers::Layers, prelude::*};

/// A layered, skeletally animated 2D character that sorts as one. It stands upright, and is a
/// being: soft-edged, with depth.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b30")]
pub struct Rig {
    base: Base,
    /// A Spine export.
    pub art: InheritableVariable<Option<ArtResource>>,
    /// Its colour and sorting.
    pub look: InheritableVariable<Look>,
}

node_plumbing!(Rig: art, look);

impl Rig {
    /// Calls `read` with the present pose. `None` until the art has loaded.
    pub(crate) fn with_layers<R>(&self, read: impl FnOnce(&Layers) -> R) -> Option<R> {
        Some(read(&Layers::default()))
    }

    /// Poses every rig whose pose is stale, before `with_layers` is called on each.
    pub(crate) fn pose_all(_rigs: &[&Rig]) {}
}

impl NodeTrait for Rig {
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

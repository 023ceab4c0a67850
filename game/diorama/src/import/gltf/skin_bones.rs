//! Keeps a skinned mesh on its own bones when its scene is opened again.
//!
//! The engine turns an instance's inherited handles into those of the scene, unless their field is
//! marked as changed. Changing a material marks all of `Mesh::surfaces`, so the bones inside it keep
//! the prefab's handles, and the model is torn apart. This node holds the same handles in a field
//! that nobody changes, and gives them back.

use fyrox::{
    core::{
        math::aabb::AxisAlignedBoundingBox, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::ConstructorProvider,
    scene::{
        base::Base,
        graph::Graph,
        mesh::Mesh,
        node::{Node, NodeTrait, UpdateContext, constructor::NodeConstructor},
    },
};
use std::ops::{Deref, DerefMut};

/// A child of each skinned mesh of an imported model.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3c02")]
pub(crate) struct SkinBones {
    base: Base,
    /// The bones of its parent's surfaces, one surface after another.
    #[reflect(read_only)]
    bones: InheritableVariable<Vec<Handle<Node>>>,
}

impl SkinBones {
    pub(super) fn of(mesh: &Mesh) -> Self {
        let bones = (mesh.surfaces().iter()).flat_map(|surface| surface.bones().iter().copied());
        Self {
            base: Base::default(),
            bones: bones.collect::<Vec<_>>().into(),
        }
    }

    /// The bones are then marked as changed too, so that the scene is saved with them.
    fn restore(&self, mesh: &mut Mesh) {
        let surfaces = mesh.surfaces();
        let own = || surfaces.iter().flat_map(|surface| surface.bones());
        let is_marked = surfaces.iter().all(|surface| surface.bones.is_modified());
        if is_marked && own().eq(&*self.bones) || own().count() != self.bones.len() {
            return;
        }
        let mut bones = self.bones.iter().copied();
        for surface in mesh.surfaces_mut() {
            let next = bones.by_ref().take(surface.bones.len()).collect();
            surface.bones.set_value_and_mark_modified(next);
        }
    }

    /// Does what `update` does, for the editor, which does not call it.
    #[cfg(feature = "editor")]
    pub(crate) fn restore_all(graph: &mut Graph) {
        let all = graph.linear_iter().filter_map(Node::cast::<Self>);
        let all: Vec<_> = all.map(|own| (own.handle(), own.parent())).collect();
        for (own, parent) in all {
            let nodes = graph.begin_multi_borrow();
            if let (Ok(own), Ok(mut parent)) = (nodes.try_get(own), nodes.try_get_mut(parent))
                && let (Some(own), Some(mesh)) = (own.cast::<Self>(), parent.cast_mut())
            {
                own.restore(mesh);
            }
        }
    }
}

impl NodeTrait for SkinBones {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        AxisAlignedBoundingBox::collapsed()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
            .transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn update(&mut self, context: &mut UpdateContext) {
        if let Ok(parent) = context.nodes.try_borrow_mut(self.parent())
            && let Some(mesh) = parent.cast_mut()
        {
            self.restore(mesh);
        }
    }
}

impl ConstructorProvider<Node, Graph> for SkinBones {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
    }
}

impl Deref for SkinBones {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for SkinBones {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

//! A cave that is grown from a seed and a few shapes, and that can be carved.
//!
//! A scene stores only the shapes, as the node's children. The rock is made when it is first drawn,
//! so the editor shows it with no script running, and moving a child there reshapes it.

mod field;
mod mesher;
mod plan;
pub(super) mod rock;
mod scenery;
mod veins;

pub use field::{CRUST_LEVEL, Cut, Field, MAGMA_LEVEL, contains};
pub use plan::{CaveShape, ShapeKind};
pub use rock::Rock;
pub use scenery::{CaveLight, CaveZone};
pub use veins::{Deposit, Ore};

use fyrox::{
    asset::{Resource, builtin::BuiltInResource, embedded_data_source, untyped::ResourceKind},
    core::{
        math::aabb::AxisAlignedBoundingBox, parking_lot::Mutex, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    graph::constructor::ConstructorProvider,
    material::{Material, MaterialResource, shader::Shader},
    renderer::{
        bundle::{RenderContext, SurfaceInstanceData},
        is_shadow_pass,
    },
    scene::{
        base::{Base, BaseBuilder},
        graph::Graph,
        mesh::RenderPath,
        node::{Node, NodeTrait, RdcControlFlow, constructor::NodeConstructor},
    },
};
use plan::Shape;
use scenery::Scenery;
use std::{
    ops::{Deref, DerefMut},
    sync::LazyLock,
};

/// Draws faceted rock with strata, glowing veins and magma.
pub static ROCK_SHADER: LazyLock<BuiltInResource<Shader>> = LazyLock::new(|| {
    BuiltInResource::new("Mine Rock", embedded_data_source!("rock.shader"), |bytes| {
        Resource::new_ok(
            uuid!("c41e7a90-52d6-4f3b-8a17-9be0d3f6a2c5"),
            ResourceKind::External,
            Shader::from_string_bytes(bytes).expect("the rock's shader is valid"),
        )
    })
});

/// Rock that fills 48 by 40 by 48 metres around the world's origin. Children with a [`CaveShape`]
/// script shape it, by their position, rotation and scale. Those with a [`CaveZone`] or a
/// [`CaveLight`] colour it.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c41e7a90-52d6-4f3b-8a17-9be0d3f6a2c4")]
#[reflect(derived_type = "Node")]
pub struct Cave {
    base: Base,
    /// Decides the bumps of the walls and where the ore lies. In play, the game's seed is added.
    #[visit(optional)]
    pub seed: InheritableVariable<u64>,
    /// A material of the shader "Mine Rock".
    #[visit(optional)]
    pub material: InheritableVariable<MaterialResource>,
    #[visit(skip)]
    #[reflect(hidden)]
    grown: Grown,
}

/// The rock, and what it was grown from.
#[derive(Default)]
struct Grown(Mutex<Option<(Vec<Shape>, u64, Rock)>>);

impl Clone for Grown {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Grown {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Grown")
    }
}

impl Cave {
    /// Solid rock, until it is given children.
    pub fn new(base: BaseBuilder, material: MaterialResource) -> Self {
        Self {
            base: base.build_base(),
            seed: 0.into(),
            material: material.into(),
            grown: Grown::default(),
        }
    }

    /// Works on the rock, which is first grown anew if the seed or a child has changed.
    pub fn with_rock<R>(&self, graph: &Graph, work: impl FnOnce(&mut Rock) -> R) -> R {
        let (plan, seed) = (plan::read(graph, self), *self.seed);
        let scenery = Scenery::read(graph, self);
        let mut grown = self.grown.0.lock();
        grown.take_if(|grown| grown.0 != plan || grown.1 != seed || grown.2.scenery != scenery);
        let (_, _, rock) = grown.get_or_insert_with(|| {
            let rock = Rock::new(&plan, scenery, seed);
            (plan, seed, rock)
        });
        work(rock)
    }
}

impl Default for Cave {
    fn default() -> Self {
        let material = Material::from_shader(ROCK_SHADER.resource());
        Self::new(BaseBuilder::new(), Resource::new_embedded(material))
    }
}

impl Deref for Cave {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for Cave {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl ConstructorProvider<Node, Graph> for Cave {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
    }
}

impl NodeTrait for Cave {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        let far_corner = field::position(field::SAMPLES - 1);
        AxisAlignedBoundingBox::from_min_max(field::ORIGIN.into(), far_corner.into())
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if !self.should_be_rendered(None, context.render_mask)
            || is_shadow_pass(context.render_pass_name) && !self.cast_shadows()
        {
            return RdcControlFlow::Continue;
        }
        self.with_rock(context.graph, |rock| {
            for (surface, (low, high)) in rock.meshes() {
                let bounds = AxisAlignedBoundingBox::from_min_max(low.into(), high.into());
                if context
                    .frustum
                    .is_some_and(|frustum| !frustum.is_intersects_aabb(&bounds))
                {
                    continue;
                }
                // Nearest first, so that hidden rock fails the depth test before it is shaded.
                let distance = (bounds.center() - context.observer_position.translation).norm();
                context.storage.push(
                    surface,
                    &self.material,
                    RenderPath::Deferred,
                    u64::MAX / 2 + (distance * 1000.0) as u64,
                    SurfaceInstanceData {
                        node_handle: self.handle(),
                        ..Default::default()
                    },
                );
            }
        });
        RdcControlFlow::Continue
    }
}

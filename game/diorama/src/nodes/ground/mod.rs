//! Ground and water: what sprites stand on, and marks lie on.

pub(crate) mod heights;
mod query;
mod reflections;
pub(crate) mod terrains;

pub(crate) use query::grounds;
pub use query::{GroundHit, ground_under, ground_under_each, pick_ground};

use super::node_plumbing;
use crate::{CloudsResource, prelude::*};
pub use reflections::Reflections;

/// What a [`Ground`] is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b61")]
#[non_exhaustive]
pub enum GroundKind {
    /// Its children keep their materials. They take marks, and never cut a sprite's feet.
    #[default]
    Land,
    /// Its children are the water's surface. Sprites and marks on it sink to the land below.
    Water,
}

/// Marks the meshes and flat cards under it as ground, or as water.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # use fyrox::scene::mesh::{MeshBuilder, surface::*};
/// # let slab = SurfaceData::make_cube(fyrox::core::algebra::Matrix4::new_scaling(4.0));
/// # let slab = vec![Surface::new(SurfaceResource::new_embedded(slab))];
/// # let island = MeshBuilder::new(BaseBuilder::new()).with_surfaces(slab).build(graph);
/// # let sea = fyrox::scene::mesh::MeshBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox::core::algebra::Vector3;
/// use fyrox_diorama::{GroundBuilder, GroundKind, Reflections, ground_under};
///
/// // `island` and `sea` are ordinary meshes.
/// GroundBuilder::new(BaseBuilder::new().with_child(island)).build(graph);
/// GroundBuilder::new(BaseBuilder::new().with_child(sea))
///     .with_kind(GroundKind::Water)
///     .with_reflections(Reflections::default().with_strength(0.5))
///     .build(graph);
///
/// # graph.update_hierarchical_data();
/// let under = ground_under(graph, Vector3::new(1.0, 10.0, 1.0)).unwrap();
/// assert_eq!((under.kind, under.position.y), (GroundKind::Land, 2.0));
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b60")]
#[doc(alias("water"))]
pub struct Ground {
    base: Base,
    /// Land or water.
    pub kind: InheritableVariable<GroundKind>,
    /// The water's colour. Its alpha is how much it hides at a depth of 30 cm.
    #[doc(alias = "water_color")]
    pub water_colour: InheritableVariable<Color>,
    /// The colour of the water's shoreline and ripples.
    #[doc(alias = "foam_color")]
    pub foam_colour: InheritableVariable<Color>,
    /// How the water mirrors, ripples and shows its depth.
    pub reflections: InheritableVariable<Reflections>,
    /// The furthest that a sprite sinks in the water, in metres.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub wading_depth: InheritableVariable<f32>,
    /// The cloud shadows while `Stage::focus` is on this ground, in place of the stage's own.
    pub clouds: InheritableVariable<Option<CloudsResource>>,
    #[reflect(hidden)]
    heights: heights::HeightsCache,
}

node_plumbing!(Ground: kind, water_colour, foam_colour, wading_depth, clouds, reflections);

impl Default for Ground {
    fn default() -> Self {
        Self {
            base: Base::default(),
            kind: Default::default(),
            water_colour: Color::from_rgba(47, 127, 140, 190).into(),
            foam_colour: Color::from_rgba(220, 245, 240, 200).into(),
            reflections: Default::default(),
            wading_depth: 0.5.into(),
            clouds: None.into(),
            heights: Default::default(),
        }
    }
}

impl Ground {
    /// Whether this is water with reflections.
    pub(crate) fn mirrors(&self) -> bool {
        *self.kind == GroundKind::Water && self.reflections.strength > 0.0
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        if self.children().is_empty() {
            return Err(
                "A Ground does nothing until meshes or flat cards are put under it.".into(),
            );
        }
        Ok(())
    }
}

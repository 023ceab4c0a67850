//! Solids: meshes that sprites can be seen through.

use super::{graph::walk, node_plumbing};
use crate::{StatusResource, prelude::*};
use fyrox::scene::{mesh::Mesh, terrain::Terrain};

/// Gives the meshes and terrains under it, whatever their materials, x-ray silhouettes, fading, a highlight
/// and a status overlay.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # let wall = fyrox::scene::mesh::MeshBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox::core::color::Color;
/// use fyrox_diorama::{CardBuilder, FocusBuilder, Look, SolidBuilder};
///
/// // The wall fades while it hides the hero, who shows through the rest of it in blue.
/// let solid = SolidBuilder::new(BaseBuilder::new().with_child(wall))
///     .with_fade(0.8)
///     .build(graph);
/// let feet = FocusBuilder::new(BaseBuilder::new()).build(graph);
/// CardBuilder::new(BaseBuilder::new().with_child(feet))
///     .with_look(Look::default().with_xray(Color::from_rgba(80, 160, 255, 160)))
///     .build(graph);
///
/// // When it is within reach:
/// *graph[solid].highlight = Color::opaque(255, 220, 90);
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b80")]
#[doc(alias("occluder"))]
pub struct Solid {
    base: Base,
    /// How much of its top dissolves while it hides `Stage::focus`, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fade: InheritableVariable<f32>,
    /// How much of it never dissolves, in metres above the feet of `Stage::focus`.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub stump_height: InheritableVariable<f32>,
    /// The size of a dot of the dither, in metres.
    #[reflect(min_value = 0.001, max_value = 1.0, step = 0.01)]
    pub dither_size: InheritableVariable<f32>,
    /// The colour of its outline, for something that can be used. Transparent for none.
    pub highlight: InheritableVariable<Color>,
    /// An overlay such as fire or frost.
    pub status: InheritableVariable<Option<StatusResource>>,
}

node_plumbing!(Solid: fade, stump_height, dither_size, highlight, status);

impl Default for Solid {
    fn default() -> Self {
        Self {
            base: Base::default(),
            fade: 0.75.into(),
            stump_height: 0.6.into(),
            dither_size: 0.05.into(),
            highlight: Color::TRANSPARENT.into(),
            status: None.into(),
        }
    }
}

impl Solid {
    /// The box that holds every visible mesh and terrain under this node.
    pub(crate) fn bounds(&self, graph: &Graph) -> AxisAlignedBoundingBox {
        let mut bounds = AxisAlignedBoundingBox::default();
        walk(graph, self.handle(), &mut |node| {
            let is_surface = node.cast::<Mesh>().is_some() || node.cast::<Terrain>().is_some();
            if is_surface && node.global_visibility() {
                bounds.add_box(node.world_bounding_box());
            }
            true
        });
        bounds
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        if self.children().is_empty() {
            return Err("A Solid does nothing until meshes are put under it.".into());
        }
        Ok(())
    }
}

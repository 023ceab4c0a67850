//! Marks: what lies on the ground and nowhere else.

use super::node_plumbing;
use crate::{Ground, prelude::*};

/// What a [`Mark`] draws.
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
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b71")]
#[non_exhaustive]
pub enum MarkShape {
    /// A soft disc: a sprite's shadow.
    #[default]
    Blob,
    /// A ring whose edge is as thick at any radius.
    Circle,
    /// `Mark::texture`: a splash, a baked shadow.
    Picture,
}

/// A shadow, splash or circle, projected down on to a [`Ground`] and nothing else.
/// It turns about Y and scales with its node.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # let hero = fyrox_diorama::CardBuilder::new(BaseBuilder::new()).build(graph);
/// use fyrox::{core::color::Color, graph::SceneGraph};
/// use fyrox_diorama::{MarkBuilder, MarkShape};
///
/// // A ring at the feet of whoever is selected.
/// let ring = MarkBuilder::new(BaseBuilder::new())
///     .with_shape(MarkShape::Circle)
///     .with_colour(Color::opaque(90, 255, 120))
///     .with_radius(0.7)
///     .build(graph);
/// graph.link_nodes(ring, hero);
///
/// // Its edge stays as thick while it grows.
/// *graph[ring].radius *= 2.0;
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b70")]
#[doc(alias("decal"))]
pub struct Mark {
    base: Base,
    /// What it draws.
    pub shape: InheritableVariable<MarkShape>,
    /// The picture, with its top towards -Z.
    pub texture: InheritableVariable<Option<TextureResource>>,
    /// Its colour and opacity.
    #[doc(alias = "color")]
    pub colour: InheritableVariable<Color>,
    /// Half its width, in metres.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.05)]
    pub radius: InheritableVariable<f32>,
    /// The thickness of a circle's edge, in metres.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01)]
    pub edge: InheritableVariable<f32>,
    /// The opacity inside a circle, as a share of its edge's.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fill: InheritableVariable<f32>,
    /// How far above and below the node it finds ground, in metres.
    #[reflect(min_value = 0.01, max_value = 100.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Takes the scene's lights.
    pub lit: InheritableVariable<bool>,
    /// Among overlapping marks, the higher is on top.
    pub sort_order: InheritableVariable<i32>,
}

node_plumbing!(Mark: shape, texture, colour, radius, edge, fill, reach, lit, sort_order);

impl Default for Mark {
    fn default() -> Self {
        Self {
            base: Base::default(),
            shape: Default::default(),
            texture: None.into(),
            colour: Color::from_rgba(10, 6, 20, 150).into(),
            radius: 0.5.into(),
            edge: 0.06.into(),
            fill: 0.0.into(),
            reach: 0.6.into(),
            lit: false.into(),
            sort_order: 0.into(),
        }
    }
}

impl Mark {
    /// Half its width and length, in metres.
    pub(crate) fn half_size(&self) -> Vec2 {
        Vec2::new(self.side_vector().norm(), self.look_vector().norm()) * *self.radius
    }

    pub(crate) fn local_bounds(&self) -> AxisAlignedBoundingBox {
        let corner = Vector3::new(self.radius.abs(), 0.02, self.radius.abs());
        AxisAlignedBoundingBox::from_min_max(-corner, corner)
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, scene: &Scene) -> Result<(), String> {
        if *self.shape == MarkShape::Picture && self.texture.is_none() {
            return Err("A Mark whose shape is Picture needs a texture.".into());
        }
        if !scene
            .graph
            .linear_iter()
            .any(|node| node.cast::<Ground>().is_some())
        {
            return Err("A Mark shows only on a Ground, and this scene has none.".into());
        }
        Ok(())
    }
}

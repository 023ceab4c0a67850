//! A sprite in the 3D world.

mod flipbook;
mod picture;

use super::node_plumbing;
use crate::{Facing, Look, Picture, prelude::*};
pub use flipbook::Flipbook;

/// How a card's pixels meet what is behind them.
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
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b41")]
#[non_exhaustive]
pub enum Blend {
    /// Each pixel is there or not. The engine lights it and shadows it, and it casts a shadow.
    #[default]
    Cutout,
    /// Soft edges, sorted from back to front.
    Alpha,
    /// Adds its light to what is behind: fire, magic.
    Additive,
}

/// A sprite that stands rightly in a 3D world.
///
/// A card or rig under an upright card or a rig is its attachment, and sorts by its owner's foot.
/// Its local X and Y then run along the owner's picture. Other children that draw forward, such
/// as particles, show whole in front of it.
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b40")]
#[doc(alias("sprite", "billboard", "Sprite3D"))]
pub struct Card {
    base: Base,
    /// What it shows, and how large.
    pub picture: InheritableVariable<Picture>,
    /// Its colour and sorting.
    pub look: InheritableVariable<Look>,
    /// How it stands.
    pub facing: InheritableVariable<Facing>,
    /// How its pixels meet what is behind them.
    pub blend: InheritableVariable<Blend>,
    /// Makes a blended card a character. Particles sort against it pixel by pixel and, if it is lit,
    /// it takes and casts shadows.
    #[doc(alias = "depth_write")]
    pub being: InheritableVariable<bool>,
    /// The alpha below which a cut-out's pixel is not there.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.05)]
    pub cutoff: InheritableVariable<f32>,
    /// The part of `Picture::texture` to use, in pixels from its top left. Empty for all of it.
    pub region: InheritableVariable<Rect<u32>>,
    /// The point of the picture that is at the node, from (0, 0) at the bottom left to (1, 1) at
    /// the top right. Without one: the artist's, or an upright card's foot, or the centre.
    pub pivot: InheritableVariable<Option<Vector2<f32>>>,
    /// Turns the picture anticlockwise about its pivot, in degrees.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 1.0)]
    pub angle: InheritableVariable<f32>,
    /// Which frame shows, and how frames follow one another.
    pub flipbook: InheritableVariable<Flipbook>,
    /// Seconds for which the flipbook has played.
    #[reflect(hidden)]
    clock: f64,
}

node_plumbing!(Card: picture, look, facing, blend, being, cutoff, region, pivot, angle, flipbook);

impl Default for Card {
    fn default() -> Self {
        Self {
            base: Base::default(),
            picture: Default::default(),
            look: Default::default(),
            facing: Default::default(),
            blend: Default::default(),
            being: false.into(),
            cutoff: 0.5.into(),
            region: Rect::new(0, 0, 0, 0).into(),
            pivot: None.into(),
            angle: 0.0.into(),
            flipbook: Default::default(),
            clock: 0.0,
        }
    }
}

impl Card {
    /// Plays the frames of `tag` from their start, unless they are playing already.
    pub fn play(&mut self, tag: &str) {
        if self.flipbook.tag != tag || !self.flipbook.playing {
            self.flipbook.tag = tag.to_owned();
            self.flipbook.playing = true;
            self.clock = 0.0;
        }
    }

    /// Moves the flipbook to `seconds` from its start.
    pub fn seek(&mut self, seconds: f32) {
        self.clock = seconds.into();
    }

    pub(crate) fn tick(&mut self, context: &mut UpdateContext) {
        if self.flipbook.playing {
            self.clock += f64::from(context.dt * self.flipbook.speed);
        }
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        self.picture.validate().and_then(|()| self.validate_tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::graph::GraphUpdateSwitches;

    #[test]
    fn the_clock_keeps_time_after_days() {
        let (mut graph, mut card) = (Graph::new(), Card::default());
        card.seek(400_000.0);
        let card = graph.add_node(Node::new(card));
        for _ in 0..60 {
            graph.update(
                Vector2::repeat(1.0),
                1.0 / 60.0,
                GraphUpdateSwitches::default(),
            );
        }
        let played = graph[card].cast::<Card>().unwrap().clock - 400_000.0;
        assert!((played - 1.0).abs() < 1e-4, "{played}");
    }
}

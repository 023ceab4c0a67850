//! A sprite in the 3D world.

mod clip;
mod directions;
mod flipbook;
mod picture;
mod playback;
#[cfg(test)]
mod tests;

use super::node_plumbing;
use crate::{Facing, Look, Picture, prelude::*};
pub use directions::{Directions, Side, ViewSource};
pub use flipbook::{Flipbook, FrameEvent, FrameRange};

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
/// A card or rig under a standing card or rig is its attachment, and sorts by its owner's foot.
/// Its local X and Y then run along the owner's picture. Other children that draw forward, such
/// as particles, show whole in front of it.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # use fyrox::resource::texture::*;
/// # let kind = TextureKind::Rectangle { width: 64, height: 64 };
/// # let sheet = Texture::from_bytes(kind, TexturePixelKind::RGBA8, vec![255; 64 * 64 * 4]);
/// # let sheet = TextureResource::new_embedded(sheet.unwrap());
/// use fyrox::core::algebra::{Vector2, Vector3};
/// use fyrox_diorama::{CardBuilder, Directions, Flipbook, FrameEvent, FrameRange, Picture, Side};
///
/// // In a game, `sheet` is `resource_manager.request("data/guard.png")`. It has a row for each view.
/// let flipbook = Flipbook::default()
///     .with_grid(Vector2::new(8, 4))
///     .with_ranges([FrameRange::new("walk", 0, 3), FrameRange::new("strike", 4, 7)])
///     .with_events([FrameEvent::new("strike", 2, "blow")]);
/// let guard = CardBuilder::new(BaseBuilder::new())
///     .with_picture(Picture::from_texture(sheet).with_pixels_per_metre(16.0))
///     .with_flipbook(flipbook)
///     .with_directions(Directions::rows([Side::Down, Side::Left, Side::Right, Side::Up]))
///     .build(graph);
///
/// let guard = &mut graph[guard];
/// guard.turn_to(Vector3::x());
/// assert!(guard.play_once("strike"));
/// // A running scene does this each tick.
/// guard.advance(0.25);
/// assert_eq!(guard.frame(), 2);
/// assert!(guard.events().any(|event| event.name == "blow"));
/// ```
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
    /// the top right. Without one: the artist's, or a standing card's foot, or the centre.
    pub pivot: InheritableVariable<Option<Vector2<f32>>>,
    /// Turns the picture anticlockwise about its pivot, in degrees.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 1.0)]
    pub angle: InheritableVariable<f32>,
    /// Which frame shows, and how frames follow one another.
    pub flipbook: InheritableVariable<Flipbook>,
    /// Shows another view of the figure as it turns, or as the camera goes round it.
    pub directions: InheritableVariable<Directions>,
    #[reflect(hidden)]
    playhead: playback::Playhead,
    #[reflect(hidden)]
    sides_shown: directions::SidesShown,
}

node_plumbing!(Card: picture, look, facing, blend, being, cutoff, region, pivot, angle, flipbook, directions);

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
            directions: Default::default(),
            playhead: Default::default(),
            sides_shown: Default::default(),
        }
    }
}

impl Card {
    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        self.picture.validate()?;
        self.with_sheet(|sheet| self.validate_clips(sheet))
            .unwrap_or(Ok(()))
    }
}

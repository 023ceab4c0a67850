//! First-person tools that never clip, and 2D characters that sort rightly in a 3D world, for the
//! Fyrox engine. They are ordinary scene nodes: the engine lights and shadows them, the editor
//! shows them, and you write no shader and change no material.
//!
//! # The recipe
//!
//! 1. Call [`install`] from your plugin. In a game that has art already, call [`install_with`].
//! 2. Call `fyrox_diorama::editor::install(&mut editor)` in your editor, with the `editor` feature.
//! 3. Place nodes: from Create > Diorama in the editor, or with their builders.
//!
//! ```
//! use fyrox::{
//!     core::{pool::Handle, reflect::prelude::*, visitor::prelude::*},
//!     graph::SceneGraph,
//!     plugin::{Plugin, PluginRegistrationContext, error::GameResult},
//!     resource::texture::TextureResource,
//!     scene::{base::BaseBuilder, camera::Camera, graph::Graph, mesh::Mesh},
//! };
//! use fyrox_diorama::{Card, CardBuilder, Picture, ViewModelBuilder};
//!
//! #[derive(Clone, Debug, Default, Visit, Reflect)]
//! struct Game {}
//!
//! impl Plugin for Game {
//!     fn register(&self, context: PluginRegistrationContext) -> GameResult {
//!         fyrox_diorama::install(&context);
//!         Ok(())
//!     }
//! }
//!
//! /// The gun no longer goes into walls.
//! fn hold(graph: &mut Graph, camera: Handle<Camera>, gun: Handle<Mesh>) {
//!     let tool = ViewModelBuilder::new(BaseBuilder::new().with_child(gun)).build(graph);
//!     graph.link_nodes(tool, camera);
//! }
//!
//! /// The hero faces the camera, and never leans into the wall behind.
//! fn stand(graph: &mut Graph, hero: TextureResource) -> Handle<Card> {
//!     CardBuilder::new(BaseBuilder::new())
//!         .with_picture(Picture::from_texture(hero).with_pixels_per_metre(16.0))
//!         .build(graph)
//! }
//! ```
//!
//! # The nodes
//!
//! Each has a builder, and an example on its page. Lengths are in metres, and angles in degrees.
//!
//! | Node | Is | Elsewhere |
//! |---|---|---|
//! | [`ViewModel`] | a first-person tool: whatever is under it | weapon, viewmodel |
//! | [`Card`] | a sprite, with [clips](Flipbook) and [views](Directions) | billboard, `Sprite3D`, `AnimatedSprite3D` |
//! | [`CardField`] | very many cards in one draw | instanced foliage, tile layer |
//! | [`Rig`] | a Spine character | 2D skeleton |
//! | [`SpriteAnchor`] | a point of a sprite's picture, for a name or a lamp | socket, bone attachment |
//! | [`Panel`] | an interface or a [`Label`] in the world | world-space UI, `Label3D` |
//! | [`Ground`] | land or water, which sprites stand on | |
//! | [`Mark`] | a shadow, splash or circle on the ground | decal |
//! | [`Solid`] | meshes that fade, and show sprites through them | occluder |
//! | [`Focus`] | the player, before whom solids fade | |
//! | [`Stage`] | outlines, fog, glow, blur and wind for a scene | post-processing, environment |
//!
//! To ask what is under the pointer, use [`pick_sprite`] and [`pick_ground`]; for the ground's
//! height, [`ground_under`]. [`SpriteShader`] gives a sprite a shader of your own, [`import`] reads
//! artists' files, and [`warm_up`] compiles shaders before play.
//!
//! # Glossary
//!
//! | Word | Means |
//! |---|---|
//! | sprite | a `Card`, a `Rig`, or a card of a `CardField` |
//! | foot | the pivot on which a sprite stands, and about which it turns to the camera |
//! | upright | leaning back to face the camera, but with the depth of something that stands straight |
//! | cut-out | an alpha-tested sprite: each pixel is there or not |
//! | being | an alpha-blended sprite that writes depth: a character with soft edges |
//! | attachment | a sprite under a standing sprite, its *owner*, in whose plane it is drawn |
//! | clip | an animation: an Aseprite tag, a [`FrameRange`] or a Spine animation |
//! | view | a figure as it is drawn from one [`Side`] |
//! | x-ray | a sprite's silhouette, where a `Solid` hides it |
//! | status | an overlay such as fire or frost: a [`StatusOverlay`] |
//! | technique | a part of the drawing that a `Stage` can switch off: a [`Technique`] |
//!
//! # Features
//!
//! | Feature | Default | Gives |
//! |---|---|---|
//! | `aseprite`, `spine`, `tiled`, `gltf` | on | the reader of that format. Without any, every node still takes plain pictures |
//! | `editor` | off | the module `editor` |

#![warn(missing_docs)]
// Importers share helpers, and alone make some types, so a build without one leaves those unused.
#![cfg_attr(
    not(all(
        feature = "aseprite",
        feature = "gltf",
        feature = "spine",
        feature = "tiled"
    )),
    allow(dead_code, unused_imports)
)]

// The layers, from the bottom up. Each imports only those before it: see `promises/layers.rs`.
mod list;
mod prelude;

mod assets;
mod gpu;

mod nodes;

pub mod import;
mod view;

mod effects;

mod pipeline;

#[cfg(feature = "editor")]
pub mod editor;

#[cfg(test)]
mod promises;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

pub use assets::{
    art::{Art, ArtResource},
    preset::{Clouds, CloudsResource, StatusOverlay, StatusResource},
    skeleton::{
        clip::RigEvent,
        data::Skeleton,
        hits::{HitBox, RigPoint},
        tracks::Playback,
    },
    sprite_shader::{ShaderProperty, ShaderValue, SpriteShader, SpriteShaderResource},
};
pub use effects::{
    panel::{PanelHit, PanelPointer},
    sprites::{SpriteHit, SpritePart, pick_sprite, pick_sprites},
};
pub use nodes::{
    anchor::SpriteAnchor,
    builders::{
        CardBuilder, CardFieldBuilder, FocusBuilder, GroundBuilder, MarkBuilder, PanelBuilder,
        RigBuilder, SolidBuilder, SpriteAnchorBuilder, StageBuilder, ViewModelBuilder,
    },
    card::{Blend, Card, Directions, Flipbook, FrameEvent, FrameRange, Side, ViewSource},
    field::{CardField, Cell, FieldCard, FieldCards},
    focus::Focus,
    ground::{
        Ground, GroundHit, GroundKind, Reflections, ground_under, ground_under_each, pick_ground,
    },
    look::{Facing, Look, Picture},
    mark::{Mark, MarkShape},
    panel::{Label, Panel},
    rig::{Pin, Rig},
    solid::Solid,
    stage::{BufferView, DepthOfField, FocusMode, Fog, Glow, Grade, Outline, Stage, Wind},
    technique::{Technique, Techniques},
    view_model::{Anchor, ViewModel},
};
pub use pipeline::{add_render_pass, warm_up};

use fyrox::plugin::PluginRegistrationContext;

/// Teaches the engine our nodes and file types. Call it from `Plugin::register`.
///
/// Our readers for pictures and glTF take the place of the engine's. A game that already has art
/// of its own should call [`install_with`] instead.
pub fn install(context: &PluginRegistrationContext) {
    install_with(context, import::Loaders::ALL);
}

/// As [`install`], with a choice of the file types that are taken over: `Loaders::GUEST` leaves
/// the engine's loaders alone, and `Loaders::GUEST.without_json()` leaves `.json` to the game too.
pub fn install_with(context: &PluginRegistrationContext, loaders: import::Loaders) {
    let nodes = &context.serialization_context.node_constructors;
    nodes.add::<Card>();
    nodes.add::<CardField>();
    nodes.add::<Focus>();
    nodes.add::<Ground>();
    nodes.add::<Mark>();
    nodes.add::<Panel>();
    nodes.add::<Rig>();
    nodes.add::<Solid>();
    nodes.add::<SpriteAnchor>();
    nodes.add::<Stage>();
    nodes.add::<ViewModel>();
    #[cfg(feature = "gltf")]
    nodes.add::<import::SkinBones>();
    pipeline::register(context);
    import::register_loaders(context.resource_manager, loaders);
    assets::preset::install(context.resource_manager);
    assets::sprite_shader::install(context.resource_manager);
}

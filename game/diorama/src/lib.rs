//! First-person tools that never clip, and 2D characters that sort rightly in a 3D world, for the
//! Fyrox engine. Call [`install`] from your plugin, then place the nodes in a scene.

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
        CardBuilder, CardFieldBuilder, GroundBuilder, MarkBuilder, PanelBuilder, RigBuilder,
        SolidBuilder, SpriteAnchorBuilder, StageBuilder, ViewModelBuilder,
    },
    card::{Blend, Card, Directions, Flipbook, FrameEvent, FrameRange, Side, ViewSource},
    field::{CardField, Cell, FieldCard, FieldCards},
    focus::Focus,
    ground::{Ground, GroundHit, GroundKind, Reflections, ground_under, pick_ground},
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

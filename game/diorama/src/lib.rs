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

mod art;
mod assets;
mod card;
mod clouds;
#[cfg(feature = "editor")]
pub mod editor;
mod field;
mod figure;
mod frame;
mod ground;
pub mod import;
mod lights;
mod list;
mod mark;
mod node;
mod nodes;
mod outline;
mod panel;
mod pass;
mod post;
mod prelude;
mod preset;
#[cfg(test)]
mod promises;
mod shading;
mod solid;
mod stage;
mod status;
mod sway;
mod technique;
mod view_model;
mod warm_up;

pub use art::{Art, ArtResource};
pub use assets::skeleton::{clip::RigEvent, data::Skeleton, tracks::Playback};
pub use card::{Blend, Card, Flipbook};
pub use field::{CardField, Cell, FieldCard, FieldCards};
pub use figure::{Facing, Look, Picture};
pub use ground::{Ground, GroundKind};
pub use mark::{Mark, MarkShape};
pub use nodes::rig::{Pin, Rig};
pub use panel::{Panel, PanelHit, PanelPointer};
pub use preset::{Clouds, CloudsResource, StatusOverlay, StatusResource};
pub use solid::Solid;
pub use stage::{BufferView, DepthOfField, Glow, Grade, Outline, Stage, Wind};
pub use technique::{Technique, Techniques};
pub use view_model::{Anchor, ViewModel};

pub use pass::add_render_pass;
pub use warm_up::warm_up;

use fyrox::plugin::PluginRegistrationContext;

/// Teaches the engine our nodes and file types. Call it from `Plugin::register`.
pub fn install(context: &PluginRegistrationContext) {
    let nodes = &context.serialization_context.node_constructors;
    nodes.add::<Card>();
    nodes.add::<CardField>();
    nodes.add::<Ground>();
    nodes.add::<Mark>();
    nodes.add::<Panel>();
    nodes.add::<Rig>();
    nodes.add::<Solid>();
    nodes.add::<Stage>();
    nodes.add::<ViewModel>();
    pass::register(context);
    import::register_loaders(context.resource_manager);
    preset::install(context.resource_manager);
}

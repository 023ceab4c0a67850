//! Diorama in the Fyrox editor. This module needs the `editor` feature.

// Each file is one thing that the editor gains, and `install` lists them in the order in which they
// run. `open_scene` and `widgets` are what they share.

mod anchors;
mod click;
mod drop;
mod echoes;
mod fields;
mod menu;
mod open_scene;
mod pins;
mod playback;
mod presets;
mod scatter;
mod shader_properties;
#[cfg(feature = "gltf")]
mod skins;
mod starters;
mod thumbnails;
mod viewport;
mod widgets;

use crate::{Clouds, StatusOverlay};
use fyrox::gui::message::{MessageData, UiMessage};
use fyroxed_base::Editor;

/// Gives `editor` our nodes' menus, fields, previews and render pass. Call it before `Editor::run`.
/// The game's plugin must still call [`install`](crate::install).
pub fn install(editor: &mut Editor) {
    fields::register(editor);
    thumbnails::register(editor);
    let playback = playback::Playback::new(editor);
    let scatter = scatter::Scatter::new(editor);
    let statuses = presets::PresetPanel::<StatusOverlay>::new(editor);
    let clouds = presets::PresetPanel::<Clouds>::new(editor);

    let plugins = &mut editor.plugins;
    let echoes = Box::new(echoes::DropEchoes::default());
    plugins.0.insert(0, Some(echoes));
    plugins
        .add(viewport::Viewport::default())
        .add(click::NoteClicks)
        .add(fields::OursFirst)
        .add(menu::CreateMenus::default())
        .add(drop::DropArt)
        .add(playback)
        .add(pins::FollowPins)
        .add(anchors::FollowAnchors)
        .add(scatter)
        .add(shader_properties::ListProperties::default())
        .add(statuses)
        .add(clouds);
    #[cfg(feature = "gltf")]
    plugins.add(skins::RestoreBones);
}

/// Hides `message` from the editor's own handlers, which ignore `UiMessage::handled`.
fn consume(message: &mut UiMessage) {
    #[derive(Clone, Debug, PartialEq)]
    struct Consumed;
    impl MessageData for Consumed {}

    message.data = Box::new(Consumed);
}

//! Turns a picture or a skeleton that is dropped on the viewport or the World Viewer into a node.
//! The editor does so itself for maps and models, which load as prefabs.

use super::open_scene::OpenScene;
use crate::{Art, Card, Rig, prelude::*};
use fyrox::{
    asset::manager::ResourceManager,
    core::{futures::executor::block_on, log::Log},
    gui::{message::UiMessage, widget::WidgetMessage},
    resource::texture::Texture,
    scene::base::BaseBuilder,
};
use fyroxed_base::{Editor, asset::item::AssetItem, plugin::EditorPlugin, world::item::SceneItem};
use std::path::Path;

pub(super) struct DropArt;

impl EditorPlugin for DropArt {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(&WidgetMessage::Drop(dropped)) = message.data() else {
            return;
        };
        let (ui, target) = (editor.engine.user_interfaces.first(), message.destination());
        let parent = ui
            .try_get_of_type::<SceneItem>(target)
            .ok()
            .map(|item| item.entity_handle.into());
        // With Shift, a picture paints the mesh under it, as it does without this plugin.
        let on_viewport = target == editor.scene_viewer.frame() && !ui.keyboard_modifiers().shift;
        if !editor.mode.is_edit() || !(on_viewport || parent.is_some()) {
            return;
        }
        let Some(Ok(path)) = ui
            .try_get_of_type(dropped)
            .ok()
            .map(AssetItem::relative_path)
        else {
            return;
        };
        let pixel = ui.cursor_position() - editor.scene_viewer.frame_bounds(ui).position;
        let (Some(node), Some(mut scene)) = (
            node_for(&path, &editor.engine.resource_manager),
            OpenScene::of(editor),
        ) else {
            return;
        };
        super::consume(message);
        let point = scene.point_at(pixel);
        let node = scene.graph.add_node(node);
        if parent.is_none() {
            scene.place(node, point);
        }
        scene.add(node, parent.unwrap_or(scene.root()), node);
    }
}

/// `None` for a file of another kind. One that does not load gives a placeholder and an error.
fn node_for(path: &Path, resources: &ResourceManager) -> Option<Node> {
    let base = BaseBuilder::new().with_name(path.file_stem()?.to_string_lossy());
    if let Some(texture) = resources.try_request::<Texture>(path) {
        let mut card = Card::new(base);
        match block_on(texture.clone()) {
            Ok(loaded) => fit(&mut card, loaded.data_ref().kind().rectangle_size()?.y),
            Err(error) => Log::err(format!("{}: {error}", path.display())),
        }
        card.picture.texture = Some(texture);
        return Some(Node::new(card));
    }
    let art = resources.try_request::<Art>(path)?;
    // The loader reports its own errors.
    let loaded = block_on(art.clone()).ok();
    if loaded
        .as_ref()
        .is_some_and(|art| art.data_ref().skeleton().is_some())
    {
        let mut rig = Rig::new(base);
        *rig.art = Some(art);
        return Some(Node::new(rig));
    }
    let (mut card, mut canvas) = (Card::new(base), 0);
    if let Some(loaded) = loaded
        && let Some(sheet) = loaded.data_ref().sheet()
    {
        canvas = sheet.frames.first().map_or(0, |frame| frame.canvas.y);
        // All the frames in a row would run through every tag.
        card.flipbook.tag = sheet
            .tags
            .first()
            .map(|tag| tag.name.clone())
            .unwrap_or_default();
    }
    card.picture.art = Some(art);
    let height = card.stand_on_art().map_or(canvas, |drawn| drawn.y);
    fit(&mut card, height);
    Some(Node::new(card))
}

/// Takes a large picture for painted art, and makes it as tall as a person and not a tower.
fn fit(card: &mut Card, height: u32) {
    if height > 128 {
        card.picture.pixel_art = false;
        card.picture.pixels_per_metre = height as f32 / 2.0;
    }
}

//! Our nodes in the Create menu, and in the World Viewer's menus.

use super::{open_scene::OpenScene, starters};
use crate::prelude::*;
use fyrox::gui::{
    UiNode, UserInterface,
    menu::{MenuItem, MenuItemContent, MenuItemMessage, SortingPredicate},
    message::UiMessage,
};
use fyroxed_base::{
    Editor,
    menu::create::CreateEntityMenu,
    plugin::EditorPlugin,
    world::{WorldViewerItemContextMenu, menu::SceneNodeContextMenu},
};

/// Makes a [starter](starters) where the user asks for a new node. "Create Parent Node" and
/// "Replace With Node" give the bare node, as it has its children already.
#[derive(Default)]
pub(super) struct CreateMenus {
    create_child: Handle<MenuItem>,
}

impl EditorPlugin for CreateMenus {
    /// The editor built these menus before any plugin had registered a node.
    fn on_start(&mut self, editor: &mut Editor) {
        let engine = &mut editor.engine;
        let (nodes, widgets) = (&engine.serialization_context, &engine.widget_constructors);
        let ui = engine.user_interfaces.first_mut();

        let create = &mut editor.menu.create_entity_menu;
        create.sub_menus = CreateEntityMenu::new(nodes, widgets, &mut ui.build_ctx());
        ui.send(
            create.menu,
            MenuItemMessage::Items(create.sub_menus.root_items.clone()),
        );
        ui.send(
            create.menu,
            MenuItemMessage::Sort(SortingPredicate::sort_by_text()),
        );

        let context_menu = SceneNodeContextMenu::new(nodes, widgets, &mut ui.build_ctx());
        let is_create_child =
            &mut |widget: &UiNode| widget.cast().map(label) == Some("Create Child Node");
        self.create_child = ui
            .find_handle(context_menu.menu().handle(), is_create_child)
            .to_variant();
        editor.scene_node_context_menu.replace(context_menu);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(MenuItemMessage::Click) = message.data() else {
            return;
        };
        let (ui, clicked) = (editor.engine.user_interfaces.first(), message.destination());
        let as_child = is_ours(ui, self.create_child, clicked);
        if !as_child && !is_ours(ui, editor.menu.create_entity_menu.menu, clicked) {
            return;
        }
        let starter = ui.node(clicked).cast().map(label).and_then(starters::named);
        if let (Some(starter), Some(mut scene)) = (starter, OpenScene::of(editor)) {
            let parent = scene.selected.first().copied().filter(|_| as_child);
            starters::add(&mut scene, starter, parent);
            super::consume(message);
        }
    }
}

fn label(item: &MenuItem) -> &str {
    match &*item.content {
        Some(MenuItemContent::Text { text, .. }) => text,
        _ => "",
    }
}

/// Whether `clicked` is in the group Diorama of `menu`.
fn is_ours(ui: &UserInterface, menu: Handle<MenuItem>, clicked: Handle<UiNode>) -> bool {
    let groups = ui
        .try_get(menu)
        .into_iter()
        .flat_map(|menu| menu.items_container.iter());
    groups
        .filter_map(|&group| ui.try_get(group).ok())
        .any(|group| {
            label(group) == "Diorama" && group.items_container.contains(&clicked.to_variant())
        })
}

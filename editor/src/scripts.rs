//! Shows what the game's scripts lack, and gives scripts to a scene that was saved without them.

use diorama_game::{common::script::Fault, levels::faults, session::upgrade_to_edit};
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        inspector::{Inspector, InspectorMessage},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor, Message,
    plugin::EditorPlugin,
    plugins::inspector::InspectorPlugin,
    scene::GameScene,
    world::item::{SceneItem, SceneItemMessage},
};

/// Checks the open scene after every edit. A fault gets a warning sign on its node in the World
/// Viewer, and a line in the log when it first appears.
#[derive(Default)]
pub struct Scripts {
    just_opened: bool,
    /// Updates left until the check. It waits for the engine to learn which nodes are enabled.
    countdown: u8,
    known: Vec<Fault>,
}

impl EditorPlugin for Scripts {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        self.just_opened |= matches!(message, Message::AddScene { .. });
    }

    /// Lists a node's scripts right after its name. The stock inspector has them last, out of sight.
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(plugin) = editor.plugins.try_get::<InspectorPlugin>() else {
            return;
        };
        let Some(InspectorMessage::Context(shown)) = message.data_for(plugin.inspector) else {
            return;
        };
        let ui = editor.engine.user_interfaces.first();
        let widgets = shown
            .entries
            .iter()
            .flat_map(|field| ui.traverse_iter(field.property_container));
        let nested = widgets.filter_map(|(_, widget)| Some(widget.cast::<Inspector>()?.context()));
        for fields in nested.chain([shown]) {
            if fields
                .entries
                .iter()
                .any(|field| field.property_name == "scripts")
                && is_scripted(editor)
            {
                for field in fields
                    .entries
                    .iter()
                    .filter(|field| !["name", "scripts"].contains(&&*field.property_name))
                {
                    ui.send(
                        field.property_container,
                        WidgetMessage::link_with(fields.stack_panel),
                    );
                }
            }
        }
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.countdown = 2;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(view) = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()
        else {
            return;
        };
        let (scene, root) = (
            &mut editor.engine.scenes[view.scene],
            view.scene_content_root,
        );
        if std::mem::take(&mut self.just_opened) {
            match upgrade_to_edit(&mut scene.graph, root) {
                Ok(true) => {
                    Log::info(
                        "The scene was wired by names. It now has scripts, which saving will keep.",
                    );
                    editor.message_sender.send(Message::ForceSync);
                }
                Ok(false) => {}
                Err(error) => Log::warn(format!("The scene cannot be played: {error}")),
            }
        }
        let due = self.countdown == 1;
        self.countdown = self.countdown.saturating_sub(1);
        if !due {
            return;
        }

        let faults = faults(&scene.graph, root);
        for fault in faults.iter().filter(|fault| !self.known.contains(fault)) {
            Log::warn(&fault.text);
        }
        // The World Viewer has just taken down every sign but those that nodes ask for themselves.
        let ui = editor.engine.user_interfaces.first();
        for (item, widget) in ui.pair_iter().filter(|_| !faults.is_empty()) {
            let Some(shown) = widget
                .cast::<SceneItem>()
                .filter(|shown| shown.warning_icon.is_none())
            else {
                continue;
            };
            let its_own = faults
                .iter()
                .filter(|fault| shown.entity_handle == fault.node.into());
            let texts: Vec<_> = its_own.map(|fault| &*fault.text).collect();
            if !texts.is_empty() {
                ui.send_sync(item, SceneItemMessage::Validate(Err(texts.join("\n"))));
            }
        }
        self.known = faults;
    }
}

/// Whether the selected node has a script.
fn is_scripted(editor: &Editor) -> bool {
    let entry = editor.scenes.current_scene_entry_ref();
    let selected = entry.selection.as_graph().and_then(|it| it.nodes().first());
    let view = entry.controller.downcast_ref::<GameScene>();
    selected.zip(view).is_some_and(|(&node, view)| {
        editor.engine.scenes[view.scene]
            .graph
            .try_get_node(node)
            .is_ok_and(|node| node.has_scripts_assigned())
    })
}

//! The panels that edit a status overlay or a biome's clouds, shown live on the selection.
//!
//! The selection wears the draft only from the end of one update to the start of the next, while
//! the frame is drawn. So no command, and no saved scene, ever sees it.

mod draft;
mod kind;

use super::{
    open_scene::{OpenScene, set_field},
    widgets,
};
use crate::prelude::*;
use draft::Draft;
use fyrox::{
    asset::Resource,
    engine::ApplicationLoopController,
    gui::{
        HorizontalAlignment, Thickness, VerticalAlignment,
        button::{Button, ButtonMessage},
        dropdown_list::{DropdownList, DropdownListMessage},
        formatted_text::WrapMode,
        grid::Grid,
        inspector::{
            Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage,
        },
        menu::{MenuItem, MenuItemMessage},
        message::UiMessage,
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder, TextMessage},
        text_box::{TextBox, TextBoxBuilder},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{
    Editor, Message, command::Command, menu::create_menu_item, plugin::EditorPlugin,
    plugins::inspector::EditorEnvironment,
};
use kind::Kind;
use std::{path::PathBuf, sync::Arc};

pub(super) struct PresetPanel<T: Kind> {
    menu_item: Handle<MenuItem>,
    /// A button above the inspector, while the selection takes this preset.
    shortcut: Handle<Button>,
    shortcut_row: Handle<Grid>,
    window: Handle<Window>,
    list: Handle<DropdownList>,
    inspector: Handle<Inspector>,
    file_name: Handle<TextBox>,
    save: Handle<Button>,
    note: Handle<Text>,
    /// What the list shows after its first option, "New".
    files: Vec<PathBuf>,
    /// `None` while the window is closed.
    draft: Option<Draft<T>>,
    /// What each node that wears the draft had before.
    taken_off: Vec<(Handle<Node>, Option<Resource<T>>)>,
}

impl<T: Kind> PresetPanel<T> {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let list = widgets::list(ctx, "The preset to start from");
        let inspector = InspectorBuilder::new(widgets::spaced()).build(ctx);
        let file_name = TextBoxBuilder::new(widgets::cell(ctx, "The file to write"))
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(ctx);
        let save = widgets::button(
            ctx,
            "Save and Apply",
            "Writes the file, and gives it to the selection",
        );
        let note = TextBuilder::new(widgets::spaced().with_height(48.0))
            .with_wrap(WrapMode::Word)
            .build(ctx);
        let content = WidgetBuilder::new()
            .with_child(list)
            .with_child(inspector)
            .with_child(widgets::row(
                ctx,
                &[file_name.to_base(), save.to_base()],
                &[0],
            ))
            .with_child(note);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(310.0).with_height(310.0))
            .with_title(WindowTitle::text(T::TITLE))
            .with_content(StackPanelBuilder::new(content).build(ctx))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .build(ctx);

        let menu_item = create_menu_item(T::TITLE, Uuid::new_v4(), Vec::new(), ctx);
        ctx.inner().send(
            editor.menu.utils_menu.menu,
            MenuItemMessage::AddItem(menu_item),
        );
        let shortcut = widgets::button(
            ctx,
            &format!("{}...", T::TITLE),
            "Edits it with a live preview",
        );
        let shortcut_row = widgets::row(ctx, &[shortcut.to_base()], &[0]);
        widgets::put_above_inspector(editor, shortcut_row);

        Self {
            menu_item,
            shortcut,
            shortcut_row,
            window,
            list,
            inspector,
            file_name,
            save,
            note,
            files: Vec::new(),
            draft: None,
            taken_off: Vec::new(),
        }
    }

    fn open(&mut self, editor: &mut Editor) {
        self.show(Draft::default(), editor);
        self.follow_selection(editor);
        // Over the World Viewer's corner of the screen, so that it hides little of the preview.
        let alignment = WindowAlignment::Relative {
            relative_to: editor.world_viewer.window.to_base(),
            horizontal_alignment: HorizontalAlignment::Left,
            vertical_alignment: VerticalAlignment::Bottom,
            margin: Thickness::uniform(4.0),
        };
        let open = WindowMessage::Open {
            alignment,
            modal: false,
            focus_content: false,
        };
        editor
            .engine
            .user_interfaces
            .first()
            .send(self.window, open);
    }

    /// Edits the selection's preset. If it has none the draft stays, to be tried on it.
    fn follow_selection(&mut self, editor: &mut Editor) {
        let takers = takers::<T>(editor);
        let source = self.draft.as_ref().and_then(|draft| draft.source.as_ref());
        let note = match OpenScene::of(editor).map(|scene| T::previewers(&scene)) {
            _ if takers.is_empty() => format!("Select {} to see it.", T::TAKERS),
            Some(Err(reason)) => reason.to_owned(),
            _ => "The viewport shows this draft. Nothing changes until you save it.".to_owned(),
        };
        self.say(note, editor);
        let resources = &editor.engine.resource_manager;
        if let Some(preset) = takers.first().and_then(|taker| taker.preset.as_ref())
            && source.is_none_or(|file| resources.resource_path(preset).as_ref() != Some(file))
        {
            self.start_from(preset, editor);
        }
    }

    fn start_from(&mut self, preset: &Resource<T>, editor: &mut Editor) {
        match Draft::copy_of(preset, &editor.engine.resource_manager) {
            Ok(draft) => self.show(draft, editor),
            Err(error) => self.say(error, editor),
        }
    }

    fn show(&mut self, draft: Draft<T>, editor: &mut Editor) {
        let engine = &mut editor.engine;
        let environment = EditorEnvironment {
            resource_manager: engine.resource_manager.clone(),
            serialization_context: engine.serialization_context.clone(),
            dyn_type_constructors: engine.dyn_type_constructors.clone(),
            available_animations: Vec::new(),
            sender: editor.message_sender.clone(),
            icon_request_sender: editor.asset_browser.preview_sender.clone(),
            style: None,
        };
        let ui = engine.user_interfaces.first_mut();
        let preset = draft.preset.data_ref().clone();
        let context = InspectorContext::from_object(InspectorContextArgs {
            object: &preset,
            ctx: &mut ui.build_ctx(),
            definition_container: editor.property_editors.clone(),
            environment: Some(Arc::new(environment)),
            layer_index: 0,
            generate_property_string_values: true,
            filter: Default::default(),
            name_column_width: 115.0,
            base_path: String::new(),
            has_parent_object: false,
        });
        ui.send(self.inspector, InspectorMessage::Context(context));

        self.files = draft::files::<T>(&engine.resource_manager);
        let names = self.files.iter().map(|file| file.display().to_string());
        let options: Vec<_> = std::iter::once("New".to_owned()).chain(names).collect();
        let chosen = self
            .files
            .iter()
            .position(|file| Some(file) == draft.source.as_ref());
        widgets::fill_list(
            ui,
            self.list,
            &options,
            Some(chosen.map_or(0, |index| index + 1)),
        );

        let new_file = draft::data_folder(&engine.resource_manager)
            .join("new")
            .with_extension(T::EXTENSION);
        let file = draft.source.as_ref().unwrap_or(&new_file);
        ui.send(
            self.file_name,
            TextMessage::Text(file.display().to_string()),
        );
        self.draft = Some(draft);
    }

    fn save(&mut self, editor: &mut Editor) -> Result<String, String> {
        let typed = editor.engine.user_interfaces.first()[self.file_name].text();
        let mut draft = self.draft.clone().unwrap_or_default();
        let saved = Some(draft.save(&typed, &editor.engine.resource_manager)?);
        let file = draft.source.clone().unwrap_or_default();
        self.show(draft, editor);
        let changes: Vec<_> = takers::<T>(editor)
            .into_iter()
            .filter(|taker| taker.preset != saved)
            .map(|taker| Command::new(set_field(taker.node, taker.field, saved.clone())))
            .collect();
        if !changes.is_empty() {
            editor.message_sender.do_command_group(changes);
        }
        Ok(format!("Saved {}.", file.display()))
    }

    fn say(&self, note: String, editor: &Editor) {
        editor
            .engine
            .user_interfaces
            .first()
            .send(self.note, TextMessage::Text(note));
    }
}

/// A selected node that takes a preset.
struct Taker<T: Kind> {
    node: Handle<Node>,
    field: &'static str,
    preset: Option<Resource<T>>,
}

fn takers<T: Kind>(editor: &mut Editor) -> Vec<Taker<T>> {
    let Some(scene) = OpenScene::of(editor) else {
        return Vec::new();
    };
    let taker = |&node| {
        let (field, preset) = T::slot(scene.graph.try_get_node_mut(node).ok()?)?;
        Some(Taker {
            node,
            field,
            preset: preset.clone(),
        })
    };
    scene.selected.iter().filter_map(taker).collect()
}

impl<T: Kind> EditorPlugin for PresetPanel<T> {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let wanted = !takers::<T>(editor).is_empty();
        let ui = editor.engine.user_interfaces.first_mut();
        ui.send(self.shortcut_row, WidgetMessage::Visibility(wanted));
        if let Some(draft) = &self.draft {
            let (context, preset) = (
                ui[self.inspector].context().clone(),
                draft.preset.data_ref().clone(),
            );
            // It fails only while a new context is on its way, which is up to date.
            let _ = context.sync(&preset, ui, 0, true, Default::default(), String::new());
        }
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if self.draft.is_some() && matches!(message, Message::SelectionChanged { .. }) {
            self.follow_selection(editor);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let chosen_in_menu = message.destination() == self.menu_item
            && message.data() == Some(&MenuItemMessage::Click);
        if chosen_in_menu || message.data_from(self.shortcut) == Some(&ButtonMessage::Click) {
            self.open(editor);
        } else if message.destination() == self.window
            && matches!(message.data(), Some(WindowMessage::Close))
        {
            self.draft = None;
        } else if let Some(ButtonMessage::Click) = message.data_from(self.save) {
            let (Ok(note) | Err(note)) = self.save(editor);
            self.say(note, editor);
        } else if let Some(&DropdownListMessage::Selection(Some(option))) =
            message.data_from(self.list)
        {
            match option
                .checked_sub(1)
                .and_then(|index| self.files.get(index))
            {
                Some(file) => {
                    self.start_from(&editor.engine.resource_manager.request(file), editor)
                }
                None => self.show(Draft::default(), editor),
            }
        } else if let Some(InspectorMessage::PropertyChanged(change)) =
            message.data_from(self.inspector)
            && let Some(draft) = &self.draft
        {
            editor.message_sender.do_command(draft.edit(change));
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(scene) = OpenScene::of(editor) else {
            return;
        };
        for (node, own) in self.taken_off.drain(..) {
            if let Some((_, preset)) = scene.graph.try_get_node_mut(node).ok().and_then(T::slot) {
                *preset = own;
            }
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(draft) = &self.draft else { return };
        if takers::<T>(editor).is_empty() {
            return;
        }
        let Some(scene) = OpenScene::of(editor) else {
            return;
        };
        for node in T::previewers(&scene).unwrap_or_default() {
            if let Some((_, preset)) = scene.graph.try_get_node_mut(node).ok().and_then(T::slot) {
                self.taken_off
                    .push((node, preset.replace(draft.preset.clone())));
            }
        }
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.draft.is_some()
    }
}

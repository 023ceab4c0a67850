//! Lists a card's tags or a rig's clips above the inspector, and plays them in the viewport.
//!
//! How far a sprite has played is never saved, so a preview cannot leak into a scene.

use super::{
    open_scene::{OpenScene, set_field},
    widgets,
};
use crate::{Card, Rig, prelude::*};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{
        check_box::{CheckBox, CheckBoxBuilder, CheckBoxMessage},
        dropdown_list::{DropdownList, DropdownListMessage},
        grid::Grid,
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, FIXED_TIMESTEP, plugin::EditorPlugin};

pub(super) struct Playback {
    row: Handle<Grid>,
    list: Handle<DropdownList>,
    preview: Handle<CheckBox>,
    /// What the list shows.
    clips: Option<Clips>,
    previewing: bool,
    /// The sprites that have left their first frame, and how many seconds ago.
    playing: Vec<Handle<Node>>,
    seconds: f32,
    scene: Handle<Scene>,
}

/// The names that a sprite can play. The first is empty: every frame, or the setup pose.
#[derive(PartialEq)]
struct Clips {
    node: Handle<Node>,
    field: &'static str,
    unnamed: &'static str,
    names: Vec<String>,
    chosen: Option<usize>,
}

impl Clips {
    fn of(handle: Handle<Node>, node: &Node) -> Option<Self> {
        let mut names = vec![String::new()];
        let (field, unnamed, chosen) = if let Some(rig) = node.cast::<Rig>() {
            names.extend(rig.skeleton()?.clips().map(|(name, _)| name.to_owned()));
            ("clip", "(setup pose)", &*rig.clip)
        } else {
            let card = node.cast::<Card>()?;
            let mut moves = card.flipbook.grid.max() > 1;
            if let Some(art) = &card.picture.art {
                let art = art.state();
                let sheet = art.data_ref()?.sheet()?;
                moves = sheet.frames.len() > 1;
            }
            names.extend(card.clips());
            moves.then_some(("flipbook.tag", "(every frame)", &card.flipbook.tag))?
        };
        let chosen = names.iter().position(|name| name == chosen);
        Some(Self {
            node: handle,
            field,
            unnamed,
            names,
            chosen,
        })
    }
}

impl Playback {
    pub fn new(editor: &mut Editor) -> Self {
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let list = widgets::list(ctx, "The tag or clip that it starts with");
        let preview =
            CheckBoxBuilder::new(widgets::cell(ctx, "Plays the selection in the viewport"))
                .with_content(widgets::text(ctx, "Preview"))
                .checked(Some(false))
                .build(ctx);
        let row = widgets::row(ctx, &[preview.to_base(), list.to_base()], &[1]);
        widgets::put_above_inspector(editor, row);
        Self {
            row,
            list,
            preview,
            clips: None,
            previewing: false,
            playing: Vec::new(),
            seconds: 0.0,
            scene: Handle::NONE,
        }
    }

    /// Runs every update, as art may load or reload at any time.
    fn show_clips(&mut self, editor: &mut Editor) {
        let clips = OpenScene::of(editor).and_then(|scene| {
            let (handle, node) = scene.selection().next()?;
            Clips::of(handle, node)
        });
        if clips == self.clips {
            return;
        }
        self.rewind(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        ui.send(self.row, WidgetMessage::Visibility(clips.is_some()));
        if let Some(clips) = &clips {
            let options = [&[clips.unnamed.to_owned()], &clips.names[1..]].concat();
            widgets::fill_list(ui, self.list, &options, clips.chosen);
        }
        self.clips = clips;
    }

    fn advance(&mut self, scene: OpenScene) {
        if self.playing.is_empty() {
            let below = scene
                .selection()
                .flat_map(|(handle, _)| scene.graph.traverse_handle_iter(handle));
            self.playing = below.collect();
            self.playing.sort();
            self.playing.dedup();
            self.scene = scene.view.scene;
        }
        self.seconds += FIXED_TIMESTEP;
        self.each_figure(
            scene.graph,
            |card| card.seek(self.seconds * card.flipbook.speed),
            |rig| rig.advance(FIXED_TIMESTEP),
        );
    }

    fn rewind(&mut self, editor: &mut Editor) {
        if let Ok(scene) = editor.engine.scenes.try_get_mut(self.scene) {
            self.each_figure(&mut scene.graph, |card| card.seek(0.0), Rig::rewind);
        }
        self.playing.clear();
        self.seconds = 0.0;
    }

    fn each_figure(
        &self,
        graph: &mut Graph,
        on_card: impl Fn(&mut Card),
        on_rig: impl Fn(&mut Rig),
    ) {
        for &handle in &self.playing {
            if let Ok(node) = graph.try_get_node_mut(handle) {
                node.cast_mut().map(&on_card);
                node.cast_mut().map(&on_rig);
            }
        }
    }
}

impl EditorPlugin for Playback {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.show_clips(editor);
        if self.is_in_preview_mode(editor)
            && let Some(scene) = OpenScene::of(editor)
        {
            self.advance(scene);
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(&CheckBoxMessage::Check(Some(checked))) = message.data_from(self.preview) {
            self.previewing = checked;
            self.rewind(editor);
        } else if let Some(&DropdownListMessage::Selection(Some(option))) =
            message.data_from(self.list)
            && let Some(clips) = &self.clips
            && let Some(name) = clips.names.get(option)
        {
            editor
                .message_sender
                .do_command(set_field(clips.node, clips.field, name.clone()));
        }
    }

    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        self.rewind(editor);
    }

    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.previewing && self.clips.is_some()
    }
}

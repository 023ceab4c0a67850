//! A panel's live widgets.

use super::Panel;
use crate::prelude::*;
use fyrox::{
    asset::Resource,
    gui::{
        HorizontalAlignment, RenderMode, Thickness, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        message::{OsEvent, UiMessage},
        text::TextBuilder,
        widget::WidgetBuilder,
    },
};
use std::collections::VecDeque;

/// Messages that nobody polls are dropped beyond this many, oldest first.
const MAX_UNREAD: usize = 1024;

/// Where the widgets came from.
enum WidgetSource {
    /// A notice, for a panel that has nothing else to show.
    Placeholder(String),
    Code,
    Layout(Resource<UserInterface>),
}

pub(crate) struct Interface {
    pub ui: UserInterface,
    /// When it was last in a picture, by the engine's clock.
    pub last_seen: Option<f32>,
    resolution: Vector2<u32>,
    source: WidgetSource,
    unread: VecDeque<UiMessage>,
}

impl Interface {
    /// Empty, until it first [follows](Self::follow) its panel.
    pub(super) fn new(panel: &Panel) -> Self {
        Self {
            ui: UserInterface::new(panel.pixels().cast()),
            last_seen: None,
            resolution: Vector2::zeros(),
            source: WidgetSource::Placeholder(panel.name_owned()),
            unread: VecDeque::new(),
        }
    }

    /// Catches up with edits to the panel's fields.
    pub(super) fn follow(&mut self, panel: &Panel) {
        use WidgetSource::*;
        let resized = std::mem::replace(&mut self.resolution, panel.pixels()) != panel.pixels();
        if resized {
            self.ui.invalidate_layout();
        }
        match (panel.layout.as_ref().filter(|it| it.is_ok()), &self.source) {
            (Some(layout), Layout(shown)) if layout == shown => {}
            (Some(layout), _) => self.show(Layout(layout.clone())),
            (None, Code) if panel.layout.is_none() => {}
            (None, Placeholder(name)) if name == panel.name() && !resized => {}
            (None, _) => self.show(Placeholder(panel.name_owned())),
        }
    }

    fn show(&mut self, source: WidgetSource) {
        let copy = match &source {
            WidgetSource::Layout(layout) => layout.state().data_ref().cloned(),
            _ => None,
        };
        if let Some(copy) = copy {
            self.ui = copy;
            self.ui.invalidate_layout();
        } else if self.ui.nodes().alive_count() > 1 {
            self.ui = UserInterface::new(self.resolution.cast());
        }
        self.ui.set_screen_size(self.resolution.cast());
        if let WidgetSource::Placeholder(name) = &source {
            build_placeholder(&mut self.ui, name);
        }
        self.ui.render_mode = RenderMode::OnChanges;
        self.ui.need_render = true;
        self.unread.clear();
        self.source = source;
    }

    /// Whether its widgets were built by the user's code.
    pub(super) fn is_claimed(&self) -> bool {
        matches!(self.source, WidgetSource::Code)
    }

    /// Hands the interface to the user's code.
    pub(super) fn claim(&mut self) -> &mut UserInterface {
        if let WidgetSource::Placeholder(_) = self.source {
            self.show(WidgetSource::Code);
        }
        self.ui.need_render = true;
        &mut self.ui
    }

    /// Handles waiting messages, lays the widgets out and lets `seconds` pass for them.
    pub fn advance(&mut self, seconds: f32) {
        self.handle_messages();
        self.ui
            .update(self.resolution.cast(), seconds, &Default::default());
    }

    pub fn send_input(&mut self, event: OsEvent) {
        self.ui.process_os_event(&event);
        self.handle_messages();
    }

    pub fn next_message(&mut self) -> Option<UiMessage> {
        self.handle_messages();
        self.unread.pop_front()
    }

    pub fn handle_messages(&mut self) {
        while let Some(message) = self.ui.poll_message() {
            if self.unread.len() == MAX_UNREAD {
                self.unread.pop_front();
            }
            self.unread.push_back(message);
        }
    }
}

fn build_placeholder(ui: &mut UserInterface, name: &str) {
    let size = ui.screen_size();
    let ink = Brush::Solid(Color::opaque(120, 220, 230));
    let context = &mut ui.build_ctx();
    let label = TextBuilder::new(WidgetBuilder::new().with_foreground(ink.clone().into()))
        .with_text(if name.is_empty() { "Panel" } else { name })
        .with_font_size((size.min() / 6.0).clamp(8.0, 128.0).into())
        .with_horizontal_text_alignment(HorizontalAlignment::Center)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context);
    let frame = WidgetBuilder::new()
        .with_width(size.x)
        .with_height(size.y)
        .with_background(Brush::Solid(Color::TRANSPARENT).into())
        .with_foreground(ink.into())
        .with_child(label);
    BorderBuilder::new(frame)
        .with_stroke_thickness(Thickness::uniform(size.min() / 50.0).into())
        .build(context);
}

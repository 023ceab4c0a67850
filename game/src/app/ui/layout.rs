//! Puts a copy of a `.ui` file on screen at the window's scale, and fills in its named widgets.

use super::{Item, palette::GOLD};
use fyrox::{
    asset::{Resource, manager::ResourceManager},
    core::{algebra::Vector2, color::Color, math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{
        Thickness, UiNode, UserInterface, UserInterfaceResourceExtension,
        border::Border,
        brush::Brush,
        check_box::CheckBoxMessage,
        decorator::Decorator,
        image::{Image, ImageMessage},
        progress_bar::ProgressBarMessage,
        scroll_bar::{ScrollBar, ScrollBarMessage},
        style::{Style, resource::StyleResource},
        text::{Text, TextMessage},
        widget::WidgetMessage,
    },
    resource::texture::TextureResource,
};
use std::{collections::BTreeSet, ops::RangeInclusive};

/// The files are laid out for a window of at least this size, in pixels.
const DESIGN_SIZE: Vector2<f32> = Vector2::new(1100.0, 720.0);

/// Files of `data/ui`, by their names. They are kept loaded, so that a page opens at once.
pub struct Layouts(pub(super) Vec<(&'static str, Resource<UserInterface>)>);

impl Layouts {
    pub const ALL: [&str; 10] = [
        "title", "loading", "hud", "pause", "leave", "ending", "settings", "keys", "lab", "trouble",
    ];

    pub fn files() -> [String; Self::ALL.len()] {
        Self::ALL.map(path)
    }

    pub fn request(names: &[&'static str], resources: &ResourceManager) -> Self {
        let request = |&name| (name, resources.request(path(name)));
        Self(names.iter().map(request).collect())
    }

    pub fn get(&self, name: &str) -> &Resource<UserInterface> {
        let found = self.0.iter().find(|&&(other, _)| other == name);
        &found.expect("every layout is requested").1
    }
}

fn path(name: &str) -> String {
    format!("data/ui/{name}.ui")
}

/// An empty interface, in which fyrox-ui rings the widget in focus with gold.
pub fn new_interface(frame: Vector2<f32>) -> UserInterface {
    let mut ui = UserInterface::new(frame);
    let mut style = Style::dark_style();
    style.set(Style::BRUSH_HIGHLIGHT, Brush::Solid(GOLD));
    ui.style = StyleResource::new_embedded(style);
    ui
}

/// Delivers what was sent to the widgets, and lays them out. Scroll bars and progress bars place
/// their parts by messages that they send while they are laid out, hence the second round.
pub fn settle(ui: &mut UserInterface, frame: Vector2<f32>) {
    for _ in 0..2 {
        while ui.poll_message().is_some() {}
        ui.update_layout(frame);
    }
}

/// A place in the interface for one layout at a time.
#[derive(Default)]
pub struct Slot {
    name: &'static str,
    root: Handle<UiNode>,
    frame: Vector2<f32>,
    /// The widgets that can be chosen, in the order in which Tab visits them.
    pub(super) items: Vec<(Handle<UiNode>, Item)>,
    /// The widget in focus, and the colour that its label has otherwise.
    pub(super) lit: (Handle<UiNode>, Brush),
    /// What was found wrong with the files.
    faults: BTreeSet<String>,
    reported: usize,
}

impl Slot {
    /// Shows the layout `name` over a window of `frame` pixels. None until its file is loaded.
    pub fn show<'a>(
        &'a mut self,
        ui: &'a mut UserInterface,
        layouts: &Layouts,
        name: &'static str,
        frame: Vector2<f32>,
    ) -> Option<Part<'a>> {
        self.items.clear();
        if (self.name, self.frame) != (name, frame) {
            self.clear(ui);
            let file = layouts.get(name);
            if file.is_failed_to_load() {
                self.faults
                    .insert(format!("{} is missing or damaged", path(name)));
            }
            self.root = file.is_ok().then(|| file.instantiate(ui).0)?;
            (self.name, self.frame) = (name, frame);
            ui[self.root].clip_to_bounds.set_value_silent(false);
            let scale = frame.component_div(&DESIGN_SIZE).min().max(0.1);
            for widget in Vec::from_iter(ui.traverse_handle_iter(self.root)) {
                rescale(&mut ui[widget], scale);
            }
        }
        let handle = self.root;
        Some(Part {
            ui,
            slot: self,
            handle,
        })
    }

    pub fn is_shown(&self) -> bool {
        self.root.is_some()
    }

    pub fn clear(&mut self, ui: &mut UserInterface) {
        if self.root.is_some() {
            ui.remove_node(std::mem::take(&mut self.root));
        }
        self.name = "";
        self.items.clear();
    }

    /// Every fault of the files, if one has come to light since the last call.
    pub fn new_faults(&mut self) -> Option<String> {
        let known = std::mem::replace(&mut self.reported, self.faults.len());
        (known < self.reported).then(|| Vec::from_iter(self.faults.iter().cloned()).join(". "))
    }
}

/// Scales every length to whole pixels. A layout transform would leave letters between pixels.
fn rescale(widget: &mut UiNode, scale: f32) {
    let length = |length: f32| match length.abs() > 0.0 {
        true => (length.abs() * scale).round().max(1.0).copysign(length),
        false => length,
    };
    let sides = |sides: Thickness| Thickness {
        left: length(sides.left),
        top: length(sides.top),
        right: length(sides.right),
        bottom: length(sides.bottom),
    };
    *widget.width = length(*widget.width);
    *widget.height = length(*widget.height);
    *widget.min_size = widget.min_size.map(length);
    *widget.max_size = widget.max_size.map(length);
    *widget.desired_local_position *= scale;
    *widget.margin = sides(*widget.margin);
    if let Some(text) = widget.cast_mut::<Text>() {
        let text = text.formatted_text.get_mut();
        let size = length(**text.font_size()).max(2.0);
        text.set_font_size(size.into());
        text.set_line_space(length(text.line_space()));
        text.set_text(with_visible_spaces(&text.text(), size));
    }
    let border = match widget.cast_mut::<Decorator>() {
        Some(decorator) => Some(&mut decorator.border),
        None => widget.cast_mut::<Border>(),
    };
    if let Some(border) = border {
        **border.corner_radius *= scale;
        **border.stroke_thickness = sides(**border.stroke_thickness);
    }
}

/// fyrox-ui rounds each letter's place down to a pixel, which can swallow a space of three pixels.
/// Its font has no wider space, so small text gets two.
fn with_visible_spaces(text: &str, font_size: f32) -> String {
    text.replace(' ', if font_size < 17.0 { "  " } else { " " })
}

/// One widget of the layout on screen. One that the file lacks is reported, and ignores all calls.
pub struct Part<'a> {
    ui: &'a mut UserInterface,
    slot: &'a mut Slot,
    handle: Handle<UiNode>,
}

impl Part<'_> {
    /// The widget of this name within this one.
    pub fn get(&mut self, name: &str) -> Part<'_> {
        let found = self.ui.find_by_name(self.handle, name);
        let found = found.map_or(Handle::NONE, |(handle, _)| handle);
        if found.is_none() && self.handle.is_some() {
            let fault = format!("{} has no widget named `{name}`", path(self.slot.name));
            self.slot.faults.insert(fault);
        }
        self.at(found)
    }

    fn at(&mut self, handle: Handle<UiNode>) -> Part<'_> {
        Part {
            ui: self.ui,
            slot: self.slot,
            handle,
        }
    }

    fn widget(&self) -> Option<&UiNode> {
        self.ui.try_get_node(self.handle).ok()
    }

    /// Gives this panel a row for each entry. Its first child is the pattern for the rest.
    pub fn list<T>(
        &mut self,
        entries: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(&mut Part, T),
    ) {
        let rows = self.widget().map(|panel| panel.children().to_vec());
        let rows = rows.unwrap_or_default();
        let Some(&pattern) = rows.first() else { return };
        let mut rows = rows.into_iter();
        for entry in entries {
            let row = rows.next().unwrap_or_else(|| {
                let copy = self.ui.copy_node(pattern);
                self.ui.link_nodes(copy, self.handle, false);
                copy
            });
            fill(self.at(row).visible(true), entry);
        }
        for spare in rows {
            self.at(spare).visible(false);
        }
    }

    /// Hides it, or shows it filled from `entry`.
    pub fn show<T>(&mut self, entry: Option<T>, fill: impl FnOnce(&mut Part, T)) {
        self.visible(entry.is_some());
        if let Some(entry) = entry {
            fill(self, entry);
        }
    }

    pub fn visible(&mut self, visible: bool) -> &mut Self {
        if self.widget().is_some_and(|it| it.visibility() != visible) {
            self.ui[self.handle].set_visibility(visible);
        }
        self
    }

    /// Makes this button, check box or scroll bar stand for `item`.
    pub fn item(&mut self, item: Item) -> &mut Self {
        if let Ok(widget) = self.ui.try_get_node_mut(self.handle) {
            *widget.tab_index = Some(self.slot.items.len());
            self.slot.items.push((self.handle, item));
        }
        self
    }

    /// Sets a text. Nothing in it is read as markup.
    pub fn text(&mut self, words: &str) -> &mut Self {
        let Some(text) = self.widget().and_then(|widget| widget.cast::<Text>()) else {
            return self;
        };
        let size = **text.formatted_text.borrow().font_size();
        let words = with_visible_spaces(words, size);
        if text.text() != words {
            // A text with no width never wraps. One that may outgrow its greatest is given that.
            if text.max_width().is_finite() {
                let long = words.chars().count() as f32 * size * 0.55 > text.max_width();
                let width = if long { text.max_width() } else { f32::NAN };
                self.ui.send(self.handle, WidgetMessage::Width(width));
            }
            self.ui.send(self.handle, TextMessage::Text(words));
        }
        self
    }

    /// Colours a text, or fills anything else.
    pub fn colour(&mut self, colour: Color) -> &mut Self {
        let brush = Brush::Solid(colour);
        let message = self.widget().and_then(|it| match it.cast::<Text>() {
            Some(_) => (it.foreground() != brush).then(|| WidgetMessage::Foreground(brush.into())),
            None => (it.background() != brush).then(|| WidgetMessage::Background(brush.into())),
        });
        if let Some(message) = message {
            self.ui.send(self.handle, message);
        }
        self
    }

    pub fn checked(&mut self, checked: bool) {
        self.ui
            .send_sync(self.handle, CheckBoxMessage::Check(Some(checked)));
    }

    /// Fills a progress bar, from 0 to 1.
    pub fn progress(&mut self, share: f32) {
        let share = share.clamp(0.0, 1.0);
        self.ui
            .send(self.handle, ProgressBarMessage::Progress(share));
    }

    /// Sets a scroll bar, the progress bar that is its track, and the text beside it.
    pub fn slider(&mut self, value: f32, range: RangeInclusive<f32>, step: f32, words: &str) {
        let (least, most) = range.into_inner();
        if let Ok(bar) = self.ui.try_get_mut_of_type::<ScrollBar>(self.handle) {
            (*bar.min, *bar.max, *bar.step) = (least, most, step);
        }
        self.ui
            .send_sync(self.handle, ScrollBarMessage::Value(value));
        self.get("track").progress((value - least) / (most - least));
        self.get("value").text(words);
    }

    /// Covers the window with the middle of a picture that is `aspect` times as wide as tall.
    pub fn cover(&mut self, picture: &TextureResource, aspect: f32) {
        let shape = self.slot.frame.x / self.slot.frame.y / aspect;
        let (width, height) = (shape.min(1.0), shape.recip().min(1.0));
        let middle = Rect::new(0.5 - width / 2.0, 0.5 - height / 2.0, width, height);
        let image = self.widget().and_then(|widget| widget.cast::<Image>());
        if image.is_some_and(|it| (it.texture.as_ref(), *it.uv_rect) != (Some(picture), middle)) {
            let picture = ImageMessage::Texture(Some(picture.clone()));
            self.ui
                .send_many(self.handle, [picture, ImageMessage::UvRect(middle)]);
        }
    }

    /// Sets the width, as a share of the window's.
    pub fn span(&mut self, share: f32) {
        let width = (share * self.slot.frame.x).round();
        self.ui.send(self.handle, WidgetMessage::Width(width));
    }

    /// How far across the window its right edge lies, from 0 to 1.
    pub fn reach(&self) -> f32 {
        let edge = |widget: &UiNode| widget.screen_bounds().right_bottom_corner().x;
        self.widget().map_or(0.0, edge) / self.slot.frame.x
    }
}

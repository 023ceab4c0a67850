//! Reads what the player did from the widgets' messages, and moves the focus among them.
//!
//! fyrox-ui looks after clicks, drags, Enter, Space and Tab. This adds the arrow keys, and a click
//! on a scroll bar's track. A gamepad works the same widgets by pressing those keys.

use super::{Item, Slot, palette::GOLD};
use fyrox::{
    core::{TypeUuidProvider, algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        brush::Brush,
        button::ButtonMessage,
        check_box::CheckBoxMessage,
        constructor::{WidgetConstructor, WidgetConstructorContainer},
        decorator::{Decorator, DecoratorMessage},
        message::{ButtonState, KeyCode, MessageDirection, OsEvent, UiMessage},
        navigation::NavigationLayer,
        scroll_bar::{ScrollBar, ScrollBarMessage},
        scroll_viewer::{ScrollViewer, ScrollViewerMessage},
        widget::WidgetMessage,
    },
};
use glam::Vec2;
use std::sync::Arc;

/// What the player did to an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Focus,
    Choose,
    /// A scroll bar has this value now.
    Slide(f32),
}

/// fyrox-ui leaves its navigation layer out of the widgets that a file may hold.
pub fn register_navigation(constructors: &WidgetConstructorContainer) {
    let constructor = WidgetConstructor {
        default: Arc::new(|| UiNode::new(NavigationLayer::default())),
        variants: Vec::new(),
        group: "",
        assembly_name: "fyrox-ui",
    };
    constructors.add_custom(NavigationLayer::type_uuid(), constructor);
}

/// Presses a key on the widget in focus.
pub fn press(ui: &mut UserInterface, key: KeyCode) {
    ui.process_os_event(&OsEvent::KeyboardInput {
        button: key,
        state: ButtonState::Pressed,
        text: String::new(),
    });
}

impl Slot {
    /// Delivers the waiting messages, and says what they mean.
    pub fn answers(&self, ui: &mut UserInterface) -> Vec<(Item, Answer)> {
        let mut answers = Vec::new();
        while let Some(message) = ui.poll_message() {
            if message.direction() == MessageDirection::FromWidget {
                answers.extend(self.answer(ui, &message));
            }
        }
        answers
    }

    fn answer(&self, ui: &mut UserInterface, message: &UiMessage) -> Option<(Item, Answer)> {
        let &(widget, item) = self
            .items
            .iter()
            .find(|&&(widget, _)| ui.has_descendant_or_equal(message.destination(), widget))?;
        if let Some(&ScrollBarMessage::Value(value)) = message.data() {
            return Some((item, Answer::Slide(value)));
        }
        if message.data::<ButtonMessage>().is_some() || message.data::<CheckBoxMessage>().is_some()
        {
            return Some((item, Answer::Choose));
        }
        let answer = match *message.data()? {
            WidgetMessage::Focus | WidgetMessage::MouseMove { .. } => Answer::Focus,
            // A button or a scroll bar's knob has taken it.
            _ if message.handled() => return None,
            WidgetMessage::MouseDown { pos, .. } => click_track(ui, widget, pos)?,
            WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter) => Answer::Choose,
            WidgetMessage::KeyDown(key) => return self.steer(ui, widget, item, key),
            _ => return None,
        };
        Some((item, answer))
    }

    /// An arrow key moves a scroll bar, changes a setting, or else moves the focus.
    fn steer(
        &self,
        ui: &UserInterface,
        widget: Handle<UiNode>,
        item: Item,
        key: KeyCode,
    ) -> Option<(Item, Answer)> {
        let direction = match key {
            KeyCode::ArrowUp => Vec2::NEG_Y,
            KeyCode::ArrowDown => Vec2::Y,
            KeyCode::ArrowLeft => Vec2::NEG_X,
            KeyCode::ArrowRight => Vec2::X,
            _ => return None,
        };
        match (direction.x != 0.0, ui[widget].cast::<ScrollBar>(), item) {
            (true, Some(bar), _) => {
                let value = *bar.value + *bar.step * direction.x;
                ui.send(widget, ScrollBarMessage::Value(value));
                None
            }
            (true, None, Item::Setting(_)) => Some((item, Answer::Choose)),
            _ => Some((self.neighbour(ui, widget, direction)?, Answer::Focus)),
        }
    }

    /// The item that lies next in `direction`, with Y down.
    fn neighbour(&self, ui: &UserInterface, from: Handle<UiNode>, direction: Vec2) -> Option<Item> {
        let here = ui[from].screen_bounds();
        // A list keeps the focus until its end, though rows are scrolled past what lies below it.
        let list = |widget| ui.find_component_up::<ScrollViewer>(widget).map(|it| it.0);
        let costs = self.items.iter().filter_map(|&(widget, item)| {
            let there = ui[widget].screen_bounds();
            let offset = Vec2::from(there.center() - here.center());
            let gap = offset.abs() - Vec2::from(there.size + here.size) / 2.0;
            let ahead = gap.dot(direction.abs());
            let aside = gap.dot(direction.perp().abs()).max(0.0);
            // Left and right favour their own row. Up and down skip none, however short it is.
            let detour = if direction.x == 0.0 { 0.02 } else { 4.0 };
            let cost = ahead + detour * aside + 0.01 * offset.length();
            let leaves = list(from).is_some() && list(widget) != list(from);
            (offset.dot(direction) > 0.0 && ahead > -2.0)
                .then_some((item, (leaves, (cost * 100.0) as i32)))
        });
        costs.min_by_key(|&(_, cost)| cost).map(|(item, _)| item)
    }

    /// Gives an item's widget the keyboard, and lights its decorators and its label.
    pub fn focus(&mut self, ui: &UserInterface, focus: Option<Item>) {
        let found = self.items.iter().find(|&&(_, item)| Some(item) == focus);
        let Some(&(widget, _)) = found else { return };
        ui.send(widget, WidgetMessage::Focus);
        if widget == self.lit.0 {
            return;
        }
        let label = ui.find_by_name(widget, "label");
        let plain = label.map_or(Brush::default(), |(_, label)| label.foreground());
        let (old, old_plain) = std::mem::replace(&mut self.lit, (widget, plain));
        for (widget, lit, ink) in [(old, false, old_plain), (widget, true, Brush::Solid(GOLD))] {
            let Ok(_) = ui.try_get_node(widget) else {
                continue;
            };
            for (handle, part) in ui.traverse_iter(widget) {
                if part.cast::<Decorator>().is_some() {
                    ui.send(handle, DecoratorMessage::Select(lit));
                } else if part.name() == "label" {
                    ui.send(handle, WidgetMessage::Foreground(ink.clone().into()));
                }
            }
        }
        if let Some((list, _)) = ui.find_component_up::<ScrollViewer>(widget) {
            ui.send(list, ScrollViewerMessage::BringIntoView(widget));
        }
    }
}

/// A press on a scroll bar's track brings the knob there and starts to drag it. A press on its
/// name, to the left of the track, chooses it.
fn click_track(ui: &mut UserInterface, widget: Handle<UiNode>, at: Vector2<f32>) -> Option<Answer> {
    let bar = ui[widget].cast::<ScrollBar>()?;
    let track = ui.try_get(*bar.indicator_canvas).ok()?.screen_bounds();
    let knob = *bar.indicator;
    let grip = ui.try_get_node(knob).ok()?.screen_bounds().w() / 2.0;
    let share = (at.x - track.x() - grip) / (track.w() - 2.0 * grip).max(1.0);
    if share < -0.08 {
        return Some(Answer::Choose);
    }
    let bar = ui[widget].cast_mut::<ScrollBar>()?;
    (bar.is_dragging, bar.offset) = (true, Vector2::new(-grip, 0.0));
    // The interface sends the button's release to the widget that it last found under the cursor.
    ui.capture_mouse(knob);
    ui.process_os_event(&OsEvent::CursorMoved { position: at });
    None
}

//! Sends each key, click and gamepad event to the menus or to the game.

use super::{Shell, frame};
use crate::{
    app::ui::{Item, Page},
    common::input::{Button, Signal, Stick},
};
use fyrox::{
    event::{DeviceEvent, Event, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
};
use gilrs::Button as Pad;
use glam::Vec2;

/// What a key that cannot be rebound does.
#[derive(Clone, Copy)]
enum Shortcut {
    Menu,
    Lab,
    MainTechnique,
    Controls,
    Level(usize),
}

impl Shortcut {
    fn of(key: KeyCode) -> Option<Self> {
        Some(match key {
            KeyCode::Escape => Self::Menu,
            KeyCode::Tab => Self::Lab,
            KeyCode::KeyT => Self::MainTechnique,
            KeyCode::KeyH => Self::Controls,
            KeyCode::Digit1 => Self::Level(0),
            KeyCode::Digit2 => Self::Level(1),
            KeyCode::Digit3 => Self::Level(2),
            _ => return None,
        })
    }
}

/// How far a touchpad scrolls for one notch of a wheel, in pixels.
const NOTCH: f32 = 60.0;

impl Shell {
    pub fn handle(&mut self, event: &Event<()>, ctx: &mut PluginContext) {
        match event {
            Event::WindowEvent { event, .. } => self.handle_window(event, ctx),
            &Event::DeviceEvent {
                event: DeviceEvent::MouseMotion { delta: (x, y) },
                ..
            } if self.window.mouse_captured => {
                self.feed(Signal::Motion(Vec2::new(x as f32, y as f32)));
            }
            Event::LoopExiting => self.finish(),
            _ => {}
        }
    }

    fn handle_window(&mut self, event: &WindowEvent, ctx: &mut PluginContext) {
        match *event {
            // A synthetic event is for a key that was already down when the window took the focus.
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic: false,
                ..
            } => {
                if let PhysicalKey::Code(key) = event.physical_key {
                    self.hands.on_gamepad = false;
                    self.handle_key(key, event.state.is_pressed(), event.repeat, ctx);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.handle_click(button, state.is_pressed(), ctx)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.handle_cursor(Vec2::new(position.x as f32, position.y as f32), ctx);
            }
            WindowEvent::MouseWheel { delta, .. } => self.feed(Signal::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / NOTCH,
            })),
            WindowEvent::Focused(true) => self.window.focused = Some(true),
            WindowEvent::Focused(false) if self.window.focused == Some(true) => {
                self.window.focused = Some(false);
                self.interrupt();
            }
            _ => {}
        }
    }

    /// The player has gone: let go of everything, and pause.
    fn interrupt(&mut self) {
        self.devices.release();
        (self.hands.dragging, self.hands.looking) = (None, false);
        if self.pages.is_empty() && self.session.is_some() {
            self.open(Page::Pause);
        }
    }

    /// Whether the player's controls reach the level, or the free camera.
    fn in_play(&self) -> bool {
        matches!(self.page(), None | Some(Page::Lab))
    }

    fn feed(&mut self, signal: Signal) {
        if self.in_play() {
            self.devices.feed(signal);
        }
    }

    fn handle_key(&mut self, key: KeyCode, down: bool, repeat: bool, ctx: &mut PluginContext) {
        if !down {
            return self.feed(Signal::Button(Button::Key(key), false));
        }
        if self.hands.rebinding.is_some() {
            if !repeat {
                self.rebind(Shortcut::of(key).is_none().then_some(Button::Key(key)));
            }
            return;
        }
        let direction = match key {
            KeyCode::ArrowUp => Some(Vec2::NEG_Y),
            KeyCode::ArrowDown => Some(Vec2::Y),
            KeyCode::ArrowLeft => Some(Vec2::NEG_X),
            KeyCode::ArrowRight => Some(Vec2::X),
            _ => None,
        };
        match (Shortcut::of(key), direction, self.page()) {
            (_, Some(direction), Some(_)) => self.steer(direction, ctx),
            (None, ..) if repeat => self.feed(Signal::Button(Button::Key(key), true)),
            _ if repeat => {}
            (Some(shortcut), ..) => self.handle_shortcut(shortcut, ctx),
            (.., Some(_)) if matches!(key, KeyCode::Enter | KeyCode::NumpadEnter) => {
                self.confirm(ctx)
            }
            _ => self.feed(Signal::Button(Button::Key(key), true)),
        }
    }

    /// Ends the wait for a new key. None leaves the old one.
    fn rebind(&mut self, button: Option<Button>) {
        if let (Some(action), Some(button)) = (self.hands.rebinding.take(), button) {
            self.settings.keys.bind(action, button);
        }
    }

    fn confirm(&mut self, ctx: &mut PluginContext) {
        if let (Some(item), None) = (self.focus, &self.loading)
            && self.hands.settling <= 0.0
        {
            self.choose(item, ctx);
        }
    }

    fn handle_shortcut(&mut self, shortcut: Shortcut, ctx: &mut PluginContext) {
        let level = self.session.as_ref().map(|session| session.info);
        let item = match (shortcut, self.page(), level) {
            (Shortcut::Level(index), ..) => Item::Level(index),
            (Shortcut::Menu, None, Some(_)) => Item::Open(Page::Pause),
            (Shortcut::Menu, Some(Page::Title | Page::Ending), _) => return,
            (Shortcut::Menu, Some(_), _) | (Shortcut::Lab, Some(Page::Lab), _) => Item::Back,
            (Shortcut::Lab, None | Some(Page::Pause | Page::Ending), Some(_)) => {
                Item::Open(Page::Lab)
            }
            (Shortcut::MainTechnique, None, Some(level)) => Item::Switch(level.main_technique),
            (Shortcut::MainTechnique, Some(Page::Lab), _) => Item::Switch(self.lab.studied),
            (Shortcut::Controls, ..) => return self.show_controls ^= true,
            _ => return,
        };
        self.choose(item, ctx);
    }

    fn handle_cursor(&mut self, cursor: Vec2, ctx: &mut PluginContext) {
        self.hands.cursor = cursor;
        let half = Vec2::from(frame(ctx)) / 2.0;
        // A captured cursor is hidden, and where it happens to be means nothing.
        if self.window.mouse_captured {
            return self.devices.feed(Signal::Pointer(Vec2::ZERO));
        }
        self.devices.feed(Signal::Pointer(
            (cursor - half) / Vec2::new(half.y, -half.y),
        ));
        let ui = &ctx.user_interfaces[self.ui];
        match self.hands.dragging {
            Some(item) => self.slide(
                item,
                self.surface.along_track(ui, item, cursor).unwrap_or(0.0),
            ),
            None => self.focus_on(self.surface.item_at(ui, cursor)),
        }
    }

    fn handle_click(&mut self, button: MouseButton, down: bool, ctx: &mut PluginContext) {
        let (ui, cursor) = (&ctx.user_interfaces[self.ui], self.hands.cursor);
        self.hands.on_gamepad = false;
        if !down {
            self.hands.dragging = None;
            self.hands.looking &= button != MouseButton::Right;
            self.feed(Signal::Button(Button::Mouse(button), false));
        } else if self.hands.rebinding.is_some() {
            self.rebind(Some(Button::Mouse(button)));
        } else if self.page() == Some(Page::Lab) && button == MouseButton::Right {
            self.hands.looking = true;
        } else if self.pages.is_empty() || !self.surface.covers(ui, cursor) {
            self.feed(Signal::Button(Button::Mouse(button), true));
        } else if let (MouseButton::Left, Some(item)) = (button, self.surface.item_at(ui, cursor))
            && self.hands.settling <= 0.0
        {
            self.focus = Some(item);
            // A little to the left of a track still counts as its end.
            match self
                .surface
                .along_track(ui, item, cursor)
                .filter(|&fraction| fraction > -0.08)
            {
                Some(fraction) => {
                    self.hands.dragging = Some(item);
                    self.slide(item, fraction);
                }
                None => self.choose(item, ctx),
            }
        }
    }

    pub(super) fn handle_gamepad(&mut self, signal: Signal, ctx: &mut PluginContext) {
        if self.window.focused == Some(false) {
            return;
        }
        let in_menu = self.page().is_some();
        let Signal::Pad(button, true) = signal else {
            if let (Signal::Stick(Stick::Left, lean), false) = (signal, self.in_play()) {
                self.steer_by_stick(lean, ctx);
            }
            return self.feed(signal);
        };
        self.hands.on_gamepad = true;
        self.rebind(None);
        match button {
            Pad::Mode => self.interrupt(),
            Pad::Start => self.handle_shortcut(Shortcut::Menu, ctx),
            Pad::Select => self.handle_shortcut(Shortcut::Lab, ctx),
            Pad::South if in_menu => self.confirm(ctx),
            Pad::East if in_menu => self.handle_shortcut(Shortcut::Menu, ctx),
            Pad::DPadUp if in_menu => self.steer(Vec2::NEG_Y, ctx),
            Pad::DPadDown if in_menu => self.steer(Vec2::Y, ctx),
            Pad::DPadLeft if in_menu => self.steer(Vec2::NEG_X, ctx),
            Pad::DPadRight if in_menu => self.steer(Vec2::X, ctx),
            Pad::DPadUp => self.handle_shortcut(Shortcut::MainTechnique, ctx),
            Pad::DPadDown => self.handle_shortcut(Shortcut::Controls, ctx),
            _ => self.feed(signal),
        }
    }

    /// One step each time the stick is pushed well over.
    fn steer_by_stick(&mut self, lean: Vec2, ctx: &mut PluginContext) {
        if lean.length() < 0.3 {
            self.hands.lean = Vec2::ZERO;
        } else if lean.length() > 0.7 && self.hands.lean == Vec2::ZERO {
            self.hands.lean = match lean.x.abs() > lean.y.abs() {
                true => Vec2::X * lean.x.signum(),
                false => Vec2::NEG_Y * lean.y.signum(),
            };
            self.steer(self.hands.lean, ctx);
        }
    }
}

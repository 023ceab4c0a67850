//! Sends each key, click and gamepad event to the menus or to the game.

use super::{
    Shell, frame,
    ui::{self, Item, Page},
};
use crate::common::input::{Button, Signal, Stick};
use fyrox::{
    event::{DeviceEvent, Event, MouseButton, MouseScrollDelta, WindowEvent},
    gui::message::KeyCode as UiKey,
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
        // The engine gives an event to the widgets after it gives it to us.
        self.hear_widgets(ctx);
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
    pub(super) fn interrupt(&mut self) {
        self.devices.release();
        self.hands.looking = false;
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
        use KeyCode::*;
        let in_lab = self.page() == Some(Page::Lab);
        match (key, Shortcut::of(key), self.page()) {
            (ArrowUp | ArrowDown | ArrowLeft | ArrowRight, _, Some(_)) => self.leave_to_widgets(),
            // Where there is no lab to open, Tab goes to the next widget.
            (Tab, _, Some(Page::Title | Page::Settings | Page::Keys | Page::Leave)) => {
                self.leave_to_widgets()
            }
            (_, Some(_), _) if repeat => {}
            (_, Some(shortcut), _) => self.handle_shortcut(shortcut, ctx),
            // Behind the lab, the player can still jump.
            (Enter | NumpadEnter | Space, _, Some(_)) if !(repeat || key == Space && in_lab) => {
                self.leave_to_widgets()
            }
            _ => self.feed(Signal::Button(Button::Key(key), true)),
        }
    }

    fn leave_to_widgets(&mut self) {
        self.hands.for_widgets = self.hands.settling <= 0.0;
    }

    /// A gamepad works the widgets as the keyboard does.
    fn press(&mut self, key: UiKey, ctx: &mut PluginContext) {
        ui::press(&mut ctx.user_interfaces[self.ui], key);
        self.leave_to_widgets();
        self.hear_widgets(ctx);
    }

    /// Ends the wait for a new key. None leaves the old one.
    fn rebind(&mut self, button: Option<Button>) {
        if let (Some(action), Some(button)) = (self.hands.rebinding.take(), button) {
            self.settings.keys.bind(action, button);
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
        if self.hands.rebinding.is_none() {
            self.leave_to_widgets();
        }
    }

    fn handle_click(&mut self, button: MouseButton, down: bool, ctx: &mut PluginContext) {
        let under_cursor = ctx.user_interfaces[self.ui].hit_test(self.hands.cursor.into());
        self.hands.on_gamepad = false;
        if !down {
            // A widget takes any release for a click, even that of a shot fired before it appeared.
            self.hands.for_widgets =
                button == MouseButton::Left && std::mem::take(&mut self.hands.clicking);
            self.hands.looking &= button != MouseButton::Right;
            self.feed(Signal::Button(Button::Mouse(button), false));
        } else if self.hands.rebinding.is_some() {
            self.rebind(Some(Button::Mouse(button)));
        } else if self.page() == Some(Page::Lab) && button == MouseButton::Right {
            self.hands.looking = true;
        } else if self.pages.is_empty() || under_cursor.is_none() {
            self.feed(Signal::Button(Button::Mouse(button), true));
        } else if button == MouseButton::Left {
            self.leave_to_widgets();
            self.hands.clicking = self.hands.for_widgets;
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
            Pad::South if in_menu => self.press(UiKey::Enter, ctx),
            Pad::East if in_menu => self.handle_shortcut(Shortcut::Menu, ctx),
            Pad::DPadUp if in_menu => self.press(UiKey::ArrowUp, ctx),
            Pad::DPadDown if in_menu => self.press(UiKey::ArrowDown, ctx),
            Pad::DPadLeft if in_menu => self.press(UiKey::ArrowLeft, ctx),
            Pad::DPadRight if in_menu => self.press(UiKey::ArrowRight, ctx),
            Pad::DPadUp => self.handle_shortcut(Shortcut::MainTechnique, ctx),
            Pad::DPadDown => self.handle_shortcut(Shortcut::Controls, ctx),
            _ => self.feed(signal),
        }
    }

    /// One step each time the stick is pushed well over.
    fn steer_by_stick(&mut self, lean: Vec2, ctx: &mut PluginContext) {
        if lean.length() < 0.3 {
            self.hands.leaning = false;
        } else if lean.length() > 0.7 && !std::mem::replace(&mut self.hands.leaning, true) {
            let key = match (lean.x.abs() > lean.y.abs(), lean.x + lean.y > 0.0) {
                (true, true) => UiKey::ArrowRight,
                (true, false) => UiKey::ArrowLeft,
                (false, true) => UiKey::ArrowUp,
                (false, false) => UiKey::ArrowDown,
            };
            self.press(key, ctx);
        }
    }
}

//! Gathers the events between two ticks into one [`Input`].

use super::{Action, Actions, Bindings, Button, Input};
use crate::common::TICK;
use gilrs::Button as Pad;
use glam::Vec2;

/// One event from a device. Players and tours both reach a level through these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A key or a mouse button is down, or up.
    Button(Button, bool),
    /// The mouse moved, in its own counts. Y is down.
    Motion(Vec2),
    /// The cursor is here, as in [`Input::pointer`].
    Pointer(Vec2),
    /// The wheel turned: away from the player is positive.
    Wheel(f32),
    /// A gamepad's button is down, or up.
    Pad(Pad, bool),
    /// A gamepad's stick is here. Y is up.
    Stick(Stick, Vec2),
}

/// One of a gamepad's sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// Walks.
    Left,
    /// Looks and aims.
    Right,
}

/// The gamepad's buttons, with their names on screen.
const PAD: [(Pad, Action, &str); 9] = [
    (Pad::RightTrigger2, Action::Primary, "RT"),
    (Pad::LeftTrigger2, Action::Secondary, "LT"),
    (Pad::South, Action::Jump, "A"),
    (Pad::LeftThumb, Action::Sprint, "L3"),
    (Pad::West, Action::Use, "X"),
    (Pad::LeftTrigger, Action::Previous, "LB"),
    (Pad::RightTrigger, Action::Next, "RB"),
    (Pad::North, Action::View, "Y"),
    (Pad::East, Action::Light, "B"),
];

/// How a player likes their keys and their mouse.
#[derive(Clone, Debug)]
pub struct Controls {
    /// The key or mouse button of each action.
    pub keys: Bindings,
    /// Multiplies the speed of looking.
    pub sensitivity: f32,
    /// Pushing the mouse or the stick forward looks down.
    pub invert_look: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            keys: Bindings::default(),
            sensitivity: 1.0,
            invert_look: false,
        }
    }
}

/// The state of the keyboard, the mouse and the gamepad.
#[derive(Debug, Default)]
pub struct Devices {
    /// What their events mean.
    pub controls: Controls,
    /// Each button that is down, as the signal that put it down.
    down: Vec<(Signal, Action)>,
    pressed: Actions,
    motion: Vec2,
    wheel: f32,
    pointer: Vec2,
    left_stick: Vec2,
    right_stick: Vec2,
}

impl Devices {
    /// How far one count of the mouse turns the view at a sensitivity of 1.
    pub const RADIANS_PER_COUNT: f32 = 0.0022;
    /// How fast a stick at its rim turns the view, in radians a second.
    const STICK_TURN: f32 = 3.0;
    /// How far from the centre the right stick puts the pointer, in half screen heights.
    const STICK_REACH: f32 = 0.55;
    /// How far the right stick must lean to aim, so that its spring back does not.
    const STICK_AIMS: f32 = 0.4;

    /// The name of the gamepad button that does `action`.
    pub fn pad_name(action: Action) -> &'static str {
        let button = PAD.iter().find(|&&(_, bound, _)| bound == action);
        button.map_or("L stick", |&(.., name)| name)
    }

    /// Takes note of an event.
    pub fn feed(&mut self, signal: Signal) {
        match signal {
            Signal::Button(button, down) => {
                self.switch(
                    Signal::Button(button, true),
                    self.controls.keys.action(button),
                    down,
                );
            }
            Signal::Pad(button, down) => {
                let bound = PAD.iter().find(|&&(bound, ..)| bound == button);
                self.switch(
                    Signal::Pad(button, true),
                    bound.map(|&(_, action, _)| action),
                    down,
                );
            }
            Signal::Motion(counts) => self.motion += counts,
            Signal::Pointer(pointer) => self.pointer = pointer,
            Signal::Wheel(notches) => self.wheel += notches,
            Signal::Stick(Stick::Left, lean) => self.left_stick = lean,
            Signal::Stick(Stick::Right, lean) => {
                self.right_stick = lean.clamp_length_max(1.0);
                if lean.length() > Self::STICK_AIMS {
                    self.pointer = lean.normalize() * Self::STICK_REACH;
                }
            }
        }
    }

    fn switch(&mut self, source: Signal, action: Option<Action>, down: bool) {
        let was_down = self.down.iter().any(|&(other, _)| other == source);
        if !down {
            self.down.retain(|&(other, _)| other != source);
        } else if let (Some(action), false) = (action, was_down) {
            self.down.push((source, action));
            self.pressed.insert(action);
        }
    }

    /// Lets go of everything, as when a menu opens or the window loses focus.
    pub fn release(&mut self) {
        *self = Self {
            controls: self.controls.clone(),
            pointer: self.pointer,
            ..Self::default()
        };
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        if self.wheel.abs() >= 1.0 {
            let away = std::mem::take(&mut self.wheel) > 0.0;
            self.pressed
                .insert(if away { Action::Previous } else { Action::Next });
        }
        // A tap that came and went between two ticks is held for one.
        let pressed = std::mem::take(&mut self.pressed);
        let mut held = pressed;
        self.down
            .iter()
            .for_each(|&(_, action)| held.insert(action));

        let axis = |plus, minus| f32::from(held.contains(plus)) - f32::from(held.contains(minus));
        let keys = Vec2::new(
            axis(Action::Right, Action::Left),
            axis(Action::Forward, Action::Back),
        );
        let mouse =
            std::mem::take(&mut self.motion) * Vec2::new(1.0, -1.0) * Self::RADIANS_PER_COUNT;
        // Squared, for fine aim near the centre.
        let stick = self.right_stick * self.right_stick.length() * Self::STICK_TURN * TICK;
        let invert = Vec2::new(1.0, if self.controls.invert_look { -1.0 } else { 1.0 });
        Input {
            movement: (keys + self.left_stick).clamp_length_max(1.0),
            look: (mouse + stick) * invert * self.controls.sensitivity,
            pointer: self.pointer,
            held,
            pressed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::keyboard::KeyCode;

    fn key(code: KeyCode, down: bool) -> Signal {
        Signal::Button(Button::Key(code), down)
    }

    fn tick(devices: &mut Devices, signals: &[Signal]) -> Input {
        signals.iter().for_each(|&signal| devices.feed(signal));
        devices.take()
    }

    #[test]
    fn a_repeating_key_is_pressed_once() {
        let devices = &mut Devices::default();
        assert!(tick(devices, &[key(KeyCode::Space, true)]).pressed(Action::Jump));
        let repeat = tick(devices, &[key(KeyCode::Space, true)]);
        assert!(repeat.held(Action::Jump) && !repeat.pressed(Action::Jump));
    }

    #[test]
    fn a_tap_between_ticks_is_not_lost() {
        let devices = &mut Devices::default();
        let tap = [key(KeyCode::KeyW, true), key(KeyCode::KeyW, false)];
        assert_eq!(tick(devices, &tap).movement, Vec2::Y);
        assert_eq!(tick(devices, &[]).movement, Vec2::ZERO);
    }

    #[test]
    fn a_diagonal_is_no_faster() {
        let keys = [key(KeyCode::KeyW, true), key(KeyCode::ArrowRight, true)];
        let movement = tick(&mut Devices::default(), &keys).movement;
        assert!(movement.abs_diff_eq(Vec2::ONE.normalize(), 1e-6));
    }

    #[test]
    fn the_settings_scale_and_invert_the_look() {
        let mut devices = Devices::default();
        (devices.controls.sensitivity, devices.controls.invert_look) = (2.0, true);
        let motion = [Signal::Motion(Vec2::new(10.0, 10.0))];
        let look = tick(&mut devices, &motion).look;
        assert!(look.abs_diff_eq(Vec2::splat(20.0 * Devices::RADIANS_PER_COUNT), 1e-6));
    }

    #[test]
    fn a_gamepad_walks_aims_and_fires() {
        let signals = [
            Signal::Stick(Stick::Left, Vec2::new(0.0, 0.5)),
            Signal::Stick(Stick::Right, Vec2::X),
            Signal::Pad(Pad::RightTrigger2, true),
        ];
        let input = tick(&mut Devices::default(), &signals);
        assert_eq!(input.movement, Vec2::new(0.0, 0.5));
        assert!(input.look.x > 0.0 && input.pointer.x > 0.0 && input.pressed(Action::Primary));
    }
}

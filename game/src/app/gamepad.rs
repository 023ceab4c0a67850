//! Gamepads, through gilrs: the engine has no support of its own.

use crate::common::input::{Signal, Stick};
use fyrox::core::log::Log;
use gilrs::{Axis, EventType, Gilrs};
use glam::Vec2;

/// Every gamepad, as one.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn open() -> Self {
        Self(
            Gilrs::new()
                .map_err(|error| Log::info(format!("No gamepads: {error}")))
                .ok(),
        )
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        let Some(gilrs) = &mut self.0 else {
            return signals;
        };
        while let Some(event) = gilrs.next_event() {
            let pad = gilrs.gamepad(event.id);
            let stick = |stick, x, y| Signal::Stick(stick, Vec2::new(pad.value(x), pad.value(y)));
            signals.push(match event.event {
                EventType::ButtonPressed(button, _) => Signal::Pad(button, true),
                EventType::ButtonReleased(button, _) => Signal::Pad(button, false),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    stick(Stick::Left, Axis::LeftStickX, Axis::LeftStickY)
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    stick(Stick::Right, Axis::RightStickX, Axis::RightStickY)
                }
                // A pad that is pulled out in mid-play pauses the game.
                EventType::Disconnected => Signal::Pad(gilrs::Button::Mode, true),
                _ => continue,
            });
        }
        signals
    }
}

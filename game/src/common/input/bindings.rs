//! Which key or mouse button does what.

use super::Action;
use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// A key, by its place on the keyboard, or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    /// A key.
    Key(KeyCode),
    /// A mouse button.
    Mouse(MouseButton),
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(KeyCode::ShiftLeft) => f.write_str("Shift"),
            Self::Key(KeyCode::ControlLeft) => f.write_str("Ctrl"),
            Self::Key(KeyCode::AltLeft) => f.write_str("Alt"),
            Self::Key(key) => {
                let name = format!("{key:?}");
                let bare = ["Key", "Digit", "Arrow"]
                    .iter()
                    .find_map(|kind| name.strip_prefix(kind));
                f.write_str(bare.unwrap_or(&name))
            }
            Self::Mouse(MouseButton::Other(number)) => write!(f, "Mouse {number}"),
            Self::Mouse(button) => write!(f, "{button:?} click"),
        }
    }
}

/// One button for each action, and no button for two.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Button>")]
pub struct Bindings(BTreeMap<Action, Button>);

impl Default for Bindings {
    fn default() -> Self {
        use Button::{Key, Mouse};
        Self(BTreeMap::from([
            (Action::Forward, Key(KeyCode::KeyW)),
            (Action::Back, Key(KeyCode::KeyS)),
            (Action::Left, Key(KeyCode::KeyA)),
            (Action::Right, Key(KeyCode::KeyD)),
            (Action::Primary, Mouse(MouseButton::Left)),
            (Action::Secondary, Mouse(MouseButton::Right)),
            (Action::Jump, Key(KeyCode::Space)),
            (Action::Sprint, Key(KeyCode::ShiftLeft)),
            (Action::Use, Key(KeyCode::KeyF)),
            (Action::Previous, Key(KeyCode::KeyQ)),
            (Action::Next, Key(KeyCode::KeyE)),
            (Action::View, Key(KeyCode::KeyV)),
            (Action::Light, Key(KeyCode::KeyL)),
        ]))
    }
}

/// An action that a settings file does not name keeps its default.
impl From<BTreeMap<Action, Button>> for Bindings {
    fn from(chosen: BTreeMap<Action, Button>) -> Self {
        let mut bindings = Self::default();
        for (action, button) in chosen {
            bindings.bind(action, button);
        }
        bindings
    }
}

impl Bindings {
    /// The button of `action`.
    pub fn button(&self, action: Action) -> Button {
        self.0[&action]
    }

    /// The action of `button`. The arrow keys walk, unless they are bound to something else.
    pub fn action(&self, button: Button) -> Option<Action> {
        self.owner(button).or(match button {
            Button::Key(KeyCode::ArrowUp) => Some(Action::Forward),
            Button::Key(KeyCode::ArrowDown) => Some(Action::Back),
            Button::Key(KeyCode::ArrowLeft) => Some(Action::Left),
            Button::Key(KeyCode::ArrowRight) => Some(Action::Right),
            _ => None,
        })
    }

    /// Gives `button` to `action`. An action that had it takes this one's old button.
    pub fn bind(&mut self, action: Action, button: Button) {
        if let Some(owner) = self.owner(button) {
            self.0.insert(owner, self.button(action));
        }
        self.0.insert(action, button);
    }

    /// Every action and its button.
    pub fn iter(&self) -> impl Iterator<Item = (Action, Button)> {
        self.0.iter().map(|(&action, &button)| (action, button))
    }

    fn owner(&self, button: Button) -> Option<Action> {
        self.iter()
            .find(|&(_, bound)| bound == button)
            .map(|(action, _)| action)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_button_of_its_own() {
        let bindings = Bindings::default();
        for (action, _) in Action::ALL {
            assert_eq!(bindings.action(bindings.button(action)), Some(action));
        }
    }

    #[test]
    fn taking_a_button_in_use_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Use, Button::Key(KeyCode::KeyE));
        assert_eq!(bindings.button(Action::Use), Button::Key(KeyCode::KeyE));
        assert_eq!(bindings.button(Action::Next), Button::Key(KeyCode::KeyF));
    }
}

//! Text that a panel shows with no widgets of the user's.

use crate::prelude::*;
use fyrox::gui::font::FontResource;

/// Outlined, centred text, for [`Panel::label`](crate::Panel::label). It is painted once, and
/// again only when one of these fields changes.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6b1f0d52-7c3e-4a89-9e41-d2a5c8f37b61")]
pub struct Label {
    /// What it says. It may have several lines.
    pub text: String,
    /// Without one, or until it has loaded, the engine's own.
    pub font: Option<FontResource>,
    /// In pixels of the panel's `resolution`.
    #[reflect(min_value = 4.0, max_value = 256.0, step = 1.0)]
    pub font_size: f32,
    /// Of the letters.
    #[doc(alias = "color")]
    pub colour: Color,
    /// Of the line round the letters. Transparent for none.
    #[doc(alias = "outline_color")]
    pub outline_colour: Color,
}

impl Default for Label {
    fn default() -> Self {
        Self::new("")
    }
}

impl Label {
    /// White text with a dark outline.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            font: None,
            font_size: 32.0,
            colour: Color::WHITE,
            outline_colour: Color::opaque(16, 14, 24),
        }
    }

    pub(super) fn loaded_font(&self) -> Option<&FontResource> {
        self.font.as_ref().filter(|font| font.is_ok())
    }

    pub(super) fn size(&self) -> f32 {
        if self.font_size > 4.0 {
            self.font_size.min(256.0)
        } else {
            4.0
        }
    }

    /// A copy with only what can be shown now.
    pub(super) fn as_shown(&self) -> Self {
        Self {
            font: self.loaded_font().cloned(),
            ..self.clone()
        }
    }

    /// Whether this copy is still what `label` would show.
    pub(super) fn shows(&self, label: &Self) -> bool {
        self.text == label.text
            && self.font.as_ref() == label.loaded_font()
            && (self.size(), self.colour) == (label.size(), label.colour)
            && self.outline_colour == label.outline_colour
    }
}

//! Text that a panel shows with no widgets of the user's.

use super::MAX_RESOLUTION;
use crate::prelude::*;
use fyrox::gui::{
    HorizontalAlignment, UserInterface, brush::Brush, font::FontResource, formatted_text::WrapMode,
    text::TextBuilder, widget::WidgetBuilder,
};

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
    /// In pixels of the panel's interface.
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

    fn loaded_font(&self) -> Option<&FontResource> {
        self.font.as_ref().filter(|font| font.is_ok())
    }

    fn size(&self) -> f32 {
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

    /// Builds its widgets, wrapped to `widest` pixels. Returns the pixels that they need.
    pub(super) fn build(&self, ui: &mut UserInterface, widest: u32) -> Vector2<u32> {
        let outline = (self.size() / 12.0).round().max(1.0);
        let margin = 2.0 * outline;
        let mut copy = |shift: Vec2, colour: Color| {
            let widget = WidgetBuilder::new()
                .with_desired_position((shift + margin).into())
                .with_max_size(Vector2::new(
                    (widest as f32 - 2.0 * margin).max(1.0),
                    f32::INFINITY,
                ))
                .with_foreground(Brush::Solid(colour).into());
            TextBuilder::new(widget)
                .with_text(&self.text)
                .with_opt_font(self.font.clone())
                .with_font_size(self.size().into())
                .with_wrap(WrapMode::Word)
                .with_horizontal_text_alignment(HorizontalAlignment::Center)
                .build(&mut ui.build_ctx())
        };
        // The engine's text has no outline, so a ring of copies makes one.
        for step in (0..8).filter(|_| self.outline_colour.a > 0) {
            let around = Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4);
            copy((around * outline).round(), self.outline_colour);
        }
        let text = copy(Vec2::ZERO, self.colour);
        ui.update_layout(ui.screen_size());
        let needed = ui[text].desired_size().add_scalar(2.0 * margin);
        needed.map(|side| (side.ceil() as u32).clamp(1, MAX_RESOLUTION))
    }
}

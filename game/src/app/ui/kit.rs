//! The game's look: its colours, and the parts that every screen is made of.

use super::{
    Item,
    view::{Corner::*, View},
};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::brush::{Brush, GradientPoint},
};

pub const NIGHT: Color = Color::opaque(15, 14, 28);
pub const PANEL: Color = Color::from_rgba(20, 19, 36, 238);
/// A panel over the game, which shows through it.
pub const GLASS: Color = Color::from_rgba(15, 14, 28, 212);
pub const RAISED: Color = Color::from_rgba(255, 244, 224, 16);
pub const LINE: Color = Color::from_rgba(255, 244, 224, 44);
pub const PAPER: Color = Color::opaque(250, 243, 228);
pub const MUTED: Color = Color::opaque(176, 172, 196);
pub const GOLD: Color = Color::opaque(255, 193, 87);
pub const GOLD_WASH: Color = Color::from_rgba(255, 193, 87, 44);
pub const CORAL: Color = Color::opaque(255, 116, 102);

/// From `top` down to `bottom`.
pub fn gradient(top: Color, bottom: Color) -> Brush {
    let stops = [(0.0, top), (1.0, bottom)].map(|(stop, color)| GradientPoint { stop, color });
    Brush::LinearGradient {
        from: Vector2::new(0.5, 0.0),
        to: Vector2::new(0.5, 1.0),
        stops: stops.into(),
    }
}

/// Small capitals over something larger.
pub fn caption(text: &str, colour: Color) -> View {
    View::text(text.to_uppercase(), 13.0, colour).bold()
}

/// `content` on a dark pane, over the game.
pub fn glass(content: View) -> View {
    View::layers([content.margin(14.0, 9.0)])
        .fill(GLASS)
        .rounded(6.0)
}

/// `content` in a box, in the middle of the dimmed screen.
pub fn dialog(content: View) -> View {
    let panel = View::layers([content.margin(34.0, 28.0)])
        .fill(PANEL)
        .rounded(10.0)
        .edge(1.0, LINE);
    View::layers([panel.at(Centre)])
        .fill(NIGHT.with_new_alpha(150))
        .backing()
}

/// The name of a key, drawn as one.
pub fn keycap(name: impl Into<String>) -> View {
    let name = View::text(name, 13.0, NIGHT)
        .bold()
        .margin(5.0, 1.0)
        .at(Centre);
    View::layers([name])
        .fill(PAPER.with_new_alpha(225))
        .rounded(4.0)
        .at(Left)
}

/// Keys, and what they do.
pub fn hint(keys: impl IntoIterator<Item = String>, what: &str) -> View {
    let what = View::text(what, 14.0, PAPER)
        .margins([4.0, 0.0, 0.0, 0.0])
        .at(Left);
    View::row(3.0, keys.into_iter().map(keycap).chain([what]))
}

/// A bar that is `fill` full, from 0 to 1.
pub fn gauge(width: f32, height: f32, fill: f32, colour: Color) -> View {
    let colour = if fill > 0.0 {
        colour
    } else {
        Color::TRANSPARENT
    };
    let filled = View::empty()
        .fill(colour)
        .width(width * fill.clamp(0.0, 1.0))
        .along(Left);
    View::layers([filled]).fill(LINE).size(width, height)
}

/// A switch.
pub fn switch(on: bool) -> View {
    let knob = View::empty()
        .fill(if on { NIGHT } else { MUTED })
        .rounded(3.0)
        .size(10.0, 10.0);
    let knob = knob.margin(3.0, 0.0).at(if on { Right } else { Left });
    View::layers([knob])
        .fill(if on { GOLD } else { LINE })
        .rounded(5.0)
        .size(30.0, 16.0)
}

/// Builds the things that can be chosen, and lights the one in focus.
#[derive(Clone, Copy)]
pub struct Focus(pub Option<Item>);

impl Focus {
    pub fn is(self, item: Item) -> bool {
        self.0 == Some(item)
    }

    /// Anything that can be chosen. `rest` is its colour out of focus.
    pub fn choice(self, item: Item, rest: Color, content: impl IntoIterator<Item = View>) -> View {
        let (fill, edge) = if self.is(item) {
            (GOLD_WASH, GOLD)
        } else {
            (rest, Color::TRANSPARENT)
        };
        View::layers(content)
            .fill(fill)
            .rounded(5.0)
            .edge(1.0, edge)
            .item(item)
    }

    pub fn button(self, item: Item, label: &str) -> View {
        let label = View::text(label, 18.0, if self.is(item) { GOLD } else { PAPER }).bold();
        self.choice(item, RAISED, [label.margin(22.0, 0.0).at(Centre)])
            .height(42.0)
    }

    /// A label on the left, and its value on the right.
    pub fn setting(self, item: Item, label: &str, value: View) -> View {
        let label = View::text(label, 17.0, PAPER).margin(12.0, 0.0).at(Left);
        self.choice(
            item,
            Color::TRANSPARENT,
            [label, value.margin(12.0, 0.0).at(Right)],
        )
        .height(38.0)
    }
}

/// A slider's track and knob, with its value written beside it.
pub fn slider(item: Item, width: f32, fill: f32, value: String) -> View {
    let knob = View::empty().fill(PAPER).size(6.0, 18.0).at(Right);
    let lever = View::layers([knob])
        .width(6.0 + (width - 6.0) * fill)
        .along(Left);
    let track = View::layers([gauge(width, 4.0, fill, GOLD).at(Centre), lever]).size(width, 20.0);
    let value = View::layers([View::text(value, 16.0, MUTED).at(Right)]).width(60.0);
    View::row(6.0, [track.track(item), value])
}

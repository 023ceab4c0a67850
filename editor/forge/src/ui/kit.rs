//! The game's look: its colours, and fyrox-ui's controls dressed in them.

use super::widgets::{Corner::*, *};
pub use diorama_game::app::palette::*;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    gui::{
        BuildContext, HorizontalAlignment, Orientation, Thickness, VerticalAlignment,
        brush::{Brush, GradientPoint},
        button::ButtonBuilder,
        check_box::CheckBoxBuilder,
        image::ImageBuilder,
        navigation::NavigationLayerBuilder,
        progress_bar::ProgressBarBuilder,
        screen::ScreenBuilder,
        scroll_bar::ScrollBarBuilder,
        scroll_viewer::ScrollViewerBuilder,
        wrap_panel::WrapPanelBuilder,
    },
    resource::texture::TextureResource,
};

pub const CLEAR: Color = Color::TRANSPARENT;
pub const NIGHT: Color = Color::opaque(15, 14, 28);
pub const PANEL: Color = Color::from_rgba(20, 19, 36, 238);
/// A panel over the game, which shows through it.
pub const GLASS: Color = Color::from_rgba(15, 14, 28, 212);
pub const RAISED: Color = Color::from_rgba(255, 244, 224, 16);
pub const LINE: Color = Color::from_rgba(255, 244, 224, 44);
pub const GOLD_WASH: Color = Color::from_rgba(255, 193, 87, 44);

/// Fills the window, whatever its size.
pub fn screen(children: Vec<Widget>) -> Widget {
    Widget::new(|ctx| ScreenBuilder::new(holding(ctx, children)).build(ctx))
}

/// A screen on which Tab and Shift-Tab move the focus.
pub fn menu(children: Vec<Widget>) -> Widget {
    let layer = Widget::new(|ctx| NavigationLayerBuilder::new(holding(ctx, children)).build(ctx));
    screen(vec![layer])
}

/// `content` in a box, in the middle of the dimmed screen.
pub fn dialog(content: Widget) -> Widget {
    let panel = edged(PANEL, 10.0, LINE, vec![fitted(content).margin(34.0, 28.0)]);
    plate(NIGHT.with_new_alpha(150), 0.0, vec![panel.at(Centre)])
}

/// `content` on a dark pane, over the game.
pub fn glass(content: Widget) -> Widget {
    glass_with_margin(content, 14.0, 9.0)
}

pub fn glass_with_margin(content: Widget, x: f32, y: f32) -> Widget {
    plate(GLASS, 6.0, vec![fitted(content).margin(x, y)])
}

pub fn picture(texture: Option<TextureResource>) -> Widget {
    Widget::new(|ctx| {
        let widget = holding(ctx, vec![]).with_background(Brush::Solid(Color::WHITE).into());
        ImageBuilder::new(widget)
            .with_opt_texture(texture)
            .with_sync_with_texture_size(false)
            .build(ctx)
    })
}

/// The place for a level's picture, darkened by an alpha at the top and one at the bottom.
pub fn backdrop(shade: [u8; 2]) -> Widget {
    let gradient = |[top, bottom]: [Color; 2]| Brush::LinearGradient {
        from: Vector2::new(0.5, 0.0),
        to: Vector2::new(0.5, 1.0),
        stops: [(0.0, top), (1.0, bottom)]
            .map(|(stop, color)| GradientPoint { stop, color })
            .into(),
    };
    let shade = gradient(shade.map(|alpha| NIGHT.with_new_alpha(alpha)));
    let parts = vec![
        picture(None).named("poster").hidden(),
        plate(shade, 0.0, vec![]),
    ];
    plate(gradient([Color::opaque(52, 44, 88), NIGHT]), 0.0, parts).named("backdrop")
}

/// Small capitals over something larger.
pub fn caption(words: &str, colour: Color) -> Widget {
    text(&words.to_uppercase(), 13.0, colour).bold()
}

pub fn rule(colour: Color) -> Widget {
    plate(colour, 0.0, vec![])
}

/// The name of a key, drawn as one.
pub fn keycap(key: &str) -> Widget {
    let key = fitted(text(key, 13.0, NIGHT).bold().named("key"));
    let key = key.margin(5.0, 1.0).at(Centre);
    plate(PAPER.with_new_alpha(225), 4.0, vec![key]).at(Left)
}

/// Keys, and what they do.
pub fn hint(key: &str, what: &str) -> Widget {
    let keys = row(0.0, vec![keycap(key).margins([0.0, 0.0, 3.0, 0.0])]);
    let what = text(what, 14.0, PAPER).named("what").at(Left);
    row(4.0, vec![keys.named("keys"), what])
}

pub fn progress_bar(height: f32) -> Widget {
    let bar = Widget::new(|ctx| {
        ProgressBarBuilder::new(holding(ctx, vec![]))
            .with_body(rule(LINE).build(ctx))
            .with_indicator(rule(GOLD).named("fill").build(ctx))
            .with_progress(0.5)
            .build(ctx)
    });
    bar.height(height)
}

/// The back of anything that can be chosen. `rest` is its colour out of focus.
fn back(rest: Color, content: Vec<Widget>) -> Widget {
    decorator([rest, GOLD_WASH, GOLD.with_new_alpha(90)], 3.0, content)
}

pub fn button_on(back: Widget) -> Widget {
    Widget::new(|ctx| {
        ButtonBuilder::new(holding(ctx, vec![]))
            .with_back(back.build(ctx))
            .build(ctx)
    })
}

pub fn button_with(rest: Color, content: Vec<Widget>) -> Widget {
    button_on(back(rest, content))
}

/// The game turns a text named `label` gold while its control has the focus.
pub fn label(words: &str, size: f32) -> Widget {
    text(words, size, PAPER).bold().named("label")
}

pub fn button(name: &str, words: &str) -> Widget {
    let label = fitted(label(words, 18.0)).margin(22.0, 0.0).at(Centre);
    button_with(RAISED, vec![label]).height(42.0).named(name)
}

/// A check box of this size, which shows one of two faces over `content`.
pub fn check_box(size: [f32; 2], rest: Color, content: Vec<Widget>, faces: [Widget; 2]) -> Widget {
    let ([off, on], [width, height]) = (faces, size);
    Widget::new(move |ctx| {
        CheckBoxBuilder::new(holding(ctx, vec![]))
            .with_background(back(rest, content).size(width, height).build(ctx))
            .with_uncheck_mark(off.build(ctx))
            .with_check_mark(on.build(ctx))
            .with_undefined_mark(layers(vec![]).build(ctx))
            .build(ctx)
    })
    .size(width, height)
}

/// The faces of a switch.
pub fn switch() -> [Widget; 2] {
    [(LINE, MUTED, Left), (GOLD, NIGHT, Right)].map(|(fill, knob, side)| {
        let knob = plate(knob, 3.0, vec![]).size(10.0, 10.0);
        plate(fill, 5.0, vec![knob.margin(3.0, 0.0).at(side)]).size(30.0, 16.0)
    })
}

/// The faces of a choice between two things, of which `on` is the checked one.
pub fn either(names: [&str; 2], on: usize) -> [Widget; 2] {
    [1 - on, on].map(|chosen| {
        let chips = [0, 1].map(|index| {
            let (fill, ink) = [(RAISED, MUTED), (GOLD_WASH, GOLD)][usize::from(index == chosen)];
            let name = fitted(text(names[index], 15.0, ink).bold()).at(Centre);
            plate(fill, 4.0, vec![name]).size(104.0, 26.0)
        });
        row(4.0, chips.into())
    })
}

/// The height of a row of settings.
pub const ROW: f32 = 38.0;

pub fn row_name(words: &str) -> Widget {
    let name = text(words, 17.0, PAPER).named("name");
    fitted(name).margin(12.0, 0.0).at(Left)
}

/// A row that is one check box, with its name on the left.
pub fn check_row(words: &str, width: f32, faces: [Widget; 2]) -> Widget {
    let faces = faces.map(|face| face.margin(12.0, 0.0).at(Right));
    check_box([width, ROW], CLEAR, vec![row_name(words)], faces)
}

/// A scroll bar with no arrows.
fn scroll_bar(ctx: &mut BuildContext, body: Widget, knob: Widget) -> ScrollBarBuilder {
    let [less, more] = [(); 2]
        .map(|()| ButtonBuilder::new(holding(ctx, vec![]).with_visibility(false)).build(ctx));
    ScrollBarBuilder::new(holding(ctx, vec![]))
        .with_decrease(less)
        .with_increase(more)
        .with_body(body.build(ctx))
        .with_indicator(knob.build(ctx))
}

/// A row that is one scroll bar, with its name on the left and its value on the right.
pub fn slider_row(words: &str, length: f32) -> Widget {
    const VALUE_WIDTH: f32 = 78.0;
    let track = progress_bar(4.0).width(length).named("track");
    let value = fitted(text("Auto", 16.0, MUTED).named("value"));
    let parts = vec![
        row_name(words),
        track.margin(VALUE_WIDTH, 0.0).at(Right),
        value.margin(12.0, 0.0).at(Right),
    ];
    let bar = Widget::new(move |ctx| {
        let bar = scroll_bar(ctx, back(CLEAR, parts), rule(PAPER).width(6.0))
            .with_value(50.0)
            .build(ctx);
        let (knob, canvas) = (*ctx[bar].indicator, *ctx[bar].indicator_canvas);
        ctx[knob].set_min_size(Vector2::zeros());
        // The grid holds the knob's run, and would fill the whole row.
        let grid = ctx[canvas].parent();
        ctx[grid]
            .set_width(length)
            .set_height(18.0)
            .set_margin(Thickness::right(VALUE_WIDTH))
            .set_horizontal_alignment(HorizontalAlignment::Right)
            .set_vertical_alignment(VerticalAlignment::Center);
        ctx[bar].accepts_input = true;
        bar
    });
    bar.height(ROW)
}

/// Copies of `entry` in lines, which scroll when they outgrow the widget's height.
pub fn shelf(name: &str, entry: Widget) -> Widget {
    let lines = Widget::new(|ctx| {
        WrapPanelBuilder::new(holding(ctx, vec![entry]))
            .with_orientation(Orientation::Horizontal)
            .build(ctx)
    });
    let lines = lines
        .named(name)
        .with(|lines| *lines.vertical_alignment = VerticalAlignment::Top);
    Widget::new(|ctx| {
        let bar = scroll_bar(ctx, rule(RAISED), rule(MUTED))
            .with_orientation(Orientation::Vertical)
            .build(ctx);
        ctx[bar].set_width(8.0);
        ScrollViewerBuilder::new(holding(ctx, vec![]))
            .with_content(lines.build(ctx))
            .with_vertical_scroll_bar(bar)
            .build(ctx)
    })
}

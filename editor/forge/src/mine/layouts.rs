//! The interfaces of the terminal and of the drill's screen, saved as `.ui` files.

use crate::{
    level::rgb,
    output::{Output, Result},
};
use diorama_game::mine::{Ore, Terms, Upgrade};
use fyrox::{
    asset::Resource,
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::{
        HorizontalAlignment::{self, Center, Left, Right},
        Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::ButtonBuilder,
        canvas::CanvasBuilder,
        decorator::DecoratorBuilder,
        font::BUILT_IN_BOLD,
        text::TextBuilder,
        widget::WidgetBuilder,
    },
};

pub const TERMINAL_PIXELS: Vector2<u32> = Vector2::new(640, 400);
pub const GAUGES_PIXELS: Vector2<u32> = Vector2::new(192, 120);
pub const BACKGROUND: Color = rgb(0x0a1c26);

const PALE: Color = rgb(0xdff6f2);
const DIM: Color = rgb(0x7fa6b0);
const AMBER: Color = rgb(0xffc050);
const WELL: Color = rgb(0x15323e);

/// Left, top, width and height, in pixels.
type Area = [f32; 4];

struct Layout(UserInterface);

pub fn terminal(output: &mut Output) -> Result<Resource<UserInterface>> {
    let terms = Terms::default();
    let mut ui = Layout(UserInterface::new(TERMINAL_PIXELS.cast()));
    ui.plate("", [0.0, 0.0, 640.0, 52.0], AMBER);
    ui.text(
        "",
        [18.0, 0.0, 440.0, 52.0],
        "DEEP SEAM MINING CO.",
        28.0,
        BACKGROUND,
        Left,
    );
    ui.text(
        "clock",
        [500.0, 0.0, 122.0, 52.0],
        "5:00",
        32.0,
        BACKGROUND,
        Right,
    );

    for (row, ore) in Ore::ALL.into_iter().enumerate() {
        let area = [18.0, 64.0 + 42.0 * row as f32, 282.0, 40.0];
        let label = format!("{} x{}", ore.name(), terms.ore_prices[row]);
        ui.text(
            &format!("{} price", ore.name()),
            area,
            &label,
            24.0,
            ore.colour(),
            Left,
        );
        ui.text(ore.name(), area, "0 kg", 24.0, PALE, Right);
    }
    let worth = ui.text(
        "worth",
        [0.0, 0.0, 282.0, 92.0],
        "SELL",
        34.0,
        Color::WHITE,
        Center,
    );
    ui.button(
        "Sell",
        [18.0, 242.0, 282.0, 92.0],
        [0x1c8a60, 0x2cbc84],
        &[worth],
    );

    ui.text("", [324.0, 60.0, 298.0, 36.0], "UPGRADES", 20.0, DIM, Left);
    ui.text(
        "credits",
        [324.0, 60.0, 298.0, 36.0],
        "0 cr",
        26.0,
        AMBER,
        Right,
    );
    for (row, upgrade) in Upgrade::ALL.into_iter().enumerate() {
        let name = upgrade.name();
        let parts = [
            ui.text("", [12.0, 1.0, 200.0, 28.0], name, 24.0, PALE, Left),
            ui.text(
                &format!("{name} effect"),
                [12.0, 26.0, 200.0, 22.0],
                &terms.effect(upgrade),
                17.0,
                DIM,
                Left,
            ),
            ui.text(
                &format!("{name} price"),
                [186.0, 0.0, 100.0, 50.0],
                "",
                26.0,
                DIM,
                Right,
            ),
            ui.bar(
                &format!("{name} level"),
                [0.0, 50.0, 298.0, 4.0],
                0.0,
                AMBER,
            ),
        ];
        let area = [324.0, 100.0 + 60.0 * row as f32, 298.0, 54.0];
        ui.button(name, area, [0x1a3c4c, 0x2c6480], &parts);
    }

    let strip = [18.0, 348.0, 604.0, 38.0];
    ui.plate("", strip, WELL);
    ui.bar("progress", strip, 0.0, WELL);
    ui.text(
        "quota",
        strip,
        &format!("Quota  0 / {}", terms.quota()),
        24.0,
        PALE,
        Center,
    );
    output.ui("data/mine/terminal.ui", ui.0)
}

pub fn gauges(output: &mut Output) -> Result<Resource<UserInterface>> {
    let mut ui = Layout(UserInterface::new(GAUGES_PIXELS.cast()));
    ui.text(
        "status",
        [0.0, 2.0, 192.0, 44.0],
        "READY",
        34.0,
        rgb(0x78f0aa),
        Center,
    );
    for (name, top, colour) in [("heat", 50.0, AMBER), ("load", 84.0, Ore::Azurite.colour())] {
        ui.text(
            "",
            [6.0, top, 66.0, 26.0],
            &name.to_uppercase(),
            20.0,
            PALE,
            Left,
        );
        ui.plate("", [72.0, top, 112.0, 26.0], rgb(0x24485a));
        ui.bar(name, [72.0, top, 112.0, 26.0], 0.3, colour);
    }
    output.ui("data/mine/gauges.ui", ui.0)
}

fn widget(name: &str, [left, top, width, height]: Area) -> WidgetBuilder {
    WidgetBuilder::new()
        .with_name(name)
        .with_desired_position(Vector2::new(left, top))
        .with_width(width)
        .with_height(height)
}

fn borderless(widget: WidgetBuilder) -> BorderBuilder {
    BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into())
}

impl Layout {
    fn plate(&mut self, name: &str, area: Area, colour: Color) -> Handle<UiNode> {
        self.bar(name, area, 1.0, colour)
    }

    /// A plate that is `share` as wide as its area, which the game reads as its greatest size.
    fn bar(&mut self, name: &str, area: Area, share: f32, colour: Color) -> Handle<UiNode> {
        let widget = widget(name, area)
            .with_width(area[2] * share)
            .with_max_size(Vector2::new(area[2], area[3]))
            .with_background(Brush::Solid(colour).into());
        borderless(widget).build(&mut self.0.build_ctx()).to_base()
    }

    fn text(
        &mut self,
        name: &str,
        area: Area,
        text: &str,
        size: f32,
        colour: Color,
        alignment: HorizontalAlignment,
    ) -> Handle<UiNode> {
        TextBuilder::new(widget(name, area).with_foreground(Brush::Solid(colour).into()))
            .with_text(text)
            .with_font(BUILT_IN_BOLD.resource())
            .with_font_size(size.into())
            .with_horizontal_text_alignment(alignment)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(&mut self.0.build_ctx())
            .to_base()
    }

    fn button(&mut self, name: &str, area: Area, [idle, lit]: [u32; 2], parts: &[Handle<UiNode>]) {
        let context = &mut self.0.build_ctx();
        let brush = |hex| Brush::Solid(rgb(hex)).into();
        let back = DecoratorBuilder::new(borderless(WidgetBuilder::new()))
            .with_normal_brush(brush(idle))
            .with_hover_brush(brush(lit))
            .with_pressed_brush(brush(0xc89030))
            .build(context);
        let content = widget("", [0.0, 0.0, area[2], area[3]]).with_children(parts.iter().copied());
        ButtonBuilder::new(widget(name, area))
            .with_back(back)
            .with_content(CanvasBuilder::new(content).build(context))
            .build(context);
    }
}

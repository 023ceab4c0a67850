//! What lies over the game while it runs: the heads-up display, the lab, and word of trouble.

use super::{
    kit::*,
    widgets::{Corner::*, *},
};

/// The gap between the display and the edge of the screen.
const INSET: f32 = 20.0;

/// A list of rows, with `gap` pixels between them and half that at the ends.
fn list(name: &str, gap: f32, pattern: Widget) -> Widget {
    let rows = column(0.0, vec![pattern.margin(0.0, gap / 2.0)]);
    rows.named(name)
}

fn gauge(width: f32, height: f32, heading_at: Corner) -> Widget {
    let heading = caption("A gauge", PAPER).named("caption").at(heading_at);
    let bar = progress_bar(height).width(width).named("gauge");
    column(4.0, vec![heading, bar])
}

pub fn hud() -> Widget {
    let heading = |words, colour| caption(words, colour).named("caption");
    let words = |words, size, colour| text(words, size, colour).named("words");
    let objective = vec![
        heading("A level", GOLD),
        words("What to do next", 17.0, PAPER).wrap_beyond(270.0),
    ];
    let controls = vec![
        list("level's keys", 4.0, hint("W", "Walk")),
        rule(LINE).height(1.0).margin(0.0, 4.0).named("rule"),
        list("shell's keys", 4.0, hint("Esc", "Menu")),
    ];
    let notice = words("Something happened", 19.0, GOLD).bold().centred();
    let top = [
        glass(gauge(380.0, 11.0, Top)).named("boss"),
        glass(caption("A technique off", CORAL).named("words")).named("off"),
        glass(notice.wrap_beyond(400.0)).named("notice"),
    ];
    let top = top.map(|pane| pane.margins([0.0, 0.0, 0.0, 8.0]).at(Top));
    let counter = vec![
        heading("A counter", MUTED).at(Left),
        words("0", 19.0, PAPER).bold().at(Left),
    ];
    let right = vec![
        list("counters", 6.0, glass(row(10.0, counter)).at(Right)),
        glass_with_margin(column(0.0, controls), 14.0, 7.0)
            .named("controls")
            .at(Right),
    ];
    let line = vec![
        heading("A speaker", GOLD),
        words("What they say", 20.0, PAPER).wrap(520.0),
    ];
    let line = fitted(column(6.0, line)).margin(22.0, 16.0);
    let prompt = glass(hint("F", "Use")).margins([0.0, 0.0, 0.0, 170.0]);
    let crosshair = edged(PAPER, 0.0, GLASS, vec![]).size(6.0, 6.0);
    let parts = vec![
        crosshair.named("crosshair").at(Centre),
        glass(column(2.0, objective)).named("objective").at(TopLeft),
        column(0.0, top.into()).at(Top),
        column(5.0, right).at(TopRight),
        glass_with_margin(list("bars", 8.0, gauge(190.0, 9.0, Left)), 14.0, 6.0)
            .named("gauges")
            .at(BottomLeft),
        prompt.named("prompt").at(Bottom),
        edged(PANEL, 8.0, GOLD, vec![line])
            .named("dialogue")
            .at(Bottom),
    ];
    screen(vec![layers(parts).margin(INSET, INSET)]).intangible()
}

/// Of what is inside the lab's panel.
const LAB_WIDTH: f32 = 372.0;

pub fn lab() -> Widget {
    let heading = vec![
        fitted(text("Lab", 28.0, PAPER).bold()).at(Left),
        fitted(text("16.7 ms", 16.0, GOLD).named("figures")).at(Right),
    ];
    let columns = ["left column", "right column"]
        .map(|name| column(0.0, vec![technique().margins([0.0, 0.0, 0.0, 1.0])]).named(name));
    let buffers = ["Picture", "Depth", "Normals", "Stencil", "Glow", "Sway"].map(|name| {
        let faces = [MUTED, GOLD].map(|ink| fitted(text(name, 14.0, ink).bold()).at(Centre));
        check_box([60.0, 28.0], RAISED, vec![], faces).named(&name.to_lowercase())
    });
    let tools = vec![
        slider_row("Split screen", 170.0).named("split"),
        check_row("Free camera", LAB_WIDTH, switch()).named("free camera"),
    ];
    let content = vec![
        layers(heading),
        row(8.0, columns.into()),
        lesson(),
        column(0.0, tools),
        row(2.0, buffers.into()),
    ];
    let content = column(10.0, content).width(LAB_WIDTH).margin(18.0, 14.0);
    let hints = row(0.0, vec![hint("Tab", "Close").margin(8.0, 0.0)]);
    let hints = glass_with_margin(hints.named("hints"), 6.0, 9.0).margin(INSET, INSET);
    screen(vec![
        divider().intangible(),
        hints.at(BottomRight).intangible(),
        plate(PANEL, 0.0, vec![content.at(Top)])
            .named("panel")
            .along(Left),
    ])
}

fn technique() -> Widget {
    const HEIGHT: f32 = 27.0;
    let faces = switch().map(|face| face.at(Centre));
    let name = fitted(text("technique", 15.0, PAPER).named("name"));
    let go = fitted(text("Go", 14.0, PAPER).bold()).at(Centre);
    let parts = vec![
        check_box([38.0, HEIGHT], CLEAR, vec![], faces).named("switch"),
        button_with(CLEAR, vec![name.margin(4.0, 0.0).at(Left)])
            .width(106.0)
            .named("study"),
        button_with(RAISED, vec![go]).width(34.0).named("go"),
    ];
    row(2.0, parts).height(HEIGHT)
}

fn lesson() -> Widget {
    let paragraph = |name, colour, words| {
        let words = text(words, 15.0, PAPER).wrap(LAB_WIDTH - 76.0).named(name);
        row(
            0.0,
            vec![caption(name, colour).width(50.0).margin(0.0, 2.0), words],
        )
    };
    let content = vec![
        text("A technique", 19.0, PAPER).bold().named("title"),
        paragraph("fault", CORAL, "What is seen without it."),
        paragraph("cure", GOLD, "How it is mended."),
    ];
    plate(RAISED, 6.0, vec![column(7.0, content).margin(13.0, 11.0)]).height(216.0)
}

/// The line between the split's two pictures, and which is which.
fn divider() -> Widget {
    let side = |name| glass(caption(name, GOLD).named(name)).margin(10.0, INSET);
    let line = rule(PAPER).width(2.0);
    let left = layers(vec![side("left side").at(TopRight), line.along(Right)]);
    let left = left.width(800.0).named("left of the line");
    row(0.0, vec![left, side("right side").at(TopLeft)])
        .named("divider")
        .along(Left)
}

pub fn trouble() -> Widget {
    let words = text("What went wrong", 16.0, PAPER).wrap(560.0);
    let words = fitted(words.named("words")).margin(16.0, 11.0);
    let banner = edged(PANEL, 6.0, CORAL, vec![words]).margin(0.0, INSET);
    screen(vec![banner.at(Top)])
        .intangible()
        .with(|screen| *screen.draw_on_top = true)
}

//! The lab's panel.

use super::{
    Item,
    kit::*,
    overlay::KeyNames,
    view::{Corner::*, View},
};
use crate::{
    app::lab::{Lab, lesson},
    levels::{Action, Control},
    session::{find_stage, is_off},
};
use fyrox::{core::color::Color, scene::graph::Graph};
use fyrox_diorama::{BufferView, Technique};
use glam::Vec2;

/// Of what is inside the panel.
const WIDTH: f32 = 372.0;
const MARGIN: f32 = 18.0;
const PANEL_WIDTH: f32 = WIDTH + 2.0 * MARGIN;
const BUFFERS: [(BufferView, &str); 6] = [
    (BufferView::Picture, "Picture"),
    (BufferView::Depth, "Depth"),
    (BufferView::Normals, "Normals"),
    (BufferView::Stencil, "Stencil"),
    (BufferView::Glow, "Glow"),
    (BufferView::Sway, "Sway"),
];

pub fn view(lab: &Lab, graph: &Graph, room: Vec2, names: KeyNames, focus: Focus) -> View {
    let figures = format!(
        "{:.1} ms    {} draws",
        lab.meter.milliseconds, lab.meter.draws
    );
    let heading = [
        View::text("Lab", 28.0, PAPER).bold().at(Left),
        View::text(figures, 16.0, GOLD).at(Right),
    ];
    let columns = Technique::ALL
        .chunks(Technique::ALL.len().div_ceil(2))
        .map(|techniques| {
            let rows = techniques
                .iter()
                .map(|&technique| row(technique, lab, graph, focus));
            View::column(1.0, rows).width(WIDTH / 2.0 - 3.0)
        });
    let split = if lab.split > 0.0 {
        format!("{:.0}%", lab.split * 100.0)
    } else {
        "Off".to_owned()
    };
    let shown = find_stage(graph)
        .map(|stage| *stage.view)
        .unwrap_or_default();
    let buffers = BUFFERS.map(|(buffer, name)| {
        let name = View::text(name, 14.0, if buffer == shown { GOLD } else { MUTED })
            .bold()
            .at(Centre);
        focus
            .choice(Item::Buffer(buffer), RAISED, [name])
            .size(WIDTH / 6.0 - 2.5, 28.0)
    });
    let content = View::column(
        10.0,
        [
            View::layers(heading),
            View::row(6.0, columns),
            lesson_card(lab.studied),
            View::column(
                0.0,
                [
                    focus.setting(
                        Item::Split,
                        "Split screen",
                        slider(Item::Split, 170.0, lab.split, split),
                    ),
                    focus.setting(Item::FreeCamera, "Free camera", switch(lab.is_flying())),
                ],
            ),
            View::row(3.0, buffers),
        ],
    );
    let panel = View::layers([content.width(WIDTH).margin(MARGIN, 14.0).at(Top)]).fill(PANEL);
    View::layers([
        divider(lab, graph, room),
        hints(lab, names),
        panel.along(Left).backing(),
    ])
}

fn row(technique: Technique, lab: &Lab, graph: &Graph, focus: Focus) -> View {
    let (on, studied) = (!is_off(graph, technique), technique == lab.studied);
    let colour = if studied {
        GOLD
    } else if on {
        PAPER
    } else {
        MUTED
    };
    let name = View::text(technique.to_string(), 15.0, colour)
        .margin(4.0, 0.0)
        .at(Left);
    View::row(
        1.0,
        [
            focus
                .choice(
                    Item::Switch(technique),
                    Color::TRANSPARENT,
                    [switch(on).at(Centre)],
                )
                .width(38.0),
            focus
                .choice(Item::Study(technique), Color::TRANSPARENT, [name])
                .width(108.0),
            focus
                .choice(
                    Item::Visit(technique),
                    RAISED,
                    [View::text("Go", 14.0, PAPER).bold().at(Centre)],
                )
                .width(34.0),
        ],
    )
    .height(27.0)
}

fn lesson_card(technique: Technique) -> View {
    let lesson = lesson(technique);
    let paragraph = |label, colour, text| {
        View::row(
            0.0,
            [
                caption(label, colour).width(50.0).margin(0.0, 2.0),
                View::text(text, 15.0, PAPER).wrap(WIDTH - 76.0),
            ],
        )
    };
    let content = View::column(
        7.0,
        [
            View::text(lesson.title, 19.0, PAPER).bold(),
            paragraph("Fault", CORAL, lesson.fault),
            paragraph("Cure", GOLD, lesson.cure),
        ],
    );
    View::layers([content.margin(13.0, 11.0)])
        .fill(RAISED)
        .rounded(6.0)
        .height(196.0)
}

/// The share of the screen's width that lies left of the split's line. The slider runs over what
/// the panel leaves uncovered.
pub fn split_share(slider: f32, room: Vec2) -> f32 {
    let covered = PANEL_WIDTH / room.x;
    if slider == 0.0 {
        0.0
    } else {
        covered + (1.0 - covered) * slider
    }
}

/// The slider's value that puts the line at `share` of the screen's width.
pub fn split_slider(share: f32, room: Vec2) -> f32 {
    (share * room.x - PANEL_WIDTH) / (room.x - PANEL_WIDTH)
}

/// The line between the two pictures, and which is which.
fn divider(lab: &Lab, graph: &Graph, room: Vec2) -> View {
    if lab.split == 0.0 {
        return View::empty();
    }
    let label = |off: bool| {
        let (state, colour) = if off { ("off", CORAL) } else { ("on", GOLD) };
        glass(caption(&format!("{} {state}", lab.studied), colour)).margin(10.0, 20.0)
    };
    let (off, at) = (
        is_off(graph, lab.studied),
        room.x * split_share(lab.split, room),
    );
    let line = View::empty().fill(PAPER).width(2.0).along(Right);
    let left = View::layers([label(!off).at(TopRight), line]).width(at + 1.0);
    View::layers([View::row(0.0, [left, label(off).at(TopLeft)])])
}

fn hints(lab: &Lab, names: KeyNames) -> View {
    let rise = names.of(Control::Either(Action::Previous, Action::Next));
    let hints = [
        Some(hint(
            names.of(Control::Move),
            if lab.is_flying() { "Fly" } else { "Walk" },
        )),
        lab.is_flying().then(|| hint(rise, "Down, up")),
        Some(hint(names.fixed("Right drag", "R stick"), "Look")),
        Some(hint(names.fixed("Tab", "Select"), "Close")),
    ];
    glass(View::row(16.0, hints.into_iter().flatten()))
        .margin(20.0, 20.0)
        .at(BottomRight)
}

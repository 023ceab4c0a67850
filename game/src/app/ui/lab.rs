//! The lab's panel.

use super::{
    Item,
    hud::{KeyNames, hint},
    layout::Part,
    palette::*,
};
use crate::{
    app::lab::{Lab, lesson},
    common::{Control, input::Action},
    session::{find_stage, is_off},
};
use fyrox::scene::graph::Graph;
use fyrox_diorama::{BufferView, Technique};

const BUFFERS: [(&str, BufferView); 6] = [
    ("picture", BufferView::Picture),
    ("depth", BufferView::Depth),
    ("normals", BufferView::Normals),
    ("stencil", BufferView::Stencil),
    ("glow", BufferView::Glow),
    ("sway", BufferView::Sway),
];

pub fn fill(page: &mut Part, lab: &mut Lab, graph: &Graph, names: KeyNames) {
    let (milliseconds, draws) = (lab.meter.milliseconds, lab.meter.draws);
    page.get("figures")
        .text(&format!("{milliseconds:.1} ms    {draws} draws"));
    let (left, right) = Technique::ALL.split_at(Technique::ALL.len().div_ceil(2));
    for (column, techniques) in [("left column", left), ("right column", right)] {
        page.get(column).list(techniques, |row, &technique| {
            let on = !is_off(graph, technique);
            let colour = match (technique == lab.studied, on) {
                (true, _) => GOLD,
                (_, true) => PAPER,
                _ => MUTED,
            };
            row.get("switch").item(Item::Switch(technique)).checked(on);
            row.get("study").item(Item::Study(technique));
            row.get("name").text(technique.into()).colour(colour);
            row.get("go").item(Item::Visit(technique));
        });
    }
    let lesson = lesson(lab.studied);
    page.get("title").text(lesson.title);
    page.get("fault").text(lesson.fault);
    page.get("cure").text(lesson.cure);

    let split = (lab.split > 0.0).then(|| format!("{:.0}%", lab.split * 100.0));
    let words = split.as_deref().unwrap_or("Off");
    page.get("split")
        .item(Item::Split)
        .slider(lab.split, 0.0..=1.0, 0.05, words);
    page.get("free camera")
        .item(Item::FreeCamera)
        .checked(lab.is_flying());
    let shown = find_stage(graph).map_or(BufferView::Picture, |stage| *stage.view);
    for (name, buffer) in BUFFERS {
        page.get(name)
            .item(Item::Buffer(buffer))
            .checked(buffer == shown);
    }

    lab.covered = page.get("panel").reach();
    page.get("divider").show(split, |divider, _| {
        divider.get("left of the line").span(lab.split_share());
        let off = is_off(graph, lab.studied);
        for (side, off) in [("left side", !off), ("right side", off)] {
            let (state, colour) = if off { ("OFF", CORAL) } else { ("ON", GOLD) };
            let words = format!("{} {state}", lab.studied).to_uppercase();
            divider.get(side).text(&words).colour(colour);
        }
    });

    let flying = lab.is_flying();
    let hints = [
        Some(names.hint(Control::Move, if flying { "Fly" } else { "Walk" })),
        flying.then(|| names.hint(Control::Either(Action::Previous, Action::Next), "Down, up")),
        Some(names.fixed("Right drag", "R stick", "Look")),
        Some(names.fixed("Tab", "Select", "Close")),
    ];
    page.get("hints").list(hints.into_iter().flatten(), hint);
}

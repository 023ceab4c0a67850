//! The pause menu, the end screen, and the line that reports trouble.

use super::{
    Item, Page,
    kit::*,
    view::{Corner::*, View},
};
use crate::levels::{Ending, LEVELS, LevelInfo};

pub fn pause(level: &LevelInfo, focus: Focus) -> View {
    let entries = [
        (Item::Back, "Resume"),
        (Item::Restart, "Restart"),
        (Item::Open(Page::Lab), "Lab"),
        (Item::Open(Page::Settings), "Settings"),
        (Item::Open(Page::Title), "Title screen"),
        (Item::Quit, "Quit"),
    ];
    dialog(View::column(
        18.0,
        [
            View::column(
                0.0,
                [
                    caption(level.title, GOLD).at(Top),
                    View::text("Paused", 36.0, PAPER).bold().at(Top),
                ],
            ),
            View::column(7.0, entries.map(|(item, label)| focus.button(item, label))),
            levels(focus),
        ],
    ))
}

pub fn ending(ending: &Ending, focus: Focus) -> View {
    let (verdict, colour) = if ending.won {
        ("Victory", GOLD)
    } else {
        ("Defeat", CORAL)
    };
    let buttons = [
        (Item::Restart, "Play again"),
        (Item::Open(Page::Title), "Title screen"),
    ];
    dialog(View::column(
        18.0,
        [
            View::column(
                2.0,
                [
                    caption(verdict, colour).at(Top),
                    View::text(&ending.title, 38.0, PAPER)
                        .bold()
                        .centred()
                        .wrap(480.0),
                ],
            ),
            View::empty().fill(colour).size(64.0, 3.0).at(Top),
            View::text(&ending.summary, 19.0, MUTED)
                .centred()
                .wrap(480.0),
            View::row(
                10.0,
                buttons.map(|(item, label)| focus.button(item, label).width(190.0)),
            )
            .at(Top),
            levels(focus),
        ],
    ))
}

fn levels(focus: Focus) -> View {
    let buttons = LEVELS.iter().enumerate().map(|(index, level)| {
        let label = hint([(index + 1).to_string()], level.title).margin(10.0, 7.0);
        focus.choice(Item::Level(index), RAISED, [label])
    });
    View::row(7.0, buttons).at(Top)
}

pub fn trouble(message: &str) -> View {
    let words = View::text(message, 16.0, PAPER)
        .wrap(620.0)
        .margin(16.0, 11.0);
    View::layers([words])
        .fill(PANEL)
        .rounded(6.0)
        .edge(1.0, CORAL)
        .margin(0.0, 20.0)
        .at(Bottom)
}

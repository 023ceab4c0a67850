//! The pages that take the whole screen.

use super::{
    kit::*,
    widgets::{Corner::*, *},
};
use diorama_game::levels::{LEVELS, LevelInfo};
use fyrox::core::{Uuid, uuid};

/// The levels' pictures in `data/title`, which `docs/pictures/make` takes.
const POSTERS: [Uuid; 3] = [
    uuid!("92a9411e-82b4-5d4e-a029-34b7436c16a2"),
    uuid!("95c7865a-ff2c-5872-a3cd-927a0da444eb"),
    uuid!("75724bb9-103b-5933-8ef6-72dedd186b13"),
];
const CARD_WIDTH: f32 = 330.0;
const CARD_GAP: f32 = 22.0;

pub fn title() -> Widget {
    let motto = "Three small worlds, and the rendering tricks that hold them up";
    let heading = vec![
        text("D I O R A M A", 76.0, PAPER).bold().at(Top),
        rule(GOLD).size(84.0, 3.0).margin(0.0, 6.0).at(Top),
        text(motto, 20.0, PAPER).at(Top),
    ];
    let cards = LEVELS.iter().zip(1..).map(|(level, key)| card(level, key));
    let scene = fitted(label("Your level", 16.0)).margin(16.0, 0.0);
    let scene = button_with(RAISED, vec![scene.at(Centre)]).height(34.0);
    let scenes = shelf("scenes", scene.margins([1.0, 1.0, 7.0, 5.0]))
        .width(3.0 * (CARD_WIDTH + 4.0) + 2.0 * CARD_GAP)
        .height(80.0);
    let more = column(6.0, vec![caption("More levels", MUTED), scenes]);
    let buttons = [("settings", "Settings"), ("quit", "Quit")];
    let buttons = buttons.map(|(name, words)| button(name, words).width(170.0));
    let content = vec![
        column(2.0, heading).margins([0.0, 0.0, 0.0, 16.0]),
        row(CARD_GAP, cards.collect()).margin(0.0, 10.0).at(Top),
        more.named("more").at(Top),
        row(14.0, buttons.into()).at(Top),
    ];
    menu(vec![
        backdrop([165, 235]),
        fitted(column(8.0, content)).at(Centre),
    ])
}

fn card(level: &LevelInfo, key: usize) -> Widget {
    let poster = picture(Some(POSTERS[key - 1].into()));
    let shade = decorator([NIGHT.with_new_alpha(70), CLEAR, CLEAR], 0.0, vec![]);
    let heading = vec![
        fitted(label(level.title, 24.0)).at(Left),
        keycap(&key.to_string()).at(Right),
    ];
    let blurb = text(level.blurb, 16.0, MUTED).wrap(CARD_WIDTH - 36.0);
    let words = column(6.0, vec![layers(heading), blurb.height(60.0)]);
    let content = vec![
        layers(vec![poster, shade]).size(CARD_WIDTH, CARD_WIDTH * 9.0 / 16.0),
        words.margins([18.0, 14.0, 18.0, 4.0]),
    ];
    let face = plate(PANEL.with_new_alpha(255), 0.0, vec![column(0.0, content)]);
    let frame = decorator([LINE, GOLD, PAPER], 0.0, vec![face.margin(2.0, 2.0)]);
    button_on(frame).named(level.name)
}

pub fn loading() -> Widget {
    let words = vec![
        caption("Loading", GOLD),
        text("A level", 44.0, PAPER).bold().named("title"),
        text("What it is about", 18.0, MUTED).named("blurb"),
        progress_bar(5.0)
            .named("progress")
            .margins([0.0, 12.0, 0.0, 0.0]),
    ];
    let words = column(8.0, words).margin(80.0, 70.0).with(|words| {
        *words.vertical_alignment = fyrox::gui::VerticalAlignment::Bottom;
    });
    screen(vec![backdrop([40, 250]), words])
}

/// The level's name, over a heading.
fn heading(heading: Widget) -> Widget {
    let level = caption("A level", GOLD).named("level");
    column(0.0, vec![level.at(Top), heading.bold().at(Top)])
}

fn level_buttons() -> Widget {
    let buttons = LEVELS.iter().zip(1..).map(|(level, key)| {
        let words = hint(&format!("{key}"), level.title).margin(11.0, 8.0);
        button_with(RAISED, vec![words]).named(level.name)
    });
    row(7.0, buttons.collect()).at(Top)
}

fn button_pair(buttons: [(&str, &str); 2]) -> Widget {
    let buttons = buttons.map(|(name, words)| button(name, words).width(190.0));
    row(10.0, buttons.into())
}

pub fn pause() -> Widget {
    let buttons = [
        "Resume",
        "Restart",
        "Lab",
        "Settings",
        "Title screen",
        "Quit",
    ];
    let buttons = buttons.map(|words| button(&words.to_lowercase(), words));
    let content = vec![
        heading(text("Paused", 36.0, PAPER)),
        column(7.0, buttons.into()),
        level_buttons(),
    ];
    menu(vec![dialog(column(18.0, content))])
}

pub fn leave() -> Widget {
    let content = vec![
        heading(text("Start another level?", 32.0, PAPER).named("question")),
        text("What you have done here will be lost.", 17.0, MUTED).at(Top),
        button_pair([("stay", "Keep playing"), ("leave", "Leave")]).at(Top),
    ];
    menu(vec![dialog(column(18.0, content))])
}

pub fn ending() -> Widget {
    let title = text("The end", 38.0, PAPER).bold().centred().wrap(480.0);
    let verdict = caption("Victory", GOLD).named("verdict").at(Top);
    let summary = text("How it went", 19.0, MUTED).centred().wrap(480.0);
    let content = vec![
        column(2.0, vec![verdict, title.named("title")]),
        rule(GOLD).size(64.0, 3.0).named("rule").at(Top),
        summary.named("summary"),
        button_pair([("restart", "Play again"), ("title screen", "Title screen")]).at(Top),
        level_buttons(),
    ];
    menu(vec![dialog(column(18.0, content))])
}

fn options(title: &str, body: Widget, footnote: &str, first_button: (&str, &str)) -> Widget {
    let content = vec![
        text(title, 32.0, PAPER).bold().margin(12.0, 0.0),
        body,
        text(footnote, 14.0, MUTED).margin(12.0, 0.0),
        button_pair([first_button, ("back", "Back")]).at(Right),
    ];
    menu(vec![backdrop([120, 200]), dialog(column(16.0, content))])
}

pub fn settings() -> Widget {
    const WIDTH: f32 = 560.0;
    let slider = |words| slider_row(words, 220.0);
    let check = |words, faces| check_row(words, WIDTH, faces);
    let rows = vec![
        slider("Field of view").named("fov"),
        slider("Tool field of view").named("tool_fov"),
        check("Tool hand", either(["Left", "Right"], 0)).named("left_handed"),
        slider("Look sensitivity").named("sensitivity"),
        check("Inverted look", switch()).named("invert_look"),
        slider("Volume").named("volume"),
        check("Quality", either(["Low", "High"], 1)).named("quality"),
        check("Window", either(["Windowed", "Full screen"], 1)).named("window"),
    ];
    let footnote =
        "Fields of view are vertical, for first person. Choose a name to return to Auto.";
    let rows = column(2.0, rows).width(WIDTH);
    options("Settings", rows, footnote, ("keys", "Keys"))
}

pub fn keys() -> Widget {
    let columns = ["left column", "right column"].map(|name| {
        let waiting = fitted(text("Press a key", 15.0, GOLD).bold()).hidden();
        let values = [waiting.named("waiting"), keycap("W").named("keycap")];
        let values = values.map(|value| value.margin(12.0, 0.0).at(Right));
        let parts = [row_name("An action")].into_iter().chain(values);
        let action = button_with(CLEAR, parts.collect()).height(ROW);
        let rows = column(0.0, vec![action.margin(0.0, 1.0)]);
        rows.width(320.0).named(name)
    });
    let footnote = "A key in use swaps places. Esc, Tab, T, H, 1, 2 and 3 belong to the menus.";
    options(
        "Keys",
        row(16.0, columns.into()),
        footnote,
        ("reset", "Reset"),
    )
}

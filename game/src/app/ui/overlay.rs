//! The heads-up display.

use super::{
    kit::*,
    view::{Corner::*, View},
};
use crate::{
    common::input::{Action, Bindings, Devices},
    levels::{Bar, Control, Dialogue, Hud, LevelInfo},
    session::{Session, find_stage},
};
use fyrox::scene::graph::Graph;

/// The gap between the display and the edge of the screen.
const INSET: f32 = 20.0;

/// Names the controls of the device in use.
#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub keys: &'a Bindings,
    pub gamepad: bool,
}

impl KeyNames<'_> {
    pub fn of(self, control: Control) -> Vec<String> {
        let name = |action| match self.gamepad {
            true => Devices::pad_name(action).to_owned(),
            false => self.keys.button(action).to_string(),
        };
        match (control, self.gamepad) {
            (Control::Move, true) => vec![name(Action::Forward)],
            (Control::Move, false) => [Action::Forward, Action::Left, Action::Back, Action::Right]
                .map(name)
                .into(),
            (Control::Look, true) => vec!["R stick".into()],
            (Control::Look, false) => vec!["Mouse".into()],
            (Control::Press(action), _) => vec![name(action)],
            (Control::Either(one, other), _) => vec![name(one), name(other)],
        }
    }

    /// One of the shell's own keys, which cannot be rebound.
    pub fn fixed(self, key: &str, pad: &str) -> [String; 1] {
        [if self.gamepad { pad } else { key }.to_owned()]
    }
}

pub fn view(
    session: &Session,
    graph: &Graph,
    hud: &Hud,
    names: KeyNames,
    show_controls: bool,
) -> View {
    let top = [
        hud.boss.as_ref().map(boss),
        switched_off(graph),
        hud.notice.as_deref().map(notice),
    ];
    let prompt = hud
        .prompt
        .as_ref()
        .map(|(action, what)| glass(hint(names.of(Control::Press(*action)), what)));
    let left = [
        (!hud.objective.is_empty()).then(|| objective(session.info.title, &hud.objective)),
        Some(controls(session.info, names, show_controls)),
    ];
    let parts = [
        hud.crosshair.then(crosshair),
        Some(View::column(8.0, left.into_iter().flatten().map(|part| part.at(Left))).at(TopLeft)),
        Some(View::column(8.0, top.into_iter().flatten().map(|part| part.at(Top))).at(Top)),
        Some(View::column(6.0, hud.counters.iter().map(counter)).at(TopRight)),
        (!hud.bars.is_empty())
            .then(|| glass(View::column(8.0, hud.bars.iter().map(bar))).at(BottomLeft)),
        prompt.map(|prompt| prompt.margins([0.0, 0.0, 0.0, 170.0]).at(Bottom)),
        hud.dialogue.as_ref().map(|line| dialogue(line).at(Bottom)),
    ];
    View::layers(parts.map(View::layers)).margin(INSET, INSET)
}

fn crosshair() -> View {
    View::empty()
        .fill(PAPER)
        .edge(1.0, GLASS)
        .size(6.0, 6.0)
        .at(Centre)
}

fn objective(title: &str, text: &str) -> View {
    let mut words = View::text(text, 17.0, PAPER);
    if text.chars().count() > 34 {
        words = words.wrap(270.0);
    }
    glass(View::column(2.0, [caption(title, GOLD), words]))
}

fn counter((label, value): &(String, String)) -> View {
    let value = View::text(value, 19.0, PAPER).bold().at(Left);
    glass(View::row(10.0, [caption(label, MUTED).at(Left), value])).at(Right)
}

fn bar(bar: &Bar) -> View {
    View::column(
        4.0,
        [
            caption(&bar.label, PAPER),
            gauge(190.0, 9.0, bar.fill, bar.colour),
        ],
    )
}

fn boss(bar: &Bar) -> View {
    glass(View::column(
        5.0,
        [
            caption(&bar.label, PAPER).at(Top),
            gauge(380.0, 11.0, bar.fill, bar.colour),
        ],
    ))
}

fn notice(text: &str) -> View {
    let mut words = View::text(text, 19.0, GOLD).bold().centred();
    if text.chars().count() > 42 {
        words = words.wrap(400.0);
    }
    glass(words)
}

fn dialogue(line: &Dialogue) -> View {
    let words = View::text(&line.text, 20.0, PAPER).wrap(520.0);
    let content = View::column(6.0, [caption(&line.speaker, GOLD), words]).margin(22.0, 16.0);
    View::layers([content])
        .fill(PANEL)
        .rounded(8.0)
        .edge(1.0, GOLD)
}

/// A reminder that a fault on screen is there on purpose.
fn switched_off(graph: &Graph) -> Option<View> {
    let off: Vec<&str> = find_stage(graph)?.off.iter().map(<&str>::from).collect();
    let text = match off.len() {
        0 => return None,
        1..=3 => format!("{} off", off.join(", ")),
        many => format!("{many} techniques off"),
    };
    Some(glass(caption(&text, CORAL)))
}

fn controls(level: &LevelInfo, names: KeyNames, shown: bool) -> View {
    if !shown {
        return glass(hint(names.fixed("H", "Down"), "Controls"));
    }
    let own = level
        .controls
        .iter()
        .map(|&(control, what)| hint(names.of(control), what));
    let levels = (!names.gamepad).then(|| hint(["1", "2", "3"].map(String::from), "Levels"));
    let shell = [
        View::empty().fill(LINE).height(1.0).margin(0.0, 2.0),
        hint(
            names.fixed("T", "Up"),
            &format!("Switch {}", level.main_technique),
        ),
        hint(names.fixed("Tab", "Select"), "Lab"),
        View::row(
            12.0,
            [
                hint(names.fixed("Esc", "Start"), "Menu"),
                hint(names.fixed("H", "Down"), "Hide"),
            ],
        ),
    ];
    let [rule, rest @ ..] = shell;
    glass(View::column(
        4.0,
        own.chain([rule]).chain(levels).chain(rest),
    ))
}

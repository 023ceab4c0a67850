//! The heads-up display.

use super::{
    Layouts, Slot,
    layout::{Part, new_interface, settle},
};
use crate::{
    common::{
        Control,
        hud::Bar,
        input::{Action, Bindings, Devices},
    },
    session::{Session, find_stage},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, color::Color, futures::executor::block_on, log::Log, math::Rect},
    gui::{UserInterface, brush::Brush, image::ImageBuilder, widget::WidgetBuilder},
    scene::{Scene, graph::Graph},
};

/// Some keys, and what they do.
pub type Hint = (Vec<String>, String);

/// Names the controls of the device in use.
#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub keys: &'a Bindings,
    pub gamepad: bool,
}

impl KeyNames<'_> {
    pub fn hint(self, control: Control, what: &str) -> Hint {
        let name = |action| match self.gamepad {
            true => Devices::pad_name(action).to_owned(),
            false => self.keys.button(action).to_string(),
        };
        let keys = match (control, self.gamepad) {
            (Control::Move, true) => vec![name(Action::Forward)],
            (Control::Move, false) => [Action::Forward, Action::Left, Action::Back, Action::Right]
                .map(name)
                .into(),
            (Control::Look, _) => return self.fixed("Mouse", "R stick", what),
            (Control::Press(action), _) => vec![name(action)],
            (Control::Either(one, other), _) => vec![name(one), name(other)],
        };
        (keys, what.to_owned())
    }

    /// One of the shell's own keys, which cannot be rebound.
    pub fn fixed(self, key: &str, pad: &str, what: &str) -> Hint {
        let key = if self.gamepad { pad } else { key };
        (vec![key.to_owned()], what.to_owned())
    }
}

pub fn hint(row: &mut Part, (keys, what): Hint) {
    row.get("keys").list(keys, |cap, key| {
        cap.get("key").text(&key);
    });
    row.get("what").text(&what);
}

pub fn fill(page: &mut Part, session: &Session, graph: &Graph, names: KeyNames, controls: bool) {
    let (hud, level) = (session.rules().hud(), session.info);
    page.get("crosshair").visible(hud.crosshair);
    let objective = Some(&hud.objective).filter(|objective| !objective.is_empty());
    captioned(
        page,
        "objective",
        objective.map(|it| (session.title(), &**it)),
    );
    let line = hud.dialogue.as_ref();
    captioned(page, "dialogue", line.map(|it| (&*it.speaker, &*it.text)));
    for (name, words) in [("notice", hud.notice), ("off", switched_off(graph))] {
        page.get(name).show(words, |pane, words| {
            pane.get("words").text(&words);
        });
    }
    page.get("counters")
        .list(&hud.counters, |row, (label, value)| {
            row.get("caption").text(&label.to_uppercase());
            row.get("words").text(value);
        });
    page.get("boss").show(hud.boss.as_ref(), gauge);
    page.get("gauges").visible(!hud.bars.is_empty());
    page.get("bars").list(&hud.bars, gauge);
    let prompt = hud.prompt.as_ref();
    let prompt = prompt.map(|(action, what)| names.hint(Control::Press(*action), what));
    page.get("prompt").show(prompt, hint);

    let own = level.controls.iter().filter(|_| controls);
    page.get("level's keys")
        .list(own.map(|&(it, what)| names.hint(it, what)), hint);
    page.get("rule").visible(controls);
    let levels = (["1", "2", "3"].map(String::from).into(), "Levels".into());
    let shell = [
        names.fixed("T", "Up", &format!("Switch {}", level.main_technique)),
        names.fixed("Tab", "Select", "Lab"),
        names.fixed("Esc", "Start", "Menu"),
    ];
    let shell = (!names.gamepad).then_some(levels).into_iter().chain(shell);
    let hide = names.fixed("H", "Down", if controls { "Hide" } else { "Controls" });
    page.get("shell's keys")
        .list(shell.filter(|_| controls).chain([hide]), hint);
}

fn captioned(page: &mut Part, name: &str, content: Option<(&str, &str)>) {
    page.get(name).show(content, |pane, (caption, words)| {
        pane.get("caption").text(&caption.to_uppercase());
        pane.get("words").text(words);
    });
}

fn gauge(row: &mut Part, bar: &Bar) {
    row.get("caption").text(&bar.label.to_uppercase());
    row.get("gauge").progress(bar.fill);
    row.get("fill").colour(bar.colour);
}

/// A reminder that a fault on screen is there on purpose.
fn switched_off(graph: &Graph) -> Option<String> {
    let off: Vec<&str> = find_stage(graph)?.off.iter().map(<&str>::from).collect();
    match off.len() {
        0 => None,
        1..=3 => Some(format!("{} off", off.join(", ")).to_uppercase()),
        many => Some(format!("{many} TECHNIQUES OFF")),
    }
}

/// A level's heads-up display over its scene's render target, ready to be drawn once.
pub fn still_hud(
    session: &Session,
    scene: &Scene,
    resources: &ResourceManager,
    frame: Vector2<f32>,
) -> UserInterface {
    let mut ui = new_interface(frame);
    let whole = WidgetBuilder::new()
        .with_width(frame.x)
        .with_height(frame.y)
        .with_background(Brush::Solid(Color::WHITE).into());
    ImageBuilder::new(whole)
        .with_opt_texture(scene.rendering_options.render_target.clone())
        // A render target's first row is its bottom one.
        .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
        .build(&mut ui.build_ctx());
    let (layouts, mut slot) = (Layouts::request(&["hud"], resources), Slot::default());
    // A failure is among the slot's faults.
    let _ = block_on(layouts.get("hud").clone());
    if let Some(mut page) = slot.show(&mut ui, &layouts, "hud", frame) {
        let keys = &Bindings::default();
        let gamepad = false;
        fill(
            &mut page,
            session,
            &scene.graph,
            KeyNames { keys, gamepad },
            true,
        );
    }
    if let Some(faults) = slot.new_faults() {
        Log::err(faults);
    }
    settle(&mut ui, frame);
    ui.update(frame, 0.0, &Default::default());
    ui
}

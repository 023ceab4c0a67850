//! A flat wizard who sorts rightly among solid ruins.
//!
//! `survey` reads the scene into a world, `rules` plays it, and `view` and `story` show it.

pub mod rules;
mod story;
mod survey;
pub mod tiles;
mod view;

pub use rules::{Breed, Element};
pub use view::{FIELD_OF_VIEW, SHOT_HEIGHT, USABLE, camera_pose};

use crate::common::{
    Action, Control, Hud, Lens, Level, LevelError, LevelInfo, Start, TICK, Tick, find,
};
use fyrox::{
    core::pool::Handle,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::Technique;
use glam::{Vec2, Vec3Swizzles};
use rules::{Event, Floor, Orders, World};
use view::View;

/// This level, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "wilds",
    title: "The Wilds",
    blurb: "A flat wizard who sorts rightly among solid ruins.",
    landmarks: &["player", "wizard", "templates"],
    main_technique: Technique::Upright,
    first_person: false,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Look, "Aim"),
        (Control::Press(Action::Primary), "Cast"),
        (Control::Press(Action::Secondary), "Hurl a flask"),
        (Control::Press(Action::Jump), "Dodge"),
        (Control::Either(Action::Previous, Action::Next), "Element"),
        (Control::Press(Action::Use), "Use"),
    ],
    start,
};

const NOTICE_SECONDS: f32 = 5.0;
/// How long the world stands still after a heavy blow, to give it weight.
const IMPACT_TICKS: u32 = 3;

/// The wilds being played.
pub struct Wilds {
    /// The game itself.
    pub world: World,
    view: View,
    /// A message, and the seconds for which it still shows.
    notice: Option<(&'static str, f32)>,
    /// Ticks of standing still that are left.
    impact: u32,
    /// Presses gather here while the world stands still.
    orders: Orders,
    /// Whether the player is our wizard, rather than a user's art.
    pub wears_hat: bool,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let graph = &mut start.scene.graph;
    let at = survey::place(&graph[find(graph, "player")?]);
    let wears_hat = start.art.is_none();
    if let Some(art) = start.art {
        view::dress_player(graph, art)?;
    }
    let (mut world, nodes) = survey::survey(graph, at, start.seed)?;
    let mut view = View::new(graph, &mut world, nodes, start.fov)?;
    view.cut(start.scene, &world);
    Ok(Box::new(Wilds {
        world,
        view,
        notice: None,
        impact: 0,
        orders: Orders::default(),
        wears_hat,
    }))
}

impl Level for Wilds {
    fn tick(&mut self, tick: &mut Tick) {
        let (input, orders) = (tick.input, &mut self.orders);
        let lens = Lens::of_scene(&tick.scene.graph);
        let aim = lens.and_then(|lens| lens.on_plane(input.pointer, view::SHOT_HEIGHT));
        orders.aim = aim.map_or(self.world.wizard.aim, |aim| aim.xz());
        orders.walk = input.movement * Vec2::new(1.0, -1.0);
        orders.shoot |= input.held(Action::Primary) || input.pressed(Action::Primary);
        orders.hurl |= input.held(Action::Secondary) || input.pressed(Action::Secondary);
        orders.dodge |= input.pressed(Action::Jump);
        orders.interact |= input.pressed(Action::Use);
        orders.cycle +=
            isize::from(input.pressed(Action::Next)) - isize::from(input.pressed(Action::Previous));
        if self.impact > 0 {
            self.impact -= 1;
            return self.view.move_camera(&mut tick.scene.graph, &self.world);
        }

        self.world.step(&std::mem::take(orders));
        self.view
            .cue(&mut tick.scene.graph, tick.sounds, &self.world);
        self.view.show(tick.scene, &self.world);

        self.notice = self
            .notice
            .map(|(text, left)| (text, left - TICK))
            .filter(|&(_, left)| left > 0.0);
        for &event in &self.world.events {
            if let Some(text) = story::notice(event, &self.world) {
                self.notice = Some((text, NOTICE_SECONDS));
            }
            if matches!(event, Event::Hurt | Event::Slain(_)) {
                self.impact = IMPACT_TICKS;
            }
        }
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        self.world.send_wizard(survey::place(&scene.graph[spot]));
        self.view.cut(scene, &self.world);
    }

    fn hud(&self) -> Hud {
        story::hud(&self.world, self.notice.map(|(text, _)| text))
    }

    fn numbers(&self, _: &Graph) -> Vec<(&'static str, f32)> {
        let (world, wizard) = (&self.world, &self.world.wizard.body);
        let flag = |set: bool| f32::from(u8::from(set));
        let boss = world.boss();
        vec![
            ("x", wizard.at.x),
            ("y", 0.0),
            ("z", wizard.at.y),
            ("health", wizard.health),
            ("wading", flag(wizard.wading)),
            ("elements", world.wizard.known.len() as f32),
            ("owl", flag(world.owl.as_ref().is_some_and(|owl| owl.free))),
            ("seals", world.seals().0 as f32),
            ("gems", world.tally.gems as f32),
            ("slain", world.tally.slain as f32),
            ("reactions", world.tally.reactions as f32),
            (
                "foes",
                world.foes.iter().filter(|foe| foe.is_fighting()).count() as f32,
            ),
            ("boss", boss.map_or(0.0, |boss| boss.body.health_share())),
            ("phase", boss.map_or(0.0, |boss| boss.phase as f32)),
            ("won", flag(world.is_won())),
        ]
    }

    fn has_progress(&self) -> bool {
        let tally = self.world.tally;
        tally.gems + tally.slain > 0 || self.world.wizard.known.len() > 1
    }

    fn player_is_lost(&self, _: &Graph) -> bool {
        self.world.terrain.floor(self.world.wizard.body.at) == Floor::Void
    }
}

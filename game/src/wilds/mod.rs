//! A flat wizard who sorts rightly among solid ruins.
//!
//! `survey` reads the scene into a world, `rules` plays it, and `view` and `story` show it.

mod aim;
pub mod parts;
pub mod rules;
mod script;
mod story;
mod survey;
pub mod tiles;
mod view;

pub use rules::{Breed, Element};
pub use script::{Effects, ElementKit, WildsLevel, Words};
pub use view::{FIELD_OF_VIEW, SHOT_HEIGHT, USABLE, camera_pose};

use crate::common::{
    Action, Control, Hud, Lens, Level, LevelError, LevelInfo, Start, TICK, Tick,
    script::prelude::*, the_script,
};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox_diorama::Technique;
use glam::{Vec2, Vec3, Vec3Swizzles};
use rules::{Event, Floor, Id, Orders, World};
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

pub(crate) const SCRIPTS: &[ScriptType] = &[
    ScriptType::of::<WildsLevel>(),
    ScriptType::of::<parts::Bolt>(),
    ScriptType::of::<parts::FloorTiles>(),
    ScriptType::of::<parts::Foe>(),
    ScriptType::of::<parts::Gate>(),
    ScriptType::of::<parts::HealthBar>(),
    ScriptType::of::<parts::Loot>(),
    ScriptType::of::<parts::Owl>(),
    ScriptType::of::<parts::Prop>(),
    ScriptType::of::<parts::Shot>(),
    ScriptType::of::<parts::Shrine>(),
    ScriptType::of::<parts::Warning>(),
    ScriptType::of::<parts::Wizard>(),
];

/// Gives the inspector a widget for each type of field that the engine has none for.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Breed, _>();
    editors.register_inheritable_enum::<Element, _>();
    editors.register_inheritable_enum::<parts::PropKind, _>();
    editors.register_inheritable_enum::<rules::LootKind, _>();
    editors.register_inheritable_inspectable::<Effects>();
    editors.register_inheritable_inspectable::<ElementKit>();
    editors.register_inheritable_inspectable::<Words>();
    editors.register_inheritable_inspectable::<parts::Seal>();
    editors.register_inheritable_inspectable::<rules::Balance>();
    editors.register_inheritable_inspectable::<rules::FoeStats>();
    editors.register_inheritable_inspectable::<rules::Spell>();
    editors.register_inheritable_inspectable::<rules::WizardStats>();
    editors.register_inheritable_vec_collection::<parts::Seal>();
}

const NOTICE_SECONDS: f32 = 5.0;
/// How long the world stands still after a heavy blow, to give it weight.
const IMPACT_TICKS: u32 = 3;

/// The wilds being played.
pub struct Wilds {
    /// The game itself.
    pub world: World,
    view: View,
    words: Words,
    /// Each door that is still shut, and the collider that it removes as it opens.
    doors: Vec<(Id, Handle<Node>)>,
    /// A message, and the seconds for which it still shows.
    notice: Option<(String, f32)>,
    /// Ticks of standing still that are left.
    impact: u32,
    /// Presses gather here while the world stands still.
    orders: Orders,
    /// Whether the pointer aims on the plane in which shots fly, as it does in an old replay.
    aims_level: bool,
    /// Whether the player is our wizard, rather than a user's art.
    pub wears_hat: bool,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let graph = &mut start.scene.graph;
    let (_, level) = the_script::<WildsLevel>(graph, "data/prefabs/wilds-level.rgs")?;
    let (root, mut wizard) = the_script::<parts::Wizard>(graph, "data/prefabs/wizard.rgs")?;
    let at = survey::place(&graph[*wizard.figure]);
    let wears_hat = start.art.is_none();
    if let Some(art) = start.art {
        *wizard.figure = view::dress_player(graph, *wizard.figure, art)?;
    }
    crate::scripts::use_only_camera(graph, *wizard.camera);
    let mut world = World::new(
        survey::terrain(graph)?,
        at,
        start.seed,
        level.tuning(*wizard.stats),
    );
    let (cast, doors) = (
        survey::populate(graph, &mut world),
        survey::doors(graph, &mut world),
    );
    let words = (*level.words).clone();
    let mut view = View::new(graph, &mut world, level, (root, &wizard), cast, start.fov);
    view.cut(start.scene, &world);
    Ok(Box::new(Wilds {
        world,
        view,
        words,
        doors,
        notice: None,
        impact: 0,
        orders: Orders::default(),
        aims_level: false,
        wears_hat,
    }))
}

impl Level for Wilds {
    fn tick(&mut self, tick: &mut Tick) {
        let (input, orders) = (tick.input, &mut self.orders);
        let graph = &tick.scene.graph;
        let aim = match self.aims_level {
            true => Lens::of_scene(graph)
                .and_then(|lens| Some(lens.on_plane(input.pointer, SHOT_HEIGHT)?.xz())),
            false => aim::under_pointer(graph, input.pointer, &self.world, &self.view),
        };
        orders.aim = aim.unwrap_or(self.world.wizard.aim);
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

        for (id, _) in self
            .doors
            .extract_if(.., |door| !tick.scene.graph.is_valid_handle(door.1))
        {
            self.world
                .things
                .iter_mut()
                .filter(|thing| thing.id == id)
                .for_each(|door| door.spent = true);
        }
        self.world.step(&std::mem::take(orders));
        if self.world.events.contains(&Event::Returned) {
            self.view.cut(tick.scene, &self.world);
        }
        self.view
            .cue(&mut tick.scene.graph, tick.sounds, &self.world);
        self.view.show(tick.scene, &self.world);

        self.notice.take_if(|(_, left)| {
            *left -= TICK;
            *left <= 0.0
        });
        for &event in &self.world.events {
            if let Some(text) = story::notice(event, &self.world, &self.words) {
                self.notice = Some((text.to_owned(), NOTICE_SECONDS));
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
        story::hud(
            &self.world,
            &self.words,
            self.notice.as_ref().map(|(text, _)| &**text),
        )
    }

    fn numbers(&self, _: &Graph) -> Vec<(&'static str, f32)> {
        let (world, wizard) = (&self.world, &self.world.wizard.body);
        let boss = world.boss();
        vec![
            ("x", wizard.at.x),
            ("y", 0.0),
            ("z", wizard.at.y),
            ("health", wizard.health),
            ("wading", f32::from(wizard.wading)),
            ("elements", world.wizard.known.len() as f32),
            (
                "owl",
                f32::from(world.owl.as_ref().is_some_and(|owl| owl.free)),
            ),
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
            ("won", f32::from(world.is_won())),
        ]
    }

    fn player(&self, _: &Graph) -> Vec3 {
        self.world.wizard.body.at.extend(0.0).xzy()
    }

    fn aim_level(&mut self) {
        self.aims_level = true;
    }

    fn make_defeat_final(&mut self) {
        self.world.defeat_is_final = true;
    }

    fn has_progress(&self) -> bool {
        let tally = self.world.tally;
        tally.gems + tally.slain > 0 || self.world.wizard.known.len() > 1
    }

    fn player_is_lost(&self, _: &Graph) -> bool {
        self.world.terrain.floor(self.world.wizard.body.at) == Floor::Void
    }
}

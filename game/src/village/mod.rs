//! The village: a 2D world of pixel art that stands up, takes light and casts shadows.
//!
//! The ground, the plants and the props are a Tiled map. Everyone walks in 2D physics, and only
//! their cards and the camera know of a third dimension.

mod air;
mod chore;
mod cues;
mod errand;
mod guest_map;
mod pop_up;
mod script;
mod sky;
mod stray;

pub use air::{CardParticles, Drift};
pub use chore::Chore;
pub use errand::{Errand, Remark};
pub use script::VillageLevel;
pub use sky::{Lamplight, TimeOfDay};
pub use stray::{Hiding, Stray};

use crate::{
    common::{
        Action, Control, Ending, Hud, Level, LevelError, LevelInfo, Sounds, Start, TICK, Tick,
        UserArt, nodes, script::prelude::*, the_script,
    },
    scripts::{IsometricPlayer, Lantern, Physics, Stroller, Talk, Viewpoint, Walker, guest},
};
use air::Air;
use chore::Chores;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox_diorama::{Card, Technique};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use pop_up::PopUp;
use rand::{SeedableRng, rngs::StdRng};
use sky::Sky;

/// This level, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "village",
    title: "The Village",
    blurb: "Pixel art that stands up and casts shadows.",
    landmarks: &["player", "villagers"],
    main_technique: Technique::Cutout,
    first_person: false,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Press(Action::Sprint), "Run"),
        (Control::Press(Action::Use), "Talk, take, light"),
        (Control::Press(Action::View), "Top-down or tilted"),
        (
            Control::Either(Action::Previous, Action::Next),
            "Turn the camera",
        ),
        (Control::Press(Action::Light), "Pass the time"),
    ],
    start,
};

pub(crate) const SCRIPTS: &[ScriptType] = &[
    ScriptType::of::<VillageLevel>(),
    ScriptType::of::<CardParticles>(),
    ScriptType::of::<Chore>(),
    ScriptType::of::<Lamplight>(),
    ScriptType::of::<Stray>(),
    ScriptType::of::<TimeOfDay>(),
];

/// Gives the inspector a widget for each type of field that the engine has none for.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Drift, _>();
    editors.register_inheritable_enum::<Errand, _>();
    editors.register_inheritable_enum::<Hiding, _>();
    editors.register_inheritable_inspectable::<Remark>();
    editors.register_inheritable_vec_collection::<Remark>();
}

/// How often a stray calls out, in seconds.
const CALL_SECONDS: f32 = 3.5;

/// Half the bridge's length and width, in metres.
pub const BRIDGE_HALF_SIZE: Vec2 = vec2(2.5, 1.0);

/// The height of the bridge's deck, `x` metres along from its middle.
pub fn bridge_height(x: f32) -> f32 {
    0.55 * (1.0 - (x / BRIDGE_HALF_SIZE.x).powi(2)).max(0.0)
}

/// Sets the light as the level opens, so that a saved scene looks so in the editor.
pub fn set_opening_light(scene: &mut Scene, level: &VillageLevel) {
    let hour = level.hour_for(&Chores::new(&scene.graph, &level.chores));
    Sky::new(&scene.graph, level).set(scene, hour);
}

/// A lantern of the errand.
struct Post {
    card: Handle<Node>,
    place: Vec2,
    whereabouts: String,
    lit: bool,
    /// It is no part of the errand, and burns whenever the windows do.
    tended: bool,
}

/// What the player can use, by its index.
#[derive(Clone, Copy)]
enum Nearby {
    Villager(usize),
    Lantern(usize),
    Stray(usize, Handle<Node>),
}

struct Village {
    level: VillageLevel,
    script: IsometricPlayer,
    player: Walker,
    view: Viewpoint,
    sky: Sky,
    air: Air,
    pop_up: Option<PopUp>,
    villagers: Vec<Stroller>,
    lanterns: Vec<Post>,
    bridge: Option<Vec2>,
    /// The corners of the ground.
    bounds: [Vec2; 2],
    errand: Errand,
    chores: Chores,
    nearby: Option<Nearby>,
    /// The key that would bring a stray within reach into sight, or take it.
    hint: Option<(Action, String)>,
    /// What is being said, and by whom.
    speech: Option<(Talk, Handle<Node>)>,
    seconds: f32,
    festival_seconds: f32,

    chance: StdRng,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let (_, level) = the_script::<VillageLevel>(&start.scene.graph, "data/village.rgs")?;
    let script = IsometricPlayer::take_over(&mut start.scene.graph)?;
    let mut figure = *script.figure;
    match start.art {
        Some(UserArt::Map(map)) => {
            guest_map::lay_map(start.scene, &map, figure, [*level.scenery, *level.sunbeams])
        }
        Some(art) => figure = guest::wear(&mut start.scene.graph, figure, art)?,
        None => {}
    }
    let graph = &mut start.scene.graph;
    let mut chance = StdRng::seed_from_u64(start.seed);
    let lanterns: Vec<_> = scripted::<Lantern>(graph)
        .map(|(card, lantern)| Post {
            card,
            place: Vec3::from(graph[card].global_position()).xz(),
            whereabouts: (*lantern.whereabouts).clone(),
            lit: *lantern.lit,
            tended: *lantern.lit,
        })
        .collect();
    for post in &lanterns {
        Lantern::set_lit(graph, post.card, post.lit);
    }
    let mut village = Village {
        player: Walker::player(graph, figure, Physics::Flat),
        lanterns,
        view: Viewpoint::new(graph, *script.camera, start.fov),
        sky: Sky::new(graph, &level),
        air: Air::new(graph, &mut chance),
        pop_up: PopUp::new(graph, *level.pop_up),
        villagers: Stroller::all(graph, Physics::Flat),
        bridge: nodes::position(graph, *level.bridge).map(Vec3::xz),
        bounds: guest_map::ground_bounds(graph),
        chores: Chores::new(graph, &level.chores),
        level,
        script,
        errand: Errand::MeetElder,
        nearby: None,
        hint: None,
        speech: None,
        seconds: 0.0,
        festival_seconds: 0.0,

        chance,
    };
    let hour = village.level.hour_for(&village.chores);
    village.stand(start.scene, figure, hour);
    Ok(Box::new(village))
}

impl Village {
    fn dark_lanterns(&self) -> impl Iterator<Item = (usize, &Post)> {
        (self.lanterns.iter().enumerate()).filter(|(_, lantern)| !lantern.lit)
    }

    /// The nearest villager, usable lantern or stray in sight that `wanted` accepts, and where it is.
    fn nearest(&self, graph: &Graph, wanted: impl Fn(Nearby) -> bool) -> Option<(Nearby, Vec2)> {
        let player = self.player.place(graph);
        let villagers = (self.villagers.iter().enumerate())
            .map(|(index, villager)| (Nearby::Villager(index), villager.walker.place(graph)));
        let lanterns = (self.dark_lanterns())
            .filter(|_| self.errand == Errand::LightLanterns)
            .map(|(index, lantern)| (Nearby::Lantern(index), lantern.place));
        let strays = (self.chores.missing())
            .filter(|(_, lost)| lost.is_seen(&self.view) && lost.is_in_reach(player))
            .map(|(index, lost)| (Nearby::Stray(index, lost.node()), lost.place()));
        villagers
            .chain(lanterns)
            .chain(strays)
            .filter(|&(thing, _)| wanted(thing))
            .min_by(|a, b| a.1.distance(player).total_cmp(&b.1.distance(player)))
    }

    fn goal(&self, graph: &Graph) -> Option<(Nearby, Vec2)> {
        let contact = match self.errand {
            Errand::Chores => self.chores.contact(),
            errand => self.level.contact(errand),
        };
        self.nearest(graph, |thing| match thing {
            Nearby::Villager(index) => contact == Some(self.villagers[index].walker.figure),
            Nearby::Lantern(_) | Nearby::Stray(..) => true,
        })
    }

    fn press_use(&mut self, graph: &mut Graph, sounds: &mut Sounds) {
        match (self.speech.take(), self.nearby) {
            (Some((talk, speaker)), _) => match talk.go_on(sounds) {
                Some(talk) => self.speech = Some((talk, speaker)),
                None => self.after_talk(speaker, sounds),
            },
            (None, Some(Nearby::Villager(index))) => {
                let villager = &self.villagers[index];
                let (node, script) = (villager.walker.figure, &villager.script);
                let lines = (self.chores.remark(node))
                    .filter(|_| self.errand == Errand::Chores)
                    .or(self.level.remark(self.errand, node))
                    .unwrap_or(&script.lines);
                self.speech = Some((Talk::begin(script, lines, sounds), node));
                let towards = villager.walker.place(graph) - self.player.place(graph);
                self.player.facing = towards.normalize_or(Vec2::Y);
            }
            (None, Some(Nearby::Stray(index, _))) => self.chores.take(graph, index, sounds),
            (None, Some(Nearby::Lantern(index))) => {
                let lantern = &mut self.lanterns[index];
                lantern.lit = true;
                Lantern::set_lit(graph, lantern.card, true);
                sounds.play("lantern");
                // Each lantern brings the night nearer.
                self.sky
                    .hurry_to(21.0 - self.dark_lanterns().count() as f32);
            }
            (None, None) => {}
        }
        if self.errand == Errand::LightLanterns && self.dark_lanterns().next().is_none() {
            self.advance(Errand::Return, sounds);
        }
    }

    fn after_talk(&mut self, speaker: Handle<Node>, sounds: &mut Sounds) {
        if self.errand == Errand::Chores && self.chores.after_talk(speaker) {
            self.sky.hurry_to(self.level.hour_for(&self.chores));
            sounds.play("pickup");
        }
        let errand = match self.level.after_talk(self.errand, speaker) {
            Errand::Chores if self.chores.present().is_none() => Errand::FetchEmber,
            errand => errand,
        };
        self.advance(errand, sounds);
    }

    fn advance(&mut self, errand: Errand, sounds: &mut Sounds) {
        if std::mem::replace(&mut self.errand, errand) == errand {
            return;
        }
        if errand == Errand::Festival {
            self.sky.hurry_to(21.5);
            sounds.play("victory");
        } else {
            sounds.play("pickup");
        }
    }

    fn walk(&mut self, tick: &mut Tick) {
        let graph = &mut tick.scene.graph;

        let place = self.player.place(graph);
        // A user's map may have no fence round it.
        let [low, high] = self.bounds.map(|corner| (corner - place) / TICK);
        let wanted = match self.speech {
            Some(_) => Vec2::ZERO,
            None => self.script.wish(tick.input, &self.view),
        };
        let velocity = wanted.clamp(low.min(Vec2::ZERO), high.max(Vec2::ZERO));
        if self.player.walk(graph, velocity) {
            let on_bridge = graph[self.player.figure].global_position().y > 0.0;
            let step = if on_bridge { "step-wood" } else { "step-grass" };
            (tick.sounds).play_with(step, 0.5, 1.0 + 0.1 * (self.seconds * 9.0).sin());
        }
    }

    /// Finds what the player can use, and lets the nearest stray be heard.
    fn look_around(&mut self, graph: &Graph, sounds: &mut Sounds) {
        let player = self.player.place(graph);
        let in_reach = |found: Option<(Nearby, Vec2)>| {
            let (thing, place) = found?;
            // A stray has a reach of its own.
            (matches!(thing, Nearby::Stray(..)) || place.distance(player) < *self.level.reach)
                .then_some(thing)
        };
        self.nearby = in_reach(self.goal(graph))
            .or_else(|| in_reach(self.nearest(graph, |_| true)))
            .filter(|_| self.errand != Errand::Festival);

        let strays = self.chores.missing();
        let strays = strays.map(|(_, lost)| (lost, lost.place().distance(player)));
        let nearest = strays.min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((lost, distance)) = nearest.filter(|_| self.seconds % CALL_SECONDS < TICK) {
            lost.call(sounds, distance);
        }
        let hinted = match self.nearby {
            Some(Nearby::Stray(index, _)) => self.chores.missing().find(|it| it.0 == index),
            _ => self.chores.missing().find(|it| it.1.is_in_reach(player)),
        };
        self.hint = hinted.map(|(_, lost)| lost.prompt(&self.view));
    }

    /// Where someone's figure stands: on the ground, or on the bridge's arch.
    fn standing(&self, graph: &Graph, walker: &Walker) -> Vec3 {
        let height = (self.bridge.map(|middle| walker.place(graph) - middle))
            .filter(|offset| offset.y.abs() < BRIDGE_HALF_SIZE.y)
            .map_or(0.0, |offset| bridge_height(offset.x));
        walker.feet(graph) + Vec3::Y * height
    }

    /// Cuts to the player at rest on `spot`.
    fn stand(&mut self, scene: &mut Scene, spot: Handle<Node>, hour: f32) {
        let position = Vec3::from(scene.graph[spot].global_position());
        (self.speech, self.nearby, self.hint) = (None, None, None);
        self.player.put(&mut scene.graph, position);
        self.view.jump_to(&mut scene.graph, position.with_y(0.0));
        self.sky.set(scene, hour);
        self.show(&mut scene.graph);
    }

    /// Poses everything that only follows the state.
    fn show(&self, graph: &mut Graph) {
        let villagers = self.villagers.iter().map(|villager| &villager.walker);
        for walker in villagers.chain([&self.player]) {
            let lift = self.standing(graph, walker).y - walker.feet(graph).y;
            walker.show(graph, self.view.to_ground(Vec2::Y), lift);
        }
        let darkness = self.sky.darkness();
        (self.air).show(graph, self.seconds, darkness, self.festival_seconds);
        for post in self.lanterns.iter().filter(|post| post.tended) {
            nodes::edit(graph, post.card, |card: &mut Card| {
                card.play(if darkness > 0.1 { "lit" } else { "dark" });
            });
        }
        if let Some(pop_up) = &self.pop_up {
            pop_up.show(graph, &self.view);
        }
        self.chores.show(graph, &self.view);
        self.show_cues(graph);
    }
}

impl Level for Village {
    fn tick(&mut self, tick: &mut Tick) {
        self.seconds += TICK;
        if self.errand == Errand::Festival {
            self.festival_seconds += TICK;
        }
        if tick.input.pressed(Action::Light) {
            self.sky.hurry(3.0);
        }
        if tick.input.pressed(Action::Use) {
            self.press_use(&mut tick.scene.graph, tick.sounds);
        }
        self.walk(tick);
        self.sky.tick(tick.scene, self.level.deadline(&self.chores));

        let graph = &mut tick.scene.graph;
        let player = self.player.place(graph);
        for villager in &mut self.villagers {
            villager.tick(graph, player, &mut self.chance);
        }
        let standing = self.standing(graph, &self.player);
        self.chores.tick(graph, standing);
        self.look_around(graph, tick.sounds);
        self.view.tick(graph, tick.input, self.player.feet(graph));
        self.show(graph);

        let darkness = self.sky.darkness();
        tick.sounds.keep_playing("village-tune", 0.5, 1.0);
        tick.sounds
            .keep_playing("village-day", 0.7 * (1.0 - darkness), 1.0);
        tick.sounds
            .keep_playing("village-night", 0.6 * darkness, 1.0);
    }

    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>) {
        let time = nodes::script::<TimeOfDay>(&scene.graph, spot);
        let hour = time.map_or(*self.level.opening_hour, |time| *time.hour);
        self.stand(scene, spot, hour);
    }

    fn skip_chores(&mut self, scene: &mut Scene) {
        let chores = std::mem::take(&mut self.chores);
        let is_witness = |villager: &mut Stroller| chores.has_witness(villager.walker.figure);
        for witness in self.villagers.extract_if(.., is_witness) {
            witness.walker.remove(&mut scene.graph);
        }
        // These hold a villager's index.
        (self.nearby, self.hint) = (None, None);
        if !chores.is_empty() {
            self.sky.set(scene, *self.level.opening_hour);
        }
    }

    fn hud(&self) -> Hud {
        let dark: Vec<&str> = (self.dark_lanterns())
            .map(|(_, lantern)| lantern.whereabouts.as_str())
            .collect();
        let minutes = (self.sky.hour() * 6.0) as u32 * 10;
        let mut counters = vec![(
            "Time".into(),
            format!("{:02}:{:02}", minutes / 60, minutes % 60),
        )];
        counters.extend(self.chores.counter());
        if self.errand.has_ember() {
            let count = self.lanterns.len();
            counters.push((
                "Lanterns".into(),
                format!("{} / {count}", count - dark.len()),
            ));
        }
        let prompt = match self.nearby {
            _ if self.speech.is_some() => None,
            Some(Nearby::Villager(_)) => Some((Action::Use, "Talk".into())),
            Some(Nearby::Lantern(_)) => Some((Action::Use, "Light the lantern".into())),
            Some(Nearby::Stray(..)) | None => self.hint.clone(),
        };
        Hud {
            counters,
            objective: match self.errand {
                // A user's map has nobody on it, and so no errand.
                _ if self.villagers.is_empty() => String::new(),
                Errand::Chores => self.chores.objective().unwrap_or_default(),
                errand => self.level.objective(errand, &dark),
            },
            prompt,
            dialogue: self.speech.as_ref().map(|(talk, _)| talk.dialogue()),
            ending: (self.festival_seconds > *self.level.festival_seconds).then(|| {
                let taken = crate::common::hud::clock(self.seconds - self.festival_seconds);
                Ending {
                    won: true,
                    title: (*self.level.closing_title).clone(),
                    summary: format!("Every lantern lit in {taken}."),
                }
            }),
            ..Hud::default()
        }
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let at = graph[self.player.figure].global_position();
        let mut numbers = vec![
            ("x", at.x),
            ("y", at.y),
            ("z", at.z),
            ("tilt", self.view.tilt()),
            ("yaw", self.view.yaw()),
            ("hour", self.sky.hour()),
            ("errand", f32::from(self.errand as u8)),
            ("dark-lanterns", self.dark_lanterns().count() as f32),
            ("talking", f32::from(self.speech.is_some())),
            (
                "won",
                f32::from(self.festival_seconds > *self.level.festival_seconds),
            ),
        ];
        // A replay holds a hash of these, so a village with no chores must have no more.
        if !self.chores.is_empty() {
            numbers.push(("chores-done", self.chores.done() as f32));
            numbers.push(("missing", self.chores.missing().count() as f32));
        }
        numbers
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        self.player.feet(graph)
    }

    fn has_progress(&self) -> bool {
        self.errand != Errand::MeetElder
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        let (place, [low, high]) = (self.player.place(graph), self.bounds);
        !(place.cmpge(low - 1.0) & place.cmple(high + 1.0)).all()
    }
}

//! The village: a 2D world of pixel art that stands up, takes light and casts shadows.
//!
//! The ground, the plants and the props are a Tiled map. Everyone walks in 2D physics, and only
//! their cards and the camera know of a third dimension.

mod air;
mod errand;
mod guest_map;
mod pop_up;
mod script;
mod sky;

pub use air::{CardParticles, Drift};
pub use errand::{Errand, Remark};
pub use script::VillageLevel;
pub use sky::Lamplight;

use crate::{
    common::{
        Action, Control, Ending, Hud, Level, LevelError, LevelInfo, Sounds, Start, TICK, Tick,
        UserArt, nodes, script::prelude::*, the_script,
    },
    scripts::{IsometricPlayer, Lantern, Physics, Stroller, Talk, Viewpoint, Walker, guest},
};
use air::Air;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox_diorama::{Card, Technique};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use pop_up::PopUp;
use rand::{SeedableRng, rngs::StdRng};
use sky::Sky;

/// This level, as the shell knows it.
pub static INFO: LevelInfo = LevelInfo {
    name: "village",
    title: "The Village",
    blurb: "Pixel art that stands up and casts shadows.",

    main_technique: Technique::Cutout,
    first_person: false,
    ambient_occlusion: false,
    controls: &[
        (Control::Move, "Walk"),
        (Control::Press(Action::Sprint), "Run"),
        (Control::Press(Action::Use), "Talk, light"),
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
    ScriptType::of::<Lamplight>(),
];

/// Gives the inspector a widget for each type of field that the engine has none for.
pub(crate) fn register_fields(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Drift, _>();
    editors.register_inheritable_enum::<Errand, _>();
    editors.register_inheritable_inspectable::<Remark>();
    editors.register_inheritable_vec_collection::<Remark>();
}

/// Half the bridge's length and width, in metres.
pub const BRIDGE_HALF_SIZE: Vec2 = vec2(2.5, 1.0);

/// The height of the bridge's deck, `x` metres along from its middle.
pub fn bridge_height(x: f32) -> f32 {
    0.55 * (1.0 - (x / BRIDGE_HALF_SIZE.x).powi(2)).max(0.0)
}

/// Sets the light as the level opens, so that a saved scene looks so in the editor.
pub fn set_opening_light(scene: &mut Scene, level: &VillageLevel) {
    Sky::new(&scene.graph, level).reset(scene);
}

/// A lantern of the errand.
struct Post {
    card: Handle<Node>,
    place: Vec2,

    whereabouts: String,
    lit: bool,
}

/// What the player can use, by its index.
#[derive(Clone, Copy)]
enum Nearby {
    Villager(usize),
    Lantern(usize),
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
    nearby: Option<Nearby>,
    /// What is being said, and where that will leave the errand.
    speech: Option<(Talk, Errand)>,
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
        level,
        script,
        errand: Errand::MeetElder,
        nearby: None,
        speech: None,
        seconds: 0.0,
        festival_seconds: 0.0,

        chance,
    };
    village.go_to(start.scene, figure);
    Ok(Box::new(village))
}

impl Village {
    fn dark_lanterns(&self) -> impl Iterator<Item = (usize, &Post)> {
        (self.lanterns.iter().enumerate()).filter(|(_, lantern)| !lantern.lit)
    }

    /// The nearest villager or usable lantern that `wanted` accepts, and where it is.
    fn nearest(&self, graph: &Graph, wanted: impl Fn(Nearby) -> bool) -> Option<(Nearby, Vec2)> {
        let player = self.player.place(graph);
        let villagers = (self.villagers.iter().enumerate())
            .map(|(index, villager)| (Nearby::Villager(index), villager.walker.place(graph)));
        let lanterns = (self.dark_lanterns())
            .filter(|_| self.errand == Errand::LightLanterns)
            .map(|(index, lantern)| (Nearby::Lantern(index), lantern.place));
        villagers
            .chain(lanterns)
            .filter(|&(thing, _)| wanted(thing))
            .min_by(|a, b| a.1.distance(player).total_cmp(&b.1.distance(player)))
    }

    fn goal(&self, graph: &Graph) -> Option<(Nearby, Vec2)> {
        self.nearest(graph, |thing| match thing {
            Nearby::Villager(index) => {
                self.level.contact(self.errand) == Some(self.villagers[index].walker.figure)
            }
            Nearby::Lantern(_) => true,
        })
    }

    fn press_use(&mut self, graph: &mut Graph, sounds: &mut Sounds) {
        match (self.speech.take(), self.nearby) {
            (Some((talk, then)), _) => match talk.go_on(sounds) {
                Some(talk) => self.speech = Some((talk, then)),
                None => self.advance(then, sounds),
            },
            (None, Some(Nearby::Villager(index))) => {
                let villager = &self.villagers[index];
                let (node, script) = (villager.walker.figure, &villager.script);
                let lines = self
                    .level
                    .remark(self.errand, node)
                    .unwrap_or(&script.lines);
                let speech = (
                    Talk::begin(script, lines, sounds),
                    self.level.after_talk(self.errand, node),
                );
                let towards = villager.walker.place(graph) - self.player.place(graph);
                self.player.facing = towards.normalize_or(Vec2::Y);
                self.speech = Some(speech);
            }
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

    /// Poses everything that only follows the state.
    fn show(&self, graph: &mut Graph) {
        let villagers = self.villagers.iter().map(|villager| &villager.walker);
        for walker in villagers.chain([&self.player]) {
            let height = (self.bridge.map(|middle| walker.place(graph) - middle))
                .filter(|offset| offset.y.abs() < BRIDGE_HALF_SIZE.y)
                .map_or(0.0, |offset| bridge_height(offset.x));
            walker.show(graph, self.view.to_ground(Vec2::Y), height);
        }
        (self.air).show(
            graph,
            self.seconds,
            self.sky.darkness(),
            self.festival_seconds,
        );
        if let Some(pop_up) = &self.pop_up {
            pop_up.show(graph, &self.view);
        }
        if let Ok(card) = graph.try_get_mut_of_type::<Card>(*self.level.sunbeams) {
            let strength = self.sky.sunbeams(self.view.yaw()) * self.view.tilt_share();
            card.look.tint.a = (strength * (230.0 + 25.0 * (self.seconds * 0.7).sin())) as u8;
            card.set_visibility(strength > 0.01);
        }
        let (ember, marker) = (*self.level.ember, *self.level.marker);
        if graph.is_valid_handle(ember) {
            let carried = matches!(
                self.errand,
                Errand::LightLanterns | Errand::Return | Errand::Festival
            );
            let circling = Vec2::from_angle(self.seconds * 1.7) * 0.6;
            let player = Vec3::from(graph[self.player.figure].global_position());
            let player = self.player.feet(graph).with_y(player.y);
            let position = player + vec3(circling.x, 1.1, circling.y);
            graph[ember].set_visibility(carried);
            (graph[ember].local_transform_mut()).set_position(position.into());
        }
        if graph.is_valid_handle(marker) {
            let goal = self.goal(graph).filter(|_| self.speech.is_none());
            graph[marker].set_visibility(goal.is_some());
            if let Some((thing, place)) = goal {
                let above = if matches!(thing, Nearby::Lantern(_)) {
                    3.1
                } else {
                    2.2
                };
                let lift = self.view.up() * (above + 0.08 * (self.seconds * 4.0).sin());
                let position = vec3(place.x, 0.0, place.y) + lift;
                let position = position + self.view.towards_eye(position) * 4.0;
                graph[marker]
                    .local_transform_mut()
                    .set_position(position.into());
            }
        }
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
        self.sky.tick(tick.scene);

        let graph = &mut tick.scene.graph;
        let player = self.player.place(graph);
        for villager in &mut self.villagers {
            villager.tick(graph, player, &mut self.chance);
        }
        let in_reach = |found: Option<(Nearby, Vec2)>| {
            found
                .filter(|(_, place)| place.distance(player) < *self.level.reach)
                .map(|(thing, _)| thing)
        };
        self.nearby = in_reach(self.goal(graph))
            .or_else(|| in_reach(self.nearest(graph, |_| true)))
            .filter(|_| self.errand != Errand::Festival);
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
        let position = Vec3::from(scene.graph[spot].global_position());
        (self.speech, self.nearby) = (None, None);
        self.player.put(&mut scene.graph, position);
        self.view.jump_to(&mut scene.graph, position.with_y(0.0));
        self.sky.reset(scene);
        self.show(&mut scene.graph);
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
        if self.errand >= Errand::LightLanterns {
            let count = self.lanterns.len();
            counters.push((
                "Lanterns".into(),
                format!("{} / {count}", count - dark.len()),
            ));
        }
        let prompt = self.nearby.filter(|_| self.speech.is_none());
        Hud {
            counters,
            // A user's map has nobody on it, and so no errand.
            objective: match self.villagers.is_empty() {
                true => String::new(),
                false => self.level.objective(self.errand, &dark),
            },
            prompt: prompt.map(|thing| match thing {
                Nearby::Villager(_) => (Action::Use, "Talk".into()),
                Nearby::Lantern(_) => (Action::Use, "Light the lantern".into()),
            }),
            dialogue: self.speech.as_ref().map(|(talk, _)| talk.dialogue()),
            ending: (self.festival_seconds > *self.level.festival_seconds).then(|| {
                let taken = (self.seconds - self.festival_seconds) as u32;
                Ending {
                    won: true,
                    title: (*self.level.closing_title).clone(),
                    summary: format!("Every lantern lit in {}:{:02}.", taken / 60, taken % 60),
                }
            }),
            ..Hud::default()
        }
    }

    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)> {
        let at = graph[self.player.figure].global_position();
        vec![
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
        ]
    }

    fn player(&self, graph: &Graph) -> Vec3 {
        self.player.feet(graph)
    }

    fn has_progress(&self) -> bool {
        self.errand > Errand::MeetElder
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        let (place, [low, high]) = (self.player.place(graph), self.bounds);
        !(place.cmpge(low - 1.0) & place.cmple(high + 1.0)).all()
    }
}

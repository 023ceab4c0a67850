//! The village: a 2D world of pixel art that stands up, takes light and casts shadows.
//!
//! The ground, the plants and the props are a Tiled map. Everyone walks in 2D physics, and only
//! their cards and the camera know of a third dimension.

mod air;
mod camera;
mod errand;
mod guest;
mod pop_up;
mod sky;
mod villagers;
mod walker;

pub use camera::TILT;
pub use errand::Errand;
pub use pop_up::POP_UP;
pub use sky::LAMPLIGHT;
pub use walker::{BRIDGE_HALF_SIZE, bridge_height};

use crate::common::{
    Action, Control, Dialogue, Ending, Hud, Level, LevelError, LevelInfo, Sounds, Start, TICK,
    Tick, find,
};
use air::Air;
use camera::Viewpoint;
use errand::Speech;
use fyrox::{
    core::pool::Handle,
    scene::{Scene, graph::Graph, node::Node, rigidbody::RigidBodyType},
};
use fyrox_diorama::{Card, Technique};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use pop_up::PopUp;
use rand::{SeedableRng, rngs::StdRng};
use sky::Sky;
use villagers::Villager;
use walker::Walker;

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

/// In metres a second.
const WALK: f32 = 3.4;
const RUN: f32 = 5.6;
/// How near someone or something must be to be used, in metres.
const REACH: f32 = 1.8;
/// How long the sky lanterns rise before the end screen, in seconds.
const FESTIVAL_SECONDS: f32 = 9.0;

/// Sets the camera and the light as the level opens, so that a saved scene looks so in the editor.
pub fn set_opening(scene: &mut Scene) -> Result<(), LevelError> {
    let graph = &mut scene.graph;
    let player = graph[find(graph, "player")?].global_position().into();
    Viewpoint::new(find(graph, "camera")?, None).jump_to(graph, player);
    Sky::new(graph)?.reset(scene);
    Ok(())
}

struct Lantern {
    card: Handle<Node>,
    place: Vec2,
    /// The node's tag, such as "by the pond".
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
    player: Walker,
    view: Viewpoint,
    sky: Sky,
    air: Air,
    pop_up: Option<PopUp>,
    villagers: Vec<Villager>,
    lanterns: Vec<Lantern>,
    bridge: Option<Vec2>,
    wheel: Option<Handle<Node>>,
    /// Floats over whoever or whatever is wanted next.
    marker: Option<Handle<Node>>,
    /// Follows the player while there are lanterns to light.
    ember: Option<Handle<Node>>,
    /// A card of light before the camera.
    sunbeams: Option<Handle<Node>>,
    /// The corners of the ground.
    bounds: [Vec2; 2],
    errand: Errand,
    nearby: Option<Nearby>,
    /// What is being said, from its current line on.
    speech: Option<Speech>,
    seconds: f32,
    festival_seconds: f32,
    /// Metres walked since the last footstep was heard.
    stride: f32,
    chance: StdRng,
}

fn start(start: Start) -> Result<Box<dyn Level>, LevelError> {
    let guest = match start.art {
        Some(art) => guest::welcome(start.scene, art)?,
        None => None,
    };
    let graph = &mut start.scene.graph;
    let place = |graph: &Graph, node: Handle<Node>| Vec3::from(graph[node].global_position()).xz();
    let mut chance = StdRng::seed_from_u64(start.seed);

    let figure = find(graph, "player")?;
    let mut player = Walker::new(graph, figure, RigidBodyType::Dynamic);
    player.guest = guest;
    let posts = find(graph, "lanterns").map_or(&[][..], |parent| graph[parent].children());
    let lanterns = posts.iter().map(|&card| Lantern {
        card,
        place: place(graph, card),
        whereabouts: graph[card].tag().to_owned(),
        lit: (graph[card].cast::<Card>()).is_none_or(|card| card.flipbook.tag == "lit"),
    });
    let mut village = Village {
        player,
        lanterns: lanterns.collect(),
        view: Viewpoint::new(find(graph, "camera")?, start.fov),
        sky: Sky::new(graph)?,
        air: Air::new(graph, &mut chance),
        pop_up: PopUp::find(graph),
        villagers: Villager::all(graph),
        bridge: find(graph, "bridge").ok().map(|node| place(graph, node)),
        wheel: find(graph, "wheel").ok(),
        marker: find(graph, "marker").ok(),
        sunbeams: find(graph, "sunbeams").ok(),
        ember: find(graph, "ember").ok(),
        bounds: guest::ground_bounds(graph),
        errand: Errand::MeetElder,
        nearby: None,
        speech: None,
        seconds: 0.0,
        festival_seconds: 0.0,
        stride: 0.0,
        chance,
    };
    village.go_to(start.scene, figure);
    Ok(Box::new(village))
}

impl Village {
    fn dark_lanterns(&self) -> impl Iterator<Item = (usize, &Lantern)> {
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
            Nearby::Villager(index) => self.errand.contact() == Some(&self.villagers[index].name),
            Nearby::Lantern(_) => true,
        })
    }

    fn press_use(&mut self, graph: &mut Graph, sounds: &mut Sounds) {
        match (self.speech.take(), self.nearby) {
            (Some(speech), _) if speech.lines.len() > 1 => {
                let lines = &speech.lines[1..];
                self.speech = Some(Speech { lines, ..speech });
                sounds.play_with("talk", 1.0, speech.pitch);
            }
            (Some(speech), _) => self.advance(speech.then, sounds),
            (None, Some(Nearby::Villager(index))) => {
                let villager = &self.villagers[index];
                let speech = self.errand.speech(&villager.name);
                let voice = if villager.name == "cat" {
                    "meow"
                } else {
                    "talk"
                };
                sounds.play_with(voice, 1.0, speech.pitch);
                let towards = villager.walker.place(graph) - self.player.place(graph);
                self.player.facing = towards.normalize_or(Vec2::Y);
                self.speech = Some(speech);
            }
            (None, Some(Nearby::Lantern(index))) => {
                let lantern = &mut self.lanterns[index];
                lantern.lit = true;
                if let Some(card) = graph[lantern.card].cast_mut::<Card>() {
                    card.play("lit");
                }
                for light in graph[lantern.card].children().to_vec() {
                    graph[light].set_enabled(true);
                }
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
        let speed = match self.speech {
            Some(_) => 0.0,
            None if tick.input.held(Action::Sprint) => RUN,
            None => WALK,
        };
        let place = self.player.place(graph);
        // A user's map may have no fence round it.
        let [low, high] = self.bounds.map(|corner| (corner - place) / TICK);
        let wanted = self.view.to_ground(tick.input.movement) * speed;
        let velocity = wanted.clamp(low.min(Vec2::ZERO), high.max(Vec2::ZERO));
        self.player.walk(graph, velocity);

        self.stride += velocity.length() * TICK;
        if self.stride > 0.85 {
            self.stride = 0.0;
            let on_bridge = graph[self.player.figure].global_position().y > 0.0;
            let step = if on_bridge { "step-wood" } else { "step-grass" };
            (tick.sounds).play_with(step, 0.5, 1.0 + 0.1 * (self.seconds * 9.0).sin());
        }
    }

    /// Poses everything that only follows the state.
    fn show(&self, graph: &mut Graph) {
        let villagers = self.villagers.iter().map(|villager| &villager.walker);
        for walker in villagers.chain([&self.player]) {
            walker.show(graph, &self.view, self.bridge);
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
        if let Some(wheel) = self.wheel {
            let turn = Quat::from_rotation_z(self.seconds * -0.6);
            graph[wheel].local_transform_mut().set_rotation(turn.into());
        }
        if let Some(card) = (self.sunbeams).and_then(|card| graph[card].cast_mut::<Card>()) {
            let strength = self.sky.sunbeams(self.view.yaw()) * self.view.tilt() / camera::TILT;
            card.look.tint.a = (strength * (230.0 + 25.0 * (self.seconds * 0.7).sin())) as u8;
            card.set_visibility(strength > 0.01);
        }
        if let Some(ember) = self.ember {
            let carried = matches!(
                self.errand,
                Errand::LightLanterns | Errand::Return | Errand::Festival
            );
            let circling = Vec2::from_angle(self.seconds * 1.7) * 0.6;
            let player = Vec3::from(**graph[self.player.figure].local_transform().position());
            let position = player + vec3(circling.x, 1.1, circling.y);
            graph[ember].set_visibility(carried);
            (graph[ember].local_transform_mut()).set_position(position.into());
        }
        if let Some(marker) = self.marker {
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
                .filter(|(_, place)| place.distance(player) < REACH)
                .map(|(thing, _)| thing)
        };
        self.nearby = in_reach(self.goal(graph))
            .or_else(|| in_reach(self.nearest(graph, |_| true)))
            .filter(|_| self.errand != Errand::Festival);
        self.view.tick(graph, tick.input, player);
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
        self.player.put(&mut scene.graph, position.xz());
        self.view.jump_to(&mut scene.graph, position);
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
                false => self.errand.objective(&dark),
            },
            prompt: prompt.map(|thing| match thing {
                Nearby::Villager(_) => (Action::Use, "Talk".into()),
                Nearby::Lantern(_) => (Action::Use, "Light the lantern".into()),
            }),
            dialogue: self.speech.map(|speech| Dialogue {
                speaker: speech.speaker.into(),
                text: speech.lines[0].into(),
            }),
            ending: (self.festival_seconds > FESTIVAL_SECONDS).then(|| {
                let taken = (self.seconds - self.festival_seconds) as u32;
                Ending {
                    won: true,
                    title: "Lantern Night".into(),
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
            ("won", f32::from(self.festival_seconds > FESTIVAL_SECONDS)),
        ]
    }

    fn has_progress(&self) -> bool {
        self.errand > Errand::MeetElder
    }

    fn player_is_lost(&self, graph: &Graph) -> bool {
        let (place, [low, high]) = (self.player.place(graph), self.bounds);
        !(place.cmpge(low - 1.0) & place.cmple(high + 1.0)).all()
    }
}

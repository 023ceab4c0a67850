//! Lost things, which only a turned or a top-down camera can see.

use crate::{
    common::{Action, Sounds, TICK, nodes, script::prelude::*},
    scripts::Viewpoint,
};
use fyrox_diorama::Card;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// How long it takes to leap out of hiding, in seconds.
const LEAP_SECONDS: f32 = 0.7;
/// A follower's top speed, in metres a second. It keeps up with a player who runs.
const SCAMPER: f32 = 6.0;

/// Something that a `Chore` asks for. Its node is a card.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b82e60d9-1c47-4f3a-8d55-07a9e3c1d6b8")]
#[visit(optional)]
pub struct Stray {
    /// Which camera can see it.
    pub hiding: InheritableVariable<Hiding>,
    /// Where it is, as the objective says it: "at the inn".
    pub whereabouts: InheritableVariable<String>,
    /// How near the player must be to take it, in metres across the ground.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub reach: InheritableVariable<f32>,
    /// Shown within reach, while the camera sees it.
    pub prompt: InheritableVariable<String>,
    /// Shown within reach, while the camera does not.
    pub hint: InheritableVariable<String>,
    /// Whether it mews to a player who is near. Anything else chimes.
    pub mews: InheritableVariable<bool>,
    /// With a home, it follows the player by its clips `walk` and `idle`, and goes there when the
    /// chore is done. With none, the player pockets it.
    pub home: InheritableVariable<Handle<Node>>,
}

impl Default for Stray {
    fn default() -> Self {
        Self {
            hiding: Default::default(),
            whereabouts: "nearby".to_owned().into(),
            reach: 4.0.into(),
            prompt: "Take it".to_owned().into(),
            hint: "Something is near".to_owned().into(),
            mews: Default::default(),
            home: Default::default(),
        }
    }
}

impl ScriptTrait for Stray {}

impl Inspect for Stray {
    fn inspect(&self, check: &mut Inspection) {
        if check.graph[check.node].cast::<Card>().is_none() {
            check.fault("its node is no Card. Move the script to one.");
        }
        check.may_have("home", *self.home, Wanted::any("the place that it goes to"));
    }
}

/// Where a [`Stray`] is, and so what the player must do with the camera.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5d0c94e7-a3b1-4c68-b2f9-6e17d8a40c53")]
pub enum Hiding {
    /// On a wall that faces along the node's +Z. The camera must turn to that side.
    #[default]
    OnWall,
    /// Under water, which mirrors the sky to any camera that does not look straight down.
    UnderWater,
}

impl Hiding {
    /// From 0, hidden, to 1. `facing` is the cosine between the wall's normal and the way to the
    /// camera, and `tilt` runs from 0, top-down, to 1.
    fn clarity(self, facing: f32, tilt: f32) -> f32 {
        match self {
            Self::OnWall => (facing - 0.1) / 0.3,
            Self::UnderWater => (0.6 - tilt) / 0.5,
        }
        .clamp(0.0, 1.0)
    }
}

/// A [`Stray`] in play.
pub struct Lost {
    node: Handle<Node>,
    script: Stray,
    /// Where it hides.
    spot: Vec3,
    outward: Vec2,
    /// Where it is, and for how many seconds it has been found.
    found: Option<(Vec3, f32)>,
}

impl Lost {
    pub fn new(graph: &Graph, node: Handle<Node>) -> Option<Self> {
        let script = nodes::script::<Stray>(graph, node)?.clone();
        graph[node].is_globally_enabled().then(|| Self {
            node,
            script,
            spot: graph[node].global_position().into(),
            outward: Vec3::from(graph[node].look_vector())
                .xz()
                .normalize_or(Vec2::Y),
            found: None,
        })
    }

    pub fn is_hidden(&self) -> bool {
        self.found.is_none()
    }

    pub fn whereabouts(&self) -> &str {
        &self.script.whereabouts
    }

    pub fn node(&self) -> Handle<Node> {
        self.node
    }

    pub fn place(&self) -> Vec2 {
        self.spot.xz()
    }

    pub fn is_in_reach(&self, player: Vec2) -> bool {
        self.place().distance(player) < *self.script.reach
    }

    fn clarity(&self, view: &Viewpoint) -> f32 {
        let facing = -self.outward.dot(view.to_ground(Vec2::Y));
        self.script.hiding.clarity(facing, view.tilt_share())
    }

    pub fn is_seen(&self, view: &Viewpoint) -> bool {
        self.clarity(view) > 0.7
    }

    /// The key to press within its reach, and why. A hint names the shorter way round.
    pub fn prompt(&self, view: &Viewpoint) -> (Action, String) {
        let action = match *self.script.hiding {
            _ if self.is_seen(view) => return (Action::Use, (*self.script.prompt).clone()),
            Hiding::UnderWater => Action::View,
            Hiding::OnWall if self.outward.dot(view.to_ground(Vec2::X)) > 0.0 => Action::Previous,
            Hiding::OnWall => Action::Next,
        };
        (action, (*self.script.hint).clone())
    }

    /// Calls out to a player who is `distance` metres away.
    pub fn call(&self, sounds: &mut Sounds, distance: f32) {
        let volume = 1.0 - distance / (2.5 * *self.script.reach);
        match *self.script.mews {
            _ if volume <= 0.0 => {}
            true => sounds.play_with("meow", volume, 1.5),
            false => sounds.play_with("ore-chime", 0.4 * volume, 1.3),
        }
    }

    pub fn take(&mut self, graph: &mut Graph, sounds: &mut Sounds) {
        self.found = Some((self.spot, 0.0));
        // On a house it lay down with the house. From now on it stands by itself.
        graph.link_nodes(self.node, graph.root());
        nodes::put(graph, self.node, self.spot);
        self.reveal(graph, 1.0);
        if *self.script.hiding == Hiding::UnderWater {
            sounds.play("splash");
        }
        self.call(sounds, 0.0);
    }

    /// Leaps to the player, and then trots after them to `behind`, or home.
    pub fn tick(&mut self, graph: &mut Graph, player: Vec3, behind: Vec3, goes_home: bool) {
        let Some((at, seconds)) = &mut self.found else {
            return;
        };
        let (was, home) = (*at, nodes::position(graph, *self.script.home));
        *seconds += TICK;
        let leap = *seconds / LEAP_SECONDS;
        if leap < 1.0 {
            let landing = home.map_or(player + Vec3::Y, |_| behind);
            *at = self.spot.lerp(landing, leap) + Vec3::Y * 4.0 * leap * (1.0 - leap);
        } else if let Some(home) = home {
            let goal = if goes_home { home } else { behind };
            *at = at.move_towards(goal, (at.distance(goal) * 7.0).min(SCAMPER) * TICK);
        } else {
            return nodes::show(graph, self.node, false);
        }
        nodes::put(graph, self.node, *at);
        let step = (*at - was).with_y(0.0);
        if home.is_some() {
            nodes::edit(graph, self.node, |card: &mut Card| {
                let moving = step.length() > 0.3 * TICK;
                if moving {
                    card.turn_to(step.into());
                }
                card.play(if moving { "walk" } else { "idle" });
            });
        }
    }

    pub fn show(&self, graph: &mut Graph, view: &Viewpoint) {
        if self.is_hidden() {
            self.reveal(graph, self.clarity(view));
        }
    }

    /// One on a wall pops up, and one under water comes clear.
    fn reveal(&self, graph: &mut Graph, clarity: f32) {
        nodes::show(graph, self.node, clarity > 0.0);
        match *self.script.hiding {
            _ if clarity == 0.0 => {}
            Hiding::OnWall => nodes::stretch(graph, self.node, Vec3::splat(clarity)),
            Hiding::UnderWater => nodes::edit(graph, self.node, |card: &mut Card| {
                card.look.tint.a = (clarity * 255.0) as u8;
            }),
        }
    }
}

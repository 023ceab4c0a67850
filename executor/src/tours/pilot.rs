//! A tour's eyes and hands.

use diorama_game::common::{
    Lens, Level, find_spot,
    input::{Action, Actions, Bindings, Devices, Signal},
};
use fyrox::scene::graph::Graph;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::any::Any;

/// The game as a tour sees it.
pub struct Sight<'a> {
    /// The level's nodes.
    pub graph: &'a Graph,
    /// The level's rules.
    pub rules: &'a dyn Level,
    /// Game time since this step began.
    pub seconds: f32,
}

impl Sight<'_> {
    /// The level as its own type, for state that is not a number.
    ///
    /// # Panics
    /// If it is another level.
    pub fn level<L: Level>(&self) -> &L {
        let rules: &dyn Any = self.rules.inner().unwrap_or(self.rules);
        rules.downcast_ref().expect("a tour runs in its own level")
    }

    /// One of the level's numbers. An unknown name gives NaN, which meets no condition.
    pub fn number(&self, name: &str) -> f32 {
        let numbers = self.rules.numbers(self.graph);
        let found = numbers.iter().find(|(key, _)| *key == name);
        found.map_or(f32::NAN, |&(_, value)| value)
    }

    /// Where the spot or node with this name is. An unknown name gives NaN.
    pub fn position(&self, name: &str) -> Vec3 {
        find_spot(self.graph, name)
            .map_or(Vec3::NAN, |node| self.graph[node].global_position().into())
    }

    /// Where the player is: the numbers `x`, `y` and `z`.
    pub fn player(&self) -> Vec3 {
        Vec3::from(["x", "y", "z"].map(|axis| self.number(axis)))
    }
}

/// The controls for one tick.
pub struct Pilot {
    held: Actions,
    look: Vec2,
    pointer: Option<Vec2>,
    lens: Option<Lens>,
    player: Vec3,
}

impl Pilot {
    /// The most that [`look_at`](Self::look_at) turns in a tick, in radians.
    const TURN_LIMIT: f32 = 0.12;

    /// Hands off the controls.
    pub fn new(sight: &Sight) -> Self {
        Self {
            held: Actions::default(),
            look: Vec2::ZERO,
            pointer: None,
            lens: Lens::of_scene(sight.graph),
            player: sight.player(),
        }
    }

    /// The events that a player would cause by working these controls.
    pub fn signals(&self) -> impl Iterator<Item = Signal> {
        let keys = Vec::from_iter(Bindings::default().iter()).into_iter();
        let counts = self.look * Vec2::new(1.0, -1.0) / Devices::RADIANS_PER_COUNT;
        keys.map(|(action, button)| Signal::Button(button, self.held.contains(action)))
            .chain([Signal::Motion(counts)])
            .chain(self.pointer.map(Signal::Pointer))
    }

    /// Holds an action's key down for this tick.
    pub fn hold(&mut self, action: Action) {
        self.held.insert(action);
    }

    /// Holds the walking keys nearest to `direction`: X is right and Y is forward.
    pub fn walk(&mut self, direction: Vec2) {
        // sin 22.5°: each of the eight directions takes an equal slice.
        const THRESHOLD: f32 = 0.383;
        let Vec2 { x, y } = direction.normalize_or_zero();
        let keys = [
            (y, Action::Forward),
            (-y, Action::Back),
            (x, Action::Right),
            (-x, Action::Left),
        ];
        for (amount, action) in keys {
            if amount > THRESHOLD {
                self.hold(action);
            }
        }
    }

    /// Walks straight towards `target`, taking the keys as relative to the camera. Returns the level
    /// distance that is left, in metres.
    pub fn walk_to(&mut self, target: Vec3) -> f32 {
        let offset = (target - self.player).xz();
        if let Some(lens) = self.lens {
            let right = lens.right.xz();
            self.walk(Vec2::new(offset.dot(right), -right.perp_dot(offset)));
        }
        offset.length()
    }

    /// Moves the mouse so as to turn by `radians`: X is right and Y is up.
    pub fn turn(&mut self, radians: Vec2) {
        self.look += radians;
    }

    /// Turns a first-person camera towards `target`. Returns the angle that is left, in radians.
    pub fn look_at(&mut self, target: Vec3) -> f32 {
        let (Some(lens), true) = (self.lens, target.is_finite()) else {
            return f32::NAN;
        };
        let wanted = (target - lens.eye).normalize_or(lens.forward);
        let yaw = lens.forward.xz().perp_dot(wanted.xz());
        let yaw = yaw.atan2(lens.forward.xz().dot(wanted.xz()));
        let pitch = |direction: Vec3| direction.y.clamp(-1.0, 1.0).asin();
        let error = Vec2::new(yaw, pitch(wanted) - pitch(lens.forward));
        // Half the error, since the camera may follow the mouse a tick late.
        self.turn((error / 2.0).clamp_length_max(Self::TURN_LIMIT));
        error.length()
    }

    /// Puts the pointer over `target`. It stays where it was last put.
    pub fn point_at(&mut self, target: Vec3) {
        self.pointer = self.lens.and_then(|lens| lens.project(target));
    }
}

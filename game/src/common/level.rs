//! What a level is to the shell.
//!
//! A level is a scene whose scripts set up its rules. The shell loads the file, calls [`LevelInfo::start`], sends
//! the player to a spot if one was asked for, and then alternates [`Level::tick`] with the engine's
//! scene update (physics, global transforms, particles), sixty times a second of game time.
//!
//! The same input must give the same game. So a level never reads the clock, the window or the
//! settings, draws all chance from [`Start::seed`], and never iterates over a std `HashMap`.
//!
//! The shell looks after technique switches, hidden nodes, the camera's field of view when the
//! player chose one, the tool's field of view and hand, pausing and restarting.

use super::{Action, Hud, Input, Sounds, script::scripted};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
    script::ScriptTrait,
};
use fyrox_diorama::Technique;
pub use fyrox_diorama::import::Asset as UserArt;
use glam::Vec3;
use std::{any::Any, path::Path};

/// The node whose children are a level's spots: `open`, `wall` and one for each of its techniques.
pub const SPOTS: &str = "spots";

/// Starts a level's rules in its freshly loaded scene.
pub type StartLevel = fn(Start) -> Result<Box<dyn Level>, LevelError>;

/// What the shell knows of a level before it is loaded.
#[derive(Debug)]
pub struct LevelInfo {
    /// As in `--level`. The scene is `data/NAME.rgs`, the title picture `data/title/NAME.jpg`.
    pub name: &'static str,
    /// The heading on the title screen.
    pub title: &'static str,
    /// One short sentence under the heading.
    pub blurb: &'static str,
    /// A scene with no scripts that has nodes of all these names is this level, and is converted.
    pub landmarks: &'static [&'static str],
    /// What the technique key switches off and on.
    pub main_technique: Technique,
    /// The mouse is captured and fills [`Input::look`], and the field-of-view setting applies.
    pub first_person: bool,
    /// Whether high quality includes the engine's ambient occlusion.
    pub ambient_occlusion: bool,
    /// The controls shown on screen. The shell adds its own, and names the keys now bound.
    pub controls: &'static [(Control, &'static str)],
    /// Sets the game up from the scene's scripts, which have been checked for faults.
    pub start: StartLevel,
}

impl PartialEq for LevelInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What one line of the on-screen controls is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// The four walking keys, or the left stick.
    Move,
    /// The mouse, or the right stick.
    Look,
    /// One action.
    Press(Action),
    /// Two opposite actions, such as turning left and right.
    Either(Action, Action),
}

/// A level's rules and state.
pub trait Level: Any {
    /// Advances the game by [`TICK`](super::TICK).
    fn tick(&mut self, tick: &mut Tick);

    /// Puts the player on `spot`, at rest, with the camera settled: the very next picture must
    /// show what the spot is for. `spot` may be any node.
    fn go_to(&mut self, scene: &mut Scene, spot: Handle<Node>);

    /// What to show over the picture.
    fn hud(&self) -> Hud;

    /// The state as named numbers, for tours to assert on and replays to hash. Include the
    /// player's position as `x`, `y` and `z`; flags are 0 or 1.
    fn numbers(&self, graph: &Graph) -> Vec<(&'static str, f32)>;

    /// Where the player's feet are.
    fn player(&self, graph: &Graph) -> Vec3;

    /// The scene that the player has left for, by an exit.
    fn destination(&self) -> Option<&Path> {
        None
    }

    /// Takes out what was added to the mine after version 0.1, for a replay from before it.
    fn leave_out_additions(&mut self, _scene: &mut Scene) {}

    /// Makes a defeat end the game, where it would return the player to a checkpoint.
    fn make_defeat_final(&mut self) {}

    /// Makes the pointer aim on a level plane, whatever is under it.
    fn aim_level(&mut self) {}

    /// Leaves out the chores that come before the village's lanterns.
    fn skip_chores(&mut self, _: &mut Scene) {}

    /// The rules that these add to, if they wrap others.
    fn inner(&self) -> Option<&dyn Level> {
        None
    }

    /// Whether starting again would lose something that the player has achieved.
    fn has_progress(&self) -> bool;

    /// Whether the player has left the world, which the stress test treats as a bug.
    fn player_is_lost(&self, graph: &Graph) -> bool;
}

/// What a level starts from.
pub struct Start<'a> {
    /// Fully loaded, with global transforms up to date. It may have been edited.
    pub scene: &'a mut Scene,
    /// For prefabs and art that the scene does not hold. A browser cannot wait for one here.
    pub resources: &'a ResourceManager,
    /// The source of all chance.
    pub seed: u64,
    /// The file given by `--art`: a sprite or a rig for the player, a model for the tool, a map for
    /// the ground. Refuse a kind that has no place here with [`LevelError::Art`].
    pub art: Option<UserArt>,
    /// The vertical field of view that the player chose, in degrees. The shell holds a perspective
    /// camera to it after every tick; a level needs it only to frame its picture accordingly.
    pub fov: Option<f32>,
}

/// What a level works with during one tick.
pub struct Tick<'a> {
    /// The level's scene. Global transforms are those of the end of the last tick.
    pub scene: &'a mut Scene,
    /// What the player is doing.
    pub input: &'a Input,
    /// Plays sounds by name.
    pub sounds: &'a mut Sounds,
}

/// Why a level cannot start. The shell adds the file's name.
#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    /// The command line or a tour named a node that is not there.
    #[error("the scene has no node named `{0}`")]
    MissingNode(String),
    /// The user's art has no place in this level; the text says what would.
    #[error("{0}")]
    Art(String),
    /// Anything else that is wrong with the scene.
    #[error("{0}")]
    Scene(String),
}

/// The first node with a script of type `S`, and a copy of the script.
pub fn the_script<S: ScriptTrait + Clone>(
    graph: &Graph,
    example: &str,
) -> Result<(Handle<Node>, S), LevelError> {
    let found = scripted::<S>(graph)
        .next()
        .map(|(node, script)| (node, script.clone()));
    found.ok_or_else(|| LevelError::Scene(format!("the scene lacks the script that {example} has")))
}

/// The node with this name.
pub fn find(graph: &Graph, name: &str) -> Result<Handle<Node>, LevelError> {
    graph
        .find_by_name_from_root(name)
        .map(|(handle, _)| handle)
        .ok_or_else(|| LevelError::MissingNode(name.to_owned()))
}

/// The spot with this name: a child of [`SPOTS`], or else any node.
pub fn find_spot(graph: &Graph, name: &str) -> Result<Handle<Node>, LevelError> {
    let listed = find(graph, SPOTS)
        .ok()
        .and_then(|spots| graph.find_by_name(spots, name));
    listed.map_or_else(|| find(graph, name), |(handle, _)| Ok(handle))
}

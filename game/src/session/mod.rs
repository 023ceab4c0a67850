//! One level being played. Play, `shot`, `smoke` and `bench` all go through it, in the same order:
//! [`Session::tick`], the engine's scene update, [`Session::end_tick`].

mod flight;
pub mod guard;
mod legacy;
mod loading;
mod missing;
mod quality;
pub(crate) mod replay;
mod request;
mod switches;
#[cfg_attr(target_family = "wasm", path = "task/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "task/thread.rs")]
mod task;
mod user_art;
mod viewer;

pub use crate::common::ArtOptions;
pub use flight::Flight;
pub use legacy::upgrade_to_edit;
pub use loading::{Loaded, Loader, Loading};
pub use quality::Quality;
pub use request::{Optics, Request};
pub use switches::{Switches, find_stage, is_off, stage_mut};

use crate::{
    common::saved::FileError,
    levels::*,
    scripts::{BasicLevel, with_interactions},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    renderer::Renderer,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
        graph::Graph,
        node::Node,
    },
};
use fyrox_diorama::ViewModel;
use replay::{Event, Frame, Run};
use std::ops::Range;

/// A level's rules, bound to their scene.
pub struct Session {
    /// Which level this is.
    pub info: &'static LevelInfo,
    /// Its scene, among the engine's.
    pub scene: Handle<Scene>,
    /// What was loaded, and every tick since.
    pub run: Run,
    /// The optics that the scene was saved with.
    pub authored: Optics,
    title: String,
    rules: Box<dyn Level>,
    hidden: Vec<Handle<Node>>,
    optics: Optics,
    input: Input,
}

impl Session {
    /// Starts the rules, and adds the scene to the engine's.
    pub fn start(
        loaded: Loaded,
        scenes: &mut SceneContainer,
        resources: &ResourceManager,
    ) -> Result<Self, FileError> {
        let Loaded {
            request,
            mut scene,
            art,
            art_options,
            ..
        } = loaded;
        let blame = |error: LevelError| match (&error, &request.art) {
            (LevelError::Art(_), Some(art)) => FileError::new(art, error),
            _ => FileError::new(&request.path(), error),
        };
        scene.graph.update_hierarchical_data();
        legacy::upgrade_to_play(&mut scene.graph, request.level).map_err(blame)?;
        let info = playable_as(&scene.graph, request.level).map_err(blame)?;
        let title = script::scripted::<BasicLevel>(&scene.graph)
            .next()
            .map_or(info.title, |(_, level)| &level.title)
            .to_owned();
        let (seed, fov) = (request.seed, request.fov);
        let start = Start {
            scene: &mut scene,
            resources,
            seed,
            art: art.clone(),
            fov,
        };
        let mut rules = (info.start)(start).map_err(blame)?;
        if let Some(art) = &art {
            user_art::adjust(&mut scene.graph, art, &art_options).map_err(blame)?;
        }
        scene.graph.update_hierarchical_data();
        if !std::ptr::eq(info, &viewer::INFO) {
            rules = with_interactions(rules, &mut scene.graph, seed, info == &village::INFO);
        }
        if let Some(spot) = &request.spot {
            let spot = spot_or_list(&scene.graph, spot).map_err(blame)?;
            rules.go_to(&mut scene, spot);
        }
        let hidden = nodes_named(&scene.graph, &request.hide).map_err(blame)?;
        // A scene saved with its main switch off would never be drawn.
        *scene.enabled = true;
        let mut session = Self {
            info,
            scene: Handle::NONE,
            run: Run {
                request,
                art_options: art.map(|_| art_options),
                ..Run::default()
            },
            title,
            rules,
            hidden,
            optics: Optics::default(),
            authored: optics_of(&scene.graph),
            input: Input::default(),
        };
        session.overrule(&mut scene.graph);
        scene.graph.update_hierarchical_data();
        session.scene = scenes.add(scene);
        Ok(session)
    }

    /// Whether the scene is one of the game's levels.
    pub fn is_level(&self) -> bool {
        LEVELS.contains(&self.info)
    }

    /// The heading of the pause menu.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// What to load next, once the player has left by an exit that leads to another scene.
    pub fn destination(&self) -> Option<Request> {
        let (scene, from) = (self.rules.destination()?, &self.run.request);
        Some(Request {
            scene: Some(scene.to_owned()),
            seed: from.seed,
            fov: from.fov,
            ..Request::default()
        })
    }

    /// Whether leaving now would throw away a run that is under way.
    pub fn has_progress(&self) -> bool {
        self.rules.has_progress() && self.rules.hud().ending.is_none()
    }

    /// The level's rules.
    pub fn rules(&self) -> &dyn Level {
        &*self.rules
    }

    /// Plays one tick, and returns what the level wants heard.
    pub fn tick(&mut self, scene: &mut Scene, input: Input) -> Sounds {
        self.input = input;
        let input = match self.rules.hud().ending {
            Some(_) => Input {
                pointer: input.pointer,
                ..Input::default()
            },
            None => input,
        };
        let mut sounds = Sounds::default();
        self.rules.tick(&mut Tick {
            scene,
            input: &input,
            sounds: &mut sounds,
        });
        self.overrule(&mut scene.graph);
        sounds
    }

    /// Records the tick, once the engine has updated the scene.
    pub fn end_tick(&mut self, scene: &Scene) {
        let state = Frame::hash(&self.rules.numbers(&scene.graph));
        self.run.ticks.push(Frame {
            input: self.input,
            state,
        });
    }

    /// Does something to the game that no input can, and records it.
    pub fn apply(&mut self, scene: &mut Scene, event: Event) -> Result<(), LevelError> {
        match &event {
            Event::BareMine => self.rules.leave_out_additions(scene),
            Event::GoTo(spot) => {
                let spot = spot_or_list(&scene.graph, spot)?;
                self.rules.go_to(scene, spot);
                scene.graph.update_hierarchical_data();
            }
            Event::DefeatIsFinal => self.rules.make_defeat_final(),
            Event::LevelAim => self.rules.aim_level(),
            Event::NoChores => self.rules.skip_chores(scene),
            Event::Optics(optics) if *optics == self.optics => return Ok(()),
            Event::Optics(optics) => {
                self.optics = *optics;
                set_optics(&mut scene.graph, self.authored);
            }
        }
        self.overrule(&mut scene.graph);
        self.run.events.push((self.run.ticks.len(), event));
        Ok(())
    }

    /// Sets the renderer up for this level.
    pub fn prepare(&self, renderer: &mut Renderer, scene: &Scene, quality: Quality) {
        quality.apply(renderer, scene, self.info.ambient_occlusion);
    }

    /// Holds the scene to what the player asked for, whatever the rules did.
    fn overrule(&self, graph: &mut Graph) {
        for &node in &self.hidden {
            nodes::show(graph, node, false);
        }
        let fov = self
            .run
            .request
            .fov
            .or(self.optics.fov.filter(|_| self.info.first_person));
        let chosen = Optics { fov, ..self.optics };
        if chosen != Optics::default() {
            let left_handed = chosen.left_handed != self.authored.left_handed;
            set_optics(
                graph,
                Optics {
                    left_handed,
                    ..chosen
                },
            );
        }
    }
}

/// The scene's first enabled camera.
pub fn active_camera(graph: &Graph) -> Option<Handle<Node>> {
    Lens::camera_of(graph).map(|camera| camera.handle())
}

/// A perspective camera with a vertical field of view in degrees, and a range in metres.
/// The builder's own `with_fov`, `with_z_near` and `with_z_far` have no effect.
pub fn perspective_camera(name: &str, fov: f32, range: Range<f32>) -> CameraBuilder {
    let lens = PerspectiveProjection {
        fov: fov.to_radians(),
        z_near: range.start,
        z_far: range.end,
    };
    CameraBuilder::new(BaseBuilder::new().with_name(name))
        .with_projection(Projection::Perspective(lens))
}

/// Brings the cameras' matrices up to date without a tick, for a frame of this size in pixels.
pub fn aim_cameras(graph: &mut Graph, frame: Vector2<f32>) {
    for camera in graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<Camera>())
    {
        if camera.render_target().is_none() {
            camera.calculate_matrices(frame);
        }
    }
}

/// The rules to play a scene by, unless its scripts have faults.
fn playable_as(
    graph: &Graph,
    asked: Option<&'static LevelInfo>,
) -> Result<&'static LevelInfo, LevelError> {
    let faults = faults(graph, graph.root());
    if faults.is_empty() {
        return Ok(asked
            .or(LevelInfo::of_scene(graph))
            .unwrap_or(&viewer::INFO));
    }
    let lines: String = faults
        .iter()
        .map(|fault| format!("\n  {}", fault.text))
        .collect();
    Err(LevelError::Scene(format!(
        "it cannot be played until these are mended:{lines}"
    )))
}

fn spot_or_list(graph: &Graph, name: &str) -> Result<Handle<Node>, LevelError> {
    find_spot(graph, name).map_err(|_| {
        let spots = list_children(graph, find(graph, SPOTS).unwrap_or(graph.root()));
        LevelError::Scene(format!("no spot is named `{name}`; the spots are: {spots}"))
    })
}

fn nodes_named(graph: &Graph, names: &[String]) -> Result<Vec<Handle<Node>>, LevelError> {
    if let Some(name) = names.iter().find(|name| find(graph, name).is_err()) {
        let nodes = list_children(graph, graph.root());
        let cause = format!("no node is named `{name}`; those at the top are: {nodes}");
        return Err(LevelError::Scene(cause));
    }
    let named = graph
        .pair_iter()
        .filter(|(_, node)| names.iter().any(|name| name == node.name()));
    Ok(named.map(|(handle, _)| handle).collect())
}

fn list_children(graph: &Graph, parent: Handle<Node>) -> String {
    let mut names: Vec<_> = graph[parent]
        .children()
        .iter()
        .map(|&child| graph[child].name())
        .collect();
    names.retain(|name| !name.is_empty());
    names.sort_unstable();
    names.dedup();
    names.join(", ")
}

fn optics_of(graph: &Graph) -> Optics {
    let camera = Lens::camera_of(graph);
    let tool = graph
        .linear_iter()
        .find_map(|node| node.cast::<ViewModel>());
    let fov = camera.and_then(|camera| match camera.projection() {
        Projection::Perspective(lens) => Some(lens.fov.to_degrees()),
        Projection::Orthographic(_) => None,
    });
    Optics {
        fov,
        tool_fov: tool.and_then(|tool| *tool.fov),
        left_handed: tool.is_some_and(|tool| *tool.left_handed),
    }
}

fn set_optics(graph: &mut Graph, optics: Optics) {
    let camera = active_camera(graph).and_then(|camera| graph[camera].cast_mut::<Camera>());
    if let (Some(camera), Some(fov)) = (camera, optics.fov)
        && let Projection::Perspective(lens) = camera.projection_mut()
    {
        lens.fov = fov.to_radians();
    }
    for tool in graph
        .linear_iter_mut()
        .filter_map(|node| node.cast_mut::<ViewModel>())
    {
        *tool.fov = optics.tool_fov.or(*tool.fov);
        *tool.left_handed = optics.left_handed;
    }
}

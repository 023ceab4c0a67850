//! What is timed.

use super::{Sample, crowds, measure, plain_tool, puppets, two_cameras};
use crate::{failure::Failure, studio::Studio};
use diorama_game::{
    levels::{Action, Input, LevelInfo, TICK, find, mine},
    session::{Request, Session, Switches, stage_mut},
};
use fyrox::{
    core::pool::Handle,
    renderer::cache::DynamicSurfaceCache,
    scene::{Scene, graph::Graph},
};
use fyrox_diorama::Technique;

/// Cases that are compared with each other, and so share their rounds.
pub struct Group {
    pub name: &'static str,
    pub cases: &'static [&'static str],
    /// Its part of a run's time. The smallest differences need the most rounds.
    pub weight: f64,
}

pub const GROUPS: [Group; 3] = [
    Group {
        name: "tool",
        cases: &["no-tool", "plain-tool", "one-camera", "two-cameras"],
        weight: 5.0,
    },
    Group {
        name: "crowds",
        cases: &[
            "empty",
            "empty-stock",
            "empty-shadows",
            "sprites-1k",
            "sprites-10k",
            "nodes-10k",
            "cards-1k",
            "cards-10k",
            "labels-100",
            "field-100k",
            "field-1m",
            "rigs-100",
            "rigs-1k",
            "rigs-1k-shadows",
            "parts-1k",
            "lights-10",
            "lights-100",
        ],
        weight: 3.0,
    },
    Group {
        name: "levels",
        cases: &[
            "mine",
            "mine-plain",
            "wilds",
            "wilds-plain",
            "village",
            "village-plain",
        ],
        weight: 3.0,
    },
];

/// The ticks in which a tool comes to rest, and its lamp finds its place.
const SETTLING: usize = 30;

/// Moves a scene's nodes to where they are after so many seconds.
pub type Animate = Box<dyn FnMut(&mut Graph, f32)>;

enum Driver {
    /// A level, with the same input every tick.
    Level(Box<Session>, Input),
    /// A level whose rules have stopped. Its scripts still run.
    Still(Box<Session>),
    Nodes(Animate),
}

pub struct Case {
    pub scene: Handle<Scene>,
    driver: Driver,
    /// Whether the extension's render pass is taken out.
    stock: bool,
    /// The engine never frees these, and clears each one every frame. If cases shared them, all
    /// would pay for the ten thousand that stock sprites make.
    surfaces: DynamicSurfaceCache,
    seconds: f32,
}

impl Case {
    pub fn build(name: &str, studio: &mut Studio) -> Result<Self, Failure> {
        let (scene, driver) = match name {
            "no-tool" | "plain-tool" | "one-camera" | "two-cameras" => at_wall(name, studio)?,
            "empty" | "empty-stock" => nodes(studio, crowds::empty()),
            "empty-shadows" => nodes(studio, crowds::with_shadows(crowds::empty())),
            "sprites-1k" => nodes(studio, crowds::sprites(1_000)),
            "sprites-10k" => nodes(studio, crowds::sprites(10_000)),
            "nodes-10k" => nodes(studio, crowds::pivots(10_000)),
            "cards-1k" => nodes(studio, crowds::cards(1_000)),
            "cards-10k" => nodes(studio, crowds::cards(10_000)),
            "labels-100" => nodes(studio, crowds::labelled(100)),
            "field-100k" => nodes(studio, crowds::field(100_000)),
            "field-1m" => nodes(studio, crowds::field(1_000_000)),
            "rigs-100" => nodes(studio, puppets::rigs(100)?),
            "rigs-1k" => nodes(studio, puppets::rigs(1_000)?),
            "rigs-1k-shadows" => nodes(studio, crowds::with_shadows(puppets::rigs(1_000)?)),
            "parts-1k" => nodes(studio, puppets::stock_parts(1_000)),
            "lights-10" => nodes(studio, crowds::with_lamps(puppets::rigs(100)?, 10)),
            "lights-100" => nodes(studio, crowds::with_lamps(puppets::rigs(100)?, 100)),
            level => in_play(level, studio)?,
        };
        studio.warm_up(scene);
        *studio.engine.scenes[scene].enabled = false;
        let stock =
            name == "empty-stock" || name.starts_with("sprites") || name.starts_with("parts");
        Ok(Self {
            scene,
            driver,
            stock,
            surfaces: DynamicSurfaceCache::new(),
            seconds: 0.0,
        })
    }

    pub(super) fn frame(&mut self, studio: &mut Studio) -> Sample {
        match &self.driver {
            Driver::Level(session, _) | Driver::Still(session) => studio.prepare(session),
            Driver::Nodes(_) => studio.prepare_scene(self.scene),
        }
        let passes = studio.renderer().render_passes().to_vec();
        if self.stock {
            studio.renderer().clear_render_passes();
        }
        self.swap_in_or_out(studio);
        self.seconds += TICK;

        let sample = measure(studio, |studio| match &mut self.driver {
            Driver::Level(session, input) => drop(studio.tick(session, *input)),
            Driver::Still(_) => studio.update(),
            Driver::Nodes(animate) => {
                animate(&mut studio.engine.scenes[self.scene].graph, self.seconds);
                studio.update();
            }
        });

        self.swap_in_or_out(studio);
        if self.stock {
            passes
                .into_iter()
                .for_each(|pass| studio.renderer().add_render_pass(pass));
        }
        sample
    }

    fn swap_in_or_out(&mut self, studio: &mut Studio) {
        *studio.engine.scenes[self.scene].enabled ^= true;
        std::mem::swap(
            &mut self.surfaces,
            &mut studio.renderer().dynamic_surface_cache,
        );
    }
}

fn nodes(studio: &mut Studio, (scene, animate): (Scene, Animate)) -> (Handle<Scene>, Driver) {
    let scene = studio.engine.scenes.add(scene);
    studio.mount(scene);
    (scene, Driver::Nodes(animate))
}

/// The mine, standing still against a wall.
fn at_wall(name: &str, studio: &mut Studio) -> Result<(Handle<Scene>, Driver), Failure> {
    let request = Request {
        spot: Some("wall".into()),
        ..Request::of(&mine::INFO)
    };
    let mut session = studio.open(request, &Switches::default())?;
    for _ in 0..SETTLING {
        studio.tick(&mut session, Input::default());
    }
    let path = session.run.request.path();
    let graph = &mut studio.engine.scenes[session.scene].graph;
    let tool = find(graph, "tool").map_err(|error| Failure::file(&path, error))?;
    // No baseline pays for any step of the technique.
    stage_mut(graph)
        .off
        .set_member(Technique::ViewModel, name != "one-camera");
    match name {
        // Masked, not hidden: a lamp on it must light all the cases alike.
        "no-tool" => two_cameras::mask_out(graph, tool),
        "plain-tool" => plain_tool::install(graph, tool)
            .ok_or_else(|| Failure::file(&path, "its tool is no ViewModel under a camera"))?,
        "two-cameras" => two_cameras::install(studio, &session, tool)?,
        _ => {}
    }
    Ok((session.scene, Driver::Still(Box::new(session))))
}

/// A level with the main button held: digging in the mine, and shooting in the wilds.
fn in_play(name: &str, studio: &mut Studio) -> Result<(Handle<Scene>, Driver), Failure> {
    let plain = name.strip_suffix("-plain");
    let level =
        LevelInfo::named(plain.unwrap_or(name)).expect("every other case is named after a level");
    let off = Technique::ALL
        .iter()
        .copied()
        .filter(|_| plain.is_some())
        .collect();
    let request = Request {
        spot: level.first_person.then(|| "wall".into()),
        ..Request::of(level)
    };
    let session = studio.open(
        request,
        &Switches {
            off,
            ..Switches::default()
        },
    )?;
    let mut input = Input::default();
    input.held.insert(Action::Primary);
    Ok((session.scene, Driver::Level(Box::new(session), input)))
}

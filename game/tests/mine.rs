//! The mine, played with no window.

mod windowless;

use diorama_game::{
    common::{Action, Input, TICK, find},
    mine,
    saved::Event,
    session::{Loader, Request, Session},
};
use fyrox::{
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::CardField;
use glam::{Vec2, Vec3, vec2};
use std::{cell::Cell, f32::consts::PI, sync::MutexGuard};

struct Shift {
    engine: Engine,
    session: Session,
    /// Each engine rewrites the project's registry as it starts.
    _turn: MutexGuard<'static, ()>,
}

impl Shift {
    fn at(spot: &str, seed: u64) -> Self {
        let (mut engine, _turn) = windowless::engine();
        let request = Request {
            spot: Some(spot.into()),
            seed,
            ..Request::of(&mine::INFO)
        };
        let loaded = Loader::of(&engine).begin(request).finish().unwrap();
        let session = Session::start(loaded, &mut engine.scenes, &engine.resource_manager).unwrap();
        Self {
            engine,
            session,
            _turn,
        }
    }

    fn graph(&self) -> &Graph {
        &self.engine.scenes[self.session.scene].graph
    }

    /// Plays the same input for a time, and returns every notice that it brought.
    fn play(&mut self, seconds: f32, input: Input) -> Vec<String> {
        let mut notices = Vec::new();
        for _ in 0..(seconds / TICK).ceil() as u32 {
            let scene = &mut self.engine.scenes[self.session.scene];
            self.session.tick(scene, input);
            let running = &Cell::new(true);
            let controller = ApplicationLoopController::Headless { running };
            self.engine
                .update(TICK, controller, &mut 0.0, Default::default());
            notices.extend(self.session.rules().hud().notice);
        }
        notices.dedup();
        notices
    }

    fn walk(&mut self, seconds: f32) -> Vec<String> {
        let movement = Vec2::Y;
        self.play(
            seconds,
            Input {
                movement,
                ..Input::default()
            },
        )
    }

    fn drill_down(&mut self, seconds: f32) -> Vec<String> {
        let mut input = Input {
            look: vec2(0.0, LOOK_DOWN),
            ..Input::default()
        };
        input.held.insert(Action::Primary);
        self.play(seconds, input)
    }

    fn number(&self, name: &str) -> f32 {
        let numbers = self.session.rules().numbers(self.graph());
        numbers.iter().find(|number| number.0 == name).unwrap().1
    }

    /// Goes for the nearest node with this name, holding `action`, until `number` grows.
    fn pursue(&mut self, name: &str, action: Action, number: &str) {
        let (before, graph) = (self.number(number), self.graph());
        let place = |graph: &Graph, node: Handle<Node>| Vec3::from(graph[node].global_position());
        let feet = self.session.rules().player(graph);
        let named = graph.pair_iter().filter(|(_, node)| node.name() == name);
        let distance = |node| place(graph, node).distance(feet);
        let nearest = named.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        let target = nearest.unwrap().0;
        for _ in 0..900 {
            let eye = self.session.rules().player(self.graph()) + Vec3::Y * 1.55;
            let way = place(self.graph(), target) + Vec3::Y * 0.45 - eye;
            let yaw = (self.number("yaw") - way.x.atan2(way.z) + PI).rem_euclid(2.0 * PI) - PI;
            let mut input = Input {
                movement: Vec2::Y,
                look: vec2(yaw, way.normalize().y.asin() - self.number("pitch")),
                ..Input::default()
            };
            input.held.insert(action);
            self.play(TICK / 2.0, input);
            if self.number(number) > before {
                return;
            }
        }
        panic!("the {name} got away");
    }

    /// Each card of the undergrowth's distance from the rock, in metres.
    fn gaps_under_plants(&self) -> Vec<f32> {
        let graph = self.graph();
        let field = graph[find(graph, "undergrowth").unwrap()]
            .cast::<CardField>()
            .unwrap();
        let cave = graph
            .linear_iter()
            .find_map(|node| node.cast::<mine::Cave>());
        cave.unwrap().with_rock(graph, |rock| {
            let roots = field.cards.iter().map(|card| Vec3::from(card.position));
            roots
                .map(|root| rock.field().distance(root).abs())
                .collect()
        })
    }
}

/// In radians a tick.
const LOOK_DOWN: f32 = -0.2;

#[test]
fn drilling_down_in_the_furnace_stops_at_a_crust() {
    let dig = |is_bare| {
        let mut shift = Shift::at("furnace", 0);
        if is_bare {
            let scene = &mut shift.engine.scenes[shift.session.scene];
            shift.session.apply(scene, Event::BareMine).unwrap();
        }
        // The way leads through an open pool, whose notice must first pass.
        shift.walk(3.0);
        shift.play(3.0, Input::default());
        let notices = shift.drill_down(12.0);
        let says = |start| notices.iter().any(|notice| notice.starts_with(start));
        (says("Magma!"), says("Magma lies under"))
    };
    assert_eq!(dig(false), (false, true));
    // The control: by the rules of version 0.1, the floor gives way and the miner burns.
    assert_eq!(dig(true), (true, false));
}

#[test]
fn undergrowth_roots_in_the_rock_of_any_seed_and_goes_with_it() {
    let mut shift = Shift::at("garden", 7);
    shift.walk(1.2);
    let before = shift.gaps_under_plants();
    assert!(before.len() > 100 && before.iter().all(|&gap| gap < 0.05));
    shift.drill_down(4.0);
    let after = shift.gaps_under_plants();
    assert!(after.len() < before.len() && after.iter().all(|&gap| gap < 0.16));
}

#[test]
fn a_filcher_steals_in_the_dark_and_gives_it_all_up_to_the_drill() {
    let mut shift = Shift::at("cavern", 0);
    shift.pursue("gemback", Action::Primary, "beaten");
    assert!(shift.number("load") >= 20.0);
    let scene = &mut shift.engine.scenes[shift.session.scene];
    shift
        .session
        .apply(scene, Event::GoTo("garden".into()))
        .unwrap();
    let load = shift.number("load");

    let mut lamp_off = Input::default();
    lamp_off.pressed.insert(Action::Light);
    shift.play(TICK / 2.0, lamp_off);
    shift.play(4.0, Input::default());
    assert!(shift.number("load") <= load * 0.75);
    shift.pursue("filcher", Action::Primary, "beaten");
    assert!(shift.number("load") >= load + 15.0);
}

#[test]
fn a_frostcap_cools_the_drill() {
    let mut shift = Shift::at("open", 0);
    let mut jet = Input::default();
    jet.held.insert(Action::Jump);
    shift.play(6.0, jet);
    shift.pursue("frostcap", Action::Sprint, "picked");
    assert!(shift.number("heat") > 0.25);
    shift.play(2.0, jet);
    assert_eq!(shift.number("heat"), 0.0);
}

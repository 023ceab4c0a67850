//! What the pointer aims at in the wilds, with no window.

mod windowless;

use diorama_game::{
    common::{Input, Lens, TICK},
    session::{Loader, Request, Session},
    wilds::{self, Wilds},
};
use fyrox::engine::{ApplicationLoopController, Engine};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use std::{any::Any, cell::Cell};

fn wilds(session: &Session) -> &Wilds {
    let layers = std::iter::successors(Some(session.rules()), |rules| rules.inner());
    let mut wilds = layers.filter_map(|rules| (rules as &dyn Any).downcast_ref());
    wilds.next().unwrap()
}

/// Plays a tick with the pointer `up` metres up the screen from a place on the ground.
fn aim(engine: &mut Engine, session: &mut Session, place: Vec2, up: f32) -> Vec2 {
    let running = &Cell::new(true);
    let controller = ApplicationLoopController::Headless { running };
    engine.update(TICK, controller, &mut 0.0, Default::default());
    let scene = &mut engine.scenes[session.scene];
    let lens = Lens::of_scene(&scene.graph).unwrap();
    let point: Vec3 = place.extend(0.0).xzy() + lens.up * up;
    let input = Input {
        pointer: lens.project(point).unwrap(),
        ..Input::default()
    };
    session.tick(scene, input);
    wilds(session).world.wizard.aim
}

#[test]
fn the_pointer_aims_at_a_foe_that_it_covers_and_otherwise_at_the_ground() {
    let (mut engine, _turn) = windowless::engine();
    let loaded = Loader::of(&engine).begin(Request::of(&wilds::INFO));
    let loaded = loaded.finish().unwrap();
    let mut session = Session::start(loaded, &mut engine.scenes, &engine.resource_manager).unwrap();
    let world = &wilds(&session).world;
    let wizard = world.wizard.body.at;
    let foes = world.foes.iter().map(|foe| foe.body.at);
    let nearest = foes.min_by(|a, b| a.distance(wizard).total_cmp(&b.distance(wizard)));
    let foe = nearest.unwrap();
    let mut aim = |place, up| aim(&mut engine, &mut session, place, up);

    assert!(aim(foe, 0.8).distance(foe) < 0.01, "its body");
    assert!(aim(foe, 4.0).distance(foe) > 3.0, "above its head");
    for ground in [wizard + vec2(1.0, 0.5), wizard + vec2(0.0, -300.0)] {
        let off = aim(ground, 0.0).distance(ground);
        assert!(off < 0.1, "{off} m from {ground}");
    }
}

//! The prefabs that a new level is made of: a door, a key, an exit, and scenery.

use crate::{
    level::{at, rgb},
    output::{Output, Result},
    prefab::Prefabs,
    wilds::{
        art::{palette::*, swatches::Swatch},
        clay::{Clay, Materials},
        nodes::{Branch, decal, flame, named, shadow},
        particles::Particles,
        props::{nature, ruins},
    },
};
use diorama_game::scripts::{Door, Exit, Pickup, Spinner};
use fyrox::{
    core::pool::Handle,
    scene::{
        collider::{ColliderBuilder, ColliderShape},
        node::Node,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};
use fyrox_diorama::Solid;
use glam::{Vec2, Vec3, vec3};
use std::f32::consts::TAU;

pub fn write(output: &mut Output) -> Result<Prefabs> {
    let (mut prefabs, materials) = (Prefabs::default(), &Materials::standard());
    type Build = fn(&mut Branch, &Materials) -> Handle<Node>;
    let built: [(_, Build); 4] = [
        ("door", door),
        ("pickup", key),
        ("exit", exit),
        ("scenery/steps", steps),
    ];
    for (name, build) in built {
        prefabs.write(output, name, |graph, _| {
            build(&mut Branch::root(graph), materials)
        })?;
    }
    for (name, prop) in [
        ("wall", ruins::wall(&[4, 4, 5, 4], Swatch::Moss, materials)),
        (
            "low-wall",
            ruins::wall(&[2, 2, 1, 2], Swatch::Moss, materials),
        ),
        ("pillar", ruins::pillar(4, Swatch::Moss, materials)),
        ("broken-pillar", ruins::pillar(1, Swatch::Moss, materials)),
        ("amber-tree", nature::tree(Swatch::Amber, 1, materials)),
        ("coral-tree", nature::tree(Swatch::Coral, 2, materials)),
        ("pine", nature::pine(false, 4, materials)),
        ("boulder", nature::boulder(Swatch::Moss, 6, materials)),
        ("crystals", nature::crystals(Swatch::Ice, 9, materials)),
        ("brazier", ruins::brazier(materials)),
    ] {
        prefabs.write(output, &format!("scenery/{name}"), |graph, _| {
            let root = &mut Branch::root(graph);
            let mut node = prop.build(root, Vec2::ZERO, 0.0);
            node.graph[node.node].set_name(name);
            if name == "brazier" {
                node.add(flame(Vec3::Y * 1.1, 1.2));
                node.light(Vec3::Y * 1.9, 0xff9040, 3.0, 6.0);
            }
            node.node
        })?;
    }
    Ok(prefabs)
}

pub fn static_body<'a>(parent: &'a mut Branch, name: &str) -> Branch<'a> {
    parent.add_node(
        RigidBodyBuilder::new(named(name))
            .with_body_type(RigidBodyType::Static)
            .build_node(),
    )
}

pub fn box_collider(body: &mut Branch, name: &str, centre: Vec3, size: Vec3) -> Handle<Node> {
    let shape = ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0);
    body.add_node(
        ColliderBuilder::new(at(name, centre))
            .with_shape(shape)
            .build_node(),
    )
    .node
}

/// Three metres wide with its posts, across X. It swings towards -Z.
fn door(root: &mut Branch, materials: &Materials) -> Handle<Node> {
    const WIDTH: f32 = 1.7;
    let mut door = static_body(root, "door");
    let mut frame = Clay::new(3);
    for side in [-1.0, 1.0] {
        let x = side * (WIDTH / 2.0 + 0.33);
        for course in 0..3 {
            frame.at(x, course as f32 * 0.85, 0.0).block(
                Swatch::Slate,
                [0.66, 0.85, 1.0],
                0.42 - 0.08 * course as f32,
            );
        }
        box_collider(&mut door, "post", vec3(x, 1.5, 0.0), vec3(0.66, 3.0, 1.0));
    }
    frame
        .at(0.0, 2.55, 0.0)
        .block(Swatch::Slate, [3.3, 0.55, 1.15], 0.2);
    frame.glowing = true;
    for z in [-0.58, 0.58] {
        frame.at(0.0, 2.83, z).turn(
            Swatch::Amber,
            4,
            0.0,
            &[(0.0, -0.22, 0.4), (0.17, 0.0, 0.2), (0.0, 0.22, 0.0)],
        );
    }

    let mut leaf = Clay::new(4);
    for plank in 0..5 {
        let shade = 0.35 + leaf.jitter(0.12);
        leaf.at((plank as f32 + 0.5) * WIDTH / 5.0, 0.03, 0.0)
            .block(Swatch::Plank, [WIDTH / 5.0, 2.5, 0.12], shade);
    }
    for y in [0.45, 1.95] {
        leaf.at(WIDTH / 2.0, y, 0.0)
            .block(Swatch::Slate, [WIDTH - 0.06, 0.16, 0.18], 0.6);
    }
    leaf.at(WIDTH - 0.3, 1.05, 0.0)
        .block(Swatch::Gold, [0.26, 0.36, 0.22], 0.2);

    let mut solid = door.add(Solid::new(named("solid")));
    solid.mesh(named("frame"), frame.fire(materials));
    let hinge = solid
        .mesh(
            at("leaf", vec3(-WIDTH / 2.0, 0.0, 0.3)),
            leaf.fire(materials),
        )
        .node;
    let mut script = Door::default();
    *script.hinge = hinge;
    *script.blocker = box_collider(
        &mut door,
        "blocker",
        vec3(0.0, 1.5, 0.2),
        vec3(WIDTH, 3.0, 0.4),
    );
    door.script(script)
}

fn key(root: &mut Branch, materials: &Materials) -> Handle<Node> {
    let mut gold = Clay::new(1);
    gold.glowing = true;
    for link in 0..8 {
        let degrees = link as f32 * 45.0;
        let (sin, cos) = degrees.to_radians().sin_cos();
        gold.at(-sin * 0.14, 0.32 + cos * 0.14, 0.0)
            .angled(0.0, 0.0, degrees)
            .block(Swatch::Gold, [0.24, 0.16, 0.16], 0.15);
    }
    gold.at(0.0, -0.6, 0.0)
        .block(Swatch::Gold, [0.17, 0.7, 0.15], 0.2);
    for y in [-0.58, -0.34] {
        gold.at(0.18, y, 0.0)
            .block(Swatch::Gold, [0.24, 0.15, 0.13], 0.2);
    }
    let mut key = root.group(named("key"));
    key.add(shadow(Vec3::ZERO, 0.35, 120));
    key.mesh(
        at("model", Vec3::Y * 0.95).with_script(Spinner::default()),
        gold.fire(materials),
    );
    key.particles(
        Particles {
            count: 8,
            radius: 0.4,
            ..Particles::stream([CREAM, AMBER])
        }
        .glinting()
        .at(Vec3::Y * 0.7),
    );
    key.script(Pickup::default())
}

fn exit(root: &mut Branch, materials: &Materials) -> Handle<Node> {
    let mut shards = Clay::new(2);
    shards.glowing = true;
    for shard in 0..6 {
        let way = Vec2::from_angle(shard as f32 / 6.0 * TAU) * 0.95;
        let profile = [(0.0, -0.3, 0.8), (0.12, 0.0, 0.4), (0.0, 0.38, 0.05)];
        shards
            .at(way.x, 0.7 + 0.55 * (shard % 2) as f32, way.y)
            .turn(Swatch::Ice, 4, 0.0, &profile);
    }
    let mut exit = root.group(named("exit"));
    let mut ring = exit.group(named("ring").with_script(Spinner {
        speed: fyrox::core::algebra::Vector3::new(0.0, 35.0, 0.0).into(),
    }));
    ring.mesh(named("shards"), shards.fire(materials));
    ring.add(decal(named("runes"), "runes", 1.4, rgb(ICE)));
    exit.particles(
        Particles {
            count: 30,
            radius: 0.7,
            lifetime: 2.0,
            ..Particles::stream([0xffffff, ICE])
        }
        .glinting()
        .at(Vec3::Y * 0.6),
    );
    exit.light(Vec3::Y * 1.3, ICE, 2.5, 5.0);
    exit.script(Exit::default())
}

/// A square dais of two steps, half a metre high.
fn steps(root: &mut Branch, materials: &Materials) -> Handle<Node> {
    let (mut steps, mut stone) = (static_body(root, "steps"), Clay::new(5));
    for (side, y) in [(3.0, 0.0), (1.8, 0.25)] {
        stone
            .at(0.0, y, 0.0)
            .block(Swatch::Sandstone, [side, 0.25, side], 0.4 - y * 0.6);
        box_collider(
            &mut steps,
            "step",
            Vec3::Y * (y + 0.125),
            vec3(side, 0.25, side),
        );
    }
    steps.mesh(named("stone"), stone.fire(materials));
    steps.node
}

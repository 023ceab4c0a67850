//! The well, the bridge, the mill wheel, the market stall, fences and bunting.

use super::{Site, houses::roof, leant, metres, moved, turned};
use crate::{
    level,
    village::{
        art::{
            TILE,
            canvas::Canvas,
            facades,
            palette::Ramp::{Autumn, Clay, Slate, Water},
        },
        ground, plan, scene,
    },
};
use diorama_game::{
    scripts::Spinner,
    village::{BRIDGE_HALF_SIZE, bridge_height},
};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, dim2::collider::ColliderShape, node::Node},
};
use fyrox_diorama::Ground;
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const HERE: Affine3A = Affine3A::IDENTITY;

pub fn build(site: &mut Site) {
    well(site);
    bridge(site);
    wheel(site);
    stall(site);
    fences(site);
    bunting(site);
    for (name, place, _) in scene::LANTERNS {
        site.block_way(name, place, 0.0, ColliderShape::ball(0.2));
    }
}

fn well(site: &mut Site) {
    let wall = [
        (0.95, 0.0),
        (0.85, 0.2),
        (0.85, 0.62),
        (0.65, 0.78),
        (0.65, 0.4),
    ];
    site.masonry(HERE).lathe(Vec3::ZERO, 10, &wall);
    // Wooden rings set it off from the cobbles.
    let rim = [(0.97, 0.6), (0.97, 0.8), (0.64, 0.8), (0.64, 0.7)];
    site.timber(HERE).lathe(Vec3::ZERO, 10, &rim);
    site.timber(HERE)
        .lathe(Vec3::ZERO, 10, &[(1.02, 0.0), (1.02, 0.1), (0.85, 0.1)]);
    let mut water = Canvas::new(22, 22);
    water.ellipse(Vec2::splat(11.0), Vec2::splat(11.0), |place| {
        Water.at(2 + i32::from((place.length() * 6.0) as i32 % 3 == 1))
    });
    site.panel(moved(0.0, 0.45, metres(11)) * leant(90.0), &water);
    for x in [-0.8, 0.8] {
        site.beam(HERE, vec3(x, 0.7, 0.0), vec3(x, 2.55, 0.0), 0.14);
    }
    site.beam(HERE, vec3(-0.8, 1.45, 0.0), vec3(1.1, 1.45, 0.0), 0.12);
    site.beam(HERE, vec3(1.1, 1.5, 0.0), vec3(1.1, 1.15, 0.1), 0.07);
    site.beam(HERE, vec3(0.0, 1.45, 0.0), vec3(0.0, 1.0, 0.0), 0.04);
    let bucket = [(0.13, 0.0), (0.18, 0.28), (0.14, 0.28), (0.0, 0.1)];
    site.timber(HERE).lathe(Vec3::Y * 0.75, 8, &bucket);
    roof(site, moved(0.0, 2.1, 0.0), 24, 12, Clay);
    site.finish(level::at("well", ground(plan::WELL)));
    site.block_way("well", plan::WELL, 0.0, ColliderShape::ball(0.95));
}

fn bridge(site: &mut Site) {
    const SPANS: i32 = 8;
    let half = BRIDGE_HALF_SIZE;
    let point = |index: i32, z: f32| {
        let x = (2 * index - SPANS) as f32 / SPANS as f32 * half.x;
        vec3(x, bridge_height(x) + 0.02, z)
    };
    for span in 0..SPANS {
        let (from, to) = (point(span, half.y), point(span + 1, half.y));
        let slope = Affine3A::from_rotation_z((to - from).truncate().to_angle());
        let stretch = Affine3A::from_scale(vec3(from.distance(to) / metres(10), 1.0, 1.0));
        let frame = Affine3A::from_translation(from.midpoint(to)) * slope * stretch * leant(90.0);
        let width = (2.0 * half.y * TILE as f32) as i32;
        site.panel(frame, &facades::planks(10, width, span));
    }
    let deck = site.finish(BaseBuilder::new().with_name("bridge-deck"));
    let base = level::at("bridge", ground(plan::BRIDGE)).with_child(deck);
    let bridge = site.graph.add_node(Node::new(Ground::new(base)));
    site.graph.link_nodes(bridge, site.parent);

    for z in [-half.y, half.y] {
        for span in 0..SPANS {
            for (height, thickness) in [(-0.06, 0.24), (0.38, 0.07), (0.72, 0.12)] {
                let [from, to] = [span, span + 1].map(|end| point(end, z) + Vec3::Y * height);
                site.beam(HERE, from, to, thickness);
            }
        }
        for post in (0..=SPANS).step_by(2) {
            let deck = point(post, z);
            if post % SPANS == 0 {
                site.masonry(HERE)
                    .cuboid(deck + Vec3::Y * 0.4, vec3(0.44, 0.9, 0.44));
                site.masonry(HERE)
                    .cuboid(deck + Vec3::Y * 0.9, vec3(0.56, 0.12, 0.56));
            } else {
                site.beam(HERE, deck.with_y(0.0), deck + Vec3::Y * 0.9, 0.16);
            }
        }
        let rail = ColliderShape::cuboid(half.x + 0.2, 0.15);
        site.block_way("rail", plan::BRIDGE + Vec2::Y * z, 0.0, rail);
    }
    // The bridge is walked on, so it keeps its height under any camera.
    let rails = site.finish(level::at("bridge-rails", ground(plan::BRIDGE)));
    site.graph.link_nodes(rails, site.parent);
}

fn wheel(site: &mut Site) {
    const PADDLES: i32 = 12;
    for paddle in 0..PADDLES {
        let frame = Affine3A::from_rotation_z(paddle as f32 / PADDLES as f32 * TAU);
        site.timber(frame)
            .cuboid(Vec3::Y * 1.35, vec3(0.07, 0.55, 0.6));
        for z in [-0.3, 0.3] {
            site.beam(frame, vec3(-0.38, 1.3, z), vec3(0.38, 1.3, z), 0.15);
            if paddle % 2 == 0 {
                site.beam(frame, Vec3::Z * z, vec3(0.0, 1.3, z), 0.11);
            }
        }
    }
    site.beam(HERE, Vec3::Z * -0.8, Vec3::Z * 0.45, 0.3);
    let axle = ground(plan::MILL) + vec3(-1.2, 1.1, 2.65);
    let speed = Vec3::Z * -34.0;
    site.finish(level::at("wheel", axle).with_script(Spinner {
        speed: fyrox::core::algebra::Vector3::from(speed).into(),
    }));
}

fn stall(site: &mut Site) {
    for (x, z) in [(-1.2, -0.3), (1.2, -0.3), (-1.2, 0.6), (1.2, 0.6)] {
        site.beam(HERE, vec3(x, 0.0, z), vec3(x, 2.18 - z * 0.75, z), 0.1);
    }
    site.timber(HERE)
        .cuboid(vec3(0.0, 0.34, 0.35), vec3(2.3, 0.68, 0.6));
    site.panel(moved(0.0, 0.0, 0.66), &facades::awning(36, 11, Slate));
    site.panel(
        moved(0.0, 0.7, 0.7) * leant(90.0),
        &facades::planks(39, 11, 1),
    );
    let awning = moved(0.0, 1.66, 0.8) * leant(53.0);
    site.panel(awning, &facades::awning(42, 24, Autumn));
    site.finish(level::at("stall", ground(plan::STALL)));
    site.block_way("stall", plan::STALL, 0.0, ColliderShape::cuboid(1.25, 0.7));
}

fn fences(site: &mut Site) {
    for ends in plan::FENCES.iter().flat_map(|line| line.windows(2)) {
        let (from, to) = (Vec2::from(ends[0]), Vec2::from(ends[1]));
        let gaps = (from.distance(to) / 1.2).round() as i32;
        for post in 0..=gaps {
            let foot = ground(from.lerp(to, post as f32 / gaps as f32));
            let lean = vec3((post % 3 - 1) as f32 * 0.03, 0.85, 0.0);
            site.beam(HERE, foot, foot + lean, 0.14);
        }
        for height in [0.3, 0.62] {
            site.beam(
                HERE,
                ground(from).with_y(height),
                ground(to).with_y(height),
                0.08,
            );
        }
        let shape = ColliderShape::cuboid(from.distance(to) / 2.0, 0.1);
        let yaw = -(to - from).to_angle().to_degrees();
        site.block_way("fence", from.midpoint(to), yaw, shape);
    }
    site.finish(BaseBuilder::new().with_name("fences"));
}

fn bunting(site: &mut Site) {
    let [mill, west, east] = [vec2(46.9, 30.0), vec2(37.4, 38.1), vec2(46.9, 38.5)];
    for (pole, height) in [(mill, 2.9), (west, 2.0), (east, 2.0)] {
        site.beam(HERE, ground(pole), ground(pole).with_y(height + 0.2), 0.12);
    }
    let strings = [
        (vec2(40.4, 27.6), mill, 2.9),
        (vec2(35.3, 28.5), vec2(37.8, 28.0), 2.9),
        // Its lights are mirrored in the middle of the pond.
        (west, east, 2.0),
    ];
    for (from, to, height) in strings {
        let picture = facades::bunting((from.distance(to) * TILE as f32) as i32);
        let middle = ground(from.midpoint(to)).with_y(height - metres(picture.height));
        let yaw = -(to - from).to_angle().to_degrees();
        site.two_sided_panel(Affine3A::from_translation(middle) * turned(yaw), &picture);
    }
    site.finish(BaseBuilder::new().with_name("bunting"));
}

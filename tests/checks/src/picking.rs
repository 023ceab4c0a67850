//! What is picked is what is drawn.

use crate::{Check, Verdict, cards::facing_as, ensure, figures::spine, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::ray::Ray},
    graph::SceneGraph,
    scene::{base::BaseBuilder, camera::Camera},
};
use fyrox_diorama::{
    CardField, CardFieldBuilder, Facing, FieldCard, Rig, RigBuilder, SpritePart, pick_ground,
    pick_sprite,
};
use glam::{IVec2, Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

pub const CHECKS: &[Check] = &[Check::new("pick", pick, "and what is picked is")];

/// A green body of 2 m that stands on the pivot, and a round blue head of 1 m over its top right.
pub fn body_and_head() -> Rig {
    let page = RgbaImage::from_fn(96, 64, |x, y| {
        let is_head = vec2(x as f32 - 79.5, y as f32 - 15.5).length() < 15.0;
        match x {
            ..64 => Rgba([0, 255, 0, 255]),
            _ => Rgba([0, 0, 255, if is_head { 255 } else { 0 }]),
        }
    });
    let json = r#"{"skeleton": {"spine": "4.2.0"},
        "bones": [{"name": "root"}, {"name": "head", "parent": "root", "x": 20, "y": 64}],
        "slots": [{"name": "body", "bone": "root", "attachment": "body"},
            {"name": "head", "bone": "head", "attachment": "head"}],
        "skins": [{"name": "default", "attachments": {
            "body": {"body": {"y": 32}}, "head": {"head": {"rotation": 30}}}}]}"#;
    let regions = "body\nbounds: 0, 0, 64, 64\nhead\nbounds: 64, 0, 32, 32\n";
    RigBuilder::new(BaseBuilder::new())
        .with_art(spine(&page, regions, json))
        .with_pixels_per_metre(32.0)
        .build_rig()
}

/// A red, a yellow and a cyan card of one art, which fades from its opaque left edge and lacks its
/// top right quarter. They overlap, and each is flipped in another way.
fn field(facing: Facing, cutoff: f32) -> CardField {
    let fading = art(24, 24, |x, y| match x >= 12 && y < 12 {
        true => Color::TRANSPARENT,
        false => Color::from_rgba(255, 255, 255, 255 - x as u8 * 10),
    });
    let at = |x, y, z| FieldCard::new(vec3(x, y, z).into(), 0);
    CardFieldBuilder::new(BaseBuilder::new())
        .with_picture(fyrox_diorama::Picture::from_texture(fading))
        .with_facing(facing)
        .with_cutoff(cutoff)
        .with_cards([
            at(-0.6, 0.0, 0.7).with_tint(RED),
            at(0.3, 0.02, -0.9).with_tint(YELLOW).with_scale(1.3),
            at(0.9, 0.04, 0.6).with_tint(CYAN).with_flip_x(true),
        ])
        .build_card_field()
}

/// The naive way: the nearest bounding box.
fn pick_box(set: &Set, sprites: &[Id], ray: &Ray) -> Option<(Id, SpritePart)> {
    let met = sprites.iter().filter_map(|&id| {
        let bounds = set.scene.graph.node(id).world_bounding_box();
        Some((ray.aabb_intersection(&bounds)?.min, id))
    });
    Some((met.min_by(|a, b| a.0.total_cmp(&b.0))?.1, SpritePart::Card))
}

/// The control picks by bounding boxes.
fn pick(control: bool) -> Verdict {
    // How the sprites stand, their scale, the field's cutoff, and the camera's yaw.
    let cases = [
        (Facing::Upright, Vec3::ONE, 0.5, 0.0),
        (Facing::Vertical, vec3(1.0, 1.3, 1.0), 0.25, 15.0),
        (Facing::Upright, vec3(1.0, -1.0, 1.0), 0.7, -10.0),
        (Facing::Billboard, vec3(-1.0, 1.0, 1.0), 0.5, 10.0),
        (Facing::Flat, Vec3::ONE, 0.5, 20.0),
    ];
    for orthographic in PROJECTIONS {
        for (facing, scale, cutoff, yaw) in cases {
            let mut set = Set::tilted(orthographic);
            set.orbit(Vec3::Y * 0.5, yaw, 50.0);
            let case = format!("{facing:?} at a scale of {scale}, orthographic {orthographic}");
            picks_match(set, facing, scale, cutoff, control)
                .map_err(|why| format!("{case}: {why}"))?;
        }
    }
    Ok(())
}

fn picks_match(mut set: Set, facing: Facing, scale: Vec3, cutoff: f32, control: bool) -> Verdict {
    let ground = set.floor();
    set.add(block(vec3(1.2, 1.4, 0.4), WHITE), vec3(-2.5, 0.7, 0.9));
    let ring = card(art(32, 32, |x, y| {
        match vec2(x as f32 - 15.5, y as f32 - 15.5).length() {
            8.0..16.0 if x < 24 || y > 10 => MAGENTA,
            _ => Color::TRANSPARENT,
        }
    }));
    let mut rig = body_and_head();
    *rig.facing = facing;
    // Those that hang from their pivots, or lie flat, are raised clear of the floor.
    let raised = match facing {
        _ if scale.y < 0.0 => vec3(0.0, 1.5, -0.5),
        Facing::Billboard => Vec3::Y * 0.7,
        Facing::Flat => Vec3::Y * 0.1,
        _ => Vec3::ZERO,
    };
    let sprites @ [ring, rig, field] = [
        set.add(facing_as(ring, facing), vec3(-1.7, 0.0, 0.6) + raised * 1.2),
        set.add(rig, vec3(-1.2, 0.0, 0.2) + raised),
        set.add(field(facing, cutoff), vec3(2.0, 0.0, 0.3) + raised),
    ];
    sprites.iter().for_each(|&id| set.scale(id, scale));
    let parts = [
        (MAGENTA, ring, SpritePart::Card),
        (GREEN, rig, SpritePart::Slot("body".into())),
        (BLUE, rig, SpritePart::Slot("head".into())),
        (RED, field, SpritePart::FieldCard(0)),
        (YELLOW, field, SpritePart::FieldCard(1)),
        (CYAN, field, SpritePart::FieldCard(2)),
    ];

    let picture = set.shoot();
    let drawn = |pixel| parts.iter().position(|part| picture.is(pixel, part.0));
    let is_inside = |&pixel: &IVec2| {
        let around = Mask::around(pixel, 1);
        around.iter().all(|near| drawn(near) == drawn(pixel))
    };
    let pixels = (0..60 * 36).map(|n| IVec2::new(40 + n % 60 * 4, 18 + n / 60 * 4 + n % 4));
    let (project, size) = (set.projection(), Vector2::new(320.0, 180.0));
    let graph = &set.scene.graph;
    let camera = graph[set.camera].cast::<Camera>().expect("it is a camera");
    let (mut tried, mut on_floor) = ([0; 6], 0);
    for pixel in pixels.filter(is_inside) {
        let middle = pixel.as_vec2() + Vec2::splat(0.5);
        let ray = camera.make_ray(middle.into(), size);
        let hit = pick_sprite(graph, camera, &ray);
        let picked = match control {
            true => pick_box(&set, &sprites, &ray),
            false => hit.clone().map(|hit| (hit.node, hit.part)),
        };
        let expected = drawn(pixel).map(|part| (parts[part].1, parts[part].2.clone()));
        ensure!(
            picked == expected,
            "{pixel} shows {expected:?}, and what is picked is {picked:?}"
        );
        let position = match (drawn(pixel), hit) {
            (Some(part), Some(hit)) => {
                tried[part] += 1;
                hit.position
            }
            _ => {
                let hit = pick_ground(graph, &ray).filter(|hit| hit.ground == ground);
                on_floor += 1;
                hit.ok_or(format!("{pixel} has no ground"))?.position
            }
        };
        let off = project(position.into()).distance(middle);
        ensure!(off < 0.1, "the point hit at {pixel} is {off} pixels away");
    }
    ensure!(
        tried.iter().all(|&count| count >= 8) && on_floor + tried.iter().sum::<u32>() >= 1000,
        "too few pixels were tried: {tried:?} on the parts, and {on_floor} beside them"
    );
    if (facing, scale) == (Facing::Upright, Vec3::ONE) {
        let hole = graph[ring].global_position() + camera.up_vector();
        let ray = camera.make_ray(project(hole.into()).into(), size);
        let hit = pick_sprite(graph, camera, &ray).map(|hit| hit.node);
        ensure!(hit == Some(rig), "the ring's hole picks {hit:?}");
    }
    Ok(())
}

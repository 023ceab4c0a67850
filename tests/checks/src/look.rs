//! Overlays, lights, clouds, glow, wind and blur.

use crate::{Check, Verdict, ensure, figures::layered_rig, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_diorama::{
    Blend, BufferView, Card, CardField, Clouds, CloudsResource, Facing, FieldCard, Ground, Solid,
    StatusOverlay, StatusResource, Technique,
};
use glam::{IVec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("status", status, "of its height"),
    Check::new("lights", lights, "the light at"),
    Check::new("clouds", clouds, "shades 0 pixels"),
    Check::new("glow", glow, "a halo of 0 pixels"),
    Check::new("sway", sway, "the tip by the path"),
    Check::new("dof", depth_of_field, "of its contrast"),
    Check::without_control("views", views, "the engine has no buffer views to stand in"),
];

fn status(control: bool) -> Verdict {
    let mut overlay = StatusOverlay::default();
    (overlay.bottom, overlay.top) = (RED, BLUE);
    (overlay.highlight, overlay.highlight_tint) = (Some(plain(GREEN)), WHITE.with_new_alpha(128));
    let overlay = Some(StatusResource::new_embedded(overlay));
    let dark = |mut card: Card| {
        card.look.status = overlay.clone();
        Node::from(card)
    };
    let (mut rig, mut solid) = (layered_rig(), Solid::default());
    (rig.look.status, *solid.status) = (overlay.clone(), overlay.clone());
    let things = [
        (dark(figure(WHITE)), 0.5),
        (dark(being(figure(WHITE))), 2.0),
        (rig.into(), 1.5),
        (solid.into(), 1.0),
    ];

    for (n, (thing, scale)) in things.into_iter().enumerate() {
        let mut set = Set::level().without(Technique::Status, control);
        let thing = set.add(thing, Vec3::Y * -2.0);
        set.scale(thing, Vec3::splat(scale));
        if n == 3 {
            set.add_under(thing, block(vec3(1.0, 1.0, 1.0), WHITE), Vec3::Y * 0.5);
            set.add_under(thing, block(vec3(1.0, 2.0, 1.0), WHITE), Vec3::Y * 2.0);
        }
        let (top_left, bottom_right) = set.shoot().matching(|pixel| pixel != [0; 3]).bounds();
        // With no light, all that shows is the overlay.
        set.ambient(0);
        let picture = set.shoot();
        for y in top_left.y..=bottom_right.y {
            let height = (bottom_right.y - y) as f32 / (bottom_right.y - top_left.y) as f32;
            let (seen, expected) = (
                picture.light_at(IVec2::new(156, y)),
                vec3(1.0 - height, 0.5 * (1.0 - height), height),
            );
            ensure!(
                seen.distance(expected) < 0.04,
                "at {height:.2} of its height, thing {n} shows {seen} and not {expected}"
            );
        }
    }
    Ok(())
}

/// Blended cards, which we light, beside tiles with the same normal map, which the engine lights.
/// The control gives the cards only the first 16 lights, as the engine's forward shaders have.
fn lights(control: bool) -> Verdict {
    for side in [4, 8] {
        let mut set = Set::level();
        set.orthographic(4.6);
        set.ambient(20);
        let slab = |blend| {
            let mut slab = card(art(16, 16, |_, _| WHITE));
            (*slab.facing, *slab.blend, slab.picture.pixels_per_metre) = (Facing::Flat, blend, 1.0);
            slab.picture.normal_map = Some(art(64, 64, |x, _| {
                Color::opaque(100 + (x % 2) as u8 * 56, 128, 250)
            }));
            slab
        };
        let tiles = set.add(Ground::default(), Vec3::ZERO);
        set.add_under(tiles, slab(Blend::Cutout), Vec3::ZERO);
        let blended = set.add(slab(Blend::Alpha), Vec3::ZERO);
        let lamp = |n: i32| {
            (
                vec3((n % side) as f32 - 3.5, 0.4, (n / side) as f32 - 3.5),
                [RED, GREEN, BLUE, YELLOW, CYAN][n as usize % 5],
            )
        };
        let lamps: Vec<_> = (0..side * side)
            .map(|n| set.lamp(lamp(n).0, 0.7, lamp(n).1, false))
            .collect();

        for pan in [0.0, 1.3, 2.9] {
            set.orbit(Vec3::X * pan, 0.0, 90.0);
            let engines = set.shoot_without(&[blended]);
            let ours = set.shoot_without(
                &[&[tiles], &lamps[if control { 16 } else { lamps.len() }..]].concat(),
            );
            for (place, colour) in (0..side * side).map(lamp) {
                let patch = Mask::around(set.pixel(place.with_y(0.0)), 2);
                let (seen, expected) = (ours.mean(&patch), engines.mean(&patch));
                let hue = vec3(colour.r.into(), colour.g.into(), colour.b.into()).normalize();
                ensure!(
                    seen.length() > 0.2 && seen.normalize().dot(hue) > 0.98,
                    "the light at {place} gives {seen}"
                );
                ensure!(
                    seen.distance(expected) < 0.05 * expected.length(),
                    "the light at {place} gives {seen}, and the engine's {expected}"
                );
            }
        }
    }
    Ok(())
}

fn clouds(control: bool) -> Verdict {
    let sky = |cover: f32, shade: Color| {
        let mut clouds = Clouds::default();
        (clouds.cover, clouds.shade, clouds.size, clouds.velocity) =
            (cover, shade, 1.5, Vector2::new(1.0, 0.0));
        Some(CloudsResource::new_embedded(clouds))
    };
    let mut set = Set::level().without(Technique::Clouds, control);
    set.orbit(Vec3::ZERO, 0.0, 90.0);
    let biomes = [-15.0, 15.0].map(|x| {
        let ground = set.add(Ground::default(), Vec3::X * x);
        set.add_under(ground, block(vec3(30.0, 1.0, 30.0), WHITE), Vec3::Y * -0.5);
        ground
    });
    *set.node::<Ground>(biomes[0]).clouds = sky(0.5, BLACK);
    let player = set.add(fyrox::scene::pivot::Pivot::default(), Vec3::X * -10.0);
    *set.stage().focus = player;

    let shaded = |picture: &Picture| picture.matching(|[_, g, _]| g < 180);
    let ground = shaded(&set.shoot());
    ensure!(
        (17_000..40_000).contains(&ground.len()),
        "a cover of a half shades {} pixels of 57,600",
        ground.len()
    );
    let mut sheet = card(art(200, 200, |_, _| WHITE));
    *sheet.pivot = Some(Vector2::repeat(0.5));
    for (n, thing) in [
        block(vec3(20.0, 1.0, 20.0), WHITE),
        sheet.clone().into(),
        being(sheet).into(),
    ]
    .into_iter()
    .enumerate()
    {
        let thing = set.add(thing, Vec3::Y * 0.5);
        let off = shaded(&set.shoot()).mismatch(&ground);
        ensure!(
            off == 0,
            "on thing {n} the shadows differ from the ground's in {off} pixels"
        );
        set.scene.graph.remove_node(thing);
    }
    set.run(60);
    let drifted = ground.map(|pixel| pixel + IVec2::X * 32);
    let overlap = |mask: &Mask| mask.keep(|pixel| (34..318).contains(&pixel.x));
    ensure!(
        overlap(&shaded(&set.shoot())).mismatch(&overlap(&drifted)) < 10,
        "they do not move a metre in a second"
    );

    *set.node::<Ground>(biomes[0]).clouds = sky(1.0, RED);
    *set.node::<Ground>(biomes[1]).clouds = sky(1.0, BLUE);
    let mut blue = 0.0;
    for step in -12..=12 {
        set.place(player, Vec3::X * step as f32 * 0.5);
        let now = set.shoot().light_at(IVec2::new(100, 90)).z;
        ensure!(
            (-0.01..0.12).contains(&(now - blue)),
            "crossing the border, the second biome's share goes from {blue:.2} to {now:.2}"
        );
        blue = now;
    }
    ensure!(
        blue > 0.9,
        "past the border, the second biome's share is {blue:.2}"
    );
    Ok(())
}

fn glow(control: bool) -> Verdict {
    let lantern = |blend| {
        let mut card = card(art(8, 8, |_, _| WHITE));
        (*card.blend, card.look.emission) = (blend, 3.0);
        Node::from(card)
    };
    let ember = material(plain(WHITE));
    ember.data_ref().bind("emissionTexture", plain(WHITE));
    for (n, glowing) in [
        lantern(Blend::Cutout),
        lantern(Blend::Alpha),
        mesh(cuboid(Vec3::splat(0.5)), ember),
    ]
    .into_iter()
    .enumerate()
    {
        let mut set = Set::level().without(Technique::Glow, control);
        set.add(glowing.clone(), Vec3::X * -3.5);
        set.add(card(art(8, 8, |_, _| WHITE)), Vec3::X);
        set.add(block(Vec3::splat(0.5), WHITE), vec3(1.0, -1.5, 0.0));
        set.add(glowing.clone(), vec3(3.5, 1.0, 0.0));
        set.add(block(vec3(1.0, 1.5, 0.2), GREY), vec3(3.5, 1.0, 1.0));
        set.add(glowing, vec3(3.5, -1.5, 0.0));
        set.add(being(figure(GREY)), vec3(3.5, -2.2, 1.0));
        let before = set.shoot();
        set.stage().glow.strength = 1.0;
        let halo = set.shoot().unlike(&before);
        let astray = halo.keep(|pixel| pixel.x > 140).len();
        ensure!(
            halo.len() > 500 && astray == 0,
            "thing {n} has a halo of {} pixels, {astray} of them where nothing should glow",
            halo.len()
        );
    }
    Ok(())
}

fn sway(control: bool) -> Verdict {
    let mut set = Set::tilted(true).without(Technique::Sway, control);
    let mut grass = CardField::default();
    grass.picture.texture = Some(art(2, 16, |_, y| {
        if y < 2 {
            GREEN
        } else if y > 14 {
            RED
        } else {
            GREY
        }
    }));
    grass.look.sway = 1.0;
    *grass.cards = [0.4, 2.5]
        .into_iter()
        .map(|x| FieldCard::new((Vec3::X * x).into(), 0))
        .collect();
    set.add(grass, Vec3::ZERO);
    let walker = set.add(being(card(plain(Color::TRANSPARENT))), Vec3::Z * -3.0);
    let places = |set: &mut Set, colour| {
        let all = set.shoot().of(colour);
        [
            all.keep(|pixel| pixel.x < 215).centre(),
            all.keep(|pixel| pixel.x >= 215).centre(),
        ]
    };
    let (tips, roots) = (places(&mut set, GREEN), places(&mut set, RED));
    let moved = |set: &mut Set, colour, from: [glam::Vec2; 2]| {
        let now = places(set, colour);
        [0, 1].map(|n| now[n].distance(from[n]))
    };

    set.stage().wind.trample = 0.5;
    for tick in 0..=80 {
        set.place(walker, Vec3::Z * (-3.0 + tick as f32 * 0.05));
        set.run(1);
    }
    // The walker is a metre past, so this is the trail alone.
    let [near, far] = moved(&mut set, GREEN, tips);
    ensure!(
        near > 4.0 && far == 0.0,
        "the tip by the path moves {near:.1} px, and the far one {far:.1}"
    );
    ensure!(
        moved(&mut set, RED, roots).iter().all(|&moved| moved < 1.0),
        "roots move"
    );
    set.place(walker, Vec3::Z * 3.0);
    set.run(90);
    ensure!(
        moved(&mut set, GREEN, tips) == [0.0; 2],
        "the tips do not settle"
    );

    set.stage().wind.strength = 0.2;
    let mut furthest = 0f32;
    for _ in 0..4 {
        set.run(20);
        furthest = furthest.max(moved(&mut set, GREEN, tips)[1]);
        ensure!(
            moved(&mut set, RED, roots).iter().all(|&moved| moved < 1.0),
            "the wind moves roots"
        );
    }
    ensure!(furthest > 3.0, "the wind moves a tip by {furthest:.1} px");
    Ok(())
}

fn depth_of_field(control: bool) -> Verdict {
    let mut set = Set::tilted(false).without(Technique::Dof, control);
    let mut stripes = card(art(256, 256, |x, _| if x % 2 == 0 { BLACK } else { WHITE }));
    (*stripes.facing, stripes.picture.pixels_per_metre) = (Facing::Flat, 10.0);
    set.add(stripes, Vec3::ZERO);
    let player = set.add(
        card(art(
            16,
            20,
            |x, y| if (x + y) % 2 == 0 { RED } else { BLUE },
        )),
        Vec3::ZERO,
    );
    *set.stage().focus = player;
    for z in [0.0, -3.0] {
        set.place(player, Vec3::Z * z);
        set.stage().depth_of_field.blur = 0.0;
        let sharp = set.shoot();
        set.stage().depth_of_field.blur = 30.0;
        let blurred = set.shoot();
        let on_player = blurred
            .unlike(&sharp)
            .and(&sharp.of(RED).or(&sharp.of(BLUE)))
            .len();
        ensure!(
            on_player == 0,
            "{on_player} of the player's pixels are blurred"
        );
        let contrast = |picture: &Picture| {
            (100..200)
                .map(|x| {
                    (picture.light_at(IVec2::new(x, 176))
                        - picture.light_at(IVec2::new(x + 1, 176)))
                    .x
                    .abs()
                })
                .sum::<f32>()
        };
        let kept = contrast(&blurred) / contrast(&sharp);
        ensure!(
            kept < 0.3,
            "the foot of the frame keeps {kept:.2} of its contrast"
        );
    }
    Ok(())
}

/// Each buffer view shows what it names.
fn views() -> Verdict {
    let mut set = Set::tilted(false);
    set.floor();
    set.pillar(Vec3::X * -2.5, Vec3::ONE, GREY);
    let mut lantern = being(figure(GREY));
    lantern.look.emission = 4.0;
    set.add(lantern, Vec3::X * 2.5);
    (set.stage().glow.strength, set.stage().wind.trample) = (0.01, 0.5);
    set.run(2);
    let [floor, far, face, figure, foot] = [
        Vec3::ZERO,
        Vec3::Z * -4.0,
        vec3(-2.5, 0.5, 0.5),
        vec3(2.5, 1.0, 0.0),
        vec3(2.5, 0.0, 0.3),
    ]
    .map(|point| set.pixel(point));
    let mut view = |view| {
        *set.stage().view = view;
        set.shoot()
    };
    let normals = view(BufferView::Normals);
    ensure!(
        normals.at(floor)[1] > 250 && normals.at(face)[2] > 250,
        "normals are {:?} and {:?}",
        normals.at(floor),
        normals.at(face)
    );
    let depth = view(BufferView::Depth);
    ensure!(
        depth.at(floor)[0] > depth.at(far)[0] && depth.at(far)[0] > 0,
        "depth does not fall with distance"
    );
    let stencil = view(BufferView::Stencil);
    ensure!(
        stencil.at(floor)[1] > 130 && stencil.at(face)[2] > 200,
        "the ground and solid bits do not show"
    );
    let glow = view(BufferView::Glow);
    ensure!(
        glow.at(figure)[0] > 100 && glow.at(face)[0] < 10,
        "the glow is not the lantern's"
    );
    let sway = view(BufferView::Sway);
    ensure!(
        sway.at(foot)[1] > sway.at(floor)[1] + 80,
        "the trail does not show"
    );
    Ok(())
}

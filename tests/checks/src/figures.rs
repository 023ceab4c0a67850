//! Figures among walls, floors, water and particles.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_diorama::{
    ArtResource, Blend, CardField, Facing, FieldCard, Ground, GroundKind, Mark, Rig, Technique,
    import::{self, Asset},
};
use glam::{IVec2, Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("upright", upright, "pixels are lost"),
    Check::new("attachment", attachment, "mask covers 0.000"),
    Check::new("feet", feet, "cuts"),
    Check::new("wading", wading, "are on the bank"),
    Check::new("layers", layers, "a half-transparent edge shows"),
    Check::new("particles", particles_sort, "the front particle is hidden"),
    Check::new("burning", burning, "of the effect are off"),
];

/// From back to front. Each layer of [`layered_rig`] is a square, shifted 0.15 m up from the last.
const LAYERS: [Color; 5] = [RED, GREEN, BLUE, YELLOW, CYAN];

/// A Spine export of five layers in one plane, read by the real importer. Each is a square of 1 m
/// whose right fifth is half transparent.
pub fn layered_rig() -> Rig {
    thread_local!(static ART: ArtResource = export());
    let mut rig = Rig::default();
    *rig.art = Some(ART.with(Clone::clone));
    *rig.pixels_per_metre = 20.0;
    rig
}

fn export() -> ArtResource {
    let page = image::RgbaImage::from_fn(120, 24, |x, _| {
        let colour = LAYERS[x as usize / 24];
        image::Rgba([
            colour.r,
            colour.g,
            colour.b,
            if x % 24 < 18 { 255 } else { 128 },
        ])
    });
    let each = |line: fn(usize) -> String, between: &str| {
        (0..5).map(line).collect::<Vec<_>>().join(between)
    };
    let regions = each(|n| format!("l{n}\nbounds: {}, 2, 20, 20\n", n * 24 + 2), "");
    let slots = each(
        |n| format!(r#"{{"name": "l{n}", "bone": "root", "attachment": "l{n}"}}"#),
        ",",
    );
    let skin = each(
        |n| {
            format!(
                r#""l{n}": {{"l{n}": {{"y": {}, "width": 20, "height": 20}}}}"#,
                10 + n * 3
            )
        },
        ",",
    );
    let json = format!(
        r#"{{"skeleton": {{"spine": "4.2.0"}}, "bones": [{{"name": "root"}}], "slots": [{slots}],
            "skins": [{{"name": "default", "attachments": {{{skin}}}}}]}}"#
    );
    spine(&page, &regions, &json)
}

/// Reads a Spine export of one atlas page with the real importer.
pub fn spine(page: &image::RgbaImage, regions: &str, json: &str) -> ArtResource {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = |name: &str| folder.path().join(name);
    page.save(path("rig.png")).expect("the page is saved");
    std::fs::write(
        path("rig.atlas"),
        format!(
            "rig.png\nsize: {}, {}\n{regions}",
            page.width(),
            page.height()
        ),
    )
    .expect("the atlas is saved");
    std::fs::write(path("rig.json"), json).expect("the skeleton is saved");
    match import::load(path("rig.json"))
        .expect("the export is read")
        .asset
    {
        Asset::Rig(art) => art,
        other => panic!("it was read as {other:?}"),
    }
}

/// The pixels of anything but the black void, the grey floor and a white wall.
pub fn coloured(picture: &Picture) -> Mask {
    picture.matching(|pixel| {
        pixel
            .iter()
            .max()
            .zip(pixel.iter().min())
            .is_some_and(|(most, least)| most - least > 60)
    })
}

/// A white wall whose face is at `z`, 0.3 m thick and too tall to see over.
fn wall(set: &mut Set, z: f32) -> Id {
    set.add(block(vec3(8.0, 8.0, 0.3), WHITE), vec3(0.0, 4.0, z - 0.15))
}

fn upright(control: bool) -> Verdict {
    let chequer = || {
        card(art(32, 32, |x, y| {
            if (x / 4 + y / 4) % 2 == 0 { RED } else { GREEN }
        }))
    };
    for orthographic in PROJECTIONS {
        for kind in 0..3 {
            let mut set = Set::tilted(orthographic).without(Technique::Upright, control);
            let floor = set.floor();
            let node: Node = [
                chequer().into(),
                being(chequer()).into(),
                layered_rig().into(),
            ]
            .into_iter()
            .nth(kind)
            .expect("there are three");
            let figure = set.add(node, Vec3::ZERO);
            let mut plain = chequer();
            (*plain.facing, *plain.pivot) = (Facing::Billboard, Some(Vector2::new(0.5, 0.0)));
            let plain = set.add(plain, Vec3::ZERO);
            let behind = wall(&mut set, -0.3);
            let before = set.add(block(vec3(8.0, 8.0, 0.3), WHITE), vec3(0.0, 4.0, 0.2));

            for pitch in [0.0, 30.0, 50.0, 75.0] {
                set.orbit(Vec3::ZERO, 0.0, pitch);
                let alone = set.shoot_without(&[
                    if kind < 2 { figure } else { plain },
                    floor,
                    behind,
                    before,
                ]);
                let picture = set.shoot_without(&[plain, before]);
                // The rig's soft edges take the colour of what is behind them.
                let texels = if kind < 2 { &[RED, GREEN][..] } else { &[] };
                let off: usize = texels
                    .iter()
                    .map(|&colour| picture.of(colour).mismatch(&alone.of(colour)))
                    .sum();
                let bare = set.shoot_without(&[figure, plain, before]);
                let lost = coloured(&alone)
                    .without(&picture.further_than(40, &bare))
                    .len();
                ensure!(
                    coloured(&alone).len() > 1000 && lost + off == 0,
                    "figure {kind} at pitch {pitch}: {lost} pixels are lost and {off} moved"
                );
                let seen = coloured(&set.shoot_without(&[plain])).len();
                ensure!(
                    seen == 0,
                    "figure {kind} at pitch {pitch}: {seen} pixels show through a wall"
                );
            }
            let mut last: Option<Mask> = None;
            for pitch in [80.0, 85.0, 89.0, 89.9, 90.0] {
                set.orbit(Vec3::ZERO, 0.0, pitch);
                let now = coloured(&set.shoot_without(&[plain, behind, before]));
                let jump = last
                    .replace(now.clone())
                    .map_or(0, |last| last.mismatch(&now));
                ensure!(
                    now.len() > 1000 && jump == 0,
                    "figure {kind} at pitch {pitch}: {} pixels show and {jump} jump",
                    now.len()
                );
            }
        }
    }
    Ok(())
}

/// The control's mask is a card of its own, at the face's place in the world.
fn attachment(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        for (owner_blend, mask_blend) in [
            (Blend::Cutout, Blend::Cutout),
            (Blend::Cutout, Blend::Alpha),
            (Blend::Alpha, Blend::Cutout),
            (Blend::Alpha, Blend::Alpha),
        ] {
            let mut set = Set::tilted(orthographic);
            set.floor();
            wall(&mut set, -0.3);
            let owner = if owner_blend == Blend::Alpha {
                being(figure(RED))
            } else {
                figure(RED)
            };
            let owner = set.add(owner, Vec3::ZERO);
            let body = set.shoot().of(RED);

            let mut mask = card(art(8, 8, |_, _| GREEN));
            *mask.blend = mask_blend;
            let on_picture = Quat::from_rotation_x(-50f32.to_radians()) * Vec3::Y * 1.4;
            match control {
                true => set.add(mask, on_picture),
                false => set.add_under(owner, mask, Vec3::Y * 1.4),
            };
            let mask = set.shoot().of(GREEN);
            // A quarter of a square metre, of two.
            let share = mask.and(&body).len() as f32 / body.len() as f32;
            ensure!(
                (share - 0.125).abs() < 0.015,
                "a {mask_blend:?} mask covers {share:.3} of a {owner_blend:?} figure"
            );
            let miss = (mask.bounds().1.y as f32 - set.project(on_picture).y).abs();
            ensure!(miss <= 1.5, "the mask is {miss:.1} px from the face");
        }
    }
    Ok(())
}

fn feet(control: bool) -> Verdict {
    let tiles = || {
        let mut tiles = CardField::default();
        (tiles.picture.texture, *tiles.facing) = (Some(art(16, 16, |_, _| GREY)), Facing::Flat);
        *tiles.cards = (0..81)
            .map(|n| FieldCard::new(vec3((n % 9 - 4) as f32, 0.0, (n / 9 - 4) as f32).into(), 0))
            .collect();
        tiles
    };
    let slope = 30f32.to_radians();
    let ramps = [
        Quat::IDENTITY,
        Quat::IDENTITY,
        Quat::from_rotation_x(slope),
        Quat::from_rotation_x(-slope),
        Quat::from_rotation_z(slope),
    ];
    for orthographic in PROJECTIONS {
        for (n, ramp) in ramps.into_iter().enumerate() {
            let mut set = Set::tilted(orthographic).without(Technique::Ground, control);
            let ground = if n == 0 {
                set.add(Ground::default(), Vec3::ZERO)
            } else {
                set.floor()
            };
            if n == 0 {
                set.add_under(ground, tiles(), Vec3::ZERO);
            }
            set.turn(ground, ramp);
            let mut low = figure(RED);
            *low.pivot = Some(Vector2::new(0.5, 0.15));
            for node in [low.clone(), being(low)] {
                let figure = set.add(node, Vec3::ZERO);
                let whole = set.shoot_without(&[ground]).of(RED);
                let lost = whole.without(&set.shoot().of(RED)).len();
                ensure!(lost == 0, "ground {n} cuts {lost} pixels");

                let crate_ = set.add(
                    block(vec3(0.5, 0.8, 0.3), BLUE),
                    ramp * Vec3::Z * 0.65 + Vec3::Y * 0.4,
                );
                let hidden = set.shoot_without(&[figure]).of(BLUE).and(&whole);
                let through = hidden.and(&set.shoot().of(RED)).len();
                ensure!(
                    hidden.len() > 20 && through == 0,
                    "on ground {n}, {through} of {} pixels show through a crate",
                    hidden.len()
                );
                [figure, crate_]
                    .into_iter()
                    .for_each(|node| set.scene.graph.remove_node(node));
            }
        }
    }
    Ok(())
}

fn wading(control: bool) -> Verdict {
    const DEPTH: f32 = 0.45;
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Water, control);
        let land = set.add(Ground::default(), Vec3::ZERO);
        let bank = set.add_under(
            land,
            block(vec3(12.0, 1.0, 3.0), WHITE),
            vec3(0.0, -0.5, 1.65),
        );
        set.add_under(
            land,
            block(vec3(12.0, 1.0, 12.0), GREY),
            Vec3::Y * (-0.5 - DEPTH),
        );
        let mut water = Ground::default();
        (*water.kind, *water.water_colour, *water.foam_colour) = (
            GroundKind::Water,
            GREY.with_new_alpha(20),
            Color::TRANSPARENT,
        );
        let water = set.add(water, Vec3::Y * -0.1);
        set.add_under(water, block(vec3(12.0, 0.0, 12.0), BLUE), Vec3::ZERO);

        let wader = set.add(being(figure(RED)), Vec3::ZERO);
        let mut shadow = Mark::default();
        (*shadow.colour, *shadow.radius) = (BLUE, 1.2);
        set.add_under(wader, shadow, Vec3::ZERO);
        let mut reeds = CardField::default();
        reeds.picture.texture = Some(art(8, 24, |_, _| GREEN));
        reeds.cards.push(FieldCard::new(Vec3::X.into(), 0));
        let reeds = set.add(reeds, Vec3::X);

        let dry = set.shoot_without(&[wader, reeds]).of(WHITE);
        let picture = set.shoot();
        let on_bank = coloured(&picture).and(&dry).len();
        ensure!(
            on_bank == 0,
            "{on_bank} pixels of the wader, the reeds or the shadow are on the bank"
        );
        ensure!(
            coloured(&picture)
                .keep(|pixel| picture.at(pixel)[2] > 160)
                .len()
                > 100,
            "the shadow is not on the bed"
        );

        let open = set.shoot_without(&[bank]);
        for (colour, x) in [(RED, 0.0), (GREEN, 2.0)] {
            let miss = open.of(colour).bounds().1.y - set.pixel(vec3(x, -DEPTH, 0.0)).y;
            ensure!(miss.abs() <= 1, "{colour:?} stands {miss} px from the bed");
            ensure!(
                open.of(colour).without(&picture.of(colour)).len() > 30,
                "the bank hides none of {colour:?}"
            );
        }
    }
    Ok(())
}

/// The control is the same layers as cut-outs in their order, which lose their soft edges.
fn layers(control: bool) -> Verdict {
    let mut set = Set::tilted(false);
    let mut stand = |foot: Vec3| {
        let rig = set.add(layered_rig(), foot);
        set.node::<Rig>(rig).look.lit = false;
        if control {
            set.node::<Rig>(rig).look.tint = Color::TRANSPARENT;
            for (n, colour) in LAYERS.into_iter().enumerate() {
                let mut layer = card(art(16, 16, |_, _| colour));
                layer.look.sort_order = n as i32;
                set.add_under(rig, layer, Vec3::Y * n as f32 * 0.15);
            }
        }
        rig
    };
    let rigs = [stand(Vec3::X * 0.2), stand(Vec3::X * -0.2)];
    for frame in 0..60 {
        // The last thirty frames are at the edge of the screen.
        let yaw = frame as f32 * 12.0 + 3.0;
        let aside =
            Quat::from_rotation_y(yaw.to_radians()) * Vec3::X * if frame < 30 { 0.0 } else { 3.8 };
        set.orbit(aside + Vec3::Y * 0.5, yaw, 50.0);
        let near = usize::from(yaw.to_radians().sin() < 0.0);
        let (front, back) = (
            set.shoot_without(&[rigs[1 - near]]),
            set.shoot_without(&[rigs[near]]),
        );

        let (top_left, bottom_right) = coloured(&front).bounds();
        let height = (bottom_right.y - top_left.y + 1) as f32;
        for (n, colour) in LAYERS.into_iter().enumerate() {
            let y = bottom_right.y as f32 + 1.0 - (n as f32 + 0.5) * 0.15 / 1.6 * height;
            ensure!(
                front.is(IVec2::new(top_left.x + 6, y as i32), colour),
                "frame {frame}: layer {n} is not where it was authored"
            );
        }
        // At the top only the last layer shows, over the void.
        let soft = front
            .light_at(IVec2::new(bottom_right.x - 2, top_left.y + 2))
            .y;
        ensure!(
            (soft - 0.5).abs() < 0.02,
            "frame {frame}: a half-transparent edge shows {soft:.2}"
        );

        let both = set.shoot();
        let opaque = LAYERS
            .iter()
            .fold(Mask::default(), |all, &colour| all.or(&front.of(colour)))
            .keep(|pixel| pixel.x < bottom_right.x - 9)
            .shrunk(1);
        let interleaved = both.unlike(&front).and(&opaque).len()
            + both
                .unlike(&back)
                .and(&front.matching(|pixel| pixel == [0; 3]))
                .len();
        ensure!(
            interleaved == 0,
            "frame {frame}: the two rigs interleave in {interleaved} pixels"
        );
    }
    Ok(())
}

fn particles_sort(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::BeingDepth, control);
        set.floor();
        set.add(being(figure(RED)), Vec3::ZERO);
        let tilt = Quat::from_rotation_x(-50f32.to_radians());
        let (front, rear) = (tilt * vec3(-0.25, 1.2, 0.4), tilt * vec3(0.25, 1.2, -0.4));
        let cloud = set.add(particles(&[front, rear], 0.12, GREEN), Vec3::ZERO);
        for step in -10..=10 {
            let moved = tilt * Vec3::Z * step as f32 * 0.01;
            set.place(cloud, moved);
            let picture = set.shoot();
            ensure!(
                picture.is(set.pixel(front + moved), GREEN),
                "at {step} cm the front particle is hidden"
            );
            ensure!(
                picture.is(set.pixel(rear + moved), RED),
                "at {step} cm the rear particle shows"
            );
        }
    }
    Ok(())
}

/// The control's effect is at the same place, but is no child of the figure.
fn burning(control: bool) -> Verdict {
    let just_in_front = Quat::from_rotation_x(-50f32.to_radians()) * vec3(0.0, 1.0, 0.05);
    for orthographic in PROJECTIONS {
        for (kind, at_wall) in [(0, false), (0, true), (1, false), (1, true), (2, true)] {
            for effect in [sprite(2.4, MAGENTA), particles(&[Vec3::ZERO], 1.2, MAGENTA)] {
                let mut set = Set::tilted(orthographic);
                let effect = set.add(effect, just_in_front);
                let whole = set.shoot().of(MAGENTA);
                set.floor();
                if at_wall {
                    wall(&mut set, -0.3);
                }
                let node: Node = [
                    being(figure(RED)).into(),
                    figure(RED).into(),
                    layered_rig().into(),
                ]
                .into_iter()
                .nth(kind)
                .expect("there are three");
                let owner = set.add(node, Vec3::ZERO);
                if !control {
                    set.scene.graph.link_nodes(effect, owner);
                }
                let off = set.shoot().of(MAGENTA).differs(&whole);
                ensure!(
                    whole.len() > 1000 && off == 0,
                    "on figure {kind} (wall: {at_wall}), {off} pixels of the effect are off"
                );

                set.add(block(vec3(0.2, 4.0, 0.2), BLUE), vec3(0.3, 2.0, 0.9));
                let hiding = set.shoot_without(&[owner, effect]).of(BLUE);
                let through = set.shoot().of(MAGENTA).and(&hiding).len();
                ensure!(
                    through == 0,
                    "{through} pixels of the effect show through a post before the figure"
                );
            }
        }
    }
    Ok(())
}

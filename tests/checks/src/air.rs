//! Fog, depth of field by depth, and reflections.

use crate::{Check, Verdict, ensure, figures::layered_rig, picture::*, set::*, tool};
use fyrox::{core::color::Color, graph::SceneGraph, scene::pivot::Pivot};
use fyrox_diorama::{
    Blend, Card, Facing, FocusMode, Fog, Ground, GroundKind, Technique, ViewModel,
};
use glam::{IVec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("fog", fog, "from the formula"),
    Check::new("fog-banks", mist_banks, "outside its bank"),
    Check::new("dof-depth", depth_of_field, "of the tower are blurred"),
    Check::new("dof-tool", sharp_tool, "of the tool's pixels are blurred"),
    Check::new("reflections", reflections, "px from its mirror image"),
    Check::new("mirror-edges", mirror_edges, "mirror nothing"),
    Check::without_control(
        "air-off",
        costs_nothing_off,
        "it compares on with off itself",
    ),
];

fn light(colour: Color) -> Vec3 {
    Vec3::from([colour.r, colour.g, colour.b].map(linear))
}

/// `Fog`'s own description, summed in small steps from `eye` to `point`.
fn through(fog: &Fog, eye: Vec3, point: Vec3, seen: Vec3) -> Vec3 {
    let range = eye.distance(point);
    let density = |step: i32| {
        let above = eye.lerp(point, (step as f32 + 0.5) / 1000.0).y - fog.mist_height;
        fog.mist_density * (-above / fog.mist_falloff).exp().min(1.0)
    };
    let mist = (0..1000).map(density).sum::<f32>() * range / 1000.0;
    let haze = fog.density * (range - fog.start).max(0.0);
    let colour = light(fog.colour).lerp(light(fog.mist_colour), mist / (mist + haze));
    colour.lerp(seen, (-haze - mist).exp())
}

/// How far a pixel of the fogged picture is from the formula, of 255.
fn fog_error(set: &mut Set, fog: &Fog, eye: Vec3, point: Vec3) -> u8 {
    let pixel = set.pixel(point);
    let clear = set.shoot();
    *set.stage().fog = fog.clone();
    let foggy = set.shoot();
    let expected = through(fog, eye, point, clear.light_at(pixel));
    let expected = clear.under(|at| (expected, f32::from(at == pixel)));
    foggy.error(&expected, &Mask::around(pixel, 0)).1
}

fn pool(set: &mut Set, level: f32, strength: f32) -> Id {
    let mut water = Ground::default();
    (*water.kind, *water.foam_colour) = (GroundKind::Water, Color::TRANSPARENT);
    (water.reflections.strength, water.reflections.ripples) = (strength, 0.0);
    let water = set.add(water, Vec3::Y * level);
    set.add_under(water, block(vec3(14.0, 0.0, 14.0), BLUE), Vec3::ZERO);
    water
}

/// A pond mirrors a wall right up to its edges, wherever they fall among the pixels, though a sea is
/// drawn after it, under the land.
fn mirror_edges(control: bool) -> Verdict {
    let mut set = Set::tilted(true);
    set.add(block(vec3(30.0, 0.1, 30.0), GREY), Vec3::Y * -0.3);
    set.add(block(vec3(30.0, 5.0, 0.2), RED), vec3(0.0, 2.5, -1.0));
    let waters = [0.0, -6.0].map(|level| pool(&mut set, level, 1.0));
    for water in waters {
        let water = set.node::<Ground>(water);
        (*water.water_colour, water.reflections.deep_colour) = (BLUE, BLUE);
    }
    let pond = waters[0];
    set.scale(pond, vec3(0.2, 1.0, 0.08));
    for step in 0..4 {
        set.place(pond, vec3(1.0, 0.0, 1.3) * step as f32 / 64.0);
        set.switch(Technique::Reflections, false);
        let water = set.shoot().unlike(&set.shoot_without(&[pond]));
        set.switch(Technique::Reflections, !control);
        let blank = water.without(&set.shoot().of(RED)).len();
        ensure!(water.len() > 1000, "the pond has {} pixels", water.len());
        ensure!(blank == 0, "{blank} pixels of the pond mirror nothing");
    }
    Ok(())
}

/// Puts a surface at the point that it is given.
type Place = fn(&mut Set, Vec3);

const FOGGED: [(&str, Place); 9] = [
    ("a mesh", |set, at| {
        set.add(block(Vec3::ONE, GREEN), at - Vec3::Z * 0.5);
    }),
    ("a cut-out", |set, at| {
        set.add(figure(GREEN), at - Vec3::Y);
    }),
    ("an unlit cut-out", |set, at| {
        set.add(unlit(figure(GREEN)), at - Vec3::Y);
    }),
    ("a rig", |set, at| {
        set.add(layered_rig(), at - Vec3::Y * 0.7);
    }),
    ("an unlit being", |set, at| {
        set.add(unlit(being(figure(GREEN))), at - Vec3::Y);
    }),
    ("a blended card", |set, at| {
        let mut card = figure(GREEN);
        *card.blend = Blend::Alpha;
        set.add(card, at - Vec3::Y);
    }),
    ("plain water", |set, at| {
        let water = pool(set, at.y, 0.0);
        *set.node::<Ground>(water).water_colour = GREEN;
    }),
    ("water that mirrors", |set, at| {
        pool(set, at.y, 0.6);
    }),
    ("an outline", |set, at| {
        set.add(block(Vec3::ONE, GREEN), at + vec3(0.47, 0.0, -0.5));
        (set.stage().outline.width, set.stage().outline.colour) = (16.0, MAGENTA);
    }),
];

fn unlit(mut card: Card) -> Card {
    card.look.lit = false;
    card
}

fn fog(control: bool) -> Verdict {
    let mut haze = Fog::default();
    (haze.colour, haze.density, haze.start) = (Color::opaque(230, 120, 60), 0.09, 2.0);
    let mut mist = haze.clone();
    (mist.density, mist.mist_colour) = (0.02, Color::opaque(150, 190, 250));
    (mist.mist_density, mist.mist_height, mist.mist_falloff) = (0.3, 0.4, 1.2);
    let cases = [(&haze, 0.0), (&mist, 0.0), (&mist, 1.5)];

    for (orthographic, outlined) in [(false, false), (true, true)] {
        for (name, add) in FOGGED {
            for (fog, height) in cases {
                let (mut set, point) = (Set::tilted(orthographic), Vec3::Y * height);
                set.switch(Technique::Fog, !control);
                set.orbit(point, 0.0, 50.0);
                // With outlines, their pass draws the fog.
                set.stage().outline.width = f32::from(outlined);
                add(&mut set, point);
                set.update(0.0);
                let eye = set.scene.graph[set.camera].global_position().into();
                let error = fog_error(&mut set, fog, eye, point);
                ensure!(
                    error <= 4,
                    "the fog on {name}, {height} m up, is {error}/255 from the formula"
                );
            }
        }
    }

    let mut set = Set::new();
    let tool = set.add_under(set.camera, ViewModel::default(), Vec3::Z * 0.9);
    set.add_under(tool, block(Vec3::splat(0.2), GREEN), Vec3::ZERO);
    (haze.density, haze.start) = (0.7, 0.0);
    let error = fog_error(&mut set, &haze, Vec3::ZERO, Vec3::Z * 0.8);
    ensure!(error <= 4, "the tool's fog is {error}/255 from the formula");
    Ok(())
}

/// The control has no bank, so its mist is everywhere.
fn mist_banks(control: bool) -> Verdict {
    let mut set = Set::tilted(true);
    set.floor();
    let clear = set.shoot();
    let bank = set.add(Pivot::default(), Vec3::X * 2.0);
    set.scale(bank, Vec3::splat(2.0));
    let fog = &mut *set.stage().fog;
    (fog.mist_density, fog.mist_falloff, fog.mist_patchiness) = (2.0, 0.2, 0.5);
    fog.mist_banks.extend((!control).then_some(bank));
    let first = set.shoot();
    let (mist, middle) = (first.unlike(&clear), set.project(Vec3::X * 2.0));
    let astray = mist.keep(|pixel| pixel.as_vec2().distance(middle) > 2.1 * 32.0);
    ensure!(
        mist.len() > 5000 && astray.is_empty(),
        "of {} pixels of mist, {} are outside its bank",
        mist.len(),
        astray.len()
    );
    set.run(240);
    ensure!(set.shoot().unlike(&first).len() > 1000, "it does not drift");
    set.place(bank, Vec3::X * 20.0);
    let added = set.shoot().draws - clear.draws;
    ensure!(added == 0, "a bank that is out of view adds {added} draws");
    Ok(())
}

fn chequered(width: u32, height: u32, colours: [Color; 2]) -> Card {
    unlit(card(art(width, height, |x, y| {
        colours[(x + y) as usize % 2]
    })))
}

/// The control is the mode that goes by the line of the frame.
fn depth_of_field(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        set.orbit(Vec3::Y * 0.5, 0.0, 20.0);
        let mut ground = unlit(card(art(512, 1, |x, _| [BLACK, GREEN][x as usize % 2])));
        (*ground.facing, ground.picture.pixels_per_metre) = (Facing::Flat, 12.0);
        let ground = set.add(ground, Vec3::ZERO);
        set.scale(ground, vec3(1.0, 1.0, 700.0));
        let tower = set.add(
            chequered(20, 80, [RED, Color::opaque(90, 0, 0)]),
            Vec3::ZERO,
        );
        *set.stage().focus = tower;
        let sharp = set.shoot();

        let lens = &mut *set.stage().depth_of_field;
        (lens.blur, lens.sharp_depth, lens.falloff) = (24.0, 3.5, 2.0);
        lens.mode = [FocusMode::Depth, FocusMode::Band][usize::from(control)];
        let blurred = set.shoot();
        let on_tower = sharp.matching(|[r, g, _]| r > 80 && g < 3);
        ensure!(on_tower.bounds().0.y == 0, "the tower is too short");
        let spoilt = blurred.unlike(&sharp).and(&on_tower).len();
        ensure!(spoilt == 0, "{spoilt} pixels of the tower are blurred");

        let row = set.pixel(Vec3::Z * -6.0).y;
        let beside = (120..200).map(|x| IVec2::new(x, row));
        let beside = Mask::from_iter(beside).beyond(2, &on_tower);
        let contrast = |picture: &Picture| {
            let step = |at| {
                (picture.light_at(at) - picture.light_at(at + IVec2::X))
                    .y
                    .abs()
            };
            beside.iter().map(step).sum::<f32>()
        };
        let kept = contrast(&blurred) / contrast(&sharp);
        ensure!(kept < 0.3, "the far ground keeps {kept:.2} of its contrast");
        let halo = beside.keep(|pixel| blurred.at(pixel)[0] > 12).len();
        ensure!(halo == 0, "the tower bleeds over {halo} pixels of ground");

        // With the focus behind it, the tower's own blur spreads past its edge.
        set.stage().depth_of_field.distance = 15.0;
        let spread = set.shoot().matching(|[r, ..]| r > 40).beyond(1, &on_tower);
        let spread = spread.keep(|pixel| pixel.y == row).len();
        ensure!(spread >= 2, "a near blur spreads over only {spread} pixels");
    }
    Ok(())
}

/// The control has the tool as ordinary children of the camera.
fn sharp_tool(control: bool) -> Verdict {
    for mode in [FocusMode::Band, FocusMode::Depth] {
        let mut set = Set::new().without(Technique::ViewModel, control);
        let wall = set.add(block(vec3(30.0, 30.0, 1.0), BLUE), Vec3::Z * 9.0);
        let tool = tool::held(&mut set);
        for (x, blend) in [(0.35, Blend::Cutout), (0.6, Blend::Alpha)] {
            let mut badge = chequered(8, 8, [RED, WHITE]);
            (*badge.blend, badge.picture.pixels_per_metre) = (blend, 50.0);
            set.add_under(tool, badge, vec3(x, -0.2, 0.0));
        }
        let sharp = set.shoot();
        let on_tool = set.shoot_without(&[wall]).matching(|pixel| pixel != [0; 3]);
        let lens = &mut *set.stage().depth_of_field;
        (lens.blur, lens.mode, lens.sharp_band) = (24.0, mode, 0.0);
        (lens.distance, lens.sharp_depth, lens.falloff) = (3.0, 1.0, 1.0);
        let spoilt = set.shoot().unlike(&sharp).and(&on_tool).len();
        ensure!(
            on_tool.len() > 3000 && spoilt == 0,
            "in mode {mode:?}, {spoilt} of the tool's pixels are blurred"
        );
    }
    Ok(())
}

/// Black water that mirrors wholly, so that a mirrored marker keeps its colour.
fn reflections(control: bool) -> Verdict {
    const LEVEL: f32 = -0.1;
    for (orthographic, of_cards) in [(false, false), (true, false), (false, true), (true, true)] {
        let mut set = Set::tilted(orthographic).without(Technique::Reflections, control);
        set.orbit(Vec3::ZERO, 0.0, 50.0);
        let land = set.add(Ground::default(), Vec3::ZERO);
        set.add_under(
            land,
            block(vec3(14.0, 1.0, 4.0), GREY),
            vec3(0.0, -0.5, -2.0),
        );
        set.add_under(land, block(vec3(14.0, 1.0, 14.0), BLACK), Vec3::Y * -1.0);
        let water = pool(&mut set, LEVEL, 1.0);
        if of_cards {
            let mesh = set.scene.graph[water].children()[0];
            set.scene.graph.remove_node(mesh);
            let mut tile = card(art(224, 224, |_, _| BLACK));
            *tile.facing = Facing::Flat;
            set.add_under(water, tile, Vec3::ZERO);
        }
        let water = set.node::<Ground>(water);
        (*water.water_colour, water.reflections.deep_colour) = (BLACK, BLACK);
        water.reflections.sky_colour = Color::TRANSPARENT;

        set.add(block(vec3(0.8, 2.0, 0.8), RED), vec3(-3.0, 1.0, -0.4));
        set.add(figure(GREEN), vec3(-1.3, 0.0, -0.05));
        set.add(being(figure(YELLOW)), vec3(0.4, 0.0, 0.8));
        set.add(unlit(being(figure(CYAN))), vec3(3.4, 0.0, -0.05));
        set.add(block(vec3(0.6, 0.3, 0.6), MAGENTA), vec3(1.9, -0.3, 1.2));
        let picture = set.shoot();

        // The foot of each thing's front.
        let things = [
            (RED, vec3(-3.0, 0.0, 0.0)),
            (GREEN, vec3(-1.3, 0.0, -0.05)),
            (YELLOW, vec3(0.4, LEVEL, 0.8)),
            (CYAN, vec3(3.4, 0.0, -0.05)),
        ];
        let project = set.projection();
        for (colour, foot) in things {
            let waterline = project(foot.with_y(LEVEL)).y;
            let all = picture.of(colour);
            let image = all.keep(|pixel| pixel.y as f32 > waterline);
            // A sprite is an upright plane as tall as its picture looks.
            let top = all.bounds().0.y as f32;
            let heights = (0..600).map(|step| step as f32 / 100.0);
            let seen = heights
                .take_while(|&y| project(foot.with_y(y)).y >= top)
                .last();
            let height = seen.filter(|_| colour != RED).unwrap_or(2.0);
            let ends = [foot.y, height].map(|y| project(foot.with_y(2.0 * LEVEL - y)));

            let (first, last) = image.bounds();
            let middle = image.keep(|pixel| pixel.y == (first.y + last.y) / 2);
            // An image is in line with its object: a sprite's hangs straight down. The pillar's
            // right side is mirrored too, so its front is known by its left edge.
            let (across, line) = match colour == RED {
                true => {
                    let edge = |y: f32| project(vec3(foot.x - 0.4, 2.0 * LEVEL - y, foot.z));
                    (middle.bounds().0.x as f32, [foot.y, height].map(edge))
                }
                false => (
                    middle.centre().x,
                    ends.map(|end| end.with_x(project(foot).x)),
                ),
            };
            let misses = [
                first.y as f32 - ends[0].y,
                last.y as f32 + 1.0 - ends[1].y,
                across - line[0].midpoint(line[1]).x,
            ];
            ensure!(
                misses.iter().all(|miss| miss.abs() <= 2.0),
                "{colour:?} is {misses:?} px from its mirror image"
            );
            let inside = (first.y + 2..last.y - 2).map(|y| {
                let share = (y as f32 - ends[0].y) / (ends[1].y - ends[0].y);
                line[0].lerp(line[1], share).as_ivec2().with_y(y) + IVec2::X * 3
            });
            let holes = inside.filter(|&pixel| !image.has(pixel)).count();
            ensure!(holes == 0, "the image of {colour:?} has {holes} holes");
        }
        let sunk = picture.of(MAGENTA).len();
        ensure!(sunk == 0, "{sunk} pixels mirror what is under the surface");

        let mut label = unlit(figure(WHITE));
        *label.blend = Blend::Alpha;
        let label = set.add(label, vec3(-2.5, 0.5, 3.0));
        set.scale(label, vec3(2.0, 1.0, 1.0));
        let covered = set.shoot().of(WHITE);
        set.switch(Technique::Reflections, false);
        let ghosts = set.shoot().of(WHITE).without(&covered).len();
        ensure!(
            covered.and(&picture.of(RED)).len() > 200 && ghosts == 0,
            "the mirror shows through {ghosts} pixels of a card before it"
        );
    }
    Ok(())
}

/// Switched off, each draws what it would if it were never set.
fn costs_nothing_off() -> Verdict {
    let mut set = Set::tilted(false);
    set.add(block(Vec3::ONE, RED), Vec3::ZERO);
    let water = pool(&mut set, 0.0, 0.0);
    // The engine's first frame has draws of its own.
    set.shoot();
    let plain = set.shoot();
    set.node::<Ground>(water).reflections.strength = 0.6;
    set.stage().fog.density = 0.1;
    let lens = &mut *set.stage().depth_of_field;
    (lens.mode, lens.blur) = (FocusMode::Depth, 10.0);
    let added = set.shoot().draws - plain.draws;
    ensure!(added == 6, "together they add {added} draws");
    for technique in [Technique::Fog, Technique::Dof, Technique::Reflections] {
        set.switch(technique, false);
    }
    let off = set.shoot();
    ensure!(
        off.draws == plain.draws && off.unlike(&plain).is_empty(),
        "switched off, they make {} draws where there were {}, or change the picture",
        off.draws,
        plain.draws
    );
    Ok(())
}

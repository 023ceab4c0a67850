//! A card's picture: its pixels, colours, maps and frames.

use crate::{
    Check, Verdict,
    cards::{facing_as, quarters},
    ensure,
    picture::*,
    set::*,
};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    scene::node::Node,
};
use fyrox_diorama::{Blend, Card, Facing};
use glam::{IVec2, Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("shimmer", shimmer, "a stripe's brightness"),
    Check::new("bleed", bleed, "pixels have magenta"),
    Check::new("true-colour", true_colour, "Cutout shows"),
    Check::new("card-maps", maps, "a slope to the right"),
    Check::new("fxaa", fxaa, "jumps by"),
    Check::without_control(
        "flipbook",
        flipbook,
        "a sheet has one right frame, and no usual wrong one",
    ),
];

/// `texture` on an unlit card or, as the control, on a mesh with the engine's own filtering.
fn shown(set: &mut Set, card: Card, stock: Option<Node>) -> Id {
    let mut card = facing_as(card, Facing::Billboard);
    card.look.lit = false;
    set.add(stock.unwrap_or(card.into()), Vec3::ZERO)
}

/// A `Stage` smooths the stairs on a mesh's edge, whichever way it runs, and leaves pixel art alone.
/// The control has FXAA off.
fn fxaa(control: bool) -> Verdict {
    let mut set = Set::level();
    let slab = set.add(block(vec3(3.0, 3.0, 0.01), WHITE), Vec3::ZERO);
    set.turn(slab, Quat::from_rotation_z(0.125));
    let chequer = art(8, 8, |x, y| if (x + y) % 2 == 0 { RED } else { CYAN });
    set.add(card(chequer), Vec3::ZERO);
    let rough = set.shoot();
    set.quality.fxaa = !control;
    let smooth = set.shoot();

    let centre = set.pixel(Vec3::ZERO);
    let white = smooth.light_at(centre - 20).x;
    for out in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        // Where the edge lies, in pixels, is the sum of the light on a line across it.
        let edge = |along: i32| {
            let line = (30..70).map(|n| smooth.light_at(centre + out * n + out.perp() * along).x);
            line.sum::<f32>() / white
        };
        let jumps = (-24..24).map(|along| (edge(along + 1) - edge(along)).abs());
        let jump = jumps.fold(0.0, f32::max);
        ensure!(
            (0.1..0.45).contains(&jump),
            "the edge towards {out} jumps by {jump:.2} pixels"
        );
    }
    let on_art = rough.of(RED).or(&rough.of(CYAN));
    let blurred = smooth.unlike(&rough).and(&on_art).len();
    ensure!(
        on_art.len() > 100,
        "only {} pixels show the art",
        on_art.len()
    );
    ensure!(blurred == 0, "{blurred} pixels of the art are blurred");
    Ok(())
}

/// The control is a mesh with nearest filtering.
fn shimmer(control: bool) -> Verdict {
    let stripes = art(24, 24, |x, _| if x % 2 == 0 { BLACK } else { WHITE });
    let mut card = card(stripes.clone());
    card.picture.pixels_per_metre = 32.0 / 3.3;
    let side = 24.0 * 3.3 / 32.0;
    let mut set = Set::level();
    shown(
        &mut set,
        card,
        control.then(|| mesh(cuboid(vec3(side, side, 0.01)), material(stripes))),
    );

    let mut sums = [const { Vec::new() }; 8];
    for step in 0..16 {
        set.orbit(Vec3::X * step as f32 / 16.0 / 32.0, 0.0, 0.0);
        let picture = set.shoot();
        for (stripe, sums) in sums.iter_mut().enumerate() {
            let middle = set
                .project(Vec3::X * (stripe as f32 * 2.0 - 8.5) * 3.3 / 32.0)
                .x;
            let columns = (middle - 3.3).round() as i32..(middle + 3.3).round() as i32;
            sums.push(
                columns
                    .map(|x| picture.light_at(IVec2::new(x, 90)).x)
                    .sum::<f32>(),
            );
        }
    }
    for sums in sums {
        let (least, most) = sums.iter().fold((f32::MAX, 0f32), |(least, most), &sum| {
            (least.min(sum), most.max(sum))
        });
        ensure!(
            most < least * 1.05 && least > 3.0,
            "a stripe's brightness runs from {least:.2} to {most:.2}"
        );
    }
    Ok(())
}

/// The control takes a region half a texel too wide, as bilinear filtering does.
fn bleed(control: bool) -> Verdict {
    let cell = |x: u32, y: u32| (8..24).contains(&x) && (8..24).contains(&y);
    let rim = |x: u32, y: u32| [x, y].iter().any(|at| [8, 23].contains(at));
    let atlas = art(32, 32, |x, y| {
        if !cell(x, y) {
            MAGENTA
        } else if rim(x, y) {
            GREEN
        } else {
            Color::opaque(0, 90, 0)
        }
    });
    for (blend, pixel_art) in [
        (Blend::Cutout, true),
        (Blend::Alpha, true),
        (Blend::Alpha, false),
    ] {
        let mut card = card(atlas.clone());
        (*card.blend, card.picture.pixel_art) = (blend, pixel_art);
        *card.region = if control {
            Rect::new(7, 8, 17, 16)
        } else {
            Rect::new(8, 8, 16, 16)
        };
        let mut set = Set::level();
        let card = shown(&mut set, card, None);
        set.orbit(vec3(0.011, 0.007, 0.0), 0.0, 0.0);
        for scale in [0.1, 0.4, 0.75, 1.0, 1.6, 2.9, 7.3] {
            set.node::<Card>(card).picture.pixels_per_metre = 32.0 / scale;
            let picture = set.shoot();
            let bled = picture.matching(|[r, _, b]| r > 2 || b > 2).len();
            ensure!(
                bled == 0 && !picture.matching(|[_, g, _]| g > 50).is_empty(),
                "at {scale}x, {bled} pixels have magenta"
            );
        }
        if pixel_art {
            set.orbit(Vec3::ZERO, 0.0, 0.0);
            set.node::<Card>(card).picture.pixels_per_metre = 8.0;
            let rim = set.shoot().matching(|[_, g, _]| g > 250).len();
            ensure!(
                rim == 64 * 64 - 56 * 56,
                "at 4x the edge texels cover {rim} pixels"
            );
        }
    }
    Ok(())
}

/// The control has no `Stage`, and so the engine's tone map.
fn true_colour(control: bool) -> Verdict {
    let swatch = |x: u32, y: u32| {
        let level = (x * 4).min(255) as u8;
        [
            Color::opaque(level, level, level),
            Color::opaque(level, 0, 0),
            Color::opaque(255, level, 0),
            Color::opaque(0, level, 255),
        ][y as usize]
    };
    for blend in [Blend::Cutout, Blend::Alpha] {
        let mut set = Set::level();
        set.sun(vec3(0.3, 1.0, 1.0));
        set.show(set.stage, !control);
        let mut card = card(art(65, 4, swatch));
        (*card.blend, card.picture.pixels_per_metre) = (blend, 8.0);
        shown(&mut set, card, None);
        let picture = set.shoot();
        for (x, y) in (0..65).flat_map(|x| (0..4).map(move |y| (x, y))) {
            let (seen, painted) = (
                picture.at(IVec2::new(32 + 4 * x as i32, 84 + 4 * y as i32)),
                swatch(x, y),
            );
            let off = seen
                .iter()
                .zip([painted.r, painted.g, painted.b])
                .any(|(seen, painted)| seen.abs_diff(painted) > 4);
            ensure!(!off, "{blend:?} shows {painted:?} as {seen:?}");
        }
    }
    Ok(())
}

/// The control is the engine's own sprite, which has no use for either map.
fn maps(control: bool) -> Verdict {
    // The left half faces right and the right half faces up; only the top half emits.
    let normals = art(2, 2, |x, _| {
        if x == 0 {
            Color::opaque(230, 128, 200)
        } else {
            Color::opaque(128, 230, 200)
        }
    });
    for (blend, facing, flipped) in [
        (Blend::Cutout, Facing::Upright, false),
        (Blend::Alpha, Facing::Upright, true),
        (Blend::Cutout, Facing::Flat, false),
    ] {
        let mut set = Set::tilted(false);
        let mut card = facing_as(card(art(32, 32, |_, _| GREY)), facing);
        (*card.blend, card.look.flip_x) = (blend, flipped);
        card.picture.normal_map = Some(normals.clone());
        card.picture.emission_map = Some(art(2, 2, |_, y| if y == 0 { WHITE } else { BLACK }));
        let card = set.add(
            if control {
                sprite(2.0, GREY)
            } else {
                card.into()
            },
            Vec3::ZERO,
        );
        let centre = set
            .shoot()
            .matching(|pixel| pixel != [0; 3])
            .centre()
            .as_ivec2();
        let patch = |x: i32, y: i32| {
            Mask::around(centre + IVec2::new(if flipped { -x } else { x }, y) * 12, 3)
        };
        let sun = set.sun(Vec3::Y);
        set.scene.graph[sun].set_cast_shadows(false);
        let mut lit_from = |from: Vec3, patch: &Mask| {
            set.shine_from(sun, from);
            set.shoot().brightness(patch)
        };
        let side = if flipped { -1.0 } else { 1.0 };
        let (toward, away) = (
            lit_from(vec3(side, 1.0, 0.3), &patch(-1, 0)),
            lit_from(vec3(-side, 1.0, 0.3), &patch(-1, 0)),
        );
        ensure!(
            toward > 2.0 * away,
            "{blend:?} {facing:?}: a slope to the right has {toward:.2} facing the sun and {away:.2} not"
        );
        let (toward, away) = (
            lit_from(vec3(0.0, 1.0, -0.5), &patch(1, 0)),
            lit_from(vec3(0.0, 0.5, 1.0), &patch(1, 0)),
        );
        ensure!(
            toward > 1.5 * away,
            "{blend:?} {facing:?}: a slope upwards has {toward:.2} facing the sun and {away:.2} not"
        );

        set.show(sun, false);
        set.ambient(0);
        set.node::<Card>(card).look.emission = 1.0;
        let dark = set.shoot();
        ensure!(
            dark.brightness(&patch(1, -1)) > 0.19 && dark.brightness(&patch(1, 1)) < 0.01,
            "emission ignores its map"
        );
    }
    Ok(())
}

fn flipbook() -> Verdict {
    let mut card = quarters();
    card.flipbook.grid = Vector2::new(2, 2);
    let mut set = Set::level();
    shown(&mut set, card, None);
    set.run(3);
    for colour in [RED, GREEN, BLUE, YELLOW, RED] {
        let shown = set.shoot().of(colour).len();
        ensure!(shown == 32 * 32, "{shown} pixels are {colour:?}");
        set.run(6);
    }
    Ok(())
}

//! Which view of a figure shows, as it turns and as the camera goes round it.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::core::{algebra::Vector2, color::Color};
use fyrox_diorama::{Card, Directions, Facing, Side};
use glam::{Quat, Vec2, Vec3, vec2, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("directions", sectors, "and it shows"),
    Check::new("directions-border", border, "changes its view"),
    Check::new("directions-first-person", first_person, "is seen as"),
];

/// Each view, the colour of its row, and the way that it faces on the ground, with X to the right
/// of the picture and Y towards its bottom. The rows are in no natural order.
const VIEWS: [(Side, Color, Vec2); 8] = [
    (Side::Up, RED, vec2(0.0, -1.0)),
    (Side::Right, GREEN, vec2(1.0, 0.0)),
    (Side::Down, BLUE, vec2(0.0, 1.0)),
    (Side::UpRight, YELLOW, vec2(1.0, -1.0)),
    (Side::DownRight, CYAN, vec2(1.0, 1.0)),
    (Side::Left, MAGENTA, vec2(-1.0, 0.0)),
    (Side::DownLeft, WHITE, vec2(-1.0, 1.0)),
    (Side::UpLeft, GREY, vec2(-1.0, -1.0)),
];

/// The first `rows` of the views. Only the right half of each is drawn, so a mirror image is plain to see.
fn sheet(rows: usize) -> Card {
    let mut card = card(art(16, 16 * rows as u32, |x, y| match x {
        8.. => VIEWS[y as usize / 16].1,
        _ => Color::TRANSPARENT,
    }));
    card.look.lit = false;
    card.flipbook.grid = Vector2::new(1, rows as u32);
    *card.directions = Directions::rows(VIEWS[..rows].iter().map(|view| view.0));
    card
}

/// The view whose row shows, and whether that is mirrored.
fn shown(set: &mut Set, card: Id) -> Result<(Side, bool), String> {
    let picture = set.shoot();
    let foot = set.scene.graph[card].global_position();
    let foot = set.project(foot.into());
    let drawn = picture.matching(|pixel| pixel != [0; 3]).centre();
    let view = VIEWS.iter().find(|it| picture.is(drawn.as_ivec2(), it.1));
    Ok((view.ok_or("no row shows")?.0, drawn.x < foot.x))
}

/// The view that a figure at the origin should show, by where its heading points in the picture.
fn nearest_view(set: &mut Set, heading: Vec3) -> (Side, Vec2) {
    let step = set.project(heading * 0.01) - set.project(Vec3::ZERO);
    let on_ground = step / vec2(1.0, 50f32.to_radians().sin());
    let nearness = |way: Vec2| way.normalize().dot(on_ground);
    let views = VIEWS.iter().map(|view| (view.0, view.2));
    views
        .max_by(|a, b| nearness(a.1).total_cmp(&nearness(b.1)))
        .expect("there are views")
}

fn heading(degrees: f32) -> Vec3 {
    Quat::from_rotation_y(degrees.to_radians()) * Vec3::Z
}

/// The control chooses by the figure's heading alone, as if the camera never turned.
fn sectors(control: bool) -> Verdict {
    for (rows, orthographic) in [(8, false), (8, true), (5, false), (5, true)] {
        let mut set = Set::tilted(orthographic);
        let card = set.add(sheet(rows), Vec3::ZERO);
        let mut seen = Vec::new();
        for sector in 0..16 {
            let (yaw, degrees) = (sector as f32 * 67.0, 11.25 + sector as f32 * 22.5);
            set.orbit(Vec3::ZERO, yaw, 50.0);
            let turned = heading(yaw + degrees);
            let taken = heading(yaw + degrees + if control { yaw } else { 0.0 });
            set.node::<Card>(card).turn_to(taken.into());

            let (side, way) = nearest_view(&mut set, turned);
            let is_drawn = VIEWS[..rows].iter().any(|view| view.0 == side);
            let opposite = VIEWS.iter().find(|view| view.2 == way * vec2(-1.0, 1.0));
            let expected = match opposite {
                Some(opposite) if !is_drawn => (opposite.0, true),
                _ => (side, false),
            };
            let actual = shown(&mut set, card)?;
            ensure!(
                actual == expected,
                "with {rows} rows, sector {sector} should show {expected:?}, and it shows {actual:?}"
            );
            let said = set.node::<Card>(card).side();
            ensure!(said == Some(side), "it faces {side:?}, but says {said:?}");
            seen.push(side as u8);
        }
        seen.sort_unstable();
        seen.dedup();
        ensure!(seen.len() == 8, "only {} views were tried", seen.len());
    }
    Ok(())
}

/// The camera trembles on each border. The control has no hysteresis.
fn border(control: bool) -> Verdict {
    let mut set = Set::tilted(false);
    let mut card = sheet(5);
    if control {
        card.directions.hysteresis = 0.0;
    }
    let card = set.add(card, Vec3::ZERO);
    for border in (0..8).map(|n| 22.5 + 45.0 * n as f32) {
        let mut views = Vec::new();
        for tremor in [-2.0, 2.0, -0.01, 0.01, -3.0] {
            set.orbit(Vec3::ZERO, border + tremor, 50.0);
            views.push(shown(&mut set, card)?);
        }
        views.dedup();
        ensure!(
            views.len() == 1,
            "at {border} degrees it changes its view {} times",
            views.len() - 1
        );
    }
    Ok(())
}

/// A figure faces one who stands still and looks about. The control chooses by the camera's
/// heading, which is the same as turning the figure against it.
fn first_person(control: bool) -> Verdict {
    for (facing, pitch) in [(Facing::Upright, 10f32), (Facing::Vertical, 40.0)] {
        let mut set = Set::new();
        let mut card = sheet(8);
        *card.facing = facing;
        let card = set.add(card, vec3(0.0, -1.5, 2.5));
        for yaw in [0f32, 35.0, -35.0] {
            let faces = heading(180.0 - if control { yaw } else { 0.0 });
            set.node::<Card>(card).turn_to(faces.into());
            let turn = Quat::from_rotation_y(yaw.to_radians());
            set.turn(set.camera, turn * Quat::from_rotation_x(pitch.to_radians()));
            let (side, _) = shown(&mut set, card)?;
            ensure!(
                side == Side::Down,
                "{facing:?}, looking {yaw} degrees aside: it is seen as {side:?}"
            );
        }
        // One who walks past it sees its side.
        set.place(set.camera, vec3(-2.5, 0.0, 2.5));
        let turn = Quat::from_rotation_y(60f32.to_radians());
        set.turn(set.camera, turn * Quat::from_rotation_x(pitch.to_radians()));
        let (side, _) = shown(&mut set, card)?;
        ensure!(side == Side::Left, "from beside it, it shows {side:?}");
    }
    Ok(())
}

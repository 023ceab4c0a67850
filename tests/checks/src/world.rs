//! Seeing through solids, marks and outlines.

use crate::{
    Check, Verdict, ensure,
    figures::{coloured, layered_rig},
    picture::*,
    set::*,
    tool,
};
use fyrox::{core::color::Color, graph::SceneGraph};
use fyrox_diorama::{Facing, Ground, Mark, MarkShape, Solid, Technique};
use glam::{IVec2, Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("xray", xray, "the silhouette is off"),
    Check::new("fade", fade, "it fades 0.000"),
    Check::new("fade-beside", fade_beside, "pixels of the house fade"),
    Check::new("fade-still", fade_still, "flips, where"),
    Check::new("ground-mask", ground_mask, "are off the ground"),
    Check::new("mark-on-wide-tile", mark_on_wide_tile, "middle are bare"),
    Check::new("circle", circle, "an edge of 4 px"),
    Check::new("outline", outline, "silhouette has no ink"),
    Check::new("highlight", highlight, "only 0 pixels are highlighted"),
    Check::new("together", together, "are drawn over the tool"),
];

/// Magenta ink, two pixels wide at 180 lines.
fn ink(set: &mut Set) {
    set.stage().outline.width = 12.0;
    set.stage().outline.colour = MAGENTA;
}

fn xray(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Xray, control);
        set.floor();
        let pillar = set.pillar(vec3(-0.75, 0.0, 0.0), vec3(1.5, 4.0, 0.4), WHITE);
        let mut enemy = layered_rig();
        enemy.look.xray = MAGENTA.with_new_alpha(128);
        let hidden = set.add(enemy.clone(), vec3(0.0, 0.0, -1.0));
        let others = [
            set.add(enemy, vec3(-1.0, 0.0, 0.8)),
            set.add(being(figure(BLUE)), vec3(-1.0, 0.0, 1.1)),
        ];

        let stone = set.shoot_without(&[hidden, others[0], others[1]]).of(WHITE);
        set.switch(Technique::Xray, false);
        let plain = set.shoot();
        let body = coloured(&set.shoot_without(&[pillar, others[0], others[1]]));
        let in_front = coloured(&set.shoot_without(&[hidden]));
        set.switch(Technique::Xray, !control);
        let picture = set.shoot();

        let (tinted, expected) = (picture.unlike(&plain), body.and(&stone).without(&in_front));
        let off = tinted.differs(&expected);
        ensure!(
            expected.len() > 200 && off == 0,
            "the silhouette is off in {off} of {} pixels",
            expected.len()
        );
        let uneven = tinted
            .keep(|pixel| (picture.light_at(pixel).y - 0.5).abs() > 0.03)
            .len();
        ensure!(
            uneven == 0,
            "{uneven} pixels are tinted more or less than once"
        );
    }
    Ok(())
}

/// A player behind a tall white pillar.
fn hidden_player(orthographic: bool) -> (Set, Id, Id) {
    let mut set = Set::tilted(orthographic);
    set.size = (480, 360);
    set.lens(50.0, 0.5);
    if orthographic {
        set.orthographic(4.2);
    }
    set.orbit(Vec3::Y * 1.5, 0.0, 50.0);
    let player = set.add(being(figure(RED)), Vec3::Z * -0.5);
    *set.stage().focus = player;
    let pillar = set.pillar(Vec3::Z * 0.5, vec3(7.0, 5.0, 0.6), WHITE);
    (set, player, pillar)
}

fn fade(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let (set, player, pillar) = hidden_player(orthographic);
        let mut set = set.without(Technique::Fade, control);
        // Far enough aside to be clear of the window around the player.
        let on_face = |n: i32| {
            vec3(
                2.0 + (n % 90) as f32 * 0.016,
                1.8 + (n / 90) as f32 * 0.012,
                0.8,
            )
        };
        let matrix = set.projection();
        let top: Mask = (0..90 * 180)
            .map(|n| matrix(on_face(n)).floor().as_ivec2())
            .collect();

        for share in [0.5, 0.75] {
            *set.node::<Solid>(pillar).fade = share;
            let left = set.shoot().of(WHITE).and(&top).len() as f32 / top.len() as f32;
            ensure!(
                (1.0 - left - share).abs() < 0.03,
                "asked to fade {share}, it fades {:.3}",
                1.0 - left
            );
        }
        let picture = set.shoot();
        ensure!(
            picture.is(set.pixel(vec3(2.6, 0.2, 0.8)), WHITE),
            "its stump has faded"
        );
        let inside = picture.matching(|[r, g, b]| b > r && r > g && b < 90).len();
        ensure!(inside > 300, "only {inside} pixels of dark back faces show");

        set.floor();
        ink(&mut set);
        let inked = set.shoot().of(MAGENTA).and(&top).len();
        ensure!(
            inked == 0,
            "{inked} pixels of ink are inside the faded part"
        );

        // The player walks in from the side of a narrower pillar, at 3 m a second.
        set.scale(pillar, vec3(0.2, 1.0, 1.0));
        // A change is measured against the whole pillar's ink: little is left of it at the end.
        let (mut whole_ink, mut last) = (None, None);
        for step in 0..56 {
            set.place(player, vec3(2.8 - step as f32 * 0.05, 0.0, -0.5));
            let whole = set.shoot_without(&[pillar]).of(RED);
            let (top, bottom) = (whole.bounds().0.y, whole.bounds().1.y);
            let picture = set.shoot();
            let lost = whole
                .keep(|pixel| pixel.y < (top + bottom) / 2)
                .without(&picture.of(RED))
                .len();
            ensure!(
                lost == 0,
                "at step {step}, {lost} pixels of the player's head are hidden"
            );
            let now = picture.of(MAGENTA).len();
            let before = last.replace(now).unwrap_or(now);
            ensure!(
                now.abs_diff(before) * 10 < *whole_ink.get_or_insert(now),
                "at step {step}, the ink goes from {before} pixels to {now}"
            );
        }

        set.stage().outline.width = 0.0;
        set.switch(Technique::Fade, false);
        let stone = set.shoot().of(WHITE);
        set.sun(vec3(1.0, 1.0, 0.2));
        let whole = set.shoot();
        set.switch(Technique::Fade, true);
        let changed = set.shoot().unlike(&whole).without(&stone).len();
        ensure!(
            changed == 0,
            "fading changes {changed} pixels of its shadow"
        );
    }
    Ok(())
}

/// A player who is in plain sight beside a house, in its doorway or between its wings fades none of it.
/// The control's house is the box around it.
fn fade_beside(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        let player = set.add(being(figure(RED)), Vec3::ZERO);
        *set.stage().focus = player;
        let (wall, wing) = (vec3(6.0, 3.0, 0.5), vec3(1.0, 3.0, 4.0));
        let houses = [
            (
                "beside a wall",
                0.0,
                vec![(wing, vec3(1.3, 0.0, 1.0))],
                false,
            ),
            (
                "by a turned wall",
                0.8,
                vec![(wall, vec3(0.0, 0.0, -1.3))],
                true,
            ),
            (
                "between two wings",
                0.0,
                vec![(wing, vec3(-1.4, 0.0, 1.0)), (wing, vec3(1.4, 0.0, 1.0))],
                true,
            ),
        ];
        for (place, turn, blocks, is_in_its_box) in houses {
            let house = set.add(Solid::default(), Vec3::ZERO);
            set.turn(house, Quat::from_rotation_y(turn));
            for (size, foot) in blocks {
                set.add_under(house, block(size, WHITE), foot + Vec3::Y * size.y / 2.0);
            }
            if control && is_in_its_box {
                set.add_under(house, block(vec3(4.0, 3.0, 4.0), WHITE), Vec3::Y * 1.5);
            }
            set.switch(Technique::Fade, false);
            let whole = set.shoot();
            set.switch(Technique::Fade, true);
            let faded = set.shoot().unlike(&whole).len();
            ensure!(faded == 0, "{place}, {faded} pixels of the house fade");
            let seen = whole.of(RED).len();
            ensure!(
                seen > 100 && seen == set.shoot_without(&[house]).of(RED).len(),
                "{place}, the player is not in plain sight"
            );
            set.show(house, false);
        }
    }
    Ok(())
}

/// A flip is a point of the surface that is in another state in all the pixels around where it
/// should now be. The control compares pixels where they were, as a screen-space dither lays them.
fn fade_still(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let (mut set, _, pillar) = hidden_player(orthographic);
        (
            *set.node::<Solid>(pillar).fade,
            *set.node::<Solid>(pillar).dither_size,
        ) = (0.5, 0.07);
        let points: Vec<_> = (0..2500)
            .map(|n| {
                vec3(
                    2.1 + (n % 50) as f32 * 0.019,
                    2.0 + (n / 50) as f32 * 0.023,
                    0.8,
                )
            })
            .collect();
        let first = set.shoot();
        let were: Vec<_> = points.iter().map(|&point| set.project(point)).collect();
        let metres_per_pixel =
            1.0 / (set.project(vec3(1.0, 1.5, 0.0)) - set.project(Vec3::Y * 1.5)).x;

        let (mut flips, mut screen_flips) = (0, 0);
        for pan in [1.0, 2.0, 3.0, 7.0] {
            set.orbit(vec3(pan * metres_per_pixel, 1.5, 0.0), 0.0, 50.0);
            let panned = set.shoot();
            for (&point, was) in points.iter().zip(&were) {
                let centre = was.floor() + 0.5;
                let now = centre + set.project(point) - *was;
                let flipped = |picture: &Picture| {
                    let columns = [(now.x - 0.49).floor(), (now.x + 0.49).floor()];
                    let state = first.is(centre.as_ivec2(), WHITE);
                    columns
                        .iter()
                        .all(|&x| picture.is(IVec2::new(x as i32, now.y as i32), WHITE) != state)
                };
                flips += usize::from(flipped(if control { &first } else { &panned }));
                screen_flips += usize::from(flipped(&first));
            }
        }
        let allowed = if orthographic { 0 } else { screen_flips / 10 };
        ensure!(
            screen_flips > 1000 && flips <= allowed,
            "{flips} flips, where a screen-space dither has {screen_flips}"
        );
    }
    Ok(())
}

fn ground_mask(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::GroundMask, control);
        set.scene.rendering_options.clear_color = Some(Color::opaque(20, 20, 20));
        let ground = set.add(Ground::default(), Vec3::ZERO);
        set.add_under(
            ground,
            block(vec3(4.0, 0.01, 6.0), GREY),
            vec3(-2.0, -0.005, 0.0),
        );
        let land = set.shoot().of(GREY);
        // A crate beside the cliff, and a figure: neither is ground.
        set.add(block(Vec3::splat(0.4), WHITE), vec3(-0.3, 0.2, 1.6));
        set.add(card(art(8, 8, |_, _| WHITE)), vec3(-0.3, 0.0, -1.0));
        let bare = set.shoot();

        let (mut blob, mut splash) = (Mark::default(), Mark::default());
        (*blob.colour, *blob.radius) = (RED, 1.0);
        (
            *splash.shape,
            *splash.texture,
            *splash.colour,
            *splash.radius,
        ) = (MarkShape::Picture, Some(plain(GREEN)), WHITE, 0.8);
        set.add(blob, Vec3::Z * -1.2);
        let splash = set.add(splash, Vec3::Z * 1.2);
        set.turn(splash, Quat::from_rotation_y(0.7));
        let picture = set.shoot();
        let astray = picture
            .unlike(&bare)
            .without(&land.without(&bare.of(WHITE)))
            .len();
        ensure!(astray == 0, "{astray} pixels of marks are off the ground");
        ensure!(
            picture.of(RED).len() > 100 && picture.of(GREEN).len() > 300,
            "the marks are not on the ground"
        );
    }
    Ok(())
}

/// One flat card of 40 m, which its sort order lifts. The control's is under no `Ground`.
fn mark_on_wide_tile(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        set.orbit(Vec3::ZERO, 0.0, 70.0);
        let ground = set.add(Ground::default(), Vec3::ZERO);
        let mut tile = card(art(4, 4, |_, _| GREY));
        (*tile.facing, tile.look.sort_order) = (Facing::Flat, 8);
        tile.picture.pixels_per_metre = 0.1;
        match control {
            true => set.add(tile, Vec3::ZERO),
            false => set.add_under(ground, tile, Vec3::ZERO),
        };
        let mut blob = Mark::default();
        (*blob.colour, *blob.radius) = (RED, 2.0);
        set.add(blob, Vec3::ZERO);
        let middle = Mask::around(set.pixel(Vec3::ZERO), 10);
        let bare = middle.without(&set.shoot().of(RED)).len();
        ensure!(bare == 0, "{bare} pixels in the mark's middle are bare");
    }
    Ok(())
}

fn circle(control: bool) -> Verdict {
    let edge_at = |radius: f32| {
        let mut set = Set::level().without(Technique::Circle, control);
        set.orbit(Vec3::X * radius, 0.0, 90.0);
        set.floor();
        let mut ring = Mark::default();
        (*ring.shape, *ring.colour, *ring.radius, *ring.edge) =
            (MarkShape::Circle, RED, radius, 0.125);
        set.add(ring, Vec3::ZERO);
        set.shoot()
            .of(RED)
            .keep(|pixel| pixel.y == 90 && pixel.x > 145)
            .len()
    };
    let (small, large) = (edge_at(0.5), edge_at(5.0));
    ensure!(
        small.abs_diff(large) <= 1 && small.abs_diff(4) <= 1,
        "an edge of 4 px is {small} px at 0.5 m and {large} px at 5 m"
    );
    Ok(())
}

fn outline(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Outline, control);
        ink(&mut set);
        // Not a `Ground`, and with a bumpy normal map: neither may matter.
        let floor = material(plain(GREY));
        floor.data_ref().bind(
            "normalTexture",
            art(64, 64, |x, y| {
                Color::opaque(60 + (x % 2) as u8 * 130, 60 + (y % 2) as u8 * 130, 200)
            }),
        );
        set.add(mesh(cuboid(vec3(200.0, 1.0, 200.0)), floor), Vec3::Y * -0.5);
        let cutout = set.add(figure(GREEN), vec3(2.5, 0.0, 0.0));
        for pitch in [50.0, 12.0] {
            set.orbit(Vec3::ZERO, 20.0, pitch);
            let horizon = set
                .pixel(Quat::from_rotation_y(20f32.to_radians()) * Vec3::Z * -12.0)
                .y;
            let near = set
                .pixel(Quat::from_rotation_y(20f32.to_radians()) * Vec3::Z * 8.0)
                .y;
            let inked = set
                .shoot()
                .of(MAGENTA)
                .keep(|pixel| pixel.y > horizon && (!orthographic || pixel.y < near))
                .len();
            ensure!(
                inked == 0,
                "at pitch {pitch}, a flat floor and a card have {inked} pixels of ink"
            );
        }
        set.show(cutout, false);

        set.orbit(Vec3::Y * 0.5, 0.0, 50.0);
        set.add(block(Vec3::splat(2.0), BLUE), Vec3::Y);
        let lines = set.shoot().of(MAGENTA);
        for (what, point) in [
            ("silhouette", vec3(0.0, 2.0, -1.0)),
            ("ridge", vec3(0.0, 2.0, 1.0)),
            ("foot", Vec3::Z),
            ("side", vec3(1.0, 2.0, 0.0)),
        ] {
            ensure!(
                !lines.and(&Mask::around(set.pixel(point), 1)).is_empty(),
                "the box's {what} has no ink"
            );
        }
        ensure!(
            lines
                .and(&Mask::around(set.pixel(Vec3::Y * 2.0), 8))
                .is_empty(),
            "a flat face has ink"
        );

        let figures = [
            set.add(being(figure(RED)), vec3(-1.0, 0.0, 1.4)),
            set.add(figure(RED), vec3(0.2, 0.0, 1.4)),
        ];
        set.switch(Technique::Outline, false);
        let body = set.shoot().of(RED);
        set.switch(Technique::Outline, true);
        let picture = set.shoot();
        let (on, around) = (
            body.without(&picture.of(RED)).len(),
            picture.of(MAGENTA).without(&lines).len(),
        );
        ensure!(
            !lines.and(&body).is_empty() && on + around == 0,
            "{on} pixels of ink are on figures, and {around} around them"
        );

        let bare = set.shoot_without(&figures);
        set.add(
            pane(vec3(4.0, 0.01, 4.0), BLACK.with_new_alpha(128)),
            vec3(0.0, 2.6, 1.5),
        );
        let ridge = lines.and(&Mask::around(set.pixel(vec3(0.0, 2.0, 1.0)), 6));
        let through = set.shoot_without(&figures).mean(&ridge).x / bare.mean(&ridge).x;
        ensure!(
            (through - 0.5).abs() < 0.03,
            "through a 50% pane, ink has {through:.2} of its strength"
        );
    }
    Ok(())
}

fn highlight(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Highlight, control);
        set.floor();
        let chest = set.pillar(Vec3::ZERO, Vec3::splat(1.6), BLUE);
        set.pillar(vec3(0.9, 0.0, 1.4), vec3(1.0, 2.5, 0.4), WHITE);
        set.add(being(figure(RED)), vec3(-0.9, 0.0, 1.8));
        let own = set.shoot().of(BLUE);
        ink(&mut set);
        *set.node::<Solid>(chest).highlight = YELLOW;
        let picture = set.shoot();
        let lit = picture.of(YELLOW);
        ensure!(lit.len() > 150, "only {} pixels are highlighted", lit.len());
        ensure!(
            lit.without(&own).is_empty(),
            "{} highlighted pixels are on something else",
            lit.without(&own).len()
        );
        let along_other = lit
            .and(&Mask::around(set.pixel(vec3(0.4, 1.6, 1.6)), 3))
            .len();
        ensure!(
            along_other == 0,
            "the plain object's edge has {along_other} highlighted pixels"
        );
        ensure!(
            picture.of(MAGENTA).len() > 100,
            "the plain object has lost its ink"
        );
    }
    Ok(())
}

/// Everything at once changes only what each changes alone, and nothing on the tool.
fn together(control: bool) -> Verdict {
    let mut set = Set::tilted(false).without(Technique::ViewModel, control);
    set.lens(50.0, 0.1);
    let tool = tool::held(&mut set);
    set.place(tool, vec3(-0.12, -0.1, 0.6));
    let alone = set.shoot();
    let held = coloured(&alone);

    ink(&mut set);
    set.stage()
        .clouds
        .replace(fyrox_diorama::CloudsResource::new_embedded(
            Default::default(),
        ));
    set.floor();
    let mut ring = Mark::default();
    (*ring.colour, *ring.radius) = (BLACK.with_new_alpha(90), 9.0);
    set.add(ring, Vec3::ZERO);
    // A beam that the tool is pushed into.
    set.add_under(
        set.camera,
        block(vec3(0.1, 1.0, 0.1), WHITE),
        vec3(-0.15, 0.0, 0.3),
    );
    let mut enemy = layered_rig();
    enemy.look.xray = CYAN;
    for x in [-4.0, 1.6] {
        set.pillar(vec3(x, 0.0, 1.5), vec3(1.4, 3.0, 0.3), WHITE);
        set.add(enemy.clone(), vec3(x, 0.0, 0.6));
    }
    set.add(block(vec3(2.0, 4.0, 0.3), WHITE), vec3(-1.5, 2.0, -2.45));
    set.add(figure(BLUE), vec3(-1.5, 0.0, -2.0));
    let picture = set.shoot();

    let over = picture.unlike(&alone).and(&held).len();
    ensure!(over == 0, "{over} pixels are drawn over the tool");
    ensure!(
        picture.of(CYAN).len() > 300 && picture.of(MAGENTA).len() > 300,
        "x-ray or ink is missing"
    );
    let others: Vec<_> = set
        .scene
        .graph
        .pair_iter()
        .filter(|(_, node)| node.is_mesh())
        .map(|(id, _)| id)
        .collect();
    let blue = |picture: &Picture| {
        picture
            .matching(|[r, g, b]| b > 120 && r < 70 && g < 70)
            .and(&Mask::around(IVec2::new(130, 45), 34))
    };
    let whole = blue(&set.shoot_without(&others));
    ensure!(
        whole.len() > 400 && whole.differs(&blue(&picture)) == 0,
        "the cut-out at the wall is not whole"
    );
    Ok(())
}

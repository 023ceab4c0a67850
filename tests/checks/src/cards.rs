//! Cards: how they stand, sort, cast shadows and batch.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_diorama::{Blend, Card, CardField, Cell, Facing, FieldCard, Technique};
use glam::{IVec2, Quat, Vec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("facing", facing, "leaves its foot or its shape"),
    Check::new("branches", branches, "from the tree is wrong"),
    Check::new("decal-order", decal_order, "the floor takes"),
    Check::new("shared-blend", shared_blend, "made in the order"),
    Check::new("self-shadow", self_shadow, "of its own pixels"),
    Check::new("shadow-shape", shadow_shape, "its shadow has 0 pixels"),
    Check::without_control("field", field, "separate cards are already its reference"),
    Check::new("batching", batching, "take 900 draws"),
];

/// Red, green, blue and yellow quarters, 2 m square.
pub fn quarters() -> Card {
    card(art(32, 32, |x, y| {
        [RED, GREEN, BLUE, YELLOW][(x / 16 + y / 16 * 2) as usize]
    }))
}

pub fn facing_as(mut card: Card, facing: Facing) -> Card {
    *card.facing = facing;
    card
}

/// The control is a card that turns with its node, as a mesh would: flat, whatever was asked.
fn facing(control: bool) -> Verdict {
    let asked = |facing| if control { Facing::Flat } else { facing };
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic);
        let floor = set.floor();
        let mut centred = quarters();
        *centred.pivot = Some(Vector2::repeat(0.5));
        let under = set.add(facing_as(centred, Facing::Flat), Vec3::ZERO);
        let over = set.add(figure(MAGENTA), vec3(0.3, 0.0, -0.2));
        *set.node::<Card>(over).pivot = Some(Vector2::repeat(0.5));

        set.orbit(Vec3::ZERO, 0.0, 90.0);
        for order in [1, -1] {
            set.node::<Card>(over).look.sort_order = order;
            let mut plain: Option<Picture> = None;
            for (lower, upper) in [
                (Facing::Flat, Facing::Flat),
                (Facing::Upright, Facing::Upright),
                (Facing::Billboard, Facing::Flat),
                (Facing::Upright, Facing::Billboard),
            ] {
                *set.node::<Card>(under).facing = lower;
                *set.node::<Card>(over).facing = upper;
                let picture = set.shoot();
                let in_front = picture.is(set.pixel(vec3(0.3, 0.0, -0.2)), MAGENTA);
                ensure!(
                    in_front == (order > 0),
                    "top-down, {lower:?} and {upper:?} ignore sort order {order}"
                );
                ensure!(
                    picture.is(set.pixel(vec3(-0.6, 0.0, -0.6)), RED),
                    "top-down, {lower:?} is not the plain picture"
                );
                let plain = plain.get_or_insert_with(|| picture.clone());
                let off: usize = [RED, GREEN, BLUE, YELLOW, MAGENTA]
                    .map(|colour| picture.of(colour).differs(&plain.of(colour)))
                    .iter()
                    .sum();
                ensure!(
                    off == 0,
                    "top-down, {lower:?} and {upper:?} differ from flat in {off} pixels"
                );
            }
        }

        // Coplanar, under a tilted camera.
        set.place(over, Vec3::ZERO);
        for id in [under, over] {
            *set.node::<Card>(id).facing = asked(Facing::Upright);
            *set.node::<Card>(id).pivot = Some(Vector2::new(0.5, 0.0));
        }
        set.orbit(Vec3::ZERO, 0.0, 50.0);
        let whole = set.shoot_without(&[under]).of(MAGENTA).len();
        for (order, expected) in [(1, whole), (-1, 0)] {
            set.node::<Card>(over).look.sort_order = order;
            let shown = set.shoot().of(MAGENTA).len();
            ensure!(
                shown == expected,
                "at sort order {order}, {shown} pixels show and not {expected}"
            );
        }

        set.show(under, false);
        let expected = set.shoot_without(&[floor]).of(MAGENTA);
        for step in 0..=8 {
            let (yaw, pitch) = (step as f32 * 47.0, 90.0 - step as f32 * 5.0);
            set.orbit(Vec3::ZERO, yaw, pitch);
            let off = set.shoot().of(MAGENTA).mismatch(&expected);
            ensure!(
                off == 0,
                "at yaw {yaw} and pitch {pitch} it leaves its foot or its shape in {off} pixels"
            );
        }
        // When the camera rolls, an upright card turns with the horizon and a billboard does not.
        set.orbit(Vec3::ZERO, 0.0, 50.0);
        let level = Quat::from(**set.scene.graph[set.camera].local_transform().rotation());
        set.turn(set.camera, level * Quat::from_rotation_z(0.5));
        let rolled = set.shoot_without(&[floor]).of(MAGENTA).centre() - set.project(Vec3::ZERO);
        let horizon = set.project(Vec3::X) - set.project(Vec3::NEG_X);
        ensure!(
            rolled.normalize().dot(horizon.normalize()).abs() < 0.02,
            "an upright card rolls with the camera"
        );
        *set.node::<Card>(over).facing = Facing::Billboard;
        ensure!(
            set.shoot_without(&[floor]).of(MAGENTA).mismatch(&expected) == 0,
            "a billboard does not follow the camera"
        );
    }
    Ok(())
}

/// A tree's card stands between the two ends of a plank, and a figure stands behind the tree.
/// Sorted as wholes, the tree would be all before the plank or all behind it.
fn branches(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Cutout, control);
        set.floor();
        let leaves = art(48, 40, |x, y| {
            if x.abs_diff(24) < 3 || y % 8 < 3 {
                GREEN
            } else {
                Color::TRANSPARENT
            }
        });
        let tree = set.add(card(leaves), Vec3::ZERO);
        let walker = set.add(figure(RED), Vec3::ZERO);
        for z in [-0.3, 0.3] {
            set.place(walker, vec3(0.7, 0.0, z));
            let (wood, body) = (
                set.shoot_without(&[walker]).of(GREEN),
                set.shoot_without(&[tree]).of(RED),
            );
            let expected = if z < 0.0 { body.without(&wood) } else { body };
            let off = set.shoot().of(RED).differs(&expected);
            ensure!(
                off == 0,
                "a figure {z} m from the tree is wrong in {off} pixels"
            );
        }
        // One card that passes through the tree: before the branches on one side, behind on the other.
        set.place(walker, vec3(0.7, 0.9, 0.0));
        *set.node::<Card>(walker).facing = Facing::Flat;
        let (wood, body) = (
            set.shoot_without(&[walker]).of(GREEN),
            set.shoot_without(&[tree]).of(RED),
        );
        let (crossing, picture) = (set.pixel(vec3(0.7, 0.9, 0.0)).y, set.shoot());
        let shared = wood.and(&body).keep(|pixel| (pixel.y - crossing).abs() > 1);
        let wrong = shared
            .keep(|pixel| !picture.is(pixel, if pixel.y > crossing { RED } else { GREEN }))
            .len();
        ensure!(
            shared.len() > 100 && wrong == 0,
            "{wrong} of {} pixels are in the wrong order",
            shared.len()
        );
    }
    Ok(())
}

/// The control is a blended mesh lying on the floor, with no bias.
fn decal_order(control: bool) -> Verdict {
    for (orthographic, origin) in [
        (false, Vec3::ZERO),
        (true, Vec3::ZERO),
        (false, vec3(5000.0, 0.0, -7000.0)),
    ] {
        let mut set = Set::tilted(orthographic);
        let floor = set.floor();
        set.place(floor, origin);
        let mut rug = facing_as(card(art(64, 64, |_, _| BLUE)), Facing::Flat);
        *rug.blend = Blend::Alpha;
        rug.look.sort_order = 5;
        let rug = if control {
            pane(vec3(4.0, 0.0, 4.0), BLUE)
        } else {
            rug.into()
        };
        let rug = set.add(rug, origin);
        let figures = [
            set.add(figure(RED), origin - Vec3::X),
            set.add(being(figure(RED)), origin + Vec3::X),
        ];
        for (step, pitch) in [90.0, 86.0, 78.0, 50.0, 20.0].into_iter().enumerate() {
            set.orbit(
                origin + Vec3::X * 0.013 * step as f32,
                7.0 * step as f32,
                pitch,
            );
            let body = set.shoot_without(&[rug]).of(RED);
            let laid = set.shoot_without(&[floor, figures[0], figures[1]]).of(BLUE);
            let picture = set.shoot();
            let covered = body.without(&picture.of(RED)).len();
            ensure!(
                covered == 0,
                "at pitch {pitch} the decal covers {covered} pixels of a figure"
            );
            let lost = laid.without(&body).without(&picture.of(BLUE)).len();
            ensure!(
                laid.len() > 1000 && lost == 0,
                "at pitch {pitch} the floor takes {lost} pixels of the decal"
            );
        }
    }
    Ok(())
}

/// The control is blended meshes, which the engine merges by material.
fn shared_blend(control: bool) -> Verdict {
    let half = |colour: Color| colour.with_new_alpha(128);
    let (shared, other) = (plain(half(RED)), plain(half(BLUE)));
    let (shared_pane, other_pane) = (
        pane(vec3(1.0, 1.0, 0.0), half(RED)),
        pane(vec3(1.0, 1.0, 0.0), half(BLUE)),
    );
    // The third is the engine's own glass between two of our cards, which would else be one draw.
    for stock_between in [false, true] {
        for order in [
            [0, 1, 2],
            [0, 2, 1],
            [1, 0, 2],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ] {
            let mut set = Set::level();
            for layer in order {
                let mut card = facing_as(
                    card(if layer == 1 {
                        other.clone()
                    } else {
                        shared.clone()
                    }),
                    Facing::Billboard,
                );
                (*card.blend, card.look.lit, card.picture.pixels_per_metre) =
                    (Blend::Alpha, false, 1.0);
                let node: Node = match layer {
                    1 if control || stock_between => other_pane.clone(),
                    _ if control => shared_pane.clone(),
                    _ => card.into(),
                };
                set.add(node, Vec3::Z * layer as f32);
            }
            let seen = set.shoot().light_at(IVec2::new(163, 92));
            ensure!(
                seen.distance(vec3(0.627, 0.0, 0.25)) < 0.012,
                "made in the order {order:?}, the colour is {seen}"
            );
        }
    }
    Ok(())
}

/// The control is a second, ordinary caster that stands where ours does.
fn self_shadow(control: bool) -> Verdict {
    for (orthographic, pitch) in [(false, 50.0), (true, 50.0), (false, 90.0)] {
        let mut set = Set::tilted(orthographic);
        set.orbit(Vec3::Y * 0.5, 0.0, pitch);
        set.floor();
        let card = set.add(figure(GREEN), Vec3::ZERO);
        // Its lowest two rows may darken where they meet their own shadow.
        let foot = set.pixel(Vec3::ZERO).y;
        let body = set.shoot().of(GREEN).keep(|pixel| pixel.y < foot - 2);
        let (sun, lamp) = (set.sun(Vec3::Y), set.lamp(Vec3::Y, 12.0, WHITE, true));
        let naive = set.add(block(vec3(1.0, 2.0, 0.01), GREEN), Vec3::ZERO);
        set.show(naive, control);
        for step in 0..12 {
            let turn = Quat::from_rotation_y((step as f32 * 30.0).to_radians());
            set.shine_from(sun, turn * vec3(0.0, 0.9, 1.0));
            set.place(lamp, turn * vec3(0.0, 5.0, -3.0));
            set.show(lamp, !orthographic && pitch < 90.0);
            set.turn(naive, turn);
            set.scene.graph[card].set_cast_shadows(false);
            let unshadowed = set.shoot_without(&[naive]);
            set.scene.graph[card].set_cast_shadows(true);
            set.show(naive, control);
            let shaded = set.shoot().unlike(&unshadowed).and(&body).len();
            ensure!(
                shaded == 0,
                "lit from {} degrees at pitch {pitch}, it shades {shaded} of its own pixels",
                step * 30
            );
        }
        set.show(lamp, false);
        set.shine_from(sun, vec3(0.0, 1.0, -0.3));
        let open = set.shoot().mean(&body).y;
        set.add(block(vec3(6.0, 0.2, 6.0), GREY), vec3(0.0, 12.0, -3.0));
        let roofed = set.shoot().mean(&body).y;
        ensure!(
            roofed < 0.5 * open,
            "a roof leaves it at {roofed:.2} of {open:.2}"
        );
    }
    Ok(())
}

fn shadow_shape(control: bool) -> Verdict {
    let mut set = Set::tilted(false).without(Technique::CardShadows, control);
    set.orbit(Vec3::ZERO, 0.0, 50.0);
    set.floor();
    // A post on the pivot, with an arm to the right at its top.
    let letter = art(32, 24, |x, y| {
        if (14..18).contains(&x) || x >= 14 && y < 6 {
            GREEN
        } else {
            Color::TRANSPARENT
        }
    });
    let card = set.add(card(letter), Vec3::ZERO);
    let body = set.shoot().of(GREEN);
    let foot = set.pixel(Vec3::ZERO);
    let shadow = |set: &mut Set| {
        let bare = set.shoot_without(&[card]);
        set.shoot().further_than(12, &bare).without(&body)
    };
    let meets_feet = |shadow: &Mask| !shadow.and(&Mask::around(foot, 2 + 4)).is_empty();

    let sun = set.sun(Vec3::Y);
    for (from, keeps_side) in [
        (vec3(0.0, 0.45, 1.0), true),
        (vec3(0.0, 1.0, -1.0), true),
        (vec3(1.0, 1.0, 0.0), false),
        (vec3(-1.0, 1.0, 0.0), false),
        (Vec3::Y, false),
    ] {
        set.shine_from(sun, from);
        let shadow = shadow(&mut set);
        ensure!(
            shadow.len() > 30,
            "lit from {from}, its shadow has {} pixels",
            shadow.len()
        );
        // From the front or overhead, the card hides its shadow's foot. The post is 8 px wide.
        ensure!(
            from.z > 0.0 || from == Vec3::Y || meets_feet(&shadow),
            "lit from {from}, its shadow misses its feet"
        );
        ensure!(
            !keeps_side || shadow.centre().x > foot.x as f32 + 3.0,
            "lit from {from}, its shadow changes side"
        );
    }
    set.show(sun, false);
    let lamp = set.lamp(Vec3::Y, 14.0, WHITE, true);
    for distance in [5.0, 2.0, 1.0, 0.5] {
        set.place(lamp, vec3(-0.8 * distance, 2.2, -0.6 * distance));
        let shadow = shadow(&mut set);
        ensure!(
            shadow.len() > 30 && meets_feet(&shadow),
            "a lamp {distance} m away: {} pixels of shadow, or none at its feet",
            shadow.len()
        );
    }
    Ok(())
}

/// A field draws what the same cards would as separate nodes.
fn field() -> Verdict {
    let atlas = art(16, 8, |x, y| {
        if x % 8 > y {
            Color::opaque(x as u8 * 16, y as u8 * 32, 200)
        } else {
            Color::TRANSPARENT
        }
    });
    let regions = [Rect::new(0, 0, 8, 8), Rect::new(8, 0, 8, 8)];
    for facing in [Facing::Upright, Facing::Flat, Facing::Billboard] {
        let mut set = Set::tilted(false);
        set.floor();
        set.sun(vec3(1.0, 1.0, -0.6));
        let mut field = CardField::default();
        (field.picture.texture, *field.facing) = (Some(atlas.clone()), facing);
        *field.cells = regions.map(Cell::new).into();
        let mut nodes = Vec::new();
        for n in 0..400u16 {
            let mut one = FieldCard::new(
                vec3(f32::from(n % 20) - 9.6, 0.4, f32::from(n / 20) - 9.7).into(),
                n % 2,
            );
            (one.scale, one.tint) = (
                1.0 + f32::from(n % 5) * 0.125,
                Color::opaque(255, 255 - (n % 3) as u8 * 60, 255),
            );
            let mut card = facing_as(card(atlas.clone()), facing);
            (*card.region, card.look.tint, card.look.flip_x) =
                (regions[usize::from(one.cell)], one.tint, n % 7 == 0);
            one.flip_x = card.look.flip_x;
            nodes.push(set.add(card, one.position.into()));
            set.scale(nodes[usize::from(n)], Vec3::splat(one.scale));
            field.cards.push(one);
        }
        let field = set.add(field, Vec3::ZERO);
        let separate = set.shoot_without(&[field]);
        let off = set.shoot_without(&nodes).further_than(8, &separate).len();
        // The two round differently, which moves an edge across a few pixels' centres.
        ensure!(
            off < 40,
            "{facing:?}: {off} pixels differ from separate cards"
        );

        nodes
            .into_iter()
            .for_each(|node| set.scene.graph.remove_node(node));
        let full = set.shoot();
        set.node::<CardField>(field)
            .cards
            .iter_mut()
            .for_each(|card| card.position.x += 0.5);
        ensure!(
            set.shoot().unlike(&full).len() > 1000,
            "moving its cards changes nothing"
        );
    }
    Ok(())
}

/// Draws are counted, not timed. The control is the engine's sprites.
fn batching(control: bool) -> Verdict {
    let mut set = Set::tilted(false);
    let empty = set.shoot().draws;
    let atlases = [plain(RED), plain(GREEN)];
    let place = |n: usize| Vec2::new(n as f32 * 0.618, n as f32 * 0.0021).fract() * 4.0 - 2.0;
    for n in 0..900 {
        let Vec2 { x, y } = place(n);
        let mut card = card(atlases[n % 2].clone());
        if n % 3 == 0 {
            (card.picture.texture, *card.blend) = (Some(atlases[0].clone()), Blend::Alpha);
        }
        set.add(
            if control {
                sprite(0.1, RED)
            } else {
                card.into()
            },
            vec3(x, 0.0, y),
        );
    }
    let draws = set.shoot().draws - empty;
    ensure!(
        draws == 3,
        "two atlases of cut-outs and one of blended cards take {draws} draws"
    );

    let mut field = CardField::default();
    *field.cards = (0..100_000)
        .map(|n| FieldCard::new(vec3((n % 400) as f32, 0.0, -(n / 400) as f32).into(), 0))
        .collect();
    set.add(field, Vec3::ZERO);
    let draws = set.shoot().draws - empty;
    ensure!(draws == 4, "with a field of 100,000 they take {draws}");

    set.orbit(Vec3::Z * 500.0, 0.0, 50.0);
    let draws = set.shoot().draws - empty;
    ensure!(draws == 0, "out of view they take {draws}");
    Ok(())
}

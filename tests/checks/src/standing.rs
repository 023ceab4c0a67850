//! How a sprite stands when seen in first person, or mirrored; and the light that comes through it.

use crate::{
    Check, Verdict,
    cards::{facing_as, quarters},
    ensure,
    figures::{layered_rig, spine},
    picture::*,
    set::*,
};
use fyrox::{core::color::Color, scene::node::Node};
use fyrox_diorama::{Blend, Card, CardField, Facing, FieldCard, Rig};
use glam::{EulerRot, IVec2, Quat, Vec3, vec3};
use image::{Rgba, RgbaImage};

pub const CHECKS: &[Check] = &[
    Check::new("yaw-only", yaw_only, "from a turned quad"),
    Check::new("upside-down", upside_down, "from a mesh at that scale"),
    Check::new("translucency", translucency, "from behind gives"),
    Check::new("field-cutoff", field_cutoff, "columns show"),
    Check::new("rig-pixel-art", pixel_art_rig, "pixels are blurred"),
];

/// Thin boxes with the shape of `quarters`, which stand on the origin and face +Z.
fn quarters_as_meshes(set: &mut Set) -> Id {
    let pivot = set.add(fyrox::scene::pivot::Pivot::default(), Vec3::ZERO);
    for (n, colour) in [RED, GREEN, BLUE, YELLOW].into_iter().enumerate() {
        let place = vec3((n % 2) as f32 - 0.5, 1.5 - (n / 2) as f32, 0.0);
        set.add_under(pivot, block(vec3(1.0, 1.0, 0.001), colour), place);
    }
    pivot
}

fn mismatch(a: &Picture, b: &Picture) -> usize {
    let each = [RED, GREEN, BLUE, YELLOW].map(|colour| a.of(colour).mismatch(&b.of(colour)));
    each.iter().sum()
}

fn as_field(card: &Card) -> CardField {
    let mut field = CardField::default();
    (*field.picture, *field.facing) = (card.picture.clone_inner(), *card.facing);
    field.cards.push(FieldCard::new(Default::default(), 0));
    field
}

/// The control is an upright card, which leans to face the camera.
fn yaw_only(control: bool) -> Verdict {
    let facing = if control {
        Facing::Upright
    } else {
        Facing::Vertical
    };
    let card = facing_as(quarters(), facing);
    let kinds: [Node; 3] = [
        as_field(&card).into(),
        being(card.clone()).into(),
        card.into(),
    ];
    for sprite in kinds {
        let mut set = Set::new();
        set.floor();
        let (sprite, meshes) = (set.add(sprite, Vec3::ZERO), quarters_as_meshes(&mut set));
        // It stands 10 cm before a wall, which must neither cut it nor show through.
        let wall = set.add_under(meshes, block(vec3(6.0, 6.0, 0.1), WHITE), Vec3::Z * -0.15);
        let quads = set.scene.graph[meshes].children()[..4].to_vec();
        for (yaw, pitch) in [
            (0.0f32, 50.0f32),
            (130.0, -40.0),
            (250.0, 0.0),
            (20.0, 80.0),
        ] {
            let turn = Quat::from_rotation_y(yaw.to_radians());
            let look = Quat::from_euler(
                EulerRot::YXZ,
                (yaw + 180.0).to_radians(),
                pitch.to_radians(),
                0.0,
            );
            set.place(set.camera, turn * vec3(0.2, 1.6, 1.0));
            set.turn(set.camera, look);
            set.turn(meshes, turn);
            let expected = set.shoot_without(&[sprite, wall]);
            let off = mismatch(&set.shoot_without(&quads), &expected);
            ensure!(
                off == 0,
                "at a pitch of {pitch}, it is {off} pixels from a turned quad"
            );
        }
    }

    // Looking down from 1 m, a vertical rig's edges meet below it, as a card's do.
    let mut set = Set::new();
    set.place(set.camera, vec3(0.0, 1.6, 1.0));
    set.turn(
        set.camera,
        Quat::from_euler(EulerRot::YXZ, 180f32.to_radians(), 0.8, 0.0),
    );
    let mut rig = layered_rig();
    *rig.facing = facing;
    let bounds = rig.bounds().expect("its art has loaded");
    set.add(rig, Vec3::ZERO);
    let top = set.shoot().matching(|pixel| pixel != [0; 3]).bounds().0.y;
    let expected = set.pixel(Vec3::Y * (bounds.y() + bounds.h())).y.max(0);
    ensure!(
        (top - expected).abs() <= 1,
        "a rig's top is at row {top}, and not {expected}"
    );
    Ok(())
}

fn quarters_as_rig() -> Rig {
    let page = RgbaImage::from_fn(32, 32, |x, y| {
        let colour = [RED, GREEN, BLUE, YELLOW][(x / 16 + y / 16 * 2) as usize];
        Rgba([colour.r, colour.g, colour.b, 255])
    });
    rig_of(&page, "")
}

/// One square of 2 m that stands on the pivot. `page_lines` go into the atlas.
fn rig_of(page: &RgbaImage, page_lines: &str) -> Rig {
    let side = page.width();
    let json = format!(
        r#"{{"skeleton": {{"spine": "4.2.0"}}, "bones": [{{"name": "root", "y": {}}}],
        "slots": [{{"name": "a", "bone": "root", "attachment": "a"}}],
        "skins": [{{"name": "default", "attachments": {{"a": {{"a": {{}}}}}}}}]}}"#,
        side / 2
    );
    let mut rig = Rig::default();
    *rig.art = Some(spine(
        page,
        &format!("{page_lines}a\nbounds: 0, 0, {side}, {side}\n"),
        &json,
    ));
    *rig.pixels_per_metre = side as f32 / 2.0;
    rig
}

/// The control mirrors from left to right whenever the scale's determinant is negative.
fn upside_down(control: bool) -> Verdict {
    let kinds: [Node; 3] = [
        quarters().into(),
        as_field(&quarters()).into(),
        quarters_as_rig().into(),
    ];
    for (n, sprite) in kinds.into_iter().enumerate() {
        let mut set = Set::level();
        let (sprite, meshes) = (set.add(sprite, Vec3::ZERO), quarters_as_meshes(&mut set));
        // A badge follows its owner. A field has no attachments.
        if n != 1 {
            set.add_under(sprite, card(art(4, 4, |_, _| MAGENTA)), vec3(0.5, 1.5, 0.0));
            set.add_under(
                meshes,
                block(vec3(0.25, 0.25, 0.01), MAGENTA),
                vec3(0.5, 1.625, 0.0),
            );
        }
        for scale in [
            vec3(1.0, -1.0, 1.0),
            vec3(-1.0, 1.0, 1.0),
            vec3(-1.2, -0.8, 1.0),
        ] {
            let naive = scale.abs() * vec3(scale.element_product().signum(), 1.0, 1.0);
            set.scale(sprite, if control { naive } else { scale });
            // A mirrored mesh is inside out, and this puts it right.
            set.scale(meshes, scale.with_z(scale.element_product().signum()));
            let expected = set.shoot_without(&[sprite]);
            let picture = set.shoot_without(&[meshes]);
            let off =
                mismatch(&picture, &expected) + picture.of(MAGENTA).mismatch(&expected.of(MAGENTA));
            ensure!(
                off == 0,
                "at {scale}, kind {n} is {off} pixels from a mesh at that scale"
            );
        }
    }
    Ok(())
}

/// The control lets no light through.
fn translucency(control: bool) -> Verdict {
    let mut sail = facing_as(card(art(32, 32, |_, _| WHITE)), Facing::Vertical);
    sail.look.translucency = if control { 0.0 } else { 0.6 };
    let mut blended = sail.clone();
    *blended.blend = Blend::Alpha;
    let mut field = as_field(&sail);
    *field.look = sail.look.clone_inner();
    let kinds: [(Node, bool); 4] = [
        (being(sail.clone()).into(), true),
        (sail.into(), true),
        (field.into(), true),
        (blended.into(), false),
    ];
    for (n, (sail, takes_shadows)) in kinds.into_iter().enumerate() {
        let mut set = Set::level();
        set.add(sail, Vec3::ZERO);
        let patch = Mask::around(set.pixel(Vec3::Y), 10);
        let sun = set.sun(vec3(0.0, 0.5, 1.0));
        set.ambient(0);
        let before = set.shoot().brightness(&patch);
        set.shine_from(sun, vec3(0.0, 0.5, -1.0));
        let behind = set.shoot().brightness(&patch);
        // It lets 0.6 through, and the sun meets its back at 27 degrees: 0.54.
        ensure!(
            (0.48..0.62).contains(&(behind / before)),
            "kind {n}: a sun from behind gives {behind:.2}, and from the front {before:.2}"
        );
        let wall = set.add(block(vec3(6.0, 6.0, 0.2), GREY), vec3(0.0, 1.0, -2.0));
        let shaded = set.shoot().brightness(&patch);
        ensure!(
            !takes_shadows || shaded < 0.02,
            "kind {n} has {shaded:.2} in a wall's shadow"
        );

        set.show(wall, false);
        set.show(sun, false);
        set.lamp(vec3(0.6, 1.3, -1.0), 4.0, WHITE, false);
        let lamplit = set.shoot().brightness(&patch);
        ensure!(
            lamplit > 0.2,
            "kind {n}: a lamp from behind gives {lamplit:.2}"
        );
    }
    Ok(())
}

/// The control keeps the default of a half.
fn field_cutoff(control: bool) -> Verdict {
    let ramp = card(art(32, 32, |x, _| {
        Color::from_rgba(255, 0, 0, x as u8 * 8 + 4)
    }));
    for cutoff in [0.25, 0.75] {
        let mut field = as_field(&ramp);
        *field.cutoff = if control { 0.5 } else { cutoff };
        let mut set = Set::level();
        set.add(field, Vec3::ZERO);
        let columns = set.shoot().of(RED).len() / 64;
        let expected = (64.0 * (1.0 - cutoff)) as usize;
        ensure!(
            columns == expected,
            "at a cutoff of {cutoff}, {columns} columns show"
        );
    }
    Ok(())
}

/// The control is a rig that asks for nothing.
fn pixel_art_rig(control: bool) -> Verdict {
    let page = RgbaImage::from_fn(8, 8, |x, y| match (x + y) % 2 {
        0 => Rgba([255, 0, 0, 255]),
        _ => Rgba([0, 0, 255, 255]),
    });
    for (field, atlas) in [(true, "Linear, Linear"), (false, "Nearest, Nearest")] {
        let mut rig = rig_of(&page, &format!("filter: {atlas}\n"));
        (*rig.pixel_art, rig.look.lit) = (field && !control, false);
        let mut set = Set::level();
        set.add(rig, Vec3::ZERO);
        let picture = set.shoot();
        let blurred = picture.matching(|[r, _, b]| r > 4 && b > 4).len();
        ensure!(blurred == 0, "{blurred} pixels are blurred");
        let corner = set.pixel(vec3(-1.0, 2.0, 0.0)) + IVec2::splat(4);
        ensure!(picture.is(corner, RED), "it is not drawn");
    }
    Ok(())
}

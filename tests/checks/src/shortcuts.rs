//! What spares the GPU work must leave the picture as it was.

use crate::{Check, Verdict, ensure, picture::*, set::*, studio};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    scene::pivot::Pivot,
};
use fyrox_diorama::{Blend, CardField, Cell, Facing, FieldCard, Ground, Mark, Technique};
use glam::{IVec2, Quat, Vec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("planar-depth", planar_depth, "meets the wall elsewhere"),
    Check::new("stacked-fields", stacked_fields, "the lower layer shows"),
    Check::new("field-feet", field_feet, "the floor cuts"),
    Check::new("field-margins", field_margins, "is drawn elsewhere"),
    Check::new("shadows-from-outside", shadows_from_outside, "are missing"),
    Check::new(
        "marks-on-tiles",
        marks_on_tiles,
        "differ from those on a mesh",
    ),
    Check::new("resolve-part", resolve_part, "is a checkerboard"),
    Check::new("high-mist", high_mist, "where the mist is skipped"),
    Check::new("thin-glow", thin_glow, "has a halo of 0"),
];

/// A card takes its depth from its vertices until one with art below its pivot joins it. The
/// control switches `upright` off as that card joins.
fn planar_depth(control: bool) -> Verdict {
    for (orthographic, blend) in PROJECTIONS
        .into_iter()
        .flat_map(|it| [(it, Blend::Cutout), (it, Blend::Alpha)])
    {
        let mut set = Set::tilted(orthographic);
        let mut card = figure(RED);
        *card.blend = blend;
        set.add(card.clone(), Vec3::ZERO);
        *card.pivot = Some(Vector2::new(0.5, 0.5));
        let bent = set.add(card, Vec3::X * 3.0);
        set.scale(bent, Vec3::splat(0.01));
        // It passes through the card, aslant.
        let wall = set.add(block(vec3(3.0, 1.2, 0.02), BLUE), Vec3::Y * 0.6);
        set.turn(
            wall,
            Quat::from_rotation_y(0.5) * Quat::from_rotation_x(-0.2),
        );

        for pitch in [50.0, 10.0, 75.0, 86.0] {
            set.orbit(Vec3::Y * 0.5, 15.0, pitch);
            set.switch(Technique::Upright, true);
            let by_vertex = set.shoot_without(&[bent]);
            let whole = set.shoot_without(&[bent, wall]).of(RED);
            let hidden = whole.without(&by_vertex.of(RED)).len();
            ensure!(
                (10..whole.len() - 10).contains(&hidden),
                "at {pitch} degrees the wall hides {hidden} of {} pixels",
                whole.len()
            );
            set.switch(Technique::Upright, !control);
            let off = set.shoot().unlike(&by_vertex).and(&whole).len();
            ensure!(
                off <= 2,
                "at {pitch} degrees the card meets the wall elsewhere, by {off} pixels"
            );
        }
    }
    Ok(())
}

/// Two fields are told apart only by their cards' `order`, as the layers of a map are. The upper one
/// has clear margins, and a cell with art below its pivot. The control swaps their orders.
fn stacked_fields(control: bool) -> Verdict {
    let is_margin = |x, y| !(3..29).contains(&x) || !(5..28).contains(&y);
    let inset = art(32, 32, |x, y| match is_margin(x, y) {
        true => Color::TRANSPARENT,
        false => RED,
    });
    for facing in [Facing::Upright, Facing::Flat] {
        let mut set = Set::tilted(false);
        let ground = set.add(Ground::default(), Vec3::ZERO);
        let mut layer = |texture, order: u16, pivots: &[f32]| {
            let mut field = CardField::default();
            (field.picture.texture, *field.facing) = (Some(texture), facing);
            *field.cells = pivots.iter().copied().map(cell).collect();
            let mut card = FieldCard::new(Vec3::ZERO.into(), 0);
            card.order = 20 + order;
            field.cards.push(card);
            set.add_under(ground, field, Vec3::ZERO)
        };
        let lower = layer(art(32, 32, |_, _| BLUE), u16::from(control), &[0.0]);
        layer(inset.clone(), u16::from(!control), &[0.0, 0.5]);
        for (yaw, pitch) in [(0.0, 50.0), (20.0, 35.0), (-40.0, 62.0), (7.0, 80.0)] {
            set.orbit(Vec3::Y * 0.5, yaw, pitch);
            let upper = set.shoot_without(&[lower]).of(RED);
            let lost = upper.without(&set.shoot().of(RED)).len();
            ensure!(upper.len() > 500, "only {} pixels show", upper.len());
            ensure!(lost == 0, "the lower layer shows in {lost} pixels");
        }
    }
    Ok(())
}

/// The whole picture, with its pivot at this share of its height.
fn cell(pivot: f32) -> Cell {
    let mut cell = Cell::default();
    cell.pivot = Some(Vector2::new(0.5, pivot));
    cell
}

/// Whether a field keeps to one plane is decided by its cells, not by each card.
fn field_feet(control: bool) -> Verdict {
    for orthographic in PROJECTIONS {
        let mut set = Set::tilted(orthographic).without(Technique::Ground, control);
        let floor = set.floor();
        let mut field = CardField::default();
        *field.picture = figure(RED).picture.clone_inner();
        *field.cells = vec![cell(0.0), cell(0.15)];
        *field.cards = [0, 1]
            .map(|n| FieldCard::new((Vec3::X * 1.5 * f32::from(n)).into(), n))
            .into_iter()
            .collect();
        set.add(field, Vec3::ZERO);
        let whole = set.shoot_without(&[floor]).of(RED);
        let lost = whole.without(&set.shoot().of(RED)).len();
        ensure!(whole.len() > 500, "only {} pixels show", whole.len());
        ensure!(lost == 0, "the floor cuts {lost} pixels");
    }
    Ok(())
}

/// A field that can sway leaves out the clear margins of its art, however that is flipped. A card
/// draws all of its quad, and is given art that was flipped beforehand. In the control, it is not.
fn field_margins(control: bool) -> Verdict {
    let paint = |x: u32, y: u32| match (x, y) {
        (3..12, 6..9) => RED,
        (3..6, 9..27) => GREEN,
        _ => Color::TRANSPARENT,
    };
    let mut set = Set::level();
    set.switch(Technique::Sway, false);
    for flips in 0..8 {
        let [flip_x, flip_y, transpose] = [1, 2, 4].map(|bit| flips & bit != 0);
        let mut field = CardField::default();
        (field.picture.texture, field.look.sway) = (Some(art(32, 32, paint)), 1.0);
        let mut flipped = FieldCard::new(Vec3::ZERO.into(), 0);
        (flipped.flip_x, flipped.flip_y, flipped.transpose) = (flip_x, flip_y, transpose);
        field.cards.push(flipped);

        let mirrored = |at: u32, flip: bool| if flip && !control { 31 - at } else { at };
        let whole = card(art(32, 32, |x, y| {
            let (x, y) = (mirrored(x, flip_x), mirrored(y, flip_y));
            if transpose { paint(y, x) } else { paint(x, y) }
        }));

        let place = vec3(0.01, 0.02, 0.0);
        let [field, whole] = [set.add(field, place), set.add(whole, place)];
        let expected = set.shoot_without(&[field]);
        let off = set.shoot_without(&[whole]).unlike(&expected).len();
        ensure!(!expected.of(GREEN).is_empty(), "the card shows nothing");
        ensure!(
            off == 0,
            "with flips {flips:03b} the art is drawn elsewhere, by {off} pixels"
        );
        set.show(field, false);
        set.show(whole, false);
    }
    Ok(())
}

/// A field's card is left out of a sun's map if its shadow ends before it reaches the view. Here trees
/// that are far out of view stand on a cliff, and shade the floor below it. Separate cards, which are
/// not culled so, are the reference. The control keeps only the trees that are in view.
fn shadows_from_outside(control: bool) -> Verdict {
    for (orthographic, side) in [(false, -1.0), (false, 1.0), (true, 1.0)] {
        let mut set = Set::tilted(orthographic);
        set.floor();
        set.sun(vec3(side * 2.0, 1.0, 0.2));
        let feet = [-1.0, 0.5, 2.0].map(|z| vec3(side * (12.0 + z), 5.0, z));
        let mut field = CardField::default();
        *field.picture = figure(RED).picture.clone_inner();
        *field.cells = vec![cell(0.0)];
        let kept = feet.into_iter().filter(|_| !control);
        *field.cards = kept.map(|foot| FieldCard::new(foot.into(), 0)).collect();
        let field = set.add(field, Vec3::ZERO);
        let cards = feet.map(|foot| set.add(figure(RED), foot));

        let separate = set.shoot_without(&[field]);
        let shadows = separate.unlike(&set.shoot_without(&[&cards[..], &[field]].concat()));
        ensure!(shadows.len() > 500, "{} pixels are shaded", shadows.len());
        let lost = set.shoot_without(&cards).further_than(8, &separate).len();
        ensure!(lost < 10, "{lost} pixels of their shadows are missing");
    }
    Ok(())
}

/// Only tiles near a mark write the ground's bit, up to a number of marks. These tiles hang by a
/// corner, as a map's do. The control takes them from under their `Ground`.
fn marks_on_tiles(control: bool) -> Verdict {
    for count in [3, 48, 49] {
        let mut set = Set::tilted(false);
        let floor = set.floor();
        let mut field = CardField::default();
        field.picture.texture = Some(art(32, 32, |_, _| GREY));
        (*field.facing, *field.cells) = (Facing::Flat, vec![cell(0.0)]);
        field.cells[0].pivot = Some(Vector2::zeros());
        let corner = |n: u8| vec3(f32::from(n % 10) - 5.0, 0.0, f32::from(n / 10) - 5.0) * 2.0;
        *field.cards = (0..100)
            .map(|n| FieldCard::new(corner(n).into(), 0))
            .collect();
        let holder = match control {
            true => set.add(Pivot::default(), Vec3::ZERO),
            false => set.add(Ground::default(), Vec3::ZERO),
        };
        set.add_under(holder, field, Vec3::ZERO);
        for n in 0..count {
            let mut mark = Mark::default();
            (*mark.colour, *mark.radius) = (RED, 0.25);
            let place = Vec2::from_angle(n as f32 * 2.4) * (1.2 + n as f32 / 40.0);
            set.add(mark, vec3(place.x, 0.0, place.y));
        }
        let is_marked = |[r, g, _]: [u8; 3]| r > g.saturating_add(40);
        let on_mesh = set.shoot_without(&[holder]).matching(is_marked);
        let off = set
            .shoot_without(&[floor])
            .matching(is_marked)
            .mismatch(&on_mesh);
        ensure!(
            on_mesh.len() > 20 * count,
            "{} pixels are marked",
            on_mesh.len()
        );
        ensure!(
            off == 0,
            "of {count} marks, {off} pixels differ from those on a mesh"
        );
    }
    Ok(())
}

/// The checkerboard is resolved only in a rectangle around its characters, whatever an earlier frame
/// left outside that. The control draws without the render pass, which resolves nothing.
fn resolve_part(control: bool) -> Verdict {
    let places = [(0.0, 0.0), (-4.2, 1.0), (4.6, -3.0), (0.3, 3.4)];
    for (orthographic, (x, z)) in PROJECTIONS
        .into_iter()
        .flat_map(|it| places.map(|at| (it, at)))
    {
        let mut set = Set::tilted(orthographic);
        let mut ghost = being(figure(RED));
        (ghost.look.tint.a, *ghost.angle) = (128, 40.0);
        set.add(ghost, vec3(x, 0.0, z));
        if control {
            studio::with_renderer(|renderer| renderer.clear_render_passes());
        }
        let shown = set.shoot().matching(|[r, ..]| r > 30);
        studio::with_renderer(fyrox_diorama::add_render_pass);
        let is_alone = |pixel| {
            !IVec2::AXES
                .iter()
                .any(|&way| shown.has(pixel + way) || shown.has(pixel - way))
        };
        let alone = shown.keep(is_alone).len();
        ensure!(
            shown.len() > 100,
            "at {x}, {z}, {} pixels show",
            shown.len()
        );
        ensure!(
            alone <= 2,
            "at {x}, {z}, it is a checkerboard in {alone} pixels"
        );
    }
    Ok(())
}

/// Mist is skipped for a ray that stays ten falloffs above it, and no edge may show where that begins.
/// The control looks from a height at which the mist is still thick.
fn high_mist(control: bool) -> Verdict {
    let mut set = Set::new();
    set.add(block(vec3(200.0, 100.0, 1.0), GREY), Vec3::Z * 50.0);
    let clear = set.shoot();
    let fog = &mut *set.stage().fog;
    (fog.mist_density, fog.mist_falloff, fog.mist_colour) = (2.0, 0.5, WHITE);
    fog.mist_height = -0.5 * if control { 4.0 } else { 9.99 };
    let above_eye = |mask: Mask| mask.keep(|pixel| pixel.y < 90);
    let off = above_eye(set.shoot().unlike(&clear)).len();
    ensure!(
        off == 0,
        "{off} pixels would change where the mist is skipped"
    );
    Ok(())
}

/// A mesh's glow is found for four pixels at once, by the brightest. A line of one pixel must glow in
/// either of their columns. The control has no emission.
fn thin_glow(control: bool) -> Verdict {
    let halos = [0.5, 1.5].map(|pixels| {
        let mut set = Set::level();
        set.add(card(art(64, 64, |_, _| GREY)), vec3(0.0, -2.0, -1.0));
        let wire = material(plain(WHITE));
        let emission = plain(if control { BLACK } else { WHITE });
        wire.data_ref().bind("emissionTexture", emission);
        set.add(
            mesh(cuboid(vec3(1.0 / 32.0, 2.0, 0.01)), wire),
            Vec3::X * pixels / 32.0,
        );
        let before = set.shoot();
        set.stage().glow.strength = 1.0;
        set.shoot().unlike(&before).len()
    });
    let (least, most) = (halos[0].min(halos[1]), halos[0].max(halos[1]));
    ensure!(
        least > 200 && least * 10 > most * 9,
        "one line has a halo of {least} pixels, and the other of {most}"
    );
    Ok(())
}

//! What spares the GPU work must leave the picture as it was.

use crate::{Check, Verdict, ensure, picture::*, set::*};
use fyrox::core::{algebra::Vector2, color::Color};
use fyrox_diorama::{Blend, CardField, Cell, Facing, FieldCard, Ground, Technique};
use glam::{Quat, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("planar-depth", planar_depth, "meets the wall elsewhere"),
    Check::new("stacked-fields", stacked_fields, "the lower layer shows"),
    Check::new("field-feet", field_feet, "the floor cuts"),
    Check::new("field-margins", field_margins, "is drawn elsewhere"),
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

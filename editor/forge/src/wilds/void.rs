//! What lies far below: the sky, banks of cloud and drifting rocks.

use super::{
    art::{self, sky, swatches::Swatch},
    clay::{Clay, Materials},
    land::crag,
    map::{ARENA, ARENA_RADIUS, Map},
    nodes::{Branch, named},
};
use crate::level::{self, rgb};
use fyrox_diorama::{Card, CardField, Cell, Facing, FieldCard};
use glam::{Vec2, Vec3Swizzles, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};

pub fn open(root: &mut Branch, map: &Map, materials: &Materials) {
    let mut void = root.group(named("void"));
    let mut sky = Card::new(level::at("sky", vec3(0.0, -34.0, -60.0)).with_cast_shadows(false));
    *sky.picture = art::picture("void", sky::VOID_PIXELS as f32 / 220.0);
    *sky.facing = Facing::Flat;
    sky.look.lit = false;
    void.add(sky);
    void.add(clouds());
    rocks(&mut void, map, materials);
}

fn clouds() -> CardField {
    let mut rng = StdRng::seed_from_u64(6);
    let mut field = CardField::new(named("cloud-banks").with_cast_shadows(false));
    *field.picture = art::picture("clouds", 46.0);
    field.look.lit = false;
    *field.cells = (0..sky::CLOUDS)
        .map(|cloud| Cell::new(sky::cloud_region(cloud)))
        .collect();
    for (y, tint, spacing) in [
        (-30.0, 0x7472c0, 19.0),
        (-21.0, 0xb898d4, 25.0),
        (-14.0, 0xffffff, 22.0),
    ] {
        for (column, row) in (-4..=4).flat_map(|column| (-7..=1).map(move |row| (column, row))) {
            let mut place = |step: f32| (step + rng.gen_range(-0.25..0.25)) * spacing;
            let x = place(column as f32 + (row & 1) as f32 / 2.0);
            let at = vec3(x, y, place(row as f32) * 0.75 + y * 0.4 + 1.0);
            let mut card = FieldCard::new(at.into(), rng.gen_range(0..sky::CLOUDS) as u16);
            card.tint = rgb(tint);
            card.flip_x = rng.r#gen();
            card.scale = rng.gen_range(0.7..1.1);
            field.cards.push(card);
        }
    }
    // The bright banks under the camp, for the first picture.
    for (cloud, at) in [vec3(4.5, -13.0, -1.2), vec3(-12.5, -13.0, -0.6)]
        .into_iter()
        .enumerate()
    {
        field.cards.push(FieldCard::new(at.into(), cloud as u16));
    }
    field
}

fn rocks(void: &mut Branch, map: &Map, materials: &Materials) {
    let model = |cliff, cap| {
        let mut clay = Clay::new(3);
        for (x, z, radius, length) in [
            (0.0, 0.0, 0.9, 4.2),
            (-0.7, 0.5, 0.55, 2.2),
            (0.75, 0.4, 0.5, 1.7),
        ] {
            crag(
                &mut clay,
                cliff,
                vec3(x, radius * 0.5 - 0.45, z),
                radius,
                length,
                -Vec2::new(x, z),
            );
        }
        clay.at(0.0, -0.12, -0.1).skirt(cap, 0.95, 0.24, 1.4, 0.1);

        clay.fire(materials)
    };
    let models = [
        model(Swatch::Cliff, Swatch::Moss),
        model(Swatch::ColdCliff, Swatch::Snow),
    ];
    let mut rng = StdRng::seed_from_u64(2);
    let mut places = vec![
        vec3(8.2, -2.6, 1.4),
        vec3(4.4, -5.0, 2.0),
        vec3(6.8, -3.0, -12.6),
    ];
    for _ in 0..300 {
        let at = vec3(
            rng.gen_range(-40.0..40.0),
            rng.gen_range(-6.0..-2.0),
            rng.gen_range(-62.0..8.0),
        );
        let offshore = (-map.inland(at.xz())).min(at.xz().distance(ARENA) - ARENA_RADIUS);
        if (2.5..7.0).contains(&offshore) && places.iter().all(|other| other.distance(at) > 7.0) {
            places.push(at);
        }
    }
    for at in places {
        let turn = glam::Quat::from_rotation_y(rng.gen_range(-1.0..1.0));
        let base = level::posed("rock", at, turn).with_cast_shadows(false);
        let rock = void.mesh(base, models[usize::from(at.x > 9.0)].clone());
        let size = fyrox::core::algebra::Vector3::repeat(rng.gen_range(0.5..1.0));
        rock.graph[rock.node].local_transform_mut().set_scale(size);
    }
}

//! What lies far below: the sky, banks of cloud and drifting rocks.

use super::{
    art::{self, sky, swatches::Swatch},
    clay::{Clay, Materials},
    land::crag,
    map::{ARENA, ARENA_RADIUS, Map},
    nodes::{Branch, named},
};
use crate::level::{self, rgb};
use fyrox_diorama::{Blend, Card, Facing};
use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};

pub fn open(root: &mut Branch, map: &Map, materials: &Materials) {
    let mut void = root.group(named("void"));
    let mut sky = backdrop(
        "sky",
        vec3(0.0, -34.0, -170.0),
        "void",
        sky::VOID_PIXELS as f32 / 220.0,
    );
    *sky.facing = Facing::Flat;
    // Blended cards sort by their pivots, and this one must lie beyond every cloud.
    *sky.pivot = Some(glam::vec2(0.5, 1.0).into());
    void.add(sky);
    clouds(&mut void.group(named("cloud-banks")));
    rocks(&mut void, map, materials);
}

/// Blended, so that it is drawn after the islands and costs nothing where they hide it.
fn backdrop(name: &str, at: Vec3, picture: &str, pixels_per_metre: f32) -> Card {
    let mut card = Card::new(level::at(name, at).with_cast_shadows(false));
    *card.picture = art::picture(picture, pixels_per_metre);
    *card.blend = Blend::Alpha;
    *card.facing = Facing::Billboard;
    card.look.lit = false;
    card
}

fn clouds(banks: &mut Branch) {
    let mut rng = StdRng::seed_from_u64(6);
    // The bright banks under the camp, for the first picture.
    let mut places = vec![
        (vec3(5.5, -13.0, -4.6), 0xffffff),
        (vec3(-13.5, -13.0, -4.0), 0xffffff),
    ];
    for (y, tint, spacing) in [(-16.0, 0xf0dcf0, 22.0), (-28.0, 0x8a7cc8, 24.0)] {
        for (column, row) in (-3..=2).flat_map(|column| (-5..=0).map(move |row| (column, row))) {
            let mut place = |step: f32| (step + rng.gen_range(-0.25..0.25)) * spacing;
            let x = place(column as f32 + 0.25 + (row & 1) as f32 / 2.0);
            let at = vec3(x, y, place(row as f32) * 0.75 + y * 0.4 + 5.0);
            if places
                .iter()
                .all(|(other, _)| (other - at).reject_from(vec3(0.0, 0.8, 0.6)).length() > 8.0)
            {
                places.push((at, tint));
            }
        }
    }
    for (index, (at, tint)) in places.into_iter().enumerate() {
        let mut cloud = backdrop("cloud", at, "clouds", rng.gen_range(42.0..60.0));
        *cloud.region = sky::cloud_region(index as u32 % sky::CLOUDS);
        cloud.look.tint = rgb(tint);
        cloud.look.flip_x = index % 2 == 1;
        banks.add(cloud);
    }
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

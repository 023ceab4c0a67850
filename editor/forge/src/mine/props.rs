//! Timber, rails, lanterns and the rest of what miners leave about. Each stands on its origin.

use super::kit::{Kit, curve};
use diorama_game::mine::Paint::{self, *};
use glam::{Quat, Vec3, vec2, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};

/// The top of the deck and of the trestle's sleepers, above the camp's floor.
pub const DECK: f32 = 0.14;
/// The middle of the terminal's screen.
pub const TERMINAL_SCREEN: Vec3 = vec3(0.0, 1.55, 0.27);

const WOODS: [Paint; 3] = [Timber, PaleTimber, Timber];

/// Two posts and a cap, across X. The posts go deep, since the floor is uneven.
pub fn timber_set(kit: &mut Kit, half_span: f32, height: f32, width: f32) {
    let overhang = half_span + width * 3.0;
    kit.paint(Timber).bevelled(
        Vec3::Y * height,
        vec3(overhang * 2.0, width, width * 1.2),
        0.04,
    );
    for side in [-1.0, 1.0] {
        let post = |y: f32| vec3(side * half_span, y, 0.0);
        kit.paint(Timber)
            .beam(post(-1.5), post(height * 1.6), width);
        let knee = width * 3.2;
        let brace = (
            post(height - knee),
            vec3(side * (half_span - knee), height, 0.0),
        );
        kit.paint(DarkTimber).beam(brace.0, brace.1, width * 0.6);
        for band in [0.45, height - knee] {
            kit.paint(Iron)
                .block(post(band), vec3(width + 0.03, 0.09, width + 0.03));
        }
    }
}

/// The great set at the camp's mouth, with a string of bulbs.
pub fn portal(kit: &mut Kit) {
    timber_set(kit, 4.3, 4.1, 0.38);
    for x in [-4.3, -2.0, 2.0, 4.3] {
        kit.paint(Iron)
            .block(vec3(x, 4.1, 0.0), vec3(0.34, 0.41, 0.49));
        for (right, up) in [(-0.09, 0.11), (0.09, -0.11)] {
            kit.paint(Steel)
                .bolt(vec3(x + right, 4.1 + up, -0.245), Vec3::NEG_Z, 0.04);
        }
    }
    for (from, to) in [(-4.3, 0.0), (0.0, 4.3)] {
        let ends = [from, to].map(|x| vec3(x, 3.95, -0.26));
        let wire = curve(
            ends[0],
            ends[0].midpoint(ends[1]) - Vec3::Y * 1.1,
            ends[1],
            7,
        );
        kit.paint(Rubber).hose(&wire, 0.014, 3);
        for &bulb in &wire[1..6] {
            kit.paint(Flame).turned(
                bulb,
                Vec3::NEG_Y,
                5,
                &[(0.02, 0.0), (0.06, 0.1), (0.0, 0.16)],
            );
        }
    }
}

/// Its flame is at the origin, and its chain goes up.
pub fn lantern(kit: &mut Kit) {
    kit.paint(Flame).turned(
        Vec3::ZERO,
        Vec3::Y,
        6,
        &[(0.07, -0.12), (0.1, 0.0), (0.08, 0.12)],
    );
    kit.paint(Red).turned(
        Vec3::ZERO,
        Vec3::Y,
        6,
        &[(0.0, 0.11), (0.16, 0.11), (0.04, 0.22), (0.0, 0.26)],
    );
    kit.turned(
        Vec3::ZERO,
        Vec3::Y,
        6,
        &[(0.0, -0.18), (0.12, -0.18), (0.1, -0.11), (0.0, -0.11)],
    );
    for corner in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
        kit.paint(Rubber).beam(
            corner * 0.105 - Vec3::Y * 0.14,
            corner * 0.11 + Vec3::Y * 0.12,
            0.014,
        );
    }
    kit.beam(Vec3::Y * 0.24, Vec3::Y * 0.9, 0.02);
}

/// A post whose arm holds a lantern at (0, 2.1, 0.7).
pub fn lamp_post(kit: &mut Kit) {
    kit.paint(DarkTimber).beam(Vec3::NEG_Y, Vec3::Y * 3.2, 0.17);
    kit.beam(vec3(0.0, 3.0, -0.2), vec3(0.0, 3.0, 0.85), 0.12);
    kit.beam(Vec3::Y * 2.5, vec3(0.0, 3.0, 0.5), 0.08);
}

/// Track along +Z.
pub fn rails(kit: &mut Kit, length: f32) {
    let mut chance = StdRng::seed_from_u64(2);
    for sleeper in 0..(length / 0.55) as usize {
        let place = vec3(
            chance.gen_range(-0.06..0.06),
            DECK - 0.08,
            sleeper as f32 * 0.55 + 0.2,
        );
        let askew = Quat::from_rotation_y(chance.gen_range(-0.07..0.07));
        kit.paint([DarkTimber, Timber][sleeper % 2])
            .posed(place, askew, |kit| {
                kit.block(Vec3::ZERO, vec3(1.6, 0.2, 0.27));
            });
    }
    for side in [-0.42, 0.42] {
        let rail = |z| vec3(side, DECK + 0.06, z);
        let torn = rail(length + 0.7) + vec3(side * 0.5, -0.4 + side * 0.4, 0.0);
        kit.paint(Steel).hose(
            &[rail(0.0), rail(length - 0.3), rail(length), torn],
            0.045,
            4,
        );
    }
}

/// One span of the trestle, 3 m long and 8 m deep.
pub fn trestle_bent(kit: &mut Kit) {
    for side in [-1.0, 1.0] {
        let leg = |drop: f32| vec3(side * (0.6 + drop * 0.14), -drop, 0.0);
        let across = |drop: f32| leg(drop) * vec3(-1.0, 1.0, 1.0);
        kit.paint(Timber).beam(leg(0.1), leg(8.5), 0.24);
        kit.beam(leg(0.16) - Vec3::Z * 3.0, leg(0.16) + Vec3::Z * 0.4, 0.22);
        kit.paint(DarkTimber)
            .beam(leg(0.5), across(3.4), 0.12)
            .beam(leg(3.6), across(6.6), 0.12);
        kit.beam(leg(2.2), leg(0.2) - Vec3::Z * 2.2, 0.13);
    }
}

/// Planks 8 m wide, from the origin to 4 m along +Z, fenced at the far edge but for the track.
pub fn deck(kit: &mut Kit) {
    let mut chance = StdRng::seed_from_u64(3);
    for plank in 0..20 {
        let place = vec3(
            -3.8 + 0.4 * plank as f32,
            DECK - 0.07,
            2.0 + chance.gen_range(-0.15..0.15),
        );
        kit.paint(WOODS[chance.gen_range(0..3)])
            .block(place, vec3(0.37, 0.14, 4.0));
    }
    kit.paint(DarkTimber)
        .beam(vec3(-4.1, -0.12, 3.5), vec3(4.1, -0.12, 3.5), 0.26);
    for x in [-3.8, -1.8, 0.4, 3.8] {
        kit.paint(DarkTimber)
            .beam(vec3(x, -0.1, 3.5), vec3(x, -4.5, -0.8), 0.22);
    }
    for posts in [[-3.8, -2.8, -1.8], [0.4, 2.1, 3.8]] {
        let tops = posts.map(|x| vec3(x, 1.0, 3.7));
        for top in tops {
            kit.paint(DarkTimber)
                .beam(top.with_y(0.0), top + Vec3::Y * 0.1, 0.12);
        }
        for pair in tops.windows(2) {
            let sag = pair[0].midpoint(pair[1]) - Vec3::Y * 0.35;
            kit.paint(Rope)
                .hose(&curve(pair[0], sag, pair[1], 5), 0.022, 4);
        }
    }
}

/// A tub of ore on wheels, along Z.
pub fn cart(kit: &mut Kit) {
    let ring = |x: f32, z: f32, y: f32| {
        vec![
            vec3(x, y, z),
            vec3(x, y, -z),
            vec3(-x, y, -z),
            vec3(-x, y, z),
        ]
    };
    kit.paint(Teal)
        .loft(&[ring(0.36, 0.5, 0.28), ring(0.5, 0.68, 0.92)]);
    kit.paint(Rust)
        .loft(&[ring(0.53, 0.71, 0.86), ring(0.54, 0.72, 0.96)]);
    for z in [-0.3, 0.3] {
        for side in [-1.0, 1.0] {
            kit.paint(Iron)
                .beam(vec3(side * 0.36, 0.28, z), vec3(side * 0.5, 0.9, z), 0.06);
        }
    }
    kit.paint(Iron).block(Vec3::Y * 0.26, vec3(0.7, 0.1, 1.3));
    for (x, z) in [(1.0, 0.36), (1.0, -0.36), (-1.0, 0.36), (-1.0, -0.36)] {
        kit.paint(Iron)
            .drum(vec3(x * 0.38, 0.18, z), vec3(x * 0.47, 0.18, z), 0.19, 10);
    }
    let mut chance = StdRng::seed_from_u64(5);
    for lump in 0..16 {
        let foot = vec3(
            chance.gen_range(-0.3..0.3),
            0.85,
            chance.gen_range(-0.48..0.48),
        );
        let axis = vec3(foot.x * 0.5, chance.gen_range(0.28..0.45), foot.z * 0.4);
        let (paint, radius) = [(Stone, 0.2), (Copper, 0.08), (DarkStone, 0.17)][lump % 3];
        kit.paint(paint).crystal(foot, axis, radius);
    }
}

/// 0.9 m each way.
pub fn crate_box(kit: &mut Kit) {
    for board in 0..4 {
        let place = Vec3::Y * (0.14 + 0.207 * board as f32);
        kit.paint(WOODS[board % 2])
            .block(place, vec3(0.82, 0.195, 0.82));
    }
    for side in 0..4 {
        let turn = Quat::from_rotation_y(side as f32 * std::f32::consts::FRAC_PI_2);
        kit.paint(DarkTimber).posed(Vec3::ZERO, turn, |kit| {
            let corner = |x: f32, y: f32| vec3(x * 0.4, 0.45 + y * 0.4, 0.4);
            kit.beam(corner(1.0, -1.3), corner(1.0, 1.14), 0.115);
            kit.beam(corner(-1.0, 1.0), corner(1.0, 1.0), 0.1);
            kit.beam(corner(-1.0, -1.0), corner(1.0, -1.0), 0.1);
            kit.beam(corner(-1.0, -1.0), corner(1.0, 1.0), 0.08);
        });
    }
}

pub fn barrel(kit: &mut Kit) {
    let staves = [
        (0.3, -0.15),
        (0.38, 0.3),
        (0.38, 0.6),
        (0.31, 0.92),
        (0.27, 0.92),
        (0.27, 0.88),
        (0.0, 0.88),
    ];
    kit.paint(Red).turned(Vec3::ZERO, Vec3::Y, 14, &staves);
    for height in [0.22, 0.6] {
        let hoop = [(0.35, 0.0), (0.395, 0.0), (0.395, 0.07), (0.35, 0.07)];
        kit.paint(Iron).turned(Vec3::Y * height, Vec3::Y, 14, &hoop);
    }
}

/// A cabinet that faces +Z, with a chute for ore.
pub fn terminal(kit: &mut Kit) {
    let screen = TERMINAL_SCREEN;
    kit.paint(Teal)
        .bevelled(vec3(0.0, 1.0, -0.1), vec3(2.0, 2.5, 0.6), 0.05);
    kit.paint(Rubber)
        .bevelled(screen - Vec3::Z * 0.06, vec3(1.76, 1.16, 0.1), 0.04);
    kit.paint(Yellow)
        .bevelled(vec3(0.0, 2.3, 0.02), vec3(2.16, 0.26, 0.9), 0.04);
    kit.paint(Iron)
        .bevelled(vec3(0.0, 0.82, 0.33), vec3(1.9, 0.12, 0.4), 0.04);
    kit.paint(Rubber)
        .bevelled(vec3(0.0, 0.42, 0.2), vec3(1.1, 0.44, 0.1), 0.04);
    kit.hazard(vec3(0.0, 0.1, 0.203), vec2(1.8, 0.16), 12);
    kit.paint(Iron)
        .tint(0x22242a)
        .stencil(vec3(0.0, 2.3, 0.478), 0.12, "DEEP SEAM ORE");
    for side in [-1.0, 1.0] {
        for y in [0.3, 0.62, 1.05, 1.55, 2.05] {
            kit.paint(Steel)
                .bolt(vec3(side * 0.9, y, 0.2), Vec3::Z, 0.028);
        }
        for slat in 0..5 {
            let place = vec3(side, 1.4 + 0.11 * slat as f32, -0.1);
            kit.paint(Iron).block(place, vec3(0.05, 0.05, 0.32));
        }
    }
    for (index, paint) in [Red, Cream, Cream, Yellow].into_iter().enumerate() {
        let foot = vec3(-0.75 + 0.13 * index as f32, 0.88, 0.42);
        kit.paint(paint).rod(foot, foot + Vec3::Y * 0.03, 0.04, 10);
    }
    for (index, paint) in [Copper, Azurite, Amethyst, Starstone]
        .into_iter()
        .enumerate()
    {
        let foot = vec3(-0.36 + 0.24 * index as f32, 0.24, 0.28);
        kit.paint(paint).crystal(foot, Vec3::Y * 0.28, 0.06);
    }
    kit.paint(Gas)
        .crystal(vec3(-0.75, 2.42, 0.1), Vec3::Y * 0.24, 0.09);
    for (x, radius, paint) in [(0.6, 0.14, Brass), (0.25, 0.08, Rust)] {
        let pipe = curve(
            vec3(x, 2.3, -0.15),
            vec3(x, 3.8, -0.15),
            vec3(x + 0.4, 4.6, -3.2),
            7,
        );
        kit.paint(paint).hose(&pipe, radius, 10);
    }
}

/// A cluster about 1 m tall, to be scaled.
pub fn crystals(kit: &mut Kit, paint: Paint) {
    let mut chance = StdRng::seed_from_u64(paint as u64);
    kit.paint(paint)
        .crystal(Vec3::NEG_Y * 0.3, vec3(0.06, 1.3, 0.03), 0.095);
    for index in 0..9 {
        let out = Quat::from_rotation_y(index as f32 * 2.4) * Vec3::Z;
        let (lean, length) = (0.2 + index as f32 * 0.09, 0.95 - index as f32 * 0.065);
        let axis = (Vec3::Y + out * lean).normalize() * length * chance.gen_range(0.85..1.1);
        kit.crystal(out * 0.03 - Vec3::Y * 0.16, axis, 0.03 + length * 0.045);
    }
}

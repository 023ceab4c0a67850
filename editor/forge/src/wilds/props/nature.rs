//! Trees, rocks, crystals and fungus.

use super::Prop;
use crate::wilds::{
    art::swatches::Swatch,
    clay::{Clay, Materials, ring},
};
use glam::vec3;

/// A trunk with a flared foot, that leans by `lean` metres.
fn trunk(clay: &mut Clay, swatch: Swatch, radius: f32, height: f32, lean: f32) {
    let outline = clay.outline(6, 0.12);
    let profile = [
        (1.9, 0.0, 0.0, 0.62),
        (1.15, 0.14, 0.0, 0.35),
        (0.9, 0.55, 0.7, 0.3),
        (0.8, 1.0, 1.0, 0.8),
    ];
    let rings = profile.map(|(width, rise, sway, shade)| {
        (
            ring(
                &outline,
                radius * width,
                vec3(lean * sway, height * rise, 0.0),
            ),
            shade,
        )
    });
    clay.loft(swatch, &rings);
}

pub fn tree(leaves: Swatch, seed: u64, materials: &Materials) -> Prop {
    let (mut wood, mut crown) = (Clay::new(seed), Clay::new(seed));
    trunk(&mut wood, Swatch::Bark, 0.3, 2.8, 0.25);
    for side in [-1.0, 1.0] {
        let bough = [(0.17, 0.0, 0.35), (0.1, 1.4, 0.8)];
        wood.at(0.15, 1.4, 0.0)
            .angled(0.0, 8.0, side * 48.0)
            .turn(Swatch::Bark, 5, 0.1, &bough);
    }
    // Rings of clumps, from the bottom up: (how many, how far out, height, radius, shade).
    for (count, out, y, radius, shade) in [
        (6, 1.0, 2.45, 0.92, 0.24),
        (3, 0.55, 3.15, 0.95, 0.1),
        (1, 0.1, 3.8, 0.8, -0.04),
    ] {
        for clump in 0..count {
            let around = (clump as f32 + crown.jitter(0.2)) / count as f32 * 360.0 + y * 90.0;
            let (sin, cos) = around.to_radians().sin_cos();
            let (y, radius) = (y + crown.jitter(0.14), radius + crown.jitter(0.1));
            crown
                .at(0.2 + sin * out, y, cos * out * 0.8)
                .angled(around, out * 7.0, 0.0);
            crown.skirt(leaves, radius, radius * 0.8, 0.55, shade);
        }
    }
    Prop::new("tree", wood, materials)
        .round(0.5)
        .shading(2.1)
        .tall()
        .beside("crown", crown, materials)
}

pub fn pine(snowy: bool, seed: u64, materials: &Materials) -> Prop {
    let mut clay = Clay::new(seed);
    trunk(&mut clay, Swatch::Bark, 0.24, 1.6, 0.0);
    for (y, radius) in [(0.9, 1.5), (1.9, 1.2), (2.85, 0.9), (3.7, 0.58)] {
        let (yaw, tip) = (clay.jitter(180.0), clay.jitter(5.0));
        clay.at(0.0, y, 0.0).angled(yaw, tip, 0.0).skirt(
            Swatch::Pine,
            radius,
            1.5,
            0.0,
            0.3 - y * 0.07,
        );
        if snowy {
            clay.at(0.0, y + 0.38, 0.0).angled(yaw, tip, 0.0).skirt(
                Swatch::Snow,
                radius * 0.82,
                1.2,
                0.05,
                0.0,
            );
        }
    }
    Prop::new("pine", clay, materials)
        .round(0.6)
        .shading(1.9)
        .tall()
}

pub fn boulder(cap: Swatch, seed: u64, materials: &Materials) -> Prop {
    let mut clay = Clay::new(seed);
    for (x, z, size) in [(0.0, 0.0, 1.0), (0.72, 0.4, 0.48), (-0.7, 0.45, 0.3)] {
        let profile = [
            (0.72, -0.1, 0.75),
            (0.82, 0.4, 0.42),
            (0.7, 0.85, 0.22),
            (0.5, 1.02, 0.05),
        ];
        let yaw = clay.jitter(180.0);
        clay.at(x, 0.0, z)
            .angled(yaw, 6.0, 0.0)
            .scaled(size, size, size)
            .turn(Swatch::Slate, 6, 0.16, &profile);
    }
    clay.at(-0.05, 0.8, -0.05).skirt(cap, 0.66, 0.3, 1.3, 0.05);
    Prop::new("boulder", clay, materials).round(0.85)
}

pub fn crystals(swatch: Swatch, seed: u64, materials: &Materials) -> Prop {
    let mut clay = Clay::new(seed);
    clay.turn(
        Swatch::Slate,
        7,
        0.15,
        &[(0.85, 0.0, 0.8), (0.7, 0.22, 0.45)],
    );
    clay.glowing = true;
    for (yaw, tip, size) in [
        (0.0, -7.0, 1.0),
        (80.0, 30.0, 0.68),
        (-70.0, 34.0, 0.58),
        (5.0, 44.0, 0.4),
        (190.0, 30.0, 0.55),
    ] {
        let profile = [(0.22, 0.0, 0.95), (0.36, 1.55, 0.45), (0.0, 2.2, 0.12)];
        clay.at(0.0, 0.0, 0.0)
            .angled(yaw, tip, 0.0)
            .scaled(size, size, size)
            .turn(swatch, 5, 0.12, &profile);
    }
    Prop::new("crystals", clay, materials).round(0.75)
}

pub fn mushroom(cap: Swatch, seed: u64, materials: &Materials) -> Prop {
    let mut clay = Clay::new(seed);
    for (x, z, size) in [(0.0, 0.0, 1.0), (0.85, 0.55, 0.42)] {
        trunk(
            clay.at(x, 0.0, z),
            Swatch::Canvas,
            0.3 * size,
            2.2 * size,
            -0.2 * size,
        );
        let pose = |clay: &mut Clay| {
            clay.at(x - 0.2 * size, 2.0 * size, z)
                .angled(0.0, -8.0, 7.0)
                .scaled(size, size, size);
        };
        pose(&mut clay);
        let dome = [
            (0.2, 0.1, 1.0),
            (1.3, 0.0, 0.85),
            (1.38, 0.2, 0.55),
            (1.0, 0.7, 0.3),
            (0.45, 0.98, 0.1),
        ];
        clay.turn(cap, 10, 0.04, &dome);
        clay.glowing = true;
        for spot in 0..7 {
            let (tip, reach) = [(34.0, 1.0), (58.0, 1.13)][spot % 2];
            pose(&mut clay);
            clay.angled(spot as f32 * 53.0, tip, 0.0).turn(
                Swatch::Venom,
                6,
                0.1,
                &[(0.2, reach - 0.1, 0.4), (0.13, reach + 0.1, 0.1)],
            );
        }
        clay.glowing = false;
    }
    Prop::new("mushroom", clay, materials)
        .round(0.5)
        .shading(1.7)
        .tall()
}

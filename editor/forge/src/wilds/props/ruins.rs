//! What is left of the builders' work.

use super::{Foot, Prop};
use crate::wilds::{
    art::swatches::Swatch,
    clay::{Clay, Materials, ring},
};
use glam::vec3;

const COURSE: f32 = 0.62;
/// Of a wall, in metres.
pub const THICKNESS: f32 = 0.8;

/// A wall with this many courses in each metre of its length, and `cap` growing on it.
pub fn wall(heights: &[usize], cap: Swatch, materials: &Materials) -> Prop {
    let mut clay = Clay::new(heights.len() as u64);
    let length = heights.len() as f32;
    let height_at = |along: f32| heights[(along as usize).min(heights.len() - 1)];
    for course in 0..heights.iter().copied().max().unwrap_or(0) {
        let mut from = 0.0;
        while from < length {
            let to = (from
                + if from == 0.0 && course % 2 == 1 {
                    0.55
                } else {
                    1.0_f32
                })
            .min(length);
            let (middle, y) = (f32::midpoint(from, to), course as f32 * COURSE);
            if course < height_at(middle) {
                let (x, z) = (middle - length / 2.0, clay.jitter(0.04));
                let shade = 0.46 - y * 0.09 + clay.jitter(0.1);
                let (yaw, roll) = (clay.jitter(2.5), clay.jitter(1.2));
                clay.at(x, y, z).angled(yaw, 0.0, roll).block(
                    Swatch::Sandstone,
                    [to - from, COURSE, THICKNESS],
                    shade,
                );
                if course + 1 == height_at(middle) && clay.jitter(1.0) < 0.1 {
                    clay.at(x, y + COURSE - 0.16, 0.05)
                        .scaled(0.8, 1.0, 0.66)
                        .skirt(cap, 0.78, 0.26, 1.5, 0.0);
                }
            }
            from = to;
        }
    }
    Prop::new("ruined-wall", clay, materials)
        .oblong(length, THICKNESS)
        .tall()
}

/// A plinth and `drums` drums at `x`. Returns the height of its top.
fn shaft(clay: &mut Clay, stone: Swatch, x: f32, drums: usize) -> f32 {
    clay.at(x, 0.0, 0.0).block(stone, [1.35, 0.42, 1.35], 0.45);
    for drum in 0..drums {
        let (y, shade) = (
            0.42 + drum as f32 * 0.85,
            0.4 - drum as f32 * 0.06 + clay.jitter(0.05),
        );
        let profile = [
            (0.5, 0.0, shade + 0.25),
            (0.58, 0.1, shade + 0.12),
            (0.56, 0.75, shade),
            (0.48, 0.85, shade - 0.2),
        ];
        let (slip, yaw) = (clay.jitter(0.04), clay.jitter(12.0));
        clay.at(x + slip, y, 0.0)
            .angled(yaw, 0.0, 0.0)
            .turn(stone, 8, 0.02, &profile);
    }
    0.42 + drums as f32 * 0.85
}

/// Whole with four drums; broken with fewer.
pub fn pillar(drums: usize, cap: Swatch, materials: &Materials) -> Prop {
    let mut clay = Clay::new(drums as u64);
    let mut top = shaft(&mut clay, Swatch::Sandstone, 0.0, drums);
    if drums >= 4 {
        clay.at(0.0, top, 0.0)
            .block(Swatch::Sandstone, [1.4, 0.45, 1.4], 0.22);
        top += 0.45;
    } else {
        clay.at(0.85, 0.0, 0.7).angled(30.0, 0.0, 8.0).block(
            Swatch::Sandstone,
            [0.45, 0.3, 0.4],
            0.35,
        );
    }
    clay.at(-0.12, top - 0.12, 0.1)
        .skirt(cap, 0.62, 0.3, 1.2, 0.05);
    Prop::new("pillar", clay, materials).round(0.75).tall()
}

/// An arch whose piers stand `span` metres to each side.
pub fn arch(stone: Swatch, span: f32, materials: &Materials) -> Prop {
    let mut clay = Clay::new(9);
    let mut spring = 0.0;
    for x in [-span, span] {
        spring = shaft(&mut clay, stone, x, 2);
        clay.at(x, spring, 0.0).block(stone, [1.3, 0.3, 1.25], 0.25);
    }
    for voussoir in -3..=3_i32 {
        let angle = voussoir as f32 * 24.5;
        let (sin, cos) = angle.to_radians().sin_cos();
        let size = if voussoir == 0 {
            [0.75, 1.1, 1.15]
        } else {
            [span * 0.46, 0.8, 0.95]
        };
        let (inner, shade) = (span - 0.42, 0.3 + clay.jitter(0.08));
        clay.at(-sin * inner, spring + 0.3 + cos * inner * 0.85, 0.0)
            .angled(0.0, 0.0, angle)
            .block(stone, size, shade);
    }
    clay.glowing = true;
    let keystone = spring + 0.85 + (span - 0.42) * 0.85;
    clay.at(0.0, keystone, 0.55).angled(45.0, 0.0, 0.0).turn(
        Swatch::Amber,
        4,
        0.0,
        &[(0.0, -0.3, 0.4), (0.2, 0.0, 0.2), (0.0, 0.3, 0.0)],
    );
    let mut arch = Prop::new("arch", clay, materials).tall();
    arch.feet = [-span, span].map(|x| Foot::Disc { x, radius: 0.72 }).into();
    arch
}

/// A curved fang of stone, which leans towards +Z.
pub fn horn(materials: &Materials) -> Prop {
    let mut clay = Clay::new(6);
    clay.block(Swatch::Slate, [1.5, 0.5, 1.5], 0.55);
    let outline = clay.outline(6, 0.08);
    let at = |(radius, y, z, shade)| (ring(&outline, radius, vec3(0.0, y, z)), shade);
    let spine = [
        (0.62, 0.5, 0.0, 0.9),
        (0.66, 1.5, -0.22, 0.6),
        (0.52, 2.6, -0.15, 0.35),
        (0.3, 3.6, 0.25, 0.15),
        (0.0, 4.4, 1.0, 0.0),
    ];
    clay.loft(Swatch::Canvas, &spine.map(at));
    clay.glowing = true;
    clay.loft(
        Swatch::Hex,
        &[(0.7, 1.35, -0.2, 0.7), (0.71, 1.6, -0.22, 0.4)].map(at),
    );
    Prop::new("horn", clay, materials).round(0.85).tall()
}

pub fn brazier(materials: &Materials) -> Prop {
    let mut clay = Clay::new(2);
    let profile = [
        (0.5, 0.0, 0.8),
        (0.42, 0.2, 0.5),
        (0.24, 0.3, 0.7),
        (0.24, 0.7, 0.6),
        (0.58, 1.0, 0.4),
        (0.55, 1.15, 0.1),
    ];
    clay.turn(Swatch::Slate, 6, 0.0, &profile);
    clay.glowing = true;
    clay.turn(
        Swatch::Coral,
        6,
        0.0,
        &[(0.42, 1.15, 0.4), (0.3, 1.22, 0.1)],
    );
    Prop::new("brazier", clay, materials).round(0.5)
}

pub fn lantern(materials: &Materials) -> Prop {
    let mut clay = Clay::new(3);
    clay.angled(0.0, 0.0, 3.0)
        .block(Swatch::Bark, [0.22, 2.3, 0.22], 0.2);
    clay.at(0.18, 2.05, 0.0)
        .angled(0.0, 0.0, 5.0)
        .block(Swatch::Bark, [1.0, 0.16, 0.16], 0.2);
    clay.at(0.55, 1.3, 0.0).turn(
        Swatch::Slate,
        4,
        0.0,
        &[(0.3, 0.44, 0.9), (0.05, 0.62, 0.6), (0.03, 0.8, 0.6)],
    );
    clay.glowing = true;
    clay.turn(
        Swatch::Gold,
        4,
        0.0,
        &[(0.17, -0.1, 0.6), (0.25, 0.44, 0.2)],
    );
    Prop::new("lantern", clay, materials).round(0.22)
}

pub fn tent(materials: &Materials) -> Prop {
    let mut clay = Clay::new(4);
    let outline = clay.outline(10, 0.02);
    let profile = [
        (1.4, 0.0, 0.7),
        (1.25, 1.0, 0.45),
        (1.42, 0.95, 0.4),
        (0.6, 1.75, 0.2),
        (0.06, 2.6, 0.05),
    ];
    let rings =
        profile.map(|(radius, y, shade)| (ring(&outline, radius, vec3(0.0, y, 0.0)), shade));
    for pair in rings.windows(2) {
        let ((low, low_shade), (high, high_shade)) = (&pair[0], &pair[1]);
        for side in 0..10 {
            let next = (side + 1) % 10;
            let door = side == 9 && low[0].y < 0.5;
            let (cloth, dark) = if door {
                (Swatch::Slate, 1.0)
            } else {
                ([Swatch::Canvas, Swatch::Coral][side % 2], 0.0)
            };
            let (below, above) = (low_shade + dark, high_shade + dark);
            clay.face(
                cloth,
                &[
                    (low[side], below),
                    (low[next], below),
                    (high[next], above),
                    (high[side], above),
                ],
            );
        }
    }
    clay.turn(
        Swatch::Gold,
        5,
        0.0,
        &[(0.05, 2.5, 0.8), (0.16, 2.72, 0.5), (0.0, 3.0, 0.2)],
    );
    Prop::new("tent", clay, materials).round(1.35).tall()
}

//! The plants, as models. All but the giant caps are drawn as sprites.

use crate::mine::kit::{Kit, curve};
use diorama_game::mine::Paint::*;
use glam::{Quat, Vec3, vec3};

/// How a mushroom is coloured.
#[derive(Clone, Copy)]
pub struct Strain {
    stalk: u32,
    cap: u32,
    glow: u32,
}

const FROST: Strain = Strain {
    stalk: 0xd8ecf8,
    cap: 0x3878e8,
    glow: 0xb0f8ff,
};
pub const JADE: Strain = Strain {
    stalk: 0xb8d0a8,
    cap: 0x208070,
    glow: 0x90ffb0,
};
pub const ROSE: Strain = Strain {
    stalk: 0xd8c0d8,
    cap: 0xa03890,
    glow: 0xffa0e0,
};
const EMBER: Strain = Strain {
    stalk: 0xe0c8a0,
    cap: 0xd05028,
    glow: 0xffd070,
};

/// A mushroom whose stalk bends from `foot` to `top`, under a spotted cap of this radius.
pub fn mushroom(kit: &mut Kit, strain: Strain, foot: Vec3, top: Vec3, radius: f32) {
    let stalk = curve(foot, top.with_y(top.y * 0.35).lerp(foot, -0.15), top, 7);
    let girth = [0.3, 0.27, 0.21, 0.18, 0.17, 0.18, 0.22];
    kit.paint(Rope)
        .tint(strain.stalk)
        .limb(&stalk, 10, |at| radius * girth[at]);
    let lean = (Vec3::Y + (top - foot).with_y(0.0) * 0.5 / top.y).normalize();
    kit.posed(top, Quat::from_rotation_arc(Vec3::Y, lean), |kit| {
        let scaled = |profile: &[(f32, f32)]| -> Vec<_> {
            profile
                .iter()
                .map(|(out, up)| (out * radius, up * radius))
                .collect()
        };
        let gills = scaled(&[(0.16, -0.36), (0.5, -0.2), (0.95, -0.1), (0.99, 0.0)]);
        kit.paint(Flame)
            .tint(strain.glow)
            .glowing(0.7)
            .turned(Vec3::ZERO, Vec3::Y, 18, &gills);
        kit.paint(Leather).tint(strain.cap).glowing(0.5).radial(
            Vec3::ZERO,
            Vec3::Y,
            18,
            |kit, _| {
                let rib = [(0.16, -0.37), (0.5, -0.21), (0.95, -0.11)]
                    .map(|(out, up)| vec3(0.0, up, out) * radius);
                kit.hose(&rib, radius * 0.022, 3);
            },
        );
        let dome = scaled(&[
            (0.97, -0.03),
            (1.0, 0.06),
            (0.9, 0.3),
            (0.68, 0.52),
            (0.36, 0.66),
            (0.0, 0.7),
        ]);
        kit.paint(Leather)
            .tint(strain.cap)
            .glowing(0.4)
            .turned(Vec3::ZERO, Vec3::Y, 18, &dome);
        kit.paint(Flame).tint(strain.glow);
        for spot in 0..11 {
            let (up, out) = (0.22 + 0.095 * spot as f32).sin_cos();
            let around = Quat::from_rotation_y(spot as f32 * 2.4);
            let normal = around * vec3(0.0, up, out * 0.7).normalize();
            let size = radius * [0.14, 0.09, 0.11][spot % 3];
            let place = around * vec3(0.0, up * 0.7, out * 0.985) * radius;
            kit.turned(
                place,
                normal,
                8,
                &[
                    (size, -size * 0.2),
                    (size * 0.7, size * 0.2),
                    (0.0, size * 0.3),
                ],
            );
        }
    });
}

/// Mushrooms about a foot, the first `height` metres tall and each next one smaller.
fn clump(kit: &mut Kit, strain: Strain, count: usize, height: f32, radius: f32) {
    for index in 0..count {
        let (out, size) = (
            Quat::from_rotation_y(index as f32 * 2.2) * Vec3::X,
            0.74_f32.powi(index as i32),
        );
        let spread = if index == 0 { 0.05 } else { 0.33 };
        mushroom(
            kit,
            strain,
            out * spread * 0.45,
            out * spread + Vec3::Y * height * size,
            radius * size.powf(0.9),
        );
    }
}

/// 1.1 m tall, with ice about its foot.
pub fn frostcap(kit: &mut Kit) {
    clump(kit, FROST, 4, 0.78, 0.34);
    kit.radial(Vec3::ZERO, Vec3::Y, 7, |kit, index| {
        let length = 0.16 + 0.06 * (index % 3) as f32;
        kit.paint(Starstone).tint(0xa0e0ff).crystal(
            Vec3::Z * 0.17,
            vec3(0.0, 1.0, 0.7) * length,
            0.035,
        );
    });
}

/// The cells of the undergrowth's atlas. Each fits a square of 1.2 m.
#[derive(Clone, Copy, PartialEq)]
pub enum Weed {
    JadeCaps,
    RoseCaps,
    EmberCaps,
    Fern,
    Reeds,
    Lanterns,
    /// These two hang from the roof.
    Threads,
    Vines,
}

impl Weed {
    pub const ALL: [Self; 8] = [
        Self::JadeCaps,
        Self::RoseCaps,
        Self::EmberCaps,
        Self::Fern,
        Self::Reeds,
        Self::Lanterns,
        Self::Threads,
        Self::Vines,
    ];

    pub fn hangs(self) -> bool {
        matches!(self, Self::Threads | Self::Vines)
    }

    pub fn build(self, kit: &mut Kit) {
        match self {
            Self::JadeCaps => clump(kit, JADE, 5, 0.8, 0.3),
            Self::RoseCaps => clump(kit, ROSE, 4, 0.88, 0.25),
            Self::EmberCaps => clump(kit, EMBER, 5, 0.55, 0.3),
            Self::Fern => fern(kit),
            Self::Reeds => reeds(kit),
            Self::Lanterns => lanterns(kit),
            Self::Threads => threads(kit),
            Self::Vines => vines(kit),
        }
    }
}

/// A leaf from `foot` to `tip`, whose flat side is seen.
fn leaf(kit: &mut Kit, foot: Vec3, tip: Vec3, width: f32) {
    let along = tip - foot;
    let turn = Quat::from_rotation_arc(Vec3::Y, along.normalize());
    kit.posed(foot.midpoint(tip), turn, |kit| {
        kit.ball(
            Vec3::ZERO,
            vec3(width, along.length() / 2.0, width * 0.4),
            10,
        );
    });
}

fn fern(kit: &mut Kit) {
    for (x, y, z) in [
        (-0.5, 0.3, 0.15),
        (0.5, 0.36, 0.1),
        (-0.36, 0.74, -0.05),
        (0.34, 0.8, -0.12),
        (0.03, 1.0, -0.2),
    ] {
        let rib = curve(
            Vec3::ZERO,
            vec3(x * 0.3, y * 0.6 + 0.35, z),
            vec3(x, y, z),
            10,
        );
        kit.paint(Leather)
            .tint(0x309878)
            .glowing(0.25)
            .hose(&rib, 0.01, 5);
        for (index, pair) in rib.windows(2).enumerate().skip(1) {
            let (on, length) = ((pair[1] - pair[0]).normalize(), 0.16 - 0.012 * index as f32);
            kit.tint(if index < 6 { 0x38a880 } else { 0x88f0b0 })
                .glowing(0.1 * index as f32);
            for side in [-1.0, 1.0] {
                leaf(
                    kit,
                    pair[1],
                    pair[1] + (on.cross(Vec3::Z) * side + on * 0.5) * length,
                    0.026,
                );
            }
        }
    }
}

fn reeds(kit: &mut Kit) {
    for blade in 0..11 {
        let (sin, cos) = (blade as f32 * 2.4).sin_cos();
        let tip = vec3(sin * 0.42, 0.95 - 0.045 * blade as f32, cos * 0.2);
        let path = curve(
            vec3(sin, 0.0, cos) * 0.1,
            vec3(sin * 0.12, tip.y * 0.8, 0.0),
            tip,
            7,
        );
        kit.paint(Leather)
            .tint([0x2c8878, 0x48a880][blade % 2])
            .glowing(0.2);
        kit.limb(&path, 6, |at| 0.026 - 0.0036 * at as f32);
        if blade % 3 != 2 {
            kit.paint(Flame)
                .tint(0xc8ff90)
                .ball(tip, vec3(0.024, 0.036, 0.024), 10);
        }
    }
}

fn lanterns(kit: &mut Kit) {
    for (x, y, z) in [(0.3, 0.95, 0.0), (-0.36, 0.72, 0.08), (0.42, 0.46, 0.15)] {
        let stem = curve(
            Vec3::X * x * 0.1,
            vec3(-x * 0.1, y * 1.4, z),
            vec3(x, y, z),
            12,
        );
        kit.paint(Leather)
            .tint(0x388878)
            .glowing(0.2)
            .limb(&stem, 6, |at| 0.022 - 0.001 * at as f32);
        leaf(kit, Vec3::ZERO, vec3(-x * 0.9, y * 0.3, z + 0.1), 0.06);
        let bell = [(0.0, 0.0), (0.045, 0.01), (0.075, 0.06), (0.085, 0.1)];
        kit.turned(stem[11], Vec3::NEG_Y, 12, &bell);
        kit.paint(Flame).tint(0xffb860).ball(
            stem[11] - Vec3::Y * 0.13,
            vec3(0.078, 0.095, 0.078),
            14,
        );
    }
}

/// The snares of glow-worms.
fn threads(kit: &mut Kit) {
    for (strand, x) in [-0.42, -0.24, -0.05, 0.13, 0.3, 0.45]
        .into_iter()
        .enumerate()
    {
        let (top, length) = (
            vec3(x, 1.14, 0.0),
            [0.55, 0.95, 0.7, 1.1, 0.45, 0.8][strand],
        );
        kit.paint(Azurite)
            .tint(0x50a8c8)
            .rod(top, top - Vec3::Y * length, 0.003, 4);
        for bead in 0..(length / 0.17) as usize {
            let place = top - Vec3::Y * (length - 0.17 * bead as f32);
            let radius = if bead == 0 { 0.024 } else { 0.012 };
            kit.paint(Flame)
                .tint(0x98f8f0)
                .ball(place, vec3(1.0, 1.4, 1.0) * radius, 8);
        }
    }
}

fn vines(kit: &mut Kit) {
    for (x, length) in [(-0.26, 0.7), (0.0, 1.06), (0.27, 0.85)] {
        let point = |step: usize| {
            let down = step as f32 / 9.0 * length;
            vec3(x + (down * 9.0 + x * 7.0).sin() * 0.03, 1.14 - down, 0.0)
        };
        let stem: Vec<_> = (0..10).map(point).collect();
        kit.paint(Leather)
            .tint(0x309070)
            .glowing(0.25)
            .hose(&stem, 0.008, 5);
        for (index, &joint) in stem[..9].iter().enumerate() {
            let side = [-1.0, 1.0][index % 2];
            kit.tint([0x309070, 0x58b880][index / 2 % 2]);
            leaf(kit, joint, joint + vec3(side * 0.1, -0.09, 0.02), 0.03);
        }
        kit.paint(Flame)
            .tint(0xffa0e0)
            .ball(stem[9], vec3(0.026, 0.04, 0.026), 10);
    }
}

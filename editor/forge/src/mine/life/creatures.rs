//! The creatures, as the models from which their sprites are drawn. Each faces +Z.

use crate::mine::kit::{Kit, curve};
use diorama_game::mine::Paint::{self, *};
use glam::{Quat, Vec3, vec3};
use std::f32::consts::{PI, TAU};

/// What a creature is doing, and how far through it is, from 0 to 1.
#[derive(Clone, Copy)]
pub enum Pose {
    Idle(f32),
    Walk(f32),
    Cower(f32),
}

impl Pose {
    /// How far a foot is lifted and how far forward it is, from -1 to 1, if it lags by `lag` radians.
    fn step(self, lag: f32) -> Vec3 {
        let Self::Walk(phase) = self else {
            return Vec3::ZERO;
        };
        let (sin, cos) = (phase * TAU + lag).sin_cos();
        vec3(0.0, cos.max(0.0), sin)
    }

    /// From -1 to 1, as the body rises and falls.
    fn bob(self) -> f32 {
        match self {
            Self::Idle(phase) | Self::Cower(phase) => (phase * TAU).cos(),
            Self::Walk(phase) => (phase * TAU * 2.0).cos(),
        }
    }
}

/// An eye that looks along `gaze`.
fn eye(kit: &mut Kit, centre: Vec3, gaze: Vec3, radius: f32, colour: u32) {
    kit.posed(
        centre,
        Quat::from_rotation_arc(Vec3::Z, gaze.normalize()),
        |kit| {
            kit.paint(Flame)
                .tint(colour)
                .ball(Vec3::ZERO, Vec3::splat(radius), 14);
            kit.paint(Rubber)
                .ball(Vec3::Z * radius * 0.72, vec3(0.46, 0.6, 0.36) * radius, 12);
            kit.paint(Flame).tint(0xffffff);
            kit.ball(
                vec3(-0.16, 0.28, 1.0) * radius,
                Vec3::splat(0.17 * radius),
                8,
            );
        },
    );
}

/// A beetle 1.1 m long, on whose back `ore` grows.
pub fn gemback(kit: &mut Kit, ore: Paint, shell: u32, pose: Pose) {
    let up = Vec3::Y * pose.bob() * 0.01;
    kit.paint(Leather)
        .tint(0xe0c8a0)
        .ball(up + vec3(0.0, 0.23, -0.04), vec3(0.28, 0.13, 0.4), 18);
    let plates = [(-0.28, 0.24, 0.18), (-0.07, 0.33, 0.25), (0.15, 0.3, 0.22)];
    for (z, width, height) in plates {
        kit.posed(
            up + vec3(0.0, 0.33, z),
            Quat::from_rotation_x(0.25),
            |kit| {
                kit.paint(Teal)
                    .tint(shell)
                    .ball(Vec3::ZERO, vec3(width, height, 0.2), 24);
                kit.paint(Brass)
                    .ball(Vec3::Z * -0.1, vec3(width * 0.93, height * 0.93, 0.035), 24);
            },
        );
    }
    // Each crystal's lean sideways and forwards, and its length.
    let crystals = [
        (0.0, -0.1, 0.62),
        (0.42, -0.3, 0.5),
        (-0.45, -0.2, 0.53),
        (0.1, -0.8, 0.53),
        (-0.15, 0.45, 0.48),
        (0.6, 0.3, 0.43),
        (-0.95, 0.25, 0.42),
        (1.15, -0.35, 0.42),
    ];
    for (x, z, length) in crystals {
        let axis = vec3(x, 1.0, z).normalize() * length;
        kit.paint(ore)
            .crystal(up + vec3(0.0, 0.3, -0.06), axis, length * 0.15);
    }

    let head = up * 2.0 + vec3(0.0, 0.28, 0.37);
    kit.paint(Teal)
        .tint(shell)
        .ball(head, vec3(0.2, 0.155, 0.15), 20);
    for side in [-1.0, 1.0] {
        let mirror = vec3(side, 1.0, 1.0);
        eye(
            kit,
            head + vec3(0.105, 0.04, 0.085) * mirror,
            vec3(0.4, 0.1, 1.0) * mirror,
            0.078,
            0xfff4d0,
        );
        let gape = 0.035 + 0.02 * pose.bob();
        let jaw = curve(
            vec3(0.1, -0.09, 0.07),
            vec3(0.19, -0.12, 0.2),
            vec3(gape, -0.1, 0.23),
            6,
        );
        let jaw: Vec<_> = jaw.into_iter().map(|point| head + point * mirror).collect();
        kit.paint(Brass)
            .limb(&jaw, 8, |at| 0.038 - 0.006 * at as f32);
        let tip = vec3(0.24, 0.33 + 0.025 * pose.bob() * side, 0.19);
        let feeler = curve(vec3(0.05, 0.12, 0.02), vec3(0.08, 0.38, 0.04), tip, 7);
        let feeler: Vec<_> = feeler
            .into_iter()
            .map(|point| head + point * mirror)
            .collect();
        kit.paint(Leather).tint(shell).hose(&feeler, 0.009, 6);
        kit.paint(ore).ball(feeler[6], Vec3::splat(0.028), 10);

        // Three feet are always on the ground.
        for (leg, z) in [-0.24, 0.0, 0.22].into_iter().enumerate() {
            let step = pose.step(PI * (leg as f32 + side / 2.0)) * vec3(0.0, 0.09, 0.1);
            let hip = up + vec3(0.2, 0.22, z) * mirror;
            let knee = vec3(0.42, 0.27, z * 1.25) * mirror + step * 0.6;
            let foot = vec3(0.48, 0.0, z * 1.6) * mirror + step;
            kit.paint(Teal)
                .tint(shell)
                .limb(&[hip, knee], 8, |at| [0.045, 0.034][at]);
            kit.ball(knee, Vec3::splat(0.044), 10);
            kit.paint(Brass)
                .limb(&[knee, knee.midpoint(foot), foot], 8, |at| {
                    [0.03, 0.034, 0.008][at]
                });
        }
    }
}

/// A goblin 1.1 m tall, with a sack.
pub fn filcher(kit: &mut Kit, pose: Pose) {
    const SKIN: u32 = 0x84b868;
    const CLOAK: u32 = 0xb03c50;
    let cowers = matches!(pose, Pose::Cower(_));
    let (stoop, crouch) = match pose {
        Pose::Idle(_) => (0.12, 0.0),
        Pose::Walk(_) => (0.34, 0.02),
        Pose::Cower(_) => (-0.12, 0.09),
    };
    let hips = Vec3::Y * (0.36 - crouch + pose.bob() * 0.012);
    for side in [-1.0, 1.0] {
        let step = pose.step(PI * side / 2.0) * vec3(0.0, 0.11, 0.17);
        let ankle = vec3(side * 0.13, 0.045, -0.02) + step;
        let knee = ankle.midpoint(hips) + vec3(side * 0.09, 0.02, 0.08 + crouch);
        kit.paint(Leather)
            .tint(SKIN)
            .limb(&[hips + Vec3::X * side * 0.08, knee, ankle], 8, |at| {
                [0.06, 0.042, 0.028][at]
            });
        kit.ball(
            ankle + vec3(side * 0.015, -0.005, 0.06),
            vec3(0.062, 0.04, 0.115),
            14,
        );
    }
    let wag = pose.bob() * 0.06;
    let tail = curve(
        hips - Vec3::Z * 0.1,
        vec3(0.0, 0.0, -0.46),
        vec3(wag, 0.3, -0.52),
        8,
    );
    kit.limb(&tail, 6, |at| 0.03 - 0.0025 * at as f32);
    kit.paint(Rope)
        .tint(0xf0e0b8)
        .ball(tail[7], vec3(0.035, 0.055, 0.035), 10);

    kit.posed(hips, Quat::from_rotation_x(stoop), |kit| {
        let tunic = [
            (0.0, -0.07),
            (0.205, -0.08),
            (0.195, 0.04),
            (0.165, 0.18),
            (0.1, 0.3),
            (0.0, 0.33),
        ];
        kit.paint(Denim)
            .tint(0x5c4c84)
            .turned(Vec3::ZERO, Vec3::Y, 20, &tunic);
        kit.paint(Leather)
            .tint(0x60402c)
            .drum(Vec3::Y * 0.01, Vec3::Y * 0.06, 0.205, 20);
        kit.paint(Brass)
            .ball(vec3(0.0, 0.035, 0.2), vec3(0.045, 0.04, 0.02), 10);
        kit.paint(Denim)
            .tint(CLOAK)
            .ball(vec3(0.0, 0.27, 0.02), vec3(0.17, 0.07, 0.16), 18);
        kit.limb(&[vec3(0.04, 0.27, 0.15), vec3(0.07, 0.13, 0.2)], 8, |at| {
            [0.05, 0.012][at]
        });

        let sack = vec3(0.0, 0.25, -0.27);
        kit.paint(Rope)
            .tint(0xc8a068)
            .ball(sack, vec3(0.21, 0.22, 0.19), 20);
        kit.turned(
            sack + Vec3::Y * 0.18,
            vec3(0.0, 1.0, -0.2),
            12,
            &[(0.08, 0.0), (0.13, 0.1), (0.0, 0.07)],
        );
        kit.paint(Denim).tint(CLOAK).ball(
            sack + vec3(0.06, -0.04, -0.155),
            vec3(0.07, 0.065, 0.035),
            8,
        );
        for (ore, x, z) in [
            (Azurite, -0.4, -0.2),
            (Copper, 0.45, -0.1),
            (Amethyst, 0.0, -0.6),
        ] {
            kit.paint(ore)
                .crystal(sack + Vec3::Y * 0.19, vec3(x, 1.0, z) * 0.23, 0.042);
        }

        let head = vec3(0.0, 0.45, 0.06);
        kit.posed(
            head,
            Quat::from_rotation_x(if cowers { 0.3 } else { -stoop }),
            |kit| {
                filcher_head(kit, SKIN, cowers, pose.bob());
            },
        );
        for side in [-1.0, 1.0] {
            let swing = pose.step(-PI * side / 2.0).z * 0.09;
            let (elbow, hand) = match cowers {
                true => (vec3(0.28, 0.27, 0.2), head + vec3(0.085, -0.03, 0.22)),
                false => (
                    vec3(0.27, 0.12, 0.04 + swing),
                    vec3(0.2, 0.17, 0.24 + swing),
                ),
            };
            let [shoulder, elbow, hand] =
                [vec3(0.12, 0.24, 0.02), elbow, hand].map(|point| point * vec3(side, 1.0, 1.0));
            kit.paint(Leather)
                .tint(SKIN)
                .limb(&[shoulder, elbow, hand], 8, |at| [0.04, 0.034, 0.028][at]);
            kit.ball(hand, vec3(0.055, 0.048, 0.04), 12);
            for finger in [-1.0, 0.0, 1.0] {
                let reach = if cowers {
                    vec3(finger * 0.045, 0.12, -0.01)
                } else {
                    vec3(finger * 0.045, -0.06, 0.08)
                };
                kit.limb(&[hand + reach * 0.2, hand + reach], 6, |at| {
                    [0.02, 0.008][at]
                });
            }
        }
    });
}

fn filcher_head(kit: &mut Kit, skin: u32, cowers: bool, bob: f32) {
    kit.paint(Leather)
        .tint(skin)
        .ball(Vec3::ZERO, vec3(0.205, 0.165, 0.175), 24);
    let nose = curve(
        vec3(0.0, -0.01, 0.14),
        vec3(0.0, -0.01, 0.25),
        vec3(0.0, -0.07, 0.29),
        5,
    );
    kit.tint(0xa8c070)
        .limb(&nose, 10, |at| [0.04, 0.042, 0.036, 0.026, 0.008][at]);
    kit.paint(Rubber)
        .tint(0x481828)
        .ball(vec3(0.0, -0.085, 0.095), vec3(0.12, 0.035, 0.066), 14);
    // A miner's helmet, stolen, with a candle on it.
    kit.posed(
        vec3(0.0, 0.105, -0.015),
        Quat::from_rotation_x(-0.25),
        |kit| {
            let helmet = [
                (0.0, 0.0),
                (0.2, 0.0),
                (0.2, 0.015),
                (0.155, 0.03),
                (0.135, 0.085),
                (0.08, 0.125),
                (0.0, 0.135),
            ];
            kit.paint(Yellow).turned(Vec3::ZERO, Vec3::Y, 20, &helmet);
            kit.paint(Rope)
                .tint(0xf4ecd8)
                .rod(Vec3::Y * 0.12, Vec3::Y * 0.2, 0.026, 10);
            kit.paint(Flame)
                .ball(vec3(bob * 0.006, 0.245, 0.0), vec3(0.022, 0.045, 0.022), 10);
        },
    );
    for side in [-1.0, 1.0] {
        let mirror = vec3(side, 1.0, 1.0);
        if !cowers {
            eye(
                kit,
                vec3(0.088, 0.03, 0.12) * mirror,
                vec3(0.25, 0.0, 1.0) * mirror,
                0.066,
                0xffe040,
            );
        }
        let fang = vec3(0.062, -0.105, 0.145) * mirror;
        kit.paint(Cream)
            .limb(&[fang, fang + vec3(0.0, 0.05, 0.012)], 6, |at| {
                [0.017, 0.003][at]
            });
        let lift = if cowers { -0.45 } else { 0.3 + 0.07 * bob };
        let turn = Quat::from_rotation_y(side * 0.35) * Quat::from_rotation_z(side * lift);
        kit.posed(vec3(0.17, 0.0, -0.02) * mirror, turn, |kit| {
            let ear = [0.0, 0.06, 0.12, 0.2, 0.3].map(|along| Vec3::X * side * along);
            kit.paint(Leather)
                .tint(skin)
                .limb(&ear, 10, |at| [0.035, 0.062, 0.066, 0.042, 0.004][at]);
            kit.tint(0xe88890).ball(
                vec3(side * 0.115, 0.0, 0.042),
                vec3(0.085, 0.036, 0.028),
                12,
            );
        });
    }
}

/// A glowing moth 0.8 m across, with its wings at `phase` of a beat.
pub fn moth(kit: &mut Kit, phase: f32) {
    let beat = (phase * TAU).cos();
    kit.posed(
        Vec3::Y * (0.35 - beat * 0.03),
        Quat::from_rotation_x(-0.6),
        |kit| {
            kit.paint(Rope)
                .tint(0xf0e8d8)
                .ball(Vec3::Z * 0.06, vec3(0.06, 0.06, 0.09), 12);
            kit.paint(Flame)
                .ball(Vec3::Z * -0.1, vec3(0.05, 0.05, 0.12), 12);
            for side in [-1.0, 1.0] {
                kit.paint(Rubber)
                    .ball(vec3(side * 0.035, 0.02, 0.135), Vec3::splat(0.026), 8);
                kit.paint(Rope).rod(
                    vec3(0.0, 0.04, 0.12),
                    vec3(side * 0.09, 0.13, 0.22),
                    0.008,
                    4,
                );
                kit.posed(
                    Vec3::ZERO,
                    Quat::from_rotation_z(side * (0.3 + 0.75 * beat)),
                    |kit| {
                        for (x, z, span, colour) in
                            [(0.21, 0.07, 0.2, 0xb0f8e0), (0.14, -0.12, 0.13, 0x68d0f0)]
                        {
                            let centre = vec3(side * x, 0.0, z);
                            kit.paint(Azurite).tint(colour).ball(
                                centre,
                                vec3(span, 0.012, span * 0.66),
                                14,
                            );
                            kit.tint(0x6058d0).ball(
                                centre * 1.25,
                                vec3(span * 0.28, 0.02, span * 0.25),
                                10,
                            );
                        }
                    },
                );
            }
        },
    );
}

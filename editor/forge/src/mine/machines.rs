//! The camp's machines. Each stands on its origin, and its wheels are models of their own, about Z.

use super::kit::{Kit, curve};
use diorama_game::mine::Paint::{self, *};
use glam::{Quat, Vec3, vec2, vec3};
use std::f32::consts::FRAC_PI_2;

const Z: Vec3 = Vec3::Z;
/// Where each machine's wheel turns.
pub const FLYWHEEL: Vec3 = vec3(0.55, 0.85, 0.6);
pub const SHEAVE: Vec3 = vec3(0.0, 3.9, 0.0);
pub const CRUSHER_WHEEL: Vec3 = vec3(0.0, 1.15, 0.8);

/// A spoked wheel.
pub fn wheel(kit: &mut Kit, paint: Paint, radius: f32, spokes: usize) {
    let half = Z * radius * 0.07;
    kit.paint(paint)
        .ring(-half, half, [radius * 0.84, radius], 20);
    kit.radial(Vec3::ZERO, Z, spokes, |kit, _| {
        kit.beam(Vec3::ZERO, Vec3::Y * radius * 0.88, radius * 0.075);
    });
    kit.paint(Steel)
        .drum(half * -1.8, half * 1.8, radius * 0.17, 10);
}

/// An engine on skids, 2.2 m along X, with its flywheel on the +Z side.
pub fn generator(kit: &mut Kit) {
    for z in [-0.4, 0.4] {
        kit.paint(Iron)
            .block(vec3(0.0, 0.02, z), vec3(2.3, 0.36, 0.14));
    }
    kit.paint(Yellow)
        .bevelled(vec3(-0.45, 0.78, 0.0), vec3(1.15, 1.15, 0.95), 0.07);
    kit.hazard(vec3(-0.45, 0.36, 0.478), vec2(1.0, 0.14), 9);
    kit.paint(Rubber)
        .block(vec3(-0.62, 0.9, 0.47), vec3(0.58, 0.56, 0.03));
    for slat in 0..5 {
        let place = vec3(-0.62, 0.68 + 0.11 * slat as f32, 0.5);
        kit.paint(Iron).block(place, vec3(0.6, 0.05, 0.05));
    }
    for (y, colour) in [(1.12, 0x60ff90), (0.96, 0xffb030), (0.8, 0xff5030)] {
        kit.paint(Flame)
            .tint(colour)
            .ball(vec3(-0.12, y, 0.48), Vec3::splat(0.04), 6);
    }
    kit.paint(Teal)
        .bevelled(vec3(0.55, 0.6, 0.0), vec3(0.95, 0.8, 0.75), 0.08);
    for x in [0.32, 0.78] {
        let fins = (0..10).map(|step| ([0.13, 0.19][step % 2], step as f32 * 0.05));
        let profile: Vec<_> = fins.chain([(0.0, 0.52)]).collect();
        kit.paint(Steel)
            .tint(0x78808c)
            .turned(vec3(x, 1.0, 0.0), Vec3::Y, 8, &profile);
        let pipe = curve(
            vec3(x, 1.45, 0.0),
            vec3(x, 1.85, 0.0),
            vec3(0.55, 1.95, -0.3),
            4,
        );
        kit.paint(Brass).hose(&pipe, 0.055, 8);
    }
    kit.paint(Rust)
        .drum(vec3(0.55, 1.9, -0.3), vec3(0.55, 2.7, -0.3), 0.17, 12);
    kit.rod(vec3(0.55, 2.7, -0.3), vec3(0.55, 7.0, -0.3), 0.08, 10);
    kit.paint(Red)
        .drum(vec3(-0.95, 1.56, 0.0), vec3(0.0, 1.56, 0.0), 0.24, 12);
    kit.paint(Steel)
        .rod(FLYWHEEL.with_z(0.3), FLYWHEEL, 0.06, 8);
}

/// A steel headframe, whose rope hangs from the -X side of its sheave, with a bucket of ore.
pub fn headframe(kit: &mut Kit) {
    for z in [-1.0, 1.0] {
        let leg = |x: f32, share: f32| {
            vec3(x * 0.8, -0.2, z * 0.6).lerp(SHEAVE + vec3(x * 0.1, 0.0, z * 0.2), share)
        };
        for x in [-1.0, 1.0] {
            kit.paint(Ochre).beam(leg(x, 0.0), leg(x, 1.0), 0.11);
            kit.paint(Iron).beam(leg(x, 0.1), leg(-x, 0.42), 0.05);
            kit.beam(leg(x, 0.42), leg(-x, 0.7), 0.05);
        }
        kit.paint(Ochre).beam(leg(-1.0, 0.42), leg(1.0, 0.42), 0.08);
        kit.paint(Iron)
            .bevelled(SHEAVE + Z * z * 0.22, vec3(0.42, 0.3, 0.12), 0.03);
    }
    kit.paint(Flame)
        .tint(0xff4028)
        .ball(SHEAVE - Z * 0.3, Vec3::splat(0.07), 6);
    kit.paint(Iron)
        .drum(vec3(0.45, 0.5, -0.45), vec3(0.45, 0.5, 0.45), 0.32, 12);
    kit.paint(Rope)
        .rod(vec3(0.75, 0.5, 0.0), SHEAVE + Vec3::X * 0.93, 0.022, 4);
    let bucket = SHEAVE + vec3(-0.93, -2.3, 0.0);
    kit.rod(bucket, SHEAVE - Vec3::X * 0.93, 0.022, 4);
    kit.paint(Rust).turned(
        bucket,
        Vec3::Y,
        10,
        &[
            (0.0, 0.0),
            (0.22, 0.0),
            (0.3, 0.5),
            (0.26, 0.5),
            (0.0, 0.42),
        ],
    );
    kit.radial(bucket + Vec3::Y * 0.4, Vec3::Y, 3, |kit, _| {
        kit.paint(Azurite)
            .crystal(Z * 0.1, vec3(0.0, 0.34, 0.1), 0.07);
    });
}

/// A jaw crusher under a hopper, fed by a belt that climbs from -X.
pub fn crusher(kit: &mut Kit) {
    kit.paint(Teal)
        .bevelled(Vec3::Y * 0.8, vec3(1.6, 2.0, 1.35), 0.1);
    kit.hazard(vec3(0.0, 0.3, 0.678), vec2(1.36, 0.2), 9);
    kit.paint(Ochre).turned(
        Vec3::Y * 1.75,
        Vec3::Y,
        4,
        &[(0.6, 0.0), (1.3, 0.8), (1.3, 0.95), (1.2, 0.95), (0.0, 0.5)],
    );
    let (foot, head) = (vec3(-3.6, 0.35, 0.0), vec3(-0.6, 3.0, 0.0));
    for z in [-0.36, 0.36] {
        kit.paint(Yellow).beam(foot + Z * z, head + Z * z, 0.14);
        for share in [0.25, 0.65] {
            let top = foot.lerp(head, share) + Z * z;
            kit.paint(Iron).beam(top, top.with_y(-0.3), 0.08);
        }
    }
    let slope = Quat::from_rotation_arc(Vec3::X, (head - foot).normalize());
    kit.posed(foot.midpoint(head), slope, |kit| {
        kit.paint(Rubber)
            .block(Vec3::ZERO, vec3(foot.distance(head), 0.1, 0.6));
        for lump in 0..7 {
            let x = -1.7 + 0.55 * lump as f32;
            kit.paint(Steel)
                .block(vec3(x - 0.12, 0.08, 0.0), vec3(0.03, 0.08, 0.56));
            let paint = [Copper, Stone][lump % 2];
            kit.paint(paint).crystal(
                vec3(x, 0.0, (x * 9.0).sin() * 0.14),
                vec3(0.05, 0.27, 0.0),
                0.11,
            );
        }
    });
}

/// The mouth of an air duct, facing -Z, around a fan at the origin. The duct runs back and up.
pub fn ventilator(kit: &mut Kit) {
    let cowl = [
        (0.0, 0.25),
        (0.5, 0.25),
        (0.5, -0.14),
        (0.56, -0.2),
        (0.62, -0.14),
        (0.58, 0.1),
        (0.58, 0.5),
    ];
    kit.paint(Yellow).turned(Vec3::ZERO, Z, 16, &cowl);
    kit.paint(Flame)
        .tint(0x48b8c8)
        .turned(Z * 0.24, Z, 16, &[(0.0, 0.0), (0.5, 0.0)]);
    kit.radial(Z * -0.17, Z, 2, |kit, _| {
        kit.paint(Iron).beam(Vec3::X * -0.55, Vec3::X * 0.55, 0.025);
    });
    let duct = curve(Z * 0.45, Z * 2.6, vec3(0.8, 4.2, 3.0), 13);
    kit.paint(Denim)
        .tint(0x9c8c64)
        .limb(&duct, 10, |at| [0.55, 0.48][at % 2]);
}

pub fn fan(kit: &mut Kit) {
    kit.paint(Red).drum(Z * -0.12, Z * 0.1, 0.12, 10);
    kit.radial(Vec3::ZERO, Z, 5, |kit, _| {
        kit.paint(Iron)
            .posed(Vec3::Y * 0.28, Quat::from_rotation_y(0.5), |kit| {
                kit.block(Vec3::ZERO, vec3(0.25, 0.38, 0.012));
            });
    });
}

/// A flanged pipe and two cables, hung along X for `length` metres.
pub fn services(kit: &mut Kit, length: f32) {
    let at = |share: f32| Vec3::X * length * (share - 0.5);
    kit.paint(Rust).rod(at(0.0), at(1.0), 0.11, 10);
    for span in 0..4 {
        let (from, to) = (at(span as f32 / 4.0), at((span + 1) as f32 / 4.0));
        kit.paint(Iron)
            .drum(to - Vec3::X * 0.06, to + Vec3::X * 0.06, 0.17, 10);
        kit.beam(to, to + Vec3::Y * 3.0, 0.04);
        for sag in [0.7, 1.05 + 0.2 * (span % 2) as f32] {
            let cable = curve(from, from.midpoint(to) - Vec3::Y * sag, to, 7);
            kit.paint(Rubber).hose(&cable, 0.018, 4);
        }
    }
    kit.paint(Red).posed(
        at(0.4) - Vec3::Y * 0.26,
        Quat::from_rotation_x(FRAC_PI_2),
        |kit| {
            wheel(kit, Red, 0.18, 4);
        },
    );
}

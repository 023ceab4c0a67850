//! The miner's hands, each a fist around a bar along X, with its arm towards -Z.

use super::kit::{Kit, curve};
use diorama_game::mine::Paint::*;
use glam::{Quat, Vec3, vec3};

/// Of the bar that a fist closes on, in metres.
pub const BAR: f32 = 0.017;
const HIDE: u32 = 0x9c6a40;
const PADDING: u32 = 0x3c3a40;

/// A left hand, whose thumb is towards -X. Its forearm leaves the wrist along `arm`.
pub fn glove(kit: &mut Kit, arm: Vec3) {
    // Each finger's place along the bar, its radius, and how far its knuckle stands forward.
    let fingers = [
        (-0.034, 0.0122, 0.0),
        (-0.011, 0.0126, 0.004),
        (0.012, 0.012, 0.0),
        (0.033, 0.0106, -0.008),
    ];
    for (x, radius, forward) in fingers {
        // An angle of 0 is on top of the bar, and it grows forwards.
        let round = |degrees: f32, lift: f32| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            vec3(x, 0.0, 0.0) + vec3(0.0, cos, sin) * (BAR + radius * 0.9 + lift)
        };
        let knuckle = vec3(x, 0.029, -0.036 + forward);
        let path = [
            knuckle - vec3(x * 0.12, 0.006, 0.016),
            knuckle,
            round(-20.0, 0.007),
            round(22.0, 0.009),
            round(62.0, 0.003),
            round(105.0, 0.004),
            round(150.0, 0.0),
            round(175.0, 0.0),
        ];
        let swell = [0.95, 1.1, 0.93, 1.05, 0.9, 0.95, 0.85, 0.45];
        kit.paint(Leather)
            .tint(HIDE)
            .limb(&path, 8, |at| radius * swell[at]);
        kit.paint(Rubber).tint(PADDING);
        kit.ball(knuckle + Vec3::Y * 0.008, vec3(0.0105, 0.009, 0.0125), 8);
        kit.ball(round(0.0, 0.0165), vec3(0.008, 0.005, 0.012), 6);
    }

    // The back of the hand: half its width and thickness, and its height, at each distance.
    let back = [
        (-0.128, 0.029, 0.023, 0.004),
        (-0.108, 0.033, 0.022, 0.007),
        (-0.08, 0.044, 0.024, 0.011),
        (-0.048, 0.048, 0.022, 0.016),
        (-0.026, 0.044, 0.015, 0.016),
    ];
    let rings = back.map(|(z, width, thickness, height)| {
        let point = |side: usize| {
            let (sin, cos) = (side as f32 * 30_f32.to_radians()).sin_cos();
            let square = |share: f32| share.abs().powf(0.7).copysign(share);
            vec3(square(cos) * width, height + square(sin) * thickness, z)
        };
        (0..12).map(point).collect::<Vec<_>>()
    });
    kit.paint(Leather).tint(HIDE).loft(&rings);
    let thumb = [
        vec3(-0.012, 0.002, -0.108),
        vec3(-0.034, 0.0, -0.082),
        vec3(-0.055, -0.005, -0.055),
        vec3(-0.061, -0.016, -0.033),
        vec3(-0.059, -0.028, -0.014),
        vec3(-0.047, -0.031, 0.008),
        vec3(-0.042, -0.031, 0.014),
    ];
    kit.limb(&thumb, 8, |at| {
        [0.018, 0.021, 0.0165, 0.013, 0.014, 0.011, 0.005][at]
    });
    kit.paint(Rubber).tint(PADDING);
    kit.ball(
        thumb[2] + vec3(-0.005, 0.009, 0.0),
        vec3(0.011, 0.009, 0.015),
        8,
    );

    // A guard over the back of the hand.
    let lying = Quat::from_rotation_x(-1.5 * std::f32::consts::FRAC_PI_3 - 0.16);
    kit.posed(vec3(0.002, 0.036, -0.076), lying, |kit| {
        let outline = [
            (-0.033, -0.021),
            (0.033, -0.021),
            (0.02, 0.027),
            (-0.02, 0.027),
        ];
        kit.paint(Ochre).plate(&outline, 0.009, 0.004);
        for x in [-0.011, 0.0, 0.011] {
            kit.paint(Rubber)
                .block(vec3(x, 0.002, 0.004), vec3(0.004, 0.026, 0.003));
        }
    });
    forearm(kit, vec3(0.0, 0.005, -0.118), arm.normalize());
}

fn forearm(kit: &mut Kit, wrist: Vec3, arm: Vec3) {
    let cuff = [
        (0.0, -0.012),
        (0.031, -0.006),
        (0.035, 0.02),
        (0.047, 0.062),
        (0.043, 0.064),
    ];
    kit.paint(Leather).tint(HIDE).turned(wrist, arm, 12, &cuff);
    kit.paint(Rubber).tint(PADDING);
    kit.drum(wrist + arm * 0.002, wrist + arm * 0.022, 0.037, 12);
    let buckle = wrist + arm * 0.012 + Vec3::Y.reject_from(arm).normalize() * 0.036;
    kit.paint(Brass)
        .posed(buckle, Quat::from_rotation_arc(Vec3::NEG_Z, arm), |kit| {
            kit.bevelled(Vec3::ZERO, vec3(0.02, 0.008, 0.024), 0.002);
        });

    // The sleeve's folds are rings that lean each their own way.
    let mut path = curve(
        wrist + arm * 0.055,
        wrist + arm * 0.12,
        wrist + arm * 0.2,
        8,
    );
    for (index, point) in path.iter_mut().enumerate() {
        let (sin, cos) = (index as f32 * 2.3).sin_cos();
        *point += vec3(sin, cos, 0.0) * 0.003;
    }
    path.push(wrist + arm * 0.42);
    let radii = [0.04, 0.05, 0.046, 0.055, 0.051, 0.058, 0.055, 0.06, 0.066];
    kit.paint(Denim)
        .tint(0x34506c)
        .limb(&path, 12, |at| radii[at]);
}

//! The drill. It points along +Z, and +X is the side that is seen.
//!
//! A tool's every surface is drawn several times, so all that stays still, gloves included, is one.

use super::{
    gloves::{BAR, glove},
    kit::{Kit, TOOL, curve, mesh, model_at},
    layouts,
    textures::Materials,
};
use crate::{
    level::{at, posed},
    mesh::MeshMaker,
};
use diorama_game::mine::Paint::*;
use fyrox::{
    asset::Resource,
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    gui::UserInterface,
    scene::{
        graph::Graph,
        mesh::{MeshBuilder, RenderPath},
        node::Node,
        pivot::PivotBuilder,
    },
};
use fyrox_diorama::Panel;
use glam::{Affine3A, EulerRot, Quat, Vec3, vec2, vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const Z: Vec3 = Vec3::Z;
const BIT_FOOT: Vec3 = vec3(0.0, 0.0, 0.255);
const BIT_LENGTH: f32 = 0.6;
/// The rear end of the coolant's glass.
const TANK: Vec3 = vec3(0.07, 0.088, -0.055);
const TANK_LENGTH: f32 = 0.115;
const LAMP: Vec3 = vec3(-0.012, 0.142, 0.135);
const EXHAUST: Vec3 = vec3(-0.1, 0.14, 0.0);
const SCREEN: Vec3 = vec3(-0.012, 0.135, -0.145);

fn screen_tilt() -> Quat {
    Quat::from_euler(EulerRot::YXZ, PI - 0.72, -0.3, 0.0)
}

/// Turns the XY plane onto the side that is seen, with +X towards the drill's rear.
fn flank() -> Quat {
    Quat::from_rotation_y(FRAC_PI_2)
}

/// The node `drill`, posed for a 55 degree view from the origin.
pub fn build(
    graph: &mut Graph,
    materials: &Materials,
    gauges: Resource<UserInterface>,
) -> Handle<Node> {
    let mut tank = MeshMaker::default();
    tank.transform = Affine3A::from_rotation_translation(Quat::from_rotation_x(FRAC_PI_2), TANK);
    tank.lathe(Vec3::ZERO, 16, &[(0.026, 0.0), (0.026, TANK_LENGTH)]);
    let tank = MeshBuilder::new(at("glass", Vec3::ZERO))
        .with_surfaces(vec![tank.surface(materials.glass.clone())])
        .with_render_path(RenderPath::Forward);

    let mut screen = Panel::new(posed(
        "gauges",
        SCREEN + screen_tilt() * Z * 0.0105,
        screen_tilt(),
    ));
    *screen.layout = Some(gauges);
    *screen.size = Vector2::new(0.104, 0.065);
    *screen.resolution = layouts::GAUGES_PIXELS;
    *screen.background = layouts::BACKGROUND;

    let body = model_at(TOOL, &materials.prop, |kit| {
        for part in [housing, gearbox, coolant, fittings, handles] {
            part(kit);
        }
    });
    let mut parts = vec![
        mesh(graph, at("drill body", Vec3::ZERO), body),
        mesh(
            graph,
            at("bit", BIT_FOOT),
            model_at(TOOL, &materials.prop, bit),
        ),
        tank.build(graph).to_base(),
        graph.add_node(Node::new(screen)),
    ];
    let points = [
        ("tip", BIT_FOOT + Z * BIT_LENGTH),
        ("exhaust", EXHAUST + Vec3::Y * 0.03),
        ("lamp glass", LAMP + Z * 0.06),
    ];
    for (name, position) in points {
        parts.push(PivotBuilder::new(at(name, position)).build(graph).to_base());
    }
    let aim = Quat::from_euler(EulerRot::YXZ, 0.5, -0.13, 0.05);
    let base = posed("drill", vec3(-0.45, -0.235, 0.9), aim);
    let base = parts
        .into_iter()
        .fold(base, |base, part| base.with_child(part));
    PivotBuilder::new(base).build(graph).to_base()
}

/// A dark chassis under yellow armour, with a motor behind it.
fn housing(kit: &mut Kit) {
    kit.paint(Iron)
        .bevelled(vec3(0.0, -0.005, -0.04), vec3(0.145, 0.16, 0.29), 0.024);
    kit.posed(Vec3::ZERO, flank(), |kit| {
        let shoulder = [
            (-0.1, -0.05),
            (-0.075, -0.078),
            (-0.022, -0.078),
            (-0.022, 0.062),
            (-0.1, 0.062),
        ];
        kit.paint(Yellow).plate(&shoulder, 0.172, 0.006);
        let side = [
            (-0.017, -0.088),
            (0.11, -0.088),
            (0.155, -0.04),
            (0.155, 0.02),
            (0.12, 0.052),
            (-0.017, 0.052),
        ];
        kit.plate(&side, 0.178, 0.006);
        let roof = [(-0.098, 0.05), (0.15, 0.05), (0.11, 0.094), (-0.075, 0.094)];
        kit.plate(&roof, 0.092, 0.007);

        let face = 0.089;
        kit.paint(Iron)
            .tint(0x22242a)
            .stencil(vec3(0.072, 0.024, face + 0.0004), 0.024, "DS-7");
        kit.hazard(vec3(-0.06, 0.04, 0.0864), vec2(0.062, 0.02), 6);
        // Louvres, over a radiator that glows with the heat.
        kit.paint(Iron)
            .bevelled(vec3(0.06, -0.036, face), vec3(0.106, 0.06, 0.008), 0.003);
        kit.paint(Rubber).tint(0x141216).heated(|_| 0.8);
        kit.block(vec3(0.06, -0.036, face + 0.004), vec3(0.092, 0.046, 0.001));
        for slat in 0..6 {
            let place = vec3(0.022 + 0.0155 * slat as f32, -0.036, face + 0.005);
            kit.paint(Steel)
                .tint(0x7c8696)
                .posed(place, Quat::from_rotation_y(0.5), |kit| {
                    kit.block(Vec3::ZERO, vec3(0.008, 0.047, 0.003));
                });
        }
        for (x, y) in [
            (-0.004, 0.039),
            (-0.004, -0.075),
            (0.139, 0.012),
            (0.139, -0.034),
            (0.104, -0.076),
        ] {
            kit.paint(Steel).bolt(vec3(x, y, face), Z, 0.0056);
        }

        // A pressure gauge.
        let dial = vec3(-0.06, -0.008, 0.086);
        kit.paint(Brass).turned(
            dial,
            Z,
            16,
            &[(0.027, 0.0), (0.027, 0.011), (0.024, 0.014), (0.021, 0.008)],
        );
        kit.paint(Leather)
            .tint(0xe8e0c8)
            .turned(dial, Z, 16, &[(0.022, 0.008), (0.0, 0.008)]);
        kit.radial(dial + Z * 0.0085, Z, 10, |kit, tick| {
            if !(4..7).contains(&tick) {
                kit.paint(Rubber)
                    .block(Vec3::Y * 0.017, vec3(0.0014, 0.005, 0.0005));
            }
        });
        kit.paint(Red).beam(
            dial + vec3(-0.003, -0.003, 0.01),
            dial + vec3(0.012, 0.011, 0.01),
            0.002,
        );
    });

    let motor = vec3(0.0, -0.012, -0.18);
    let can = [
        (0.066, 0.0),
        (0.066, 0.052),
        (0.058, 0.066),
        (0.044, 0.066),
        (0.041, 0.056),
        (0.0, 0.056),
    ];
    kit.paint(Teal).turned(motor, -Z, 20, &can);
    kit.paint(Steel)
        .drum(motor - Z * 0.004, motor - Z * 0.018, 0.071, 20);
    kit.radial(motor, Z, 10, |kit, _| {
        kit.paint(Teal)
            .block(vec3(0.0, 0.068, -0.036), vec3(0.007, 0.01, 0.032));
        kit.paint(Steel)
            .block(vec3(0.0, 0.027, -0.061), vec3(0.004, 0.032, 0.005));
    });
    kit.paint(Brass)
        .drum(motor - Z * 0.056, motor - Z * 0.072, 0.014, 12);
}

/// Cooling fins around a core that glows, tie rods, and a collar in hazard stripes.
fn gearbox(kit: &mut Kit) {
    kit.paint(Rubber)
        .heated(|_| 0.85)
        .rod(Z * 0.1, Z * 0.26, 0.06, 16);
    for fin in 0..4 {
        let start = 0.113 + 0.018 * fin as f32;
        let profile = [(0.058, 0.0), (0.079, 0.002), (0.079, 0.007), (0.058, 0.009)];
        kit.paint(Steel)
            .tint(0x8490a4)
            .turned(Z * start, Z, 20, &profile);
    }
    kit.posed(Vec3::ZERO, Quat::from_rotation_z(0.95), |kit| {
        kit.radial(Vec3::ZERO, Z, 4, |kit, _| {
            let foot = vec3(0.0, 0.084, 0.09);
            kit.paint(Brass).rod(foot, foot + Z * 0.1, 0.005, 10);
            kit.paint(Steel)
                .rod(foot + Z * 0.085, foot + Z * 0.097, 0.009, 6);
        });
    });
    let collar = [
        (0.05, 0.0),
        (0.092, 0.0),
        (0.1, 0.008),
        (0.1, 0.052),
        (0.092, 0.06),
        (0.05, 0.06),
    ];
    kit.paint(Iron).turned(Z * 0.187, Z, 24, &collar);
    for stripe in 0..12 {
        let corner = |step: usize, along: f32| {
            let turn = ((stripe * 2 + step) as f32 + 0.5 + along) / 24.0 * TAU;
            vec3(
                turn.cos() * 0.1012,
                turn.sin() * 0.1012,
                0.198 + 0.038 * along,
            )
        };
        let faces = (0..2).map(|step| {
            vec![
                corner(step, 0.0),
                corner(step + 1, 0.0),
                corner(step + 1, 1.0),
                corner(step, 1.0),
            ]
        });
        kit.paint(Yellow);
        if stripe % 2 == 1 {
            kit.tint(0x24242a);
        }
        kit.faces(faces.collect(), Z);
    }
}

/// What is seen through the glass, and its plumbing.
fn coolant(kit: &mut Kit) {
    let front = TANK + Z * TANK_LENGTH;
    kit.paint(Flame).tint(0x30c8e8).rod(TANK, front, 0.014, 10);
    let coil = (0..=40).map(|step| {
        let (sin, cos) = (step as f32 * TAU / 8.0).sin_cos();
        TANK + vec3(cos * 0.018, sin * 0.018, step as f32 * TANK_LENGTH / 40.0)
    });
    kit.paint(Brass)
        .tint(0xc87848)
        .hose(&coil.collect::<Vec<_>>(), 0.003, 4);
    for (end, outwards) in [(TANK, -Z), (front, Z)] {
        let cap = [
            (0.0, -0.004),
            (0.03, -0.004),
            (0.03, 0.012),
            (0.024, 0.018),
            (0.012, 0.018),
            (0.012, 0.03),
            (0.0, 0.03),
        ];
        kit.paint(Brass).turned(end, outwards, 16, &cap);
    }
    let hose = curve(
        TANK - Z * 0.028,
        vec3(0.115, 0.09, -0.24),
        vec3(0.055, 0.005, -0.2),
        21,
    );
    kit.paint(Rubber)
        .tint(0xa02c24)
        .limb(&hose, 8, |at| [0.0095, 0.0078][at % 2]);
    let pipe = curve(
        front + Z * 0.028,
        front + Z * 0.1,
        vec3(0.058, 0.062, 0.19),
        5,
    );
    kit.paint(Steel).hose(&pipe, 0.006, 10);
}

/// The screen, the lamp and the exhaust.
fn fittings(kit: &mut Kit) {
    kit.posed(SCREEN, screen_tilt(), |kit| {
        kit.paint(Rubber)
            .bevelled(Vec3::ZERO, vec3(0.118, 0.079, 0.02), 0.004);
        kit.paint(Iron)
            .bevelled(vec3(0.0, -0.006, -0.012), vec3(0.136, 0.108, 0.032), 0.008);
        kit.paint(Ochre)
            .bevelled(vec3(0.0, 0.048, 0.004), vec3(0.13, 0.008, 0.05), 0.003);
        for (x, colour) in [(-0.044, 0x60ff90), (-0.03, 0xffb030)] {
            kit.paint(Flame)
                .tint(colour)
                .ball(vec3(x, -0.048, 0.004), Vec3::splat(0.0036), 6);
        }
        for x in [0.02, 0.042] {
            kit.paint(Steel)
                .drum(vec3(x, -0.048, 0.0), vec3(x, -0.048, 0.013), 0.0058, 10);
        }
    });
    kit.paint(Steel)
        .rod(vec3(0.0, 0.05, -0.11), SCREEN + Z * 0.02, 0.013, 10);

    kit.paint(Iron).bevelled(
        LAMP + vec3(0.0, -0.04, -0.035),
        vec3(0.026, 0.06, 0.05),
        0.004,
    );
    let shell = [
        (0.0, -0.06),
        (0.014, -0.058),
        (0.026, -0.044),
        (0.033, -0.018),
        (0.035, 0.028),
    ];
    kit.paint(Red).turned(LAMP, Z, 16, &shell);
    kit.paint(Steel)
        .drum(LAMP + Z * 0.022, LAMP + Z * 0.034, 0.039, 16);
    kit.paint(Flame)
        .tint(0xffe4b0)
        .rod(LAMP + Z * 0.034, LAMP + Z * 0.042, 0.035, 16);
    kit.paint(Steel)
        .drum(LAMP + Z * 0.042, LAMP + Z * 0.054, 0.04, 16);
    let cable = curve(
        LAMP - Z * 0.058,
        vec3(0.0, 0.15, 0.0),
        vec3(0.01, 0.09, -0.02),
        6,
    );
    kit.paint(Rubber).hose(&cable, 0.0045, 6);

    for offset in [0.0, -0.042] {
        let mouth = EXHAUST + vec3(0.0, offset * 0.3, offset);
        let pipe = curve(vec3(-0.07, 0.03, mouth.z), mouth.with_y(0.03), mouth, 4);
        kit.paint(Steel).hose(&pipe, 0.012, 10);
        let cap = [
            (0.012, -0.04),
            (0.018, -0.034),
            (0.018, 0.02),
            (0.013, 0.02),
            (0.0, -0.005),
        ];
        kit.paint(Steel)
            .tint(0x8c7468)
            .heated(|point| (point.y - 0.1) * 11.0);
        kit.turned(mouth, Vec3::Y, 12, &cap);
    }
}

/// A handle out to the side and a pistol grip, and the hands on them.
fn handles(kit: &mut Kit) {
    let outwards = Quat::from_euler(EulerRot::YXZ, -0.5, 0.0, 0.14);
    kit.posed(vec3(0.215, -0.028, 0.175), outwards, |kit| {
        let x = Vec3::X;
        kit.paint(Steel).rod(x * -0.17, x * 0.07, 0.011, 12);
        kit.paint(Rubber).rod(x * -0.075, x * 0.065, BAR, 12);
        kit.paint(Iron).drum(x * -0.085, x * -0.074, 0.027, 16);
        kit.paint(Red).drum(x * 0.056, x * 0.072, 0.023, 16);
        // The wrist hangs below the bar, which turns the knuckles to the eye.
        kit.posed(Vec3::ZERO, Quat::from_rotation_x(-0.5), |kit| {
            glove(kit, vec3(0.42, 0.0, -1.0));
        });
    });
    let grip = vec3(0.0, -0.16, -0.13);
    kit.posed(grip, Quat::from_rotation_z(-FRAC_PI_2), |kit| {
        kit.mirrored(|kit| glove(kit, vec3(0.5, 0.25, -1.0)));
    });
    kit.paint(Rubber).rod(
        grip + vec3(0.0, 0.1, 0.02),
        grip - vec3(0.0, 0.07, 0.014),
        BAR,
        12,
    );
}

/// A cone with three twisted flutes, each set with teeth.
fn bit(kit: &mut Kit) {
    const STEPS: usize = 26;
    // Across one flute: the share of its turn, and of the full radius.
    let section = [
        (0.0, 0.96),
        (0.04, 1.0),
        (0.26, 1.0),
        (0.36, 0.72),
        (0.62, 0.62),
        (0.9, 0.72),
    ];
    let corner = |along: f32, index: usize| {
        let (share, reach) = section[index % section.len()];
        let turn = ((index / section.len()) as f32 + share) / 3.0 * TAU + along * 6.2;
        let radius = 0.1 * reach * (1.0 - along.powf(1.35)) + 0.0005;
        vec3(
            turn.cos() * radius,
            turn.sin() * radius,
            0.03 + along * (BIT_LENGTH - 0.03),
        )
    };
    let ring = |step: usize| {
        let around = 0..section.len() * 3;
        around
            .map(|index| corner(step as f32 / STEPS as f32, index))
            .collect::<Vec<_>>()
    };
    let hotter_at_the_tip = |point: Vec3| 0.22 + 0.85 * point.z / BIT_LENGTH;
    kit.paint(Steel).tint(0x8ca4cc).heated(hotter_at_the_tip);
    kit.loft(&(0..=STEPS).map(ring).collect::<Vec<_>>());

    kit.paint(Brass)
        .heated(|point| 0.35 + 0.85 * point.z / BIT_LENGTH);
    for flute in 0..3 {
        for tooth in 0..8 {
            let (along, land) = (0.06 + 0.1 * tooth as f32, flute * section.len());
            let foot = corner(along, land + 1).midpoint(corner(along, land + 2));
            let size = 0.012 * (1.0 - along * 0.65);
            let axis = foot.with_z(0.0).normalize() + Z * 0.5;
            kit.turned(
                foot,
                axis,
                5,
                &[
                    (size, -size * 0.6),
                    (size * 0.8, size * 0.5),
                    (0.0, size * 1.7),
                ],
            );
        }
    }
    let hub = [
        (0.0, -0.005),
        (0.088, -0.005),
        (0.096, 0.003),
        (0.096, 0.022),
        (0.102, 0.032),
        (0.0, 0.032),
    ];
    kit.paint(Steel).turned(Vec3::ZERO, Z, 24, &hub);
    kit.radial(Z * 0.012, Z, 12, |kit, _| {
        kit.paint(Iron)
            .block(Vec3::Y * 0.099, vec3(0.022, 0.016, 0.022));
    });
}

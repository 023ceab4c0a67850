//! The drill, and the gloves that hold it. It points along +Z, and +X is the side that is seen.

use super::{
    kit::{Kit, curve, mesh, model},
    layouts,
    textures::Materials,
};
use crate::level::{at, posed};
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
use glam::{EulerRot, Quat, Vec3, vec3};
use std::f32::consts::{PI, TAU};

const BIT_FOOT: Vec3 = vec3(0.0, 0.0, 0.255);
const BIT_LENGTH: f32 = 0.54;
const TANK: Vec3 = vec3(0.1, 0.062, -0.035);
const LAMP: Vec3 = vec3(-0.012, 0.142, 0.115);
const EXHAUST: Vec3 = vec3(-0.112, 0.15, 0.02);
const SCREEN: Vec3 = vec3(0.0, 0.098, -0.155);

fn screen_tilt() -> Quat {
    Quat::from_euler(EulerRot::YXZ, PI - 0.62, -0.42, 0.0)
}

/// The node `drill`, posed for a 55 degree view from the origin.
pub fn build(
    graph: &mut Graph,
    materials: &Materials,
    gauges: Resource<UserInterface>,
) -> Handle<Node> {
    let palette = &materials.palette;
    let tank = model(&materials.glass, |kit| {
        kit.paint(Cream).rod(TANK, TANK + Vec3::Z * 0.15, 0.034, 12);
    });
    let tank = MeshBuilder::new(at("glass", Vec3::ZERO))
        .with_surfaces(vec![tank])
        .with_render_path(RenderPath::Forward);

    let mut screen = Panel::new(posed(
        "gauges",
        SCREEN + screen_tilt() * Vec3::Z * 0.015,
        screen_tilt(),
    ));
    *screen.layout = Some(gauges);
    *screen.size = Vector2::new(0.128, 0.08);
    *screen.resolution = layouts::GAUGES_PIXELS;
    *screen.background = layouts::BACKGROUND;

    let mut parts = vec![
        mesh(graph, at("drill body", Vec3::ZERO), model(palette, body)),
        mesh(graph, at("gloves", Vec3::ZERO), model(palette, gloves)),
        mesh(graph, at("bit", BIT_FOOT), model(&materials.bit, bit)),
        mesh(
            graph,
            at("fan", vec3(0.088, -0.022, -0.085)),
            model(palette, fan),
        ),
        mesh(
            graph,
            at("piston", vec3(0.094, -0.035, 0.0)),
            model(palette, piston),
        ),
        tank.build(graph).to_base(),
        graph.add_node(Node::new(screen)),
    ];
    let points = [
        ("tip", BIT_FOOT + Vec3::Z * BIT_LENGTH),
        ("exhaust", EXHAUST + Vec3::Y * 0.03),
        ("lamp glass", LAMP + Vec3::Z * 0.08),
    ];
    for (name, position) in points {
        parts.push(PivotBuilder::new(at(name, position)).build(graph).to_base());
    }
    let aim = Quat::from_euler(EulerRot::YXZ, 0.42, -0.13, 0.05);
    let base = posed("drill", vec3(-0.43, -0.275, 0.9), aim);
    let base = parts
        .into_iter()
        .fold(base, |base, part| base.with_child(part));
    PivotBuilder::new(base).build(graph).to_base()
}

fn body(kit: &mut Kit) {
    let z = Vec3::Z;
    kit.paint(Yellow)
        .bevelled(vec3(0.0, 0.0, -0.025), vec3(0.17, 0.17, 0.27), 0.034);
    kit.paint(Teal)
        .bevelled(z * 0.045, vec3(0.178, 0.178, 0.05), 0.036);
    kit.paint(Cream)
        .bevelled(z * 0.008, vec3(0.174, 0.174, 0.01), 0.035);
    kit.paint(Iron)
        .bevelled(vec3(0.0, -0.01, -0.18), vec3(0.14, 0.135, 0.06), 0.028);
    for rib in 0..4 {
        let height = 0.025 - 0.022 * rib as f32;
        kit.paint(Rubber)
            .block(vec3(0.0, height, -0.21), vec3(0.08, 0.011, 0.008));
    }

    // The gearbox: cooling fins, then a collar in hazard stripes.
    kit.paint(Rubber).rod(z * 0.1, z * 0.26, 0.062, 10);
    for fin in 0..3 {
        let start = 0.122 + 0.022 * fin as f32;
        kit.paint(Iron)
            .rod(z * start, z * (start + 0.011), 0.088, 12);
    }
    for stripe in 0..12 {
        let turn = Quat::from_rotation_z(stripe as f32 / 12.0 * TAU);
        kit.paint([Yellow, Rubber][stripe % 2])
            .posed(z * 0.218, turn, |kit| {
                kit.block(Vec3::Y * 0.085, vec3(0.053, 0.03, 0.05));
            });
    }

    kit.posed(SCREEN, screen_tilt(), |kit| {
        kit.paint(Rubber)
            .bevelled(Vec3::ZERO, vec3(0.156, 0.108, 0.026), 0.01);
        kit.paint(Ochre)
            .bevelled(z * -0.022, vec3(0.166, 0.118, 0.034), 0.014);
    });
    coolant(kit);

    kit.paint(Iron)
        .block(LAMP + vec3(0.0, -0.045, -0.02), vec3(0.022, 0.05, 0.05));
    let shell = [
        (0.0, -0.05),
        (0.022, -0.045),
        (0.036, -0.015),
        (0.041, 0.045),
    ];
    kit.paint(Red).turned(LAMP, z, 10, &shell);
    kit.paint(Flame)
        .rod(LAMP + z * 0.045, LAMP + z * 0.057, 0.04, 10);
    kit.paint(Brass).turned(
        LAMP,
        z,
        10,
        &[(0.0, 0.057), (0.047, 0.057), (0.047, 0.072), (0.0, 0.072)],
    );

    for offset in [0.0, -0.052] {
        let mouth = EXHAUST + vec3(0.0, offset * 0.4, offset);
        let pipe = curve(vec3(-0.07, 0.03, mouth.z), mouth.with_y(0.03), mouth, 4);
        kit.paint(Steel).hose(&pipe, 0.015, 8);
        let cap = [
            (0.015, -0.02),
            (0.021, -0.015),
            (0.021, 0.015),
            (0.013, 0.015),
            (0.0, -0.005),
        ];
        kit.paint(Rust).turned(mouth, Vec3::Y, 8, &cap);
    }

    let ring = [(0.05, 0.0), (0.05, 0.018), (0.042, 0.018), (0.042, 0.003)];
    kit.paint(Iron)
        .turned(vec3(0.083, -0.022, -0.085), Vec3::X, 12, &ring);
    kit.paint(Rubber).rod(
        vec3(0.08, -0.022, -0.085),
        vec3(0.087, -0.022, -0.085),
        0.045,
        12,
    );
    kit.paint(Brass).rod(
        vec3(0.094, -0.035, -0.015),
        vec3(0.094, -0.035, 0.06),
        0.016,
        8,
    );
    for (x, along) in [(0.03, -0.09), (-0.03, -0.09), (0.03, -0.02), (-0.03, -0.02)] {
        kit.paint(Steel)
            .rod(vec3(x, 0.08, along), vec3(x, 0.092, along), 0.008, 6);
    }

    // The handles: one out to the side, and a pistol grip.
    kit.paint(Iron)
        .rod(vec3(0.05, -0.05, 0.11), vec3(0.27, -0.07, 0.11), 0.015, 8);
    kit.paint(Red)
        .rod(vec3(0.26, -0.069, 0.11), vec3(0.28, -0.071, 0.11), 0.028, 8);
    kit.paint(Rubber)
        .rod(vec3(0.0, -0.06, -0.15), vec3(0.0, -0.22, -0.2), 0.026, 8);
}

/// What is seen through the glass, and its plumbing.
fn coolant(kit: &mut Kit) {
    let z = Vec3::Z;
    kit.paint(Azurite).rod(TANK, TANK + z * 0.15, 0.013, 8);
    let coil = (0..=32).map(|step| {
        let (sin, cos) = (step as f32 * TAU / 8.0).sin_cos();
        TANK + vec3(cos * 0.022, sin * 0.022, step as f32 * 0.15 / 32.0)
    });
    kit.paint(Ochre).hose(&coil.collect::<Vec<_>>(), 0.004, 4);
    for (end, outwards) in [(TANK, -z), (TANK + z * 0.15, z)] {
        let cap = [
            (0.0, 0.0),
            (0.038, 0.0),
            (0.038, 0.014),
            (0.022, 0.024),
            (0.0, 0.024),
        ];
        kit.paint(Brass).turned(end, outwards, 10, &cap);
    }
    let hose = curve(
        TANK - z * 0.02,
        vec3(0.13, 0.07, -0.22),
        vec3(0.05, -0.03, -0.19),
        7,
    );
    kit.paint(Red).hose(&hose, 0.01, 6);
}

/// A cone with three twisted blades.
fn bit(kit: &mut Kit) {
    const STEPS: usize = 16;
    let section = [(0.0, 1.0), (0.3, 1.0), (0.42, 0.74), (0.92, 0.74)];
    let corner = |step: usize, index: usize| {
        let along = step as f32 / STEPS as f32;
        let (share, reach) = section[index % 4];
        let turn = ((index / 4) as f32 + share) / 3.0 * TAU + along * 4.4;
        let radius = 0.108 * reach * (1.0 - along.powf(1.4)) + 0.001;
        vec3(
            turn.cos() * radius,
            turn.sin() * radius,
            0.02 + along * (BIT_LENGTH - 0.02),
        )
    };
    for step in 0..STEPS {
        for index in 0..12 {
            let [a, b] = [index, index + 1].map(|index| corner(step, index));
            let [d, c] = [index, index + 1].map(|index| corner(step + 1, index));
            kit.paint(if index % 4 == 2 { Iron } else { Steel });
            kit.0.face(&[a, b, c, d]);
        }
    }
    let hub = [
        (0.0, -0.005),
        (0.085, -0.005),
        (0.109, 0.012),
        (0.109, 0.021),
        (0.0, 0.021),
    ];
    kit.paint(Steel).turned(Vec3::ZERO, Vec3::Z, 12, &hub);
}

fn fan(kit: &mut Kit) {
    kit.paint(Red).rod(Vec3::ZERO, Vec3::X * 0.014, 0.011, 6);
    for blade in 0..5 {
        let turn = Quat::from_rotation_x(blade as f32 / 5.0 * TAU) * Quat::from_rotation_y(0.5);
        kit.paint(Steel).posed(Vec3::X * 0.005, turn, |kit| {
            kit.block(Vec3::Y * 0.024, vec3(0.002, 0.032, 0.018));
        });
    }
}

fn piston(kit: &mut Kit) {
    kit.paint(Steel).rod(Vec3::ZERO, Vec3::Z * 0.14, 0.007, 6);
    kit.paint(Red).rod(Vec3::Z * 0.13, Vec3::Z * 0.15, 0.013, 6);
}

fn gloves(kit: &mut Kit) {
    let side = Quat::from_euler(EulerRot::YXZ, -0.3, -0.3, -0.09);
    kit.posed(vec3(0.198, -0.063, 0.11), side, glove);
    let rear = Quat::from_euler(EulerRot::YXZ, 0.3, -0.2, PI / 2.0);
    kit.posed(vec3(0.0, -0.16, -0.18), rear, glove);
}

/// A fist around a bar along X, with its arm towards -Z.
fn glove(kit: &mut Kit) {
    kit.paint(Leather)
        .bevelled(vec3(0.0, 0.012, -0.04), vec3(0.098, 0.052, 0.095), 0.018);
    kit.paint(DarkTimber)
        .bevelled(vec3(0.0, 0.038, -0.04), vec3(0.066, 0.012, 0.05), 0.005);
    for finger in 0..4 {
        let joints = [
            (0.024, -0.02),
            (0.032, 0.012),
            (0.006, 0.036),
            (-0.024, 0.02),
        ];
        let path = joints.map(|(y, z)| vec3(-0.036 + 0.024 * finger as f32, y, z));
        kit.paint(Leather).hose(&path, 0.0135, 6);
    }
    let thumb = [
        vec3(-0.035, 0.005, -0.065),
        vec3(-0.064, -0.008, -0.03),
        vec3(-0.058, -0.024, 0.004),
    ];
    kit.hose(&thumb, 0.016, 6);
    let (wrist, arm) = (vec3(0.0, 0.006, -0.075), vec3(0.12, -0.25, -1.0));
    kit.turned(
        wrist,
        arm,
        8,
        &[(0.036, 0.0), (0.038, 0.02), (0.054, 0.06), (0.0, 0.06)],
    );
    kit.paint(Cream).turned(
        wrist,
        arm,
        8,
        &[(0.0, 0.06), (0.05, 0.06), (0.052, 0.085), (0.0, 0.085)],
    );
    kit.paint(Denim).turned(
        wrist,
        arm,
        8,
        &[(0.047, 0.085), (0.06, 0.16), (0.068, 0.55), (0.0, 0.55)],
    );
}

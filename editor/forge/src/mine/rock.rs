//! The cave's plan: a camp on a ledge, a great cavern below it, and a magma chamber under both.

use super::{chambers, textures::Materials};
use crate::level::{at, posed};
use diorama_game::mine::{Cave, CaveShape, ShapeKind};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, pivot::PivotBuilder},
};
use glam::{Quat, Vec3, vec3};

const RAMP_TOP: Vec3 = vec3(14.0, 0.0, -9.0);
const RAMP_FOOT: Vec3 = vec3(14.0, -7.0, 8.0);
/// In radians: 7 m down in 17.
pub const RAMP_PITCH: f32 = 0.3906;

/// The middle of the sealed pocket behind the camp's working face.
pub const GEODE: Vec3 = vec3(-11.0, 0.0, -9.5);
/// The X of that face.
pub const FACE: f32 = -5.4;

/// The foot and the axis of each great cluster.
pub const CRYSTALS: [(Vec3, Vec3); 7] = [
    (vec3(5.0, -7.0, 12.5), vec3(-1.0, 11.5, 0.0)),
    (vec3(8.0, -7.0, 4.0), vec3(-0.8, 4.0, 0.6)),
    (vec3(4.5, 9.0, 12.0), vec3(-1.2, -4.5, -1.0)),
    (vec3(-8.5, -7.0, 12.0), vec3(2.0, 9.5, -0.8)),
    (vec3(-7.5, 5.5, 15.0), vec3(2.8, -2.5, -3.0)),
    (vec3(-10.5, -12.5, 0.0), vec3(0.6, 3.6, 0.8)),
    (vec3(-12.3, 0.0, -10.0), vec3(0.3, 1.9, 0.2)),
];

/// A point of the ramp's floor, from 0 at its top to 1 at its foot.
pub fn ramp(share: f32) -> Vec3 {
    RAMP_TOP.lerp(RAMP_FOOT, share)
}

/// Returns the shapes that version 0.1 did not have. Its replays need the others just as they are.
pub fn build(graph: &mut Graph, materials: &Materials) -> Vec<Handle<Node>> {
    use ShapeKind::*;
    let cave = Cave::new(at("cave", Vec3::ZERO), materials.rock.clone());
    let cave = graph.add_node(Node::new(cave));
    let mut shape = |kind: ShapeKind, name: &str, position: Vec3, rotation: Quat, size: Vec3| {
        let node = PivotBuilder::new(
            posed(name, position, rotation).with_script(CaveShape { kind: kind.into() }),
        )
        .build(graph);
        graph[node].local_transform_mut().set_scale(size.into());
        graph.link_nodes(node, cave);
        node.to_base()
    };
    #[rustfmt::skip]
    let upright = [
        (Hollow,  "hollow camp",       [0.0, 0.0, -10.0],    [7.4, 6.0, 7.0]),
        (Hollow,  "hollow mouth",      [0.0, 0.0, -3.0],     [6.0, 7.5, 5.0]),
        (Hollow,  "hollow cavern",     [0.0, -7.0, 8.0],     [12.0, 17.0, 11.0]),
        (Hollow,  "hollow adit",       [9.5, 0.0, -11.0],    [5.0, 3.3, 1.8]),
        (Hollow,  "hollow landing",    [14.0, 0.0, -11.0],   [2.1, 3.4, 2.4]),
        (Hollow,  "hollow ramp foot",  [12.0, -7.0, 9.0],    [4.2, 4.0, 2.6]),
        (Hollow,  "hollow geode",      GEODE.into(),         [2.4, 3.4, 2.4]),
        (Hollow,  "hollow grotto",     [-8.5, -12.5, 2.0],   [4.6, 7.0, 4.6]),
        (Hollow,  "hollow shaft",      [-3.5, -19.0, 11.5],  [2.7, 15.0, 2.7]),
        (Hollow,  "hollow furnace",    [-1.0, -20.0, 9.0],   [11.0, 6.8, 9.0]),
        (Hollow,  "hollow pool",       [3.0, -20.9, 7.0],    [4.0, 3.0, 2.4]),
        (Hollow,  "hollow pool",       [-7.5, -20.9, 8.0],   [2.0, 3.0, 3.4]),
        (Hollow,  "hollow pool",       [0.5, -20.9, 14.0],   [3.0, 3.0, 1.8]),
        (Pillar,  "pillar cavern",     [8.5, -7.5, 9.5],     [1.9, 14.0, 1.9]),
        (Pillar,  "pillar cavern",     [-1.5, -7.5, 17.0],   [2.2, 13.0, 2.2]),
        (Pillar,  "pillar furnace",    [-2.5, -20.5, 4.5],   [1.7, 7.5, 1.7]),
        (Pillar,  "pillar furnace",    [5.5, -20.5, 12.0],   [1.6, 7.5, 1.6]),
        (Slab,    "slab face",         [FACE - 1.7, -1.0, -9.5], [1.7, 8.0, 3.2]),
        (Bedrock, "bedrock camp",      [0.0, -2.5, -10.0],   [5.0, 2.8, 7.5]),
        (Copper,  "copper at the face", [FACE - 0.6, 1.3, -8.3], [0.95, 1.0, 0.7]),
        (Copper,  "copper behind it",  [FACE - 2.4, 1.2, -9.5], [1.15, 1.0, 0.5]),
        (Azurite, "azurite geode",     [-11.5, 1.3, -7.0],   [1.1, 1.0, 0.3]),
        (Azurite, "azurite geode",     [-13.5, 2.0, -9.0],   [1.0, 1.0, 0.9]),
    ];
    for (kind, name, position, size) in upright {
        shape(kind, name, position.into(), Quat::IDENTITY, size.into());
    }
    shape(
        Hollow,
        "hollow ramp",
        ramp(0.5),
        Quat::from_rotation_x(RAMP_PITCH),
        vec3(1.8, 3.3, 10.8),
    );
    for (foot, axis) in CRYSTALS {
        let reach = axis.length() * 0.15;
        shape(
            Bedrock,
            "bedrock crystals",
            foot - Vec3::Y * reach,
            Quat::IDENTITY,
            vec3(1.0, 2.0, 1.0) * reach,
        );
    }

    #[rustfmt::skip]
    let chambers = [
        (Hollow, "hollow skylight",    [0.0, 2.0, 13.0],    [2.6, 11.0, 2.6]),
        (Hollow, "hollow garden",      [-14.5, -6.2, 15.5], [6.8, 11.5, 6.4]),
        (Hollow, "hollow garden nook", [-18.0, -6.2, 8.0],  [3.0, 4.0, 4.0]),
        (Hollow, "hollow vent",        [13.0, -4.5, 18.0],  [6.0, 11.5, 4.0]),
        (Pillar, "pillar garden",      [-16.0, -6.8, 11.0], [1.3, 9.5, 1.3]),
        (Pillar, "pillar vent",        [11.0, -5.0, 18.5],  [1.2, 12.0, 1.2]),
    ];
    let additions = Vec::from(chambers.map(|(kind, name, position, size)| {
        shape(kind, name, position.into(), Quat::IDENTITY, size.into())
    }));
    chambers::colour(graph, cave);
    additions
}

//! What sets each chamber apart: the colour of its rock, and the light that is baked into it.

use crate::level::{at, rgb};
use diorama_game::mine::{CaveLight, CaveZone};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, pivot::PivotBuilder},
};
use glam::Vec3;

/// A name, the centre and the radii; then the stain and the haze, and the wetness, moss and embers.
type Zone = (&'static str, [f32; 3], [f32; 3], u32, u32, [f32; 3]);

#[rustfmt::skip]
const ZONES: [Zone; 9] = [
    ("camp",     [0.0, 1.0, -10.0],   [14.0, 9.0, 13.0],  0x00000000, 0x00000000, [0.42, 0.0, 0.0]),
    ("cavern",   [0.0, 0.0, 10.0],    [20.0, 18.0, 17.0], 0x7c94b0b0, 0x00000000, [0.7, 0.0, 0.0]),
    ("skylight", [0.0, -6.0, 13.0],   [7.0, 4.0, 7.0],    0x7c94a8b0, 0x00000000, [0.8, 0.8, 0.0]),
    ("incline",  [14.0, -2.0, -3.0],  [6.0, 9.0, 14.0],   0x808c8cc0, 0x204c50ff, [0.95, 0.3, 0.0]),
    ("geode",    [-11.5, 1.5, -9.5],  [4.5, 4.5, 4.5],    0x9080c0f0, 0x483070ff, [0.9, 0.0, 0.0]),
    ("garden",   [-14.0, -2.0, 15.0], [11.0, 12.0, 11.0], 0x70889ce0, 0x1c4c5cff, [0.6, 0.85, 0.0]),
    ("vent",     [15.0, 0.0, 18.0],   [8.5, 11.0, 7.5],   0xb08060f0, 0x683828ff, [0.0, 0.0, 1.0]),
    ("grotto",   [-8.5, -10.0, 2.0],  [8.0, 7.0, 8.0],    0x8884acd8, 0x38306cff, [0.95, 0.0, 0.0]),
    ("furnace",  [-1.0, -19.0, 9.0],  [17.0, 8.5, 15.0],  0x6c6880f0, 0x70301cff, [0.25, 0.0, 0.75]),
];

/// A name, the place, the colour, the intensity and the radius.
#[rustfmt::skip]
const LIGHTS: [(&str, [f32; 3], u32, f32, f32); 22] = [
    ("screen",    [2.7, 1.2, -7.3],    0x60ffd0, 0.8, 4.5),
    ("bulbs",     [1.5, 3.3, -5.2],    0xffc27e, 0.8, 7.0),
    ("generator", [-2.8, 1.8, -13.0],  0xffb060, 1.0, 7.0),
    ("crusher",   [3.0, 3.4, -13.5],   0x80c0ff, 0.7, 7.0),
    ("adit",      [7.0, 1.6, -11.0],   0xffc27e, 0.7, 6.0),
    ("geode",     [-11.3, 1.6, -9.5],  0xb070ff, 1.4, 6.0),
    ("ramp top",  [14.0, 1.8, -9.5],   0x70d8c8, 0.6, 6.0),
    ("ramp foot", [13.0, -5.0, 8.0],   0x48d0ff, 1.2, 9.0),
    ("daylight",  [0.0, 8.0, 12.5],    0xd8ecff, 3.4, 12.0),
    ("sunpatch",  [0.0, -4.0, 12.5],   0xfff4d8, 3.0, 9.0),
    ("crystals",  [7.0, -4.5, 5.5],    0x48d0ff, 1.2, 8.0),
    ("violet",    [-6.5, 0.0, 9.5],    0xc060ff, 1.3, 9.0),
    ("garden",    [-13.0, -1.0, 16.0], 0xa0ffd0, 1.7, 11.0),
    ("garden",    [-18.0, -3.8, 12.0], 0xff90e0, 1.6, 7.0),
    ("vent",      [14.0, -1.0, 18.0],  0xffa050, 4.0, 12.0),
    ("grotto",    [-10.0, -10.5, 0.5], 0xe890ff, 1.7, 6.0),
    ("grotto",    [-6.0, -9.0, 0.5],   0x70d8ff, 1.0, 6.0),
    ("furnace",   [1.0, -16.5, 8.0],   0xff8c5c, 3.0, 16.0),
    ("shaft",     [-3.5, -11.0, 11.5], 0xff6020, 2.0, 9.0),
    ("pool",      [3.0, -19.0, 7.0],   0xff9440, 4.0, 11.0),
    ("pool",      [-7.5, -19.0, 8.0],  0xff9440, 3.6, 9.0),
    ("pool",      [0.5, -19.0, 14.0],  0xff9440, 3.0, 8.0),
];

pub fn colour(graph: &mut Graph, cave: Handle<Node>) {
    for (name, centre, radii, stain, haze, [wetness, moss, embers]) in ZONES {
        let [stain, haze] = [stain, haze].map(|hex| rgb(hex >> 8).with_new_alpha(hex as u8));
        let zone = CaveZone {
            stain: stain.into(),
            haze: haze.into(),
            wetness: wetness.into(),
            moss: moss.into(),
            embers: embers.into(),
        };
        let base = at(&format!("zone {name}"), centre.into()).with_script(zone);
        let node = PivotBuilder::new(base).build(graph);
        graph[node]
            .local_transform_mut()
            .set_scale(Vec3::from(radii).into());
        graph.link_nodes(node, cave);
    }
    for (name, position, colour, intensity, radius) in LIGHTS {
        let light = CaveLight {
            colour: rgb(colour).into(),
            intensity: intensity.into(),
            radius: radius.into(),
        };
        let base = at(&format!("glow {name}"), position.into()).with_script(light);
        let node = PivotBuilder::new(base).build(graph);
        graph.link_nodes(node, cave);
    }
}

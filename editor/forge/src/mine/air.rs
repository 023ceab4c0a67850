//! What hangs in the mine's air.

use super::{
    kit::{mesh, model},
    textures::Materials,
};
use crate::{
    level::{at, rgb},
    mesh::MeshMaker,
};
use diorama_game::mine::{Dust, Paint};
use fyrox::{
    asset::Resource,
    core::{math::TriangleDefinition, pool::Handle},
    graph::SceneGraph,
    scene::{
        graph::Graph,
        mesh::{
            MeshBuilder, RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData},
            vertex::StaticVertex,
        },
        node::Node,
    },
};
use fyrox_diorama::Fog;
use glam::{Vec2, Vec3, vec2, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::f32::consts::TAU;

const MOTES: u32 = 700;

/// A blue haze, and mist on the floor of the great cavern.
pub fn fog() -> Fog {
    let mut fog = Fog::default();
    fog.colour = rgb(0x3a6894);
    fog.density = 0.065;
    fog.start = 7.0;
    fog.mist_colour = rgb(0x5c8cb0);
    fog.mist_density = 0.17;
    fog.mist_height = -6.7;
    fog.mist_falloff = 0.7;
    fog.mist_depth = 0.6;
    fog.mist_patchiness = 0.7;
    fog
}

/// The shaft of light under the skylight, and the sky at its top.
pub fn daylight(graph: &mut Graph, materials: &Materials) -> Handle<Node> {
    const SIDES: usize = 20;
    const HEIGHT: f32 = 18.5;
    let corner = |side: usize, up: f32| {
        let share = side as f32 / SIDES as f32;
        let (sin, cos) = (share * TAU).sin_cos();
        (
            vec3(sin, 0.0, cos) * (3.4 - 1.7 * up) + Vec3::Y * HEIGHT * up,
            vec2(share, up),
        )
    };
    let mut cone = MeshMaker::default();
    for (side, ring) in (0..SIDES).flat_map(|side| (0..4).map(move |ring| (side, ring))) {
        let (low, high) = (ring as f32 / 4.0, (ring + 1) as f32 / 4.0);
        cone.mapped_face(&[
            corner(side, low),
            corner(side + 1, low),
            corner(side + 1, high),
            corner(side, high),
        ]);
    }
    let sky = model(&materials.prop, |kit| {
        kit.paint(Paint::Flame).tint(0xe0f0ff).turned(
            Vec3::ZERO,
            Vec3::Y,
            8,
            &[(0.0, 0.0), (3.4, 0.0)],
        );
    });
    let sky = mesh(
        graph,
        at("sky", Vec3::Y * HEIGHT).with_cast_shadows(false),
        sky,
    );
    let base = at("daylight", vec3(0.0, -7.0, 13.0))
        .with_script(Dust::default())
        .with_cast_shadows(false)
        .with_child(sky);
    MeshBuilder::new(base)
        .with_surfaces(vec![cone.surface(materials.daylight.clone())])
        .with_render_path(RenderPath::Forward)
        .build(graph)
        .to_base()
}

/// Dust in the beam of `lamp`. Each mote is one triangle, which `dust.shader` opens out and places.
pub fn dust(graph: &mut Graph, materials: &Materials, lamp: Handle<Node>) {
    let mut chance = StdRng::seed_from_u64(11);
    let mut vertices = Vec::new();
    for _ in 0..MOTES {
        let place = Vec3::from(chance.r#gen::<[f32; 3]>()) / 100.0;
        vertices.extend([90.0, 210.0, 330.0].map(|degrees: f32| {
            let corner = Vec2::from_angle(degrees.to_radians()) * 2.0;
            StaticVertex::from_pos_uv(place.into(), corner.into())
        }));
    }
    let triangles =
        (0..MOTES).map(|mote| TriangleDefinition([0, 1, 2].map(|corner| mote * 3 + corner)));
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the layout is the engine's");
    let data = SurfaceData::new(vertices, TriangleBuffer::new(triangles.collect()));
    let surface =
        SurfaceBuilder::new(Resource::new_embedded(data)).with_material(materials.dust.clone());
    let base = at("dust", Vec3::ZERO)
        .with_script(Dust::default())
        .with_cast_shadows(false)
        .with_frustum_culling(false);
    let motes = MeshBuilder::new(base)
        .with_surfaces(vec![surface.build()])
        .with_render_path(RenderPath::Forward)
        .build(graph);
    graph.link_nodes(motes, lamp);
}

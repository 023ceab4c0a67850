//! Draws every `Mark` as a projected decal: a box that finds the ground inside it, from the G-buffer's depth. So it
//! follows ramps and river beds, and has no depth of its own to flicker.

use super::{Effect, is};
use crate::{
    BufferView, Mark, MarkShape, Technique,
    gpu::{
        BatchMesh, BatchVertex, Draw, INSTANCE_GLSL, Include, Program, SAMPLE_GLSL, ShaderFile,
        Step, Uniforms, ViewUniforms, glsl, group, no_depth_test, over, shader_file,
        stencil::{GROUND, Stencil, TOOL},
    },
    nodes::graph::node_of,
    prelude::*,
    view::{LIGHTS_GLSL, SCENE_GLSL, View},
};
use fyrox::graphics::{CullFace, DrawParameters, gpu_program::ShaderProperty as P};
use std::ops::Range;

/// With more marks than this in view, all of the ground counts as near one.
const MOST_CIRCLES: usize = 48;

pub(super) static CIRCLES_GLSL: Include = glsl!("circles.glsl").reading(|| {
    let circles = P::new_vec4_f32_array("circles", MOST_CIRCLES);
    vec![group("dioramaDecals", [circles, P::new_int("count")])]
});
static DECAL_GLSL: Include = glsl!(
    "decal.glsl",
    INSTANCE_GLSL,
    SAMPLE_GLSL,
    SCENE_GLSL,
    LIGHTS_GLSL
);
static SHADER: ShaderFile = shader_file!("decal.shader", DECAL_GLSL);
/// The box's far faces, which show even with the camera inside it.
static PROJECTED: Program = Program::new(&SHADER, "Projected", |state| {
    DrawParameters {
        cull_face: Some(CullFace::Front),
        ..no_depth_test(over(state))
    }
    .only_on(GROUND)
    .never_on(TOOL)
});
/// The naive way: a flat square just above the mark's node.
static FLOATING: Program = Program::new(&SHADER, "Floating", |state| DrawParameters {
    cull_face: Some(CullFace::Back),
    ..over(state)
});

pub(crate) static EFFECT: Effect = Effect {
    programs: &[&PROJECTED, &FLOATING],
    serves: is::<Mark>,
    prepare,
    is_drawn: |view| !view.nodes.marks.is_empty(),
    submit,
    ..Effect::NONE
};

/// A corner's number has X in its lowest bit, then Y, then Z. Wound anticlockwise from outside.
const BOX: [[u32; 3]; 12] = [
    [0, 4, 6],
    [0, 6, 2],
    [1, 3, 7],
    [1, 7, 5],
    [0, 1, 5],
    [0, 5, 4],
    [2, 6, 7],
    [2, 7, 3],
    [0, 2, 3],
    [0, 3, 1],
    [4, 5, 7],
    [4, 7, 6],
];
/// The radius for which a circle's edge is as stated when `circle` is off, in metres.
const PICTURED_RADIUS: f32 = 0.25;

/// Gives the view a circle on the ground around each mark. A field's tiles write the stencil only there.
fn prepare(view: &View, graph: &Graph, uniforms: &mut ViewUniforms) {
    if view.decal_bounds.is_none() {
        return;
    }
    let marks = view.nodes.marks.iter();
    let circle = |mark: &Mark| {
        let centre = Vec3::from(mark.global_position()) - view.billboard.position;
        Vec4::new(centre.x, centre.z, mark.half_size().length(), 0.0)
    };
    let circles: List<_> = match view.buffer == BufferView::Stencil || marks.len() > MOST_CIRCLES {
        true => List::from_iter([Vec4::Z * f32::MAX]),
        false => (marks.filter_map(|&mark| node_of(graph, mark).map(circle))).collect(),
    };
    let values = Uniforms::default().vec4s("circles", circles.iter().copied());
    uniforms.set("dioramaDecals", values.with("count", circles.len() as i32));
}

fn submit(ctx: &mut RenderContext, view: &View) {
    let mark = |handle| node_of::<Mark>(ctx.graph, handle);
    let marks = view.nodes.marks.iter().filter_map(|&handle| mark(handle));
    // In the scene's order, and not by texture: overlapping marks must lie alike in every run.
    let mut order: List<_> = marks
        .enumerate()
        .map(|(n, mark)| {
            (
                *mark.sort_order,
                *mark.shape != MarkShape::Picture,
                n,
                mark.handle(),
            )
        })
        .collect();
    order.sort_unstable();

    let mut mesh = BatchMesh::new(order.len());
    let mut batches = List::<(Option<TextureResource>, Range<usize>)>::default();
    for mark in order.iter().filter_map(|&(.., handle)| mark(handle)) {
        let first = mesh.triangles.len();
        add(mark, &mut mesh, view);
        let texture = mark
            .texture
            .clone_inner()
            .filter(|_| *mark.shape == MarkShape::Picture);
        match batches.last_mut() {
            Some((shared, batch)) if texture.is_none() || *shared == texture => {
                batch.end = mesh.triangles.len()
            }
            _ => batches.push((texture, first..mesh.triangles.len())),
        }
    }
    let (surface, instances) = mesh.finish();
    let program = if view.on(Technique::GroundMask) {
        &PROJECTED
    } else {
        &FLOATING
    };
    for (n, (texture, triangles)) in batches.take_all().enumerate() {
        let draw = Draw::new(
            surface.clone(),
            program,
            Step::Decals.nth(n as u64),
            &view.uniforms,
        );
        draw.triangles(triangles)
            .bind("dioramaInstances", instances.clone())
            .bind("art", texture)
            .submit(ctx.storage);
    }
}

/// The layout of its instance data is described in decal.glsl.
fn add(mark: &Mark, mesh: &mut BatchMesh, view: &View) {
    let footing = view.terrain.footing(mark.global_position().into());
    // In water it stays on the bed, and off the bank.
    let above = footing.waterline.map_or(*mark.reach, |surface| {
        mark.reach.min(surface - footing.foot.y)
    });
    let right = Vec3::from(mark.side_vector()).xz().normalize_or(Vec2::X);
    let size = mark.half_size();
    let edge = if view.on(Technique::Circle) {
        *mark.edge
    } else {
        *mark.edge * size.x / PICTURED_RADIUS
    };
    let instance = mesh.add_instance([
        (footing.foot - view.billboard.position).extend(*mark.shape as u32 as f32),
        Vec4::new(right.x, right.y, size.x, size.y),
        Vec4::new(edge, *mark.fill, f32::from(u8::from(*mark.lit)), 0.0),
        Vec4::new(-*mark.reach, above, 0.0, 0.0),
    ]);
    let colour = [mark.colour.r, mark.colour.g, mark.colour.b, mark.colour.a];
    let corner = |n: u32| {
        let position = [1, 2, 4].map(|bit| if n & bit == 0 { -1.0 } else { 1.0 });
        BatchVertex {
            position,
            uv: [0.0; 2],
            colour,
            instance,
            dark: [0; 4],
        }
    };
    mesh.add((0..8).map(corner), &BOX);
}

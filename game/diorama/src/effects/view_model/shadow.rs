//! A tool's shadow proxy, which shades the world but not the tool.
//!
//! The proxy is drawn first in each shadow map. A box around the tool follows, with depth test
//! Greater, and so pushes the proxy's shadow to the box's far side. The world is drawn after that.

use super::volume;
use crate::{
    ViewModel,
    gpu::{Draw, EnginePass, Program, ShaderFile, Step, intercept, shader_file, writing_depth},
    nodes::{graph::node_of, view_model::lens::Lens},
    prelude::*,
    view::View,
};
use fyrox::{
    core::algebra::Matrix4,
    graphics::{CompareFunc, DrawParameters},
    scene::mesh::surface::{SurfaceData, SurfaceResource},
};

/// The box is this much wider than the tool on each side, in metres, since shadows are blurred.
const MARGIN: f32 = 0.06;

static SHADER: ShaderFile = shader_file!("clearance.shader");
pub(super) static CLEARANCES: [Program; 3] = [
    clearance(EnginePass::DirectionalShadow),
    clearance(EnginePass::SpotShadow),
    clearance(EnginePass::PointShadow),
];

const fn clearance(pass: EnginePass) -> Program {
    Program::new(&SHADER, "Clearance", |state| DrawParameters {
        depth_test: Some(CompareFunc::Greater),
        ..writing_depth(state)
    })
    .in_pass(pass)
}

thread_local! {
    static CUBE: SurfaceResource = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity()));
}

/// Submits the proxy of `tool` to the shadow map that the engine is drawing.
pub(crate) fn submit_proxy(
    tool: &ViewModel,
    ctx: &mut RenderContext,
    view: &View,
    pass: EnginePass,
) {
    if tool.shadow_proxy.is_none() {
        return;
    }
    let mut proxy = intercept(ctx, true, |ctx| {
        view.collect_tree(ctx, tool.proxy(ctx.graph))
    });
    let is_held = !proxy.is_empty() && view.nodes.tools.contains(&tool.handle());
    for mut draw in proxy.take_all() {
        draw.key.sort_index = Step::ProxyShadow.key().sort_index;
        draw.submit(ctx.storage);
    }
    let program = CLEARANCES
        .iter()
        .find(|program| program.engine_pass == pass);
    if let Some((lens, program)) = tool.lens(ctx.graph).filter(|_| is_held).zip(program) {
        let mut draw = Draw::new(
            CUBE.with(Clone::clone),
            program,
            Step::ToolClearance.key(),
            &view.uniforms,
        );
        draw.instance.world_transform = box_around(tool, &lens, ctx.graph).into();
        draw.submit(ctx.storage);
        submit_terrains(ctx, view);
    }
}

/// Whether the shadow map that the engine is drawing can fall on a tool that the view holds.
pub(crate) fn is_in_shadow_map(ctx: &RenderContext, view: &View) -> bool {
    let is_in = |&tool: &Handle<Node>| {
        let tool = node_of::<ViewModel>(ctx.graph, tool)?;
        let to_world = box_around(tool, &tool.lens(ctx.graph)?, ctx.graph);
        let corners = AxisAlignedBoundingBox::unit().corners();
        let corners = corners.map(|corner| to_world.transform_point3(corner.into()).into());
        Some(ctx.frustum?.is_intersects_point_cloud(&corners))
    };
    view.nodes.tools.iter().any(|it| is_in(it) != Some(false))
}

/// Takes the unit cube to a box in the world around all of the tool that is lit.
fn box_around(tool: &ViewModel, lens: &Lens, graph: &Graph) -> Mat4 {
    let volume = volume::of(tool, lens, graph);
    let size = 2.0 * (Vec3::from(volume.half_extents()) + MARGIN);
    let in_view = Mat4::from_translation(volume.center().into()) * Mat4::from_scale(size);
    lens.tool_to_world() * lens.view.inverse() * in_view
}

/// The engine gives a terrain the lowest sort indices, so the box has pushed its shadow too.
fn submit_terrains(ctx: &mut RenderContext, view: &View) {
    let mut draws = intercept(ctx, true, |ctx| {
        let graph = ctx.graph;
        let casters = view.nodes.casters.iter().map(|&node| &graph[node]);
        for terrain in casters.filter(|node| node.is_terrain()) {
            terrain.collect_render_data(ctx);
        }
    });
    for mut draw in draws.take_all() {
        draw.key = Step::Cutouts.key();
        draw.submit(ctx.storage);
    }
}

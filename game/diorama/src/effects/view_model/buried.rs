//! Keeps a tool lit inside a wall.
//!
//! At its real depth a buried part is in the wall's shadow, and would turn black. So the shadow
//! casters within the tool's reach are drawn again on its mask, to the depth alone and a little
//! nearer than they are. A part inside a wall is then lit as if it lay just before the wall's face.

use super::{
    SHADER,
    steps::{depth_uniforms, is_opaque, testing},
};
use crate::{
    effects::sprites::{self, Sprites},
    gpu::{
        Draw, EnginePass, Program, Step, Wraps, intercept, invisible,
        stencil::{Stencil, TOOL},
        writing_depth,
    },
    nodes::view_model::lens::Lens,
    prelude::*,
    view::{View, frustum_of_box},
};
use fyrox::{core::math::frustum::Frustum, graphics::CompareFunc};

/// How far casters count, as a multiple of the distance to the tool's tip.
const REACH: f32 = 1.11;
/// A caster's depth is brought this many times as far from the depth at that reach. A wall at the
/// tip is then a sixth nearer.
const PULL: f32 = 3.0;

pub(super) static BURIED: Program = buried();
/// For what is pulled through the camera's near plane, and so must write its depth pixel by pixel.
pub(super) static BURIED_CLOSE: Program = buried().defining("CLOSE");

const fn buried() -> Program {
    Program::new(&SHADER, "Buried", |base| {
        writing_depth(invisible(testing(CompareFunc::Less, base))).only_on(TOOL)
    })
    .in_pass(EnginePass::GBuffer)
    .wrapping(Wraps::World)
}

/// `volume` holds the tool, in view space.
pub(super) fn submit(
    ctx: &mut RenderContext,
    view: &View,
    world: &Sprites,
    lens: &Lens,
    volume: &AxisAlignedBoundingBox,
) {
    let reach = -volume.min.z * REACH;
    // A little past what is pulled to the near plane, so that the two programs leave no gap.
    let close = 1.01 * PULL / (1.0 / ctx.observer_position.z_near + (PULL - 1.0) / reach);
    let uniforms = depth_uniforms(lens)
        .with("reach", reach)
        .with("pull", PULL)
        .with("close", close);
    for (program, range) in [(&BURIED, reach), (&BURIED_CLOSE, close)] {
        let Some(frustum) = within(range, lens) else {
            return;
        };
        let mut casters = casters(ctx, view, world, &frustum);
        if casters.is_empty() {
            return;
        }
        for caster in casters.take_all().filter(is_opaque) {
            if let Some(mut draw) = caster.wrap(program, Step::ToolBuried.key(), &view.uniforms) {
                draw.instance.node_handle = Handle::NONE;
                draw.set("dioramaLens", &uniforms).submit(ctx.storage);
            }
        }
    }
}

fn casters(ctx: &mut RenderContext, view: &View, world: &Sprites, frustum: &Frustum) -> List<Draw> {
    intercept(ctx, false, |ctx| {
        let ctx = &mut RenderContext {
            frustum: Some(frustum),
            storage: ctx.storage,
            dynamic_surface_cache: ctx.dynamic_surface_cache,
            ..*ctx
        };
        for &node in view.nodes.casters.iter() {
            ctx.graph[node].collect_render_data(ctx);
        }
        sprites::submit_casters_as_cutouts(ctx, view, world);
    })
}

/// A box around the camera's frustum, from the eye to `reach` metres. The frustum itself would cull
/// less: its planes fan out, and few large meshes lie wholly outside any one of them.
fn within(reach: f32, lens: &Lens) -> Option<Frustum> {
    if !reach.is_normal() {
        return None;
    }
    let half = reach / Vec2::new(lens.projection.x_axis.x, lens.projection.y_axis.y);
    let to_world = lens.view.inverse();
    let corners = [half, -half, half.with_x(-half.x), half.with_y(-half.y)];
    let corners = corners.map(|corner| to_world.transform_point3(corner.extend(-reach)));
    let eye = to_world.w_axis.truncate();
    frustum_of_box(
        corners.into_iter().fold(eye, Vec3::min),
        corners.into_iter().fold(eye, Vec3::max),
    )
}

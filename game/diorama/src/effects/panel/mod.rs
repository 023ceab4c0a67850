//! Draws a `Panel`: its interface is painted to a texture, and one forward quad wears that.

mod paint;

pub(crate) use paint::paint;

use crate::{Panel, prelude::*};
use fyrox::{
    core::algebra::Matrix4,
    renderer::{bundle::SurfaceInstanceData, is_shadow_pass},
    scene::mesh::RenderPath,
};

pub(crate) fn submit(panel: &Panel, ctx: &mut RenderContext) {
    if is_shadow_pass(ctx.render_pass_name)
        || !panel.should_be_rendered(ctx.frustum, ctx.render_mask)
    {
        return;
    }
    let screen = panel.screen();
    let stretch = Matrix4::new_nonuniform_scaling(&panel.size.push(1.0));
    ctx.storage.push(
        &screen.quad,
        &screen.material,
        RenderPath::Forward,
        ctx.calculate_sorting_index(panel.global_position()),
        SurfaceInstanceData {
            world_transform: panel.global_transform() * stretch,
            node_handle: panel.handle(),
            ..Default::default()
        },
    );
}

//! Draws a `Panel`: its interface is painted to a texture, and one forward quad wears that.

mod paint;
mod pointer;

pub(crate) use paint::paint;
pub use pointer::{PanelHit, PanelPointer};

use crate::{
    Panel, SpriteAnchor,
    nodes::graph::ancestors,
    prelude::*,
    view::{Viewpoint, in_view},
};
use fyrox::{
    core::algebra::Matrix4,
    renderer::{bundle::SurfaceInstanceData, is_shadow_pass},
    scene::mesh::{
        RenderPath,
        surface::{SurfaceData, SurfaceResource},
    },
};
use std::sync::LazyLock;

static QUAD: LazyLock<SurfaceResource> =
    LazyLock::new(|| SurfaceResource::new_embedded(SurfaceData::make_quad(&Matrix4::identity())));

pub(crate) fn submit(panel: &Panel, ctx: &mut RenderContext) {
    // Its bounding box cannot know how large a panel is for this camera, or how long a label is.
    let fits_box = *panel.screen_height <= 0.0 && panel.label.text.is_empty();
    if is_shadow_pass(ctx.render_pass_name)
        || !panel.should_be_rendered(ctx.frustum.filter(|_| fits_box), ctx.render_mask)
    {
        return;
    }
    let screen = panel.screen();
    let anchor = ancestors(ctx.graph, panel).find_map(Node::cast::<SpriteAnchor>);
    let shift = anchor.map_or(Vec3::ZERO, |anchor| anchor.memory.shift.get());
    let eye = Viewpoint::new(ctx.observer_position);
    let transform = rectangle(panel, screen.paper.pixels, &eye, shift);
    let centre = transform.w_axis.truncate() + shift;
    let radius = (transform.x_axis.length() + transform.y_axis.length()) / 2.0;
    if panel.frustum_culling() && !in_view(ctx.frustum, centre, radius) {
        return;
    }
    // One that is on top writes no depth, so it must come after what it covers.
    let sorted_at = match *panel.on_top {
        true => eye.position.lerp(centre, 0.05),
        false => Vec3::from(panel.global_position()) + shift,
    };
    ctx.storage.push(
        &QUAD,
        &screen.material,
        RenderPath::Forward,
        ctx.calculate_sorting_index(sorted_at.into()),
        SurfaceInstanceData {
            world_transform: transform.into(),
            node_handle: panel.handle(),
            ..Default::default()
        },
    );
}

/// Takes a unit square about the origin to the panel as `eye` sees it, when its texture has
/// `pixels`. An anchor will move it by `shift` afterwards.
fn rectangle(panel: &Panel, pixels: Vector2<u32>, eye: &Viewpoint, shift: Vec3) -> Mat4 {
    let mut transform = Mat4::from(panel.global_transform());
    if *panel.faces_camera {
        transform.x_axis = (eye.right * transform.x_axis.length()).extend(0.0);
        transform.y_axis = (eye.up * transform.y_axis.length()).extend(0.0);
        transform.z_axis = eye.back.extend(0.0);
    }
    let mut size = Vec2::from(*panel.size);
    if *panel.screen_height > 0.0 && size.y != 0.0 {
        let height =
            *panel.screen_height * eye.frame_height_at(transform.w_axis.truncate() + shift);
        size *= height / size.y.abs();
        transform.x_axis = transform.x_axis.normalize_or_zero();
        transform.y_axis = transform.y_axis.normalize_or_zero();
    }
    size *= Vec2::from(pixels.cast::<f32>()) / Vec2::from(panel.pixels().cast::<f32>());
    let centre = (0.5 - Vec2::from(*panel.pivot)) * size;
    transform * Mat4::from_translation(centre.extend(0.0)) * Mat4::from_scale(size.extend(1.0))
}

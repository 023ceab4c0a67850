//! Draws every mark as a box that finds the ground inside it, from the G-buffer's depth. So it
//! follows ramps and river beds, and has no depth of its own to flicker.

use super::{Mark, MarkShape};
use crate::{
    Technique,
    figure::{Mesh, Vertex},
    frame::{
        Frame, node_of,
        order::Step,
        stencil::{GROUND, Stencil, TOOL},
        view::in_view,
    },
    ground::Terrain,
    prelude::*,
    shading::{Draw, Library, Program, no_depth_test, over},
};
use fyrox::{
    core::math::frustum::Frustum,
    graphics::{CullFace, DrawParameters},
};
use std::ops::Range;

pub(crate) const LIBRARY: Library = Library::plain("mark.glsl", include_str!("mark.glsl"));
const SHADER: &str = include_str!("mark.shader");
/// The box's far faces, which show even with the camera inside it.
pub(crate) static PROJECTED: Program = Program::new(SHADER, "Projected", |state| {
    DrawParameters {
        cull_face: Some(CullFace::Front),
        ..no_depth_test(over(state))
    }
    .only_on(GROUND)
    .never_on(TOOL)
});
/// The naive way: a flat square just above the mark's node.
static FLOATING: Program = Program::new(SHADER, "Floating", |state| DrawParameters {
    cull_face: Some(CullFace::Back),
    ..over(state)
});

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
/// The most that a mark sinks, in metres: the limit of `Ground::wading_depth`.
const DEEPEST_BED: f32 = 10.0;

/// A column that holds all of `marks`, on whatever ground. `None` if there are none.
pub(crate) fn extent(graph: &Graph, marks: &[Handle<Node>]) -> Option<Frustum> {
    let marks = marks
        .iter()
        .filter_map(|&mark| node_of::<Mark>(graph, mark));
    let (min, max) = marks
        .map(|mark| {
            let (centre, reach) = (
                Vec3::from(mark.global_position()),
                mark.half_size().length(),
            );
            let half = Vec3::new(reach, *mark.reach + DEEPEST_BED, reach);
            (centre - half, centre + half)
        })
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let column = Mat4::orthographic_rh_gl(min.x, max.x, min.y, max.y, -max.z, -min.z);
    Frustum::from_view_projection_matrix(column.into())
}

pub(crate) fn submit(ctx: &mut RenderContext, frame: &Frame) {
    let mark = |handle| node_of::<Mark>(ctx.graph, handle);
    let marks = frame.survey.marks.iter().filter_map(|&handle| mark(handle));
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
    if order.is_empty() {
        return;
    }
    order.sort_unstable();

    let mut mesh = Mesh::default();
    let mut runs = List::<(Option<TextureResource>, Range<usize>)>::default();
    for mark in order.iter().filter_map(|&(.., handle)| mark(handle)) {
        let first = mesh.triangles.len();
        mark.add_to(&mut mesh, frame);
        let texture = mark
            .texture
            .clone_inner()
            .filter(|_| *mark.shape == MarkShape::Picture);
        match runs.last_mut() {
            Some((shared, run)) if texture.is_none() || *shared == texture => {
                run.end = mesh.triangles.len()
            }
            _ => runs.push((texture, first..mesh.triangles.len())),
        }
    }
    let (surface, records) = mesh.finish();
    let program = if frame.on(Technique::GroundMask) {
        &PROJECTED
    } else {
        &FLOATING
    };
    for (n, (texture, triangles)) in runs.take_all().enumerate() {
        let draw = Draw::new(
            surface.clone(),
            program,
            Step::Marks.nth(n as u64),
            &frame.shared,
        );
        draw.triangles(triangles)
            .bind("dioramaRecords", records.clone())
            .bind("art", texture)
            .submit(ctx.storage);
    }
}

impl Mark {
    pub(crate) fn is_in(&self, frustum: Option<&Frustum>, terrain: &Terrain) -> bool {
        let (size, centre) = (
            self.half_size(),
            terrain.footing(self.global_position().into()).foot,
        );
        size.min_element() > 0.0 && in_view(frustum, centre, size.length() + *self.reach)
    }

    /// Half its width and length, in metres.
    fn half_size(&self) -> Vec2 {
        Vec2::new(self.side_vector().norm(), self.look_vector().norm()) * *self.radius
    }

    /// The record's layout is described in mark.glsl.
    fn add_to(&self, mesh: &mut Mesh, frame: &Frame) {
        let footing = frame.terrain.footing(self.global_position().into());
        // In water it stays on the bed, and off the bank.
        let above = footing.waterline.map_or(*self.reach, |surface| {
            self.reach.min(surface - footing.foot.y)
        });
        let right = Vec3::from(self.side_vector()).xz().normalize_or(Vec2::X);
        let size = self.half_size();
        let edge = if frame.on(Technique::Circle) {
            *self.edge
        } else {
            *self.edge * size.x / PICTURED_RADIUS
        };
        let record = mesh.add_record([
            (footing.foot - frame.stance.position).extend(*self.shape as u32 as f32),
            Vec4::new(right.x, right.y, size.x, size.y),
            Vec4::new(edge, *self.fill, f32::from(u8::from(*self.lit)), 0.0),
            Vec4::new(-*self.reach, above, 0.0, 0.0),
        ]);
        let colour = [self.colour.r, self.colour.g, self.colour.b, self.colour.a];
        let corner = |n: u32| {
            let position = [1, 2, 4].map(|bit| if n & bit == 0 { -1.0 } else { 1.0 });
            Vertex {
                position,
                uv: [0.0; 2],
                colour,
                record,
            }
        };
        mesh.add((0..8).map(corner), &BOX);
    }
}

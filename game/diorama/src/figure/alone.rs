//! One figure by itself, turned on the CPU, for the editor to pick and to outline.

use super::{Figure, Mesh, Quad, Vertex, steps::SHADER, texture_size};
use crate::{
    Blend, Facing,
    frame::{order::Step, view::Eye},
    prelude::*,
    shading::{Draw, Program, Shared},
};
use glam::Mat3;
use std::iter::successors;

/// The editor asks each frame, so a huge field answers with only this many of its cards.
const MOST_CARDS: usize = 20_000;

static ALONE: Program = Program::new(SHADER, "Alone", |state| state);

pub(super) fn submit(handle: Handle<Node>, ctx: &mut RenderContext) {
    let node = ctx.graph.try_get_node(handle).ok();
    let Some(node) = node.filter(|node| node.should_be_rendered(ctx.frustum, ctx.render_mask))
    else {
        return;
    };
    let Some(shape) = Figure::of(node) else {
        return;
    };
    // Light, such as a sunbeam across the view, would take every click. With no triangles to pick,
    // the editor finds it by its pivot.
    let picking = ctx.render_pass_name.is_empty();
    if picking && matches!(shape, Figure::Card(card) if *card.blend == Blend::Additive) {
        return;
    }
    let eye = Eye::new(ctx.observer_position);
    let transform = Mat4::from(node.global_transform());
    let basis = Mat3::from_mat4(transform);
    let to_plane = shape.to_plane(basis);
    let owner = owner_of(node, shape, ctx.graph);
    let (right, up) = match owner.map_or(shape.facing(), |_| Facing::Upright) {
        Facing::Flat => (basis.x_axis, -basis.z_axis),
        Facing::Upright => eye.upright_axes(),
        Facing::Billboard => (eye.right, eye.up),
    };
    // An attachment leans back with its owner, about the owner's foot.
    let lean = owner.map_or(Vec3::ZERO, |owner| {
        let offset = Vec3::from(node.global_position() - owner.global_position());
        let along = |axis: Vector3<f32>| Vec3::from(axis).normalize_or_zero().dot(offset);
        let in_plane = right * along(owner.side_vector()) + up * along(owner.up_vector());
        // Just off the owner's plane, so that a click takes whichever of the two is drawn on top.
        let side = if shape.look().sort_order < 0 {
            -1.0
        } else {
            1.0
        };
        in_plane - offset + right.cross(up) * side * 0.01
    });
    let vertex = |pivot: Vec3, (position, texel): (Vec2, Vec2)| {
        let position = to_plane * position;
        let foot = transform.transform_point3(pivot) + lean;
        let position = foot + right * position.x + up * position.y;
        Vertex {
            position: position.into(),
            uv: texel.into(),
            colour: [255; 4],
            record: 0.0,
        }
    };

    let mut submit = |mesh: Mesh, texture: &TextureResource| {
        #[cfg(feature = "editor")]
        let mesh = if picking {
            crate::editor::click::under_click(mesh, texture)
        } else {
            mesh
        };
        let mut draw = Draw::new(
            mesh.finish().0,
            &ALONE,
            Step::BeingColour.place(),
            &Shared::default(),
        );
        draw.instance.node_handle = handle;
        draw.bind("art", texture.clone()).submit(ctx.storage);
    };
    let quads = |quads: &mut dyn Iterator<Item = (Vec3, Quad)>| {
        let mut mesh = Mesh::default();
        for (pivot, quad) in quads {
            mesh.add(
                quad.corners().map(|corner| vertex(pivot, corner)),
                &Mesh::QUAD,
            );
        }
        mesh
    };
    if let Some((texture, quad)) = shape.quad() {
        return submit(quads(&mut [(Vec3::ZERO, quad)].into_iter()), &texture);
    }
    match shape {
        Figure::Card(_) => {}
        Figure::Field(field) => {
            if let Some((texture, cells)) = field.quads(0.0) {
                submit(
                    quads(&mut field.placed_quads(&cells).take(MOST_CARDS)),
                    &texture,
                );
            }
        }
        Figure::Rig(rig) => {
            rig.with_layers(|layers| {
                for run in &layers.batches {
                    let size = texture_size(&run.texture)
                        .map_or(Vec2::ONE, |size| size.cast::<f32>().into());
                    let vertices = layers
                        .vertices
                        .iter()
                        .map(|v| vertex(Vec3::ZERO, (v.position, v.uv * size)));
                    let mut mesh = Mesh::default();
                    mesh.add(vertices, &layers.triangles[run.triangles.clone()]);
                    submit(mesh, &run.texture);
                }
            });
        }
    }
}

/// The figure in whose plane `node` is drawn: the topmost upright card or rig above it.
fn owner_of<'a>(node: &Node, shape: Figure, graph: &'a Graph) -> Option<&'a Node> {
    let stands =
        |shape: Figure| shape.facing() != Facing::Flat && !matches!(shape, Figure::Field(_));
    let owns = |shape: Figure| stands(shape) && shape.facing() == Facing::Upright;
    let parent = |node: &Node| graph.try_get_node(node.parent()).ok();
    successors(parent(node).filter(|_| stands(shape)), |node| parent(node))
        .filter(|node| Figure::of(node).is_some_and(owns))
        .last()
}

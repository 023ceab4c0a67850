//! One sprite by itself, turned on the CPU, for the editor to pick and to outline.

use super::SHADER;
use crate::{
    Blend, Facing,
    gpu::{BatchMesh, BatchVertex, Draw, Program, Step, ViewUniforms},
    nodes::{
        quad::{Quad, texel_alpha, texture_size},
        sprite::{SpriteNode, attachment_offset},
    },
    prelude::*,
    view::Viewpoint,
};
use fyrox::core::math::{get_barycentric_coords, ray::Ray};
use glam::Mat3;

/// The editor asks each frame, so a huge field answers with only this many of its cards.
const MOST_CARDS: usize = 20_000;

static PICKING: Program = Program::new(&SHADER, "Picking", |state| state);

/// During a `click`, the sprite's empty pixels are left out, so that the click passes through them.
pub(crate) fn submit_for_picking(
    handle: Handle<Node>,
    ctx: &mut RenderContext,
    click: Option<Ray>,
) {
    let node = ctx.graph.try_get_node(handle).ok();
    let Some(node) = node.filter(|node| node.should_be_rendered(ctx.frustum, ctx.render_mask))
    else {
        return;
    };
    let Some(sprite) = SpriteNode::of(node) else {
        return;
    };
    // Light, such as a sunbeam across the view, would take every click. With no triangles to pick,
    // the editor finds it by its pivot.
    let picking = ctx.render_pass_name.is_empty();
    if picking && matches!(sprite, SpriteNode::Card(card) if *card.blend == Blend::Additive) {
        return;
    }
    let eye = Viewpoint::new(ctx.observer_position);
    let transform = Mat4::from(node.global_transform());
    let basis = Mat3::from_mat4(transform);
    let to_plane = sprite.to_plane(basis);
    let owner = sprite.owner(node, ctx.graph);
    let (right, up) = match sprite.facing_under(owner) {
        Facing::Flat => (basis.x_axis, -basis.z_axis),
        Facing::Upright => eye.upright_axes(),
        Facing::Vertical => (eye.upright_axes().0, Vec3::Y),
        Facing::Billboard => (eye.right, eye.up),
    };
    // An attachment leans back with its owner, about the owner's foot.
    let lean = owner.map_or(Vec3::ZERO, |owner| {
        let offset = Vec3::from(node.global_position() - owner.global_position());
        let in_plane = attachment_offset(owner, node.global_position().into());
        let in_plane = right * in_plane.x + up * in_plane.y;
        // Just off the owner's plane, so that a click takes whichever of the two is drawn on top.
        let side = if sprite.look().sort_order < 0 {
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
        BatchVertex {
            position: position.into(),
            uv: texel.into(),
            colour: [255; 4],
            instance: 0.0,
            dark: [0; 4],
        }
    };

    let mut submit = |mesh: BatchMesh, texture: &TextureResource| {
        let mesh = match click.filter(|_| picking) {
            Some(ray) => under_click(mesh, texture, &ray),
            None => mesh,
        };
        let mut draw = Draw::new(
            mesh.finish().0,
            &PICKING,
            Step::BlendedColour.key(),
            &ViewUniforms::default(),
        );
        draw.instance.node_handle = handle;
        draw.bind("art", texture.clone()).submit(ctx.storage);
    };
    let quads = |quads: &mut dyn Iterator<Item = (Vec3, Quad)>| {
        let mut mesh = BatchMesh::default();
        for (pivot, quad) in quads {
            mesh.add(
                quad.corners().map(|corner| vertex(pivot, corner)),
                &BatchMesh::QUAD,
            );
        }
        mesh
    };
    if let Some((texture, quad)) = sprite.shape().and_then(|shape| shape.quad) {
        return submit(quads(&mut [(Vec3::ZERO, quad)].into_iter()), &texture);
    }
    match sprite {
        SpriteNode::Card(_) => {}
        SpriteNode::Field(field) => {
            if let Some((texture, cells)) = field.quads(0.0) {
                submit(
                    quads(&mut field.placed_quads(&cells).take(MOST_CARDS)),
                    &texture,
                );
            }
        }
        SpriteNode::Rig(rig) => {
            rig.with_layers(|layers| {
                for batch in &layers.batches {
                    let size = texture_size(&batch.texture)
                        .map_or(Vec2::ONE, |size| size.cast::<f32>().into());
                    let vertices = layers
                        .vertices
                        .iter()
                        .map(|v| vertex(Vec3::ZERO, (v.position, v.uv * size)));
                    let mut mesh = BatchMesh::default();
                    mesh.add(vertices, &layers.triangles[batch.triangles.clone()]);
                    submit(mesh, &batch.texture);
                }
            });
        }
    }
}

/// Keeps only the triangles that show something along `ray`. The vertices of `mesh`
/// are in the world, and in texels of `art`.
fn under_click(mut mesh: BatchMesh, art: &TextureResource, ray: &Ray) -> BatchMesh {
    let art = art.state();
    let Some(art) = art.data_ref() else {
        return mesh;
    };
    mesh.triangles.retain(|triangle| {
        let vertices = triangle.0.map(|index| mesh.vertices[index as usize]);
        let [a, b, c] = vertices.map(|vertex| Vector3::from(vertex.position));
        ray.triangle_intersection_point(&[a, b, c])
            .is_some_and(|point| {
                let (u, v, w) = get_barycentric_coords(&point, &a, &b, &c);
                let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.uv));
                // The selection outline is drawn around the same pixels.
                texel_alpha(art, a * u + b * v + c * w).is_none_or(|alpha| alpha >= 128)
            })
    });
    mesh
}

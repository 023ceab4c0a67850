//! One sprite by itself, turned on the CPU, for the editor to pick and to outline.

use super::target::Target;
use crate::{
    Blend,
    effects::sprites::SHADER,
    gpu::{BatchMesh, BatchVertex, Draw, Program, Step, ViewUniforms},
    nodes::{
        quad::{Quad, texture_size},
        sprite::SpriteNode,
    },
    prelude::*,
    view::{PicturePlane, Terrain, Viewpoint, sight},
};
use fyrox::core::math::ray::Ray;

/// The editor asks each frame, so a huge field answers with only this many of its cards.
const MOST_CARDS: usize = 20_000;

static PICKING: Program = Program::new(&SHADER, "Picking", |state| state);

/// The editor picks by the triangles that a node submits. During a `click`, that is one small
/// square where the click meets a drawn pixel, if it does.
pub(crate) fn submit_for_picking(
    handle: Handle<Node>,
    ctx: &mut RenderContext,
    click: Option<Ray>,
) {
    if ctx.render_pass_name.as_str() == sight::PASS {
        return;
    }
    let graph = ctx.graph;
    let node = graph.try_get_node(handle).ok();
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
    let (eye, click) = (
        Viewpoint::new(ctx.observer_position),
        click.filter(|_| picking),
    );
    let terrain = match click {
        Some(_) => Terrain::of_scene(graph),
        None => Terrain::new(graph, &[], false),
    };
    let target = Target::new(node, sprite, graph, &eye, &terrain);
    let mut submit = |mesh: BatchMesh, texture: &TextureResource| {
        let mut draw = Draw::new(
            mesh.finish().0,
            &PICKING,
            Step::BlendedColour.key(),
            &ViewUniforms::default(),
        );
        draw.instance.node_handle = handle;
        draw.bind("art", texture.clone()).submit(ctx.storage);
    };

    if let Some(ray) = click {
        let mut found = Vec::new();
        target.cross(&ray, &mut found);
        if let Some(depth) = found.iter().map(|it| it.depth).reduce(f32::min) {
            let centre = Vec3::from(ray.origin + ray.dir.normalize() * depth);
            let (texture, quad) = Quad::placeholder();
            // It is off centre, so that the ray does not run along the diagonal.
            let corner = |(at, texel): (Vec2, _)| {
                vertex(centre + eye.right * at.x + eye.up * (at.y - 0.25), texel)
            };
            let mut mesh = BatchMesh::new(1);
            mesh.add(quad.corners().map(corner), &BatchMesh::QUAD);
            submit(mesh, &texture);
        }
        return;
    }
    let placed = |plane: &PicturePlane, (position, texel): (Vec2, Vec2)| {
        vertex(
            plane.point(target.to_plane.transform_point2(position)),
            texel,
        )
    };
    let quads = |quads: &mut dyn Iterator<Item = (Vec3, Quad)>| {
        let mut mesh = BatchMesh::new(1);
        for (pivot, quad) in quads {
            let plane = target.plane(pivot);
            mesh.add(
                quad.corners().map(|corner| placed(&plane, corner)),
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
            let plane = target.plane(Vec3::ZERO);
            rig.with_layers(|layers| {
                for batch in &layers.batches {
                    let size = texture_size(&batch.texture)
                        .map_or(Vec2::ONE, |size| size.cast::<f32>().into());
                    let vertices = layers
                        .vertices
                        .iter()
                        .map(|v| placed(&plane, (v.position, v.uv * size)));
                    let mut mesh = BatchMesh::new(1);
                    mesh.add(vertices, &layers.triangles[batch.triangles.clone()]);
                    submit(mesh, &batch.texture);
                }
            });
        }
    }
}

fn vertex(position: Vec3, texel: Vec2) -> BatchVertex {
    BatchVertex {
        position: position.into(),
        uv: texel.into(),
        colour: [255; 4],
        instance: 0.0,
        dark: [0; 4],
    }
}

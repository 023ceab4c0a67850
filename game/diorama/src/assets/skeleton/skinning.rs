//! Turns a pose into the triangles that are drawn.

use super::{
    data::{Attachment, AttachmentFrame, Skeleton, Slot},
    layers::{LayerBatch, LayerVertex, Layers},
    pose::Pose,
    skins::ActiveSkins,
};
use glam::{Vec2, Vec4};

/// Fills `layers` with every visible attachment, from back to front. `scale` is metres a unit.
pub(crate) fn skin(
    skeleton: &Skeleton,
    skins: &ActiveSkins,
    pose: &Pose,
    scale: f32,
    layers: &mut Layers,
) {
    layers.vertices.clear();
    layers.triangles.clear();
    layers.batches.clear();
    let (numbers, switches) = (&pose.channels.numbers, &pose.channels.switches);
    let mut batch_key = None;

    for &slot in &skeleton.draw_orders[switches[skeleton.draw_order] as usize] {
        let slot = &skeleton.slots[usize::from(slot)];
        let Some(&Some(attachment)) = skins.attachments.get(switches[slot.shown] as usize) else {
            continue;
        };
        let attachment = &skeleton.attachments[attachment];
        let frame = attachment
            .frame
            .map_or(0, |switch| switches[switch] as usize);
        let frame = &attachment.frames[frame.min(attachment.frames.len() - 1)];
        let colour = Vec4::from_slice(&numbers[slot.colour..]) * attachment.colour * 255.0 + 0.5;
        let colour = [
            colour.x as u8,
            colour.y as u8,
            colour.z as u8,
            colour.w as u8,
        ];
        let page = &skeleton.pages[frame.page];
        let Some(texture) = &page.texture else {
            continue;
        };
        if colour[3] == 0 || !skins.has_bone[slot.bone] {
            continue;
        }

        let first = layers.vertices.len() as u32;
        let mut uvs = frame.uvs.iter();
        place_vertices(slot, attachment, frame, pose, |position| {
            let uv = uvs.next().copied().unwrap_or_default();
            layers.vertices.push(LayerVertex {
                position: position * scale,
                uv,
                colour,
            });
        });
        if batch_key.replace((frame.page, slot.blend)) != Some((frame.page, slot.blend)) {
            layers.batches.push(LayerBatch {
                texture: texture.clone(),
                premultiplied: page.premultiplied,
                blend: slot.blend,
                triangles: layers.triangles.len()..0,
            });
        }
        for &[a, b, c] in &frame.shape.triangles {
            layers.triangles.push([first + a, first + b, first + c]);
        }
        if let Some(batch) = layers.batches.last_mut() {
            batch.triangles.end = layers.triangles.len();
        }
    }

    let first = layers
        .vertices
        .first()
        .map_or(Vec2::ZERO, |vertex| vertex.position);
    let (mut min, mut max) = (first, first);
    for vertex in &layers.vertices {
        (min, max) = (min.min(vertex.position), max.max(vertex.position));
    }
    (layers.min, layers.max) = (min, max);
}

#[inline]
fn place_vertices(
    slot: &Slot,
    attachment: &Attachment,
    frame: &AttachmentFrame,
    pose: &Pose,
    mut emit: impl FnMut(Vec2),
) {
    let shape = &*frame.shape;
    let point = |index: usize| match attachment.deform {
        Some(offsets) => {
            shape.points[index] + Vec2::from_slice(&pose.channels.numbers[offsets + 2 * index..])
        }
        None => shape.points[index],
    };
    if shape.weights.is_empty() {
        let bone = pose.bones[slot.bone];
        for index in 0..shape.points.len() {
            emit(bone.transform_point2(point(index)));
        }
    }
    let mut sum = Vec2::ZERO;
    for (index, weight) in shape.weights.iter().enumerate() {
        sum += pose.bones[weight.bone].transform_point2(point(index)) * weight.share;
        if weight.ends_vertex {
            emit(std::mem::take(&mut sum));
        }
    }
}

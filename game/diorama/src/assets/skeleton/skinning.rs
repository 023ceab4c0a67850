//! Turns a pose into the triangles that are drawn, or into the rectangle that holds them.

use super::{
    attachment::{Attachment, AttachmentFrame, AttachmentKind, ImageAttachment, Shape},
    clipping::{ClipVertex, Clipper},
    data::Skeleton,
    layers::{LayerBatch, LayerVertex, Layers},
    pose::Pose,
    skins::ActiveSkins,
};
use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};
use std::cell::RefCell;

/// Clipping can multiply a mesh's triangles by the polygon's. Past this many in a pose, the rest
/// of what is clipped is left out.
const MOST_CLIPPED_TRIANGLES: usize = 1 << 20;

thread_local! {
    /// Few rigs clip, so each thread keeps one set of buffers for them all.
    static CLIPPING: RefCell<ClipBuffers> = RefCell::default();
}

#[derive(Default)]
struct ClipBuffers {
    clipper: Clipper,
    /// The mesh that is being clipped.
    vertices: Vec<ClipVertex>,
}

/// A skeleton whose bones are all in place.
#[derive(Clone, Copy)]
pub(super) struct Posed<'a> {
    pub skeleton: &'a Skeleton,
    pub skins: &'a ActiveSkins,
    pub pose: &'a Pose,
}

impl Posed<'_> {
    /// Fills `layers` with every visible attachment, from back to front. `scale` is metres a unit.
    pub fn skin(self, scale: f32, layers: &mut Layers) {
        let Self { skeleton, pose, .. } = self;
        layers.vertices.clear();
        layers.triangles.clear();
        layers.batches.clear();
        layers.pixel_art = skeleton.pages.iter().any(|page| page.pixel_art);
        layers.slots.clear();
        let mut batch_key = None;

        self.for_each_image(|attachment, image, frame, clipping| {
            let (slot, page) = (
                &skeleton.slots[attachment.slot],
                &skeleton.pages[frame.page],
            );
            let colour = Vec4::from(pose.numbers(slot.colour)) * image.colour;
            let colour = (colour * 255.0 + 0.5).as_u8vec4().to_array();
            let dark = slot
                .dark
                .map_or(Vec3::ZERO, |dark| pose.numbers(dark).into());
            let dark = (dark * 255.0 + 0.5).as_u8vec3().to_array();
            let Some(texture) = page.texture.as_ref().filter(|_| colour[3] > 0) else {
                return;
            };

            let first_triangle = layers.triangles.len();
            let vertex = |position: Vec2, uv: Vec2| LayerVertex {
                position: position * scale,
                uv,
                colour,
                dark,
            };
            if let Some(clipping) = clipping {
                self.clip(attachment, &frame.shape, &frame.uvs, clipping, |polygon| {
                    if layers.triangles.len() < MOST_CLIPPED_TRIANGLES {
                        let first = layers.vertices.len() as u32;
                        let fan =
                            (first + 2..first + polygon.len() as u32).map(|c| [first, c - 1, c]);
                        layers.triangles.extend(fan);
                        layers
                            .vertices
                            .extend(polygon.iter().map(|v| vertex(v.xy(), v.zw())));
                    }
                });
            } else {
                let first = layers.vertices.len() as u32;
                let mut uvs = frame.uvs.iter().copied();
                pose.place_vertices(skeleton, attachment, &frame.shape, |position| {
                    layers
                        .vertices
                        .push(vertex(position, uvs.next().unwrap_or_default()));
                });
                let triangles = frame.shape.triangles.iter();
                layers
                    .triangles
                    .extend(triangles.map(|&[a, b, c]| [first + a, first + b, first + c]));
            }
            if layers.triangles.len() == first_triangle {
                return;
            }
            layers.slots.push((attachment.slot, layers.triangles.len()));

            if batch_key.replace((frame.page, slot.blend)) != Some((frame.page, slot.blend)) {
                layers.batches.push(LayerBatch {
                    texture: texture.clone(),
                    premultiplied: page.premultiplied,
                    blend: slot.blend,
                    has_dark_tint: false,
                    triangles: first_triangle..first_triangle,
                });
            }
            if let Some(batch) = layers.batches.last_mut() {
                batch.triangles.end = layers.triangles.len();
                batch.has_dark_tint |= dark != [0; 3];
            }
        });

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

    /// The corners of the rectangle that holds every image shown, in the skeleton's units. As in
    /// an export's header, an image counts whatever its colour, and however the atlas trimmed it.
    pub fn extent(self) -> Option<(Vec2, Vec2)> {
        let mut extent = None;
        let mut include = |point: Vec2| {
            let (min, max) = extent.unwrap_or((point, point));
            extent = Some((min.min(point), max.max(point)));
        };
        self.for_each_image(|attachment, image, frame, clipping| {
            let shape = image.untrimmed.as_ref().unwrap_or(&frame.shape);
            match clipping {
                Some(clipping) => self.clip(attachment, shape, &[], clipping, |polygon| {
                    polygon.iter().for_each(|vertex| include(vertex.xy()))
                }),
                None => self
                    .pose
                    .place_vertices(self.skeleton, attachment, shape, &mut include),
            }
        });
        extent
    }

    /// Visits each image shown, from back to front, with the polygon that clips it, if any.
    fn for_each_image(
        self,
        mut visit: impl FnMut(&Attachment, &ImageAttachment, &AttachmentFrame, Option<&mut ClipBuffers>),
    ) {
        let Self {
            skeleton,
            skins,
            pose,
        } = self;
        let switches = &pose.channels.switches;
        CLIPPING.with_borrow_mut(|buffers| {
            let mut active_clipping = None;
            for &slot in &skeleton.draw_orders[switches[skeleton.draw_order] as usize] {
                let slot = usize::from(slot);
                match pose
                    .shown(skeleton, skins, slot)
                    .map(|shown| (shown, &shown.kind))
                {
                    Some((attachment, AttachmentKind::Image(image))) => {
                        let frame = image.frame.map_or(0, |switch| switches[switch] as usize);
                        let frame = &image.frames[frame.min(image.frames.len() - 1)];
                        visit(
                            attachment,
                            image,
                            frame,
                            active_clipping.and(Some(&mut *buffers)),
                        );
                    }
                    // Only one polygon clips at a time.
                    Some((attachment, AttachmentKind::Clipping(clipping)))
                        if active_clipping.is_none() =>
                    {
                        let polygon = &mut buffers.clipper.polygon;
                        polygon.clear();
                        pose.place_vertices(skeleton, attachment, &clipping.shape, |corner| {
                            polygon.push(corner)
                        });
                        buffers.clipper.triangulate();
                        active_clipping = Some(clipping);
                    }
                    _ => {}
                }
                active_clipping =
                    active_clipping.filter(|clipping| clipping.last_slot != Some(slot));
            }
        });
    }

    /// Calls `emit` with each convex part of a mesh that lies inside the clipping polygon.
    fn clip(
        self,
        attachment: &Attachment,
        shape: &Shape,
        uvs: &[Vec2],
        ClipBuffers { clipper, vertices }: &mut ClipBuffers,
        mut emit: impl FnMut(&[ClipVertex]),
    ) {
        vertices.clear();
        self.pose
            .place_vertices(self.skeleton, attachment, shape, |position| {
                let uv = uvs.get(vertices.len()).copied().unwrap_or_default();
                vertices.push(Vec4::new(position.x, position.y, uv.x, uv.y));
            });
        for triangle in &shape.triangles {
            clipper.clip(triangle.map(|index| vertices[index as usize]), &mut emit);
        }
    }
}

//! A field's cards as the GPU holds them. They are made again only when the cards change.

use super::{CardField, FieldCard};
use crate::{
    gpu::scratch::{self, floats},
    prelude::*,
};
use fyrox::{
    core::math::{TriangleDefinition, frustum::Frustum},
    scene::mesh::{
        buffer::{
            BytesStorage, TriangleBuffer, VertexAttributeDescriptor, VertexAttributeUsage,
            VertexBuffer,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use std::{
    cell::RefCell,
    ops::Range,
    sync::{Arc, Weak},
};

/// Cards are sorted into at most this many strips across the field, and culled by the strip.
const MOST_STRIPS: usize = 128;
const SMALLEST_STRIP: usize = 64;

#[derive(Debug)]
pub(crate) struct Baked {
    /// Two triangles for each card. The shader reads only their vertices' numbers.
    pub surface: SurfaceResource,
    /// Two texels for each card, as `D_ReadFieldCard` in sprites/vertex.glsl reads them.
    pub cards: TextureResource,
    /// Whether any card has an `order`.
    pub is_stacked: bool,
    /// The triangles of each strip, and the box that holds its pivots.
    strips: Vec<(Range<usize>, AxisAlignedBoundingBox)>,
    largest_scale: f32,
    /// In metres.
    deepest_sinking: f32,
    source: Weak<Vec<FieldCard>>,
    /// The water that the cards were sunk in, and where the field then was.
    water: Option<(u64, Mat4)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct BakedCache(RefCell<Option<Arc<Baked>>>);

/// The water of a scene, as a field needs it.
pub(crate) struct Wading<'a> {
    /// Changes when the water or the land under it does. `None` with no water.
    pub revision: Option<u64>,
    /// How far a foot at a point of the world sinks, in metres.
    pub sinking: &'a dyn Fn(Vec3) -> f32,
}

impl CardField {
    /// With `wading`, cards that stand in water are sunk.
    pub(crate) fn baked(&self, wading: Option<&Wading>) -> Arc<Baked> {
        let transform = Mat4::from(self.global_transform());
        let stands = self.facing.stands();
        let water = wading
            .and_then(|wading| wading.revision)
            .filter(|_| stands)
            .map(|revision| (revision, transform));
        let mut cache = self.cache.0.borrow_mut();
        // Changing the cards moves them to a new allocation, since this cache refers to the old.
        cache.take_if(|baked| {
            baked.source.as_ptr() != Arc::as_ptr(&self.cards.0)
                || wading.is_some() && baked.water != water
        });
        let sinking = |card: &FieldCard| match wading.filter(|_| water.is_some()) {
            Some(wading) => (wading.sinking)(transform.transform_point3(card.position.into())),
            None => 0.0,
        };
        cache
            .get_or_insert_with(|| Arc::new(Baked::new(&self.cards.0, water, sinking)))
            .clone()
    }

    /// A height in the world that no card's foot is below.
    pub(crate) fn lowest_foot(&self) -> f32 {
        let baked = self.baked(None);
        let pivots = baked.bounds(0.0).transform(&self.global_transform());
        pivots.min.y - baked.deepest_sinking
    }
}

impl Baked {
    fn new(
        source: &Arc<Vec<FieldCard>>,
        water: Option<(u64, Mat4)>,
        sinking: impl Fn(&FieldCard) -> f32,
    ) -> Self {
        let is_finite =
            |card: &&FieldCard| Vec3::from(card.position).is_finite() && card.scale.is_finite();
        let mut cards: Vec<_> = source.iter().filter(is_finite).collect();
        cards.sort_by(|a, b| a.position.z.total_cmp(&b.position.z));

        let texels = cards.iter().flat_map(|card| {
            let cell = u32::from(card.cell) | u32::from(card.flips()) << 16;
            let tint = u32::from_be_bytes([0, card.tint.r, card.tint.g, card.tint.b]);
            [
                card.position.push(card.scale).into(),
                [
                    cell as f32,
                    f32::from(card.order),
                    tint as f32,
                    sinking(card),
                ],
            ]
        });
        let texels: Vec<[f32; 4]> = texels.collect();
        let per_strip = cards.len().div_ceil(MOST_STRIPS).max(SMALLEST_STRIP);
        let strips = cards.chunks(per_strip).enumerate().map(|(n, strip)| {
            let mut bounds = AxisAlignedBoundingBox::default();
            strip
                .iter()
                .for_each(|card| bounds.add_point(card.position));
            (2 * n * per_strip..2 * (n * per_strip + strip.len()), bounds)
        });
        Self {
            surface: quads(cards.len()),
            cards: scratch::lasting_data_texture(&texels),
            deepest_sinking: texels.chunks(2).map(|card| card[1][3]).fold(0.0, f32::max),
            is_stacked: cards.iter().any(|card| card.order > 0),
            strips: strips.collect(),
            largest_scale: cards
                .iter()
                .map(|card| card.scale.abs())
                .fold(0.0, f32::max),
            source: Arc::downgrade(source),
            water,
        }
    }

    /// The box that holds cards which, at a scale of 1, extend `reach` from their pivots.
    pub fn bounds(&self, reach: f32) -> AxisAlignedBoundingBox {
        if self.strips.is_empty() {
            return AxisAlignedBoundingBox::unit();
        }
        let mut bounds = AxisAlignedBoundingBox::default();
        self.strips
            .iter()
            .for_each(|(_, strip)| bounds.add_box(self.grown(strip, reach)));
        bounds
    }

    /// The triangles from the first strip in view to the last: still one draw.
    pub fn triangles_in(
        &self,
        frustum: Option<&Frustum>,
        transform: Mat4,
        reach: f32,
    ) -> Option<Range<usize>> {
        let in_view = |(_, strip): &&(Range<usize>, AxisAlignedBoundingBox)| {
            frustum.is_none_or(|frustum| {
                meets(
                    frustum,
                    &self.grown(strip, reach).transform(&transform.into()),
                )
            })
        };
        let first = self.strips.iter().find(in_view)?;
        let last = self.strips.iter().rfind(in_view)?;
        Some(first.0.start..last.0.end)
    }

    fn grown(&self, pivots: &AxisAlignedBoundingBox, reach: f32) -> AxisAlignedBoundingBox {
        let margin = Vector3::repeat(reach * self.largest_scale);
        AxisAlignedBoundingBox::from_min_max(pivots.min - margin, pivots.max + margin)
    }
}

/// Whether no plane of `frustum` has all of `bounds` outside it.
fn meets(frustum: &Frustum, bounds: &AxisAlignedBoundingBox) -> bool {
    frustum.planes().iter().all(|plane| {
        plane.dot(&bounds.center()) + plane.normal.abs().dot(&bounds.half_extents()) >= 0.0
    })
}

fn quads(count: usize) -> SurfaceResource {
    // The engine wants a vertex buffer. With a divisor, one vertex serves every index.
    let layout = [VertexAttributeDescriptor {
        divisor: 1,
        ..floats(VertexAttributeUsage::Position, 1, 0)
    }];
    let vertices = VertexBuffer::new_with_layout(&layout, 1, BytesStorage::new(vec![0f32]))
        .expect("the floats were counted for this layout");
    let quad = |n: u32| {
        [[0, 1, 2], [0, 2, 3]]
            .map(|corners| TriangleDefinition(corners.map(|corner| 4 * n + corner)))
    };
    let triangles = TriangleBuffer::new((0..count as u32).flat_map(quad).collect());
    SurfaceResource::new_embedded(SurfaceData::new(vertices, triangles))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_takes_under_100_bytes() {
        let cards = Arc::new(vec![FieldCard::new(Vector3::zeros(), 0); 100_000]);
        let baked = Baked::new(&cards, None, |_| 0.0);
        let surface = baked.surface.data_ref();
        let bytes = size_of_val(&cards[..])
            + baked.cards.data_ref().data().len()
            + surface.vertex_buffer.raw_data().len()
            + size_of_val(surface.geometry_buffer.triangles_ref());
        assert!((1..100).contains(&(bytes / cards.len())), "{bytes} bytes");
    }
}

//! Refuses a skeleton that is small as a file, but whose every pose would be slow.
//!
//! Paths and clipping polygons multiply other counts, so the limits here are on the products. A
//! slot shows one attachment at a time, and each slot is counted by its largest.

use super::Cause;
use crate::{
    assets::skeleton::{
        attachment::AttachmentKind,
        data::{ConstraintKind, Skeleton},
    },
    import::limits::Limit,
};

/// Each path constraint measures its path in every pose.
const FOLLOWED_POINTS: Limit = Limit::new("path points under path constraints", 1 << 16);
/// Each polygon is triangulated in every pose, at a cost of up to the square of its size.
const POLYGON_POINTS: Limit = Limit::new("points in one clipping polygon", 1 << 9);
const CLIPPING_POINTS: Limit = Limit::new("clipping points", 1 << 12);
/// Every triangle may be tested against every piece of the largest polygon.
const CLIPPING_TESTS: Limit = Limit::new("triangles times clipping points", 1 << 24);

/// The most of each thing that one slot can show.
#[derive(Clone, Copy, Default)]
struct Largest {
    triangles: u64,
    path_points: u64,
    clipping_points: u64,
}

pub fn check(skeleton: &Skeleton) -> Result<(), Cause> {
    let mut slots = vec![Largest::default(); skeleton.slots.len()];
    for attachment in &skeleton.attachments {
        let slot = &mut slots[attachment.slot];
        let (largest, count) = match &attachment.kind {
            AttachmentKind::Image(image) => {
                (&mut slot.triangles, image.frames[0].shape.triangles.len())
            }
            AttachmentKind::Path(_) => (&mut slot.path_points, attachment.point_count()),
            AttachmentKind::Clipping(_) => (&mut slot.clipping_points, attachment.point_count()),
            AttachmentKind::BoundingBox { .. } | AttachmentKind::Point { .. } => continue,
        };
        *largest = (*largest).max(count as u64);
    }

    let followed = skeleton
        .constraints
        .iter()
        .map(|constraint| match &constraint.kind {
            ConstraintKind::Path(path) => slots[path.slot].path_points,
            _ => 0,
        });
    FOLLOWED_POINTS.check(followed.sum::<u64>())?;
    let polygons = || slots.iter().map(|slot| slot.clipping_points);
    let largest_polygon = polygons().max().unwrap_or(0);
    POLYGON_POINTS.check(largest_polygon)?;
    CLIPPING_POINTS.check(polygons().sum::<u64>())?;
    let triangles: u64 = slots.iter().map(|slot| slot.triangles).sum();
    CLIPPING_TESTS.check(triangles * largest_polygon)
}

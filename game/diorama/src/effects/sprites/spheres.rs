//! Culls a batch of casters, which is made once, for each shadow map that it serves.

use crate::{prelude::*, view::in_view};
use fyrox::core::math::frustum::Frustum;
use std::ops::Range;

/// What holds one sprite's triangles in a batch.
pub(super) struct Sphere {
    pub centre: Vec3,
    /// In metres.
    pub radius: f32,
    pub triangles: Range<usize>,
}

/// The triangles from the first of `spheres` within `frustum` to the last: still one draw.
pub(super) fn triangles_in(spheres: &[Sphere], frustum: Option<&Frustum>) -> Option<Range<usize>> {
    let shows = |it: &&Sphere| in_view(frustum, it.centre, it.radius);
    let (first, last) = (spheres.iter().find(shows)?, spheres.iter().rfind(shows)?);
    Some(first.triangles.start..last.triangles.end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::frustum_of_box;

    #[test]
    fn a_map_draws_from_the_first_sprite_that_reaches_it_to_the_last() {
        let spheres = [0, 1, 2, 3].map(|n: usize| Sphere {
            centre: Vec3::X * 10.0 * n as f32,
            radius: 2.0,
            triangles: 2 * n..2 * n + 2,
        });
        let between = |from: f32, to: f32| {
            let map = frustum_of_box(Vec3::NEG_ONE.with_x(from), Vec3::ONE.with_x(to));
            triangles_in(&spheres, map.as_ref())
        };
        assert_eq!(between(11.0, 19.0), Some(2..6));
        assert_eq!(between(13.0, 17.0), None);
    }
}

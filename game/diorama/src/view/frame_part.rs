//! A rectangle of the frame, to which a full-screen step can be kept.

use super::Viewpoint;
use crate::prelude::*;

/// Its bottom left and top right, from -1 to 1 across the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FramePart(Vec2, Vec2);

impl FramePart {
    pub const WHOLE: Self = Self(Vec2::NEG_ONE, Vec2::ONE);

    pub fn union(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1.max(other.1))
    }

    /// Its pixels in a frame of `size`, and `margin` more on each side.
    pub fn pixels(self, size: Vector2<i32>, margin: u8) -> Rect<i32> {
        let (size, margin) = (Vec2::from(size.cast::<f32>()), f32::from(margin));
        let [min, max] = [self.0, self.1].map(|corner| (corner + 1.0) / 2.0 * size);
        let [min, max] = [(min - margin).floor(), (max + margin).ceil()]
            .map(|corner| corner.clamp(Vec2::ZERO, size).as_ivec2());
        Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }
}

impl Viewpoint {
    /// A part of its picture that holds a sphere.
    pub fn part_with(&self, centre: Vec3, radius: f32) -> FramePart {
        let offset = centre - self.position;
        let centre = Vec3::from([self.right, self.up, self.back].map(|axis| axis.dot(offset)));
        if !self.is_orthographic() && centre.z + radius >= 0.0 {
            return FramePart::WHOLE;
        }
        let face = |z: f32| {
            let [a, b] = [-radius, radius].map(|side| centre + Vec3::new(side, side, z));
            let [a, b] = [a, b].map(|corner| self.projection.project_point3(corner).xy());
            FramePart(a.min(b), a.max(b))
        };
        face(-radius).union(face(radius))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_holds_its_sphere_and_is_the_whole_frame_for_one_around_the_eye() {
        let camera = Viewpoint {
            position: Vec3::Z * 10.0,
            right: Vec3::X,
            up: Vec3::Y,
            back: Vec3::Z,
            projection: Mat4::perspective_rh_gl(90f32.to_radians(), 1.0, 0.1, 100.0),
        };
        let pixels = |centre| (camera.part_with(centre, 2.0)).pixels(Vector2::repeat(100), 1);
        // From 3 / 12 to 7 / 8 of the way to the right edge.
        assert_eq!(pixels(Vec3::X * 5.0), Rect::new(61, 36, 34, 28));
        assert_eq!(pixels(Vec3::Z * 9.0), Rect::new(0, 0, 100, 100));
        assert_eq!(pixels(Vec3::X * 50.0).w(), 0);
    }
}

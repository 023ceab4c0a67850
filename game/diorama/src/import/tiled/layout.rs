//! Where things are in Tiled's picture of a map: in pixels, with y down.

use glam::{Affine2, BVec2, IVec2, Mat2, Vec2, vec2};
use tiled::{Map, Orientation, RenderOrder, StaggerAxis, StaggerIndex};

/// The map's grid.
#[derive(Clone, Copy)]
pub(super) struct MapGrid {
    pub orientation: Orientation,
    /// The size of the box round a cell.
    pub cell: Vec2,
    rows: u32,
    rows_go_up: bool,
    /// How far an oblique map shifts each row across, and each column down.
    skew: Vec2,
    hexagon_side: f32,
    staggers_columns: bool,
    /// 1 if odd rows or columns are shifted, 0 if even ones are.
    shifted_parity: i32,
}

impl MapGrid {
    pub fn of(map: &Map) -> Self {
        let is_hexagonal = map.orientation == Orientation::Hexagonal;
        Self {
            orientation: map.orientation,
            cell: vec2(map.tile_width as f32, map.tile_height as f32),
            rows: map.height,
            rows_go_up: matches!(map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp),
            skew: vec2(map.skew_x as f32, map.skew_y as f32),
            hexagon_side: map.hex_side_length.filter(|_| is_hexagonal).unwrap_or(0) as f32,
            staggers_columns: map.stagger_axis == StaggerAxis::X,
            shifted_parity: (map.stagger_index == StaggerIndex::Odd).into(),
        }
    }

    /// A map of one cell.
    pub fn single(orientation: Orientation, cell: Vec2) -> Self {
        Self {
            orientation,
            cell,
            rows: 1,
            rows_go_up: false,
            skew: Vec2::ZERO,
            hexagon_side: 0.0,
            staggers_columns: false,
            shifted_parity: 1,
        }
    }

    /// The bottom left corner of a cell's box, to which its tile's picture is aligned.
    pub fn bottom_left(&self, at: IVec2) -> Vec2 {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique => {
                let corner = (at + IVec2::Y).as_vec2() * self.cell;
                self.objects().transform_point2(corner)
            }
            Orientation::Isometric => {
                let top = self.objects().transform_point2(at.as_vec2() * self.cell.y);
                top + self.cell * vec2(-0.5, 1.0)
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let (along, across) = if self.staggers_columns {
                    (0, 1)
                } else {
                    (1, 0)
                };
                let side = Vec2::AXES[along] * self.hexagon_side;
                // Tiled rounds the slanted ends to whole pixels, which can shrink the box by one.
                let end = ((self.cell - side) / 2.0).floor();
                let mut corner = at.as_vec2() * (side + 2.0 * end);
                corner[along] -= at[along] as f32 * end[along];
                if at[along] & 1 == self.shifted_parity {
                    corner[across] += end[across];
                }
                corner + vec2(0.0, side.y + 2.0 * end.y)
            }
        }
    }

    /// The corners of a map of this many columns and rows.
    pub fn extent(&self, size: IVec2) -> [Vec2; 2] {
        let last = (size - 1).max(IVec2::ZERO);
        let cells = [IVec2::ZERO, last.with_x(0), last.with_y(0), last];
        let corners = cells.map(|at| self.bottom_left(at));
        let low = corners.into_iter().fold(Vec2::MAX, Vec2::min);
        let high = corners.into_iter().fold(Vec2::MIN, Vec2::max);
        [low - self.cell * Vec2::Y, high + self.cell * Vec2::X]
    }

    /// When a cell's row is drawn: a higher number lies on top.
    pub fn row(&self, at: IVec2) -> i32 {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique if self.rows_go_up => -at.y,
            Orientation::Isometric => at.x + at.y,
            Orientation::Staggered | Orientation::Hexagonal if self.staggers_columns => {
                2 * at.y + i32::from(at.x & 1 == self.shifted_parity)
            }
            _ => at.y,
        }
    }

    /// From the units of objects to pixels. An isometric map measures both axes in cell heights.
    pub fn objects(&self) -> Affine2 {
        match self.orientation {
            Orientation::Isometric => {
                let slant = self.cell.x / 2.0 / self.cell.y;
                let top = vec2(self.rows as f32 * self.cell.x / 2.0, 0.0);
                Affine2::from_cols(vec2(slant, 0.5), vec2(-slant, 0.5), top)
            }
            Orientation::Oblique => Affine2::from_cols(
                vec2(1.0, self.skew.y / self.cell.x),
                vec2(self.skew.x / self.cell.y, 1.0),
                Vec2::ZERO,
            ),
            _ => Affine2::IDENTITY,
        }
    }

    /// From an object's own units to pixels. It turns in the picture, about its position.
    pub fn object(&self, object: &tiled::ObjectData) -> Affine2 {
        let position = self.objects().transform_point2(vec2(object.x, object.y));
        let turn = Mat2::from_angle(object.rotation.to_radians());
        Affine2::from_mat2_translation(turn * self.objects().matrix2, position)
    }
}

/// How one tile's picture is put down: flipped, then scaled, then turned.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub centre: Vec2,
    /// The tile's own size.
    pub size: Vec2,
    pub scale: Vec2,
    /// Degrees.
    pub clockwise: f32,
    pub flip: BVec2,
}

impl Placement {
    /// A tile of a tile layer, with its flags: horizontal, vertical and diagonal.
    pub fn in_cell(bottom_left: Vec2, size: Vec2, [h, v, diagonal]: [bool; 3]) -> Self {
        // Swapping the axes is a mirror and a quarter turn.
        let (clockwise, flip, covered) = match diagonal {
            true => (-90.0, BVec2::new(!v, h), vec2(size.y, size.x)),
            false => (0.0, BVec2::new(h, v), size),
        };
        let centre = bottom_left + covered * vec2(0.5, -0.5);
        Self {
            centre,
            size,
            scale: Vec2::ONE,
            clockwise,
            flip,
        }
    }

    /// From the tile's pixels to the map's.
    pub fn transform(&self) -> Affine2 {
        let scale = Vec2::select(self.flip, -self.scale, self.scale);
        Affine2::from_scale_angle_translation(scale, self.clockwise.to_radians(), self.centre)
            * Affine2::from_translation(-self.size / 2.0)
    }

    /// The corners of the box that holds it.
    pub fn bounds(&self) -> [Vec2; 2] {
        let half = self.transform().matrix2.abs() * self.size / 2.0;
        [self.centre - half, self.centre + half]
    }

    /// A point of the map as the pivot of a card that shows this tile.
    pub fn pivot_at(&self, point: Vec2) -> Vec2 {
        let share = self.transform().inverse().transform_point2(point) / self.size;
        share.with_y(1.0 - share.y)
    }

    /// Where it stands if upright: the middle of its lowest edge, or `lift` of its pixels above.
    pub fn foot(&self, lift: f32) -> Vec2 {
        vec2(self.centre.x, self.bounds()[1].y - lift * self.scale.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::tests::for_all;
    use glam::ivec2;
    use proptest::prelude::any;

    #[test]
    fn flags_swap_the_axes_first_and_then_mirror() {
        for_all(
            (any::<[bool; 3]>(), 0.0..16f32, 0.0..24f32),
            |(flags, x, y)| {
                let (mut point, mut size) = (vec2(x, y), vec2(16.0, 24.0));
                let placed = Placement::in_cell(Vec2::ZERO, size, flags)
                    .transform()
                    .transform_point2(point);
                if flags[2] {
                    (point, size) = (vec2(y, x), vec2(24.0, 16.0));
                }
                let expected = Vec2::select(BVec2::new(flags[0], flags[1]), size - point, point)
                    - vec2(0.0, size.y);
                assert!(
                    placed.abs_diff_eq(expected, 1e-3),
                    "{placed} is not {expected}"
                );
            },
        );
    }

    #[test]
    fn each_orientation_places_its_cells() {
        let grid = |orientation| MapGrid {
            rows: 10,
            ..MapGrid::single(orientation, vec2(64.0, 32.0))
        };
        assert_eq!(
            grid(Orientation::Orthogonal).bottom_left(ivec2(2, -1)),
            vec2(128.0, 0.0)
        );
        assert_eq!(
            grid(Orientation::Isometric).bottom_left(ivec2(0, 9)),
            vec2(0.0, 176.0)
        );
        assert_eq!(
            grid(Orientation::Isometric).bottom_left(ivec2(1, 0)),
            vec2(320.0, 48.0)
        );
        assert_eq!(
            grid(Orientation::Staggered).bottom_left(ivec2(1, 3)),
            vec2(96.0, 80.0)
        );
        let columns = MapGrid {
            hexagon_side: 32.0,
            staggers_columns: true,
            ..grid(Orientation::Hexagonal)
        };
        assert_eq!(columns.bottom_left(ivec2(1, 2)), vec2(48.0, 112.0));
        let odd = |hexagon_side| MapGrid {
            hexagon_side,
            ..MapGrid::single(Orientation::Hexagonal, vec2(41.0, 37.0))
        };
        assert_eq!(odd(0.0).bottom_left(ivec2(1, 1)), vec2(60.0, 54.0));
        assert_eq!(odd(15.0).bottom_left(ivec2(1, 1)), vec2(60.0, 63.0));
        let rows = [(1, 1), (0, 2), (1, 2)].map(|at| columns.row(at.into()));
        assert_eq!(rows, [3, 4, 5]);
    }
}

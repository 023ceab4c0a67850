//! The layout of a tile atlas, shared by the forge that paints it and the rules that walk on it.
//!
//! Ground is a grid of corners, each covered or bare. A tile lies between four of them, and its
//! cell in the atlas says which are covered. The rules read the same cells back, so tiles moved in
//! the editor move the ground.

use glam::Vec2;

/// The side of a tile, in metres.
pub const SIDE: f32 = 1.0;

/// The cells of one kind of ground: a shape for each set of corners, then as many whole tiles.
pub const CELLS_PER_KIND: u32 = 32;

/// The shape with all four corners covered.
pub const WHOLE: u32 = 15;

/// A tile's corners in the order of their bits, with (0, 0) at its far left.
pub const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];

/// How deep inside the ground the point `at` of a tile lies: the edge is at 0.5.
pub fn coverage(cell: u32, at: Vec2) -> f32 {
    let shape = (cell % CELLS_PER_KIND).min(WHOLE);
    let covered = (0..4).filter(|bit| shape >> bit & 1 == 1);
    covered
        .map(|bit| (Vec2::ONE - (CORNERS[bit] - at).abs()).element_product())
        .sum()
}

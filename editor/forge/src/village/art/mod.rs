//! The village's pixel art, all in one palette and at one scale.

pub mod canvas;
pub mod facades;
pub mod palette;
pub mod people;
pub mod plants;
pub mod props;
pub mod sheet;
pub mod strays;
pub mod terrain;

/// Pixels to a metre, which is also the side of a tile.
pub const TILE: i32 = 16;

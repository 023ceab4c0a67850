//! The village: its pixel art, its Tiled map and its scene.

mod art;
mod built;
mod cast;
mod chores;
mod lines;
mod map;
mod plan;
mod prefabs;
mod scene;
mod tilesets;

pub use prefabs::prefabs;

use crate::output::{Output, Result};
use glam::{Vec2, Vec3};

pub fn forge(output: &mut Output) -> Result {
    map::write(output)?;
    cast::write(output)?;
    scene::write(output)
}

/// A point of the plan, on the ground.
fn ground(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, point.y)
}

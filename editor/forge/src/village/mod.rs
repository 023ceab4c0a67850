//! The village: its pixel art, its Tiled map and its scene.

use crate::{
    level,
    output::{Output, Result},
};

pub fn forge(output: &mut Output) -> Result {
    output.scene("data/village.rgs", level::empty_scene(level::rgb(0x808080)))
}

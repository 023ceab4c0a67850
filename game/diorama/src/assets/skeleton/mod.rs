//! Skeletons, and how one is animated and posed.
//!
//! `data` is what was exported. Posing it has three steps:
//!
//! 1. `tracks` mixes the playing clips into one value for everything that can be animated.
//! 2. `pose` turns those values into bone transforms, and applies the constraints in order:
//!    `ik`, `transform`, `path` and `physics`.
//! 3. `skinning` places each visible attachment on its bones, and `clipping` cuts it. The result
//!    is the triangles in `layers`.
//!
//! `instance` holds the state of all three for one rig.

pub(crate) mod attachment;
pub(crate) mod bone;
pub(crate) mod clip;
mod clipping;
pub(crate) mod curve;
pub(crate) mod data;
pub(crate) mod hits;
pub(crate) mod ik;
pub(crate) mod instance;
pub(crate) mod layers;
pub(crate) mod path;
pub(crate) mod physics;
mod pose;
mod skinning;
mod skins;
pub(crate) mod tracks;
pub(crate) mod transform;

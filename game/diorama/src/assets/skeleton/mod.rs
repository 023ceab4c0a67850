//! Skeletons, and how one is animated and posed.
//!
//! `tracks` mix `clip`s into channels, `pose` turns those into bones and lets `ik` and `follow`
//! act, and `skinning` makes the triangles in `layers`. `instance` holds all that for one rig.

// Without the reader nothing builds a skeleton, but scenes that hold rigs must still open.
#![cfg_attr(not(feature = "spine"), allow(dead_code))]

pub(crate) mod bone;
pub(crate) mod clip;
pub(crate) mod curve;
pub(crate) mod data;
pub(crate) mod follow;
pub(crate) mod ik;
pub(crate) mod instance;
pub(crate) mod layers;
mod pose;
mod skinning;
mod skins;
pub(crate) mod tracks;

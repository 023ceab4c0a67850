//! Figures: what cards, fields of cards and rigs have in common, and how they are drawn.

pub(crate) mod layers;
mod look;

pub use look::{Facing, Look, Picture};

//! What a user places in a scene: each node's fields, its tick and its warnings.
//!
//! Nothing here draws. `pipeline/hooks.rs` has each one's `impl NodeTrait`, and names the effect that
//! draws each node.

pub(crate) mod anchor;
pub(crate) mod builders;
pub(crate) mod card;
pub(crate) mod field;
pub(crate) mod focus;
pub(crate) mod graph;
pub(crate) mod ground;
pub(crate) mod look;
pub(crate) mod mark;
pub(crate) mod panel;
mod plumbing;
pub(crate) mod quad;
pub(crate) mod rig;
pub(crate) mod solid;
pub(crate) mod sprite;
pub(crate) mod stage;
pub(crate) mod technique;
pub(crate) mod view_model;

use plumbing::node_plumbing;

//! What a user places in a scene.

pub(crate) mod rig;

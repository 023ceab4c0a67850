//! What is loaded from files: sheets, skeletons and presets.

pub(crate) mod skeleton;

//! What is loaded from files: sheets, skeletons and presets.

pub(crate) mod art;
pub(crate) mod preset;
pub(crate) mod skeleton;
pub(crate) mod sprite_shader;

//! What is loaded from files: sheets, skeletons, presets and sprite shaders.

pub(crate) mod art;
pub(crate) mod preset;
pub(crate) mod skeleton;
pub(crate) mod sprite_shader;

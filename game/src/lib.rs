//! The Diorama sample game: three levels, and the shell that loads, shows and tests them.

pub mod hud;
pub mod input;
pub mod lens;
pub mod levels;
pub mod sound;
pub mod tour;

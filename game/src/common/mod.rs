//! What every level, and the menus, are built on.

pub mod input;

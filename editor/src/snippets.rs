//! Compiles the Rust in the manual, as doctests. This package can name every crate that they use.

#[doc = include_str!("../../docs/characters.md")]
mod characters {}

#[doc = include_str!("../../docs/panel.md")]
mod panel {}

#[doc = include_str!("../../docs/rigs.md")]
mod rigs {}

#[doc = include_str!("../../docs/your-game.md")]
mod your_game {}

//! What every level shares: the tick, input, the HUD and sound. It knows of no level.

pub mod art;
pub mod driver;
pub mod hud;
pub mod input;
pub mod lens;
mod level;
pub mod nodes;
pub mod saved;
pub mod script;
pub mod sound;
#[cfg_attr(target_family = "wasm", path = "storage/browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "storage/disk.rs")]
pub(crate) mod storage;

pub use art::ArtOptions;
pub use hud::{Bar, Dialogue, Ending, Hud};
pub use input::{Action, Input};
pub use lens::Lens;
pub use level::*;
pub use sound::Sounds;

/// The length of one tick, in seconds.
pub const TICK: f32 = 1.0 / 60.0;

//! Tests of what users rely on from one release to the next.

mod public_api;
mod saved_scenes;
mod unusual;

//! Tests of what users and readers rely on from one release to the next.

mod layers;
mod package;
mod public_api;
mod saved_scenes;
mod unusual;

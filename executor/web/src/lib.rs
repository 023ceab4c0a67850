//! Diorama in a browser. `main.js` downloads this program and calls [`main`]; `docs/web.md` has the rest.

#![cfg(target_family = "wasm")]

mod address;
mod canvas;
mod files;
mod page;
mod still;

use address::Address;
use diorama_game::Game;
use fyrox::{
    asset::registry::ResourceRegistry,
    core::log::Log,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
};
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// Starts the game, and returns. The query of the page's address comes as its `names` and `values`.
#[wasm_bindgen]
pub fn main(names: Vec<String>, values: Vec<String>) -> Result<(), JsError> {
    let address = Address::parse(names.iter().zip(&values)).map_err(|it| JsError::new(&it))?;
    Log::set_log_info(false);

    let mut executor =
        Executor::from_params(Some(EventLoop::new()?), GraphicsContextParams::default());
    // After the engine's own hook, which only writes to the console.
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    // The engine would otherwise catch up with one long tick.
    executor.set_throttle_frame_interval(usize::MAX);
    {
        let (io, mut resources) = (Arc::new(files::Site), executor.resource_manager.state());
        *resources.resource_registry.lock() = ResourceRegistry::new(io.clone());
        resources.set_resource_io(io);
    }

    executor.add_plugin(canvas::Canvas);
    match address.ticks {
        Some(ticks) => executor.add_plugin(still::Still::new(address, ticks)),
        None => executor.add_plugin(
            Game::new(address.launch)
                .with_art_options(address.art_options)
                .in_page(page::Page),
        ),
    }
    executor.run();
    Ok(())
}

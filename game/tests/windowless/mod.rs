//! An engine with the game in it, and no window.

use diorama_game::Game;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{log::Log, task::TaskPool},
    engine::{Engine, EngineInitParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
};
use std::sync::{Arc, Mutex, MutexGuard};

/// Keep the guard while the engine is in use: each rewrites the project's registry as it starts.
pub fn engine() -> (Engine, MutexGuard<'static, ()>) {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    Log::set_log_info(false);
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .unwrap();
    engine.add_plugin(Game::default());
    engine.resource_manager.update_or_load_registry();
    (engine, turn)
}

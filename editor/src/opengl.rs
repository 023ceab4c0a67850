//! Without OpenGL the stock editor panics, or logs an error and runs on with no window.

use diorama_game::driver;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::{panic, process};

/// Makes `editor` exit with status 3, and the cure, if it gets no OpenGL.
pub fn require(editor: &mut Editor) {
    editor.add_editor_plugin(Required);
    let default = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if driver::is_blamed_for(panic) {
            give_up();
        }
        default(panic);
    }));
}

struct Required;

impl EditorPlugin for Required {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let GraphicsContext::Uninitialized(_) = editor.engine.graphics_context {
            give_up();
        }
    }
}

fn give_up() -> ! {
    eprintln!("error: the editor needs OpenGL 3.3. {}", driver::CURE);
    process::exit(3)
}

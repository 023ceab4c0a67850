//! Without OpenGL the stock editor panics, or logs an error and runs on with no window.

use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::{panic, process};

/// Makes `editor` exit with status 3, and the cure, if it gets no OpenGL.
pub fn require(editor: &mut Editor) {
    editor.add_editor_plugin(Required);
    let default = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        if file.contains("glutin")
            || file.contains("fyrox-graphics-gl") && file.ends_with("server.rs")
        {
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
    eprintln!(
        "error: the editor needs OpenGL 3.3. Install your graphics card's driver, or Mesa's \
         software renderer: apt install libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 libegl-mesa0"
    );
    process::exit(3)
}

//! Gives the canvas as many pixels as the engine draws. The style sheet decides how many that is.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    platform::web::WindowExtWebSys,
    plugin::{Plugin, PluginContext, error::GameResult},
};

#[derive(Clone, Debug, Default, Visit, Reflect)]
pub struct Canvas;

impl Plugin for Canvas {
    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let graphics = context.graphics_context.as_initialized_ref();
        let (width, height) = graphics.renderer.get_frame_size();
        // Setting a size clears the canvas, even if it is the same.
        if let Some(canvas) = graphics.window.canvas()
            && (canvas.width(), canvas.height()) != (width, height)
        {
            canvas.set_width(width);
            canvas.set_height(height);
        }
        Ok(())
    }
}

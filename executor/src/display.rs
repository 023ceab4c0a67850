//! Opens the display, and turns the engine's panics about it into exit status 3.

use crate::failure::Failure;
use diorama_game::{driver, session::guard};
use fyrox::event_loop::EventLoop;
use std::panic;

pub fn connect() -> Result<EventLoop<()>, Failure> {
    EventLoop::new().map_err(|error| {
        // winit opens its message with a path in its own source.
        let message = error.to_string();
        let cause = message.rsplit(": ").next().unwrap_or_default();
        Failure::NoDisplay(cause.trim_end_matches('.').to_owned())
    })
}

/// Fyrox and the libraries under it panic where a driver or a library is missing, and on some
/// damaged scenes. Those are the user's to mend, and get a message in place of a backtrace.
pub fn explain_panics() {
    let default = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if guard::catches_panics() {
            return;
        }
        let text = guard::panic_message(panic.payload());
        let file = panic.location().map_or("", |location| location.file());
        if file.contains("xkbcommon") {
            Failure::NoDisplay(format!("{text} Install libxkbcommon-x11-0")).exit();
        }
        if driver::is_blamed_for(panic) || text.starts_with("Unable to initialize graphics context")
        {
            Failure::NoOpenGl(text.to_owned()).exit();
        }
        default(panic);
    }));
}

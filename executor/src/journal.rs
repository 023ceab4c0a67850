//! Moves the engine's log from stdout to stderr, and keeps its errors.

use fyrox::core::log::{Log, LogMessage, MessageKind};
use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver},
};

/// Messages that mislead here. A machine with no sound card is fine; the executor never writes a
/// `.meta` file; and the loader names a missing resource better than this does.
const NOISE: [&str; 3] = [
    "Unable to initialize audio output device",
    "Unable to load metadata for",
    "Scene resource loading error",
];

pub struct Journal {
    messages: Receiver<LogMessage>,
    /// A shader that does not compile says so in every pass of every frame.
    printed: HashSet<String>,
}

impl Journal {
    pub fn open(verbose: bool) -> Self {
        let (sender, messages) = mpsc::channel();
        Log::enable_writing_to_stdout(false);
        Log::set_log_info(verbose);
        Log::add_listener(sender);
        #[cfg(target_os = "linux")]
        if !verbose {
            quieten_alsa();
        }
        Self {
            messages,
            printed: HashSet::new(),
        }
    }

    /// Prints what is new, and returns each different error since the last call.
    pub fn flush(&mut self) -> Vec<String> {
        let mut errors = Vec::new();
        for LogMessage { kind, content, .. } in self.messages.try_iter() {
            let text = content.trim_end().to_owned();
            if NOISE.iter().any(|noise| text.starts_with(noise)) {
                continue;
            }
            match kind {
                MessageKind::Information => eprintln!("info: {text}"),
                _ if !self.printed.insert(text.clone()) => {}
                MessageKind::Warning => eprintln!("warning: {text}"),
                MessageKind::Error => eprintln!("engine error: {text}"),
            }
            if kind == MessageKind::Error && !errors.contains(&text) {
                errors.push(text);
            }
        }
        errors
    }
}

/// ALSA prints eight lines to stderr on a machine with no sound card.
#[cfg(target_os = "linux")]
fn quieten_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: the engine links ALSA. The handler's real type is variadic, which Rust cannot define;
    // under Linux's calling conventions, a function may be passed arguments that it does not read.
    unsafe { snd_lib_error_set_handler(ignore) };
}

impl Drop for Journal {
    fn drop(&mut self) {
        self.flush();
    }
}

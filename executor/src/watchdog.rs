//! Ends a run that hangs or is told to stop, from a thread of its own.

use crate::failure::Failure;
use signal_hook::{consts, flag, low_level};
use std::{
    ffi::c_int,
    fmt,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

const SIGNALS: &[c_int] = &[
    consts::SIGINT,
    consts::SIGTERM,
    #[cfg(unix)]
    consts::SIGHUP,
];

/// Watches until it is dropped.
pub struct Watchdog {
    _alive: mpsc::Sender<()>,
}

/// Why a run must end.
#[derive(Clone, Copy)]
pub enum Stop {
    Timeout { seconds: u64 },
    Signal(c_int),
}

impl Watchdog {
    /// Calls `last_words` if the time runs out or a signal comes. It must end with [`Stop::exit`].
    pub fn start(seconds: u64, last_words: impl FnOnce(Stop) + Send + 'static) -> Self {
        let received = Arc::new(AtomicUsize::new(0));
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            flag::register_usize(signal, received.clone(), signal as usize)
                .expect("these signals can be caught");
        }
        let (_alive, dropped) = mpsc::channel();
        let start = Instant::now();
        thread::spawn(move || {
            let period = Duration::from_millis(20);
            while dropped.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                let stop = match received.load(Ordering::SeqCst) {
                    0 if start.elapsed().as_secs() < seconds => continue,
                    0 => Stop::Timeout { seconds },
                    signal => Stop::Signal(signal as c_int),
                };
                return last_words(stop);
            }
        });
        Self { _alive }
    }
}

/// `nohup`, and a script's background job, are meant to outlive some signals.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: the struct is plain data, and a null action only asks for the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

impl Stop {
    /// Tells the user. A signal then ends the process as it would have, so that a shell stops too.
    pub fn exit(self, failure: &Failure) -> ! {
        let status = failure.report();
        if let Self::Signal(signal) = self {
            drop(low_level::emulate_default_handler(signal));
        }
        // The main thread may be inside the OpenGL driver, whose exit handlers would crash it.
        low_level::exit(status.into())
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Timeout { seconds } => write!(f, "timeout after {seconds} s"),
            Self::Signal(signal) => {
                let name = low_level::signal_name(signal).unwrap_or("a signal");
                write!(f, "stopped by {name}")
            }
        }
    }
}

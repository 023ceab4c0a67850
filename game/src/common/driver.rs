//! What the executor and the editor both say of a missing OpenGL driver.

use std::panic::PanicHookInfo;

/// How to get one.
pub const CURE: &str = "Install your graphics card's driver, or Mesa's software renderer: \
                        apt install libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 libegl-mesa0";

/// Whether `panic` came from the code that chooses a driver.
pub fn is_blamed_for(panic: &PanicHookInfo) -> bool {
    let file = panic.location().map_or("", |location| location.file());
    file.contains("glutin") || file.contains("fyrox-graphics-gl") && file.ends_with("server.rs")
}

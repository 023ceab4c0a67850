//! Sets `cfg(public_art)` where other people's art lies beside the checkout, so that the tests
//! which read it show as ignored elsewhere. The published package does not hold this file.

use std::path::Path;

const ANSWERS: [&str; 2] = [
    "../../../shared/art/CREDITS.md",
    "../../../shared/more-art/CREDITS.md",
];

fn main() {
    // Cargo would rebuild the crate every time if it watched a missing file. After adding the
    // folders, touch this one.
    println!("cargo::rerun-if-changed=build.rs");
    if ANSWERS.iter().all(|file| Path::new(file).is_file()) {
        println!("cargo::rustc-cfg=public_art");
        for file in ANSWERS {
            println!("cargo::rerun-if-changed={file}");
        }
    }
}

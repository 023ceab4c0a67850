//! The menus, the lab and the heads-up display, as `data/ui/*.ui`.
//!
//! Lengths are pixels of a 1280x720 window. The game fills in the named widgets, and makes a list's
//! rows from its first.

mod kit;
mod menus;
mod overlays;
mod widgets;

use crate::output::{Output, Result};

pub fn forge(output: &mut Output) -> Result {
    let pages = [
        ("title", menus::title()),
        ("loading", menus::loading()),
        ("pause", menus::pause()),
        ("leave", menus::leave()),
        ("ending", menus::ending()),
        ("settings", menus::settings()),
        ("keys", menus::keys()),
        ("hud", overlays::hud()),
        ("lab", overlays::lab()),
        ("trouble", overlays::trouble()),
    ];
    for (name, page) in pages {
        output.ui(&format!("data/ui/{name}.ui"), page.into_interface())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_run_writes_the_same_bytes() {
        let root = tempfile::tempdir().unwrap();
        let run = || Output::run(root.path(), "ui", false, forge).unwrap();
        assert_eq!((run(), run()), (20, 0));
    }
}

//! Takes the manual's picture of the editor, with ImageMagick. `docs/pictures/make editor` runs it.

use crate::{
    remote::{draw, frames},
    user::{self, graph},
};
use fyrox::graph::SceneGraph;
use std::{ffi::OsStr, process::Command};

pub fn picture(file: &OsStr) {
    user::close_everything();
    user::open("data/wilds.rgs");
    user::select(graph(|graph| {
        graph.find_by_name_from_root("player").unwrap().0
    }));
    user::press("Status Overlay...");
    draw();
    frames(1);
    let taken = Command::new("import")
        .args(["-window", "root", "-crop", "1280x545+0+0", "-quality", "88"])
        .arg(file)
        .status();
    assert!(taken.expect("ImageMagick is installed").success());
}

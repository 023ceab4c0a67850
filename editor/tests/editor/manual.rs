//! Takes the manual's pictures of the editor, with ImageMagick. `docs/pictures/make editor` runs it.

use crate::{
    new_level,
    remote::{draw, frames},
    user::{self, graph},
};
use fyrox::graph::SceneGraph;
use std::{path::Path, process::Command};

pub fn pictures(folder: &Path) {
    user::close_everything();
    new_level::build(|step| take(&folder.join(format!("new-level-{step}.jpg"))));
    user::close_everything();
    user::open("data/wilds.rgs");
    user::select(graph(|graph| {
        graph.find_by_name_from_root("player").unwrap().0
    }));
    user::press("Status Overlay...");
    take(&folder.join("editor.jpg"));
}

fn take(file: &Path) {
    draw();
    frames(1);
    let taken = Command::new("import")
        .args(["-window", "root", "-crop", "1280x545+0+0", "-quality", "88"])
        .arg(file)
        .status();
    assert!(taken.expect("ImageMagick is installed").success());
}

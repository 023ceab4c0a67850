//! The pages in `data/ui`.

use crate::{
    remote::{editor, wait_until},
    user,
};
use fyroxed_base::{Message, ui_scene::UiScene};
use std::fs;

pub fn open() {
    let files = fs::read_dir("data/ui").unwrap().flatten();
    let mut pages: Vec<_> = files.map(|file| file.path()).collect();
    pages.retain(|path| path.extension().is_some_and(|it| it == "ui"));
    assert!(!pages.is_empty());
    for page in pages {
        let path = page.clone();
        user::command(|_| Message::LoadScene(path));
        wait_until(&format!("{} is open", page.display()), || {
            user::assert_no_errors();
            let page = page.clone();
            editor(move |editor| {
                let open = editor.scenes.current_scene_entry_ref();
                let is_interface = open.controller.downcast_ref::<UiScene>().is_some();
                is_interface && open.path.as_ref().is_some_and(|path| path.ends_with(page))
            })
        });
    }
}

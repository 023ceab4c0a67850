//! The game's side of `page.js`.

use crate::files;
use diorama_game::app::browser::{PageEvent, Status, WebPage};
use std::{cell::RefCell, collections::VecDeque};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showStatus)]
    pub fn show_status(json: &str);

    /// Covers the game with a message.
    pub fn fail(message: &str);

    pub fn crash(message: &str);
}

thread_local! {
    static EVENTS: RefCell<VecDeque<PageEvent>> = RefCell::default();
}

fn send(event: PageEvent) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
}

/// `paths` are all that was dropped, and `art` is the one to show.
#[wasm_bindgen]
pub fn dropped(paths: Vec<String>, art: String) {
    files::add(paths);
    send(PageEvent::Dropped(art.into()));
}

#[wasm_bindgen(js_name = mouseReleased)]
pub fn mouse_released() {
    send(PageEvent::MouseReleased);
}

#[wasm_bindgen(js_name = leftFullscreen)]
pub fn left_fullscreen() {
    send(PageEvent::LeftFullscreen);
}

pub struct Page;

impl WebPage for Page {
    fn next_event(&mut self) -> Option<PageEvent> {
        EVENTS.with_borrow_mut(VecDeque::pop_front)
    }

    fn show(&mut self, status: &Status) {
        if let Ok(json) = serde_json::to_string(status) {
            show_status(&json);
        }
    }
}

//! What the game and a web page tell each other. A window needs none of it.

use super::Shell;
use crate::session::Request;
use fyrox::plugin::PluginContext;
use serde::Serialize;
use std::{collections::BTreeMap, path::PathBuf};

/// The page around the game.
pub trait WebPage: 'static {
    /// The oldest event that the game has not yet heard of.
    fn next_event(&mut self) -> Option<PageEvent>;

    /// Called before each frame.
    fn show(&mut self, status: &Status);
}

/// Something that only the page can know.
pub enum PageEvent {
    /// The player dropped this file on it.
    Dropped(PathBuf),
    /// The browser took the mouse back, as it does on Esc, without passing the key on.
    MouseReleased,
    /// The browser left full screen.
    LeftFullscreen,
}

/// Where the game stands.
#[derive(Serialize)]
pub struct Status<'a> {
    /// `starting` until there is something to draw; then `loading`, `play`, or a menu's name.
    pub screen: String,
    /// The rules that are being played.
    pub level: Option<&'a str>,
    /// The user's art that is being shown.
    pub art: Option<&'a PathBuf>,
    /// Whether the page should lock the pointer.
    pub wants_mouse: bool,
    /// What the banner says.
    pub trouble: Option<&'a str>,
    /// The level's [`numbers`](crate::levels::Level::numbers).
    pub numbers: BTreeMap<&'static str, f32>,
}

impl Shell {
    pub(crate) fn talk_to(&mut self, page: &mut dyn WebPage, ctx: &mut PluginContext) {
        while let Some(event) = page.next_event() {
            match event {
                PageEvent::Dropped(file) => self.try_art(file, ctx),
                PageEvent::MouseReleased if self.window.mouse_captured => self.interrupt(),
                PageEvent::MouseReleased => {}
                PageEvent::LeftFullscreen => self.launch.windowed = true,
            }
        }
        let session = self.session.as_ref();
        let numbers = session.map(|it| it.rules().numbers(&ctx.scenes[it.scene].graph));
        page.show(&Status {
            screen: match self.page() {
                _ if !self.front.is_shown() => "starting".into(),
                _ if self.loading.is_some() => "loading".into(),
                Some(menu) => format!("{menu:?}").to_lowercase(),
                None => "play".into(),
            },
            level: session.map(|session| session.info.name),
            art: session.and_then(|session| session.run.request.art.as_ref()),
            wants_mouse: self.window.mouse_captured,
            trouble: self.trouble.as_ref().map(|(text, _)| text.as_str()),
            numbers: numbers.into_iter().flatten().collect(),
        });
    }

    /// As `--art` does, in the level that has a place for it.
    fn try_art(&mut self, file: PathBuf, ctx: &mut PluginContext) {
        let request = Request {
            art: Some(file),
            grid: self.launch.request.grid,
            ..self.bare_request()
        };
        self.trouble = None;
        self.load(request, ctx);
    }
}

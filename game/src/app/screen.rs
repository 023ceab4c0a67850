//! Chooses what to draw over the game.

use super::{Shell, frame};
use crate::{
    app::ui::{self, Item, Page, View, kit::Focus, overlay::KeyNames},
    session::Optics,
};
use fyrox::plugin::PluginContext;

impl Shell {
    pub(super) fn show(&mut self, ctx: &mut PluginContext) {
        if let Some(loading) = &self.loading {
            self.progress = self.progress.max(loading.progress());
        }
        if self.focus.is_none() {
            self.focus = self.page().map(|page| self.first_item(page));
        }
        if let Some(Item::Level(level)) = self.focus {
            self.featured = level;
        }
        let trouble = self
            .trouble
            .as_ref()
            .map(|(message, _)| ui::menus::trouble(message));
        let view = View::layers([View::layers(self.view(ctx)), View::layers(trouble)]);
        let frame = frame(ctx);
        self.surface
            .show(&mut ctx.user_interfaces[self.ui], view, frame);
    }

    /// Lays the screen out now. On a slow machine, the next key may arrive before the next frame.
    pub(super) fn show_at_once(&mut self, ctx: &mut PluginContext) {
        self.show(ctx);
        let frame = frame(ctx);
        let ui = &mut ctx.user_interfaces[self.ui];
        while ui.poll_message().is_some() {}
        ui.update(frame, 0.0, &Default::default());
    }

    fn first_item(&self, page: Page) -> Item {
        match page {
            Page::Title => Item::Level(self.featured),
            Page::Ending => Item::Restart,
            Page::Lab => Item::Switch(self.lab.studied),
            Page::Pause | Page::Settings | Page::Keys => Item::Back,
        }
    }

    /// The optics that the level now playing was saved with, if the settings apply to it.
    pub(super) fn levels_optics(&self) -> Optics {
        let session = self
            .session
            .as_ref()
            .filter(|session| session.info.first_person);
        session.map(|session| session.authored).unwrap_or_default()
    }

    fn view(&self, ctx: &PluginContext) -> Option<View> {
        let (room, focus) = (ui::room(frame(ctx)), Focus(self.focus));
        if let Some(loading) = &self.loading {
            return Some(ui::title::loading(
                &self.posters,
                loading.request().level,
                self.progress,
                room,
            ));
        }
        let names = KeyNames {
            keys: &self.settings.keys,
            gamepad: self.hands.on_gamepad,
        };
        let session = self.session.as_ref();
        let graph = session.map(|session| &ctx.scenes[session.scene].graph);
        let over_game = |page| match session {
            Some(_) => page,
            None => View::layers([
                self.posters.backdrop(Some(self.featured), room, [120, 200]),
                page,
            ]),
        };
        Some(match self.page() {
            None => ui::overlay::view(
                session?,
                graph?,
                &session?.rules().hud(),
                names,
                self.show_controls,
            ),
            Some(Page::Title) => ui::title::view(&self.posters, self.featured, room, focus),
            Some(Page::Pause) => ui::menus::pause(session?.info, focus),
            Some(Page::Ending) => ui::menus::ending(&session?.rules().hud().ending?, focus),
            Some(Page::Lab) => ui::lab::view(&self.lab, graph?, room, names, focus),
            Some(Page::Settings) => over_game(ui::options::settings(
                &self.settings_in_force(),
                self.levels_optics(),
                focus,
            )),
            Some(Page::Keys) => over_game(ui::options::keys(
                &self.settings.keys,
                self.hands.rebinding,
                focus,
            )),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::ui::Surface, levels::LEVELS};
    use fyrox::{core::algebra::Vector2, gui::UserInterface};

    /// Windows gives a minimised window no size, and the engine lays interfaces out at that.
    #[test]
    fn the_pause_menu_comes_back_from_a_window_of_no_size() {
        let window = Vector2::new(1280.0, 720.0);
        let (mut ui, mut surface) = (UserInterface::new(window), Surface::default());
        let mut items_at = |window: Vector2<f32>| {
            let (view, frame) = (
                ui::menus::pause(LEVELS[0], Focus(None)),
                window.map(|side| side.max(1.0)),
            );
            surface.show(&mut ui, view, frame);
            while ui.poll_message().is_some() {}
            ui.update(window, 0.0, &Default::default());
            surface.items(&ui)
        };
        let before = items_at(window);
        assert!(before[0].1.w() > 0.0);
        items_at(Vector2::zeros());
        assert!(items_at(window) == before);
    }
}

//! Chooses what to draw over the game.

use super::{
    Shell, frame,
    ui::{self, Item, Page, hud::KeyNames, pages},
};
use fyrox::plugin::PluginContext;

impl Shell {
    pub(super) fn show(&mut self, ctx: &mut PluginContext) {
        if self.focus.is_none() {
            self.focus = self.page().map(|page| self.first_item(page));
        }
        if let Some(Item::Level(level)) = self.focus {
            self.featured = level;
        }
        self.fill_page(ctx);
        let faults = [self.front.new_faults(), self.banner.new_faults()];
        for fault in faults.into_iter().flatten() {
            self.complain(fault);
        }
        let (frame, ui) = (frame(ctx), &mut ctx.user_interfaces[self.ui]);
        match &self.trouble {
            None => self.banner.clear(ui),
            Some((message, _)) => {
                if let Some(mut banner) = self.banner.show(ui, &self.layouts, "trouble", frame) {
                    banner.get("words").text(message);
                }
            }
        }
        self.front.focus(ui, self.focus);
        ui::settle(ui, frame);
    }

    /// Draws the widgets now, since a click finds them by what they drew. On a slow machine, the
    /// next click or key may arrive before the next frame.
    pub(super) fn show_at_once(&mut self, ctx: &mut PluginContext) {
        self.show(ctx);
        let frame = frame(ctx);
        ctx.user_interfaces[self.ui].update(frame, 0.0, &Default::default());
    }

    fn first_item(&self, page: Page) -> Item {
        match page {
            Page::Title => Item::Level(self.featured),
            Page::Ending => Item::Restart,
            Page::Lab => Item::Switch(self.lab.studied),
            Page::Pause | Page::Settings | Page::Keys | Page::Leave => Item::Back,
        }
    }

    fn fill_page(&mut self, ctx: &mut PluginContext) -> Option<()> {
        let (front, settings) = (self.page(), self.settings_in_force());
        let name = match front {
            _ if self.loading.is_some() => "loading",
            None => "hud",
            Some(Page::Title) => "title",
            Some(Page::Pause) => "pause",
            Some(Page::Settings) => "settings",
            Some(Page::Keys) => "keys",
            Some(Page::Lab) => "lab",
            Some(Page::Ending) => "ending",
            Some(Page::Leave) => "leave",
        };
        let (frame, ui) = (frame(ctx), &mut ctx.user_interfaces[self.ui]);
        let page = &mut self.front.show(ui, &self.layouts, name, frame)?;
        if let Some(loading) = &self.loading {
            self.progress = self.progress.max(loading.progress());
            pages::loading(page, &self.posters, loading.request(), self.progress);
            return Some(());
        }
        let session = self.session.as_ref();
        let graph = session.map(|session| &ctx.scenes[session.scene].graph);
        let names = KeyNames {
            keys: &settings.keys,
            gamepad: self.hands.on_gamepad,
        };
        if let Some(Page::Title | Page::Settings | Page::Keys) = front {
            page.get("backdrop").visible(session.is_none());
            self.posters.hang(page, Some(self.featured));
        }
        match front {
            None => ui::hud::fill(page, session?, graph?, names, self.show_controls),
            Some(Page::Title) => pages::title(page, &self.scenes),
            Some(Page::Pause) => pages::pause(page, session?.title()),
            Some(Page::Leave) => pages::leave(page, session?.title(), &self.next),
            Some(Page::Ending) => pages::ending(page, &session?.rules().hud().ending?),
            Some(Page::Lab) => ui::lab::fill(page, &mut self.lab, graph?, names),
            Some(Page::Keys) => ui::options::keys(page, &settings.keys, self.hands.rebinding),
            Some(Page::Settings) => {
                // Fields of view apply in first person alone.
                let level = session.filter(|session| session.info.first_person);
                let optics = level.map(|level| level.authored).unwrap_or_default();
                ui::options::settings(page, &settings, optics);
            }
        }
        Some(())
    }
}

//! What choosing something in a menu does.

use super::{
    Settings, Shell, WindowMode,
    ui::{self, Answer, Item, Page, options::Setting},
};
use crate::{
    common::{Sounds, input::Bindings},
    levels::{LEVELS, LevelInfo},
    saved::Event,
    session::{Request, Session, is_off, stage_mut},
};
use fyrox::{plugin::PluginContext, scene::graph::Graph};
use fyrox_diorama::Technique;
use std::path::PathBuf;

const MOVE_SOUND: &str = "ui-move";
const BACK_SOUND: &str = "ui-back";
const CONFIRM_SOUND: &str = "ui-confirm";
pub(super) const MENU_SOUNDS: [&str; 3] = [MOVE_SOUND, BACK_SOUND, CONFIRM_SOUND];

/// The files that the menus ask for by name, and to which no scene refers.
pub fn menu_files() -> impl Iterator<Item = PathBuf> {
    let sounds = MENU_SOUNDS.map(Sounds::path);
    let layouts = ui::Layouts::files().map(PathBuf::from);
    sounds
        .into_iter()
        .chain(layouts)
        .chain(ui::pages::Posters::files())
}

impl Shell {
    /// Acts on what the widgets made of the last event, if it was meant for them.
    pub(super) fn hear_widgets(&mut self, ctx: &mut PluginContext) {
        let answers = self.front.answers(&mut ctx.user_interfaces[self.ui]);
        if !std::mem::take(&mut self.hands.for_widgets) {
            return;
        }
        for (item, answer) in answers {
            match (item, answer) {
                (_, Answer::Focus) if self.focus == Some(item) => continue,
                (_, Answer::Focus) => {
                    self.focus = Some(item);
                    self.sounds.play_with(MOVE_SOUND, 0.5, 1.0);
                }
                (_, Answer::Choose) => return self.choose(item, ctx),
                (Item::Setting(setting), Answer::Slide(value)) => {
                    setting.slide(&mut self.settings, value)
                }
                // The knob's own width counts as off.
                (_, Answer::Slide(value)) => {
                    self.lab.split = if value < 0.03 { 0.0 } else { value }
                }
            }
            self.show(ctx);
        }
    }

    pub(super) fn choose(&mut self, item: Item, ctx: &mut PluginContext) {
        self.sounds.play(if item == Item::Back {
            BACK_SOUND
        } else {
            CONFIRM_SOUND
        });
        match item {
            Item::Level(index) => {
                // A digit is pressed by accident, so even a walk is worth a question.
                let unfinished = |session: &Session| session.rules().hud().ending.is_none();
                self.leave_for(self.request_for(LEVELS[index]), unfinished, ctx);
            }
            Item::Scene(index) => {
                let request = Request {
                    scene: Some(self.scenes[index].clone()),
                    ..self.bare_request()
                };
                self.load(request, ctx);
            }
            Item::Leave => self.load(self.next.clone(), ctx),
            Item::Restart => {
                if let Some(session) = &self.session {
                    self.load(session.run.request.clone(), ctx);
                }
            }
            Item::Open(Page::Title) => {
                self.unload(ctx);
                self.pages.clear();
                self.scenes =
                    ui::pages::users_levels("data".as_ref(), &*ctx.resource_manager.resource_io());
                self.open(Page::Title);
            }
            Item::Open(Page::Lab) => {
                self.pages.clear();
                self.open(Page::Lab);
            }
            Item::Open(page) => self.open(page),
            Item::Back => self.close(ctx),
            Item::Quit => ctx.loop_controller.exit(),
            Item::Setting(setting) => {
                self.take_over(setting);
                setting.choose(&mut self.settings);
            }
            Item::Rebind(action) => self.hands.rebinding = Some(action),
            Item::ResetKeys => self.settings.keys = Bindings::default(),
            Item::Study(technique) => self.lab.studied = technique,
            Item::Switch(technique) => {
                self.lab.studied = technique;
                if let Some(graph) = self.graph(ctx) {
                    let off = is_off(graph, technique);
                    stage_mut(graph).off.set_member(technique, !off);
                }
            }
            Item::Visit(technique) => self.visit(technique, ctx),
            Item::Split => {
                // Through the tool, or through the player.
                let first_person = self.session.as_ref().is_some_and(|it| it.info.first_person);
                self.lab.toggle_split(if first_person { 0.75 } else { 0.5 });
            }
            Item::FreeCamera => {
                if let Some(graph) = self.graph(ctx) {
                    self.lab.set_flying(graph, !self.lab.is_flying());
                }
            }
            Item::Buffer(buffer) => {
                if let Some(graph) = self.graph(ctx) {
                    *stage_mut(graph).view = buffer;
                }
            }
        }
        self.show_at_once(ctx);
    }

    /// Loads a level, but asks first if the one now playing has something `at_stake`.
    fn leave_for(
        &mut self,
        request: Request,
        at_stake: fn(&Session) -> bool,
        ctx: &mut PluginContext,
    ) {
        if !self.session.as_ref().is_some_and(at_stake) {
            return self.load(request, ctx);
        }
        self.next = request;
        self.pages.retain(|&page| page != Page::Leave);
        self.open(Page::Leave);
    }

    pub(super) fn open(&mut self, page: Page) {
        self.pages.push(page);
        self.focus = None;
        self.devices.release();
    }

    /// Closes the page in front. The title and the end screen have nothing behind them.
    pub(super) fn close(&mut self, ctx: &mut PluginContext) {
        let Some(page) = self
            .pages
            .pop_if(|page| !matches!(page, Page::Title | Page::Ending))
        else {
            return;
        };
        if let (Page::Lab, Some(graph)) = (page, self.graph(ctx)) {
            self.lab.close(graph);
        }
        let opened_by_a_button = !self.pages.is_empty() && page != Page::Leave;
        self.focus = opened_by_a_button.then_some(Item::Open(page));
        self.hands.looking = false;
        self.save_settings();
    }

    /// The settings, as the command line overrules them.
    pub(super) fn settings_in_force(&self) -> Settings {
        Settings {
            quality: self.launch.quality.unwrap_or(self.settings.quality),
            window: if self.launch.windowed {
                WindowMode::Windowed
            } else {
                self.settings.window
            },
            ..self.settings.clone()
        }
    }

    /// A choice in the menu ends the command line's hold on that setting.
    fn take_over(&mut self, setting: Setting) {
        let in_force = self.settings_in_force();
        match setting {
            Setting::Quality => {
                (self.settings.quality, self.launch.quality) = (in_force.quality, None)
            }
            Setting::Window => {
                (self.settings.window, self.launch.windowed) = (in_force.window, false)
            }
            _ => {}
        }
    }

    fn graph<'a>(&self, ctx: &'a mut PluginContext) -> Option<&'a mut Graph> {
        Some(&mut ctx.scenes[self.session.as_ref()?.scene].graph)
    }

    /// A level, with the user's scene and art if it is the one that they were given for.
    fn request_for(&self, level: &'static LevelInfo) -> Request {
        let launched = &self.launch.request;
        match launched.level == Some(level) {
            true => Request {
                spot: None,
                ..launched.clone()
            },
            false => Request {
                level: Some(level),
                ..self.bare_request()
            },
        }
    }

    /// What the command line asks of every level.
    pub(super) fn bare_request(&self) -> Request {
        Request {
            seed: self.launch.request.seed,
            fov: self.launch.request.fov,
            ..Request::default()
        }
    }

    fn visit(&mut self, technique: Technique, ctx: &mut PluginContext) {
        self.lab.studied = technique;
        let (level, spot) = (LevelInfo::showing(technique), technique.to_string());
        let playing = self
            .session
            .as_mut()
            .filter(|it| it.info == level && it.rules().hud().ending.is_none());
        let Some(session) = playing else {
            return self.leave_for(
                Request {
                    spot: Some(spot),
                    ..self.request_for(level)
                },
                Session::has_progress,
                ctx,
            );
        };
        let scene = &mut ctx.scenes[session.scene];
        self.lab.set_flying(&mut scene.graph, false);
        if let Err(error) = session.apply(scene, Event::GoTo(spot)) {
            self.complain(error.to_string());
        }
    }
}

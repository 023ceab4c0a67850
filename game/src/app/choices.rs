//! What choosing something in a menu does.

use super::{Settings, Shell, WindowMode, frame};
use crate::{
    app::ui::{self, Item, Page, options::Setting},
    common::input::Bindings,
    levels::{LEVELS, LevelInfo},
    saved::Event,
    session::{Request, is_off, stage_mut},
};
use fyrox::{plugin::PluginContext, scene::graph::Graph};
use fyrox_diorama::Technique;
use glam::Vec2;

impl Shell {
    pub(super) fn choose(&mut self, item: Item, ctx: &mut PluginContext) {
        self.sounds.play(if item == Item::Back {
            "ui-back"
        } else {
            "ui-confirm"
        });
        match item {
            Item::Level(index) => self.load(self.request_for(LEVELS[index]), ctx),
            Item::Restart => {
                if let Some(session) = &self.session {
                    self.load(session.run.request.clone(), ctx);
                }
            }
            Item::Open(Page::Title) => {
                self.unload(ctx);
                self.pages.clear();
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
            Item::Split if self.lab.split > 0.0 => self.lab.split = 0.0,
            Item::Split => {
                // Through the tool, or through the player.
                let first_person = self.session.as_ref().is_some_and(|it| it.info.first_person);
                let share = if first_person { 0.75 } else { 0.5 };
                self.lab.split = ui::lab::split_slider(share, ui::room(frame(ctx)));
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

    /// Drags a slider to `fraction` of its track.
    pub(super) fn slide(&mut self, item: Item, fraction: f32) {
        let fraction = fraction.clamp(0.0, 1.0);
        match item {
            Item::Setting(setting) => setting.slide(&mut self.settings, fraction),
            // The knob's own width counts as off.
            Item::Split => self.lab.split = if fraction < 0.03 { 0.0 } else { fraction },
            _ => {}
        }
    }

    /// An arrow key or the direction pad, with Y down. It moves a slider, or else the focus.
    pub(super) fn steer(&mut self, direction: Vec2, ctx: &mut PluginContext) {
        let Some(focus) = self.focus else { return };
        match focus {
            Item::Setting(setting) if direction.x != 0.0 => {
                let level = self.levels_optics();
                self.take_over(setting);
                setting.nudge(&mut self.settings, direction.x, level);
            }
            Item::Split if direction.x != 0.0 => self.slide(
                focus,
                ((self.lab.split * 20.0).round() + direction.x) / 20.0,
            ),
            _ => self.focus_on(self.surface.neighbour(
                &ctx.user_interfaces[self.ui],
                focus,
                direction,
            )),
        }
    }

    pub(super) fn focus_on(&mut self, item: Option<Item>) {
        if item.is_some() && item != self.focus {
            self.focus = item;
            self.sounds.play_with("ui-move", 0.5, 1.0);
        }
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
        self.focus = (!self.pages.is_empty()).then_some(Item::Open(page));
        (self.hands.dragging, self.hands.looking) = (None, false);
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
                seed: launched.seed,
                fov: launched.fov,
                ..Request::of(level)
            },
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
            return self.load(
                Request {
                    spot: Some(spot),
                    ..self.request_for(level)
                },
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

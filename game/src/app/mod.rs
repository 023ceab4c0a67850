//! The game as a player meets it: loading, menus, pausing, the mouse and the window.

pub mod browser;
mod choices;
mod events;
mod gamepad;
mod lab;
mod recorder;
mod screen;
mod settings;
mod settings_file;
mod speaker;
mod ui;

pub use choices::menu_files;
pub use settings::Settings;
pub(crate) use ui::register_navigation;
pub use ui::{hud::still_hud, palette};

use crate::{
    Launch,
    common::input::{Action, Devices},
    levels::{Sounds, TICK},
    saved::Event,
    session::{ArtOptions, Loader, Loading, Request, Session, aim_cameras, find_stage},
};
use fyrox::{
    core::{algebra::Vector2, log::Log, pool::Handle},
    engine::GraphicsContext,
    gui::UserInterface,
    plugin::PluginContext,
    window::{CursorGrabMode, CursorIcon, Fullscreen, Window},
};
use fyrox_diorama::import;
use gamepad::Gamepads;
use glam::Vec2;
use lab::{Lab, NextFrame};
use recorder::Recorder;
use settings::WindowMode;
use settings_file::SettingsFile;
use speaker::Speaker;
use std::path::PathBuf;
use ui::{Item, Layouts, Page, Slot, pages::Posters};

/// The most game time that one frame makes up for, in seconds. A slower machine plays slowly.
const MOST_LAG: f32 = 0.25;
/// How long trouble stays on screen, in seconds.
const TROUBLE_TIME: f32 = 12.0;
/// How long the end screen ignores clicks, in seconds.
const SETTLING_TIME: f32 = 0.6;

pub(crate) struct Shell {
    launch: Launch,
    art_options: ArtOptions,
    settings: Settings,
    settings_file: SettingsFile,
    recorder: Option<Recorder>,

    session: Option<Session>,
    loading: Option<Loading>,
    /// The most that the loading bar has shown. It never runs backwards.
    progress: f32,
    /// How many frames have been drawn since loading began.
    loading_frames: u32,
    /// Whether the level has yet to be drawn.
    fresh: bool,
    /// Whether the level was given a tick in this update.
    ticked: bool,
    lab: Lab,

    devices: Devices,
    gamepads: Gamepads,
    hands: Hands,
    speaker: Speaker,
    sounds: Sounds,

    ui: Handle<UserInterface>,
    layouts: Layouts,
    /// The page in front, or the heads-up display.
    front: Slot,
    /// Trouble, over any page.
    banner: Slot,
    posters: Posters,
    /// The open pages, the one in front last. None are open during play.
    pages: Vec<Page>,
    focus: Option<Item>,
    /// The level whose picture is behind the title.
    featured: usize,
    /// The users' levels that the title lists.
    scenes: Vec<PathBuf>,
    /// The level that [`Page::Leave`] asks about.
    next: Request,
    show_controls: bool,
    /// A message, and the seconds left to it.
    trouble: Option<(String, f32)>,
    window: WindowState,
}

/// What the player is in the middle of.
#[derive(Default)]
struct Hands {
    /// In pixels.
    cursor: Vec2,
    on_gamepad: bool,
    /// The left stick has moved the focus, and not yet come back.
    leaning: bool,
    /// Whether the last event was meant for the widgets. The engine gives them every one.
    for_widgets: bool,
    /// The left button went down on the widgets.
    clicking: bool,
    /// The seconds for which clicks are still taken as meant for the game that has just ended.
    settling: f32,
    /// The right button is down in the lab.
    looking: bool,
    /// The action whose new key is awaited.
    rebinding: Option<Action>,
}

#[derive(Default)]
struct WindowState {
    /// None until the system has said.
    focused: Option<bool>,
    mouse_captured: bool,
    aiming: bool,
    fullscreen: bool,
}

impl Shell {
    pub fn new(launch: Launch, art_options: ArtOptions, ctx: &mut PluginContext) -> Self {
        let mut shell = Self {
            settings: Settings::default(),
            settings_file: SettingsFile::at(Settings::path()),
            recorder: launch.record.clone().map(Recorder::new),
            launch,
            art_options,
            session: None,
            loading: None,
            progress: 0.0,
            loading_frames: 0,
            fresh: false,
            ticked: false,
            lab: Lab::default(),
            devices: Devices::default(),
            gamepads: Gamepads::open(),
            hands: Hands::default(),
            speaker: Speaker::new(ctx.scenes, ctx.resource_manager),
            sounds: Sounds::default(),
            ui: ctx.user_interfaces.add(ui::new_interface(frame(ctx))),
            layouts: Layouts::request(&Layouts::ALL, ctx.resource_manager),
            front: Slot::default(),
            banner: Slot::default(),
            posters: Posters::request(ctx.resource_manager),
            pages: vec![Page::Title],
            focus: None,
            featured: 0,
            scenes: ui::pages::users_levels("data".as_ref(), &*ctx.resource_manager.resource_io()),
            next: Request::default(),
            show_controls: true,
            trouble: None,
            window: WindowState::default(),
        };
        for name in choices::MENU_SOUNDS {
            shell.speaker.request(name);
        }
        shell.save_settings();
        if shell.launch.skip_title {
            shell.load(shell.launch.request.clone(), ctx);
        }
        shell
    }

    /// The first level may have been read before there was a GPU to ask.
    pub fn meet_gpu(&mut self, ctx: &PluginContext) {
        if let Err(error) = import::fit_to_gpu(&ctx.graphics_context.as_initialized_ref().renderer)
        {
            self.complain(error.to_string());
        }
    }

    /// One tick, before the engine updates the scenes.
    pub fn update(&mut self, ctx: &mut PluginContext) {
        *ctx.lag = ctx.lag.min(MOST_LAG);
        for signal in self.gamepads.poll() {
            self.handle_gamepad(signal, ctx);
        }
        self.finish_loading(ctx);
        if let Some(next) = self.session.as_ref().and_then(Session::destination) {
            self.load(next, ctx);
        }
        self.play(ctx);
        self.hands.settling -= TICK;
        if self.settings_file.is_due(TICK) {
            self.save_settings();
        }
        self.speaker.play(
            ctx.scenes,
            std::mem::take(&mut self.sounds),
            self.settings.volume,
        );
        self.trouble = self
            .trouble
            .take()
            .map(|(text, left)| (text, left - TICK))
            .filter(|it| it.1 > 0.0);
        // Of several ticks before one frame, only the last is seen.
        if *ctx.lag < 2.0 * TICK {
            self.show(ctx);
            if let GraphicsContext::Initialized(graphics) = ctx.graphics_context {
                self.arrange_window(&graphics.window);
            }
        }
    }

    /// The same tick, after the engine has updated the scenes.
    pub fn post_update(&mut self, ctx: &mut PluginContext) {
        let Some(session) = self.session.as_mut().filter(|_| self.ticked) else {
            return;
        };
        session.end_tick(&ctx.scenes[session.scene]);
        match &mut self.recorder {
            Some(recorder) => {
                if let Err(error) = recorder.count_tick(&session.run) {
                    self.complain(error.to_string());
                }
            }
            None => session.run.ticks.clear(),
        }
    }

    pub fn before_rendering(&mut self, ctx: &mut PluginContext) {
        self.loading_frames += u32::from(self.loading.is_some());
        let size = frame(ctx);
        let (Some(session), GraphicsContext::Initialized(graphics)) =
            (&self.session, &mut *ctx.graphics_context)
        else {
            return;
        };
        let (renderer, scene) = (&mut graphics.renderer, &mut ctx.scenes[session.scene]);
        // One switch tells the engine both to update a scene and to draw it. A pause needs only the second.
        *scene.enabled = true;
        aim_cameras(&mut scene.graph, size);
        if std::mem::take(&mut self.fresh) {
            fyrox_diorama::warm_up(renderer, &scene.graph);
        }
        session.prepare(
            renderer,
            scene,
            self.launch.quality.unwrap_or(self.settings.quality),
        );
        let (resources, time) = (ctx.resource_manager, ctx.elapsed_time);
        self.lab.before_frame(NextFrame {
            renderer,
            handle: session.scene,
            scene,
            resources,
            time,
        });
    }

    /// Saves what is unsaved.
    pub fn finish(&mut self) {
        self.save_settings();
        let current = self.session.as_ref().map(|session| &session.run);
        if let (Some(Err(error)), Some(failures)) = (
            self.recorder.as_ref().map(|it| it.save(current)),
            &self.launch.failures,
        ) {
            let _ = failures.send(error);
        }
    }

    fn page(&self) -> Option<Page> {
        self.pages.last().copied()
    }

    fn play(&mut self, ctx: &mut PluginContext) {
        let running = matches!(self.page(), None | Some(Page::Lab | Page::Ending));
        self.ticked = running && self.session.is_some() && !self.lab.is_flying();
        self.devices.controls = self.settings.controls();
        let input = self.devices.take();
        let Some(session) = &mut self.session else {
            return;
        };
        let scene = &mut ctx.scenes[session.scene];
        *scene.enabled = self.ticked;
        Log::verify(session.apply(scene, Event::Optics(self.settings.optics())));
        self.lab.fly(&mut scene.graph, &input);
        if !self.ticked {
            return;
        }
        let Sounds { once, looping } = session.tick(scene, input);
        self.sounds.once.extend(once);
        self.sounds.looping = looping;
        if self.pages.is_empty() && session.rules().hud().ending.is_some() {
            self.open(Page::Ending);
            self.hands.settling = SETTLING_TIME;
        }
    }

    /// Ends the level now playing, and starts to load another.
    fn load(&mut self, request: Request, ctx: &mut PluginContext) {
        self.unload(ctx);
        self.speaker.prepare_for(request.level);
        let loader = Loader {
            resources: ctx.resource_manager.clone(),
            serialization: ctx.serialization_context.clone(),
            dyn_types: ctx.dyn_type_constructors.clone(),
            art_options: self.art_options.clone(),
        };
        self.loading = Some(loader.begin(request));
        (self.progress, self.loading_frames) = (0.0, 0);
        self.pages.retain(|&page| page == Page::Lab);
    }

    fn unload(&mut self, ctx: &mut PluginContext) {
        self.save_settings();
        self.hands.rebinding = None;
        let Some(session) = self.session.take() else {
            return;
        };
        let graph = &mut ctx.scenes[session.scene].graph;
        self.lab.set_flying(graph, false);
        if self.pages.contains(&Page::Lab) {
            // The lab's switches follow it from level to level.
            self.launch.switches.off = find_stage(graph)
                .map(|stage| (*stage.off).clone())
                .unwrap_or_default();
        }
        ctx.scenes.remove(session.scene);
        if let Some(recorder) = &mut self.recorder {
            recorder.finish_run(session.run);
        }
    }

    fn finish_loading(&mut self, ctx: &mut PluginContext) {
        // A level's first frame compiles its shaders, and the loading screen stays up meanwhile.
        let shown = self.loading_frames > 1;
        let Some(loading) = self
            .loading
            .take_if(|loading| shown && loading.is_finished())
        else {
            return;
        };
        let started = loading.finish().and_then(|loaded| {
            if let Err(error) = loaded.require_whole() {
                self.complain(error.to_string());
            }
            Session::start(loaded, ctx.scenes, ctx.resource_manager)
        });
        match started {
            Ok(session) => {
                self.launch
                    .switches
                    .apply(&mut ctx.scenes[session.scene].graph);
                if self.pages.is_empty() {
                    self.lab.studied = session.info.main_technique;
                }
                (self.session, self.fresh) = (Some(session), true);
                self.lab.meter = Default::default();
                // The time that loading took is not owed to the game.
                *ctx.lag = TICK;
            }
            Err(error) => {
                self.complain(error.to_string());
                self.pages = vec![Page::Title];
            }
        }
    }

    /// Saves what the menus have changed, and takes up what was edited in the file.
    fn save_settings(&mut self) {
        if let Some(complaint) = self.settings_file.sync(&mut self.settings) {
            self.complain(complaint);
        }
    }

    /// Reports trouble that the game can go on after.
    fn complain(&mut self, message: String) {
        Log::warn(&message);
        self.trouble = Some((message, TROUBLE_TIME));
    }

    fn arrange_window(&mut self, window: &Window) {
        let first_person = self
            .session
            .as_ref()
            .is_some_and(|session| session.info.first_person);
        let looking = first_person && self.pages.is_empty() || self.hands.looking;
        let capture = looking && self.window.focused != Some(false);
        if std::mem::replace(&mut self.window.mouse_captured, capture) != capture
            // A browser lends the mouse only after a click, so its page does the asking.
            && cfg!(not(target_family = "wasm"))
        {
            // X11 can only confine the cursor, and macOS can only lock it. Looking works with neither.
            let _ = match capture {
                true => window
                    .set_cursor_grab(CursorGrabMode::Locked)
                    .or_else(|_| window.set_cursor_grab(CursorGrabMode::Confined)),
                false => window.set_cursor_grab(CursorGrabMode::None),
            };
            window.set_cursor_visible(!capture);
        }
        let aiming = self.pages.is_empty() && self.session.is_some();
        if std::mem::replace(&mut self.window.aiming, aiming) != aiming {
            window.set_cursor(if aiming {
                CursorIcon::Crosshair
            } else {
                CursorIcon::Default
            });
        }
        let fullscreen = self.settings.window == WindowMode::Fullscreen && !self.launch.windowed;
        if std::mem::replace(&mut self.window.fullscreen, fullscreen) != fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }
}

/// The window's size, in pixels.
fn frame(ctx: &PluginContext) -> Vector2<f32> {
    match &*ctx.graphics_context {
        GraphicsContext::Initialized(graphics) => graphics.renderer.get_frame_bounds(),
        GraphicsContext::Uninitialized(_) => Vector2::repeat(1.0),
    }
}

//! `?ticks=N`: the picture that `executor shot --ticks N` takes, left on the page.

use crate::{address::Address, page};
use diorama_game::{
    Game,
    levels::Input,
    saved::FileError,
    session::{Loader, Loading, Session, aim_cameras},
};
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use std::fmt;

/// A panel's interface reaches its texture one frame late.
const FRAMES_TO_SETTLE: u32 = 2;

#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Still {
    #[visit(skip)]
    #[reflect(hidden)]
    state: State,
}

#[derive(Default)]
struct State {
    address: Address,
    loading: Option<Loading>,
    session: Option<Session>,
    ticks_left: u32,
    /// Those drawn since the last tick.
    frames: u32,
}

impl Still {
    pub fn new(address: Address, ticks: u32) -> Self {
        let state = State {
            address,
            ticks_left: ticks,
            ..State::default()
        };
        Self { state }
    }
}

impl fmt::Debug for Still {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Still").finish_non_exhaustive()
    }
}

impl State {
    fn start(&mut self, loading: Loading, context: &mut PluginContext) -> Result<(), FileError> {
        let loaded = loading.finish()?;
        loaded.require_whole()?;
        let session = Session::start(loaded, context.scenes, context.resource_manager)?;
        let graph = &mut context.scenes[session.scene].graph;
        self.address.launch.switches.apply(graph);
        self.session = Some(session);
        Ok(())
    }
}

impl Plugin for Still {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        Game::default().register(context)
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        let loader = Loader {
            resources: context.resource_manager.clone(),
            serialization: context.serialization_context.clone(),
            dyn_types: context.dyn_type_constructors.clone(),
            art_options: Default::default(),
        };
        self.state.loading = Some(loader.begin(self.state.address.launch.request.clone()));
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _: PluginContext) -> GameResult {
        if let Event::LoopExiting = event {
            page::show_status(r#"{"screen": "still"}"#);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let state = &mut self.state;
        if let Some(loading) = state.loading.take_if(|loading| loading.is_finished())
            && let Err(error) = state.start(loading, context)
        {
            page::fail(&error.to_string());
        }
        let Some(session) = &mut state.session else {
            return Ok(());
        };
        let scene = &mut context.scenes[session.scene];
        // The engine takes a new scene's scripts on before its next frame, and not at once.
        let mut scripted = context.script_processor.scripted_scenes.iter();
        let has_scripts = scripted.any(|it| it.handle == session.scene);
        *scene.enabled = has_scripts && state.ticks_left > 0;
        if *scene.enabled {
            session.tick(scene, Input::default());
            state.ticks_left -= 1;
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let state = &mut self.state;
        let Some(session) = &state.session else {
            return Ok(());
        };
        let scene = &mut context.scenes[session.scene];
        *scene.enabled = state.ticks_left == 0;
        if !*scene.enabled {
            return Ok(());
        }
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        aim_cameras(&mut scene.graph, renderer.get_frame_bounds());
        let quality = state.address.launch.quality.unwrap_or_default();
        session.prepare(renderer, scene, quality);
        state.frames += 1;
        if state.frames == FRAMES_TO_SETTLE {
            // This frame is still drawn, and the canvas keeps it.
            context.loop_controller.exit();
        }
        Ok(())
    }
}

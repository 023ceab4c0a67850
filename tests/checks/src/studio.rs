//! The engine, and the pictures that it takes.

use crate::{Verdict, picture::Picture};
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{
        log::{Log, LogMessage, MessageKind},
        pool::Handle,
        task::TaskPool,
    },
    dpi::PhysicalSize,
    engine::{ApplicationLoopController, Engine, EngineInitParams, GraphicsContextParams},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, EventLoop},
    graphics::framebuffer::ReadTarget,
    renderer::{QualitySettings, Renderer},
    scene::Scene,
    window::{WindowAttributes, WindowId},
};
use std::{
    cell::{Cell, RefCell},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::{Arc, mpsc},
};

struct Studio {
    engine: Engine,
    /// Every scene takes its turn in this one slot, whose buffers the renderer then keeps.
    slot: Handle<Scene>,
    log: mpsc::Receiver<LogMessage>,
    /// Those of the check that is running.
    pictures: Vec<Picture>,
}

thread_local! {
    static STUDIO: RefCell<Option<Studio>> = const { RefCell::new(None) };
}

fn with<R>(work: impl FnOnce(&mut Studio) -> R) -> R {
    STUDIO.with_borrow_mut(|studio| work(studio.as_mut().expect("the studio is open")))
}

/// Opens a window and calls `work`.
pub fn open(work: impl FnOnce() -> ExitCode) -> ExitCode {
    let Ok(event_loop) = EventLoop::new() else {
        eprintln!("The picture checks need a display: run them under xvfb-run.");
        return ExitCode::from(3);
    };
    let mut application = Application {
        work: Some(work),
        outcome: ExitCode::FAILURE,
    };
    event_loop
        .run_app(&mut application)
        .expect("the event loop runs");
    application.outcome
}

struct Application<F> {
    work: Option<F>,
    outcome: ExitCode,
}

impl<F: FnOnce() -> ExitCode> fyrox::application::ApplicationHandler for Application<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(work) = self.work.take() {
            STUDIO.set(Some(Studio::new(event_loop)));
            self.outcome = work();
            // Closing the window under a live OpenGL context is an X error.
            std::mem::forget(STUDIO.take());
        }
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

impl Studio {
    fn new(event_loop: &ActiveEventLoop) -> Self {
        Log::enable_writing_to_stdout(false);
        Log::set_log_info(false);
        let task_pool = Arc::new(TaskPool::new());
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: GraphicsContextParams {
                window_attributes: WindowAttributes::default()
                    .with_inner_size(PhysicalSize::new(32, 32)),
                vsync: false,
                ..Default::default()
            },
            serialization_context: Default::default(),
            widget_constructors: Default::default(),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
            task_pool,
        })
        .expect("the engine starts");
        engine
            .initialize_graphics_context(event_loop)
            .expect("OpenGL is there");
        fyrox_diorama::add_render_pass(&mut engine.graphics_context.as_initialized_mut().renderer);

        let (sender, log) = mpsc::channel();
        Log::add_listener(sender);
        let slot = engine.scenes.add(Scene::new());
        engine.register_scripted_scene(slot);
        Self {
            engine,
            slot,
            log,
            pictures: Vec::new(),
        }
    }
}

/// Lets a check change the renderer itself.
pub fn with_renderer<R>(work: impl FnOnce(&mut Renderer) -> R) -> R {
    with(|studio| work(&mut studio.engine.graphics_context.as_initialized_mut().renderer))
}

/// Runs `scene` for a tick as a game does, with its scripts. The engine's clock moves on.
pub fn tick(scene: &mut Scene) {
    with(|studio| {
        let running = &Cell::new(true);
        let controller = ApplicationLoopController::Headless { running };
        std::mem::swap(scene, &mut studio.engine.scenes[studio.slot]);
        (studio.engine).update(1.0 / 60.0, controller, &mut 0.0, Default::default());
        std::mem::swap(scene, &mut studio.engine.scenes[studio.slot]);
    });
}

/// Draws `scene` to its render target.
pub fn photograph(scene: &mut Scene, quality: &QualitySettings, size: (u32, u32)) -> Picture {
    with_renderer(|renderer| {
        if renderer.get_quality_settings() != *quality {
            renderer
                .set_quality_settings(quality)
                .expect("the settings are sound");
        }
    });
    with(|studio| {
        std::mem::swap(scene, &mut studio.engine.scenes[studio.slot]);
        let outcome = studio.engine.render();
        std::mem::swap(scene, &mut studio.engine.scenes[studio.slot]);
        outcome.expect("no pass returns an error");

        let renderer = &studio.engine.graphics_context.as_initialized_ref().renderer;
        let drawn = &renderer.scene_data_map[&studio.slot].scene_data;
        let bytes = drawn
            .ldr_scene_framebuffer
            .read_pixels(ReadTarget::Color(0))
            .expect("the frame can be read");
        let picture = Picture::from_gl(size, &bytes, drawn.statistics.geometry.draw_calls);
        studio.pictures.push(picture.clone());
        picture
    })
}

/// The middle pixel of the buffer to which the engine's tone map draws.
pub fn tone_mapped() -> Vec<u8> {
    with(|studio| {
        let renderer = &studio.engine.graphics_context.as_initialized_ref().renderer;
        let buffer = &renderer.scene_data_map[&studio.slot]
            .scene_data
            .ldr_temp_framebuffer[0];
        let bytes = buffer.read_pixels(ReadTarget::Color(0));
        let bytes = bytes.expect("the buffer can be read");
        bytes[4 * (90 * 320 + 160)..][..4].to_vec()
    })
}

/// Runs a check. It is an error of its own, for a control too, if the engine logs one.
pub fn observe(name: &str, check: impl FnOnce() -> Verdict) -> Result<Verdict, String> {
    with(|studio| studio.pictures.clear());
    let verdict = check();
    with(|studio| {
        if let Some(folder) = std::env::var_os("DIORAMA_KEEP") {
            for (n, picture) in studio.pictures.iter().enumerate() {
                picture.save(&Path::new(&folder).join(format!("{name}-{n:02}.png")));
            }
        }
    });
    match take_errors().first() {
        Some(error) => Err(format!("the engine logged: {error}")),
        None => Ok(verdict),
    }
}

/// The errors that the engine has logged since the last call.
pub fn take_errors() -> Vec<String> {
    with(|studio| {
        let errors = studio
            .log
            .try_iter()
            .filter(|message| message.kind == MessageKind::Error);
        errors.map(|message| message.content).collect()
    })
}

/// Calls `work` while the engine draws `scene` too.
pub fn beside<R>(mut scene: Scene, work: impl FnOnce() -> R) -> R {
    scene.graph.update(
        fyrox::core::algebra::Vector2::repeat(32.0),
        0.0,
        Default::default(),
    );
    let handle = with(|studio| studio.engine.scenes.add(scene));
    let result = work();
    with(|studio| studio.engine.scenes.remove(handle));
    result
}

/// Saves the last picture, the one before it, which it is usually compared with, and their
/// difference. Says where.
pub fn save_evidence(name: &str) -> String {
    let folder: PathBuf = std::env::temp_dir().join("diorama-checks");
    let path = |kind: &str| folder.join(format!("{name}-{kind}.png"));
    with(|studio| {
        if let [.., actual] = &studio.pictures[..] {
            actual.save(&path("actual"));
        }
        if let [.., expected, actual] = &studio.pictures[..] {
            expected.save(&path("expected"));
            actual.difference(expected).save(&path("difference"));
        }
    });
    format!("pictures: {}", path("*").display())
}

//! The engine with no player: it ticks when told to, and draws off screen, at any size.

use crate::{display, failure::Failure, journal::Journal, project};
use diorama_game::{
    Game,
    levels::{Input, Sounds, TICK},
    session::{
        ArtOptions, Loaded, Loader, Quality, Request, Session, Switches, aim_cameras, guard,
    },
};
use fyrox::{
    application::ApplicationHandler,
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{algebra::Vector2, log::Log, pool::Handle, task::TaskPool},
    dpi::PhysicalSize,
    engine::{
        ApplicationLoopController, Engine, EngineInitParams, GraphicsContextParams,
        SerializationContext,
    },
    event::WindowEvent,
    event_loop::ActiveEventLoop,
    graphics::framebuffer::{GpuFrameBuffer, ReadTarget},
    gui::{UserInterface, constructor::new_widget_constructor_container, font::Font},
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
    window::{Window, WindowId},
};
use fyrox_diorama::Panel;
use image::RgbaImage;
use std::{cell::Cell, sync::Arc};

pub struct Studio {
    pub engine: Engine,
    pub journal: Journal,
    /// Of every picture, in pixels.
    pub size: [u32; 2],
    pub quality: Quality,
    pub art_options: ArtOptions,
}

impl Studio {
    /// An engine that can load and tick. Drawing needs [`Self::with_display`].
    pub fn new(journal: Journal, size: [u32; 2], quality: Quality) -> Self {
        let task_pool = Arc::new(TaskPool::new());
        // OpenGL needs a window, but nothing is drawn in it.
        let window_attributes = Window::default_attributes()
            .with_title("Diorama")
            .with_inner_size(PhysicalSize::new(16, 16))
            .with_visible(false);
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: GraphicsContextParams {
                window_attributes,
                vsync: false,
                ..Default::default()
            },
            serialization_context: Arc::new(SerializationContext::new()),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Default::default(),
            resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
            task_pool,
        })
        .expect("an engine with no window always starts");
        // This registers the game's nodes and scripts. Only the engine's own loop runs a plugin.
        engine.add_plugin(Game::default());
        project::make_read_only(&engine.resource_manager);
        guard::guard_loaders(&engine.resource_manager);
        engine.resource_manager.update_or_load_registry();
        Self {
            engine,
            journal,
            size,
            quality,
            art_options: ArtOptions::default(),
        }
    }

    /// Runs `job` with OpenGL at hand. A process can do this once.
    pub fn with_display<T>(
        mut self,
        job: impl FnOnce(&mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut outcome = Err(Failure::NoDisplay("it closed at once".into()));
        let mut once = Once(Some(|event_loop: &ActiveEventLoop| {
            outcome = match self.engine.initialize_graphics_context(event_loop) {
                Ok(()) => job(&mut self),
                Err(error) => Err(Failure::NoOpenGl(error.to_string())),
            };
            // The engine drops its window before its OpenGL context, which X11 calls an error.
            std::mem::forget(self.engine);
        }));
        let ended = display::connect()?.run_app(&mut once);
        drop(once);
        ended.map_err(|error| Failure::NoDisplay(error.to_string()))?;
        outcome
    }

    pub fn load(&self, request: Request) -> Result<Loaded, Failure> {
        project::announce(&request);
        let loader = Loader {
            art_options: self.art_options.clone(),
            ..Loader::of(&self.engine)
        };
        Ok(loader.begin(request).finish()?)
    }

    pub fn start(&mut self, loaded: Loaded, switches: &Switches) -> Result<Session, Failure> {
        let engine = &mut self.engine;
        if engine.scenes.iter().next().is_none() {
            forget_glyphs(&engine.resource_manager);
        }
        let session = Session::start(loaded, &mut engine.scenes, &engine.resource_manager)?;
        switches.apply(&mut engine.scenes[session.scene].graph);
        self.mount(session.scene);
        Ok(session)
    }

    /// Loads and starts a scene, which must lack nothing.
    pub fn open(&mut self, request: Request, switches: &Switches) -> Result<Session, Failure> {
        let loaded = self.load(request)?;
        loaded.require_whole()?;
        self.start(loaded, switches)
    }

    /// Makes one of the engine's scenes draw off screen, and run its scripts.
    pub fn mount(&mut self, handle: Handle<Scene>) {
        self.resize(handle, self.size);
        self.engine.register_scripted_scene(handle);
    }

    /// Changes the size of the pictures of a mounted scene.
    pub fn resize(&mut self, handle: Handle<Scene>, size: [u32; 2]) {
        self.size = size;
        let ([width, height], frame) = (self.size, self.frame());
        let scene = &mut self.engine.scenes[handle];
        scene.rendering_options.render_target =
            Some(TextureResource::new_render_target(width, height));
        aim_cameras(&mut scene.graph, frame);
    }

    pub fn close(&mut self, session: &Session) {
        self.engine.scenes.remove(session.scene);
        // The engine drops a removed scene, and so its resources, in its next update.
        self.update();
    }

    pub fn tick(&mut self, session: &mut Session, input: Input) -> Sounds {
        let sounds = session.tick(&mut self.engine.scenes[session.scene], input);
        self.update();
        session.end_tick(&self.engine.scenes[session.scene]);
        sounds
    }

    /// The engine's part of a tick, for every enabled scene.
    pub fn update(&mut self) {
        let running = &Cell::new(true);
        let controller = ApplicationLoopController::Headless { running };
        self.engine
            .update(TICK, controller, &mut 0.0, Default::default());
    }

    pub fn frame(&self) -> Vector2<f32> {
        Vector2::from(self.size).cast()
    }

    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.engine.graphics_context.as_initialized_mut().renderer
    }

    /// Sets the renderer up for a level.
    pub fn prepare(&mut self, session: &Session) {
        let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
        session.prepare(renderer, &self.engine.scenes[session.scene], self.quality);
    }

    /// Sets the renderer up for a scene that is no level.
    pub fn prepare_scene(&mut self, scene: Handle<Scene>) {
        let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
        self.quality
            .apply(renderer, &self.engine.scenes[scene], true);
    }

    /// Compiles with the next frame all that a scene can come to need, as play does.
    pub fn warm_up(&mut self, scene: Handle<Scene>) {
        let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
        fyrox_diorama::warm_up(renderer, &self.engine.scenes[scene].graph);
    }

    /// Draws every enabled scene. A failure is logged, as the engine's other failures are.
    pub fn draw(&mut self) {
        Log::verify(self.engine.render());
    }

    pub fn photograph(&mut self, session: &Session) -> RgbaImage {
        self.prepare(session);
        self.draw();
        // A panel's interface reaches its texture one frame late.
        let graph = &self.engine.scenes[session.scene].graph;
        if graph
            .linear_iter()
            .any(|node| node.cast::<Panel>().is_some())
        {
            self.draw();
        }
        self.last_picture(session.scene)
    }

    /// What [`Self::draw`] last drew of a scene.
    pub fn last_picture(&mut self, scene: Handle<Scene>) -> RgbaImage {
        let size = self.size;
        let data = self.renderer().scene_data_map.get(&scene);
        read(
            data.map(|data| &data.scene_data.ldr_scene_framebuffer),
            size,
        )
    }
}

/// Interfaces that load side by side race to put their letters in a font's atlas, and a letter's
/// place there changes how its pixels round. Text that is laid out after this fills it in order.
fn forget_glyphs(resources: &ResourceManager) {
    let layouts: Vec<_> = resources
        .state()
        .iter()
        .filter_map(|it| it.try_cast::<UserInterface>())
        .collect();
    let used = layouts
        .iter()
        .filter(|layout| layout.is_ok())
        .flat_map(|layout| layout.data_ref().collect_used_resources());
    for font in used
        .filter_map(|it| it.try_cast::<Font>())
        .filter(|font| font.is_ok())
    {
        font.data_ref().atlases.clear();
    }
}

/// The picture in a frame buffer, opaque and the right way up. Black if nothing was drawn.
pub fn read(buffer: Option<&GpuFrameBuffer>, [width, height]: [u32; 2]) -> RgbaImage {
    let bytes = buffer.and_then(|buffer| buffer.read_pixels(ReadTarget::Color(0)));
    let picture = bytes.and_then(|bytes| RgbaImage::from_raw(width, height, bytes));
    let mut picture = picture.unwrap_or_else(|| RgbaImage::new(width, height));
    image::imageops::flip_vertical_in_place(&mut picture);
    picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    picture
}

/// An application that does one job when the display is ready, and exits.
struct Once<F>(Option<F>);

impl<F: FnOnce(&ActiveEventLoop)> ApplicationHandler for Once<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(job) = self.0.take() {
            job(event_loop);
        }
        event_loop.exit();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}

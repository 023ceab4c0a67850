//! Runs the editor in lockstep with a test: it stands still until the test asks for a frame.

use fyrox::{
    core::{TypeUuidProvider, algebra::Vector2, log::Log},
    engine::{ApplicationLoopController, GraphicsContext},
    event_loop::EventLoop,
    material::{Material, shader::Shader},
    renderer::QualitySettings,
    resource::model::Model,
    scene::mesh::surface::SurfaceData,
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        OnceLock,
        mpsc::{Receiver, Sender, channel},
    },
    time::{Duration, Instant},
};

enum Step {
    Run(Box<dyn FnOnce(&mut Editor) + Send>),
    Frame { drawn: bool },
}

static STEPS: OnceLock<Sender<Step>> = OnceLock::new();

struct Remote {
    steps: Receiver<Step>,
    drawn: bool,
    /// Taken from the engine while it would draw a frame that no test looks at. In software,
    /// drawing is nearly all of a frame's time.
    graphics: Option<GraphicsContext>,
}

impl EditorPlugin for Remote {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(graphics) = self.graphics.take() {
            editor.engine.graphics_context = graphics;
        }
        self.drawn = loop {
            match self.steps.recv().expect("the sender is static") {
                // A step that panics sends no answer, which fails its test alone.
                Step::Run(job) => drop(catch_unwind(AssertUnwindSafe(|| job(editor)))),
                Step::Frame { drawn } => break drawn,
            }
        };
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let graphics = &mut editor.engine.graphics_context;
        if !self.drawn {
            graphics.as_initialized_ref().window.request_redraw();
            let none = GraphicsContext::Uninitialized(Default::default());
            self.graphics = Some(std::mem::replace(graphics, none));
        }
    }
}

/// Runs the editor on this thread and `tests` on another, which ends the process.
pub fn run(tests: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = channel();
    STEPS.get_or_init(|| sender);
    // Each test fails on the errors that are logged while it runs.
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    Log::set_log_warning(false);
    let mut editor = editor::with_scenes(Vec::new());
    editor.settings.general.keep_editor_active = true;
    // A thumbnail of each level and material would take a software renderer longer than the tests.
    let thumbnails = &mut editor.asset_browser.preview_generators.map;
    thumbnails.retain(|&kind, _| {
        ![
            Model::type_uuid(),
            Material::type_uuid(),
            Shader::type_uuid(),
            SurfaceData::type_uuid(),
        ]
        .contains(&kind)
    });
    editor.settings.graphics.quality = QualitySettings::low();
    // As the game's `--quality low`.
    editor.settings.graphics.quality.csm_settings.enabled = false;
    editor.settings.debugging.pictogram_size = 0.0;
    editor.settings.windows.window_size = Vector2::new(1280.0, 720.0);
    editor.add_editor_plugin(Remote {
        steps: receiver,
        drawn: true,
        graphics: None,
    });
    std::thread::spawn(tests);
    editor.run(EventLoop::new().expect("these tests need a display: use xvfb-run"));
}

fn send(step: Step) {
    STEPS.wait().send(step).expect("the editor is running");
}

/// Runs `job` in the editor. No time passes.
pub fn editor<R: Send + 'static>(job: impl FnOnce(&mut Editor) -> R + Send + 'static) -> R {
    let (answer, answered) = channel();
    send(Step::Run(Box::new(move |editor| {
        drop(answer.send(job(editor)))
    })));
    answered.recv().expect("the step failed")
}

/// Lets the editor update.
pub fn frames(count: usize) {
    (0..count).for_each(|_| send(Step::Frame { drawn: false }));
    editor(|_| ());
}

/// Lets the last step take effect, and then be drawn. A panel's picture comes one frame late.
pub fn draw() {
    frames(2);
    (0..2).for_each(|_| send(Step::Frame { drawn: true }));
}

/// Lets the editor run until something that happens on another thread has happened.
pub fn wait_until(what: &str, happened: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !happened() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
        frames(1);
    }
}

//! Runs the editor in lockstep with a test: it stands still until the test asks for a frame.

use fyrox::{
    core::{TypeUuidProvider, algebra::Vector2, log::Log},
    engine::ApplicationLoopController,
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
    Frame,
}

static STEPS: OnceLock<Sender<Step>> = OnceLock::new();

struct Remote(Receiver<Step>);

impl EditorPlugin for Remote {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        while let Step::Run(job) = self.0.recv().expect("the sender is static") {
            // A step that panics sends no answer, which fails its test alone.
            drop(catch_unwind(AssertUnwindSafe(|| job(editor))));
        }
    }
}

/// Runs the editor on this thread and `tests` on another, which ends the process.
pub fn run(tests: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = channel();
    STEPS.get_or_init(|| sender);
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
    editor.settings.debugging.pictogram_size = 0.0;
    editor.settings.windows.window_size = Vector2::new(1280.0, 720.0);
    editor.add_editor_plugin(Remote(receiver));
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

/// Lets the editor update and draw.
pub fn frames(count: usize) {
    (0..count).for_each(|_| send(Step::Frame));
    editor(|_| ());
}

/// Lets the editor run until something that happens on another thread has happened.
pub fn wait_until(what: &str, happened: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !happened() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        frames(1);
    }
}

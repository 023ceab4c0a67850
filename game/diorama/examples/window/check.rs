//! `--check`: counts the pixels of the example's subject with its technique on, and off.

use fyrox::{
    core::{
        log::{Log, LogMessage, MessageKind},
        pool::Handle,
    },
    engine::GraphicsContext,
    graphics::framebuffer::ReadTarget,
    plugin::PluginContext,
    renderer::QualitySettings,
    scene::node::Node,
};
use fyrox_diorama::Technique;
use std::sync::mpsc::{Receiver, channel};

#[derive(Debug)]
pub struct Check {
    /// Frames drawn since the scene last changed.
    pub frames: u32,
    pictures: Vec<Vec<u8>>,
    log: Receiver<LogMessage>,
}

impl Check {
    pub fn start() -> Self {
        let (sender, log) = channel();
        Log::add_listener(sender);
        Log::set_log_info(false);
        Self {
            frames: 0,
            pictures: Vec::new(),
            log,
        }
    }

    /// Takes three pictures: as it is, with the technique off, and without the subject.
    pub fn update(
        &mut self,
        context: &mut PluginContext,
        subject: Handle<Node>,
        technique: Option<Technique>,
    ) {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else {
            return;
        };
        let renderer = &mut graphics.renderer;
        if renderer.get_quality_settings().use_ssao {
            // Its noise differs from frame to frame.
            renderer
                .set_quality_settings(&QualitySettings::low())
                .expect("low quality is valid");
        }
        if self.frames < 4 {
            return;
        }
        self.frames = 0;
        let (handle, scene) = context
            .scenes
            .pair_iter_mut()
            .next()
            .expect("the scene was added");
        let drawn = &renderer.scene_data_map[&handle];
        let frames = drawn.camera_data.values().chain([&drawn.scene_data]);
        let pixels = frames.flat_map(|frame| {
            let pixels = frame
                .ldr_scene_framebuffer
                .read_pixels(ReadTarget::Color(0));
            pixels.expect("a frame can be read")
        });
        self.pictures.push(pixels.collect());
        match &self.pictures[..] {
            [_] => super::toggle(&mut scene.graph, technique),
            [_, _] => _ = scene.graph[subject].set_enabled(false),
            [on, off, without, ..] => {
                self.judge(differing(on, without), differing(off, without), technique);
                context.loop_controller.exit();
            }
            [] => unreachable!(),
        }
    }

    fn judge(&self, on: usize, off: usize, technique: Option<Technique>) {
        let errors = self
            .log
            .try_iter()
            .filter(|message| message.kind == MessageKind::Error);
        // A machine with no audio device is fine.
        let errors: Vec<_> = errors
            .map(|error| error.content)
            .filter(|text| !text.contains("audio"))
            .collect();
        assert!(errors.is_empty(), "the engine logged {errors:?}");
        assert!(on > 500, "the subject covers only {on} pixels");
        match technique {
            Some(technique) => {
                assert!(
                    off * 4 < on * 3,
                    "the subject covers {on} pixels, and still {off} without {technique}"
                );
                println!("ok: the subject covers {on} pixels, and {off} without {technique}");
            }
            None => println!("ok: the subject covers {on} pixels"),
        }
    }
}

fn differing(a: &[u8], b: &[u8]) -> usize {
    let differ =
        |(a, b): &(&[u8], &[u8])| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 8);
    a.chunks(4).zip(b.chunks(4)).filter(differ).count()
}

//! The lab: switch a technique off, compare the two pictures, and see the trick from the side.

mod free_camera;
mod lessons;
mod split;

pub use lessons::lesson;
pub use split::NextFrame;

use crate::{
    common::input::Input,
    session::{find_stage, stage_mut},
};
use free_camera::FreeCamera;
use fyrox::core::instant::Instant;
use fyrox::scene::graph::Graph;
use fyrox_diorama::{BufferView, Technique};
use split::Split;
use std::time::Duration;

#[derive(Default)]
pub struct Lab {
    /// The technique whose lesson is shown, and that the split compares.
    pub studied: Technique,
    /// The split's slider, from 0 to 1. Left of its line, the technique is the other way.
    pub split: f32,
    /// The share of the window's width that the panel covers. The slider runs over the rest.
    pub covered: f32,
    pub meter: Meter,
    free_camera: Option<FreeCamera>,
    second_picture: Split,
}

impl Lab {
    pub fn is_flying(&self) -> bool {
        self.free_camera.is_some()
    }

    pub fn set_flying(&mut self, graph: &mut Graph, flying: bool) {
        if let Some(camera) = self.free_camera.take() {
            camera.leave(graph);
        }
        if flying {
            self.free_camera = FreeCamera::enter(graph);
        }
    }

    pub fn fly(&mut self, graph: &mut Graph, input: &Input) {
        if let Some(camera) = &mut self.free_camera {
            camera.fly(graph, input);
        }
    }

    /// Gives the game its own camera and picture back. Switches stay as they are.
    pub fn close(&mut self, graph: &mut Graph) {
        self.set_flying(graph, false);
        self.split = 0.0;
        if find_stage(graph).is_some() {
            *stage_mut(graph).view = BufferView::Picture;
        }
    }

    /// The share of the window's width that lies left of the split's line.
    pub fn split_share(&self) -> f32 {
        match self.split > 0.0 {
            true => self.covered + (1.0 - self.covered) * self.split,
            false => 0.0,
        }
    }

    /// Ends the split, or starts it at `share` of the window's width.
    pub fn toggle_split(&mut self, share: f32) {
        self.split = match self.split > 0.0 {
            true => 0.0,
            false => ((share - self.covered) / (1.0 - self.covered)).clamp(0.05, 1.0),
        };
    }

    pub fn before_frame(&mut self, frame: NextFrame) {
        let last = frame.renderer.scene_data_map.get(&frame.handle);
        self.meter
            .count(last.map_or(0, |last| last.scene_data.statistics.geometry.draw_calls));
        self.second_picture
            .prepare(frame, self.studied, self.split_share());
    }
}

/// The cost of a frame, averaged for long enough to be read.
#[derive(Default)]
pub struct Meter {
    pub milliseconds: f32,
    /// The scene's alone, without the interface or the split's second picture.
    pub draws: usize,
    since: Option<Instant>,
    frames: u32,
}

impl Meter {
    fn count(&mut self, draws: usize) {
        let elapsed = self.since.get_or_insert_with(Instant::now).elapsed();
        self.frames += 1;
        if elapsed > Duration::from_millis(400) {
            let milliseconds = elapsed.as_secs_f32() * 1000.0 / self.frames as f32;
            *self = Self {
                milliseconds,
                draws,
                since: Some(Instant::now()),
                frames: 0,
            };
        }
    }
}

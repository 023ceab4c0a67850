//! Plays what levels and menus ask to hear.
//!
//! Sounds live in a scene of their own, never drawn, so that a level's scene is the same with and
//! without an audio device.

use crate::{
    common::sound::{Cue, FOLDER, Sounds},
    levels::{LEVELS, LevelInfo, TICK},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, futures::FutureExt, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        graph::Graph,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use std::collections::HashMap;

/// More than this at once is noise, and clips.
const MOST_VOICES: u32 = 32;
/// The share of the way to its gain that a loop moves in a tick. A jump would click.
const EASE: f32 = 0.25;

pub struct Speaker {
    scene: Handle<Scene>,
    resources: ResourceManager,
    /// None for a name that has no file.
    buffers: HashMap<String, Option<SoundBufferResource>>,
    loops: HashMap<&'static str, Handle<Sound>>,
}

impl Speaker {
    pub fn new(scenes: &mut SceneContainer, resources: &ResourceManager) -> Self {
        let mut scene = Scene::new();
        *scene.enabled = false;
        Self {
            scene: scenes.add(scene),
            resources: resources.clone(),
            buffers: HashMap::new(),
            loops: HashMap::new(),
        }
    }

    /// Starts to load the sounds that `level` may ask for: all but those named after another level.
    /// Those are long loops, which could also be loaded when they are first wanted, and fade in.
    pub fn prepare_for(&mut self, level: Option<&LevelInfo>) {
        let is_foreign = |name: &str| {
            LEVELS
                .iter()
                .any(|&it| Some(it) != level && name.starts_with(it.name))
        };
        let io = self.resources.resource_io();
        let listing = io.read_directory(FOLDER.as_ref()).now_or_never();
        for file in listing.into_iter().flatten().flatten() {
            if let Some(name) = file
                .file_name()
                .and_then(|it| it.to_str()?.strip_suffix(".wav"))
                && !is_foreign(name)
            {
                self.request(name);
            }
        }
    }

    /// Starts to load a sound, unless that is done already. None if it has no file.
    pub fn request(&mut self, name: &str) -> Option<SoundBufferResource> {
        let buffer = self.buffers.entry(name.to_owned()).or_insert_with(|| {
            let path = Sounds::path(name);
            if !self.resources.resource_io().exists_sync(&path) {
                Log::warn(format!("{} is missing", path.display()));
                return None;
            }
            Some(self.resources.request::<SoundBuffer>(path))
        });
        buffer.clone()
    }

    /// Call it every tick: a loop that is not asked for fades out.
    pub fn play(&mut self, scenes: &mut SceneContainer, sounds: Sounds, volume: f32) {
        let scene = &mut scenes[self.scene];
        let graph = &mut scene.graph;
        graph
            .sound_context
            .state()
            .bus_graph_mut()
            .primary_bus_mut()
            .set_gain(volume * volume);
        for cue in sounds.once {
            if graph.node_count() <= MOST_VOICES {
                self.voice(graph, cue, false);
            }
        }
        for &cue in &sounds.looping {
            if !self.loops.contains_key(cue.name)
                && let Some(voice) = self.voice(graph, Cue { gain: 0.0, ..cue }, true)
            {
                self.loops.insert(cue.name, voice);
            }
        }
        self.loops.retain(|&name, &mut voice| {
            let (cue, sound) = (
                sounds.looping.iter().find(|cue| cue.name == name),
                &mut graph[voice],
            );
            let gain = sound.gain() + (cue.map_or(0.0, |cue| cue.gain) - sound.gain()) * EASE;
            sound.set_gain(gain);
            if let Some(cue) = cue {
                sound.set_pitch(cue.pitch.into());
            }
            let audible = cue.is_some() || gain > 0.001;
            if !audible {
                graph.remove_node(voice);
            }
            audible
        });
        scene.update(Vector2::repeat(1.0), TICK, Default::default());
    }

    fn voice(&mut self, graph: &mut Graph, cue: Cue, looping: bool) -> Option<Handle<Sound>> {
        let buffer = self.request(cue.name).filter(|buffer| buffer.is_ok())?;
        let mut base = BaseBuilder::new();
        if !looping {
            // With no device a sound never ends, so its node is given a lifetime.
            let seconds = buffer.data_ref().duration().as_secs_f32() / cue.pitch.max(0.1);
            base = base.with_lifetime(seconds + 0.25);
        }
        let sound = SoundBuilder::new(base)
            .with_buffer(Some(buffer))
            .with_looping(looping)
            .with_gain(cue.gain)
            .with_pitch(cue.pitch.into())
            .with_status(Status::Playing);
        Some(sound.build(graph))
    }
}

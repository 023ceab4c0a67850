//! A layered, skeletally animated 2D character.

mod hits;
#[cfg(all(test, feature = "spine"))]
mod tests;
mod travel;

use super::node_plumbing;
use crate::{
    ArtResource, Facing, Look, Playback, RigEvent, Skeleton,
    assets::skeleton::{
        bone,
        instance::{Fields, SkeletonInstance},
        layers::Layers,
    },
    prelude::*,
};
use fyrox::{
    core::{
        arrayvec::ArrayVec,
        parking_lot::{Mutex, MutexGuard},
    },
    scene::debug::{Line, SceneDrawingContext},
};
use rayon::prelude::*;
use std::sync::Arc;

/// A layered, skeletally animated 2D character that sorts as one. It is
/// drawn as a blended sprite: it has soft edges, and writes depth.
///
/// Points are in the sprite's plane as it is seen, flips included: metres right of and above the
/// pivot, before the node's own scale.
///
/// ```
/// # use fyrox::scene::{base::BaseBuilder, graph::Graph};
/// # let graph = &mut Graph::new();
/// # #[cfg(feature = "spine")] {
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("hero.json");
/// # image::RgbaImage::new(1, 1).save(path.with_extension("png"))?;
/// # std::fs::write(path.with_extension("atlas"), "hero.png\nsize: 1, 1\nbody\nbounds: 0, 0, 1, 1\n")?;
/// # std::fs::write(&path, r#"{"skeleton": {"spine": "4.2.0"}, "bones": [{"name": "hand", "y": 120}],
/// #     "animations": {"idle": {}, "walk": {}, "shoot": {}}}"#)?;
/// use fyrox_diorama::{Playback, RigBuilder, import::{self, Asset}};
///
/// // For a file in `data`, `resource_manager.request("data/hero.json")` does this.
/// let Asset::Rig(art) = import::load(path)?.asset else {
///     panic!("that is no Spine export");
/// };
/// let hero = RigBuilder::new(BaseBuilder::new())
///     .with_art(art)
///     .with_pixels_per_metre(100.0)
///     .with_clip("idle")
///     .build(graph);
///
/// let hero = &mut graph[hero];
/// assert!(hero.play("walk") && !hero.play("wlak"));
/// hero.play_on(1, "shoot", Playback::OVERLAY);
/// let hand = hero.bone_position("hand");
/// assert!(hand.is_some_and(|metres| metres.y > 1.0));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "Node")]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b30")]
#[doc(alias("sprite", "spine", "skeleton"))]
pub struct Rig {
    base: Base,
    /// A Spine export.
    pub art: InheritableVariable<Option<ArtResource>>,
    /// Its colour and sorting.
    pub look: InheritableVariable<Look>,
    /// How it stands.
    pub facing: InheritableVariable<Facing>,
    /// Keeps each texel a crisp square. That is also so if its atlas asks for the `Nearest` filter.
    pub pixel_art: InheritableVariable<bool>,
    /// The skeleton's units in one metre of the world.
    #[reflect(min_value = 0.01, max_value = 4096.0, step = 1.0)]
    pub pixels_per_metre: InheritableVariable<f32>,
    /// The skin that it wears over `default`, or several joined by `+`. With none, it wears
    /// the first skin if `default` leaves it incomplete.
    pub skin: InheritableVariable<String>,
    /// The clip that it starts with. Changing this cuts to the new clip; `play` cross-fades.
    pub clip: InheritableVariable<String>,
    /// Whether `clip` repeats.
    pub looping: InheritableVariable<bool>,
    /// The moment of `clip` that it starts at, in seconds. Changing this seeks.
    #[reflect(min_value = 0.0, step = 0.02)]
    pub time: InheritableVariable<f32>,
    /// How fast every clip and fade runs: 1 as animated, 0 to pause.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.1)]
    pub speed: InheritableVariable<f32>,
    /// Children that follow its bones.
    pub pins: InheritableVariable<Vec<Pin>>,
    #[reflect(hidden)]
    state: RigState,
}

node_plumbing!(Rig: art, look, facing, pixel_art, pixels_per_metre, skin, clip, looping, time, speed, pins);

/// Keeps a child of a [`Rig`] on one of its bones: a mask on a face, a light on a wand.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b31")]
#[visit(optional)]
pub struct Pin {
    /// The bone's name.
    pub bone: String,
    /// The child. The bone sets its local X and Y, and its Z stays.
    pub node: Handle<Node>,
}

/// The state of playback, which is not saved.
#[derive(Debug, Default)]
struct RigState {
    /// Locked because drawing poses it, and has only a shared reference.
    instance: Mutex<SkeletonInstance>,
    /// The events that the last advance passed, as indices of a clip and an event in `events_of`.
    events: Vec<(usize, usize)>,
    events_of: Option<Arc<Skeleton>>,
    travel: travel::Travel,
}

impl Clone for RigState {
    fn clone(&self) -> Self {
        let instance = Mutex::new(self.instance.lock().clone());
        Self {
            instance,
            ..Self::default()
        }
    }
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            base: Base::default(),
            art: Default::default(),
            look: Default::default(),
            facing: InheritableVariable::new_non_modified(Facing::Upright),
            pixel_art: InheritableVariable::new_non_modified(false),
            pixels_per_metre: 100.0.into(),
            skin: Default::default(),
            clip: Default::default(),
            looping: true.into(),
            time: 0.0.into(),
            speed: 1.0.into(),
            pins: Default::default(),
            state: RigState::default(),
        }
    }
}

impl Rig {
    /// Loops a clip on track 0. See [`Self::play_on`].
    pub fn play(&mut self, clip: &str) -> bool {
        self.play_on(0, clip, Playback::LOOP)
    }

    /// Plays a clip once on track 0, and holds its last pose. See [`Self::play_on`].
    pub fn play_once(&mut self, clip: &str) -> bool {
        self.play_on(0, clip, Playback::ONCE)
    }

    /// Cross-fades a track to the start of a clip. Higher tracks override lower ones, for the
    /// bones and slots that their clips key.
    ///
    /// Asking again for a loop that is playing changes only its speed, so this may be called every
    /// frame. If the art has no such clip, nothing changes and the answer is false. If the art has
    /// yet to load, the clip starts when it does.
    pub fn play_on(&mut self, track: usize, clip: &str, playback: Playback) -> bool {
        self.instance().play(track, clip, playback)
    }

    /// Plays a track's clip again from its start, with the fade that it began with.
    pub fn restart(&mut self, track: usize) {
        self.instance().restart(track);
    }

    /// Fades a track out, as quickly as its clip faded in.
    pub fn stop(&mut self, track: usize) {
        self.instance().stop(track);
    }

    /// The name of the clip on a track.
    pub fn clip_on(&self, track: usize) -> Option<Arc<str>> {
        Some(self.instance().tracks().playing(track)?.0.clone())
    }

    /// Whether a track has reached the end of a clip that does not loop, or plays nothing.
    pub fn is_finished(&self, track: usize) -> bool {
        let instance = self.instance();
        instance
            .skeleton()
            .is_none_or(|skeleton| instance.tracks().is_finished(track, skeleton))
    }

    /// Whether the art has loaded, and has this clip.
    pub fn has_clip(&self, clip: &str) -> bool {
        self.instance()
            .skeleton()
            .is_some_and(|skeleton| skeleton.clip_named(clip).is_some())
    }

    /// The art's skeleton, once it has loaded.
    pub fn skeleton(&self) -> Option<Arc<Skeleton>> {
        self.instance().skeleton().cloned()
    }

    /// Moves every track on by `seconds` times `speed`. A running scene calls this each tick.
    pub fn advance(&mut self, seconds: f32) {
        drop(self.instance());
        let RigState {
            instance,
            events,
            events_of,
            ..
        } = &mut self.state;
        let instance = instance.get_mut();
        instance.advance(seconds * *self.speed);
        events.clone_from(&instance.tracks().events);
        if !events.is_empty() {
            *events_of = instance.skeleton().cloned();
        }
    }

    /// Forgets all that has played, so that it shows what its fields say.
    #[cfg(feature = "editor")]
    pub(crate) fn rewind(&mut self) {
        self.state = RigState::default();
    }

    /// The events that the last tick passed, track by track. A clip that is fading out has none.
    pub fn events(&self) -> impl Iterator<Item = &RigEvent> {
        let events = self.state.events.iter();
        events.filter_map(|&(clip, event)| {
            self.state
                .events_of
                .as_ref()?
                .clips
                .get(clip)?
                .events
                .get(event)
        })
    }

    /// Holds a bone at a point, whatever the clips say, or with `None` lets it go. Constraints act
    /// afterwards, so placing an IK target aims a limb. Set `look.flip_x` first.
    pub fn place_bone(&mut self, bone: &str, point: Option<Vector2<f32>>) {
        let point = point.map(|point| Vec2::from(point) * self.look.flips());
        self.instance()
            .place(bone, point.filter(|point| point.is_finite()));
    }

    /// Where a bone starts, in the present pose.
    pub fn bone_position(&self, bone: &str) -> Option<Vector2<f32>> {
        Some((self.instance().bone(bone)?.translation * self.look.flips()).into())
    }

    /// Where a bone points, in degrees anticlockwise from the right.
    pub fn bone_angle(&self, bone: &str) -> Option<f32> {
        Some(bone::angle(
            self.instance().bone(bone)?.x_axis * self.look.flips(),
        ))
    }

    /// The rectangle that the present pose covers, from its bottom left corner.
    pub fn bounds(&self) -> Option<Rect<f32>> {
        let [a, b] = self
            .with_layers(|layers| [layers.min, layers.max])?
            .map(|corner| corner * self.look.flips());
        let (corner, size) = (a.min(b), (a - b).abs());
        Some(Rect::new(corner.x, corner.y, size.x, size.y))
    }

    /// What is wrong with the art that it was given.
    pub(crate) fn art_fault(&self) -> Option<&'static str> {
        let art = (*self.art).as_ref().filter(|art| !art.is_loading())?;
        match art.state().data_ref() {
            None => Some("`art` could not be loaded."),
            Some(art) if art.skeleton().is_none() => {
                Some("`art` is not a Spine export. A sprite sheet needs a Card.")
            }
            Some(_) => None,
        }
    }

    /// Calls `read` with the present pose, not yet flipped. `None` until the art has loaded.
    pub(crate) fn with_layers<R>(&self, read: impl FnOnce(&Layers) -> R) -> Option<R> {
        self.instance().layers().map(read)
    }

    /// Poses every rig whose pose is stale, before `with_layers` is called on each.
    pub(crate) fn pose_all<'a>(mut rigs: impl Iterator<Item = &'a Rig>) {
        /// Rigs for each rayon task. Below this, threading costs more than it saves.
        const RIGS_PER_TASK: usize = 32;
        loop {
            // A node cannot cross threads, but its instance can.
            let batch = rigs.by_ref().take(1024).inspect(|rig| drop(rig.instance()));
            let instances: ArrayVec<_, 1024> = batch.map(|rig| &rig.state.instance).collect();
            if instances.len() < 2 * RIGS_PER_TASK {
                return;
            }
            instances.par_chunks(RIGS_PER_TASK).for_each(|instances| {
                for instance in instances {
                    instance.lock().layers();
                }
            });
        }
    }

    /// The instance, up to date with the fields.
    fn instance(&self) -> MutexGuard<'_, SkeletonInstance> {
        let fields = Fields {
            skin: self.skin.as_str(),
            clip: self.clip.as_str(),
            looping: *self.looping,
            time: *self.time,
            scale: 1.0 / self.pixels_per_metre.max(0.01),
        };
        let mut instance = self.state.instance.lock();
        let art = (*self.art).as_ref().map(ArtResource::state);
        let art = art.as_ref().and_then(|art| art.data_ref());
        instance.sync(art.and_then(|art| art.skeleton()), fields);
        instance
    }

    pub(crate) fn tick(&mut self, context: &mut UpdateContext) {
        self.follow_travel(context.nodes);
        self.advance(context.dt);
        for pin in self.pins.iter() {
            if let Ok(node) = context.nodes.try_borrow_mut(pin.node)
                && let Some(point) = self.bone_position(&pin.bone)
            {
                let transform = node.local_transform_mut();
                transform.set_position(point.push(transform.position().z));
            }
        }
    }

    /// With no art, the editor shows a stick figure.
    pub(crate) fn draw_stand_in(&self, lines: &mut SceneDrawingContext) {
        if self.art.is_some() {
            return;
        }
        let (hip, chest, neck) = ([0.0, 0.8], [0.0, 1.3], [0.0, 1.45]);
        let head = [neck, [-0.18, 1.63], [0.0, 1.8], [0.18, 1.63], neck, hip];
        let (arms, legs) = (
            [[-0.45, 0.95], chest, [0.45, 0.95]],
            [[-0.3, 0.0], hip, [0.3, 0.0]],
        );
        for stroke in [&head[..], &arms, &legs]
            .iter()
            .flat_map(|line| line.windows(2))
        {
            let [begin, end] = [stroke[0], stroke[1]].map(|[x, y]| {
                self.global_transform()
                    .transform_point(&[x, y, 0.0].into())
                    .coords
            });
            lines.add_line(Line {
                begin,
                end,
                color: Color::opaque(255, 0, 255),
            });
        }
    }

    /// What is wrong with this node, for the editor to show.
    pub(crate) fn diagnose(&self, _: &Scene) -> Result<(), String> {
        let Some(skeleton) = self.skeleton() else {
            return Err(self
                .art_fault()
                .unwrap_or("Set `art` to a Spine export (.json).")
                .into());
        };
        let check = |kind: &str, name: &str, known: Vec<&str>| {
            if name.is_empty() || known.contains(&name) {
                return Ok(());
            }
            Err(format!(
                "There is no {kind} \"{name}\". The art has: {}.",
                known.join(", ")
            ))
        };
        let skin = |name: &str| check("skin", name.trim(), skeleton.skins().collect());
        check(
            "clip",
            &self.clip,
            skeleton.clips().map(|(name, _)| name).collect(),
        )?;
        skin(&self.skin).or_else(|_| self.skin.split('+').try_for_each(skin))?;
        self.pins
            .iter()
            .try_for_each(|pin| check("bone", &pin.bone, skeleton.bones().collect()))
    }
}

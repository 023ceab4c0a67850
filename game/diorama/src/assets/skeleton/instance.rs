//! One playing copy of a skeleton. It poses itself when asked, and only if something has changed.

use super::{
    data::Skeleton,
    hits::{HitBox, RigPoint},
    layers::Layers,
    physics::PhysicsTick,
    pose::Pose,
    skinning::Posed,
    skins::ActiveSkins,
    tracks::{Playback, Tracks},
};
use glam::{Affine2, Vec2};
use std::sync::Arc;

/// The fields of a rig that decide its pose.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Fields<Text> {
    pub skin: Text,
    pub clip: Text,
    pub looping: bool,
    pub time: f32,
    /// Metres in one of the skeleton's units.
    pub scale: f32,
}

/// How far the work of posing has got since the last change.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
enum Done {
    #[default]
    Nothing,
    Bones,
    Layers,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct SkeletonInstance {
    skeleton: Option<Arc<Skeleton>>,
    fields: Fields<String>,
    tracks: Tracks,
    /// Bones that the game holds at points of its own, in metres.
    placed: Vec<(String, Vec2)>,
    skins: ActiveSkins,
    pose: Pose,
    /// How far the rig has travelled in its own plane since the last advance, in metres.
    travel: Vec2,
    layers: Layers,
    done: Done,
}

impl SkeletonInstance {
    /// Takes in the rig's art, which may load late or be reloaded, and its edited fields.
    pub fn sync(&mut self, skeleton: Option<&Arc<Skeleton>>, fields: Fields<&str>) {
        let new_art = skeleton.map(Arc::as_ptr) != self.skeleton.as_ref().map(Arc::as_ptr);
        let old = &self.fields;
        // `!=` calls memcmp, which with AVX-512 takes 100 ns on an empty string's dangling pointer.
        let differ = |old: &str, new: &str| !old.bytes().eq(new.bytes());
        let new_skin = differ(&old.skin, fields.skin);
        let new_clip = differ(&old.clip, fields.clip)
            || old.looping != fields.looping
            || old.time.to_bits() != fields.time.to_bits();
        if !(new_art || new_skin || new_clip || old.scale.to_bits() != fields.scale.to_bits()) {
            return;
        }
        self.done = Done::Nothing;
        self.skeleton = skeleton.cloned();
        self.fields = Fields {
            skin: fields.skin.to_owned(),
            clip: fields.clip.to_owned(),
            looping: fields.looping,
            time: fields.time,
            scale: fields.scale,
        };
        if new_art || new_clip {
            // A cut is not a movement for the bones to lag behind.
            self.pose.physics.clear();
        }
        if new_clip {
            let playback = if fields.looping {
                Playback::LOOP
            } else {
                Playback::ONCE
            };
            let clip = Some(fields.clip).filter(|clip| !clip.is_empty());
            self.tracks.cut_to(clip, playback, fields.time);
        }
        if let Some(skeleton) = skeleton {
            self.tracks.bind(skeleton);
            self.skins = ActiveSkins::new(skeleton, fields.skin);
        }
    }

    pub fn skeleton(&self) -> Option<&Arc<Skeleton>> {
        self.skeleton.as_ref()
    }

    pub fn tracks(&self) -> &Tracks {
        &self.tracks
    }

    /// Starts a clip, unless it loops there already. False if the art has no such clip.
    pub fn play(&mut self, track: usize, clip: &str, playback: Playback) -> bool {
        let skeleton = self.skeleton.as_deref();
        if skeleton.is_some_and(|skeleton| skeleton.clip_named(clip).is_none()) {
            return false;
        }
        let playing = self.tracks.playing(track);
        if playback.looping && playing.is_some_and(|(name, old)| old.looping && **name == *clip) {
            self.tracks.set_speed(track, playback.speed);
        } else {
            self.tracks.start(track, Some(clip), playback, skeleton);
            self.done = Done::Nothing;
        }
        true
    }

    pub fn restart(&mut self, track: usize) {
        if let Some((clip, playback)) = self.tracks.playing(track) {
            let (clip, skeleton) = (clip.clone(), self.skeleton.as_deref());
            self.tracks.start(track, Some(&clip), playback, skeleton);
            self.done = Done::Nothing;
        }
    }

    pub fn stop(&mut self, track: usize) {
        if let Some((_, playback)) = self.tracks.playing(track) {
            self.tracks.start(track, None, playback, None);
            self.done = Done::Nothing;
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        let travel = std::mem::take(&mut self.travel) / self.fields.scale;
        let Some(skeleton) = &self.skeleton else {
            return;
        };
        self.tracks.advance(skeleton, seconds);
        self.done = Done::Nothing;
        // Physics must see every tick, whether or not anything asks for that tick's pose.
        if self.has_physics() && seconds > 0.0 && seconds.is_finite() {
            for &state in &self.tracks.physics_resets {
                if let Some(state) = self.pose.physics.get_mut(state) {
                    state.reset();
                }
            }
            self.pose_bones(Some(PhysicsTick { seconds, travel }));
        }
    }

    pub fn has_physics(&self) -> bool {
        self.skeleton
            .as_ref()
            .is_some_and(|skeleton| skeleton.physics_constraints > 0)
    }

    /// Tells physics that the whole rig has moved by some metres in its own plane.
    pub fn travel(&mut self, metres: Vec2) {
        self.travel += metres;
    }

    pub fn place(&mut self, bone: &str, point: Option<Vec2>) {
        let index = self.placed.iter().position(|(name, _)| name == bone);
        match (index, point) {
            (Some(index), Some(point)) => self.placed[index].1 = point,
            (Some(index), None) => drop(self.placed.remove(index)),
            (None, Some(point)) => self.placed.push((bone.to_owned(), point)),
            (None, None) => return,
        }
        self.done = Done::Nothing;
    }

    /// A bone's transform, with its position in metres.
    pub fn bone(&mut self, name: &str) -> Option<Affine2> {
        let bone = self.skeleton.as_ref()?.bone_named(name)?;
        self.pose_bones(None);
        let bone = self.pose.bones[bone];
        Some(Affine2 {
            translation: bone.translation * self.fields.scale,
            ..bone
        })
    }

    /// `flips` is -1 along each axis on which the rig is mirrored, and otherwise 1.
    pub fn hit_boxes(&mut self, flips: Vec2) -> Vec<HitBox> {
        let scale = flips * self.fields.scale;
        self.posed()
            .map_or(Vec::new(), |posed| posed.hit_boxes(scale))
    }

    /// `flips` is as for [`Self::hit_boxes`].
    pub fn points(&mut self, flips: Vec2) -> Vec<RigPoint> {
        let scale = flips * self.fields.scale;
        self.posed().map_or(Vec::new(), |posed| posed.points(scale))
    }

    /// The x, y, width and height of a skeleton's setup pose, with its constraints and clipping
    /// applied, in its own units.
    pub fn setup_bounds(skeleton: &Arc<Skeleton>) -> [f32; 4] {
        let mut instance = Self::default();
        instance.sync(Some(skeleton), Fields::default());
        let (min, max) = instance.posed().and_then(Posed::extent).unwrap_or_default();
        [min.x, min.y, max.x - min.x, max.y - min.y]
    }

    pub fn layers(&mut self) -> Option<&Layers> {
        self.pose_bones(None);
        let skeleton = self.skeleton.as_ref()?;
        if self.done < Done::Layers {
            let (skins, pose) = (&self.skins, &self.pose);
            Posed {
                skeleton,
                skins,
                pose,
            }
            .skin(self.fields.scale, &mut self.layers);
            self.done = Done::Layers;
        }
        Some(&self.layers)
    }

    fn posed(&mut self) -> Option<Posed<'_>> {
        self.pose_bones(None);
        Some(Posed {
            skeleton: self.skeleton.as_ref()?,
            skins: &self.skins,
            pose: &self.pose,
        })
    }

    fn pose_bones(&mut self, tick: Option<PhysicsTick>) {
        let Some(skeleton) = self.skeleton.as_ref().filter(|_| self.done < Done::Bones) else {
            return;
        };
        self.tracks.mix(skeleton, &mut self.pose.channels);
        let placed = self.placed.iter();
        let placed = placed.filter_map(|(name, point)| {
            Some((skeleton.bone_named(name)?, *point / self.fields.scale))
        });
        self.pose.solve(skeleton, &self.skins, placed, tick);
        self.done = Done::Bones;
    }
}

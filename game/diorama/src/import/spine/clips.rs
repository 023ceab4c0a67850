//! Animations. A file's keys are relative to the setup pose; a clip's are absolute.

use super::{
    Cause,
    builder::{SkeletonBuilder, within},
    json,
};
use crate::assets::skeleton::{
    bone::Local,
    clip::{Clip, Deform, DeformKey, RigEvent, Sequence, SequenceKey},
    curve::Key,
    data::{ConstraintKind, Slot},
    path::PathConstraint,
    physics::PhysicsConstraint,
};
use std::collections::HashMap;

impl<'a> SkeletonBuilder<'a> {
    pub fn clips(&mut self, document: &'a json::ExportedDocument) -> Result<(), Cause> {
        let events = document
            .events
            .iter()
            .map(|(name, event)| (name.as_str(), event))
            .collect();
        for (name, animation) in document.animations.iter() {
            let clip = self
                .clip(name, animation, &events)
                .map_err(within("animation", name))?;
            self.skeleton.clips.push(clip);
        }
        for (&linked, &owner) in &self.links {
            self.skeleton.attachments[linked].deform = self.skeleton.attachments[owner].deform;
        }
        Ok(())
    }

    fn clip(
        &mut self,
        name: &'a str,
        animation: &'a json::Animation,
        events: &HashMap<&str, &json::Event>,
    ) -> Result<Clip, Cause> {
        let mut clip = Clip {
            name: name.to_owned(),
            seconds: length(animation)?,
            ..Clip::default()
        };
        for (bone, kind, keys) in flatten(&animation.bones) {
            self.bone_keys(&mut clip, bone, kind, keys)
                .map_err(within("bone", bone))?;
        }
        for (slot, kind, keys) in flatten(&animation.slots) {
            self.slot_keys(&mut clip, slot, kind, keys)
                .map_err(within("slot", slot))?;
        }
        for (kind, timelines) in [("ik", &animation.ik), ("transform", &animation.transform)] {
            for (name, keys) in timelines.iter() {
                self.constraint_keys(&mut clip, kind, name, "mix", keys)
                    .map_err(within("constraint", name))?;
            }
        }
        for (kind, timelines) in [("path", &animation.path), ("physics", &animation.physics)] {
            for (name, timeline, keys) in flatten(timelines) {
                self.constraint_keys(&mut clip, kind, name, timeline, keys)
                    .map_err(within("constraint", name))?;
            }
        }
        clip.physics_resets.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (address, kind, keys) in attachment_timelines(animation) {
            self.attachment_keys(&mut clip, address, kind, keys)
                .map_err(within("attachment", address.2))?;
        }
        let orders = animation
            .draw_order
            .iter()
            .map(|key| Ok((key.time, self.draw_order(&key.offsets)?)));
        let orders: Vec<_> = orders.collect::<Result<_, Cause>>()?;
        if !orders.is_empty() {
            clip.switches.push((self.skeleton.draw_order, orders));
        }
        for key in &animation.events {
            let name = key.name.clone().unwrap_or_default();
            let usual = events
                .get(&*name)
                .ok_or_else(|| format!("there is no event {name:?}"))?;
            let string = key
                .string
                .as_deref()
                .or(usual.string.as_deref())
                .unwrap_or_default();
            let audio = usual.audio.as_deref().unwrap_or_default();
            self.reserve((string.len() + audio.len()) / 8)?;
            clip.events.push(RigEvent {
                name,
                time: key.time,
                int: key.int.or(usual.int).unwrap_or_default().0,
                float: key.float.or(usual.float).unwrap_or(0.0),
                string: string.to_owned(),
                audio: audio.to_owned(),
            });
        }
        for (kind, _) in animation
            .others
            .iter()
            .filter(|(_, value)| value.is_array() || value.is_object())
        {
            self.skip(format!("{kind} keys"), name);
        }
        Ok(clip)
    }

    fn bone_keys(
        &mut self,
        clip: &mut Clip,
        name: &'a str,
        kind: &str,
        keys: &[json::ExportedKey],
    ) -> Result<(), Cause> {
        let bone = self.bones.find("bone", name)?;
        let (field, is_pair) = match kind {
            "rotate" => (Local::ROTATION, false),
            "translate" | "translatex" => (Local::X, kind == "translate"),
            "translatey" => (Local::X + 1, false),
            "scale" | "scalex" => (Local::SCALE_X, kind == "scale"),
            "scaley" => (Local::SCALE_X + 1, false),
            "shear" | "shearx" => (Local::SHEAR_X, kind == "shear"),
            "sheary" => (Local::SHEAR_X + 1, false),
            "inherit" => {
                clip.switches
                    .push((bone, steps(keys, |key| key.inherit as u32)));
                return Ok(());
            }
            _ => {
                self.skip(format!("{kind} keys"), name);
                return Ok(());
            }
        };
        let multiplies = kind.starts_with("scale");
        for axis in 0..=usize::from(is_pair) {
            let number = bone * Local::LEN + field + axis;
            let setup = self.skeleton.setup.numbers[number];
            let keyed = |key: &json::ExportedKey| {
                let value = if is_pair {
                    [key.x, key.y][axis]
                } else {
                    key.value
                };
                value.unwrap_or(if multiplies { 1.0 } else { 0.0 })
            };
            let absolute = |value: f32| {
                if multiplies {
                    setup * value
                } else {
                    setup + value
                }
            };
            let curve = match kind {
                "rotate" => self
                    .curves
                    .curve(keys, axis, self.curves.angles(keys), absolute),
                _ => self
                    .curves
                    .curve(keys, axis, keys.iter().map(keyed), absolute),
            };
            clip.curves.push((number, curve?));
        }
        Ok(())
    }

    fn slot_keys(
        &mut self,
        clip: &mut Clip,
        name: &'a str,
        kind: &str,
        keys: &'a [json::ExportedKey],
    ) -> Result<(), Cause> {
        let slot = self.slots.find("slot", name)?;
        let Slot { colour, dark, .. } = self.skeleton.slots[slot];
        // A slot without a dark tint ignores the dark half of its keys.
        let with_dark =
            |count| (colour..colour + count).chain(dark.into_iter().flat_map(|dark| dark..));
        let dark_of = |key: &json::ExportedKey| key.dark.map_or([0.0; 4], |dark| dark.0.to_array());
        let curves = self.curves;
        match kind {
            "attachment" => {
                let shown = keys
                    .iter()
                    .map(|key| (key.time, self.shown(slot, key.name.as_deref())))
                    .collect();
                clip.switches.push((self.skeleton.slots[slot].shown, shown));
            }
            "rgba" | "color" => curves.add(clip, colour.., keys, |key| key.color.0.to_array())?,
            "rgb" => curves.add(clip, colour.., keys, |key| {
                key.color.0.truncate().to_array()
            })?,
            "alpha" => curves.add(clip, [colour + 3], keys, |key| [key.value.unwrap_or(0.0)])?,
            "rgba2" | "twoColor" => curves.add(clip, with_dark(4), keys, |key| {
                let ([r, g, b, a], dark) = (key.color.0.to_array(), dark_of(key));
                [r, g, b, a, dark[0], dark[1], dark[2]]
            })?,
            "rgb2" => curves.add(clip, with_dark(3), keys, |key| {
                let ([r, g, b, _], dark) = (key.color.0.to_array(), dark_of(key));
                [r, g, b, dark[0], dark[1], dark[2]]
            })?,
            _ => self.skip(format!("{kind} keys"), name),
        }
        Ok(())
    }

    /// `kind` and `timeline` are spelt as in an export.
    fn constraint_keys(
        &mut self,
        clip: &mut Clip,
        kind: &str,
        name: &'a str,
        timeline: &str,
        keys: &[json::ExportedKey],
    ) -> Result<(), Cause> {
        if kind == "physics" && name.is_empty() {
            return self.physics_keys(clip, name, None, timeline, keys);
        }
        let curves = self.curves;
        let value = |key: &json::ExportedKey| [key.value.unwrap_or(0.0)];
        match (
            &self.skeleton.constraints[self.find_constraint(kind, name)?].kind,
            timeline,
        ) {
            (ConstraintKind::Ik(ik), _) => {
                for flag in 0..3 {
                    let keyed = steps(keys, |key| key.values.ik_switches()[flag]);
                    clip.switches.push((ik.switches + flag, keyed));
                }
                curves.add(clip, ik.numbers.., keys, |key| key.values.ik_numbers())
            }
            (ConstraintKind::Transform(transform), _) => {
                curves.add(clip, transform.mixes.., keys, |key| key.values.mixes())
            }
            (ConstraintKind::Path(path), "position") => {
                curves.add(clip, [path.numbers + PathConstraint::POSITION], keys, value)
            }
            (ConstraintKind::Path(path), "spacing") => {
                curves.add(clip, [path.numbers + PathConstraint::SPACING], keys, value)
            }
            (ConstraintKind::Path(path), "mix") => {
                let mixes = path.numbers + PathConstraint::MIXES;
                curves.add(clip, mixes.., keys, |key| key.values.path_mixes())
            }
            (ConstraintKind::Path(_), _) => {
                self.skip(format!("{timeline} keys"), name);
                Ok(())
            }
            (ConstraintKind::Physics(physics), _) => {
                let target = Some((physics.state, physics.numbers));
                self.physics_keys(clip, name, target, timeline, keys)
            }
        }
    }

    /// `target` is the constraint's state and first channel number. Keys with none are global: they
    /// reset every physics constraint, or change those that mark the keyed value as global.
    fn physics_keys(
        &mut self,
        clip: &mut Clip,
        name: &'a str,
        target: Option<(usize, usize)>,
        timeline: &str,
        keys: &[json::ExportedKey],
    ) -> Result<(), Cause> {
        let every = 0..self.skeleton.physics_constraints;
        let states = target.map_or(every, |(state, _)| state..state + 1);
        // Global keys are copied for each constraint, and a key weighs about four vertices.
        self.reserve(states.len() * (keys.len() + 1) * 4)?;
        if timeline == "reset" {
            let resets = states.flat_map(|state| keys.iter().map(move |key| (key.time, state)));
            clip.physics_resets.extend(resets);
            return Ok(());
        }
        let Some(index) = PhysicsConstraint::VALUES
            .iter()
            .position(|&value| value == timeline)
        else {
            self.skip(format!("{timeline} keys"), name);
            return Ok(());
        };
        // An export never writes a default, so a mix that is written as 1 shows that its default is 0.
        let is_full = timeline == "mix" && keys.iter().all(|key| key.value != Some(1.0));
        let value =
            |key: &json::ExportedKey| [key.value.unwrap_or(if is_full { 1.0 } else { 0.0 })];
        let numbers = match target {
            Some((_, first)) => &[first + index][..],
            None => &self.global_physics[index],
        };
        numbers
            .iter()
            .try_for_each(|&number| self.curves.add(clip, [number], keys, value))
    }

    fn attachment_keys(
        &mut self,
        clip: &mut Clip,
        address @ (skin, slot, name): (&'a str, &'a str, &'a str),
        kind: &str,
        keys: &[json::ExportedKey],
    ) -> Result<(), Cause> {
        let found = self.attachments.get(&address);
        let found =
            found.ok_or_else(|| format!("it is not in the slot {slot:?} of the skin {skin:?}"))?;
        let Some(index) = found.filter(|index| !self.links.contains_key(index)) else {
            return Ok(());
        };
        let image = self.skeleton.attachments[index].image();
        match (
            kind,
            image.and_then(|image| Some((image.frame?, image.frames.len()))),
        ) {
            ("deform", _) => clip.deforms.push(self.deform(index, keys)?),
            ("sequence", Some((switch, frames))) => {
                // A key without a delay keeps the one before.
                let mut delay = 0.0;
                let keys = keys.iter().map(|key| {
                    delay = key.delay.unwrap_or(delay);
                    SequenceKey {
                        time: key.time,
                        mode: key.mode,
                        frame: key.index.0,
                        delay,
                    }
                });
                clip.sequences.push(Sequence {
                    switch,
                    frames: frames as u32,
                    keys: keys.collect(),
                });
            }
            _ => self.skip(format!("{kind} keys"), name),
        }
        Ok(())
    }

    fn deform(&mut self, attachment: usize, keys: &[json::ExportedKey]) -> Result<Deform, Cause> {
        let count = 2 * self.skeleton.attachments[attachment].point_count();
        self.reserve(count / 2)?;
        let first = match self.skeleton.attachments[attachment].deform {
            Some(first) => first,
            None => self.add_numbers(std::iter::repeat_n(0.0, count)),
        };
        self.skeleton.attachments[attachment].deform = Some(first);
        let keys = keys.iter().enumerate().map(|(index, key)| {
            if key.offset.0.saturating_add(key.vertices.len()) > count {
                return Err(format!(
                    "the deform key at {} s moves more points than there are",
                    key.time
                ));
            }
            let progress = Key {
                time: key.time,
                value: 0.0,
                ease: self
                    .curves
                    .ease(&keys[index..], 0, [0.0, 1.0], |value| value)?,
            };
            Ok(DeformKey {
                progress,
                skip: key.offset.0,
                offsets: key.vertices.clone(),
            })
        });
        Ok(Deform {
            numbers: first..first + count,
            keys: keys.collect::<Result<_, _>>()?,
        })
    }

    /// The slots that are named move, and the rest fill the gaps in their usual order.
    fn draw_order(&mut self, shifts: &[json::Shift]) -> Result<u32, Cause> {
        if shifts.is_empty() {
            return Ok(0);
        }
        let count = self.skeleton.slots.len();
        self.reserve(count)?;
        let (mut order, mut moved) = (vec![None; count], vec![false; count]);
        for shift in shifts {
            let slot = self.slots.find("slot", &shift.slot)?;
            match slot
                .checked_add_signed(shift.offset.0 as isize)
                .and_then(|place| order.get_mut(place))
            {
                Some(place @ None) if !moved[slot] => (*place, moved[slot]) = (Some(slot), true),
                _ => {
                    return Err(format!(
                        "a draw order has no room for the slot {:?}",
                        shift.slot
                    ));
                }
            }
        }
        let mut others = (0..count).filter(|&slot| !moved[slot]);
        let order = order
            .into_iter()
            .filter_map(|slot| slot.or_else(|| others.next()));
        self.skeleton
            .draw_orders
            .push(order.map(|slot| slot as u16).collect());
        Ok(self.skeleton.draw_orders.len() as u32 - 1)
    }
}

fn flatten(
    timelines: &json::Timelines,
) -> impl Iterator<Item = (&str, &str, &[json::ExportedKey])> {
    timelines.iter().flat_map(|(name, kinds)| {
        kinds
            .iter()
            .map(move |(kind, keys)| (&**name, &**kind, &**keys))
    })
}

/// The skin, slot and name of an attachment, the kind of timeline, and its keys.
type AttachmentTimeline<'a> = (
    (&'a str, &'a str, &'a str),
    &'a str,
    &'a [json::ExportedKey],
);

fn attachment_timelines(animation: &json::Animation) -> Vec<AttachmentTimeline<'_>> {
    let mut all = Vec::new();
    for (skin, slots) in animation.deform.iter() {
        all.extend(
            flatten(slots).map(|(slot, name, keys)| ((&**skin, slot, name), "deform", keys)),
        );
    }
    for (skin, slots) in animation.attachments.iter() {
        for (slot, timelines) in slots.iter() {
            all.extend(
                flatten(timelines).map(|(name, kind, keys)| ((&**skin, &**slot, name), kind, keys)),
            );
        }
    }
    all
}

/// The time of the last key, played or not. Every list of keys must be in order.
fn length(animation: &json::Animation) -> Result<f32, Cause> {
    let nested = [
        &animation.bones,
        &animation.slots,
        &animation.path,
        &animation.physics,
        &animation.slider,
    ];
    let lists = (nested
        .into_iter()
        .flat_map(flatten)
        .map(|timeline| timeline.2))
    .chain(
        attachment_timelines(animation)
            .into_iter()
            .map(|timeline| timeline.2),
    )
    .chain(
        animation
            .ik
            .values()
            .chain(animation.transform.values())
            .map(Vec::as_slice),
    )
    .chain([&animation.draw_order[..], &animation.events[..]]);
    let mut seconds = 0.0_f32;
    for keys in lists {
        if !keys.is_sorted_by_key(|key| key.time) || keys.iter().any(|key| !key.time.is_finite()) {
            return Err("its keys are not in order of time".into());
        }
        seconds = seconds.max(keys.last().map_or(0.0, |key| key.time));
    }
    Ok(seconds)
}

fn steps(keys: &[json::ExportedKey], keyed: impl Fn(&json::ExportedKey) -> u32) -> Vec<(f32, u32)> {
    keys.iter().map(|key| (key.time, keyed(key))).collect()
}

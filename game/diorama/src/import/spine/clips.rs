//! Animations. A file's keys are relative to the setup pose; a clip's are absolute.

use super::{
    Cause,
    builder::{Builder, within},
    json,
};
use crate::assets::skeleton::{
    bone::Local,
    clip::{Clip, Deform, DeformKey, RigEvent, Sequence, SequenceKey},
    curve::{Ease, Key},
    data::ConstraintKind,
};
use std::collections::HashMap;

impl<'a> Builder<'a> {
    pub fn clips(&mut self, document: &'a json::Document) -> Result<(), Cause> {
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
        for (name, keys) in animation.ik.iter() {
            self.constraint_keys(&mut clip, self.iks.find("IK constraint", name)?, keys)?;
        }
        for (name, keys) in animation.transform.iter() {
            self.constraint_keys(
                &mut clip,
                self.transforms.find("transform constraint", name)?,
                keys,
            )?;
        }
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
        keys: &[json::Key],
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
            let keyed = |key: &json::Key| {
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
            clip.curves
                .push((number, curve(keys, axis, keyed, absolute)?));
        }
        Ok(())
    }

    fn slot_keys(
        &mut self,
        clip: &mut Clip,
        name: &'a str,
        kind: &str,
        keys: &'a [json::Key],
    ) -> Result<(), Cause> {
        let slot = self.slots.find("slot", name)?;
        let colour = self.skeleton.slots[slot].colour;
        match kind {
            "attachment" => {
                let shown = keys
                    .iter()
                    .map(|key| (key.time, self.shown(slot, key.name.as_deref())))
                    .collect();
                clip.switches.push((self.skeleton.slots[slot].shown, shown));
            }
            "rgba" | "rgba2" => add_curves(clip, colour, keys, |key| key.color.0.to_array())?,
            "rgb" | "rgb2" => {
                add_curves(clip, colour, keys, |key| key.color.0.truncate().to_array())?
            }
            "alpha" => add_curves(clip, colour + 3, keys, |key| [key.value.unwrap_or(0.0)])?,
            _ => self.skip(format!("{kind} keys"), name),
        }
        Ok(())
    }

    fn constraint_keys(
        &self,
        clip: &mut Clip,
        constraint: usize,
        keys: &[json::Key],
    ) -> Result<(), Cause> {
        match &self.skeleton.constraints[constraint].kind {
            ConstraintKind::Ik(ik) => {
                for flag in 0..3 {
                    let keyed = steps(keys, |key| key.values.ik_switches()[flag]);
                    clip.switches.push((ik.switches + flag, keyed));
                }
                add_curves(clip, ik.numbers, keys, |key| key.values.ik_numbers())
            }
            ConstraintKind::Transform(transform) => {
                add_curves(clip, transform.mixes, keys, |key| key.values.mixes())
            }
        }
    }

    fn attachment_keys(
        &mut self,
        clip: &mut Clip,
        address @ (skin, slot, name): (&'a str, &'a str, &'a str),
        kind: &str,
        keys: &[json::Key],
    ) -> Result<(), Cause> {
        let found = self.attachments.get(&address);
        let found =
            found.ok_or_else(|| format!("it is not in the slot {slot:?} of the skin {skin:?}"))?;
        let Some(index) = found.filter(|index| !self.links.contains_key(index)) else {
            return Ok(());
        };
        let attachment = &self.skeleton.attachments[index];
        match (kind, attachment.frame) {
            ("deform", _) => clip.deforms.push(self.deform(index, keys)?),
            ("sequence", Some(switch)) => {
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
                    frames: attachment.frames.len() as u32,
                    keys: keys.collect(),
                });
            }
            _ => self.skip(format!("{kind} keys"), name),
        }
        Ok(())
    }

    fn deform(&mut self, attachment: usize, keys: &[json::Key]) -> Result<Deform, Cause> {
        let count = 2 * self.skeleton.attachments[attachment].frames[0]
            .shape
            .points
            .len();
        self.reserve(count / 2)?;
        let first = match self.skeleton.attachments[attachment].deform {
            Some(first) => first,
            None => self.add_numbers(std::iter::repeat_n(0.0, count)),
        };
        self.skeleton.attachments[attachment].deform = Some(first);
        let keys = keys.iter().map(|key| {
            if key.offset.0.saturating_add(key.vertices.len()) > count {
                return Err(format!(
                    "the deform key at {} s moves more points than there are",
                    key.time
                ));
            }
            let progress = Key {
                time: key.time,
                value: 0.0,
                ease: ease(key, 0, |value| value)?,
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

fn flatten(timelines: &json::Timelines) -> impl Iterator<Item = (&str, &str, &[json::Key])> {
    timelines.iter().flat_map(|(name, kinds)| {
        kinds
            .iter()
            .map(move |(kind, keys)| (&**name, &**kind, &**keys))
    })
}

/// The skin, slot and name of an attachment, the kind of timeline, and its keys.
type AttachmentTimeline<'a> = ((&'a str, &'a str, &'a str), &'a str, &'a [json::Key]);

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

fn steps(keys: &[json::Key], keyed: impl Fn(&json::Key) -> u32) -> Vec<(f32, u32)> {
    keys.iter().map(|key| (key.time, keyed(key))).collect()
}

/// Adds a curve for each of the numbers from `first` on.
fn add_curves<const N: usize>(
    clip: &mut Clip,
    first: usize,
    keys: &[json::Key],
    keyed: impl Fn(&json::Key) -> [f32; N],
) -> Result<(), Cause> {
    for index in 0..N {
        clip.curves.push((
            first + index,
            curve(keys, index, |key| keyed(key)[index], |value| value)?,
        ));
    }
    Ok(())
}

/// The curve of the keys' number at `index`.
fn curve(
    keys: &[json::Key],
    index: usize,
    keyed: impl Fn(&json::Key) -> f32,
    absolute: impl Fn(f32) -> f32,
) -> Result<Vec<Key>, Cause> {
    let key = |key: &json::Key| {
        Ok(Key {
            time: key.time,
            value: absolute(keyed(key)),
            ease: ease(key, index, &absolute)?,
        })
    };
    keys.iter().map(key).collect()
}

fn ease(key: &json::Key, index: usize, absolute: impl Fn(f32) -> f32) -> Result<Ease, Cause> {
    match &key.curve {
        None => Ok(Ease::Linear),
        Some(json::Curve::Named(name)) if name == "linear" => Ok(Ease::Linear),
        Some(json::Curve::Named(name)) if name == "stepped" => Ok(Ease::Stepped),
        Some(json::Curve::Named(name)) => Err(format!(
            "the key at {} s has the unknown curve {name:?}",
            key.time
        )),
        Some(json::Curve::Bezier(numbers)) => match numbers.as_chunks().0.get(index) {
            Some(&[first_time, first, second_time, second]) => Ok(Ease::Bezier {
                times: [first_time, second_time],
                values: [absolute(first), absolute(second)],
            }),
            None => Err(format!(
                "the curve of the key at {} s has too few numbers",
                key.time
            )),
        },
    }
}

//! Turns a document into a skeleton: names become indices, and every index is checked.
//!
//! This file does bones and slots. `constraints`, `skins` and `clips` do the rest.

use super::{Cause, atlas::Atlas, cost, curves::CurveFormat, json};
use crate::{
    assets::skeleton::{
        bone::Local,
        data::{Bone, Skeleton, Slot},
        layers::LayerBlend,
    },
    import::limits::Limit,
};
use std::collections::{BTreeMap, HashMap};

/// A short file can ask for much: each linked mesh, flipbook frame and draw order is a copy.
const EXPANDED: Limit = Limit::new("vertices and draw order entries", 1 << 24);

#[derive(Default)]
pub struct SkeletonBuilder<'a> {
    pub skeleton: Skeleton,
    pub bones: Names<'a>,
    pub slots: Names<'a>,
    /// The constraints of each kind, since two kinds may share a name.
    pub constraints: HashMap<&'a str, Names<'a>>,
    /// For each of `PhysicsConstraint::VALUES`, the channel numbers that a global key changes.
    pub global_physics: [Vec<usize>; 7],
    pub curves: CurveFormat,
    /// The index of each placeholder, by its slot and name.
    pub placeholders: HashMap<(usize, &'a str), usize>,
    /// By skin, slot and the name shown. An attachment that is not played has no index.
    pub attachments: HashMap<(&'a str, &'a str, &'a str), Option<usize>>,
    /// Linked meshes, each with the attachment whose keys it plays.
    pub links: BTreeMap<usize, usize>,
    /// Features that are not played, each with the names of what uses it.
    pub unplayed: BTreeMap<String, Vec<&'a str>>,
    expanded: usize,
}

/// The index of each bone, slot or constraint.
#[derive(Default)]
pub struct Names<'a>(HashMap<&'a str, usize>);

impl<'a> Names<'a> {
    pub fn add(&mut self, kind: &str, name: &'a str, index: usize) -> Result<(), Cause> {
        match self.0.insert(name, index) {
            Some(_) => Err(format!("two {kind}s are named {name:?}")),
            None => Ok(()),
        }
    }

    pub fn find(&self, kind: &str, name: &str) -> Result<usize, Cause> {
        self.0
            .get(name)
            .copied()
            .ok_or_else(|| format!("there is no {kind} {name:?}"))
    }
}

/// Says where in the file a cause lies.
pub fn within<'a>(kind: &'a str, name: &'a str) -> impl Fn(Cause) -> Cause + 'a {
    move |cause| format!("{kind} {name:?}: {cause}")
}

impl<'a> SkeletonBuilder<'a> {
    /// The skeleton, without its pages, and a warning for each feature that it will not play.
    pub fn build(
        document: &'a json::ExportedDocument,
        atlas: &Atlas,
    ) -> Result<(Skeleton, Vec<String>), Cause> {
        let mut builder = Self {
            curves: CurveFormat::of(&document.skeleton),
            ..Self::default()
        };
        for bone in &document.bones {
            builder.bone(bone).map_err(within("bone", &bone.name))?;
        }
        for slot in &document.slots {
            builder.slot(slot).map_err(within("slot", &slot.name))?;
        }
        builder.skeleton.draw_orders = vec![(0..document.slots.len() as u16).collect()];
        builder.skeleton.draw_order = builder.add_switches([0]);
        builder.constraints(document)?;
        builder.skins(document, atlas)?;
        cost::check(&builder.skeleton)?;
        builder.clips(document)?;
        builder.skeleton.placeholders = builder.placeholders.len();

        let warnings = builder.unplayed.iter().map(|(feature, names)| {
            let more = match names.len().saturating_sub(5) {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            format!(
                "{feature} are not played: {}{more}",
                names[..names.len().min(5)].join(", ")
            )
        });
        let warnings = warnings.collect();
        Ok((builder.skeleton, warnings))
    }

    /// Adds numbers to the setup pose, and returns the index of the first.
    pub fn add_numbers(&mut self, numbers: impl IntoIterator<Item = f32>) -> usize {
        let first = self.skeleton.setup.numbers.len();
        self.skeleton.setup.numbers.extend(numbers);
        first
    }

    /// Adds switches to the setup pose, and returns the index of the first.
    pub fn add_switches(&mut self, switches: impl IntoIterator<Item = u32>) -> usize {
        let first = self.skeleton.setup.switches.len();
        self.skeleton.setup.switches.extend(switches);
        first
    }

    /// Counts entries that are about to be made, and refuses too many.
    pub fn reserve(&mut self, entries: usize) -> Result<(), Cause> {
        self.expanded = self.expanded.saturating_add(entries);
        EXPANDED.check(self.expanded)
    }

    pub fn skip(&mut self, feature: impl Into<String>, name: &'a str) {
        self.unplayed.entry(feature.into()).or_default().push(name);
    }

    pub fn placeholder(&mut self, slot: usize, name: &'a str) -> usize {
        let next = self.placeholders.len();
        *self.placeholders.entry((slot, name)).or_insert(next)
    }

    /// What a slot's switch holds while it shows `name`.
    pub fn shown(&mut self, slot: usize, name: Option<&'a str>) -> u32 {
        name.map_or(Slot::EMPTY, |name| self.placeholder(slot, name) as u32)
    }

    fn bone(&mut self, bone: &'a json::ExportedBone) -> Result<(), Cause> {
        // Looking only among earlier bones also rules out a cycle.
        let parent = bone.parent.as_deref().map(|name| {
            self.bones.find("bone", name).map_err(|_| {
                format!("its parent {name:?} is not listed before it: the parent is missing, or the bones form a cycle")
            })
        });
        let parent = parent.transpose()?;
        let index = self.skeleton.bones.len();
        self.bones.add("bone", &bone.name, index)?;
        if let Some(parent) = parent {
            self.skeleton.bones[parent].children.push(index);
        }
        self.skeleton.bones.push(Bone {
            name: bone.name.clone(),
            parent,
            children: Vec::new(),
            length: bone.length,
            needs_skin: bone.skin,
        });
        self.add_numbers(bytemuck::cast::<_, [f32; Local::LEN]>(Local {
            x: bone.x,
            y: bone.y,
            rotation: bone.rotation,
            scale_x: bone.scale_x.unwrap_or(1.0),
            scale_y: bone.scale_y.unwrap_or(1.0),
            shear_x: bone.shear_x,
            shear_y: bone.shear_y,
        }));
        self.add_switches([bone.inherit as u32]);
        Ok(())
    }

    fn slot(&mut self, slot: &'a json::ExportedSlot) -> Result<(), Cause> {
        let index = self.skeleton.slots.len();
        self.slots.add("slot", &slot.name, index)?;
        let shown = self.shown(index, slot.attachment.as_deref());
        let slot = Slot {
            name: slot.name.clone(),
            bone: self.bones.find("bone", &slot.bone)?,
            blend: match slot.blend {
                json::ExportedBlend::Normal => LayerBlend::Normal,
                json::ExportedBlend::Additive => LayerBlend::Additive,
                json::ExportedBlend::Multiply => LayerBlend::Multiply,
                json::ExportedBlend::Screen => LayerBlend::Screen,
            },
            colour: self.add_numbers(slot.color.0.to_array()),
            dark: slot
                .dark
                .map(|dark| self.add_numbers(dark.0.truncate().to_array())),
            shown: self.add_switches([shown]),
        };
        self.skeleton.slots.push(slot);
        Ok(())
    }
}

//! Turns a document into a skeleton: names become indices, and every index is checked.
//!
//! This file does bones, slots and constraints. `skins` and `clips` do the rest.

use super::{Cause, atlas::Atlas, json};
use crate::{
    assets::skeleton::{
        bone::Local,
        data::{Bone, Constraint, ConstraintKind, Skeleton, Slot},
        ik::IkConstraint,
        layers::LayerBlend,
        transform::{Link, Property, TransformConstraint},
    },
    import::limits::Limit,
};
use std::collections::{BTreeMap, HashMap};

/// Moving one bone may update every other one, so this bounds the work of one pose.
const CONSTRAINED: Limit = Limit::new("constrained bones", 4_096);
/// A short file can ask for much: each linked mesh, flipbook frame and draw order is a copy.
const EXPANDED: Limit = Limit::new("vertices and draw order entries", 1 << 24);

#[derive(Default)]
pub struct Builder<'a> {
    pub skeleton: Skeleton,
    pub bones: Names<'a>,
    pub slots: Names<'a>,
    pub iks: Names<'a>,
    pub transforms: Names<'a>,
    /// The index of each placeholder, by its slot and name.
    pub placeholders: HashMap<(usize, &'a str), usize>,
    /// By skin, slot and the name shown. An attachment that is not drawn has no index.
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
    fn add(&mut self, kind: &str, name: &'a str, index: usize) -> Result<(), Cause> {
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

impl<'a> Builder<'a> {
    /// The skeleton, without its pages, and a warning for each feature that it will not play.
    pub fn build(
        document: &'a json::Document,
        atlas: &Atlas,
    ) -> Result<(Skeleton, Vec<String>), Cause> {
        let mut builder = Self::default();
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

    fn bone(&mut self, bone: &'a json::Bone) -> Result<(), Cause> {
        // Looking only among earlier bones also rules out a cycle.
        let parent = bone.parent.as_deref().map(|name| {
            self.bones.find("bone", name).map_err(|_| {
                format!("its parent {name:?} is not listed before it: the parent is missing, or the bones form a cycle")
            })
        });
        let parent = parent.transpose()?;
        self.bones
            .add("bone", &bone.name, self.skeleton.bones.len())?;
        self.skeleton.bones.push(Bone {
            name: bone.name.clone(),
            parent,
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

    fn slot(&mut self, slot: &'a json::Slot) -> Result<(), Cause> {
        let index = self.skeleton.slots.len();
        self.slots.add("slot", &slot.name, index)?;
        if slot.dark.is_some() {
            self.skip("dark tints (\"tint black\")", &slot.name);
        }
        let shown = self.shown(index, slot.attachment.as_deref());
        let slot = Slot {
            name: slot.name.clone(),
            bone: self.bones.find("bone", &slot.bone)?,
            blend: match slot.blend {
                json::Blend::Normal => LayerBlend::Normal,
                json::Blend::Additive => LayerBlend::Additive,
                json::Blend::Multiply => LayerBlend::Multiply,
                json::Blend::Screen => LayerBlend::Screen,
            },
            colour: self.add_numbers(slot.color.0.to_array()),
            shown: self.add_switches([shown]),
        };
        self.skeleton.slots.push(slot);
        Ok(())
    }

    fn constraints(&mut self, document: &'a json::Document) -> Result<(), Cause> {
        let lists = [
            ("ik", &document.ik),
            ("transform", &document.transform),
            ("path", &document.path),
            ("physics", &document.physics),
        ];
        let mut all: Vec<_> = lists
            .iter()
            .flat_map(|&(kind, list)| list.iter().map(move |each| (kind, each)))
            .collect();
        all.sort_by_key(|(_, constraint)| constraint.order.0);
        all.extend(
            document
                .constraints
                .iter()
                .map(|each| (each.kind.as_str(), each)),
        );
        CONSTRAINED.check(all.iter().map(|(_, each)| each.bones.len()).sum::<usize>())?;

        for (kind, constraint) in all {
            let (name, index) = (constraint.name.as_str(), self.skeleton.constraints.len());
            let built = match kind {
                "ik" => self
                    .iks
                    .add("IK constraint", name, index)
                    .and_then(|()| self.ik(constraint)),
                "transform" => self
                    .transforms
                    .add("transform constraint", name, index)
                    .and_then(|()| self.transform(constraint)),
                _ => {
                    self.skip(format!("{kind} constraints"), name);
                    continue;
                }
            };
            self.skeleton.constraints.push(Constraint {
                needs_skin: constraint.skin,
                kind: built.map_err(within("constraint", name))?,
            });
        }
        Ok(())
    }

    fn bones_of(&self, constraint: &json::Constraint) -> Result<Vec<usize>, Cause> {
        constraint
            .bones
            .iter()
            .map(|name| self.bones.find("bone", name))
            .collect()
    }

    fn ik(&mut self, ik: &json::Constraint) -> Result<ConstraintKind, Cause> {
        let (bone, child) = match self.bones_of(ik)?[..] {
            [bone] => (bone, None),
            [bone, child] if self.skeleton.bones[child].parent == Some(bone) => (bone, Some(child)),
            _ => return Err("IK needs one bone, or a bone and its child".into()),
        };
        Ok(ConstraintKind::Ik(IkConstraint {
            bone,
            child,
            target: self.bones.find("bone", &ik.target)?,
            uniform: ik.uniform
                || ik
                    .scale_y
                    .as_str()
                    .is_some_and(|mode| mode.eq_ignore_ascii_case("uniform")),
            numbers: self.add_numbers(ik.values.ik_numbers()),
            switches: self.add_switches(ik.values.ik_switches()),
        }))
    }

    fn transform(&mut self, transform: &json::Constraint) -> Result<ConstraintKind, Cause> {
        let mut links = Vec::new();
        for (&from, driver) in transform.properties.iter() {
            links.extend(driver.to.iter().map(|(&to, driven)| Link {
                from,
                to,
                zero: driver.offset,
                base: driven.offset,
                scale: driven.scale.unwrap_or(1.0),
                limit: transform.clamp.then_some(driven.max.unwrap_or(1.0)),
            }));
        }
        // Before 4.3, which gives constraints a type, each property drives its namesake.
        if transform.kind.is_empty() {
            links.extend(Property::ALL.map(|property| Link {
                from: property,
                to: property,
                zero: 0.0,
                base: 0.0,
                scale: 1.0,
                limit: None,
            }));
        }
        if links.len() > Property::ALL.len().pow(2) {
            return Err("it maps one property to another more than once".into());
        }
        let scale_y = transform.scale_y.as_f64().unwrap_or(0.0) as f32;
        Ok(ConstraintKind::Transform(TransformConstraint {
            bones: self.bones_of(transform)?,
            source: self.bones.find("bone", &transform.target)?,
            links,
            offsets: [
                transform.rotation,
                transform.x,
                transform.y,
                transform.scale_x,
                scale_y,
                transform.shear_y,
            ],
            reads_local: transform.local || transform.local_source,
            writes_local: transform.local || transform.local_target,
            additive: transform.relative,
            mixes: self.add_numbers(transform.values.mixes()),
        }))
    }
}

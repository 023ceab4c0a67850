//! IK, transform, path and physics constraints, in the order in which they act.

use super::{
    Cause,
    builder::{SkeletonBuilder, within},
    json,
};
use crate::{
    assets::skeleton::{
        data::{Constraint, ConstraintKind},
        ik::IkConstraint,
        path::PathConstraint,
        physics::PhysicsConstraint,
        transform::{Link, Property, TransformConstraint},
    },
    import::limits::Limit,
};
use glam::Vec2;

/// Moving one bone may update every other one, so this bounds the work of one pose.
const CONSTRAINED: Limit = Limit::new("constrained bones", 4_096);
/// A physics constraint that asks for more steps in a second gets this many.
const MOST_STEPS_PER_SECOND: f32 = 240.0;

impl<'a> SkeletonBuilder<'a> {
    pub fn constraints(&mut self, document: &'a json::ExportedDocument) -> Result<(), Cause> {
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
        CONSTRAINED.check(
            all.iter()
                .map(|(_, each)| each.bones.len().max(1))
                .sum::<usize>(),
        )?;

        for (kind, constraint) in all {
            let (name, index) = (constraint.name.as_str(), self.skeleton.constraints.len());
            let built = match kind {
                "ik" => self.ik(constraint),
                "transform" => self.transform(constraint),
                "path" => self.path(constraint),
                "physics" => self.physics(constraint, &document.skeleton),
                _ => {
                    self.skip(format!("{kind} constraints"), name);
                    continue;
                }
            };
            let names = self.constraints.entry(kind).or_default();
            names.add(&format!("{kind} constraint"), name, index)?;
            self.skeleton.constraints.push(Constraint {
                needs_skin: constraint.skin,
                kind: built.map_err(within("constraint", name))?,
            });
        }
        Ok(())
    }

    /// The index of a constraint. `kind` is spelt as in an export.
    pub fn find_constraint(&self, kind: &str, name: &str) -> Result<usize, Cause> {
        let found = self
            .constraints
            .get(kind)
            .and_then(|names| names.find(kind, name).ok());
        found.ok_or_else(|| format!("there is no {kind} constraint {name:?}"))
    }

    fn bones_of(&self, constraint: &json::ExportedConstraint) -> Result<Vec<usize>, Cause> {
        constraint
            .bones
            .iter()
            .map(|name| self.bones.find("bone", name))
            .collect()
    }

    fn ik(&mut self, ik: &json::ExportedConstraint) -> Result<ConstraintKind, Cause> {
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

    fn transform(&mut self, transform: &json::ExportedConstraint) -> Result<ConstraintKind, Cause> {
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

    fn path(&mut self, path: &json::ExportedConstraint) -> Result<ConstraintKind, Cause> {
        let bones = self.bones_of(path)?;
        let mut parents_first: Vec<_> = (0..bones.len()).collect();
        parents_first.sort_by_key(|&index| bones[index]);
        let numbers = [path.position, path.spacing]
            .into_iter()
            .chain(path.values.path_mixes());
        Ok(ConstraintKind::Path(PathConstraint {
            bones,
            parents_first,
            slot: self.slots.find("slot", &path.target)?,
            position_mode: path.position_mode,
            spacing_mode: path.spacing_mode,
            rotate_mode: path.rotate_mode,
            rotation: path.rotation,
            numbers: self.add_numbers(numbers),
        }))
    }

    fn physics(
        &mut self,
        physics: &json::ExportedConstraint,
        header: &json::Header,
    ) -> Result<ConstraintKind, Cause> {
        let values = physics.physics_values();
        let numbers = self.add_numbers(values.map(|(value, _)| value));
        for index in (0..values.len()).filter(|&index| values[index].1) {
            self.global_physics[index].push(numbers + index);
        }
        let state = self.skeleton.physics_constraints;
        self.skeleton.physics_constraints += 1;
        Ok(ConstraintKind::Physics(PhysicsConstraint {
            bone: self.bones.find("bone", &physics.bone)?,
            state,
            translate: Vec2::new(physics.x, physics.y),
            rotate: physics.rotate,
            shear: physics.shear_x,
            scale: physics.scale_x,
            speed_limit: physics.limit.unwrap_or(5000.0).max(0.0),
            steps_per_second: physics
                .fps
                .unwrap_or(60.0)
                .clamp(1.0, MOST_STEPS_PER_SECOND),
            reference_scale: header.reference_scale.unwrap_or(100.0),
            numbers,
        }))
    }
}

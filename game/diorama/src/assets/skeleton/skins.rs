//! What the active skins put in a skeleton's slots, and which bones and constraints they bring.

use super::data::{Skeleton, Skin};

#[derive(Debug, Clone, Default)]
pub(crate) struct ActiveSkins {
    /// The attachment that each placeholder stands for.
    pub attachments: Vec<Option<usize>>,
    pub has_bone: Vec<bool>,
    pub has_constraint: Vec<bool>,
}

impl ActiveSkins {
    /// Activates `default`, and over it the skin of this name, or several joined by `+`.
    pub fn new(skeleton: &Skeleton, names: &str) -> Self {
        let mut active = Self {
            attachments: vec![None; skeleton.placeholders],
            has_bone: skeleton.bones.iter().map(|bone| !bone.needs_skin).collect(),
            has_constraint: skeleton
                .constraints
                .iter()
                .map(|each| !each.needs_skin)
                .collect(),
        };
        let named = |name: &str| skeleton.skins.iter().find(|skin| skin.name == name);
        let mut chosen = vec![named("default")];
        match named(names) {
            Some(skin) => chosen.push(Some(skin)),
            None => chosen.extend(names.split('+').map(|name| named(name.trim()))),
        }
        for skin in chosen.into_iter().flatten() {
            active.add(skeleton, skin);
        }
        // Many exports keep the body in their skins, and would show little without one.
        if names.is_empty()
            && active.has_gaps(skeleton)
            && let Some(skin) = skeleton.skins.iter().find(|skin| skin.name != "default")
        {
            active.add(skeleton, skin);
        }
        active
    }

    /// Whether the setup pose shows a placeholder that only another skin fills.
    fn has_gaps(&self, skeleton: &Skeleton) -> bool {
        let mut shown = vec![false; skeleton.placeholders];
        for slot in &skeleton.slots {
            if let Some(shown) = shown.get_mut(skeleton.setup.switches[slot.shown] as usize) {
                *shown = true;
            }
        }
        let mut placeholders = skeleton.skins.iter().flat_map(|skin| &skin.attachments);
        placeholders
            .any(|&(placeholder, _)| shown[placeholder] && self.attachments[placeholder].is_none())
    }

    fn add(&mut self, skeleton: &Skeleton, skin: &Skin) {
        for &(placeholder, attachment) in &skin.attachments {
            self.attachments[placeholder] = Some(attachment);
        }
        for &bone in &skin.bones {
            for bone in std::iter::successors(Some(bone), |&bone| skeleton.bones[bone].parent) {
                self.has_bone[bone] = true;
            }
        }
        for &constraint in &skin.constraints {
            self.has_constraint[constraint] = true;
        }
    }
}

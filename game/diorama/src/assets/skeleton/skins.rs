//! What the worn skins put in a skeleton's slots, and which bones and constraints they bring.

use super::data::{Skeleton, Skin};

#[derive(Debug, Clone, Default)]
pub(crate) struct ActiveSkins {
    /// The attachment in each place.
    pub attachments: Vec<Option<usize>>,
    pub has_bone: Vec<bool>,
    pub has_constraint: Vec<bool>,
}

impl ActiveSkins {
    /// Puts on `default`, and over it the skin of this name, or several joined by `+`.
    pub fn new(skeleton: &Skeleton, names: &str) -> Self {
        let mut outfit = Self {
            attachments: vec![None; skeleton.places],
            has_bone: skeleton.bones.iter().map(|bone| !bone.needs_skin).collect(),
            has_constraint: skeleton
                .constraints
                .iter()
                .map(|each| !each.needs_skin)
                .collect(),
        };
        let named = |name: &str| skeleton.skins.iter().find(|skin| skin.name == name);
        let mut worn = vec![named("default")];
        match named(names) {
            Some(skin) => worn.push(Some(skin)),
            None => worn.extend(names.split('+').map(|name| named(name.trim()))),
        }
        for skin in worn.into_iter().flatten() {
            outfit.wear(skeleton, skin);
        }
        // Many exports keep the body in their skins, and would show little without one.
        if names.is_empty()
            && outfit.has_gaps(skeleton)
            && let Some(skin) = skeleton.skins.iter().find(|skin| skin.name != "default")
        {
            outfit.wear(skeleton, skin);
        }
        outfit
    }

    /// Whether the setup pose shows a place that only another skin fills.
    fn has_gaps(&self, skeleton: &Skeleton) -> bool {
        let mut shown = vec![false; skeleton.places];
        for slot in &skeleton.slots {
            if let Some(shown) = shown.get_mut(skeleton.setup.switches[slot.shown] as usize) {
                *shown = true;
            }
        }
        let mut places = skeleton.skins.iter().flat_map(|skin| &skin.attachments);
        places.any(|&(place, _)| shown[place] && self.attachments[place].is_none())
    }

    fn wear(&mut self, skeleton: &Skeleton, skin: &Skin) {
        for &(place, attachment) in &skin.attachments {
            self.attachments[place] = Some(attachment);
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

//! Which nodes take which preset, and in which field.

use super::super::open_scene::OpenScene;
use crate::{assets::preset::Preset, prelude::*, *};
use fyrox::asset::Resource;

/// A preset that a panel edits.
pub(in crate::editor) trait Kind: Preset + PartialEq {
    const TITLE: &'static str;
    /// The nodes that take it, in words.
    const TAKERS: &'static str;

    /// The path and the value of the field of `node` that takes it. Changing that value does not
    /// count as the user's change of a prefab.
    fn slot(node: &mut Node) -> Option<(&'static str, &mut Option<Resource<Self>>)>;

    /// The nodes that must wear a draft for the selection to show it, or why none would show it.
    fn previewers(scene: &OpenScene) -> Result<Vec<Handle<Node>>, &'static str> {
        Ok(scene.selected.to_vec())
    }
}

impl Kind for StatusOverlay {
    const TITLE: &'static str = "Status Overlay";
    const TAKERS: &'static str = "a Card, CardField, Rig or Solid";

    fn slot(node: &mut Node) -> Option<(&'static str, &mut Option<StatusResource>)> {
        let look = if node.cast::<Card>().is_some() {
            &mut node.cast_mut::<Card>()?.look
        } else if node.cast::<CardField>().is_some() {
            &mut node.cast_mut::<CardField>()?.look
        } else if node.cast::<Rig>().is_some() {
            &mut node.cast_mut::<Rig>()?.look
        } else {
            return Some((
                "status",
                node.cast_mut::<Solid>()?.status.get_value_mut_silent(),
            ));
        };
        Some(("look.status", &mut look.get_value_mut_silent().status))
    }
}

impl Kind for Clouds {
    const TITLE: &'static str = "Clouds";
    const TAKERS: &'static str = "a Ground or the Stage";

    fn slot(node: &mut Node) -> Option<(&'static str, &mut Option<CloudsResource>)> {
        let clouds = if node.cast::<Ground>().is_some() {
            &mut node.cast_mut::<Ground>()?.clouds
        } else {
            &mut node.cast_mut::<Stage>()?.clouds
        };
        Some(("clouds", clouds.get_value_mut_silent()))
    }

    /// A biome's clouds show only while the player is in it, so every biome wears the draft.
    fn previewers(scene: &OpenScene) -> Result<Vec<Handle<Node>>, &'static str> {
        let stage = scene
            .find::<Stage>()
            .ok_or("Add a Stage to the scene to see clouds.")?;
        let grounds = scene
            .graph
            .pair_iter()
            .filter(|(_, node)| node.cast::<Ground>().is_some());
        Ok(grounds.map(|(handle, _)| handle).chain([stage]).collect())
    }
}

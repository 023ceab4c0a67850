//! A user's own sprite or rig as the player or a villager.

use crate::common::{
    LevelError, UserArt,
    art::{fit_sprite, has_chosen_clip},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_diorama::{ArtResource, Card, Rig, Stage};

/// The height of a guest, in metres.
const HEIGHT: f32 = 2.0;

/// The clips of a user's figure.
pub struct Guest(Vec<String>);

/// Dresses `figure` in a sprite or a rig, and returns the node that now shows it.
pub fn wear(
    graph: &mut Graph,
    figure: Handle<Node>,
    art: UserArt,
) -> Result<Handle<Node>, LevelError> {
    match art {
        UserArt::Sprite(art) => wear_sprite(graph, figure, art).map(|()| figure),
        UserArt::Rig(art) => Ok(wear_rig(graph, figure, art)),
        UserArt::Map(_) | UserArt::Model(_) => Err(LevelError::Art(
            "the isometric player takes a sprite or a rig; a Tiled map is for --level village, and a model is a tool for --level mine".into(),
        )),
    }
}

fn wear_sprite(
    graph: &mut Graph,
    figure: Handle<Node>,
    art: ArtResource,
) -> Result<(), LevelError> {
    let card = (graph[figure].cast_mut::<Card>())
        .ok_or_else(|| LevelError::Scene("the player's figure is not a Card".into()))?;
    // A long strip is fitted by its width, or it would cross the square.
    fit_sprite(card, art, [3.0 * HEIGHT, HEIGHT]);
    Ok(())
}

fn wear_rig(graph: &mut Graph, old: Handle<Node>, art: ArtResource) -> Handle<Node> {
    let base = BaseBuilder::new().with_name(graph[old].name());
    let mut rig = Rig::new(base.with_local_transform(graph[old].local_transform().clone()));
    *rig.art = Some(art);
    if let Some(card) = graph[old].cast::<Card>() {
        rig.look = card.look.clone();
    }

    let height = rig.bounds().unwrap_or_default().size.y;
    if height.is_normal() && height > 0.0 {
        *rig.pixels_per_metre *= height / HEIGHT;
    }

    let player = graph.add_node(Node::new(rig));
    graph.link_nodes(player, graph[old].parent());
    for child in graph[old].children().to_vec() {
        graph.link_nodes(child, player);
    }
    graph.remove_node(old);
    for stage in graph.linear_iter_mut().filter_map(Node::cast_mut::<Stage>) {
        *stage.focus = player;
    }
    graph.update_hierarchical_data();
    player
}

impl Guest {
    /// The clips of a card or a rig, unless it is a card that has all the tags in `ours`.
    pub fn of_other_art(figure: &Node, ours: &[&str]) -> Option<Self> {
        if let Some(rig) = figure.cast::<Rig>() {
            return Some(Self(
                rig.skeleton()?
                    .clips()
                    .map(|(name, _)| name.to_owned())
                    .collect(),
            ));
        }
        let mut art = figure.cast::<Card>()?.picture.art.as_ref()?.state();
        let tags: Vec<_> = art.data()?.tags().map(str::to_owned).collect();
        let has_all = ours.iter().all(|&ours| tags.iter().any(|tag| tag == ours));
        (!has_all || has_chosen_clip(figure)).then_some(Self(tags))
    }

    /// Plays the nearest thing to a clip such as `walk-left`. Art with no clip for the direction
    /// is taken to face right, and is mirrored when `rightwards` is negative.
    pub fn play(&self, figure: &mut Node, wanted: &str, rightwards: f32) {
        let (clip, has_direction) = self.nearest_clip(wanted);
        let is_free = !has_chosen_clip(figure);
        let has_direction = has_direction && is_free;
        let look = if let Some(card) = figure.cast_mut::<Card>() {
            is_free.then(|| card.play(clip));
            &mut card.look
        } else if let Some(rig) = figure.cast_mut::<Rig>() {
            is_free.then(|| rig.play(clip));
            &mut rig.look
        } else {
            return;
        };
        if has_direction || rightwards.abs() > 0.1 {
            look.flip_x = !has_direction && rightwards < 0.0;
        }
    }

    fn nearest_clip(&self, wanted: &str) -> (&str, bool) {
        let (action, direction) = wanted.split_once('-').unwrap_or((wanted, ""));
        let actions = if action == "walk" {
            ["walk", "run"]
        } else {
            ["idle", "stand"]
        };
        let with = |part: &str| {
            let mut clips = self.0.iter().map(String::as_str);
            clips.find(|clip| {
                let clip = clip.to_lowercase();
                clip.contains(part) && actions.iter().any(|action| clip.contains(action))
            })
        };
        let any = || {
            with("")
                .or(self.0.first().map(String::as_str))
                .unwrap_or("")
        };
        with(direction).map_or_else(|| (any(), false), |clip| (clip, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_are_matched_however_the_artist_spelt_them() {
        let guest = Guest(
            ["Attack", "Run", "idle_Down", "Idle Left"]
                .map(String::from)
                .into(),
        );
        assert_eq!(guest.nearest_clip("idle-left"), ("Idle Left", true));
        assert_eq!(guest.nearest_clip("walk-left"), ("Run", false));
        assert_eq!(
            Guest(vec!["Wave".into()]).nearest_clip("walk-up"),
            ("Wave", false)
        );
        assert_eq!(Guest(Vec::new()).nearest_clip("idle-up"), ("", false));
    }
}

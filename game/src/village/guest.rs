//! A user's own art: a sprite or a rig becomes the player, and a map becomes the ground.

use crate::common::{LevelError, SPOTS, UserArt, find};
use fyrox::{
    graph::SceneGraph,
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_diorama::{ArtResource, Card, CardField, Rig, Stage};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The height of a guest's frame, in metres.
const HEIGHT: f32 = 2.0;

/// The clips of a user's figure.
pub struct Guest(Vec<String>);

/// Puts the art in the scene. Returns a guest if it is now the player.
pub fn welcome(scene: &mut Scene, art: UserArt) -> Result<Option<Guest>, LevelError> {
    match art {
        UserArt::Sprite(art) => wear_sprite(&mut scene.graph, art).map(Some),
        UserArt::Rig(art) => wear_rig(&mut scene.graph, art).map(Some),
        UserArt::Map(map) => lay_map(scene, &map).map(|()| None),
        UserArt::Model(_) => Err(LevelError::Art(
            "the village takes a sprite, a rig or a Tiled map; a model is a tool for --level mine"
                .into(),
        )),
    }
}

fn wear_sprite(graph: &mut Graph, art: ArtResource) -> Result<Guest, LevelError> {
    let player = find(graph, "player")?;
    let card = (graph[player].cast_mut::<Card>())
        .ok_or_else(|| LevelError::Scene("the node `player` is not a Card".into()))?;
    let mut clips = Vec::new();
    if let Some(sheet) = art.state().data_ref() {
        clips.extend(sheet.tags().map(str::to_owned));
        if let Some(size) = sheet.frame_size() {
            // A long strip is fitted by its width, or it would cross the square.
            card.picture.pixels_per_metre = size.y.max(size.x / 3) as f32 / HEIGHT;
            card.picture.pixel_art = size.y <= 128;
        }
    }
    card.picture.art = Some(art);
    card.play("");
    Ok(Guest(clips))
}

fn wear_rig(graph: &mut Graph, art: ArtResource) -> Result<Guest, LevelError> {
    let old = find(graph, "player")?;
    let base = BaseBuilder::new().with_name("player");
    let mut rig = Rig::new(base.with_local_transform(graph[old].local_transform().clone()));
    *rig.art = Some(art);
    if let Some(card) = graph[old].cast::<Card>() {
        rig.look = card.look.clone();
    }
    let clips = rig.skeleton().map_or(Vec::new(), |skeleton| {
        skeleton.clips().map(|(name, _)| name.to_owned()).collect()
    });
    let height = rig.bounds().unwrap_or_default().size.y;
    if height.is_normal() && height > 0.0 {
        *rig.pixels_per_metre *= height / HEIGHT;
    }

    let player = graph.add_node(Node::new(rig));
    for child in graph[old].children().to_vec() {
        graph.link_nodes(child, player);
    }
    graph.remove_node(old);
    for stage in graph.linear_iter_mut().filter_map(Node::cast_mut::<Stage>) {
        *stage.focus = player;
    }
    graph.update_hierarchical_data();
    Ok(Guest(clips))
}

/// Replaces the whole village, and gathers the player and the spots on the map: at its object
/// `spawn` or `start`, or else in its middle.
fn lay_map(scene: &mut Scene, map: &ModelResource) -> Result<(), LevelError> {
    for name in ["village", "sunbeams"] {
        if let Ok(node) = find(&scene.graph, name) {
            scene.graph.remove_node(node);
        }
    }
    let mut movers = vec![find(&scene.graph, "player")?];
    if let Ok(spots) = find(&scene.graph, SPOTS) {
        movers.extend(scene.graph[spots].children());
    }

    let root = map.instantiate(scene);
    let graph = &mut scene.graph;
    let [low, high] = ground_bounds(graph);
    let is_start = |name: &str| ["spawn", "start"].contains(&name.to_lowercase().as_str());
    let start = (graph.traverse_iter(root))
        .find(|(_, node)| is_start(node.name()))
        .map_or(low.midpoint(high), |(_, node)| {
            Vec3::from(node.global_position()).xz()
        });
    for node in movers {
        let transform = graph[node].local_transform_mut();
        transform.set_position(start.extend(0.0).xzy().into());
    }
    graph.update_hierarchical_data();
    Ok(())
}

/// The corners of all the scene's tiles, or of a wide field where it has none.
pub fn ground_bounds(graph: &Graph) -> [Vec2; 2] {
    let fields = graph
        .linear_iter()
        .filter_map(|node| node.cast::<CardField>());
    let tiles = fields.flat_map(|field| {
        let origin = Vec3::from(field.global_position());
        (field.cards.iter()).map(move |card| (origin + Vec3::from(card.position)).xz())
    });
    tiles
        .map(|tile| [tile - 0.3, tile + 0.3])
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        .unwrap_or([Vec2::splat(-100.0), Vec2::splat(100.0)])
}

impl Guest {
    /// Plays the nearest thing to a clip such as `walk-left`. Art with no clip for the direction
    /// is taken to face right, and is mirrored when `rightwards` is negative.
    pub fn play(&self, figure: &mut Node, wanted: &str, rightwards: f32) {
        let (clip, has_direction) = self.nearest_clip(wanted);
        let look = if let Some(card) = figure.cast_mut::<Card>() {
            card.play(clip);
            &mut card.look
        } else if let Some(rig) = figure.cast_mut::<Rig>() {
            rig.play(clip);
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

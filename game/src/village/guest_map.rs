//! A user's own Tiled map, in place of the village.

use crate::common::{SPOTS, find, nodes, script::prelude::*};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox_diorama::CardField;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Replaces the whole village, and gathers the player and the spots on the map: at its object
/// `spawn` or `start`, which the import adds where there is free ground, or else in its middle.
pub fn lay_map(
    scene: &mut Scene,
    map: &ModelResource,
    player: Handle<Node>,
    old: [Handle<Node>; 2],
) {
    old.into_iter()
        .for_each(|node| nodes::remove(&mut scene.graph, node));
    let mut movers = vec![player];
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
        nodes::put_in_world(graph, node, start.extend(0.0).xzy());
    }
    graph.update_hierarchical_data();
}

/// The corners of all the scene's tiles, or of a wide field where it has none.
pub fn ground_bounds(graph: &Graph) -> [Vec2; 2] {
    let fields = graph
        .linear_iter()
        .filter_map(|node| node.cast::<CardField>());
    let tiles = fields.flat_map(|field| {
        let place = glam::Mat4::from(field.global_transform());
        (field.cards.iter()).map(move |card| place.transform_point3(card.position.into()).xz())
    });
    tiles
        .map(|tile| [tile - 0.3, tile + 0.3])
        .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
        .unwrap_or([Vec2::splat(-100.0), Vec2::splat(100.0)])
}

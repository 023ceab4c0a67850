//! Finds the floor under a player, and makes one solid that has no collider.

use super::{Door, Exit, FirstPersonPlayer, IsometricPlayer, Physics, Pickup, Villager};
use crate::common::{LevelError, TICK, nodes, script::prelude::*};
use fyrox::{
    core::algebra::{Point3, Vector2},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, GeometrySource},
        graph::{GraphUpdateSwitches, physics::RayCastOptions},
        mesh::Mesh,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        terrain::Terrain,
    },
};
use fyrox_diorama::{CardField, Ground, GroundKind, ground_under};
use glam::Vec3;

/// A floor whose normal rises at least this much can be stood on.
const WALKABLE: f32 = 0.55;
/// How far above a player's feet the search for its floor begins, in metres.
const CHEST: f32 = 1.2;
/// How far below its start a player has fallen out of the world, in metres.
pub const DEEPEST_FALL: f32 = 60.0;

/// The height of the first floor within `range` metres under `from`, but for `body` itself.
pub fn below(graph: &Graph, from: Vec3, range: f32, body: Handle<Node>) -> Option<f32> {
    let ray = RayCastOptions {
        ray_origin: Point3::new(from.x, from.y, from.z),
        ray_direction: Vec3::NEG_Y.into(),
        max_len: range,
        groups: Default::default(),
        sort_results: true,
    };
    let mut hits = Vec::new();
    graph.physics.cast_ray(ray, &mut hits);
    let floor = hits.iter().find(|hit| {
        let collider = graph.try_get(hit.collider);
        hit.normal.y > WALKABLE && collider.is_ok_and(|it| it.parent() != body && !it.is_sensor())
    });
    floor.map(|hit| hit.position.y)
}

/// Where the player on `node` lands. If no collider is under it, the scene's scenery is made solid.
pub fn landing(
    graph: &mut Graph,
    node: Handle<Node>,
    physics: Physics,
) -> Result<Vec3, LevelError> {
    let feet = Vec3::from(graph[node].global_position());
    if physics == Physics::Flat {
        return Ok(feet.with_y(0.0));
    }
    let floor = search(graph, feet).or_else(|| {
        make_scenery_solid(graph);
        search(graph, feet)
    });
    let floor = floor.or_else(|| {
        // Tiles are cards, which have no triangles to collide with.
        graph
            .linear_iter()
            .find_map(|node| node.cast::<CardField>())?;
        let tiles = ground_under(graph, (feet + Vec3::Y * CHEST).into());
        let top = tiles.map_or(feet, |hit| hit.position.into());
        add_static(
            graph,
            top - Vec3::Y,
            ColliderShape::cuboid(500.0, 1.0, 500.0),
        );
        search(graph, feet)
    });
    floor.map(|floor| feet.with_y(floor)).ok_or_else(|| {
        let name = graph[node].name();
        LevelError::Scene(format!(
            "`{name}`: there is no floor under it. Move it over a mesh, a terrain or a collider."
        ))
    })
}

fn search(graph: &mut Graph, feet: Vec3) -> Option<f32> {
    // The physics world learns of a body in one update, and of its colliders in the next.
    for _ in 0..2 {
        let timeless = GraphUpdateSwitches {
            physics_dt: false,
            delete_dead_nodes: false,
            ..Default::default()
        };
        graph.update(Vector2::repeat(1.0), TICK, timeless);
    }
    // From the chest first, so as not to land on a roof. Then from above, for a player who is buried.
    let from = |height: f32| {
        below(
            graph,
            feet + Vec3::Y * height,
            height + DEEPEST_FALL,
            Handle::NONE,
        )
    };
    from(CHEST).or_else(|| from(DEEPEST_FALL))
}

fn make_scenery_solid(graph: &mut Graph) {
    let is_scenery = |handle| {
        !nodes::ancestors(graph, handle).any(|node| {
            node.cast::<RigidBody>().is_some()
                || node
                    .cast::<Ground>()
                    .is_some_and(|ground| *ground.kind == GroundKind::Water)
                || node.has_script::<FirstPersonPlayer>()
                || node.has_script::<IsometricPlayer>()
                || node.has_script::<Door>()
                || node.has_script::<Exit>()
                || node.has_script::<Pickup>()
                || node.has_script::<Villager>()
        })
    };
    let (mut meshes, mut terrains) = (Vec::new(), Vec::new());
    for (handle, node) in graph.pair_iter() {
        if !(node.is_globally_enabled() && node.global_visibility() && is_scenery(handle)) {
            continue;
        }
        if node
            .cast::<Mesh>()
            .is_some_and(|mesh| !mesh.surfaces().is_empty())
        {
            meshes.push(GeometrySource(handle));
        } else if node.cast::<Terrain>().is_some() {
            let bounds = node.world_bounding_box();
            terrains.push((
                handle,
                Vec3::from(bounds.center()).with_y(node.global_position().y),
            ));
        }
    }
    if !meshes.is_empty() {
        add_static(graph, Vec3::ZERO, ColliderShape::trimesh(meshes));
    }
    for (terrain, centre) in terrains {
        add_static(
            graph,
            centre,
            ColliderShape::heightfield(GeometrySource(terrain)),
        );
    }
}

fn add_static(graph: &mut Graph, position: Vec3, shape: ColliderShape) {
    let collider = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(shape)
        .build(graph);
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
        .with_body_type(RigidBodyType::Static)
        .build(graph);
    nodes::put(graph, body.to_base(), position);
}

//! Reads the game out of its scene, so that what is moved in the editor moves in the game.
//!
//! Floor comes from the tiles and level triangles under each `Ground`, obstacles from colliders,
//! and foes, loot and things from their scripts.

use super::{
    parts::{FloorTiles, Foe, Gate, Loot, Owl, Prop, PropKind, Shrine},
    rules::{Floor, Footprint, Id, Terrain, ThingKind, World},
    tiles,
};
use crate::{
    common::{LevelError, script::prelude::*},
    scripts::Door,
};
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
    },
};
use fyrox_diorama::{CardField, Ground, GroundKind};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};

/// Land is walked on where it lies this close to height 0, in metres.
const STEP_HEIGHT: f32 = 0.15;
/// The most that the floor may span, in metres: it is sampled densely.
const WIDEST: f32 = 500.0;

/// A piece of floor.
enum Patch {
    Tile { corner: Vec2, cell: u32 },
    Triangle(Floor, [Vec2; 3]),
}

impl Patch {
    fn bounds(&self) -> (Vec2, Vec2) {
        match *self {
            Self::Tile { corner, .. } => (corner, corner + tiles::SIDE),
            Self::Triangle(_, [a, b, c]) => (a.min(b).min(c), a.max(b).max(c)),
        }
    }

    fn lay(&self, terrain: &mut Terrain) {
        let (low, high) = self.bounds();
        match *self {
            Self::Tile { corner, cell } => terrain.lay(Floor::Land, low, high, |point| {
                cell % tiles::CELLS_PER_KIND >= tiles::WHOLE
                    || tiles::coverage(cell, (point - corner) / tiles::SIDE) >= 0.5
            }),
            // A little past its sides, to close the joints between slabs and planks.
            Self::Triangle(floor, [a, b, c]) => terrain.lay(floor, low, high, |point| {
                [(a, b), (b, c), (c, a)].iter().all(|&(from, to)| {
                    (to - from).normalize_or_zero().perp_dot(point - from) < 0.13
                })
            }),
        }
    }
}

/// The node that shows each part of a world.
pub type Cast = Vec<(Id, Handle<Node>)>;

fn live(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node)> {
    graph
        .pair_iter()
        .filter(|(_, node)| node.is_globally_enabled())
}

/// The floor, and all that stands on it for good.
pub fn terrain(graph: &Graph) -> Result<Terrain, LevelError> {
    let mut terrain = floor(graph)?;
    let doors: Vec<_> = scripted::<Door>(graph)
        .map(|(_, door)| *door.blocker)
        .collect();
    for (handle, node) in live(graph) {
        let owner = graph.try_get(node.parent()).ok();
        let gives_way = owner.and_then(thing_kind).is_some_and(ThingKind::gives_way);
        if let Some(footprint) = footprint(node).filter(|_| !gives_way && !doors.contains(&handle))
        {
            terrain.block(footprint);
        }
    }
    Ok(terrain)
}

/// Adds the scene's things, foes, loot and owl to `world`.
pub fn populate(graph: &Graph, world: &mut World) -> Cast {
    let add = |(handle, node): (_, &Node)| {
        let at = place(node);
        let id = if let Some(kind) = thing_kind(node) {
            let footprint = node
                .children()
                .iter()
                .find_map(|&child| footprint(&graph[child]));
            world.add_thing(kind, footprint.unwrap_or(Footprint::disc(at, 0.5)))
        } else if let Some(script) = node.try_get_script::<Foe>() {
            let foe = world.add_foe(*script.breed, *script.stats, at, *script.wintry);
            foe.body.faces_left = *script.faces_left;
            foe.body.id
        } else if let Some(owl) = node.try_get_script::<Owl>() {
            world.add_owl(at, *owl.range, *owl.seconds)
        } else {
            world.add_loot(*node.try_get_script::<Loot>()?.kind, at)
        };
        Some((id, handle))
    };
    live(graph).filter_map(add).collect()
}

/// Adds the scene's doors to `world`, and returns the collider of each.
pub fn doors(graph: &Graph, world: &mut World) -> Cast {
    let add = |(_, door): (_, &Door)| {
        let footprint = footprint(graph.try_get_node(*door.blocker).ok()?)?;
        Some((world.add_thing(ThingKind::Door, footprint), *door.blocker))
    };
    scripted::<Door>(graph).filter_map(add).collect()
}

/// Where a node is on the map.
pub fn place(node: &Node) -> Vec2 {
    Vec3::from(node.global_position()).xz()
}

fn thing_kind(node: &Node) -> Option<ThingKind> {
    if let Some(shrine) = node.try_get_script::<Shrine>() {
        return Some(ThingKind::Shrine(*shrine.element));
    }
    if node.has_script::<Gate>() {
        return Some(ThingKind::Gate);
    }
    Some(match *node.try_get_script::<Prop>()?.kind {
        PropKind::Urn => ThingKind::Urn,
        PropKind::Pod => ThingKind::Pod,
        PropKind::Chest => ThingKind::Chest,
        PropKind::Cage => ThingKind::Cage,
        PropKind::Campfire => ThingKind::Campfire,
    })
}

fn footprint(node: &Node) -> Option<Footprint> {
    let centre = place(node);
    match node.cast::<Collider>()?.shape() {
        ColliderShape::Cylinder(cylinder) => Some(Footprint::disc(centre, cylinder.radius)),
        ColliderShape::Ball(ball) => Some(Footprint::disc(centre, ball.radius)),
        ColliderShape::Capsule(capsule) => Some(Footprint::disc(centre, capsule.radius)),
        // A box that hardly rises above the floor is the floor.
        ColliderShape::Cuboid(cuboid)
            if node.global_position().y + cuboid.half_extents.y < STEP_HEIGHT =>
        {
            None
        }
        ColliderShape::Cuboid(cuboid) => Some(Footprint {
            centre,
            axis: Vec3::from(node.side_vector()).xz().normalize_or(Vec2::X),
            half_size: Vec3::from(cuboid.half_extents).xz(),
            rounding: 0.0,
        }),
        _ => None,
    }
}

fn floor(graph: &Graph) -> Result<Terrain, LevelError> {
    let mut patches = Vec::new();
    for (handle, node) in graph.pair_iter() {
        let Some(ground) = node.cast::<Ground>() else {
            continue;
        };
        let floor = if *ground.kind == GroundKind::Water {
            Floor::Sludge
        } else {
            Floor::Land
        };
        for (_, node) in graph
            .traverse_iter(handle)
            .filter(|(_, node)| node.is_globally_enabled())
        {
            let transform = Mat4::from(node.global_transform());
            if let Some(mesh) = node.cast::<Mesh>() {
                level_triangles(mesh, transform, floor, &mut patches);
            } else if let Some(field) = node
                .cast::<CardField>()
                .filter(|_| node.has_script::<FloorTiles>())
            {
                patches.extend(field.cards.iter().map(|card| Patch::Tile {
                    corner: transform.transform_point3(card.position.into()).xz()
                        - tiles::SIDE / 2.0,
                    cell: card.cell.into(),
                }));
            }
        }
    }

    if patches.is_empty() {
        // With no `Ground`, any mesh is floor where it is level.
        for (_, node) in live(graph) {
            if let Some(mesh) = node.cast::<Mesh>() {
                level_triangles(
                    mesh,
                    node.global_transform().into(),
                    Floor::Land,
                    &mut patches,
                );
            }
        }
    }
    let bounds = patches.iter().map(Patch::bounds);
    let (low, high) = bounds
        .reduce(|(low, high), (from, to)| (low.min(from), high.max(to)))
        .ok_or_else(|| LevelError::Scene("the wizard has no floor. Add a `Ground`, or a level mesh, whose top is at height 0".into()))?;
    if !(high - low).cmple(Vec2::splat(WIDEST)).all() {
        return Err(LevelError::Scene(format!(
            "the ground spans more than {WIDEST} m"
        )));
    }
    let mut terrain = Terrain::new(low, high);
    patches.iter().for_each(|patch| patch.lay(&mut terrain));
    terrain.settle();
    Ok(terrain)
}

fn level_triangles(mesh: &Mesh, transform: Mat4, floor: Floor, patches: &mut Vec<Patch>) {
    for surface in mesh.surfaces() {
        let mut data = surface.data_ref().state();
        let Some(data) = data.data() else { continue };
        let points: Vec<Vec3> = (data.vertex_buffer.iter())
            .filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok())
            .map(|position| transform.transform_point3(position.into()))
            .collect();
        for triangle in data.geometry_buffer.iter() {
            let [Some(&a), Some(&b), Some(&c)] = triangle.0.map(|index| points.get(index as usize))
            else {
                continue;
            };
            let faces_up = (b - a).cross(c - a).normalize_or_zero().y > 0.9;
            if faces_up && (floor == Floor::Sludge || a.y.abs() < STEP_HEIGHT) {
                patches.push(Patch::Triangle(floor, [a.xz(), b.xz(), c.xz()]));
            }
        }
    }
}

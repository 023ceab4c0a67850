//! Reads the game out of its scene, so that what is moved in the editor moves in the game.
//!
//! Floor comes from the tiles and level triangles under each `Ground`, obstacles from colliders,
//! and foes, loot and things from the nodes that carry their tags.

use super::{
    rules::{Breed, Element, Floor, Footprint, Id, LootKind, Terrain, ThingKind, World},
    tiles,
};
use crate::common::LevelError;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        mesh::{
            Mesh,
            buffer::{VertexAttributeUsage, VertexReadTrait},
        },
        node::Node,
    },
};
use fyrox_diorama::{CardField, Ground, GroundKind, Rig};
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

pub fn survey(graph: &Graph, start: Vec2, seed: u64) -> Result<(World, Cast), LevelError> {
    let live = || {
        graph
            .pair_iter()
            .filter(|(_, node)| node.is_globally_enabled())
    };
    let mut terrain = floor(graph)?;
    for (_, node) in live() {
        let owner = graph.try_get(node.parent()).ok();
        if !owner
            .and_then(|owner| thing_kind(owner.tag()))
            .is_some_and(ThingKind::gives_way)
        {
            footprint(node)
                .into_iter()
                .for_each(|footprint| terrain.block(footprint));
        }
    }

    let mut world = World::new(terrain, start, seed);
    let mut nodes = Vec::new();
    for (handle, node) in live() {
        let (at, tag) = (place(node), node.tag());
        let children = || node.children().iter().map(|&child| &graph[child]);
        let id = if let Some(kind) = thing_kind(tag) {
            let footprint = children().find_map(footprint);
            world.add_thing(kind, footprint.unwrap_or(Footprint::disc(at, 0.5)))
        } else if let Some(&breed) = Breed::ALL.iter().find(|breed| breed.name() == tag) {
            let rig = children().find_map(|child| child.cast::<Rig>());
            let foe = world.add_foe(breed, at, rig.is_some_and(|rig| *rig.skin == "frost"));
            foe.body.faces_left = rig.is_some_and(|rig| rig.look.flip_x);
            foe.body.id
        } else {
            match tag {
                "owl" => world.add_owl(at),
                "gem" => world.add_loot(LootKind::Gem, at),
                "heart" => world.add_loot(LootKind::Heart, at),
                _ => continue,
            }
        };
        nodes.push((id, handle));
    }
    Ok((world, nodes))
}

/// Where a node is on the map.
pub fn place(node: &Node) -> Vec2 {
    Vec3::from(node.global_position()).xz()
}

fn thing_kind(tag: &str) -> Option<ThingKind> {
    Some(match tag {
        "campfire" => ThingKind::Campfire,
        "cage" => ThingKind::Cage,
        "chest" => ThingKind::Chest,
        "urn" => ThingKind::Urn,
        "pod" => ThingKind::Pod,
        "gate" => ThingKind::Gate,
        _ => {
            let name = tag.strip_prefix("shrine-")?;
            ThingKind::Shrine(
                Element::ALL
                    .into_iter()
                    .find(|element| element.name() == name)?,
            )
        }
    })
}

fn footprint(node: &Node) -> Option<Footprint> {
    let centre = place(node);
    match node.cast::<Collider>()?.shape() {
        ColliderShape::Cylinder(cylinder) => Some(Footprint::disc(centre, cylinder.radius)),
        ColliderShape::Ball(ball) => Some(Footprint::disc(centre, ball.radius)),
        ColliderShape::Capsule(capsule) => Some(Footprint::disc(centre, capsule.radius)),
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
            } else if let Some(field) = node.cast::<CardField>().filter(|_| node.tag() == "tiles") {
                patches.extend(field.cards.iter().map(|card| Patch::Tile {
                    corner: transform.transform_point3(card.position.into()).xz()
                        - tiles::SIDE / 2.0,
                    cell: card.cell.into(),
                }));
            }
        }
    }

    let bounds = patches.iter().map(Patch::bounds);
    let (low, high) = bounds
        .reduce(|(low, high), (from, to)| (low.min(from), high.max(to)))
        .ok_or_else(|| LevelError::Scene("the scene has no `Ground` to walk on".into()))?;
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

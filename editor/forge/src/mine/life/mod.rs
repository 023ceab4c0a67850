//! What lives in the mine, and where.

mod creatures;
mod plants;
mod portrait;
mod sheets;

use super::{
    camp::yaw,
    kit::{mesh, model},
    textures::Materials,
};
use crate::{
    level::{at, posed},
    output::{Output, Result, resource},
    prefab::{Prefabs, part, script},
};
use diorama_game::{
    mine::{Cave, Creature, Frostcap, Ore, Undergrowth, cave::CRUST_LEVEL},
    scripts::Spinner,
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};
use fyrox_diorama::{Card, CardField, FieldCard};
use glam::{Vec3, vec3};
use plants::Weed::{self, *};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

/// A place, a heading in degrees, and the ore.
#[rustfmt::skip]
const GEMBACKS: [([f32; 3], f32, Ore); 9] = [
    ([1.5, 0.0, -6.9],     -125.0, Ore::Copper),
    ([12.5, 0.0, -11.0],   -80.0,  Ore::Copper),
    ([1.4, -7.0, 5.2],     140.0,  Ore::Azurite),
    ([-1.0, -7.0, 13.0],   100.0,  Ore::Azurite),
    ([-14.0, -6.2, 17.6],  130.0,   Ore::Azurite),
    ([14.0, -4.5, 17.5],   -90.0,  Ore::Azurite),
    ([-9.6, -12.5, 2.6],   110.0,  Ore::Amethyst),
    ([-18.0, -6.2, 8.0],   0.0,    Ore::Amethyst),
    ([-1.0, -20.0, 9.5],   -110.0, Ore::Amethyst),
];
const FILCHERS: [([f32; 3], f32); 3] = [
    ([7.0, -7.0, 14.5], -140.0),
    ([-14.0, -6.2, 15.6], 60.0),
    ([5.0, -20.0, 2.8], -40.0),
];
#[rustfmt::skip]
const FROSTCAPS: [[f32; 3]; 11] = [
    [-4.3, 0.0, -11.6], [-10.6, 0.0, -9.2], [14.9, 0.0, -12.0], [11.0, -7.0, 7.6],
    [3.6, -7.0, 5.4], [-5.0, -7.0, 15.5], [-13.2, -6.2, 13.6], [-8.2, -12.5, 0.6],
    [-5.0, -20.0, 14.6], [2.2, -20.0, 10.8], [-5.6, -20.0, 3.6],
];

/// A point in the air, how far around it they grow, how many, how large, and which.
type Patch = ([f32; 3], f32, usize, f32, &'static [Weed]);

#[rustfmt::skip]
const PATCHES: [Patch; 21] = [
    ([5.4, 1.0, -9.0],    1.0, 5,  0.55, &[JadeCaps, Fern, Reeds]),
    ([-4.6, 1.0, -7.0],   0.6, 4,  0.5,  &[EmberCaps, Fern]),
    ([5.6, 1.0, -13.0],   1.2, 6,  0.6,  &[EmberCaps, Fern, Lanterns]),
    ([-11.4, 1.0, -9.5],  1.9, 9,  0.45, &[RoseCaps, Reeds]),
    ([15.2, -1.0, -4.0],  0.5, 5,  0.55, &[JadeCaps, Fern]),
    ([12.8, -3.0, 1.0],   0.5, 5,  0.55, &[JadeCaps, Reeds]),
    ([1.0, -5.0, 14.0],   4.5, 42, 1.1,  &[Fern, Fern, Reeds, Reeds, Lanterns]),
    ([6.5, -5.0, 6.5],    3.0, 14, 0.8,  &[JadeCaps, Reeds, Fern]),
    ([-4.5, -5.0, 6.5],   2.5, 12, 0.9,  &[RoseCaps, Fern]),
    ([-18.0, -3.0, 16.0], 3.6, 34, 1.05, &[JadeCaps, Fern, Fern, Reeds, Reeds, Lanterns, RoseCaps]),
    ([-13.5, -4.0, 19.8], 2.0, 10, 0.9,  &[JadeCaps, Fern, Lanterns]),
    ([-14.5, -4.0, 12.4], 1.6, 9,  0.8,  &[RoseCaps, Fern, Reeds]),
    ([-8.5, -11.0, 2.0],  4.2, 22, 0.7,  &[RoseCaps, RoseCaps, Reeds]),
    ([13.5, -3.0, 18.0],  4.0, 14, 1.0,  &[EmberCaps]),
    ([-3.0, -1.0, 17.0],  9.0, 30, 1.3,  &[Fern, Lanterns, JadeCaps]),
    ([0.0, 3.0, 13.0],    4.5, 20, 2.0,  &[Vines]),
    ([0.0, 2.0, 4.0],     7.0, 26, 2.0,  &[Threads]),
    ([-14.0, 0.0, 15.5],  5.5, 36, 2.2,  &[Threads, Vines]),
    ([-8.5, -10.0, 2.0],  4.0, 12, 1.2,  &[Threads]),
    ([14.0, -1.5, -2.0],  1.5, 4,  0.7,  &[Threads]),
    ([-11.0, 1.5, -9.5],  1.6, 4,  0.7,  &[Threads]),
];

/// The middle of each ring of moths, its radius, and its speed in degrees a second.
const FLIGHTS: [([f32; 3], f32, f32); 3] = [
    ([0.0, 2.2, 12.0], 2.6, 26.0),
    ([-0.5, 3.0, 0.5], 2.2, -30.0),
    ([-14.5, -3.2, 15.5], 2.4, 22.0),
];

/// Returns the node that holds all of it.
pub fn populate(
    output: &mut Output,
    graph: &mut Graph,
    materials: &Materials,
) -> Result<Handle<Node>> {
    let prefabs = write_prefabs(output)?;
    let life = PivotBuilder::new(at("life", Vec3::ZERO))
        .build(graph)
        .to_base();
    graph.update_hierarchical_data();
    let place = |graph: &mut Graph, name, point: [f32; 3], heading| {
        let foot = rock_from(graph, Vec3::from(point) + Vec3::Y, Vec3::NEG_Y);
        prefabs.place(graph, life, name, foot.unwrap_or(point.into()), heading)
    };

    let [azurite, amethyst] =
        [Ore::Azurite, Ore::Amethyst].map(|ore| sheets::gemback_with(output, ore));
    let (azurite, amethyst) = (azurite?, amethyst?);
    for (point, heading, ore) in GEMBACKS {
        let node = place(graph, "gemback", point, heading);
        if ore != Ore::Copper {
            *script::<Creature>(graph, node).ore = ore;
            let texture = if ore == Ore::Azurite {
                &azurite
            } else {
                &amethyst
            };
            graph[node.to_variant::<Card>()].picture.texture = Some(texture.clone());
        }
    }
    for (point, heading) in FILCHERS {
        place(graph, "filcher", point, heading);
    }
    for (index, point) in FROSTCAPS.into_iter().enumerate() {
        place(graph, "frostcap", point, index as f32 * 100.0);
    }
    moths(graph, life, &sheets::moth(output)?);
    let field = sheets::undergrowth(output)?;
    for (name, hanging) in [("undergrowth", false), ("hanging growth", true)] {
        let node = sow(graph, field.clone(), name, hanging);
        graph.link_nodes(node, life);
    }
    giants(graph, life, materials);
    Ok(life)
}

/// Gives a card or a field the name, place and script of `base`.
fn based<N: std::ops::DerefMut<Target = fyrox::scene::base::Base>>(
    mut node: N,
    base: BaseBuilder,
) -> N {
    *node = base.build_base();
    node
}

fn write_prefabs(output: &mut Output) -> Result<Prefabs> {
    let shader = |name| Some(resource(&format!("data/shaders/{name}.spriteshader")));
    let gemback = Creature {
        vanishing: shader("dissolve").into(),
        ..Creature::default()
    };
    let filcher = Creature {
        ore: Ore::Amethyst.into(),
        kilograms: 15.into(),
        greed: 0.25.into(),
        speed: 3.4.into(),
        range: 3.0.into(),
        toughness: 0.5.into(),
        ..gemback.clone()
    };
    let base = |name| at(name, Vec3::ZERO);
    let mut frostcap = based(
        sheets::frostcap(output)?,
        base("frostcap").with_script(Frostcap::default()),
    );
    frostcap
        .look
        .set_property("edge", crate::level::rgb(0xb0f8ff));
    let cards = [
        (
            based(
                sheets::gemback(output)?,
                base("gemback").with_script(gemback),
            ),
            "flash",
        ),
        (
            based(
                sheets::filcher(output)?,
                base("filcher").with_script(filcher),
            ),
            "flash",
        ),
        (frostcap, "dissolve"),
    ];
    let mut prefabs = Prefabs::default();
    for (mut card, effect) in cards {
        card.look.shader = shader(effect);
        let name = card.name_owned();
        prefabs.write(output, &name, |graph, _| graph.add_node(Node::new(card)))?;
    }
    Ok(prefabs)
}

/// The rock that lies along `direction` from a point in the air, in the cave of seed 0.
fn rock_from(graph: &Graph, start: Vec3, direction: Vec3) -> Option<Vec3> {
    let cave = &graph[part(graph, graph.root(), "cave").to_variant::<Cave>()];
    cave.with_rock(graph, |rock| {
        let found = rock.field().cast(start, direction, 12.0)?;
        let is_level = rock.field().normal(found).dot(direction) < -0.55;
        (found != start && is_level && found.y > CRUST_LEVEL).then_some(found)
    })
}

fn sow(graph: &mut Graph, mut field: CardField, name: &str, hanging: bool) -> Handle<Node> {
    let (mut chance, down) = (
        StdRng::seed_from_u64(6),
        if hanging { Vec3::Y } else { Vec3::NEG_Y },
    );
    for (centre, radius, count, size, weeds) in PATCHES {
        if weeds[0].hangs() != hanging {
            continue;
        }
        for _ in 0..count {
            let away = yaw(chance.gen_range(0.0..360.0)) * Vec3::Z * chance.r#gen::<f32>().sqrt();
            let root = rock_from(graph, Vec3::from(centre) + away * radius, down);
            if let Some((root, &weed)) = root.zip(weeds.choose(&mut chance)) {
                let mut card = FieldCard::new(root.into(), weed as u16);
                card.scale = size * chance.gen_range(0.6..1.25);
                card.flip_x = chance.r#gen();
                field.cards.push(card);
            }
        }
    }
    field.look.sway = if hanging { 0.0 } else { 0.5 };
    let script = Undergrowth {
        hanging: hanging.into(),
    };
    let base = at(name, Vec3::ZERO)
        .with_script(script)
        .with_cast_shadows(!hanging);
    graph.add_node(Node::new(based(field, base)))
}

/// Rings that turn and lean, so that each moth shows all its sides and rises and falls.
fn moths(graph: &mut Graph, life: Handle<Node>, moth: &Card) {
    for (centre, radius, speed) in FLIGHTS {
        let spinner = Spinner {
            speed: Vector3::new(0.0, speed, 0.0).into(),
        };
        let lean = glam::Quat::from_rotation_z(0.2);
        let ring = PivotBuilder::new(posed("moths", centre.into(), lean).with_script(spinner))
            .build(graph);
        graph.link_nodes(ring, life);
        for (degrees, out, up) in [(0.0, 1.0, 0.0), (95.0, 0.7, 0.9), (215.0, 0.9, -0.7)] {
            let place = yaw(degrees) * vec3(0.0, up, radius * out);
            let base = posed("moth", place, yaw(degrees + 90_f32.copysign(speed)));
            let mut card = based(moth.clone(), base.with_cast_shadows(false));
            card.flipbook.speed = 1.6 - out * 0.6;
            let card = graph.add_node(Node::new(card));
            graph.link_nodes(card, ring);
        }
    }
}

/// Mushrooms as tall as trees, which are seen from below and so are meshes.
fn giants(graph: &mut Graph, life: Handle<Node>, materials: &Materials) {
    let [jade, rose] = [plants::JADE, plants::ROSE].map(|strain| {
        model(&materials.prop, |kit| {
            plants::mushroom(kit, strain, Vec3::NEG_Y * 0.5, vec3(0.6, 4.6, 0.0), 1.5);
            plants::mushroom(
                kit,
                strain,
                vec3(-0.4, -0.5, 0.3),
                vec3(-1.2, 2.4, 0.6),
                0.85,
            );
        })
    });
    let giants = [
        (&jade, vec3(-18.2, -6.2, 17.5), 20.0, 1.15),
        (&rose, vec3(-18.6, -6.2, 12.8), -60.0, 0.8),
        (&jade, vec3(-10.5, -6.2, 19.6), 130.0, 1.5),
    ];
    for (surface, foot, heading, scale) in giants {
        let node = mesh(
            graph,
            posed("giant cap", foot, yaw(heading)),
            surface.clone(),
        );
        graph[node]
            .local_transform_mut()
            .set_scale(Vec3::splat(scale).into());
        graph.link_nodes(node, life);
    }
}

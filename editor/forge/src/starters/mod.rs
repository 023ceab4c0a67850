//! Two small scenes to start a level from: one walled garden, by day from above and at dusk in first
//! person. The player starts in the south, and the exit is behind a door in the north wall.

mod kit;

use crate::{
    level::{self, rgb},
    mine,
    output::{Output, Result, resource},
    prefab::{Prefabs, script},
    village,
    wilds::{
        art::{flora::Plant, tiles::Turf},
        foliage, land,
        nodes::{Branch, lift, named},
        presets::{self, Biome},
    },
};
use diorama_game::scripts::{Ambience, BasicLevel, Door, Exit, Lantern, Villager};
use fastnoise_lite::FastNoiseLite;
use fyrox::scene::Scene;
use fyrox_diorama::{Card, Facing, FieldCard, Ground, Stage};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

const START: Vec2 = vec2(0.0, 4.0);
const KEY: Vec2 = vec2(-5.0, 0.0);
const VILLAGER: Vec2 = vec2(3.0, 0.0);
const DOOR: Vec2 = vec2(0.0, -4.0);
const EXIT: Vec2 = vec2(0.0, -9.0);
/// Half the lawn's side, in metres.
const LAWN: i32 = 26;

pub fn forge(output: &mut Output) -> Result {
    let mut prefabs = kit::write(output)?;
    prefabs.extend(mine::prefabs(&mut Output::dry())?);
    prefabs.extend(village::prefabs(&mut Output::dry())?);
    output.scene(
        "data/starters/first-person.rgs",
        &mut first_person(&prefabs),
    )?;
    output.scene("data/starters/isometric.rgs", &mut isometric(&prefabs))
}

fn first_person(prefabs: &Prefabs) -> Scene {
    let mut scene = level::empty_scene(rgb(0x7470ac));
    scene.rendering_options.clear_color = Some(rgb(0x1a1238));
    sun(
        &mut scene,
        vec3(-0.8, 0.5, 0.45),
        0xffa878,
        2.6,
        [6.0, 16.0, 40.0],
    );
    let root = &mut Branch::root(&mut scene.graph);
    root.instance(prefabs, "first-person-player", START, 180.0);
    let mut stage = Stage::new(named("stage"));
    (
        stage.glow.strength,
        stage.grade.vignette,
        stage.wind.strength,
    ) = (1.0, 0.4, 0.1);
    root.add(stage);
    let lines = [
        "The key is up on the steps, where the moths cannot get at it.",
        "Through the door is the same garden, seen from above. Mind the drop.",
    ];
    quest(
        root,
        prefabs,
        "The garden at dusk",
        Ambience::Night,
        ("miller", "Osric", lines),
        "data/starters/isometric.rgs",
    );
    garden(root, prefabs, true);
    scene
}

fn isometric(prefabs: &Prefabs) -> Scene {
    let mut scene = level::empty_scene(rgb(0x9ca4d0));
    scene.rendering_options.clear_color = Some(rgb(0x06140e));
    sun(
        &mut scene,
        vec3(-0.62, 0.8, 0.42),
        0xffe4b4,
        3.4,
        [30.0, 37.0, 52.0],
    );
    let root = &mut Branch::root(&mut scene.graph);
    let mut stage = Stage::new(named("stage"));
    *stage.focus = *root
        .instance(prefabs, "isometric-player", START, 0.0)
        .part("player");
    *stage.clouds = Some(presets::clouds(Biome::Meadow));
    (stage.outline.width, stage.outline.crease_angle) = (3.0, 66.0);
    (
        stage.glow.strength,
        stage.grade.vignette,
        stage.wind.strength,
    ) = (0.7, 0.35, 0.13);
    root.add(stage);
    let lines = [
        "The door is locked, and the key is on the steps. It is not much of a puzzle.",
        "Open this garden in the editor, and make it a better one.",
    ];
    quest(
        root,
        prefabs,
        "The garden by day",
        Ambience::Meadow,
        ("grocer", "Ines", lines),
        "",
    );
    garden(root, prefabs, false);
    scene
}

/// `far_planes` are those of its shadow's cascades, in metres from the camera.
fn sun(scene: &mut Scene, towards: Vec3, colour: u32, intensity: f32, far_planes: [f32; 3]) {
    let sun = level::sun(&mut scene.graph, towards, rgb(colour), intensity);
    level::cascades(&mut scene.graph, sun, far_planes).set_shadow_bias(0.0008);
}

/// The level script, the key, the door, the villager and the exit.
fn quest(
    root: &mut Branch,
    prefabs: &Prefabs,
    title: &str,
    ambience: Ambience,
    (sheet, name, lines): (&str, &str, [&str; 2]),
    next: &str,
) {
    root.group(named("level")).script(BasicLevel {
        title: title.to_owned().into(),
        objective: "Find the key, open the door, and step into the light"
            .to_owned()
            .into(),
        ambience: ambience.into(),
    });
    let key = prefabs.place(root.graph, root.node, "pickup", lift(KEY, 0.5), 0.0);
    let door = root.instance(prefabs, "door", DOOR, 0.0).node;
    *script::<Door>(root.graph, door).key = key;
    let exit = root.instance(prefabs, "exit", EXIT, 0.0).node;
    *script::<Exit>(root.graph, exit).scene = next.into();

    let node = root.instance(prefabs, "villager", VILLAGER, 0.0).node;
    root.graph[node.to_variant::<Card>()].picture.art =
        Some(resource(&format!("data/village/{sheet}.json")));
    let villager = script::<Villager>(root.graph, node);
    (*villager.name, *villager.lines) = (name.to_owned(), lines.map(String::from).into());
}

/// The ground, the walls and the trees. From above, the south wall is low so as to hide nothing.
fn garden(root: &mut Branch, prefabs: &Prefabs, at_dusk: bool) {
    ground(root);
    let mut scenery = root.group(named("scenery"));
    let mut place = |name: &str, places: &[(f32, f32, f32)]| {
        for &(x, z, yaw) in places {
            scenery.instance(prefabs, &format!("scenery/{name}"), vec2(x, z), yaw);
        }
    };
    place("steps", &[(KEY.x, KEY.y, 0.0)]);
    place(
        "wall",
        &[
            (-3.5, -4.0, 0.0),
            (3.5, -4.0, 180.0),
            (-7.5, -4.0, 180.0),
            (7.5, -4.0, 0.0),
            (-2.0, -12.0, 0.0),
            (2.0, -12.0, 180.0),
        ],
    );
    for side in [-1.0, 1.0] {
        place(
            "wall",
            &[(side * 4.2, -6.2, 90.0), (side * 4.2, -10.2, -90.0)],
        );
        place(
            "low-wall",
            &[
                (side * 9.2, -1.6, 90.0),
                (side * 9.2, 2.4, -90.0),
                (side * 9.2, 6.0, 90.0),
                (side * 2.0, 7.6, 0.0),
                (side * 6.0, 7.6, 180.0),
            ],
        );
        place("broken-pillar", &[(side * 8.6, 7.6, side * 90.0)]);
        place("brazier", &[(side * 2.3, -2.7, 0.0)]);
        place("crystals", &[(side * 2.7, -10.5, side * 40.0)]);
    }
    place("pillar", &[(-7.6, -2.4, 0.0)]);
    place(
        "boulder",
        &[(7.2, 4.8, 30.0), (-11.5, 3.0, 0.0), (12.0, -5.0, 70.0)],
    );
    place(
        "amber-tree",
        &[
            (6.8, -1.4, 0.0),
            (-7.5, -8.0, 40.0),
            (-12.5, -1.0, 90.0),
            (3.0, -15.5, 0.0),
            (13.5, 6.0, 0.0),
        ],
    );
    place(
        "coral-tree",
        &[
            (8.0, -8.5, 0.0),
            (12.5, 0.5, 120.0),
            (-4.0, -15.0, 60.0),
            (-13.0, 7.0, 0.0),
        ],
    );
    let mut chance = StdRng::seed_from_u64(2);
    for tree in 0..if at_dusk { 30 } else { 20 } {
        // A ring that opens to the south, where the isometric camera looks in from.
        let way = Vec2::from_angle(
            (-90.0 + (tree as f32 / 2.0).ceil() * [12.0, -12.0][tree % 2]).to_radians(),
        );
        let at = way * chance.gen_range(15.5..18.5);
        place("pine", &[(at.x, at.y, chance.gen_range(0.0..360.0))]);
    }
    let lantern = scenery
        .instance(prefabs, "lantern", vec2(4.6, 1.0), 0.0)
        .node;
    if at_dusk {
        Lantern::set_lit(root.graph, lantern, true);
    }
}

fn ground(root: &mut Branch) {
    let mut noise = FastNoiseLite::with_seed(5);
    noise.set_frequency(Some(0.17));
    let lush = |at: Vec2| noise.get_noise_2d(at.x, at.y);
    let paved = |at: Vec2| at.x.abs() < 3.5 && (-11.5..-4.5).contains(&at.y);
    let off_path = |at: Vec2| {
        let along = |from: Vec2, to: Vec2| at.distance(at.clamp(from.min(to), from.max(to)));
        along(vec2(0.0, 7.0), DOOR).min(along(KEY, VILLAGER))
    };
    let covers = |turf, corner: IVec2| match (turf, corner.as_vec2()) {
        (Turf::Clover, at) => lush(at) > 0.25,
        (Turf::Path, at) => off_path(at) < 1.1 || paved(at),
        (Turf::Flags, at) => paved(at),
        _ => true,
    };
    let tiles: Vec<_> = (-LAWN..LAWN)
        .flat_map(|z| (-LAWN..LAWN).map(move |x| ivec2(x, z)))
        .collect();
    let cards = land::tiles_of(
        &tiles,
        &[Turf::Moss, Turf::Clover, Turf::Path, Turf::Flags],
        covers,
    );
    let mut ground = root.add(Ground::new(named("ground")));
    ground.add(land::field(cards, Biome::Meadow));
    let side = 2.0 * LAWN as f32;
    kit::box_collider(
        &mut kit::static_body(&mut ground, "floor"),
        "collider",
        Vec3::NEG_Y * 0.5,
        vec3(side, 1.0, side),
    );

    let (mut plants, mut chance) = (
        foliage::field("plants", Facing::Upright),
        StdRng::seed_from_u64(3),
    );
    plants.look.sway = 1.0;
    for _ in 0..7000 {
        let at = vec2(chance.gen_range(-0.5..0.5), chance.gen_range(-0.5..0.5)) * side;
        let (odds, kinds): (f64, &[Plant]) = match lush(at) {
            _ if off_path(at) < 1.7 || paved(at) || (at - KEY).abs().max_element() < 1.7 => {
                continue;
            }
            0.35.. => (
                0.9,
                &[Plant::Grass, Plant::Grass, Plant::Fern, Plant::Poppies],
            ),
            ..-0.5 => (0.6, &[Plant::Daisies, Plant::Daisies, Plant::Poppies]),
            _ => (0.15, &[Plant::Tuft]),
        };
        if let Some(&plant) = kinds.choose(&mut chance).filter(|_| chance.gen_bool(odds)) {
            let mut card = FieldCard::new(lift(at, 0.0).into(), plant as u16);
            (card.scale, card.flip_x) = (chance.gen_range(0.6..0.9), chance.r#gen());
            plants.cards.push(card);
        }
    }
    root.add(plants);
}

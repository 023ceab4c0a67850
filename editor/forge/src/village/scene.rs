//! Puts the map, the buildings and the cast together as `data/village.rgs`.

use super::{
    art::{canvas::noise, palette::Ink},
    built, cast, chores, ground, lines, map, plan,
};
use crate::{
    level::{self, rgb},
    output::{Output, Result, Sampling, resource},
    prefab::{Prefabs, part, script},
};
use diorama_game::{
    common::SPOTS,
    scripts::{Lantern, Villager, Voice},
    village::{self, CardParticles, Drift, Lamplight, Remark, TimeOfDay, VillageLevel},
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_diorama::{
    Blend, Card, Facing, FocusMode, Ground, Stage,
    import::{self, Asset},
};
use glam::{Vec2, Vec3, vec2, vec3};
use image::{Rgba, RgbaImage};

/// Each with its hour, unless that is the level's own.
const SPOT_PLACES: [(&str, Vec2, Option<f32>); 7] = [
    ("open", vec2(35.0, 42.6), None),
    ("wall", vec2(34.6, 29.0), None),
    ("cutout", vec2(20.0, 39.45), None),
    ("card-shadows", vec2(38.2, 35.2), None),
    ("dof", vec2(39.4, 33.4), None),
    ("dawn", vec2(36.0, 38.2), Some(6.4)),
    ("night", vec2(41.2, 36.7), Some(21.5)),
];

/// Those with a whereabouts are dark until the player lights them.
pub const LANTERNS: [(&str, Vec2, Option<&str>); 5] = [
    ("square-lantern", vec2(30.6, 35.6), None),
    ("bridge-lantern", vec2(40.9, 34.9), None),
    ("oak-lantern", vec2(17.2, 41.5), Some("by the old oak")),
    ("pond-lantern", vec2(41.4, 45.0), Some("below the pond")),
    ("farm-lantern", vec2(52.6, 36.2), Some("over the bridge")),
];

/// Where the morning's mist lies, and how far it reaches, in metres.
const MIST_BANKS: [(Vec2, f32); 5] = [
    (plan::POND, 8.0),
    (vec2(49.0, 26.5), 9.0),
    (vec2(21.0, 41.0), 11.0),
    (vec2(56.0, 42.0), 9.0),
    (vec2(27.0, 20.0), 10.0),
];

const SWARMS: [(&str, Vec3); 12] = [
    ("firefly", vec3(42.0, 0.9, 38.6)),
    ("firefly", vec3(45.0, 0.9, 29.5)),
    ("firefly", vec3(27.0, 0.9, 37.5)),
    ("firefly", vec3(20.0, 0.9, 41.5)),
    ("firefly", vec3(43.0, 0.9, 44.0)),
    ("firefly", vec3(54.5, 1.1, 40.5)),
    ("firefly", vec3(20.0, 0.9, 30.0)),
    ("petal", vec3(25.8, 3.4, 36.0)),
    ("petal", vec3(30.0, 3.0, 34.0)),
    ("leaf", vec3(42.6, 3.6, 25.6)),
    ("sky-lantern", vec3(35.5, 0.8, 34.5)),
    ("float", vec3(42.0, 0.0, 40.4)),
];

pub fn write(output: &mut Output) -> Result {
    let prefabs = super::prefabs(output)?;
    let mut scene = level::empty_scene(Color::WHITE);
    // What shows between the trees, past the edge of the map. The engine takes it as linear.
    scene.rendering_options.clear_color = Some(rgb(0x020608));
    let village = group(&mut scene.graph, "village", Handle::NONE);
    add_map(output, &mut scene, village)?;

    let graph = &mut scene.graph;
    let buildings = group(graph, "buildings", village);
    built::build(output, graph, buildings)?;
    let villagers = add_villagers(graph, &prefabs, village);
    add_lanterns(graph, &prefabs, village);
    let chores = chores::add(graph, &prefabs, village);
    let air = group(graph, "air", village);
    for (name, position) in SWARMS.into_iter().chain([("marker", Vec3::ZERO)]) {
        let swarm = motes(graph, name, position);
        graph.link_nodes(swarm, air);
    }

    let floats = ground(plan::POND) + Vec3::Y * 2.2;
    let floats = lamplight(graph, "pond-light", floats, 6.5);
    *script::<Lamplight>(graph, floats).intensity = 2.2;
    graph.link_nodes(floats, air);

    let ember = motes(graph, "ember", Vec3::ZERO);
    let glow = lamplight(graph, "ember-light", vec3(0.0, 1.0, 0.9), 3.6);
    graph.link_nodes(glow, ember);
    graph.link_nodes(ember, air);

    let root = graph.root();
    let instance = prefabs.place(graph, root, "isometric-player", ground(plan::START), 0.0);
    let player = part(graph, instance, "player");
    let spots = group(graph, SPOTS, Handle::NONE);
    for (name, place, hour) in SPOT_PLACES {
        let spot = level::spot(graph, name, ground(place), 0.0);
        graph.link_nodes(spot, spots);
        if let Some(hour) = hour {
            graph[spot].add_script(TimeOfDay { hour: hour.into() });
        }
    }

    let sunbeams = sunbeams(output, graph)?;
    graph.link_nodes(sunbeams, part(graph, instance, "camera"));
    let sun = level::sun(graph, Vec3::Y, Color::WHITE, 1.0);
    // The camera is 30 m away, and one cascade holds all that it sees. Each that is as fine would
    // draw the whole forest again, so the others are coarse.
    level::cascades(graph, sun, [45.0, 300.0, 1000.0]).set_shadow_bias(0.0008);
    let mut stage = Stage::new(BaseBuilder::new().with_name("stage"));
    *stage.focus = player;
    stage.glow.strength = 1.0;
    let focus = &mut *stage.depth_of_field;
    (focus.mode, focus.blur) = (FocusMode::Depth, 8.0);
    (focus.sharp_depth, focus.falloff) = (6.0, 8.0);
    // The hour sets the fog's densities and colours.
    let fog = &mut *stage.fog;
    (fog.start, fog.mist_falloff, fog.mist_patchiness) = (29.0, 0.35, 1.0);
    stage.wind.strength = 0.07;
    stage.grade.vignette = 0.58;
    stage.grade.saturation = 1.0;
    for (place, reach) in MIST_BANKS {
        let bank = level::spot(graph, "mist", ground(place), 0.0);
        (graph[bank].local_transform_mut()).set_scale(Vec3::splat(reach).into());
        graph.link_nodes(bank, air);
        fog.mist_banks.push(bank);
    }
    let stage = graph.add_node(Node::new(stage));

    let remarks = lines::REMARKS.map(|(name, during, lines)| Remark {
        villager: part(graph, villagers, name),
        during,
        lines: owned(lines),
    });
    let [elder, baker, bridge, marker, pop_up] = ["elder", "baker", "bridge", "marker", "pop-up"]
        .map(|name| part(graph, village, name).into());
    let rules = VillageLevel {
        elder,
        baker,
        bridge,
        marker,
        pop_up,
        chores: chores.into(),
        remarks: remarks.to_vec().into(),
        sun: sun.into(),
        stage: stage.into(),
        water: show_mirror(graph, village).into(),
        scenery: village.into(),
        ember: ember.into(),
        sunbeams: sunbeams.into(),
        ..Default::default()
    };
    let level = group(graph, "level", Handle::NONE);
    graph[level].add_script(rules.clone());
    graph.update_hierarchical_data();
    village::set_opening_light(&mut scene, &rules);
    output.scene("data/village.rgs", &mut scene)
}

pub fn owned(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

/// Adds the map as an instance of a prefab, so that the level follows later edits in Tiled.
fn add_map(output: &Output, scene: &mut Scene, parent: Handle<Node>) -> Result {
    let Asset::Map(map) = import::load(output.root().join(map::PATH))?.asset else {
        return Err(format!("{} did not load as a map", map::PATH).into());
    };
    let uuid = resource::<Model>(map::PATH).resource_uuid();
    map.header().uuid = uuid;
    map.header().kind = ResourceKind::External;
    let instance = map.instantiate(scene);
    scene.graph.link_nodes(instance, parent);
    Ok(())
}

/// Makes the map's layer `mirror` reflect, over the water's lit and shadowed tiles.
fn show_mirror(graph: &mut Graph, village: Handle<Node>) -> Handle<Node> {
    let layer = part(graph, village, "mirror");
    let water = &mut graph[layer.to_variant::<Ground>()];
    water.set_visibility(true);
    (water.water_colour.a, *water.wading_depth) = (40, 0.0);
    // The hour sets their strength, and the sky's colour.
    let reflections = &mut *water.reflections;
    reflections.ripples = 0.3;
    reflections.sky_colour.a = 70;
    layer
}

/// Shafts of light that fan out from beyond the top left of the frame, just before the camera.
fn sunbeams(output: &mut Output, graph: &mut Graph) -> Result<Handle<Node>> {
    const SIZE: Vec2 = vec2(192.0, 128.0);
    let picture = RgbaImage::from_fn(SIZE.x as u32, SIZE.y as u32, |x, y| {
        let at = vec2(x as f32, y as f32);
        let from_sun = (at - vec2(-40.0, -70.0)) / SIZE.y;
        let shafts = noise(vec2(from_sun.to_angle() * 21.0, 0.0), 99, 4).powi(3);
        let fading = ((2.1 - from_sun.length()) / 1.5).clamp(0.0, 1.0).powi(2);
        let margin = (at.min(SIZE - 1.0 - at) / 24.0)
            .min(Vec2::ONE)
            .element_product();
        Rgba([
            255,
            206,
            130,
            ((0.1 + shafts) * fading * margin * 190.0) as u8,
        ])
    });
    let base = level::at("sunbeams", vec3(2.85, 0.9, 12.0)).with_cast_shadows(false);
    let mut card = Card::new(base);
    let texture = output.png("data/village/sunbeams.png", &picture, Sampling::Sprites)?;
    (card.picture.texture, card.picture.pixel_art) = (Some(texture), false);
    card.picture.pixels_per_metre = 22.0;
    (*card.facing, *card.blend) = (Facing::Billboard, Blend::Additive);
    card.look.lit = false;
    Ok(graph.add_node(Node::new(card)))
}

pub fn group(graph: &mut Graph, name: &str, parent: Handle<Node>) -> Handle<Node> {
    let node = level::spot(graph, name, Vec3::ZERO, 0.0);
    if parent.is_some() {
        graph.link_nodes(node, parent);
    }
    node
}

pub fn card(base: BaseBuilder, sheet: &str, tag: &str) -> Card {
    let mut card = Card::new(base);
    card.picture.art = Some(resource(&format!("data/village/{sheet}.json")));
    card.play(tag);
    card
}

/// Gives four shades of the ramp of `from` those of `to`, by the shader `palette`.
pub fn swap_palette(card: &mut Card, from: Ink, to: Ink) {
    let look = &mut *card.look;
    look.shader = Some(resource("data/shaders/palette.spriteshader"));
    // A ramp's shades differ in hue, so each is matched closely, and by itself.
    look.set_property("tolerance", 0.06);
    for (slot, steps) in (1..).zip(-2..=1) {
        for (name, ink) in [("from", from), ("to", to)] {
            let [red, green, blue, _] = (ink + steps).rgba();
            look.set_property(&format!("{name}{slot}"), Color::opaque(red, green, blue));
        }
    }
}

/// Returns their parent.
fn add_villagers(graph: &mut Graph, prefabs: &Prefabs, village: Handle<Node>) -> Handle<Node> {
    let villagers = group(graph, "villagers", village);
    let routes = group(graph, "routes", village);
    let people = cast::VILLAGERS.map(|(name, _, stops)| (name, stops));
    for (name, stops) in people.into_iter().chain([("cat", &[[36.9, 30.2]][..])]) {
        let node = prefabs.place(
            graph,
            villagers,
            "villager",
            ground(stops[stops.len() - 1].into()),
            0.0,
        );
        graph[node].set_name(name);
        graph[node.to_variant::<Card>()].picture.art =
            Some(resource(&format!("data/village/{name}.json")));
        if stops.len() > 1 {
            let route = group(graph, &format!("{name}-route"), routes);
            for &stop in stops {
                let stop = level::spot(graph, "stop", ground(stop.into()), 0.0);
                graph.link_nodes(stop, route);
                script::<Villager>(graph, node).route.push(stop);
            }
        }
        let villager = script::<Villager>(graph, node);
        if let Some((_, speaker, pitch, lines)) =
            lines::PEOPLE.into_iter().find(|person| person.0 == name)
        {
            (*villager.name, *villager.pitch, *villager.lines) =
                (speaker.to_owned(), pitch, owned(lines));
        }
        if name == "cat" {
            *villager.voice = Voice::Cat;
        }
    }
    villagers
}

fn add_lanterns(graph: &mut Graph, prefabs: &Prefabs, village: Handle<Node>) {
    let lanterns = group(graph, "lanterns", village);
    for (name, place, whereabouts) in LANTERNS {
        let post = prefabs.place(graph, lanterns, "lantern", ground(place), 0.0);
        graph[post].set_name(name);
        match whereabouts {
            Some(text) => *script::<Lantern>(graph, post).whereabouts = text.to_owned(),
            None => Lantern::set_lit(graph, post, true),
        }
    }
}

/// A light whose intensity the rules set by the hour. It casts no shadow, which would cost six passes.
pub fn lamplight(graph: &mut Graph, name: &str, position: Vec3, radius: f32) -> Handle<Node> {
    let base = level::at(name, position)
        .with_script(Lamplight::default())
        .with_cast_shadows(false);
    level::lamp(graph, base, rgb(0xffa850), 1.0, radius)
}

/// One card of `motes.json`, which the rules multiply into a swarm.
pub fn motes(graph: &mut Graph, name: &str, position: Vec3) -> Handle<Node> {
    let hidden = matches!(name, "sky-lantern" | "float" | "marker" | "ember");
    let base = level::at(name, position)
        .with_cast_shadows(false)
        .with_visibility(!hidden);
    let mut mote = card(base, "motes", name);
    let particles = match name {
        "smoke" => Some((Drift::Smoke, 8)),
        "firefly" => Some((Drift::Firefly, 12)),
        "petal" | "leaf" => Some((Drift::Leaf, 14)),
        "sky-lantern" => Some((Drift::SkyLantern, 40)),
        "float" => Some((Drift::Afloat, 9)),
        _ => None,
    };
    if let Some((drift, count)) = particles {
        mote.add_script(CardParticles {
            drift: drift.into(),
            count: count.into(),
        });
    }
    *mote.facing = Facing::Billboard;
    *mote.pivot = Some(Vec2::splat(0.5).into());
    match name {
        "smoke" => *mote.blend = Blend::Alpha,
        "firefly" => {
            (mote.look.lit, mote.look.emission) = (false, 6.0);
            mote.look.tint = rgb(0xe4ff80);
        }
        "float" => {
            (mote.look.lit, mote.look.emission) = (false, 0.7);
            (*mote.facing, *mote.pivot) = (Facing::Upright, Some(vec2(0.5, 0.2).into()));
        }
        "sky-lantern" | "marker" | "ember" => (mote.look.lit, mote.look.emission) = (false, 0.45),
        _ => {}
    }
    graph.add_node(Node::new(mote))
}

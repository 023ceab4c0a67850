//! The day's three chores: who asks, what they say, and where each lost thing is.

use super::{
    art::{
        palette::{Ink, Ramp::*},
        strays::FUR,
    },
    built::{self, Perch},
    ground,
    scene::{group, owned, swap_palette},
};
use crate::{
    level,
    output::resource,
    prefab::{Prefabs, part, script},
};
use diorama_game::{
    scripts::Villager,
    village::{Chore, Hiding, Stray},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyrox_diorama::{Blend, Card};
use glam::{Vec2, vec2, vec3};

/// Each kitten's name, its perch, its place beside its mother, and its fur.
#[rustfmt::skip]
const KITTENS: [(&str, Perch, Vec2, Ink); 4] = [
    ("cottage-kitten", Perch::ledge("cottage", 90.0, -1.0, 0.8), vec2(36.0, 30.7), FUR),
    ("inn-kitten", Perch::ledge("inn", 180.0, 0.0, 2.6), vec2(37.7, 31.0), Stone.at(4)),
    ("mill-kitten", Perch::ledge("mill", 270.0, 1.0, 2.6), vec2(36.8, 31.3), Plaster.at(4)),
    ("farm-kitten", Perch::ledge("farm", 180.0, 0.625, 0.8), vec2(35.7, 29.9), Wood.at(3)),
];

/// Each with its clip in `belongings.json`.
const SNAGGED: [(&str, Perch); 2] = [
    ("shirt", Perch::hook("bakery", 90.0, -1.7, 0.9)),
    ("apron", Perch::hook("farm", 90.0, -0.7, 1.6)),
];

/// Each one's name, clip, place and whereabouts.
const SUNKEN: [(&str, &str, Vec2, &str); 4] = [
    ("wheel-bell", "bell", vec2(49.0, 27.3), "below the mill"),
    ("pond-bell", "bell", vec2(39.0, 41.0), "in the pond"),
    ("brook-bell", "bell", vec2(45.4, 45.4), "in the south brook"),
    ("sheet", "sheet", vec2(45.6, 40.6), "in the pond"),
];

pub fn perches() -> impl Iterator<Item = Perch> {
    let kittens = KITTENS.into_iter().map(|kitten| kitten.1);
    kittens.chain(SNAGGED.map(|cloth| cloth.1))
}

/// Returns the chores' nodes, in order. `village` already holds the houses and the villagers.
pub fn add(graph: &mut Graph, prefabs: &Prefabs, village: Handle<Node>) -> Vec<Handle<Node>> {
    let top = group(graph, "chores", village);
    // What is on a house must lie down with it.
    let page = part(graph, village, "pop-up-page");
    let on_wall = |graph: &mut Graph, prefab, name: &str, perch: Perch| {
        let (position, yaw) = built::place_of(perch);
        let node = prefabs.place(graph, page, prefab, position, yaw);
        graph[node].set_name(name);
        *script::<Stray>(graph, node).whereabouts = format!("at the {}", perch.house);
        node
    };

    let kittens = KITTENS.map(|(name, perch, home, fur)| {
        let kitten = on_wall(graph, "kitten", name, perch);
        swap_palette(&mut graph[kitten.to_variant::<Card>()], FUR, fur);
        let home = level::spot(graph, "kitten-home", ground(home), 0.0);
        graph.link_nodes(home, top);
        *script::<Stray>(graph, kitten).home = home;
        kitten
    });
    let [shirt, apron] = SNAGGED.map(|(name, perch)| {
        let cloth = on_wall(graph, "sunken", name, perch);
        let card = &mut graph[cloth.to_variant::<Card>()];
        card.play(name);
        (*card.blend, card.look.lit) = (Blend::Cutout, true);
        let stray = script::<Stray>(graph, cloth);
        *stray.hiding = Hiding::OnWall;
        *stray.prompt = "Shake it down".to_owned();
        *stray.hint = "Something flaps on another side. Turn the camera".to_owned();
        cloth
    });
    let [bells @ .., sheet] = SUNKEN.map(|(name, clip, place, whereabouts)| {
        let node = prefabs.place(graph, top, "sunken", vec3(place.x, 0.03, place.y), 0.0);
        graph[node].set_name(name);
        graph[node.to_variant::<Card>()].play(clip);
        *script::<Stray>(graph, node).whereabouts = whereabouts.to_owned();
        node
    });

    let strays = [&kittens[..], &bells, &[shirt, apron, sheet]];
    let chore = |(words, strays): (Words, &[Handle<Node>])| {
        let [meet, search, go_back] = words.objectives.map(|text| text.to_owned().into());
        let [request, reminder, thanks] = words.lines.map(|lines| owned(lines).into());
        let chore = Chore {
            witness: add_witness(graph, prefabs, top, &words.witness).into(),
            clue: owned(words.witness.clue).into(),
            giver: part(graph, village, words.giver).into(),
            strays: strays.to_vec().into(),
            hour: words.hour.into(),
            things: words.things.to_owned().into(),
            meet,
            search,
            go_back,
            request,
            reminder,
            thanks,
        };
        let node = group(graph, &words.things.to_lowercase(), top);
        graph[node].add_script(chore);
        node
    };
    WORDS.into_iter().zip(strays).map(chore).collect()
}

fn add_witness(
    graph: &mut Graph,
    prefabs: &Prefabs,
    parent: Handle<Node>,
    witness: &Witness,
) -> Handle<Node> {
    let node = prefabs.place(
        graph,
        parent,
        "villager",
        ground(witness.place),
        witness.yaw,
    );
    graph[node].set_name(witness.node);
    let card = &mut graph[node.to_variant::<Card>()];
    card.picture.art = Some(resource(&format!("data/village/{}.json", witness.sheet)));
    swap_palette(card, witness.clothes[0], witness.clothes[1]);
    let villager = script::<Villager>(graph, node);
    *villager.name = witness.name.to_owned();
    (*villager.pitch, *villager.lines) = (witness.pitch, owned(witness.lines));
    node
}

/// A villager's relative, who has their sheet in other colours.
struct Witness {
    node: &'static str,
    name: &'static str,
    sheet: &'static str,
    /// Their colour in the sheet, and the colour that they take.
    clothes: [Ink; 2],
    place: Vec2,
    /// In degrees anticlockwise from facing south.
    yaw: f32,
    pitch: f32,
    lines: &'static [&'static str],
    clue: &'static [&'static str],
}

struct Words {
    giver: &'static str,
    hour: f32,
    things: &'static str,
    /// To meet the giver, to search, and to go back.
    objectives: [&'static str; 3],
    /// The request, the reminder and the thanks.
    lines: [&'static [&'static str]; 3],
    witness: Witness,
}

#[rustfmt::skip]
const WORDS: [Words; 3] = [
    Words {
        giver: "child",
        hour: 6.75,
        things: "Kittens",
        objectives: ["Ask Pip what is wrong", "Find the kittens", "Lead the kittens to Pip"],
        lines: [
            &[
                "The gale frightened Marmalade's kittens, and all four have climbed up to windows!",
                "I can hear them, but they are never on this side. Could you turn the world round a bit?",
            ],
            &["Houses have backs, you know. I only found out last week."],
            &["One, two, three, four! Go to your mother.", "Osric is on the bridge, shouting at the water."],
        ],
        witness: Witness {
            node: "innkeeper", name: "Alder the innkeeper", sheet: "elder", clothes: [Violet.at(3), Pine.at(4)],
            place: vec2(32.0, 29.0), yaw: 45.0, pitch: 0.75,
            lines: &["No, I am Rowan's brother. You can tell by the robe."],
            clue: &["One is behind my inn, upstairs. Another took the east wall of the cottage, and a third the west of the mill."],
        },
    },
    Words {
        giver: "miller",
        hour: 11.5,
        things: "Bells",
        objectives: ["Talk to Osric on the bridge", "Fish out the bells", "Take the bells to Osric"],
        lines: [
            &[
                "Three festival bells, blown off my wheel and into the water. All I can see in it is sky.",
                "A heron would look straight down. Be a heron, Wren.",
            ],
            &["From the side, water is a mirror. From above, it is a window."],
            &["Hardly a newt in them. Well fished!", "Ines has lost something too, by the look of her line."],
        ],
        witness: Witness {
            node: "cousin", name: "Tam's cousin Wilf", sheet: "farmer", clothes: [Leaf.at(4), Clay.at(3)],
            place: vec2(39.0, 36.2), yaw: 45.0, pitch: 0.85,
            lines: &["I came early, for a good place by the pond. Wait until you see it after dark."],
            clue: &["I heard three splashes: under the wheel, right here, and away down the south brook."],
        },
    },
    Words {
        giver: "grocer",
        hour: 14.5,
        things: "Washing",
        objectives: ["Talk to Ines at her stall", "Gather the washing", "Take the washing to Ines"],
        lines: [
            &["My festival clothes left in the night, without me. High or low, they could be anywhere."],
            &["Try every side of it. And then try from above."],
            &["Damp, but decent. Bless you.", "Look at the sun! Run to Marta for that ember."],
        ],
        witness: Witness {
            node: "sister", name: "Ines's sister Luz", sheet: "grocer", clothes: [Pine.at(4), Violet.at(4)],
            place: vec2(27.0, 35.4), yaw: 90.0, pitch: 1.3,
            lines: &["We buy one pattern between us, and two dyes."],
            clue: &["The shirt blew round the east side of the bakery, and the apron round the farm. The sheet went for a swim."],
        },
    },
];

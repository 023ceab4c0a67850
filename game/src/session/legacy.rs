//! Gives scripts to scenes that version 0.1 saved, which were wired by the names and tags of nodes.
//!
//! This is the only code that knows those names. It must not follow later changes to the prefabs.

use crate::{
    common::{LevelError, LevelInfo, script::prelude::*},
    mine::{self, Cave, CaveShape, MineLevel, ShapeKind},
    scripts::{
        Drill, FirstPersonPlayer, IsometricCamera, IsometricPlayer, Lantern, Spinner, Villager,
        Voice,
    },
    village::{self, CardParticles, Drift, Errand, Lamplight, Remark, VillageLevel},
    wilds::{
        self, Breed, Effects, Element, ElementKit, WildsLevel,
        parts::{self, PropKind},
        rules::{FoeStats, LootKind, Spell},
    },
};
use fyrox::{asset::Resource, core::algebra::Vector3, graph::NodeMapping, resource::model::Model};
use fyrox_diorama::{Card, Rig};

/// One of the three levels, as it was wired.
struct Wiring {
    level: &'static LevelInfo,
    /// The nodes besides its landmarks without which it did not start.
    needed: &'static [&'static str],
    /// Rare names. A scene with three of them is this level, though it has lost a landmark.
    telltales: &'static [&'static str],
    convert: fn(&mut Named),
    /// Whether the converted scene can be saved. The engine saves no prefab that is embedded.
    savable: bool,
}

static WIRINGS: [Wiring; 3] = [
    Wiring {
        level: &mine::INFO,
        needed: &[
            "player",
            "camera",
            "sway",
            "drill body",
            "bit",
            "fan",
            "piston",
            "tip",
            "exhaust",
            "lamp glass",
            "lamp",
            "flash",
            "gauges",
        ],
        telltales: &[
            "drill body",
            "lamp glass",
            "helmet light",
            "gauges",
            "hollow camp",
            "hollow cavern",
            "bedrock camp",
        ],
        convert: convert_mine,
        savable: true,
    },
    Wiring {
        level: &wilds::INFO,
        needed: &["camera"],
        telltales: &[
            "templates",
            "islands",
            "bolt-fire",
            "status-fire",
            "footing",
            "being-depth",
            "ground-mask",
        ],
        convert: convert_wilds,
        savable: false,
    },
    Wiring {
        level: &village::INFO,
        needed: &["camera", "sun"],
        telltales: &[
            "villagers",
            "pop-up-page",
            "building-colliders",
            "sunbeams",
            "ember-light",
            "card-shadows",
        ],
        convert: convert_village,
        savable: true,
    },
];

/// Converts a scene that is about to be played, if it is wired by name. `asked` is the level that it
/// is to be played as, if the user named one.
pub(super) fn upgrade_to_play(
    graph: &mut Graph,
    asked: Option<&LevelInfo>,
) -> Result<(), LevelError> {
    let root = graph.root();
    upgrade(graph, root, asked, false).map(drop)
}

/// Converts the scene under `root` if it is wired by name and saving it would then lose nothing.
/// Says whether it did.
pub fn upgrade_to_edit(graph: &mut Graph, root: Handle<Node>) -> Result<bool, LevelError> {
    upgrade(graph, root, None, true)
}

fn upgrade(
    graph: &mut Graph,
    root: Handle<Node>,
    asked: Option<&LevelInfo>,
    will_be_saved: bool,
) -> Result<bool, LevelError> {
    let has_player = |node: &Node| {
        node.has_script::<FirstPersonPlayer>()
            || node.has_script::<IsometricPlayer>()
            || node.has_script::<parts::Wizard>()
    };
    let has_level = |node: &Node| {
        node.has_script::<MineLevel>()
            || node.has_script::<WildsLevel>()
            || node.has_script::<VillageLevel>()
    };
    if graph
        .linear_iter()
        .any(|node| has_player(node) || has_level(node) || node.has_script::<Drill>())
    {
        return Ok(false);
    }
    let mut scene = Named { graph, root };
    let shaped = shape_caves(&mut scene);
    let has = |name: &&&str| scene.find(name).is_some();
    let wiring = WIRINGS.iter().find(|wiring| match asked {
        Some(level) => level == wiring.level,
        None => {
            wiring.level.landmarks.iter().all(|name| has(&name))
                || wiring.telltales.iter().filter(has).count() >= 3
        }
    });
    let Some(wiring) = wiring else {
        return Ok(shaped);
    };
    let lost = wiring
        .level
        .landmarks
        .iter()
        .chain(wiring.needed)
        .filter(|name| !has(name));
    let lost: Vec<_> = lost.map(|name| format!("`{name}`")).collect();
    if !lost.is_empty() {
        return Err(LevelError::Scene(format!(
            "as a {} level without scripts it is wired by name, and it has no node named {}. Restore each name",
            wiring.level.name,
            lost.join(", nor ")
        )));
    }
    if will_be_saved && !wiring.savable {
        return Ok(shaped);
    }
    (wiring.convert)(&mut scene);
    Ok(true)
}

/// A scene whose nodes are known by name. One that is missing has the handle none.
struct Named<'a> {
    graph: &'a mut Graph,
    root: Handle<Node>,
}

impl Named<'_> {
    fn find(&self, name: &str) -> Handle<Node> {
        self.graph
            .find_by_name(self.root, name)
            .map_or(Handle::NONE, |found| found.0)
    }

    fn field(&self, name: &str) -> InheritableVariable<Handle<Node>> {
        self.find(name).into()
    }

    fn children(&self, parent: Handle<Node>) -> Vec<Handle<Node>> {
        self.graph
            .try_get_node(parent)
            .map_or(Vec::new(), |node| node.children().to_vec())
    }

    fn child(&self, parent: Handle<Node>, name: &str) -> Handle<Node> {
        self.children(parent)
            .into_iter()
            .find(|&child| self.graph[child].name() == name)
            .unwrap_or_default()
    }

    fn all(&self) -> Vec<Handle<Node>> {
        self.graph.traverse_handle_iter(self.root).collect()
    }

    fn add(&mut self, node: Handle<Node>, script: impl ScriptTrait) {
        if let Ok(node) = self.graph.try_get_node_mut(node) {
            node.add_script(script);
        }
    }
}

/// The first word of a shape's name said what it was. Returns whether there was any such shape.
fn shape_caves(scene: &mut Named) -> bool {
    use ShapeKind::*;
    let caves = scene
        .all()
        .into_iter()
        .filter(|&node| scene.graph[node].cast::<Cave>().is_some());
    let shapes: Vec<_> = caves.flat_map(|cave| scene.children(cave)).collect();
    if shapes
        .iter()
        .any(|&shape| scene.graph[shape].has_script::<CaveShape>())
    {
        return false;
    }
    let mut any = false;
    for shape in shapes {
        let word = scene.graph[shape]
            .name()
            .split_whitespace()
            .next()
            .unwrap_or_default();
        let kinds = [
            Hollow, Pillar, Slab, Bedrock, Copper, Azurite, Amethyst, Starstone,
        ];
        if let Some(kind) = kinds
            .into_iter()
            .find(|kind| kind.as_ref().eq_ignore_ascii_case(word))
        {
            scene.add(shape, CaveShape { kind: kind.into() });
            any = true;
        }
    }
    any
}

fn convert_mine(scene: &mut Named) {
    let mut drill = Drill::default();
    for (field, name) in [
        (&mut drill.sway, "sway"),
        (&mut drill.model, "drill"),
        (&mut drill.body, "drill body"),
        (&mut drill.bit, "bit"),
        (&mut drill.fan, "fan"),
        (&mut drill.piston, "piston"),
        (&mut drill.tip, "tip"),
        (&mut drill.exhaust, "exhaust"),
        (&mut drill.lamp_glass, "lamp glass"),
        (&mut drill.gauges, "gauges"),
    ] {
        *field = scene.field(name);
    }
    scene.add(scene.find("tool"), drill);
    let player = FirstPersonPlayer {
        camera: scene.field("camera"),
        tool: scene.field("tool"),
        lamp: scene.field("lamp"),
        ..Default::default()
    };
    scene.add(scene.find("player"), player);
    let level = MineLevel {
        cave: scene.field("cave"),
        terminal: scene.field("terminal"),
        flash: scene.field("flash"),
        ..Default::default()
    };
    scene.add(scene.root, level);
}

fn convert_wilds(scene: &mut Named) {
    for node in scene.all() {
        script_by_tag(scene, node);
    }
    let wizard = parts::Wizard {
        figure: scene.field("player"),
        camera: scene.field("camera"),
        ..Default::default()
    };
    scene.add(scene.find("wizard"), wizard);

    let templates = scene.find("templates");
    for node in scene.children(templates) {
        let name = scene.graph[node].name_owned();
        if let Some(element) = element_in(&name, "bolt-") {
            scene.add(
                node,
                parts::Bolt {
                    spell: Spell::of(element).into(),
                },
            );
        }
        let [picture, fuse, fill] =
            ["picture", "fuse", "fill"].map(|name| scene.child(node, name).into());
        match &*name {
            "warning" => scene.add(node, parts::Warning { fuse }),
            "health" => scene.add(node, parts::HealthBar { fill }),
            _ if picture.is_some() => scene.add(node, parts::Shot { picture }),
            _ => {}
        }
    }
    // Each template becomes a prefab in memory, with the user's edits.
    let prefab = |name: &str| {
        let template = Some(scene.child(templates, name)).filter(|node| node.is_some())?;
        let mut prefab = Scene::new();
        prefab.set_skybox(None);
        prefab.graph = Graph::from_hierarchy(template, scene.graph);
        Some(Resource::new_embedded(Model::new(
            NodeMapping::UseHandles,
            prefab,
        )))
    };
    let [fire, poison, frost, storm] = Element::ALL.map(|element| {
        let named = |kind: &str| format!("{kind}-{}", element.name());
        let [bolt, flask, splash, burst] =
            ["bolt", "flask", "splash", "burst"].map(|kind| prefab(&named(kind)));
        let holder = scene
            .graph
            .try_get_of_type::<Card>(scene.child(templates, &named("status")));
        ElementKit {
            bolt,
            flask,
            splash,
            burst,
            status: holder.ok().and_then(|card| card.look.status.clone()),
        }
        .into()
    });
    let [brute, cultist, gem, heart, orb, warning] =
        ["brute", "cultist", "gem", "heart", "orb", "warning"].map(|name| prefab(name).into());
    let effects = Effects {
        reticle: prefab("reticle"),
        compass: prefab("compass"),
        health_bar: prefab("health"),
        summons: prefab("summons"),
        blast: prefab("blast"),
        steam: prefab("steam"),
        shatter: prefab("shatter"),
        arc: prefab("arc"),
        blessing: prefab("blessing"),
        slam: prefab("slam"),
        dust: prefab("dust"),
        poof: prefab("poof"),
        shards: prefab("shards"),
        wake: prefab("wake"),
        glint: prefab("glint"),
        ..Default::default()
    }
    .into();
    let level = WildsLevel {
        brute,
        cultist,
        gem,
        heart,
        orb,
        warning,
        fire,
        poison,
        frost,
        storm,
        effects,
        ..Default::default()
    };
    scene.add(scene.root, level);
    scene.graph.remove_node(templates);
}

fn element_in(name: &str, prefix: &str) -> Option<Element> {
    Element::ALL
        .into_iter()
        .find(|element| name.strip_prefix(prefix) == Some(element.name()))
}

fn script_by_tag(scene: &mut Named, node: Handle<Node>) {
    let tag = scene.graph[node].tag_owned();
    let [solid, rig, picture] = ["solid", "rig", "picture"].map(|name| scene.child(node, name));
    let prop = |kind: PropKind, moving_part: Handle<Node>| parts::Prop {
        kind: kind.into(),
        solid: solid.into(),
        moving_part: moving_part.into(),
    };
    let loot = |kind: LootKind| parts::Loot {
        kind: kind.into(),
        picture: picture.into(),
    };
    match &*tag {
        "tiles" => scene.add(node, parts::FloorTiles {}),
        "urn" => scene.add(node, prop(PropKind::Urn, Handle::NONE)),
        "pod" => scene.add(node, prop(PropKind::Pod, Handle::NONE)),
        "campfire" => scene.add(node, prop(PropKind::Campfire, Handle::NONE)),
        "chest" => scene.add(node, prop(PropKind::Chest, scene.child(solid, "lid"))),
        "cage" => scene.add(node, prop(PropKind::Cage, scene.child(node, "bars"))),
        "gem" => scene.add(node, loot(LootKind::Gem)),
        "heart" => scene.add(node, loot(LootKind::Heart)),
        "owl" => scene.add(
            node,
            parts::Owl {
                figure: rig.into(),
                ..Default::default()
            },
        ),
        "gate" => {
            let seals = Element::ALL.map(|element| parts::Seal {
                element,
                node: scene.child(solid, element.name()),
            });
            let gate = parts::Gate {
                bars: scene.child(solid, "bars").into(),
                seals: seals.to_vec().into(),
                ..Default::default()
            };
            scene.add(node, gate);
        }
        _ => {}
    }
    if let Some(element) = element_in(&tag, "shrine-") {
        let shrine = parts::Shrine {
            element: element.into(),
            solid: solid.into(),
            crystal: scene.child(solid, "crystal").into(),
            runes: scene.child(node, "runes").into(),
            aura: ["particles", "light"]
                .map(|name| scene.child(node, name))
                .to_vec()
                .into(),
        };
        scene.add(node, shrine);
    }
    if let Some(breed) = Breed::ALL.into_iter().find(|breed| breed.name() == tag) {
        let drawn = scene.graph.try_get_of_type::<Rig>(rig);
        let (wintry, faces_left) = drawn.map_or((false, false), |rig| {
            (*rig.skin == "frost", rig.look.flip_x)
        });
        let figure = if rig.is_some() { rig } else { node };
        scene.add(
            node,
            parts::Foe {
                breed: breed.into(),
                stats: FoeStats::of(breed).into(),
                wintry: wintry.into(),
                faces_left: faces_left.into(),
                figure: figure.into(),
            },
        );
    }
}

fn convert_village(scene: &mut Named) {
    scene.add(scene.find("camera"), IsometricCamera::default());
    let player = IsometricPlayer {
        figure: scene.field("player"),
        camera: scene.field("camera"),
        ..Default::default()
    };
    scene.add(scene.root, player);
    scene.add(
        scene.find("wheel"),
        Spinner {
            speed: (Vector3::z() * -0.6_f32.to_degrees()).into(),
        },
    );
    for node in scene.all() {
        if scene.graph[node].tag() == "lamplight" {
            scene.add(node, Lamplight::default());
        }
        let (drift, count) = match scene.graph[node].cast::<Card>().map(|card| card.name()) {
            Some("smoke") => (Drift::Smoke, 8),
            Some("firefly") => (Drift::Firefly, 12),
            Some("petal" | "leaf") => (Drift::Leaf, 14),
            Some("sky-lantern") => (Drift::SkyLantern, 40),
            _ => continue,
        };
        scene.add(
            node,
            CardParticles {
                drift: drift.into(),
                count: count.into(),
            },
        );
    }
    for node in scene.children(scene.find("lanterns")) {
        let post = &scene.graph[node];
        let lantern = Lantern {
            lit: post
                .cast::<Card>()
                .is_none_or(|card| card.flipbook.tag == "lit")
                .into(),
            light: post.children().first().copied().unwrap_or_default().into(),
            whereabouts: post.tag_owned().into(),
        };
        scene.add(node, lantern);
    }

    let villagers = scene.find("villagers");
    let owned = |lines: &[&str]| {
        lines
            .iter()
            .map(|&line| line.to_owned())
            .collect::<Vec<_>>()
    };
    for node in scene.children(villagers) {
        let name = scene.graph[node].name_owned();
        let mut villager = Villager::default();
        *villager.route = scene.children(scene.find(&format!("{name}-route")));
        if let Some(&(_, speaker, pitch, lines)) = PEOPLE.iter().find(|person| person.0 == name) {
            (*villager.name, *villager.pitch, *villager.lines) =
                (speaker.to_owned(), pitch, owned(lines));
        }
        if name == "cat" {
            *villager.voice = Voice::Cat;
        }
        scene.add(node, villager);
    }
    let remarks = REMARKS.iter().map(|&(name, during, lines)| Remark {
        villager: scene.child(villagers, name),
        during,
        lines: owned(lines),
    });
    let level = VillageLevel {
        elder: scene.child(villagers, "elder").into(),
        baker: scene.child(villagers, "baker").into(),
        remarks: remarks
            .filter(|remark| remark.villager.is_some())
            .collect::<Vec<_>>()
            .into(),
        sun: scene.field("sun"),
        scenery: scene.field("village"),
        bridge: scene.field("bridge"),
        marker: scene.field("marker"),
        ember: scene.field("ember"),
        sunbeams: scene.field("sunbeams"),
        pop_up: scene.field("pop-up"),
        ..Default::default()
    };
    scene.add(scene.root, level);
}

/// Each villager's node, name, pitch and usual lines.
#[rustfmt::skip]
const PEOPLE: [(&str, &str, f32, &[&str]); 7] = [
    ("elder", "Elder Rowan", 0.7, &[
        "Every one alight. I could see you glimmering between the branches from here.",
        "Now, everyone: make a wish, and let go!",
    ]),
    ("baker", "Marta the baker", 1.05, &["There will be honey buns for whoever lit those lanterns."]),
    ("grocer", "Ines the grocer", 1.2, &["Apples, pears, plums. Pip has tested all three, to be safe."]),
    ("farmer", "Tam the farmer", 0.8, &["The scarecrow turns to face me wherever I stand. So do the trees."]),
    ("miller", "Osric the miller", 0.9, &[
        "I climbed on the mill roof once and looked straight down.",
        "We are all quite flat, you know. I try not to think about it.",
    ]),
    ("child", "Pip", 1.6, &["I hid behind the old oak, but they saw me through the branches."]),
    ("cat", "Marmalade", 1.0, &["Mrrp."]),
];

/// What they say instead at some stage of the errand.
#[rustfmt::skip]
const REMARKS: [(&str, Errand, &[&str]); 7] = [
    ("elder", Errand::MeetElder, &[
        "Wren! It is Lantern Night, and my knees gave out after the two in the square.",
        "Beg an ember from Marta's oven, and light the rest before the stars beat us to it.",
    ]),
    ("elder", Errand::FetchEmber, &["The bakery has the blue roof. Follow your nose."]),
    ("elder", Errand::LightLanterns, &["Over the bridge, below the pond, and by the old oak in the west. Off you go."]),
    ("baker", Errand::MeetElder, &["Rowan has been asking for you, love. By the well."]),
    ("baker", Errand::FetchEmber, &[
        "An ember? This fire has not gone out since my grandmother lit it.",
        "There. Carry it level, and do not toast anything on the way.",
    ]),
    ("farmer", Errand::Return, &["That is a fine light. The scarecrow looks quite proud."]),
    ("child", Errand::Return, &["You did it! Is it time? Is it time? Go and tell him!"]),
];

//! The prefabs of the figures, and of all that the game calls up while it plays.

use super::{
    art::{
        palette::*,
        sprites::{Icon, Sprite},
    },
    nodes::{Branch, circle, decal, flipbook, icon, named, rgba, shadow},
    particles::Particles,
    presets,
};
use crate::{
    level::{self, rgb},
    output::{Output, Result, resource},
    prefab::Prefabs,
};
use diorama_game::wilds::{
    Breed, Effects, Element, ElementKit, FIELD_OF_VIEW, WildsLevel, camera_pose,
    parts::{Bolt, Foe, HealthBar, Loot, Owl, Shot, Warning, Wizard},
    rules::{FoeStats, LootKind, Spell},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    scene::{
        camera::{CameraBuilder, PerspectiveProjection, Projection},
        node::Node,
    },
};
use fyrox_diorama::{Card, Facing, Rig};
use glam::{Vec2, Vec3};

/// A light and a dark colour for each element.
pub fn colours(element: Element) -> [u32; 2] {
    [
        [SPARK, CORAL],
        [VENOM, TEAL],
        [0xffffff, ICE],
        [SPARK, 0x9a6ae0],
    ][element as usize]
}

/// Writes prefabs that are built as branches.
struct Shelf<'a> {
    output: &'a mut Output,
    prefabs: &'a mut Prefabs,
}

impl Shelf<'_> {
    fn add(&mut self, name: &str, build: impl FnOnce(&mut Branch) -> Handle<Node>) -> Result {
        self.prefabs.write(self.output, name, |graph, _| {
            build(&mut Branch::root(graph))
        })
    }
}

pub fn write(output: &mut Output, prefabs: &mut Prefabs) -> Result {
    let shelf = &mut Shelf { output, prefabs };
    figures(shelf)?;
    loot(shelf)?;
    missiles(shelf)?;
    signs(shelf)?;
    effects(shelf)?;
    prefabs.write(output, "wilds-level", |graph, prefabs| {
        Branch::root(graph)
            .group(named("level"))
            .script(level_script(prefabs))
    })
}

fn level_script(prefabs: &Prefabs) -> WildsLevel {
    let effect = |name: &str| prefabs.get(&format!("effects/{name}"));
    let [fire, poison, frost, storm] = Element::ALL.map(|element| {
        let [bolt, flask, splash, burst] = [
            "shots/bolt",
            "shots/flask",
            "effects/splash",
            "effects/burst",
        ]
        .map(|kind| prefabs.get(&format!("{kind}-{}", element.name())));
        ElementKit {
            bolt,
            flask,
            splash,
            burst,
            status: Some(presets::status(element)),
        }
        .into()
    });
    let [brute, cultist, gem, heart, orb, warning] = [
        "brute",
        "cultist",
        "gem",
        "heart",
        "shots/orb",
        "effects/warning",
    ]
    .map(|name| prefabs.get(name).into());
    let effects = Effects {
        reticle: effect("reticle"),
        compass: effect("compass"),
        health_bar: effect("health-bar"),
        summons: effect("summons"),
        blast: effect("blast"),
        steam: effect("steam"),
        shatter: effect("shatter"),
        arc: effect("arc"),
        blessing: effect("blessing"),
        slam: effect("slam"),
        dust: effect("dust"),
        poof: effect("poof"),
        shards: effect("shards"),
        wake: effect("wake"),
        glint: effect("glint"),
        flash: Some(resource("data/shaders/flash.spriteshader")),
        dissolve: Some(resource("data/shaders/dissolve.spriteshader")),
    }
    .into();
    WildsLevel {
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
    }
}

fn rig(name: &str, art: &str, skin: &str, xray: Color) -> Rig {
    let mut rig = Rig::new(named(name));
    *rig.art = Some(resource(&format!("data/characters/{art}.json")));
    *rig.skin = skin.to_owned();
    rig.look.xray = xray;
    *rig.clip = "idle".to_owned();
    rig
}

/// A figure is a node over its rig, its shadow and its circle.
fn figure<'a>(root: &'a mut Branch, name: &str, rig: Rig, radius: f32, colour: u32) -> Branch<'a> {
    let mut figure = root.group(named(name));
    // The rig casts its own shadow. A faint blob says where it is in a jump, and at low quality.
    figure.add(shadow(Vec3::ZERO, radius, 85));
    figure.add(circle("footing", radius, rgba(colour, 245), 0.0));
    figure.add(rig);
    figure
}

fn figures(shelf: &mut Shelf) -> Result {
    shelf.add("wizard", |root| {
        let mut wizard = figure(
            root,
            "wizard",
            rig("player", "wizard", "fire", Color::TRANSPARENT),
            0.68,
            CREAM,
        );
        let (eye, rotation) = camera_pose(Vec2::ZERO, 1.0);
        let lens = PerspectiveProjection {
            fov: FIELD_OF_VIEW.to_radians(),
            z_near: 2.0,
            z_far: 130.0,
        };
        let camera = CameraBuilder::new(level::posed("camera", eye, rotation));
        wizard.add_node(
            camera
                .with_projection(Projection::Perspective(lens))
                .build_node(),
        );
        wizard.script(Wizard {
            figure: wizard.part("player"),
            camera: wizard.part("camera"),
            ..Default::default()
        })
    })?;
    shelf.add("owl", |root| {
        let mut rig = rig("rig", "owl", "default", rgba(0x6fe0c0, 200));
        rig.look.flip_x = true;
        let mut owl = figure(root, "owl", rig, 0.45, 0x6fe0c0);
        owl.script(Owl {
            figure: owl.part("rig"),
            ..Default::default()
        })
    })?;
    Breed::ALL.into_iter().try_for_each(|breed| {
        shelf.add(breed.name(), |root| {
            let rig = rig("rig", breed.name(), "default", rgba(CORAL, 210));
            let radius = if breed == Breed::Boss { 2.9 } else { 0.75 };
            let mut foe = figure(root, breed.name(), rig, radius, CORAL);
            foe.script(Foe {
                breed: breed.into(),
                stats: FoeStats::of(breed).into(),
                figure: foe.part("rig"),
                ..Default::default()
            })
        })
    })
}

fn loot(shelf: &mut Shelf) -> Result {
    let base = || level::at("picture", Vec3::Y * 0.15);
    for (name, kind, mut card) in [
        (
            "gem",
            LootKind::Gem,
            flipbook(base(), Sprite::Gem, 0.62, 90),
        ),
        ("heart", LootKind::Heart, icon(base(), Icon::Heart, 0.7)),
    ] {
        *card.facing = Facing::Upright;
        *card.being = true;
        card.look.xray = rgba(SPARK, 220);
        card.look.emission = 0.15;
        shelf.add(name, |root| {
            let mut loot = root.group(named(name));
            loot.add(shadow(Vec3::ZERO, 0.3, 85));
            loot.add(card);
            loot.script(Loot {
                kind: kind.into(),
                picture: loot.part("picture"),
            })
        })?;
    }
    Ok(())
}

fn missiles(shelf: &mut Shelf) -> Result {
    let mut missile = |name: &str, mut card: Card, emission: f32, spell: Option<Spell>| {
        card.look.emission = emission;
        shelf.add(&format!("shots/{name}"), |root| {
            let mut missile = root.group(named(name));
            missile.add(shadow(Vec3::ZERO, 0.28, 110));
            missile.add(card);
            if let Some(spell) = spell {
                missile.script(Bolt {
                    spell: spell.into(),
                });
            }
            missile.script(Shot {
                picture: missile.part("picture"),
            })
        })
    };
    let picture = || level::at("picture", Vec3::Y * 0.8);
    let bolts = [
        (Sprite::Fireball, 1.15),
        (Sprite::Venom, 1.0),
        (Sprite::Icicle, 0.95),
        (Sprite::Lightning, 1.6),
    ];
    for (element, (sprite, size)) in Element::ALL.into_iter().zip(bolts) {
        missile(
            &format!("bolt-{}", element.name()),
            flipbook(picture(), sprite, size, 40),
            0.6,
            Some(Spell::of(element)),
        )?;
        let mut flask = icon(picture(), Icon::Flask, 0.75);
        flask.look.tint = rgb(tint(element));
        missile(&format!("flask-{}", element.name()), flask, 0.3, None)?;
    }
    missile("orb", flipbook(picture(), Sprite::Orb, 0.9, 50), 0.2, None)
}

/// What tells the player how things stand.
fn signs(shelf: &mut Shelf) -> Result {
    let mut warning = circle("warning", 1.0, rgba(0xff1838, 255), 0.3);
    *warning.edge = 0.13;
    *warning.sort_order = 3;
    let mut fuse = circle("fuse", 1.0, rgba(0xff8060, 255), 0.45);
    *fuse.sort_order = 4;
    shelf.add("effects/warning", |root| {
        let mut warning = root.add(warning);
        let fuse = warning.add(fuse).node.into();
        warning.script(Warning { fuse })
    })?;
    let mut reticle = circle("reticle", 0.3, rgba(CREAM, 220), 0.25);
    *reticle.edge = 0.05;
    let splashes = Element::ALL.map(|element| {
        let name = format!("splash-{}", element.name());
        decal(named(&name), &name, 1.0, rgba(0xffffff, 235))
    });
    let marks = [
        reticle,
        decal(named("summons"), "runes", 1.2, rgba(HEX, 255)),
        decal(named("compass"), "arrow", 0.32, rgb(CREAM)),
    ];
    for mark in marks.into_iter().chain(splashes) {
        shelf.add(&format!("effects/{}", mark.name()), |root| {
            root.add(mark).node
        })?;
    }

    shelf.add("effects/health-bar", |root| {
        let mut bar = root.group(named("health"));
        for (order, (name, colour, size)) in [("back", INK, 1.15), ("fill", CORAL, 1.0)]
            .into_iter()
            .enumerate()
        {
            let mut card = icon(named(name), Icon::Bar, size);
            card.look.tint = rgb(colour);
            card.look.sort_order = order as i32 + 1;
            bar.add(card);
        }
        bar.script(HealthBar {
            fill: bar.part("fill"),
        })
    })
}

/// Each plays once where the game puts it.
fn effects(shelf: &mut Shelf) -> Result {
    let once = |sprite, size, frame_ms, tint, emission| {
        let mut card = flipbook(named("picture"), sprite, size, frame_ms);
        card.flipbook.looping = false;
        card.look.tint = rgb(tint);
        card.look.emission = emission;
        card
    };
    let mut effect = |name: &str, card: Card, particles: Option<Particles>| {
        let seconds = (card.flipbook.frame_ms * card.flipbook.grid.x) as f32 / 1000.0;
        let lifetime = particles.map_or(seconds, |particles| particles.lifetime.max(seconds));
        shelf.add(&format!("effects/{name}"), |root| {
            let mut effect = root.group(named(name).with_lifetime(lifetime));
            let card = effect.add(card);
            card.graph[card.node].set_lifetime(Some(seconds));
            if let Some(particles) = particles {
                effect.particles(particles.at(Vec3::ZERO));
            }
            if name == "blast" {
                effect.light(Vec3::Y * 0.5, AMBER, 5.0, 5.0);
            }
            if name == "arc" {
                effect.script(Shot {
                    picture: effect.part("picture"),
                });
            }
            effect.node
        })
    };
    for element in Element::ALL {
        let tint = tint(element);
        let sparks = Particles {
            count: 6,
            lifetime: 0.4,
            ..Particles::burst(colours(element))
        };
        effect(
            &format!("burst-{}", element.name()),
            once(Sprite::Spark, 1.3, 28, tint, 0.8),
            Some(sparks),
        )?;
    }
    let shower = |colours| {
        Some(Particles {
            count: 20,
            spread: 6.0,
            rise: 7.0,
            lifetime: 0.7,
            ..Particles::burst(colours)
        })
    };
    effect(
        "blast",
        once(Sprite::Blast, 4.6, 55, 0xffffff, 0.4),
        shower([SPARK, CORAL]),
    )?;
    effect("steam", once(Sprite::Smoke, 3.0, 65, 0xffffff, 0.0), None)?;
    effect(
        "shatter",
        once(Sprite::Spark, 3.8, 40, ICE, 1.0),
        shower([0xffffff, ICE]).map(Particles::glinting),
    )?;
    effect(
        "blessing",
        once(Sprite::Spark, 3.4, 50, SPARK, 1.0),
        shower([CREAM, AMBER]).map(Particles::glinting),
    )?;
    effect("slam", once(Sprite::Smoke, 2.7, 42, SAND, 0.0), None)?;
    effect("dust", once(Sprite::Smoke, 1.3, 40, CREAM, 0.0), None)?;
    effect(
        "poof",
        once(Sprite::Smoke, 2.2, 55, 0xd8a8e8, 0.0),
        Some(Particles::burst([HEX, PLUM])),
    )?;
    effect(
        "shards",
        once(Sprite::Smoke, 1.6, 45, SAND, 0.0),
        Some(Particles::burst([AMBER, 0x96593f])),
    )?;
    effect("wake", once(Sprite::Smoke, 1.1, 50, 0x9fe8b8, 0.0), None)?;
    effect("glint", once(Sprite::Spark, 0.9, 30, CREAM, 0.8), None)?;
    let mut arc = once(Sprite::Lightning, 1.15, 25, 0xffffff, 1.0);
    *arc.pivot = Some(Vector2::repeat(0.5));
    effect("arc", arc, None)
}

pub fn tint(element: Element) -> u32 {
    [AMBER, VENOM, ICE, SPARK][element as usize]
}

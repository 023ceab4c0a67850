//! The figures, and the templates that the game copies while it plays.

use super::{
    art::{
        palette::*,
        sprites::{Icon, Sprite},
    },
    nodes::{Branch, circle, decal, flipbook, icon, lift, named, rgba, shadow},
    particles::Particles,
    presets,
};
use crate::{
    level::{self, rgb},
    output::resource,
};
use diorama_game::wilds::{Breed, Element};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    scene::node::Node,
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

fn rig(name: &str, art: &str, skin: &str, xray: Color) -> Rig {
    let mut rig = Rig::new(named(name));
    *rig.art = Some(resource(&format!("data/characters/{art}.json")));
    *rig.skin = skin.to_owned();
    rig.look.xray = xray;
    *rig.clip = "idle".to_owned();
    rig
}

/// A figure is a tagged node over its rig, its shadow and its circle. Returns the rig.
fn figure(
    parent: &mut Branch,
    name: &str,
    at: Vec2,
    rig: Rig,
    radius: f32,
    colour: u32,
) -> Handle<Node> {
    let mut figure = parent.group(level::at(name, lift(at, 0.0)).with_tag(name.into()));
    figure.add(shadow(Vec3::ZERO, radius * 1.1, 150));
    figure.add(circle("footing", radius, rgba(colour, 245), 0.0));
    figure.add(rig).node
}

pub fn wizard(parent: &mut Branch, at: Vec2) -> Handle<Node> {
    figure(
        parent,
        "wizard",
        at,
        rig("player", "wizard", "fire", Color::TRANSPARENT),
        0.68,
        CREAM,
    )
}

pub fn owl(parent: &mut Branch, at: Vec2) {
    let mut rig = rig("rig", "owl", "default", rgba(0x6fe0c0, 200));
    rig.look.flip_x = true;
    figure(parent, "owl", at, rig, 0.45, 0x6fe0c0);
}

pub fn foe(parent: &mut Branch, breed: Breed, at: Vec2, wintry: bool, status: Option<Element>) {
    let skin = if wintry { "frost" } else { "default" };
    let mut rig = rig("rig", breed.name(), skin, rgba(CORAL, 210));
    rig.look.status = status.map(presets::status);
    rig.look.flip_x = at.x > 0.0;
    let radius = if breed == Breed::Boss { 2.9 } else { 0.75 };
    figure(parent, breed.name(), at, rig, radius, CORAL);
}

/// `name` is `gem` or `heart`.
pub fn loot(parent: &mut Branch, name: &str, at: Vec2) {
    let base = level::at("picture", Vec3::Y * 0.15);
    let mut card = match name {
        "gem" => flipbook(base, Sprite::Gem, 0.62, 90),
        _ => icon(base, Icon::Heart, 0.7),
    };
    *card.facing = Facing::Upright;
    *card.being = true;
    card.look.xray = rgba(SPARK, 220);
    card.look.emission = 0.15;
    let mut loot = parent.group(level::at(name, lift(at, 0.0)).with_tag(name.into()));
    loot.add(shadow(Vec3::ZERO, 0.3, 130));
    loot.add(card);
}

pub fn templates(root: &mut Branch) {
    let mut all = root.group(named("templates").with_enabled(false));
    for breed in [Breed::Brute, Breed::Cultist] {
        foe(&mut all, breed, Vec2::ZERO, false, None);
    }
    for name in ["gem", "heart"] {
        loot(&mut all, name, Vec2::ZERO);
    }
    missiles(&mut all);
    signs(&mut all);
    effects(&mut all);
}

fn missiles(all: &mut Branch) {
    let mut missile = |name: &str, mut card: Card, emission: f32| {
        card.look.emission = emission;
        let mut missile = all.group(named(name));
        missile.add(shadow(Vec3::ZERO, 0.28, 110));
        missile.add(card);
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
        );
        let mut flask = icon(picture(), Icon::Flask, 0.75);
        flask.look.tint = rgb([AMBER, VENOM, ICE, SPARK][element as usize]);
        missile(&format!("flask-{}", element.name()), flask, 0.3);
    }
    missile("orb", flipbook(picture(), Sprite::Orb, 0.9, 50), 0.2);
}

/// What tells the player how things stand.
fn signs(all: &mut Branch) {
    let mut warning = circle("warning", 1.0, rgba(0xff1838, 255), 0.3);
    *warning.edge = 0.13;
    *warning.sort_order = 3;
    let mut fuse = circle("fuse", 1.0, rgba(0xff8060, 255), 0.45);
    *fuse.sort_order = 4;
    all.add(warning).add(fuse);
    all.add(decal(named("summons"), "runes", 1.2, rgba(HEX, 255)));
    let mut reticle = circle("reticle", 0.3, rgba(CREAM, 220), 0.25);
    *reticle.edge = 0.05;
    all.add(reticle);
    all.add(decal(named("compass"), "arrow", 0.32, rgb(CREAM)));

    let mut bar = all.group(named("health"));
    for (order, (name, colour, size)) in [("back", INK, 1.15), ("fill", CORAL, 1.0)]
        .into_iter()
        .enumerate()
    {
        let mut card = icon(named(name), Icon::Bar, size);
        card.look.tint = rgb(colour);
        card.look.sort_order = order as i32 + 1;
        bar.add(card);
    }
    for element in Element::ALL {
        let name = format!("splash-{}", element.name());
        all.add(decal(named(&name), &name, 1.0, rgba(0xffffff, 235)));
        let mut status = icon(
            named(&format!("status-{}", element.name())),
            Icon::Flask,
            1.0,
        );
        status.look.status = Some(presets::status(element));
        all.add(status);
    }
}

/// Each plays once where the game puts it.
fn effects(all: &mut Branch) {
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
        let mut effect = all.group(named(name).with_lifetime(lifetime));
        let card = effect.add(card);
        card.graph[card.node].set_lifetime(Some(seconds));
        if let Some(particles) = particles {
            effect.particles(particles.at(Vec3::ZERO));
        }
        if name == "blast" {
            effect.light(Vec3::Y * 0.5, AMBER, 5.0, 5.0);
        }
    };
    for element in Element::ALL {
        let tint = [AMBER, VENOM, ICE, SPARK][element as usize];
        let sparks = Particles {
            count: 6,
            lifetime: 0.4,
            ..Particles::burst(colours(element))
        };
        effect(
            &format!("burst-{}", element.name()),
            once(Sprite::Spark, 1.3, 28, tint, 0.8),
            Some(sparks),
        );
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
    );
    effect("steam", once(Sprite::Smoke, 3.0, 65, 0xffffff, 0.0), None);
    effect(
        "shatter",
        once(Sprite::Spark, 3.8, 40, ICE, 1.0),
        shower([0xffffff, ICE]).map(Particles::glinting),
    );
    effect(
        "blessing",
        once(Sprite::Spark, 3.4, 50, SPARK, 1.0),
        shower([CREAM, AMBER]).map(Particles::glinting),
    );
    effect("slam", once(Sprite::Smoke, 2.7, 42, SAND, 0.0), None);
    effect("dust", once(Sprite::Smoke, 1.3, 40, CREAM, 0.0), None);
    effect(
        "poof",
        once(Sprite::Smoke, 2.2, 55, 0xd8a8e8, 0.0),
        Some(Particles::burst([HEX, PLUM])),
    );
    effect(
        "shards",
        once(Sprite::Smoke, 1.6, 45, SAND, 0.0),
        Some(Particles::burst([AMBER, 0x96593f])),
    );
    effect("wake", once(Sprite::Smoke, 1.1, 50, 0x9fe8b8, 0.0), None);
    effect("glint", once(Sprite::Spark, 0.9, 30, CREAM, 0.8), None);
    let mut arc = once(Sprite::Lightning, 1.15, 25, 0xffffff, 1.0);
    *arc.pivot = Some(Vector2::repeat(0.5));
    effect("arc", arc, None);
}

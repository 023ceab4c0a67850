//! Where everything stands.

use super::{
    art::{palette::*, swatches::Swatch},
    clay::Materials,
    foliage::Clearings,
    map::{ARENA, ARENA_RADIUS, Map},
    nodes::{Branch, decal, flame, lift, named},
    particles::Particles,
    pools, presets,
    props::{Foot, Prop, nature, ruins, things},
};
use crate::{
    level::{self, rgb},
    prefab::{Prefabs, script},
};
use diorama_game::wilds::{Breed, Element, parts};
use fyrox::{core::pool::Handle, scene::node::Node};
use fyrox_diorama::Rig;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

pub const START: Vec2 = vec2(0.0, 0.0);

const WALL: (f32, f32) = (-4.5, -6.4);
const AT_WALL: (f32, f32) = (WALL.0 + 0.3, WALL.1 + ruins::THICKNESS / 2.0 + 0.46);

/// Where the player stands for each spot, with the radius that is kept free of plants.
const SPOTS: [(&str, (f32, f32), f32); 17] = [
    ("open", (-0.2, -3.0), 1.6),
    ("wall", AT_WALL, 1.8),
    ("upright", AT_WALL, 0.0),
    ("being-depth", (-23.4, -15.0), 1.3),
    ("ground", (6.2, -40.6), 0.0),
    ("water", (-7.0, 0.9), 0.9),
    ("reflections", (-24.4, -7.9), 1.0),
    ("ground-mask", (-6.2, 2.3), 0.6),
    ("xray", (-0.6, -17.6), 0.0),
    ("fade", (4.6, -20.0), 0.0),
    ("outline", (0.0, -26.4), 0.0),
    ("highlight", (-9.0, -20.8), 0.8),
    ("status", (19.3, -3.8), 0.0),
    ("clouds", (7.6, -22.6), 0.0),
    ("glow", (23.2, -11.0), 0.0),
    ("sway", (-16.5, -2.8), 0.0),
    ("circle", (-6.2, -40.6), 0.0),
];

/// Places props under one node, and notes the room that they take.
struct Yard<'a, 'b> {
    parent: Branch<'a>,
    map: &'b Map,
    materials: &'b Materials,
    prefabs: &'b Prefabs,
    clearings: Clearings,
}

impl Yard<'_, '_> {
    /// What the rules know of is an instance of its prefab. The rest is plain scenery.
    fn place(&mut self, prop: &Prop, (x, z): (f32, f32), yaw: f32) -> Branch<'_> {
        let at = vec2(x, z);
        self.clear_feet(prop, at, yaw);
        match self.prefabs.has(prop.name) {
            true => self.parent.instance(self.prefabs, prop.name, at, yaw),
            false => prop.build(&mut self.parent, at, yaw),
        }
    }

    /// Several copies, each moved on to the land if need be and turned a little.
    fn scatter(&mut self, prop: &Prop, places: &[(f32, f32)]) {
        for at in places.iter().map(|&at| self.map.ashore(at.into(), 0.85)) {
            self.place(prop, at.into(), self.map.noise(at, 0.5) * 25.0);
        }
    }

    /// Keeps plants off a prop's feet.
    fn clear_feet(&mut self, prop: &Prop, at: Vec2, yaw: f32) {
        let side = (Quat::from_rotation_y(yaw.to_radians()) * Vec3::X).xz();
        for &foot in &prop.feet {
            let (x, half_width, radius) = match foot {
                Foot::Disc { x, radius } => (x, 0.0, radius),
                Foot::Slab { width, depth } => (0.0, width / 2.0, depth / 2.0),
            };
            let along = (-3..=3).map(|step| at + side * (x + half_width * step as f32 / 3.5));
            self.clearings
                .props
                .extend(along.map(|centre| (centre, radius + 0.1)));
        }
        if prop.name == "tree" {
            self.clearings.trees.push(at);
        }
    }

    fn shrine(&mut self, element: Element, at: Vec2) {
        self.clear_feet(&things::shrine(element, self.materials), at, 0.0);
        self.parent
            .instance(self.prefabs, &format!("shrine-{}", element.name()), at, 0.0);
        self.clearings.bare.push((at, 2.2));
    }

    fn lantern(&mut self, prop: &Prop, at: (f32, f32), yaw: f32) {
        self.place(prop, at, yaw)
            .light(vec3(0.55, 1.2, 0.3), AMBER, 2.2, 3.0);
    }

    fn foes(&mut self, foes: &[(Breed, f32, f32, Option<Element>)]) {
        for &(breed, x, z, status) in foes {
            let at = vec2(x, z);
            let foe = self.parent.instance(self.prefabs, breed.name(), at, 0.0);
            let (rig, wintry) = (
                foe.part("rig").to_variant::<Rig>(),
                self.map.wintry(at) > 0.0,
            );
            // Only what differs is set, so that the rest follows the prefab.
            if wintry {
                *foe.graph[rig].skin = "frost".to_owned();
                *script::<parts::Foe>(foe.graph, foe.node).wintry = true;
            }
            if at.x > 0.0 {
                *script::<parts::Foe>(foe.graph, foe.node).faces_left = true;
            }
            if let Some(status) = status {
                foe.graph[rig].look.status = Some(presets::status(status));
            }
            self.clearings.bare.push((at + Vec2::Y * 0.3, 1.1));
        }
    }
}

/// Returns the player, and the ground that plants must leave free.
pub fn arrange(
    root: &mut Branch,
    map: &Map,
    materials: &Materials,
    prefabs: &Prefabs,
) -> (Handle<Node>, Clearings) {
    let mut clearings = Clearings::default();
    let afloat = pools::LANTERNS.map(|at| (Vec2::from(at) + Vec2::Y * 0.4, 0.75));
    clearings.bare.extend(afloat);
    let mut spots = root.group(named("spots"));
    for (name, at, bare) in SPOTS {
        spots.group(level::at(name, lift(at.into(), 0.0)));
        clearings
            .bare
            .extend((bare > 0.0).then_some((at.into(), bare)));
    }
    let player = *root.instance(prefabs, "wizard", START, 0.0).part("player");
    clearings.bare.push((START + Vec2::Y * 0.3, 1.2));
    let mut yard = Yard {
        parent: root.group(named("islands")),
        map,
        materials,
        prefabs,
        clearings,
    };
    wild_things(&mut yard);
    ruins(&mut yard);
    camp(&mut yard);
    rewards(&mut yard);
    inhabitants(&mut yard);
    arena(&mut yard);
    (player, yard.clearings)
}

fn wild_things(yard: &mut Yard) {
    let materials = yard.materials;
    yard.scatter(
        &nature::tree(Swatch::Amber, 1, materials),
        &[(-8.7, -6.2), (-9.5, -26.5), (-16.2, -18.0), (-4.0, -29.0)],
    );
    yard.scatter(
        &nature::tree(Swatch::Coral, 2, materials),
        &[(4.9, -7.4), (-14.6, -7.4), (-10.5, -23.5), (-20.0, -17.0)],
    );
    yard.scatter(
        &nature::tree(Swatch::Pine, 3, materials),
        &[(-30.0, -9.0), (-27.5, -18.0), (-28.5, -4.0), (-23.0, -18.5)],
    );
    yard.scatter(
        &nature::pine(false, 4, materials),
        &[(-6.6, -8.4), (-7.0, -28.5), (3.6, -29.0)],
    );
    let pines = [
        (10.6, -9.2),
        (13.6, -10.6),
        (9.0, -27.5),
        (11.2, -23.5),
        (16.5, -18.5),
        (21.0, -17.0),
        (25.0, -18.5),
        (28.5, -15.5),
        (28.0, -9.0),
        (26.6, -5.0),
    ];
    yard.scatter(&nature::pine(true, 5, materials), &pines);
    yard.scatter(
        &nature::boulder(Swatch::Moss, 6, materials),
        &[
            (-10.8, -0.2),
            (-20.0, -1.5),
            (-14.5, -10.5),
            (-5.5, -17.0),
            (-30.0, -12.5),
        ],
    );
    yard.scatter(
        &nature::boulder(Swatch::Snow, 7, materials),
        &[(23.5, 0.0), (15.4, -12.6), (8.5, -18.5), (12.0, -1.2)],
    );
    let fungus = nature::mushroom(Swatch::Hex, 8, materials);
    yard.scatter(&fungus, &[(-25.6, -17.0), (-29.0, -6.5), (-23.5, -1.4)]);
    let crystals = nature::crystals(Swatch::Ice, 9, materials);
    yard.scatter(&crystals, &[(19.0, 0.5), (23.0, -16.0), (6.6, -27.5)]);
    for at in [(10.8, -6.2), (24.8, -9.4)] {
        yard.place(&crystals, at, 0.0)
            .light(vec3(0.0, 1.2, 0.6), ICE, 1.5, 3.2);
    }

    // A cloud of spores that the wizard stands inside, at the `being-depth` spot.
    let spores = Particles {
        count: 60,
        size: 0.24,
        lifetime: 3.0,
        ..Particles::drift([CREAM, VENOM], 1.7)
    };
    yard.parent.particles(spores.at(vec3(-23.4, 0.45, -15.6)));
    for (x, z) in [(-7.0, -1.0), (-23.0, -6.0), (-3.0, -22.0)] {
        yard.parent
            .particles(Particles::drift([CREAM, VENOM], 3.5).at(vec3(x, 1.5, z)));
    }
    for (x, z) in [(13.0, -5.0), (22.0, -10.0), (11.0, -21.0)] {
        let snow = Particles {
            count: 70,
            size: 0.07,
            rise: -1.3,
            spread: 0.5,
            ..Particles::drift([0xffffff; 2], 6.0)
        };
        yard.parent.particles(snow.at(vec3(x, 5.0, z)));
    }
}

fn ruins(yard: &mut Yard) {
    let materials = yard.materials;
    yard.place(
        &ruins::wall(&[2, 4, 5, 5, 4], Swatch::Moss, materials),
        WALL,
        0.0,
    );
    yard.place(
        &ruins::arch(Swatch::Sandstone, 1.75, materials),
        (0.1, -7.4),
        0.0,
    );
    let (mossy, snowy) = (
        ruins::wall(&[2, 3, 4, 4], Swatch::Moss, materials),
        ruins::wall(&[4, 3, 1], Swatch::Snow, materials),
    );
    yard.place(&mossy, (-5.0, -27.0), 18.0);
    yard.place(&snowy, (4.8, -27.2), -18.0);
    yard.place(&snowy, (19.0, -14.4), 8.0);
    let whole = ruins::pillar(4, Swatch::Moss, materials);
    for at in [(-4.6, -18.8), (4.6, -18.8), (-5.8, -23.6)] {
        yard.place(&whole, at, 0.0);
    }
    yard.scatter(
        &ruins::pillar(1, Swatch::Moss, materials),
        &[(-24.4, -10.4), (-2.0, -14.0), (-14.6, -2.6)],
    );
    yard.scatter(
        &ruins::pillar(2, Swatch::Snow, materials),
        &[(5.8, -24.4), (16.6, -10.6), (25.4, -7.4)],
    );

    yard.shrine(Element::Poison, vec2(-22.0, -11.5));
    yard.shrine(Element::Frost, vec2(20.5, -10.0));
    yard.shrine(Element::Storm, vec2(0.0, -22.4));
    yard.place(
        &ruins::arch(Swatch::Slate, 2.15, materials),
        (0.0, -29.7),
        0.0,
    );
    yard.place(
        &things::gate(super::things::SEALS, materials),
        (0.0, -29.7),
        0.0,
    );
}

fn camp(yard: &mut Yard) {
    let materials = yard.materials;
    let hearth = vec2(-2.6, 0.4);
    yard.clearings.bare.push((hearth, 1.5));
    yard.place(&things::campfire(materials), hearth.into(), 0.0);
    yard.place(&ruins::tent(materials), (3.0, -5.1), -25.0);
    yard.place(&things::cage(materials), (3.1, -0.7), 0.0);
    yard.parent
        .instance(yard.prefabs, "owl", vec2(3.1, -0.7), 0.0);
    yard.clearings.bare.push((vec2(3.0, -0.4), 1.35));

    let lantern = ruins::lantern(materials);
    for (at, yaw) in [
        ((-11.8, -6.0), 0.0),
        ((1.7, -12.6), 180.0),
        ((13.6, -7.0), 180.0),
    ] {
        yard.lantern(&lantern, at, yaw);
    }
    // A splash that overhangs the cliff, for the `ground-mask` spot.
    let spill = level::posed("spill", vec3(-7.6, 0.0, 3.4), Quat::from_rotation_y(0.6));
    yard.parent
        .add(decal(spill, "splash-poison", 1.25, rgb(0xffffff)));
}

fn rewards(yard: &mut Yard) {
    let materials = yard.materials;
    let chest = things::chest(materials);
    for (at, yaw) in [
        ((-8.6, -22.2), 15.0),
        ((-28.6, -15.6), 20.0),
        ((27.2, -12.6), -20.0),
        ((-6.9, -5.0), 14.0),
    ] {
        yard.place(&chest, at, yaw);
    }
    let urns = [
        (-2.2, -5.4),
        (4.9, -4.9),
        (-3.2, -26.6),
        (-3.9, -26.0),
        (3.2, -26.4),
        (17.6, -13.4),
        (20.2, -13.6),
        (-27.6, -16.6),
        (22.0, 0.0),
    ];
    yard.scatter(&things::urn(materials), &urns);
    let pods = [
        (-11.4, -2.2),
        (-19.4, -8.6),
        (-20.6, -14.6),
        (-27.4, -10.0),
        (-18.6, -3.6),
        (-3.6, -21.0),
        (2.8, -25.0),
        (15.4, -1.6),
    ];
    yard.scatter(&things::pod(materials), &pods);
    for at in [
        (7.0, -3.2),
        (7.9, -3.2),
        (8.8, -3.2),
        (0.0, -11.0),
        (0.0, -12.2),
        (-12.4, -4.7),
        (-13.6, -5.0),
        (-5.9, -25.4),
        (-4.8, -21.9),
    ] {
        yard.parent.instance(yard.prefabs, "gem", at.into(), 0.0);
    }
}

fn inhabitants(yard: &mut Yard) {
    use {Breed::*, Element::*};
    yard.foes(&[
        (Brute, -9.7, -3.4, None),
        (Cultist, 11.6, -3.0, None),
        (Brute, -19.5, -7.0, None),
        (Cultist, -12.4, -18.4, None),
        (Brute, 13.4, -18.8, None),
        // Behind a pillar, as seen from the `xray` spot.
        (Brute, -4.6, -20.3, None),
        // On show around the `status` spot.
        (Brute, 15.0, -4.0, Some(Frost)),
        (Cultist, 23.6, -3.4, Some(Fire)),
        (Brute, 22.6, -6.6, Some(Poison)),
        (Cultist, 16.4, -7.0, Some(Storm)),
    ]);
    yard.parent
        .instance(yard.prefabs, Boss.name(), ARENA - Vec2::Y, 0.0);
}

fn arena(yard: &mut Yard) {
    let (horn, brazier) = (ruins::horn(yard.materials), ruins::brazier(yard.materials));
    let rim = |degrees: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        (ARENA - vec2(sin, cos) * (ARENA_RADIUS - 0.9)).into()
    };
    for degrees in [-100.0, -60.0, -20.0, 20.0, 60.0, 100.0] {
        yard.place(&horn, rim(degrees), degrees);
    }
    for degrees in [-155.0, -40.0, 40.0, 155.0] {
        let mut brazier = yard.place(&brazier, rim(degrees), 0.0);
        brazier.add(flame(Vec3::Y * 1.1, 1.2));
        brazier.light(Vec3::Y * 1.9, 0xff9040, 3.0, 4.2);
    }
    yard.parent.particles(
        Particles {
            count: 40,
            rise: 0.7,
            ..Particles::drift([HEX, AMBER], 7.0)
        }
        .at(lift(ARENA, 1.0)),
    );
}

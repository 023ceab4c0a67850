//! The prefabs of what is used, broken or opened.

use super::{
    art::palette::*,
    cast,
    clay::Materials,
    nodes::{Branch, decal, flame, named, rgba},
    particles::Particles,
    presets,
    props::things,
};
use crate::{
    output::{Output, Result},
    prefab::Prefabs,
};
use diorama_game::wilds::{
    Element, USABLE,
    parts::{Gate, Prop, PropKind, Seal, Shrine},
};
use fyrox::{core::pool::Handle, scene::node::Node};
use fyrox_diorama::Solid;
use glam::{Vec2, Vec3};

/// From left to right on the gate.
pub const SEALS: [Element; 3] = [Element::Poison, Element::Storm, Element::Frost];

pub fn write(output: &mut Output, prefabs: &mut Prefabs, materials: &Materials) -> Result {
    for (kind, prop, moving_part) in [
        (PropKind::Urn, things::urn(materials), None),
        (PropKind::Pod, things::pod(materials), None),
        (PropKind::Campfire, things::campfire(materials), None),
        (PropKind::Chest, things::chest(materials), Some("lid")),
        (PropKind::Cage, things::cage(materials), Some("bars")),
    ] {
        prefabs.write(output, prop.name, |graph, _| {
            let root = &mut Branch::root(graph);
            let mut node = prop.build(root, Vec2::ZERO, 0.0);
            match kind {
                PropKind::Campfire => kindle(&mut node),
                PropKind::Chest | PropKind::Cage => *solid(&mut node).highlight = USABLE,
                PropKind::Urn | PropKind::Pod => {}
            }
            let moving_part = moving_part.map_or(Handle::NONE.into(), |name| node.part(name));
            node.script(Prop {
                kind: kind.into(),
                solid: node.part("solid"),
                moving_part,
            })
        })?;
    }
    for element in SEALS {
        prefabs.write(output, &format!("shrine-{}", element.name()), |graph, _| {
            shrine(&mut Branch::root(graph), element, materials)
        })?;
    }
    prefabs.write(output, "gate", |graph, _| {
        let root = &mut Branch::root(graph);
        let mut gate = things::gate(SEALS, materials).build(root, Vec2::ZERO, 0.0);
        let seals = SEALS.map(|element| Seal {
            element,
            node: *gate.part(element.name()),
        });
        gate.script(Gate {
            bars: gate.part("bars"),
            seals: seals.to_vec().into(),
            ..Default::default()
        })
    })
}

fn solid<'a>(prop: &'a mut Branch) -> &'a mut Solid {
    let solid = prop.part("solid").to_variant::<Solid>();
    &mut prop.graph[solid]
}

fn kindle(fire: &mut Branch) {
    fire.add(flame(Vec3::ZERO, 1.45));
    fire.particles(
        Particles {
            count: 16,
            lifetime: 1.6,
            radius: 0.3,
            ..Particles::stream([SPARK, CORAL])
        }
        .at(Vec3::Y * 0.8),
    );
    fire.light(Vec3::Y * 1.1, 0xff9040, 3.0, 3.4);
}

fn shrine(root: &mut Branch, element: Element, materials: &Materials) -> Handle<Node> {
    let glow = super::cast::tint(element);
    let mut shrine = things::shrine(element, materials).build(root, Vec2::ZERO, 0.0);
    let stone = solid(&mut shrine);
    (*stone.highlight, *stone.status) = (USABLE, Some(presets::status(element)));
    shrine.add(decal(named("runes"), "runes", 2.5, rgba(glow, 210)));
    shrine.particles(
        Particles {
            radius: 0.9,
            ..Particles::stream(cast::colours(element))
        }
        .glinting()
        .at(Vec3::Y * 2.0),
    );
    shrine.light(Vec3::Y * 2.4, glow, 1.8, 5.0);
    shrine.script(Shrine {
        element: element.into(),
        solid: shrine.part("solid"),
        crystal: shrine.part("crystal"),
        runes: shrine.part("runes"),
        aura: vec![*shrine.part("particles"), *shrine.part("light")].into(),
    })
}

//! The status overlays with the prefabs that they bring, and each biome's clouds.

use super::{
    art::{
        self,
        palette::*,
        sprites::{Icon, Sprite},
    },
    nodes::{Branch, flame, flipbook, icon, rgba},
    particles::Particles,
};
use crate::{
    level::{self, rgb},
    output::{Output, Result, resource},
};
use diorama_game::wilds::Element;
use fyrox::{core::algebra::Vector2, scene::Scene};
use fyrox_diorama::{Clouds, CloudsResource, Facing, StatusOverlay, StatusResource};
use glam::{Vec3, vec3};

#[derive(Clone, Copy, PartialEq)]
pub enum Biome {
    Meadow,
    Tundra,
    Arena,
}

impl Biome {
    pub fn name(self) -> &'static str {
        ["meadow", "tundra", "arena"][self as usize]
    }
}

pub fn clouds(biome: Biome) -> CloudsResource {
    resource(&clouds_path(biome))
}

pub fn status(element: Element) -> StatusResource {
    resource(&status_path(element, "status"))
}

fn clouds_path(biome: Biome) -> String {
    format!("data/wilds/{}.clouds", biome.name())
}

fn status_path(element: Element, extension: &str) -> String {
    let name = ["fire", "poison", "cold", "stun"][element as usize];
    format!("data/wilds/status/{name}.{extension}")
}

pub fn write(output: &mut Output) -> Result {
    for (biome, cover, size, softness, wind, shade) in [
        (Biome::Meadow, 0.28, 7.0, 0.18, 0.55, 0xc2d0f6),
        (Biome::Tundra, 0.52, 5.0, 0.35, 1.5, 0xc2ccf8),
        (Biome::Arena, 0.12, 4.0, 0.3, 2.6, 0xdcd0f4),
    ] {
        let mut clouds = Clouds::default();
        (clouds.cover, clouds.size, clouds.softness) = (cover, size, softness);
        clouds.velocity = Vector2::new(wind, wind * 0.3);
        clouds.shade = rgb(shade);
        output.file(&clouds_path(biome), clouds.to_text()?)?;
    }
    for element in Element::ALL {
        let (bottom, top, highlight, rise) = match element {
            Element::Fire => (0xc83808, 0x300800, AMBER, 0.9),
            Element::Poison => (0x388008, 0x280840, VENOM, 0.3),
            Element::Frost => (0x1860d0, 0x103058, 0xe6fbff, 0.0),
            Element::Storm => (0x40208a, 0x504008, SPARK, -1.6),
        };
        let mut status = StatusOverlay::default();
        (status.bottom, status.top) = (rgb(bottom), rgb(top));
        status.highlight = Some(art::texture(&format!("overlay-{}", element.name())));
        status.highlight_tint = rgba(highlight, 170);
        status.highlight_scroll = Vector2::new(0.0, rise);
        status.effect = Some(resource(&status_path(element, "rgs")));
        output.scene(&status_path(element, "rgs"), &mut effect(element))?;
        output.file(&status_path(element, "status"), status.to_text()?)?;
    }
    Ok(())
}

/// What goes under a figure about 1.8 m tall.
fn effect(element: Element) -> Scene {
    let mut scene = level::empty_scene(rgb(0xffffff));
    let mut root = Branch::root(&mut scene.graph);
    let waist = Vec3::Y * 0.8;
    match element {
        Element::Fire => {
            root.add(flame(vec3(-0.35, 0.1, 0.0), 0.7));
            root.add(flame(vec3(0.35, 0.6, 0.0), 0.55));
            root.add(Particles::stream([SPARK, CORAL]).at(waist));
            root.light(waist, AMBER, 2.0, 2.6);
        }
        Element::Poison => {
            root.add(icon(level::at("skull", Vec3::Y * 2.05), Icon::Skull, 0.45));
            root.add(
                Particles {
                    size: 0.1,
                    rise: 0.9,
                    count: 8,
                    ..Particles::stream([VENOM, TEAL])
                }
                .at(waist),
            );
        }
        Element::Frost => {
            let mut shards = icon(level::at("shards", Vec3::Y * -0.25), Icon::Shards, 1.4);
            *shards.facing = Facing::Upright;
            root.add(shards);
            root.add(
                Particles {
                    rise: -0.5,
                    radius: 0.7,
                    count: 6,
                    ..Particles::stream([0xffffff, ICE])
                }
                .glinting()
                .at(waist),
            );
        }
        Element::Storm => {
            root.add(flipbook(
                level::at("stars", Vec3::Y * 1.9),
                Sprite::Stars,
                1.2,
                45,
            ));
        }
    }
    scene
}

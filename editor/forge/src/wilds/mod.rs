//! The wilds: floating islands, a wizard and what it fights.

pub mod art;
mod cast;
pub mod clay;
pub mod foliage;
pub mod land;
mod map;
pub mod nodes;
pub mod particles;
mod pools;
pub mod presets;
pub mod props;
mod scenery;
mod things;
mod void;

use crate::{
    level::{self, rgb},
    output::{Output, Result},
    prefab::Prefabs,
};

use fyrox::{core::pool::Handle, scene::node::Node};
use fyrox_diorama::{Fog, Stage};
use glam::vec3;
use nodes::{Branch, named};
use presets::Biome;

pub fn forge(output: &mut Output) -> Result {
    art::write(output)?;
    presets::write(output)?;

    let mut scene = level::empty_scene(rgb(0x9ca4d0));
    let sun = level::sun(&mut scene.graph, vec3(-0.62, 0.8, 0.42), rgb(0xffe4b4), 3.4);
    // Two cascades are enough. The first holds only air, and so costs little.
    level::cascades(&mut scene.graph, sun, [10.0, 29.0, 42.0]);

    let (map, materials) = (map::Map::new(), clay::Materials::write(output)?);
    let mut prefabs = Prefabs::default();
    cast::write(output, &mut prefabs)?;
    things::write(output, &mut prefabs, &materials)?;
    let root = &mut Branch::root(&mut scene.graph);
    root.instance(&prefabs, "wilds-level", glam::Vec2::ZERO, 0.0);
    land::lay(root, &map, &materials);
    let (player, clearings) = scenery::arrange(root, &map, &materials, &prefabs);
    foliage::sow(root, &map, &clearings);
    void::open(root, &map, &materials);

    let mist = mist(root);
    root.add(stage(player, mist));
    output.scene("data/wilds.rgs", &mut scene)
}

/// Mist lies among the ruins of the court, over the fen and around the arena.
fn mist(root: &mut Branch) -> Fog {
    let mut fog = Fog::default();
    (fog.mist_colour, fog.mist_density, fog.mist_patchiness) = (rgb(0xeae2ff), 0.7, 0.97);
    (fog.mist_height, fog.mist_falloff, fog.mist_depth) = (0.15, 0.36, 0.25);
    let mut banks = root.group(named("mist"));
    for (x, z, radius) in [(-1.5, -25.0, 10.5), (-24.5, -14.0, 6.5), (0.0, -31.8, 5.5)] {
        let bank = banks.group(level::at("bank", vec3(x, 0.0, z)));
        let transform = bank.graph[bank.node].local_transform_mut();
        transform.set_scale(glam::Vec3::splat(radius).into());
        fog.mist_banks.push(bank.node);
    }
    fog
}

fn stage(player: Handle<Node>, fog: Fog) -> Stage {
    let mut stage = Stage::new(named("stage"));
    *stage.focus = player;
    *stage.clouds = Some(presets::clouds(Biome::Meadow));
    *stage.fog = fog;
    stage.outline.width = 3.0;
    stage.outline.crease_angle = 66.0;
    stage.glow.strength = 0.7;
    stage.wind.strength = 0.13;
    stage.wind.trample = 0.6;
    stage.grade.vignette = 0.3;
    stage
}

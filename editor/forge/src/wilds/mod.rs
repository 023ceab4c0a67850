//! The wilds: floating islands, a wizard and what it fights.

mod art;
mod cast;
mod clay;
mod foliage;
mod land;
mod map;
mod nodes;
mod particles;
mod presets;
mod props;
mod scenery;
mod void;

use crate::{
    level::{self, rgb},
    output::{Output, Result},
};
use diorama_game::wilds::{FIELD_OF_VIEW, camera_pose};
use fyrox::{
    core::pool::Handle,
    scene::{
        camera::{CameraBuilder, PerspectiveProjection, Projection},
        light::directional::{DirectionalLight, FrustumSplitOptions},
        node::Node,
    },
};
use fyrox_diorama::Stage;
use glam::vec3;
use nodes::{Branch, named};
use presets::Biome;

pub fn forge(output: &mut Output) -> Result {
    art::write(output)?;
    presets::write(output)?;

    let mut scene = level::empty_scene(rgb(0x9ca4d0));
    let sun = level::sun(&mut scene.graph, vec3(-0.62, 0.8, 0.42), rgb(0xffe4b4), 3.4);
    if let Some(sun) = scene.graph[sun].cast_mut::<DirectionalLight>() {
        // Nothing is nearer the camera than the treetops.
        let far_planes = [24.0, 29.0, 42.0];
        sun.csm_options.split_options = FrustumSplitOptions::Absolute { far_planes };
    }

    let (map, materials) = (map::Map::new(), clay::Materials::new());
    let root = &mut Branch::root(&mut scene.graph);
    let (eye, rotation) = camera_pose(scenery::START, 1.0);
    let camera = CameraBuilder::new(level::posed("camera", eye, rotation)).with_projection(
        Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW.to_radians(),
            z_near: 2.0,
            z_far: 130.0,
        }),
    );
    root.add_node(camera.build_node());
    land::lay(root, &map, &materials);
    let (player, clearings) = scenery::arrange(root, &map, &materials);
    foliage::sow(root, &map, &clearings);
    void::open(root, &map, &materials);
    cast::templates(root);
    root.add(stage(player));
    output.scene("data/wilds.rgs", scene)
}

fn stage(player: Handle<Node>) -> Stage {
    let mut stage = Stage::new(named("stage"));
    *stage.focus = player;
    *stage.clouds = Some(presets::clouds(Biome::Meadow));
    stage.outline.width = 3.0;
    stage.outline.crease_angle = 66.0;
    stage.glow.strength = 0.7;
    stage.wind.strength = 0.13;
    stage.wind.trample = 0.6;
    stage.grade.vignette = 0.3;
    stage
}

//! Animated figures of twenty parts, four waving arms of five: as rigs, and as stock nodes.

use super::{
    cases::Animate,
    crowds::{self, CELL, SPRITE},
};
use crate::{failure::Failure, output};

use fyrox::{
    core::algebra::Vector3,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::{
    ArtResource, Rig,
    import::{self, Asset},
};
use serde_json::{Map, Value, json};

const BONES: usize = 20;
const ARM: usize = 5;
/// From one joint to the next, in metres.
const REACH: f32 = 0.25;
/// How far a joint swings each way in one second, in degrees.
const SWING: f32 = 15.0;
const PIXELS_PER_METRE: f32 = CELL as f32 / SPRITE;

/// The angle at which a bone rests, in degrees: the arms fan out upwards.
fn rest(bone: usize) -> f32 {
    if bone.is_multiple_of(ARM) {
        30.0 + 40.0 * (bone / ARM) as f32
    } else {
        0.0
    }
}

pub fn rigs(count: usize) -> Result<(Scene, Animate), Failure> {
    let art = skeleton()?;
    let (mut scene, still) = crowds::empty();
    for place in crowds::places(count) {
        let mut rig = Rig::default();
        (*rig.art, *rig.pixels_per_metre) = (Some(art.clone()), PIXELS_PER_METRE);
        rig.play("wave");
        rig.set_position(place.into());
        scene.graph.add_node(Node::new(rig));
    }
    Ok((scene, still))
}

/// A sprite for each bone, turned by code, which costs less than the engine's animation player.
pub fn stock_parts(count: usize) -> (Scene, Animate) {
    let material = crowds::sprite_material();
    let (mut scene, _) = crowds::empty();
    let graph = &mut scene.graph;
    let mut parts = Vec::new();
    for place in crowds::places(count) {
        for bone in 0..BONES {
            let part = crowds::sprite(graph, &material, 0);
            match parts.last().filter(|_| bone % ARM != 0) {
                Some(&parent) => {
                    graph.link_nodes(part, parent);
                    graph[part].set_position(Vector3::x() * REACH);
                }
                None => graph[part].set_position(place.into()),
            }
            parts.push(part);
        }
    }
    let wave = move |graph: &mut Graph, seconds: f32| {
        let swing = SWING * (1.0 - 2.0 * (seconds % 2.0 - 1.0).abs());
        for (index, &part) in parts.iter().enumerate() {
            graph[part].set_rotation_z((rest(index % BONES) + swing).to_radians());
        }
    };
    (scene, Box::new(wave))
}

/// Writes the figure as a Spine export, and reads it back as a user's would be.
fn skeleton() -> Result<ArtResource, Failure> {
    let (mut bones, mut slots, mut skin, mut keys) =
        (Vec::new(), Vec::new(), Map::new(), Map::new());
    bones.push(json!({"name": "root"}));
    for bone in 0..BONES {
        let name = format!("part{bone}");
        let (parent, x) = match bone % ARM {
            0 => ("root".to_owned(), 0.0),
            _ => (format!("part{}", bone - 1), REACH * PIXELS_PER_METRE),
        };
        bones.push(json!({"name": name, "parent": parent, "x": x, "rotation": rest(bone)}));
        slots.push(json!({"name": name, "bone": name, "attachment": "disc"}));
        skin.insert(
            name.clone(),
            json!({"disc": {"width": CELL, "height": CELL}}),
        );
        let rotate = [(0, -SWING), (1, SWING), (2, -SWING)]
            .map(|(time, value)| json!({"time": time, "value": value}));
        keys.insert(name, json!({"rotate": rotate}));
    }
    let export: Value = json!({
        "skeleton": {"spine": "4.2.0"},
        "bones": bones,
        "slots": slots,
        "skins": [{"name": "default", "attachments": skin}],
        "animations": {"wave": {"bones": keys}},
    });

    let folder =
        tempfile::tempdir().map_err(|error| Failure::file(&std::env::temp_dir(), error))?;
    let (path, page) = (folder.path().join("puppet.json"), crowds::atlas());
    let atlas = format!(
        "puppet.png\nsize:{},{CELL}\ndisc\nbounds:0,0,{CELL},{CELL}\n",
        page.width()
    );
    output::bytes(&path, output::to_json(&export))?;
    output::bytes(&path.with_extension("atlas"), atlas)?;
    output::png(&path.with_extension("png"), &page)?;
    match import::load(&path)
        .map_err(|error| Failure::Input(error.to_string()))?
        .asset
    {
        Asset::Rig(art) => Ok(art),
        _ => Err(Failure::file(&path, "it was not read as a rig")),
    }
}

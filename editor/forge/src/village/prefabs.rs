//! The isometric player, a villager and a lantern.

use super::scene::{card, lamplight};
use crate::{
    level::at,
    output::{Output, Result, resource},
    prefab::Prefabs,
};
use diorama_game::scripts::{IsometricCamera, IsometricPlayer, Lantern, Villager};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        base::BaseBuilder, camera::CameraBuilder, graph::Graph, light::BaseLight, node::Node,
        pivot::PivotBuilder,
    },
};
use fyrox_diorama::{Card, Mark};
use glam::{Vec3, vec3};

pub fn prefabs(output: &mut Output) -> Result<Prefabs> {
    let mut prefabs = Prefabs::default();
    prefabs.write(output, "isometric-player", |graph, _| player(graph))?;
    prefabs.write(output, "villager", |graph, _| {
        let base = at("villager", Vec3::ZERO).with_script(Villager::default());
        let villager = figure(graph, base, "farmer");
        graph.add_node(Node::new(villager))
    })?;
    prefabs.write(output, "lantern", |graph, _| lantern(graph))?;
    Ok(prefabs)
}

/// Someone over a blob shadow.
fn figure(graph: &mut Graph, base: BaseBuilder, sheet: &str) -> Card {
    let mut shadow = Mark::new(at("shadow", Vec3::ZERO));
    *shadow.radius = 0.45;
    shadow.colour.a = 110;
    card(
        base.with_child(graph.add_node(Node::new(shadow))),
        sheet,
        "idle-down",
    )
}

fn player(graph: &mut Graph) -> Handle<Node> {
    let mut figure = figure(graph, at("player", Vec3::ZERO), "player");
    figure.look.xray = Color::from_rgba(255, 236, 190, 170);
    let figure = graph.add_node(Node::new(figure));
    let camera = at("camera", Vec3::ZERO).with_script(IsometricCamera::default());
    let camera = CameraBuilder::new(camera).build(graph).to_base();
    IsometricCamera::frame(graph, camera, Vec3::ZERO);
    let script = IsometricPlayer {
        figure: figure.into(),
        camera: camera.into(),
        ..Default::default()
    };
    let base = at("isometric player", Vec3::ZERO)
        .with_child(figure)
        .with_child(camera);
    PivotBuilder::new(base.with_script(script))
        .build(graph)
        .to_base()
}

fn lantern(graph: &mut Graph) -> Handle<Node> {
    let light = lamplight(graph, "lantern-light", vec3(0.0, 2.0, 0.7), 5.0);
    graph[light].set_enabled(false);
    // For scenes that have no day and night to set it.
    if let Some(light) = graph[light].component_mut::<BaseLight>() {
        light.set_intensity(3.0);
    }
    let script = Lantern {
        light: light.into(),
        ..Default::default()
    };
    let mut post = card(
        at("lantern", Vec3::ZERO)
            .with_child(light)
            .with_script(script),
        "lantern",
        "dark",
    );
    post.picture.emission_map = Some(resource("data/village/lantern-emission.png"));
    post.look.emission = 1.3;
    graph.add_node(Node::new(post))
}

//! The isometric player, a villager, a lantern, and two kinds of lost thing.

use super::scene::{card, lamplight};
use crate::{
    level::at,
    output::{Output, Result, resource},
    prefab::Prefabs,
};
use diorama_game::{
    scripts::{IsometricCamera, IsometricPlayer, Lantern, Villager},
    village::{Hiding, Stray},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        base::BaseBuilder, camera::CameraBuilder, graph::Graph, light::BaseLight, node::Node,
        pivot::PivotBuilder,
    },
};
use fyrox_diorama::{Blend, Card, Directions, Mark};
use glam::{Vec3, vec3};

/// The silhouette of whoever a house hides.
const XRAY: Color = Color::from_rgba(255, 236, 190, 170);

pub fn prefabs(output: &mut Output) -> Result<Prefabs> {
    let mut prefabs = Prefabs::default();
    prefabs.write(output, "isometric-player", |graph, _| player(graph))?;
    prefabs.write(output, "villager", |graph, _| {
        let base = at("villager", Vec3::ZERO).with_script(Villager::default());
        let villager = figure(graph, base, "farmer");
        graph.add_node(Node::new(villager))
    })?;
    prefabs.write(output, "lantern", |graph, _| lantern(graph))?;
    prefabs.write(output, "kitten", |graph, _| kitten(graph))?;
    prefabs.write(output, "sunken", |graph, _| sunken(graph))?;
    Ok(prefabs)
}

/// Someone over a blob shadow.
fn figure(graph: &mut Graph, base: BaseBuilder, sheet: &str) -> Card {
    let mut shadow = Mark::new(at("shadow", Vec3::ZERO));
    *shadow.radius = 0.45;
    shadow.colour.a = 110;
    turning(base.with_child(graph.add_node(Node::new(shadow))), sheet)
}

/// A card that shows the side of itself that the camera is on.
fn turning(base: BaseBuilder, sheet: &str) -> Card {
    let mut card = card(base, sheet, "idle");
    *card.directions = Directions::tags();
    card
}

fn kitten(graph: &mut Graph) -> Handle<Node> {
    let stray = Stray {
        prompt: "Call the kitten".to_owned().into(),
        hint: "A mew, from another side. Turn the camera"
            .to_owned()
            .into(),
        reach: 5.0.into(),
        mews: true.into(),
        ..Default::default()
    };
    let mut kitten = turning(at("kitten", Vec3::ZERO).with_script(stray), "kitten");
    kitten.look.xray = XRAY;
    graph.add_node(Node::new(kitten))
}

fn sunken(graph: &mut Graph) -> Handle<Node> {
    let stray = Stray {
        reach: 4.5.into(),
        hiding: Hiding::UnderWater.into(),
        prompt: "Fish it out".to_owned().into(),
        hint: "The water mirrors the sky. Look straight down"
            .to_owned()
            .into(),
        ..Default::default()
    };
    let base = at("sunken", Vec3::ZERO).with_script(stray);
    let mut thing = card(base, "belongings", "bell");
    *thing.blend = Blend::Alpha;
    thing.look.lit = false;
    graph.add_node(Node::new(thing))
}

fn player(graph: &mut Graph) -> Handle<Node> {
    let mut figure = figure(graph, at("player", Vec3::ZERO), "player");
    figure.look.xray = XRAY;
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

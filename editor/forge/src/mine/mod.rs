//! The mine: its textures, its two interfaces, and the level.

mod air;
mod camp;
mod chambers;
mod drill;
mod gloves;
mod kit;
mod layouts;
mod life;
mod machines;
mod patterns;
mod props;
mod rock;
mod skin;
mod textures;

use crate::{
    level::{self, at, posed, rgb},
    output::{Output, Result},
    prefab::{Prefabs, part},
};
use diorama_game::{
    common::SPOTS,
    mine::MineLevel,
    scripts::{Drill, FirstPersonPlayer},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        camera::CameraBuilder,
        graph::Graph,
        light::{BaseLightBuilder, spot::SpotLightBuilder},
        node::Node,
        pivot::PivotBuilder,
    },
};
use fyrox_diorama::{Anchor, Stage, ViewModel};
use glam::{Quat, Vec3, vec3};

pub fn forge(output: &mut Output) -> Result {
    let materials = textures::forge(output)?;
    let prefabs = write_prefabs(output, &materials)?;
    let mut scene = level::empty_scene(rgb(0x4c5470));
    scene.rendering_options.clear_color = Some(rgb(0x0c0a16));
    let graph = &mut scene.graph;

    let mut stage = Stage::new(at("stage", Vec3::ZERO));
    stage.glow.strength = 1.1;
    stage.grade.vignette = 0.4;
    stage.grade.saturation = 1.08;
    *stage.fog = air::fog();
    stage.wind.strength = 0.04;
    let stage = graph.add_node(Node::new(stage));

    let mut additions = rock::build(graph, &materials);
    additions.extend(camp::furnish(graph, &materials, layouts::terminal(output)?));
    additions.push(life::populate(output, graph, &materials)?);
    additions.push(air::daylight(graph, &materials));
    let root = graph.root();
    let player = prefabs.place(
        graph,
        root,
        "first-person-player",
        vec3(0.6, 0.0, -10.6),
        -3.0,
    );
    let lamp = part(graph, player, "lamp");
    air::dust(graph, &materials, lamp);
    let flash = at("flash", Vec3::ZERO)
        .with_cast_shadows(false)
        .with_visibility(false);
    let flash = level::lamp(graph, flash, rgb(0xffb060), 1.3, 2.6);
    spots(graph);
    let [cave, terminal] = ["cave", "terminal"].map(|name| part(graph, root, name).into());
    let script = MineLevel {
        cave,
        terminal,
        flash: flash.into(),
        stage: stage.into(),
        additions: additions.into(),
        ..Default::default()
    };
    PivotBuilder::new(at("level", Vec3::ZERO).with_script(script)).build(graph);
    output.scene("data/mine.rgs", &mut scene)
}

/// The drill and the first-person player.
pub fn prefabs(output: &mut Output) -> Result<Prefabs> {
    let materials = textures::forge(output)?;
    write_prefabs(output, &materials)
}

fn write_prefabs(output: &mut Output, materials: &textures::Materials) -> Result<Prefabs> {
    let (mut prefabs, gauges) = (Prefabs::default(), layouts::gauges(output)?);
    prefabs.write(output, "drill", |graph, _| {
        let model = drill::build(graph, materials, gauges);
        tool(graph, model)
    })?;
    prefabs.write(output, "first-person-player", player)?;
    Ok(prefabs)
}

fn tool(graph: &mut Graph, model: Handle<Node>) -> Handle<Node> {
    let sway = PivotBuilder::new(at("sway", Vec3::ZERO).with_child(model))
        .build(graph)
        .to_base();
    let mut script = Drill::default();
    for (field, name) in [
        (&mut script.sway, "sway"),
        (&mut script.model, "drill"),
        (&mut script.body, "drill body"),
        (&mut script.bit, "bit"),
        (&mut script.tip, "tip"),
        (&mut script.exhaust, "exhaust"),
        (&mut script.lamp_glass, "lamp glass"),
        (&mut script.gauges, "gauges"),
    ] {
        **field = part(graph, sway, name);
    }
    let mut tool = ViewModel::new(at("tool", Vec3::ZERO).with_child(sway).with_script(script));
    *tool.fov = Some(55.0);
    *tool.anchor = Anchor::Right;
    graph.add_node(Node::new(tool))
}

fn player(graph: &mut Graph, prefabs: &Prefabs) -> Handle<Node> {
    // A spot light shines down its own Y. The game moves this one to the drill's lamp; it is saved
    // behind the eye, where its icon does not fill the editor's view.
    let forwards = Quat::from_rotation_arc(Vec3::NEG_Y, Vec3::Z);
    let beam = BaseLightBuilder::new(posed("lamp", vec3(-0.1, -0.03, -0.1), forwards))
        .with_color(rgb(0xfff0d8))
        .with_intensity(4.0)
        .with_scatter_enabled(false);
    let lamp = SpotLightBuilder::new(beam)
        .with_hotspot_cone_angle(25_f32.to_radians())
        .with_falloff_angle_delta(45_f32.to_radians())
        .with_distance(14.0)
        .build(graph);
    let unshadowed = |name, position| at(name, position).with_cast_shadows(false);
    let helmet = level::lamp(
        graph,
        unshadowed("helmet light", vec3(0.25, 0.2, 0.1)),
        rgb(0xffeedd),
        3.0,
        1.75,
    );

    let eye = at("camera", Vec3::Y * 1.55)
        .with_child(lamp)
        .with_child(helmet);
    let camera = CameraBuilder::new(eye)
        .with_fov(68_f32.to_radians())
        .with_z_near(0.04)
        .with_z_far(70.0)
        .build(graph);
    let tool = prefabs.place(graph, camera.to_base(), "drill", Vec3::ZERO, 0.0);
    let script = FirstPersonPlayer {
        camera: camera.to_base().into(),
        tool: tool.into(),
        lamp: lamp.to_base().into(),
        ..Default::default()
    };
    PivotBuilder::new(
        at("player", Vec3::ZERO)
            .with_child(camera)
            .with_script(script),
    )
    .build(graph)
    .to_base()
}

fn spots(graph: &mut Graph) {
    let group = PivotBuilder::new(at(SPOTS, Vec3::ZERO)).build(graph);
    let at_face = rock::GEODE.with_x(rock::FACE + 0.38);
    let counter = camp::TERMINAL + camp::yaw(camp::TERMINAL_YAW) * vec3(0.25, 0.0, 1.9);
    let spots = [
        ("open", rock::GEODE.with_x(-2.2), -90.0),
        ("wall", at_face, -90.0),
        ("viewmodel", at_face + vec3(0.52, 0.0, -0.5), -90.0),
        ("counter", counter, camp::TERMINAL_YAW + 180.0),
        ("geode", rock::GEODE + Vec3::X * 0.8, -90.0),
        ("incline", vec3(14.0, 0.0, -10.0), 0.0),
        ("cavern", vec3(2.5, -7.0, 1.5), -15.0),
        ("fog", vec3(-0.7, 0.2, 4.4), -12.0),
        ("machines", vec3(1.4, 0.0, -9.6), -176.0),
        ("garden", vec3(-10.5, -6.2, 16.5), -100.0),
        ("grotto", vec3(-6.5, -12.5, 4.0), -135.0),
        ("furnace", vec3(-3.5, -20.0, 12.0), 130.0),
    ];
    for (name, position, yaw) in spots {
        let spot = level::spot(graph, name, position, yaw);
        if name == "fog" {
            // It looks down on the mist.
            let down = camp::yaw(yaw) * Quat::from_rotation_x(0.17);
            graph[spot].local_transform_mut().set_rotation(down.into());
        }
        graph.link_nodes(spot, group);
    }
}

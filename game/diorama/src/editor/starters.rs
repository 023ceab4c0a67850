//! What the Create menu makes: each node with enough in it to be seen at once, for the user to
//! replace with art of their own. Everything here is embedded in the scene.

use super::{open_scene::OpenScene, widgets};
use crate::{prelude::*, *};
use fyrox::{
    material::{Material, MaterialResource},
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        transform::TransformBuilder,
    },
};

/// Builds a node and its children at the origin.
pub(super) type Starter = fn(&mut Graph) -> Handle<Node>;

/// The starter for an item of the Create menu.
pub(super) fn named(name: &str) -> Option<Starter> {
    Some(match name {
        "Card" => card,
        "CardField" => card_field,
        "Focus" => |graph| graph.add_node(Node::new(Focus::new(base("Focus")))),
        "Ground" => ground,
        "Mark" => |graph| graph.add_node(Node::new(Mark::new(base("Mark")))),
        "Panel" => |graph| graph.add_node(Node::new(Panel::new(base("Panel")))),
        "Rig" => |graph| graph.add_node(Node::new(Rig::new(base("Rig")))),
        "Solid" => solid,
        "SpriteAnchor" => sprite_anchor,
        "Stage" => stage,
        "ViewModel" => view_model,
        _ => return None,
    })
}

/// Adds a starter under `parent`, or else in the middle of the viewport with whatever it needs:
/// a camera for a tool, ground for a mark, a sprite for an anchor.
pub(super) fn add(scene: &mut OpenScene, starter: Starter, parent: Option<Handle<Node>>) {
    // Found first, or the ray would hit the new node.
    let point = scene.point_at(scene.view.camera_controller.screen_size / 2.0);
    let node = starter(scene.graph);
    let is_tool = scene.graph[node].cast::<ViewModel>().is_some();
    let is_mark = scene.graph[node].cast::<Mark>().is_some();
    let is_panel = scene.graph[node].cast::<Panel>().is_some();
    let is_anchor = scene.graph[node].cast::<SpriteAnchor>().is_some();

    let selected_sprite = scene
        .selection()
        .find(|(_, node)| node.cast::<Card>().is_some() || node.cast::<Rig>().is_some())
        .map(|(handle, _)| handle);
    let parent = parent.or(selected_sprite.filter(|_| is_anchor));
    let selected_camera = scene
        .selection()
        .find(|(_, node)| node.is_camera())
        .map(|(handle, _)| handle);
    let camera = selected_camera.or_else(|| scene.find::<Camera>());
    if let Some(parent) = parent.or(camera.filter(|_| is_tool)) {
        return scene.add(node, parent, node);
    }

    let (top, lift) = if is_tool {
        let camera = CameraBuilder::new(base("Camera")).build(scene.graph);
        (camera.to_base(), 1.6)
    } else if is_mark && scene.find::<Ground>().is_none() {
        (ground(scene.graph), 0.0)
    } else if is_anchor {
        (card(scene.graph), 0.0)
    } else {
        (node, if is_panel { 1.0 } else { 0.0 })
    };
    if top != node {
        scene.graph.link_nodes(node, top);
    }
    scene.place(top, point + Vector3::y() * lift);
    scene.add(top, scene.root(), node);
}

fn base(name: &str) -> BaseBuilder {
    BaseBuilder::new().with_name(name)
}

fn block(graph: &mut Graph, name: &str, centre: Vec3, size: Vec3, colour: Color) -> Handle<Node> {
    let mut material = Material::standard();
    material.set_property("diffuseColor", colour);
    let cube = SurfaceResource::new_embedded(SurfaceData::make_cube(Mat4::from_scale(size).into()));
    let surface = SurfaceBuilder::new(cube).with_material(MaterialResource::new_embedded(material));
    let place = TransformBuilder::new().with_local_position(centre.into());
    MeshBuilder::new(base(name).with_local_transform(place.build()))
        .with_surfaces(vec![surface.build()])
        .build(graph)
        .to_base()
}

fn card(graph: &mut Graph) -> Handle<Node> {
    let mut card = Card::new(base("Card"));
    card.picture.texture = pixel_art(&[
        "....####....",
        "..##oooo##..",
        ".#oo++oooo#.",
        ".#o++ooooo#.",
        "#oo+ooooooo#",
        "#oooooo+ooo#",
        "#ooooo++ooo#",
        ".#oooooooo#.",
        ".##oooooo##.",
        "...##==##...",
        "....#==#....",
        "....#==#....",
        "....#==#....",
        "...#====#...",
    ]);
    card.picture.pixels_per_metre = 8.0;
    graph.add_node(Node::new(card))
}

fn card_field(graph: &mut Graph) -> Handle<Node> {
    let mut field = CardField::new(base("CardField"));
    field.picture.texture = pixel_art(&["..+..", "+.+.+", "o.o.o", ".ooo.", ".#o#."]);
    field.picture.pixels_per_metre = 12.0;
    field.look.sway = 1.0;
    *field.cards = super::scatter::scattered(60, 1.5, 1);
    graph.add_node(Node::new(field))
}

fn ground(graph: &mut Graph) -> Handle<Node> {
    // Its top is just above the editor's grid, with which it would flicker.
    let floor = block(
        graph,
        "Floor",
        Vec3::Y * -0.09,
        Vec3::new(6.0, 0.2, 6.0),
        Color::opaque(176, 168, 120),
    );
    graph.add_node(Node::new(Ground::new(base("Ground").with_child(floor))))
}

fn solid(graph: &mut Graph) -> Handle<Node> {
    let pillar = block(
        graph,
        "Pillar",
        Vec3::Y * 1.25,
        Vec3::new(0.8, 2.5, 0.8),
        Color::opaque(170, 160, 175),
    );
    graph.add_node(Node::new(Solid::new(base("Solid").with_child(pillar))))
}

fn sprite_anchor(graph: &mut Graph) -> Handle<Node> {
    let label = PanelBuilder::label(base("Label"), "Name").build(graph);
    let anchor = SpriteAnchorBuilder::new(base("SpriteAnchor").with_child(label));
    anchor.build(graph).to_base()
}

fn stage(graph: &mut Graph) -> Handle<Node> {
    let mut stage = Stage::new(base("Stage"));
    stage.outline.width = 3.0;
    stage.glow.strength = 1.0;
    stage.wind.strength = 0.1;
    graph.add_node(Node::new(stage))
}

fn view_model(graph: &mut Graph) -> Handle<Node> {
    // A camera looks along +Z, with its right towards -X.
    let body = block(
        graph,
        "Body",
        Vec3::new(-0.2, -0.18, 0.55),
        Vec3::new(0.09, 0.1, 0.4),
        Color::opaque(235, 150, 40),
    );
    let grip = block(
        graph,
        "Grip",
        Vec3::new(-0.2, -0.28, 0.43),
        Vec3::new(0.06, 0.16, 0.07),
        Color::opaque(70, 65, 80),
    );
    graph.add_node(Node::new(ViewModel::new(
        base("ViewModel").with_child(body).with_child(grip),
    )))
}

fn pixel_art(rows: &[&str]) -> Option<TextureResource> {
    let (width, height) = (rows[0].len() as u32, rows.len() as u32);
    widgets::picture(width, height, |x, y| {
        match rows[y as usize].as_bytes()[x as usize] {
            b'#' => [38, 58, 48, 255],
            b'o' => [78, 150, 72, 255],
            b'+' => [160, 208, 96, 255],
            b'=' => [134, 90, 58, 255],
            _ => [0; 4],
        }
    })
}

//! Furnishes and lights the cave. The player starts at the camp, looking along +Z, so +X is left.

use super::{
    kit::{mesh, model},
    layouts, machines,
    props::{self, DECK, TERMINAL_SCREEN},
    rock::{CRYSTALS, RAMP_PITCH, ramp},
    textures::Materials,
};
use crate::level::{self, at, posed, rgb};
use diorama_game::{mine::Paint, scripts::Spinner};
use fyrox::{
    asset::Resource,
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::UserInterface,
    scene::{
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        light::point::PointLight,
        mesh::surface::Surface,
        node::Node,
        pivot::PivotBuilder,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
    },
};
use fyrox_diorama::Panel;
use glam::{Quat, Vec3, vec3};

pub const TERMINAL: Vec3 = vec3(3.5, 0.0, -6.3);
pub const TERMINAL_YAW: f32 = -140.0;
const TRACK_X: f32 = -0.7;
const LANTERN_LIGHT: u32 = 0xffc27e;

pub fn yaw(degrees: f32) -> Quat {
    Quat::from_rotation_y(degrees.to_radians())
}

/// Places props, each under the group that suits it.
struct Yard<'a> {
    graph: &'a mut Graph,
    props: Handle<Node>,
    lights: Handle<Node>,
    obstacles: Handle<Node>,
}

/// A position and a rotation.
type Pose = (Vec3, Quat);

impl Yard<'_> {
    fn prop(&mut self, name: &str, surface: &Surface, (position, rotation): Pose) -> Handle<Node> {
        let node = mesh(self.graph, posed(name, position, rotation), surface.clone());
        self.graph.link_nodes(node, self.props);
        node
    }

    /// A box that blocks the player, given relative to a prop's pose.
    fn obstacle(&mut self, (position, rotation): Pose, centre: Vec3, size: Vec3) {
        let collider =
            ColliderBuilder::new(posed("obstacle", position + rotation * centre, rotation))
                .with_shape(ColliderShape::cuboid(
                    size.x / 2.0,
                    size.y / 2.0,
                    size.z / 2.0,
                ))
                .build(self.graph);
        self.graph.link_nodes(collider, self.obstacles);
    }

    fn solid(&mut self, name: &str, surface: &Surface, pose: Pose, size: Vec3) {
        self.prop(name, surface, pose);
        self.obstacle(pose, Vec3::Y * size.y / 2.0, size);
    }

    /// Each light costs a software renderer about as much as the rock does, so there are few.
    fn light(
        &mut self,
        name: &str,
        position: Vec3,
        colour: u32,
        intensity: f32,
        radius: f32,
    ) -> Handle<Node> {
        let base = at(name, position).with_cast_shadows(false);
        let light = level::lamp(self.graph, base, rgb(colour), intensity, radius);
        self.graph.link_nodes(light, self.lights);
        light
    }

    /// A part of `machine` that turns about its Z, at `speed` in degrees a second.
    fn wheel(&mut self, machine: Handle<Node>, surface: &Surface, hub: Vec3, speed: f32) {
        let spinner = Spinner {
            speed: Vector3::new(0.0, 0.0, speed).into(),
        };
        let base = at("wheel", hub)
            .with_script(spinner)
            .with_cast_shadows(false);
        let wheel = mesh(self.graph, base, surface.clone());
        self.graph.link_nodes(wheel, machine);
    }

    fn lantern(&mut self, surface: &Surface, flame: Vec3) {
        let lantern = self.prop("lantern", surface, (flame, Quat::IDENTITY));
        self.graph[lantern].set_cast_shadows(false);
    }
}

/// Returns the nodes that version 0.1 did not have.
pub fn furnish(
    graph: &mut Graph,
    materials: &Materials,
    terminal: Resource<UserInterface>,
) -> [Handle<Node>; 2] {
    let [props, machines, lights] = ["props", "machines", "lights"].map(|name| {
        PivotBuilder::new(at(name, Vec3::ZERO))
            .build(graph)
            .to_base()
    });
    let [obstacles, machine_obstacles] = ["obstacles", "machine obstacles"].map(|name| {
        RigidBodyBuilder::new(at(name, Vec3::ZERO))
            .with_body_type(RigidBodyType::Static)
            .build(graph)
            .to_base()
    });
    let yard = &mut Yard {
        graph,
        props,
        lights,
        obstacles,
    };
    let lantern = model(&materials.prop, props::lantern);
    camp(yard, materials, &lantern);
    counter(yard, materials, terminal);
    railway(yard, materials, &lantern);
    incline(yard, materials, &lantern);
    depths(yard, materials);
    (yard.props, yard.obstacles) = (machines, machine_obstacles);
    machinery(yard, materials);
    [machines, machine_obstacles]
}

fn machinery(yard: &mut Yard, materials: &Materials) {
    let material = &materials.prop;
    let wheel =
        |paint, radius, spokes| model(material, |kit| machines::wheel(kit, paint, radius, spokes));

    let pose = (vec3(-3.4, 0.0, -14.0), yaw(35.0));
    let generator = yard.prop("generator", &model(material, machines::generator), pose);
    yard.obstacle(pose, vec3(0.0, 0.9, 0.1), vec3(2.3, 1.8, 1.2));
    yard.wheel(
        generator,
        &wheel(Paint::Red, 0.62, 6),
        machines::FLYWHEEL,
        260.0,
    );

    let pose = (vec3(1.6, 0.0, -15.7), yaw(-4.0));
    let crusher = yard.prop("crusher", &model(material, machines::crusher), pose);
    yard.obstacle(pose, Vec3::Y * 1.3, vec3(1.6, 2.6, 1.6));
    yard.wheel(
        crusher,
        &wheel(Paint::Yellow, 0.62, 5),
        machines::CRUSHER_WHEEL,
        -110.0,
    );

    let pose = (vec3(-2.9, DECK, -1.9), yaw(8.0));
    let headframe = yard.prop("headframe", &model(material, machines::headframe), pose);
    yard.obstacle(pose, Vec3::Y * 1.5, vec3(1.5, 3.0, 1.1));
    yard.wheel(
        headframe,
        &wheel(Paint::Red, 0.95, 8),
        machines::SHEAVE,
        24.0,
    );

    let pose = (vec3(4.9, 3.35, -5.5), yaw(35.0));
    let ventilator = yard.prop("ventilator", &model(material, machines::ventilator), pose);
    yard.wheel(
        ventilator,
        &model(material, machines::fan),
        Vec3::ZERO,
        200.0,
    );

    let services = model(material, |kit| machines::services(kit, 16.0));
    yard.prop("pipe", &services, (vec3(0.0, 3.9, -12.6), yaw(-7.0)));
    yard.prop("pipe", &services, (vec3(-3.9, 4.5, -12.4), yaw(88.0)));
}

fn camp(yard: &mut Yard, materials: &Materials, lantern: &Surface) {
    let material = &materials.prop;
    let portal = (vec3(0.0, 0.0, -4.6), Quat::IDENTITY);
    yard.prop("portal", &model(material, props::portal), portal);
    for x in [-4.3, 4.3] {
        yard.obstacle(portal, vec3(x, 2.0, 0.0), vec3(0.4, 4.0, 0.4));
    }
    let post = (vec3(-3.3, 0.0, -6.6), yaw(130.0));
    yard.solid(
        "lamp post",
        &model(material, props::lamp_post),
        post,
        vec3(0.2, 3.0, 0.2),
    );
    let flame = post.0 + post.1 * vec3(0.0, 2.1, 0.7);
    yard.lantern(lantern, flame);
    let light = yard.light("camp light", flame, LANTERN_LIGHT, 4.4, 9.0);
    let light = &mut yard.graph[light.to_variant::<PointLight>()];
    light.set_cast_shadows(true);
    light.set_shadow_bias(0.09);

    let (crate_box, barrel) = (
        model(material, props::crate_box),
        model(material, props::barrel),
    );
    for (x, y, z, turn) in [
        (-3.3, DECK, -3.6, 12.0),
        (-2.35, DECK, -3.0, -20.0),
        (-3.0, 1.05, -3.4, 40.0),
        (3.8, 0.0, -13.6, 25.0),
    ] {
        yard.solid(
            "crate",
            &crate_box,
            (vec3(x, y, z), yaw(turn)),
            Vec3::splat(0.9),
        );
    }
    for (x, z) in [(4.7, -7.6), (-4.1, -5.5), (2.9, -14.2)] {
        yard.solid(
            "barrel",
            &barrel,
            (vec3(x, 0.0, z), Quat::IDENTITY),
            vec3(0.65, 0.9, 0.65),
        );
    }
}

fn counter(yard: &mut Yard, materials: &Materials, layout: Resource<UserInterface>) {
    let pose = (TERMINAL, yaw(TERMINAL_YAW));
    let cabinet = yard.prop("cabinet", &model(&materials.prop, props::terminal), pose);
    yard.obstacle(pose, Vec3::Y * 1.15, vec3(2.0, 2.3, 0.9));
    let mut panel = Panel::new(at("terminal", TERMINAL_SCREEN));
    *panel.layout = Some(layout);
    *panel.size = Vector2::new(1.6, 1.0);
    *panel.resolution = layouts::TERMINAL_PIXELS;
    *panel.background = layouts::BACKGROUND;
    let panel = yard.graph.add_node(Node::new(panel));
    yard.graph.link_nodes(panel, cabinet);
}

fn railway(yard: &mut Yard, materials: &Materials, lantern: &Surface) {
    let material = &materials.prop;
    let on_track = |y, z| (vec3(TRACK_X, y, z), Quat::IDENTITY);
    let deck = (vec3(0.0, 0.0, -5.0), Quat::IDENTITY);
    yard.prop("deck", &model(material, props::deck), deck);
    yard.obstacle(deck, vec3(0.0, DECK - 0.2, 2.0), vec3(8.0, 0.4, 4.0));
    for (x, width) in [(-2.8, 2.0), (2.1, 3.4)] {
        yard.obstacle(deck, vec3(x, 0.5, 3.7), vec3(width, 1.0, 0.1));
    }
    yard.prop(
        "rails",
        &model(material, |kit| props::rails(kit, 24.0)),
        on_track(0.0, -17.0),
    );
    yard.obstacle(
        on_track(0.0, 3.0),
        Vec3::Y * (DECK - 0.2),
        vec3(1.6, 0.4, 8.0),
    );
    let bent = model(material, props::trestle_bent);
    for z in [0.5, 3.5, 6.5] {
        yard.prop("trestle", &bent, on_track(0.0, z));
        for side in [-1.0, 1.0] {
            let leg = (
                vec3(TRACK_X + side * 0.6, 0.0, z),
                Quat::from_rotation_z(side * 0.139),
            );
            yard.obstacle(leg, Vec3::NEG_Y * 4.4, vec3(0.24, 8.2, 0.24));
        }
    }
    let cart = model(material, props::cart);
    yard.solid(
        "cart",
        &cart,
        on_track(DECK + 0.1, -14.6),
        vec3(1.0, 1.0, 1.4),
    );
    yard.solid(
        "cart",
        &cart,
        on_track(DECK + 0.1, 2.0),
        vec3(1.0, 1.0, 1.4),
    );
    let post = (vec3(TRACK_X + 0.75, 0.0, 3.4), yaw(-90.0));
    yard.prop("lamp post", &model(material, props::lamp_post), post);
    yard.lantern(lantern, post.0 + post.1 * vec3(0.0, 2.1, 0.7));
}

/// The timbered way down, for those who would rather not jump.
fn incline(yard: &mut Yard, materials: &Materials, lantern: &Surface) {
    let set = model(&materials.prop, |kit| {
        props::timber_set(kit, 1.45, 2.75, 0.26)
    });
    for x in [7.6, 10.6] {
        yard.prop("timber set", &set, (vec3(x, 0.0, -11.0), yaw(90.0)));
    }
    for step in 0..5 {
        let pose = (
            ramp(0.1 + 0.17 * step as f32),
            Quat::from_rotation_x(RAMP_PITCH),
        );
        yard.prop("timber set", &set, pose);
    }
    for (foot, radius) in [(vec3(10.6, 0.0, -11.0), 6.5), (ramp(0.44), 8.0)] {
        let flame = foot + vec3(0.0, 2.15, 0.8);
        yard.lantern(lantern, flame);
        yard.light("incline light", flame, LANTERN_LIGHT, 3.0, radius);
    }
}

fn depths(yard: &mut Yard, materials: &Materials) {
    let cluster = |paint| model(&materials.prop, |kit| props::crystals(kit, paint));
    let (azure, violet) = (cluster(Paint::Azurite), cluster(Paint::Amethyst));
    for (index, (foot, axis)) in CRYSTALS.into_iter().enumerate() {
        let pose = (
            foot,
            Quat::from_rotation_arc(Vec3::Y, axis.normalize()) * yaw(index as f32 * 70.0),
        );
        let node = yard.prop(
            "crystals",
            if foot.x > 0.0 { &azure } else { &violet },
            pose,
        );
        let height = axis.length();
        yard.graph[node]
            .local_transform_mut()
            .set_scale(Vec3::splat(height).into());
        yard.obstacle(pose, Vec3::Y * height * 0.35, vec3(0.2, 0.9, 0.2) * height);
    }
    yard.light("azure light", vec3(3.5, 1.0, 7.5), 0x58c8ff, 3.2, 13.0);
    yard.light("magma light", vec3(-1.0, -18.0, 9.0), 0xff9858, 2.6, 9.0);
}

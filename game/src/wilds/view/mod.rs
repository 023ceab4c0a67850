//! Makes the scene show the world. It decides nothing about the game.

mod camera;
mod costume;
mod cues;
mod passing;
mod props;
mod puppet;
mod stock;

pub use camera::{FIELD_OF_VIEW, camera_pose};
pub use costume::dress_player;
pub use passing::SHOT_HEIGHT;
pub use props::USABLE;

use super::{
    WildsLevel, parts,
    rules::{Breed, Element, Id, World},
    survey::Cast,
};
use crate::common::{
    nodes::{edit, put, remove, show},
    script::prelude::*,
};
use camera::Follower;
use fyrox_diorama::{Mark, Rig};
use glam::Vec3;
use passing::Passing;
use props::Prop;
use puppet::Puppet;
use std::collections::BTreeMap;
use stock::{Stock, lift, part, spawn};

pub struct View {
    stock: Stock,
    camera: Follower,
    camera_node: Handle<Node>,
    wizard: Puppet,
    owl: Option<Puppet>,
    foes: BTreeMap<Id, Puppet>,
    props: BTreeMap<Id, Prop>,
    passing: Passing,
    reticle: Handle<Node>,
    /// An arrow at the wizard's feet that points to the next goal.
    compass: Handle<Node>,
}

impl View {
    /// Takes over the `nodes` that the survey found. A foe drawn with a status is given it.
    pub fn new(
        graph: &mut Graph,
        world: &mut World,
        level: WildsLevel,
        (root, wizard): (Handle<Node>, &parts::Wizard),
        nodes: Cast,
        field_of_view: Option<f32>,
    ) -> Self {
        let (stock, player) = (Stock::new(graph, level), *wizard.figure);
        let mut view = Self {
            camera: Follower::new(field_of_view, *wizard.camera_distance),
            camera_node: *wizard.camera,
            wizard: Puppet::new(root, player),
            owl: None,
            foes: BTreeMap::new(),
            props: BTreeMap::new(),
            passing: Passing::default(),
            reticle: spawn(graph, &stock.level.effects.reticle, Vec3::ZERO),
            compass: spawn(graph, &stock.level.effects.compass, Vec3::ZERO),
            stock,
        };
        graph.link_nodes(view.camera_node, graph.get_root());
        place_in_world(graph, root);
        // The game starts where the figure stands, even if it was dragged away from its shadow.
        if player != root {
            graph.link_nodes(player, root);
            put(graph, player, Vec3::ZERO);
        }

        for (id, node) in nodes {
            if let Some(foe) = world.foes.iter_mut().find(|foe| foe.body.id == id) {
                let puppet = Puppet::of_foe(graph, node, foe.wintry);
                let worn = graph
                    .try_get_of_type::<Rig>(puppet.picture)
                    .ok()
                    .and_then(|rig| rig.look.status.clone());
                let is_worn = |&element: &Element| {
                    worn.is_some() && view.stock.status(element).overlay == worn
                };
                if let Some(element) = Element::ALL.into_iter().find(is_worn) {
                    foe.body.ailments.inflict(element);
                }
                view.foes.insert(id, puppet);
            } else if world.things.iter().any(|thing| thing.id == id) {
                view.props.insert(id, Prop::new(graph, node));
                continue;
            } else if world.owl.as_ref().is_some_and(|owl| owl.id == id) {
                view.owl = Some(Puppet::new(
                    node,
                    part(graph, node, |owl: &parts::Owl| *owl.figure),
                ));
            } else {
                view.passing.adopt(id, node);
            }
            place_in_world(graph, node);
        }
        view
    }

    /// The rig or card that shows a foe.
    pub fn figure_of_foe(&self, id: Id) -> Option<Handle<Node>> {
        Some(self.foes.get(&id)?.picture)
    }

    /// Shows the world at once, with the camera at rest.
    pub fn cut(&mut self, scene: &mut Scene, world: &World) {
        self.camera.settle(world);
        self.show(scene, world);
    }

    pub fn show(&mut self, scene: &mut Scene, world: &World) {
        self.wizard.pose_wizard(scene, &self.stock, world);
        self.show_foes(scene, world);
        let graph = &mut scene.graph;
        if let (Some(puppet), Some(owl)) = (&mut self.owl, &world.owl) {
            puppet.pose_owl(graph, owl);
        }
        let in_reach = world.thing_in_reach().map(|thing| thing.id);
        for thing in &world.things {
            if let Some(prop) = self.props.get_mut(&thing.id) {
                prop.show(graph, world, thing, in_reach == Some(thing.id));
            }
        }
        self.passing.show(graph, &self.stock, world);
        self.show_guides(graph, world);
        self.move_camera(graph, world);
    }

    /// Also for the ticks in which the world stands still after a heavy blow.
    pub fn move_camera(&mut self, graph: &mut Graph, world: &World) {
        self.camera.follow(world);
        let (position, rotation) = self.camera.pose();
        if let Ok(camera) = graph.try_get_mut(self.camera_node) {
            let transform = camera.local_transform_mut();
            transform
                .set_position(position.into())
                .set_rotation(rotation.into());
        }
    }

    fn show_foes(&mut self, scene: &mut Scene, world: &World) {
        for foe in &world.foes {
            let puppet = self.foes.entry(foe.body.id).or_insert_with(|| {
                let level = &self.stock.level;
                let prefab = if foe.breed == Breed::Brute {
                    &level.brute
                } else {
                    &level.cultist
                };
                let root = spawn(&mut scene.graph, prefab, Vec3::ZERO);
                Puppet::of_foe(&mut scene.graph, root, foe.wintry)
            });
            puppet.pose_foe(scene, &self.stock, foe);
        }
        self.foes.retain(|&id, puppet| {
            let lives = world.foes.iter().any(|foe| foe.body.id == id);
            if !lives {
                remove(&mut scene.graph, puppet.root);
            }
            lives
        });
    }

    fn show_guides(&self, graph: &mut Graph, world: &World) {
        let wizard = &world.wizard;
        put(graph, self.reticle, lift(wizard.aim, 0.0));
        show(graph, self.reticle, wizard.since_shot < 3.0);

        let way = world.goal().map(|goal| goal - wizard.body.at);
        let way = way.filter(|way| way.length() > 7.0 && world.tally.seconds > 4.0);
        show(graph, self.compass, way.is_some());
        if let Some(way) = way {
            put(
                graph,
                self.compass,
                lift(wizard.body.at + way.normalize() * 1.15, 0.0),
            );
            edit(graph, self.compass, |mark: &mut Mark| {
                let turn = glam::Quat::from_rotation_y((-way.x).atan2(-way.y));
                mark.local_transform_mut().set_rotation(turn.into());
            });
        }
    }
}

/// What moves is placed in the world's own space, whatever it was grouped under.
fn place_in_world(graph: &mut Graph, node: Handle<Node>) {
    if node != graph.get_root() {
        graph.link_nodes(node, graph.get_root());
    }
}

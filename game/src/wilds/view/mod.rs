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
    rules::{Element, Id, World},
    survey::Cast,
};
use crate::common::{LevelError, find};
use camera::Follower;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use fyrox_diorama::{Mark, Rig};
use glam::Vec3;
use passing::Passing;
use props::Prop;
use puppet::Puppet;
use std::collections::BTreeMap;
use stock::{Stock, child, edit, lift, put, remove, show};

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
        nodes: Cast,
        field_of_view: Option<f32>,
    ) -> Result<Self, LevelError> {
        let (stock, player) = (Stock::new(graph)?, find(graph, "player")?);
        let mut view = Self {
            camera: Follower::new(field_of_view),
            camera_node: find(graph, "camera")?,
            wizard: Puppet::new(find(graph, "wizard")?, player),
            owl: None,
            foes: BTreeMap::new(),
            props: BTreeMap::new(),
            passing: Passing::default(),
            reticle: stock.spawn(graph, "reticle", Vec3::ZERO),
            compass: stock.spawn(graph, "compass", Vec3::ZERO),
            stock,
        };
        // The game starts where `player` stands, even if it was dragged away from its shadow.
        graph.link_nodes(player, view.wizard.root);
        put(graph, player, Vec3::ZERO);

        for (id, node) in nodes {
            let rig = child(graph, node, "rig");
            if let Some(foe) = world.foes.iter_mut().find(|foe| foe.body.id == id) {
                let worn = graph
                    .try_get_of_type::<Rig>(rig)
                    .ok()
                    .and_then(|rig| rig.look.status.clone());
                let is_worn = |&element: &Element| {
                    worn.is_some() && view.stock.status(element).overlay == worn
                };
                if let Some(element) = Element::ALL.into_iter().find(is_worn) {
                    foe.body.ailments.inflict(element);
                }
                view.foes.insert(id, Puppet::new(node, rig));
            } else if world.things.iter().any(|thing| thing.id == id) {
                view.props.insert(id, Prop::new(node));
                continue;
            } else if world.owl.as_ref().is_some_and(|owl| owl.id == id) {
                view.owl = Some(Puppet::new(node, rig));
            } else {
                view.passing.adopt(id, node);
            }
            // What moves is placed in the world's own space, whatever it was grouped under.
            graph.link_nodes(node, graph.get_root());
        }
        Ok(view)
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
                let root = self
                    .stock
                    .spawn(&mut scene.graph, foe.breed.name(), Vec3::ZERO);
                let rig = child(&scene.graph, root, "rig");
                if foe.wintry {
                    edit(&mut scene.graph, rig, |rig: &mut Rig| {
                        *rig.skin = "frost".to_owned()
                    });
                }
                Puppet::new(root, rig)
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

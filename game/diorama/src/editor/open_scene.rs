//! The scene that the user is editing.

use crate::{Card, CardField, Facing, Rig, prelude::*};
use fyrox::core::math::{plane::Plane, ray::Ray};
use fyroxed_base::{
    Editor,
    camera::{PickMethod, PickingOptions},
    command::{Command, CommandGroup, CommandTrait, SetPropertyCommand},
    message::MessageSender,
    scene::{
        GameScene, Selection,
        commands::{ChangeSelectionCommand, GameSceneContext, graph::AddModelCommand},
    },
    settings::Settings,
    world::selection::GraphSelection,
};

/// The parts of the editor that work on one game scene, borrowed together.
pub(super) struct OpenScene<'a> {
    pub graph: &'a mut Graph,
    pub view: &'a mut GameScene,
    pub selected: &'a [Handle<Node>],
    pub sender: &'a MessageSender,
    settings: &'a Settings,
}

impl<'a> OpenScene<'a> {
    /// `None` while a user interface is open, or nothing is.
    pub fn of(editor: &'a mut Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_mut();
        let view = entry.controller.downcast_mut::<GameScene>()?;
        Some(Self {
            graph: &mut editor.engine.scenes[view.scene].graph,
            view,
            selected: entry
                .selection
                .as_graph()
                .map_or(&[], |selection| selection.nodes()),
            sender: &editor.message_sender,
            settings: &editor.settings,
        })
    }

    /// The root of the user's nodes. The editor's own lie beside it.
    pub fn root(&self) -> Handle<Node> {
        self.view.scene_content_root
    }

    /// The user's first node of type `T`.
    pub fn find<T: NodeTrait>(&self) -> Option<Handle<Node>> {
        let found = self
            .graph
            .find(self.root(), &mut |node| node.cast::<T>().is_some());
        found.map(|(handle, _)| handle)
    }

    /// The selected nodes that exist.
    pub fn selection(&self) -> impl Iterator<Item = (Handle<Node>, &Node)> {
        let node = |&handle| Some((handle, self.graph.try_get_node(handle).ok()?));
        self.selected.iter().filter_map(node)
    }

    /// The ray through `pixel` of the viewport.
    pub fn ray_at(&self, pixel: Vector2<f32>) -> Ray {
        let controller = &self.view.camera_controller;
        self.graph[controller.camera].make_ray(pixel, controller.screen_size)
    }

    /// Where a new node belongs at `pixel` of the viewport: on what is there, else on the grid.
    pub fn point_at(&mut self, pixel: Vector2<f32>) -> Vector3<f32> {
        let controller = &mut self.view.camera_controller;
        let options = PickingOptions {
            cursor_pos: pixel,
            editor_only: false,
            filter: Some(&mut |_, node| can_be_stood_on(node)),
            ignore_back_faces: false,
            use_picking_loop: false,
            method: PickMethod::PRECISE_HULL_RAY_TEST,
            settings: &self.settings.selection,
        };
        let hit = controller.pick(self.graph, options).map(|hit| hit.position);
        let normal = if self.graph[controller.camera].projection().is_perspective() {
            Vector3::y()
        } else {
            Vector3::z()
        };
        let (ray, grid) = (self.ray_at(pixel), Plane { normal, d: 0.0 });
        let on_grid = ray.plane_intersection_point(&grid);
        // Near the horizon the grid is too far away for the node to be seen.
        let near = |point: &Vector3<f32>| point.metric_distance(&ray.origin) < 50.0;
        let mut ahead = ray.origin + ray.dir.normalize() * 5.0;
        // A new scene's camera looks level, just above the grid, which its ray then never meets.
        if ahead.dot(&normal).abs() < 2.0 && normal == Vector3::y() {
            ahead.y = 0.0;
        }
        let point = hit.or(on_grid.filter(near)).unwrap_or(ahead);
        self.settings
            .move_mode_settings
            .try_snap_vector_to_grid(point)
    }

    /// Puts `node`, just built in the graph, under `parent` as one step of the history.
    pub fn add(&mut self, node: Handle<Node>, parent: Handle<Node>, select: Handle<Node>) {
        let name = format!("Add {}", self.graph[select].name());
        self.graph.link_nodes(node, parent);
        let built = self.graph.take_reserve_sub_graph(node);
        let selection = Selection::new(GraphSelection::single_or_empty(select));
        let steps = vec![
            Command::new(AddModelCommand::new(built)),
            Command::new(ChangeSelectionCommand::new(selection)),
        ];
        self.sender
            .do_command(CommandGroup::from(steps).with_custom_name(name));
    }

    /// Moves `node`, which is about to go under the root, to a global position.
    pub fn place(&mut self, node: Handle<Node>, point: Vector3<f32>) {
        let to_root = self.graph[self.root()].global_transform().try_inverse();
        let local = to_root.map_or(point, |to_root| {
            to_root.transform_point(&point.into()).coords
        });
        self.graph[node].local_transform_mut().set_position(local);
    }
}

/// Not a standing sprite, nor smoke: a new node would hang in the air.
fn can_be_stood_on(node: &Node) -> bool {
    let card = node.cast::<Card>().map(|card| *card.facing);
    match card.or(node.cast::<CardField>().map(|field| *field.facing)) {
        Some(facing) => facing == Facing::Flat,
        None => node.cast::<Rig>().is_none() && !node.is_particle_system(),
    }
}

/// The step of the history that sets the field at `path` of a node.
pub(super) fn set_field(node: Handle<Node>, path: &str, value: impl Reflect) -> impl CommandTrait {
    SetPropertyCommand::new(path.to_owned(), Box::new(value), move |context| {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        graph
            .try_get_node_mut(node)
            .ok()
            .map(|node| node as &mut dyn Reflect)
    })
}

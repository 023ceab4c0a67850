//! Looks at the scene from the side, while its figures go on facing the game's camera.

use crate::{
    common::Lens,
    common::input::Input,
    session::{Flight, active_camera, find_stage, perspective_camera, stage_mut},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph, node::Node},
};
use glam::{Quat, Vec3};

pub struct FreeCamera {
    camera: Handle<Node>,
    frozen: Handle<Node>,
    flight: Flight,
}

impl FreeCamera {
    /// How far round the player it starts, in radians.
    const SWING: f32 = 1.15;

    /// Takes over from the scene's camera, if it has one.
    pub fn enter(graph: &mut Graph) -> Option<Self> {
        let frozen = active_camera(graph)?;
        let lens = Lens::of_scene(graph)?;
        let focus = find_stage(graph).and_then(|stage| graph.try_get_node(*stage.focus).ok());
        let focus = focus.map(|focus| Vec3::from(focus.global_position()) + Vec3::Y);
        // In first person there is no figure to circle, so it circles the tool.
        let (centre, offset) = match focus.filter(|focus| focus.distance(lens.eye) > 3.0) {
            Some(focus) => (focus, (lens.right.cross(Vec3::Y) + Vec3::Y * 0.45) * 6.0),
            None => (lens.eye + lens.forward * 0.5, lens.forward * -1.2),
        };
        let offset = Quat::from_rotation_y(Self::SWING) * offset;

        let camera = perspective_camera("free camera", 55.0, 0.05..300.0)
            .build(graph)
            .to_base();
        set_enabled(graph, frozen, false);
        *stage_mut(graph).frozen_camera = frozen;
        let mut free = Self {
            camera,
            frozen,
            flight: Flight::new(centre + offset, -offset),
        };
        free.fly(graph, &Input::default());
        Some(free)
    }

    /// The scene is paused, so this moves the camera without a scene update.
    pub fn fly(&mut self, graph: &mut Graph, input: &Input) {
        self.flight.steer(input);
        self.flight.place(&mut graph[self.camera]);
        graph.update_hierarchical_data_for_descendants(self.camera);
    }

    pub fn leave(self, graph: &mut Graph) {
        graph.remove_node(self.camera);
        set_enabled(graph, self.frozen, true);
        *stage_mut(graph).frozen_camera = Handle::NONE;
    }
}

fn set_enabled(graph: &mut Graph, camera: Handle<Node>, enabled: bool) {
    if let Ok(camera) = graph.try_get_mut_of_type::<Camera>(camera) {
        camera.set_enabled(enabled);
    }
}

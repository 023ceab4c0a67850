//! The rigid body that carries a player or a villager through the engine's physics.
//!
//! In 3D it is a capsule that floats a step above the floor, which a ray finds. So it climbs steps
//! and ramps, and stands still on slopes. In 2D it is a disc, whose (x, y) is the ground's (x, z).

use super::{Door, floor};
use crate::common::{TICK, nodes, script::prelude::*};
use fyrox::scene::{
    base::BaseBuilder,
    collider::{Collider, ColliderBuilder, ColliderShape},
    dim2,
    rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec3};

/// In metres.
const RADIUS: f32 = 0.28;
/// In metres.
const HEIGHT: f32 = 1.7;
/// The highest ledge that is walked on to, in metres.
const STEP: f32 = 0.4;
/// In metres a second.
const FASTEST_FALL: f32 = 15.0;

/// Which of the engine's two physics worlds a scene walks in.
#[derive(Clone, Copy, PartialEq)]
pub enum Physics {
    /// 2D, as Tiled maps have it. The floor is at height 0.
    Flat,
    /// 3D.
    Solid,
}

impl Physics {
    /// 2D if the scene's colliders, but for those of its doors, are all 2D.
    pub fn of(graph: &Graph) -> Self {
        let flat = graph
            .linear_iter()
            .any(|node| node.cast::<dim2::collider::Collider>().is_some());
        let solid = graph.pair_iter().any(|(handle, node)| {
            node.cast::<Collider>().is_some()
                && !nodes::ancestors(graph, handle).any(|node| node.has_script::<Door>())
        });
        if flat && !solid {
            Self::Flat
        } else {
            Self::Solid
        }
    }
}

pub struct Body {
    node: Handle<Node>,
    physics: Physics,
    /// In metres a second squared.
    pub gravity: f32,
    pub grounded: bool,
}

impl Body {
    pub fn new(graph: &mut Graph, physics: Physics, kind: RigidBodyType) -> Self {
        let node = match physics {
            Physics::Flat => {
                let disc = dim2::collider::ColliderBuilder::new(BaseBuilder::new())
                    .with_shape(dim2::collider::ColliderShape::ball(RADIUS))
                    .with_friction(0.0)
                    .build(graph);
                dim2::rigidbody::RigidBodyBuilder::new(BaseBuilder::new().with_child(disc))
                    .with_body_type(kind)
                    .with_gravity_scale(0.0)
                    .with_rotation_locked(true)
                    .with_can_sleep(false)
                    .build(graph)
                    .to_base()
            }
            Physics::Solid => {
                let [low, high] = [STEP + RADIUS, HEIGHT - RADIUS].map(|y| (Vec3::Y * y).into());
                let capsule = ColliderBuilder::new(BaseBuilder::new())
                    .with_shape(ColliderShape::capsule(low, high, RADIUS))
                    .with_friction(0.0)
                    .build(graph);
                RigidBodyBuilder::new(BaseBuilder::new().with_child(capsule))
                    .with_body_type(kind)
                    .with_gravity_scale(0.0)
                    .with_locked_rotations(true)
                    .with_can_sleep(false)
                    .build(graph)
                    .to_base()
            }
        };
        Self {
            node,
            physics,
            gravity: 17.0,
            grounded: true,
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        nodes::remove(graph, self.node);
    }

    pub fn feet(&self, graph: &Graph) -> Vec3 {
        let at = Vec3::from(**graph[self.node].local_transform().position());
        match self.physics {
            Physics::Flat => vec3(at.x, 0.0, at.y),
            Physics::Solid => at,
        }
    }

    /// In metres a second.
    pub fn velocity(&self, graph: &Graph) -> Vec3 {
        match self.physics {
            Physics::Flat => {
                Vec2::from(graph[self.node.to_variant::<dim2::rigidbody::RigidBody>()].lin_vel())
                    .extend(0.0)
                    .xzy()
            }
            Physics::Solid => graph[self.node.to_variant::<RigidBody>()].lin_vel().into(),
        }
    }

    /// Stands still at `feet`.
    pub fn put(&mut self, graph: &mut Graph, feet: Vec3) {
        let at = match self.physics {
            Physics::Flat => vec3(feet.x, feet.z, 0.0),
            Physics::Solid => feet,
        };
        graph[self.node]
            .local_transform_mut()
            .set_position(at.into());
        self.grounded = true;
        self.set_velocity(graph, Vec3::ZERO);
    }

    /// Moves across the ground for the next tick, following the floor or falling.
    pub fn walk(&mut self, graph: &mut Graph, velocity: Vec2) {
        let rise = match self.physics {
            Physics::Flat => 0.0,
            Physics::Solid => self.follow_floor(graph),
        };
        self.set_velocity(graph, vec3(velocity.x, rise, velocity.y));
    }

    /// Leaves the floor at `speed`, in metres a second. There is no jumping in 2D.
    pub fn jump(&mut self, graph: &mut Graph, speed: f32) {
        if self.grounded && self.physics == Physics::Solid {
            self.grounded = false;
            self.set_velocity(graph, self.velocity(graph).with_y(speed));
        }
    }

    /// Returns the upward speed for the next tick.
    fn follow_floor(&mut self, graph: &Graph) -> f32 {
        let (feet, rise) = (self.feet(graph), self.velocity(graph).y);
        let reach = if self.grounded { STEP } else { -rise * TICK };
        let floor = floor::below(
            graph,
            feet + Vec3::Y * (STEP + RADIUS),
            2.0 * STEP + RADIUS,
            self.node,
        );
        let gap = floor
            .map(|floor| feet.y - floor)
            .filter(|&gap| gap <= reach);
        self.grounded = gap.is_some();
        match gap {
            // A third of the way in each tick, which smooths stairs.
            Some(gap) => -gap / (3.0 * TICK),
            None => (rise - self.gravity * TICK).max(-FASTEST_FALL),
        }
    }

    fn set_velocity(&self, graph: &mut Graph, velocity: Vec3) {
        match self.physics {
            Physics::Flat => {
                graph[self.node.to_variant::<dim2::rigidbody::RigidBody>()]
                    .set_lin_vel(velocity.xz().into());
            }
            Physics::Solid => {
                graph[self.node.to_variant::<RigidBody>()].set_lin_vel(velocity.into());
            }
        }
    }
}

/// Gives a 3D box collider a twin in the 2D world.
pub fn flat_twin(graph: &mut Graph, collider: Handle<Node>) -> Option<Handle<Node>> {
    let collider = graph.try_get_of_type::<Collider>(collider).ok()?;
    let ColliderShape::Cuboid(cuboid) = collider.shape() else {
        return None;
    };
    let (half, centre) = (cuboid.half_extents, collider.global_position());
    let turn = Quat::from_rotation_z(Vec3::from(collider.side_vector()).xz().to_angle());
    let shape = dim2::collider::ColliderBuilder::new(BaseBuilder::new())
        .with_shape(dim2::collider::ColliderShape::cuboid(half.x, half.z))
        .build(graph);
    let twin = dim2::rigidbody::RigidBodyBuilder::new(BaseBuilder::new().with_child(shape))
        .with_body_type(RigidBodyType::Static)
        .build(graph)
        .to_base();
    nodes::put(graph, twin, vec3(centre.x, centre.z, 0.0));
    nodes::turn(graph, twin, turn);
    Some(twin)
}

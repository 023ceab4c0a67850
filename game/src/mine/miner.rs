//! Walking, jumping and flying, against the rock as it is now.
//!
//! The body is three balls, pushed out of the same distance field that the drill carves. So
//! collision follows every bite at once, with no collider to rebuild.

use super::cave::Field;
use crate::{
    common::{Action, Input, TICK, script::prelude::*},
    scripts::{FirstPersonPlayer, first_person::Gaze},
};
use fyrox::scene::collider::{Collider, ColliderShape};
use glam::{Mat4, Quat, Vec3, Vec3Swizzles};
use std::rc::Rc;

const RADIUS: f32 = 0.38;
const BALL_HEIGHTS: [f32; 3] = [RADIUS, 0.92, 1.45];

/// Ground whose normal rises at least this much can be stood on.
const WALKABLE: f32 = 0.55;

/// The highest lip that is walked over, in metres.
const STEP: f32 = 0.55;

/// A box that blocks the way.
pub struct Obstacle {
    /// Its collider, which a door removes as it opens.
    pub node: Handle<Node>,
    centre: Vec3,
    rotation: Quat,
    half_size: Vec3,
}

impl Obstacle {
    /// One for each cuboid collider in the scene.
    pub fn all(graph: &Graph) -> Vec<Self> {
        let boxes = graph.pair_iter().filter_map(|(node, collider)| {
            let collider = collider.cast::<Collider>()?;
            let ColliderShape::Cuboid(cuboid) = collider.shape() else {
                return None;
            };
            let transform = Mat4::from(collider.global_transform());
            transform.determinant().is_normal().then(|| {
                let (_, rotation, centre) = transform.to_scale_rotation_translation();
                Self {
                    node,
                    centre,
                    rotation,
                    half_size: Vec3::from(cuboid.half_extents).abs(),
                }
            })
        });
        boxes.collect()
    }

    /// Whether a ball as wide as the miner, at `point`, is in it.
    pub fn touches(&self, point: Vec3) -> bool {
        self.contact(point).is_some()
    }

    /// The way out for a ball at `point`, and how deep it is in.
    fn contact(&self, point: Vec3) -> Option<(Vec3, f32)> {
        let local = self.rotation.conjugate() * (point - self.centre);
        let outside = local - local.clamp(-self.half_size, self.half_size);
        let depth = RADIUS - outside.length();
        (depth > 0.0).then(|| (self.rotation * outside.normalize_or(Vec3::Y), depth))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Miner {
    pub feet: Vec3,
    pub velocity: Vec3,
    pub gaze: Gaze,
    pub grounded: bool,
    pub jetting: bool,
    /// Seconds for which the jump key has been down.
    jump_held: f32,
    script: Rc<FirstPersonPlayer>,
}

impl Miner {
    pub fn new(script: FirstPersonPlayer) -> Self {
        Self {
            script: Rc::new(script),
            ..Self::default()
        }
    }

    /// The same miner at rest on `spot`, looking the way that it does.
    pub fn on(&self, spot: &Node) -> Self {
        Self {
            feet: spot.global_position().into(),
            gaze: Gaze::along(spot.look_vector().into()),
            script: self.script.clone(),
            ..Self::default()
        }
    }

    pub fn eye(&self) -> Vec3 {
        self.feet + Vec3::Y * *self.script.eye_height
    }

    pub fn aim(&self) -> Vec3 {
        self.gaze.direction()
    }

    /// Turns and accelerates. `burden` runs from 0 to 1. `jet` is its speed, if it is ready.
    pub fn steer(&mut self, input: &Input, burden: f32, jet: Option<f32>) {
        self.gaze.turn(input.look);
        let gravity = self.script.gravity.abs();
        let wish = self
            .script
            .wish(input, self.gaze.yaw, 1.0 - 0.25 * burden)
            .with_y(self.velocity.y);
        let grip = if self.grounded { 42.0 } else { 12.0 };
        self.velocity = self.velocity.move_towards(wish, grip * TICK);

        let jump = input.held(Action::Jump);
        self.jump_held = if jump { self.jump_held + TICK } else { 0.0 };
        if self.grounded && input.pressed(Action::Jump) {
            self.launch(self.velocity.with_y(*self.script.jump_speed));
        }
        self.jetting = jet.is_some() && jump && (self.jump_held > 0.18 || self.velocity.y < -1.0);
        self.velocity.y = if self.jetting {
            self.grounded = false;
            let climb = jet.unwrap_or_default() - 1.6 * burden;
            self.velocity.y + (climb - self.velocity.y).clamp(-gravity * TICK, 26.0 * TICK)
        } else {
            (self.velocity.y - gravity * TICK).max(-15.0)
        };
    }

    /// Leans on the drill, which holds the miner back from a face `distance` metres ahead. Without
    /// this they would climb the unfinished floor, and every tunnel would rise.
    pub fn brace(&mut self, distance: f32) {
        let ahead = self.aim().with_y(0.0);
        let allowed = (distance - 1.15).max(0.0) * 8.0;
        self.velocity -= ahead * (self.velocity.dot(ahead) - allowed).max(0.0);
    }

    pub fn launch(&mut self, velocity: Vec3) {
        (self.velocity, self.grounded) = (velocity, false);
    }

    /// Moves for one tick.
    pub fn travel(&mut self, field: &Field, obstacles: &[Obstacle]) {
        let was_grounded = self.grounded;
        self.feet += self.velocity * TICK;
        self.settle(field, obstacles);
        // Follow the ground down a slope, rather than skip down it.
        if was_grounded && !self.grounded {
            let mut lower = self.clone();
            lower.feet.y -= 0.04 + self.velocity.xz().length() * TICK * 1.3;
            lower.settle(field, obstacles);
            if lower.grounded {
                *self = lower;
            }
        }
    }

    /// Pushes the body out of whatever it is in.
    pub fn settle(&mut self, field: &Field, obstacles: &[Obstacle]) {
        self.grounded = false;
        for _ in 0..4 {
            let before = self.feet;
            for height in BALL_HEIGHTS {
                let ball = self.feet + Vec3::Y * height;
                let depth = RADIUS - field.distance(ball);
                let rock = (depth > 0.0).then(|| (field.normal(ball), depth));
                let props = obstacles.iter().filter_map(|prop| prop.contact(ball));
                if let Some((normal, depth)) = props.chain(rock).max_by(|a, b| a.1.total_cmp(&b.1))
                {
                    let underfoot = normal.y > WALKABLE || is_step(field, ball, normal);
                    self.push(normal, depth, height == RADIUS && underfoot);
                }
            }
            if self.feet.distance(before) < 1e-3 {
                break;
            }
        }
    }

    fn push(&mut self, normal: Vec3, depth: f32, underfoot: bool) {
        if underfoot {
            // Straight up, or a miner at rest would slide down every slope.
            self.feet.y += depth / normal.y.max(WALKABLE);
            self.velocity.y = self.velocity.y.max(0.0);
            self.grounded = self.velocity.y < 2.0;
            if self.grounded {
                self.velocity.y = 0.0;
            }
        } else {
            self.feet += normal * depth;
            self.velocity -= normal * self.velocity.dot(normal).min(0.0);
        }
    }
}

/// Whether the rock that the foot's `ball` touches is only a lip, with room to stand on top.
fn is_step(field: &Field, ball: Vec3, normal: Vec3) -> bool {
    let on_top = ball - normal.with_y(0.0).normalize_or_zero() * 0.55 + Vec3::Y * STEP;
    normal.y > 0.0 && field.distance(ball) < RADIUS && field.distance(on_top) > RADIUS * 0.8
}

#[cfg(test)]
mod tests {
    use super::{
        super::cave::{Cut, rock::tests::room},
        *,
    };
    use glam::{Vec2, vec3};

    #[test]
    fn a_wall_stops_the_miner_until_it_is_drilled() {
        let (mut rock, mut miner) = (
            room(1),
            Miner {
                feet: Vec3::Y,
                ..Miner::default()
            },
        );
        let forward = Input {
            movement: Vec2::Y,
            ..Input::default()
        };
        let mut walk = |field: &Field| {
            for _ in 0..120 {
                miner.steer(&forward, 0.0, None);
                miner.travel(field, &[]);
            }
            assert!(miner.grounded && miner.feet.y.abs() < 0.4, "{miner:?}");
            miner.feet.z
        };
        assert!((walk(rock.field()) - (2.0 - RADIUS)).abs() < 0.1);
        for step in 0..8 {
            rock.carve(
                Cut::ball(vec3(0.0, 1.3, 1.5 + 0.4 * step as f32), 1.3),
                |_, _| (),
            );
        }
        assert!(walk(rock.field()) > 4.0);
    }
}

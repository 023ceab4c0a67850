//! What only follows the state of play: the marker, the ember, the sunbeams and where the haze begins.

use super::{Nearby, Village};
use crate::common::{nodes, script::prelude::*};
use fyrox_diorama::{Card, Stage};
use glam::{Vec2, Vec3, vec3};

impl Village {
    pub(super) fn show_cues(&self, graph: &mut Graph) {
        nodes::edit(graph, *self.level.sunbeams, |card: &mut Card| {
            let from_left = self.sky.sunbeams(self.view.yaw()) * self.view.tilt_share();
            let strength = from_left.abs();
            card.look.tint.a = (strength * (230.0 + 25.0 * (self.seconds * 0.7).sin())) as u8;
            card.set_visibility(strength > 0.01);
            // A camera's +X is its left.
            let mut position = **card.local_transform().position();
            position.x = position.x.copysign(from_left);
            card.local_transform_mut().set_position(position);
            card.look.flip_x = from_left < 0.0;
        });

        nodes::edit(graph, *self.level.stage, |stage: &mut Stage| {
            // The camera pulls back as it rises, and the player must not recede into the haze.
            stage.fog.start = self.view.distance() - 2.0;
        });

        let circling = Vec2::from_angle(self.seconds * 1.7) * 0.6;
        let ember = self.standing(graph, &self.player) + vec3(circling.x, 1.1, circling.y);
        nodes::show(graph, *self.level.ember, self.errand.has_ember());
        nodes::put(graph, *self.level.ember, ember);

        let goal = self.goal(graph).filter(|_| self.speech.is_none());
        nodes::show(graph, *self.level.marker, goal.is_some());
        if let Some((thing, place)) = goal {
            let ground = vec3(place.x, 0.0, place.y);
            let (foot, above) = match thing {
                Nearby::Villager(_) => (ground, 2.2),
                Nearby::Lantern(_) => (ground, 3.1),
                Nearby::Stray(_, node) => (Vec3::from(graph[node].global_position()), 1.1),
            };
            let position = foot + self.view.up() * (above + 0.08 * (self.seconds * 4.0).sin());
            // It slides along the line of sight, so that no roof or tree hides it.
            let position = position + self.view.towards_eye(position) * 4.0;
            nodes::put(graph, *self.level.marker, position);
        }
    }
}

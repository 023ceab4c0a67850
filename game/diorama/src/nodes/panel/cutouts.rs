//! Whether a cut-out's opaque pixel lies between two points.
//!
//! Cut-outs are turned to the camera on the GPU, so they have no triangles to test. This repeats
//! that turn: the picture is on a plane that faces the camera, and an upright card's depth is on
//! one that stands straight.

use crate::{
    Blend, Facing, FieldCard, ViewModel,
    nodes::{
        quad::{Quad, texel_alpha},
        sprite::{SpriteNode, attachment_offset},
    },
    prelude::*,
};
use fyrox::scene::camera::Camera;
use glam::{Mat2, Mat3, Vec2Swizzles, Vec4Swizzles};

/// From `eye` to `eye + reach`, and the axes of the camera that it is seen through.
struct Sightline {
    eye: Vec3,
    reach: Vec3,
    forward: Vec3,
    right: Vec3,
}

pub(super) fn any_between(graph: &Graph, eye: Vec3, reach: Vec3) -> bool {
    let cameras = graph.linear_iter().filter_map(Node::cast::<Camera>);
    let away = |camera: &Camera| eye.distance(camera.global_position().into());
    let camera = cameras
        .filter(|camera| camera.is_enabled() && camera.is_globally_enabled())
        .min_by(|a, b| away(a).total_cmp(&away(b)));
    let forward = camera
        .map_or(reach, |it| it.look_vector().into())
        .normalize();
    // A camera's own +X points to the left of its picture.
    let right = camera.map_or(forward.cross(Vec3::Y), |it| (-it.side_vector()).into());
    let right = right.normalize_or(Vec3::X);
    let line = Sightline {
        eye,
        reach,
        forward,
        right,
    };
    graph
        .linear_iter()
        .filter(|node| node.global_visibility() && node.is_globally_enabled())
        .any(|node| {
            line.is_blocked_by(node, graph) == Some(true)
                && graph
                    .find_component_up::<ViewModel>(node.handle())
                    .is_none()
        })
}

impl Sightline {
    /// `None` for a node that is no cut-out, or whose picture is not there yet.
    fn is_blocked_by(&self, node: &Node, graph: &Graph) -> Option<bool> {
        let sprite = SpriteNode::of(node)?;
        let lone_card = [FieldCard::new(Vector3::zeros(), 0)];
        let (texture, cells, cards, cutoff) = match sprite {
            SpriteNode::Card(card) if *card.blend == Blend::Cutout => {
                let (texture, quad) = card.quad()?;
                (
                    texture,
                    [quad].into_iter().collect(),
                    &lone_card[..],
                    *card.cutoff,
                )
            }
            SpriteNode::Field(field) => {
                let (texture, cells) = field.quads(0.0)?;
                (texture, cells, &field.cards[..], *field.cutoff)
            }
            _ => return None,
        };
        let transform = Mat4::from(node.global_transform());
        let basis = Mat3::from_mat4(transform);
        let from_plane: Mat2 = sprite.to_plane(basis).inverse();
        // An attachment is drawn in its owner's plane.
        let owner = sprite.owner(node, graph);
        let offset = owner.map_or(Vec2::ZERO, |owner| {
            attachment_offset(owner, node.global_position().into())
        });
        let facing = sprite.facing_under(owner);
        let level_right = self.forward.cross(Vec3::Y).normalize_or(self.right);
        let (right, up) = match facing {
            Facing::Flat => (basis.x_axis, -basis.z_axis),
            Facing::Upright => (level_right, level_right.cross(self.forward)),
            Facing::Vertical => (level_right, Vec3::Y),
            Facing::Billboard => (self.right, self.right.cross(self.forward)),
        };
        // This solves `foot + x * right + y * up = eye + t * reach` for (x, y, t).
        let solve = Mat3::from_cols(right, up, -self.reach).inverse();
        let ahead = Vec3::Y.cross(level_right);

        let picture = texture.state();
        let picture = picture.data_ref()?;
        let blocks = |card: &FieldCard| {
            let foot = match owner {
                Some(owner) => owner.global_position().into(),
                None => transform.transform_point3(card.position.into()),
            };
            let hit = solve * (self.eye - foot);
            let standing = (foot - self.eye).dot(ahead) / self.reach.dot(ahead);
            let stands = facing == Facing::Upright && standing.is_finite();
            if !(0.0..=1.0).contains(if stands { &standing } else { &hit.z }) {
                return None;
            }
            let cell: &Quad = cells.get(usize::from(card.cell)).or(cells.last())?;
            let texel = cell.texel_at(from_plane * (hit.xy() - offset) / card.scale, card)?;
            let alpha = texel_alpha(picture, texel).unwrap_or(u8::MAX);
            Some(alpha > 0 && f32::from(alpha) >= cutoff * 255.0)
        };
        Some(cards.iter().any(|card| blocks(card) == Some(true)))
    }
}

impl Quad {
    /// The texel that `card` shows at `point`, in metres from its pivot.
    fn texel_at(&self, point: Vec2, card: &FieldCard) -> Option<Vec2> {
        let [min, max] = self.canvas;
        let at = (point - min) / (max - min);
        let at = Vec2::new(
            if card.flip_x { 1.0 - at.x } else { at.x },
            if card.flip_y { at.y } else { 1.0 - at.y },
        );
        let at = if card.transpose { at.yx() } else { at };
        let trim = self.trim();
        let at = (at - trim.xy()) / (1.0 - trim.xy() - trim.zw());
        let inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(Vec2::ONE).all();
        inside.then(|| self.region.xy() + at * (self.region.zw() - self.region.xy()))
    }
}

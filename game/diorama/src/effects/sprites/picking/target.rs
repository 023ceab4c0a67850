//! One sprite as a camera sees it, and what a ray meets of it.

use super::{SpriteHit, SpritePart};
use crate::{
    Blend, CardField, Facing, FieldCard, Ground, Rig, Stage,
    assets::skeleton::layers::{LayerBlend, Layers},
    effects::sprites::sorting::base_bias,
    nodes::{
        graph::ancestors,
        quad::{Quad, texel_alpha, texture_size},
        sprite::{SpriteNode, attachment_offset},
    },
    prelude::*,
    view::{Footing, PicturePlane, Terrain, Viewpoint},
};
use fyrox::core::math::ray::Ray;
use glam::{Affine2, Mat3, Vec2Swizzles, Vec4Swizzles};

/// The least alpha of blended art that stops a ray. It is where a character writes its depth.
const SOLID: f32 = 0.5;
/// What parts two sprites that lie in one plane, in metres.
const HAIR: f32 = 5e-4;

/// A hit, before it is put in order among the others.
pub(super) struct Crossing {
    pub hit: SpriteHit,
    /// Metres along the ray, less its depth bias.
    pub depth: f32,
    /// That of its owner, or its own. `None` for a tile, whose order is in its depth.
    pub sort_order: Option<i32>,
}

pub(super) struct Target<'a> {
    node: &'a Node,
    sprite: SpriteNode<'a>,
    owner: Option<&'a Node>,
    graph: &'a Graph,
    eye: &'a Viewpoint,
    terrain: &'a Terrain,
    transform: Mat4,
    /// Takes its art to metres from the foot, in its plane.
    pub to_plane: Affine2,
}

impl<'a> Target<'a> {
    pub fn new(
        node: &'a Node,
        sprite: SpriteNode<'a>,
        graph: &'a Graph,
        eye: &'a Viewpoint,
        terrain: &'a Terrain,
    ) -> Self {
        let owner = sprite.owner(node, graph);
        owner
            .and_then(SpriteNode::of)
            .inspect(|&it| eye.choose_view(it));
        eye.choose_view(sprite);
        let transform = Mat4::from(node.global_transform());
        let offset = owner.map_or(Vec2::ZERO, |owner| attachment_offset(owner, node, graph));
        let to_plane = sprite.to_plane(Mat3::from_mat4(transform), graph);
        Self {
            node,
            sprite,
            owner,
            graph,
            eye,
            terrain,
            transform,
            to_plane: Affine2::from_mat2_translation(to_plane, offset),
        }
    }

    /// The sprite about whose foot it turns.
    fn leader(&self) -> SpriteNode<'a> {
        self.owner.and_then(SpriteNode::of).unwrap_or(self.sprite)
    }

    /// Its foot, before any sinking. `pivot` is a field's card's position, and otherwise zero.
    fn foot(&self, pivot: Vec3) -> Vec3 {
        let own = || self.transform.transform_point3(pivot);
        self.owner
            .map_or_else(own, |owner| owner.global_position().into())
    }

    /// The plane of the picture whose pivot is at `pivot` in the node's space.
    pub fn plane(&self, pivot: Vec3) -> PicturePlane {
        let (facing, foot) = (self.leader().facing(), self.foot(pivot));
        let footing = match (facing, self.sprite) {
            (Facing::Flat | Facing::Billboard, _) => Footing::level(foot),
            (_, SpriteNode::Field(_)) => Footing::level(self.terrain.footing(foot).foot),
            _ => self.terrain.footing(foot),
        };
        PicturePlane::new(facing, Mat3::from_mat4(self.transform), &footing, self.eye)
    }

    /// Adds what `ray` meets of it to `found`.
    pub fn cross(&self, ray: &Ray, found: &mut Vec<Crossing>) {
        let Some(line) = Line::new(ray).filter(|_| self.sprite.look().tint.a > 0) else {
            return;
        };
        let opacity = f32::from(self.sprite.look().tint.a) / 255.0;
        let least_alpha = match self.sprite {
            SpriteNode::Card(card) if *card.blend == Blend::Additive => return,
            SpriteNode::Card(card) if *card.blend == Blend::Cutout => *card.cutoff / opacity,
            SpriteNode::Field(field) => return self.cross_field(field, &line, opacity, found),
            SpriteNode::Card(_) | SpriteNode::Rig(_) => SOLID,
        };
        let Some(shape) = self.sprite.shape() else {
            return;
        };
        if !line.passes(self.foot(Vec3::ZERO), self.reach(shape.radius)) {
            return;
        }
        let plain = FieldCard::new(Vector3::zeros(), 0);
        found.extend(
            self.crossing(&line, &plain, |at| match (&shape.quad, self.sprite) {
                (Some((texture, quad)), _) => {
                    let texel = quad.texel_at(at, &plain)?;
                    (alpha_at(texture, texel) >= least_alpha.max(0.004))
                        .then_some((SpritePart::Card, texel))
                }
                (None, SpriteNode::Rig(rig)) => slot_at(rig, at),
                (None, _) => None,
            }),
        );
    }

    fn cross_field(&self, field: &CardField, line: &Line, opacity: f32, found: &mut Vec<Crossing>) {
        let least_alpha = match *field.blend {
            Blend::Cutout => field.cutoff.max(0.004) / opacity,
            Blend::Alpha => SOLID,
            Blend::Additive => return,
        };
        // Only a stage's clock is known outside of drawing.
        let is_animated = field.cells.iter().any(|cell| cell.regions.len() > 1);
        let mut nodes = self.graph.linear_iter().take_while(|_| is_animated);
        let seconds = nodes.find_map(Node::cast::<Stage>).and_then(Stage::clock);
        let Some((texture, cells)) = field.quads(seconds.unwrap_or(0.0)) else {
            return;
        };
        let widest = cells.iter().map(Quad::radius).fold(0.0, f32::max);
        let (slack, per_scale) = (self.reach(0.0), self.reach(widest) - self.reach(0.0));
        for (index, card) in field.cards.iter().enumerate() {
            if line.passes(
                self.foot(card.position.into()),
                slack + per_scale * card.scale.abs(),
            ) {
                found.extend(self.crossing(line, card, |at| {
                    let cell = cells.get(usize::from(card.cell)).or(cells.last())?;
                    let texel = cell.texel_at(at / card.scale, card)?;
                    let shows = alpha_at(&texture, texel) >= least_alpha;
                    shows.then_some((SpritePart::FieldCard(index), texel))
                }));
            }
        }
    }

    /// How far from its foot it may be drawn, if its art reaches `radius`.
    fn reach(&self, radius: f32) -> f32 {
        let axes = [0, 1, 2].map(|axis| self.transform.col(axis).length());
        radius * Vec3::from(axes).max_element()
            + self.to_plane.translation.length()
            + self.terrain.most_sinking()
    }

    /// Where `line` meets the picture of `card`, if `shown` finds something at that point of the art.
    fn crossing(
        &self,
        line: &Line,
        card: &FieldCard,
        shown: impl FnOnce(Vec2) -> Option<(SpritePart, Vec2)>,
    ) -> Option<Crossing> {
        let plane = self.plane(card.position.into());
        let in_plane = plane.crossing(line.origin, line.direction)?;
        let in_art = self.to_plane.inverse().transform_point2(in_plane);
        let (part, texel) = shown(in_art)?;
        let position = plane.surface(plane.point(in_plane), self.eye);
        let distance = (position - line.origin).dot(line.direction);

        let order = self.sprite.look().sort_order;
        let is_flat = self.leader().facing() == Facing::Flat;
        let is_tile =
            is_flat && ancestors(self.graph, self.node).any(|it| it.cast::<Ground>().is_some());
        let bias = match self.owner {
            _ if is_tile => HAIR * (order.clamp(-7, 7) + 8) as f32,
            Some(_) if order < 0 => base_bias(self.eye) - HAIR,
            Some(_) => base_bias(self.eye) + HAIR * (order.min(16) + 1) as f32,
            None if is_flat => base_bias(self.eye) / 2.0,
            None => base_bias(self.eye),
        };
        let unscaled = self.sprite.turning() * in_art;
        (0.0..=line.length).contains(&distance).then(|| Crossing {
            hit: SpriteHit {
                node: self.node.handle(),
                part,
                position: position.into(),
                point: unscaled.into(),
                texel: texel.into(),
                is_hidden: false,
            },
            depth: distance - bias - f32::from(card.order) * HAIR / 64.0,
            sort_order: (!is_tile).then_some(self.leader().look().sort_order),
        })
    }
}

/// A ray with its length apart.
struct Line {
    origin: Vec3,
    direction: Vec3,
    length: f32,
}

impl Line {
    fn new(ray: &Ray) -> Option<Self> {
        Some(Self {
            origin: ray.origin.into(),
            direction: Vec3::from(ray.dir).try_normalize()?,
            length: ray.dir.norm(),
        })
    }

    fn passes(&self, centre: Vec3, radius: f32) -> bool {
        (centre - self.origin)
            .cross(self.direction)
            .length_squared()
            <= radius * radius
    }
}

/// From 0 to 1. A picture whose alpha cannot be read counts as opaque.
fn alpha_at(texture: &TextureResource, texel: Vec2) -> f32 {
    let alpha = texture
        .state()
        .data_ref()
        .and_then(|art| texel_alpha(art, texel));
    f32::from(alpha.unwrap_or(u8::MAX)) / 255.0
}

/// The frontmost slot that is solid at `point`, and its texel there.
fn slot_at(rig: &Rig, point: Vec2) -> Option<(SpritePart, Vec2)> {
    let search = |layers: &Layers| {
        let batches = layers.batches.iter().rev();
        let mut solid = batches.filter(|batch| batch.blend == LayerBlend::Normal);
        solid.find_map(|batch| {
            let size = Vec2::from(texture_size(&batch.texture)?.cast::<f32>());
            batch.triangles.clone().rev().find_map(|index| {
                let [a, b, c] = layers.triangles[index].map(|it| layers.vertices[it as usize]);
                let [ab, ac, at] = [b.position, c.position, point].map(|it| it - a.position);
                let Vec2 { x: u, y: v } =
                    Vec2::new(at.perp_dot(ac), ab.perp_dot(at)) / ab.perp_dot(ac);
                let texel = (a.uv + (b.uv - a.uv) * u + (c.uv - a.uv) * v) * size;
                let alpha = || alpha_at(&batch.texture, texel) * f32::from(a.colour[3]) / 255.0;
                let is_hit = u >= -1e-5 && v >= -1e-5 && u + v <= 1.0 + 1e-5 && alpha() >= SOLID;
                let slot = || layers.slots[layers.slots.partition_point(|it| it.1 <= index)].0;
                is_hit.then(|| (slot(), texel))
            })
        })
    };
    let (slot, texel) = rig.with_layers(search)??;
    let name = rig.skeleton()?.slots().nth(slot)?.to_owned();
    Some((SpritePart::Slot(name), texel))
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

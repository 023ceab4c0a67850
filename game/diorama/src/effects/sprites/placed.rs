//! Where each sprite stands. Its node is read once a frame, for the camera and every shadow map.
//!
//! The engine does not say when a node has changed, and comparing one with a kept copy costs as much
//! as reading it. So every node is read, sprites that look alike share the work, and what is kept
//! from frame to frame is the vertices: see `BatchMesh`.

use super::style::{Class, Setting, Style, look_alike};
use crate::{
    Picture, Rig,
    nodes::{
        graph::{LOOK_AHEAD, prefetch},
        quad::{Quad, texture_size},
        sprite::{SpriteNode, attachment_offset},
    },
    prelude::*,
    view::{Found, SceneQuery, View, in_view},
};
use fyrox::core::{arrayvec::ArrayVec, math::frustum::Frustum};
use glam::{Affine2, Mat3};

/// A sprite is compared with this many of the latest styles.
const RECENT: usize = 8;

pub(super) struct PlacedSprite {
    pub node: Handle<Node>,
    /// The index of the node that it is sorted with: its owner's, or its own.
    pub group: u32,
    /// Its index in [`Sprites::styles`].
    pub style: u32,
    /// `None` for a rig or a field, which is asked for its triangles when it is batched.
    pub quad: Option<Quad>,
    /// Where it meets the ground. An attachment has its owner's.
    pub foot: Vec3,
    /// The ground's normal there, and its height above the foot in metres.
    pub ground: Vec4,
    /// Takes its art to metres from the foot, in its plane.
    pub to_plane: Affine2,
    /// How far it reaches from its foot, in metres. Infinite for a field, which culls itself.
    pub radius: f32,
    /// The colour of its vertices, in sRGB.
    pub tint: [u8; 4],
}

/// The sprites of a scene query that have something to draw, in view or not.
#[derive(Default)]
pub(crate) struct Sprites {
    pub(super) all: List<PlacedSprite>,
    pub(super) styles: List<Style>,
}

/// The sprite for which a style was made.
#[derive(Clone, Copy)]
struct Model<'a> {
    sprite: SpriteNode<'a>,
    ground: Handle<Node>,
    style: u32,
    /// In texels, if it is a card that shows a plain picture.
    size: Option<Vector2<u32>>,
}

impl Model<'_> {
    /// The quad and the radius of a sprite that looks like it.
    fn shape_of(&self, twin: SpriteNode) -> Option<(Option<Quad>, f32)> {
        if let (Some(size), SpriteNode::Card(card)) = (self.size, twin) {
            let quad = card.cell_within(size);
            return Some((Some(quad), quad.radius()));
        }
        let shape = twin.shape()?;
        Some((shape.quad.map(|(_, quad)| quad), shape.radius))
    }
}

impl Sprites {
    pub fn place(nodes: &SceneQuery, graph: &Graph, view: &View, on_tool: bool) -> Self {
        Rig::pose_all(nodes.rigs.iter().filter_map(|&rig| graph[rig].cast()));
        let (mut sprites, mut recent) = (Self::default(), ArrayVec::new());
        let setting = Setting {
            graph,
            view,
            on_tool,
        };
        for (n, &found) in nodes.sprites.iter().enumerate() {
            if let Some(later) = nodes.sprites.get(n + LOOK_AHEAD) {
                prefetch(&graph[later.node]);
            }
            let placed = SpriteNode::of(&graph[found.node])
                .and_then(|sprite| sprites.place_one(found, sprite, setting, &mut recent));
            sprites.all.extend(placed);
        }
        sprites
    }

    /// The foot and radius of each one in view that has an x-ray colour.
    pub fn xrayed(&self, frustum: Option<&Frustum>) -> impl Iterator<Item = (Vec3, f32)> {
        self.spheres(|style| style.xray.a > 0, frustum)
    }

    /// The foot and radius of each one in view whose style is `wanted`.
    pub(super) fn spheres(
        &self,
        wanted: impl Fn(&Style) -> bool,
        frustum: Option<&Frustum>,
    ) -> impl Iterator<Item = (Vec3, f32)> {
        let matching = self.matching(wanted, frustum);
        matching.map(|index| (self.all[index].foot, self.all[index].radius))
    }

    /// The index of each one within `frustum`.
    pub(super) fn within(&self, frustum: Option<&Frustum>) -> impl Iterator<Item = usize> {
        self.matching(|_| true, frustum)
    }

    /// Those of them that cast shadows.
    pub(super) fn casters(&self, frustum: Option<&Frustum>) -> impl Iterator<Item = usize> {
        self.matching(|style| style.casts_shadows, frustum)
    }

    /// Whether any sorts among the engine's particles and glass.
    pub(super) fn has_transparent(&self) -> bool {
        (self.styles.iter()).any(|style| style.batch_key.class == Class::Transparent)
    }

    pub(super) fn style(&self, sprite: &PlacedSprite) -> &Style {
        &self.styles[sprite.style as usize]
    }

    fn matching(
        &self,
        wanted: impl Fn(&Style) -> bool,
        frustum: Option<&Frustum>,
    ) -> impl Iterator<Item = usize> {
        let end = if self.styles.iter().any(&wanted) {
            self.all.len()
        } else {
            0
        };
        (0..end).filter(move |&index| {
            let sprite = &self.all[index];
            let style = self.style(sprite);
            wanted(style) && (!style.is_culled || in_view(frustum, sprite.foot, sprite.radius))
        })
    }

    /// `None` for a sprite with nothing to draw yet, or with a transform that is not finite.
    fn place_one<'a>(
        &mut self,
        found: Found,
        sprite: SpriteNode<'a>,
        setting: Setting<'a>,
        recent: &mut ArrayVec<Model<'a>, RECENT>,
    ) -> Option<PlacedSprite> {
        let Setting { graph, view, .. } = setting;
        let base = sprite.base();
        let transform = Some(Mat4::from(base.global_transform())).filter(Mat4::is_finite)?;
        let owner = found.is_nested.then(|| sprite.owner(base, graph)).flatten();

        view.billboard.choose_view(sprite);
        let mut latest = recent.iter().rev().filter(|_| owner.is_none());
        let model = latest.find(|it| it.ground == found.ground && look_alike(it.sprite, sprite));
        let (style, quad, radius) = match model.copied() {
            Some(model) => {
                let (quad, radius) = model.shape_of(sprite)?;
                (model.style, quad, radius)
            }
            None => {
                let shape = sprite.shape()?;
                let (texture, quad) = shape.quad.unzip();
                let style = self.styles.len() as u32;
                let made = Style::new(sprite, found, owner, texture, setting)?;
                if owner.is_none() && !matches!(sprite, SpriteNode::Field(_)) {
                    if recent.is_full() {
                        recent.remove(0);
                    }
                    let texture = &made.batch_key.texture;
                    let is_plain = |it: &Picture| it.art.is_none() && it.texture == *texture;
                    let plain = texture
                        .as_ref()
                        .filter(|_| sprite.picture().is_some_and(is_plain));
                    recent.push(Model {
                        sprite,
                        ground: found.ground,
                        style,
                        size: plain.and_then(texture_size),
                    });
                }
                self.styles.push(made);
                (style, quad, shape.radius)
            }
        };

        let (basis, position) = (Mat3::from_mat4(transform), transform.w_axis.truncate());
        let foot = owner.map_or(position, |owner| owner.global_position().into());
        let (foot, ground) = if sprite.stands() || owner.is_some() {
            let footing = view.terrain.footing(foot);
            (footing.foot, footing.normal.extend(footing.ground_above))
        } else {
            (foot, Vec4::Y)
        };
        let offset = owner.map_or(Vec2::ZERO, |owner| attachment_offset(owner, base, graph));
        let axes = [basis.x_axis, basis.y_axis, basis.z_axis].map(Vec3::length_squared);
        let scale = Vec3::from(axes).max_element().sqrt();
        let Color { r, g, b, .. } = sprite.look().tint;
        let Style { alpha, sway, .. } = self.styles[style as usize];
        Some(PlacedSprite {
            node: found.node,
            group: owner.map_or(found.node, |owner| owner.handle()).index(),
            style,
            quad,
            foot,
            ground,
            to_plane: Affine2::from_mat2_translation(sprite.to_plane(basis, graph), offset),
            radius: radius * scale * (1.0 + sway.abs()) + offset.length(),
            tint: [r, g, b, alpha],
        })
    }
}

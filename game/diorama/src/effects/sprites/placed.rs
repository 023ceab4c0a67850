//! Where each sprite stands. Its node is read once a frame, for the camera and every shadow map.

use super::own_shader::OwnShader;
use crate::{
    Blend, Facing, GroundKind, Rig, StatusResource, Technique,
    assets::skeleton::layers::LayerBlend,
    nodes::{
        quad::Quad,
        sprite::{SpriteNode, attachment_offset},
    },
    prelude::*,
    view::{Footing, Found, SceneQuery, View, in_view},
};
use fyrox::core::math::frustum::Frustum;
use glam::{Affine2, Mat3};

/// Which steps of the frame draw a sprite. They are batched in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    /// A flat cut-out under a `Ground`.
    Tile,
    Cutout,
    /// A rig, a being card, or a soft-edged attachment. These sort among themselves, and then write depth.
    Blended,
    /// A flat card under a water `Ground`.
    Water,
    /// Any other card that is not a cut-out. It sorts among the engine's particles and glass.
    Transparent,
}

/// How a blended sprite's layers reach the frame. See `characters.rs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    Forward,
    /// An unlit character that is fading: forward, but opaque on a checkerboard.
    Checkered,
    /// Through the G-buffer, where the engine lights it.
    Deferred,
}

/// What sprites must have in common to share a draw.
#[derive(Clone, PartialEq)]
pub(super) struct BatchKey {
    pub class: Class,
    pub route: Route,
    /// `None` for a rig or a field, whose texture is read when it is batched.
    pub texture: Option<TextureResource>,
    pub normal_map: Option<TextureResource>,
    pub emission_map: Option<TextureResource>,
    pub status: Option<StatusResource>,
    pub shader: Option<OwnShader>,
    /// The `Ground` whose reflections it takes, if it is water that mirrors.
    pub mirror: Handle<Node>,
    pub blend: LayerBlend,
    pub premultiplied: bool,
    pub has_dark_tint: bool,
}

pub(super) struct PlacedSprite {
    pub node: Handle<Node>,
    /// The sprite to which it is attached, or none.
    pub owner: Handle<Node>,
    /// `None` for a rig or a field, which is asked for its triangles when it is batched.
    pub quad: Option<Quad>,
    pub batch_key: BatchKey,
    pub facing: Facing,
    /// Where it meets the ground. An attachment has its owner's.
    pub footing: Footing,
    /// The node's axes, for what lies flat and for a field.
    pub basis: Mat3,
    /// Takes its art to metres from the foot, in its plane.
    pub to_plane: Affine2,
    /// How far it reaches from its foot, in metres. Infinite for a field, which culls itself.
    pub radius: f32,
    /// The sort order of its owner, or its own if it has none; then its own.
    pub sort_orders: [i32; 2],
    // The rest are its node's fields.
    pub tint: Color,
    /// The tint's alpha, for a sprite that fades as one picture. `tint` is then opaque.
    pub opacity: f32,
    pub xray: Color,
    pub emission: f32,
    pub sway: f32,
    pub translucency: f32,
    pub cutoff: f32,
    /// A field whose opaque pixels are cut out, and whose others are blended in the G-buffer.
    pub is_soft: bool,
    pub lit: bool,
    pub pixel_art: bool,
    pub writes_depth: bool,
    pub casts_shadows: bool,
    culled: bool,
}

/// The sprites of a scene query that have something to draw, in view or not.
pub(crate) struct Sprites {
    pub(super) all: List<PlacedSprite>,
}

impl Sprites {
    /// Sprites `on_tool` keep off the checkerboard, which is resolved for the world alone.
    pub fn place(nodes: &SceneQuery, graph: &Graph, view: &View, on_tool: bool) -> Self {
        Rig::pose_all(nodes.rigs.iter().filter_map(|&rig| graph[rig].cast()));
        let place = |&found| PlacedSprite::new(found, graph, view, on_tool);
        Self {
            all: nodes.sprites.iter().filter_map(place).collect(),
        }
    }

    /// The foot and radius of each one in view that has an x-ray colour.
    pub fn xrayed(&self, frustum: Option<&Frustum>) -> impl Iterator<Item = (Vec3, f32)> {
        let shows = move |sprite: &&PlacedSprite| sprite.xray.a > 0 && sprite.is_in(frustum);
        let xrayed = self.all.iter().filter(shows);
        xrayed.map(|sprite| (sprite.footing.foot, sprite.radius))
    }
}

impl PlacedSprite {
    /// `None` for a sprite with nothing to draw yet, or with a transform that is not finite.
    fn new(found: Found, graph: &Graph, view: &View, on_tool: bool) -> Option<Self> {
        let node = &graph[found.node];
        let base: &Base = node;
        let transform = Mat4::from(base.global_transform());
        let sprite = SpriteNode::of(node).filter(|_| transform.is_finite())?;
        let (look, picture) = (sprite.look(), sprite.picture());
        view.billboard.choose_view(sprite);
        let shape = sprite.shape()?;
        let (texture, quad) = shape.quad.unzip();
        let (blend, is_being, cutoff) = match sprite {
            SpriteNode::Card(card) => (*card.blend, *card.being, card.cutoff.max(0.004)),
            SpriteNode::Rig(_) => (Blend::Alpha, true, 0.5),
            SpriteNode::Field(field) => (*field.blend, false, field.cutoff.max(0.004)),
        };
        let is_soft = matches!(sprite, SpriteNode::Field(_)) && blend == Blend::Alpha && look.lit;
        let blend = if is_soft { Blend::Cutout } else { blend };

        let owner = found.is_nested.then(|| sprite.owner(base, graph)).flatten();
        let facing = sprite.facing_under(owner);
        let (tile, cut_out) = (found.tile_of(facing, graph), blend == Blend::Cutout);
        let class = match tile {
            Some((GroundKind::Water, _)) => Class::Water,
            Some(_) if cut_out => Class::Tile,
            _ if cut_out && view.on(Technique::Cutout) => Class::Cutout,
            _ if !cut_out && (is_being || owner.is_some()) && view.on(Technique::BeingDepth) => {
                Class::Blended
            }
            _ => Class::Transparent,
        };
        let mut tint = look.tint;
        if let Some((GroundKind::Water, water)) = tile {
            tint.a = (u16::from(tint.a) * u16::from(water.water_colour.a) / 255) as u8;
        }
        let route = match class {
            Class::Blended if on_tool || blend == Blend::Additive => Route::Forward,
            Class::Blended if look.lit => Route::Deferred,
            Class::Blended if is_being && tint.a < u8::MAX => Route::Checkered,
            _ => Route::Forward,
        };
        let opacity = match route {
            Route::Forward => 1.0,
            _ if tint.a == 0 => return None,
            _ => f32::from(std::mem::replace(&mut tint.a, u8::MAX)) / 255.0,
        };

        let (basis, position) = (Mat3::from_mat4(transform), transform.w_axis.truncate());
        let foot = owner.map_or(position, |owner| owner.global_position().into());
        let stands = sprite.stands() || owner.is_some();
        let offset = owner.map_or(Vec2::ZERO, |owner| attachment_offset(owner, base, graph));
        let axes = [basis.x_axis, basis.y_axis, basis.z_axis].map(Vec3::length_squared);
        let scale = Vec3::from(axes).max_element().sqrt();
        let leader = owner
            .and_then(SpriteNode::of)
            .map_or(look, SpriteNode::look);
        Some(Self {
            node: found.node,
            owner: owner.map_or(Handle::NONE, |owner| owner.handle()),
            quad,
            batch_key: BatchKey {
                class,
                route,
                texture,
                normal_map: picture.and_then(|picture| picture.normal_map.clone()),
                emission_map: picture.and_then(|picture| picture.emission_map.clone()),
                status: look.status.clone().filter(|_| view.on(Technique::Status)),
                shader: OwnShader::of(look),
                mirror: tile
                    .filter(|(_, ground)| ground.mirrors() && view.on(Technique::Reflections))
                    .map_or(Handle::NONE, |(_, ground)| ground.handle()),
                blend: match blend {
                    Blend::Additive => LayerBlend::Additive,
                    Blend::Cutout | Blend::Alpha => LayerBlend::Normal,
                },
                premultiplied: false,
                has_dark_tint: false,
            },
            facing,
            footing: if stands {
                view.terrain.footing(foot)
            } else {
                Footing::level(foot)
            },
            basis,
            to_plane: Affine2::from_mat2_translation(sprite.to_plane(basis), offset),
            radius: shape.radius * scale * (1.0 + look.sway.abs()) + offset.length(),
            sort_orders: [leader.sort_order, look.sort_order],
            tint,
            opacity,
            xray: look.xray,
            emission: look.emission.max(0.0),
            sway: look.sway,
            translucency: look.translucency.clamp(0.0, 1.0),
            cutoff,
            is_soft: is_soft && matches!(class, Class::Tile | Class::Cutout),
            lit: look.lit,
            pixel_art: match sprite {
                SpriteNode::Rig(rig) => *rig.pixel_art,
                _ => picture.is_some_and(|picture| picture.pixel_art),
            },
            writes_depth: is_being,
            casts_shadows: (class == Class::Cutout || route == Route::Deferred)
                && base.cast_shadows(),
            culled: base.frustum_culling(),
        })
    }

    pub fn is_in(&self, frustum: Option<&Frustum>) -> bool {
        !self.culled || in_view(frustum, self.footing.foot, self.radius)
    }
}

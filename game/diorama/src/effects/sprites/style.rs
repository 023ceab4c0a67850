//! How a sprite is drawn, wherever it stands. Sprites that look alike share one style, so the work
//! of reading their resources is done once for them all.

use super::own_shader::OwnShader;
use crate::{
    Blend, Facing, GroundKind, Look, StatusResource, Technique,
    assets::skeleton::layers::LayerBlend,
    nodes::sprite::SpriteNode,
    prelude::*,
    view::{Found, View},
};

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

pub(super) struct Style {
    pub batch_key: BatchKey,
    /// The key of a card's texture, or of a rig's art.
    pub art: u64,
    pub facing: Facing,
    pub is_attachment: bool,
    /// The sort order of its owner, or its own if it has none; then its own.
    pub sort_orders: [i32; 2],
    /// The alpha of its vertices.
    pub alpha: u8,
    /// The tint's alpha, for a sprite that fades as one picture. `alpha` is then opaque.
    pub opacity: f32,
    /// A field whose opaque pixels are cut out, and whose others are blended in the G-buffer.
    pub is_soft: bool,
    // The rest are its node's fields.
    pub xray: Color,
    pub emission: f32,
    pub sway: f32,
    pub translucency: f32,
    pub cutoff: f32,
    pub lit: bool,
    pub pixel_art: bool,
    pub writes_depth: bool,
    pub casts_shadows: bool,
    pub is_culled: bool,
}

/// Where a sprite is found, and for whom.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub graph: &'a Graph,
    pub view: &'a View,
    /// Sprites on a tool keep off the checkerboard, which is resolved for the world alone.
    pub on_tool: bool,
}

impl Class {
    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Tile | Self::Cutout)
    }
}

impl Style {
    /// `None` for a sprite that has faded away.
    pub fn new(
        sprite: SpriteNode,
        found: Found,
        owner: Option<&Node>,
        texture: Option<TextureResource>,
        Setting {
            graph,
            view,
            on_tool,
        }: Setting,
    ) -> Option<Self> {
        let (look, picture) = (sprite.look(), sprite.picture());
        let (blend, is_being, cutoff) = match sprite {
            SpriteNode::Card(card) => (*card.blend, *card.being, *card.cutoff),
            SpriteNode::Rig(_) => (Blend::Alpha, true, 0.5),
            SpriteNode::Field(field) => (*field.blend, false, *field.cutoff),
        };
        let is_soft = matches!(sprite, SpriteNode::Field(_)) && blend == Blend::Alpha && look.lit;
        let blend = if is_soft { Blend::Cutout } else { blend };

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
        let mut alpha = look.tint.a;
        if let Some((GroundKind::Water, water)) = tile {
            alpha = (u16::from(alpha) * u16::from(water.water_colour.a) / 255) as u8;
        }
        let route = match class {
            Class::Blended if on_tool || blend == Blend::Additive => Route::Forward,
            Class::Blended if look.lit => Route::Deferred,
            Class::Blended if is_being && alpha < u8::MAX => Route::Checkered,
            _ => Route::Forward,
        };
        let opacity = match route {
            Route::Forward => 1.0,
            _ if alpha == 0 => return None,
            _ => f32::from(std::mem::replace(&mut alpha, u8::MAX)) / 255.0,
        };
        let leader = owner
            .and_then(SpriteNode::of)
            .map_or(look, SpriteNode::look);
        Some(Self {
            art: match sprite {
                SpriteNode::Rig(rig) => rig.art.as_ref().map_or(0, |art| art.key()),
                _ => texture.as_ref().map_or(0, TextureResource::key),
            },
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
            is_attachment: owner.is_some(),
            sort_orders: [leader.sort_order, look.sort_order],
            alpha,
            opacity,
            is_soft: is_soft && class.is_opaque(),
            xray: look.xray,
            emission: look.emission.max(0.0),
            sway: look.sway,
            translucency: look.translucency.clamp(0.0, 1.0),
            cutoff: cutoff.max(0.004),
            lit: look.lit,
            pixel_art: match sprite {
                SpriteNode::Rig(rig) => *rig.pixel_art,
                _ => picture.is_some_and(|picture| picture.pixel_art),
            },
            writes_depth: is_being,
            casts_shadows: (class == Class::Cutout || route == Route::Deferred)
                && sprite.base().cast_shadows(),
            is_culled: sprite.base().frustum_culling(),
        })
    }
}

/// Whether two cards, or two rigs, agree in every field that [`Style::new`] reads.
pub(super) fn look_alike(a: SpriteNode, b: SpriteNode) -> bool {
    let own_fields_agree = match (a, b) {
        (SpriteNode::Card(a), SpriteNode::Card(b)) => {
            *a.picture == *b.picture
                && (*a.blend, *a.being, *a.cutoff) == (*b.blend, *b.being, *b.cutoff)
        }
        (SpriteNode::Rig(a), SpriteNode::Rig(b)) => {
            *a.art == *b.art && *a.pixel_art == *b.pixel_art
        }
        _ => false,
    };
    // Every field is named, so that a new one must be thought about.
    let Look {
        tint,
        lit,
        emission,
        flip_x: _,
        flip_y: _,
        sort_order,
        xray,
        status,
        sway,
        translucency,
        shader,
        properties,
    } = a.look();
    let other = b.look();
    let flags = |base: &Base| (base.cast_shadows(), base.frustum_culling());
    own_fields_agree
        && a.facing() == b.facing()
        && (tint.a, *lit, *sort_order, *xray)
            == (other.tint.a, other.lit, other.sort_order, other.xray)
        && [*emission, *sway, *translucency] == [other.emission, other.sway, other.translucency]
        && (status, shader, properties) == (&other.status, &other.shader, &other.properties)
        && flags(a.base()) == flags(b.base())
}

//! Where each figure stands, and the order in which figures are drawn.

use super::Quad;
use crate::{
    Blend, Card, CardField, Facing, GroundKind, Look, Picture, Rig, Technique,
    frame::{Frame, survey::Found, view::Eye},
    ground::Footing,
    prelude::*,
};
use glam::{Affine2, Mat2, Mat3};

/// How far a figure's depth is brought towards the eye, in metres, under a tilted camera and under
/// a top-down one. There it lies on the ground, and must clear the depth of its own shadow.
const LIFT: [f32; 2] = [0.02, 0.2];
/// The lift added for each sort order below its own, and the most that all of them may add.
const LIFT_PER_ORDER: [f32; 2] = [0.002, 0.15];
const MOST_LIFT_BY_ORDER: [f32; 2] = [0.04, 3.0];
/// The lift of a flat, blended card: above the ground, and below every figure.
const DECAL_LIFT: f32 = 0.008;
/// The lift of an attachment over its owner.
const ATTACHMENT_LIFT: f32 = 0.03;

/// Which steps of the frame draw a figure. They are batched in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    /// A flat cut-out under a `Ground`.
    Tile,
    Cutout,
    /// A being, or anything blended that is attached to a figure.
    Being,
    /// A flat card under a water `Ground`.
    Water,
    Blended,
}

pub(super) enum Shape<'a> {
    Card(&'a Card, TextureResource, Quad),
    Rig(&'a Rig),
    Field(&'a CardField),
}

pub(super) struct Placed<'a> {
    pub node: &'a Node,
    pub shape: Shape<'a>,
    pub look: &'a Look,
    pub facing: Facing,
    pub class: Class,
    pub writes_depth: bool,
    /// Its own, or its owner's.
    pub footing: Footing,
    /// The node's axes, for what lies flat and for a field.
    pub basis: Mat3,
    /// Takes its art to metres from the foot, in its plane.
    pub to_plane: Affine2,
    /// Multiplies its tint's alpha.
    pub opacity: f32,
    pub lift: f32,
    /// Its place among the sort orders in view; for a tile, its sort order.
    pub rank: f32,
    /// Its owner's sort order, or its own.
    sort_order: i32,
    /// The figure that it is sorted with: its owner, or itself.
    group: u32,
}

impl<'a> Shape<'a> {
    /// `None` for a node that is no figure, and while its picture loads.
    pub fn of(node: &'a Node) -> Option<Self> {
        if let Some(card) = node.cast::<Card>() {
            let (texture, quad) = card.quad()?;
            return Some(Self::Card(card, texture, quad));
        }
        node.cast()
            .map(Self::Rig)
            .or_else(|| node.cast().map(Self::Field))
    }

    pub fn look(&self) -> &'a Look {
        match *self {
            Self::Card(card, ..) => &card.look,
            Self::Rig(rig) => &rig.look,
            Self::Field(field) => &field.look,
        }
    }

    pub fn facing(&self) -> Facing {
        match self {
            Self::Card(card, ..) => *card.facing,
            Self::Rig(_) => Facing::Upright,
            Self::Field(field) => *field.facing,
        }
    }

    pub fn picture(&self) -> Option<&'a Picture> {
        match *self {
            Self::Card(card, ..) => Some(&card.picture),
            Self::Rig(_) => None,
            Self::Field(field) => Some(&field.picture),
        }
    }

    /// Flips, then the card's angle, then the node's scale. What lies flat is scaled by its basis.
    pub fn to_plane(&self, basis: Mat3) -> Mat2 {
        let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
        let flips = Mat2::from_diagonal(Vec2::new(
            sign(self.look().flip_x),
            sign(self.look().flip_y),
        ));
        let turned = match self {
            Self::Card(card, ..) if *card.angle != 0.0 => {
                Mat2::from_angle(card.angle.to_radians()) * flips
            }
            _ => flips,
        };
        if self.facing() == Facing::Flat {
            return turned;
        }
        let width = basis.x_axis.length() * basis.determinant().signum();
        Mat2::from_diagonal(Vec2::new(width, basis.y_axis.length())) * turned
    }
}

impl<'a> Placed<'a> {
    /// `None` for a figure with nothing to draw yet, or with a transform that is not finite.
    pub fn new(found: Found, graph: &'a Graph, frame: &Frame) -> Option<Self> {
        let node = graph.node(found.node);
        let transform = Mat4::from(node.global_transform());
        let shape = Shape::of(node).filter(|_| transform.is_finite())?;
        let (look, basis) = (shape.look(), Mat3::from_mat4(transform));
        let owner = graph.try_get_node(found.owner).ok();
        let facing = if owner.is_some() {
            Facing::Upright
        } else {
            shape.facing()
        };

        let (cut_out, is_being) = match &shape {
            Shape::Card(card, ..) => (*card.blend == Blend::Cutout, *card.being),
            Shape::Rig(_) => (false, true),
            Shape::Field(_) => (true, false),
        };
        let tile = found.tile_of(facing, graph);
        let class = match tile {
            Some((GroundKind::Water, _)) => Class::Water,
            Some(_) if cut_out => Class::Tile,
            _ if cut_out && frame.on(Technique::Cutout) => Class::Cutout,
            _ if !cut_out && (is_being || owner.is_some()) && frame.on(Technique::BeingDepth) => {
                Class::Being
            }
            _ => Class::Blended,
        };

        let position = transform.w_axis.truncate();
        let foot = owner.map_or(position, |owner| owner.global_position().into());
        let stands = facing == Facing::Upright && !matches!(shape, Shape::Field(_));
        let offset = owner.map_or(Vec2::ZERO, |owner| {
            let along =
                |axis: Vector3<f32>| Vec3::from(axis).normalize_or_zero().dot(position - foot);
            Vec2::new(along(owner.side_vector()), along(owner.up_vector()))
        });
        let leader = owner.and_then(Shape::of).map_or(look, |owner| owner.look());
        Some(Self {
            node,
            look,
            facing,
            class,
            writes_depth: is_being,
            footing: if stands {
                frame.terrain.footing(foot)
            } else {
                Footing::level(foot)
            },
            basis,
            to_plane: Affine2::from_mat2_translation(shape.to_plane(basis), offset),
            opacity: match tile {
                Some((GroundKind::Water, water)) => f32::from(water.water_colour.a) / 255.0,
                _ => 1.0,
            },
            lift: match (owner, look.sort_order) {
                (None, _) => 0.0,
                (Some(_), ..0) => -ATTACHMENT_LIFT / 2.0,
                (Some(_), order) => ATTACHMENT_LIFT + order.min(16) as f32 * LIFT_PER_ORDER[0],
            },
            rank: 0.0,
            sort_order: leader.sort_order,
            group: owner.unwrap_or(node).handle().index(),
            shape,
        })
    }

    /// How far it reaches from its foot, in metres. A field culls itself.
    pub fn radius(&self) -> f32 {
        let art = match &self.shape {
            Shape::Card(_, _, quad) => quad.radius(),
            Shape::Rig(rig) => rig
                .with_layers(|layers| layers.min.abs().max(layers.max.abs()).length())
                .unwrap_or(0.0),
            Shape::Field(_) => return f32::INFINITY,
        };
        let scale = self
            .basis
            .x_axis
            .length()
            .max(self.basis.y_axis.length())
            .max(self.basis.z_axis.length());
        art * scale * (1.0 + self.look.sway.abs()) + self.to_plane.translation.length()
    }

    fn is_ranked(&self) -> bool {
        let is_decal = self.facing == Facing::Flat && self.class == Class::Blended;
        !is_decal && !matches!(self.class, Class::Tile | Class::Water)
    }
}

/// How far a figure of the lowest sort order is lifted for `camera`, in metres.
pub(super) fn base_lift(camera: &Eye) -> f32 {
    for_camera(LIFT, camera)
}

fn for_camera([tilted, top_down]: [f32; 2], camera: &Eye) -> f32 {
    tilted + (top_down - tilted) * camera.flatness()
}

/// Gives each figure its lift, and sorts them: by class, then opaque ones by atlas and blended ones
/// from back to front. Returns their indices in that order.
pub(super) fn arrange(figures: &mut [Placed], camera: &Eye) -> Vec<usize> {
    let mut orders: Vec<_> = figures
        .iter()
        .filter(|figure| figure.is_ranked())
        .map(|figure| figure.sort_order)
        .collect();
    orders.dedup();
    orders.sort_unstable();
    orders.dedup();
    let per_order = for_camera(LIFT_PER_ORDER, camera)
        .min(for_camera(MOST_LIFT_BY_ORDER, camera) / orders.len() as f32);
    let base = base_lift(camera);
    // The normal of the plane on which beings stand, with the slope that stance.glsl leaves in it.
    let lean = (camera.flatness() * 88.85).to_radians();
    let standing = Vec3::Y * lean.sin() - camera.ahead() * lean.cos();
    let leaning = camera.back.lerp(standing, camera.flatness());

    let mut keys = Vec::with_capacity(figures.len());
    for (index, figure) in figures.iter_mut().enumerate() {
        let mut by_order = 0.0;
        if figure.is_ranked() {
            figure.rank = orders.partition_point(|&order| order < figure.sort_order) as f32;
            by_order = figure.rank * per_order;
            figure.lift += base + by_order
                - if figure.facing == Facing::Flat {
                    DECAL_LIFT
                } else {
                    0.0
                };
        } else if figure.class == Class::Blended {
            figure.lift = DECAL_LIFT;
        } else {
            figure.rank = figure.sort_order as f32;
        }
        let nearness = |normal: Vec3| {
            let metres = (figure.footing.foot - camera.position).dot(normal) + by_order;
            (metres * 1e4).round() as i64
        };
        let first = match (figure.class, &figure.shape) {
            (Class::Tile | Class::Cutout, Shape::Card(card, texture, _)) => {
                batch_key(texture, card)
            }
            (Class::Tile | Class::Cutout | Class::Water, _) => 0,
            (Class::Being, _) => nearness(standing),
            (Class::Blended, _) => nearness(leaning),
        };
        let blended = figure.class > Class::Cutout;
        let ties = if blended {
            (figure.sort_order, figure.group, (figure.lift * 1e4) as i32)
        } else {
            (0, 0, 0)
        };
        keys.push((figure.class, first, ties, index));
    }
    keys.sort_unstable();
    keys.into_iter().map(|(.., index)| index).collect()
}

/// The same for cut-outs that can share a draw.
fn batch_key(texture: &TextureResource, card: &Card) -> i64 {
    let map = |map: &Option<TextureResource>| map.as_ref().map_or(0, TextureResource::key);
    let status = card.look.status.as_ref().map_or(0, |status| status.key());
    let parts = [
        texture.key(),
        map(&card.picture.normal_map),
        map(&card.picture.emission_map),
        status,
    ];
    fyrox::fxhash::hash64(&parts) as i64
}

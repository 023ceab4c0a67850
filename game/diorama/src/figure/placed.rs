//! Where each figure stands. Its node is read once a frame, for the camera and every shadow map.

use super::{Figure, Quad};
use crate::{
    Blend, Facing, GroundKind, Rig, StatusResource, Technique,
    assets::skeleton::layers::{LayerBlend, Layers},
    frame::{
        Frame,
        survey::{Found, Survey},
        view::in_view,
    },
    ground::Footing,
    prelude::*,
};
use fyrox::core::math::frustum::Frustum;
use glam::{Affine2, Mat3};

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

/// What figures must have in common to share a draw.
#[derive(Clone, PartialEq)]
pub(super) struct Paint {
    pub class: Class,
    /// None for a rig or a field, until the batch asks it.
    pub texture: Option<TextureResource>,
    pub normal_map: Option<TextureResource>,
    pub emission_map: Option<TextureResource>,
    pub status: Option<StatusResource>,
    pub blend: LayerBlend,
    pub premultiplied: bool,
}

pub(super) struct Placed {
    pub node: Handle<Node>,
    /// The figure to which it is attached, or none.
    pub owner: Handle<Node>,
    /// Without one, a rig or a field is asked for its shape when it is batched.
    pub quad: Option<Quad>,
    pub paint: Paint,
    pub facing: Facing,
    /// Its own, or its owner's.
    pub footing: Footing,
    /// The node's axes, for what lies flat and for a field.
    pub basis: Mat3,
    /// Takes its art to metres from the foot, in its plane.
    pub to_plane: Affine2,
    /// How far it reaches from its foot, in metres. Infinite for a field, which culls itself.
    pub radius: f32,
    /// Its owner's sort order, or its own; then its own.
    pub sort_orders: [i32; 2],
    // The rest are its node's fields.
    pub tint: Color,
    pub xray: Color,
    pub emission: f32,
    pub sway: f32,
    pub cutoff: f32,
    pub lit: bool,
    pub pixel_art: bool,
    pub writes_depth: bool,
    pub casts_shadows: bool,
    culled: bool,
}

/// The figures of a survey that have something to draw.
#[derive(Default)]
pub(crate) struct Figures {
    pub(super) all: List<Placed>,
    /// Those that may have effects under them, sorted by node, with their places in `all`.
    owners: List<(Handle<Node>, usize)>,
}

impl Figures {
    pub fn new(survey: &Survey, graph: &Graph, frame: &Frame) -> Self {
        Rig::pose_all(survey.rigs.iter().filter_map(|&rig| graph[rig].cast()));
        let mut figures = Self::default();
        for &found in survey.figures.iter() {
            let node = &graph[found.node];
            let Some(placed) = Placed::new(node, found, graph, frame) else {
                continue;
            };
            // An attachment's effects are its owner's.
            let stands = placed.facing == Facing::Upright && placed.radius.is_finite();
            if stands && found.owner.is_none() && !node.children().is_empty() {
                figures.owners.push((found.node, figures.all.len()));
            }
            figures.all.push(placed);
        }
        figures.owners.sort_unstable();
        figures
    }

    /// Where `node` stands, if the effects under it are its own.
    pub(super) fn footing_of_owner(&self, node: Handle<Node>) -> Option<Footing> {
        let found = self.owners.binary_search_by_key(&node, |owner| owner.0);
        Some(self.all[self.owners[found.ok()?].1].footing)
    }

    /// The foot and reach of each one in view that has an x-ray colour.
    pub fn xrayed(&self, frustum: Option<&Frustum>) -> impl Iterator<Item = (Vec3, f32)> {
        let shows = move |figure: &&Placed| figure.xray.a > 0 && figure.is_in(frustum);
        let xrayed = self.all.iter().filter(shows);
        xrayed.map(|figure| (figure.footing.foot, figure.radius))
    }
}

impl Placed {
    /// `None` for a figure with nothing to draw yet, or with a transform that is not finite.
    fn new(node: &Node, found: Found, graph: &Graph, frame: &Frame) -> Option<Self> {
        let base: &Base = node;
        let transform = Mat4::from(base.global_transform());
        let figure = Figure::of(node).filter(|_| transform.is_finite())?;
        let (look, picture) = (figure.look(), figure.picture());
        let (texture, quad) = figure.quad().unzip();
        let art_radius = match figure {
            Figure::Field(_) => f32::INFINITY,
            Figure::Rig(rig) if quad.is_none() => rig.with_layers(Layers::radius)?,
            _ => quad?.radius(),
        };
        let (blend, is_being, cutoff) = match figure {
            Figure::Card(card) => (*card.blend, *card.being, card.cutoff.max(0.004)),
            Figure::Rig(_) => (Blend::Alpha, true, 0.5),
            Figure::Field(_) => (Blend::Cutout, false, 0.5),
        };

        let owner = found.owner.is_some().then(|| &graph[found.owner]);
        let facing = owner.map_or(figure.facing(), |_| Facing::Upright);
        let (tile, cut_out) = (found.tile_of(facing, graph), blend == Blend::Cutout);
        let class = match tile {
            Some((GroundKind::Water, _)) => Class::Water,
            Some(_) if cut_out => Class::Tile,
            _ if cut_out && frame.on(Technique::Cutout) => Class::Cutout,
            _ if !cut_out && (is_being || owner.is_some()) && frame.on(Technique::BeingDepth) => {
                Class::Being
            }
            _ => Class::Blended,
        };
        let mut tint = look.tint;
        if let Some((GroundKind::Water, water)) = tile {
            tint.a = (u16::from(tint.a) * u16::from(water.water_colour.a) / 255) as u8;
        }

        let (basis, position) = (Mat3::from_mat4(transform), transform.w_axis.truncate());
        let foot = owner.map_or(position, |owner| owner.global_position().into());
        let stands = facing == Facing::Upright && !matches!(figure, Figure::Field(_));
        let offset = owner.map_or(Vec2::ZERO, |owner| {
            let along =
                |axis: Vector3<f32>| Vec3::from(axis).normalize_or_zero().dot(position - foot);
            Vec2::new(along(owner.side_vector()), along(owner.up_vector()))
        });
        let axes = [basis.x_axis, basis.y_axis, basis.z_axis].map(Vec3::length_squared);
        let scale = Vec3::from(axes).max_element().sqrt();
        let leader = owner.and_then(Figure::of).map_or(look, Figure::look);
        Some(Self {
            node: found.node,
            owner: found.owner,
            quad,
            paint: Paint {
                class,
                texture,
                normal_map: picture.and_then(|picture| picture.normal_map.clone()),
                emission_map: picture.and_then(|picture| picture.emission_map.clone()),
                status: look.status.clone().filter(|_| frame.on(Technique::Status)),
                blend: match blend {
                    Blend::Additive => LayerBlend::Additive,
                    Blend::Cutout | Blend::Alpha => LayerBlend::Normal,
                },
                premultiplied: false,
            },
            facing,
            footing: if stands {
                frame.terrain.footing(foot)
            } else {
                Footing::level(foot)
            },
            basis,
            to_plane: Affine2::from_mat2_translation(figure.to_plane(basis), offset),
            radius: art_radius * scale * (1.0 + look.sway.abs()) + offset.length(),
            sort_orders: [leader.sort_order, look.sort_order],
            tint,
            xray: look.xray,
            emission: look.emission.max(0.0),
            sway: look.sway,
            cutoff,
            lit: look.lit,
            pixel_art: picture.is_some_and(|picture| picture.pixel_art),
            writes_depth: is_being,
            casts_shadows: class == Class::Cutout && base.cast_shadows(),
            culled: base.frustum_culling(),
        })
    }

    pub fn is_in(&self, frustum: Option<&Frustum>) -> bool {
        !self.culled || in_view(frustum, self.footing.foot, self.radius)
    }
}

//! Joins figures into one surface, in runs that can each be one draw.

use super::{
    Mesh, Vertex,
    layers::LayerBlend,
    placed::{Class, Placed, Shape, arrange},
};
use crate::{
    Blend, CardField, Facing, StatusResource, Technique, field::Baked, frame::Frame, prelude::*,
    shading::linear,
};
use fyrox::scene::mesh::surface::SurfaceResource;
use std::{ops::Range, sync::Arc};

// The flags of a record, as in record.glsl. The lowest two bits are the facing.
const LIT: u32 = 4;
const PIXEL_ART: u32 = 8;
const STANDS_STRAIGHT: u32 = 16;
const WRITES_DEPTH: u32 = 32;
const TILE: u32 = 64;

/// What the figures of a run have in common.
#[derive(Clone, PartialEq)]
pub(super) struct Paint {
    pub class: Class,
    pub texture: TextureResource,
    pub normal_map: Option<TextureResource>,
    pub emission_map: Option<TextureResource>,
    pub status: Option<StatusResource>,
    pub blend: LayerBlend,
    pub premultiplied: bool,
    /// How many of the engine's own blended things are behind it: a run may not straddle one.
    pub between: usize,
}

/// What any figure of a run needs, beyond its colour. The shaders skip the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub unlit: bool,
    pub depth: bool,
    pub xray: bool,
    pub glow: bool,
}

pub(super) struct Run {
    pub paint: Paint,
    pub needs: Needs,
    pub triangles: Range<usize>,
    /// Where the engine would sort its first figure.
    pub sort_index: u64,
    pub field: Option<FieldRun>,
}

/// A field brings its own surface, which stays on the GPU.
pub(super) struct FieldRun {
    pub baked: Arc<Baked>,
    pub record: i32,
    pub transform: Mat4,
    /// How far a card of scale 1 reaches from its pivot, in metres.
    pub reach: f32,
}

pub(crate) struct Batch {
    pub(super) surface: SurfaceResource,
    pub(super) records: TextureResource,
    pub(super) runs: Vec<Run>,
}

struct Builder<'a> {
    frame: &'a Frame,
    mesh: Mesh,
    runs: Vec<Run>,
    /// Of the figure being added.
    sort_index: u64,
    between: usize,
}

impl Batch {
    /// `others` holds the sort indices of the engine's own blended things, in order.
    pub(super) fn new(
        mut figures: Vec<Placed>,
        ctx: &RenderContext,
        frame: &Frame,
        others: &[u64],
    ) -> Self {
        let mut builder = Builder {
            frame,
            mesh: Mesh::default(),
            runs: Vec::new(),
            sort_index: 0,
            between: 0,
        };
        builder.mesh.vertices.reserve(figures.len() * 4);
        builder.mesh.triangles.reserve(figures.len() * 2);
        builder.mesh.records.reserve(figures.len() * 8);
        for index in arrange(&mut figures, &frame.stance) {
            let figure = &figures[index];
            if figure.class == Class::Blended {
                let own = ctx.calculate_sorting_index(figure.footing.foot.into());
                builder.sort_index = builder.sort_index.max(own);
                builder.between = others.partition_point(|&other| other <= builder.sort_index);
            }
            builder.add(figure);
        }
        let (surface, records) = builder.mesh.finish();
        Self {
            surface,
            records,
            runs: builder.runs,
        }
    }
}

impl Builder<'_> {
    fn add(&mut self, figure: &Placed) {
        let tint = figure.look.tint;
        let tint = [
            tint.r,
            tint.g,
            tint.b,
            (f32::from(tint.a) * figure.opacity) as u8,
        ];
        let vertex = |position: Vec2, uv: Vec2, colour, record| Vertex {
            position: figure
                .to_plane
                .transform_point2(position)
                .extend(0.0)
                .into(),
            uv: uv.into(),
            colour,
            record,
        };
        let first = self.mesh.triangles.len();
        match &figure.shape {
            Shape::Card(card, texture, quad) => {
                let record = self.add_record(figure, quad.region, quad.min, quad.max);
                self.mesh.add(
                    quad.corners()
                        .map(|(position, uv)| vertex(position, uv, tint, record)),
                    &Mesh::QUAD,
                );
                let blend = if *card.blend == Blend::Additive {
                    LayerBlend::Additive
                } else {
                    LayerBlend::Normal
                };
                self.extend_run(
                    figure,
                    Paint {
                        blend,
                        ..self.paint(figure, texture)
                    },
                    first..first + 2,
                );
            }
            Shape::Rig(rig) => {
                rig.with_layers(|layers| {
                    let record = self.add_record(figure, Vec4::ZERO, layers.min, layers.max);
                    let tinted = |colour: [u8; 4]| {
                        std::array::from_fn(|i| {
                            (u16::from(colour[i]) * u16::from(tint[i]) / 255) as u8
                        })
                    };
                    let vertices = layers.vertices.iter();
                    self.mesh.add(
                        vertices.map(|v| vertex(v.position, v.uv, tinted(v.colour), record)),
                        &layers.triangles,
                    );
                    for run in &layers.runs {
                        let paint = Paint {
                            blend: run.blend,
                            premultiplied: run.premultiplied,
                            ..self.paint(figure, &run.texture)
                        };
                        self.extend_run(
                            figure,
                            paint,
                            first + run.triangles.start..first + run.triangles.end,
                        );
                    }
                });
            }
            Shape::Field(field) => self.add_field(figure, field),
        }
    }

    /// A field's record is followed by its tint, its flips and scale, and its cells.
    fn add_field(&mut self, figure: &Placed, field: &CardField) {
        let Some((texture, cells)) = field.quads(self.frame.time) else {
            return;
        };
        let record = self.add_record(figure, Vec4::ZERO, Vec2::ZERO, Vec2::ZERO) as i32;
        let tint = linear(figure.look.tint) * Vec4::ONE.with_w(figure.opacity);
        let scale = figure.to_plane.matrix2;
        self.mesh.add_record([
            tint,
            Vec4::new(scale.x_axis.x, scale.y_axis.y, cells.len() as f32, 0.0),
        ]);
        for cell in &cells {
            self.mesh.add_record([
                cell.region,
                Vec4::new(cell.min.x, cell.min.y, cell.max.x, cell.max.y),
            ]);
        }
        let reach = cells.iter().map(|cell| cell.radius()).fold(0.0, f32::max)
            * (1.0 + figure.look.sway.abs());
        let transform = figure.node.global_transform().into();
        let field = FieldRun {
            baked: field.baked(Some(&self.frame.terrain)),
            record,
            transform,
            reach,
        };
        self.start_run(figure, self.paint(figure, &texture), 0..0, Some(field));
    }

    /// The layout is described in record.glsl.
    fn add_record(&mut self, figure: &Placed, region: Vec4, min: Vec2, max: Vec2) -> f32 {
        let on = |technique| self.frame.on(technique);
        let flag = |flag: u32, set: bool| if set { flag } else { 0 };
        let flags = figure.facing as u32
            | flag(LIT, figure.look.lit)
            | flag(
                PIXEL_ART,
                figure
                    .shape
                    .picture()
                    .is_some_and(|picture| picture.pixel_art),
            )
            | flag(STANDS_STRAIGHT, on(Technique::Upright))
            | flag(WRITES_DEPTH, figure.writes_depth)
            | flag(TILE, matches!(figure.class, Class::Tile | Class::Water));
        let cutoff = match figure.shape {
            Shape::Card(card, ..) => card.cutoff.max(0.004),
            _ => 0.5,
        };
        let bends = figure.facing == Facing::Upright && on(Technique::Ground);
        let ground = if bends {
            figure.footing.normal.extend(figure.footing.ground_above)
        } else {
            Vec4::ZERO
        };
        let heights = [min, max].map(|corner| figure.to_plane.transform_point2(corner).y);
        self.mesh.add_record([
            (figure.footing.foot - self.frame.stance.position).extend(flags as f32),
            figure.basis.x_axis.extend(figure.look.emission.max(0.0)),
            figure.basis.y_axis.extend(cutoff),
            figure.basis.z_axis.extend(figure.look.sway),
            ground,
            region,
            Vec4::new(
                heights[0].min(heights[1]),
                heights[0].max(heights[1]),
                figure.lift,
                figure.rank,
            ),
            if figure.look.xray.a > 0 {
                linear(figure.look.xray)
            } else {
                Vec4::ZERO
            },
        ])
    }

    fn paint(&self, figure: &Placed, texture: &TextureResource) -> Paint {
        let picture = figure.shape.picture();
        Paint {
            class: figure.class,
            texture: texture.clone(),
            normal_map: picture.and_then(|picture| picture.normal_map.clone()),
            emission_map: picture.and_then(|picture| picture.emission_map.clone()),
            status: figure
                .look
                .status
                .clone()
                .filter(|_| self.frame.on(Technique::Status)),
            blend: LayerBlend::Normal,
            premultiplied: false,
            between: self.between,
        }
    }

    fn extend_run(&mut self, figure: &Placed, paint: Paint, triangles: Range<usize>) {
        match self.runs.last_mut() {
            Some(run) if run.field.is_none() && run.paint == paint => {
                run.triangles.end = triangles.end;
                run.needs.include(figure);
            }
            _ => self.start_run(figure, paint, triangles, None),
        }
    }

    fn start_run(
        &mut self,
        figure: &Placed,
        paint: Paint,
        triangles: Range<usize>,
        field: Option<FieldRun>,
    ) {
        let mut needs = Needs::default();
        needs.include(figure);
        // The engine's sort is unstable, so no two runs may share an index.
        let sort_index = self
            .runs
            .last()
            .map_or(0, |run| run.sort_index + 1)
            .max(self.sort_index);
        self.runs.push(Run {
            paint,
            needs,
            triangles,
            sort_index,
            field,
        });
    }
}

impl Needs {
    fn include(&mut self, figure: &Placed) {
        self.unlit |= !figure.look.lit;
        self.depth |= figure.writes_depth;
        self.xray |= figure.look.xray.a > 0;
        self.glow |= figure.look.emission > 0.0;
    }
}

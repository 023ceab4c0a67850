//! Joins figures into one surface, in runs that can each be one draw.

use super::{
    Mesh, Quad, Vertex,
    placed::{Class, Paint, Placed},
    sorting::{Turn, arrange},
};
use crate::{
    CardField, Facing, Rig, Technique, field::Baked, frame::Frame, prelude::*, shading::linear,
};
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::Mat3;
use std::{ops::Range, sync::Arc};

// The flags of a record, as in record.glsl. The lowest two bits are the facing.
const LIT: u32 = 4;
const PIXEL_ART: u32 = 8;
const STANDS_STRAIGHT: u32 = 16;
const WRITES_DEPTH: u32 = 32;
const TILE: u32 = 64;

/// What any figure of a run needs, beyond its colour. The shaders skip the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub lit: bool,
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
    /// How many of the engine's own blended things are behind it: a run may not straddle one.
    between: usize,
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
    pub(super) runs: List<Run>,
}

struct Builder<'a> {
    frame: &'a Frame,
    mesh: Mesh,
    runs: List<Run>,
    /// The last one written, and its first texel.
    style: Option<([Vec4; 6], f32)>,
    /// Of the figure being added.
    sort_index: u64,
    between: usize,
}

impl Batch {
    /// Of those `figures` that are `wanted`; `None` if there are none. `others` holds the sort
    /// indices of the engine's own blended things, in order.
    pub(super) fn new(
        figures: &[Placed],
        wanted: impl Fn(&Placed) -> bool,
        ctx: &RenderContext,
        frame: &Frame,
        others: &[u64],
    ) -> Option<Self> {
        let turns = Some(arrange(figures, wanted, &frame.stance)).filter(|it| !it.is_empty())?;
        let mut builder = Builder {
            frame,
            mesh: Mesh::default(),
            runs: List::default(),
            style: None,
            sort_index: 0,
            between: 0,
        };
        for turn in turns.iter() {
            let figure = &figures[turn.index()];
            if figure.paint.class == Class::Blended {
                let own = ctx.calculate_sorting_index(figure.footing.foot.into());
                builder.sort_index = builder.sort_index.max(own);
                builder.between = others.partition_point(|&other| other <= builder.sort_index);
            }
            if let Some(quad) = &figure.quad {
                builder.add_card(figure, turn, quad);
            } else if let Some(rig) = ctx.graph[figure.node].cast() {
                builder.add_rig(figure, turn, rig);
            } else if let Some(field) = ctx.graph[figure.node].cast() {
                builder.add_field(figure, turn, field);
            }
        }
        let (surface, records) = builder.mesh.finish();
        Some(Self {
            surface,
            records,
            runs: builder.runs,
        })
    }
}

impl Builder<'_> {
    fn add_card(&mut self, figure: &Placed, turn: &Turn, quad: &Quad) {
        let first = self.mesh.triangles.len();
        let record = self.add_record(figure, turn, quad.region, [quad.min, quad.max]);
        let corner = |(position, uv)| figure.vertex(position, uv, figure.tint_bytes(), record);
        self.mesh.add(quad.corners().map(corner), &Mesh::QUAD);
        self.extend_run(figure, &figure.paint, first..first + 2);
    }

    fn add_rig(&mut self, figure: &Placed, turn: &Turn, rig: &Rig) {
        let (first, tint) = (self.mesh.triangles.len(), figure.tint_bytes());
        let tinted = |colour: [u8; 4]| match tint {
            [255, 255, 255, 255] => colour,
            _ => std::array::from_fn(|i| (u16::from(colour[i]) * u16::from(tint[i]) / 255) as u8),
        };
        rig.with_layers(|layers| {
            let record = self.add_record(figure, turn, Vec4::ZERO, [layers.min, layers.max]);
            let vertices = layers.vertices.iter();
            self.mesh.add(
                vertices.map(|v| figure.vertex(v.position, v.uv, tinted(v.colour), record)),
                &layers.triangles,
            );
            for run in &layers.batches {
                let paint = Paint {
                    texture: Some(run.texture.clone()),
                    blend: run.blend,
                    premultiplied: run.premultiplied,
                    ..figure.paint.clone()
                };
                let Range { start, end } = run.triangles;
                self.extend_run(figure, &paint, first + start..first + end);
            }
        });
    }

    /// A field's record is followed by its tint, its flips and scale, and its cells.
    fn add_field(&mut self, figure: &Placed, turn: &Turn, field: &CardField) {
        let Some((texture, cells)) = field.quads(self.frame.time) else {
            return;
        };
        let record = self.add_record(figure, turn, Vec4::ZERO, [Vec2::ZERO; 2]) as i32;
        let scale = figure.to_plane.matrix2;
        self.mesh.add_record([
            linear(figure.tint),
            Vec4::new(scale.x_axis.x, scale.y_axis.y, cells.len() as f32, 0.0),
        ]);
        for cell in cells.iter() {
            self.mesh.add_record([
                cell.region,
                Vec4::new(cell.min.x, cell.min.y, cell.max.x, cell.max.y),
            ]);
        }
        let field = FieldRun {
            baked: field.baked(Some(&self.frame.terrain)),
            record,
            transform: field.global_transform().into(),
            reach: cells.iter().map(Quad::radius).fold(0.0, f32::max) * (1.0 + figure.sway.abs()),
        };
        let paint = Paint {
            texture: Some(texture),
            ..figure.paint.clone()
        };
        self.start_run(figure, paint, 0..0, Some(field));
    }

    /// The layout is described in record.glsl. `corners` are those of the box that holds its art.
    fn add_record(
        &mut self,
        figure: &Placed,
        turn: &Turn,
        region: Vec4,
        corners: [Vec2; 2],
    ) -> f32 {
        let on = |technique| self.frame.on(technique);
        let flag = |flag: u32, set: bool| if set { flag } else { 0 };
        let flags = figure.facing as u32
            | flag(LIT, figure.lit)
            | flag(PIXEL_ART, figure.pixel_art)
            | flag(STANDS_STRAIGHT, on(Technique::Upright))
            | flag(WRITES_DEPTH, figure.writes_depth)
            | flag(
                TILE,
                matches!(figure.paint.class, Class::Tile | Class::Water),
            );
        let bends = figure.facing == Facing::Upright && on(Technique::Ground);
        let ground = if bends {
            figure.footing.normal.extend(figure.footing.ground_above)
        } else {
            Vec4::ZERO
        };
        let uses_basis = figure.facing == Facing::Flat || figure.radius.is_infinite();
        let basis = if uses_basis { figure.basis } else { Mat3::ZERO };
        let style = [
            basis.x_axis.extend(figure.emission),
            basis.y_axis.extend(figure.cutoff),
            basis.z_axis.extend(figure.sway),
            ground,
            if figure.xray.a > 0 {
                linear(figure.xray)
            } else {
                Vec4::ZERO
            },
            Vec4::splat(flags as f32),
        ];
        let style = match self.style {
            Some((last, first_texel)) if last == style => first_texel,
            _ => self.style.insert((style, self.mesh.add_record(style))).1,
        };
        let [a, b] = corners.map(|corner| figure.to_plane.transform_point2(corner).y);
        self.mesh.add_record([
            (figure.footing.foot - self.frame.stance.position).extend(style),
            region,
            Vec4::new(a.min(b), a.max(b), turn.lift, turn.rank),
        ])
    }

    fn extend_run(&mut self, figure: &Placed, paint: &Paint, triangles: Range<usize>) {
        match self.runs.last_mut() {
            Some(run)
                if run.field.is_none() && run.between == self.between && run.paint == *paint =>
            {
                run.triangles.end = triangles.end;
                run.needs.include(figure);
            }
            _ => self.start_run(figure, paint.clone(), triangles, None),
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
            between: self.between,
        });
    }
}

impl Placed {
    fn tint_bytes(&self) -> [u8; 4] {
        [self.tint.r, self.tint.g, self.tint.b, self.tint.a]
    }

    fn vertex(&self, position: Vec2, uv: Vec2, colour: [u8; 4], record: f32) -> Vertex {
        Vertex {
            position: self.to_plane.transform_point2(position).extend(0.0).into(),
            uv: uv.into(),
            colour,
            record,
        }
    }
}

impl Needs {
    fn include(&mut self, figure: &Placed) {
        self.lit |= figure.lit;
        self.unlit |= !figure.lit;
        self.depth |= figure.writes_depth;
        self.xray |= figure.xray.a > 0;
        self.glow |= figure.emission > 0.0;
    }
}

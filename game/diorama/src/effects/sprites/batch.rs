//! Joins sprites into one surface, in batches that are each one draw.

use super::{
    field::FieldBatch,
    placed::{PlacedSprite, Sprites},
    programs::{Depth, choose_depths},
    sorting::{SortEntry, SortFor, arrange},
    spheres::Sphere,
    style::{BatchKey, Class, Route, Style},
};
use crate::{
    CardField, Facing, Rig, Technique,
    assets::skeleton::layers::LayerBlend,
    gpu::{BatchMesh, BatchVertex, Mipmaps, linear, mipmaps},
    nodes::{quad::Quad, sprite::SpriteNode},
    prelude::*,
    view::View,
};
use fyrox::{core::math::TriangleDefinition, scene::mesh::surface::SurfaceResource};
use glam::Mat3;
use std::ops::Range;

// The flags of an instance, as in layout.glsl. The lowest two bits are the facing.
const LIT: u32 = 4;
const PIXEL_ART: u32 = 8;
const STANDS_STRAIGHT: u32 = 16;
const WRITES_DEPTH: u32 = 32;
const TILE: u32 = 64;
const SOFT: u32 = 128;
const CUT_OUT: u32 = 256;

/// Blended sprites in one plane take successive layers, up to about this many.
const LAYERS_IN_A_PLANE: f32 = 8.0;

/// Translucent sprites take this many lights from behind: those nearest to the focus.
const MOST_BACK_LIGHTS: usize = 16;

/// What any sprite of a batch needs, beyond its colour. The shaders skip the others.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub lit: bool,
    pub unlit: bool,
    pub depth: bool,
    pub xray: bool,
    pub glow: bool,
    pub soft: bool,
    pub back_light: bool,
    /// Some of its art takes the ground's depth, and the rest that of its own plane.
    pub bend: bool,
    pub stands: bool,
}

pub(super) struct Batch {
    pub key: BatchKey,
    /// Those of its texture, if we can read its texels.
    pub mipmaps: Option<Mipmaps>,
    pub needs: Needs,
    pub depth: Depth,
    pub triangles: Range<usize>,
    /// For a batch of casters, which serves every shadow map: where each of its sprites is.
    pub spheres: List<Sphere>,
    /// The triangles of a rectangle around each of its lit characters.
    pub boxes: Range<usize>,
    /// Where the engine would sort its first sprite.
    pub sort_index: u64,
    pub field: Option<FieldBatch>,
    /// How many of the engine's own transparent nodes are behind it. A batch may not straddle one.
    between: usize,
}

/// One surface, its instance data, and the batches that divide it.
pub(super) struct Batches {
    pub(super) surface: SurfaceResource,
    pub(super) instances: TextureResource,
    pub(super) list: List<Batch>,
    /// Those of every batch. See [`Batch::boxes`].
    pub(super) boxes: Range<usize>,
    /// The texels of `instances` that hold the lights. There are none unless a sprite is translucent.
    pub(super) lights: Range<i32>,
}

struct BatchBuilder<'a> {
    view: &'a View,
    graph: &'a Graph,
    sprites: &'a Sprites,
    mesh: BatchMesh,
    list: List<Batch>,
    /// For each style: the basis and the ground with which it was last written, and its first texel.
    written: List<Option<(Mat3, Vec4, f32)>>,
    /// The style of the opaque card that ends the last batch, if one does.
    open_style: Option<u32>,
    /// The triangles of [`Batch::boxes`], which follow all the others.
    boxes: List<TriangleDefinition>,
    /// The layer of the next blended triangles. See `D_LayerDepth` in fragment.glsl.
    layer: f32,
    /// These two are of the sprite that is being added. See [`Batch`].
    sort_index: u64,
    between: usize,
}

impl Batches {
    /// Batches the `wanted` sprites; `None` if there are none.
    pub(super) fn new(
        sprites: &Sprites,
        wanted: impl Iterator<Item = usize>,
        ctx: &RenderContext,
        view: &View,
        sort_for: SortFor,
    ) -> Option<Self> {
        let entries = Some(arrange(sprites, wanted, &view.billboard, sort_for))
            .filter(|it| !it.is_empty())?;
        let mut builder = BatchBuilder {
            view,
            graph: ctx.graph,
            sprites,
            mesh: BatchMesh::new(entries.len()),
            list: List::default(),
            written: sprites.styles.iter().map(|_| None).collect(),
            open_style: None,
            boxes: List::default(),
            layer: 0.0,
            sort_index: 0,
            between: 0,
        };
        for (n, entry) in entries.iter().enumerate() {
            let sprite = &sprites.all[entry.index()];
            let class = sprites.style(sprite).batch_key.class;
            let is_level = class == Class::Blended && n > 0 && entry.is_level_with(&entries[n - 1]);
            if !is_level || builder.layer >= LAYERS_IN_A_PLANE {
                builder.layer = 0.0;
            }
            if let (Class::Transparent, SortFor::Colour(others)) = (class, sort_for) {
                let own = ctx.calculate_sorting_index(sprite.foot.into());
                builder.sort_index = builder.sort_index.max(own);
                builder.between = others.partition_point(|&other| other <= builder.sort_index);
            }
            let first = builder.mesh.triangles.len();
            if let Some(quad) = &sprite.quad {
                builder.add_card(sprite, entry, quad);
            } else if let Some(rig) = ctx.graph[sprite.node].cast() {
                builder.add_rig(sprite, entry, rig);
            } else if let Some(field) = ctx.graph[sprite.node].cast() {
                builder.add_field(sprite, entry, field);
            }
            if let SortFor::Depth = sort_for {
                builder.add_spheres(sprite, first);
            }
        }
        let first_box = builder.mesh.triangles.len();
        builder.mesh.triangles.append(&mut builder.boxes);
        for Batch { boxes, .. } in builder.list.iter_mut() {
            *boxes = first_box + boxes.start..first_box + boxes.end;
        }
        choose_depths(&mut builder.list);
        let first_light = builder.mesh.instances.len() as i32;
        if builder.list.iter().any(|batch| batch.needs.back_light) {
            let lights = view.lights.packed(view.billboard.position);
            builder
                .mesh
                .add_instance(lights.take(MOST_BACK_LIGHTS).flatten());
        }
        let lights = first_light..builder.mesh.instances.len() as i32;
        let boxes = first_box..builder.mesh.triangles.len();
        let (surface, instances) = builder.mesh.finish();
        Some(Self {
            surface,
            instances,
            lights,
            boxes,
            list: builder.list,
        })
    }
}

impl BatchBuilder<'_> {
    fn add_card(&mut self, sprite: &PlacedSprite, entry: &SortEntry, quad: &Quad) {
        let first = self.mesh.triangles.len();
        let instance = self.add_instance(sprite, entry, quad.region, [quad.min, quad.max], false);
        let corner = |(position, uv)| sprite.vertex(position, uv, sprite.tint, instance);
        let corners = quad.corners().map(corner);
        let bends = self.bends(sprite, corners.iter().map(|it| it.position[1]));
        self.mesh.add(corners, &BatchMesh::QUAD);
        if self.open_style == Some(sprite.style) {
            let batch = self.last_batch();
            batch.triangles.end = first + 2;
            batch.needs.bend |= bends;
            return;
        }
        let (layer, key) = (self.layer, &self.sprites.style(sprite).batch_key);
        self.extend_batch(sprite, key, first..first + 2);
        self.last_batch().needs.bend |= bends;
        self.open_style = key.class.is_opaque().then_some(sprite.style);
        if key.route == Route::Deferred {
            self.add_box(
                self.list.len() - 1,
                sprite,
                [quad.min, quad.max],
                instance,
                layer,
            );
        }
    }

    fn add_rig(&mut self, sprite: &PlacedSprite, entry: &SortEntry, rig: &Rig) {
        let (first, tint) = (self.mesh.triangles.len(), sprite.tint);
        let own_key = &self.sprites.style(sprite).batch_key;
        let tinted = |colour: [u8; 4]| match tint {
            [255, 255, 255, 255] => colour,
            _ => std::array::from_fn(|i| (u16::from(colour[i]) * u16::from(tint[i]) / 255) as u8),
        };
        rig.with_layers(|layers| {
            let instance = self.add_instance(
                sprite,
                entry,
                Vec4::ZERO,
                [layers.min, layers.max],
                layers.pixel_art,
            );
            let vertices = layers.vertices.iter().map(|v| BatchVertex {
                dark: tinted([v.dark[0], v.dark[1], v.dark[2], 0]),
                ..sprite.vertex(v.position, v.uv, tinted(v.colour), instance)
            });
            self.mesh.add(vertices, &layers.triangles);
            let (layer, mut last_lit) = (self.layer, None);
            for batch in &layers.batches {
                // Light that a layer adds or takes away cannot go through the G-buffer.
                let route = if batch.blend == LayerBlend::Normal {
                    own_key.route
                } else {
                    Route::Forward
                };
                let key = BatchKey {
                    texture: Some(batch.texture.clone()),
                    route,
                    blend: batch.blend,
                    premultiplied: batch.premultiplied,
                    has_dark_tint: batch.has_dark_tint,
                    ..own_key.clone()
                };
                let Range { start, end } = batch.triangles;
                self.extend_batch(sprite, &key, first + start..first + end);
                last_lit = (route == Route::Deferred)
                    .then(|| self.list.len() - 1)
                    .or(last_lit);
            }
            if let Some(batch) = last_lit {
                self.add_box(batch, sprite, [layers.min, layers.max], instance, layer);
            }
        });
    }

    /// Adds the rectangle that holds a lit character, whose layers begin at `layer`, to a batch.
    /// A corner's colour says which corner it is, and its `uv` has the character's last layer.
    fn add_box(
        &mut self,
        batch: usize,
        sprite: &PlacedSprite,
        [a, b]: [Vec2; 2],
        instance: f32,
        layer: f32,
    ) {
        let corners = [a, b, a.with_x(b.x), a.with_y(b.y)]
            .map(|corner| sprite.to_plane.transform_point2(corner));
        let min = corners.into_iter().fold(Vec2::INFINITY, Vec2::min);
        let max = corners.into_iter().fold(Vec2::NEG_INFINITY, Vec2::max);
        let last_layer = self.layer - 1.0;
        let first = self
            .mesh
            .add_vertices(
                [[0, 0], [255, 0], [255, 255], [0, 255]].map(|[x, y]| BatchVertex {
                    position: [
                        if x > 0 { max.x } else { min.x },
                        if y > 0 { max.y } else { min.y },
                        layer,
                    ],
                    uv: [last_layer, 0.0],
                    colour: [x, y, 0, 0],
                    instance,
                    dark: [0; 4],
                }),
            );
        self.boxes.extend(
            BatchMesh::QUAD.map(|corners| TriangleDefinition(corners.map(|corner| first + corner))),
        );
        self.list[batch].boxes.end = self.boxes.len();
    }

    /// Notes where the triangles from `first` on are, in each batch that has some of them.
    fn add_spheres(&mut self, sprite: &PlacedSprite, first: usize) {
        let is_culled = self.sprites.style(sprite).is_culled;
        let latest = self.list.iter_mut().rev();
        for batch in latest.take_while(|batch| batch.triangles.end > first) {
            batch.spheres.push(Sphere {
                centre: sprite.foot,
                radius: if is_culled {
                    sprite.radius
                } else {
                    f32::INFINITY
                },
                triangles: batch.triangles.start.max(first)..batch.triangles.end,
            });
        }
    }

    /// Gives `triangles` the next layer. Forward ones are half a layer nearer, so that they win ties.
    fn set_layer(&mut self, key: &BatchKey, triangles: Range<usize>) {
        let layer = self.layer
            + if key.route == Route::Deferred {
                0.0
            } else {
                0.5
            };
        self.layer += 1.0;
        if layer > 0.0 {
            self.mesh.set_layer(triangles, layer);
        }
    }

    fn add_field(&mut self, sprite: &PlacedSprite, entry: &SortEntry, field: &CardField) {
        let Some((texture, cells)) = field.quads(self.view.time) else {
            return;
        };
        let instance = self.add_instance(sprite, entry, Vec4::ZERO, [Vec2::ZERO; 2], false) as i32;
        let (style, scale) = (self.sprites.style(sprite), sprite.to_plane.matrix2);
        let art = (&texture, &cells[..]);
        let field = FieldBatch::new(
            field,
            art,
            sprite,
            style,
            self.view,
            instance,
            &mut self.mesh,
        );
        let key = BatchKey {
            texture: Some(texture),
            ..style.batch_key.clone()
        };
        let heights = cells.iter().flat_map(|cell| cell.canvas);
        let bends = self.bends(sprite, heights.map(|corner| corner.y * scale.y_axis.y));
        self.start_batch(sprite, key, 0..0, Some(field));
        self.last_batch().needs.bend = bends;
    }

    /// Whether the ground may cut a sprite whose corners are at these heights above its foot.
    fn bends(&self, sprite: &PlacedSprite, mut heights: impl Iterator<Item = f32>) -> bool {
        self.sprites.style(sprite).facing.stands()
            && self.view.on(Technique::Ground)
            && (!sprite.ground.abs_diff_eq(Vec4::Y, 1e-4) || heights.any(|it| it < -1e-4))
    }

    /// The layout is described in layout.glsl. `corners` are those of the box that holds its art.
    fn add_instance(
        &mut self,
        sprite: &PlacedSprite,
        entry: &SortEntry,
        region: Vec4,
        corners: [Vec2; 2],
        art_is_crisp: bool,
    ) -> f32 {
        let style = self.style_texels(sprite, art_is_crisp);
        let [a, b] = corners.map(|corner| sprite.to_plane.transform_point2(corner).y);
        self.mesh.add_instance([
            (sprite.foot - self.view.billboard.position).extend(style),
            region,
            Vec4::new(a.min(b), a.max(b), entry.depth_bias, entry.rank),
        ])
    }

    /// The first texel of a sprite's style, which is written unless a sprite like it has done so.
    fn style_texels(&mut self, sprite: &PlacedSprite, art_is_crisp: bool) -> f32 {
        let (style, node) = (self.sprites.style(sprite), || &self.graph[sprite.node]);
        let basis = match style.facing == Facing::Flat || sprite.radius.is_infinite() {
            true => Mat3::from_mat4(node().global_transform().into()),
            false => Mat3::ZERO,
        };
        let written = &mut self.written[sprite.style as usize];
        if let Some((.., first)) = written.filter(|it| (it.0, it.1) == (basis, sprite.ground)) {
            return first;
        }
        let on = |technique| self.view.on(technique);
        let (class, flag) = (style.batch_key.class, |flag: u32, set: bool| {
            flag * u32::from(set)
        });
        let flags = style.facing as u32
            | flag(LIT, style.lit)
            | flag(SOFT, style.is_soft)
            | flag(CUT_OUT, class.is_opaque() && !style.is_soft)
            | flag(PIXEL_ART, style.pixel_art || art_is_crisp)
            | flag(STANDS_STRAIGHT, on(Technique::Upright))
            | flag(WRITES_DEPTH, style.writes_depth)
            | flag(TILE, matches!(class, Class::Tile | Class::Water));
        let properties = style.batch_key.shader.as_ref().and_then(|shader| {
            let look = SpriteNode::of(node())?.look();
            Some(self.mesh.add_instance(shader.texels(&look.properties)))
        });
        let bends = style.facing.stands() && on(Technique::Ground);
        let first = self.mesh.add_instance([
            basis.x_axis.extend(style.emission),
            basis.y_axis.extend(style.cutoff),
            basis.z_axis.extend(style.sway),
            if bends { sprite.ground } else { Vec4::ZERO },
            if style.xray.a > 0 {
                linear(style.xray)
            } else {
                Vec4::ZERO
            },
            Vec4::new(
                flags as f32,
                style.opacity,
                properties.unwrap_or(0.0),
                style.translucency,
            ),
        ]);
        written.insert((basis, sprite.ground, first)).2
    }

    fn last_batch(&mut self) -> &mut Batch {
        self.list.last_mut().expect("a sprite has been added")
    }

    fn extend_batch(&mut self, sprite: &PlacedSprite, key: &BatchKey, triangles: Range<usize>) {
        if key.class == Class::Blended {
            self.set_layer(key, triangles.clone());
        }
        match self.list.last_mut() {
            Some(batch)
                if batch.field.is_none() && batch.between == self.between && batch.key == *key =>
            {
                batch.triangles.end = triangles.end;
                batch.needs.include(self.sprites.style(sprite));
            }
            _ => self.start_batch(sprite, key.clone(), triangles, None),
        }
    }

    fn start_batch(
        &mut self,
        sprite: &PlacedSprite,
        key: BatchKey,
        triangles: Range<usize>,
        field: Option<FieldBatch>,
    ) {
        self.open_style = None;
        let mut needs = Needs::default();
        needs.include(self.sprites.style(sprite));
        // The engine's sort is unstable, so no two batches may share an index.
        let sort_index = self
            .list
            .last()
            .map_or(0, |batch| batch.sort_index + 1)
            .max(self.sort_index);
        self.list.push(Batch {
            mipmaps: (key.texture.as_ref()).and_then(|art| mipmaps(art, key.premultiplied)),
            key,
            needs,
            depth: Depth::PerPixel,
            triangles,
            spheres: List::default(),
            boxes: self.boxes.len()..self.boxes.len(),
            sort_index,
            field,
            between: self.between,
        });
    }
}

impl PlacedSprite {
    fn vertex(&self, position: Vec2, uv: Vec2, colour: [u8; 4], instance: f32) -> BatchVertex {
        BatchVertex {
            position: self.to_plane.transform_point2(position).extend(0.0).into(),
            uv: uv.into(),
            colour,
            instance,
            dark: [0; 4],
        }
    }
}

impl Needs {
    fn include(&mut self, style: &Style) {
        self.lit |= style.lit;
        self.unlit |= !style.lit;
        self.depth |= style.writes_depth;
        self.xray |= style.xray.a > 0;
        self.soft |= style.is_soft;
        self.stands |= style.facing.stands();
        self.back_light |= style.translucency > 0.0;
        let shader = style.batch_key.shader.as_ref();
        self.glow |= style.emission > 0.0 || shader.is_some_and(|shader| shader.code.emits);
    }
}

//! A tile layer as fields of cards: one for each picture and way of standing that it uses.

use super::{
    HEXAGON_WARNING, MapBuilder, Scope,
    colliders::Role,
    layout::Placement,
    means_solid,
    standing::{PieceKind, ShownBy},
    tiles::Tile,
};
use crate::{
    Blend, CardField, Cell, Facing, FieldCard, Ground,
    import::{Result, limits::Limit, report},
    prelude::*,
};
use fyrox::scene::base::BaseBuilder;
use glam::{IVec2, ivec2};
use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};
use tiled::{ChunkData, LayerTile, ObjectShape, Orientation, TileLayer, Tileset};

/// A field numbers its cells in 16 bits.
const TILES_IN_LAYER: Limit = Limit::new("different tiles in one layer", 1 << 16);
/// A field does not stretch, so each stretched tile is a node, in a layer of up to this many.
const MOST_SEPARATE_TILES: usize = 10_000;

pub(super) struct FilledCell<'m> {
    pub at: IVec2,
    pub tileset: &'m Tileset,
    pub id: u32,
    /// Flipped horizontally, vertically and diagonally.
    pub flags: [bool; 3],
}

impl FilledCell<'_> {
    /// The same for all cells that hold one tile.
    fn key(&self) -> (*const Tileset, u32) {
        (self.tileset, self.id)
    }
}

/// The cells of a layer that hold a tile, in the same order on every run.
pub(super) fn filled_cells<'m>(
    layer: &TileLayer<'m>,
) -> impl Iterator<Item = FilledCell<'m>> + Clone {
    let areas = match layer {
        TileLayer::Finite(layer) => vec![(
            IVec2::ZERO,
            ivec2(layer.width() as i32, layer.height() as i32),
        )],
        TileLayer::Infinite(layer) => {
            let size = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            let mut chunks: Vec<_> = layer
                .chunks()
                .map(|(at, _)| (IVec2::from(at) * size, size))
                .collect();
            chunks.sort_by_key(|(corner, _)| (corner.y, corner.x));
            chunks
        }
    };
    let cells = areas.into_iter().flat_map(|(corner, size)| {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner + ivec2(x, y)))
    });
    cells.filter_map(move |at| {
        let tile: LayerTile<'m> = layer.get_tile(at.x, at.y)?;
        Some(FilledCell {
            at,
            tileset: tile.get_tileset(),
            id: tile.id(),
            flags: [tile.flip_h, tile.flip_v, tile.flip_d],
        })
    })
}

/// What a layer has worked out about one tile of a tileset.
struct TileKind<'s> {
    tile: Tile,
    scope: Scope<'s>,
    facing: Facing,
    /// The box that it is drawn in, in pixels.
    room: Vec2,
    scale: Vec2,
    /// Metres above the ground.
    elevation: f32,
    /// Pixels from its bottom edge to its foot.
    lift: f32,
    collides: bool,
    /// A name or a property says that it is in the way, though it has no collider.
    obstructs: bool,
    piece: Option<Rc<PieceKind>>,
    /// The index of its field and of its cell there; `None` if it is drawn as separate cards.
    slot: Option<(usize, u16)>,
}

/// A field that is being filled.
struct OpenField {
    node: CardField,
    cards: Vec<FieldCard>,
}

impl MapBuilder<'_> {
    pub(super) fn add_tiles<'m>(
        &mut self,
        name: &str,
        cells: impl Iterator<Item = FilledCell<'m>> + Clone,
        layer: &Scope,
    ) -> Result<()> {
        let (count, first_row) = cells.clone().fold((0, i32::MAX), |(count, first), cell| {
            (count + 1, self.grid.row(cell.at).min(first))
        });
        self.layers.push(report::LayerSummary {
            name: name.to_owned(),
            tiles: count,
        });

        let mut seen = HashSet::new();
        let used = cells.clone().filter(|cell| seen.insert(cell.key()));
        let used: Vec<_> = used
            .take(TILES_IN_LAYER.most as usize + 1)
            .map(|cell| (cell.tileset.get_tile(cell.id), cell))
            .collect();
        self.source.check(TILES_IN_LAYER, used.len())?;
        let (mut kinds, mut fields) = (HashMap::new(), Vec::new());
        for (data, cell) in &used {
            let class = data.as_ref().map(|data| data.user_type.as_str());
            let scope = Scope {
                properties: layer
                    .properties
                    .then(data.as_ref().map(|data| &data.properties))
                    .over(&cell.tileset.properties),
                is_solid: layer.is_solid || class.is_some_and(means_solid),
                ..layer.clone()
            };
            if let Some(tile) = self.tiles.tile(self.source, cell.tileset, cell.id)? {
                kinds.insert(cell.key(), self.kind(tile, scope, count, &mut fields));
            }
        }
        // Tiled draws row over row, which shows only where tiles overlap.
        let overlaps = kinds
            .values()
            .any(|kind| kind.room.cmpgt(self.grid.cell).any());

        let (first_order, mut highest) = (self.next_order, 0);
        let (first_field, first_piece) = (self.survey.as_ref())
            .map_or((0, 0), |survey| (survey.fields.len(), survey.pieces.len()));
        for cell in cells {
            let Some(kind) = kinds.get(&cell.key()) else {
                continue;
            };
            let FilledCell { at, mut flags, .. } = cell;
            if self.grid.orientation == Orientation::Hexagonal && std::mem::take(&mut flags[2]) {
                self.source.warn(HEXAGON_WARNING);
            }
            let shifted = layer.offset + self.grid.bottom_left(at) + kind.tile.offset * kind.scale;
            let placement = Placement {
                size: kind.tile.size,
                scale: kind.scale,
                ..Placement::in_cell(shifted, kind.room, flags)
            };
            if kind.collides {
                self.add_tile_colliders(&kind.tile, placement, &kind.scope, Role::Wall)?;
            }
            let order = if overlaps && kind.facing == Facing::Flat {
                u16::try_from(self.grid.row(at) - first_row).unwrap_or(u16::MAX)
            } else {
                0
            };
            highest = highest.max(order);
            let shown_by = kind.slot.map(|(field, _)| ShownBy::Field {
                field: (first_field + field) as u32,
                card: fields[field].cards.len() as u32,
            });
            self.survey_tile(kind, placement, at, shown_by)?;
            self.standing += usize::from(kind.facing == Facing::Upright);
            let Some((field, cell)) = kind.slot else {
                self.next_order = first_order + i32::from(order);
                let card = self.card(&kind.tile, placement, &kind.scope, Facing::Flat);
                self.add_to_layer(
                    layer.node,
                    &format!("{name} {},{}", at.x, at.y),
                    kind.facing,
                    Node::new(card),
                )?;
                continue;
            };
            let anchor = if kind.facing == Facing::Upright {
                placement.foot(kind.lift)
            } else {
                placement.centre
            };
            let [flip_x, flip_y, transpose] = flags;
            let plain = FieldCard::new(self.position(anchor, kind.elevation), cell);
            fields[field].cards.push(FieldCard {
                scale: kind.scale.x,
                order,
                flip_x,
                flip_y,
                transpose,
                ..plain
            });
        }
        self.next_order = first_order + i32::from(highest) + 1;

        if let Some(survey) = self.survey.as_mut().filter(|_| overlaps) {
            survey.pieces[first_piece..].sort_by_key(|piece| match piece.shown_by {
                ShownBy::Field { field, card } => {
                    fields[field as usize - first_field].cards[card as usize].order
                }
                ShownBy::Card { .. } => 0,
            });
        }
        for OpenField { mut node, cards } in fields {
            **node.cards = cards;
            let facing = *node.facing;
            let node = self.add_to_layer(
                layer.node,
                &format!("{name} tiles"),
                facing,
                Node::new(node),
            )?;
            if let Some(survey) = &mut self.survey {
                survey.fields.push((node, name.to_owned()));
            }
        }
        Ok(())
    }

    /// Notes a tile in the survey, if the map is to stand up.
    fn survey_tile(
        &mut self,
        kind: &TileKind,
        placement: Placement,
        at: IVec2,
        shown_by: Option<ShownBy>,
    ) -> Result<()> {
        let Some(survey) = &mut self.survey else {
            return Ok(());
        };
        if kind.obstructs && !kind.collides {
            let Vec2 {
                x: width,
                y: height,
            } = kind.tile.size;
            let whole = ObjectShape::Rect { width, height };
            let added = survey
                .obstacles
                .add(&whole, placement.transform(), Role::Wall);
            added.map_err(|cause| self.source.error(cause))?;
        }
        if let Some(piece) = kind.piece.as_ref().filter(|_| kind.facing == Facing::Flat) {
            let corner = kind.scope.offset + self.grid.bottom_left(at);
            let middle = corner + self.grid.cell * Vec2::new(0.5, -0.5);
            survey.add_tile(piece, placement, middle, shown_by);
        }
        Ok(())
    }

    fn kind<'s>(
        &mut self,
        tile: Tile,
        scope: Scope<'s>,
        layer_size: usize,
        fields: &mut Vec<OpenField>,
    ) -> TileKind<'s> {
        let facing = scope.properties.facing(self.source).unwrap_or(Facing::Flat);
        let lift = scope.properties.number("pivot_y").unwrap_or(0.0);
        let blend = self.blend(&scope);
        // A saved scene may refer to such a layer's cards. A field's tiles write depth, so a raised
        // one would hide those who walk under it.
        let may_be_field = self.survey.is_some() && scope.properties.elevation() <= 0.0;
        let keeps_cards =
            blend != Blend::Cutout && !may_be_field && layer_size <= MOST_SEPARATE_TILES;
        let room = if tile.fits_grid {
            self.grid.cell
        } else {
            tile.size
        };
        let mut scale = tile.scale_for(room);
        if scale.x != scale.y && layer_size > MOST_SEPARATE_TILES {
            self.source.warn(format!(
                "a layer of more than {MOST_SEPARATE_TILES} tiles fits them to the grid without stretching"
            ));
            scale = Vec2::splat(scale.min_element());
        }
        let slot = (!keeps_cards && scale.x == scale.y).then(|| {
            let look = self.look(&tile, &scope, facing);
            let suits = |OpenField { node, .. }: &OpenField| {
                (&*node.picture, &*node.look, *node.facing) == (&tile.picture, &look, facing)
                    && (*node.blend == Blend::Additive) == (blend == Blend::Additive)
            };
            let index = fields.iter().position(suits).unwrap_or(fields.len());
            if index == fields.len() {
                let mut node = CardField::new(BaseBuilder::new());
                (*node.picture, *node.look, *node.facing) = (tile.picture.clone(), look, facing);
                fields.push(OpenField {
                    node,
                    cards: Vec::new(),
                });
            }
            let is_soft =
                tile.pixels.half_clear > 0.0 && scope.properties.blend(self.source).is_none();
            match blend {
                Blend::Cutout if is_soft => *fields[index].node.blend = Blend::Alpha,
                Blend::Cutout => {}
                blend => *fields[index].node.blend = blend,
            }
            let cells = &mut *fields[index].node.cells;
            cells.push(Cell {
                regions: tile.frames.iter().map(|frame| frame.region).collect(),
                frame_ms: tile.frames.iter().map(|frame| frame.ms).collect(),
                pivot: Some(Vector2::new(
                    0.5,
                    if facing == Facing::Upright {
                        lift / tile.size.y
                    } else {
                        0.5
                    },
                )),
            });
            (index, (cells.len() - 1) as u16)
        });
        TileKind {
            room,
            scale,
            elevation: scope.properties.elevation(),
            collides: scope
                .properties
                .flag("solid")
                .unwrap_or(scope.is_solid || !tile.shapes.is_empty()),
            obstructs: scope.obstructs(),
            piece: self.piece_kind(&tile, &scope).map(Rc::new),
            tile,
            scope,
            facing,
            lift,
            slot,
        }
    }

    /// What stands up is not ground, so it goes beside a layer that is.
    pub(super) fn add_to_layer(
        &mut self,
        layer: Handle<Node>,
        name: &str,
        facing: Facing,
        mut node: Node,
    ) -> Result<Handle<Node>> {
        let holder = &self.prefab.graph[layer];
        let mut parent = layer;
        if facing != Facing::Flat && holder.cast::<Ground>().is_some() {
            node.set_visibility(holder.visibility());
            parent = holder.parent();
        }
        self.add(parent, name, node)
    }
}

//! A tile layer as fields of cards: one for each picture and way of standing that it uses.

use super::{
    HEXAGON_WARNING, MapBuilder, Scope, colliders::Role, layout::Placement, means_solid,
    tiles::Tile,
};
use crate::{
    Blend, CardField, Cell, Facing, FieldCard, Ground,
    import::{Result, limits::Limit, report},
    prelude::*,
};
use fyrox::scene::base::BaseBuilder;
use glam::{IVec2, ivec2};
use std::collections::{HashMap, HashSet};
use tiled::{ChunkData, LayerTile, Orientation, TileLayer, Tileset};

/// A field numbers its cells in 16 bits.
const TILES_IN_LAYER: Limit = Limit::new("different tiles in one layer", 1 << 16);
/// A field neither blends nor stretches, so each such tile is a node, in a layer of up to this many.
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
    /// The index of its field and of its cell there; `None` if it is drawn as separate cards.
    slot: Option<(usize, u16)>,
}

/// A field that is being filled.
struct Field {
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
            let Some((field, cell)) = kind.slot else {
                self.next_order = first_order + i32::from(order);
                let card = self.card(&kind.tile, placement, &kind.scope, Facing::Flat);
                self.add_to_layer(
                    layer,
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

        for Field { mut node, cards } in fields {
            **node.cards = cards;
            self.add_to_layer(
                layer,
                &format!("{name} tiles"),
                *node.facing,
                Node::new(node),
            )?;
        }
        Ok(())
    }

    fn kind<'s>(
        &mut self,
        tile: Tile,
        scope: Scope<'s>,
        layer_size: usize,
        fields: &mut Vec<Field>,
    ) -> TileKind<'s> {
        let facing = scope.properties.facing(self.source).unwrap_or(Facing::Flat);
        let lift = scope.properties.number("pivot_y").unwrap_or(0.0);
        let mut is_blended = self.blend(&scope) != Blend::Cutout;
        if is_blended && layer_size > MOST_SEPARATE_TILES {
            self.source.warn(format!(
                "a see-through layer of more than {MOST_SEPARATE_TILES} tiles is drawn solid"
            ));
            is_blended = false;
        }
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
        let slot = (!is_blended && scale.x == scale.y).then(|| {
            let mut look = self.look(&tile, &scope, facing);
            look.tint.a = 255;
            let suits = |Field { node, .. }: &Field| {
                (&*node.picture, &*node.look, *node.facing) == (&tile.picture, &look, facing)
            };
            let index = fields.iter().position(suits).unwrap_or(fields.len());
            if index == fields.len() {
                let mut node = CardField::new(BaseBuilder::new());
                (*node.picture, *node.look, *node.facing) = (tile.picture.clone(), look, facing);
                fields.push(Field {
                    node,
                    cards: Vec::new(),
                });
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
            tile,
            scope,
            facing,
            lift,
            slot,
        }
    }

    /// What stands up is not ground, so it goes beside a layer that is.
    fn add_to_layer(
        &mut self,
        layer: &Scope,
        name: &str,
        facing: Facing,
        mut node: Node,
    ) -> Result<()> {
        let holder = &self.prefab.graph[layer.node];
        let mut parent = layer.node;
        if facing != Facing::Flat && holder.cast::<Ground>().is_some() {
            node.set_visibility(holder.visibility());
            parent = holder.parent();
        }
        self.add(parent, name, node).map(drop)
    }
}

//! What is noted of a map while its flat layers are built.

use super::{LayerHint, coverage::block_of};
use crate::{
    import::{
        limits::Limit,
        tiled::{colliders::Colliders, layout::Placement, pixels::TilePixels},
    },
    prelude::*,
};
use fyrox::fxhash::FxHashMap;
use glam::IVec2;
use std::rc::Rc;

const TILES: Limit = Limit::new("tiles and objects", 1 << 21);
/// Each tile is looked for on so many image layers.
const BACKDROPS: usize = 16;

/// What the pieces of one tile in one layer have in common.
pub(in super::super) struct PieceKind {
    pub pixels: Rc<TilePixels>,
    /// Its layer's number, in Tiled's order of drawing.
    pub layer: u32,
    pub hint: LayerHint,
    /// The properties `stand` and `prop`.
    pub stand: Option<bool>,
    pub prop: Option<String>,
    /// It is no shadow, glow or mist.
    pub is_solid_art: bool,
    pub is_orthogonal: bool,
}

/// A tile or a tile object.
pub(in super::super) struct MapPiece {
    pub kind: Rc<PieceKind>,
    pub placement: Placement,
    pub shown_by: ShownBy,
    /// It is as large as a cell of an orthogonal map.
    pub fills_cell: bool,
    /// An earlier layer lies under it, so it would leave no hole.
    pub is_on_floor: bool,
    /// The floor under it is painted into its upper corners.
    pub has_own_ground: bool,
}

#[derive(Clone, Copy)]
pub(in super::super) enum ShownBy {
    /// A card of one of [`MapSurvey::fields`].
    Field { field: u32, card: u32 },
    /// An upright card, with its foot in the map's pixels.
    Card { node: Handle<Node>, foot: Vec2 },
}

impl MapPiece {
    pub fn is_object(&self) -> bool {
        self.object_foot().is_some()
    }

    pub fn object_foot(&self) -> Option<Vec2> {
        match self.shown_by {
            ShownBy::Card { foot, .. } => Some(foot),
            ShownBy::Field { .. } => None,
        }
    }
}

/// The ground in one block of the picture.
#[derive(Clone, Copy, Default)]
pub(in super::super) struct FloorBlock {
    /// The first layer that has it.
    pub layer: u32,
    /// That layer's, as `TilePixels::colour`.
    pub colour: Vec3,
    pub is_wet: bool,
}

#[derive(Default)]
pub(in super::super) struct MapSurvey {
    /// The size of a block, in pixels: that of the first map's cells.
    pub cell: Vec2,
    /// In Tiled's order of drawing. Tiles that can neither stand nor cover anything are left out.
    pub pieces: Vec<MapPiece>,
    /// Each field of a tile layer, and the layer's name.
    pub fields: Vec<(Handle<Node>, String)>,
    pub floor: FxHashMap<IVec2, FloorBlock>,
    /// The corners of each image layer, in pixels.
    pub backdrops: Vec<[Vec2; 2]>,
    /// The corners of all the maps' grids, in pixels.
    pub extent: Option<[Vec2; 2]>,
    pub background: Option<Color>,
    /// What names and properties say is in the way, though it has no collider.
    pub obstacles: Colliders,
    /// Where an object says that the player is, in pixels.
    pub player: Option<Vec2>,
    /// The number of the present layer.
    pub layer: u32,
    /// Whether the layer of the map's own characters has been passed.
    pub is_above_actors: bool,
    pub has_tiles: bool,
    pub has_objects: bool,
    count: u64,
}

impl MapSurvey {
    pub fn new(cell: Vec2) -> Self {
        Self {
            cell,
            ..Self::default()
        }
    }

    /// Fails if more was offered than has been noted.
    pub fn check(&self) -> Result<(), String> {
        TILES.check(self.count)
    }

    /// Notes a flat tile, whose cell has its `middle` there. One that no field shows is only floor.
    pub fn add_tile(
        &mut self,
        kind: &Rc<PieceKind>,
        placement: Placement,
        middle: Vec2,
        shown_by: Option<ShownBy>,
    ) {
        self.count += 1;
        self.has_tiles = true;
        if self.count > TILES.most || kind.pixels.visible == 0.0 {
            return;
        }
        let block = block_of(middle, self.cell);
        let under = self
            .floor
            .get(&block)
            .filter(|floor| floor.layer < kind.layer);
        let mut backdrops = self.backdrops.iter().take(BACKDROPS);
        let is_on_floor = under.is_some()
            || backdrops.any(|[low, high]| (middle.cmpge(*low) & middle.cmple(*high)).all());
        let has_own_ground = under.is_some_and(|floor| kind.pixels.has_background(floor.colour));
        let fills_cell = kind.is_orthogonal && placement.size * placement.scale == self.cell;
        if kind.pixels.is_full() || !fills_cell && !kind.pixels.is_translucent() {
            let first = FloorBlock {
                layer: kind.layer,
                colour: kind.pixels.colour,
                is_wet: kind.pixels.looks_like_water(),
            };
            self.floor.entry(block).or_insert(first).is_wet = first.is_wet;
        }
        let matters = is_on_floor || self.has_objects || kind.stand == Some(true) || !fills_cell;
        if let Some(shown_by) = shown_by.filter(|_| matters) {
            self.pieces.push(MapPiece {
                kind: kind.clone(),
                placement,
                shown_by,
                fills_cell,
                is_on_floor,
                has_own_ground,
            });
        }
    }

    /// Notes an upright tile object.
    pub fn add_object(&mut self, kind: PieceKind, placement: Placement, shown_by: ShownBy) {
        self.count += 1;
        self.has_objects = true;
        self.pieces.push(MapPiece {
            kind: Rc::new(kind),
            placement,
            shown_by,
            fills_cell: false,
            is_on_floor: true,
            has_own_ground: false,
        });
    }
}

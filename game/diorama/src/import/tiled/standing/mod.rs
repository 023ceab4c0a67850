//! Stands up the houses and trees that a map has painted in its tile layers.
//!
//! The map is first built flat, and each tile is noted in a [`MapSurvey`]. Then `touching` finds the
//! tiles that belong together, `props` guesses which groups stand, and `order` keeps Tiled's order
//! among them. A prop's tiles move to an upright field, where they share one foot and differ only
//! in their pivots, so they face the camera as one picture.

mod coverage;
pub(super) mod hints;
mod order;
mod props;
mod start;
mod survey;
mod touching;

pub(super) use hints::LayerHint;
pub(super) use survey::{MapSurvey, PieceKind, ShownBy};

use super::{MapBuilder, Scope, layout::Placement, tiles::Tile};
use crate::{Blend, Card, CardField, Cell, Facing, FieldCard, Ground, import::Result, prelude::*};
use coverage::{COVERED, Coverage, blocks_in};
use fyrox::{
    fxhash::{FxHashMap, FxHashSet},
    scene::{base::BaseBuilder, pivot::PivotBuilder},
};
use glam::IVec2;
use order::Standing;
use std::collections::BTreeMap;
use survey::MapPiece;

/// In cells: how far the floor of a map of objects reaches beyond them.
const FLOOR_MARGIN: f32 = 4.0;
/// The most cards along a side of that floor.
const FLOOR_CARDS: f32 = 256.0;
/// In cells: how far from its middle a plain floor or an image layer is searched for a start.
const START_REACH: f32 = 128.0;
const FLOOR_COLOUR: Color = Color::opaque(132, 148, 120);

/// A survey, with what follows from its shapes.
struct Site<'a> {
    cell: Vec2,
    pieces: &'a [MapPiece],
    /// One for each piece.
    coverage: &'a [Coverage],
    /// The blocks that cannot be walked through.
    blocked: &'a FxHashSet<IVec2>,
}

impl Site<'_> {
    fn is_blocked(&self, piece: usize) -> bool {
        self.blocked.contains(&self.coverage[piece].block)
    }
}

impl MapBuilder<'_> {
    /// What the survey needs to know of a tile. `None` if there is no survey, or nothing to see.
    pub(super) fn piece_kind(&mut self, tile: &Tile, scope: &Scope) -> Option<PieceKind> {
        let survey = self.survey.as_ref().filter(|_| scope.is_visible)?;
        let (layer, is_above) = (survey.layer, survey.is_above_actors);
        let properties = &scope.properties;
        let must_lie = properties.facing(self.source).is_some()
            || properties.elevation() != 0.0
            || properties.ground(self.source) == Some(crate::GroundKind::Water);
        Some(PieceKind {
            pixels: tile.pixels.clone(),
            layer,
            hint: match scope.hint {
                LayerHint::None if is_above => LayerHint::Above,
                hint => hint,
            },
            stand: properties.flag("stand").or(must_lie.then_some(false)),
            prop: properties.name("prop"),
            is_solid_art: self.blend(scope) == Blend::Cutout && !tile.pixels.is_translucent(),
            is_orthogonal: self.grid.orientation == tiled::Orientation::Orthogonal,
        })
    }

    /// Stands the props up, and marks where a player can start. A map that is too large for that
    /// stays flat.
    pub(super) fn stand_up(&mut self, mut survey: MapSurvey) -> Result<()> {
        let bare = (!survey.has_tiles && survey.backdrops.is_empty()).then(|| floor_of(&survey));
        if let Some(Some(corners)) = bare {
            self.add_floor(corners, &survey)?;
            survey.backdrops.push(corners);
        }
        let (coverage, blocked) = match self.measure(&mut survey) {
            Ok(shapes) => shapes,
            Err(cause) => {
                self.source
                    .warn(format!("the map is too large to stand up: {cause}"));
                return Ok(());
            }
        };
        let site = Site {
            cell: survey.cell,
            pieces: &survey.pieces,
            coverage: &coverage,
            blocked: &blocked,
        };
        let standings = order::arrange(&site, props::find(&site));
        self.raise(&survey, &standings)?;

        let is_marked = (self.prefab.graph.linear_iter()).any(|node| {
            ["spawn", "start"]
                .iter()
                .any(|name| node.name().eq_ignore_ascii_case(name))
        });
        if !is_marked
            && !self.source.inspecting()
            && let Some(start) = start::find(&survey, &site, &standings)
        {
            let mut pivot = PivotBuilder::new(BaseBuilder::new()).build_node();
            pivot.set_position(self.position(start, 0.0));
            self.add(self.prefab.root(), "start", pivot)?;
        }
        Ok(())
    }

    /// What the pieces cover, and the blocks that are in the way. Backdrops become floor.
    fn measure(&self, survey: &mut MapSurvey) -> Result<(Vec<Coverage>, FxHashSet<IVec2>), String> {
        survey.check()?;
        let (cell, mut count, mut blocked) = (survey.cell, 0, FxHashSet::default());
        for &[low, high] in &survey.backdrops {
            let middle = survey.player.unwrap_or(low.midpoint(high));
            let (near, far) = (middle - cell * START_REACH, middle + cell * START_REACH);
            let inner = [(low + cell / 2.0).max(near), (high - cell / 2.0).min(far)];
            for block in blocks_in(inner, cell, (&mut count, COVERED))? {
                survey.floor.entry(block).or_default();
            }
        }
        // A shape may reach far beyond all that is on the map.
        let floor = survey
            .floor
            .keys()
            .map(|block| [*block, block + 1].map(|it| it.as_vec2() * cell));
        let pieces = survey.pieces.iter().map(|piece| piece.placement.bounds());
        let [near, far] = floor.chain(pieces).reduce(union).unwrap_or_default();
        for wall in self.colliders.walls().chain(survey.obstacles.walls()) {
            // A shape that was drawn by eye strays a little into the next cell.
            let [low, high] = wall.bounds();
            let stray = (cell / 8.0).min((high - low) / 2.0);
            let inner = [(low + stray).max(near), (high - stray).min(far)];
            let blocks = blocks_in(inner, cell, (&mut count, COVERED))?;
            blocked.extend(blocks.filter(|block| wall.nears((block.as_vec2() + 0.5) * cell, cell)));
        }
        Ok((coverage::cover(&survey.pieces, cell)?, blocked))
    }

    /// Moves each piece to the foot that it stands on, and leaves its picture where it was.
    fn raise(&mut self, survey: &MapSurvey, standings: &[Option<Standing>]) -> Result<()> {
        let (mut by_field, mut props) = (BTreeMap::<_, Vec<_>>::new(), FxHashSet::default());
        for (piece, standing) in survey.pieces.iter().zip(standings) {
            match (piece.shown_by, *standing) {
                (ShownBy::Field { field, card }, Some(standing)) => {
                    props.insert(standing.prop);
                    let raised = (card as usize, piece.placement, standing);
                    by_field.entry(field as usize).or_default().push(raised);
                }
                (ShownBy::Card { node, foot }, Some(standing)) if standing.foot != foot => {
                    let position = self.position(standing.foot, 0.0);
                    if let Some(card) = self.prefab.graph[node].cast_mut::<Card>() {
                        card.set_position(position);
                        *card.pivot = Some(piece.placement.pivot_at(standing.foot).into());
                    }
                }
                _ => {}
            }
        }
        // Objects have been counted, and a tile may hang on one.
        let objects = survey
            .pieces
            .iter()
            .zip(standings)
            .filter(|(piece, _)| piece.is_object());
        for standing in objects.filter_map(|(_, standing)| *standing) {
            props.remove(&standing.prop);
        }
        self.standing += props.len();

        for (field, raised) in by_field {
            let (node, layer) = &survey.fields[field];
            for upright in self.take_cards(*node, &raised) {
                let holder = self.prefab.graph[*node].parent();
                self.add_to_layer(
                    holder,
                    &format!("{layer} props"),
                    Facing::Upright,
                    Node::new(upright),
                )?;
            }
        }
        Ok(())
    }

    /// Takes cards out of a flat field, and returns the upright fields that show them.
    fn take_cards(
        &mut self,
        node: Handle<Node>,
        raised: &[(usize, Placement, Standing)],
    ) -> Vec<CardField> {
        let metres = |pixels: Vec2| Vector3::new(pixels.x, 0.0, pixels.y) / self.pixels_per_metre;
        let Some(flat) = self.prefab.graph[node].cast_mut::<CardField>() else {
            return Vec::new();
        };
        let (mut fields, mut cells) = (Vec::<CardField>::new(), FxHashMap::default());
        let mut stays = vec![true; flat.cards.len()];
        for &(index, placement, standing) in raised {
            if fields
                .last()
                .is_none_or(|field| field.cells.len() > usize::from(u16::MAX))
            {
                let mut field = CardField::new(BaseBuilder::new());
                (*field.picture, *field.look) =
                    (flat.picture.clone_inner(), flat.look.clone_inner());
                (*field.blend, field.look.sort_order) = (*flat.blend, 0);
                fields.push(field);
                cells.clear();
            }
            let (card, last) = (flat.cards[index], fields.len() - 1);
            let field = &mut fields[last];
            // A field's card is flipped in place, so its pivot is not.
            let offset = (standing.foot - placement.centre) / (placement.size * placement.scale);
            let pivot = Vec2::new(0.5 + offset.x, 0.5 - offset.y);
            let key = (card.cell, pivot.to_array().map(f32::to_bits));
            let cell = *cells.entry(key).or_insert_with(|| {
                field.cells.push(Cell {
                    pivot: Some(pivot.into()),
                    ..flat.cells[usize::from(card.cell)].clone()
                });
                (field.cells.len() - 1) as u16
            });
            field.cards.push(FieldCard {
                position: metres(standing.foot),
                cell,
                order: standing.order,
                ..card
            });
            stays[index] = false;
        }
        let mut stays = stays.into_iter();
        flat.cards.retain(|_| stays.next() == Some(true));
        fields
    }

    /// Plain ground in the map's background colour, for a map that has none of its own.
    fn add_floor(&mut self, [low, high]: [Vec2; 2], survey: &MapSurvey) -> Result<()> {
        let side = survey.cell.x.max((high - low).max_element() / FLOOR_CARDS);
        let count = ((high - low) / side)
            .ceil()
            .min(Vec2::splat(FLOOR_CARDS))
            .as_uvec2();
        let white = image::RgbaImage::from_pixel(1, 1, [255; 4].into());
        let mut field = CardField::new(BaseBuilder::new());
        field.picture.texture = Some(self.source.embed(white)?);
        field.picture.pixels_per_metre = 1.0;
        *field.facing = Facing::Flat;
        field.look.tint = survey.background.unwrap_or(FLOOR_COLOUR);
        field.look.sort_order = -1;
        let card = |n: u32| {
            let middle = low + (glam::uvec2(n % count.x, n / count.x).as_vec2() + 0.5) * side;
            FieldCard {
                scale: side / self.pixels_per_metre,
                ..FieldCard::new(self.position(middle, 0.0), 0)
            }
        };
        *field.cards = (0..count.element_product()).map(card).collect();
        let ground = Node::new(Ground::new(BaseBuilder::new()));
        let ground = self.add(self.prefab.root(), "floor", ground)?;
        self.add(ground, "floor tiles", Node::new(field)).map(drop)
    }
}

/// The corners of a floor that holds the maps' grids and all their objects, in pixels.
fn floor_of(survey: &MapSurvey) -> Option<[Vec2; 2]> {
    let objects = survey.pieces.iter().map(|piece| piece.placement.bounds());
    let [low, high] = objects.chain(survey.extent).reduce(union)?;
    let margin = survey.cell * FLOOR_MARGIN;
    (high - low)
        .is_finite()
        .then_some([low - margin, high + margin])
}

/// The corners of the box round two others.
pub(super) fn union(a: [Vec2; 2], b: [Vec2; 2]) -> [Vec2; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}

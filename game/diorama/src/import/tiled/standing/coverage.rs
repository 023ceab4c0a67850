//! Which parts of Tiled's picture a piece covers. The picture is cut into blocks of a cell's size,
//! and each block into 16 by 16 spots.

use super::MapPiece;
use crate::import::{limits::Limit, tiled::pixels::TilePixels};
use fyrox::fxhash::FxHashMap;
use glam::{IVec2, Vec2, ivec2};
use std::rc::Rc;

const SPOTS: usize = 16;
const SAMPLED: Limit = Limit::new("cells covered by different tiles and objects", 1 << 19);
pub(super) const COVERED: Limit = Limit::new("cells covered by tiles and shapes", 1 << 23);
/// Blocks are numbered in 32 bits.
const FURTHEST_BLOCK: f32 = 1e9;

/// A bit for each spot of a block.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct SpotMask([u16; SPOTS]);

impl SpotMask {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(a, b)| a & b != 0)
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a |= b);
    }

    pub fn remove(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a &= !b);
    }
}

/// What a tile covers, from the block that holds its centre.
struct TileMask {
    blocks: Vec<(IVec2, SpotMask)>,
    /// The corners of what can be seen, in pixels.
    visible: [Vec2; 2],
    /// Where it is opaque along its left, top, right and bottom edges.
    edges: [u16; 4],
}

/// A [`TileMask`] in its place on the map.
#[derive(Clone)]
pub(super) struct Coverage {
    /// The block that holds its centre.
    pub block: IVec2,
    shape: Rc<TileMask>,
}

impl Coverage {
    pub fn blocks(&self) -> impl Iterator<Item = (IVec2, &SpotMask)> {
        (self.shape.blocks.iter()).map(|(step, mask)| (self.block + step, mask))
    }

    /// The corners of what can be seen, in the map's pixels.
    pub fn visible(&self, cell: Vec2) -> [Vec2; 2] {
        (self.shape.visible).map(|corner| corner + self.block.as_vec2() * cell)
    }

    /// Where it is opaque along its edge at the start (0) or the end (1) of an axis.
    pub fn edge(&self, axis: usize, end: usize) -> u16 {
        self.shape.edges[axis + 2 * end]
    }
}

pub(super) fn block_of(point: Vec2, cell: Vec2) -> IVec2 {
    let furthest = Vec2::splat(FURTHEST_BLOCK);
    (point / cell)
        .floor()
        .min(furthest)
        .max(-furthest)
        .as_ivec2()
}

/// The blocks that a box touches, unless they take `count` over `limit`.
pub(super) fn blocks_in(
    [low, high]: [Vec2; 2],
    cell: Vec2,
    (count, limit): (&mut u64, Limit),
) -> Result<impl Iterator<Item = IVec2> + use<>, String> {
    let (low, high) = (block_of(low, cell), block_of(high, cell));
    let size = (high - low + 1).max(IVec2::ZERO).as_u64vec2();
    *count = count.saturating_add((size.x * size.y).max(size.y));
    limit.check(*count)?;
    Ok((low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y))))
}

/// The coverage of each piece. Pieces that show one tile in one way share their shape.
pub(super) fn cover(pieces: &[MapPiece], cell: Vec2) -> Result<Vec<Coverage>, String> {
    let mut shapes: FxHashMap<(*const TilePixels, [u32; 6]), Rc<TileMask>> = FxHashMap::default();
    let (mut sampled, mut covered, mut all) = (0, 0, Vec::with_capacity(pieces.len()));
    for piece in pieces {
        let (pixels, mut placement) = (&piece.kind.pixels, piece.placement);
        let block = block_of(placement.centre, cell);
        placement.centre -= block.as_vec2() * cell;
        let key = (
            Rc::as_ptr(pixels),
            placement.transform().to_cols_array().map(f32::to_bits),
        );
        let shape = match shapes.get(&key) {
            Some(shape) => shape.clone(),
            None => {
                let [low, high] = placement.bounds();
                let inner = [low + 0.01, high - 0.01];
                let blocks = blocks_in(inner, cell, (&mut sampled, SAMPLED))?;
                let to_tile = placement.transform().inverse();
                let shape = TileMask::new(
                    pixels,
                    |point| to_tile.transform_point2(point),
                    blocks,
                    inner,
                    cell,
                );
                shapes.entry(key).or_insert(Rc::new(shape)).clone()
            }
        };
        covered += shape.blocks.len();
        COVERED.check(covered)?;
        all.push(Coverage { block, shape });
    }
    Ok(all)
}

impl TileMask {
    fn new(
        pixels: &TilePixels,
        to_tile: impl Fn(Vec2) -> Vec2,
        touched: impl Iterator<Item = IVec2>,
        bounds: [Vec2; 2],
        cell: Vec2,
    ) -> Self {
        let spot = cell / SPOTS as f32;
        let (mut blocks, mut visible) = (Vec::new(), [Vec2::MAX, Vec2::MIN]);
        for block in touched {
            let mut mask = SpotMask::default();
            for (x, y) in (0..SPOTS * SPOTS).map(|n| (n % SPOTS, n / SPOTS)) {
                let corner = block.as_vec2() * cell + Vec2::new(x as f32, y as f32) * spot;
                if pixels.is_visible_at(to_tile(corner + spot / 2.0)) {
                    mask.0[y] |= 1 << x;
                    visible = [visible[0].min(corner), visible[1].max(corner + spot)];
                }
            }
            blocks.extend((!mask.is_empty()).then_some((block, mask)));
        }
        let edge = |side: usize| {
            let (axis, end) = (side % 2, side / 2);
            let is_opaque = |&n: &usize| {
                let mut point = bounds[0].lerp(bounds[1], (n as f32 + 0.5) / SPOTS as f32);
                point[axis] = bounds[end][axis];
                pixels.is_opaque_at(to_tile(point))
            };
            (0..SPOTS).filter(is_opaque).map(|n| 1 << n).sum()
        };
        Self {
            visible: if blocks.is_empty() { bounds } else { visible },
            blocks,
            edges: std::array::from_fn(edge),
        }
    }
}

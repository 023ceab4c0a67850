//! Which tiles are parts of one picture.

use super::{Site, hints::LayerHint};
use fyrox::fxhash::FxHashMap;
use glam::IVec2;
use std::rc::Rc;

/// Only a cell's lowest tiles are compared with their neighbours, each with each.
const TILES_IN_CELL: usize = 8;
/// Of an edge's 16 spots, how many must be opaque for it to match another by its shape alone.
const BROAD_EDGE: u32 = 8;

/// A tile's picture goes on in the cell to its right (axis 0) or below it (axis 1).
#[derive(Clone, Copy)]
pub(super) struct Seam {
    pub from: usize,
    pub to: usize,
    pub axis: usize,
    /// The two lie side by side in their tileset too, so the artist drew them as one.
    pub is_drawn: bool,
}

/// The seams between these pieces, which fill a cell each. An edge has one seam at most.
pub(super) fn seams(site: &Site, pieces: &[usize]) -> Vec<Seam> {
    let mut cells: FxHashMap<IVec2, Vec<usize>> = FxHashMap::default();
    for &piece in pieces {
        let cell = cells.entry(site.coverage[piece].block).or_default();
        cell.extend((cell.len() < TILES_IN_CELL).then_some(piece));
    }
    // By piece, axis and end.
    let mut is_taken = vec![[[false; 2]; 2]; site.pieces.len()];
    let mut seams = Vec::new();
    for (is_drawn, on_one_layer) in [(true, true), (true, false), (false, true), (false, false)] {
        for (from, axis) in pieces.iter().flat_map(|&from| [(from, 0), (from, 1)]) {
            if is_taken[from][axis][1] {
                continue;
            }
            let fits = |&&to: &&usize| {
                let seam = Seam {
                    from,
                    to,
                    axis,
                    is_drawn,
                };
                let [a, b] = [from, to].map(|piece| &site.pieces[piece].kind);
                !is_taken[to][axis][0] && (a.layer == b.layer) == on_one_layer && seam.holds(site)
            };
            let next = cells.get(&(site.coverage[from].block + IVec2::AXES[axis]));
            if let Some(&to) = next.and_then(|cell| cell.iter().find(fits)) {
                (is_taken[from][axis][1], is_taken[to][axis][0]) = (true, true);
                seams.push(Seam {
                    from,
                    to,
                    axis,
                    is_drawn,
                });
            }
        }
    }
    seams
}

impl Seam {
    fn holds(&self, site: &Site) -> bool {
        let [a, b] = [self.from, self.to].map(|piece| &site.pieces[piece].kind);
        if a.prop.is_some() || b.prop.is_some() {
            return a.prop == b.prop;
        }
        let leaving = site.coverage[self.from].edge(self.axis, 1);
        let arriving = site.coverage[self.to].edge(self.axis, 0);
        let shared = (leaving & arriving).count_ones();
        if self.is_drawn {
            return shared > 0 && self.is_in_tileset(site);
        }
        let is_above = a.hint == LayerHint::Above || b.hint == LayerHint::Above;
        shared >= BROAD_EDGE
            && 10 * shared >= 7 * (leaving | arriving).count_ones()
            && (a.layer == b.layer || is_above)
            && (is_above || !self.leads_to_a_path(site))
    }

    fn is_in_tileset(&self, site: &Site) -> bool {
        let [a, b] = [self.from, self.to].map(|piece| &site.pieces[piece]);
        let (first, second) = (&a.kind.pixels, &b.kind.pixels);
        let turn = a.placement.transform().matrix2;
        // The margin between tiles is taken to be less than a tile.
        let step = (second.corner.as_ivec2() - first.corner.as_ivec2()) / first.size.as_ivec2();
        Rc::ptr_eq(&first.image, &second.image)
            && turn == b.placement.transform().matrix2
            && (turn * step.as_vec2()).round().as_ivec2() == IVec2::AXES[self.axis]
    }

    /// What can be walked on is no part of the wall beside it or behind it. A roof may be.
    fn leads_to_a_path(&self, site: &Site) -> bool {
        match [self.from, self.to].map(|piece| site.is_blocked(piece)) {
            [true, false] => true,
            [false, true] => self.axis == 0,
            _ => false,
        }
    }
}

/// The groups of `pieces` that `seams` join, each in the order of `pieces`.
pub(super) fn groups<'a>(
    pieces: &[usize],
    seams: impl Iterator<Item = &'a Seam>,
) -> Vec<Vec<usize>> {
    let places: FxHashMap<usize, usize> = pieces.iter().copied().zip(0..).collect();
    let mut leaders: Vec<usize> = (0..pieces.len()).collect();
    let leader = |leaders: &mut [usize], mut place: usize| {
        while leaders[place] != place {
            leaders[place] = leaders[leaders[place]];
            place = leaders[place];
        }
        place
    };
    for seam in seams {
        if let (Some(&from), Some(&to)) = (places.get(&seam.from), places.get(&seam.to)) {
            let (a, b) = (leader(&mut leaders, from), leader(&mut leaders, to));
            leaders[a.max(b)] = a.min(b);
        }
    }
    let mut groups = vec![Vec::new(); pieces.len()];
    for (place, &piece) in pieces.iter().enumerate() {
        groups[leader(&mut leaders, place)].push(piece);
    }
    groups.retain(|group| !group.is_empty());
    groups
}

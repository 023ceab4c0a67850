//! Keeps Tiled's order of drawing, so that the picture from above does not change.
//!
//! What stands is sorted by its foot, and is in front of all that lies flat. So whatever Tiled draws
//! over a standing piece must stand as well, and no further back: a sign hangs on its house.

use super::{Site, coverage::SpotMask};
use fyrox::fxhash::FxHashMap;
use glam::{IVec2, Vec2};

/// In cells. A prop is moved whole to one that it covers only if that is so near.
const FURTHEST_MOVE: f32 = 4.0;
/// In cells: how far an object stands before what it covers. A card has no finer order.
const OBJECT_GAP: f32 = 0.02;
/// Feet that are nearer than this many cells are told apart by their order.
const SAME_DEPTH: f32 = 0.01;

/// How a piece stands.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// Its index among the feet.
    pub prop: usize,
    /// In the map's pixels.
    pub foot: Vec2,
    /// As `FieldCard::order`.
    pub order: u16,
}

/// The standing of each piece; `None` for one that lies flat. Objects stand, besides `props`.
pub(super) fn arrange(site: &Site, mut props: Vec<Vec<usize>>) -> Vec<Option<Standing>> {
    lay_down_the_buried(site, &mut props);
    let mut feet: Vec<_> = props.iter().map(|prop| foot_of(site, prop)).collect();
    let mut owners = owners(site, &props);
    for (owner, piece) in owners.iter_mut().zip(site.pieces) {
        if let Some(foot) = piece.object_foot() {
            *owner = Some(feet.len());
            feet.push(foot);
        }
    }
    // The first pass moves whole props where it can, so that the second seldom parts one.
    for (piece, standing) in paint(site, &owners, &feet).into_iter().enumerate() {
        if let (Some(own), Some(standing)) =
            (owners[piece].filter(|&own| own < props.len()), standing)
            && (0.0..=FURTHEST_MOVE * site.cell.y).contains(&(standing.foot.y - feet[own].y))
        {
            feet[own].y = standing.foot.y;
        }
    }
    paint(site, &owners, &feet)
}

/// The middle of the lowest pixels that can be seen.
fn foot_of(site: &Site, prop: &[usize]) -> Vec2 {
    let boxes = (prop.iter()).map(|&piece| site.coverage[piece].visible(site.cell));
    let [low, high] = boxes.fold([Vec2::MAX, Vec2::MIN], super::union);
    Vec2::new(low.x.midpoint(high.x), high.y)
}

fn owners(site: &Site, props: &[Vec<usize>]) -> Vec<Option<usize>> {
    let mut owners = vec![None; site.pieces.len()];
    for (number, prop) in props.iter().enumerate() {
        prop.iter().for_each(|&piece| owners[piece] = Some(number));
    }
    owners
}

/// Large flat tiles overlap each other, so raising one would raise the whole terrain. A prop that
/// one of them covers lies flat instead.
fn lay_down_the_buried(site: &Site, props: &mut Vec<Vec<usize>>) {
    if props.is_empty() {
        return;
    }
    let (owners, mut later) = (owners(site, props), FxHashMap::<IVec2, SpotMask>::default());
    for (index, piece) in site.pieces.iter().enumerate().rev() {
        let covered = || site.coverage[index].blocks();
        if let Some(prop) = owners[index]
            && piece.kind.stand.is_none()
            && covered().any(|(block, mask)| later.get(&block).is_some_and(|it| it.meets(mask)))
        {
            props[prop].clear();
        }
        let lies = owners[index].is_none_or(|prop| props[prop].is_empty());
        if lies && !piece.fills_cell && !piece.is_object() {
            covered().for_each(|(block, mask)| later.entry(block).or_default().add(mask));
        }
    }
    props.retain(|prop| !prop.is_empty());
}

/// Goes through the pieces as Tiled draws them, and puts each before those that it covers.
fn paint(site: &Site, owners: &[Option<usize>], feet: &[Vec2]) -> Vec<Option<Standing>> {
    // What can still be seen of each standing piece. No two masks of a block meet.
    let mut canvas: FxHashMap<IVec2, Vec<(Standing, SpotMask)>> = FxHashMap::default();
    let mut standings = Vec::with_capacity(site.pieces.len());
    for ((piece, coverage), owner) in site.pieces.iter().zip(site.coverage).zip(owners) {
        let own = owner.map(|prop| Standing {
            prop,
            foot: feet[prop],
            order: 0,
        });
        let under = coverage.blocks().flat_map(|(block, mask)| {
            let seen = canvas.get(&block).into_iter().flatten();
            seen.filter(|(_, other)| other.meets(mask))
                .map(|(standing, _)| *standing)
        });
        let nearest =
            under.max_by(|a, b| a.foot.y.total_cmp(&b.foot.y).then(a.order.cmp(&b.order)));
        let must_lie = !piece.fills_cell || piece.kind.stand == Some(false);
        let standing = match (own, nearest) {
            (None, _) if must_lie => None,
            (Some(own), Some(host)) if piece.is_object() => {
                let gap = OBJECT_GAP * site.cell.y * f32::from(1 + host.order);
                let before = host.foot + Vec2::Y * gap;
                let foot = if own.foot.y < before.y {
                    before
                } else {
                    own.foot
                };
                Some(Standing { foot, ..own })
            }
            (Some(own), Some(host)) if own.foot.y > host.foot.y + SAME_DEPTH * site.cell.y => {
                Some(own)
            }
            (own, Some(host)) => {
                let level = own.filter(|own| own.foot.y >= host.foot.y);
                let order = host.order.saturating_add(1).min(u16::MAX - 1);
                Some(Standing {
                    order,
                    ..level.unwrap_or(host)
                })
            }
            (own, None) => own,
        };
        if let Some(standing) = standing {
            for (block, mask) in coverage.blocks() {
                let seen = canvas.entry(block).or_default();
                seen.iter_mut().for_each(|(_, other)| other.remove(mask));
                seen.retain(|(_, other)| !other.is_empty());
                seen.push((standing, *mask));
            }
        }
        standings.push(standing);
    }
    standings
}

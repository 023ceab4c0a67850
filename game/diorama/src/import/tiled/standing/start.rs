//! Where a player can begin: on dry ground, in the open, and in sight.

use super::{MapSurvey, Site, coverage::block_of, order::Standing};
use fyrox::fxhash::FxHashSet;
use glam::{IVec2, Vec2, ivec2};

/// How much further than its own height a prop hides the ground from a tilted camera.
const HIDES: f32 = 1.7;

/// The middle of a free cell, in the map's pixels: near the object that marks the player if there
/// is one, or else in the main open area.
pub(super) fn find(
    survey: &MapSurvey,
    site: &Site,
    standings: &[Option<Standing>],
) -> Option<Vec2> {
    let (mut covered, mut hidden) = (FxHashSet::default(), FxHashSet::default());
    for (coverage, standing) in site.coverage.iter().zip(standings) {
        let Some(Standing { foot, .. }) = standing else {
            continue;
        };
        for (block, _) in coverage.blocks() {
            covered.insert(block);
            let hides = |part: f32| {
                let point = (block.as_vec2() + Vec2::new(0.5, part)) * site.cell;
                block_of(point.with_y(foot.y + (point.y - foot.y) * HIDES), site.cell)
            };
            hidden.extend([0.0, 0.5, 1.0].map(hides));
        }
    }
    let free = |is_wet: bool| -> FxHashSet<IVec2> {
        let floor = survey.floor.iter().filter(|(_, it)| it.is_wet == is_wet);
        floor
            .map(|(&block, _)| block)
            .filter(|block| !site.blocked.contains(block) && !covered.contains(block))
            .collect()
    };
    // A blue floor is not always water, and may be all that there is.
    let free = Some(free(false))
        .filter(|dry| !dry.is_empty())
        .unwrap_or_else(|| free(true));
    let (area, aim) = match survey.player {
        Some(player) => (free.iter().copied().collect(), player / site.cell),
        None => {
            let area = main_area(free.clone(), mean(survey.floor.keys()));
            let middle = mean(area.iter()) + 0.5;
            (area, middle)
        }
    };
    let faults = |block: IVec2| {
        let mut around = (0..9).map(|n| block + ivec2(n % 3, n / 3) - 1);
        let is_cramped = survey.player.is_none() && around.any(|near| !free.contains(&near));
        let away = (block.as_vec2() + 0.5).distance(aim);
        (
            hidden.contains(&block),
            is_cramped,
            away.to_bits(),
            block.to_array(),
        )
    };
    let best = area.into_iter().min_by_key(|&block| faults(block))?;
    Some((best.as_vec2() + 0.5) * site.cell)
}

fn mean<'a>(blocks: impl ExactSizeIterator<Item = &'a IVec2>) -> Vec2 {
    let count = blocks.len() as f64;
    (blocks.map(IVec2::as_dvec2).sum::<glam::DVec2>() / count).as_vec2()
}

/// Of the large joined areas, the one that comes nearest to `middle`. The very largest may be only
/// the scenery around a fenced town.
fn main_area(mut free: FxHashSet<IVec2>, middle: Vec2) -> Vec<IVec2> {
    let mut areas = Vec::new();
    for first in free.iter().copied().collect::<Vec<_>>() {
        let mut area = Vec::from_iter(free.take(&first));
        let mut next = 0;
        while let Some(&block) = area.get(next) {
            let ways = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            area.extend(ways.iter().filter_map(|way| free.take(&(block + way))));
            next += 1;
        }
        areas.extend((!area.is_empty()).then_some(area));
    }
    let largest = areas.iter().map(Vec::len).max().unwrap_or(0);
    let away = |block: &IVec2| (block.as_vec2().distance(middle).to_bits(), block.to_array());
    let large = areas.into_iter().filter(|area| area.len() * 8 >= largest);
    large
        .min_by_key(|area| area.iter().map(away).min())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fenced_town_wins_over_the_scenery_around_it_and_a_pen_does_not() {
        let starts_inside = |fence: i32| {
            let map = (-10..=10).flat_map(|x| (-10..=10).map(move |y| ivec2(x, y)));
            let free = map.filter(|block| block.abs().max_element() != fence);
            main_area(free.collect(), Vec2::ZERO).contains(&IVec2::ZERO)
        };
        assert_eq!([6, 3].map(starts_inside), [true, false]);
    }
}

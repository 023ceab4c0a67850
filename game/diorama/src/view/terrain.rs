//! All the ground of a scene, as a sprite finds it under its feet.

use crate::{
    Ground, GroundKind,
    nodes::{
        graph::node_of,
        ground::{grounds, heights::Heights},
    },
    prelude::*,
};
use std::sync::Arc;

/// Ground this near a foot, above or below, is what it stands on. In metres.
const STEP: f32 = 0.3;
/// A foot this far above the water, in metres, still wades: the game may keep it level with the bank.
const BANK: f32 = 0.45;

/// How a sprite meets the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    /// Its pivot, after sinking.
    pub foot: Vec3,
    /// The ground's normal there.
    pub normal: Vec3,
    /// How far the ground is above the foot, in metres, for one that stands a little inside it.
    pub ground_above: f32,
    /// How far it sank, in metres.
    pub sunk: f32,
    /// The height of the water's surface, if it is in water.
    pub waterline: Option<f32>,
}

impl Footing {
    pub fn level(foot: Vec3) -> Self {
        Self {
            foot,
            normal: Vec3::Y,
            ground_above: 0.0,
            sunk: 0.0,
            waterline: None,
        }
    }
}

struct Level {
    node: Handle<Node>,
    heights: Arc<Heights>,
    wading_depth: f32,
}

pub(crate) struct Terrain {
    land: List<Level>,
    water: List<Level>,
}

impl Terrain {
    /// Without `wading`, sprites take no notice of water.
    pub fn new(graph: &Graph, grounds: &[Handle<Node>], wading: bool) -> Self {
        let levels = |kind| {
            let level = |&node| {
                let ground =
                    node_of::<Ground>(graph, node).filter(|ground| *ground.kind == kind)?;
                Some(Level {
                    node,
                    heights: ground.heights(graph),
                    wading_depth: *ground.wading_depth,
                })
            };
            grounds.iter().filter_map(level).collect()
        };
        Self {
            land: levels(GroundKind::Land),
            water: if wading {
                levels(GroundKind::Water)
            } else {
                List::default()
            },
        }
    }

    /// All the ground of a scene, for one who has no view of it.
    pub fn of_scene(graph: &Graph) -> Self {
        let grounds: Vec<_> = grounds(graph).map(|ground| ground.handle()).collect();
        Self::new(graph, &grounds, true)
    }

    /// The furthest that any foot sinks, in metres.
    pub fn most_sinking(&self) -> f32 {
        let depths = self.water.iter().map(|level| level.wading_depth + BANK);
        depths.fold(0.0, f32::max)
    }

    /// Where a sprite at `position` stands.
    pub fn footing(&self, position: Vec3) -> Footing {
        let land = highest(&self.land, position + Vec3::Y * STEP);
        let mut footing = Footing::level(position);
        if let Some((water, surface, _)) = highest(&self.water, position + Vec3::Y * BANK)
            && position.y - surface <= BANK
        {
            let bed = land.map_or(f32::NEG_INFINITY, |(_, height, _)| height);
            footing.foot.y = bed.max(surface - water.wading_depth).min(position.y);
            footing.sunk = position.y - footing.foot.y;
            footing.waterline = (footing.foot.y < surface).then_some(surface);
        }
        if let Some((_, height, normal)) = land
            && footing.foot.y - height <= STEP
        {
            footing.normal = normal;
            footing.ground_above = (height - footing.foot.y).max(0.0);
        }
        footing
    }

    /// The land that is under `position`, or a little above it.
    pub fn ground_at(&self, position: Vec3) -> Option<Handle<Node>> {
        highest(&self.land, position + Vec3::Y * 2.0).map(|(level, ..)| level.node)
    }

    /// Changes when what decides a sprite's sinking does. `None` with no water.
    pub fn water_revision(&self) -> Option<u64> {
        let levels = self.land.iter().chain(self.water.iter());
        let revision = levels.fold(0, |sum, level| {
            fyrox::fxhash::hash64(&(sum, level.heights.revision, level.wading_depth.to_bits()))
        });
        (!self.water.is_empty()).then_some(revision)
    }
}

/// The highest surface under `point`: its level, height and normal.
fn highest(levels: &[Level], point: Vec3) -> Option<(&Level, f32, Vec3)> {
    let met = levels.iter().filter_map(|level| {
        level
            .heights
            .under(point)
            .map(|(height, normal)| (level, height, normal))
    });
    met.max_by(|a, b| a.1.total_cmp(&b.1))
}

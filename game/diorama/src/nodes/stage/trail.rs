//! The footprints that bend foliage.

use crate::{Card, Rig, prelude::*};
use fyrox::{fxhash::FxHashMap, scene::graph::NodePool};

/// A character leaves a print each time it has gone this far, in metres.
const STRIDE: f32 = 0.15;
/// Seconds until a print has faded.
const PRINT_LIFE: f32 = 1.2;

/// Where characters are and have lately been.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    /// Each character's place now, and that of its last print.
    walkers: FxHashMap<Handle<Node>, (Vec2, Vec2)>,
    /// With their ages in seconds.
    prints: Vec<(Vec2, f32)>,
}

impl Trail {
    /// Follows `focus` and every rig and being card for `dt` seconds.
    pub fn follow(&mut self, nodes: &NodePool, focus: Handle<Node>, dt: f32) {
        self.prints.retain_mut(|(_, age)| {
            *age += dt;
            *age < PRINT_LIFE
        });
        let walks = |handle, node: &Node| {
            let is_being =
                node.cast::<Rig>().is_some() || node.cast::<Card>().is_some_and(|card| *card.being);
            (is_being || handle == focus) && node.global_visibility() && node.is_globally_enabled()
        };
        self.walkers.retain(|&handle, _| {
            nodes
                .try_borrow(handle)
                .is_ok_and(|node| walks(handle, node))
        });
        for (handle, node) in nodes
            .pair_iter()
            .filter(|&(handle, node)| walks(handle, node))
        {
            let place = Vec3::from(node.global_position()).xz();
            let (now, last_print) = self.walkers.entry(handle).or_insert((place, place));
            *now = place;
            if place.distance(*last_print) > STRIDE {
                self.prints.push((*last_print, 0.0));
                *last_print = place;
            }
        }
    }

    /// Each print and each character's place, with its strength from 0 to 1.
    pub fn presses(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let fading = self
            .prints
            .iter()
            .map(|&(place, age)| (place, 1.0 - age / PRINT_LIFE));
        fading.chain(self.walkers.values().map(|&(place, _)| (place, 1.0)))
    }
}

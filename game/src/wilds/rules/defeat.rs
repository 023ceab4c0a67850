//! A defeat returns the wizard to the last shrine that it woke, and undoes the fight that it lost.

use super::{Ailments, Body, Breed, Event, Mind, World};

/// Seconds between the last blow and what follows it: the return, or the end screen.
pub const CURTAIN: f32 = 2.2;

impl World {
    /// Whether the game has ended, and its last moments have been seen.
    pub fn is_over(&self) -> bool {
        self.since_end.is_some_and(|seconds| seconds > CURTAIN)
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        self.since_end = None;
        self.tally.defeats += 1;
        self.tally.gems -= (self.tally.gems as f32 * self.tuning.balance.gems_lost.min(1.0)) as u32;

        // A shrine that was not held goes back to sleep. Its element stays learned.
        if let Some(siege) = self.siege.take() {
            self.things
                .iter_mut()
                .filter(|thing| thing.at() == siege.at)
                .for_each(|shrine| shrine.spent = false);
        }
        // The boss may have fallen after the wizard did, and the game cannot be won without it.
        self.foes
            .retain(|foe| !foe.summoned && (foe.body.is_alive() || foe.breed == Breed::Boss));
        for foe in self.foes.iter_mut().filter(|foe| foe.mind != Mind::Asleep) {
            foe.body = Body::new(foe.body.id, foe.home, foe.stats.radius, foe.stats.health);
            foe.phase = 0;
            foe.turn_to(Mind::Asleep);
        }
        self.flasks.clear();

        let body = &mut self.wizard.body;
        (body.health, body.ailments) = (body.full_health, Ailments::default());
        self.send_wizard(self.checkpoint);
        self.events.push(Event::Returned);
    }
}

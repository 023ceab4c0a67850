//! The economy of one shift: the clock, the hopper, the quota and what credits buy.

use super::Ore;
use crate::common::{Ending, TICK};

/// Credits' worth of ore to sell before the whistle.
pub const QUOTA: u32 = 2000;
/// What there is to aim for, from the quota up.
const RANKS: [(u32, &str); 4] = [
    (QUOTA, "Quota met"),
    (4000, "Silver pick"),
    (6000, "Golden pick"),
    (9000, "Legend of the deep"),
];
const SECONDS: f32 = 300.0;
const OVERTIME_SECONDS: f32 = 30.0;

/// Something that the terminal sells, three times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upgrade {
    /// Cuts faster.
    Bit,
    /// Heats more slowly, in the rock and in the air.
    Cooler,
    /// Holds more.
    Hopper,
    /// Lengthens the shift.
    Overtime,
}

impl Upgrade {
    /// In the terminal's order.
    pub const ALL: [Self; 4] = [Self::Bit, Self::Cooler, Self::Hopper, Self::Overtime];
    /// How many times each can be bought.
    pub const LEVELS: usize = 3;

    /// On its button, and as its button's name in the terminal's layout.
    pub fn name(self) -> &'static str {
        ["Bit", "Cooler", "Hopper", "Overtime"][self as usize]
    }

    /// What one level does, in a few words.
    pub fn effect(self) -> &'static str {
        ["cut faster", "heat slower", "+75 kg", "+30 seconds"][self as usize]
    }
}

/// The state of a shift.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// The clock waits for the first bite of the drill.
    pub started: bool,
    pub seconds_left: f32,
    /// To spend.
    pub credits: u32,
    /// All that was ever sold, which is the score.
    pub sold: u32,
    /// Kilograms of each ore.
    pub hopper: [u32; 4],
    levels: [usize; 4],
}

impl Default for Shift {
    fn default() -> Self {
        Self {
            started: false,
            seconds_left: SECONDS,
            credits: 0,
            sold: 0,
            hopper: [0; 4],
            levels: [0; 4],
        }
    }
}

impl Shift {
    pub fn tick(&mut self) {
        if self.started {
            self.seconds_left = (self.seconds_left - TICK).max(0.0);
        }
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left <= 0.0
    }

    /// The time left, as minutes and seconds.
    pub fn clock(&self) -> String {
        let seconds = self.seconds_left.ceil() as u32;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }

    /// In kilograms.
    pub fn load(&self) -> u32 {
        self.hopper.iter().sum()
    }

    /// In kilograms.
    pub fn capacity(&self) -> u32 {
        150 + 75 * self.level(Upgrade::Hopper) as u32
    }

    /// How full the hopper is, from 0 to 1.
    pub fn burden(&self) -> f32 {
        self.load() as f32 / self.capacity() as f32
    }

    /// What the load would sell for.
    pub fn worth(&self) -> u32 {
        let kinds = Ore::ALL.into_iter().zip(self.hopper);
        kinds.map(|(ore, kilograms)| ore.price() * kilograms).sum()
    }

    /// Takes a kilogram on board, if there is room or something cheaper to throw out for it.
    pub fn collect(&mut self, ore: Ore) -> bool {
        if self.load() == self.capacity() {
            let mut cheaper = self.hopper[..ore as usize].iter_mut();
            match cheaper.find(|kilograms| **kilograms > 0) {
                Some(kilograms) => *kilograms -= 1,
                None => return false,
            }
        }
        self.hopper[ore as usize] += 1;
        true
    }

    /// Loses a share of every ore, and returns what that was worth.
    pub fn spill(&mut self, share: f32) -> u32 {
        let before = self.worth();
        self.hopper = self.hopper.map(|held| (held as f32 * (1.0 - share)) as u32);
        before - self.worth()
    }

    /// Sells the load, and returns what it fetched.
    pub fn sell(&mut self) -> u32 {
        let fetched = self.spill(1.0);
        self.credits += fetched;
        self.sold += fetched;
        fetched
    }

    pub fn level(&self, upgrade: Upgrade) -> usize {
        self.levels[upgrade as usize]
    }

    /// Of the next level, if there is one.
    pub fn price(&self, upgrade: Upgrade) -> Option<u32> {
        let prices: [u32; Upgrade::LEVELS] = match upgrade {
            Upgrade::Bit => [50, 200, 600],
            Upgrade::Cooler => [80, 250, 600],
            Upgrade::Hopper => [120, 350, 800],
            Upgrade::Overtime => [400, 1000, 2000],
        };
        prices.get(self.level(upgrade)).copied()
    }

    pub fn can_buy(&self, upgrade: Upgrade) -> bool {
        self.price(upgrade)
            .is_some_and(|price| price <= self.credits)
    }

    /// Returns whether it was bought.
    pub fn buy(&mut self, upgrade: Upgrade) -> bool {
        let left = self
            .price(upgrade)
            .and_then(|price| self.credits.checked_sub(price));
        let Some(left) = left else { return false };
        self.credits = left;
        self.levels[upgrade as usize] += 1;
        if upgrade == Upgrade::Overtime {
            self.seconds_left += OVERTIME_SECONDS;
        }
        true
    }

    /// The best rank reached.
    pub fn rank(&self) -> Option<&'static str> {
        let reached = RANKS.into_iter().rfind(|rank| rank.0 <= self.sold);
        reached.map(|rank| rank.1)
    }

    /// The next rank to reach, and the sales that it takes.
    pub fn goal(&self) -> Option<(u32, &'static str)> {
        RANKS.into_iter().find(|rank| rank.0 > self.sold)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.is_over().then(|| {
            let mut summary = format!("You sold {} credits of ore.", self.sold);
            if self.worth() > 0 {
                summary += &format!("\nAnother {} never reached the terminal.", self.worth());
            }
            match self.goal() {
                Some((QUOTA, _)) => summary += &format!("\nThe quota is {QUOTA}. Dig deeper!"),
                Some((sales, rank)) => summary += &format!("\n{rank} takes {sales}."),
                None => (),
            }
            Ending {
                won: self.rank().is_some(),
                title: self.rank().unwrap_or("Short of quota").to_owned(),
                summary,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn carrying(hopper: [u32; 4]) -> Shift {
        Shift {
            hopper,
            ..Shift::default()
        }
    }

    #[test]
    fn a_full_hopper_keeps_the_best() {
        let mut shift = carrying([1, 149, 0, 0]);
        assert!(shift.collect(Ore::Starstone));
        assert!(!shift.collect(Ore::Azurite));
        assert_eq!(shift.hopper, [0, 149, 0, 1]);
    }

    #[test]
    fn spending_leaves_the_score_alone() {
        let mut shift = carrying([10, 10, 10, 0]);
        assert!(!shift.buy(Upgrade::Bit));
        assert_eq!(shift.sell(), 70);
        assert!(shift.buy(Upgrade::Bit));
        assert_eq!((shift.credits, shift.sold, shift.load()), (20, 70, 0));
    }

    #[test]
    fn only_ore_that_was_sold_meets_the_quota() {
        let won = |sell: bool| {
            let mut shift = carrying([0, 0, 0, 300]);
            if sell {
                shift.sell();
            }
            shift.started = true;
            while shift.ending().is_none() {
                shift.tick();
            }
            shift.ending().unwrap().won
        };
        assert_eq!((won(true), won(false)), (true, false));
    }
}

//! The economy of one shift: the clock, the hopper, the quota and what credits buy.

use super::Ore;
use crate::common::{Ending, TICK, script::prelude::*};
use std::sync::Arc;

/// The clock, the quota and the prices of a shift.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "bab29a8b-c683-5d86-b865-e96140cd02be")]
#[visit(optional)]
pub struct Terms {
    /// The length of a shift, in seconds.
    #[reflect(min_value = 1.0, max_value = 36000.0, step = 10.0)]
    pub seconds: f32,
    /// What there is to aim for, lowest first. The first is the quota.
    pub ranks: Vec<Rank>,
    /// Of copper, azurite, amethyst and starstone, in credits a kilogram.
    pub ore_prices: [u32; 4],
    /// What the hopper holds at first, in kilograms.
    #[reflect(min_value = 1.0, max_value = 100000.0, step = 5.0)]
    pub hopper: u32,
    /// What each upgrade adds to it, in kilograms.
    #[reflect(min_value = 0.0, max_value = 100000.0, step = 5.0)]
    pub hopper_upgrade: u32,
    /// What each purchase of overtime adds, in seconds.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 5.0)]
    pub overtime_seconds: f32,
    /// Of each sharper bit, in credits.
    pub bit_prices: [u32; 3],
    /// Of each cooler, in credits.
    pub cooler_prices: [u32; 3],
    /// Of each larger hopper, in credits.
    pub hopper_prices: [u32; 3],
    /// Of each purchase of overtime, in credits.
    pub overtime_prices: [u32; 3],
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            seconds: 300.0,
            ranks: [
                (2000, "Quota met"),
                (4000, "Silver pick"),
                (6000, "Golden pick"),
                (9000, "Legend of the deep"),
            ]
            .map(|(sales, title)| Rank {
                sales,
                title: title.into(),
            })
            .into(),
            ore_prices: [1, 2, 4, 7],
            hopper: 150,
            hopper_upgrade: 75,
            overtime_seconds: 30.0,
            bit_prices: [50, 200, 600],
            cooler_prices: [80, 250, 600],
            hopper_prices: [120, 350, 800],
            overtime_prices: [400, 1000, 2000],
        }
    }
}

impl Terms {
    /// Credits' worth of ore to sell before the whistle.
    pub fn quota(&self) -> u32 {
        self.ranks.first().map_or(0, |rank| rank.sales)
    }

    /// What one level of an upgrade does, in a few words.
    pub fn effect(&self, upgrade: Upgrade) -> String {
        match upgrade {
            Upgrade::Bit => "cut faster".into(),
            Upgrade::Cooler => "heat slower".into(),
            Upgrade::Hopper => format!("+{} kg", self.hopper_upgrade),
            Upgrade::Overtime => format!("+{} seconds", self.overtime_seconds),
        }
    }
}

/// Something to aim for.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "7effac73-703c-5788-b9c1-b766da617fd1")]
#[visit(optional)]
pub struct Rank {
    /// What must be sold, in credits.
    pub sales: u32,
    /// The end screen's heading.
    pub title: String,
}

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
}

/// The state of a shift.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    pub terms: Arc<Terms>,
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

impl Shift {
    pub fn new(terms: Terms) -> Self {
        Self {
            started: false,
            seconds_left: terms.seconds,
            credits: 0,
            sold: 0,
            hopper: [0; 4],
            levels: [0; 4],
            terms: Arc::new(terms),
        }
    }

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
        crate::common::hud::clock(self.seconds_left.ceil())
    }

    /// In kilograms.
    pub fn load(&self) -> u32 {
        self.hopper.iter().sum()
    }

    /// In kilograms.
    pub fn capacity(&self) -> u32 {
        self.terms.hopper.max(1) + self.terms.hopper_upgrade * self.level(Upgrade::Hopper) as u32
    }

    /// How full the hopper is, from 0 to 1.
    pub fn burden(&self) -> f32 {
        self.load() as f32 / self.capacity() as f32
    }

    /// What the load would sell for.
    pub fn worth(&self) -> u32 {
        let kinds = self.terms.ore_prices.into_iter().zip(self.hopper);
        kinds
            .map(|(price, kilograms)| price.saturating_mul(kilograms))
            .fold(0, u32::saturating_add)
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
        self.credits = self.credits.saturating_add(fetched);
        self.sold = self.sold.saturating_add(fetched);
        fetched
    }

    pub fn level(&self, upgrade: Upgrade) -> usize {
        self.levels[upgrade as usize]
    }

    /// Of the next level, if there is one.
    pub fn price(&self, upgrade: Upgrade) -> Option<u32> {
        let prices: [u32; Upgrade::LEVELS] = match upgrade {
            Upgrade::Bit => self.terms.bit_prices,
            Upgrade::Cooler => self.terms.cooler_prices,
            Upgrade::Hopper => self.terms.hopper_prices,
            Upgrade::Overtime => self.terms.overtime_prices,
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
            self.seconds_left += self.terms.overtime_seconds;
        }
        true
    }

    /// The best rank reached.
    pub fn rank(&self) -> Option<&str> {
        let reached = self
            .terms
            .ranks
            .iter()
            .rfind(|rank| rank.sales <= self.sold);
        reached.map(|rank| &*rank.title)
    }

    /// The next rank to reach, and the sales that it takes.
    pub fn goal(&self) -> Option<(u32, &str)> {
        let next = self.terms.ranks.iter().find(|rank| rank.sales > self.sold);
        next.map(|rank| (rank.sales, &*rank.title))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.is_over().then(|| {
            let mut summary = format!("You sold {} credits of ore.", self.sold);
            if self.worth() > 0 {
                summary += &format!("\nAnother {} never reached the terminal.", self.worth());
            }
            match self.goal() {
                Some((quota, _)) if self.rank().is_none() => {
                    summary += &format!("\nThe quota is {quota}. Dig deeper!")
                }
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
            ..Shift::new(Terms::default())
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

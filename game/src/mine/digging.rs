//! One tick underground: the miner moves, the drill bites, and the rock answers.

use super::{
    Mine, Ore,
    cave::{self, Cut, Deposit, MAGMA_LEVEL, Rock},
    drill::{self, Contact, Demand},
    miner::Miner,
};
use crate::common::{Action, Input, Sounds, TICK};
use glam::Vec3;

/// The rock is carved and remeshed once in this many ticks.
const TICKS_A_BITE: u32 = 4;

/// What the drill is in the middle of.
#[derive(Default)]
pub struct Bite {
    /// Where the bit meets the rock.
    pub contact: Option<Contact>,
    /// Whether there is gas there.
    pub gas: bool,
    /// Metres of wear that the rock has yet to show.
    wear: f32,
    fuse: f32,
    /// Grows while ore keeps coming, and raises the chime.
    streak: f32,
}

impl Mine {
    /// `tip` is where the bit is seen to be.
    pub(super) fn work(&mut self, rock: &mut Rock, input: &Input, tip: Vec3, sounds: &mut Sounds) {
        self.miner.steer(
            input,
            self.shift.burden(),
            (!self.drill.stalled).then_some(*self.level.jet_speed),
        );
        if let Some(contact) = self.bite.contact {
            self.miner.brace(contact.distance);
        }
        self.miner.travel(rock.field(), &self.obstacles);
        self.keep_safe(rock, input, sounds);

        let (eye, aim) = (self.miner.eye(), self.miner.aim());
        let contact = drill::contact(rock.field(), eye, aim, *self.drill.script.reach);
        let (was_stalled, trigger) = (self.drill.stalled, input.held(Action::Primary));
        let demand = Demand {
            trigger: trigger && !self.terminal.in_use,
            on_rock: contact.is_some(),
            jet: f32::from(self.miner.jetting) * *self.level.jet_heating,
            height: self.miner.feet.y,
        };
        self.bite.wear += self.drill.tick(demand, &self.shift);
        if self.drill.stalled && !was_stalled {
            sounds.play("overheat");
        }
        self.bite.contact = contact.filter(|_| self.drill.cutting);
        self.bite.streak = (self.bite.streak - TICK * 0.4).max(0.0);
        let under_bit = contact.map(|contact| contact.face + aim * 0.1);
        let gas = under_bit.filter(|&point| rock.deposit(point) == Some(Deposit::Gas));
        self.bite.gas = gas.is_some();

        if let Some(contact) = self.bite.contact {
            // Sparks leave the tip as it is drawn, unless that is in the rock.
            let towards_tip = (tip - eye).normalize_or(aim);
            let spark = rock.field().cast(eye, towards_tip, eye.distance(tip));
            self.effects
                .grind(spark.unwrap_or(tip) - aim * 0.03, contact.face, -aim);
            if self.ticks.is_multiple_of(TICKS_A_BITE) {
                self.cut(rock, contact, sounds);
            }
        }
        match gas.filter(|_| self.drill.cutting) {
            Some(pocket) => self.burn_fuse(rock, pocket, sounds),
            None => self.bite.fuse = (self.bite.fuse - TICK / 2.0).max(0.0),
        }
        if rock.remesh() > 0 {
            self.life.weed(rock.field());
        }
        let drilling = demand.trigger && !self.drill.stalled && self.drill.spin > 0.5;
        self.live(rock.field(), drilling, sounds);
        self.effects
            .trickle(rock.field(), eye, aim, self.drill.cutting);
        let hopper = eye + aim * 0.3 - Vec3::Y * 0.55;
        self.effects.swarm.tick(hopper, Some(rock.field()));
    }

    fn cut(&mut self, rock: &mut Rock, contact: Contact, sounds: &mut Sounds) {
        let (aim, wear) = (self.miner.aim(), std::mem::take(&mut self.bite.wear));
        if !rock.field().is_soft(contact.face + aim * 0.2) {
            self.tell("Too hard to cut");
            return;
        }
        if contact.face.y < self.lowest_cut + 0.1 && aim.y < -0.5 {
            self.tell("Magma lies under this crust");
        }
        self.shift.started = true;
        let (mut kept, mut wasted) = (None, false);

        let cut = Cut {
            centre: contact.centre,
            tail: -aim * contact.distance.min(1.2),
            radius: *self.drill.script.bore_radius,
            wear,
            floor: self.lowest_cut,
        };
        let broken = rock.carve(cut, |ore, point| {
            if self.shift.collect(ore) {
                self.effects.gem(ore, point, -aim);
                kept = Some(ore);
            } else {
                self.effects.spill(ore, point, -aim);
                wasted = true;
            }
        });
        self.broken += broken;
        if let Some(ore) = kept {
            self.bite.streak = (self.bite.streak + 0.06).min(0.8);
            let pitch = 0.8 + 0.1 * ore as u32 as f32 + self.bite.streak;
            sounds.play_with("ore-chime", 0.45, pitch);
        } else if broken > 3 {
            sounds.play_with("rock-break", 0.4, 0.8 + (broken % 5) as f32 * 0.08);
        }
        if wasted {
            self.tell("Hopper full: only richer ore is kept");
        }
    }

    fn burn_fuse(&mut self, rock: &mut Rock, pocket: Vec3, sounds: &mut Sounds) {
        self.bite.fuse += TICK;
        sounds.keep_playing("jet", 0.8, 1.6 + self.bite.fuse * 2.0);
        if self.bite.fuse < *self.level.gas_fuse {
            return self.tell("Gas! Let go!");
        }
        self.bite.fuse = 0.0;
        if let Some(centre) = rock.release_gas(pocket) {
            let hole = Cut {
                floor: self.lowest_cut,
                ..Cut::ball(centre, *self.level.gas_radius)
            };
            self.broken += rock.carve(hole, |_, _| ());
            self.effects.blast(centre);
            let away = (self.miner.eye() - centre).normalize_or_zero();
            self.miner.launch(away * 8.0 + Vec3::Y * 3.5);
            self.suffer("The gas blew", *self.level.gas_loss, sounds);
        }
    }

    /// The magma, the winch, and a way out for a miner who was put inside the rock.
    fn keep_safe(&mut self, rock: &Rock, input: &Input, sounds: &mut Sounds) {
        if self.miner.grounded && self.miner.feet.y < MAGMA_LEVEL {
            self.miner.launch(self.miner.velocity.with_y(7.5));
            // A miner who is still scrambling out has paid already.
            let share_lost = if self.drill.stalled {
                0.0
            } else {
                *self.level.magma_loss
            };
            self.suffer("Magma", share_lost, sounds);
        }
        let winding = input.held(Action::Use);
        self.winch = if winding { self.winch + TICK } else { 0.0 };
        let eye = self.miner.eye();
        let buried = !cave::contains(eye) || rock.field().distance(eye) < -0.3;
        if self.winch > *self.level.winch_seconds {
            self.shift.spill(1.0);
            self.tell("Winched back to camp");
        }
        if self.winch > *self.level.winch_seconds || buried {
            (self.miner, self.winch) = (Miner::clone(&self.home), f32::NEG_INFINITY);
        }
    }

    fn suffer(&mut self, cause: &str, share_lost: f32, sounds: &mut Sounds) {
        let (eye, aim) = (self.miner.eye(), self.miner.aim());
        for (ore, kilograms) in Ore::ALL.into_iter().zip(self.shift.hopper) {
            for _ in 0..(kilograms as f32 * share_lost / 4.0).ceil().min(12.0) as u32 {
                self.effects
                    .spill(ore, eye + aim * 0.7 - Vec3::Y * 0.4, aim);
            }
        }
        match self.shift.spill(share_lost) {
            0 => self.tell(format!("{cause}!")),
            lost => self.tell(format!("{cause}! You dropped {lost} credits of ore")),
        }
        self.drill.scorch();
        self.hands.quake();
        sounds.play("rumble");
    }
}

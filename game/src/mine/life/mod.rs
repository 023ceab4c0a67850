//! What lives in the mine. All of it is sprites, which stand vertical and show the side that is seen.

mod beast;
mod plants;
mod scripts;

pub use scripts::{Creature, Frostcap, Undergrowth};

use super::{Mine, Ore, cave::Field};
use crate::common::{Sounds, nodes, script::prelude::*};
use beast::{Beast, Deed, Doing, Surroundings};
use fyrox_diorama::{Card, SpriteShaderResource};
use glam::Vec3;
use plants::{Bed, Plant};
use rand::{SeedableRng, rngs::StdRng};

/// A drill that is cooler than this wastes no frostcap.
const WARM: f32 = 0.25;

pub struct Life {
    creatures: Vec<(Beast, Puppet)>,
    plants: Vec<Plant>,
    beds: Vec<Bed>,
    chance: StdRng,
    /// Whether a creature is within the drill's reach.
    pub in_reach: bool,
    /// How many creatures were beaten.
    pub beaten: u32,
    /// How many frostcaps were picked.
    pub picked: u32,
}

/// A creature's card.
struct Puppet {
    node: Handle<Node>,
    /// The shader that it has while it is whole.
    shader: Option<SpriteShaderResource>,
}

impl Life {
    /// All that the scene has, stood on `rock`.
    pub fn new(graph: &Graph, rock: &Field, seed: u64) -> Self {
        let foot = |node: Handle<Node>| {
            let placed = graph[node].global_position().into();
            plants::root(rock, placed, Vec3::NEG_Y).unwrap_or(placed)
        };
        let creatures = scripted::<Creature>(graph).filter_map(|(node, script)| {
            let card = graph[node].cast::<Card>()?;
            let beast = Beast::new(script.clone(), foot(node), card.look_vector().into());
            let shader = card.look.shader.clone();
            Some((beast, Puppet { node, shader }))
        });
        let plants = scripted::<Frostcap>(graph)
            .map(|(node, script)| Plant::new(node, script.clone(), foot(node)));
        Self {
            creatures: creatures.collect(),
            plants: plants.collect(),
            beds: Bed::all(graph, rock),
            chance: StdRng::seed_from_u64(seed),
            in_reach: false,
            beaten: 0,
            picked: 0,
        }
    }

    /// Whether there is nothing that changes the game.
    pub fn is_empty(&self) -> bool {
        self.creatures.is_empty() && self.plants.is_empty()
    }

    /// Call it when the rock has been cut.
    pub fn weed(&mut self, rock: &Field) {
        self.beds.iter_mut().for_each(|bed| bed.weed(rock));
    }

    /// Brings the scene up to date.
    pub fn show(&mut self, graph: &mut Graph) {
        for (beast, puppet) in &self.creatures {
            puppet.show(graph, beast);
        }
        self.plants.iter().for_each(|plant| plant.show(graph));
        self.beds.iter_mut().for_each(|bed| bed.show(graph));
    }
}

impl Puppet {
    fn show(&self, graph: &mut Graph, beast: &Beast) {
        let faded = beast.faded();
        nodes::show(graph, self.node, faded < 1.0);
        nodes::put_in_world(graph, self.node, beast.feet);
        nodes::edit(graph, self.node, |card: &mut Card| {
            card.turn_to(beast.heading.into());
            let (clip, speed) = match beast.doing {
                _ if beast.pace > 0.0 => ("walk", 0.5 + beast.pace * 0.7),
                Doing::Cowering | Doing::Beaten if beast.is_thief() => ("cower", 1.0),
                _ => ("idle", 1.0),
            };
            card.play(clip);
            card.flipbook.speed = speed;
            let (shader, amount) = match faded > 0.0 {
                true => (&*beast.script.vanishing, faded),
                false => (&self.shader, beast.flash),
            };
            card.look.shader.clone_from(shader);
            card.look.set_property("amount", amount);
        });
    }
}

impl Mine {
    /// One tick of the creatures and the plants, and what they do to the shift.
    pub(super) fn live(&mut self, rock: &Field, drilling: bool, sounds: &mut Sounds) {
        let world = Surroundings {
            rock,
            obstacles: &self.obstacles,
            feet: self.miner.feet,
            eye: self.miner.eye(),
            aim: self.miner.aim(),
            reach: *self.drill.script.reach,
            drilling,
            lamp_on: self.hands.lamp_on,
            has_load: self.shift.load() > 0,
        };
        let life = &mut self.life;
        let mut deeds = Vec::new();
        for (index, (beast, _)) in life.creatures.iter_mut().enumerate() {
            deeds.extend(
                beast
                    .tick(&world, &mut life.chance)
                    .map(|deed| (index, deed)),
            );
        }
        life.in_reach = (life.creatures.iter()).any(|(beast, _)| beast.is_in_reach(&world));
        life.plants.iter_mut().for_each(|plant| plant.tick(rock));
        let is_at_hand = |plant: &&mut Plant| {
            let cap = plant.foot + Vec3::Y * 0.5;
            let is_drilled = || drilling && world.aims_at(cap, world.reach, 0.5);
            plant.is_ripe() && (plant.foot.distance(world.feet) < 1.1 || is_drilled())
        };
        if self.drill.heat > WARM
            && let Some(plant) = life.plants.iter_mut().find(is_at_hand)
        {
            plant.pick();
            life.picked += 1;
            self.drill.chill(*plant.script.frost_seconds);
            self.effects.frost(plant.foot + Vec3::Y * 0.5);
            self.tell("Frostcap: the drill stays cold for a while");
            sounds.play("frost");
        }
        for (index, deed) in deeds {
            self.answer(index, deed, sounds);
        }
    }

    fn answer(&mut self, creature: usize, deed: Deed, sounds: &mut Sounds) {
        let beast = &mut self.life.creatures[creature].0;
        let (waist, towards_miner) = (beast.waist(), -self.miner.aim());
        match deed {
            Deed::Noticed => {
                self.tell("A filcher is after your load. Turn the lamp on it");
                sounds.play("chitter");
            }
            Deed::Snatched => {
                let before = self.shift.hopper;
                let lost = self.shift.spill(*beast.script.greed);
                for (ore, loot) in beast.loot.iter_mut().enumerate() {
                    *loot += before[ore] - self.shift.hopper[ore];
                }
                self.tell(format!(
                    "The filcher took {lost} credits of ore. Drill it to get them back"
                ));
                sounds.play_with("chitter", 1.0, 1.3);
            }
            Deed::Struck => {
                self.effects.strike(*beast.script.ore, waist, towards_miner);
                sounds.play_with("rock-break", 0.5, 1.5);
            }
            Deed::Beaten => {
                let (mut haul, before) = (std::mem::take(&mut beast.loot), self.shift.worth());
                haul[*beast.script.ore as usize] += *beast.script.kilograms;
                for (ore, kilograms) in Ore::ALL.into_iter().zip(haul) {
                    for _ in 0..kilograms {
                        match self.shift.collect(ore) {
                            true => self.effects.gem(ore, waist, towards_miner),
                            false => self.effects.spill(ore, waist, Vec3::ZERO),
                        }
                    }
                }
                self.shift.started = true;
                self.life.beaten += 1;
                match self.shift.worth().saturating_sub(before) {
                    0 => self.tell("Hopper full: only richer ore is kept"),
                    gained => self.tell(format!("It dropped {gained} credits of ore")),
                }
                sounds.play_with("ore-chime", 0.8, 1.2);
            }
        }
    }
}

//! How a creature behaves. One that is no thief strolls, and runs from the miner. A thief creeps up
//! on a load, and cannot bear the lamp.

use super::Creature;
use crate::{
    common::TICK,
    mine::{
        cave::{CRUST_LEVEL, Field},
        effects::jitter,
        miner::Obstacle,
    },
};
use glam::{Quat, Vec3, Vec3Swizzles};
use rand::{Rng, rngs::StdRng};

/// From its feet to the middle of its body, in metres.
const WAIST: f32 = 0.45;
/// How long it takes to vanish, and to appear, in seconds.
const FADE: f32 = 0.8;
/// How long a thief stands the lamp before it bolts, in seconds.
const NERVE: f32 = 1.8;

/// What creatures know of the world in one tick.
pub struct Surroundings<'a> {
    pub rock: &'a Field,
    pub obstacles: &'a [Obstacle],
    pub feet: Vec3,
    pub eye: Vec3,
    pub aim: Vec3,
    /// How far the drill reaches, in metres.
    pub reach: f32,
    pub drilling: bool,
    pub lamp_on: bool,
    pub has_load: bool,
}

impl Surroundings<'_> {
    /// Whether `point` is within `reach` metres of the eye and `slack` of its aim, with no rock between.
    pub fn aims_at(&self, point: Vec3, reach: f32, slack: f32) -> bool {
        let along = (point - self.eye).dot(self.aim);
        (0.0..reach).contains(&along)
            && point.distance(self.eye + self.aim * along) < slack
            && self.sees(point)
    }

    fn sees(&self, point: Vec3) -> bool {
        let (direction, distance) = (point - self.eye).normalize_and_length();
        self.rock.cast(self.eye, direction, distance).is_none()
    }

    /// The ground near `point`, if a creature can stand there.
    fn footing(&self, point: Vec3) -> Option<Vec3> {
        let above = point + Vec3::Y * 0.6;
        let ground = self.rock.cast(above, Vec3::NEG_Y, 1.2)?;
        let waist = ground + Vec3::Y * WAIST;
        let is_clear = self.rock.distance(waist) > 0.25
            && !self.obstacles.iter().any(|prop| prop.touches(waist));
        (is_clear && ground.y > CRUST_LEVEL - 0.05).then_some(ground)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Resting,
    StrollingTo(Vec3),
    Fleeing,
    Stalking,
    Cowering,
    Beaten,
}

/// What a creature did in one tick that the level must answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Noticed,
    Snatched,
    Struck,
    Beaten,
}

#[derive(Clone, Debug)]
pub struct Beast {
    pub script: Creature,
    pub feet: Vec3,
    /// Level, and of unit length.
    pub heading: Vec3,
    pub doing: Doing,
    /// In metres a second.
    pub pace: f32,
    /// From 1 when it is struck down to 0.
    pub flash: f32,
    /// Kilograms of each ore that it has stolen.
    pub loot: [u32; 4],
    home: Vec3,
    /// Seconds since it began what it is doing.
    seconds: f32,
    /// Seconds since it appeared.
    age: f32,
    /// Seconds of the drill that it has stood.
    wounds: f32,
    /// Seconds before it will steal again.
    sated: f32,
    /// In metres a second, downwards.
    falling: f32,
}

impl Beast {
    pub fn new(script: Creature, home: Vec3, heading: Vec3) -> Self {
        Self {
            script,
            feet: home,
            heading: heading.with_y(0.0).normalize_or(Vec3::Z),
            doing: Doing::Resting,
            pace: 0.0,
            flash: 0.0,
            loot: [0; 4],
            home,
            seconds: 0.0,
            age: FADE,
            wounds: 0.0,
            sated: 0.0,
            falling: 0.0,
        }
    }

    pub fn waist(&self) -> Vec3 {
        self.feet + Vec3::Y * WAIST
    }

    pub fn is_thief(&self) -> bool {
        *self.script.greed > 0.0
    }

    /// From 0 when it is whole to 1 when it is gone.
    pub fn faded(&self) -> f32 {
        match self.doing {
            Doing::Beaten => (self.seconds / FADE).min(1.0),
            _ => (1.0 - self.age / FADE).max(0.0),
        }
    }

    pub fn is_in_reach(&self, world: &Surroundings) -> bool {
        self.doing != Doing::Beaten && world.aims_at(self.waist(), world.reach, 0.7)
    }

    pub fn tick(&mut self, world: &Surroundings, chance: &mut StdRng) -> Option<Deed> {
        self.seconds += TICK;
        self.age += TICK;
        self.sated -= TICK;
        self.flash = (self.flash - TICK * 6.0).max(0.0);
        if self.doing == Doing::Beaten {
            if self.seconds > *self.script.returns_after {
                *self = Self::new(self.script.clone(), self.home, self.heading);
                self.age = 0.0;
            }
            return None;
        }
        if world.drilling && self.is_in_reach(world) {
            return self.suffer();
        }
        let deed = self.decide(world, chance);
        self.walk(world);
        deed
    }

    /// The bit pins it where it stands.
    fn suffer(&mut self) -> Option<Deed> {
        self.wounds += TICK;
        self.pace = 0.0;
        if self.wounds >= *self.script.toughness {
            self.begin(Doing::Beaten);
            return Some(Deed::Beaten);
        }
        self.begin(Doing::Fleeing);
        (self.flash == 0.0).then(|| {
            self.flash = 1.0;
            Deed::Struck
        })
    }

    fn begin(&mut self, doing: Doing) {
        (self.doing, self.seconds) = (doing, 0.0);
    }

    fn decide(&mut self, world: &Surroundings, chance: &mut StdRng) -> Option<Deed> {
        let distance = self.feet.distance(world.feet);
        let is_near = |metres| distance < metres && world.sees(self.waist());
        let covets = self.is_thief() && world.has_load && self.sated <= 0.0 && is_near(11.0);
        let is_dazzled = self.is_thief()
            && world.lamp_on
            && world.aims_at(self.waist(), 7.0, 0.4 + distance * 0.3);
        let (next, deed) = match self.doing {
            Doing::Fleeing if self.seconds < 1.6 => return None,
            Doing::Cowering if self.seconds > NERVE => (Doing::Fleeing, None),
            Doing::Cowering if is_dazzled || self.seconds < 0.4 => return None,
            _ if is_dazzled => (Doing::Cowering, None),
            Doing::Stalking if covets && distance < 1.2 => {
                self.sated = 20.0;
                (Doing::Fleeing, Some(Deed::Snatched))
            }
            Doing::Stalking if covets => return None,
            _ if covets => (Doing::Stalking, Some(Deed::Noticed)),
            _ if is_near(2.4) => (Doing::Fleeing, None),
            Doing::Resting if self.seconds > 1.5 && chance.gen_bool(0.012) => {
                let goal = self.home + jitter(chance) * *self.script.range;
                (Doing::StrollingTo(goal), None)
            }
            Doing::Resting => return None,
            Doing::StrollingTo(goal)
                if self.seconds < 6.0 && goal.xz().distance(self.feet.xz()) > 0.4 =>
            {
                return None;
            }
            _ => (Doing::Resting, None),
        };
        self.begin(next);
        deed
    }

    fn walk(&mut self, world: &Surroundings) {
        let (way, haste) = match self.doing {
            Doing::StrollingTo(goal) => (goal - self.feet, 0.3),
            Doing::Fleeing => (self.feet - world.feet, 1.0),
            Doing::Stalking => (world.feet - self.feet, 0.7),
            Doing::Cowering => (world.feet - self.feet, 0.0),
            Doing::Resting | Doing::Beaten => (self.heading, 0.0),
        };
        let way = way.with_y(0.0).normalize_or(self.heading);
        // It goes round what is in its way, on the side to which it has already turned.
        let side = way.cross(self.heading).y.signum();
        let detours = [0.0, 0.7, 1.4, -0.7, -1.4, 2.2, -2.2];
        let mut ways = (detours.into_iter()).map(|turn| Quat::from_rotation_y(turn * side) * way);
        let is_open = |way: &Vec3| haste == 0.0 || world.footing(self.feet + *way * 0.5).is_some();
        let open = ways.find(is_open).unwrap_or(way);
        let turn = self.heading.xz().angle_to(open.xz());
        let turn = Quat::from_rotation_y(-turn.clamp(-7.0 * TICK, 7.0 * TICK));
        self.heading = (turn * self.heading).normalize();

        let speed = *self.script.speed * haste * self.heading.dot(open).max(0.0);
        let ahead = (speed > 0.0).then(|| world.footing(self.feet + self.heading * speed * TICK));
        self.pace = 0.0;
        if let Some(Some(ground)) = ahead {
            (self.feet, self.pace) = (ground.with_y(self.feet.y.max(ground.y)), speed);
        }
        self.falling = match world.rock.distance(self.feet) > 0.02 {
            true => (self.falling + 14.0 * TICK).min(10.0),
            false => 0.0,
        };
        self.feet.y -= (self.falling * TICK).min(world.rock.distance(self.feet).max(0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mine::cave::rock::tests::room;
    use glam::vec3;
    use rand::SeedableRng;

    /// The deeds of 100 ticks, for a miner at one end of a room and a creature at the other.
    fn meeting(greed: f32, adjust: impl Fn(&mut Surroundings)) -> (Beast, Vec<Deed>) {
        let (rock, feet) = (room(1), vec3(0.0, 0.0, -1.4));
        let script = Creature {
            greed: greed.into(),
            ..Creature::default()
        };
        let mut beast = Beast::new(script, vec3(0.0, 0.3, 0.6), Vec3::NEG_Z);
        let eye = feet + Vec3::Y * 1.55;
        let mut world = Surroundings {
            rock: rock.field(),
            obstacles: &[],
            feet,
            eye,
            aim: (beast.waist() - eye).normalize(),
            reach: 2.7,
            drilling: false,
            lamp_on: false,
            has_load: true,
        };
        adjust(&mut world);
        let mut chance = StdRng::seed_from_u64(1);
        let deeds = (0..100).filter_map(|_| beast.tick(&world, &mut chance));
        let deeds = deeds.collect();
        (beast, deeds)
    }

    #[test]
    fn a_thief_robs_a_load_but_not_in_the_lamps_beam() {
        assert_eq!(meeting(0.25, |_| ()).1, [Deed::Noticed, Deed::Snatched]);
        assert_eq!(meeting(0.25, |world| world.has_load = false).1, []);
        let (dazzled, deeds) = meeting(0.25, |world| world.lamp_on = true);
        assert_eq!((dazzled.doing, deeds), (Doing::Cowering, Vec::new()));
    }

    #[test]
    fn the_drill_beats_only_what_it_points_at() {
        let (beaten, deeds) = meeting(0.0, |world| world.drilling = true);
        assert_eq!(
            (deeds[0], deeds.last()),
            (Deed::Struck, Some(&Deed::Beaten))
        );
        assert_eq!(beaten.faded(), 1.0);
        let (missed, deeds) = meeting(0.0, |world| (world.drilling, world.aim) = (true, Vec3::Y));
        assert_eq!((missed.faded(), deeds), (0.0, Vec::new()));
    }

    #[test]
    fn a_creature_that_flees_stays_on_the_floor_of_its_room() {
        let (beast, _) = meeting(0.0, |_| ());
        let rock = room(1);
        assert!(beast.feet.z > 0.9, "{beast:?}");
        assert!(rock.field().distance(beast.feet).abs() < 0.05, "{beast:?}");
        assert!(rock.field().distance(beast.waist()) > 0.2, "{beast:?}");
    }
}

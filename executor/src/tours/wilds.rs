//! The smoke tour: the whole game, played by a pilot that sees what a player would.

use super::{Expect, Pilot, Sight, Tour};
use diorama_game::{
    common::{Action, Lens, TICK},
    wilds::{
        Wilds,
        rules::{Element, Mind, Route, Thing, ThingKind, World},
    },
};
use fyrox_diorama::{Rig, Technique};
use glam::{Vec2, Vec3Swizzles, vec2, vec3};
use image::RgbaImage;
use std::f32::consts::TAU;

pub fn tour() -> Tour {
    let number = |name: &'static str, least: f32| move |sight: &Sight| sight.number(name) >= least;
    Tour::new()
        .checkpoint("camp", [Expect::shows("player", 0.003)])
        .until(
            "free the owl",
            20.0,
            play(Goal::Use(ThingKind::Cage), number("owl", 1.0)),
        )
        .until("reach the wall", 30.0, visit("wall"))
        .hold(&[Action::Forward], 0.5)
        .wait(0.5)
        .checkpoint(
            "wall",
            [
                Expect::shows("player", 0.003),
                Expect::technique(Technique::Upright, 0.001),
                Expect::that("the wizard is whole, hat and all", hat_shows),
            ],
        )
        .until("wade into the sludge", 40.0, visit("water"))
        .checkpoint(
            "wading",
            [
                Expect::number("wading", 1.0..),
                Expect::technique(Technique::Water, 0.0003),
                Expect::technique(Technique::Reflections, 0.005),
            ],
        )
        .until(
            "learn poison",
            60.0,
            play(
                Goal::Use(ThingKind::Shrine(Element::Poison)),
                number("elements", 2.0),
            ),
        )
        .until(
            "set off reactions",
            60.0,
            play(Goal::Stay, |sight| {
                sight.number("reactions") >= 3.0
                    && world(sight).hazards.iter().any(|hazard| hazard.left < 0.4)
                    || sight.number("seals") > 0.0
            }),
        )
        .checkpoint(
            "fight",
            [
                Expect::number("health", 1.0..),
                Expect::number("reactions", 1.0..),
            ],
        )
        .until("watch a foe fall", 60.0, play(Goal::Stay, is_half_gone))
        .checkpoint("fall", [Expect::that("the foe dissolves", dissolves)])
        .until(
            "break the first seal",
            120.0,
            play(Goal::Stay, number("seals", 1.0)),
        )
        .until("hide behind a pillar", 60.0, visit("fade"))
        .wait(0.6)
        .checkpoint("pillar", [Expect::technique(Technique::Fade, 0.001)])
        .until(
            "break every seal",
            300.0,
            play(Goal::Next, number("seals", 3.0)),
        )
        .until(
            "anger the boss",
            120.0,
            play(Goal::Next, |sight| {
                sight.number("phase") >= 1.0
                    && world(sight).hazards.len() > 8
                    && world(sight).hazards[0].left < 0.35
            }),
        )
        .checkpoint(
            "boss",
            [
                Expect::shows("boss", 0.02),
                Expect::technique(Technique::Ground, 0.001),
            ],
        )
        .until("beat the boss", 180.0, play(Goal::Next, number("won", 1.0)))
        .wait(2.5)
        .checkpoint(
            "victory",
            [
                Expect::number("slain", 20.0..),
                Expect::number("gems", 10.0..),
                Expect::that("the end screen says so", |sight, _| {
                    match sight.rules.hud().ending {
                        Some(ending) if ending.won => Ok(()),
                        ending => Err(format!("the ending is {ending:?}")),
                    }
                }),
            ],
        )
}

fn is_half_gone(sight: &Sight) -> bool {
    let mut foes = world(sight).foes.iter();
    foes.any(|foe| foe.mind == Mind::Dying && foe.seconds > 0.55)
}

fn dissolves(sight: &Sight, _: &RgbaImage) -> Result<(), String> {
    let mut rigs = sight
        .graph
        .linear_iter()
        .filter_map(|node| node.cast::<Rig>());
    let dissolve = |rig: &Rig| {
        let shader = rig.look.shader.as_ref();
        rig.is_globally_enabled()
            && rig.clip_on(0).is_some_and(|clip| &*clip == "die")
            && shader.is_some_and(|it| it.is_ok())
    };
    match rigs.any(dissolve) {
        true => Ok(()),
        false => Err("no falling rig has a shader".into()),
    }
}

/// A figure that leans into a wall loses its top first, and the hat is blue where the wall is not.
fn hat_shows(sight: &Sight, picture: &RgbaImage) -> Result<(), String> {
    if !sight.level::<Wilds>().wears_hat {
        return Ok(());
    }
    let lens = Lens::of_scene(sight.graph).ok_or("there is no camera")?;
    let is_blue = |offset: Vec2| {
        let point = lens.project(sight.player() + lens.right * offset.x + lens.up * offset.y)?;
        let texel = super::texel(picture, point);
        let [red, green, blue, _] = picture.get_pixel_checked(texel.x as u32, texel.y as u32)?.0;
        Some(blue > red.max(green).saturating_add(20))
    };
    // A grid over the hat: a metre wide, from 1.3 m to 2 m up.
    let grid = (0..100).map(|cell| {
        vec2(
            (cell % 10) as f32 * 0.1 - 0.45,
            1.3 + (cell / 10) as f32 * 0.07,
        )
    });
    match grid.filter(|&offset| is_blue(offset) == Some(true)).count() {
        20.. => Ok(()),
        blue => Err(format!(
            "{blue} of 100 points over the hat are blue, not 20 or more"
        )),
    }
}

/// Where to go when there is no one to fight.
#[derive(Clone, Copy)]
enum Goal {
    Stay,
    Spot(&'static str),
    Use(ThingKind),
    /// Wherever the game's own arrow points.
    Next,
}

fn world<'a>(sight: &'a Sight) -> &'a World {
    &sight.level::<Wilds>().world
}

fn visit(spot: &'static str) -> impl FnMut(&Sight, &mut Pilot) -> bool {
    play(Goal::Spot(spot), move |sight| {
        sight.position(spot).distance(sight.player()) < 0.25 && sight.number("foes") == 0.0
    })
}

/// Fights whatever is awake, and otherwise makes for `goal`, until `done`.
fn play(goal: Goal, done: impl Fn(&Sight) -> bool) -> impl FnMut(&Sight, &mut Pilot) -> bool {
    let (mut route, mut planned) = (Route::default(), Vec2::INFINITY);
    move |sight, pilot| {
        let world = world(sight);
        let at = world.wizard.body.at;
        let tick = (sight.seconds / TICK).round() as u32;
        let foe = world.nearest_foe(at, 25.0).map(|foe| &foe.body);
        let destination = foe.map(|foe| foe.at).or(match goal {
            Goal::Stay => None,
            Goal::Spot(name) => Some(sight.position(name).xz()),
            Goal::Use(kind) => world
                .things
                .iter()
                .find(|thing| thing.kind == kind)
                .map(|thing| thing.at()),
            Goal::Next => world.goal(),
        });
        let mut heading = |to: Vec2| {
            if planned.distance(to) > 1.5 || foe.is_none() && planned != to {
                route.plan(&world.terrain, to, if foe.is_some() { 30.0 } else { 120.0 });
                planned = to;
            }
            route.heading(&world.terrain, at)
        };

        let mut wish = Vec2::ZERO;
        match (foe, destination) {
            (Some(foe), _) if foe.at.distance(at) < 6.5 && world.terrain.can_shoot(at, foe.at) => {
                pilot.point_at(vec3(foe.at.x, 0.0, foe.at.y));
                pilot.hold(Action::Primary);
                pilot.hold(Action::Secondary);
                // Changing element is what sets off reactions.
                if tick.is_multiple_of(60) {
                    pilot.hold(Action::Next);
                }
                wish =
                    (at - foe.at).normalize_or_zero() * (5.0 - foe.at.distance(at)).clamp(0.0, 1.0);
            }
            (_, Some(destination)) => wish = heading(destination),
            (_, None) => {}
        }
        let in_the_way = |thing: &&Thing| {
            thing.blocks_near(at) && thing.kind != ThingKind::Gate && thing.at().distance(at) < 1.1
        };
        if let Some(thing) = world.things.iter().find(in_the_way) {
            pilot.point_at(vec3(thing.at().x, 0.0, thing.at().y));
            pilot.hold(Action::Primary);
        }
        let reached = world
            .thing_in_reach()
            .is_some_and(|thing| Some(thing.at()) == destination);
        if reached && tick.is_multiple_of(2) {
            pilot.hold(Action::Use);
        }
        steer(world, wish, tick, pilot);
        done(sight)
    }
}

/// Walks as near to `wish` as is safe, and dodges what cannot be outrun.
fn steer(world: &World, wish: Vec2, tick: u32, pilot: &mut Pilot) {
    let at = world.wizard.body.at;
    let orbs = || world.shots.iter().filter(|shot| shot.element.is_none());
    let danger = |point: Vec2| {
        let blows = world
            .hazards
            .iter()
            .map(|hazard| hazard.radius + 0.4 - point.distance(hazard.at));
        let orbs = orbs().map(|orb| 1.2 - point.distance(orb.at + orb.velocity * 0.25));
        blows.chain(orbs).map(|depth| depth.max(0.0)).sum::<f32>()
    };
    let mut walk = wish;
    if danger(at).max(danger(at + wish * 1.3)) > 0.0 {
        let cost = |way: &Vec2| {
            let end = world
                .terrain
                .slide(at, *way * 1.3, world.wizard.body.radius);
            danger(end) - way.dot(wish) * 0.1
        };
        let ways = (0..8).map(|way| Vec2::from_angle(way as f32 / 8.0 * TAU));
        walk = ways
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or(wish);
    }
    pilot.walk(vec2(walk.x, -walk.y));

    let falling = world
        .hazards
        .iter()
        .any(|hazard| hazard.left < 0.2 && at.distance(hazard.at) < hazard.radius);
    let grazing = orbs().any(|orb| at.distance(orb.at + orb.velocity * 0.1) < 0.7);
    if (falling || grazing) && tick.is_multiple_of(2) {
        pilot.hold(Action::Jump);
    }
}

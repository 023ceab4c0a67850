//! The smoke tour: press against the wall, dig through it, sell what comes out, and hunt a gemback.

use super::{Expect, Pilot, Sight, Tour};
use diorama_game::{
    common::{Action, Lens, find},
    mine::{Mine, Order, Upgrade},
};
use fyrox_diorama::{Technique, ViewModel};
use glam::Vec3;
use image::RgbaImage;

/// The least share of the picture that a tool covers, allowing for a thin model from `--art`.
const SLIM_TOOL: f32 = 0.005;

pub fn tour() -> Tour {
    let tour = Tour::new()
        .wait(0.1)
        .checkpoint(
            "camp",
            [Expect::shows("tool", SLIM_TOOL), Expect::shows("cave", 0.3)],
        )
        .until("cross the camp", 8.0, |sight, pilot| {
            approach(sight, pilot, "open", "geode")
        })
        .until("press against the wall", 8.0, |sight, pilot| {
            pilot.look_at(sight.position("geode") + Vec3::Y * 1.5);
            pilot.hold(Action::Forward);
            sight.seconds > 1.5 && sight.number("speed") < 0.8
        })
        .checkpoint(
            "wall",
            [
                Expect::that("the bit shows, though it is inside the rock", bit_shows),
                Expect::shows("tool", SLIM_TOOL),
                Expect::technique(Technique::ViewModel, SLIM_TOOL),
            ],
        )
        .until("strike ore", 10.0, |sight, pilot| {
            dig(sight, pilot);
            sight.number("load") >= 15.0
        })
        .checkpoint(
            "drilling",
            [
                Expect::number("spin", 0.9..),
                Expect::number("heat", 0.05..),
                Expect::shows("debris", 0.001),
            ],
        )
        .until("dig through to the geode", 25.0, |sight, pilot| {
            dig(sight, pilot) < 0.8
        })
        .checkpoint(
            "geode",
            [
                Expect::number("load", 50.0..),
                Expect::number("broken", 80.0..),
            ],
        )
        .until("come back out", 15.0, |sight, pilot| {
            approach(sight, pilot, "open", "open")
        })
        .until("reach the terminal", 10.0, |sight, pilot| {
            approach(sight, pilot, "counter", "terminal")
        });
    let tour = click(tour, Order::Sell);
    let tour = click(tour, Order::Buy(Upgrade::Bit)).checkpoint(
        "sold",
        [
            Expect::number("load", ..1.0),
            Expect::number("sold", 50.0..),
            Expect::number("upgrades", 1.0..=1.0),
            Expect::shows("terminal", 0.01),
        ],
    );
    hunt(tour)
}

/// Runs down the camp's gemback, and drills it for its ore.
fn hunt(tour: Tour) -> Tour {
    let chase = |sight: &Sight, pilot: &mut Pilot| {
        let gemback = sight.position("gemback");
        pilot.look_at(gemback + Vec3::Y * 0.45);
        let distance = gemback.distance(sight.player());
        if distance > 1.7 {
            pilot.walk_to(gemback);
        }
        distance
    };
    tour.until("step back from the terminal", 8.0, |sight, pilot| {
        approach(sight, pilot, "machines", "gemback")
    })
    .until("close on the gemback", 15.0, move |sight, pilot| {
        chase(sight, pilot) < 3.0 && sight.seconds > 0.4
    })
    .checkpoint("gemback", [Expect::shows("gemback", 0.004)])
    .until("drill the gemback", 15.0, move |sight, pilot| {
        chase(sight, pilot);
        pilot.hold(Action::Primary);
        sight.number("beaten") > 0.0
    })
    .wait(0.3)
    .checkpoint("haul", [Expect::number("load", 20.0..)])
}

/// Walks to one spot while facing another, and says whether it is there.
fn approach(sight: &Sight, pilot: &mut Pilot, spot: &str, facing: &str) -> bool {
    pilot.look_at(sight.position(facing).with_y(sight.player().y + 1.5));
    pilot.walk_to(sight.position(spot)) < 0.4
}

/// Drills and walks towards the geode, and returns the metres left.
fn dig(sight: &Sight, pilot: &mut Pilot) -> f32 {
    let geode = sight.position("geode");
    pilot.look_at(geode + (geode - sight.player()).with_y(0.0).normalize() * 3.0 + Vec3::Y * 1.5);
    pilot.hold(Action::Primary);
    pilot.walk_to(geode)
}

fn click(tour: Tour, order: Order) -> Tour {
    tour.until(format!("aim at {order:?}"), 3.0, move |sight, pilot| {
        let button = sight
            .level::<Mine>()
            .terminal
            .button_position(sight.graph, order);
        let error = button.map(|button| pilot.look_at(button));
        sight.seconds > 0.3 && error.is_some_and(|error| error < 0.005)
    })
    .press(Action::Primary)
    .wait(0.05)
}

/// The rock here is red-brown and the bit is steel, so the pixel tells which is drawn.
fn bit_shows(sight: &Sight, picture: &RgbaImage) -> Result<(), String> {
    let (graph, mine) = (sight.graph, sight.level::<Mine>());
    let point = sight.position("bit").lerp(sight.position("tip"), 0.35);
    if graph[mine.cave].with_rock(graph, |rock| rock.field().distance(point)) > 0.0 {
        return Err("the bit is not inside the rock, so this proves nothing".into());
    }
    if !graph[find(graph, "drill").map_err(|error| error.to_string())?].visibility() {
        // A user's model is in the hand, and the tour's other checks judge that.
        return Ok(());
    }
    let tool = graph
        .linear_iter()
        .find_map(|node| node.cast::<ViewModel>());
    let seen = tool.map_or(point, |tool| tool.to_world(graph, point.into()).into());
    let place = Lens::of_scene(graph).and_then(|lens| lens.project(seen));
    let place = place.ok_or("the bit is behind the camera")?;
    let [x, y] = super::texel(picture, place).to_array();
    let pixel = picture.get_pixel_checked(x as u32, y as u32);
    let [red, green, blue, _] = pixel.ok_or("the bit is out of the picture")?.0;
    if f32::from(blue) > f32::from(red) * 0.75 {
        return Ok(());
    }
    Err(format!(
        "expected steel at ({x:.0}, {y:.0}), saw rock: ({red}, {green}, {blue})"
    ))
}

//! The smoke tour: the camera's moves, a walk behind the old oak, and the whole errand.

use super::{Expect, Sight, Tour};
use diorama_game::{
    common::{Action, Lens, TICK},
    scripts::TILT,
    village::Errand,
};
use fyrox_diorama::Technique;
use glam::vec3;
use image::RgbaImage;

pub fn tour() -> Tour {
    let asked = Tour::new()
        .wait(0.2)
        .checkpoint(
            "square",
            [
                Expect::shows("player", 0.001),
                Expect::number("tilt", TILT - 0.1..),
                Expect::technique(Technique::Fog, 0.02),
            ],
        )
        .press(Action::View)
        .wait(0.5)
        .until("ease between the views", TICK, |sight, _| {
            (5.0..TILT - 5.0).contains(&sight.number("tilt"))
        })
        .wait(1.0)
        .checkpoint(
            "top-down",
            [
                Expect::number("tilt", ..0.1),
                Expect::shows("player", 0.0006),
            ],
        )
        .press(Action::View)
        .press(Action::Previous)
        .wait(1.5)
        .checkpoint("turned", [Expect::number("yaw", 44.0..46.0)])
        .press(Action::Next)
        .talk_to("elder", Errand::Chores);
    washing(bells(kittens(asked)))
        .follow("go to the bakery", &[[31.5, 34.8], [36.5, 35.0]])
        .talk_to("baker", Errand::LightLanterns)
        .follow(
            "go west",
            &[[36.5, 34.6], [33.0, 35.0], [24.0, 33.8], [21.5, 39.3]],
        )
        .until("walk behind the old oak", 5.0, |sight, pilot| {
            pilot.walk_to(sight.position("cutout")) < 0.1
        })
        .wait(0.8)
        .checkpoint(
            "between-branches",
            [
                Expect::shows("player", 0.0003),
                Expect::technique(Technique::Cutout, 0.002),
                Expect::that("the oak hides the tunic but not the cap", between_branches),
            ],
        )
        .light("oak-lantern")
        .follow("go south", &[[24.0, 33.8], [34.6, 35.0], [35.5, 45.8]])
        .light("pond-lantern")
        .wait(2.0)
        .checkpoint("pond", [Expect::technique(Technique::Reflections, 0.001)])
        .follow(
            "reach the bridge",
            &[[35.5, 45.8], [35.0, 36.0], [40.0, 33.4], [44.0, 33.4]],
        )
        .until("stand on its arch", TICK, |sight, _| {
            sight.number("y") > 0.4
        })
        .follow("cross it", &[[48.0, 33.4]])
        .light("farm-lantern")
        .follow("go back", &[[48.0, 33.4], [40.0, 33.4]])
        .talk_to("elder", Errand::Festival)
        .wait(7.0)
        .checkpoint(
            "festival",
            [
                Expect::number("dark-lanterns", ..0.5),
                Expect::number("hour", 21.0..),
                Expect::that("flames shine in a dark night", flames_in_the_dark),
            ],
        )
        .until("reach the end", 5.0, |sight, _| sight.number("won") == 1.0)
}

/// Each kitten needs a turn of the camera.
#[rustfmt::skip]
fn kittens(tour: Tour) -> Tour {
    tour.report_to("child", 4, 0)
        .follow("go to the cottage", &[[33.0, 35.2], [30.5, 33.9], [30.7, 30.4], [28.8, 29.9]])
        .take_unseen("cottage-kitten", 4)
        .turn(1)
        .checkpoint("kitten", [Expect::shows("cottage-kitten", 0.0001)])
        .take("cottage-kitten", 3)
        .turn(-1)
        .follow("go behind the inn", &[[29.0, 28.5], [28.4, 27.4], [28.7, 23.7], [31.0, 22.9]])
        .take_round(4, "inn-kitten", 2)
        .follow("go to the mill", &[[36.2, 21.2], [41.8, 22.4]])
        .take_round(-1, "mill-kitten", 1)
        .follow("leave the lane", &[[36.0, 21.2], [28.7, 23.6], [28.5, 27.6], [29.0, 28.5], [29.0, 30.0]])
        .follow("cross the square", &[[34.1, 31.0], [36.6, 32.4], [40.0, 33.4]])
        .follow("go behind the farm", &[[48.0, 33.4], [51.7, 31.0], [52.0, 29.4]])
        .take_round(4, "farm-kitten", 0)
        .follow("lead them back", &[[51.7, 31.0], [48.0, 33.4], [40.0, 33.4], [36.5, 35.4]])
        .checkpoint("followed", [Expect::shows("inn-kitten", 0.0001)])
        .report_to("child", 0, 1)
}

/// The bells show only from above.
#[rustfmt::skip]
fn bells(tour: Tour) -> Tour {
    tour.follow("go to the bridge", &[[36.5, 35.4], [39.4, 33.4]])
        .report_to("miller", 3, 1)
        .follow("go below the mill", &[[48.6, 33.4], [49.0, 29.6]])
        .take_unseen("wheel-bell", 3)
        .press(Action::View)
        .wait(1.2)
        .checkpoint("bell", [Expect::shows("wheel-bell", 0.0001)])
        .take("wheel-bell", 2)
        .follow("go to the pond", &[[48.6, 33.4], [39.4, 33.4], [36.0, 37.5], [35.7, 41.0]])
        .take("pond-bell", 1)
        .follow("go to the brook", &[[35.5, 45.8], [43.0, 46.0]])
        .take("brook-bell", 0)
        .press(Action::View)
        .follow("go back", &[[35.5, 45.8], [36.0, 37.0], [39.4, 33.4]])
        .report_to("miller", 0, 2)
}

#[rustfmt::skip]
fn washing(tour: Tour) -> Tour {
    tour.follow("go to the stall", &[[40.0, 33.4], [36.5, 35.0], [31.6, 34.8]])
        .report_to("grocer", 3, 2)
        .follow("go to the bakery", &[[31.6, 34.8], [36.5, 35.0], [40.3, 31.0]])
        .turn(1).take("shirt", 2).turn(-1)
        .follow("go to the farm", &[[40.0, 33.4], [48.0, 33.4], [52.8, 34.8], [59.2, 34.0]])
        .turn(2).take("apron", 1).turn(-2)
        .follow("go to the pond", &[[52.8, 34.8], [49.7, 36.6], [49.4, 38.6], [48.6, 39.6]])
        .take_unseen("sheet", 1)
        .press(Action::View)
        .wait(1.2)
        .take("sheet", 0)
        .press(Action::View)
        .follow("go back", &[[49.4, 38.6], [49.6, 35.6], [48.0, 33.4], [40.0, 33.4], [36.5, 35.0], [31.6, 34.8]])
        .report_to("grocer", 0, 3)
}

/// The fork of the oak is before the player's body, and its boughs part round the head.
fn between_branches(sight: &Sight, picture: &RgbaImage) -> Result<(), String> {
    let lens = Lens::of_scene(sight.graph).ok_or("no camera")?;
    let share_of_row = |height: f32, is: fn([f32; 4]) -> bool| {
        let pixels = (-4..=4).filter_map(|step| {
            let point = sight.player() + lens.up * height + lens.right * step as f32 * 0.06;
            let pixel = super::texel(picture, lens.project(point)?);
            picture.get_pixel_checked(pixel.x as u32, pixel.y as u32)
        });
        pixels.filter(|pixel| is(pixel.0.map(f32::from))).count() as f32 / 9.0
    };
    let tunic = share_of_row(0.4, |[red, _, blue, _]| blue > 1.2 * red);
    let cap = share_of_row(1.66, |[red, green, ..]| red > 1.3 * green);
    if tunic < 0.2 && cap > 0.5 {
        return Ok(());
    }
    Err(format!("{tunic:.2} of the tunic and {cap:.2} of the cap"))
}

fn flames_in_the_dark(_: &Sight, picture: &RgbaImage) -> Result<(), String> {
    let share = |is: fn([u8; 4]) -> bool| {
        picture.pixels().filter(|pixel| is(pixel.0)).count() as f32 / picture.pixels().len() as f32
    };
    let dark = share(|[red, green, ..]| red.max(green) < 110);
    let flame = share(|[red, green, ..]| red > 220 && green > 150);
    if dark > 0.4 && flame > 0.002 {
        return Ok(());
    }
    Err(format!(
        "{dark:.3} of the picture is dark and {flame:.4} is flame"
    ))
}

/// The steps that this tour repeats.
trait Steps {
    fn follow(self, goal: &str, stops: &'static [[f32; 2]]) -> Self;
    fn approach(self, name: &'static str) -> Self;
    fn talk_to(self, name: &'static str, then: Errand) -> Self;
    fn light(self, lantern: &'static str) -> Self;
    /// Talks to a chore's giver until `missing` things are lost and `done` chores are done.
    fn report_to(self, giver: &'static str, missing: u8, done: u8) -> Self;
    /// Turns the camera anticlockwise by steps of 45 degrees, and lets it settle.
    fn turn(self, steps: i32) -> Self;
    /// Takes the stray that is within reach, which leaves `missing` more.
    fn take(self, stray: &'static str, missing: u8) -> Self;
    /// Takes one that a turn of `steps` brings into sight, and turns back.
    fn take_round(self, steps: i32, stray: &'static str, missing: u8) -> Self;
    /// Shows that the key does nothing until the camera has moved.
    fn take_unseen(self, stray: &'static str, missing: u8) -> Self;
}

impl Steps for Tour {
    fn follow(self, goal: &str, stops: &'static [[f32; 2]]) -> Self {
        stops.iter().fold(self, |tour, &[x, z]| {
            tour.until(format!("{goal}, by {x}, {z}"), 12.0, move |_, pilot| {
                pilot.hold(Action::Sprint);
                pilot.walk_to(vec3(x, 0.0, z)) < 0.3
            })
        })
    }

    fn approach(self, name: &'static str) -> Self {
        self.until(format!("reach the {name}"), 12.0, move |sight, pilot| {
            pilot.walk_to(sight.position(name)) < 1.2
        })
    }

    fn talk_to(self, name: &'static str, then: Errand) -> Self {
        (self.approach(name)).until(format!("talk to the {name}"), 5.0, move |sight, pilot| {
            if sight.seconds % 0.2 > 0.1 {
                pilot.hold(Action::Use);
            }
            sight.number("errand") == f32::from(then as u8)
        })
    }

    fn light(self, lantern: &'static str) -> Self {
        self.approach(lantern).press(Action::Use)
    }

    fn report_to(self, giver: &'static str, missing: u8, done: u8) -> Self {
        (self.approach(giver)).until(format!("talk to the {giver}"), 5.0, move |sight, pilot| {
            if sight.seconds % 0.2 > 0.1 {
                pilot.hold(Action::Use);
            }
            ["missing", "chores-done"].map(|name| sight.number(name))
                == [missing, done].map(f32::from)
        })
    }

    fn turn(self, steps: i32) -> Self {
        let key = if steps > 0 {
            Action::Previous
        } else {
            Action::Next
        };
        (0..steps.abs())
            .fold(self, |tour, _| tour.press(key))
            .wait(0.7)
    }

    fn take(self, stray: &'static str, missing: u8) -> Self {
        (self.press(Action::Use)).until(format!("take the {stray}"), TICK, move |sight, _| {
            sight.number("missing") == f32::from(missing)
        })
    }

    fn take_round(self, steps: i32, stray: &'static str, missing: u8) -> Self {
        (self.take_unseen(stray, missing + 1).turn(steps))
            .take(stray, missing)
            .turn(-steps)
    }

    fn take_unseen(self, stray: &'static str, missing: u8) -> Self {
        let goal = format!("fail to take the {stray} unseen");
        (self.press(Action::Use)).until(goal, TICK, move |sight, _| {
            sight.number("missing") == f32::from(missing) && sight.number("talking") == 0.0
        })
    }
}

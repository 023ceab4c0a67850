//! The smoke tour: the camera's moves, a walk behind the old oak, and the whole errand.

use super::{Expect, Sight, Tour};
use diorama_game::{
    common::{Action, Lens, TICK},
    scripts::TILT,
    village::Errand,
};
use fyrox_diorama::Technique;
use glam::{vec2, vec3};
use image::RgbaImage;

pub fn tour() -> Tour {
    Tour::new()
        .wait(0.2)
        .checkpoint(
            "square",
            [
                Expect::shows("player", 0.001),
                Expect::number("tilt", TILT - 0.1..),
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
        .talk_to("elder", Errand::FetchEmber)
        .talk_to("baker", Errand::LightLanterns)
        .follow(
            "go west",
            &[[36.5, 34.6], [33.0, 35.0], [24.0, 33.8], [22.0, 38.0]],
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

/// The fork of the oak is before the player's body, and its boughs part round the head.
fn between_branches(sight: &Sight, picture: &RgbaImage) -> Result<(), String> {
    let lens = Lens::of_scene(sight.graph).ok_or("no camera")?;
    let size = vec2(picture.width() as f32, picture.height() as f32);
    let share_of_row = |height: f32, is: fn([f32; 4]) -> bool| {
        let pixels = (-4..=4).filter_map(|step| {
            let point = sight.player() + lens.up * height + lens.right * step as f32 * 0.06;
            let pixel = (size + lens.project(point)? * vec2(size.y, -size.y)) / 2.0;
            picture.get_pixel_checked(pixel.x as u32, pixel.y as u32)
        });
        pixels.filter(|pixel| is(pixel.0.map(f32::from))).count() as f32 / 9.0
    };
    let tunic = share_of_row(0.45, |[red, _, blue, _]| blue > 1.2 * red);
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
}

//! The two sides of each comparison draw the same picture. Times are never asserted.

use crate::support::*;
use image::{Rgba, RgbaImage};

fn draws(desk: &Desk, case: &str) -> u64 {
    let report = desk.json("bench.json");
    let mut cases = report["cases"].as_array().unwrap().iter();
    cases.find(|it| it["name"] == case).unwrap()["draws"]
        .as_u64()
        .unwrap()
}

#[test]
fn every_baseline_draws_the_tool_where_one_camera_does() {
    let desk = Desk::new();
    desk.run(&format!(
        "bench --out bench.json --pictures . --frames 1 --group tool {SMALL}"
    ))
    .exits(0);
    let [none, one] = ["no-tool.png", "one-camera.png"].map(|name| desk.picture(name));

    // They light the tool from different places, so its shape is compared, and not its shading.
    let tool = |picture: &RgbaImage| {
        RgbaImage::from_fn(none.width(), none.height(), |x, y| {
            let (pixel, wall) = (picture.get_pixel(x, y).0, none.get_pixel(x, y).0);
            Rgba([u8::from(pixel.iter().zip(wall).any(|(a, b)| a.abs_diff(b) > 16)); 4])
        })
    };
    let area = differing(&tool(&one), &tool(&none), 0);
    assert!(area > 0.05, "the tool covers {area} of the picture");
    for baseline in ["plain-tool.png", "two-cameras.png"] {
        let mismatch = differing(&tool(&one), &tool(&desk.picture(baseline)), 0);
        assert!(
            mismatch < area * 0.15,
            "{mismatch} of {baseline} differs, and the tool covers {area}"
        );
    }

    let comparison = &desk.json("bench.json")["comparisons"][0];
    assert_eq!(comparison["name"], "tool-technique");
    assert_eq!(
        comparison["verdict"], "unresolved",
        "one round proves nothing"
    );
}

#[test]
fn cards_draw_what_sprites_do_in_a_few_draws() {
    let desk = Desk::new();
    let cases = "empty,empty-stock,sprites-1k,cards-1k,cards-10k,field-100k,rigs-100";
    desk.run(&format!(
        "bench --out bench.json --pictures . --frames 1 --case {cases} --size 960x540 --quality low"
    ))
    .exits(0);

    // Cards are lit and sprites are not, so each pixel is reduced to its strongest channel.
    let hues = |name: &str| {
        let mut picture = desk.picture(name);
        for Rgba(pixel) in picture.pixels_mut() {
            let most = *pixel[..3].iter().max().unwrap();
            *pixel = pixel.map(|channel| u8::from(channel == most && most > 30));
        }
        picture
    };
    let area = differing(&hues("sprites-1k.png"), &hues("empty.png"), 0);
    let mismatch = differing(&hues("sprites-1k.png"), &hues("cards-1k.png"), 0);
    assert!(area > 0.02, "sprites cover {area} of the picture");
    assert!(
        mismatch < area * 0.15,
        "{mismatch} of the picture differs, and sprites cover {area}"
    );

    let empty = draws(&desk, "empty");
    assert_eq!(empty, draws(&desk, "empty-stock"));
    assert!(draws(&desk, "sprites-1k") > empty + 500);
    for case in ["cards-10k", "field-100k", "rigs-100"] {
        assert!(
            (empty + 1..=empty + 16).contains(&draws(&desk, case)),
            "{case}: {}, over {empty}",
            draws(&desk, case)
        );
        assert!(
            differing(&hues(&format!("{case}.png")), &hues("empty.png"), 0) > 0.005,
            "{case} is not seen"
        );
    }
}

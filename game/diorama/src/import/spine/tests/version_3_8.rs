//! Spine 3.8's exports, held against the same animation as Spine 4 writes it.

use super::*;
use image::Rgba;

/// The animation of [`VERSION_3_8`], converted on paper.
fn converted() -> String {
    let mut document: Value = serde_json::from_str(VERSION_3_8).unwrap();
    document["skeleton"]["spine"] = json!("4.0.64");
    document["transform"][0] = json!({
        "name": "copy", "bones": ["hand"], "target": "arm",
        "mixRotate": 0.5, "mixX": 0.25, "mixY": 0.25, "mixScaleX": 0, "mixScaleY": 0, "mixShearY": 0
    });
    document["path"][0] = json!({
        "name": "ride", "order": 1, "bones": ["cart"], "target": "rail", "mixRotate": 0, "mixX": 0.5, "mixY": 0.5
    });
    let (steady, falling) = ([1, 1, 1, 1], [1, 1, 1, 0]);
    let colour_curve = [steady, falling, falling, steady].concat();
    document["animations"]["move"] = json!({
        "bones": {"arm": {
            "rotate": [{"value": 20, "curve": [0.25, 20, 0.75, -20]}, {"time": 1, "value": -20}, {"time": 2, "value": -60}],
            "translate": [{"time": 1, "x": 2, "curve": [1, 4, 2, 5, 1, -4, 2, -6]}, {"time": 2, "x": 6, "y": -8}]
        }},
        "slots": {
            "cloak": {"rgba2": [{"light": "ffffffff", "dark": "000000"}, {"time": 2, "light": "00ffffff", "dark": "ff0000"}]},
            "hat": {"rgba": [{"color": "ffffffff", "curve": colour_curve}, {"time": 2, "color": "ff0000ff"}]}
        },
        "transform": {"copy": [{"time": 1, "mixRotate": 0, "mixScaleX": 0, "mixShearY": 0}, {"time": 2, "mixX": 0}]},
        "path": {"ride": {"position": [{}, {"time": 2, "value": 1}], "mix": [{"time": 1, "mixRotate": 0.5}]}},
        "deform": {"default": {"cloak": {"cloak": [{"curve": [0.5, 0, 1.5, 1]}, {"time": 2, "offset": 2, "vertices": [4, 2]}]}}}
    });
    document.to_string()
}

#[test]
fn it_plays_as_the_same_animation_from_spine_4_does() {
    let [old, new] =
        [VERSION_3_8, &converted()].map(|text| Arc::new(build(text, ATLAS).unwrap().0));
    for time in [0.0, 0.3, 0.9, 1.2, 1.7, 2.0] {
        let [mut old, mut new] = [&old, &new].map(|skeleton| at(skeleton, "move", time));
        let hands = [&mut old, &mut new].map(|instance| instance.bone("hand").unwrap());
        assert!(hands[0].abs_diff_eq(hands[1], 1e-3), "{time} s: {hands:?}");
        let [old, new] = [&mut old, &mut new].map(|instance| &instance.layers().unwrap().vertices);
        assert_eq!((old.len(), new.len()), (7, 7));
        for (old, new) in old.iter().zip(new) {
            let is_alike = old.position.abs_diff_eq(new.position, 1e-3)
                && (old.colour, old.dark) == (new.colour, new.dark);
            assert!(is_alike, "{time} s: {old:?} against {new:?}");
        }
    }
}

#[test]
fn its_curves_are_refused_in_a_file_that_says_spine_4() {
    assert_refused(
        &VERSION_3_8.replace("3.8.99", "4.1.24"),
        ATLAS,
        "is written as in Spine 3.8",
    );
}

#[test]
fn the_pixels_say_whether_a_page_is_premultiplied_if_the_atlas_cannot() {
    let legacy = ATLAS.replace("bounds: 1, 0, 1, 1", "xy: 1, 0\nsize: 1, 1");
    let (multiplied, straight, opaque) = ([90, 100, 20, 100], [230, 255, 50, 100], [9, 9, 9, 255]);
    for (export, atlas, pixel, expected) in [
        (VERSION_3_8, ATLAS, multiplied, true),
        (VERSION_3_8, ATLAS, straight, false),
        (VERSION_3_8, ATLAS, opaque, false),
        (EVERYTHING, &legacy, multiplied, true),
        (EVERYTHING, ATLAS, multiplied, false),
    ] {
        let folder = files::folder(&[
            ("hero.json", export),
            ("hero.atlas", atlas),
            ("second.png", ""),
        ]);
        let page = RgbaImage::from_pixel(8, 8, Rgba(pixel));
        page.save(folder.path().join("page.png")).unwrap();
        let pages = &files::skeleton(folder.path().join("hero.json")).pages;
        // The second page says that it is premultiplied, and is believed.
        assert_eq!(
            [pages[0].premultiplied, pages[1].premultiplied],
            [expected, true],
            "{pixel:?}"
        );
    }
}

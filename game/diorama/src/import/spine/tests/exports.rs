//! Spine's own example exports, held against the figures that its editor wrote into them.

use super::*;
use crate::assets::skeleton::{bone::Local, curve};
use crate::import::{inspect, tests::shared};
use glam::Vec2;
use std::fs;

const VINE: &str = "more-art/spine/vine/vine-pro.json";
const COIN: &str = "more-art/spine/coin/coin-pro.json";
const CLOUD_POT: &str = "more-art/spine/cloud-pot/cloud-pot.json";
const MIX_AND_MATCH: &str = "more-art/spine/mix-and-match/mix-and-match-pro.json";
const GOBLINS: &str = "more-art/spine/goblins/export/goblins-pro.json";
const SPINEBOY_3_8: &str = "more-art/spine/spineboy-3.8/spineboy-pro.json";
const SPINEBOY_4_2: &str = "more-art/spine/spineboy-4.2/spineboy-pro.json";

fn document(export: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(shared(export)).unwrap()).unwrap()
}

/// The skeleton of a `document` that goes with the atlas of `export`.
fn built(export: &str, document: &Value) -> Skeleton {
    let atlas = find_atlas(&Source::on_disk(shared(export))).unwrap();
    let (skeleton, warnings) =
        build(&document.to_string(), &fs::read_to_string(atlas).unwrap()).unwrap();
    assert_eq!(warnings, [""; 0], "{export}");
    skeleton
}

fn skeleton(export: &str) -> Arc<Skeleton> {
    Arc::new(built(export, &document(export)))
}

fn position(instance: &mut SkeletonInstance, bone: &str) -> Vec2 {
    instance.bone(bone).unwrap().translation
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn each_plays_with_no_warning() {
    for export in [
        VINE,
        COIN,
        CLOUD_POT,
        MIX_AND_MATCH,
        GOBLINS,
        SPINEBOY_3_8,
        SPINEBOY_4_2,
    ] {
        play_through(built(export, &document(export)));
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn bounds_are_those_that_spine_wrote() {
    for export in [VINE, COIN, GOBLINS, SPINEBOY_3_8, SPINEBOY_4_2] {
        let header = &document(export)["skeleton"];
        let theirs = ["x", "y", "width", "height"].map(|name| header[name].as_f64().unwrap());
        let report = serde_json::to_value(inspect(shared(export)).unwrap()).unwrap();
        let ours: [f64; 4] = serde_json::from_value(report["bounds"].clone()).unwrap();
        let is_near = |index: usize| (ours[index] - theirs[index]).abs() < 0.1;
        assert!((0..4).all(is_near), "{export}: {ours:?} against {theirs:?}");
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn mix_and_match_has_spines_bounds_in_the_skin_that_it_was_exported_in() {
    let mut instance = SkeletonInstance::default();
    let fields = Fields {
        skin: "full-skins/girl",
        scale: 1.0,
        ..Fields::default()
    };
    instance.sync(Some(&skeleton(MIX_AND_MATCH)), fields);
    let layers = instance.layers().unwrap();
    let (corner, size) = (layers.min, layers.max - layers.min);
    assert!(
        corner.abs_diff_eq(Vec2::new(-240.58, -3.38), 0.1),
        "{corner}"
    );
    assert!(size.abs_diff_eq(Vec2::new(410.36, 806.78), 0.1), "{size}");
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn the_vines_knots_lie_at_the_distances_that_spine_wrote() {
    let mut vine = document(VINE);
    let path = "/skins/0/attachments/vine-path/vine-path";
    let lengths = vine.pointer(path).unwrap()["lengths"].clone();
    vine["path"][0]["positionMode"] = json!("fixed");
    for length in &lengths.as_array().unwrap()[..5] {
        vine["path"][0]["position"] = length.clone();
        // Without constant speed the export's own lengths are used, which lead to the knot itself.
        let [measured, knot] = [true, false].map(|constant| {
            vine.pointer_mut(path).unwrap()["constantSpeed"] = json!(constant);
            position(&mut at(&Arc::new(built(VINE, &vine)), "", 0.0), "vine1")
        });
        assert!(
            measured.distance(knot) < 0.05,
            "{length}: {measured} against {knot}"
        );
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn what_spine_converted_from_3_8_plays_alike_in_both_spineboys() {
    const ALPHA: usize = Local::LEN;
    // Most of his clips were animated again, but these timelines were only converted.
    let [old, new] = [SPINEBOY_3_8, SPINEBOY_4_2].map(skeleton);
    for (clip, part, field) in [
        ("idle-turn", "rear-upper-arm", Local::ROTATION),
        ("idle-turn", "neck", Local::ROTATION),
        ("idle-turn", "front-foot-target", Local::X),
        ("idle-turn", "rear-thigh", Local::X + 1),
        ("portal", "portal-streaks1", Local::SCALE_X),
        ("shoot", "muzzle-ring", ALPHA),
    ] {
        let [old, new] = [&old, &new].map(|skeleton| {
            let number = match field {
                ALPHA => {
                    skeleton
                        .slots
                        .iter()
                        .find(|slot| slot.name == part)
                        .unwrap()
                        .colour
                        + 3
                }
                _ => skeleton.bone_named(part).unwrap() * Local::LEN + field,
            };
            let curves = &skeleton.clips[skeleton.clip_named(clip).unwrap()].curves;
            let keys = &curves.iter().find(|curve| curve.0 == number).unwrap().1;
            let (start, end) = (keys[0], keys[1]);
            let at = |share: f32| curve::sample(keys, start.time + (end.time - start.time) * share);
            [0.1, 0.3, 0.6, 0.8, 1.0].map(|share| at(share).unwrap() - start.value)
        });
        let is_near = |index: usize| (old[index] - new[index]).abs() < new[4].abs() * 0.02;
        assert!((0..5).all(is_near), "{part}: {old:?} against {new:?}");
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn both_spineboys_take_aim_alike() {
    let [mut old, mut new] =
        [SPINEBOY_3_8, SPINEBOY_4_2].map(|export| at(&skeleton(export), "aim", 0.0));
    for bone in [
        "hip",
        "head",
        "gun",
        "front-fist",
        "front-foot",
        "rear-foot",
    ] {
        let apart = position(&mut old, bone).distance(position(&mut new, bone));
        assert!(apart < 2.0, "{bone} is {apart} apart");
    }
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn the_rain_falls_from_the_cloud_to_the_pot_between_its_resets() {
    let mut instance = at(&skeleton(CLOUD_POT), "", 0.0);
    let cloud = position(&mut instance, "rain-white").y;
    instance.play(0, "rain", Playback::LOOP);
    let heights = (0..120).map(|_| {
        instance.advance(1.0 / 60.0);
        position(&mut instance, "rain-white").y
    });
    let lowest = heights.fold(cloud, f32::min);
    assert!(
        cloud > 700.0 && lowest.abs() < 50.0,
        "from {cloud} to {lowest}"
    );
}

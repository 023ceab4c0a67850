//! What the reader accepts and refuses. `nodes::rig::tests` checks the poses that come of it.

mod exports;
mod files;
mod version_3_8;

use super::*;
use crate::assets::skeleton::instance::{Fields, SkeletonInstance};
use crate::import::tests::for_all;
use crate::{Playback, Skeleton};
use serde_json::{Value, json};

pub(crate) const ATLAS: &str = include_str!("everything.atlas");

/// Bones, skins, every kind of image, IK and transform constraints, and their keys.
const EVERYTHING: &str = include_str!("everything.json");
/// Paths, physics, clipping, a dark tint, a bounding box and a point, and their keys.
const EFFECTS: &str = include_str!("effects.json");
/// Everything that Spine 3.8 spells in its own way.
const VERSION_3_8: &str = include_str!("version-3.8.json");

pub(crate) fn export(sections: &str) -> String {
    format!(r#"{{"skeleton": {{"spine": "4.2.43"}}, {sections}}}"#)
}

/// A skeleton with blank pages, and its warnings.
pub(crate) fn build(text: &str, atlas: &str) -> Result<(Skeleton, Vec<String>), Cause> {
    let atlas = Atlas::parse(atlas)?;
    let (mut skeleton, warnings) = SkeletonBuilder::build(&parse(text)?, &atlas)?;
    let page = |page: &atlas::AtlasPage| Page {
        pixel_art: page.pixel_art,
        texture: Some(Default::default()),
        premultiplied: page.premultiplied.unwrap_or(false),
    };
    skeleton.pages = atlas.pages.iter().map(page).collect();
    Ok((skeleton, warnings))
}

/// A skeleton at a moment of a clip, at one unit a metre.
fn at(skeleton: &Arc<Skeleton>, clip: &str, time: f32) -> SkeletonInstance {
    let mut instance = SkeletonInstance::default();
    instance.sync(
        Some(skeleton),
        Fields {
            clip,
            time,
            scale: 1.0,
            ..Fields::default()
        },
    );
    instance
}

/// Plays and fades every clip in every skin, and checks that the triangles can be drawn.
fn play_through(skeleton: Skeleton) {
    let skeleton = Arc::new(skeleton);
    SkeletonInstance::setup_bounds(&skeleton);
    let mut instance = SkeletonInstance::default();
    for skin in skeleton.skins() {
        instance.sync(
            Some(&skeleton),
            Fields {
                skin,
                scale: 0.01,
                ..Fields::default()
            },
        );
        for (clip, seconds) in skeleton.clips() {
            instance.play(0, clip, Playback::LOOP);
            for _ in 0..9 {
                instance.advance(seconds / 8.0);
                instance.hit_boxes(glam::Vec2::ONE);
                let layers = instance.layers().unwrap();
                assert!(
                    layers
                        .triangles
                        .as_flattened()
                        .iter()
                        .all(|&index| (index as usize) < layers.vertices.len())
                );
                assert_eq!(
                    layers.batches.last().map_or(0, |batch| batch.triangles.end),
                    layers.triangles.len()
                );
            }
        }
    }
}

#[track_caller]
fn assert_refused(text: &str, atlas: &str, words: &str) {
    let cause = build(text, atlas).expect_err("it should be refused");
    assert!(cause.contains(words), "{cause:?} should say {words:?}");
}

/// [`EVERYTHING`], with the value at a JSON pointer replaced.
fn changed(pointer: &str, value: Value) -> String {
    changed_in(EVERYTHING, pointer, value)
}

fn changed_in(export: &str, pointer: &str, value: Value) -> String {
    let mut document: Value = serde_json::from_str(export).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    document.to_string()
}

#[test]
fn everything_that_is_played_loads_with_no_warning() {
    let (skeleton, _) = build(EVERYTHING, ATLAS).unwrap();
    assert_eq!(
        skeleton.clips().collect::<Vec<_>>(),
        [("move", 1.0), ("change", 1.5)]
    );
    for export in [EVERYTHING, EFFECTS, VERSION_3_8] {
        let (skeleton, warnings) = build(export, ATLAS).unwrap();
        assert_eq!(warnings, [""; 0]);
        play_through(skeleton);
    }
}

#[test]
fn whole_numbers_may_have_a_point_but_no_fraction() {
    let triangles = "/skins/0/attachments/cloak/cloak/triangles";
    let (skeleton, _) = build(&changed(triangles, json!([2.0, 1.0, 0.0])), ATLAS).unwrap();
    assert_eq!(
        skeleton.attachments[2].image().unwrap().frames[0]
            .shape
            .triangles,
        [[2, 1, 0]]
    );
    assert_refused(
        &changed(triangles, json!([0, 1, 1.5])),
        ATLAS,
        "1.5 is not a whole number",
    );
}

#[test]
fn another_version_is_told_how_to_export() {
    // The rest of a 3.7 file has another shape, which must not be what is complained of.
    let old = r#"{"skeleton": {"spine": "3.7.94"}, "bones": [{"name": "b"}], "skins": {}}"#;
    assert_refused(
        old,
        ATLAS,
        "from Spine 3.7.94, and only Spine 3.8 and 4 are read: in Spine 3.8 to 4.3, choose Export",
    );
    assert_refused(
        &changed("/skeleton/spine", json!("40.1")),
        ATLAS,
        "Spine 40.1",
    );
    assert_refused(r#"{"bones": []}"#, ATLAS, "choose Export");
}

#[test]
fn each_unplayed_feature_earns_one_warning_and_still_sets_the_length() {
    let sections = r#""bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b"}],
        "constraints": [{"type": "slider", "name": "dial", "local": true}, {"type": "slider", "name": "knob"}],
        "skins": [{"name": "default", "attachments": {"s": {"mask": {"type": "clipping", "inverse": true}}}}],
        "animations": {"a": {"slider": {"dial": {"time": [{"time": 3, "value": 1}]}},
            "deform": {"default": {"s": {"mask": [{"vertices": [1]}]}}}}}"#;
    let (skeleton, warnings) = build(&export(sections), ATLAS).unwrap();
    assert_eq!(skeleton.clips().next(), Some(("a", 3.0)));
    let expected = [
        "inverse clipping attachments are not played: mask",
        "slider constraints are not played: dial, knob",
    ];
    assert_eq!(warnings, expected);
}

#[test]
fn a_fault_is_named_with_its_place() {
    let cloak = "/skins/0/attachments/cloak/cloak";
    for (pointer, value, words) in [
        (
            "/bones/1/parent",
            json!("hand"),
            "bone \"arm\": its parent \"hand\" is not listed before it",
        ),
        ("/bones/1/parent", json!("arm"), "cycle"),
        ("/bones/3/name", json!("arm"), "two bones are named \"arm\""),
        (
            "/slots/0/bone",
            json!("leg"),
            "slot \"body\": there is no bone \"leg\"",
        ),
        ("/slots/0/color", json!("red"), "\"red\" is not a colour"),
        (
            "/ik/0/bones",
            json!(["hand", "arm"]),
            "constraint \"reach\": IK needs one bone, or a bone and its child",
        ),
        (
            &format!("{cloak}/path"),
            json!("gone"),
            "attachment \"cloak\": the atlas has no region \"gone\"",
        ),
        (
            &format!("{cloak}/triangles/0"),
            json!(3),
            "triangles do not fit",
        ),
        (
            &format!("{cloak}/vertices/0"),
            json!(1e30),
            "weights do not fit",
        ),
        (&format!("{cloak}/vertices/1"), json!(4), "bone number 4"),
        (
            "/skins/1/attachments/cloak/cloak/skin",
            json!("red"),
            "linked meshes form a cycle",
        ),
        (
            "/skins/1/attachments/cloak/cloak/parent",
            json!("cape"),
            "\"cape\", which is no mesh",
        ),
        (
            "/animations/move/bones/arm/rotate/1/time",
            json!(-1),
            "animation \"move\": its keys are not in order",
        ),
        (
            "/animations/move/bones/arm/rotate/0/curve",
            json!([0]),
            "bone \"arm\": the curve of the key at 0 s",
        ),
        (
            "/animations/change/drawOrder/0/offsets/0/offset",
            json!(2),
            "no room for the slot \"body\"",
        ),
        (
            "/animations/change/attachments/default/cloak/cloak/deform/1/offset",
            json!(7),
            "more points than there are",
        ),
        (
            "/animations/change/events/0/name",
            json!("bang"),
            "no event \"bang\"",
        ),
    ] {
        assert_refused(&changed(pointer, value), ATLAS, words);
    }
}

#[test]
fn a_fault_in_a_path_a_polygon_or_physics_is_named_with_its_place() {
    for (pointer, value, words) in [
        (
            "/path/0/target",
            json!("road"),
            "constraint \"ride\": there is no slot \"road\"",
        ),
        (
            "/path/0/rotateMode",
            json!("spin"),
            "unknown variant `spin`",
        ),
        (
            "/physics/0/bone",
            json!("tail"),
            "constraint \"bounce\": there is no bone \"tail\"",
        ),
        (
            "/skins/0/physics/0",
            json!("sag"),
            "there is no physics constraint \"sag\"",
        ),
        (
            "/skins/0/attachments/rail/rail/vertexCount",
            json!(5),
            "attachment \"rail\": a path has three vertices",
        ),
        (
            "/skins/0/attachments/rail/loop/lengths",
            json!([]),
            "its lengths do not fit",
        ),
        (
            "/skins/0/attachments/mask/mask/end",
            json!("cape"),
            "attachment \"mask\": there is no slot \"cape\"",
        ),
        (
            "/skins/0/attachments/hits/fist/vertexCount",
            json!(1e15),
            "weights do not fit",
        ),
    ] {
        assert_refused(&changed_in(EFFECTS, pointer, value), ATLAS, words);
    }
}

#[test]
fn a_skeleton_whose_poses_would_be_slow_is_refused() {
    let refused = |changes: &[(&str, Value)], words| {
        let change = |text: String, (pointer, value): &(&str, Value)| {
            changed_in(&text, pointer, value.clone())
        };
        assert_refused(
            &changes.iter().fold(EFFECTS.to_owned(), change),
            ATLAS,
            words,
        );
    };
    let shape = |kind: &str, count: usize| json!({"type": kind, "vertexCount": count, "vertices": vec![0; 2 * count]});
    let many = |count: usize| {
        let constraint =
            |name: usize| json!({"name": name.to_string(), "bone": "hair", "target": "rail"});
        (0..count).map(constraint).collect::<Value>()
    };
    let (rail, mask) = (
        "/skins/0/attachments/rail/rail",
        "/skins/0/attachments/mask/mask",
    );
    let mesh = json!({"type": "mesh", "path": "plain", "uvs": [0, 0], "vertices": [0, 0], "triangles": vec![0; 99_000]});

    refused(&[("/physics", many(4097))], "constrained bones");
    refused(
        &[("/path", many(300)), (rail, shape("path", 300))],
        "90000 path points",
    );
    refused(
        &[(mask, shape("clipping", 513))],
        "513 points in one clipping polygon",
    );
    refused(
        &[
            (mask, shape("clipping", 512)),
            ("/skins/0/attachments/cloak/cloak", mesh),
        ],
        "triangles times clipping points",
    );
    refused(
        &[
            ("/physics", many(4000)),
            ("/skins/0/physics", json!([])),
            (
                "/animations/move/physics",
                json!({"": {"reset": vec![json!({}); 2000]}}),
            ),
        ],
        "are over the limit of 16777216",
    );
}

#[test]
fn a_bad_atlas_is_refused_by_line() {
    assert_refused(
        EVERYTHING,
        &ATLAS.replace("100, 200", "100"),
        "line 2: expected 2 whole numbers",
    );
    assert_refused(EVERYTHING, &ATLAS.replace("180", "45"), "only by quarters");
    assert_refused(
        EVERYTHING,
        &ATLAS.replace("100, 200", "100, 20000"),
        "over the limit of 16384",
    );
    assert_refused(
        EVERYTHING,
        "page.png\nsize: 1, 1\nplain",
        "\"plain\" has no bounds",
    );
    assert_refused(EVERYTHING, "<html>", "has no size");
}

#[test]
fn a_legacy_atlas_means_the_same() {
    let legacy = "\r\npage.png\r\nsize: 100,200\r\nformat: RGBA8888\r\nfilter: Linear,Linear\r\nrepeat: none\r\n\
        trimmed\r\n  rotate: true\r\n  xy: 10, 20\r\n  size: 20, 40\r\n  orig: 40, 80\r\n  offset: 4, 10\r\n  index: -1\r\n";
    let [new, old] = [ATLAS, legacy].map(|text| {
        let atlas = Atlas::parse(text).unwrap();
        format!("{:?} {:?}", atlas.pages[0], atlas.regions["trimmed"])
    });
    assert_eq!(new, old);
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let many = |item: &str, count: usize| vec![item; count].join(",");
    assert_refused(
        &export(&format!(r#""bones": [{}]"#, many("{}", 4097))),
        ATLAS,
        "4097 bones are over the limit of 4096",
    );
    assert_refused(
        &export(&format!(r#""slots": [{}]"#, many("{}", 4097))),
        ATLAS,
        "4097 slots",
    );
    assert_refused(
        &"{".repeat((1 << 20) + 1),
        ATLAS,
        "objects are over the limit",
    );
    assert_refused(
        &changed("/transform/0/bones", json!(vec!["hand"; 4097])),
        ATLAS,
        "constrained bones",
    );
    let frames = "/skins/0/attachments/body/spark/sequence/count";
    assert_refused(
        &changed(frames, json!(4_000_000_000_u32)),
        ATLAS,
        "frames are over the limit",
    );
    // Two small numbers whose product is not.
    let mesh = json!({ "type": "mesh", "uvs": vec![0; 4000], "sequence": { "count": 10_000 } });
    assert_refused(
        &changed("/skins/0/attachments/body/spark", mesh),
        ATLAS,
        "vertices and draw order entries",
    );
}

#[test]
fn the_longest_chain_of_bones_needs_no_deep_stack() {
    let chain =
        (1..4096).map(|bone| format!(r#",{{"name": "{bone}", "parent": "{}", "x": 1}}"#, bone - 1));
    let text = export(&format!(
        r#""bones": [{{"name": "0"}}{}]"#,
        chain.collect::<String>()
    ));
    let mut instance = SkeletonInstance::default();
    instance.sync(
        Some(&Arc::new(build(&text, ATLAS).unwrap().0)),
        Fields {
            scale: 1.0,
            ..Fields::default()
        },
    );
    assert_eq!(instance.bone("4095").unwrap().translation.x, 4095.0);
}

fn pointers(value: &Value, path: &str, all: &mut Vec<String>) {
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, value)| pointers(value, &format!("{path}/{name}"), all)),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, value)| pointers(value, &format!("{path}/{at}"), all)),
        _ => {}
    }
    all.push(path.to_owned());
}

/// Values that a damaged file might have in place of this one.
fn wrong_values(right: &Value) -> Vec<Value> {
    let wrong = match right {
        Value::Number(_) => json!([0, -1, 4_294_967_295_u32, 1e300]),
        Value::String(_) => json!(["", "arm", "cloak", null]),
        _ => json!([[], {}]),
    };
    serde_json::from_value(wrong).unwrap()
}

#[test]
fn any_one_value_may_be_wrong_without_a_panic() {
    for export in [EVERYTHING, EFFECTS, VERSION_3_8] {
        let document: Value = serde_json::from_str(export).unwrap();
        let mut all = Vec::new();
        pointers(&document, "", &mut all);
        let mut played = 0;
        for pointer in &all {
            for value in wrong_values(document.pointer(pointer).unwrap()) {
                if let Ok((skeleton, _)) = build(&changed_in(export, pointer, value), ATLAS) {
                    play_through(skeleton);
                    played += 1;
                }
            }
        }
        assert!(played > 300, "only {played} changed files were played");
    }
}

#[test]
fn a_cut_off_export_is_refused() {
    for_all(0..EVERYTHING.trim_end().len(), |length| {
        assert!(build(&EVERYTHING[..length], ATLAS).is_err())
    });
}

#[test]
fn a_scrambled_atlas_is_refused_or_played() {
    for_all(
        (0..ATLAS.len(), 0_usize..20, "[-0-9:,\n ]{0,6}"),
        |(start, cut, noise)| {
            let atlas = [
                &ATLAS[..start],
                &noise,
                &ATLAS[(start + cut).min(ATLAS.len())..],
            ]
            .concat();
            if let Ok((skeleton, _)) = build(EVERYTHING, &atlas) {
                play_through(skeleton);
            }
        },
    );
}

use super::*;
use crate::assets::skeleton::{
    bone::{Inherit, Local, direction, short_way},
    curve::{Ease, Key},
};
use glam::Affine2;
use proptest::prelude::*;

/// The parent is at (10, 0), turned a quarter, twice as long, and three times as wide and mirrored:
/// its axes are (0, 2) and (3, 0). The child is at (1, 1) in it, which is (13, 2).
fn child(fields: &str) -> [f32; 6] {
    let bones = format!(
        r#""bones": [{{"name": "parent", "x": 10, "rotation": 90, "scaleX": 2, "scaleY": -3}},
            {{"name": "child", "parent": "parent", "x": 1, "y": 1, {fields}}}]"#
    );
    transform(&mut posed(&bones, 0.0), "child")
}

#[test]
fn a_normal_bone_takes_everything() {
    assert_near(
        child(r#""rotation": 90"#),
        &[3.0, 0.0, 0.0, -2.0, 13.0, 2.0],
    );
}

#[test]
fn only_translation_keeps_its_own_axes() {
    assert_near(
        child(r#""rotation": 90, "inherit": "onlyTranslation""#),
        &[0.0, 1.0, -1.0, 0.0, 13.0, 2.0],
    );
}

#[test]
fn no_rotation_is_stretched_along_the_parents_axes() {
    assert_near(
        child(r#""inherit": "noRotationOrReflection""#),
        &[3.0, 0.0, 0.0, 2.0, 13.0, 2.0],
    );
}

#[test]
fn no_scale_points_as_the_parent_says_and_keeps_its_mirror() {
    // The diagonal becomes (3, 2), which is this much of a unit.
    let (x, y) = (0.832, 0.5547);
    let fields = r#""rotation": 45, "scaleX": 2, "inherit": "noScale""#;
    assert_near(child(fields), &[2.0 * x, 2.0 * y, y, -x, 13.0, 2.0]);
    // `transform` is the field's name before 4.2.
    assert_near(
        child(r#""rotation": 45, "transform": "noScaleOrReflection""#),
        &[x, y, -y, x, 13.0, 2.0],
    );
}

#[test]
fn shear_turns_each_axis_alone() {
    let mut instance = posed(
        r#""bones": [{"name": "b", "shearX": 30, "shearY": -60, "scaleY": 2}]"#,
        0.0,
    );
    assert_near(
        transform(&mut instance, "b"),
        &[0.866, 0.5, 1.732, 1.0, 0.0, 0.0],
    );
}

fn keyed(timelines: &str, time: f32) -> SkeletonInstance {
    let bones = r#""bones": [{"name": "b", "x": 5, "rotation": 10, "scaleX": 2}]"#;
    posed(
        &format!(r#"{bones}, "animations": {{"a": {{"bones": {{"b": {{{timelines}}}}}}}}}"#),
        time,
    )
}

#[test]
fn keys_add_to_the_setup_pose_and_scales_multiply_it() {
    let keys = r#""rotate": [{}, {"time": 2, "value": 160}], "translate": [{}, {"time": 2, "x": 4, "y": 8}],
        "scale": [{}, {"time": 2, "x": 3}]"#;
    assert_near(
        transform(&mut keyed(keys, 1.0), "b"),
        &[0.0, 4.0, -1.0, 0.0, 7.0, 4.0],
    );
}

#[test]
fn one_axis_can_be_keyed_alone() {
    let keys = r#""rotate": [{"value": -10}], "translatey": [{"value": 3}], "scaley": [{"value": 4}],
        "shearx": [{"value": 60}]"#;
    assert_near(
        transform(&mut keyed(keys, 0.0), "b"),
        &[1.0, 1.732, 0.0, 4.0, 5.0, 3.0],
    );
}

#[test]
fn a_key_may_turn_more_than_half_a_circle() {
    assert_near(
        heading(
            &mut keyed(r#""rotate": [{}, {"time": 1, "value": 320}]"#, 0.25),
            "b",
        ),
        &[90.0],
    );
}

#[test]
fn keys_start_late_step_and_hold() {
    let keys =
        r#""translatex": [{"time": 1, "value": 1, "curve": "stepped"}, {"time": 2, "value": 9}]"#;
    let seen = [0.5, 1.0, 1.99, 2.0, 7.0].map(|time| position(&mut keyed(keys, time), "b")[0]);
    assert_near(seen, &[5.0, 6.0, 6.0, 14.0, 14.0]);
}

#[test]
fn each_axis_follows_its_own_bezier_curve() {
    // Halfway along a cubic is (p0 + 3 p1 + 3 p2 + p3) / 8. Both curves get there at 1.25 s:
    // (1 + 3 + 3 + 3) / 8. There x is (0 + 24 + 24 + 8) / 8, and y is (0 + 0 - 24 + 8) / 8.
    let keys = r#""translate": [{"time": 1, "curve": [1, 8, 1, 8, 1, 0, 1, -8]}, {"time": 3, "x": 8, "y": 8}]"#;
    assert_near(position(&mut keyed(keys, 1.25), "b"), &[5.0 + 7.0, -2.0]);
}

#[test]
fn a_key_changes_what_is_inherited() {
    let sections = r#""bones": [{"name": "p", "rotation": 90}, {"name": "b", "parent": "p"}],
        "animations": {"a": {"bones": {"b": {"inherit": [{"time": 1, "inherit": "onlyTranslation"}]}}}}"#;
    assert_near(
        [0.5, 1.0].map(|time| heading(&mut posed(sections, time), "b")[0]),
        &[90.0, 0.0],
    );
}

fn any_local() -> impl Strategy<Value = Local> {
    let scale = || {
        (0.4_f32..2.5, any::<bool>()).prop_map(|(size, mirror)| if mirror { -size } else { size })
    };
    (
        -9.0_f32..9.0,
        -180.0_f32..180.0,
        scale(),
        scale(),
        -30.0_f32..30.0,
        -30.0_f32..30.0,
    )
        .prop_map(|(x, rotation, scale_x, scale_y, shear_x, shear_y)| Local {
            x,
            y: 1.0,
            rotation,
            scale_x,
            scale_y,
            shear_x,
            shear_y,
        })
}

#[test]
fn a_transform_survives_being_taken_apart() {
    for_all(
        (any_local(), any_local(), 0_usize..5),
        |(parent, bone, mode)| {
            let (parent, mode) = (
                parent.in_skeleton(&Affine2::IDENTITY, Inherit::Normal),
                Inherit::ALL[mode],
            );
            let placed = bone.in_skeleton(&parent, mode);
            let again = Local::from_skeleton(&placed, &parent, mode)
                .unwrap()
                .in_skeleton(&parent, mode);
            assert_near(again.to_cols_array(), &placed.to_cols_array());
        },
    );
}

#[test]
fn a_curve_with_its_handles_on_the_diagonal_is_straight() {
    for_all(
        ([0.0_f32..=1.0, 0.0..=1.0], 0.0_f32..1.0),
        |(times, time)| {
            let key = Key {
                time: 0.0,
                value: 0.0,
                ease: Ease::Bezier {
                    times,
                    values: times,
                },
            };
            assert!((key.towards(1.0, 1.0, time) - time).abs() < 1e-4);
        },
    );
}

#[test]
fn the_short_way_ends_in_the_same_place() {
    for_all(-2000.0_f32..2000.0, |degrees| {
        assert!(short_way(degrees).abs() <= 180.001);
        assert!(direction(degrees).abs_diff_eq(direction(short_way(degrees)), 1e-4));
    });
}

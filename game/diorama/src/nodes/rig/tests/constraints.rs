use super::*;
use proptest::prelude::*;

/// A limb of lengths 3 and 4 along x, with its target at (x, y).
fn limb(ik: &str, [x, y]: [f32; 2], upper: &str) -> SkeletonInstance {
    let sections = format!(
        r#""bones": [{{"name": "upper", "length": 3 {upper}}}, {{"name": "lower", "parent": "upper", "x": 3, "length": 4}},
            {{"name": "tip", "parent": "lower", "x": 4}}, {{"name": "goal", "x": {x}, "y": {y}}}],
        "ik": [{{"name": "k", "target": "goal", {ik}}}]"#
    );
    posed(&sections, 0.0)
}

const ONE: &str = r#""bones": ["upper"]"#;
const TWO: &str = r#""bones": ["upper", "lower"]"#;

#[test]
fn one_bone_points_at_its_target_and_carries_its_children() {
    assert_near(position(&mut limb(ONE, [0.0, 9.0], ""), "tip"), &[0.0, 7.0]);
    assert_near(
        heading(
            &mut limb(&format!(r#"{ONE}, "mix": 0.5"#), [0.0, 9.0], ""),
            "upper",
        ),
        &[45.0],
    );
    assert_near(
        heading(
            &mut limb(ONE, [0.0, 9.0], r#", "scaleX": -1, "shearX": 20"#),
            "upper",
        ),
        &[90.0],
    );
}

#[test]
fn one_bone_stretches_and_compresses_only_when_asked() {
    let axes =
        |flags: &str, y| transform(&mut limb(&format!("{ONE}, {flags}"), [0.0, y], ""), "upper");
    assert_near(
        axes(r#""stretch": true"#, 6.0),
        &[0.0, 2.0, -1.0, 0.0, 0.0, 0.0],
    );
    assert_near(
        axes(r#""stretch": true"#, 1.5),
        &[0.0, 1.0, -1.0, 0.0, 0.0, 0.0],
    );
    assert_near(
        axes(r#""compress": true, "uniform": true"#, 1.5),
        &[0.0, 0.5, -0.5, 0.0, 0.0, 0.0],
    );
}

#[test]
fn two_bones_make_a_right_triangle_either_way() {
    // The joint of a 3-4-5 triangle is 9/5 along its long side, and 12/5 off it.
    let mut anticlockwise = limb(TWO, [5.0, 0.0], "");
    assert_near(position(&mut anticlockwise, "lower"), &[1.8, -2.4]);
    assert_near(position(&mut anticlockwise, "tip"), &[5.0, 0.0]);
    let mut clockwise = limb(&format!(r#"{TWO}, "bendPositive": false"#), [5.0, 0.0], "");
    assert_near(position(&mut clockwise, "lower"), &[1.8, 2.4]);
}

#[test]
fn two_bones_fall_short_or_stretch() {
    assert_near(
        position(&mut limb(TWO, [0.0, 14.0], ""), "tip"),
        &[0.0, 7.0],
    );
    let mut stretched = limb(&format!(r#"{TWO}, "stretch": true"#), [0.0, 14.0], "");
    assert_near(position(&mut stretched, "lower"), &[0.0, 6.0]);
    assert_near(position(&mut stretched, "tip"), &[0.0, 14.0]);
}

#[test]
fn softness_slows_the_last_of_the_reach() {
    let reach = |x| {
        position(
            &mut limb(&format!(r#"{TWO}, "softness": 2"#), [x, 0.0], ""),
            "tip",
        )[0]
    };
    assert_near(
        [4.0, 5.0, 7.0, 9.0, 12.0].map(reach),
        &[4.0, 5.0, 6.5, 7.0, 7.0],
    );
}

#[test]
fn ik_keys_change_the_mix_and_the_bend() {
    let sections = r#""bones": [{"name": "u"}, {"name": "l", "parent": "u", "x": 3, "length": 4}, {"name": "g", "x": 5}],
        "ik": [{"name": "k", "bones": ["u", "l"], "target": "g", "mix": 0}],
        "animations": {"a": {"ik": {"k": [{"mix": 0}, {"time": 1, "bendPositive": false}]}}}"#;
    assert_near(
        [0.0, 0.5, 1.0].map(|time| heading(&mut posed(sections, time), "u")[0]),
        &[0.0, -26.565, 53.13],
    );
}

/// The source is at (10, 0), turned a quarter and three times as large. The bone is at (2, 0),
/// under a parent at (0, 4).
fn follower(constraint: &str) -> SkeletonInstance {
    let bones = r#""bones": [{"name": "source", "x": 10, "rotation": 90, "scaleX": 3, "scaleY": 3}, {"name": "parent", "y": 4},
        {"name": "b", "parent": "parent", "x": 2}, {"name": "child", "parent": "b", "x": 1}]"#;
    posed(&format!("{bones}, {constraint}"), 0.0)
}

fn follows(fields: &str) -> [f32; 6] {
    let constraint =
        format!(r#""transform": [{{"name": "t", "bones": ["b"], "target": "source", {fields}}}]"#);
    transform(&mut follower(&constraint), "b")
}

#[test]
fn a_bone_copies_its_source_with_offsets() {
    assert_near(follows(r#""order": 0"#), &[0.0, 3.0, -3.0, 0.0, 10.0, 0.0]);
    assert_near(
        follows(r#""x": 1, "rotation": 90, "scaleX": 1"#),
        &[-4.0, 0.0, 0.0, -3.0, 10.0, 3.0],
    );
    assert_near(
        follows(r#""shearY": -30"#),
        &[0.0, 3.0, -2.598, 1.5, 10.0, 0.0],
    );
}

#[test]
fn mixes_go_part_of_the_way_and_y_defaults_to_x() {
    let halves = r#""mixRotate": 0.5, "mixX": 0.5, "mixScaleX": 0"#;
    let half = std::f32::consts::FRAC_1_SQRT_2;
    assert_near(follows(halves), &[half, half, -half, half, 6.0, 2.0]);
}

#[test]
fn local_and_relative_constraints() {
    assert_near(
        follows(r#""local": true"#),
        &[0.0, 3.0, -3.0, 0.0, 10.0, 4.0],
    );
    assert_near(
        follows(r#""relative": true, "mixScaleX": 0.5"#),
        &[0.0, 2.0, -2.0, 0.0, 12.0, 4.0],
    );
    assert_near(
        follows(r#""local": true, "relative": true, "y": 1"#),
        &[0.0, 3.0, -3.0, 0.0, 12.0, 5.0],
    );
}

#[test]
fn spine_4_3_maps_one_property_to_another() {
    let mapped = |clamp: bool| {
        let constraint = format!(
            r#""constraints": [{{"type": "transform", "name": "t", "bones": ["b"], "source": "source", "clamp": {clamp},
                "properties": {{"rotate": {{"offset": 30, "to": {{"y": {{"offset": 1, "scale": 0.1, "max": 5}}}}}}}}}}]"#
        );
        position(&mut follower(&constraint), "child")
    };
    assert_near(mapped(false), &[3.0, 7.0]);
    assert_near(mapped(true), &[3.0, 5.0]);
}

#[test]
fn constraints_act_in_order_and_keep_what_earlier_ones_did() {
    let with_orders = |first: u32, second: u32| {
        let constraints = format!(
            r#""transform": [
                {{"name": "place", "order": {first}, "bones": ["b"], "target": "source", "mixRotate": 0, "mixScaleX": 0}},
                {{"name": "turn", "order": {second}, "bones": ["parent"], "target": "source", "mixX": 0, "mixScaleX": 0}}]"#
        );
        position(&mut follower(&constraints), "b")
    };
    // Placed first, it is (10, -4) from its parent, and turns with it.
    assert_near(with_orders(0, 1), &[4.0, 14.0]);
    assert_near(with_orders(1, 0), &[10.0, 0.0]);
}

#[test]
fn a_constraint_that_needs_a_skin_waits_for_it() {
    let sections = r#""bones": [{"name": "b"}, {"name": "g", "y": 1}],
        "ik": [{"name": "k", "bones": ["b"], "target": "g", "skin": true}], "skins": [{"name": "s", "ik": ["k"]}]"#;
    assert_near(
        ["", "s"].map(|skin| heading(&mut with_skin(sections, skin, 0.0), "b")[0]),
        &[0.0, 90.0],
    );
}

#[test]
fn a_placed_target_aims_its_limb_until_it_is_let_go() {
    let mut instance = limb(ONE, [9.0, 0.0], "");
    instance.place("goal", Some(Vec2::new(0.0, -2.0)));
    assert_near(position(&mut instance, "tip"), &[0.0, -7.0]);
    instance.place("goal", None);
    assert_near(position(&mut instance, "tip"), &[7.0, 0.0]);
}

#[test]
fn a_limb_reaches_what_it_can_under_any_scale_or_mirror() {
    let limbs = (
        -3.0_f32..3.0,
        0.3_f32..2.6,
        [0.6_f32..1.6, 0.6..1.6],
        any::<[bool; 2]>(),
    );
    for_all(limbs, |(turn, bend, scale, mirrors)| {
        let [x, y] = [0, 1].map(|axis| {
            if mirrors[axis] {
                -scale[axis]
            } else {
                scale[axis]
            }
        });
        let goal = Vec2::from_angle(turn)
            .rotate((Vec2::X * 3.0 + Vec2::from_angle(bend) * 4.0) * Vec2::new(x, y));
        let mut instance = limb(
            TWO,
            goal.into(),
            &format!(r#", "scaleX": {x}, "scaleY": {y}"#),
        );
        assert_near(position(&mut instance, "tip"), &goal.to_array());
    });
}

use super::*;

/// 30 units up from the origin. Its handles are uneven, so its parameter is no measure of distance.
const LINE: &str = r#""vertexCount": 6, "vertices": [0, -1, 0, 0, 0, 2, 0, 10, 0, 30, 0, 31]"#;
/// Anticlockwise round a square of side 30 from the origin, with every handle on its knot.
const SQUARE: &str = r#""vertexCount": 12, "vertices": [0,0,0,0,0,0, 30,0,30,0,30,0, 30,30,30,30,30,30, 0,30,0,30,0,30]"#;

/// The bones `a` and its child `b`, 4 and 8 long, follow a path. `tip` is at the end of `b`.
fn riding(path: &str, constraint: &str, animation: &str, time: f32) -> SkeletonInstance {
    let sections = format!(
        r#""bones": [{{"name": "root"}}, {{"name": "a", "length": 4, "x": 50}},
            {{"name": "b", "parent": "a", "length": 8, "x": 4}}, {{"name": "tip", "parent": "b", "x": 8}}],
        "slots": [{{"name": "s", "bone": "root", "attachment": "rail"}}],
        "path": [{{"name": "ride", "target": "s", {constraint}}}],
        "skins": [{{"name": "default", "attachments": {{"s": {{"rail": {{"type": "path", {path}}}}}}}}}],
        "animations": {{"a": {{{animation}}}}}"#
    );
    posed(&sections, time)
}

/// Where `a`, `b` and `tip` are.
fn places(instance: &mut SkeletonInstance) -> Vec<f32> {
    ["a", "b", "tip"]
        .into_iter()
        .flat_map(|bone| position(instance, bone))
        .collect()
}

/// A path is measured in steps, so a distance along it is right to about a tenth of a unit.
#[track_caller]
fn assert_on_path(seen: Vec<f32>, expected: &[f32]) {
    let near =
        seen.len() == expected.len() && seen.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.1);
    assert!(near, "expected {expected:?}, saw {seen:?}");
}

fn pair_on(path: &str, constraint: &str) -> Vec<f32> {
    places(&mut riding(
        path,
        &format!(r#""bones": ["a", "b"], {constraint}"#),
        "",
        0.0,
    ))
}

#[test]
fn each_mode_spaces_the_bones_its_own_way() {
    for (constraint, [a, b]) in [
        (r#""position": 0.5"#, [15.0, 19.0]),
        (
            r#""positionMode": "fixed", "position": 5, "spacing": 2"#,
            [5.0, 11.0],
        ),
        (r#""spacingMode": "fixed", "spacing": 7"#, [0.0, 7.0]),
        (r#""spacingMode": "percent", "spacing": 0.4"#, [0.0, 12.0]),
        (
            r#""spacingMode": "proportional", "spacing": 1"#,
            [0.0, 10.0],
        ),
    ] {
        assert_on_path(pair_on(LINE, constraint), &[0.0, a, 0.0, b, 0.0, b + 8.0]);
    }
}

#[test]
fn an_open_path_runs_straight_on_and_a_closed_one_repeats() {
    let from = |path: &str, position: f32| {
        pair_on(
            path,
            &format!(r#""positionMode": "fixed", "position": {position}"#),
        )
    };
    assert_on_path(from(SQUARE, -10.0), &[-10.0, 0.0, -6.0, 0.0, 2.0, 0.0]);
    assert_on_path(
        from(SQUARE, 105.0),
        &[-15.0, 30.0, -19.0, 30.0, -27.0, 30.0],
    );
    let closed = format!(r#"{SQUARE}, "closed": true"#);
    for position in [105.0, -15.0, 225.0] {
        assert_on_path(from(&closed, position)[..2].to_vec(), &[0.0, 15.0]);
    }
}

#[test]
fn each_mode_turns_a_corner_its_own_way() {
    // `a` starts 15 before the corner, and `b` is due 15 after it.
    let turned = |mode: &str| {
        let spacing =
            r#""positionMode": "fixed", "position": 15, "spacingMode": "fixed", "spacing": 30"#;
        pair_on(SQUARE, &format!(r#"{spacing}, "rotateMode": "{mode}""#))
    };
    assert_on_path(turned("tangent"), &[15.0, 0.0, 30.0, 15.0, 30.0, 23.0]);
    assert_on_path(turned("chainScale"), &[15.0, 0.0, 30.0, 15.0, 15.0, 30.0]);
    // `b` starts 4 along the diagonal, and points at (15, 30).
    assert_on_path(turned("chain"), &[15.0, 0.0, 17.8, 2.8, 17.0, 10.8]);
}

#[test]
fn without_constant_speed_a_distance_is_a_share_of_the_parameter() {
    let path = format!(r#"{LINE}, "constantSpeed": false, "lengths": [30, 60]"#);
    // Half way by parameter is (0 + 3 * 2 + 3 * 10 + 30) / 8.
    let mut instance = riding(&path, r#""bones": ["a"], "position": 0.5"#, "", 0.0);
    assert_near(position(&mut instance, "a"), &[0.0, 8.25]);
}

#[test]
fn mixes_and_an_offset_act_on_position_and_rotation_apart() {
    let constraint = r#""bones": ["a"], "position": 1, "rotation": 30, "mixRotate": 0.5, "mixX": 0.2, "mixY": 0.5"#;
    let mut instance = riding(LINE, constraint, "", 0.0);
    assert_near(position(&mut instance, "a"), &[40.0, 15.0]);
    assert_near(heading(&mut instance, "a"), &[60.0]);
}

#[test]
fn a_child_may_come_before_its_parent_on_the_path() {
    let mut instance = riding(LINE, r#""bones": ["b", "a"]"#, "", 0.0);
    assert_on_path(places(&mut instance), &[0.0, 8.0, 0.0, 0.0, 0.0, 8.0]);
}

#[test]
fn keys_move_the_bones_the_path_and_its_slot() {
    let keyed =
        |keys: &str| places(&mut riding(LINE, r#""bones": ["a", "b"]"#, keys, 1.0))[..4].to_vec();
    let path = |timeline: &str| keyed(&format!(r#""path": {{"ride": {{{timeline}}}}}"#));
    assert_on_path(
        path(r#""position": [{}, {"time": 2, "value": 1}]"#),
        &[0.0, 15.0, 0.0, 19.0],
    );
    assert_on_path(path(r#""spacing": [{"value": 6}]"#), &[0.0, 0.0, 0.0, 10.0]);
    assert_on_path(path(r#""mix": [{"mixX": 0.5}]"#), &[25.0, 0.0, 27.0, 2.0]);
    assert_on_path(
        keyed(r#""bones": {"a": {"scale": [{"x": 2}]}}"#),
        &[0.0, 0.0, 0.0, 8.0],
    );
    assert_on_path(
        keyed(r#""deform": {"default": {"s": {"rail": [{"offset": 3, "vertices": [-5]}]}}}"#),
        &[0.0, -5.0, 0.0, -1.0],
    );
    assert_on_path(
        keyed(r#""slots": {"s": {"attachment": [{}]}}"#),
        &[50.0, 0.0, 54.0, 0.0],
    );
}

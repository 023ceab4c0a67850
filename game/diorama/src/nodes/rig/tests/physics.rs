use super::*;
use crate::Playback;

const TICK: f32 = 1.0 / 60.0;

/// `hair` is 100 long, points right from `head`, and has one physics constraint.
pub fn hair(constraint: &str, animation: &str) -> String {
    format!(
        r#""bones": [{{"name": "head"}}, {{"name": "hair", "parent": "head", "length": 100}}, {{"name": "tip", "parent": "hair", "x": 100}}],
        "physics": [{{"name": "p", "bone": "hair", {constraint}}}], "animations": {{"a": {{{animation}}}}}"#
    )
}

/// Where `bone` is after this many more ticks.
fn after(instance: &mut SkeletonInstance, ticks: usize, bone: &str) -> Vec2 {
    (0..ticks).for_each(|_| instance.advance(TICK));
    position(instance, bone).into()
}

/// The head jumps by (10, 10) in the second tick.
const JERK: &str = r#""bones": {"head": {"translate": [{"curve": "stepped"}, {"time": 0.025, "x": 10, "y": 10}]}}"#;

#[test]
fn inertia_holds_a_bone_back_up_to_the_speed_limit() {
    for (constraint, expected) in [
        (r#""x": 1"#, [0.0, 10.0]),
        (r#""x": 1, "y": 0.5, "inertia": 0.5"#, [5.0, 7.5]),
        (r#""x": 1, "y": 1, "mix": 0.1"#, [9.0, 9.0]),
        (r#""x": 1, "y": 1, "limit": 120"#, [8.0, 8.0]),
    ] {
        let mut instance = posed(&hair(&format!(r#"{constraint}, "strength": 0"#), JERK), 0.0);
        assert_near(after(&mut instance, 5, "hair").to_array(), &expected);
    }
}

#[test]
fn a_tip_that_is_left_behind_swings_and_stretches_the_bone() {
    let tip = |constraint: &str| {
        let mut instance = posed(&hair(&format!(r#"{constraint}, "strength": 0"#), JERK), 0.0);
        after(&mut instance, 5, "tip")
    };
    // From (10, 10) it points at where its tip was.
    let turned = Vec2::splat(10.0) + Vec2::new(90.0, -10.0).normalize() * 100.0;
    assert_near(tip(r#""rotate": 1"#).to_array(), &turned.to_array());
    assert_near(tip(r#""shearX": 1"#).to_array(), &turned.to_array());
    assert_near(tip(r#""scaleX": 1"#).to_array(), &[100.0, 10.0]);
}

#[test]
fn the_spring_has_the_period_of_its_strength_and_mass() {
    // The period is 2 pi times the root of mass over strength, which is 2 seconds here.
    let mut instance = posed(&hair(r#""x": 1, "strength": 39.478, "mass": 4"#, JERK), 0.0);
    let swing = [61, 60].map(|ticks| after(&mut instance, ticks, "hair").x);
    assert!(
        (swing[0] - 20.0).abs() < 0.1 && swing[1].abs() < 0.1,
        "{swing:?}"
    );
}

#[test]
fn wind_and_gravity_settle_where_the_spring_balances_them_at_any_rate() {
    for rest in [r#""fps": 20"#, r#""fps": 240"#, r#""mass": 0.00001"#] {
        let constraint = format!(
            r#""x": 1, "y": 1, "wind": 3, "gravity": 8, "strength": 200, "damping": 0.8, {rest}"#
        );
        let mut instance = posed(&hair(&constraint, ""), 0.0);
        assert_near(after(&mut instance, 300, "hair").to_array(), &[1.5, -4.0]);
    }
    let mut instance = posed(
        &hair(
            r#""rotate": 1, "gravity": 20, "strength": 0, "damping": 0.9"#,
            "",
        ),
        0.0,
    );
    assert_near(after(&mut instance, 600, "tip").to_array(), &[0.0, -100.0]);
}

#[test]
fn keys_change_and_reset_one_constraint_or_all() {
    let height = |global: bool, keys: &str| {
        let constraint =
            format!(r#""y": 1, "damping": 0.8, "gravity": 1, "gravityGlobal": {global}"#);
        let mut instance = posed(
            &hair(&constraint, &format!(r#""physics": {{{keys}}}"#)),
            0.0,
        );
        [(after(&mut instance, 300, "hair").y * 10.0).round() / 10.0]
    };
    assert_near(
        height(false, r#""p": {"gravity": [{"value": 5}]}"#),
        &[-5.0],
    );
    assert_near(height(true, r#""": {"gravity": [{"value": 5}]}"#), &[-5.0]);
    assert_near(height(false, r#""": {"gravity": [{"value": 5}]}"#), &[-1.0]);
    assert_near(
        height(false, r#""p": {"mix": [{"value": 1}, {"time": 1}]}"#),
        &[0.0],
    );
    assert_near(
        height(false, r#""p": {"mix": [{"value": 0}, {"time": 1}]}"#),
        &[-1.0],
    );
    assert_near(height(false, r#""p": {"reset": [{"time": 4.99}]}"#), &[0.0]);
    assert_near(height(false, r#""": {"reset": [{"time": 4.99}]}"#), &[0.0]);
}

#[test]
fn the_same_ticks_give_the_same_pose_however_often_it_is_drawn() {
    let sections = hair(
        r#""x": 1, "rotate": 1, "scaleX": 0.3, "damping": 0.97, "wind": 2"#,
        JERK,
    );
    let (mut drawn, mut unseen) = (posed(&sections, 0.0), posed(&sections, 0.0));
    for _ in 0..40 {
        drawn.layers();
        drawn.advance(TICK);
        // Asking for a pose between ticks, after a change that is then undone, leaves no trace.
        drawn.place("head", Some(Vec2::ONE));
        drawn.layers();
        drawn.place("head", None);
        drawn.advance(0.0);
        unseen.advance(TICK);
    }
    assert_eq!(transform(&mut drawn, "tip"), transform(&mut unseen, "tip"));
    assert_ne!(position(&mut drawn, "tip"), [110.0, 10.0]);
}

#[test]
fn a_change_of_clip_keeps_the_motion_and_a_seek_ends_it() {
    let mut instance = posed(&hair(r#""y": 1, "gravity": 5, "damping": 0.8"#, ""), 0.0);
    after(&mut instance, 300, "hair");
    instance.play(0, "a", Playback::ONCE);
    assert_near(position(&mut instance, "hair"), &[0.0, -5.0]);
    let skeleton = instance.skeleton().cloned();
    instance.sync(
        skeleton.as_ref(),
        Fields {
            clip: "a",
            time: 1.0,
            scale: 1.0,
            ..Fields::default()
        },
    );
    assert_near(position(&mut instance, "hair"), &[0.0, 0.0]);
}

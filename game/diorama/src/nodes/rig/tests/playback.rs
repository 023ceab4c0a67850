use super::*;
use crate::Playback;

/// `a` holds x at 10, `b` holds y at 20, and `run` takes x from 0 to 100 in a second.
pub const CLIPS: &str = r#""bones": [{"name": "b"}], "events": {"start": {}, "step": {"int": 7, "string": "left"}},
    "animations": {
        "a": {"bones": {"b": {"translatex": [{"value": 10}], "rotate": [{"value": 170}]}}},
        "b": {"bones": {"b": {"translatey": [{"value": 20}, {"time": 2, "value": 20}], "rotate": [{"value": -150}]}}},
        "run": {"bones": {"b": {"translatex": [{}, {"time": 1, "value": 100}]}},
            "events": [{"name": "start"}, {"time": 0.5, "name": "step", "string": "right"}]}}"#;

fn fading(seconds: f32, playback: Playback) -> Playback {
    Playback {
        fade: seconds,
        ..playback
    }
}

fn after(instance: &mut SkeletonInstance, seconds: f32) -> [f32; 2] {
    instance.advance(seconds);
    position(instance, "b")
}

#[test]
fn a_cross_fade_blends_what_either_clip_keys() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(0, "b", fading(1.0, Playback::LOOP));
    assert_near(position(&mut instance, "b"), &[10.0, 0.0]);
    assert_near(after(&mut instance, 0.5), &[5.0, 10.0]);
    // From 170 to -150 degrees is 40 degrees on, not 320 back.
    assert_near(heading(&mut instance, "b"), &[-170.0]);
    assert_near(after(&mut instance, 0.5), &[0.0, 20.0]);
}

#[test]
fn an_interrupted_fade_does_not_jump() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(0, "b", fading(1.0, Playback::LOOP));
    let before = after(&mut instance, 0.5);
    instance.play(0, "a", fading(1.0, Playback::LOOP));
    assert_near(position(&mut instance, "b"), &before);
    assert_near(after(&mut instance, 0.5), &[5.0, 10.0]);
}

#[test]
fn a_higher_track_overrides_only_what_it_keys() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(5, "b", fading(1.0, Playback::LOOP));
    assert_near(after(&mut instance, 0.5), &[10.0, 10.0]);
    assert_near(after(&mut instance, 0.5), &[10.0, 20.0]);
    instance.play(2, "run", fading(0.0, Playback::ONCE));
    instance.stop(5);
    assert_near(after(&mut instance, 0.25), &[25.0, 15.0]);
}

#[test]
fn a_loop_wraps_and_is_not_restarted_by_asking_again() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(0, "run", fading(0.0, Playback::LOOP));
    assert_near(after(&mut instance, 1.25), &[25.0, 0.0]);
    instance.play(
        0,
        "run",
        Playback {
            speed: 2.0,
            ..Playback::LOOP
        },
    );
    assert_near(after(&mut instance, 0.25), &[75.0, 0.0]);
}

#[test]
fn once_holds_its_end_and_an_overlay_lets_go() {
    for (playback, end) in [(Playback::ONCE, 100.0), (Playback::OVERLAY, 10.0)] {
        let mut instance = posed(CLIPS, 0.0);
        instance.play(1, "run", playback);
        assert_near(after(&mut instance, 1.5), &[100.0, 0.0]);
        assert_near(after(&mut instance, 1.0), &[end, 0.0]);
    }
}

#[test]
fn every_event_is_passed_once_a_loop_at_any_tick_rate() {
    for (playback, ticks, expected) in [
        (Playback::LOOP, 11, 6),
        (Playback::LOOP, 165, 6),
        (Playback::ONCE, 11, 2),
    ] {
        let mut instance = posed(CLIPS, 0.0);
        instance.play(0, "run", playback);
        let mut passed = Vec::new();
        for _ in 0..ticks {
            instance.advance(2.75 / ticks as f32);
            passed.extend(instance.tracks().events.iter().map(|event| event.1));
        }
        assert_eq!(passed, [0, 1, 0, 1, 0, 1][..expected]);
    }
}

#[test]
fn an_event_at_the_start_is_passed_once_by_a_clip_that_stands_still() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(
        0,
        "run",
        Playback {
            speed: 0.0,
            ..Playback::LOOP
        },
    );
    let passed = [0.0, 0.1, 0.1].map(|seconds| {
        instance.advance(seconds);
        instance.tracks().events.len()
    });
    assert_eq!(passed, [0, 1, 0]);
}

#[test]
fn an_unknown_clip_and_a_senseless_tick_change_nothing() {
    let mut instance = posed(CLIPS, 0.0);
    instance.play(0, "run", fading(0.0, Playback::LOOP));
    instance.advance(0.25);
    assert!(!instance.play(0, "fly", Playback::LOOP));
    for seconds in [f32::NAN, f32::INFINITY, -1.0, 0.0] {
        assert_near(after(&mut instance, seconds), &[25.0, 0.0]);
    }
}

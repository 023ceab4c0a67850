//! Poses that were worked out on paper, each from a skeleton of a few lines.

mod bones;
mod clipping;
mod constraints;
mod meshes;
mod node;
mod paths;
mod physics;
mod playback;

use crate::assets::skeleton::{
    bone::angle,
    instance::{Fields, SkeletonInstance},
};
use crate::import::{
    spine::tests::{ATLAS, build, export},
    tests::for_all,
};
use glam::Vec2;
use std::sync::Arc;

/// A skeleton with these sections at a moment of the clip `a`, at one unit a metre.
fn posed(sections: &str, time: f32) -> SkeletonInstance {
    with_skin(sections, "", time)
}

fn with_skin(sections: &str, skin: &str, time: f32) -> SkeletonInstance {
    let skeleton = Arc::new(build(&export(sections), ATLAS).unwrap().0);
    let mut instance = SkeletonInstance::default();
    instance.sync(
        Some(&skeleton),
        Fields {
            skin,
            clip: "a",
            looping: false,
            time,
            scale: 1.0,
        },
    );
    instance
}

#[track_caller]
fn assert_near(seen: impl IntoIterator<Item = f32>, expected: &[f32]) {
    let seen: Vec<_> = seen.into_iter().collect();
    let near = seen.len() == expected.len()
        && seen.iter().zip(expected).all(|(a, b)| (a - b).abs() < 5e-3);
    assert!(near, "expected {expected:?}, saw {seen:?}");
}

/// A bone's x axis, y axis and position.
fn transform(instance: &mut SkeletonInstance, bone: &str) -> [f32; 6] {
    instance.bone(bone).unwrap().to_cols_array()
}

fn position(instance: &mut SkeletonInstance, bone: &str) -> [f32; 2] {
    instance.bone(bone).unwrap().translation.into()
}

fn heading(instance: &mut SkeletonInstance, bone: &str) -> [f32; 1] {
    [angle(instance.bone(bone).unwrap().x_axis)]
}

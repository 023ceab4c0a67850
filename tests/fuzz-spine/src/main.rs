//! Fuzzes the Spine reader, and plays whatever it accepts. docs/rigs.md has the command.
//!
//! An input is a JSON export, and then optionally a zero byte and an atlas. The reader's own files
//! are compiled in here, with stand-ins for the two engine types that they name, so that the engine
//! is not built for the fuzzer.

#![no_main]
#![allow(dead_code)]

extern crate self as fyrox;

mod core {
    pub mod algebra {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Vector2<T> {
            pub x: T,
            pub y: T,
        }

        impl From<glam::Vec2> for Vector2<f32> {
            fn from(glam::Vec2 { x, y }: glam::Vec2) -> Self {
                Self { x, y }
            }
        }
    }
}

mod resource {
    pub mod texture {
        pub type TextureResource = ();
    }
}

#[path = "../../../game/diorama/src/assets"]
mod assets {
    pub mod skeleton;
}

#[path = "../../../game/diorama/src/import"]
mod import {
    pub mod limits;
    pub mod spine {
        pub mod atlas;
        pub mod builder;
        pub mod clips;
        pub mod constraints;
        pub mod cost;
        pub mod curves;
        pub mod header;
        pub mod json;
        pub mod shapes;
        pub mod skins;
        pub type Cause = String;
    }
}

use assets::skeleton::{
    data::Page,
    instance::{Fields, SkeletonInstance},
    tracks::Playback,
};
use glam::Vec2;
use import::spine::{Cause, atlas::Atlas, builder::SkeletonBuilder, header::parse};
use std::sync::Arc;

const ATLAS: &str = include_str!("../../../game/diorama/src/import/spine/tests/everything.atlas");

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (json, atlas) = text.split_once('\0').unwrap_or((text, ATLAS));
    // A refusal is a fine answer. A panic, a hang or a huge allocation is a finding.
    let _ = play(json, atlas);
});

fn play(json: &str, atlas: &str) -> Result<(), Cause> {
    let atlas = Atlas::parse(atlas)?;
    let (mut skeleton, _) = SkeletonBuilder::build(&parse(json)?, &atlas)?;
    skeleton.pages = vec![
        Page {
            texture: Some(()),
            premultiplied: false
        };
        atlas.pages.len()
    ];
    let skeleton = Arc::new(skeleton);
    SkeletonInstance::setup_bounds(&skeleton);
    let mut instance = SkeletonInstance::default();
    for skin in skeleton.skins().take(4) {
        instance.sync(
            Some(&skeleton),
            Fields {
                skin,
                scale: 0.01,
                ..Fields::default()
            },
        );
        for (track, (clip, seconds)) in skeleton.clips().enumerate().take(4) {
            instance.play(track % 2, clip, Playback::LOOP);
            for _ in 0..4 {
                instance.travel(Vec2::ONE);
                instance.advance(seconds * 0.3);
                instance.points(Vec2::ONE);
                for hit_box in instance.hit_boxes(Vec2::ONE) {
                    hit_box.contains(Vec2::ZERO.into());
                }
                let layers = instance.layers().expect("it has a skeleton");
                let mut indices = layers.triangles.as_flattened().iter();
                assert!(indices.all(|&index| (index as usize) < layers.vertices.len()));
            }
        }
    }
    Ok(())
}

//! The value noise of clouds, mist and water.
//!
//! A texel holds all four corners of its cell, so a sample is one fetch where it would be four hashes.

use super::Effect;
use crate::{
    gpu::{Include, glsl, scratch, texture},
    prelude::*,
};
use fyrox::{material::shader::SamplerFallback, resource::texture::TexturePixelKind};

/// The noise repeats after this many cells.
const SIDE: usize = 256;

pub(crate) static NOISE_GLSL: Include =
    glsl!("noise.glsl").reading(|| vec![texture("dioramaNoise", SamplerFallback::Black)]);

/// It draws nothing, and only gives the view the texture.
pub(crate) static EFFECT: Effect = Effect {
    prepare: |_, _, uniforms| uniforms.bind("dioramaNoise", CORNERS.with(Clone::clone)),
    ..Effect::NONE
};

thread_local! {
    static CORNERS: TextureResource = corners();
}

fn corners() -> TextureResource {
    let cells = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
    let corners = cells.flat_map(|(x, y)| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]);
    let texture = scratch::blank(SIDE, SIDE, TexturePixelKind::RGBA8);
    scratch::fill(&texture, &Vec::from_iter(corners.map(hash)));
    texture
}

fn hash((x, y): (usize, usize)) -> u8 {
    // The cells run from -128 to 127.
    let [x, y] = [x, y].map(|cell| cell as i8 as u32);
    let bits = x.wrapping_mul(0x9E37_79B1) ^ y.wrapping_mul(0x85EB_CA77);
    let bits = (bits ^ (bits >> 15)).wrapping_mul(0x2C1B_3C6D);
    ((bits ^ (bits >> 13)) >> 8) as u8
}

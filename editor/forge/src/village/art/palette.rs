//! The village's one palette: sixteen ramps of seven shades, cool in shadow and warm in light.

use std::ops::{Add, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ramp {
    Grass,
    Leaf,
    Pine,
    Autumn,
    Blossom,
    Wood,
    Earth,
    Stone,
    Plaster,
    Clay,
    Slate,
    Water,
    Straw,
    Skin,
    Violet,
    /// The only ramp that emits: emission maps are made from where it is used.
    Flame,
}

#[rustfmt::skip]
const SHADES: [[u32; 7]; 16] = [
    [0x1f3d3a, 0x2f5640, 0x437044, 0x588847, 0x73a04c, 0x9aba58, 0xcbd878],
    [0x14262e, 0x1a3b39, 0x23543e, 0x357342, 0x559347, 0x86b44f, 0xc0d468],
    [0x101f2b, 0x15303a, 0x1b4646, 0x255f50, 0x3a7d58, 0x64a065, 0x9cc27a],
    [0x3a1a2c, 0x66242f, 0x9a3430, 0xc85230, 0xe57f36, 0xf4ac48, 0xfcd877],
    [0x47264a, 0x74365f, 0xa84f7b, 0xd37497, 0xec9fb0, 0xf9c9cb, 0xffece4],
    [0x261a24, 0x3e2829, 0x5c3a2e, 0x7f5236, 0xa47145, 0xc6965d, 0xe2bd82],
    [0x3f2c2e, 0x5e4236, 0x806044, 0xa07d53, 0xb89766, 0xcdb07c, 0xe8d39f],
    [0x272536, 0x423f50, 0x5f5b69, 0x7e7982, 0x9c9599, 0xbbb3ae, 0xddd6c8],
    [0x5b4a55, 0x857072, 0xab9588, 0xcbb69e, 0xe2d0b2, 0xf1e4c8, 0xfdf6e3],
    [0x351a2a, 0x58222f, 0x812f35, 0xa8433a, 0xc75f44, 0xdf8456, 0xf0ae76],
    [0x1a1d38, 0x242e52, 0x2e466e, 0x3b6288, 0x50829f, 0x74a5b6, 0xa9cdd0],
    [0x14284a, 0x1a426c, 0x205e8a, 0x297ba2, 0x3f9bb4, 0x74c2c6, 0xd0f0e6],
    [0x40292a, 0x69432c, 0x94652f, 0xbb8a38, 0xd9ae48, 0xedcf6a, 0xfaeaa0],
    [0x4f2a30, 0x82463e, 0xb56c50, 0xdb9468, 0xf0b886, 0xfbd7a8, 0xffeed0],
    [0x221a3a, 0x372659, 0x523680, 0x734ca3, 0x976dc0, 0xbd98d8, 0xe2c8ee],
    [0x8a2f22, 0xc2502a, 0xe87a2e, 0xf8a23c, 0xffc45a, 0xffe08a, 0xfff6d0],
];

/// A colour of the palette. Adding to it lightens it along its ramp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub ramp: Ramp,
    /// From 0, the darkest, to 6.
    pub shade: i32,
}

impl Ramp {
    pub const fn at(self, shade: i32) -> Ink {
        Ink { ramp: self, shade }
    }

    /// The shade nearest to a computed brightness.
    pub fn near(self, shade: f32) -> Ink {
        self.at(shade.round() as i32)
    }
}

impl Ink {
    pub fn rgba(self) -> [u8; 4] {
        (SHADES[self.ramp as usize][self.shade.clamp(0, 6) as usize] << 8 | 0xff).to_be_bytes()
    }
}

impl Add<i32> for Ink {
    type Output = Self;

    fn add(self, steps: i32) -> Self {
        self.ramp.at(self.shade + steps)
    }
}

impl Sub<i32> for Ink {
    type Output = Self;

    fn sub(self, steps: i32) -> Self {
        self.ramp.at(self.shade - steps)
    }
}

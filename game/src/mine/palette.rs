//! The flat colours of everything in the mine that is not rock. The forge writes them to textures.

use super::Ore;
use fyrox::core::color::Color;
use glam::Vec2;

/// One texel of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Paint {
    Yellow,
    Ochre,
    Teal,
    Red,
    Cream,
    Steel,
    Iron,
    Rubber,
    Brass,
    Rust,
    Timber,
    DarkTimber,
    PaleTimber,
    Leather,
    Denim,
    Rope,
    Stone,
    DarkStone,
    Flame,
    Spark,
    Gas,
    Copper,
    Azurite,
    Amethyst,
    Starstone,
}

/// How a paint meets the light.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    /// Its colour.
    pub colour: Color,
    /// From 0, a mirror, to 1, chalk.
    pub roughness: f32,
    /// How much of its colour it gives off, from 0 to 1.
    pub emission: f32,
}

impl Paint {
    /// The width of the palette's textures, which are one texel high.
    pub const SLOTS: u32 = 32;

    /// Every paint, in the palette's order.
    #[rustfmt::skip]
    pub const ALL: [Self; 25] = [
        Self::Yellow, Self::Ochre, Self::Teal, Self::Red, Self::Cream, Self::Steel, Self::Iron,
        Self::Rubber, Self::Brass, Self::Rust, Self::Timber, Self::DarkTimber, Self::PaleTimber,
        Self::Leather, Self::Denim, Self::Rope, Self::Stone, Self::DarkStone, Self::Flame,
        Self::Spark, Self::Gas, Self::Copper, Self::Azurite, Self::Amethyst, Self::Starstone,
    ];

    /// The paint of an ore.
    pub fn of(ore: Ore) -> Self {
        [Self::Copper, Self::Azurite, Self::Amethyst, Self::Starstone][ore as usize]
    }

    /// The middle of its texel.
    pub fn uv(self) -> Vec2 {
        Vec2::new((self as u32 as f32 + 0.5) / Self::SLOTS as f32, 0.5)
    }

    /// What the palette's textures hold for it.
    pub fn finish(self) -> Finish {
        let hex = |hex: u32| Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
        let (colour, roughness, emission) = match self {
            Self::Yellow => (hex(0xf5b422), 0.45, 0.0),
            Self::Ochre => (hex(0xd0741c), 0.5, 0.0),
            Self::Teal => (hex(0x2a8f96), 0.45, 0.0),
            Self::Red => (hex(0xcf3d32), 0.5, 0.0),
            Self::Cream => (hex(0xefe3c4), 0.6, 0.0),
            Self::Steel => (hex(0xc4d2e6), 0.35, 0.0),
            Self::Iron => (hex(0x56607a), 0.45, 0.0),
            Self::Rubber => (hex(0x2c2a3a), 0.8, 0.0),
            Self::Brass => (hex(0xd8a850), 0.35, 0.0),
            Self::Rust => (hex(0x9c4c30), 0.8, 0.0),
            Self::Timber => (hex(0x9a6238), 0.9, 0.0),
            Self::DarkTimber => (hex(0x6c4028), 0.9, 0.0),
            Self::PaleTimber => (hex(0xbe8a52), 0.9, 0.0),
            Self::Leather => (hex(0xa85e34), 0.7, 0.0),
            Self::Denim => (hex(0x3a5a8c), 0.95, 0.0),
            Self::Rope => (hex(0xc8b080), 1.0, 0.0),
            Self::Stone => (hex(0xa87860), 0.9, 0.0),
            Self::DarkStone => (hex(0x525478), 0.9, 0.0),
            Self::Flame => (hex(0xffc868), 1.0, 1.0),
            Self::Spark => (hex(0xffeaa0), 1.0, 1.0),
            Self::Gas => (super::cave::Deposit::Gas.colour(), 1.0, 1.0),
            Self::Copper => (Ore::Copper.colour(), 0.3, 0.8),
            Self::Azurite => (Ore::Azurite.colour(), 0.3, 0.8),
            Self::Amethyst => (Ore::Amethyst.colour(), 0.3, 0.8),
            Self::Starstone => (Ore::Starstone.colour(), 0.3, 0.8),
        };
        Finish {
            colour,
            roughness,
            emission,
        }
    }
}

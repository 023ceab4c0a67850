//! The colours of everything in the mine that is not rock.

use super::Ore;
use fyrox::{
    asset::Resource,
    core::{algebra::Vector3, color::Color},
    material::{Material, MaterialResource},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    },
};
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

    /// The palette's textures: each one's binding in the standard shader, and its texels in RGBA.
    pub fn textures() -> [(&'static str, Vec<u8>); 3] {
        let texels = |texel: fn(Finish) -> [u8; 3]| {
            let paints = (0..Self::SLOTS as usize).map(|slot| Self::ALL.get(slot));
            let texels = paints.map(|paint| texel(paint.unwrap_or(&Self::Rubber).finish()));
            texels
                .flat_map(|[red, green, blue]| [red, green, blue, 255])
                .collect()
        };
        [
            (
                "diffuseTexture",
                texels(|it| [it.colour.r, it.colour.g, it.colour.b]),
            ),
            (
                "roughnessTexture",
                texels(|it| [(it.roughness * 255.0) as u8; 3]),
            ),
            (
                "emissionTexture",
                texels(|it| [(it.emission * 255.0) as u8; 3]),
            ),
        ]
    }

    /// A material that shows each paint at its [`uv`](Self::uv).
    pub fn material() -> MaterialResource {
        let mut material = Material::standard();

        for (binding, texels) in Self::textures() {
            material.bind(binding, texture(Self::SLOTS, 1, texels));
        }
        material.set_property("emissionStrength", Vector3::repeat(1.0_f32));
        Resource::new_embedded(material)
    }

    /// What the palette's textures hold for it.
    pub fn finish(self) -> Finish {
        let hex = |hex: u32| Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
        let (colour, roughness, emission) = match self {
            Self::Yellow => (hex(0xf0ac1c), 0.45, 0.0),
            Self::Ochre => (hex(0xd0741c), 0.5, 0.0),
            Self::Teal => (hex(0x2c7c80), 0.45, 0.0),
            Self::Red => (hex(0xb8342a), 0.5, 0.0),
            Self::Cream => (hex(0xefe3c4), 0.6, 0.0),
            Self::Steel => (hex(0xb4c4dc), 0.35, 0.0),
            Self::Iron => (hex(0x4c5462), 0.45, 0.0),
            Self::Rubber => (hex(0x26262c), 0.8, 0.0),
            Self::Brass => (hex(0xd8a850), 0.35, 0.0),
            Self::Rust => (hex(0x9c4c30), 0.8, 0.0),
            Self::Timber => (hex(0x8c6644), 0.9, 0.0),
            Self::DarkTimber => (hex(0x604430), 0.9, 0.0),
            Self::PaleTimber => (hex(0xac8858), 0.9, 0.0),
            Self::Leather => (hex(0xa85e34), 0.7, 0.0),
            Self::Denim => (hex(0x3a5a8c), 0.95, 0.0),
            Self::Rope => (hex(0xc8b080), 1.0, 0.0),
            Self::Stone => (hex(0x8c7868), 0.9, 0.0),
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

/// A texture of RGBA texels, with no mipmaps.
pub(super) fn texture(width: u32, height: u32, texels: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, texels)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    Some(Resource::new_embedded(texture))
}

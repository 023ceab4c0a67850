//! The mine's textures, and the materials that use them.

use super::patterns;
use crate::output::{Output, Result, Sampling, resource};
use diorama_game::mine::{Paint, cave::ROCK_SHADER};
use fyrox::{
    core::color::Color,
    material::{Material, MaterialResource},
};
use image::{Rgba, RgbaImage};
use rand::{Rng, SeedableRng, rngs::StdRng};

pub struct Materials {
    pub rock: MaterialResource,
    /// For all that the kit makes.
    pub prop: MaterialResource,
    pub glass: MaterialResource,
    pub dust: MaterialResource,
    pub daylight: MaterialResource,
}

pub fn forge(output: &mut Output) -> Result<Materials> {
    let mut shaded = |name: &str, source: &str| -> Result<Material> {
        let path = format!("data/mine/{name}.shader");
        output.file(&path, source)?;
        Ok(Material::from_shader(resource(&path)))
    };
    let mut prop = shaded("prop", include_str!("prop.shader"))?;
    let dust = shaded("dust", include_str!("dust.shader"))?;
    let daylight = shaded("daylight", include_str!("daylight.shader"))?;
    let mut png = |name: &str, image, sampling| {
        output.png(&format!("data/mine/{name}.png"), &image, sampling)
    };
    prop.bind(
        "wearTexture",
        png("wear", patterns::wear(), Sampling::TiledSmooth)?,
    );
    prop.bind(
        "normalTexture",
        png("normals", patterns::normals(), Sampling::TiledSmooth)?,
    );

    // Scenes that version 0.1 saved are painted from these.
    let names = ["palette", "palette-roughness", "palette-emission"];
    for (name, (_, texels)) in names.into_iter().zip(Paint::textures()) {
        let image =
            RgbaImage::from_raw(Paint::SLOTS, 1, texels).ok_or("the palette is cut short")?;
        png(name, image, Sampling::Pixels)?;
    }

    let mut rock = Material::from_shader(ROCK_SHADER.resource());
    rock.bind("strataTexture", png("strata", strata(), Sampling::Smooth)?);
    rock.bind(
        "chipsTexture",
        png("chips", patterns::chips(), Sampling::TiledSmooth)?,
    );
    let mut glass = Material::standard();
    glass.set_property("diffuseColor", Color::from_rgba(70, 170, 200, 36));
    let [rock, prop, glass, dust, daylight] =
        [rock, prop, glass, dust, daylight].map(MaterialResource::new_embedded);
    Ok(Materials {
        rock,
        prop,
        glass,
        dust,
        daylight,
    })
}

/// Beds of sandstone over slate over shale over basalt, from 14 m down to -26 m.
fn strata() -> RgbaImage {
    const ROWS: u32 = 1024;
    const FORMATIONS: [(f32, [u32; 4]); 5] = [
        (4.5, [0x7c7c88, 0x8c8890, 0x686878, 0x9c9498]),
        (-1.6, [0x9c8470, 0x80706a, 0xb49c7c, 0x6c6468]),
        (-8.2, [0x6c8498, 0x587088, 0x849cac, 0x60748c]),
        (-15.0, [0x786c90, 0x605878, 0x9080a4, 0x685c7c]),
        (f32::MIN, [0x585058, 0x484450, 0x68585c, 0x504850]),
    ];
    let mut chance = StdRng::seed_from_u64(4);
    let (mut image, mut bed, mut bed_floor) = (RgbaImage::new(1, ROWS), 0, f32::MAX);
    for row in 0..ROWS {
        let height = 14.0 - 40.0 * row as f32 / ROWS as f32;
        if height < bed_floor {
            bed = (bed + chance.gen_range(1..4)) % 4;
            bed_floor = height - 0.2 - chance.r#gen::<f32>().powi(2) * 0.9;
        }
        let formation = FORMATIONS.iter().find(|formation| height > formation.0);
        let [_, red, green, blue] = formation.map_or(0, |found| found.1[bed]).to_be_bytes();
        image.put_pixel(0, row, Rgba([red, green, blue, 255]));
    }
    image
}

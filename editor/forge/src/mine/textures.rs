//! The mine's textures, and the materials that use them.

use crate::output::{Output, Result, Sampling};
use diorama_game::mine::{Finish, Paint, cave::ROCK_SHADER};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    material::{Material, MaterialResource},
};
use glam::{IVec2, Vec2, ivec2};
use image::{
    Rgba, RgbaImage,
    imageops::{self, FilterType},
};
use rand::{Rng, SeedableRng, rngs::StdRng};

pub struct Materials {
    pub rock: MaterialResource,
    pub palette: MaterialResource,
    /// The palette, with an emission that the game raises as the bit heats.
    pub bit: MaterialResource,
    /// The palette, glowing less, so that the facets of a large crystal still show.
    pub crystal: MaterialResource,
    pub glass: MaterialResource,
}

pub fn forge(output: &mut Output) -> Result<Materials> {
    let mut png = |name: &str, image, sampling| {
        output.png(&format!("data/mine/{name}.png"), &image, sampling)
    };
    let grey = |share: f32| [(share * 255.0) as u8; 3];
    let colour = palette(|finish| [finish.colour.r, finish.colour.g, finish.colour.b]);
    let colour = png("palette", colour, Sampling::Pixels)?;
    let roughness = png(
        "palette-roughness",
        palette(|finish| grey(finish.roughness)),
        Sampling::Pixels,
    )?;
    let emission = png(
        "palette-emission",
        palette(|finish| grey(finish.emission)),
        Sampling::Pixels,
    )?;
    let painted = |emission, strength: f32| {
        let mut material = Material::standard();
        material.bind("diffuseTexture", colour.clone());
        material.bind("roughnessTexture", roughness.clone());
        material.bind("emissionTexture", emission);
        material.set_property("emissionStrength", Vector3::repeat(strength));
        MaterialResource::new_embedded(material)
    };

    let mut rock = Material::from_shader(ROCK_SHADER.resource());
    rock.bind("strataTexture", png("strata", strata(), Sampling::Smooth)?);
    rock.bind(
        "chipsTexture",
        png("chips", chips(), Sampling::TiledSmooth)?,
    );
    let mut glass = Material::standard();
    glass.set_property("diffuseColor", Color::from_rgba(110, 200, 220, 50));
    Ok(Materials {
        rock: MaterialResource::new_embedded(rock),
        palette: painted(emission.clone(), 1.0),
        bit: painted(colour.clone(), 0.0),
        crystal: painted(emission, 0.2),
        glass: MaterialResource::new_embedded(glass),
    })
}

fn palette(texel: impl Fn(Finish) -> [u8; 3]) -> RgbaImage {
    RgbaImage::from_fn(Paint::SLOTS, 1, |slot, _| {
        let paint = Paint::ALL.get(slot as usize).unwrap_or(&Paint::Rubber);
        let [red, green, blue] = texel(paint.finish());
        Rgba([red, green, blue, 255])
    })
}

/// Beds of sandstone over slate over shale over basalt, from 14 m down to -26 m.
fn strata() -> RgbaImage {
    const ROWS: u32 = 1024;
    const FORMATIONS: [(f32, [u32; 4]); 5] = [
        (4.5, [0x7a6a86, 0x8c7488, 0x685c7e, 0x9c8490]),
        (-1.6, [0xb4785a, 0x9c604e, 0xc89468, 0x8a5650]),
        (-8.2, [0x5c7896, 0x4c6486, 0x7494a8, 0x56688e]),
        (-15.0, [0x6e5690, 0x584678, 0x86669e, 0x604a74]),
        (f32::MIN, [0x4e4256, 0x3e3648, 0x5e4652, 0x463a4a]),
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

/// A tiling Voronoi pattern, with the channels that the rock's shader describes.
fn chips() -> RgbaImage {
    const SIDE: u32 = 512;
    const CELLS: i32 = 12;
    let mut chance = StdRng::seed_from_u64(9);
    let cells: Vec<[f32; 6]> = (0..CELLS * CELLS).map(|_| chance.r#gen()).collect();
    let cell = |at: IVec2| {
        let wrapped = at.rem_euclid(IVec2::splat(CELLS));
        let dice = cells[(wrapped.y * CELLS + wrapped.x) as usize];
        (at.as_vec2() + Vec2::new(dice[0], dice[1]), dice)
    };
    let sharp = RgbaImage::from_fn(SIDE * 2, SIDE * 2, |x, y| {
        let point = Vec2::new(x as f32, y as f32) * CELLS as f32 / (SIDE * 2) as f32;
        let mut near: [_; 9] = std::array::from_fn(|index| {
            cell(point.as_ivec2() + ivec2(index as i32 % 3, index as i32 / 3) - 1)
        });
        near.sort_by(|a, b| a.0.distance(point).total_cmp(&b.0.distance(point)));
        let (site, dice) = near[0];
        let (mut edge, mut crack) = (1.0_f32, 1.0_f32);
        for &(other, other_dice) in &near[1..] {
            let border = ((site + other) / 2.0 - point).dot((other - site).normalize());
            edge = edge.min(border);
            // Only some borders are cracked, so that the rock does not look paved.
            if (dice[2] + other_dice[2]).fract() < 0.4 {
                crack = crack.min(border / 0.12);
            }
        }
        let seam = (0.35 + 0.65 * dice[5]) * (edge / 0.4).min(1.0);
        Rgba([crack, dice[3], dice[4], seam].map(|share| (share * 255.0) as u8))
    });
    imageops::resize(&sharp, SIDE, SIDE, FilterType::Triangle)
}

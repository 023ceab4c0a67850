//! The ground's atlas and its normal map, laid out as `diorama_game::wilds::tiles` says.

use super::paint::{Canvas, blob, colour_of, leaf, mix, palette::*, pixel, polyline, star};
use diorama_game::wilds::tiles::{CELLS_PER_KIND, WHOLE, coverage};
use fyrox::core::math::Rect;
use glam::{Vec2, vec2, vec3};
use image::{Rgba, RgbaImage};
use rand::{Rng, SeedableRng, rngs::StdRng};

pub const PIXELS: u32 = 80;
/// Each tile is painted this far past its sides, for the filter to read.
const GUTTER: u32 = 4;
const PITCH: u32 = PIXELS + 2 * GUTTER;
const COLUMNS: u32 = 16;

/// In the order that they are stacked.
#[derive(Clone, Copy, PartialEq)]
pub enum Turf {
    Moss,
    Clover,
    Path,
    Snow,
    Ice,
    Flags,
}

impl Turf {
    pub const ALL: [Self; 6] = [
        Self::Moss,
        Self::Clover,
        Self::Path,
        Self::Snow,
        Self::Ice,
        Self::Flags,
    ];

    /// Its body, its lighter and darker marks, and the line at its edge.
    fn colours(self) -> [u32; 4] {
        match self {
            Self::Moss => [0x79a24b, 0x9bb957, 0x5c8f4c, INK],
            Self::Clover => [0x4f8a55, 0x6f9f50, 0x387358, 0x468057],
            Self::Path => [0xd9b877, 0xefd596, 0xb89060, 0x7d7a48],
            Self::Snow => [0xc2dcf6, 0xeaf4fc, 0x9fbcea, INDIGO],
            Self::Ice => [0x6aaedb, 0xb5e8f7, 0x5590cc, 0x5577b8],
            Self::Flags => [0xd2b48e, 0xf0d9a8, 0xa88a7c, 0x54444e],
        }
    }
}

pub fn region(cell: u32) -> Rect<u32> {
    let (x, y) = (cell % COLUMNS * PITCH, cell / COLUMNS * PITCH);
    Rect::new(x + GUTTER, y + GUTTER, PIXELS, PIXELS)
}

/// The colours and the normals.
pub fn paint() -> (RgbaImage, RgbaImage) {
    let cells = Turf::ALL.len() as u32 * CELLS_PER_KIND;
    let mut colours = RgbaImage::new(COLUMNS * PITCH, cells / COLUMNS * PITCH);
    let mut normals = colours.clone();
    let mut rng = StdRng::seed_from_u64(3);
    let place = |index: u32| {
        let texel = vec2((index % PITCH) as f32, (index / PITCH) as f32);
        (texel + 0.5 - GUTTER as f32) / PIXELS as f32
    };
    let scallops: Vec<f32> = (0..PITCH * PITCH)
        .map(|index| scallop(place(index)))
        .collect();
    for cell in 0..cells {
        let turf = Turf::ALL[(cell / CELLS_PER_KIND) as usize];
        let [body, light, dark, edge] = turf.colours();
        let mut tile = surface(turf, cell, &mut rng).image(edge);
        if turf != Turf::Flags && cell % CELLS_PER_KIND < WHOLE {
            let (line, lip, roughness) = match turf {
                Turf::Moss => (0.04, light, 1.0),
                Turf::Snow => (0.035, light, 0.6),
                Turf::Ice => (0.03, dark, 0.3),
                Turf::Path => (0.025, mix(body, dark, 0.7), -1.0),
                _ => (0.02, body, 1.3),
            };
            for (index, texel) in tile.pixels_mut().enumerate() {
                let at = place(index as u32).clamp(Vec2::ZERO, Vec2::ONE);
                let depth = coverage(cell, at) - 0.47 + scallops[index] * roughness;
                let past = |threshold: f32| (depth - threshold) * PIXELS as f32 + 0.5;
                let inside = mix(lip, colour_of(*texel), past(line + 0.08));
                *texel = pixel(mix(edge, inside, past(line)), past(0.0) / 2.0 + 0.25);
            }
        }
        let corner = region(cell)
            .position
            .map(|pixels| i64::from(pixels - GUTTER));
        image::imageops::replace(&mut normals, &relief(&tile), corner.x, corner.y);
        image::imageops::replace(&mut colours, &tile, corner.x, corner.y);
    }
    (colours, normals)
}

/// Round bumps that repeat with the tile, to push an edge in and out.
fn scallop(at: Vec2) -> f32 {
    let bump = |index: u32| {
        let centre = (vec2(0.7549, 0.5698) * index as f32).fract();
        let offset = at - centre;
        (offset - offset.round()).length_squared()
    };
    0.04 - (0..12).map(bump).fold(f32::MAX, f32::min) * 2.4
}

/// Takes what is light as high.
fn relief(tile: &RgbaImage) -> RgbaImage {
    let height = |x: u32, y: u32| {
        let Rgba([red, green, ..]) = *tile.get_pixel(x.min(PITCH - 1), y.min(PITCH - 1));
        (f32::from(red) + f32::from(green)) / 510.0
    };
    RgbaImage::from_fn(PITCH, PITCH, |x, y| {
        let right = height(x + 2, y) - height(x.saturating_sub(2), y);
        let up = height(x, y.saturating_sub(2)) - height(x, y + 2);
        let slope = (vec2(-right, -up) * 2.6).clamp_length_max(0.7);
        let normal = vec3(slope.x, slope.y, 1.0).normalize() * 127.0 + 128.0;
        Rgba([normal.x as u8, normal.y as u8, normal.z as u8, 255])
    })
}

/// Marks keep clear of a tile's sides, so that any two tiles meet with no seam.
fn surface(turf: Turf, cell: u32, rng: &mut StdRng) -> Canvas {
    let [body, light, dark, _] = turf.colours();
    let mut canvas = Canvas::new(PITCH, PITCH);
    canvas.origin = Vec2::splat(GUTTER as f32);
    if turf == Turf::Flags {
        flagstones(&mut canvas, cell, rng);
        return canvas;
    }
    canvas.flood(body);
    let mut anywhere = |margin: f32| {
        let mut across = || rng.gen_range(margin..PIXELS as f32 - margin);
        vec2(across(), across())
    };
    for shade in [light, dark, light, dark] {
        let (at, size) = (anywhere(19.0), anywhere(0.0) / 9.0 + vec2(9.0, 5.0));
        let corners = [
            (-1.0, -0.7),
            (0.2, -1.2),
            (1.1, -0.4),
            (0.8, 1.0),
            (-0.9, 0.9),
        ];
        let dab = blob(&corners.map(|corner| at + Vec2::from(corner) * size));
        canvas.fill(&dab, mix(body, shade, 0.2));
    }
    for mark in 0..cell % 4 {
        let (at, shade) = (anywhere(16.0), [dark, light, dark][mark as usize]);
        match turf {
            Turf::Moss | Turf::Clover => {
                for lean in [-1.0, 0.1, 1.0_f32] {
                    let tip = at + vec2(lean * 10.0, lean.abs() * 4.0 - 15.0);
                    canvas.fill(&leaf(at + Vec2::X * lean * 3.0, tip, 3.0, lean), shade);
                }
            }
            Turf::Path => {
                let pebble = |at: Vec2| leaf(at - Vec2::X * 6.0, at + Vec2::X * 6.0, 6.5, 0.0);
                canvas.fill(&pebble(at + Vec2::Y * 2.0), dark);
                canvas.fill(&pebble(at), mix(body, shade, 0.7));
            }
            Turf::Snow if mark == 1 => canvas.fill(&star(at, 4, 5.0, 1.5), light),
            Turf::Snow => canvas.fill(
                &leaf(at - Vec2::X * 14.0, at + Vec2::X * 14.0, 2.5, 5.0),
                shade,
            ),
            Turf::Ice | Turf::Flags => {
                let streak = polyline(&[at - vec2(9.0, -11.0), at + vec2(9.0, -11.0)]);
                canvas.line(&streak, mix(body, light, 0.7), 1.5 + mark as f32);
            }
        }
    }
    canvas
}

/// Whole stones, left out where the tile is bare, so that paving ends raggedly.
fn flagstones(canvas: &mut Canvas, cell: u32, rng: &mut StdRng) {
    let [body, light, dark, grout] = Turf::Flags.colours();
    let cut = vec2(rng.gen_range(0.4..0.6), rng.gen_range(0.4..0.6));
    let (far, near) = (vec2(cut.x, 0.0), vec2(cut.x, 1.0));
    let (left, right) = (vec2(0.0, cut.y), vec2(1.0, cut.y));
    let pattern = if cell % CELLS_PER_KIND < WHOLE {
        0
    } else {
        cell % 5
    };
    let stones: &[(Vec2, Vec2)] = match pattern {
        0 => &[
            (Vec2::ZERO, cut),
            (far, right),
            (left, near),
            (cut, Vec2::ONE),
        ],
        1 => &[(Vec2::ZERO, right), (left, near), (cut, Vec2::ONE)],
        2 => &[(Vec2::ZERO, near), (far, Vec2::ONE)],
        _ => &[(Vec2::ZERO, Vec2::ONE)],
    };
    for &(low, high) in stones {
        if coverage(cell, low.midpoint(high)) < 0.45 {
            continue;
        }
        let (low, high) = (low * PIXELS as f32 + 3.5, high * PIXELS as f32 - 3.5);
        let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y)];
        let outline: Vec<Vec2> = (0..4)
            .flat_map(|index| {
                let (corner, next) = (corners[index], corners[(index + 1) % 4]);
                let chip = rng.gen_range(7.0..15.0);
                [
                    corner,
                    corner.move_towards(next, chip),
                    next.move_towards(corner, chip),
                ]
            })
            .collect();
        let tone = mix(
            body,
            [light, dark][rng.gen_range(0..2)],
            rng.gen_range(0.0..0.45),
        );
        let inset = |by: Vec2| -> Vec<Vec2> {
            let (middle, shrink) = (low.midpoint(high), 1.0 - 5.0 / (high - low));
            outline
                .iter()
                .map(|&point| middle + (point - middle) * shrink + by)
                .collect()
        };
        canvas.inked(
            &[(blob(&outline), mix(tone, dark, 0.7))],
            mix(grout, dark, 0.3),
            2.2,
        );
        canvas.fill(&blob(&inset(vec2(-1.0, -2.0))), mix(tone, light, 0.6));
        canvas.fill(&blob(&inset(vec2(0.5, 0.0))), tone);
        if rng.gen_bool(0.25) {
            let start = vec2(low.midpoint(high).x, low.y);
            let crack = [(0.0, 0.0), (-5.0, 9.0), (3.0, 15.0), (-2.0, 24.0)];
            canvas.line(
                &polyline(&crack.map(|step| start + Vec2::from(step))),
                dark,
                2.0,
            );
        }
    }
}

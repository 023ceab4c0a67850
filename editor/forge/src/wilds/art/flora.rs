//! Grass, ferns, flowers and reeds, and the litter that lies flat among them.

use super::paint::{Canvas, around, blob, disc, leaf, mix, palette::*, polyline};
use fyrox::core::math::Rect;
use glam::{Vec2, vec2};
use image::RgbaImage;
use rand::{Rng, SeedableRng, rngs::StdRng};

pub const PIXELS_PER_METRE: f32 = 100.0;
const CELL: u32 = 144;
const COLUMNS: u32 = 7;
const LEAF_INK: u32 = 0x1d3340;

#[derive(Clone, Copy, PartialEq)]
pub enum Plant {
    Tuft,
    Grass,
    Wheat,
    Fern,
    Poppies,
    Daisies,
    Bush,
    Reeds,
    Toadstools,
    FrostGrass,
    FrostBush,
    FallenLeaves,
    Pebbles,
    LilyPad,
}

impl Plant {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::Tuft, Self::Grass, Self::Wheat, Self::Fern, Self::Poppies, Self::Daisies, Self::Bush,
        Self::Reeds, Self::Toadstools, Self::FrostGrass, Self::FrostBush, Self::FallenLeaves,
        Self::Pebbles, Self::LilyPad,
    ];

    /// No larger than the plant, since clear pixels cost as much to draw as any.
    pub fn region(self) -> Rect<u32> {
        let (width, height) = match self {
            Self::Tuft | Self::Toadstools => (84, 60),
            Self::Poppies | Self::Daisies | Self::FrostGrass => (100, 84),
            Self::Grass | Self::Wheat => (124, 108),
            Self::Fern | Self::Bush | Self::FrostBush => (136, 100),
            Self::Reeds => (90, 138),
            Self::FallenLeaves | Self::Pebbles | Self::LilyPad => (104, 104),
        };
        let (column, row) = (self as u32 % COLUMNS, self as u32 / COLUMNS);
        Rect::new(
            column * CELL + (CELL - width) / 2,
            (row + 1) * CELL - height - 2,
            width,
            height,
        )
    }
}

pub fn paint() -> RgbaImage {
    let mut canvas = Canvas::new(COLUMNS * CELL, 2 * CELL);
    let rng = &mut StdRng::seed_from_u64(8);
    for plant in Plant::ALL {
        let Rect { position, size } = plant.region();
        canvas.origin = vec2(
            (position.x + size.x / 2) as f32,
            (position.y + size.y - 5) as f32,
        );
        let canvas = &mut canvas;
        match plant {
            Plant::Tuft => blades(canvas, rng, 5, vec2(32.0, 48.0), [0x4f8a55, 0xa3c05a]),
            Plant::Grass => blades(canvas, rng, 7, vec2(52.0, 96.0), [0x3a7d5c, 0x8db853]),
            Plant::Wheat => blades(canvas, rng, 7, vec2(52.0, 96.0), [0xb98a42, 0xf3d06e]),
            Plant::FrostGrass => blades(canvas, rng, 5, vec2(40.0, 72.0), [0x5a7cc0, 0xc9ecf8]),
            Plant::Fern => fern(canvas),
            Plant::Poppies => flowers(canvas, rng, CORAL, PLUM),
            Plant::Daisies => flowers(canvas, rng, CREAM, AMBER),
            Plant::Bush => bush(canvas, rng, [0x2b6660, 0x468c5c, 0x86b455], AMBER),
            Plant::FrostBush => bush(canvas, rng, [0x2f5580, 0x3f8a94, 0xe4eefa], CORAL),
            Plant::Reeds => reeds(canvas, rng),
            Plant::Toadstools => toadstools(canvas),
            Plant::FallenLeaves | Plant::Pebbles => litter(canvas, rng, plant),
            Plant::LilyPad => lily_pad(canvas),
        }
    }
    canvas.image(LEAF_INK)
}

/// A fan that fills `size` to each side and upwards, dark behind and light in front.
fn blades(
    canvas: &mut Canvas,
    rng: &mut StdRng,
    count: usize,
    size: Vec2,
    [dark, light]: [u32; 2],
) {
    let mut shapes = Vec::new();
    for (row, scale) in [(0, 1.0), (1, 0.68)] {
        let count = count - row * 2;
        for blade in 0..count {
            let lean = blade as f32 / (count - 1) as f32 * 2.0 - 1.0;
            let height = (1.0 - 0.4 * lean * lean) * rng.gen_range(0.8..1.0);
            let (root, tip) = (
                vec2(lean * size.x * 0.25, 0.0),
                vec2(lean, -height) * size * scale,
            );
            let colour = mix(dark, light, row as f32 * 0.55 + rng.gen_range(0.0..0.45));
            shapes.push((leaf(root, tip, 5.0 + size.x * 0.13, -lean * 9.0), colour));
        }
    }
    canvas.inked(&shapes, mix(LEAF_INK, dark, 0.25), 2.4);
}

fn fern(canvas: &mut Canvas) {
    for (lean, shade) in [
        (-1.0, 0.0),
        (1.0, 0.1),
        (-0.5, 0.45),
        (0.55, 0.35),
        (0.0, 0.8_f32),
    ] {
        let tip = vec2(lean * 60.0, lean * lean * 52.0 - 88.0);
        let colour = mix(0x2a6f6c, 0x62b58a, shade);
        canvas.inked(
            &[(leaf(Vec2::ZERO, tip, 21.0, -lean * 14.0), colour)],
            LEAF_INK,
            2.4,
        );
        canvas.fill(
            &leaf(Vec2::ZERO, tip * 0.85, 2.5, -lean * 13.0),
            mix(colour, CREAM, 0.35),
        );
    }
}

fn flowers(canvas: &mut Canvas, rng: &mut StdRng, petal: u32, heart: u32) {
    for head in [vec2(-27.0, -42.0), vec2(3.0, -60.0), vec2(29.0, -36.0)] {
        canvas.inked(
            &[(leaf(Vec2::ZERO, head, 3.0, -head.x * 0.3), MOSS)],
            LEAF_INK,
            1.8,
        );
        let petals = around(head, 5, |_| 7.5)
            .into_iter()
            .map(|at| (disc(at, 6.0), petal));
        canvas.inked(&petals.collect::<Vec<_>>(), LEAF_INK, 2.2);
        canvas.fill(&disc(head, 4.0), heart);
    }
    blades(canvas, rng, 4, vec2(24.0, 30.0), [0x4f8a55, 0x8db853]);
}

fn bush(canvas: &mut Canvas, rng: &mut StdRng, shades: [u32; 3], berry: u32) {
    let clumps = [
        (-36.0, -27.0),
        (36.0, -26.0),
        (-16.0, -58.0),
        (19.0, -55.0),
        (0.0, -27.0),
    ];
    let mut shapes = Vec::new();
    for centre in clumps.map(Vec2::from) {
        for (layer, &shade) in shades.iter().enumerate() {
            let layer = layer as f32;
            let radius = |index: usize| (30.0 - layer * 6.5) * [1.0, 0.78][index % 2];
            shapes.push((
                blob(&around(centre - vec2(1.5, 4.5) * layer, 16, radius)),
                shade,
            ));
        }
    }
    canvas.inked(&shapes, LEAF_INK, 2.6);
    for _ in 0..5 {
        let at = vec2(rng.gen_range(-44.0..44.0), rng.gen_range(-50.0..-14.0));
        canvas.inked(&[(disc(at, 4.0), berry)], LEAF_INK, 1.5);
    }
}

fn reeds(canvas: &mut Canvas, rng: &mut StdRng) {
    for head in [vec2(-20.0, -104.0), vec2(2.0, -126.0), vec2(23.0, -112.0)] {
        let (root, neck) = (vec2(head.x * 0.3, 0.0), head + vec2(-head.x * 0.16, 30.0));
        canvas.inked(&[(leaf(root, head, 3.5, 0.0), MOSS)], LEAF_INK, 2.0);
        let spike = polyline(&[neck, head.lerp(neck, 0.25)]);
        canvas.line(&spike, LEAF_INK, 14.0);
        canvas.line(&spike, 0xb8683f, 9.5);
    }
    blades(canvas, rng, 5, vec2(36.0, 96.0), [TEAL, 0x9bc060]);
}

fn toadstools(canvas: &mut Canvas) {
    for (foot, size) in [(-8.0, 1.0), (20.0, 0.62)] {
        let at = |x: f32, y: f32| vec2(foot + x * size, y * size);
        let stem = [at(-8.0, 2.0), at(-5.0, -30.0), at(5.0, -30.0), at(8.0, 2.0)];
        canvas.inked(&[(blob(&stem), CREAM)], INK, 2.2);
        let cap = [
            at(-30.0, -20.0),
            at(-17.0, -50.0),
            at(17.0, -50.0),
            at(30.0, -20.0),
        ];
        canvas.inked(&[(blob(&cap), CORAL)], INK, 2.2);
        canvas.fill(&disc(at(-9.0, -37.0), 4.5 * size), CREAM);
        canvas.fill(&disc(at(10.0, -32.0), 3.5 * size), CREAM);
    }
}

fn litter(canvas: &mut Canvas, rng: &mut StdRng, plant: Plant) {
    let places = around(vec2(0.0, -47.0), 5, |_| rng.gen_range(14.0..34.0));
    for (index, at) in places.into_iter().enumerate() {
        if plant == Plant::FallenLeaves {
            let along = Vec2::from_angle(rng.gen_range(0.0..6.0)) * 13.0;
            let colour = [AMBER, 0xe8794a, 0xf6c458][index % 3];
            canvas.inked(
                &[(leaf(at - along, at + along, 12.0, 0.0), colour)],
                0x8a5040,
                1.6,
            );
        } else if index % 2 == 0 {
            let outline = |at, size: f32| blob(&around(at, 5, |_| size + index as f32));
            canvas.inked(&[(outline(at, 9.0), 0x8f7a96)], PLUM, 2.0);
            canvas.fill(&outline(at - vec2(1.0, 2.5), 6.0), 0xcdb3ab);
        }
    }
}

fn lily_pad(canvas: &mut Canvas) {
    let centre = vec2(0.0, -47.0);
    let outline = |size: f32| {
        blob(&around(
            centre,
            14,
            |index| if index == 3 { -8.0 } else { size },
        ))
    };
    canvas.inked(
        &[(outline(36.0), MOSS), (outline(28.0), 0x93b957)],
        LEAF_INK,
        2.6,
    );
    let flower = centre - vec2(14.0, 8.0);
    let petals = around(flower, 6, |_| 17.0)
        .into_iter()
        .map(|tip| (leaf(flower, tip, 9.0, 0.0), 0xffb3b0));
    canvas.inked(&petals.collect::<Vec<_>>(), LEAF_INK, 1.8);
    canvas.fill(&disc(flower, 4.0), SPARK);
}

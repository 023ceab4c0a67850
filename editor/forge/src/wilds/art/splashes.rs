//! What the elements leave on the ground and on their victims, and the shapes of particles.

use super::paint::{Canvas, around, blob, disc, leaf, mix, palette::*, polygon, polyline, star};
use diorama_game::wilds::Element;
use glam::{Vec2, vec2};
use image::RgbaImage;
use rand::{Rng, SeedableRng, rngs::StdRng};

const CENTRE: Vec2 = Vec2::ZERO;

pub fn splash(element: Element) -> RgbaImage {
    let mut rng = StdRng::seed_from_u64(element as u64);
    let mut canvas = Canvas::centred(256);
    let [edge, body, light] = match element {
        Element::Fire => [0x40203a, 0x8f3040, AMBER],
        Element::Poison => [0x24504a, 0x6cbb3c, 0xc9f25c],
        Element::Frost => [0x4a6cb8, 0x92dcf2, 0xf0fcff],
        Element::Storm => [0x33285e, 0x54408c, SPARK],
    };
    let dent = [0.72, 0.74, 0.6, 0.5][element as usize];
    let rim = around(CENTRE, 18, |index| {
        [118.0, 118.0 * dent][index % 2] * rng.gen_range(0.82..1.0)
    });
    let shape = |scale: f32| {
        let rim: Vec<Vec2> = rim.iter().map(|&point| point * scale).collect();
        if matches!(element, Element::Fire | Element::Poison) {
            blob(&rim)
        } else {
            polygon(&rim)
        }
    };
    canvas.inked(
        &[(shape(1.0), body), (shape(0.68), mix(body, light, 0.3))],
        edge,
        5.0,
    );
    for (index, tip) in around(CENTRE, 7, |_| rng.gen_range(45.0..78.0))
        .into_iter()
        .enumerate()
    {
        match element {
            Element::Poison => {
                let size = 6.0 + (index % 3) as f32 * 4.0;
                canvas.line(&disc(tip * 0.85, size), light, 4.0);
                canvas.inked(
                    &[(disc(tip.normalize() * 112.0, size * 0.55), body)],
                    edge,
                    3.0,
                );
            }
            Element::Frost => canvas.fill(&leaf(CENTRE, tip * 1.15, 9.0, 0.0), light),
            Element::Fire | Element::Storm => {
                let kink = tip.perp() * 0.18;
                let crack = [CENTRE, tip * 0.4 + kink, tip * 0.65 - kink, tip * 1.1];
                canvas.line(&polyline(&crack), light, 5.0);
            }
        }
    }
    canvas.image(edge)
}

/// A white ring of runes, to be tinted.
pub fn runes() -> RgbaImage {
    let mut rng = StdRng::seed_from_u64(2);
    let mut canvas = Canvas::centred(384);
    canvas.line(&disc(CENTRE, 184.0), 0xffffff, 6.0);
    canvas.line(&disc(CENTRE, 142.0), 0xffffff, 3.0);
    for turn in [1.0, -1.0] {
        canvas.line(
            &polygon(&around(CENTRE, 3, |_| 142.0 * turn)),
            0xffffff,
            3.0,
        );
    }
    for place in around(CENTRE, 20, |_| 162.0) {
        let out = place.normalize() * 11.0;
        let mut twig = || {
            place
                + out * rng.gen_range(-1..=1) as f32
                + out.perp() * [-0.8, 0.8][rng.gen_range(0..2)]
        };
        canvas.line(
            &polyline(&[twig(), place + out, place - out, twig()]),
            0xffffff,
            3.5,
        );
    }
    canvas.image(0xffffff)
}

pub fn arrow() -> RgbaImage {
    let mut canvas = Canvas::centred(64);
    let corners = [
        vec2(0.0, -24.0),
        vec2(22.0, 22.0),
        vec2(0.0, 10.0),
        vec2(-22.0, 22.0),
    ];
    canvas.inked(&[(polygon(&corners), 0xffffff)], INK, 4.0);
    canvas.image(INK)
}

/// The engine's particles read only red, as both colour and opacity.
pub fn mote() -> RgbaImage {
    let mut canvas = Canvas::centred(32);
    canvas.flood(0);
    canvas.fill(&disc(CENTRE, 14.0), 0xffffff);
    canvas.image(0)
}

pub fn glint() -> RgbaImage {
    let mut canvas = Canvas::centred(64);
    canvas.flood(0);
    canvas.fill(&star(CENTRE, 4, 30.0, 10.0), 0xffffff);
    canvas.image(0)
}

/// A status's repeating highlight, in white.
pub fn overlay(element: Element) -> RgbaImage {
    const SIDE: f32 = 128.0;
    let mut canvas = Canvas::new(SIDE as u32, SIDE as u32);
    for copy in 0..9 {
        canvas.origin = (vec2((copy % 3) as f32, (copy / 3) as f32) - 1.0) * SIDE;
        for index in 0..11 {
            let at = (vec2(0.7549, 0.5698) * index as f32).fract() * SIDE;
            let size = 0.7 + (index % 3) as f32 * 0.25;
            let to = |x: f32, y: f32| at + vec2(x, y) * size;
            match element {
                Element::Fire => canvas.fill(&leaf(at, to(3.0, -42.0), 13.0, 5.0), 0xffffff),
                Element::Poison => canvas.line(&disc(at, 8.0 * size), 0xffffff, 4.0),
                Element::Frost => {
                    let shard = [at, to(2.0, -22.0), to(16.0, -38.0), to(14.0, -12.0)];
                    canvas.fill(&polygon(&shard), 0xffffff);
                }
                Element::Storm => {
                    let zigzag = [at, to(10.0, -10.0), to(2.0, -15.0), to(13.0, -28.0)];
                    canvas.line(&polyline(&zigzag), 0xffffff, 3.5);
                }
            }
        }
    }
    canvas.image(0xffffff)
}

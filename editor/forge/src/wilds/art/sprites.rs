//! Flipbooks of spells, blasts and loot: one to a row of the atlas.

use super::paint::{
    Canvas, around, blob, disc, leaf, mix, palette::*, points, polygon, polyline, ramp, star,
};
use fyrox::core::math::Rect;
use glam::{Vec2, vec2};
use image::RgbaImage;
use std::f32::consts::{PI, TAU};

pub const FRAMES: u32 = 8;
pub const CELL: u32 = 128;
const CENTRE: Vec2 = Vec2::ZERO;
const PEN: f32 = 3.5;

/// Bolts and the arc point to the right.
#[derive(Clone, Copy, PartialEq)]
pub enum Sprite {
    Flame,
    Blast,
    Smoke,
    Spark,
    Fireball,
    Venom,
    Icicle,
    Lightning,
    Orb,
    Gem,
    Stars,
    /// Not a flipbook: the frames are a heart, a flask, ice shards, a skull and a plain bar.
    Icons,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Heart,
    Flask,
    Shards,
    Skull,
    Bar,
}

impl Sprite {
    pub fn region(self) -> Rect<u32> {
        Rect::new(0, self as u32 * CELL, FRAMES * CELL, CELL)
    }
}

impl Icon {
    pub fn region(self) -> Rect<u32> {
        let (x, y) = (self as u32 * CELL, Sprite::Icons as u32 * CELL);
        match self {
            Self::Bar => Rect::new(x + 4, y + 54, 120, 20),
            _ => Rect::new(x, y, CELL, CELL),
        }
    }
}

pub fn paint() -> RgbaImage {
    let rows: [fn(&mut Canvas, f32); 12] = [
        flame, blast, smoke, spark, fireball, venom, icicle, lightning, orb, gem, stars, icons,
    ];
    let mut canvas = Canvas::new(FRAMES * CELL, rows.len() as u32 * CELL);
    for (row, draw) in rows.into_iter().enumerate() {
        for frame in 0..FRAMES {
            canvas.origin = (vec2(frame as f32, row as f32) + 0.5) * CELL as f32;
            draw(&mut canvas, frame as f32 / FRAMES as f32);
        }
    }
    canvas.image(INK)
}

fn wave(time: f32, offset: f32) -> f32 {
    (time * TAU + offset).sin()
}

/// Three tongues that lick upwards from a round foot at (0, 50), and a fleck that breaks off.
fn tongues(canvas: &mut Canvas, time: f32, place: impl Fn(Vec2) -> Vec2) {
    let mut shapes = Vec::new();
    for (size, colour) in [(1.0, CORAL), (0.74, AMBER), (0.42, CREAM)] {
        let tip = |x: f32, y: f32, phase| {
            vec2(
                x + wave(time, phase + size * 2.0) * 7.0,
                y + wave(time, phase + 1.6) * 10.0,
            )
        };
        let (left, middle, right) = (
            tip(-29.0, -58.0, 2.0),
            tip(0.0, -92.0, 0.0),
            tip(28.0, -64.0, 4.0),
        );
        let sway = wave(time, -1.5) * 7.0;
        let outline = [
            vec2(-26.0, 2.0),
            vec2(-42.0, -28.0),
            left,
            left,
            vec2(-17.0 + sway, -42.0),
            vec2(-16.0 + sway, -66.0),
            middle,
            middle,
            vec2(19.0 + sway, -62.0),
            vec2(15.0 + sway, -40.0),
            right,
            right,
            vec2(42.0, -28.0),
            vec2(26.0, 2.0),
        ];
        shapes.push((
            blob(&outline.map(|point| place(point * size + vec2(0.0, 44.0 + size * 6.0)))),
            colour,
        ));
    }
    shapes.push((
        disc(
            place(vec2(18.0 - time * 8.0, -28.0 - time * 28.0)),
            6.0 * (1.0 - time),
        ),
        AMBER,
    ));
    canvas.inked(&shapes, 0x7a2440, 3.0);
}

fn flame(canvas: &mut Canvas, time: f32) {
    tongues(canvas, time, |point| point);
}

fn fireball(canvas: &mut Canvas, time: f32) {
    tongues(canvas, time, |point| vec2(point.y, point.x * 0.7));
}

/// A cloud that swells, then is eaten away from within until only wisps are left.
fn billow(canvas: &mut Canvas, time: f32, shades: &[u32]) {
    let growth = 0.5 + 0.5 * (time * 1.4).min(1.0).sqrt();
    let rim = around(CENTRE, 10, |index| [38.0, 33.0, 41.0][index % 3] * growth);
    let puffs = rim
        .into_iter()
        .zip([19.0, 23.0, 15.0].into_iter().cycle())
        .chain([(CENTRE, 33.0)]);
    let mut shapes = Vec::new();
    for (layer, scale) in [(0.0, 1.0), (1.0, 0.86), (2.0, 0.6)] {
        let colour = ramp(shades, time * 0.9 + 0.35 - layer * 0.2);
        let lit = |(at, size): (Vec2, f32)| {
            (
                disc(
                    at * (0.3 + scale * 0.7) - vec2(1.0, 2.0) * layer,
                    size * growth * scale,
                ),
                colour,
            )
        };
        shapes.extend(puffs.clone().map(lit));
    }
    canvas.inked(&shapes, mix(ramp(shades, time + 0.5), INK, 0.6), 1.5);
    let bite = (time - 0.25) * 1.55;
    if bite > 0.0 {
        for at in around(vec2(1.0, 3.0), 5, |index| [28.0, 23.0][index % 2] * bite) {
            canvas.erase(&disc(at, 31.0 * bite));
        }
    }
}

fn blast(canvas: &mut Canvas, time: f32) {
    if time < 0.2 {
        let flash = star(CENTRE, 9, 44.0 + time * 120.0, 24.0 + time * 80.0);
        canvas.inked(&[(flash, CREAM)], AMBER, 2.0);
    }
    billow(canvas, time, &[CREAM, SPARK, AMBER, CORAL, PLUM]);
}

fn smoke(canvas: &mut Canvas, time: f32) {
    billow(canvas, time, &[0xffffff, CREAM, 0xc9b8dc]);
}

fn spark(canvas: &mut Canvas, time: f32) {
    let (near, far) = (time * 52.0, 34.0 + time.sqrt() * 26.0);
    for (index, ray) in around(CENTRE, 7, |index| [1.0, 0.7][index % 2])
        .into_iter()
        .enumerate()
    {
        let width = (13.0 - index as f32) * (1.0 - time);
        canvas.inked(
            &[(leaf(ray * near, ray * far, width, 0.0), 0xffffff)],
            0xd8c8c8,
            1.0,
        );
    }
    if time < 0.3 {
        canvas.fill(
            &star(CENTRE, 4, 40.0 - time * 90.0, 16.0 - time * 40.0),
            0xffffff,
        );
    }
}

fn venom(canvas: &mut Canvas, time: f32) {
    let head = vec2(22.0, 0.0);
    let wobble = |index: usize| 30.0 + wave(time, index as f32 * 2.4) * 4.0;
    let mut shapes = vec![(blob(&around(head, 8, wobble)), 0x6cbb3c)];
    for drop in 0..3 {
        let behind = (drop as f32 + time) / 3.0;
        let at = vec2(-behind * 56.0, wave(behind, 0.0) * 7.0);
        shapes.push((disc(at, 17.0 * (1.0 - behind)), 0x6cbb3c));
    }
    shapes.push((disc(head - vec2(0.0, 3.0), 19.0), VENOM));
    shapes.push((disc(head + vec2(6.0, -9.0), 6.0), CREAM));
    canvas.inked(&shapes, 0x1d4038, PEN);
}

fn icicle(canvas: &mut Canvas, time: f32) {
    let [tip, top, tail, bottom] = points([(58.0, 0.0), (8.0, -17.0), (-36.0, 0.0), (8.0, 17.0)]);
    let facets = [
        (polygon(&[tip, top, tail, bottom]), 0x58aee8),
        (polygon(&[tip, top, tail]), 0xdff8ff),
    ];
    canvas.inked(&facets, INDIGO, PEN);
    let twinkle = vec2(-30.0 - time * 22.0, wave(time, 0.0) * 14.0);
    canvas.fill(
        &star(twinkle, 4, 12.0 * (1.0 - time), 4.0 * (1.0 - time)),
        0xffffff,
    );
}

fn lightning(canvas: &mut Canvas, time: f32) {
    let kink = |index: usize| {
        let swing = if index.is_multiple_of(7) {
            0.0
        } else {
            [1.0, -1.0][index % 2]
        };
        vec2(
            index as f32 * 15.5 - 54.0,
            swing * (9.0 + wave(time * 3.0, index as f32 * 2.2) * 9.0),
        )
    };
    let bolt = polyline(&(0..8).map(kink).collect::<Vec<_>>());
    for (colour, width) in [(0x6a3fb0, 16.0), (SPARK, 10.0), (0xffffff, 4.0)] {
        canvas.line(&bolt, colour, width);
    }
}

fn orb(canvas: &mut Canvas, time: f32) {
    let flare = |index: usize| [56.0, 36.0][index % 2] + wave(time, index as f32 * 1.3) * 6.0;
    let core = 19.0 + wave(time, 0.0) * 3.0;
    let shapes = [
        (blob(&around(CENTRE, 16, flare)), 0xc42a86),
        (disc(CENTRE, 31.0), HEX),
        (disc(CENTRE, core), CREAM),
    ];
    canvas.inked(&shapes, INK, 6.0);
}

fn gem(canvas: &mut Canvas, time: f32) {
    let (top, bottom) = (vec2(0.0, -50.0), vec2(0.0, 54.0));
    let girdle = |facet: f32| {
        vec2(
            ((facet + time) / 4.0 * PI).clamp(0.0, PI).cos() * -38.0,
            -10.0,
        )
    };
    canvas.inked(
        &[(polygon(&[top, girdle(-1.0), bottom, girdle(4.0)]), AMBER)],
        INK,
        6.0,
    );
    for facet in -1..4 {
        let (from, to) = (girdle(facet as f32), girdle(facet as f32 + 1.0));
        let shade = (facet as f32 + time + 0.5) / 4.0;
        canvas.fill(
            &polygon(&[top, from, to]),
            ramp(&[SPARK, 0xffffff, SPARK, AMBER], shade),
        );
        canvas.fill(
            &polygon(&[bottom, from, to]),
            ramp(&[AMBER, SPARK, AMBER, CORAL], shade),
        );
    }
}

fn stars(canvas: &mut Canvas, time: f32) {
    for index in 0..3 {
        let orbit = Vec2::from_angle((index as f32 + time) / 3.0 * TAU);
        let size = 15.0 + orbit.y * 4.0;
        canvas.inked(
            &[(star(orbit * vec2(42.0, 15.0), 5, size, size * 0.5), SPARK)],
            INK,
            3.0,
        );
    }
}

fn icons(canvas: &mut Canvas, time: f32) {
    let all = [
        Icon::Heart,
        Icon::Flask,
        Icon::Shards,
        Icon::Skull,
        Icon::Bar,
    ];
    match all.get((time * FRAMES as f32) as usize) {
        Some(Icon::Heart) => {
            let point = polygon(&points([
                (-42.0, 2.0),
                (0.0, -10.0),
                (42.0, 2.0),
                (0.0, 48.0),
            ]));
            let lobe = |x: f32| (disc(vec2(x, -16.0), 26.0), CORAL);
            canvas.inked(&[(point, CORAL), lobe(-23.0), lobe(23.0)], INK, 6.0);
            canvas.fill(
                &leaf(vec2(-38.0, -12.0), vec2(-18.0, -32.0), 9.0, -5.0),
                CREAM,
            );
        }
        Some(Icon::Flask) => {
            let neck = |half: f32, top: f32| {
                polygon(&points([
                    (-half, top),
                    (half, top),
                    (half, 0.0),
                    (-half, 0.0),
                ]))
            };
            let shapes = [
                (neck(9.0, -54.0), SAND),
                (neck(14.0, -40.0), CREAM),
                (disc(vec2(0.0, 14.0), 38.0), CREAM),
            ];
            canvas.inked(&shapes, INK, 6.0);
            canvas.fill(&disc(vec2(3.0, 18.0), 29.0), mix(CREAM, INK, 0.2));
        }
        Some(Icon::Shards) => {
            for (foot, lean, height) in [
                (-32.0, -20.0, 58.0),
                (32.0, 20.0, 66.0),
                (-14.0, -6.0, 38.0),
                (13.0, 6.0, 30.0),
            ] {
                let [left, right, tip] = points([
                    (foot - 13.0, 54.0),
                    (foot + 13.0, 54.0),
                    (foot + lean, 54.0 - height),
                ]);
                let lit = polygon(&[left, vec2(foot, 54.0), tip]);
                canvas.inked(
                    &[(polygon(&[left, right, tip]), 0x6cc0ee), (lit, 0xdff8ff)],
                    INDIGO,
                    2.5,
                );
            }
        }
        Some(Icon::Skull) => {
            let jaw = blob(&points([
                (-26.0, 0.0),
                (26.0, 0.0),
                (26.0, 52.0),
                (-26.0, 52.0),
            ]));
            canvas.inked(
                &[(jaw, VENOM), (disc(vec2(0.0, -10.0), 40.0), VENOM)],
                INK,
                6.0,
            );
            for side in [-1.0, 1.0] {
                canvas.fill(&disc(vec2(side * 17.0, -4.0), 12.0), INK);
                canvas.line(
                    &polyline(&points([(side * 7.0, 32.0), (side * 7.0, 48.0)])),
                    INK,
                    4.0,
                );
            }
        }
        Some(Icon::Bar) => canvas.line(
            &polyline(&points([(-50.0, 0.0), (50.0, 0.0)])),
            0xffffff,
            18.0,
        ),
        None => {}
    }
}

//! Trees, bushes and flowers.
//!
//! A crown is a handful of clumps at the ends of limbs, and a clump is many small tufts, each of one
//! shade: that gives the clusters of pixel art where shading each pixel would give noise.

use super::{
    canvas::{Canvas, ball_light, chance, pick},
    palette::{Ink, Ramp, Ramp::*},
};
use glam::{Vec2, vec2};

const TUFTS: &str = "
    .43. 43.. ..43 .33.
    4333 333. .333 3343
    3323 .332 3332 2332
    2.2. ..2. 23.. .2..";

/// A clump of leaves, in pixels: across from the trunk, up from the ground, and its radius.
type Clump = (f32, f32, f32);

pub const ROUND: &[Clump] = &[
    (2.0, 66.0, 13.0),
    (-15.0, 60.0, 12.0),
    (18.0, 57.0, 12.0),
    (-24.0, 44.0, 11.0),
    (26.0, 41.0, 10.0),
    (-2.0, 52.0, 13.0),
    (13.0, 42.0, 9.0),
    (-14.0, 33.0, 8.0),
    (21.0, 28.0, 7.0),
];
pub const TALL: &[Clump] = &[
    (-1.0, 74.0, 11.0),
    (11.0, 63.0, 11.0),
    (-12.0, 60.0, 11.0),
    (0.0, 55.0, 11.0),
    (18.0, 45.0, 10.0),
    (-18.0, 42.0, 10.0),
    (7.0, 40.0, 8.0),
    (-11.0, 28.0, 7.0),
];
pub const SPREADING: &[Clump] = &[
    (-6.0, 60.0, 12.0),
    (14.0, 57.0, 12.0),
    (-23.0, 50.0, 11.0),
    (29.0, 44.0, 10.0),
    (2.0, 48.0, 10.0),
    (-31.0, 35.0, 8.0),
    (-14.0, 38.0, 8.0),
    (20.0, 31.0, 7.0),
];
/// Wide open in the middle, so that someone behind it is seen between its limbs.
pub const ANCIENT: &[Clump] = &[
    (-8.0, 92.0, 15.0),
    (16.0, 89.0, 15.0),
    (-30.0, 81.0, 14.0),
    (36.0, 75.0, 14.0),
    (3.0, 77.0, 14.0),
    (-45.0, 63.0, 12.0),
    (48.0, 56.0, 11.0),
    (-22.0, 64.0, 12.0),
    (23.0, 62.0, 11.0),
    (-41.0, 42.0, 10.0),
    (36.0, 39.0, 9.0),
];

pub fn tree(clumps: &[Clump], girth: f32, leaves: Ramp, seed: i32) -> Canvas {
    let reach = |extent: fn(&Clump) -> f32| clumps.iter().map(extent).fold(0.0, f32::max) + 4.0;
    let half_width = reach(|clump| clump.0.abs() + clump.2).ceil();
    let height = reach(|clump| clump.1 + clump.2 * 0.8).ceil();
    let mut canvas = Canvas::new(2 * half_width as i32, height as i32);
    let foot = vec2(half_width, height - 2.0);
    let fork = foot + vec2(1.0, -15.0);
    let centre_of = |clump: &Clump| foot + vec2(clump.0, -clump.1);

    // Two boughs part at the fork and then rise, which leaves the middle of the crown open.
    for side in [-1.0, 1.0] {
        let top = foot + vec2(side * girth * 1.6, 18.0 - height);
        let bough = [
            fork,
            fork + vec2(side * girth * girth * 0.62, -height * 0.17),
            top,
        ];
        for clump in clumps.iter().filter(|clump| clump.0 * side > 12.0) {
            let end = centre_of(clump);
            let along = (clump.1 / height * 0.9 - 0.12).max(0.15);
            let start = on_curve(bough, along);
            let bend = vec2(start.x + (end.x - start.x) * 0.7, start.y - 2.0);
            limb(
                &mut canvas,
                [start, bend, end],
                (girth * 0.5 * (1.0 - along), 0.9),
            );
        }
        limb(&mut canvas, bough, (girth * 0.78, 1.0));
    }
    for side in [-1.0, 1.0] {
        let tip = foot + vec2(side * girth * 2.1, 0.0);
        let path = [foot - Vec2::Y * 9.0, foot + vec2(side * girth, -1.0), tip];
        limb(&mut canvas, path, (girth * 0.7, 0.9));
    }
    let trunk = [foot - Vec2::Y * girth * 0.7, foot + vec2(-1.5, -9.0), fork];
    limb(&mut canvas, trunk, (girth, girth * 0.85));
    for index in 0..canvas.width * canvas.height {
        let (x, y) = (index % canvas.width, index / canvas.width);
        if chance(x, (y + x * 3) / 4, seed) < 0.2 {
            canvas.lighten(x, y, 1, 1, -1);
        }
    }

    let crown = clumps.iter().map(centre_of).sum::<Vec2>() / clumps.len() as f32;
    for (index, shape) in (0..).zip(clumps) {
        let centre = centre_of(shape);
        let bias = ((crown - centre) / half_width).dot(vec2(0.5, 1.1));
        let ink = (leaves, 3.1 + bias);
        if index > 1 {
            let under = centre + vec2(shape.0.signum() * -4.0, shape.2 * 0.45);
            clump(
                &mut canvas,
                under,
                shape.2 * 0.75,
                (leaves, 1.6),
                seed + index,
            );
        }
        clump(&mut canvas, centre, shape.2, ink, seed * 31 + index);
    }
    canvas.outlined()
}

fn on_curve([from, bend, to]: [Vec2; 3], along: f32) -> Vec2 {
    from.lerp(bend, along).lerp(bend.lerp(to, along), along)
}

/// A tapering branch.
fn limb(canvas: &mut Canvas, curve: [Vec2; 3], radii: (f32, f32)) {
    for step in 0..=60 {
        let along = step as f32 / 60.0;
        let centre = on_curve(curve, along);
        let radius = radii.0 + (radii.1 - radii.0) * along;
        canvas.ellipse(centre, Vec2::splat(radius), |place| {
            Wood.near(2.8 - 1.5 * place.x - along * 0.5)
        });
    }
}

fn clump(canvas: &mut Canvas, centre: Vec2, radius: f32, (ramp, shade): (Ramp, f32), seed: i32) {
    let radii = vec2(radius, radius * 0.8);
    canvas.ellipse(centre + Vec2::Y, radii - 1.0, |place| {
        ramp.near(shade - 1.3 + 1.7 * ball_light(place))
    });
    let reach = radius as i32 / 2 + 1;
    for row in (-reach..=reach).rev() {
        for column in -reach..=reach {
            let jitter = vec2(chance(column, row, seed), chance(row, column, seed + 1)) - 0.5;
            let stagger = (row & 1) as f32 * 1.7;
            let offset = vec2(column as f32 * 3.4 + stagger, row as f32 * 2.4) + jitter * 2.2;
            let place = offset / radii;
            if place.length() <= 1.0 {
                let lit = shade + 1.9 * ball_light(place) + jitter.x * 0.6;
                let corner = (centre + offset - 1.5).as_ivec2();
                let tuft = pick(column, row, seed + 2, 4) as usize;
                let ink = ramp.near(lit.clamp(1.0, 5.4));
                canvas.stamp(corner.x, corner.y, TUFTS, tuft, &[ink]);
            }
        }
    }
}

pub fn pine(tiers: i32, seed: i32) -> Canvas {
    const BOUGH: &str = "
        ..44 .44. 44..
        .433 4333 334.
        4332 3332 2333
        32.. .32. ..22";
    let half_width = 9 + tiers * 3;
    let mut canvas = Canvas::new(half_width * 2, tiers * 11 + 22);
    for (x, shade) in (-2..).zip([3, 3, 2, 1]) {
        canvas.rect(half_width + x, 20, 1, canvas.height - 21, Wood.at(shade));
    }
    for tier in (0..tiers).rev() {
        let spread = 7.0 + tier as f32 * 3.1;
        for row in (0..7).rev() {
            let reach = spread * (row as f32 + (tier as f32).min(1.5)) / 7.5;
            let count = (reach / 2.6).round() as i32;
            for column in -count..=count {
                let across = column as f32 / count.max(1) as f32;
                let jitter = chance(column, row + tier * 9, seed) - 0.5;
                let x = half_width as f32 - 1.5 + across * reach + jitter;
                let curl = (1.0 - across * across) * row as f32 * 0.5;
                let y = (2 + tier * 11) as f32 + row as f32 * 1.8 + curl + jitter * 2.0;
                let shadowed = if tier > 0 { (5 - row).max(0) } else { 0 };
                let lit = 3.7 - across * 1.2 - shadowed as f32 * 0.7 + jitter * 0.8;
                let bough = (across * 1.4 + 1.5) as usize;
                let ink = Pine.near(lit.max(1.0));
                canvas.stamp(x as i32, y as i32, BOUGH, bough, &[ink]);
            }
        }
    }
    canvas.outlined()
}

pub fn bush(leaves: Ramp, blooms: Option<Ink>, seed: i32) -> Canvas {
    let mut canvas = Canvas::new(30, 21);
    let clumps = [(14.0, 9.0, 7.0), (21.0, 13.0, 6.0), (9.0, 13.5, 6.0)];
    for (index, (x, y, radius)) in (0..).zip(clumps) {
        clump(&mut canvas, vec2(x, y), radius, (leaves, 3.2), seed + index);
    }
    for index in 0..16 {
        let x = 3 + index % 4 * 6 + pick(index, 0, seed, 4);
        let y = 2 + index / 4 * 4 + pick(index, 1, seed, 3);
        if let (Some(ink), Some(_)) = (blooms, canvas.get(x + 1, y)) {
            canvas.stamp(x, y, ".4.\n453\n.2.", 0, &[ink]);
        }
    }
    canvas.outlined()
}

/// Leaves that climb a wall from the ground at `x`.
pub fn ivy(wall: &mut Canvas, x: i32, height: i32, leaves: Ramp) {
    for index in 0..height * 3 / 2 {
        let up = pick(index, x, 1, height);
        let spread = 5 + (height - up) / 4;
        let across = pick(index, x, 2, spread) - spread / 2 + (up / 7 % 2) * 2;
        let ink = leaves.at(2 + index * 2 / height);
        let tuft = (index % 4) as usize;
        wall.stamp(x + across, wall.height - 3 - up, TUFTS, tuft, &[ink]);
    }
}

/// What grows in one standing tile.
#[derive(Clone, Copy, PartialEq)]
pub enum Herb {
    Grass,
    Daisies,
    Poppies,
    Buttercups,
    Lavender,
    Cosmos,
    Reeds,
    Wheat,
}

impl Herb {
    pub const ALL: [Self; 8] = [
        Self::Grass,
        Self::Daisies,
        Self::Poppies,
        Self::Buttercups,
        Self::Lavender,
        Self::Cosmos,
        Self::Reeds,
        Self::Wheat,
    ];

    pub fn draw(self, seed: i32) -> Canvas {
        const HEADS: &str = "
            .4. 44. .4 3 .4
            4d3 3a3 43 3 43
            .2. .2. 32 2 34
            ... ... 3. 1 32
            ... ... .2 . .2";
        // How many stalks, the tallest in pixels, and which head they carry.
        let (stalks, tallest, head) = match self {
            Self::Grass => (0, 0, None),
            Self::Daisies => (3, 8, Some((0, Plaster.at(5)))),
            Self::Poppies => (3, 10, Some((1, Autumn.at(3)))),
            Self::Buttercups => (4, 7, Some((0, Straw.at(5)))),
            Self::Lavender => (4, 12, Some((2, Violet.at(4)))),
            Self::Cosmos => (3, 11, Some((0, Blossom.at(4)))),
            Self::Reeds => (4, 15, Some((3, Wood.at(3)))),
            Self::Wheat => (7, 15, Some((4, Straw.at(5)))),
        };
        let green = if self == Self::Wheat { Straw } else { Grass };
        let mut canvas = Canvas::new(16, 16);
        let middle = 5 + pick(0, 0, seed, 6);
        for blade in [-3, 3, -2, 2, -1, 1, 0_i32] {
            let height = 3 + pick(blade, 1, seed, 4) - blade.abs() / 2;
            let tip = (middle + blade * 3 / 2, 15 - height);
            canvas.line((middle + blade, 15), tip, green.at(3 + (blade & 1)));
            canvas.put(tip.0, tip.1, green.at(5));
            canvas.put(middle + blade, 15, green.at(2));
        }
        for stalk in 0..stalks {
            let x = 2 + stalk * 12 / stalks + pick(stalk, 2, seed, 2);
            let top = 16 - tallest + pick(stalk, 3, seed, 5);
            let root = (x * 3 + middle) / 4;
            canvas.line((root, 15), (x, top + 1), green.at(2 + (stalk & 1)));
            if let Some((shape, ink)) = head {
                let left = x - i32::from(shape != 3);
                canvas.stamp(left, top, HEADS, shape, &[ink, Straw.at(4)]);
            }
        }
        canvas
    }
}

//! The pictures that cover the 3D buildings: half-timbered walls, roofs, planks and cloth.

use super::{
    canvas::{Canvas, chance, noise, pick},
    palette::{Ink, Ramp, Ramp::*},
};
use glam::vec2;

/// The width of wall between two posts, in pixels.
pub const BAY: i32 = 20;
pub const GROUND_FLOOR: i32 = 38;
pub const UPPER_FLOOR: i32 = 30;

const BEAM: Ink = Wood.at(2);

/// How one house differs from the next.
#[derive(Clone, Copy)]
pub struct Style {
    /// Straw is thatch; any other is shingles.
    pub roof: Ramp,
    /// Of the door and the shutters.
    pub paint: Ramp,
    pub blooms: Ramp,
    pub stone_ground_floor: bool,
}

/// One storey, a letter to a bay: `w` a window, `d` a door, `/`, `\` and `x` braces, `-` plain.
pub fn storey(bays: &str, on_ground: bool, style: Style) -> Canvas {
    let width = bays.len() as i32 * BAY;
    let height = if on_ground { GROUND_FLOOR } else { UPPER_FLOOR };
    let stone = on_ground && style.stone_ground_floor;
    let mut wall = plaster(width, height);
    let sill = if on_ground { height - 10 } else { height - 2 };
    if on_ground {
        let top = if stone { 0 } else { sill + 2 };
        wall.paste(0, top, &masonry(width, height - top));
        wall.lighten(0, height - 2, width, 2, -1);
    }
    if !stone {
        for (x, bay) in (0..).step_by(BAY as usize).zip(bays.chars()) {
            if matches!(bay, '/' | 'x') {
                timber(&mut wall, (x + 1, sill), (x + BAY - 3, 2));
            }
            if matches!(bay, '\\' | 'x') {
                timber(&mut wall, (x + 1, 2), (x + BAY - 3, sill));
            }
            if bay == '-' {
                timber(&mut wall, (x, sill / 2), (x + BAY, sill / 2));
            }
        }
        for post in 0..=bays.len() as i32 {
            let x = (post * BAY - 1).clamp(0, width - 2);
            timber(&mut wall, (x, 0), (x, sill));
        }
        timber(&mut wall, (0, sill), (width, sill));
    }
    timber(&mut wall, (0, 0), (width, 0));
    for (x, bay) in (0..).step_by(BAY as usize).zip(bays.chars()) {
        match bay {
            'w' => window(&mut wall, x + 2, sill - 18, style),
            'd' => door(&mut wall, x + 2, style),
            _ => {}
        }
    }
    wall
}

/// The triangle under a roof of 45 degrees.
pub fn gable(width: i32) -> Canvas {
    const ROUND_WINDOW: &str = "
        ..4443..
        .4ed2d2.
        4efe2ed2
        4fff2fe2
        32222222
        3eff2fe1
        .2ee2d1.
        ..2211..";
    let (middle, height) = (width / 2, width / 2);
    let mut wall = plaster(width, height);
    timber(&mut wall, (middle - 1, 0), (middle - 1, height));
    for side in [-1, 1] {
        let (foot, head) = (middle - 1 + side * 9, middle - 1 + side * (middle / 2 + 3));
        timber(&mut wall, (foot, height), (head, height / 2 + 3));
    }
    timber(&mut wall, (0, height * 2 / 5), (width, height * 2 / 5));
    timber(&mut wall, (0, height - 2), (width, height - 2));
    if height >= 20 {
        let inks = [Wood.at(3), Flame.at(2)];
        wall.stamp(middle - 4, height * 7 / 10 - 5, ROUND_WINDOW, 0, &inks);
    }
    Canvas::from_fn(width, height, |x, y| {
        wall.get(x, y)
            .filter(|_| (2 * x + 1 - width).abs() <= 2 * y + 2)
    })
}

fn plaster(width: i32, height: i32) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let stain = noise(vec2(x as f32 / 6.0, y as f32 / 4.0), 99, width);
        Some(Plaster.at(5 - i32::from(stain + chance(x, y, 1) * 0.2 < 0.42)))
    })
}

/// A beam two pixels wide, with the shadow that it throws on the plaster.
fn timber(wall: &mut Canvas, from: (i32, i32), to: (i32, i32)) {
    let (right, down) = if from.1 == to.1 { (0, 1) } else { (1, 0) };
    let moved = |(x, y): (i32, i32), by: i32| (x + right * by, y + down * by);
    let mut beam = Canvas::new(wall.width, wall.height);
    beam.line(moved(from, 2), moved(to, 2), Plaster.at(3));
    let shadow = Canvas::from_fn(wall.width, wall.height, |x, y| {
        beam.get(x, y)
            .filter(|_| wall.get(x, y).is_some_and(|ink| ink.ramp == Plaster))
    });
    wall.paste(0, 0, &shadow);
    wall.line(from, to, BEAM + 1);
    wall.line(moved(from, 1), moved(to, 1), BEAM);
}

fn window(wall: &mut Canvas, x: i32, y: i32, style: Style) {
    const WINDOW: &str = "
        ...4444444443...
        EED2111111112EDC
        EDC2cdd22ddc2EDC
        DCC2dee22eed2DCB
        EDC2eff22ffe2EDC
        EDC2222222222EDC
        EDC2eff22ffe2EDC
        DCC2fgg22gff2DCB
        EDC2eff22ffe2EDC
        CCB2dee22eed2CBB
        ...4444444443...";
    const BOX: &str = "
        ..F.eF..eFe.F...
        .FEedEFdFEdeEFd.
        .dcEdcdcdcEdcdc.
        .4444c44444c433.
        .33333333333222.
        ..1..........1..";
    let inks = [Wood.at(3), Flame.at(2), style.paint.at(3)];
    wall.stamp(x, y, WINDOW, 0, &inks);
    let inks = [Wood.at(3), Leaf.at(4), style.blooms.at(3)];
    wall.stamp(x, y + 10, BOX, 0, &inks);
}

fn door(wall: &mut Canvas, x: i32, style: Style) {
    const HEIGHT: i32 = 27;
    let top = wall.height - HEIGHT;
    let arch = Canvas::from_fn(16, HEIGHT, |x, y| {
        let from_middle = vec2(x as f32 - 7.5, (7.5 - y as f32).max(0.0)).length();
        match from_middle {
            8.2.. => None,
            6.4.. => Some(Stone.at(5 - i32::from((y + x / 4) % 4 == 0) * 2)),
            5.4.. => Some(Wood.at(0)),
            _ if y == 14 || y == 22 => Some(Stone.at(1)),
            _ => Some(style.paint.at([3, 2, 4][x as usize % 3])),
        }
    });
    wall.paste(x, top, &arch);
    let inks = [Flame.at(4), Wood.at(1)];
    wall.stamp(x + 5, top + 6, ".dddd.\nd3443d\nd4554d\ndddddd", 0, &inks);
    wall.rect(x + 10, top + 17, 2, 2, Straw.at(5));
}

/// Courses of stone. At 32 by 32 it repeats.
pub fn masonry(width: i32, height: i32) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let course = y / 4;
        let along = x + course % 2 * 4 + pick(0, course, 2, 3);
        let block = along / 8 % 4;
        let tones = [Stone.at(4), Stone.at(3), Stone.at(4), Plaster.at(2)];
        let tone = tones[pick(block, course, 3, 4) as usize];
        Some(match (along % 8, y % 4) {
            (7, _) | (_, 3) if chance(block, course, 4) < 0.15 => Grass.at(2),
            (7, _) | (_, 3) => Stone.at(2),
            (..5, 0) => tone + 1,
            _ => tone,
        })
    })
}

/// Wood grain that repeats, for beams and posts.
pub fn grain() -> Canvas {
    Canvas::from_fn(32, 32, |x, y| {
        let streak = chance((x + y * 7) % 32 / 8, y, 6);
        Some(Wood.at(3 + i32::from(streak > 0.75) - i32::from(streak < 0.25)))
    })
}

/// Boards that run from top to bottom.
pub fn planks(width: i32, height: i32, seed: i32) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let board = Wood.at(4 + pick(x / 5, 0, seed, 2));
        Some(match x % 5 {
            4 => Wood.at(2),
            2 if y == 2 || y == height - 3 => Stone.at(2),
            _ => board - i32::from(chance(x, (y + x * 3) / 5, seed) < 0.2),
        })
    })
}

/// One slope of a roof, ridge at the top, with a broken lower edge.
pub fn roof(width: i32, height: i32, ramp: Ramp) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let up = height - 1 - y;
        let weather = |x: i32, up: i32| noise(vec2(x as f32, up as f32) / 13.0, 99, width);
        if ramp == Straw {
            let up = up - pick(x / 2, 0, 1, 3);
            let stalk = chance(x, (up + pick(x, 0, 2, 5)) / 5, 3) + weather(x, up) * 0.8;
            let layer = [-2.0, -0.6, 0.5, 0.5, 0.3, 0.0, 0.0, 0.0, -0.3, -0.8, -1.3];
            return (up >= 0).then(|| Straw.near(2.7 + stalk + layer[up as usize % 11]));
        }
        let (course, within) = (up / 5, up % 5);
        let along = x + course % 2 * 3;
        let (shingle, across) = (along / 6, along % 6);
        let age = weather(shingle * 6, course * 5);
        let tone = ramp.near(2.2 + age * 1.3 + chance(shingle, course, 5) * 1.2);
        match (across, within) {
            (0 | 5, 0) if course == 0 => None,
            (0 | 5, 0) | (5, 1) => Some(ramp.at(1)),
            (_, 0) => Some(tone - 2 + i32::from(tone.shade < 3)),
            (5, _) | (_, 4) => Some(tone - 1),
            _ if age < 0.16 && chance(x, up, 8) < 0.6 => Some(Grass.at(2 + within % 2)),
            (1..=3, 1) | (0, 2) => Some(tone + 1),
            _ => Some(tone),
        }
    })
}

/// Striped cloth with a scalloped lower edge.
pub fn awning(width: i32, height: i32, stripe: Ramp) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let ink = if x / 6 % 2 == 0 {
            stripe.at(3)
        } else {
            Plaster.at(5)
        };
        let hem = height - [3, 1, 0, 0, 1, 3][x as usize % 6];
        (y < hem).then(|| ink - i32::from(y + 1 == hem || y == height - 6) + i32::from(y < 2))
    })
}

/// A sagging string of pennants and paper lamps.
pub fn bunting(width: i32) -> Canvas {
    const HANGING: &str = "
        44333 .232.
        44332 34543
        .432. 35653
        .332. 24542
        ..2.. .232.";
    let sag = |x: i32| (44.0 * (x * (width - x)) as f32 / (width * width) as f32) as i32;
    let colours = [
        Autumn.at(3),
        Water.at(4),
        Flame.at(3),
        Straw.at(5),
        Blossom.at(4),
        Flame.at(3),
    ];
    let mut canvas = Canvas::new(width, 18);
    for x in 0..width {
        canvas.put(x, sag(x), Wood.at(2));
    }
    for (x, ink) in (3..width - 6).step_by(8).zip(colours.into_iter().cycle()) {
        let shape = usize::from(ink.ramp == Flame);
        canvas.stamp(x, sag(x + 2) + 1, HANGING, shape, &[ink]);
    }
    canvas
}

/// A board that hangs by a door: a tankard or a loaf.
pub fn sign(column: usize) -> Canvas {
    const ART: &str = "
        .1........1. .1........1.
        444444444443 444444444443
        422222222221 422222222221
        422GGGG22221 422222222221
        422GeGGdd221 4222ffee2221
        422feed2d221 42feGeGedd21
        422feed2d221 42eGeGeGdc21
        422feeddd221 42dddddccc21
        422dddc22221 422222222221
        311111111111 311111111111";
    let mut canvas = Canvas::new(12, 10);
    canvas.stamp(0, 0, ART, column, &[Wood.at(3), Straw.at(3), Plaster.at(3)]);
    canvas
}

/// One side of a lamp on a wall.
pub fn lamp_pane() -> Canvas {
    let mut canvas = Canvas::new(5, 7);
    let art = "33333\n3efe3\n3fgf3\n3fgf3\n3efe3\n3ded3\n33333";
    canvas.stamp(0, 0, art, 0, &[Stone.at(1), Flame.at(3)]);
    canvas
}

//! Where everything on the map is, in metres: x runs east and y south, from the north-west corner.

use super::art::{
    canvas::{chance, noise, pick},
    plants::Herb,
    terrain::{Litter, Terrain},
};
use glam::{IVec2, Vec2, ivec2, vec2};

pub const SIZE: IVec2 = ivec2(76, 68);
/// The corners of the clearing that can be walked.
pub const CLEARING: [Vec2; 2] = [vec2(15.0, 20.0), vec2(61.0, 48.0)];

pub const START: Vec2 = vec2(36.9, 34.4);
pub const WELL: Vec2 = vec2(33.5, 32.6);
pub const BRIDGE: Vec2 = vec2(44.0, 33.0);
pub const STALL: Vec2 = vec2(28.9, 31.6);
pub const OLD_OAK: Vec2 = vec2(19.94, 41.0);
pub const INN: Vec2 = vec2(32.3, 26.0);
pub const BAKERY: Vec2 = vec2(39.0, 25.8);
pub const COTTAGE: Vec2 = vec2(24.6, 26.9);
pub const MILL: Vec2 = vec2(47.6, 23.6);
pub const FARM: Vec2 = vec2(55.5, 31.6);
pub const POND: Vec2 = vec2(42.0, 40.4);

/// Lines of fence posts.
pub const FENCES: [&[[f32; 2]]; 7] = [
    &[[26.4, 41.6], [26.4, 37.6], [32.6, 37.6], [32.6, 41.6]],
    &[[50.4, 43.6], [50.4, 38.4], [54.0, 38.4]],
    &[[56.0, 38.4], [59.6, 38.4], [59.6, 43.6]],
    &[[18.0, 31.2], [22.6, 31.6]],
    // Gates, where the roads leave the clearing.
    &[[15.0, 32.0], [15.0, 35.6]],
    &[[61.0, 33.4], [61.0, 37.0]],
    &[[33.2, 48.0], [36.8, 48.0]],
];

const STREAMS: [&[[f32; 2]]; 2] = [
    &[
        [78., 21.],
        [64., 24.],
        [56., 26.],
        [51., 27.],
        [46., 27.],
        [44., 29.],
        [44., 38.],
    ],
    &[[44., 42.], [46., 46.], [45., 53.], [48., 60.], [47., 70.]],
];
/// Each with its half width.
const ROADS: [(&[[f32; 2]], f32); 7] = [
    (
        &[[0., 31.], [12., 34.], [22., 33.5], [30., 33.5], [41., 33.]],
        1.1,
    ),
    (
        &[
            [46., 33.],
            [48., 33.],
            [50., 34.5],
            [55., 35.5],
            [64., 35.],
            [76., 38.],
        ],
        1.1,
    ),
    (
        &[[35., 35.], [34.6, 41.], [35.5, 46.], [33., 55.], [35., 68.]],
        1.0,
    ),
    (&[[25., 29.], [25.5, 33.]], 0.6),
    (&[[31., 29.], [39., 29.], [39., 32.]], 0.9),
    (&[[55., 34.], [55., 39.]], 0.6),
    (&[[35., 46.], [41., 46.]], 0.6),
];

fn distance_to(line: &[[f32; 2]], point: Vec2) -> f32 {
    let distances = line.windows(2).map(|ends| {
        let (from, along) = (
            Vec2::from(ends[0]),
            Vec2::from(ends[1]) - Vec2::from(ends[0]),
        );
        let part = ((point - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        point.distance(from + along * part)
    });
    distances.fold(f32::MAX, f32::min)
}

/// How far beyond the clearing a point is; negative inside it.
fn outside(point: Vec2) -> f32 {
    (CLEARING[0] - point).max(point - CLEARING[1]).max_element()
}

fn within(point: Vec2, low: [f32; 2], high: [f32; 2]) -> bool {
    point.cmpge(low.into()).all() && point.cmple(high.into()).all()
}

fn in_wheat(point: Vec2) -> bool {
    within(point, [51.0, 39.0], [59.0, 43.0])
}

fn is_under(tree: &str, point: Vec2, reach: f32) -> bool {
    let mut trees = PROPS.iter().filter(|prop| prop.0.ends_with(tree));
    trees.any(|&(_, x, y)| point.distance(vec2(x, y)) < reach)
}

pub fn covers(terrain: Terrain, point: Vec2) -> bool {
    let ellipse = |centre: Vec2, radii: Vec2| ((point - centre) / radii).length() < 1.0;
    let patch = noise(point / 3.6, 99, 1) * 0.7 + noise(point / 1.7, 99, 2) * 0.3;
    match terrain {
        Terrain::Meadow => patch > 0.53 && outside(point) < 0.0,
        Terrain::Shade => {
            let beneath = ["oak", "maple", "cherry", "pine"].map(|tree| is_under(tree, point, 1.3));
            patch < 0.27 || outside(point) > patch * 4.0 - 3.0 || beneath.contains(&true)
        }
        Terrain::Soil => in_wheat(point) || within(point, [27.0, 38.0], [32.0, 41.0]),
        Terrain::Road => {
            ellipse(WELL + vec2(0.4, -0.4), vec2(6.2, 4.0))
                || ROADS
                    .iter()
                    .any(|(line, half)| distance_to(line, point) < *half)
        }
        Terrain::Cobbles => ellipse(WELL + vec2(0.4, -0.6), vec2(5.0, 3.3)),
        Terrain::Water | Terrain::Mirror => {
            ellipse(POND, vec2(5.2, 3.3))
                || STREAMS.iter().any(|line| distance_to(line, point) < 1.3)
        }
        Terrain::Deeps => [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
            .iter()
            .all(|&step| covers(Terrain::Water, point + step)),
    }
}

/// Whether a terrain lies within `reach` metres, along either axis.
fn near(terrain: Terrain, point: Vec2, reach: f32) -> bool {
    [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y, Vec2::ZERO]
        .iter()
        .any(|&step| covers(terrain, (point + step * reach).round()))
}

fn is_open_grass(point: Vec2, margin: f32) -> bool {
    let indoors = [INN, BAKERY, COTTAGE, MILL, FARM]
        .iter()
        .any(|&house| ((point - house).abs() - vec2(2.2, 1.9)).max_element() < 0.0);
    let bare = [Terrain::Road, Terrain::Water, Terrain::Soil];
    !indoors && !bare.iter().any(|&terrain| near(terrain, point, margin))
}

/// Whether the water here can be crossed.
pub fn is_bridged(point: Vec2) -> bool {
    ((point - BRIDGE).abs() - vec2(3.0, 1.0)).max_element() < 0.0
}

fn roll(point: Vec2, seed: i32) -> f32 {
    chance((point.x * 2.0) as i32, (point.y * 2.0) as i32, seed)
}

pub fn herb_at(point: Vec2) -> Option<Herb> {
    const FLOWERS: [Herb; 5] = [
        Herb::Daisies,
        Herb::Poppies,
        Herb::Buttercups,
        Herb::Cosmos,
        Herb::Lavender,
    ];
    if in_wheat(point) {
        return Some(Herb::Wheat);
    }
    if outside(point) > 4.0 || !is_open_grass(point, 0.1) || is_bridged(point) {
        return None;
    }
    if near(Terrain::Water, point, 0.8) && roll(point, 1) < 0.45 {
        return Some(Herb::Reeds);
    }
    let drift = noise(point / 2.6, 99, 3);
    if roll(point, 2) < (drift - 0.42) * 2.6 {
        let bed = (point / 3.0 + roll(point, 3) * 0.6).as_ivec2();
        return Some(FLOWERS[pick(bed.x, bed.y, 4, 5) as usize]);
    }
    (roll(point, 4) < 0.4).then_some(Herb::Grass)
}

pub fn litter_at(point: Vec2) -> Option<Litter> {
    let under = |tree| is_under(tree, point, 1.5 + roll(point, 5) * 2.2);
    if near(Terrain::Water, point, 0.6) {
        let from_middle = ((point - POND) / vec2(4.2, 2.4)).length();
        ((0.5..1.0).contains(&from_middle) && roll(point, 6) < 0.55).then_some(Litter::Lilies)
    } else if under("cherry") {
        Some(Litter::Petals)
    } else if under("maple") {
        Some(Litter::Leaves)
    } else {
        let clover = outside(point) < 0.0 && is_open_grass(point, 0.5) && roll(point, 7) < 0.12;
        clover.then_some(Litter::Clover)
    }
}

/// What grows in a cell beyond the clearing: a hedge, and then the forest.
pub fn forest_at(cell: IVec2) -> Option<&'static str> {
    const HEDGE: [&str; 4] = ["bush", "dark-bush", "bush", "white-bush"];
    const TREES: [&str; 8] = [
        "pine",
        "small-pine",
        "pine",
        "tall-oak",
        "oak",
        "pine",
        "tall-oak",
        "tall-maple",
    ];
    let point = cell.as_vec2() + vec2(0.5, 1.0);
    let depth = outside(point);
    // Trees stand back on the south side, where they would hide the player.
    let tree_line = if point.y > CLEARING[1].y { 5.0 } else { 0.9 };
    let plot = cell / 3;
    let chosen = plot * 3 + ivec2(pick(plot.x, plot.y, 1, 3), pick(plot.x, plot.y, 2, 3));
    // A glade lets the evening sun reach the old oak.
    let glade = distance_to(&[[19.0, 39.5], [9.0, 45.7]], point) < 3.0;
    if depth > tree_line && cell == chosen && !glade && is_open_grass(point, 1.0) {
        Some(TREES[pick(cell.x, cell.y, 3, 8) as usize])
    } else if depth > -0.4 && depth < tree_line + 1.0 && is_open_grass(point, 0.6) {
        let share = if depth < 0.9 { 0.7 } else { 0.15 };
        (roll(point, 8) < share).then_some(HEDGE[pick(cell.x, cell.y, 4, 4) as usize])
    } else {
        None
    }
}

/// What stands in the clearing, by its name in the props tileset.
#[rustfmt::skip]
pub const PROPS: &[(&str, f32, f32)] = &[
    ("cherry", 25.3, 36.4), ("cherry", 28.0, 47.6), ("cherry", 53.2, 23.4),
    ("maple", 48.4, 37.4), ("tall-maple", 42.9, 24.4), ("maple", 18.6, 25.5),
    ("tall-oak", 28.0, 23.6), ("oak", 21.5, 22.6), ("oak", 58.8, 22.0), ("tall-oak", 59.6, 29.6),
    ("pine", 36.2, 22.4), ("small-pine", 20.6, 29.0), ("pine", 44.0, 21.0), ("pine", 16.4, 22.4),
    ("small-pine", 50.6, 30.4), ("tall-maple", 15.9, 31.0), ("small-pine", 49.0, 47.0),

    ("rose-bush", 28.2, 28.9), ("blue-bush", 41.7, 28.6), ("white-bush", 22.4, 30.0),
    ("bush", 41.4, 30.4), ("rose-bush", 47.2, 30.4), ("blue-bush", 37.4, 38.0),
    ("dark-bush", 23.2, 37.4), ("white-bush", 48.8, 41.4), ("bush", 16.2, 39.6),
    ("rose-bush", 52.2, 33.4), ("bush", 31.6, 46.8), ("blue-bush", 24.6, 45.2),
    ("dark-bush", 36.2, 25.0), ("white-bush", 57.0, 46.0),

    ("rock", 46.6, 35.7), ("pebble", 41.9, 35.9), ("pebble", 47.4, 29.0), ("rock", 22.6, 43.4),
    ("pebble", 37.3, 42.6), ("rock", 54.0, 46.4), ("pebble", 16.9, 42.2),
    ("toadstools", 21.4, 41.5), ("toadstools", 17.4, 27.4), ("toadstools", 49.2, 37.9),

    ("barrel", 35.9, 28.2), ("barrel", 36.6, 28.6), ("barrel", 26.9, 31.3), ("barrel", 52.6, 33.9),
    ("sacks", 40.6, 29.0), ("sacks", 44.3, 25.0), ("apples", 27.9, 32.9), ("pears", 28.9, 33.0),
    ("plums", 29.9, 32.9), ("red-pot", 29.6, 28.4), ("violet-pot", 37.6, 28.8),
    ("red-pot", 32.5, 33.8), ("violet-pot", 26.6, 29.3), ("signpost", 47.6, 31.7),

    ("sunflower", 27.2, 38.3), ("sunflower", 28.0, 38.2), ("sunflower", 28.9, 38.4),
    ("sunflower", 27.7, 29.5), ("sunflower", 58.4, 34.0), ("sunflower", 57.7, 34.1),
    ("pumpkin", 30.4, 38.7), ("pumpkin", 31.6, 38.9), ("pumpkin", 31.0, 39.8), ("pumpkin", 31.8, 40.8),
    ("cabbage", 27.4, 39.6), ("cabbage", 28.4, 39.6), ("cabbage", 29.4, 39.6),
    ("cabbage", 27.6, 40.7), ("cabbage", 28.6, 40.7), ("cabbage", 29.6, 40.7),
    ("scarecrow", 56.6, 41.3), ("haystack", 59.4, 37.2), ("haystack", 51.0, 37.6),

    ("hen", 30.6, 36.6), ("brown-hen", 32.0, 36.9), ("hen", 57.4, 36.9), ("brown-hen", 23.6, 31.0),
    ("duck", 42.2, 38.6), ("duck", 43.4, 39.3), ("duck", 40.6, 41.4),
];

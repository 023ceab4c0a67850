//! Writes the map's two Tiled tilesets, with their pictures.

use super::art::{
    TILE,
    canvas::{Atlas, Canvas},
    palette::Ramp::*,
    plants::{self, Herb},
    props,
    terrain::{self, Litter, Terrain, VARIANTS},
};
use crate::output::{Output, Result, Sampling};
use std::fmt::Write;

pub const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// `terrain.tsx` has a row of grass, one of litter, two of herbs, and then for each terrain, variant
/// and frame a row with a tile for each set of corners.
const COLUMNS: i32 = 16;
pub const TERRAIN_TILES: i32 = (4 + 14 * VARIANTS) * COLUMNS;

pub fn litter_tile(litter: Litter, variant: i32) -> i32 {
    COLUMNS + litter as i32 * VARIANTS + variant
}

pub fn herb_tile(herb: Herb, variant: i32) -> i32 {
    2 * COLUMNS + herb as i32 * VARIANTS + variant
}

/// Frame 0 of water is solid. Frame 1 plays the same animation and is not, for under a bridge.
pub fn terrain_tile(terrain: Terrain, corners: i32, variant: i32, frame: i32) -> i32 {
    let earlier = Terrain::ALL[..terrain as usize].iter();
    let before: i32 = earlier.map(|terrain| terrain.frames()).sum();
    (4 + (before + frame) * VARIANTS + variant) * COLUMNS + corners
}

pub fn write_terrain(output: &mut Output) -> Result {
    let mut sheet = Canvas::new(COLUMNS * TILE, TERRAIN_TILES / COLUMNS * TILE);
    let mut place =
        |id: i32, tile: Canvas| sheet.paste(id % COLUMNS * TILE, id / COLUMNS * TILE, &tile);
    for variant in 0..COLUMNS {
        place(variant, terrain::grass(variant));
    }
    for variant in 0..VARIANTS {
        for litter in Litter::ALL {
            place(litter_tile(litter, variant), litter.draw(variant));
        }
        for herb in Herb::ALL {
            let id = herb_tile(herb, variant);
            place(id, herb.draw(id));
        }
    }

    let (mut tiles, mut brushes) = (String::new(), String::new());
    for terrain in Terrain::ALL {
        writeln!(
            brushes,
            r#"  <wangset name="{terrain:?}" type="corner" tile="-1">"#
        )?;
        writeln!(
            brushes,
            r##"   <wangcolor name="{terrain:?}" color="#ff8000" tile="-1" probability="1"/>"##
        )?;
        for (variant, corners) in (0..VARIANTS).flat_map(|v| (1..16).map(move |c| (v, c))) {
            let frames: Vec<i32> = (0..terrain.frames())
                .map(|frame| terrain_tile(terrain, corners, variant, frame))
                .collect();
            for (frame, &id) in (0..).zip(&frames) {
                place(id, terrain.tile(corners, variant, frame));
            }
            let [nw, ne, sw, se] = [0, 1, 2, 3].map(|bit| corners >> bit & 1);
            let (id, wang) = (frames[0], format!("0,{ne},0,{se},0,{sw},0,{nw}"));
            writeln!(brushes, r#"   <wangtile tileid="{id}" wangid="{wang}"/>"#)?;
            let animation = animation(&frames, 260);
            if terrain == Terrain::Deeps {
                writeln!(tiles, r#" <tile id="{id}">{animation}</tile>"#)?;
            } else if terrain == Terrain::Water {
                let shore = shore(corners);
                writeln!(tiles, r#" <tile id="{id}">{shore}{animation}</tile>"#)?;
                writeln!(tiles, r#" <tile id="{}">{animation}</tile>"#, frames[1])?;
            }
        }
        brushes += "  </wangset>\n";
    }

    let (width, height) = (sheet.width, sheet.height);
    output.png("data/village/terrain.png", &sheet.image(), Sampling::Pixels)?;
    let tileset = format!(
        r#"{XML}
<tileset version="1.10" name="terrain" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{TERRAIN_TILES}" columns="{COLUMNS}">
 <image source="terrain.png" width="{width}" height="{height}"/>
{tiles} <wangsets>
{brushes} </wangsets>
</tileset>
"#
    );
    output.file("data/village/terrain.tsx", tileset)
}

/// The wet part of a tile as a collision polygon. Open water needs none: it has a shore round it.
fn shore(corners: i32) -> String {
    const ROUND: [(i32, i32, i32); 4] = [(0, 0, 0), (1, 1, 0), (3, 1, 1), (2, 0, 1)];
    if corners == 15 {
        return String::new();
    }
    let wet = |bit: i32| corners >> bit & 1 == 1;
    let mut points = Vec::new();
    for (index, (bit, x, y)) in ROUND.into_iter().enumerate() {
        let (next, next_x, next_y) = ROUND[(index + 1) % 4];
        if wet(bit) {
            points.push(format!("{},{}", x * TILE, y * TILE));
        }
        if wet(bit) != wet(next) {
            points.push(format!(
                "{},{}",
                (x + next_x) * TILE / 2,
                (y + next_y) * TILE / 2
            ));
        }
    }
    let points = points.join(" ");
    format!(
        r#"<objectgroup><object id="1" x="0" y="0"><polygon points="{points}"/></object></objectgroup>"#
    )
}

fn animation(tiles: &[i32], milliseconds: i32) -> String {
    let frames = tiles
        .iter()
        .map(|tile| format!(r#"<frame tileid="{tile}" duration="{milliseconds}"/>"#));
    format!("<animation>{}</animation>", frames.collect::<String>())
}

/// A tile of `props.tsx`.
pub struct Prop {
    pub name: &'static str,
    pub tile: i32,
    /// The same picture with no collision shape, for the forest that nobody reaches.
    pub scenery_tile: i32,
    pub width: i32,
    pub height: i32,
}

/// Each prop's name, the radius in pixels within which it blocks the way, and its frames.
fn prop_pictures() -> Vec<(&'static str, i32, Vec<Canvas>)> {
    use plants::{ANCIENT, ROUND, SPREADING, TALL, bush, pine, tree};
    let still = [
        ("old-oak", 9, tree(ANCIENT, 6.5, Leaf, 1)),
        ("pine", 5, pine(7, 1)),
        ("tall-oak", 5, tree(TALL, 3.6, Leaf, 2)),
        ("tall-maple", 5, tree(TALL, 3.4, Autumn, 3)),
        ("oak", 6, tree(ROUND, 4.2, Leaf, 4)),
        ("maple", 6, tree(ROUND, 4.0, Autumn, 5)),
        ("cherry", 6, tree(SPREADING, 3.8, Blossom, 6)),
        ("small-pine", 4, pine(5, 2)),
        ("bush", 7, bush(Leaf, None, 1)),
        ("dark-bush", 7, bush(Pine, None, 5)),
        ("rose-bush", 7, bush(Leaf, Some(Blossom.at(3)), 9)),
        ("blue-bush", 7, bush(Pine, Some(Violet.at(4)), 13)),
        ("white-bush", 7, bush(Leaf, Some(Plaster.at(4)), 17)),
        ("haystack", 9, props::haystack()),
        ("scarecrow", 2, props::scarecrow()),
        ("sunflower", 0, props::sunflower()),
        ("signpost", 2, props::signpost()),
        ("rock", 7, props::rock(22, 1)),
        ("pebble", 0, props::rock(12, 2)),
        ("barrel", 5, props::barrel()),
        ("sacks", 6, props::sacks()),
        ("apples", 5, props::crate_of(Autumn)),
        ("pears", 5, props::crate_of(Straw)),
        ("plums", 5, props::crate_of(Violet)),
        ("red-pot", 3, props::flower_pot(Autumn)),
        ("violet-pot", 3, props::flower_pot(Violet)),
        ("pumpkin", 0, props::pumpkin()),
        ("cabbage", 0, props::cabbage()),
        ("toadstools", 0, props::toadstools()),
    ];
    let mut pictures =
        Vec::from(still.map(|(name, radius, picture)| (name, radius, vec![picture])));
    let mut brown_hen: Vec<Canvas> = props::hen(Wood).iter().map(Canvas::mirrored).collect();
    brown_hen.rotate_left(3);
    pictures.extend([
        ("hen", 0, props::hen(Plaster)),
        ("brown-hen", 0, brown_hen),
        ("duck", 0, props::duck()),
    ]);
    pictures
}

/// The tiles are parts of one picture, so that all the props are one draw.
pub fn write_props(output: &mut Output) -> Result<Vec<Prop>> {
    const SIZE: (i32, i32) = (640, 256);
    let mut atlas = Atlas::new(SIZE.0, SIZE.1);
    let (mut tiles, mut props) = (Vec::new(), Vec::new());
    for (name, radius, frames) in prop_pictures() {
        let (width, height, first) = (frames[0].width, frames[0].height, tiles.len() as i32);
        let ids: Vec<i32> = (first + 1..).take(frames.len()).collect();
        let (left, top, side) = (width / 2 - radius, height - 2 - radius, 2 * radius);
        let mut behaviour = String::new();
        if radius > 0 {
            behaviour = format!(
                r#"<objectgroup><object id="1" x="{left}" y="{top}" width="{side}" height="{side}"><ellipse/></object></objectgroup>"#
            );
        }
        if frames.len() > 1 {
            behaviour += &animation(&ids, 320);
        }
        let plain = frames.iter().map(|frame| (frame, String::new()));
        for (frame, behaviour) in [(&frames[0], behaviour)].into_iter().chain(plain) {
            let (id, (x, y)) = (tiles.len(), atlas.add(frame));
            tiles.push(format!(
                r#" <tile id="{id}" type="{name}" x="{x}" y="{y}" width="{width}" height="{height}"><image source="props.png" width="{}" height="{}"/>{behaviour}</tile>"#,
                SIZE.0, SIZE.1
            ));
        }
        props.push(Prop {
            name,
            tile: first,
            scenery_tile: first + 1,
            width,
            height,
        });
    }

    let largest = |side: fn(&Prop) -> i32| props.iter().map(side).max().unwrap_or(TILE);
    let (width, height) = (largest(|prop| prop.width), largest(|prop| prop.height));
    let (count, tiles) = (tiles.len(), tiles.join("\n"));
    output.png(
        "data/village/props.png",
        &atlas.canvas.image(),
        Sampling::Pixels,
    )?;
    let tileset = format!(
        r#"{XML}
<tileset version="1.10" name="props" tilewidth="{width}" tileheight="{height}" tilecount="{count}" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties><property name="pivot_y" type="float" value="1"/></properties>
{tiles}
</tileset>
"#
    );
    output.file("data/village/props.tsx", tileset)?;
    Ok(props)
}

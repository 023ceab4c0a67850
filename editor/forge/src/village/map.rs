//! Writes the plan as a Tiled map.

use super::{
    art::{
        TILE,
        canvas::pick,
        terrain::{Litter, Terrain, VARIANTS},
    },
    plan::{self, CLEARING, SIZE},
    tilesets::{self, Prop, TERRAIN_TILES, XML},
};
use crate::output::{Output, Result};
use glam::{IVec2, Vec2, ivec2, vec2};
use std::fmt::Write;

pub const PATH: &str = "data/village/village.tmx";

/// The properties of the layer that mirrors. It is hidden in Tiled, and the scene shows it.
const WATER: &str = r#"  <properties><property name="ground" value="water"/></properties>
"#;
/// Those of a layer that lies above the mirror, so that no image falls on it.
const AFLOAT: &str = r#"  <properties><property name="elevation" type="float" value="0.06"/></properties>
"#;

/// The properties of a layer whose tiles stand up, and bend by `sway` in the wind.
fn upright(sway: f32) -> String {
    format!(
        r#"  <properties><property name="facing" value="upright"/><property name="sway" type="float" value="{sway}"/></properties>
"#
    )
}

pub fn write(output: &mut Output) -> Result {
    tilesets::write_terrain(output)?;
    let props = tilesets::write_props(output)?;
    let prop = |name: &str| {
        let found = props.iter().find(|prop| prop.name == name);
        found.unwrap_or_else(|| panic!("the plan names `{name}`, which is no prop"))
    };
    let variant = |cell: IVec2| pick(cell.x, cell.y, 9, VARIANTS);
    let middle = |cell: IVec2| cell.as_vec2() + 0.5;

    let mut map = Layers::default();
    // Nothing is laid where a later terrain hides it all: every layer costs its pixels again.
    let hidden = |cell, from: usize| {
        let above = Terrain::ALL[from..].iter();
        above
            .filter(|&&terrain| !matches!(terrain, Terrain::Cobbles | Terrain::Mirror))
            .any(|&terrain| corners(terrain, cell) == 15)
    };
    map.tiles("grass", 0, "", |cell| {
        (!hidden(cell, 0)).then(|| pick(cell.x, cell.y, 8, 16))
    })?;
    for terrain in Terrain::ALL {
        let properties = if terrain == Terrain::Mirror {
            WATER
        } else {
            ""
        };
        map.tiles(
            &format!("{terrain:?}").to_lowercase(),
            0,
            properties,
            |cell| {
                let corners = corners(terrain, cell);
                let frame = i32::from(terrain == Terrain::Water && plan::is_bridged(middle(cell)));
                (corners != 0 && !hidden(cell, terrain as usize + 1))
                    .then(|| tilesets::terrain_tile(terrain, corners, variant(cell), frame))
            },
        )?;
    }
    for (name, properties, floats) in [("litter", "", false), ("lilies", AFLOAT, true)] {
        map.tiles(name, 0, properties, |cell| {
            let litter = plan::litter_at(middle(cell))?;
            (matches!(litter, Litter::Lilies) == floats)
                .then(|| tilesets::litter_tile(litter, variant(cell)))
        })?;
    }
    // Two layers half a tile apart, so that the plants do not stand in rows.
    for (name, offset) in [("herbs", 0), ("herbs-between", TILE / 2)] {
        map.tiles(name, offset, &upright(1.0), |cell| {
            let foot = cell.as_vec2() + vec2(0.5, 1.0) + offset as f32 / TILE as f32;
            plan::herb_at(foot).map(|herb| tilesets::herb_tile(herb, variant(cell + offset)))
        })?;
    }
    map.tiles("forest", 0, &upright(0.1), |cell| {
        // In the forest's one node, the old oak shows the fault of sorting sprites as wholes.
        let oak = prop("old-oak");
        if cell == (pixels(plan::OLD_OAK) - ivec2(oak.width / 2, TILE)) / TILE {
            return Some(TERRAIN_TILES + oak.tile);
        }
        // A large tile hangs by its left edge, so it is put in the cell where that falls.
        (0..3).find_map(|shift| {
            let tree = prop(plan::forest_at(cell + ivec2(shift, 0))?);
            (tree.width / 2 / TILE == shift).then_some(TERRAIN_TILES + tree.scenery_tile)
        })
    })?;

    map.objects(
        "props",
        plan::PROPS.iter().map(|&(name, x, y)| {
            let Prop {
                tile,
                width,
                height,
                ..
            } = prop(name);
            let (gid, foot) = (1 + TERRAIN_TILES + tile, pixels(vec2(x, y)));
            format!(
                r#"name="{name}" gid="{gid}" x="{}" y="{}" width="{width}" height="{height}""#,
                foot.x, foot.y
            )
        }),
    )?;
    let (low, high) = (pixels(CLEARING[0]) - TILE, pixels(CLEARING[1]));
    let span = high - low + TILE;
    let edges = [
        (low, span.with_y(TILE)),
        (low, span.with_x(TILE)),
        (low.with_y(high.y), span.with_y(TILE)),
        (low.with_x(high.x), span.with_x(TILE)),
    ];
    map.objects(
        "collision",
        edges.into_iter().map(|(at, size)| {
            format!(
                r#"name="edge" x="{}" y="{}" width="{}" height="{}""#,
                at.x, at.y, size.x, size.y
            )
        }),
    )?;

    let (next_layer, next_object) = (map.layers + 1, map.objects + 1);
    let text = format!(
        r#"{XML}
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{}" height="{}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="{next_layer}" nextobjectid="{next_object}">
 <tileset firstgid="1" source="terrain.tsx"/>
 <tileset firstgid="{}" source="props.tsx"/>
{}</map>
"#,
        SIZE.x,
        SIZE.y,
        1 + TERRAIN_TILES,
        map.xml
    );
    output.file(PATH, text)
}

fn pixels(metres: Vec2) -> IVec2 {
    (metres * TILE as f32).round().as_ivec2()
}

fn corners(terrain: Terrain, cell: IVec2) -> i32 {
    let corner = |bit: i32| (cell + ivec2(bit % 2, bit / 2)).as_vec2();
    (0..4)
        .map(|bit| i32::from(plan::covers(terrain, corner(bit))) << bit)
        .sum()
}

#[derive(Default)]
struct Layers {
    xml: String,
    layers: u32,
    objects: u32,
}

impl Layers {
    /// `offset` moves the layer right and down, in pixels.
    fn tiles(
        &mut self,
        name: &str,
        offset: i32,
        properties: &str,
        tile: impl Fn(IVec2) -> Option<i32>,
    ) -> Result {
        let row = |y| {
            let ids = (0..SIZE.x).map(|x| tile(ivec2(x, y)).map_or(0, |id| id + 1).to_string());
            ids.collect::<Vec<_>>().join(",")
        };
        let rows = (0..SIZE.y).map(row).collect::<Vec<_>>().join(",\n");
        self.layers += 1;
        let hidden = if properties == WATER {
            r#" visible="0""#
        } else {
            ""
        };
        Ok(writeln!(
            self.xml,
            r#" <layer id="{}" name="{name}" width="{}" height="{}" offsetx="{offset}" offsety="{offset}"{hidden}>
{properties}  <data encoding="csv">
{rows}
</data>
 </layer>"#,
            self.layers, SIZE.x, SIZE.y
        )?)
    }

    fn objects(&mut self, name: &str, attributes: impl Iterator<Item = String>) -> Result {
        self.layers += 1;
        writeln!(
            self.xml,
            r#" <objectgroup id="{}" name="{name}">"#,
            self.layers
        )?;
        for attributes in attributes {
            self.objects += 1;
            writeln!(
                self.xml,
                r#"  <object id="{}" {attributes}/>"#,
                self.objects
            )?;
        }
        Ok(writeln!(self.xml, " </objectgroup>")?)
    }
}

//! A .world file: maps, and where each lies.

use super::json;
use crate::import::{Result, Source, limits::Limit};
use glam::{Vec2, vec2};
use regex_lite::RegexBuilder;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const MAPS: Limit = Limit::new("maps in one world", 4_096);
/// Each is tried on every file beside the world.
const PATTERNS: Limit = Limit::new("patterns in one world", 64);
const PATTERN_BYTES: usize = 1 << 16;

#[derive(Deserialize)]
struct World {
    #[serde(default)]
    maps: Vec<ListedMap>,
    #[serde(default)]
    patterns: Vec<MapPattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedMap {
    file_name: String,
    #[serde(default)]
    x: f32,
    #[serde(default)]
    y: f32,
}

/// The maps whose names match. Its two captures are their column and row.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MapPattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    #[serde(default)]
    offset_x: f32,
    #[serde(default)]
    offset_y: f32,
}

/// Each map's file, and its top left corner in pixels.
pub(super) fn read(source: &Source) -> Result<Vec<(PathBuf, Vec2)>> {
    let text = source.read_text(source.path())?;
    let fields = json::parse_object(&text).map_err(|cause| source.error(cause))?;
    let world = World::deserialize(serde_json::Value::from(fields))
        .map_err(|error| source.error(format!("not a Tiled world: {error}")))?;
    source.check(MAPS, world.maps.len())?;
    source.check(PATTERNS, world.patterns.len())?;
    let listed = world.maps.iter();
    let mut maps: Vec<_> = listed
        .map(|map| (source.beside(&map.file_name), vec2(map.x, map.y)))
        .collect();

    let mut files = source.list(source.path().parent().unwrap_or(Path::new("")));
    // A pattern need not end with the name, and the engine keeps a .meta beside each map.
    files.retain(|file| {
        file.extension()
            .is_none_or(|it| it != "meta" && it != "options")
    });
    for pattern in &world.patterns {
        let regex = RegexBuilder::new(&pattern.regexp)
            .size_limit(PATTERN_BYTES)
            .build();
        let regex = regex.map_err(|error| {
            source.error(format!("the pattern \"{:.80}\": {error}", pattern.regexp))
        })?;
        let step = [pattern.multiplier_x, pattern.multiplier_y].map(|step| step.unwrap_or(1.0));
        let corner = |file: &Path| {
            let found = regex.captures(file.file_name()?.to_str()?)?;
            let number = |group| found.get(group)?.as_str().parse().ok();
            let offset = vec2(pattern.offset_x, pattern.offset_y);
            Some(vec2(number(1)?, number(2)?) * Vec2::from(step) + offset)
        };
        maps.extend(
            files
                .iter()
                .filter_map(|file| Some((file.clone(), corner(file)?))),
        );
        source.check(MAPS, maps.len())?;
    }
    if maps.is_empty() {
        return Err(source.error("the world lists no map, and no file beside it fits its patterns"));
    }
    if maps.iter().any(|(_, corner)| !corner.is_finite()) {
        return Err(source.error("a map's place is not a valid number"));
    }
    Ok(maps)
}

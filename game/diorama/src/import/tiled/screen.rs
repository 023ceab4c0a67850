//! Checks and tidies Tiled's files before the `tiled` crate reads them.
//!
//! The crate trusts its input: it allocates what a count asks for, inflates without end and
//! follows cycles. It also refuses some files that Tiled writes, and skips a tileset's grid.

use super::{json, xml::Element};
use crate::import::{Result, Source, limits::Limit};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::{Vec2, vec2};
use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
};

/// Over all layers, empty cells included.
const CELLS: Limit = Limit::new("cells in tile layers", 1 << 25);
const DISTANCE: Limit = Limit::new("cells from the origin", 1 << 24);
const POINTS: Limit = Limit::new("points in one polygon", 1_024);
const FILE_DEPTH: Limit = Limit::new("files that name each other in a chain", 8);
/// The crate knows the three flip flags above it, but not this one.
const HEXAGON_TURN: u32 = 1 << 28;

/// Attributes that the crate would accept as NaN or infinity.
const MEASURES: [&str; 9] = [
    "x", "y", "width", "height", "rotation", "offsetx", "offsety", "opacity", "points",
];

const PROPERTY_TYPES: [&str; 9] = [
    "string", "int", "float", "bool", "color", "file", "object", "class", "list",
];

/// Tidied files, and what the crate would skip in them.
#[derive(Default)]
pub(super) struct Screened {
    pub files: HashMap<PathBuf, String>,
    /// The size of the diamond on which an isometric tileset's collision shapes are drawn, by the
    /// file that holds the tileset and its name.
    pub diamonds: HashMap<(PathBuf, String), Vec2>,
    is_hexagonal: bool,
    is_infinite: bool,
    cells: u64,
    map_cells: HashMap<PathBuf, u64>,
    /// The files being screened, outermost first.
    open: Vec<PathBuf>,
}

impl Screened {
    /// Screens a map. A world may show one many times, and each time counts against the limits.
    pub fn add_map(&mut self, source: &mut Source, file: &Path) -> Result<()> {
        let before = self.cells;
        self.add(source, file, "map")?;
        let own = *(self.map_cells.entry(file.to_owned())).or_insert(self.cells - before);
        self.cells = before + own;
        source.check(CELLS, self.cells)
    }

    /// Screens a file whose root element must be `root`, and every file that it names.
    pub fn add(&mut self, source: &mut Source, file: &Path, root: &str) -> Result<()> {
        if self.open.iter().any(|open| open == file) {
            return Err(source.error_in(file, "it refers to itself, in a cycle"));
        }
        if self.files.contains_key(file) {
            return Ok(());
        }
        source.check(FILE_DEPTH, self.open.len())?;
        let text = source.read_text(file)?;
        if root != "template" {
            source.note_tileset(file, &text);
        }
        let tree = match json::is_json(&text) {
            true => json::parse(&text),
            false => Element::parse(&text),
        };
        let mut tree = tree.map_err(|cause| source.error_in(file, cause))?;
        if tree.name != root {
            return Err(source.error_in(
                file,
                format!("not a Tiled {root}: it holds a <{}>", tree.name),
            ));
        }
        self.open.push(file.to_owned());
        self.visit(source, file, &mut tree)?;
        self.open.pop();
        let mut tidied = String::new();
        tree.write(&mut tidied);
        self.files.insert(file.to_owned(), tidied);
        Ok(())
    }

    fn visit(&mut self, source: &mut Source, file: &Path, element: &mut Element) -> Result<()> {
        self.tidy(source, file, element)
            .map_err(|cause| source.error_in(file, cause))?;
        if let ("image", Some(name)) = (element.name.as_str(), element.get("source")) {
            source.prefetch(&file.with_file_name(name));
        }
        let named = match element.name.as_str() {
            "tileset" => element.get("source").map(|name| (name, "tileset")),
            "object" => element.get("template").map(|name| (name, "template")),
            _ => None,
        };
        if let Some((name, root)) = named {
            let named = source.locate(&file.with_file_name(name));
            self.add(source, &named, root)?;
        }
        element
            .children
            .iter_mut()
            .try_for_each(|child| self.visit(source, file, child))
    }

    fn tidy(
        &mut self,
        source: &mut Source,
        file: &Path,
        element: &mut Element,
    ) -> Result<(), String> {
        for path in ["source", "template"] {
            if let Some(name) = element.remove(path) {
                element.set(path, name.replace('\\', "/"));
            }
        }
        // Tiled 1.9 wrote `class`, which the crate loses on an instance of a template.
        if let Some(class) = element.remove("class") {
            element.set_if_missing("type", &class);
        }
        for name in MEASURES {
            let mut numbers = element.get(name).unwrap_or_default().split([' ', ',']);
            if numbers.any(|word| word.parse().is_ok_and(|number: f32| !number.is_finite())) {
                return Err(format!("a <{}> has no valid \"{name}\"", element.name));
            }
        }
        element.children.retain(|child| is_wanted(source, child));
        match element.name.as_str() {
            "map" => {
                element.set_if_missing("version", "1.0");
                self.is_infinite = element.get("infinite") == Some("1");
                self.is_hexagonal = element.get("orientation") == Some("hexagonal");
            }
            // The crate would take a reference's closing tag for the end of the map.
            "tileset" if element.get("source").is_some() => element.clear(),
            "tileset" => self.tidy_tileset(file, element)?,
            "image" => {
                element
                    .get("source")
                    .ok_or("a picture inside the file is not read: keep it as a file of its own")?;
                element.set_if_missing("width", "0");
                element.set_if_missing("height", "0");
            }
            // Before Tiled 0.15, an image layer's offset was its position.
            "imagelayer" => {
                for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                    if let Some(pixels) = element.remove(old) {
                        element.set_if_missing(new, &pixels);
                    }
                }
            }
            "layer" => {
                let name = element.get("name").unwrap_or_default().to_owned();
                self.tidy_layer(source, element)
                    .map_err(|cause| format!("layer \"{name}\": {cause}"))?;
            }
            "object" => {
                if let Ok(gid) = element.number("gid") {
                    element.set("gid", self.unturned(source, gid).to_string());
                }
            }
            "property" | "item" => {
                if element.get("type") == Some("color")
                    && element.get("value").is_none_or(str::is_empty)
                {
                    element.remove("type");
                }
                let text = std::mem::take(&mut element.text);
                let value = match element.get("type") {
                    Some("int" | "float" | "object") if text.is_empty() => "0",
                    Some("bool") if text.is_empty() => "false",
                    _ => &text,
                };
                element.set_if_missing("value", value);
            }
            "polygon" | "polyline" => {
                POINTS.check(element.get("points").unwrap_or_default().split(' ').count())?
            }
            // It is not drawn, but the crate refuses one that is empty.
            "text" => element.text.push('.'),
            _ => {}
        }
        Ok(())
    }

    fn tidy_tileset(&mut self, file: &Path, tileset: &mut Element) -> Result<(), String> {
        tileset
            .number::<u32>("tilewidth")
            .and(tileset.number::<u32>("tileheight"))?;
        // Old files lack these, and stale ones are wrong. Like Tiled, we count from the picture.
        tileset.set("tilecount", "0");
        tileset.set("columns", "0");
        let grid = tileset.children.iter().find(|child| child.name == "grid");
        if let Some(grid) = grid.filter(|grid| grid.get("orientation") == Some("isometric"))
            && let (Ok(width @ 1..), Ok(height @ 1..)) =
                (grid.number::<u16>("width"), grid.number::<u16>("height"))
        {
            let name = tileset.get("name").unwrap_or_default().to_owned();
            let diamond = vec2(width.into(), height.into());
            self.diamonds.insert((file.to_owned(), name), diamond);
        }
        Ok(())
    }

    /// Rewrites a layer's cells as plain base64, once they are known to be as many as it says.
    fn tidy_layer(&mut self, source: &mut Source, layer: &mut Element) -> Result<(), String> {
        let size = (layer.number("width")?, layer.number("height")?);
        for data in layer
            .children
            .iter_mut()
            .filter(|child| child.name == "data")
        {
            let format = (data.remove("encoding"), data.remove("compression"));
            let format = (
                format.0.as_deref(),
                format.1.as_deref().filter(|name| !name.is_empty()),
            );
            data.set("encoding", "base64");
            let has_chunks = data.children.iter().any(|child| child.name == "chunk");
            if !data.is_empty() && has_chunks != self.is_infinite {
                return Err("an infinite map, and no other, keeps its cells in chunks".into());
            } else if has_chunks {
                for chunk in &mut data.children {
                    DISTANCE.check(chunk.number::<i32>("x")?.unsigned_abs())?;
                    DISTANCE.check(chunk.number::<i32>("y")?.unsigned_abs())?;
                    let size = (chunk.number("width")?, chunk.number("height")?);
                    self.tidy_cells(source, chunk, size, format)?;
                }
            } else if !data.is_empty() {
                self.tidy_cells(source, data, size, format)?;
            }
        }
        layer
            .children
            .retain(|child| child.name != "data" || !child.is_empty());
        Ok(())
    }

    fn tidy_cells(
        &mut self,
        source: &mut Source,
        data: &mut Element,
        (width, height): (u32, u32),
        format: (Option<&str>, Option<&str>),
    ) -> Result<(), String> {
        // The crate keeps chunks of 16 by 16, however small those of the file are.
        self.cells = self
            .cells
            .saturating_add(u64::from(width.max(16)) * u64::from(height.max(16)));
        CELLS.check(self.cells)?;
        let length = width as usize * height as usize * 4;
        let mut bytes = decode_cells(data, format, length)?;
        if bytes.len() != length || length == 0 {
            return Err(format!("its data does not hold {width}x{height} cells"));
        }
        for cell in bytes.as_chunks_mut::<4>().0 {
            *cell = self
                .unturned(source, u32::from_le_bytes(*cell))
                .to_le_bytes();
        }
        data.children.clear();
        data.text = BASE64_STANDARD.encode(bytes);
        Ok(())
    }

    /// A map keeps the flag when its orientation is changed, and it then means nothing.
    fn unturned(&self, source: &mut Source, gid: u32) -> u32 {
        if self.is_hexagonal && gid & HEXAGON_TURN != 0 {
            source.warn(super::HEXAGON_WARNING);
        }
        gid & !HEXAGON_TURN
    }
}

/// Leaves out what only Tiled's own tools use, and what the crate would refuse.
fn is_wanted(source: &mut Source, element: &Element) -> bool {
    match (element.name.as_str(), element.get("type")) {
        ("wangsets" | "terraintypes" | "editorsettings", _) => false,
        ("polygon" | "polyline", _) => element.get("points") != Some(""),
        ("image", _) => element.get("source") != Some(""),
        ("property" | "item", Some(kind)) if !PROPERTY_TYPES.contains(&kind) => {
            source.warn(format!("properties of type \"{kind}\" are not read"));
            false
        }
        _ => true,
    }
}

/// Tile ids as little-endian words. Little more than `length` bytes are ever inflated.
fn decode_cells(
    data: &Element,
    format: (Option<&str>, Option<&str>),
    length: usize,
) -> Result<Vec<u8>, String> {
    let word = |text: &str| {
        let gid = text.trim().parse().map(u32::to_le_bytes);
        gid.map_err(|_| format!("\"{:.20}\" is not a tile's number", text.trim()))
    };
    let words = |texts: &mut dyn Iterator<Item = &str>| {
        texts
            .map(word)
            .collect::<Result<Vec<_>, _>>()
            .map(Vec::into_flattened)
    };
    let compression = match format {
        (None, _) => {
            return words(
                &mut data
                    .children
                    .iter()
                    .map(|tile| tile.get("gid").unwrap_or("0")),
            );
        }
        (Some("csv"), _) => return words(&mut data.text.trim().split_terminator(',')),
        (Some("base64"), compression) => compression,
        (Some(other), _) => return Err(format!("the encoding \"{other}\" is unknown")),
    };
    let text: String = data.text.split_ascii_whitespace().collect();
    let packed = BASE64_STANDARD
        .decode(text)
        .map_err(|error| format!("its base64 is damaged: {error}"))?;
    let damaged = |error| format!("its compressed data is damaged: {error}");
    let reader: Box<dyn Read> = match compression {
        None => return Ok(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(zstd::Decoder::with_buffer(&packed[..]).map_err(damaged)?),
        Some(other) => return Err(format!("the compression \"{other}\" is unknown")),
    };
    let mut bytes = Vec::new();
    reader
        .take(length as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(damaged)?;
    Ok(bytes)
}

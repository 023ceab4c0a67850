//! Tiled's JSON maps, tilesets and templates, as the XML that it would have saved.

use super::xml::{ATTRIBUTES, ELEMENTS, Element};
use crate::import::limits::Limit;
use serde_json::{Map, Value};

/// Each takes 32 bytes once it is parsed.
const VALUES: Limit = Limit::new("values in one JSON file", 1 << 25);

type Fields = Map<String, Value>;

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Parses an object, unless it holds too much.
pub(super) fn parse_object(text: &str) -> Result<Fields, String> {
    let count = |wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
    VALUES.check(count(b','))?;
    Limit::new("JSON objects and lists", ELEMENTS.most).check(count(b'{') + count(b'['))?;
    serde_json::from_str(text).map_err(|error| format!("not valid JSON: {error}"))
}

/// The root element of a document.
pub(super) fn parse(text: &str) -> Result<Element, String> {
    let mut root = parse_object(text)?;
    if root.contains_key("layers") {
        let tilesets = take_objects(&mut root, "tilesets")?;
        let mut children = convert_all(tilesets, tileset)?;
        let layers = take_objects(&mut root, "layers")?;
        children.extend(convert_all(layers, layer)?);
        root.remove("type");
        element("map", root, children)
    } else if let Some(shown) = take_object(&mut root, "object") {
        let mut children = convert_all(take_object(&mut root, "tileset"), tileset)?;
        children.push(object(shown)?);
        element("template", Fields::new(), children)
    } else if root.contains_key("tilewidth") {
        tileset(root)
    } else {
        Err("not a Tiled map, tileset or template".into())
    }
}

/// An element with the plain fields as its attributes, and the properties before `children`.
fn element(name: &str, mut fields: Fields, children: Vec<Element>) -> Result<Element, String> {
    let mut element = Element::named(name);
    let types = take_object(&mut fields, "propertytypes").unwrap_or_default();
    element.children.extend(
        fields
            .remove("properties")
            .map(|all| properties(all, &types)),
    );
    element.children.extend(children);
    ATTRIBUTES.check(fields.len())?;
    for (key, value) in fields {
        // Any other key would not be one name in XML.
        let is_name = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_alphabetic());
        match value {
            _ if !is_name => {}
            Value::Bool(flag) => element.set(&key, u8::from(flag).to_string()),
            value => plain(value)
                .into_iter()
                .for_each(|text| element.set(&key, text)),
        }
    }
    Ok(element)
}

fn plain(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Bool(flag) => Some(flag.to_string()),
        // Rust writes 3.0 as 3, which serves as an integer too.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        _ => None,
    }
}

fn take_object(fields: &mut Fields, key: &str) -> Option<Fields> {
    match fields.remove(key)? {
        Value::Object(inner) => Some(inner),
        _ => None,
    }
}

fn take_objects(fields: &mut Fields, key: &str) -> Result<Vec<Fields>, String> {
    let wrong = || format!("\"{key}\" is not a list of objects");
    let as_object = |item| match item {
        Value::Object(inner) => Ok(inner),
        _ => Err(wrong()),
    };
    match fields.remove(key) {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Array(items)) => items.into_iter().map(as_object).collect(),
        Some(_) => Err(wrong()),
    }
}

fn convert_all(
    items: impl IntoIterator<Item = Fields>,
    convert: impl Fn(Fields) -> Result<Element, String>,
) -> Result<Vec<Element>, String> {
    items.into_iter().map(convert).collect()
}

/// A list of them; or, before Tiled 1.2 and in a class, an object of their values.
fn properties(all: Value, types: &Fields) -> Element {
    let mut element = Element::named("properties");
    element.children = match all {
        Value::Array(items) => items
            .into_iter()
            .map(|item| described("property", item))
            .collect(),
        Value::Object(values) => (values.into_iter())
            .map(|(name, value)| {
                let mut property =
                    typed("property", value, types.get(&name).and_then(Value::as_str));
                property.set("name", name);
                property
            })
            .collect(),
        _ => Vec::new(),
    };
    element
}

fn described(name: &str, mut item: Value) -> Element {
    let value = item.get_mut("value").map(Value::take).unwrap_or_default();
    let mut element = typed(name, value, item["type"].as_str());
    for key in ["name", "propertytype"] {
        item[key]
            .as_str()
            .into_iter()
            .for_each(|text| element.set(key, text));
    }
    element
}

fn typed(name: &str, value: Value, kind: Option<&str>) -> Element {
    let mut element = Element::named(name);
    let evident = match &value {
        Value::Bool(_) => "bool",
        Value::Number(number) if number.as_i64().is_some_and(|it| i32::try_from(it).is_ok()) => {
            "int"
        }
        Value::Number(_) => "float",
        Value::Array(_) => "list",
        Value::Object(_) => "class",
        Value::Null | Value::String(_) => "string",
    };
    element.set("type", kind.unwrap_or(evident));
    match value {
        Value::Object(_) => element.children.push(properties(value, &Fields::new())),
        Value::Array(items) => {
            (element.children).extend(items.into_iter().map(|item| described("item", item)))
        }
        value => plain(value)
            .into_iter()
            .for_each(|text| element.set("value", text)),
    }
    element
}

/// The picture of a tileset, a tile or an image layer.
fn image(fields: &mut Fields) -> Result<Option<Element>, String> {
    let names = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    let own: Fields = (names.into_iter())
        .filter_map(|(old, new)| Some((new.to_owned(), fields.remove(old)?)))
        .collect();
    (own.contains_key("source")
        .then(|| element("image", own, Vec::new())))
    .transpose()
}

fn tileset(mut fields: Fields) -> Result<Element, String> {
    fields.remove("type");
    let mut children = Vec::from_iter(image(&mut fields)?);
    for name in ["tileoffset", "grid"] {
        let inner = take_object(&mut fields, name);
        children.extend(convert_all(inner, |inner| {
            element(name, inner, Vec::new())
        })?);
    }
    let tiles = match fields.get("tiles") {
        Some(Value::Array(_)) => take_objects(&mut fields, "tiles")?,
        _ => tiles_by_id(&mut fields),
    };
    children.extend(convert_all(tiles, tile)?);
    element("tileset", fields, children)
}

/// Before Tiled 1.2, tiles and their properties were in objects, by id.
fn tiles_by_id(tileset: &mut Fields) -> Vec<Fields> {
    let mut tiles = take_object(tileset, "tiles").unwrap_or_default();
    for (list, key) in [
        ("tileproperties", "properties"),
        ("tilepropertytypes", "propertytypes"),
    ] {
        for (id, value) in take_object(tileset, list).unwrap_or_default() {
            if let Value::Object(tile) = tiles.entry(id).or_insert(Fields::new().into()) {
                tile.insert(key.to_owned(), value);
            }
        }
    }
    let with_id = |(id, tile): (String, Value)| match tile {
        Value::Object(mut tile) => {
            tile.insert("id".into(), id.into());
            Some(tile)
        }
        _ => None,
    };
    tiles.into_iter().filter_map(with_id).collect()
}

fn tile(mut fields: Fields) -> Result<Element, String> {
    let mut children = Vec::from_iter(image(&mut fields)?);
    children.extend(convert_all(
        take_object(&mut fields, "objectgroup"),
        object_layer,
    )?);
    let frames = take_objects(&mut fields, "animation")?;
    if !frames.is_empty() {
        let frames = convert_all(frames, |frame| element("frame", frame, Vec::new()))?;
        children.push(element("animation", Fields::new(), frames)?);
    }
    element("tile", fields, children)
}

fn layer(mut fields: Fields) -> Result<Element, String> {
    match fields.remove("type").and_then(plain).as_deref() {
        Some("tilelayer") => tile_layer(fields),
        Some("objectgroup") => object_layer(fields),
        Some("imagelayer") => {
            let picture = Vec::from_iter(image(&mut fields)?);
            element("imagelayer", fields, picture)
        }
        Some("group") => {
            let layers = convert_all(take_objects(&mut fields, "layers")?, layer)?;
            element("group", fields, layers)
        }
        kind => Err(format!(
            "a layer's type, \"{}\", is unknown",
            kind.unwrap_or_default()
        )),
    }
}

fn tile_layer(mut fields: Fields) -> Result<Element, String> {
    // Cells are a list of numbers, or else one string of base64.
    let with_cells = |name, mut fields: Fields, children| {
        let cells = fields.remove("data");
        let mut element = element(name, fields, children)?;
        match cells {
            Some(Value::Array(cells)) => {
                for cell in cells {
                    element.text.extend([&plain(cell).unwrap_or_default(), ","]);
                }
            }
            cells => element.text = cells.and_then(plain).unwrap_or_default(),
        }
        Ok(element)
    };
    let chunks = take_objects(&mut fields, "chunks")?;
    let chunks = convert_all(chunks, |chunk| with_cells("chunk", chunk, Vec::new()))?;
    let own = (["data", "encoding", "compression"].into_iter())
        .filter_map(|key| Some((key.to_owned(), fields.remove(key)?)));
    let mut data = with_cells("data", own.collect(), chunks)?;
    data.set_if_missing("encoding", "csv");
    element("layer", fields, vec![data])
}

fn object_layer(mut fields: Fields) -> Result<Element, String> {
    fields.remove("type");
    let objects = convert_all(take_objects(&mut fields, "objects")?, object)?;
    element("objectgroup", fields, objects)
}

fn object(mut fields: Fields) -> Result<Element, String> {
    let mut shapes = Vec::new();
    for name in ["point", "ellipse", "capsule", "text"] {
        let is_there = fields.remove(name).is_some_and(|value| value != false);
        shapes.extend(is_there.then(|| Element::named(name)));
    }
    for name in ["polygon", "polyline"] {
        let points = take_objects(&mut fields, name)?;
        let number = |point: &Fields, axis| point.get(axis).and_then(Value::as_f64).unwrap_or(0.0);
        let points: Vec<_> = (points.iter())
            .map(|point| format!("{},{}", number(point, "x"), number(point, "y")))
            .collect();
        if !points.is_empty() {
            let mut shape = Element::named(name);
            shape.set("points", points.join(" "));
            shapes.push(shape);
        }
    }
    element("object", fields, shapes)
}

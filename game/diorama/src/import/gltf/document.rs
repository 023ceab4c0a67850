//! A .gltf or .glb file's JSON and buffers, and the numbers in them.
//!
//! The `gltf` crate parses the JSON. Its validation and its readers are not used: they refuse
//! quantised meshes, unknown chunks and files that viewers show, and panic on a bad offset.

use crate::import::{
    Result, Source,
    limits::{self, Limit},
};
use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use gltf::json::{
    Accessor, Index, Root,
    accessor::ComponentType,
    buffer::View,
    root::Get,
    validation::{Checked, USize64},
};
use percent_encoding::percent_decode_str;
use serde_json::Value;
use std::{cell::Cell, path::PathBuf};

/// Over all accessors as they are read: many can share the same few bytes, or have none.
const NUMBERS: Limit = Limit::new("numbers in meshes and clips", 1 << 28);
const BUFFER_BYTES: Limit = Limit::new("bytes in all buffers", 1 << 31);

/// A cause, to which the file's name is yet to be added.
pub(super) type Checking<T> = Result<T, String>;

pub(super) struct Document {
    pub root: Root,
    /// The JSON as written, for the extensions and extras that the crate drops.
    pub raw: Value,
    buffers: Vec<Vec<u8>>,
    numbers: Cell<u64>,
}

/// Where a URI leads.
pub(super) enum Located {
    File(PathBuf),
    Inline(Vec<u8>),
}

impl Document {
    pub fn read(source: &mut Source) -> Result<Self> {
        let bytes = source.read(source.path())?;
        let (root, raw, mut chunk) = parse(&bytes).map_err(|cause| source.error(cause))?;
        drop(bytes);
        let (mut buffers, mut total) = (Vec::new(), 0);
        super::check_extensions(source, &root)?;
        for (index, buffer) in root.buffers.iter().enumerate() {
            let (file, data) = match buffer
                .uri
                .as_deref()
                .map(|uri| locate(source, uri))
                .transpose()?
            {
                Some(Located::File(file)) => (file.clone(), source.read(&file)?),
                Some(Located::Inline(data)) => (source.path().to_owned(), data),
                None => (source.path().to_owned(), chunk.take().unwrap_or_default()),
            };
            if (data.len() as u64) < buffer.byte_length.0 {
                let (found, wanted) = (data.len(), buffer.byte_length.0);
                return Err(source.error_in(
                    &file,
                    format!("buffer {index} is cut off: {found} of {wanted} bytes"),
                ));
            }
            total += data.len();
            source.check(BUFFER_BYTES, total)?;
            buffers.push(data);
        }
        Ok(Self {
            root,
            raw,
            buffers,
            numbers: Cell::new(0),
        })
    }

    pub fn get<T>(&self, index: Index<T>) -> Checking<&T>
    where
        Root: Get<T>,
    {
        self.root.get(index).ok_or_else(|| {
            let kind = std::any::type_name::<T>()
                .rsplit("::")
                .next()
                .unwrap_or_default();
            format!("{} {index} is named but is not there", kind.to_lowercase())
        })
    }

    pub fn view(&self, index: Index<View>) -> Checking<&[u8]> {
        let view = self.get(index)?;
        let buffer = self.buffers.get(view.buffer.value());
        let bytes = buffer.and_then(|buffer| {
            buffer
                .get(size(view.byte_offset)..)?
                .get(..size(view.byte_length))
        });
        bytes.ok_or_else(|| format!("buffer view {index} is not inside its buffer"))
    }

    /// An accessor's elements. Components that it lacks are 1, as a colour's alpha is.
    pub fn elements<const N: usize>(&self, index: Index<Accessor>) -> Checking<Vec<[f32; N]>> {
        let accessor = self.get(index)?;
        self.unpack(accessor)
            .map_err(|cause| format!("accessor {index}: {cause}"))
    }

    /// Counts numbers that are about to be made against the limit.
    pub fn reserve(&self, numbers: usize) -> Checking<()> {
        self.numbers
            .set(self.numbers.get().saturating_add(numbers as u64));
        NUMBERS.check(self.numbers.get())
    }

    fn unpack<const N: usize>(&self, accessor: &Accessor) -> Checking<Vec<[f32; N]>> {
        let (Checked::Valid(component), Checked::Valid(kind)) =
            (accessor.component_type, accessor.type_)
        else {
            return Err("its type is unknown".into());
        };
        let format = Format {
            component: component.0,
            width: kind.multiplicity(),
            normalised: accessor.normalized,
        };
        let count = size(accessor.count);
        self.reserve(count.saturating_mul(N))?;
        let mut elements = match accessor.buffer_view {
            Some(view) => self.run(view, size(accessor.byte_offset), count, format)?,
            None => vec![[0.0; N]; count],
        };
        if let Some(sparse) = &accessor.sparse {
            let (indices, values, changed) = (
                &sparse.indices,
                &sparse.values,
                size(sparse.count).min(count),
            );
            let Checked::Valid(component) = indices.component_type else {
                return Err("its type is unknown".into());
            };
            let whole_numbers = Format {
                component: component.0,
                width: 1,
                normalised: false,
            };
            let indices = self.run::<1>(
                indices.buffer_view,
                size(indices.byte_offset),
                changed,
                whole_numbers,
            )?;
            let values = self.run(
                values.buffer_view,
                size(values.byte_offset),
                changed,
                format,
            )?;
            for ([index], value) in indices.into_iter().zip(values) {
                *elements
                    .get_mut(index as usize)
                    .ok_or("a sparse index is past its end")? = value;
            }
        }
        Ok(elements)
    }

    fn run<const N: usize>(
        &self,
        view: Index<View>,
        offset: usize,
        count: usize,
        format: Format,
    ) -> Checking<Vec<[f32; N]>> {
        let (bytes, step) = (self.view(view)?, format.component.size());
        let length = step * format.width;
        let stride = self
            .get(view)?
            .byte_stride
            .map_or(0, |stride| stride.0)
            .max(length);
        let end = count
            .saturating_sub(1)
            .saturating_mul(stride)
            .saturating_add(offset)
            .saturating_add(length);
        if count > 0 && end > bytes.len() {
            return Err(format!("it runs past the end of buffer view {view}"));
        }
        let element = |index| {
            let bytes = &bytes[offset + index * stride..];
            std::array::from_fn(|part| {
                if part < format.width {
                    format.number(&bytes[part * step..])
                } else {
                    1.0
                }
            })
        };
        Ok((0..count).map(element).collect())
    }
}

#[derive(Clone, Copy)]
struct Format {
    component: ComponentType,
    /// Components in an element.
    width: usize,
    normalised: bool,
}

impl Format {
    /// Every index below the limit on vertices is exact as an `f32`.
    fn number(self, bytes: &[u8]) -> f32 {
        let (half, word) = (
            || [bytes[0], bytes[1]],
            || [bytes[0], bytes[1], bytes[2], bytes[3]],
        );
        let (value, one) = match self.component {
            ComponentType::I8 => (f32::from(bytes[0] as i8), 127.0),
            ComponentType::U8 => (f32::from(bytes[0]), 255.0),
            ComponentType::I16 => (f32::from(i16::from_le_bytes(half())), 32_767.0),
            ComponentType::U16 => (f32::from(u16::from_le_bytes(half())), 65_535.0),
            ComponentType::U32 => return u32::from_le_bytes(word()) as f32,
            // Exporters write NaN for the normals of triangles with no area.
            ComponentType::F32 => {
                return Some(f32::from_le_bytes(word()))
                    .filter(|value| value.is_finite())
                    .unwrap_or(0.0);
            }
        };
        if self.normalised {
            (value / one).max(-1.0)
        } else {
            value
        }
    }
}

fn size(number: impl Into<Option<USize64>>) -> usize {
    number
        .into()
        .map_or(0, |number| number.0.try_into().unwrap_or(usize::MAX))
}

/// The JSON, typed and as written, and a .glb's own buffer.
fn parse(bytes: &[u8]) -> Checking<(Root, Value, Option<Vec<u8>>)> {
    let (text, chunk) = match bytes.strip_prefix(b"glTF") {
        Some([1, ..]) => return Err(OLD_VERSION.into()),
        Some([3..=255, ..]) => return Err("this version of .glb is newer than glTF 2.0".into()),
        Some(rest) => {
            let length = rest
                .get(4..)
                .and_then(<[u8]>::first_chunk)
                .map_or(0, |length| u32::from_le_bytes(*length));
            let whole = bytes
                .get(..length as usize)
                .filter(|whole| whole.len() > 12)
                .ok_or("the file is cut off")?;
            let text =
                find_chunk(&whole[12..], b"JSON")?.ok_or("not a valid .glb: it has no JSON")?;
            (text, find_chunk(&whole[12..], b"BIN\0")?.map(Vec::from))
        }
        None => (bytes, None),
    };
    limits::TEXT_BYTES.check(text.len())?;
    let text = str::from_utf8(text).map_err(|_| "not a glTF file")?;
    // Some exporters pad the JSON with zeros, where the format asks for spaces.
    let mut json: Value = serde_json::from_str(text.trim_matches(['\u{feff}', '\0']))
        .map_err(|error| format!("not a glTF file: {error}"))?;
    match json["asset"]["version"].as_str() {
        Some(version) if version.starts_with("2.") => {}
        Some(_) => return Err(OLD_VERSION.into()),
        None => return Err("not a glTF file: it names no version".into()),
    }
    if let Some(needed) = json["asset"]["minVersion"]
        .as_str()
        .filter(|&needed| needed != "2.0")
    {
        return Err(format!("it needs glTF {needed}, and only 2.0 is read"));
    }
    tidy(&mut json);
    let root = Root::from_str(&json.to_string()).map_err(|error| {
        // The position would be that in the tidied text.
        let error = error.to_string();
        format!(
            "not valid glTF: {}",
            error
                .rsplit_once(" at line ")
                .map_or(&*error, |(cause, _)| cause)
        )
    })?;
    Ok((root, json, chunk))
}

/// The first chunk of a kind. The format asks that unknown kinds be passed over.
fn find_chunk<'a>(mut chunks: &'a [u8], wanted: &[u8; 4]) -> Checking<Option<&'a [u8]>> {
    while let Some((length, rest)) = chunks.split_first_chunk() {
        let cut_off = "not a valid .glb: a chunk is cut off";
        let (kind, rest) = rest.split_first_chunk::<4>().ok_or(cut_off)?;
        let (data, rest) = rest
            .split_at_checked(u32::from_le_bytes(*length) as usize)
            .ok_or(cut_off)?;
        if kind == wanted {
            return Ok(Some(data));
        }
        chunks = rest;
    }
    Ok(None)
}

const OLD_VERSION: &str = "only glTF 2 is read: export the model again";

/// Mends what the format allows and the crate does not.
fn tidy(json: &mut Value) {
    write_integers_plainly(json);
    for scene in list(json, "scenes").filter_map(Value::as_object_mut) {
        scene.entry("nodes").or_insert(Value::Array(Vec::new()));
    }
    for animation in list(json, "animations") {
        if let Some(Value::Array(channels)) = animation.get_mut("channels") {
            channels.retain(|channel| channel["target"]["node"].is_number());
        }
    }
    for texture in list(json, "textures") {
        if let Some(webp) = texture
            .pointer("/extensions/EXT_texture_webp/source")
            .cloned()
            && let Some(texture) = texture.as_object_mut()
        {
            texture.entry("source").or_insert(webp);
        }
    }
}

/// An index or a count may be written as `3.0` or `3e2`.
fn write_integers_plainly(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(write_integers_plainly),
        Value::Object(fields) => fields.values_mut().for_each(write_integers_plainly),
        _ => {
            if let Some(number) = json
                .as_f64()
                .filter(|&number| number == f64::from(number as u32))
            {
                *json = (number as u32).into();
            }
        }
    }
}

fn list<'a>(json: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    json.get_mut(name)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

pub(super) fn locate(source: &Source, uri: &str) -> Result<Located> {
    let uri = &uri
        .trim_matches(|letter| letter <= ' ')
        .replace(['\t', '\n', '\r'], "");
    if let Some(data) = uri.strip_prefix("data:") {
        let (kind, text) = data
            .split_once(',')
            .ok_or_else(|| source.error("a data URI has no data"))?;
        if !kind.ends_with(";base64") {
            return Ok(Located::Inline(percent_decode_str(text).collect()));
        }
        let config =
            GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
        let bytes = GeneralPurpose::new(&alphabet::STANDARD, config).decode(text);
        return bytes
            .map(Located::Inline)
            .map_err(|error| source.error(format!("a data URI is damaged: {error}")));
    }
    if uri.contains("://") {
        return Err(source.error(format!("{uri}: only files beside the model are read")));
    }
    let decoded = source.beside(&percent_decode_str(uri).decode_utf8_lossy());
    // Some exporters leave a name as it is, percent signs and all.
    let literal = (!source.exists(&decoded)).then(|| source.beside(uri));
    Ok(Located::File(
        literal
            .filter(|file| source.exists(file))
            .unwrap_or(decoded),
    ))
}

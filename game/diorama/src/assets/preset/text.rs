//! A preset as the text of its file: RON, with a format version.
//!
//! The files have types of their own, so that renaming a field in Rust cannot change them.

use super::{Clouds, StatusOverlay};
use crate::prelude::*;
use fyrox::asset::{Resource, TypedResourceData};
use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::ops::RangeInclusive;

/// The newest layout that this release reads, and the one that it writes.
const FORMAT: u32 = 1;

/// A resource that is kept in a text file. Errors give the cause, and the caller names the file.
pub(crate) trait Preset: TypedResourceData + Clone {
    const EXTENSION: &'static str;

    /// Resources that the text names come back as bare UUIDs, for the loader to request.
    fn read(text: &str) -> Result<Self, String>;

    fn write(&self) -> Result<String, String>;
}

fn ron() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The format that `text` says it has. Any other field may have changed its meaning since.
fn format_of(text: &str) -> Result<u32, String> {
    #[derive(Deserialize)]
    struct Preset {
        format: u32,
    }
    Ok(parse::<Preset>(text)?.format)
}

/// Refuses text that a newer release wrote.
pub(super) fn refuse_newer(text: &str) -> Result<(), String> {
    match format_of(text) {
        Ok(format) if format > FORMAT => Err(format!(
            "saved by a newer fyrox-diorama (preset format {format}; this one reads up to {FORMAT})"
        )),
        _ => Ok(()),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let parsed = ron().from_str(text.trim_start_matches('\u{feff}'));
    parsed.map_err(|error| format!("line {}: {}", error.span.start.line, error.code))
}

fn parse_versioned<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    format_of(text)?;
    refuse_newer(text)?;
    parse(text)
}

fn print(file: &impl Serialize) -> Result<String, String> {
    let text = ron().to_string_pretty(file, PrettyConfig::new().new_line("\n"));
    text.map(|text| text + "\n")
        .map_err(|error| error.to_string())
}

/// A colour as `"#rrggbb"` or `"#rrggbbaa"`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
struct Hex(Color);

impl From<Hex> for String {
    fn from(Hex(Color { r, g, b, a }): Hex) -> Self {
        format!("#{r:02x}{g:02x}{b:02x}{a:02x}")
    }
}

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| !digits.starts_with('+'));
        let rgba = match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => rgb << 8 | 0xff,
            Some((8, Ok(rgba))) => rgba,
            _ => {
                return Err(format!(
                    "{text:?} is not a colour such as \"#ff8000\" or \"#ff800040\""
                ));
            }
        };
        let [r, g, b, a] = rgba.to_be_bytes();
        Ok(Self(Color::from_rgba(r, g, b, a)))
    }
}

fn within(field: &str, value: f32, range: RangeInclusive<f32>) -> Result<f32, String> {
    if !range.contains(&value) {
        let (least, most) = range.into_inner();
        return Err(format!(
            "{field} is {value}, and must be from {least} to {most}"
        ));
    }
    Ok(value)
}

fn finite(field: &str, pair: [f32; 2]) -> Result<Vector2<f32>, String> {
    if !pair.iter().all(|value| value.is_finite()) {
        return Err(format!("{field} is not a pair of finite numbers"));
    }
    Ok(pair.into())
}

/// The UUID in a resource's `.meta` file, which stays the same when the file moves.
fn uuid_of<T: TypedResourceData>(resource: &Option<Resource<T>>) -> Option<Uuid> {
    resource.as_ref().map(Resource::resource_uuid)
}

fn has_no_file<T: TypedResourceData>(resource: &Option<Resource<T>>) -> bool {
    resource
        .as_ref()
        .is_some_and(|resource| resource.kind().is_embedded())
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "StatusOverlay", default, deny_unknown_fields)]
struct StatusFile {
    format: u32,
    bottom: Hex,
    top: Hex,
    highlight: Option<Uuid>,
    highlight_tint: Hex,
    highlight_scroll: [f32; 2],
    effect: Option<Uuid>,
}

impl Default for StatusFile {
    fn default() -> Self {
        Self::from(&StatusOverlay::default())
    }
}

impl From<&StatusOverlay> for StatusFile {
    fn from(status: &StatusOverlay) -> Self {
        Self {
            format: FORMAT,
            bottom: Hex(status.bottom),
            top: Hex(status.top),
            highlight: uuid_of(&status.highlight),
            highlight_tint: Hex(status.highlight_tint),
            highlight_scroll: status.highlight_scroll.into(),
            effect: uuid_of(&status.effect),
        }
    }
}

impl Preset for StatusOverlay {
    const EXTENSION: &'static str = "status";

    fn read(text: &str) -> Result<Self, String> {
        let file: StatusFile = parse_versioned(text)?;
        Ok(Self {
            bottom: file.bottom.0,
            top: file.top.0,
            highlight: file.highlight.map(Resource::from),
            highlight_tint: file.highlight_tint.0,
            highlight_scroll: finite("highlight_scroll", file.highlight_scroll)?,
            effect: file.effect.map(Resource::from),
        })
    }

    fn write(&self) -> Result<String, String> {
        if has_no_file(&self.highlight) || has_no_file(&self.effect) {
            return Err("the highlight and the effect must be files of the project".into());
        }
        print(&StatusFile::from(self))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clouds", default, deny_unknown_fields)]
struct CloudsFile {
    format: u32,
    cover: f32,
    size: f32,
    softness: f32,
    velocity: [f32; 2],
    shade: Hex,
}

impl Default for CloudsFile {
    fn default() -> Self {
        Self::from(&Clouds::default())
    }
}

impl From<&Clouds> for CloudsFile {
    fn from(clouds: &Clouds) -> Self {
        Self {
            format: FORMAT,
            cover: clouds.cover,
            size: clouds.size,
            softness: clouds.softness,
            velocity: clouds.velocity.into(),
            shade: Hex(clouds.shade),
        }
    }
}

impl Preset for Clouds {
    const EXTENSION: &'static str = "clouds";

    fn read(text: &str) -> Result<Self, String> {
        let file: CloudsFile = parse_versioned(text)?;
        Ok(Self {
            cover: within("cover", file.cover, 0.0..=1.0)?,
            size: within("size", file.size, 0.1..=1000.0)?,
            softness: within("softness", file.softness, 0.0..=1.0)?,
            velocity: finite("velocity", file.velocity)?,
            shade: file.shade.0,
        })
    }

    fn write(&self) -> Result<String, String> {
        print(&CloudsFile::from(self))
    }
}

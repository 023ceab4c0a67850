//! The shape of a Spine JSON export. A value that equals its default is left out of the file.
//!
//! Where 3.8 only names a value differently, an alias reads it. `curves` handles its keys.

use crate::assets::skeleton::{
    bone::Inherit,
    clip::SequenceMode,
    path::{PositionMode, RotateMode, SpacingMode},
    transform::Property,
};
use glam::Vec4;
use serde::{
    Deserialize, Deserializer,
    de::{Error, IgnoredAny, MapAccess, Visitor},
};
use std::{fmt, marker::PhantomData};

/// Enough to refuse a file before the rest is built.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExportedOutline {
    pub skeleton: Header,
    pub bones: Vec<IgnoredAny>,
    pub slots: Vec<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    pub spine: Option<String>,
    /// The units that wind and gravity are measured in.
    pub reference_scale: Option<f32>,
}

impl Header {
    /// Whether the version starts with these numbers: `4` or `3.8`, say.
    pub fn is_version(&self, start: &str) -> bool {
        let rest = self
            .spine
            .as_deref()
            .and_then(|version| version.strip_prefix(start));
        rest.is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExportedDocument {
    pub skeleton: Header,
    pub bones: Vec<ExportedBone>,
    pub slots: Vec<ExportedSlot>,
    /// 4.3 lists every kind here, in order. Before it, each kind has a list of its own.
    pub constraints: Vec<ExportedConstraint>,
    pub ik: Vec<ExportedConstraint>,
    pub transform: Vec<ExportedConstraint>,
    pub path: Vec<ExportedConstraint>,
    pub physics: Vec<ExportedConstraint>,
    pub skins: Vec<ExportedSkin>,
    pub events: Entries<Event>,
    pub animations: Entries<Animation>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExportedBone {
    pub name: String,
    pub parent: Option<String>,
    pub length: f32,
    pub x: f32,
    pub y: f32,
    pub rotation: f32,
    pub scale_x: Option<f32>,
    pub scale_y: Option<f32>,
    pub shear_x: f32,
    pub shear_y: f32,
    /// Named `transform` before 4.2.
    #[serde(alias = "transform")]
    pub inherit: Inherit,
    pub skin: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExportedSlot {
    pub name: String,
    pub bone: String,
    pub color: Colour,
    pub dark: Option<Colour>,
    pub attachment: Option<String>,
    pub blend: ExportedBlend,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExportedBlend {
    #[default]
    Normal,
    Additive,
    Multiply,
    Screen,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExportedConstraint {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub order: Whole<i64>,
    pub skin: bool,
    pub bones: Vec<String>,
    /// A bone, or a path constraint's slot.
    #[serde(alias = "source", alias = "slot")]
    pub target: String,

    #[serde(flatten)]
    pub values: ConstraintValues,
    pub uniform: bool,

    pub rotation: f32,
    pub x: f32,
    pub y: f32,
    pub scale_x: f32,
    /// An offset in a transform constraint. IK may use the name for how a stretch scales.
    pub scale_y: serde_json::Value,
    pub shear_y: f32,
    pub local: bool,
    pub local_source: bool,
    pub local_target: bool,
    #[serde(alias = "additive")]
    pub relative: bool,
    pub clamp: bool,
    pub properties: Entries<Driver, Property>,

    pub position_mode: PositionMode,
    pub spacing_mode: SpacingMode,
    pub rotate_mode: RotateMode,
    pub position: f32,
    pub spacing: f32,

    /// A physics constraint's bone. Such a constraint also has `x`, `y`, `scale_x` and a mix.
    pub bone: String,
    pub rotate: f32,
    pub shear_x: f32,
    pub limit: Option<f32>,
    pub fps: Option<f32>,
    inertia: Option<f32>,
    strength: Option<f32>,
    damping: Option<f32>,
    mass: Option<f32>,
    wind: f32,
    gravity: f32,
    inertia_global: bool,
    strength_global: bool,
    damping_global: bool,
    mass_global: bool,
    wind_global: bool,
    gravity_global: bool,
    mix_global: bool,
}

impl ExportedConstraint {
    /// Each of `PhysicsConstraint::VALUES`, and whether keys that name no constraint change it.
    pub fn physics_values(&self) -> [(f32, bool); 7] {
        [
            (self.inertia.unwrap_or(1.0), self.inertia_global),
            (self.strength.unwrap_or(100.0), self.strength_global),
            (self.damping.unwrap_or(1.0), self.damping_global),
            (self.mass.unwrap_or(1.0), self.mass_global),
            (self.wind, self.wind_global),
            (self.gravity, self.gravity_global),
            (self.values.mix.unwrap_or(1.0), self.mix_global),
        ]
    }
}

/// A constraint's values that can be keyed. The setup pose and the keys spell them alike.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ConstraintValues {
    mix: Option<f32>,
    softness: f32,
    bend_positive: Option<bool>,
    compress: bool,
    stretch: bool,

    #[serde(alias = "rotateMix")]
    mix_rotate: Option<f32>,
    #[serde(alias = "translateMix")]
    mix_x: Option<f32>,
    mix_y: Option<f32>,
    #[serde(alias = "scaleMix")]
    mix_scale_x: Option<f32>,
    mix_scale_y: Option<f32>,
    #[serde(alias = "shearMix")]
    mix_shear_y: Option<f32>,
}

impl ConstraintValues {
    pub fn ik_numbers(&self) -> [f32; 2] {
        [self.mix.unwrap_or(1.0), self.softness]
    }

    pub fn ik_switches(&self) -> [u32; 3] {
        [
            self.bend_positive.unwrap_or(true),
            self.compress,
            self.stretch,
        ]
        .map(u32::from)
    }

    /// The mixes of a path constraint's rotation, x and y.
    pub fn path_mixes(&self) -> [f32; 3] {
        let [rotate, x, y, ..] = self.mixes();
        [rotate, x, y]
    }

    /// The six mixes of a transform constraint. A missing Y is the same as its X.
    pub fn mixes(&self) -> [f32; 6] {
        let (y, scale_y) = (
            self.mix_y.or(self.mix_x),
            self.mix_scale_y.or(self.mix_scale_x),
        );
        [
            self.mix_rotate,
            self.mix_x,
            y,
            self.mix_scale_x,
            scale_y,
            self.mix_shear_y,
        ]
        .map(|mix| mix.unwrap_or(1.0))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Driver {
    pub offset: f32,
    pub to: Entries<Driven, Property>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Driven {
    pub offset: f32,
    pub max: Option<f32>,
    pub scale: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExportedSkin {
    pub name: String,
    pub bones: Vec<String>,
    pub ik: Vec<String>,
    pub transform: Vec<String>,
    pub path: Vec<String>,
    pub physics: Vec<String>,
    /// By slot, then by the name that the slot shows it under.
    pub attachments: Entries<Entries<ExportedAttachment>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExportedAttachment {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub name: Option<String>,
    pub path: Option<String>,
    pub color: Colour,
    pub sequence: Option<ExportedSequence>,

    pub x: f32,
    pub y: f32,
    pub rotation: f32,
    pub scale_x: Option<f32>,
    pub scale_y: Option<f32>,
    pub width: Option<f32>,
    pub height: Option<f32>,

    pub uvs: Vec<f32>,
    pub triangles: Vec<Whole<u32>>,
    pub vertices: Vec<f32>,
    /// For the kinds that have no `uvs` to count.
    pub vertex_count: Whole<usize>,

    pub closed: bool,
    pub constant_speed: Option<bool>,
    pub lengths: Vec<f32>,

    /// The last slot that a clipping attachment clips.
    pub end: Option<String>,
    pub inverse: bool,

    /// The mesh that a linked mesh takes its shape from, and where that is.
    #[serde(alias = "source")]
    pub parent: Option<String>,
    pub skin: Option<String>,
    pub slot: Option<String>,
    /// Whether a linked mesh takes its parent's keys too. Named `deform` before 4.1.
    #[serde(alias = "deform")]
    pub timelines: Option<bool>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct ExportedSequence {
    pub count: Whole<u32>,
    pub start: Option<Whole<u32>>,
    pub digits: Whole<u8>,
    pub setup: Whole<u32>,
}

#[derive(Default, Deserialize)]
pub struct Event {
    pub int: Option<Whole<i32>>,
    pub float: Option<f32>,
    pub string: Option<String>,
    pub audio: Option<String>,
}

/// Keys by what they change, then by the kind of change.
pub type Timelines = Entries<Entries<Vec<ExportedKey>>>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Animation {
    pub bones: Timelines,
    pub slots: Timelines,
    pub ik: Entries<Vec<ExportedKey>>,
    pub transform: Entries<Vec<ExportedKey>>,
    #[serde(alias = "paths")]
    pub path: Timelines,
    pub physics: Timelines,
    pub slider: Timelines,
    /// Before 4.1: by skin, slot and attachment.
    pub deform: Entries<Timelines>,
    /// From 4.1: by skin, slot, attachment and kind.
    pub attachments: Entries<Entries<Timelines>>,
    #[serde(alias = "draworder")]
    pub draw_order: Vec<ExportedKey>,
    pub events: Vec<ExportedKey>,
    #[serde(flatten)]
    pub others: Entries<serde_json::Value>,
}

/// A key of any timeline. Each kind reads the fields that are its own.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ExportedKey {
    pub time: f32,
    pub curve: Option<Curve>,
    /// The rest of a 3.8 curve, whose first number is `curve`.
    pub c2: f32,
    pub c3: Option<f32>,
    pub c4: Option<f32>,
    /// 3.8 names it after its timeline.
    #[serde(alias = "angle", alias = "position", alias = "spacing")]
    pub value: Option<f32>,
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub inherit: Inherit,
    pub name: Option<String>,
    #[serde(alias = "light")]
    pub color: Colour,
    pub dark: Option<Colour>,

    #[serde(flatten)]
    pub values: ConstraintValues,

    pub offset: Whole<usize>,
    pub vertices: Vec<f32>,
    pub mode: SequenceMode,
    pub index: Whole<u32>,
    pub delay: Option<f32>,
    pub offsets: Vec<Shift>,

    pub int: Option<Whole<i32>>,
    pub float: Option<f32>,
    pub string: Option<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a curve must be \"stepped\", a number or a list of numbers"
)]
pub enum Curve {
    Named(String),
    /// A time and a value for each of two handles, for each of the key's numbers in turn.
    Bezier(Vec<f32>),
    /// The time of a 3.8 curve's first handle.
    FirstHandle(f32),
}

/// How far a slot moves in the draw order.
#[derive(Deserialize)]
pub struct Shift {
    pub slot: String,
    #[serde(default)]
    pub offset: Whole<i32>,
}

/// A whole number, which some writers of the format spell `1.0`.
#[derive(Clone, Copy, Default)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        match T::try_from(number as i64) {
            Ok(whole) if number.fract() == 0.0 => Ok(Self(whole)),
            _ => Err(D::Error::custom(format!(
                "{number:?} is not a whole number in the range allowed"
            ))),
        }
    }
}

/// Written `rrggbb` or `rrggbbaa`.
#[derive(Clone, Copy)]
pub struct Colour(pub Vec4);

impl Default for Colour {
    fn default() -> Self {
        Self(Vec4::ONE)
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let digits = text.trim_start_matches('#');
        let rgba = match (u32::from_str_radix(digits, 16), digits.len()) {
            (Ok(rgb), 6) => rgb << 8 | 0xff,
            (Ok(rgba), 8) => rgba,
            _ => return Err(D::Error::custom(format!("{text:?} is not a colour"))),
        };
        Ok(Self(Vec4::from(rgba.to_be_bytes().map(f32::from)) / 255.0))
    }
}

/// A JSON object, in the order of the file.
pub struct Entries<Value, Name = String>(pub Vec<(Name, Value)>);

impl<Value, Name> Entries<Value, Name> {
    pub fn iter(&self) -> impl Iterator<Item = (&Name, &Value)> {
        self.0.iter().map(|(name, value)| (name, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.0.iter().map(|(_, value)| value)
    }
}

impl<Value, Name> Default for Entries<Value, Name> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, Value: Deserialize<'de>, Name: Deserialize<'de>> Deserialize<'de>
    for Entries<Value, Name>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder<Value, Name>(PhantomData<(Value, Name)>);

        impl<'de, Value: Deserialize<'de>, Name: Deserialize<'de>> Visitor<'de> for InOrder<Value, Name> {
            type Value = Entries<Value, Name>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let entries = std::iter::from_fn(|| map.next_entry().transpose());
                entries.collect::<Result<_, _>>().map(Entries)
            }
        }

        deserializer.deserialize_map(InOrder(PhantomData))
    }
}

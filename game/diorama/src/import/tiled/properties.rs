//! Custom properties: those that steer the import, and the rest, which nodes carry for scripts.

use crate::{Blend, Facing, GroundKind, import::Source};
use fyrox::scene::base::{Property, PropertyValue as NodeValue};
use std::collections::BTreeMap;
use tiled::{Properties, PropertyValue};

/// The properties that bear on something, from the furthest to the nearest, which wins.
#[derive(Clone, Default)]
pub(super) struct Chain<'a>(Vec<&'a Properties>);

impl<'a> Chain<'a> {
    pub fn then(&self, nearer: impl IntoIterator<Item = &'a Properties>) -> Self {
        Self(self.0.iter().copied().chain(nearer).collect())
    }

    /// Puts the properties of a tileset behind all others.
    pub fn over(mut self, furthest: &'a Properties) -> Self {
        self.0.insert(0, furthest);
        self
    }

    fn get(&self, name: &str) -> Option<&'a PropertyValue> {
        self.0
            .iter()
            .rev()
            .find_map(|properties| properties.get(name))
    }

    /// A path, from the file that holds the property.
    pub fn file(&self, name: &str) -> Option<&'a str> {
        match self.get(name)? {
            PropertyValue::FileValue(path) if !path.is_empty() => Some(path),
            _ => None,
        }
    }

    fn text(&self, name: &str) -> Option<&'a str> {
        match self.get(name)? {
            PropertyValue::StringValue(text) => Some(text.trim()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }

    /// Text or a whole number, by which things are told apart.
    pub fn name(&self, name: &str) -> Option<String> {
        match self.get(name)? {
            PropertyValue::IntValue(number) => Some(number.to_string()),
            _ => self.text(name).map(str::to_owned),
        }
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        let number = match self.get(name)? {
            PropertyValue::FloatValue(number) => *number,
            PropertyValue::IntValue(number) => *number as f32,
            _ => self.text(name)?.parse().ok()?,
        };
        number.is_finite().then_some(number)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            PropertyValue::BoolValue(flag) => Some(*flag),
            _ => self.text(name)?.parse().ok(),
        }
    }

    /// Metres above the ground.
    pub fn elevation(&self) -> f32 {
        self.number("elevation").unwrap_or(0.0)
    }

    pub fn facing(&self, source: &mut Source) -> Option<Facing> {
        let choices = [
            ("flat", Facing::Flat),
            ("upright", Facing::Upright),
            ("billboard", Facing::Billboard),
        ];
        self.choice(source, "facing", &choices)
    }

    pub fn blend(&self, source: &mut Source) -> Option<Blend> {
        let choices = [
            ("cutout", Blend::Cutout),
            ("alpha", Blend::Alpha),
            ("additive", Blend::Additive),
        ];
        self.choice(source, "blend", &choices)
    }

    /// What a flat layer is to the figures on it.
    pub fn ground(&self, source: &mut Source) -> Option<GroundKind> {
        let choices = [
            ("land", Some(GroundKind::Land)),
            ("water", Some(GroundKind::Water)),
            ("none", None),
        ];
        self.choice(source, "ground", &choices)
            .unwrap_or(Some(GroundKind::Land))
    }

    fn choice<T: Copy>(&self, source: &mut Source, name: &str, choices: &[(&str, T)]) -> Option<T> {
        let text = self.text(name)?;
        let chosen = choices
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(text));
        if chosen.is_none() {
            let words: Vec<_> = choices.iter().map(|(word, _)| *word).collect();
            source.warn(format!(
                "the property {name} = \"{text}\" is not used: it can be {}",
                words.join(", ")
            ));
        }
        chosen.map(|(_, value)| *value)
    }

    /// Every property, sorted by name. A class's member is `class.member`, and a list's item `list.0`.
    pub fn for_node(&self) -> Vec<Property> {
        let mut all = BTreeMap::new();
        for (name, value) in self.0.iter().copied().flatten() {
            flatten(name.clone(), value, &mut all);
        }
        all.into_iter()
            .map(|(name, value)| Property { name, value })
            .collect()
    }
}

fn flatten(name: String, value: &PropertyValue, all: &mut BTreeMap<String, NodeValue>) {
    let value = match value {
        PropertyValue::BoolValue(flag) => NodeValue::U8((*flag).into()),
        PropertyValue::FloatValue(number) => NodeValue::F32(*number),
        PropertyValue::IntValue(number) => NodeValue::I32(*number),
        PropertyValue::ObjectValue(id) => NodeValue::U32(*id),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => {
            NodeValue::String(text.clone())
        }
        PropertyValue::ColorValue(colour) => {
            let argb = [colour.alpha, colour.red, colour.green, colour.blue];
            NodeValue::String(format!("#{:08x}", u32::from_be_bytes(argb)))
        }
        PropertyValue::ClassValue { properties, .. } => {
            for (member, value) in properties {
                flatten(format!("{name}.{member}"), value, all);
            }
            return;
        }
        PropertyValue::ListValue(items) => {
            for (index, value) in items.iter().enumerate() {
                flatten(format!("{name}.{index}"), value, all);
            }
            return;
        }
    };
    all.insert(name, value);
}

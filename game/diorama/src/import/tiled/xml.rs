//! An XML file as a tree that can be edited and written out again.

use crate::import::limits::{self, Limit};
use quick_xml::{
    Reader,
    escape::{escape, unescape},
    events::{BytesStart, Event},
    name::QName,
};
use std::{error::Error, str::FromStr};

pub(super) const ELEMENTS: Limit = Limit::new("XML elements", 1 << 22);
/// The `tiled` crate compares each with every other.
pub(super) const ATTRIBUTES: Limit = Limit::new("attributes of one XML element", 64);

#[derive(Default)]
pub(super) struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    /// The root element of a document.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        read_root(&mut reader).map_err(|cause| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            format!(
                "line {}: {cause}",
                read.filter(|&byte| byte == b'\n').count() + 1
            )
        })
    }

    pub fn named(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    fn open(start: &BytesStart) -> Result<Self, Box<dyn Error>> {
        let mut element = Self::named(local_name(start.name())?);
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.unescape_value()?.into_owned();
            element.attributes.push((local_name(attribute.key)?, value));
            ATTRIBUTES.check(element.attributes.len())?;
        }
        Ok(element)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    /// An attribute that must be there, and be a number.
    pub fn number<T: FromStr>(&self, name: &str) -> Result<T, String> {
        let number = self.get(name).and_then(|text| text.trim().parse().ok());
        number.ok_or_else(|| format!("a <{}> has no valid \"{name}\"", self.name))
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.children.is_empty()
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.children.clear();
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        Some(self.attributes.remove(index).1)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.remove(name);
        self.attributes.push((name.to_owned(), value.into()));
    }

    pub fn set_if_missing(&mut self, name: &str, value: &str) {
        if self.get(name).is_none() {
            self.set(name, value);
        }
    }

    pub fn write(&self, out: &mut String) {
        out.extend(["<", &self.name]);
        for (name, value) in &self.attributes {
            out.extend([
                " ",
                name,
                "=\"",
                &escape(value).replace('\n', "&#10;"),
                "\"",
            ]);
        }
        if self.is_empty() {
            return out.push_str("/>");
        }
        out.extend([">", &escape(&self.text)]);
        self.children.iter().for_each(|child| child.write(out));
        out.extend(["</", &self.name, ">"]);
    }
}

/// The `tiled` crate ignores prefixes, so one must not hide an element from our checks.
fn local_name(name: QName) -> Result<String, Box<dyn Error>> {
    let local = str::from_utf8(name.0)?.rsplit(':').next();
    Ok(local.unwrap_or_default().to_owned())
}

fn read_root(reader: &mut Reader<&[u8]>) -> Result<Element, Box<dyn Error>> {
    let (mut open, mut count) = (Vec::<Element>::new(), 0_u64);
    loop {
        let text = match reader.read_event()? {
            Event::Start(start) => {
                count += 1;
                ELEMENTS.check(count)?;
                limits::NESTING.check(open.len() + 1)?;
                open.push(Element::open(&start)?);
                continue;
            }
            Event::End(_) => {
                let mut done = open.pop().ok_or("a tag closes nothing")?;
                if done.text.trim().is_empty() {
                    done.text = String::new();
                }
                match open.last_mut() {
                    Some(parent) => parent.children.push(done),
                    None => return Ok(done),
                }
                continue;
            }
            Event::Text(text) => text.xml10_content()?,
            Event::CData(text) => text.xml10_content()?,
            Event::GeneralRef(name) => unescape(&format!("&{};", name.decode()?))?
                .into_owned()
                .into(),
            Event::Eof if count == 0 => return Err("not an XML file".into()),
            Event::Eof => return Err("the file is cut off".into()),
            _ => continue,
        };
        if let Some(element) = open.last_mut() {
            element.text.push_str(&text);
        }
    }
}

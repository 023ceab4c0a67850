//! The version and the size of an export, which are checked before the rest is read.

use super::{Cause, json};
use crate::import::limits::{BONES, Limit};

const SLOTS: Limit = Limit::new("slots", 4_096);
/// Nearly all of them are keys, and each takes a few hundred bytes while the file is read.
const OBJECTS: Limit = Limit::new("keys, attachments and other objects", 1 << 20);
/// Serde also reads a struct from a list, so `[]` can cost as much as `{}`.
const LISTS: Limit = Limit::new("lists", 1 << 21);

pub const HOW_TO_EXPORT: &str =
    "in Spine 3.8 to 4.3, choose Export, then JSON, and tick Pack under Texture atlas";

pub fn parse(text: &str) -> Result<json::ExportedDocument, Cause> {
    let invalid = |error: serde_json::Error| format!("not a whole Spine export: {error}");
    OBJECTS.check(text.bytes().filter(|&byte| byte == b'{').count())?;
    LISTS.check(text.bytes().filter(|&byte| byte == b'[').count())?;
    let outline: json::ExportedOutline = serde_json::from_str(text).map_err(invalid)?;
    let header = &outline.skeleton;
    match &header.spine {
        Some(_) if header.is_version("4") || header.is_version("3.8") => {}
        Some(version) => {
            return Err(format!(
                "this is from Spine {version}, and only Spine 3.8 and 4 are read: {HOW_TO_EXPORT}"
            ));
        }
        None => {
            return Err(format!(
                "it does not say which Spine exported it: {HOW_TO_EXPORT}"
            ));
        }
    }
    BONES.check(outline.bones.len())?;
    SLOTS.check(outline.slots.len())?;
    if outline.bones.is_empty() {
        return Err("the skeleton has no bones".into());
    }
    serde_json::from_str(text).map_err(invalid)
}

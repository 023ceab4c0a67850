//! Spine's `.atlas`: which part of which picture holds each attachment.
//!
//! A line without a colon names a page if it follows a blank line, and otherwise a region of that
//! page. The `key: values` lines after it describe it.

use super::Cause;
use crate::import::limits::{Limit, PICTURE_SIDE};
use glam::Vec2;
use std::collections::HashMap;

const PAGES: Limit = Limit::new("atlas pages", 256);
const REGIONS: Limit = Limit::new("atlas regions", 1 << 17);

#[derive(Debug, Default)]
pub struct Atlas {
    pub pages: Vec<AtlasPage>,
    pub regions: HashMap<String, Region>,
    /// Whether it has the layout of Spine 3.8, which never says that a page is premultiplied.
    pub is_legacy: bool,
}

#[derive(Debug, Default)]
pub struct AtlasPage {
    pub file: String,
    pub size: Vec2,
    /// `None` if the atlas does not say.
    pub premultiplied: Option<bool>,
    /// Whether the filter that enlarges it, the second of two, is `Nearest`.
    pub pixel_art: bool,
}

/// Lengths are in the page's pixels, and describe the picture before it was turned to fit.
#[derive(Debug, Default, Clone, Copy)]
pub struct Region {
    pub page: usize,
    /// The top left corner in the page.
    corner: Vec2,
    size: Vec2,
    /// What was trimmed from the left and the bottom.
    trimmed: Vec2,
    untrimmed_size: Option<Vec2>,
    /// Anticlockwise, as it lies in the page.
    quarter_turns: u8,
}

impl Region {
    pub fn untrimmed_size(&self) -> Vec2 {
        self.untrimmed_size
            .unwrap_or(self.size)
            .max(Vec2::splat(1e-3))
    }

    /// The top left and bottom right of what trimming kept, from 0 to 1 across the whole picture.
    pub fn kept(&self) -> (Vec2, Vec2) {
        let whole = self.untrimmed_size();
        let start = Vec2::new(self.trimmed.x, whole.y - self.trimmed.y - self.size.y);
        (start / whole, (start + self.size) / whole)
    }

    /// Where a point of the whole picture lies in the page. Both run from 0 to 1 from the top left.
    pub fn uv(&self, point: Vec2, page: &AtlasPage) -> Vec2 {
        let Vec2 { x, y } = (point - self.kept().0) * self.untrimmed_size();
        let turned = match self.quarter_turns {
            0 => Vec2::new(x, y),
            1 => Vec2::new(y, self.size.x - x),
            2 => Vec2::new(self.size.x - x, self.size.y - y),
            _ => Vec2::new(self.size.y - y, x),
        };
        (self.corner + turned) / page.size
    }

    fn set(&mut self, key: &str, values: &str) -> Result<(), Cause> {
        match key {
            "bounds" => [self.corner, self.size] = pairs(values)?,
            "offsets" => {
                let [trimmed, whole] = pairs(values)?;
                (self.trimmed, self.untrimmed_size) = (trimmed, Some(whole));
            }
            "rotate" => {
                self.quarter_turns = match values {
                    "false" | "0" | "360" => 0,
                    "true" | "90" => 1,
                    "180" => 2,
                    "270" => 3,
                    _ => {
                        return Err(format!(
                            "a region can turn only by quarters, not by {values:?}"
                        ));
                    }
                }
            }
            // The spelling of 3.8, which Spine 4 still offers as "legacy output".
            "xy" => [self.corner] = pairs(values)?,
            "size" => [self.size] = pairs(values)?,
            "offset" => [self.trimmed] = pairs(values)?,
            "orig" => self.untrimmed_size = Some(pairs::<1>(values)?[0]),
            _ => {}
        }
        Ok(())
    }
}

impl AtlasPage {
    /// An atlas may leave the size out, and then only the picture has it.
    pub fn has_size(&self) -> bool {
        self.size.min_element() >= 1.0
    }

    fn set(&mut self, key: &str, values: &str) -> Result<(), Cause> {
        match key {
            "size" => [self.size] = pairs(values)?,
            "filter" => self.pixel_art = values.to_lowercase().ends_with("nearest"),
            "pma" => self.premultiplied = Some(values == "true"),
            _ => {}
        }
        PICTURE_SIDE.check(self.size.max_element() as u64)
    }
}

impl Atlas {
    pub fn parse(text: &str) -> Result<Self, Cause> {
        let mut pages: Vec<AtlasPage> = Vec::new();
        let mut regions: Vec<(&str, Region)> = Vec::new();
        let (mut after_blank, mut in_region) = (true, false);
        let mut is_legacy = false;
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.map(str::trim).enumerate() {
            is_legacy |= line.starts_with("xy:");
            let outcome = match (line.split_once(':'), pages.last_mut()) {
                _ if line.is_empty() => {
                    after_blank = true;
                    Ok(())
                }
                (Some((key, values)), Some(page)) => match regions.last_mut().filter(|_| in_region)
                {
                    Some((_, region)) => region.set(key.trim(), values.trim()),
                    None => page.set(key.trim(), values.trim()),
                },
                // Entries before the first page describe the whole atlas, and none matters here.
                (Some(_), None) => Ok(()),
                (None, _) if after_blank => {
                    (after_blank, in_region) = (false, false);
                    pages.push(AtlasPage {
                        file: line.to_owned(),
                        ..AtlasPage::default()
                    });
                    PAGES.check(pages.len())
                }
                (None, _) => {
                    in_region = true;
                    regions.push((
                        line,
                        Region {
                            page: pages.len() - 1,
                            ..Region::default()
                        },
                    ));
                    REGIONS.check(regions.len())
                }
            };
            outcome.map_err(|cause| format!("line {}: {cause}", index + 1))?;
        }

        if pages.is_empty() {
            return Err("not a Spine atlas: it names no picture".into());
        }
        if regions.is_empty() && !pages[0].has_size() {
            return Err(format!(
                "not a whole Spine atlas: the page {:?} has no size and no regions",
                pages[0].file
            ));
        }
        if let Some((name, _)) = regions.iter().find(|(_, region)| region.size == Vec2::ZERO) {
            return Err(format!(
                "not a whole Spine atlas: the region {name:?} has no bounds"
            ));
        }
        // Reversed, so that the first region of a name is the one kept.
        let regions = regions
            .into_iter()
            .rev()
            .map(|(name, region)| (name.to_owned(), region));
        Ok(Self {
            pages,
            regions: regions.collect(),
            is_legacy,
        })
    }
}

fn pairs<const N: usize>(values: &str) -> Result<[Vec2; N], Cause> {
    let numbers = values
        .split(',')
        .take(2 * N + 1)
        .map(|value| value.trim().parse::<i32>());
    match numbers.collect::<Result<Vec<_>, _>>() {
        Ok(numbers) if numbers.len() == 2 * N => Ok(std::array::from_fn(|pair| {
            Vec2::new(numbers[2 * pair] as f32, numbers[2 * pair + 1] as f32)
        })),
        _ => Err(format!(
            "expected {} whole numbers, found {values:?}",
            2 * N
        )),
    }
}

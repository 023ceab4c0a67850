//! Finds the frames that a card's clip names, in the view that shows.

use super::{Card, Side, ViewSource, directions::Views, flipbook::Timeline};
use crate::{
    assets::art::{Direction, SpriteSheet},
    prelude::*,
};

/// A run of frames, of a sheet or of a plain grid.
#[derive(Clone, Copy)]
pub(super) struct Clip {
    pub first: usize,
    pub count: usize,
    direction: Direction,
    /// In place of the art's or the flipbook's, unless it is 0.
    frame_ms: u32,
    /// For a grid with a view in each row: this view's row, and how many views there are.
    row: (u32, u32),
}

impl Clip {
    fn between(a: usize, b: usize, direction: Direction, frame_ms: u32) -> Self {
        Self {
            first: a.min(b),
            count: a.abs_diff(b).saturating_add(1),
            direction,
            frame_ms,
            row: (0, 1),
        }
    }

    /// The column and row of its `frame`, in a grid of so many columns.
    pub fn cell(&self, frame: usize, columns: u32) -> Vector2<u32> {
        let (frame, (row, rows)) = ((self.first + frame) as u32, self.row);
        Vector2::new(frame % columns, frame / columns * rows + row)
    }
}

impl Card {
    /// Calls `read` with the frames of `Picture::art`, or with none for a plain picture. `None`
    /// while the art loads.
    pub(super) fn with_sheet<R>(&self, read: impl FnOnce(Option<&SpriteSheet>) -> R) -> Option<R> {
        match &self.picture.art {
            None => Some(read(None)),
            Some(art) if !art.is_ok() && !art.is_failed_to_load() => None,
            Some(art) => {
                let art = art.state();
                let sheet = art.data_ref().and_then(|art| art.sheet());
                Some(read(sheet.filter(|sheet| !sheet.frames.is_empty())))
            }
        }
    }

    /// The flipbook's ranges, and then the art's tags.
    fn named<'a>(
        &'a self,
        sheet: Option<&'a SpriteSheet>,
    ) -> impl Iterator<Item = (&'a str, Clip)> {
        let ranges = self.flipbook.ranges.iter().map(|range| {
            let (first, last) = (range.first as usize, range.last as usize);
            let clip = Clip::between(first, last, range.direction(), range.frame_ms);
            (range.name.as_str(), clip)
        });
        let tags = sheet.into_iter().flat_map(|sheet| &sheet.tags);
        ranges.chain(tags.map(|tag| {
            let clip = Clip::between(tag.from, tag.to, tag.direction, 0);
            (tag.name.as_str(), clip)
        }))
    }

    /// Whether `name` is every frame, a tag, a range, or what the tags of several views begin with.
    pub(super) fn knows(&self, name: &str, sheet: Option<&SpriteSheet>) -> bool {
        let by_tags = self.directions.source == ViewSource::Tags;
        let matches = |tag| tag == name || by_tags && Side::of_tag(tag, name).is_some();
        name.is_empty() || self.named(sheet).any(|(tag, _)| matches(tag))
    }

    /// The names that [`play`](Self::play) takes: its ranges and its art's tags. With
    /// [`ViewSource::Tags`], `walk` comes before `walk-left`. Empty while the art loads.
    pub fn clips(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        self.with_sheet(|sheet| {
            let by_tags = self.directions.source == ViewSource::Tags;
            for (tag, _) in self.named(sheet) {
                let mut stems = tag.char_indices().skip(1).map(|(end, _)| &tag[..end]);
                let stem = stems.find(|stem| by_tags && Side::of_tag(tag, stem).is_some());
                for name in stem.into_iter().chain([tag]) {
                    if !names.iter().any(|known| known == name) {
                        names.push(name.to_owned());
                    }
                }
            }
        });
        names
    }

    /// The views of the present clip. A tag of exactly its name has only one.
    pub(super) fn views(&self, sheet: Option<&SpriteSheet>) -> Views {
        let (clip, mirror) = (self.flipbook.tag.as_str(), self.directions.mirror);
        match self.directions.source {
            ViewSource::Rows => {
                Views::new(self.directions.rows.iter().copied().enumerate(), mirror)
            }
            ViewSource::Tags if !self.named(sheet).any(|(tag, _)| tag == clip) => {
                let sides = self.named(sheet).map(|(tag, _)| Side::of_tag(tag, clip));
                let views = sides
                    .enumerate()
                    .filter_map(|(index, side)| Some((index, side?)));
                Views::new(views, mirror)
            }
            ViewSource::Tags | ViewSource::None => Views::default(),
        }
    }

    /// The columns and rows of a plain picture.
    pub(super) fn grid(&self) -> Vector2<u32> {
        self.flipbook.grid.map(|side| side.clamp(1, 16384))
    }

    /// The rows that are views, or 1.
    fn view_rows(&self) -> u32 {
        match self.directions.source {
            ViewSource::Rows => self.directions.rows.len().max(1) as u32,
            ViewSource::None | ViewSource::Tags => 1,
        }
    }

    /// How many frames a range can name.
    fn frame_count(&self, sheet: Option<&SpriteSheet>, grid: Vector2<u32>) -> usize {
        let of_grid = || (grid.x * (grid.y / self.view_rows()).max(1)) as usize;
        sheet.map_or_else(of_grid, |sheet| sheet.frames.len())
    }

    /// The frames of the flipbook's tag, or else all. There is at least one, and none is missing.
    pub(super) fn clip(&self, sheet: Option<&SpriteSheet>, grid: Vector2<u32>) -> Clip {
        let last = self.frame_count(sheet, grid) - 1;
        let view = self.has_views().then(|| self.views(sheet));
        let view = view.and_then(|views| views.shown(&self.sides_shown));
        let named = match (view, self.directions.source) {
            (Some(view), ViewSource::Tags) => self.named(sheet).nth(view.index),
            _ => self
                .named(sheet)
                .find(|(name, _)| *name == self.flipbook.tag),
        };
        let mut clip = named.map_or(Clip::between(0, last, Direction::Forward, 0), |it| it.1);
        clip.first = clip.first.min(last);
        clip.count = clip.count.min(last + 1 - clip.first);

        if let (Some(view), ViewSource::Rows) = (view, self.directions.source) {
            let rows = self.view_rows();
            if sheet.is_some() {
                clip.first += view.index * clip.count / rows as usize;
                clip.count = (clip.count / rows as usize).max(1);
            } else {
                clip.row = ((view.index as u32).min(grid.y - 1), rows);
            }
        }
        clip
    }

    pub(super) fn timeline(
        &self,
        clip: Clip,
        sheet: Option<&SpriteSheet>,
    ) -> Timeline<impl Fn(usize) -> u32> {
        Timeline {
            count: clip.count,
            direction: clip.direction,
            looping: self.loops(),
            ms: move |frame: usize| match (clip.frame_ms, sheet) {
                (0, Some(sheet)) => sheet.frames[clip.first + frame].ms,
                (0, None) => self.flipbook.frame_ms,
                (ms, _) => ms,
            },
        }
    }

    /// What is wrong with its tag, ranges, events or views.
    pub(super) fn validate_clips(&self, sheet: Option<&SpriteSheet>) -> Result<(), String> {
        let (book, grid) = (&*self.flipbook, self.grid());
        // A plain picture with no ranges has no use for its tag.
        let tag = (sheet.is_some() || !book.ranges.is_empty()).then_some(&book.tag);
        let mut wanted = tag
            .into_iter()
            .chain(book.events.iter().map(|event| &event.clip));
        if let Some(wanted) = wanted.find(|name| !self.knows(name, sheet)) {
            let names: Vec<_> = self.named(sheet).map(|(name, _)| name).collect();
            return Err(format!(
                "There is no tag \"{wanted}\". The art has: {}.",
                names.join(", ")
            ));
        }
        let (count, rows) = (self.frame_count(sheet, grid), self.view_rows());
        let mut ranges = book.ranges.iter();
        if let Some(range) = ranges.find(|range| range.first.max(range.last) as usize >= count) {
            return Err(format!(
                "The range \"{}\" runs past the last frame, which is {}.",
                range.name,
                count - 1
            ));
        }
        let has_view = |(tag, _): (&str, Clip)| {
            let mut stems = tag.char_indices().map(|(end, _)| &tag[..end]);
            stems.any(|stem| Side::of_tag(tag, stem).is_some())
        };
        match self.directions.source {
            ViewSource::Rows if self.directions.rows.is_empty() => {
                Err("`directions.rows` is empty. List the view in each row, from the top.".into())
            }
            ViewSource::Rows if sheet.is_none() && grid.y % rows != 0 => Err(format!(
                "`directions.rows` lists {rows} views, and `flipbook.grid` has {} rows.",
                grid.y
            )),
            ViewSource::Tags if !self.named(sheet).any(has_view) => {
                Err("No tag or range names a view, as \"walk-left\" or \"idle-down\" would.".into())
            }
            _ => Ok(()),
        }
    }
}

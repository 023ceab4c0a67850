//! A plain picture of equal frames, which says nothing of how it is cut.

use super::{Data, ImportError, Imported, Loaded, Report, Result, Source, limits::FRAMES, read};
use crate::assets::art::{SheetFrame, SpriteSheet};
use fyrox::{asset::io::ResourceIo, core::algebra::Vector2};
use std::{path::Path, sync::Arc};

/// Reads a picture as a sprite of equal frames, row by row, of 100 ms each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Frames across the picture.
    pub columns: u32,
    /// Frames down the picture.
    pub rows: u32,
}

impl Grid {
    /// As [`load`](super::load). The result is always an [`Asset::Sprite`](super::Asset::Sprite).
    pub fn load(self, path: impl AsRef<Path>) -> Result<Loaded, ImportError> {
        let mut source = Source::on_disk(path.as_ref());
        let imported = source.run_now(|source| self.read(source))?;
        Ok(imported.into_loaded(&source))
    }

    /// As [`load_from`](super::load_from).
    pub async fn load_from(
        self,
        io: Arc<dyn ResourceIo>,
        path: &Path,
    ) -> Result<Loaded, ImportError> {
        let mut source = Source::through(io, path);
        let imported = source.run(|source| self.read(source)).await?;
        Ok(imported.into_loaded(&source))
    }

    /// As [`inspect`](super::inspect).
    pub fn inspect(self, path: impl AsRef<Path>) -> Result<Report, ImportError> {
        let mut source = Source::for_report(path.as_ref());
        let imported = source.run_now(|source| self.read(source))?;
        Ok(imported.into_report(&source))
    }

    fn read(self, source: &mut Source) -> Result<Imported> {
        let sheet = match read(source)?.data {
            Data::Art(art) => art.sheet().cloned(),
            _ => None,
        };
        let cut = match sheet {
            Some(sheet) if sheet.frames.len() == 1 => self.cut(sheet),
            _ => Err("only a single picture can be cut by a grid".into()),
        };
        cut.map(Imported::from).map_err(|cause| source.error(cause))
    }

    fn cut(self, sheet: SpriteSheet) -> Result<SpriteSheet, String> {
        let (Self { columns, rows }, whole) = (self, sheet.frames[0].region);
        if whole.w().checked_rem(columns) != Some(0) || whole.h().checked_rem(rows) != Some(0) {
            let (width, height) = (whole.w(), whole.h());
            return Err(format!(
                "its {width}x{height} pixels do not divide into {columns} columns and {rows} rows"
            ));
        }
        FRAMES.check(columns as usize * rows as usize)?;
        let size = Vector2::new(whole.w() / columns, whole.h() / rows);
        let frame = |n: u32| {
            let cell = Vector2::new(n % columns, n / columns);
            SheetFrame::whole(whole.position + cell.component_mul(&size), size, 100)
        };
        Ok(SpriteSheet {
            frames: (0..columns * rows).map(frame).collect(),
            tags: Vec::new(),
            ..sheet
        })
    }
}

//! 2D art that moves: a sheet of frames, or a skeleton.

mod sheet;

pub(crate) use sheet::{Direction, SheetFrame, SpriteSheet, Tag, copy_pixels};

use crate::{Skeleton, prelude::*};
use fyrox::asset::{Resource, ResourceData};
use std::{error::Error, path::Path, sync::Arc};

/// A shared, hot-reloadable [`Art`].
pub type ArtResource = Resource<Art>;

/// What an Aseprite file or a Spine export holds. They share a type because they share `.json`.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b10")]
#[reflect(hide_all)]
pub struct Art {
    #[visit(skip)]
    pub(crate) content: Content,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Content {
    #[default]
    Empty,
    Sheet(SpriteSheet),
    Skeleton(Arc<Skeleton>),
}

impl Art {
    /// The size of a sheet's first frame before any trimming, in pixels. `None` for a skeleton.
    pub fn frame_size(&self) -> Option<Vector2<u32>> {
        Some(self.sheet()?.frames.first()?.canvas)
    }

    /// The names of a sheet's tags, for [`Card::play`](crate::Card::play).
    pub fn tags(&self) -> impl Iterator<Item = &str> {
        let tags = self.sheet().into_iter().flat_map(|sheet| &sheet.tags);
        tags.map(|tag| tag.name.as_str())
    }

    /// The frames, if this is art for a [`Card`](crate::Card).
    pub(crate) fn sheet(&self) -> Option<&SpriteSheet> {
        match &self.content {
            Content::Sheet(sheet) => Some(sheet),
            _ => None,
        }
    }

    /// The skeleton, if this is art for a [`Rig`](crate::Rig).
    pub(crate) fn skeleton(&self) -> Option<&Arc<Skeleton>> {
        match &self.content {
            Content::Skeleton(skeleton) => Some(skeleton),
            _ => None,
        }
    }
}

impl ResourceData for Art {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("art is saved by the program that made it".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

//! How a Tiled map is imported.

use super::{ImportError, Loaded, Source, read};
use fyrox::{
    asset::{io::ResourceIo, options::ImportOptions},
    core::reflect::prelude::*,
};
use serde::{Deserialize, Serialize};
use std::{path::Path, sync::Arc};

/// How a Tiled map is imported. In a project these are the map's import options: set them in the
/// editor's asset browser, which keeps them in `NAME.tmx.options`.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MapOptions {
    /// Stands up the houses and trees that are painted in tile layers. It is off by default, since
    /// it changes the map's nodes, which a saved scene may refer to.
    pub stand_up: bool,
    /// Multiplies the map's size, colliders included.
    #[reflect(min_value = 0.01, max_value = 100.0, step = 0.1)]
    pub scale: f32,
}

impl Default for MapOptions {
    fn default() -> Self {
        Self {
            stand_up: false,
            scale: 1.0,
        }
    }
}

impl ImportOptions for MapOptions {}

impl MapOptions {
    /// Sets [`stand_up`](Self::stand_up).
    #[must_use]
    pub fn with_stand_up(self, stand_up: bool) -> Self {
        Self { stand_up, ..self }
    }

    /// Sets [`scale`](Self::scale).
    #[must_use]
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// As [`load`](super::load). A file that is no map is read as usual.
    pub fn load(self, path: impl AsRef<Path>) -> Result<Loaded, ImportError> {
        let mut source = Source::on_disk(path.as_ref());
        source.map_options = self;
        Ok(source.run_now(read)?.into_loaded(&source))
    }

    /// As [`load_from`](super::load_from).
    pub async fn load_from(
        self,
        io: Arc<dyn ResourceIo>,
        path: &Path,
    ) -> Result<Loaded, ImportError> {
        let mut source = Source::through(io, path);
        source.map_options = self;
        Ok(source.run(read).await?.into_loaded(&source))
    }
}

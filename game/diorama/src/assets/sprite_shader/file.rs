//! Loads a `.spriteshader` as an engine resource.

use super::{SpriteShader, parse::MOST_BYTES};
use crate::prelude::*;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::log::Log,
};
use std::{
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Teaches `resources` the `.spriteshader` files.
pub(crate) fn install(resources: &ResourceManager) {
    // The engine panics on a second constructor for one type.
    if resources.add_loader(Loader).is_none() {
        let state = resources.state();
        state.constructors_container.add::<SpriteShader>();
    }
}

struct Loader;

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &["spriteshader"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <SpriteShader as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let loaded = load(&path, &*io).await;
            loaded.map(LoaderPayload::new).map_err(|message| {
                // The engine reports a failed resource as mere information.
                Log::err(&message);
                LoadError::new(message)
            })
        })
    }
}

async fn load(path: &Path, io: &dyn ResourceIo) -> Result<SpriteShader, String> {
    let name = path.display().to_string();
    let reader = io.file_reader(path).await;
    let reader = reader.map_err(|error| format!("{name}: {error}"))?;
    let text = std::io::read_to_string(reader.take(MOST_BYTES as u64 + 1));
    let text = text.map_err(|error| format!("{name}: {error}"))?;
    SpriteShader::from_glsl(&name, &text).map_err(|error| error.to_string())
}

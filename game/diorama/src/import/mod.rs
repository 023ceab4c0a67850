//! Reads the files that artists have: PNG, Aseprite, Spine, Tiled and glTF.
//!
//! After [`install`](crate::install), the resource manager loads those in a project's `data`
//! folder. [`load`] and [`inspect`] read a file from anywhere, with no engine and no display.
//! [`load_from`] reads through any `ResourceIo`, and never blocks.
//!
//! A bad file is an [`ImportError`] that names it. A feature that is not drawn is one warning.

#[cfg(feature = "aseprite")]
mod aseprite;
mod atlas;
mod error;
mod files;
#[cfg(feature = "gltf")]
mod gltf;
mod gpu;
mod grid;
mod limits;
mod loader;
mod map_options;
mod picture;
mod prefab;
mod report;
mod source;
#[cfg(feature = "spine")]
pub(crate) mod spine;
#[cfg(test)]
pub(crate) mod tests;
#[cfg(feature = "tiled")]
mod tiled;

pub use error::ImportError;
#[cfg(feature = "gltf")]
pub(crate) use gltf::SkinBones;
pub use gpu::fit_to_gpu;
pub use grid::Grid;
pub use loader::Loaders;
pub(crate) use loader::register_loaders;
pub use map_options::MapOptions;
pub use report::{ClipSummary, Contents, FrameSummary, LayerSummary, Report, TagSummary};

use crate::assets::art::{Art, ArtResource, Content};
use error::Result;
use fyrox::{asset::io::ResourceIo, resource::model::ModelResource};
use prefab::Prefab;
use serde::de::IgnoredAny;
use source::Source;
use std::{collections::HashMap, panic::AssertUnwindSafe, path::Path, sync::Arc};

/// Something that a level can use.
#[derive(Clone, Debug)]
pub enum Asset {
    /// For [`Picture::art`](crate::Picture::art). A plain picture has one frame.
    Sprite(ArtResource),
    /// For a [`Rig`](crate::Rig).
    Rig(ArtResource),
    /// A glTF scene, to instantiate.
    Model(ModelResource),
    /// A Tiled map, to instantiate.
    Map(ModelResource),
}

/// What [`load`] read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The file's contents, with its pictures embedded.
    pub asset: Asset,
    /// One line for each feature of the file that is not drawn.
    pub warnings: Vec<String>,
}

/// Reads a file from any path, and writes nothing beside it. The result does not hot-reload.
pub fn load(path: impl AsRef<Path>) -> Result<Loaded, ImportError> {
    MapOptions::default().load(path)
}

/// As [`load`], through `io`, which may take its time: a browser's, an archive's, or your own.
/// The engine's is `ResourceManager::resource_io`.
pub async fn load_from(io: Arc<dyn ResourceIo>, path: &Path) -> Result<Loaded, ImportError> {
    MapOptions::default().load_from(io, path).await
}

/// Reads a file from any path, as [`load`] does, and reports what is in it. A map is reported as
/// it is with [`MapOptions::stand_up`].
pub fn inspect(path: impl AsRef<Path>) -> Result<Report, ImportError> {
    let mut source = Source::for_report(path.as_ref());
    source.map_options.stand_up = true;
    Ok(source.run_now(read)?.into_report(&source))
}

/// What a reader made, and its summary.
struct Imported {
    data: Data,
    contents: Contents,
}

enum Data {
    Art(Art),
    Model(Prefab),
    Map(Prefab),
}

impl Imported {
    fn into_loaded(self, source: &Source) -> Loaded {
        let asset = match self.data {
            Data::Art(art) if art.sheet().is_some() => {
                Asset::Sprite(ArtResource::new_embedded(art))
            }
            Data::Art(art) => Asset::Rig(ArtResource::new_embedded(art)),
            Data::Model(model) => Asset::Model(ModelResource::new_embedded(model.into())),
            Data::Map(map) => Asset::Map(ModelResource::new_embedded(map.into())),
        };
        Loaded {
            asset,
            warnings: source.warnings().to_vec(),
        }
    }

    fn into_report(self, source: &Source) -> Report {
        let sheet = match self.data {
            Data::Art(art) => art.sheet().cloned(),
            _ => None,
        };
        Report {
            contents: self.contents,
            warnings: source.warnings().to_vec(),
            files: source.files_read(),
            sheet,
        }
    }
}

impl From<crate::assets::art::SpriteSheet> for Imported {
    fn from(sheet: crate::assets::art::SpriteSheet) -> Self {
        Self {
            contents: Contents::of_sheet(&sheet),
            data: Data::Art(Art {
                content: Content::Sheet(sheet),
            }),
        }
    }
}

/// Reads the source with the importer for its extension.
fn read(source: &mut Source) -> Result<Imported> {
    // A panic in a format's crate would end a loader's thread and leave its resource pending.
    std::panic::catch_unwind(AssertUnwindSafe(|| read_by_extension(source)))
        .unwrap_or_else(|_| Err(source.error("the file is damaged: its reader gave up")))
}

fn read_by_extension(source: &mut Source) -> Result<Imported> {
    match source.extension().as_str() {
        "png" | "jpg" | "jpeg" | "gif" | "bmp" => picture::read(source).map(Into::into),
        #[cfg(feature = "aseprite")]
        "ase" | "aseprite" => aseprite::read(source).map(Into::into),
        #[cfg(feature = "gltf")]
        "gltf" | "glb" => gltf::read(source),
        #[cfg(feature = "tiled")]
        "tmx" | "tmj" => tiled::read_map(source),
        #[cfg(feature = "tiled")]
        "tsx" | "tsj" => tiled::read_tileset(source),
        #[cfg(feature = "tiled")]
        "world" => tiled::read_world(source),
        "json" => read_json(source),
        #[cfg(feature = "spine")]
        "spine-json" => read_json(source),
        #[cfg(feature = "spine")]
        "skel" | "bytes" | "spine" => Err(spine::refuse_binary(source)),
        _ if !source.exists(source.path()) => Err(source.error("no such file")),
        _ => Err(source.error(format!(
            "not a kind of file that is read; those are .png, .jpg, .{}",
            [
                loader::ART_EXTENSIONS,
                loader::MODEL_EXTENSIONS,
                loader::MAP_EXTENSIONS
            ]
            .concat()
            .join(", .")
        ))),
    }
}

/// Aseprite, Spine and Tiled all export `.json`; the top-level keys tell them apart.
fn read_json(source: &mut Source) -> Result<Imported> {
    let text = source.read_text(source.path())?;
    // Only the keys are kept, so that a reader can refuse a large file before it is built.
    let keys: HashMap<String, IgnoredAny> = match serde_json::from_str(&text) {
        Ok(keys) => keys,
        Err(not_an_object) if not_an_object.is_data() => HashMap::new(),
        Err(error) => return Err(source.error(format!("not valid JSON: {error}"))),
    };
    let has = |key: &str| keys.contains_key(key);
    #[cfg(feature = "spine")]
    if has("skeleton") || has("bones") {
        return spine::read(source, &text);
    }
    #[cfg(feature = "aseprite")]
    if has("frames") {
        return aseprite::read_sheet(source, &text).map(Into::into);
    }
    #[cfg(feature = "tiled")]
    if has("tilewidth") {
        let is_map = has("layers");
        drop(text);
        return match (source.is_in_project(), is_map) {
            // The resource manager gives an extension one type of resource.
            (true, _) => Err(source.error(
                "in a project, a Tiled map in JSON must be named .tmj, and a tileset alone .tsj",
            )),
            (false, true) => tiled::read_map(source),
            (false, false) => tiled::read_tileset(source),
        };
    }
    Err(source.error(
        "neither an Aseprite sheet (\"frames\") nor a Spine export (\"skeleton\") nor a Tiled map (\"tilewidth\")",
    ))
}

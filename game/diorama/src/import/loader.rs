//! The importers as engine resource loaders, so that they work in the editor and hot-reload.

use super::{Data, ImportError, MapOptions, Result, Source};
use crate::Art;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{
            BoxedImportOptionsLoaderFuture, BoxedLoaderFuture, LoaderPayload, ResourceLoader,
        },
        manager::ResourceManager,
        options::{BaseImportOptions, try_get_import_settings, try_get_import_settings_opaque},
        state::LoadError,
        untyped::UntypedResource,
    },
    core::{TypeUuidProvider, log::Log, parking_lot::Mutex, uuid::Uuid},
    resource::{
        gltf::GltfLoader,
        model::Model,
        texture::{Texture, TextureImportOptions, loader::TextureLoader},
    },
};
use std::{collections::HashMap, path::PathBuf, sync::Arc};

pub(super) const ART_EXTENSIONS: &[&str] = &[
    #[cfg(feature = "aseprite")]
    "ase",
    #[cfg(feature = "aseprite")]
    "aseprite",
    #[cfg(feature = "spine")]
    "spine-json",
    #[cfg(any(feature = "aseprite", feature = "spine"))]
    "json",
];

pub(super) const MODEL_EXTENSIONS: &[&str] = &[
    #[cfg(feature = "gltf")]
    "gltf",
    #[cfg(feature = "gltf")]
    "glb",
];

pub(super) const MAP_EXTENSIONS: &[&str] = match cfg!(feature = "tiled") {
    true => &["tmx", "tmj", "tsx", "tsj", "world"],
    false => &[],
};

/// Which of a project's file types [`install_with`](crate::install_with) takes over. Aseprite, Tiled
/// and `.spine-json` files are always read, since the engine has no loader for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loaders {
    replace_stock: bool,
    json: bool,
}

impl Loaders {
    /// As [`install`](crate::install): our readers for pictures and glTF take the engine's places.
    pub const ALL: Self = Self {
        replace_stock: true,
        json: true,
    };

    /// Replaces none of the engine's loaders, so a game's pictures and models load as they did.
    pub const GUEST: Self = Self {
        replace_stock: false,
        json: true,
    };

    /// Leaves `.json` to the game. Spine exports are then named `.spine-json`, and sprites come as
    /// `.aseprite` files, not as JSON sheets.
    pub const fn without_json(self) -> Self {
        Self {
            json: false,
            ..self
        }
    }
}

/// Adds our loaders, once.
pub(crate) fn register_loaders(project: &ResourceManager, wanted: Loaders) {
    #[cfg(feature = "gltf")]
    project.register_built_in_resource(super::gltf::SHADER.clone());
    let state = project.state();
    let mut loaders = state.loaders.lock();
    if loaders.find::<ArtLoader>().is_some() {
        return;
    }
    state.constructors_container.add::<Art>();
    let mut extensions = ART_EXTENSIONS.to_vec();
    extensions.retain(|&extension| wanted.json || extension != "json");
    loaders.set(ArtLoader(project.clone(), extensions));
    loaders.set(MapLoader(project.clone(), Arc::default()));
    if !wanted.replace_stock {
        return;
    }
    // The first loader of an extension wins. The engine's stays, behind ours, since the project's
    // default options are set on it.
    if let Some(stock) = loaders.try_replace::<TextureLoader, _>(PictureLoader(project.clone())) {
        loaders.set(stock);
    }
    let models = || ModelLoader(project.clone());
    if !cfg!(feature = "gltf") || loaders.try_replace::<GltfLoader, _>(models()).is_none() {
        loaders.set(models());
    }
}

struct ArtLoader(ResourceManager, Vec<&'static str>);

impl ResourceLoader for ArtLoader {
    fn extensions(&self) -> &[&str] {
        &self.1
    }

    fn data_type_uuid(&self) -> Uuid {
        Art::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut source = Source::in_project(path, io, self.0.clone());
        Box::pin(async move { import(&mut source).await })
    }
}

struct ModelLoader(ResourceManager);

impl ResourceLoader for ModelLoader {
    fn extensions(&self) -> &[&str] {
        MODEL_EXTENSIONS
    }

    fn data_type_uuid(&self) -> Uuid {
        Model::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut source = Source::in_project(path, io, self.0.clone());
        Box::pin(async move { import(&mut source).await })
    }
}

struct MapLoader(ResourceManager, Arc<Tilesets>);

impl ResourceLoader for MapLoader {
    fn extensions(&self) -> &[&str] {
        MAP_EXTENSIONS
    }

    fn data_type_uuid(&self) -> Uuid {
        Model::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let (project, tilesets) = (self.0.clone(), self.1.clone());
        Box::pin(async move {
            let options = try_get_import_settings(&path, &*io).await;
            let mut source = Source::in_project(path, io, project);
            source.map_options = options.unwrap_or_default();
            let payload = import(&mut source).await;
            tilesets.follow(&source);
            payload
        })
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        Box::pin(async move { try_get_import_settings_opaque::<MapOptions>(&path, &*io).await })
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        Some(Box::<MapOptions>::default())
    }
}

/// The engine reloads only the file that changed, but Tiled saves a tileset without its maps,
/// and a map without its world.
#[derive(Default)]
struct Tilesets(Mutex<HashMap<PathBuf, Tileset>>);

struct Tileset {
    /// Held so that the engine goes on watching its file.
    _resource: UntypedResource,
    /// Each map that uses it, with a hash of the text that the map read.
    maps: HashMap<PathBuf, u64>,
}

impl Tilesets {
    /// Notes the tilesets that a map has read; or reloads the maps that read a tileset's old text.
    fn follow(&self, source: &Source) {
        for (file, hash) in source.tilesets() {
            // The engine would load a .json as art.
            let is_json = file
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("json"));
            let Some(project) = source.project_of(file).filter(|_| !is_json) else {
                continue;
            };
            let mut tilesets = self.0.lock();
            if file != source.path() {
                let watch = || Tileset {
                    _resource: project.request_untyped(file),
                    maps: HashMap::new(),
                };
                tilesets
                    .entry(file.clone())
                    .or_insert_with(watch)
                    .maps
                    .insert(source.path().to_owned(), *hash);
            } else if let Some(tileset) = tilesets.get(file) {
                for (map, _) in tileset.maps.iter().filter(|(_, read)| *read != hash) {
                    project.state().try_reload_resource_from_path(map);
                }
            }
        }
    }
}

async fn import(source: &mut Source) -> Result<LoaderPayload, LoadError> {
    let imported = source.run(super::read).await.map_err(reported)?;
    for warning in source.warnings() {
        Log::warn(format!("{}: {warning}", source.path().display()));
    }
    Ok(match imported.data {
        Data::Art(art) => LoaderPayload::new(art),
        Data::Model(model) | Data::Map(model) => LoaderPayload::new(Model::from(model)),
    })
}

/// The engine logs a failed resource as mere information.
fn reported(error: ImportError) -> LoadError {
    Log::err(error.to_string());
    LoadError::new(error)
}

/// Loads a picture as the engine does, within our limits, and mends the PNGs that it draws wrongly.
struct PictureLoader(ResourceManager);

impl ResourceLoader for PictureLoader {
    fn extensions(&self) -> &[&str] {
        &[
            "png", "jpg", "jpeg", "tga", "gif", "bmp", "tiff", "tif", "dds",
        ]
    }

    fn data_type_uuid(&self) -> Uuid {
        Texture::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let project = self.0.clone();
        Box::pin(async move {
            let options = try_get_import_settings(&path, &*io)
                .await
                .unwrap_or_else(|| {
                    let loaders = project.state().loaders.clone();
                    let loaders = loaders.lock();
                    let stock = loaders.find::<TextureLoader>();
                    stock
                        .map(|stock| stock.default_import_options.clone())
                        .unwrap_or_default()
                });
            let mut source = Source::in_project(path, io, project);
            let bytes = source
                .run(|source| source.read(source.path()))
                .await
                .map_err(reported)?;
            let texture = match source.extension().as_str() {
                "png" => source.decode_texture(&bytes, options),
                _ => source.load_texture(&bytes, options),
            };
            texture
                .map(LoaderPayload::new)
                .map_err(|cause| reported(source.error(cause)))
        })
    }

    fn try_load_import_settings(
        &self,
        path: PathBuf,
        io: Arc<dyn ResourceIo>,
    ) -> BoxedImportOptionsLoaderFuture {
        Box::pin(async move {
            try_get_import_settings_opaque::<TextureImportOptions>(&path, &*io).await
        })
    }

    fn default_import_options(&self) -> Option<Box<dyn BaseImportOptions>> {
        Some(Box::<TextureImportOptions>::default())
    }
}

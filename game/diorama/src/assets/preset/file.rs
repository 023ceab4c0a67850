//! Loads presets as engine resources, and saves them.

use super::{
    Clouds, StatusOverlay,
    text::{self, Preset},
};
use crate::prelude::*;
use fyrox::{
    asset::{
        Resource, TypedResourceData,
        io::{ResourceIo, ResourceIoFuture},
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::log::Log,
};
use std::{
    fs::File,
    io::{self, Read, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A preset takes a few hundred bytes.
const MOST_BYTES: u64 = 1 << 20;

/// Teaches `resources` the `.status` and `.clouds` files.
pub(crate) fn install(resources: &ResourceManager) {
    install_one::<StatusOverlay>(resources);
    install_one::<Clouds>(resources);
}

fn install_one<T: Linked>(resources: &ResourceManager) {
    let loader = Loader::<T> {
        resources: resources.clone(),
        preset: PhantomData,
    };
    // The engine panics on a second constructor for one type.
    if resources.add_loader(loader).is_none() {
        resources.state().constructors_container.add::<T>();
    }
}

/// A preset that may name other resources.
trait Linked: Preset {
    /// Swaps each bare UUID for the project's resource.
    fn link<'a>(&'a mut self, _: &'a ResourceManager) -> Linking<'a> {
        Box::pin(async { Ok(()) })
    }
}

/// It is `Send` wherever the engine has threads.
type Linking<'a> = ResourceIoFuture<'a, Result<(), String>>;

impl Linked for Clouds {}

impl Linked for StatusOverlay {
    fn link<'a>(&'a mut self, resources: &'a ResourceManager) -> Linking<'a> {
        Box::pin(async move {
            request("highlight", &mut self.highlight, resources)?;
            // Not awaited: the prefab may itself wear this status, and each would wait for the other.
            request("effect", &mut self.effect, resources)?;
            if let Some(highlight) = self.highlight.clone() {
                highlight
                    .await
                    .map_err(|error| format!("its highlight did not load: {error}"))?;
            }
            Ok(())
        })
    }
}

fn request<T: TypedResourceData>(
    field: &str,
    resource: &mut Option<Resource<T>>,
    resources: &ResourceManager,
) -> Result<(), String> {
    let Some(resource) = resource else {
        return Ok(());
    };
    let uuid = resource.resource_uuid();
    let mut state = resources.state();
    let fits = if let Some(built_in) = state.built_in_resources.find_by_uuid(uuid) {
        built_in.resource.try_cast::<T>().is_some()
    } else if let Some(path) = state.uuid_to_resource_path(uuid) {
        state.loaders.lock().is_extension_matches_type::<T>(&path)
    } else {
        return Err(format!(
            "its {field} is missing: no .meta file in the project has the id {uuid}"
        ));
    };
    if !fits {
        return Err(format!("its {field}, {uuid}, is another kind of file"));
    }
    *resource = state.request_uuid(uuid).into();
    Ok(())
}

struct Loader<T> {
    resources: ResourceManager,
    preset: PhantomData<T>,
}

impl<T: Linked> ResourceLoader for Loader<T> {
    fn extensions(&self) -> &[&str] {
        const { &[T::EXTENSION] }
    }

    fn data_type_uuid(&self) -> Uuid {
        <T as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let resources = self.resources.clone();
        Box::pin(async move {
            let loaded = load::<T>(&path, &*io, &resources).await;
            loaded.map(LoaderPayload::new).map_err(|cause| {
                let message = format!("{}: {cause}", path.display());
                // The engine reports a failed resource as mere information.
                Log::err(&message);
                LoadError::new(message)
            })
        })
    }
}

async fn load<T: Linked>(
    path: &Path,
    io: &dyn ResourceIo,
    resources: &ResourceManager,
) -> Result<T, String> {
    let reader = io
        .file_reader(path)
        .await
        .map_err(|error| error.to_string())?;
    let mut preset = T::read(&read_text(reader)?)?;
    preset.link(resources).await?;
    Ok(preset)
}

fn read_text(reader: impl Read) -> Result<String, String> {
    let text =
        io::read_to_string(reader.take(MOST_BYTES + 1)).map_err(|error| error.to_string())?;
    match text.len() as u64 {
        0 => Err("the file is empty".into()),
        1..=MOST_BYTES => Ok(text),
        _ => Err(format!("the file is over the limit of {MOST_BYTES} bytes")),
    }
}

/// Writes `preset` whole or not at all, and never over the work of a newer release.
pub(crate) fn save<T: Preset>(preset: &T, path: &Path) -> Result<(), String> {
    let write = || {
        let text = preset.write()?;
        // What could not be loaded again must not replace what can.
        T::read(&text)?;
        if let Ok(Ok(old)) = File::open(path).map(read_text) {
            text::refuse_newer(&old)?;
        }
        replace(path, text.as_bytes()).map_err(|error| error.to_string())
    };
    write().map_err(|cause: String| format!("{}: {cause}", path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Unlike a plain temporary file, this one has the permissions of any new file.
    let folder = path.parent().unwrap_or(path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

//! Reads a scene and a user's art in the background, and finds what the engine would leave unsaid.

use super::{
    Request, guard, missing,
    task::{self, Task},
    user_art,
};
use crate::{
    common::{ArtOptions, saved::FileError},
    levels::{LevelInfo, UserArt, mine, village, wilds},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{append_extension, dyntype::DynTypeConstructorContainer, log::Log},
    engine::{Engine, SerializationContext},
    scene::{Scene, SceneLoader},
    walkdir::WalkDir,
};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

/// The parts of the engine that loading needs.
#[derive(Clone)]
pub struct Loader {
    /// Textures, materials and prefabs.
    pub resources: ResourceManager,
    /// Makes nodes from their UUIDs.
    pub serialization: Arc<SerializationContext>,
    /// Makes other values from theirs.
    pub dyn_types: Arc<DynTypeConstructorContainer>,
    /// How the art of a request is shown.
    pub art_options: ArtOptions,
}

/// A scene with all that it uses, ready for [`Session::start`](super::Session::start).
pub struct Loaded {
    pub(super) request: Request,
    pub(super) scene: Scene,
    pub(super) art: Option<UserArt>,
    pub(super) art_options: ArtOptions,
    /// A sentence for each file that the scene needs and does not have. It can be played without.
    pub missing: Vec<String>,
}

impl Loaded {
    /// Fails if the scene lacks a file.
    pub fn require_whole(&self) -> Result<(), FileError> {
        match self.missing.is_empty() {
            true => Ok(()),
            false => Err(FileError::new(
                &self.request.path(),
                self.missing.join("; "),
            )),
        }
    }
}

/// A load in progress.
pub struct Loading {
    request: Request,
    resources: ResourceManager,
    task: Task<Result<Loaded, FileError>>,
    /// How many resources were on their way when the scene file had been read.
    awaited: Arc<OnceLock<usize>>,
}

impl Loader {
    /// The loader of `engine`.
    pub fn of(engine: &Engine) -> Self {
        Self {
            resources: engine.resource_manager.clone(),
            serialization: engine.serialization_context.clone(),
            dyn_types: engine.dyn_type_constructors.clone(),
            art_options: ArtOptions::default(),
        }
    }

    /// A sentence for each file that something in use needs, and does not have.
    pub fn missing(&self) -> Vec<String> {
        missing::describe(&self.resources, Path::new("data"))
    }

    /// Starts loading.
    pub fn begin(&self, request: Request) -> Loading {
        guard::guard_loaders(&self.resources);
        let awaited = Arc::new(OnceLock::new());
        let (loader, wanted, count) = (self.clone(), request.clone(), awaited.clone());
        let task = Task::spawn(async move || loader.load(wanted, count).await);
        Loading {
            request,
            resources: self.resources.clone(),
            task,
            awaited,
        }
    }

    async fn load(
        self,
        mut request: Request,
        awaited: Arc<OnceLock<usize>>,
    ) -> Result<Loaded, FileError> {
        let io = self.resources.resource_io();
        let art = match &request.art {
            Some(path) => Some(user_art::read(io, path, request.grid, &self.art_options).await?),
            None => None,
        };
        if request.level.is_none() && request.scene.is_none() {
            request.level = Some(likely_level(art.as_ref(), request.spot.as_deref()));
        }
        let path = request.path();
        let data = adopt_project(&path, &self.resources).unwrap_or_else(|| "data".into());
        let scene = guard::catching(self.read_scene(&path, &awaited)).await;
        let missing = missing::describe(&self.resources, &data);
        let scene = scene
            .unwrap_or_else(|panic| match missing.is_empty() {
                true => Err(format!("it is damaged: {panic}")),
                false => Err(missing.join("; ")),
            })
            .map_err(|cause| FileError::new(&path, cause))?;
        Ok(Loaded {
            request,
            scene,
            art,
            art_options: self.art_options,
            missing,
        })
    }

    async fn read_scene(&self, path: &Path, awaited: &OnceLock<usize>) -> Result<Scene, String> {
        if cfg!(not(target_family = "wasm")) {
            let file = std::fs::metadata(path).map_err(|error| error.to_string())?;
            if !file.is_file() || file.len() == 0 {
                return Err("it is empty, or not a file".into());
            }
        }
        let io = self.resources.resource_io();
        let (loader, _) = SceneLoader::from_file(
            path,
            &*io,
            self.serialization.clone(),
            self.dyn_types.clone(),
            self.resources.clone(),
        )
        .await
        .map_err(|error| format!("cannot be read as a Fyrox scene: {error}"))?;
        awaited.get_or_init(|| self.resources.state().count_pending_resources());
        task::wait(&self.resources, loader.finish()).await
    }
}

/// Lets a scene of another Fyrox project find that project's files, which come before ours.
/// Returns its `data` folder.
fn adopt_project(scene: &Path, resources: &ResourceManager) -> Option<PathBuf> {
    let scene = scene.canonicalize().ok()?;
    let folder = scene.ancestors().find(|folder| folder.ends_with("data"));
    let ours = Path::new("data").canonicalize().ok();
    let in_project = append_extension(&scene, "meta").exists();
    let folder = folder.filter(|&folder| in_project && Some(folder) != ours.as_deref())?;

    let registry = resources.state().resource_registry.clone();
    let mut registry = registry.lock();
    let mut registry = registry.modify();
    for file in WalkDir::new(folder).into_iter().flatten() {
        if file
            .path()
            .extension()
            .is_some_and(|extension| extension == "meta")
        {
            Log::verify(registry.read_metadata(file.path().with_extension("")));
        }
    }
    Some(folder.to_owned())
}

/// The level that has a place for the art or the spot, when none was named.
fn likely_level(art: Option<&UserArt>, spot: Option<&str>) -> &'static LevelInfo {
    match (art, spot.and_then(|spot| spot.parse().ok())) {
        (_, Some(technique)) => LevelInfo::showing(technique),
        (Some(UserArt::Sprite(_) | UserArt::Map(_)), _) => &village::INFO,
        (Some(UserArt::Rig(_)), _) => &wilds::INFO,
        (Some(UserArt::Model(_)) | None, _) => &mine::INFO,
    }
}

impl Loading {
    /// What is being loaded.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// From 0 to 1. Reading the scene file is the first half, and its resources are the second.
    pub fn progress(&self) -> f32 {
        let Some(&awaited) = self.awaited.get() else {
            return 0.1;
        };
        let pending = self
            .resources
            .state()
            .count_pending_resources()
            .min(awaited);
        1.0 - 0.5 * pending as f32 / awaited.max(1) as f32
    }

    /// Whether [`finish`](Self::finish) would return at once.
    pub fn is_finished(&self) -> bool {
        self.task.is_finished()
    }

    /// Waits for the result. A browser cannot wait: there, call it once the load has finished.
    pub fn finish(self) -> Result<Loaded, FileError> {
        let outcome = self.task.join();
        outcome.unwrap_or_else(|cause| Err(FileError::new(&self.request.path(), cause)))
    }
}

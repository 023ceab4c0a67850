//! Names the files that a scene needs and lacks.
//!
//! A scene refers to a file by the UUID in the file's `.meta`, so the engine knows no name for one
//! that is gone. What is left in `data/` tells: a `.meta` without its file, or a file without its
//! `.meta`.

use fyrox::{
    asset::{manager::ResourceManager, state::ResourceState},
    core::{Uuid, append_extension},
    walkdir::WalkDir,
};
use std::path::Path;

/// A sentence for each resource that is in use and failed to load. `data` is the scene's project's.
pub fn describe(resources: &ResourceManager, data: &Path) -> Vec<String> {
    let state = resources.state();
    // The manager's own reference does not count as a use.
    let failed: Vec<_> = state
        .iter()
        .filter(|resource| resource.is_failed_to_load() && resource.use_count() > 1)
        .cloned()
        .collect();
    drop(state);

    let mut sentences: Vec<_> = failed
        .iter()
        .filter_map(|resource| {
            // Copied out, since the manager must not be locked while a resource is.
            let (path, error) = match &resource.lock().state {
                ResourceState::LoadError { path, error } => (path.clone(), error.to_string()),
                _ => return None,
            };
            let name = path.display().to_string();
            Some(if name.is_empty() {
                describe_unknown(resource.resource_uuid(), data, resources)
            } else if !resources.resource_io().exists_sync(&path) {
                format!("{name} is missing")
            } else if error.starts_with(&name) {
                // Our own loaders name the file, and the engine's do not.
                error
            } else {
                format!("{name} cannot be loaded: {error}")
            })
        })
        .collect();
    sentences.sort();
    sentences
}

fn describe_unknown(id: Uuid, data: &Path, resources: &ResourceManager) -> String {
    let id = id.to_string();
    let holds_id = |path: &Path| {
        path.extension()
            .is_some_and(|extension| extension == "meta")
            && std::fs::read_to_string(path).is_ok_and(|text| text.contains(&id))
    };
    let files = || WalkDir::new(data).into_iter().flatten();
    if let Some(meta) = files().find(|entry| holds_id(entry.path())) {
        return format!("{} is missing", meta.path().with_extension("").display());
    }
    let mut lost: Vec<_> = files()
        .filter(|file| file.file_type().is_file() && resources.is_supported_resource(file.path()))
        .map(|file| append_extension(file.path(), "meta"))
        .filter(|meta| !meta.exists())
        .map(|meta| meta.display().to_string())
        .collect();
    lost.sort();
    match lost.is_empty() {
        true => format!(
            "resource {id} is missing: no .meta file in {} has that UUID",
            data.display()
        ),
        false => format!(
            "{} is missing, and with it resource {id}",
            lost.join(" or ")
        ),
    }
}

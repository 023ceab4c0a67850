//! A preset while it is being edited, and its way to and from a file.

use super::kind::Kind;
use crate::{assets::preset, prelude::*};
use fyrox::{
    asset::{Resource, manager::ResourceManager, untyped::ResourceKind},
    core::{futures::executor::block_on, make_relative_path},
    gui::inspector::{PropertyAction, PropertyChanged},
};
use fyroxed_base::command::{CommandContext, CommandTrait};
use std::path::{Component, Path, PathBuf};

/// A working copy. No file and no node changes until it is saved.
#[derive(Clone, Default)]
pub(super) struct Draft<T: Kind> {
    pub preset: Resource<T>,
    /// The file that it is a copy of.
    pub source: Option<PathBuf>,
}

impl<T: Kind> Draft<T> {
    pub fn copy_of(original: &Resource<T>, resources: &ResourceManager) -> Result<Self, String> {
        let original = block_on(original.clone()).map_err(|error| error.to_string())?;
        let preset = Resource::new_embedded(original.data_ref().clone());
        Ok(Self {
            preset,
            source: resources.resource_path(&original),
        })
    }

    /// The step of the history that makes the inspector's change.
    pub fn edit(&self, change: &PropertyChanged) -> Edit<T> {
        let mut other = self.preset.data_ref().clone();
        PropertyAction::from_field_action(&change.action).apply(
            &change.path(),
            &mut other,
            &mut |_| {},
        );
        Edit {
            preset: self.preset.clone(),
            other,
        }
    }

    /// Writes the file that the user named, and gives the project's resource for it.
    pub fn save(
        &mut self,
        typed: &str,
        resources: &ResourceManager,
    ) -> Result<Resource<T>, String> {
        let path = project_path::<T>(typed, &data_folder(resources))?;
        let fail = |cause: &dyn std::fmt::Display| format!("{}: {cause}", path.display());
        if path.exists() && self.source.as_ref() != Some(&path) {
            return Err(fail(
                &"it exists. Choose it in the list to change it, or type another name",
            ));
        }
        let preset = self.preset.data_ref().clone();
        std::fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(|error| fail(&error))?;
        preset::save(&preset, &path)?;
        self.source = Some(path.clone());

        let known = resources
            .state()
            .resource_registry
            .lock()
            .is_registered(&path);
        if known {
            let resource = resources.request::<T>(&path);
            resources
                .state()
                .reload_resource(resource.clone().into_untyped());
            return Ok(resource);
        }
        let resource = Resource::new_ok(Uuid::new_v4(), ResourceKind::External, preset);
        resources
            .register(resource.clone().into_untyped(), &path)
            .map_err(|error| fail(&error))?;
        Ok(resource)
    }
}

/// The project's presets of one kind, sorted.
pub(super) fn files<T: Kind>(resources: &ResourceManager) -> Vec<PathBuf> {
    let registry = resources.state().resource_registry.clone();
    let mut files: Vec<_> = registry
        .lock()
        .inner()
        .values()
        .filter(|path| is_a::<T>(path))
        .cloned()
        .collect();
    files.sort();
    files
}

/// Where the project's resources are, from the working directory: `data`, as a rule.
pub(super) fn data_folder(resources: &ResourceManager) -> PathBuf {
    make_relative_path(resources.registry_folder()).unwrap_or_default()
}

fn is_a<T: Kind>(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(T::EXTENSION))
}

/// Adds the extension if it is missing, and refuses a place where the engine would never look.
fn project_path<T: Kind>(typed: &str, folder: &Path) -> Result<PathBuf, String> {
    let plain = |path: &Path| {
        path.components()
            .filter(|part| *part != Component::CurDir)
            .collect::<PathBuf>()
    };
    let (mut path, folder) = (plain(Path::new(typed.trim())), plain(folder));
    let inside = path.strip_prefix(&folder).is_ok_and(|rest| {
        rest.file_name().is_some()
            && rest
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
    });
    if !inside {
        return Err(format!("Name a file under {}/.", folder.display()));
    }
    if !is_a::<T>(&path) {
        path.as_mut_os_string().push(format!(".{}", T::EXTENSION));
    }
    Ok(path)
}

#[derive(Debug)]
pub(super) struct Edit<T: Kind> {
    preset: Resource<T>,
    other: T,
}

impl<T: Kind> CommandTrait for Edit<T> {
    fn is_significant(&self) -> bool {
        false
    }

    fn name(&mut self, _: &dyn CommandContext) -> String {
        format!("Edit {}", T::TITLE)
    }

    fn execute(&mut self, _: &mut dyn CommandContext) {
        std::mem::swap(&mut *self.preset.data_ref(), &mut self.other);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

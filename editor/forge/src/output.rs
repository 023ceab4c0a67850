//! Writes one target's files: the same bytes on every run, and never over someone's edits.
//!
//! Scenes name resources by UUID, so every UUID here derives from a path. The hash of each file
//! written is kept in `editor/forge/written/TARGET.txt`, which is how an edit is noticed.

use fyrox::{
    asset::{
        Resource, TypedResourceData,
        untyped::{ResourceHeader, UntypedResource},
    },
    core::{
        Uuid,
        parking_lot::Mutex,
        reflect::{GetField, Reflect},
        visitor::{Visit, Visitor},
    },
    graph::SceneGraph,
    gui::UserInterface,
    resource::texture::TextureResource,
    scene::{
        Scene,
        base::{Base, SceneNodeId},
    },
};
use image::{
    RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use std::{
    any::TypeId,
    collections::BTreeMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// How the engine samples a texture. None is anisotropic: that defeats nearest filtering, and is
/// very slow on a software renderer.
#[derive(Clone, Copy)]
pub enum Sampling {
    /// Nearest, clamped, no mipmaps: pixel art and palettes.
    Pixels,
    /// Nearest and repeating: pixel art on meshes.
    TiledPixels,
    /// Linear, clamped, no mipmaps: painted sprites, for which the extension makes its own.
    Sprites,
    /// Linear, mipmapped and clamped: meshes' atlases, and particles.
    Smooth,
    /// Linear, mipmapped and repeating: rock, noise, normal maps.
    TiledSmooth,
}

impl Sampling {
    fn import_options(self) -> String {
        let (minify, magnify) = match self {
            Self::Pixels | Self::TiledPixels => ("Nearest", "Nearest"),
            Self::Sprites => ("Linear", "Linear"),
            Self::Smooth | Self::TiledSmooth => ("LinearMipMapLinear", "Linear"),
        };
        let wrap = match self {
            Self::Pixels | Self::Sprites | Self::Smooth => "ClampToEdge",
            Self::TiledPixels | Self::TiledSmooth => "Repeat",
        };
        format!(
            "(\n    minification_filter: {minify},\n    magnification_filter: {magnify},\n    \
             s_wrap_mode: {wrap},\n    t_wrap_mode: {wrap},\n    anisotropy: 1.0,\n)\n"
        )
    }
}

/// The resource that the forge writes at `path`, by any target. It is a reference only: not loaded.
pub fn resource<T: TypedResourceData>(path: &str) -> Resource<T> {
    uuid_of(path).into()
}

/// Where a target writes. Paths are relative to the project, with forward slashes: `data/mine.rgs`.
pub struct Output {
    root: PathBuf,
    force: bool,
    /// Whether nothing is written.
    dry: bool,
    previous: BTreeMap<String, String>,
    written: BTreeMap<String, String>,
    changed: usize,
}

impl Output {
    /// Runs a target, removes the files that it no longer writes, and counts those that changed.
    pub fn run(
        root: &Path,
        target: &str,
        force: bool,
        forge: impl FnOnce(&mut Self) -> Result,
    ) -> Result<usize> {
        let record = root.join(format!("editor/forge/written/{target}.txt"));
        let previous = String::from_utf8(read(&record)?.unwrap_or_default())?
            .lines()
            .filter_map(|line| line.split_once("  "))
            .map(|(hash, path)| (path.to_owned(), hash.to_owned()))
            .collect();
        let mut output = Self {
            root: root.to_owned(),
            force,
            dry: false,
            previous,
            written: BTreeMap::new(),
            changed: 0,
        };
        // Checked before anything is written, so that an edited level keeps the art it was made for.
        for path in output.previous.keys() {
            if let Some(bytes) = read(&root.join(path))? {
                output.may_replace(path, &bytes)?;
            }
        }

        let outcome = forge(&mut output);

        for (path, hash) in output.previous {
            if output.written.contains_key(&path) || !root.join(&path).exists() {
                continue;
            }
            if outcome.is_ok() {
                fs::remove_file(root.join(&path)).map_err(|error| format!("{path}: {error}"))?;
                output.changed += 1;
            } else {
                output.written.insert(path, hash);
            }
        }
        let lines = output
            .written
            .iter()
            .map(|(path, hash)| format!("{hash}  {path}\n"));
        write(&record, lines.collect::<String>().as_bytes())?;
        outcome.map(|()| output.changed)
    }

    /// Writes nothing: for making in memory the prefabs that another target writes.
    pub fn dry() -> Self {
        Self {
            root: PathBuf::new(),
            force: false,
            dry: true,
            previous: BTreeMap::new(),
            written: BTreeMap::new(),
            changed: 0,
        }
    }

    /// The project folder, for a target that reads back what it wrote.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Writes a file that the engine has no loader for, such as an `.atlas`.
    pub fn plain(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> Result {
        if self.dry {
            return Ok(());
        }
        let (bytes, file) = (bytes.as_ref(), self.root.join(path));
        let old = read(&file)?;
        if old.as_deref() != Some(bytes) {
            if let Some(old) = old {
                self.may_replace(path, &old)?;
            }
            write(&file, bytes)?;
            self.changed += 1;
        }
        self.written.insert(path.to_owned(), hex_hash(bytes));
        Ok(())
    }

    /// Writes a file and its `.meta`. [`resource`] then names it in a scene.
    pub fn file(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> Result {
        self.plain(path, bytes)?;
        let meta = format!("(\n    resource_id: \"{}\",\n)", uuid_of(path));
        self.plain(&format!("{path}.meta"), meta)
    }

    /// Writes a PNG with its `.meta` and import options.
    pub fn png(
        &mut self,
        path: &str,
        image: &RgbaImage,
        sampling: Sampling,
    ) -> Result<TextureResource> {
        let mut bytes = Vec::new();
        image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Default,
            FilterType::Adaptive,
        ))?;
        self.file(path, bytes)?;
        self.plain(&format!("{path}.options"), sampling.import_options())?;
        Ok(resource(path))
    }

    /// Saves a scene, after replacing the random ids of its nodes and of their embedded resources.
    pub fn scene(&mut self, path: &str, scene: &mut Scene) -> Result {
        let mut resources = Vec::new();
        for (index, node) in scene.graph.linear_iter_mut().enumerate() {
            (&*node as &dyn Reflect).apply_recursively(
                &mut |field| {
                    field.downcast_ref::<UntypedResource>(&mut |found| {
                        resources.extend(found.cloned());
                    });
                },
                &[TypeId::of::<Arc<Mutex<ResourceHeader>>>()],
            );
            let base: &mut Base = node;
            base.get_field_mut::<SceneNodeId>("instance_id", &mut |id| {
                *id.expect("every node has an id") =
                    SceneNodeId(uuid_of(&format!("{index} node in {path}")));
            });
        }
        let mut save = |salt: &str| -> Result<Vec<u8>> {
            for (index, resource) in resources.iter().enumerate() {
                if resource.is_embedded() {
                    resource.lock().uuid = uuid_of(&format!("{index} resource in {path}{salt}"));
                }
            }
            let mut visitor = Visitor::new();
            scene.save("Scene", &mut visitor)?;
            Ok(visitor.save_binary_to_vec()?)
        };
        // The engine takes embedded resources with one UUID for one resource, whatever files they are in.
        // With the content in their UUIDs, a user's copy of an earlier level opens beside today's.
        let salt = hex_hash(&save("")?);
        self.file(path, save(&salt)?)
    }

    /// Saves an interface, after replacing its random ids. Its widgets share one material.
    pub fn ui(&mut self, path: &str, mut ui: UserInterface) -> Result<Resource<UserInterface>> {
        let material = ui.standard_material.clone();
        material.header().uuid = Uuid::from_u128(1);
        for (index, widget) in ui.linear_iter_mut().enumerate() {
            widget.id = Uuid::from_u128(index as u128 + 2);
            *widget.material = material.clone();
        }
        let mut visitor = Visitor::new();
        ui.visit("Ui", &mut visitor)?;
        self.file(path, visitor.save_binary_to_vec()?)?;
        Ok(resource(path))
    }

    fn may_replace(&self, path: &str, bytes: &[u8]) -> Result {
        if self.force || self.previous.get(path) == Some(&hex_hash(bytes)) {
            return Ok(());
        }
        Err(format!("{path} was changed since the forge wrote it; --force overwrites it").into())
    }
}

fn read(file: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(format!("{}: {error}", file.display()).into()),
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result {
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(file, bytes))
        .map_err(|error| format!("{}: {error}", file.display()).into())
}

/// FNV-1a. Committed UUIDs come from it, so it can never change.
fn hash(bytes: &[u8]) -> u128 {
    bytes
        .iter()
        .fold(0x6c62272e07bb014262b821756295c58d, |hash, &byte| {
            (hash ^ u128::from(byte)).wrapping_mul(0x0000000001000000000000000000013b)
        })
}

fn hex_hash(bytes: &[u8]) -> String {
    format!("{:032x}", hash(bytes))
}

fn uuid_of(name: &str) -> Uuid {
    Uuid::from_u128(hash(name.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{level, mesh::MeshMaker};
    use fyrox::{core::color::Color, scene::mesh::MeshBuilder};
    use glam::Vec3;

    fn small_level(output: &mut Output) -> Result {
        let mut scene = level::empty_scene(Color::WHITE);
        let mut cube = MeshMaker::default();
        cube.cuboid(Vec3::ZERO, Vec3::ONE);
        let surface = cube.surface(level::textured(&resource("data/cube.png")));
        MeshBuilder::new(level::at("cube", Vec3::X))
            .with_surfaces(vec![surface])
            .build(&mut scene.graph);
        output.scene("data/level.rgs", &mut scene)
    }

    #[test]
    fn a_second_run_changes_nothing() {
        let root = tempfile::tempdir().unwrap();
        let run = || Output::run(root.path(), "test", false, small_level).unwrap();
        assert_eq!((run(), run()), (2, 0));
    }

    #[test]
    fn an_edited_file_is_kept_unless_forced() {
        let root = tempfile::tempdir().unwrap();
        let run = |force| Output::run(root.path(), "test", force, small_level);
        let level = root.path().join("data/level.rgs");
        run(false).unwrap();
        fs::write(&level, "edited").unwrap();

        let refusal = run(false).unwrap_err().to_string();
        assert!(refusal.contains("data/level.rgs"), "{refusal}");
        assert_eq!(fs::read(&level).unwrap(), b"edited");
        assert_eq!(run(true).unwrap(), 1);
    }

    #[test]
    fn a_file_no_longer_written_is_removed() {
        let root = tempfile::tempdir().unwrap();
        for path in ["data/old.txt", "data/new.txt"] {
            Output::run(root.path(), "test", false, |output| output.plain(path, "")).unwrap();
        }
        assert!(!root.path().join("data/old.txt").exists());
        assert!(root.path().join("data/new.txt").exists());
    }
}

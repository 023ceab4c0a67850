//! Every format, through a `ResourceIo` as poor as a browser's: it has no files on disk, cannot
//! list a folder, and answers nothing at once.

use super::*;
use crate::{
    Art, Clouds, SpriteShader, StatusOverlay,
    import::{Grid, Loaders, load_from, register_loaders, spine::tests as spine},
};
use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
    },
    core::{
        Uuid,
        futures::{FutureExt, executor::block_on},
        io::FileError,
        parking_lot::Mutex,
        task::TaskPool,
    },
    resource::{
        model::Model,
        texture::{Texture, loader::TextureLoader},
    },
    walkdir::WalkDir,
};
use std::{
    collections::HashMap,
    ffi::OsStr,
    future::poll_fn,
    sync::Arc,
    task::{Poll, Waker},
};

struct Memory {
    files: HashMap<PathBuf, Vec<u8>>,
    /// While this is `Some`, no answer comes, and whoever waits for one is noted.
    held: Mutex<Option<Vec<Waker>>>,
    reads: Mutex<Vec<PathBuf>>,
}

impl Memory {
    /// The files of `folder`, under `data`.
    fn of(folder: &Folder) -> Arc<Self> {
        let files = WalkDir::new(folder.0.path()).into_iter().flatten();
        let files = files.filter_map(|file| {
            Some((
                in_data(folder, file.path()),
                std::fs::read(file.path()).ok()?,
            ))
        });
        Arc::new(Self {
            files: files.collect(),
            held: Mutex::default(),
            reads: Mutex::default(),
        })
    }

    fn later<T: Send + 'static>(&self, answer: T) -> ResourceIoFuture<'_, T> {
        let mut first = true;
        let pause = poll_fn(move |context| {
            match (std::mem::take(&mut first), &mut *self.held.lock()) {
                (_, Some(waiting)) => waiting.push(context.waker().clone()),
                (true, None) => context.waker().wake_by_ref(),
                (false, None) => return Poll::Ready(()),
            }
            Poll::Pending
        });
        Box::pin(pause.map(|()| answer))
    }
}

fn in_data(folder: &Folder, file: &Path) -> PathBuf {
    Path::new("data").join(file.strip_prefix(folder.0.path()).unwrap())
}

type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

impl ResourceIo for Memory {
    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        self.reads.lock().push(path.to_owned());
        let missing = || std::io::Error::from(std::io::ErrorKind::NotFound).into();
        self.later(self.files.get(path).cloned().ok_or_else(missing))
    }
    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.later(self.files.contains_key(path))
    }
    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }
    fn is_dir<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.later(false)
    }
    fn exists_sync(&self, _: &Path) -> bool {
        false
    }
    fn can_read_directories(&self) -> bool {
        false
    }
    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn can_write(&self) -> bool {
        false
    }
    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Pending<'a, ()> {
        unreachable!()
    }
    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        unreachable!()
    }
    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        unreachable!()
    }
    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        unreachable!()
    }
    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        unreachable!()
    }
    fn delete_file<'a>(&'a self, _: &'a Path) -> Pending<'a, ()> {
        unreachable!()
    }
    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        unreachable!()
    }
}

/// A file of each format, and of each way in which one file names another.
fn examples(folder: &Folder) -> Vec<PathBuf> {
    let rig = spine::export(r#""bones": [{"name": "root"}, {"name": "arm", "parent": "root"}]"#);
    folder.write("rigs/Hero.atlas", spine::ATLAS);
    for page in spine::ATLAS.lines().filter(|line| line.ends_with(".png")) {
        folder.write(&format!("rigs/{page}"), png(RgbaImage::new(8, 8)));
    }
    let mut examples = bad_files::examples(folder);
    examples.extend([
        folder.write("rigs/Hero.json", &rig),
        folder.write("rigs/Hero-pro.spine-json", &rig),
        folder.write("one.world", r#"{"maps": [{"fileName": "maps/town.tmx"}]}"#),
    ]);
    examples
}

/// A project whose registry was shipped with it.
fn project(io: Arc<Memory>, loaders: Loaders) -> ResourceManager {
    let project = ResourceManager::new(io.clone(), Arc::new(TaskPool::new()));
    project.add_loader(TextureLoader {
        default_import_options: Default::default(),
    });
    register_loaders(&project, loaders);
    crate::assets::preset::install(&project);
    crate::assets::sprite_shader::install(&project);
    let mut files = Vec::from_iter(io.files.keys().cloned());
    files.retain(|file| project.is_supported_resource(file));
    let registry = project.state().resource_registry.clone();
    let mut registry = registry.lock();
    let ids = files.into_iter().map(|file| (Uuid::new_v4(), file));
    registry.modify().set_container(ids.collect());
    registry.status_flag().mark_as_loaded();
    project
}

/// Its frames and their pixels, its bones, or its nodes.
fn described(asset: Asset) -> String {
    match asset {
        Asset::Sprite(art) => {
            let sheet = art.data_ref().sheet().unwrap().clone();
            let texture = block_on(sheet.texture).unwrap();
            let pixels = texture.data_ref().mip_level_data(0).to_vec();
            format!("{:?} {:?} {pixels:?}", sheet.frames, sheet.tags)
        }
        Asset::Rig(art) => {
            let skeleton = art.data_ref().skeleton().unwrap().clone();
            let page = block_on(skeleton.pages[0].texture.clone().unwrap()).unwrap();
            format!("{} {:?}", skeleton.bones.len(), page.data_ref().kind())
        }
        prefab => {
            let scene = instantiate(prefab);
            let nodes = scene.graph.linear_iter();
            let nodes = nodes.map(|node| (node.name(), node.local_bounding_box()));
            format!("{:?}", Vec::from_iter(nodes))
        }
    }
}

#[test]
fn every_format_is_read_as_it_is_from_a_disk() {
    let folder = Folder::new();
    for path in examples(&folder) {
        let io = Memory::of(&folder);
        let ours = block_on(load_from(io.clone(), &in_data(&folder, &path))).unwrap();
        let theirs = load(&path).unwrap();
        assert_eq!(ours.warnings, theirs.warnings, "{path:?}");
        assert_eq!(described(ours.asset), described(theirs.asset), "{path:?}");

        let mut reads = io.reads.lock().clone();
        reads.sort();
        assert!(reads.is_sorted_by(|a, b| a < b), "read twice: {reads:?}");
    }
}

#[test]
fn every_format_loads_as_a_resource() {
    let folder = Folder::new();
    let mut paths = examples(&folder);
    // Its pattern needs a listing, which the registry gives.
    paths.push(tiled_json::world(&folder));
    folder.write("sky.clouds", Clouds::default().to_text().unwrap());
    folder.write("wet.status", StatusOverlay::default().to_text().unwrap());
    folder.write("plain.spriteshader", "void sprite(inout Pixel pixel) {}");
    // Its picture is named in another letter case, which the registry also mends.
    paths.push(folder.write("loud.json", aseprite::sheet("SKIN.PNG", true)));
    for loaders in [Loaders::ALL, Loaders::GUEST] {
        let project = project(Memory::of(&folder), loaders);
        for path in &paths {
            let (file, theirs) = (in_data(&folder, path), load(path).unwrap().asset);
            let art = || block_on(project.request::<Art>(&file)).unwrap();
            let ours = match theirs {
                _ if file.extension().unwrap() == "png" => {
                    block_on(project.request::<Texture>(&file)).unwrap();
                    continue;
                }
                Asset::Model(_) if loaders == Loaders::GUEST => continue,
                Asset::Sprite(_) => Asset::Sprite(art()),
                Asset::Rig(_) => Asset::Rig(art()),
                _ => Asset::Map(block_on(project.request::<Model>(&file)).unwrap()),
            };
            // A map does not wait for its pictures, and its cards take their size from them.
            let requested = project.state().resources();
            for resource in requested {
                block_on(resource).unwrap();
            }
            assert_eq!(described(ours), described(theirs), "{path:?}");
        }
        block_on(project.request::<Clouds>("data/sky.clouds")).unwrap();
        block_on(project.request::<StatusOverlay>("data/wet.status")).unwrap();
        block_on(project.request::<SpriteShader>("data/plain.spriteshader")).unwrap();
    }
}

#[test]
fn a_reader_gives_way_while_its_files_travel() {
    let folder = Folder::new();
    for path in examples(&folder) {
        let (io, file) = (Memory::of(&folder), in_data(&folder, &path));
        *io.held.lock() = Some(Vec::new());
        let mut loading = Box::pin(load_from(io.clone(), &file));
        assert!(loading.as_mut().now_or_never().is_none());
        let waiting = io.held.lock().take().unwrap();
        waiting.into_iter().for_each(Waker::wake);
        block_on(loading).unwrap();
    }
}

#[test]
fn a_grid_is_cut_and_a_missing_file_is_named() {
    let folder = Folder::new();
    folder.write("strip.png", png(picture(2, &[RED, GREEN])));
    folder.write("hero.json", aseprite::sheet("gone.png", false));
    folder.write("rig.json", spine::export(r#""bones": [{"name": "root"}]"#));
    let io = Memory::of(&folder);
    let grid = Grid {
        columns: 2,
        rows: 1,
    };
    let strip = block_on(grid.load_from(io.clone(), "data/strip.png".as_ref())).unwrap();
    assert!(
        matches!(strip.asset, Asset::Sprite(art) if art.data_ref().sheet().unwrap().frames.len() == 2)
    );
    for (file, cause) in [
        ("data/hero.json", "gone.png: no such file"),
        ("data/rig.json", "rig.atlas is missing"),
        ("data/gone.tmx", "gone.tmx: no such file"),
    ] {
        let error = block_on(load_from(io.clone(), file.as_ref())).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn json_can_be_left_to_the_game() {
    let folder = Folder::new();
    examples(&folder);
    let project = project(Memory::of(&folder), Loaders::GUEST.without_json());
    assert!(!project.is_supported_resource("data/hero.json".as_ref()));
    block_on(project.request::<Art>("data/rigs/Hero-pro.spine-json")).unwrap();
}

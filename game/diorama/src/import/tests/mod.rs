//! The importers, tried through their public entry points on files that the tests write.

#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(all(feature = "aseprite", feature = "gltf", feature = "tiled"))]
mod bad_files;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(all(
    feature = "aseprite",
    feature = "gltf",
    feature = "spine",
    feature = "tiled"
))]
mod in_memory;
mod pictures;
#[cfg(all(feature = "aseprite", feature = "gltf", feature = "tiled"))]
mod project;
#[cfg(all(feature = "aseprite", feature = "gltf", feature = "tiled"))]
mod public_files;
#[cfg(feature = "tiled")]
mod standing;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(feature = "tiled")]
mod tiled_json;

use super::{Asset, inspect, load};
use fyrox::{
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{
        Scene,
        node::{Node, NodeTrait},
    },
};
use image::{DynamicImage, ImageEncoder, RgbaImage, codecs::png::PngEncoder};
use proptest::{
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::Value;
use std::path::{Path, PathBuf};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

/// A property test that tries the same cases on every run.
pub(crate) fn for_all<S: Strategy>(cases: S, check: impl Fn(S::Value)) {
    let config = Config {
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&cases, |case| {
        check(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// A path in the folder of other people's art that may lie beside the checkout. See build.rs.
pub(crate) fn shared(path: &str) -> PathBuf {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    checkout.join("../shared").join(path)
}

/// An artist's folder, with a name as awkward as theirs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("Mes dessins [été] 100% ")
                .tempdir()
                .unwrap(),
        )
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let (image, mut bytes) = (image.into(), Vec::new());
    let encoder = PngEncoder::new(&mut bytes);
    encoder
        .write_image(
            image.as_bytes(),
            image.width(),
            image.height(),
            image.color().into(),
        )
        .unwrap();
    bytes
}

fn picture(width: u32, pixels: &[[u8; 4]]) -> RgbaImage {
    RgbaImage::from_raw(width, pixels.len() as u32 / width, pixels.concat()).unwrap()
}

fn report(path: &Path) -> Value {
    serde_json::to_value(inspect(path).unwrap()).unwrap()
}

fn frames(path: &Path) -> Vec<Vec<[u8; 4]>> {
    inspect(path)
        .unwrap()
        .frames()
        .map(|frame| frame.as_chunks().0.to_vec())
        .collect()
}

#[track_caller]
fn assert_refused(path: &Path, cause: &str) {
    let error = inspect(path).expect_err(cause);
    assert_eq!(error.file(), path);
    assert!(
        error.cause().contains(cause),
        "\"{error}\" does not say \"{cause}\""
    );
}

/// A scene that holds an instance of a model or a map.
fn instance(path: &Path) -> Scene {
    instantiate(load(path).unwrap().asset)
}

fn instantiate(asset: Asset) -> Scene {
    let (Asset::Model(prefab) | Asset::Map(prefab)) = asset else {
        panic!("not a prefab");
    };
    let mut scene = Scene::new();
    prefab.instantiate(&mut scene);
    scene
}

#[track_caller]
fn node<'a>(scene: &'a Scene, name: &str) -> &'a Node {
    scene.graph.find_by_name_from_root(name).expect(name).1
}

#[track_caller]
fn named<'a, T: NodeTrait>(scene: &'a Scene, name: &str) -> &'a T {
    node(scene, name).cast().expect(name)
}

#[track_caller]
fn assert_near(seen: impl Into<glam::Vec3>, expected: [f32; 3]) {
    let seen = seen.into();
    assert!(
        seen.abs_diff_eq(expected.into(), 1e-3),
        "{seen} is not {expected:?}"
    );
}

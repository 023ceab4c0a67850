//! Damaged and oversized files of every format.

use super::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use proptest::{
    collection::vec,
    prelude::any,
    sample::{Index, select},
};
use serde_json::json;

/// A sound file of each format.
pub(super) fn examples(folder: &Folder) -> Vec<PathBuf> {
    let objects = r#"<objectgroup name="solid"><object id="1" gid="3" x="4" y="4" width="8" height="8" rotation="30"/>
        <object id="2"><polygon points="0,0 16,0 16,16 8,4 0,16"/></object>
        <object id="3" width="8" height="24" opacity="0.5"><capsule/></object></objectgroup>"#;
    let model = gltf::Model::example("skin.png");
    folder.write("skin.png", png(picture(2, &[RED, GREEN])));
    folder.write("tiles.png", tiled::tiles_png());
    vec![
        folder.write("hero.png", png(picture(2, &[RED, GREEN]))),
        folder.write("hero.aseprite", aseprite::example()),
        folder.write("hero.json", aseprite::sheet("skin.png", true)),
        folder.write("model.glb", model.glb()),
        folder.write("model.gltf", model.gltf()),
        folder.write("land.tsx", tiled::TILESET),
        tiled_json::example(folder, "maps/town.tmj"),
        tiled::map_with(
            folder,
            r#"orientation="oblique" skewx="4" skewy="2""#,
            &(tiled::layer("grass", "1,2,3,4") + objects),
        ),
        folder.write("many.gltf", gltf::instanced().gltf()),
    ]
}

/// A town that stands up, and a world.
fn larger_examples(folder: &Folder) -> [PathBuf; 2] {
    [
        standing::town(folder, &standing::street()),
        tiled_json::world(folder),
    ]
}

#[test]
fn a_git_lfs_pointer_is_named_as_one() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
    let folder = Folder::new();
    for path in examples(&folder) {
        std::fs::write(&path, pointer).unwrap();
        assert_refused(&path, "Git LFS pointer");
    }
    let map = tiled::map(&folder, "");
    folder.write("sets/tiles.png", pointer);
    assert_refused(&map, "tiles.png: it is a Git LFS pointer");
}

#[track_caller]
fn assert_no_panic(path: &Path) {
    match inspect(path) {
        Ok(report) => report.frames().for_each(drop),
        Err(error) => assert!(
            error.file() == path && !error.cause().contains("gave up"),
            "{error}"
        ),
    }
}

#[test]
fn an_empty_cut_off_or_wrong_kind_of_file_is_refused() {
    let folder = Folder::new();
    let paths = examples(&folder);
    let contents: Vec<_> = paths
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    for (index, (path, bytes)) in paths.iter().zip(&contents).enumerate() {
        inspect(path).unwrap();
        // A PNG's last 20 bytes hold no pixels.
        let cut = (0..bytes.len() - 20)
            .step_by(7)
            .map(|length| &bytes[..length]);
        for bad in cut.chain([&contents[(index + 2) % contents.len()][..]]) {
            std::fs::write(path, bad).unwrap();
            assert_refused(
                path,
                if bad.is_empty() {
                    "the file is empty"
                } else {
                    ""
                },
            );
            assert_no_panic(path);
        }
    }
}

#[test]
fn changed_bytes_never_panic_a_reader() {
    let (folder, other) = (Folder::new(), Folder::new());
    for path in examples(&folder).into_iter().chain(larger_examples(&other)) {
        let sound = std::fs::read(&path).unwrap();
        for_all(vec(any::<(Index, u8)>(), 1..4), |changes| {
            let mut bytes = sound.clone();
            changes
                .into_iter()
                .for_each(|(at, byte)| *at.get_mut(&mut bytes) = byte);
            std::fs::write(&path, bytes).unwrap();
            assert_no_panic(&path);
        });
    }
}

#[test]
fn changed_numbers_never_panic_a_reader() {
    let (folder, other) = (Folder::new(), Folder::new());
    let odd = [
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "0.5",
        "1e38",
        "65536",
        "2147483647",
        "4294967295",
        "18446744073709551615",
    ];
    for path in examples(&folder).into_iter().chain(larger_examples(&other)) {
        let Ok(sound) = std::fs::read_to_string(&path) else {
            continue;
        };
        let runs: Vec<_> = sound
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
            .collect();
        let numbers: Vec<_> = (0..runs.len())
            .filter(|&run| runs[run][0].is_ascii_digit())
            .collect();
        for_all(
            vec((select(numbers), select(odd.to_vec())), 1..4),
            |changes| {
                let mut runs = runs.clone();
                changes
                    .into_iter()
                    .for_each(|(run, number)| runs[run] = number.as_bytes());
                std::fs::write(&path, runs.concat()).unwrap();
                assert_no_panic(&path);
            },
        );
    }
}

/// Small files that ask for far too much, each with the words that must refuse it.
fn oversized(folder: &Folder) -> Vec<(PathBuf, &'static str)> {
    let sized_png = |width: u32, height: u32| {
        let mut bytes = png(picture(1, &[RED]));
        bytes.splice(16..24, [width.to_be_bytes(), height.to_be_bytes()].concat());
        bytes
    };
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.encode_image(&image::RgbImage::new(1, 1)).unwrap();
    let frame = jpeg
        .windows(2)
        .position(|marker| marker == [0xFF, 0xC0])
        .unwrap();
    jpeg.splice(frame + 5..frame + 9, 12_000_u16.to_be_bytes().repeat(2));
    let model = |name, edit: fn(&mut Value)| {
        let mut model = gltf::Model::new();
        edit(&mut model.json);
        folder.write(name, model.glb())
    };
    tiled::map(folder, "");
    let map = |name: &str, body: String| {
        folder.write(
            &format!("maps/{name}"),
            tiled::map_text(r#"orientation="orthogonal""#, &body),
        )
    };
    let megabyte = zstd::encode_all(&[0; 1 << 20][..], 1).unwrap();
    let bomb = BASE64_STANDARD.encode(megabyte.repeat(8192));
    let huge_cel = vec![
        aseprite::layer(1, 0, 0, 0, 255),
        aseprite::sized_cel(0, [65_535; 2], &[0; 4]),
    ];
    let layers = |count| (0..count).map(|_| aseprite::layer(1, 0, 0, 0, 255));
    let cels = |count| (0..count).map(|layer| aseprite::sized_cel(layer, [8_192; 2], &[0; 4]));
    let painting = |name, count, frames| {
        let mut frames = vec![Vec::from_iter(cels(count)); frames];
        frames[0].splice(..0, layers(count));
        folder.write(name, aseprite::sprite([8_192; 2], 32, 1, &frames))
    };
    let blank = BASE64_STANDARD.encode(&megabyte);
    let blank = tiled::layer("blank", &blank).replace("\"2\"", "\"512\"");
    map(
        "blank.tmx",
        blank.replace("\"csv\"", r#""base64" compression="zstd""#),
    );
    let world = |name: &str, count| {
        let maps = vec![json!({"fileName": "blank.tmx"}); count];
        folder.write(&format!("maps/{name}"), json!({"maps": maps}).to_string())
    };
    let sparse = folder.write("sparse.glb", "glTF");
    std::fs::File::options()
        .write(true)
        .open(&sparse)
        .unwrap()
        .set_len(3 << 30)
        .unwrap();
    vec![
        (sparse, "bytes in one file"),
        (
            painting("layers.ase", 9, 1),
            "pixels in all layers of one frame",
        ),
        (painting("frames.ase", 1, 8), "do not fit one atlas"),
        (world("many.world", 5_000), "maps in one world"),
        (world("vast.world", 200), "cells in tile layers"),
        (
            folder.write(
                "lists.tmj",
                format!("{{\"layers\": [{}]}}", "[],".repeat(1 << 22)),
            ),
            "JSON objects and lists",
        ),
        (
            model("crowd.glb", |json| {
                json["accessors"] = json!([json["accessors"][0], {"type": "VEC3", "componentType": 5126, "count": 1 << 26}]);
                json["nodes"][0]["extensions"] =
                    json!({"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 1}}});
            }),
            "nodes are over",
        ),
        (folder.write("large.jpg", jpeg), "pixels in one picture"),
        (
            folder.write("wide.png", sized_png(100_000, 1)),
            "along a picture's side",
        ),
        (
            folder.write("large.png", sized_png(16_000, 16_000)),
            "pixels in one picture",
        ),
        (
            folder.write("large.ase", aseprite::sprite([65_535; 2], 32, 1, &[vec![]])),
            "along a picture's side",
        ),
        (
            folder.write(
                "long.ase",
                aseprite::sprite([1, 1], 32, 1, &vec![vec![]; 20_000]),
            ),
            "frames are over",
        ),
        (
            folder.write(
                "film.ase",
                aseprite::sprite([8_000; 2], 32, 1, &vec![vec![]; 100]),
            ),
            "pixels in all pictures",
        ),
        (
            folder.write("cel.ase", aseprite::sprite([1, 1], 32, 1, &[huge_cel])),
            "pixels in all layers",
        ),
        (
            folder.write("deep.json", "[".repeat(100_000)),
            "nor a Spine export",
        ),
        (
            map(
                "vast.tmx",
                tiled::layer("vast", "1").replace("\"2\"", "\"100000\""),
            ),
            "cells in tile layers",
        ),
        (
            map(
                "bomb.tmx",
                tiled::layer("bomb", &bomb).replace("\"csv\"", r#""base64" compression="zstd""#),
            ),
            "does not hold 2x2",
        ),
        (
            map(
                "prefixed.tmx",
                r#"<a:layer width="100000" height="100000"><data>1</data></a:layer>"#.into(),
            ),
            "cells in tile layers",
        ),
        (
            map(
                "wordy.tmx",
                format!("<group {}/>", r#"a="" "#.repeat(100_000)),
            ),
            "attributes of one XML element",
        ),
        (
            map("deep.tmx", "<group>".repeat(100_000)),
            "levels of nesting",
        ),
        (
            model(
                "dense.glb",
                |json| {
                    json["accessors"][0] =
                        json!({"type": "VEC3", "componentType": 5126, "count": 1_u64 << 32})
                },
            ),
            "vertices are over",
        ),
        (
            model("deep.glb", |json| {
                json["nodes"] = (1..1000).map(|next| json!({"children": [next]})).collect()
            }),
            "nested over the limit",
        ),
        (
            model("bony.glb", |json| {
                json["nodes"][0]["skin"] = 0.into();
                json["skins"] = json!([{"joints": vec![0; 5000]}]);
            }),
            "bones are over",
        ),
    ]
}

#[cfg(feature = "spine")]
fn oversized_rigs(folder: &Folder) -> Vec<(PathBuf, &'static str)> {
    use crate::import::spine::tests::{ATLAS, export};

    let rig = |name: &str, sections: &str, atlas: &str| {
        folder.write(&format!("{name}.atlas"), atlas);
        folder.write(&format!("{name}.json"), export(sections))
    };
    let many = |item: &str, count| format!("{item},").repeat(count) + item;
    let one_slot = r#""bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b"}]"#;
    let keys = |key, count| {
        format!(
            r#"{one_slot}, "animations": {{"a": {{"events": [{}]}}}}"#,
            many(key, count)
        )
    };
    let shown = |attachment: Value| {
        let skins = json!([{"name": "default", "attachments": {"s": {"plain": attachment}}}]);
        format!(r#"{one_slot}, "skins": {skins}"#)
    };
    let film = shown(json!({"sequence": {"count": u32::MAX}}));
    let mesh =
        shown(json!({"type": "mesh", "uvs": vec![0; 20_000], "sequence": {"count": 10_000}}));
    let bones = format!(r#""bones": [{}]"#, many("{}", 1_000_000));
    let regions = format!("{ATLAS}{}", "r\n".repeat(4_000_000));
    vec![
        (rig("bones", &bones, ATLAS), "bones are over"),
        (rig("keys", &keys("{}", 1 << 20), ATLAS), "objects are over"),
        (rig("lists", &keys("[]", 1 << 21), ATLAS), "lists are over"),
        (rig("film", &film, ATLAS), "frames are over"),
        (rig("mesh", &mesh, ATLAS), "vertices and draw order entries"),
        (
            rig("page", one_slot, "page.png\nsize: 99999, 99999"),
            "along a picture's side",
        ),
        (rig("regions", one_slot, &regions), "atlas regions are over"),
    ]
}

/// Runs itself again in a process that has 128 MB of memory and 20 seconds of CPU.
#[cfg(target_os = "linux")]
#[test]
fn past_a_limit_a_file_is_refused_before_memory_is_taken() {
    const CAPPED: &str = "DIORAMA_TEST_IS_CAPPED";
    if std::env::var_os(CAPPED).is_some() {
        assert!(
            Vec::<u8>::new().try_reserve(200 << 20).is_err(),
            "the cap is not in force"
        );
        let folder = Folder::new();
        #[cfg(feature = "spine")]
        for (path, cause) in oversized_rigs(&folder) {
            assert_refused(&path, cause);
        }
        return oversized(&folder)
            .iter()
            .for_each(|(path, cause)| assert_refused(path, cause));
    }
    let output = std::process::Command::new("sh")
        .args([
            "-c",
            r#"ulimit -d 131072 && ulimit -t 20 && exec "$0" "$@""#,
        ])
        .arg(std::env::current_exe().unwrap())
        .arg("past_a_limit_a_file_is_refused_before_memory_is_taken")
        .env(CAPPED, "1")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && printed.contains("1 passed"),
        "{printed}{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

//! Real exports by other people, against what independent readers found in them. They are not ours
//! to ship, so these tests run only where `../shared` lies beside the checkout.

use super::*;
use sha2::{Digest, Sha256};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Checks each file that has a line of answers: the line must hold every fact that `facts` gives.
fn compare(extensions: &[&str], least: usize, facts: impl Fn(&Path, Value) -> Vec<String>) {
    let folders = ["art", "more-art"].map(shared);
    let files = folders.iter().flat_map(|folder| {
        let answers = std::fs::read_to_string(folder.join("CREDITS.md")).unwrap();
        (files_in(folder).into_iter()).map(move |path| (path, answers.clone()))
    });
    let mut compared = 0;
    for (path, answers) in files {
        let line = answers.lines().find(|line| {
            let name = line
                .strip_prefix("- `")
                .and_then(|rest| rest.split_once("`:"));
            // A line that gives no counts of this form is checked by a test of its own.
            let has_facts = ["hash", "each mesh once", "tilesets"]
                .iter()
                .any(|it| line.contains(it));
            has_facts && name.is_some_and(|(name, _)| path.ends_with(name))
        });
        let Some(line) = line.filter(|_| {
            extensions
                .iter()
                .any(|wanted| path.extension().unwrap() == *wanted)
        }) else {
            continue;
        };
        for fact in facts(&path, report(&path)) {
            assert!(line.contains(&fact), "\"{fact}\" is not in {line}");
        }
        compared += 1;
    }
    assert!(compared >= least, "only {compared} files were compared");
}

/// Visible pixels, and the start of their hash.
fn fingerprint(frame: &[[u8; 4]]) -> (usize, String) {
    let pixels: Vec<_> = frame
        .iter()
        .map(|&pixel| if pixel[3] == 0 { CLEAR } else { pixel })
        .collect();
    let hash = format!("{:x}", Sha256::digest(pixels.as_flattened()));
    (
        pixels.iter().filter(|pixel| pixel[3] > 0).count(),
        hash[..12].to_owned(),
    )
}

fn each(list: &Value, fact: impl Fn(&Value) -> String) -> Vec<String> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| fact(item).replace('"', ""))
        .collect()
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn pictures_have_the_right_pixels() {
    compare(&["png"], 33, |path, report| {
        vec![
            format!("{}x{},", report["width"], report["height"]),
            format!("hash {}", fingerprint(&frames(path)[0]).1),
        ]
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn aseprite_files_have_the_right_frames_and_tags() {
    compare(&["aseprite", "ase"], 11, |path, report| {
        let prints: Vec<_> = frames(path)
            .iter()
            .map(|frame| fingerprint(frame))
            .map(|(count, hash)| format!("{count}:{hash}"))
            .collect();
        let tags = each(&report["tags"], |tag| {
            format!(
                "{} {}-{} {}",
                tag["name"], tag["from"], tag["to"], tag["direction"]
            )
        });
        let frames = [
            format!(" {} frames", prints.len()),
            format!("= {}", prints.join(" ")),
        ];
        tags.into_iter().chain(frames).collect()
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn an_exported_sheet_matches_its_source() {
    let folder = shared("art");
    let [sheet, source] = ["json", "aseprite"].map(|kind| {
        folder
            .join("aseprite/16x16Deliveryman")
            .with_extension(kind)
    });
    let prints = |path| {
        frames(path)
            .iter()
            .map(|frame| fingerprint(frame))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (report(&sheet), prints(&sheet)),
        (report(&source), prints(&source))
    );
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn models_have_the_right_triangles_and_clips() {
    compare(&["glb", "gltf"], 7, |path, report| {
        let mut facts = each(&report["animations"], |clip| {
            format!("{} {:.3}s", clip["name"], clip["seconds"].as_f64().unwrap())
        });
        // The answers count each mesh once, and this file shows its cube nine times.
        let repeats = 8 * 12 * u64::from(path.ends_with("InterpolationTest.gltf"));
        let triangles = report["triangles"].as_u64().unwrap() - repeats;
        facts.push(format!(" {triangles} triangles"));
        facts
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn maps_have_the_right_tiles_and_objects() {
    compare(&["tmx"], 8, |_, report| {
        let mut facts = each(&report["layers"], |layer| {
            format!("): {} tiles", layer["tiles"])
        });
        let has_one_layer = report["objects"] != 0 && !facts.is_empty();
        facts.extend(has_one_layer.then(|| format!("': {} (", report["objects"])));
        facts
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn a_real_town_stands_up_and_is_the_same_from_above() {
    let path = shared("more-art/tiled/town/maps/taba_town.tmx");
    let scene = standing::stood_up(&path);
    assert!(standing::from_above(&scene) == standing::from_above(&instance(&path)));
    let props = standing::props(&scene);
    // The shop, of 5 by 4 tiles, has its door on row 11.
    let is_shop = |([x, z], tiles): &([f32; 2], usize)| {
        (x - 30.5).abs() < 0.2 && (11.5..=12.0).contains(z) && *tiles >= 20
    };
    assert!(props.iter().any(is_shop));
    let trees = props.iter().filter(|(_, tiles)| *tiles == 6).count();
    assert!(trees > 400, "{trees} trees");
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn a_real_map_in_json_equals_its_xml_and_blends() {
    let [json, xml] =
        ["json", "tmx"].map(|kind| shared("more-art/tiled/beach/map").with_extension(kind));
    assert_eq!(report(&json), report(&xml));
    assert_eq!(tiled_json::described(&json), tiled_json::described(&xml));
    let blend = |path: &Path, name| *named::<crate::CardField>(&instance(path), name).blend;
    let isometric = shared("more-art/tiled/isometric/isometric_grass_and_water.tmx");
    assert_eq!(blend(&xml, "Waypoints tiles"), crate::Blend::Alpha);
    assert_eq!(blend(&isometric, "Tile Layer 1 tiles"), crate::Blend::Alpha);
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn real_models_with_extensions_are_read_whole() {
    for (name, triangles) in [
        ("arms/fps_arms.glb", 3152),
        ("khronos/SimpleInstancing.glb", 125 * 12),
        ("khronos/UnlitTest.glb", 88),
        ("khronos/TextureLinearInterpolationTest.glb", 642),
        ("transmission/15_transmission.gltf", 4800),
    ] {
        let report = report(&shared("more-art/gltf").join(name));
        assert_eq!(report["triangles"], triangles, "{name}");
        assert_eq!(report["warnings"], serde_json::json!([]), "{name}");
    }
}

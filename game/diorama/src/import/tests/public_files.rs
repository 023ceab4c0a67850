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
    let folder = shared("art");
    let answers = std::fs::read_to_string(folder.join("CREDITS.md")).unwrap();
    let mut compared = 0;
    for path in files_in(&folder) {
        let line = answers.lines().find(|line| {
            let name = line
                .strip_prefix("- `")
                .and_then(|rest| rest.split_once("`:"));
            name.is_some_and(|(name, _)| path.ends_with(name))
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
    compare(&["png"], 23, |path, report| {
        vec![
            format!("{}x{},", report["width"], report["height"]),
            format!("hash {}", fingerprint(&frames(path)[0]).1),
        ]
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn aseprite_files_have_the_right_frames_and_tags() {
    compare(&["aseprite"], 7, |path, report| {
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
        vec![
            format!(" {} frames", prints.len()),
            format!("= {}", prints.join(" ")),
            format!("tags: {}", tags.join("; ")),
        ]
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
    compare(&["glb", "gltf"], 4, |_, report| {
        let mut facts = each(&report["animations"], |clip| {
            format!("{} {:.3}s", clip["name"], clip["seconds"].as_f64().unwrap())
        });
        facts.push(format!(" {} triangles", report["triangles"]));
        facts
    });
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn maps_have_the_right_tiles_and_objects() {
    compare(&["tmx"], 5, |_, report| {
        let mut facts = each(&report["layers"], |layer| {
            format!("): {} tiles", layer["tiles"])
        });
        facts.extend((report["objects"] != 0).then(|| format!("': {} (", report["objects"])));
        facts
    });
}

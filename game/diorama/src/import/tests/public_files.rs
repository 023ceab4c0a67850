//! Real exports by other people, against what independent readers found in them. They are not ours
//! to ship, so these tests run only where `../shared/art` lies beside the checkout.

use super::*;
use sha2::{Digest, Sha256};

/// The folder, and its list of right answers.
fn public_art() -> Option<(PathBuf, String)> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/art");
    let answers = std::fs::read_to_string(beside.join("CREDITS.md"));
    if answers.is_err() {
        println!("skipped: {} is not there", beside.display());
    }
    Some((beside, answers.ok()?))
}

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
    let Some((folder, answers)) = public_art() else {
        return;
    };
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
fn pictures_have_the_right_pixels() {
    compare(&["png"], 23, |path, report| {
        vec![
            format!("{}x{},", report["width"], report["height"]),
            format!("hash {}", fingerprint(&frames(path)[0]).1),
        ]
    });
}

#[test]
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
fn an_exported_sheet_matches_its_source() {
    let Some((folder, _)) = public_art() else {
        return;
    };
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
fn maps_have_the_right_tiles_and_objects() {
    compare(&["tmx"], 5, |_, report| {
        let mut facts = each(&report["layers"], |layer| {
            format!("): {} tiles", layer["tiles"])
        });
        facts.extend((report["objects"] != 0).then(|| format!("': {} (", report["objects"])));
        facts
    });
}

//! A module of the game imports only from the layers below it, so no two depend on each other.

use fyrox::walkdir::WalkDir;
use std::{fs, path::Path};

/// From the bottom up. Modules of one layer do not know each other.
const LAYERS: [&[&str]; 6] = [
    &["common"],
    &["scripts"],
    &["mine", "wilds", "village"],
    &["levels"],
    &["session"],
    &["app"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first name of each path that begins with `crate::`, outside comments.
fn imports(source: &str) -> Vec<String> {
    let code: String = source
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let word = |text: &str| {
        text.trim_start()
            .chars()
            .take_while(|&c| c.is_alphanumeric() || c == '_')
            .collect()
    };
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        names.push(word(path));
        for (at, letter) in path.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => names.push(word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn imports_are_read_from_nested_groups() {
    assert_eq!(
        imports("use crate::{a::{x, y}, b};\n// crate::c\ncrate::d::e()"),
        ["a", "b", "d"]
    );
}

#[test]
fn every_import_points_down() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&source)
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    for file in files
        .filter(|file| file.extension().is_some_and(|it| it == "rs") && !file.ends_with("lib.rs"))
    {
        let top = file.strip_prefix(&source).unwrap().iter().next().unwrap();
        let module = top.to_str().unwrap().trim_end_matches(".rs");
        let own = layer(module).unwrap_or_else(|| panic!("`{module}` is in no layer"));
        for name in imports(&fs::read_to_string(&file).unwrap()) {
            // The crate's root holds the plugin and its launch, which only the top layer needs.
            let allowed =
                name == module || layer(&name).map_or(module == "app", |theirs| theirs < own);
            assert!(allowed, "{} imports `{name}`", file.display());
        }
    }
}

//! No file of a layer names anything in a layer above it.

use super::public_api::{items, rust_files};
use quote::ToTokens;
use std::{collections::HashMap, path::Path};
use syn::{Item, UseTree};

/// Each layer, and the layers that it may use.
const LAYERS: [(&str, &str); 8] = [
    ("gpu", ""),
    ("assets", ""),
    ("nodes", "gpu assets"),
    ("import", "assets nodes"),
    ("view", "gpu assets nodes"),
    ("effects", "gpu assets nodes view"),
    ("pipeline", "gpu assets nodes import view effects"),
    ("editor", "gpu assets nodes import view effects pipeline"),
];

/// Each path of a `use` tree, as its names.
fn paths(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            let tails = paths(&path.tree).into_iter();
            Vec::from_iter(tails.map(|tail| [vec![path.ident.to_string()], tail].concat()))
        }
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(name) => vec![vec![name.ident.to_string()]],
        UseTree::Glob(_) => vec![vec!["*".into()]],
    }
}

/// What an item names at the crate's root. `depth` is how many `super`s lead there.
fn named(item: &Item, depth: usize) -> Vec<String> {
    let Item::Use(item) = item else {
        let text = item.to_token_stream().to_string();
        let rests = text.split("crate :: ").skip(1);
        return Vec::from_iter(
            rests.filter_map(|rest| Some(rest.split([' ', '(']).next()?.into())),
        );
    };
    let at_root = |path: Vec<String>| match path[0].as_str() {
        "crate" => path.get(1).cloned(),
        _ => path
            .get(depth)
            .filter(|_| path[..depth].iter().all(|name| name == "super"))
            .cloned(),
    };
    paths(&item.tree).into_iter().filter_map(at_root).collect()
}

/// The uses in `layer` of any other layer but those `allowed`.
fn forbidden_uses(layer: &str, allowed: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut homes =
        HashMap::<String, String>::from_iter(LAYERS.map(|(name, _)| (name.into(), name.into())));
    // A glob takes every layer's public names.
    homes.insert("*".into(), "pipeline".into());
    for item in items(&root.join("lib.rs")) {
        if let Item::Use(item) = item {
            homes.extend(
                paths(&item.tree)
                    .into_iter()
                    .map(|path| (path[path.len() - 1].clone(), path[0].clone())),
            );
        }
    }
    let mut found = Vec::new();
    for file in rust_files(&root.join(layer)) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        if name.iter().any(|part| part == "tests") {
            continue;
        }
        let depth = name.iter().filter(|part| *part != "mod").count();
        let is_test = |item: &Item| matches!(item, Item::Mod(module) if module.ident == "tests");
        for used in items(&file)
            .iter()
            .filter(|item| !is_test(item))
            .flat_map(|item| named(item, depth))
        {
            let is_allowed =
                |home: &String| home == layer || allowed.split(' ').any(|it| it == home);
            if !homes.get(&used).is_none_or(is_allowed) {
                found.push(format!("{} uses {used}", name.display()));
            }
        }
    }
    found
}

#[test]
fn no_arrow_points_up() {
    let found = LAYERS
        .map(|(layer, allowed)| forbidden_uses(layer, allowed))
        .concat();
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_use_is_found_by_its_module_and_by_its_public_name() {
    let found = forbidden_uses("view", "");
    for expected in ["view/mod uses gpu", "view/mod uses Stage"] {
        assert!(found.iter().any(|it| it == expected), "{found:#?}");
    }
}

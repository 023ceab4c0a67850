//! One who has only the packaged crate can follow its README, and finds an example of each node.

use super::public_api::rust_files;
use std::{fs, path::Path};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn the_readme_links_only_to_files_in_the_package() {
    let readme = include_str!("../../README.md");
    let links = readme.split("](").skip(1);
    let links = Vec::from_iter(links.filter_map(|rest| rest.split(')').next()));
    assert!(links.len() > 5);
    for link in links {
        let is_packaged = !link.contains("..") && Path::new(ROOT).join(link).is_file();
        assert!(is_packaged, "{link}");
    }
    assert!(!readme.contains("docs/"));
}

#[test]
fn each_node_is_on_the_front_page_and_has_an_example_of_its_builder() {
    let mut nodes = 0;
    for file in rust_files(&Path::new(ROOT).join("src/nodes")) {
        let source = fs::read_to_string(file).unwrap();
        let Some((_, rest)) = source.split_once("\nnode_plumbing!(") else {
            continue;
        };
        let node = rest.split(':').next().unwrap();
        assert!(source.contains(&format!(" {node}Builder::new(")), "{node}");
        let row = format!("//! | [`{node}`] |");
        assert!(include_str!("../lib.rs").contains(&row), "{node}");
        nodes += 1;
    }
    assert!(nodes >= 11);
}

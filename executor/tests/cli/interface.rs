//! Scripts depend on the flags and the JSON fields. `fixtures/interface.txt` lists them, and only grows.

use crate::support::*;
use serde_json::Value;
use std::{collections::BTreeSet, fs};

/// The extension's own snapshot is read from its source, and so misses what its macros make public.
/// This stops compiling if any of that is removed.
const _: () = {
    use fyrox::{
        asset::ResourceData,
        graph::constructor::ConstructorProvider,
        scene::{
            base::BaseBuilder,
            graph::Graph,
            node::{Node, NodeTrait},
        },
    };
    use fyrox_diorama::*;

    const fn node<T: NodeTrait + ConstructorProvider<Node, Graph>>(_: fn(BaseBuilder) -> T) {}
    type Text = Result<String, Box<dyn std::error::Error>>;
    const fn preset<T: ResourceData>(_: fn(&T) -> Text) {}

    node(Card::new);
    node(CardField::new);
    node(Focus::new);
    node(Ground::new);
    node(Mark::new);
    node(Panel::new);
    node(Rig::new);
    node(Solid::new);
    node(SpriteAnchor::new);
    node(Stage::new);
    node(ViewModel::new);
    preset(Clouds::to_text);
    preset(StatusOverlay::to_text);
};

fn fields(prefix: &str, value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| fields(prefix, item, found)),
        Value::Object(object) => {
            for (key, value) in object {
                let path = format!("{prefix}.{key}");
                fields(&path, value, found);
                found.insert(path);
            }
        }
        _ => {}
    }
}

#[test]
fn no_flag_or_field_is_removed() {
    let desk = Desk::new();
    let mut found = BTreeSet::new();
    for command in ["play", "shot", "smoke", "bench", "inspect"] {
        let help = desk
            .run(&format!("{} --help", command.replace("play", "")))
            .exits(0)
            .stdout;
        let words = help.split(|c: char| !c.is_alphanumeric() && c != '-');
        found.extend(words.map(|word| format!("{command} {word}")));
    }

    desk.run("smoke --out out --spots --level mine --size 160x90 --quality low");
    fields("smoke", &desk.json("out/report.json"), &mut found);
    desk.run(
        "bench --out bench.json --case empty,empty-stock --techniques --frames 1 --size 32x18 --quality low",
    )
    .exits(0);
    fields("bench", &desk.json("bench.json"), &mut found);
    for (kind, file) in [
        ("sprite", fixture("sheet.json")),
        ("model", fixture("model.gltf")),
        ("map", fixture("map.tmx")),
        ("rig", checkout().join("data/characters/wizard.json")),
    ] {
        let report = Ended::from(desk.command("inspect").arg(file).output().unwrap())
            .exits(0)
            .stdout;
        fields(kind, &serde_json::from_str(&report).unwrap(), &mut found);
    }

    let promised = fs::read_to_string(fixture("interface.txt")).unwrap();
    let lines = promised.lines().filter_map(|line| line.split_once(": "));
    let promised = lines.flat_map(|(owner, names)| {
        names.split(' ').map(move |name| {
            if name.starts_with('.') {
                format!("{owner}{name}")
            } else {
                format!("{owner} {name}")
            }
        })
    });
    let (kept, removed): (Vec<_>, Vec<_>) = promised.partition(|name| found.contains(name));
    assert!(
        kept.len() > 100 && removed.is_empty(),
        "removed: {removed:?}"
    );
}

/// With `core.autocrlf` on, git would otherwise give the shell scripts line ends that `sh` refuses.
#[test]
fn a_checkout_keeps_its_line_ends() {
    let desk = Desk::new();
    for file in [".gitattributes", "play"] {
        fs::copy(checkout().join(file), desk.path(file)).unwrap();
    }
    for arguments in ["init -q", "add .", "checkout-index --prefix=copy/ play"] {
        let mut git = std::process::Command::new("git");
        git.args(["-c", "core.autocrlf=true"])
            .args(arguments.split(' '));
        assert!(git.current_dir(desk.path("")).status().unwrap().success());
    }
    assert!(!desk.text("copy/play").contains('\r'));
}

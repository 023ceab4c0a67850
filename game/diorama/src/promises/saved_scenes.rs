//! A scene that was saved once opens for ever.
//!
//! `fixtures/format-1.rgs` has every node, with every field unusual, and `format-1.fields` lists
//! what it holds. Never edit them. After adding a field or a node, add a new pair, from the files
//! that `every_field_survives_saving` leaves in the temporary folder.

use super::unusual::{describe, each_field, make_unusual};
use crate::prelude::*;
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    engine::SerializationContext,
    graph::constructor::VariantResult,
    plugin::PluginRegistrationContext,
};
use std::{collections::BTreeMap, sync::Arc};

const FIXTURES: &[(&str, &str)] = &[
    (
        include_str!("../../fixtures/format-1.rgs"),
        include_str!("../../fixtures/format-1.fields"),
    ),
    (
        include_str!("../../fixtures/format-1-blend.rgs"),
        include_str!("../../fixtures/format-1-blend.fields"),
    ),
    (
        include_str!("../../fixtures/format-1-sprites-and-air.rgs"),
        include_str!("../../fixtures/format-1-sprites-and-air.fields"),
    ),
];

type Fields = BTreeMap<String, String>;

fn installed() -> (Arc<SerializationContext>, ResourceManager) {
    let nodes = Arc::new(SerializationContext::new());
    let resources = ResourceManager::new(Arc::new(FsResourceIo), Default::default());
    // An empty project: the scene's resources are compared by their UUIDs alone.
    resources
        .state()
        .resource_registry
        .lock()
        .status_flag()
        .mark_as_loaded();
    crate::install(&PluginRegistrationContext {
        serialization_context: &nodes,
        widget_constructors: &Default::default(),
        dyn_type_constructors: &Default::default(),
        resource_manager: &resources,
    });
    (nodes, resources)
}

/// One of each node that `install` registers, named after its type.
fn default_scene() -> Scene {
    let (mut scene, (context, _)) = (Scene::new(), installed());
    let constructors = context.node_constructors.map();
    let ours = constructors
        .values()
        .filter(|constructor| constructor.group == "Diorama");
    let variants: BTreeMap<_, _> = ours
        .flat_map(|ours| &ours.variants)
        .map(|variant| (&variant.name, variant))
        .collect();
    for variant in variants.values() {
        if let VariantResult::Owned(node) = (variant.constructor)(&mut scene.graph) {
            scene.graph.add_node(node);
        }
    }
    scene.set_skybox(None);
    scene
}

fn our_nodes(scene: &mut Scene) -> impl Iterator<Item = &mut Node> {
    scene
        .graph
        .linear_iter_mut()
        .filter(|node| Reflect::type_name(&**node).starts_with("fyrox_diorama"))
}

fn fields(scene: &mut Scene) -> Fields {
    our_nodes(scene).flat_map(describe).collect()
}

fn open(text: &str) -> Result<Fields, String> {
    let (nodes, resources) = installed();
    let mut visitor =
        Visitor::load_from_memory(text.as_bytes()).map_err(|error| error.to_string())?;
    let loader = fyrox::scene::SceneLoader::load(
        "Scene",
        nodes,
        Default::default(),
        resources,
        &mut visitor,
        None,
    );
    let loader = loader.map_err(|error| error.to_string())?;
    Ok(fields(&mut fyrox::core::futures::executor::block_on(
        loader.finish(),
    )))
}

#[test]
fn every_field_survives_saving() {
    let mut scene = default_scene();
    let defaults = fields(&mut scene);
    our_nodes(&mut scene).for_each(make_unusual);
    let unusual = fields(&mut scene);
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    let text = visitor.save_ascii_to_string();

    let reopened = open(&text).unwrap();
    for (path, value) in &unusual {
        assert_ne!(value, &defaults[path], "{path}");
        assert_eq!(value, &reopened[path], "{path}");
    }

    let in_a_fixture = |path| {
        FIXTURES
            .iter()
            .any(|(_, listed)| listed.contains(&format!("{path} = ")))
    };
    if let Some(path) = unusual.keys().find(|path| !in_a_fixture(path.as_str())) {
        let folder = tempfile::tempdir().unwrap().keep();
        let listed: String = unusual
            .iter()
            .map(|(path, value)| format!("{path} = {value}\n"))
            .collect();
        std::fs::write(folder.join("new.rgs"), text).unwrap();
        std::fs::write(folder.join("new.fields"), listed).unwrap();
        panic!(
            "no fixture has {path}: add the pair in {} to FIXTURES",
            folder.display()
        );
    }
}

#[test]
fn each_fixture_opens_whole() {
    for (scene, listed) in FIXTURES {
        let opened = open(scene).unwrap();
        for (path, value) in listed.lines().map(|line| line.split_once(" = ").unwrap()) {
            assert_eq!(opened.get(path).map(String::as_str), Some(value), "{path}");
        }
    }
}

#[test]
fn a_field_that_a_scene_lacks_has_its_default() {
    let (scene, defaults) = (FIXTURES[0].0, fields(&mut default_scene()));
    let whole = open(scene).unwrap();
    // One field of a node, and one of a part of a node.
    let older = open(
        &scene
            .replace("cutoff", "unknown")
            .replace("CreaseAngle", "Unknown"),
    )
    .unwrap();
    let lost: Vec<_> = whole
        .keys()
        .filter(|path| whole[*path] != older[*path])
        .collect();
    assert_eq!(lost, ["Card.cutoff", "Stage.outline.crease_angle"]);
    assert!(lost.iter().all(|path| older[*path] == defaults[*path]));
}

#[test]
fn a_scene_from_a_newer_release_is_refused() {
    let error = open(&FIXTURES[0].0.replace("format<u32:1>", "format<u32:9999>")).unwrap_err();
    assert!(
        error.contains("newer fyrox-diorama (scene format 9999"),
        "{error}"
    );
}

#[test]
fn the_inspector_can_describe_and_limit_every_field() {
    let mut faults = Vec::new();
    for node in our_nodes(&mut default_scene()) {
        let name = node.name_owned();
        each_field(node, &name, &mut |path, field, value| {
            if field.doc.is_empty() {
                faults.push(format!("{path} has no description"));
            }
            let range = field
                .min_value
                .map(|least| least..=field.max_value.unwrap_or(f64::MAX));
            if let Some(&default) = value.downcast_ref::<f32>()
                && !range.is_some_and(|range| range.contains(&default.into()))
            {
                faults.push(format!("{path} has no range that holds its default"));
            }
        });
    }
    assert_eq!(faults, [""; 0]);
}

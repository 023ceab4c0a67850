//! The game's scripts in the editor, and the walk-through of `docs/new-level.md`.

use crate::{
    authoring::has_warning,
    project,
    remote::{editor, frames},
    user::{self, graph},
};
use diorama_game::{
    levels::{LevelInfo, faults},
    scripts::Door,
};
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use fyroxed_base::{
    Message,
    plugins::inspector::editors::handle::{HandlePropertyEditor, HandlePropertyEditorMessage},
};
use std::collections::BTreeMap;

fn fault_texts() -> Vec<String> {
    editor(|editor| {
        let view = user::view(editor);
        let found = faults(
            &editor.engine.scenes[view.scene].graph,
            view.scene_content_root,
        );
        found.into_iter().map(|fault| fault.text).collect()
    })
}

/// Goes from an empty scene to one that plays. `pause` is called at each step that the manual shows.
pub fn build(pause: impl Fn(&str)) {
    // A new scene's camera is level, a metre above the grid.
    user::command(|_| Message::NewScene);
    frames(2);
    let ground = user::create("Ground");
    assert_eq!(graph(move |graph| graph[ground].global_position().y), 0.0);

    user::close_everything();
    user::new_scene();
    user::create("Ground");
    user::drop_file("data/prefabs/first-person-player.rgs", 0.0, 1.5);
    pause("player");
    let key = user::drop_file("data/prefabs/pickup.rgs", -2.0, 0.5);
    user::drop_file("data/prefabs/villager.rgs", 2.0, 0.5);
    user::drop_file("data/prefabs/exit.rgs", 0.0, -2.4);
    let door = user::drop_file("data/prefabs/door.rgs", 0.0, -1.0);
    let field = user::field_widget::<HandlePropertyEditor<Node>>("key");
    user::enter(field, HandlePropertyEditorMessage::Value(key));
    frames(2);
    assert_eq!(
        graph(move |graph| *graph[door].try_get_script::<Door>().unwrap().key),
        key
    );
    assert_eq!(fault_texts(), [""; 0]);
    pause("door");

    let brute = user::drop_file("data/prefabs/brute.rgs", -2.0, 2.0);
    let second = user::drop_file("data/prefabs/isometric-player.rgs", 2.0, 2.0);
    frames(4);
    assert_eq!([brute, second, door].map(has_warning), [true, true, false]);
    let texts = fault_texts();
    assert!(
        texts[0].starts_with("`brute` (Foe)") && texts[0].contains("wilds-level.rgs"),
        "{texts:?}"
    );
    assert!(
        texts[1].contains("already has the player `player`"),
        "{texts:?}"
    );
    pause("faults");
    while !fault_texts().is_empty() {
        user::undo();
    }

    user::save("data/new-level.rgs");
}

pub fn plays() {
    build(|_| ());
    // The floor has no collider. The game gives it one, or would refuse the scene.
    project::shot("data/new-level.rgs", (32, 18));
}

pub fn widgets() {
    let mut seen = Vec::new();
    for scene in [
        "data/mine.rgs",
        "data/wilds.rgs",
        "data/village.rgs",
        "data/starters/isometric.rgs",
        "data/prefabs/shots/bolt-fire.rgs",
    ] {
        user::close_everything();
        user::open(scene);
        assert_eq!(fault_texts(), [""; 0], "{scene}");
        let one_of_each: BTreeMap<_, Handle<Node>> = graph(|graph| {
            let nodes = graph.pair_iter();
            nodes
                .flat_map(|(handle, node)| node.scripts().map(move |script| (script.id(), handle)))
                .collect()
        });
        for (script, node) in one_of_each {
            if !seen.contains(&script) {
                seen.push(script);
                user::select(node);
                user::assert_every_field_has_a_widget();
            }
        }
    }
    assert!(seen.len() > 20, "only {} scripts were found", seen.len());
}

/// The wilds stays as it is: its templates would become prefabs that no file holds.
pub fn upgrades() {
    let fixtures = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../executor/tests/fixtures/scenes-1"
    );
    for (name, saved, scripted) in [
        ("mine", "data/old-mine.rgs", true),
        ("village", "data/old-village.rgs", true),
        ("wilds", "data/old-wilds.rgs", false),
    ] {
        user::close_everything();
        let copy = format!("{name}.rgs");
        std::fs::copy(format!("{fixtures}/{copy}"), &copy).unwrap();
        user::open(&copy);
        frames(4);
        user::save(saved);
        user::close_everything();
        user::open(saved);
        let level = graph(|graph| LevelInfo::of_scene(graph).map(|level| level.name));
        assert_eq!(
            (level, fault_texts()),
            (scripted.then_some(name), Vec::new())
        );
    }
    assert!(graph(|graph| graph
        .find_by_name_from_root("templates")
        .is_some()));
}

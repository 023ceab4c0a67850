//! The game's own levels.

use crate::{
    pictures::{changed, keep, viewport},
    project,
    remote::{editor, frames, wait_until},
    user::{self, graph},
};
use diorama_game::mine::CaveShape;
use fyrox::{
    core::Uuid,
    graph::{NodeMapping, PrefabData, SceneGraph},
    scene::node::Node,
};
use fyrox_build_tools::export::asset::copy_and_convert_assets;
use fyrox_diorama::ViewModel;
use fyroxed_base::{Message, Mode};
use std::collections::BTreeMap;

fn is_ours(node: &Node) -> bool {
    node.type_name().starts_with("fyrox_diorama")
}

pub fn opens(level: &str) {
    let scene = format!("data/{level}.rgs");
    user::open(&scene);
    let warnings = editor(|editor| {
        let scene = &editor.engine.scenes[user::view(editor).scene];
        let warnings = scene
            .graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled())
            .filter_map(|node| Some((node.name_owned(), node.validate(scene).err()?)));
        warnings.collect::<Vec<_>>()
    });
    assert_eq!(warnings, []);

    // Without its scripts the game runs no rules, as in the editor.
    // The tool is left out, as only its own camera holds it.
    graph(|graph| {
        for node in graph.linear_iter_mut() {
            if node.cast::<ViewModel>().is_some() {
                node.set_visibility(false);
            }
            // The cave's shapes are scripts too, and are what the editor shows.
            if !node.has_script::<CaveShape>() {
                node.remove_all_scripts();
            }
            // With no scripts, a level would be known by its names. A map's instance needs its own.
            if node
                .resource()
                .is_none_or(|prefab| prefab.data_ref().mapping() == NodeMapping::UseHandles)
            {
                node.set_name("");
            }
        }
    });
    user::save("data/no-rules.rgs");
    let picture = viewport();
    let game = project::shot("data/no-rules.rgs", picture.dimensions());
    keep(&picture, &format!("{level}-editor"));
    keep(&game, &format!("{level}-game"));

    let one_of_each_type = graph(|graph| {
        let ours = graph.pair_iter().filter(|(_, node)| is_ours(node));
        ours.map(|(handle, node)| (node.type_name(), handle))
            .collect::<BTreeMap<_, _>>()
    });
    for node in one_of_each_type.into_values() {
        user::select(node);
        user::assert_every_field_has_a_widget();
    }
    user::select(Default::default());

    // The control: the same level without our nodes.
    graph(|graph| {
        for node in graph.linear_iter_mut().filter(|node| is_ours(node)) {
            node.set_visibility(false);
        }
    });
    let (with, without) = (changed(&picture, &game), changed(&viewport(), &game));
    println!(
        "{:.1}% of the pixels differ from the game's, and {:.1}% without our nodes",
        with * 100.0,
        without * 100.0
    );
    // Wind, water and clouds are at another moment in each.
    assert!(with < 0.2 && with < 0.5 * without);
}

pub fn bad_scenes() {
    let whole = std::fs::read("data/mine.rgs").unwrap();
    // As if a texture had gone, with its `.meta`: the scene asks for another UUID.
    let meta = std::fs::read_to_string("data/mine/chips.png.meta").unwrap();
    let id: Uuid = meta.split('"').nth(1).unwrap().parse().unwrap();
    let mut lacking = whole.clone();
    while let Some(at) = lacking.windows(16).position(|bytes| bytes == id.as_bytes()) {
        lacking[at] ^= 1;
    }
    let cases = [
        ("empty.rgs", &whole[..0], "it is empty"),
        ("half.rgs", &whole[..whole.len() / 2], ""),
        ("lacking.rgs", &lacking, "is missing"),
    ];
    for (name, bytes, cause) in cases {
        std::fs::write(name, bytes).unwrap();
        user::command(move |_| Message::LoadScene(name.into()));
        wait_until("the file is named", || {
            let names_it = |error: &String| error.starts_with(name) && error.contains(cause);
            user::errors().iter().any(names_it)
        });
    }
    wait_until("the scene that lacks a texture is open", || {
        editor(|editor| editor.scenes.has_active_scene() && editor.loading_scenes.lock().is_empty())
    });
    user::close_everything();
}

pub fn play() {
    user::open("data/village.rgs");
    editor(|editor| {
        // The stock commands, told where the sources are: the copy has none.
        let profile = &mut editor.settings.build.profiles[0];
        for command in profile
            .build_commands
            .iter_mut()
            .chain([&mut profile.run_command])
        {
            command
                .args
                .extend(["--quiet", "--manifest-path", project::MANIFEST].map(String::from));
        }
    });
    user::command(|_| Message::SwitchMode);
    let playing = || {
        editor(|editor| match &editor.mode {
            Mode::Play { process, .. } => Some(process.id()),
            Mode::Build { .. } => None,
            Mode::Edit => panic!("the game did not build, or ended"),
        })
    };
    wait_until("the game is built", || playing().is_some());
    if cfg!(target_os = "linux") {
        let about = |file| {
            std::fs::read_to_string(format!("/proc/{}/{file}", playing().unwrap()))
                .unwrap_or_default()
        };
        // The driver is mapped once the game has opened its window.
        wait_until("the game draws", || {
            about("comm").trim() == "executor" && about("maps").contains("libGL")
        });
        assert!(about("cmdline").ends_with("--override-scene\0data/village.rgs\0"));
    }
    frames(20);
    assert!(playing().is_some());
    user::command(|_| Message::SwitchMode);
    assert!(editor(|editor| editor.mode.is_edit()));
    // The editor logs the game's stderr as errors, such as ALSA's words on a machine with no sound.
    let errors = user::errors();
    assert!(
        !errors
            .iter()
            .any(|line| line.contains("panicked") || line.starts_with("error")),
        "{errors:?}"
    );
}

/// Export's conversion of `data/`. Its other half is a release build, too slow for a test.
pub fn export() {
    user::open("data/wilds.rgs");
    user::save("data/wilds.rgs");
    editor(|editor| {
        let resources = &editor.engine.resource_manager;
        copy_and_convert_assets(
            "data",
            "build/data",
            Default::default(),
            &|_| true,
            resources,
            true,
        )
        .unwrap();
    });
    let size = (320, 180);
    let original = project::shot_in(
        concat!(env!("CARGO_MANIFEST_DIR"), "/.."),
        "data/wilds.rgs",
        size,
    );
    assert_eq!(
        changed(
            &project::shot_in("build", "data/wilds.rgs", size),
            &original
        ),
        0.0
    );
}

//! Uses the real editor as a person would, on a copy of the project, and looks at its viewport.
//!
//! It needs a display. A process has one event loop, on its main thread, so the tests run one
//! after another on a second thread, and send the editor their steps.

mod art;
mod authoring;
mod clicks;
mod levels;
mod manual;
mod menus;
mod new_level;
mod over_head;
mod pictures;
mod presets;
mod project;
mod remote;
mod sprite_shader;
mod user;

use libtest_mimic::{Arguments, Trial};

const TESTS: &[(&str, fn())] = &[
    ("mine_opens_and_looks_as_in_the_game", || {
        levels::opens("mine")
    }),
    ("wilds_opens_and_looks_as_in_the_game", || {
        levels::opens("wilds")
    }),
    ("village_opens_and_looks_as_in_the_game", || {
        levels::opens("village")
    }),
    ("a_bad_scene_is_named_and_work_goes_on", levels::bad_scenes),
    ("a_new_level_is_made_of_prefabs", new_level::plays),
    (
        "every_script_has_widgets_for_its_fields",
        new_level::widgets,
    ),
    ("a_scene_wired_by_names_gains_scripts", new_level::upgrades),
    ("every_menu_opens", menus::open),
    ("play_runs_the_open_scene", levels::play),
    ("exported_data_plays", levels::export),
    ("no_display_or_opengl_exits_3", project::no_graphics),
    ("the_project_manager_can_import_it", project::importable),
    (
        "every_rust_snippet_in_the_manual_is_a_doctest",
        project::snippets,
    ),
    (
        "each_node_is_created_edited_saved_and_played",
        authoring::each_node,
    ),
    (
        "a_click_selects_and_outlines_one_figure",
        clicks::one_figure,
    ),
    ("a_click_passes_through_empty_pixels", clicks::empty_pixels),
    ("a_click_finds_an_attached_card", clicks::attachment),
    (
        "the_camera_preview_shows_the_tool",
        authoring::camera_preview,
    ),
    ("a_node_set_up_wrongly_has_a_warning", authoring::validation),
    (
        "a_child_is_created_and_a_field_scattered",
        authoring::child_and_scatter,
    ),
    ("each_kind_of_art_drops_as_the_right_node", art::dropping),
    ("flipbooks_and_clips_can_be_previewed", art::playback),
    ("a_pinned_child_follows_its_bone", art::pins),
    ("a_name_is_put_over_a_head", over_head::name_tag),
    (
        "ranges_and_views_can_be_edited",
        over_head::ranges_and_views,
    ),
    ("a_skeleton_has_a_thumbnail", art::thumbnail),
    ("saved_art_updates_the_viewport", art::hot_reload),
    (
        "a_sprite_shader_is_chosen_and_reloaded",
        sprite_shader::chosen_and_reloaded,
    ),
    ("a_status_is_previewed_and_saved", presets::status),
    ("clouds_are_previewed_and_saved", presets::clouds),
];

fn main() {
    let arguments = Arguments {
        test_threads: Some(1),
        ..Arguments::from_args()
    };
    let trial = |&(name, test): &(&str, fn())| {
        Trial::test(name, move || {
            user::close_everything();
            test();
            user::assert_no_errors();
            Ok(())
        })
    };
    let mut trials: Vec<_> = TESTS.iter().map(trial).collect();
    trials.extend(std::env::var_os("EDITOR_PICTURES").map(|file| {
        Trial::test("picture", move || {
            manual::pictures(file.as_ref());
            Ok(())
        })
    }));
    if arguments.list {
        libtest_mimic::run(&arguments, trials).exit();
    }
    project::enter_a_copy();
    remote::run(move || libtest_mimic::run(&arguments, trials).exit());
}

//! What a click in the viewport selects.

use crate::{
    art::RIG,
    pictures::{keep, viewport},
    remote::{editor, frames},
    user::{self, graph},
};
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::node::Node,
};
use fyrox_diorama::{Blend, Card};

/// 16 by 24 pixels. Its trunk is the middle 4 of the lowest 7 rows.
const TREE: &str = "data/test/tree.png";

/// Clicks `height` metres up a figure that stands at `x` and `z`, and gives what is then selected.
fn click(x: f32, z: f32, height: f32) -> Handle<Node> {
    let up = editor(|editor| {
        let view = user::view(editor);
        editor.engine.scenes[view.scene].graph[view.camera_controller.camera].up_vector()
    });
    user::select(Handle::NONE);
    user::click(user::on_screen(Vector3::new(x, 0.0, z) + up * height));
    frames(1);
    user::selected()
}

pub fn one_figure() {
    user::new_scene();
    user::create("Stage");
    // Two of each, so that each pair is drawn as one batch.
    let figures = [(TREE, -2.4), (TREE, -0.8), (RIG, 0.8), (RIG, 2.4)]
        .map(|(file, x)| (user::drop_file(file, x, 0.0), x));
    let left = editor(|editor| {
        editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first())
            .position
            .x
    });
    let across = |x| user::on_screen(Vector3::new(x, 0.0, 0.0)).x - left;

    // A faint light before them all must not take the clicks.
    let light = user::drop_file(TREE, 0.0, 2.0);
    graph(move |graph| {
        let light = graph[light].cast_mut::<Card>().unwrap();
        *light.blend = Blend::Additive;
        light.look.tint.a = 1;
        light.picture.pixels_per_metre = 2.0;
    });

    for (figure, x) in figures {
        assert_eq!(click(x, 0.0, 0.7), figure);

        let picture = viewport();
        keep(&picture, "picking");
        let is_orange = |pixel: &image::Rgba<u8>| {
            pixel[0] > 240 && (120..190).contains(&pixel[1]) && pixel[2] < 20
        };
        let outline: Vec<_> = picture
            .enumerate_pixels()
            .filter(|(.., pixel)| is_orange(pixel))
            .map(|(x, ..)| x as f32)
            .collect();
        let own = across(x - 1.3)..across(x + 1.3);
        assert!(
            outline.len() > 40,
            "the outline has {} pixels",
            outline.len()
        );
        assert!(
            outline.iter().all(|x| own.contains(x)),
            "the outline strays from {own:?}"
        );
    }
}

pub fn empty_pixels() {
    user::new_scene();
    let behind = user::drop_file(TREE, 0.0, 0.0);
    let before = user::drop_file(TREE, -1.2, 0.3);
    // Now 4 m wide, with the whole of the other tree in the corner beside its trunk.
    graph(move |graph| {
        let before = graph[before].cast_mut::<Card>().unwrap();
        before.picture.pixels_per_metre = 4.0;
    });
    assert_eq!(click(0.0, 0.0, 0.9), behind);
    assert_eq!(click(-1.2, 0.3, 0.9), before);
    assert!(click(-2.5, 0.3, 0.9).is_none());
}

pub fn attachment() {
    user::new_scene();
    let (owner, hat) = (
        user::drop_file(TREE, 0.0, 0.0),
        user::drop_file(TREE, 2.0, 0.0),
    );
    graph(move |graph| {
        graph.link_nodes(hat, owner);
        graph[hat].set_position(Vector3::new(0.0, 1.1, 0.0));
    });
    // Its trunk, over the owner's crown, and its top.
    assert_eq!(click(0.0, 0.0, 1.2), hat);
    assert_eq!(click(0.0, 0.0, 2.5), hat);
    assert_eq!(click(0.0, 0.0, 1.0), owner);
}

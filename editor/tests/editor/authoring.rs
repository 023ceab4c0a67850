//! A scene made from nothing.

use crate::{
    pictures::{self, changed, changes, count, keep, viewport},
    project,
    remote::{editor, frames},
    user::{self, graph, ui},
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    gui::{
        button::Button,
        check_box::{CheckBox, CheckBoxMessage},
        numeric::{NumericUpDown, NumericUpDownMessage},
    },
    scene::node::Node,
};
use fyrox_diorama::{Card, CardField, Stage};
use fyroxed_base::{scene::commands::graph::LinkNodesCommand, world::item::SceneItem};

/// Each node, where to make it, and a field to change.
const NODES: [(&str, [f32; 2], &str); 9] = [
    ("Ground", [0.0, 0.0], "wading_depth"),
    ("Solid", [-2.0, -2.0], "fade"),
    ("Card", [2.0, -2.0], "cutoff"),
    ("CardField", [-1.5, 1.5], "look.sway"),
    ("Mark", [1.5, 1.5], "radius"),
    ("Rig", [0.0, -1.0], "look.emission"),
    ("Panel", [2.0, 0.0], "size"),
    ("Stage", [0.0, 0.0], "grade.vignette"),
    ("ViewModel", [0.0, 0.0], "left_handed"),
];

pub fn each_node() {
    user::new_scene();
    let (mut fields, mut unseen) = (Vec::new(), Vec::new());
    for (name, [x, z], path) in NODES {
        user::look_at(x, z);
        let before = viewport();
        let node = user::create(name);
        assert!(graph(move |graph| graph[node].type_name()).ends_with(&format!("::{name}")));
        user::assert_every_field_has_a_widget();
        let shown = changes(&before, &without_selection()).len();
        unseen.extend((shown < 30).then_some(name));

        let old = user::field(node, path);
        match path.rsplit('.').next().unwrap() {
            name @ "left_handed" => user::enter(
                user::field_widget::<CheckBox>(name),
                CheckBoxMessage::Check(Some(true)),
            ),
            name => user::enter(
                user::field_widget::<NumericUpDown<f32>>(name),
                NumericUpDownMessage::Value(0.625_f32),
            ),
        }
        let new = user::field(node, path);
        assert!(
            new != old && (new.contains("0.625") || new.contains("true")),
            "{name}.{path} is {new}"
        );
        user::undo();
        assert_eq!(user::field(node, path), old);
        user::redo();
        assert_eq!(user::field(node, path), new);
        fields.push(new);
        user::select(Handle::NONE);
    }

    assert_eq!(unseen, [""; 0], "these show nothing when they are new");

    // The game's camera goes where the editor's is, and the grass holds still.
    let eye = editor(|editor| user::view(editor).camera_controller.camera);
    graph(move |graph| {
        let (position, look) = (graph[eye].global_position(), graph[eye].look_vector());
        let camera = graph.find_by_name_from_root("Camera").unwrap().0;
        let rotation = UnitQuaternion::face_towards(&look, &Vector3::y());
        graph[camera]
            .local_transform_mut()
            .set_position(position)
            .set_rotation(rotation);
        let stage = graph
            .linear_iter_mut()
            .find_map(|node| node.cast_mut::<Stage>());
        stage.unwrap().wind.strength = 0.0;
    });
    let saved = viewport();
    user::save("data/authored.rgs");
    user::close_everything();
    // So that it opens on its own camera's view.
    editor(|editor| editor.settings.scene_settings.clear());
    user::open("data/authored.rgs");

    for ((name, _, path), saved) in NODES.into_iter().zip(fields) {
        let node = graph(move |graph| graph.find_by_name_from_root(name).unwrap().0);
        assert_eq!(user::field(node, path), saved, "{name}.{path}");
    }
    let reopened = viewport();
    let game = project::shot("data/authored.rgs", reopened.dimensions());
    keep(&reopened, "authored-editor");
    keep(&game, "authored-game");
    assert!(changed(&saved, &reopened) < 0.01);
    let differing = changed(&reopened, &game);
    println!(
        "{:.1}% of the pixels differ from the game's",
        differing * 100.0
    );
    // Only the game holds the tool, in the left hand, and only the editor has a stick figure.
    assert!(differing < 0.15);

    // The control: another view of the same scene.
    user::look_at(2.0, 2.0);
    assert!(changed(&viewport(), &game) > 0.25);
}

/// The viewport with no gizmo or outline over it. The selection then comes back.
pub fn without_selection() -> image::RgbaImage {
    user::select(Handle::NONE);
    let picture = viewport();
    user::undo();
    picture
}

pub fn camera_preview() {
    user::new_scene();
    let tool = user::create("ViewModel");
    let camera = graph(move |graph| graph[tool].parent());
    // A pillar whose face is 20 cm before the eye, so that the whole tool is inside it.
    user::look_at(0.0, 0.6);
    user::create("Solid");
    let is_tool = |[red, _, blue, _]: [u8; 4]| red > 100 && blue < red / 2;

    user::select(camera);
    let held = pictures::camera_preview();
    keep(&held, "camera-preview");
    assert!(count(&held, is_tool) > 500);

    // The control: the same meshes straight under the camera.
    for part in graph(move |graph| graph[tool].children().to_vec()) {
        editor(move |editor| {
            editor
                .message_sender
                .do_command(LinkNodesCommand::new(part, camera))
        });
    }
    // The selection outline is orange too.
    assert!(count(&pictures::camera_preview(), is_tool) < 150);
    // The stock preview's window has no size at first, and the editor complains of that.
    assert!(user::errors().iter().all(|error| error.contains("was NaN")));
}

pub fn validation() {
    user::new_scene();
    let (card, tool) = (user::create("Card"), user::create("ViewModel"));
    assert_eq!([card, tool].map(has_warning), [false; 2]);

    graph(move |graph| graph[card].cast_mut::<Card>().unwrap().picture.texture = None);
    editor(move |editor| {
        editor.message_sender.do_command(LinkNodesCommand::new(
            tool,
            user::view(editor).scene_content_root,
        ))
    });
    frames(2);
    assert_eq!([card, tool].map(has_warning), [true; 2]);
}

/// Whether the World Viewer shows a warning sign beside `node`.
pub fn has_warning(node: Handle<Node>) -> bool {
    ui(move |ui| {
        let mut items = ui
            .linear_iter()
            .filter_map(|widget| widget.cast::<SceneItem>());
        items
            .find(|item| item.entity_handle == node.into())
            .unwrap()
            .warning_icon
            .is_some()
    })
}

pub fn child_and_scatter() {
    user::new_scene();
    let ground = user::create("Ground");
    let field = user::create_child("Ground", "CardField");
    let cards =
        move || graph(move |graph| graph[field].cast::<CardField>().unwrap().cards.to_vec());
    assert_eq!(graph(move |graph| graph[field].parent()), ground);
    let before = cards();

    let scatter = user::labelled::<Button>("Scatter");
    let count = ui(move |ui| {
        ui.find_handle(ui.node(scatter).parent(), &mut |widget| {
            widget.cast::<NumericUpDown<u32>>().is_some()
        })
    });
    user::enter(count, NumericUpDownMessage::Value(500_u32));
    user::press("Scatter");
    assert_eq!(cards().len(), 500);
    assert!(cards().iter().all(|card| card.position.norm() < 1.6));
    user::undo();
    assert_eq!(cards(), before);
}

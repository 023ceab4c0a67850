//! An artist's files.

use crate::{
    authoring::without_selection,
    pictures::{changes, count, viewport},
    remote::frames,
    user::{self, graph, ui},
};
use fyrox::{
    core::algebra::Vector3,
    graph::SceneGraph,
    gui::{
        check_box::CheckBox,
        dropdown_list::{DropdownList, DropdownListMessage},
    },
};
use fyrox_diorama::{Pin, Rig};

const FLIPBOOK: &str = "data/test/lamp.aseprite";
pub const RIG: &str = "data/characters/wizard.json";

pub fn dropping() {
    user::new_scene();
    let empty = viewport();
    for (file, expected) in [
        ("data/test/tree.png", "::Card"),
        (FLIPBOOK, "::Card"),
        (RIG, "::Rig"),
        ("data/test/lawn.tmx", "::Ground"),
        ("data/test/tent.gltf", "::Mesh"),
    ] {
        let node = user::drop_file(file, 1.0, 0.5);
        let (types, position) = graph(move |graph| {
            let types: Vec<_> = graph
                .traverse_iter(node)
                .map(|(_, node)| node.type_name())
                .collect();
            (types, graph[node].global_position())
        });
        assert!(
            types.iter().any(|name| name.ends_with(expected)),
            "{file} gave {types:?}"
        );
        assert!(
            position.metric_distance(&Vector3::new(1.0, 0.0, 0.5)) < 0.05,
            "{file} is at {position}"
        );
        assert!(
            changes(&empty, &without_selection()).len() > 100,
            "{file} does not show"
        );

        user::undo();
        assert!(graph(move |graph| !graph.is_valid_handle(node)));
        user::select(Default::default());
    }
    assert_eq!(changes(&empty, &viewport()), []);
}

pub fn playback() {
    for (file, clip, path) in [(FLIPBOOK, "flicker", "flipbook.tag"), (RIG, "walk", "clip")] {
        user::new_scene();
        let node = user::drop_file(file, 0.0, 0.0);
        frames(2);
        let preview = user::labelled::<CheckBox>("Preview");
        let list = ui(move |ui| {
            ui.find_handle(ui.node(preview).parent(), &mut |widget| {
                widget.cast::<DropdownList>().is_some()
            })
        });
        let options = ui(move |ui| ui.node(list).cast::<DropdownList>().unwrap().items.to_vec());
        let wanted = options
            .into_iter()
            .position(|option| user::texts(option) == [clip]);
        user::enter(
            list,
            DropdownListMessage::Selection(Some(wanted.expect("the clip is listed"))),
        );
        assert!(user::field(node, path).contains(clip));

        let still = viewport();
        frames(10);
        assert_eq!(
            changes(&still, &viewport()),
            [],
            "{file} moves before it is asked to"
        );
        user::click_on::<CheckBox>("Preview");
        assert!(
            (0..10).any(|_| changes(&still, &viewport()).len() > 20),
            "{file} does not play"
        );
        user::click_on::<CheckBox>("Preview");
        assert_eq!(changes(&still, &viewport()), [], "{file} is not as it was");
    }
}

pub fn pins() {
    user::new_scene();
    let hat = user::drop_file("data/test/tree.png", 2.0, 0.0);
    let rig = user::drop_file(RIG, 0.0, 0.0);
    let saved = graph(move |graph| {
        graph.link_nodes(hat, rig);
        let rig = graph[rig].cast_mut::<Rig>().unwrap();
        *rig.clip = "walk".into();
        rig.pins.push(Pin {
            bone: "head".into(),
            node: hat,
        });
        **graph[hat].local_transform().position()
    });
    let shown_at = move || {
        frames(3);
        graph(move |graph| {
            let shown = (graph[hat].global_position() - graph[rig].global_position()).xy();
            let bone = graph[rig].cast::<Rig>().unwrap().bone_position("head");
            assert!(shown.metric_distance(&bone.unwrap()) < 1e-4);
            assert_eq!(**graph[hat].local_transform().position(), saved);
            shown
        })
    };
    let still = shown_at();
    user::click_on::<CheckBox>("Preview");
    assert!((0..10).any(|_| shown_at().metric_distance(&still) > 0.01));
    user::click_on::<CheckBox>("Preview");
    assert_eq!(shown_at(), still);
}

pub fn hot_reload() {
    user::new_scene();
    user::drop_file("data/test/repainted.png", 0.0, 0.0);
    user::select(Default::default());
    let magenta = || {
        count(&viewport(), |[red, green, blue, _]| {
            red > 120 && blue > 120 && green < 60
        })
    };
    assert_eq!(magenta(), 0);

    // As paint programs save: to another name, and then over the old file.
    image::RgbaImage::from_pixel(16, 16, [255, 0, 255, 255].into())
        .save("draft.png")
        .unwrap();
    std::fs::rename("draft.png", "data/test/repainted.png").unwrap();
    let reloaded = |_| {
        std::thread::sleep(std::time::Duration::from_millis(250));
        magenta() > 500
    };
    assert!(
        (0..40).any(reloaded),
        "the viewport still shows the old picture"
    );
}

pub fn thumbnail() {
    crate::remote::draw();
    let picture = crate::remote::editor(|editor| {
        let art = editor
            .engine
            .resource_manager
            .request::<fyrox_diorama::Art>("data/characters/wizard.json");
        let art = fyrox::core::futures::executor::block_on(art)
            .unwrap()
            .into_untyped();
        let generator = editor
            .asset_browser
            .preview_generators
            .map
            .get_mut(&art.type_uuid().unwrap());
        let preview = generator
            .unwrap()
            .generate_preview(&art, &mut editor.engine)
            .expect("it has a thumbnail");
        let texture = preview.texture.data_ref();
        let size = texture.kind().rectangle_size().unwrap();
        image::RgbaImage::from_raw(size.x, size.y, texture.data().to_vec()).unwrap()
    });
    crate::pictures::keep(&picture, "thumbnail");
    let corner = picture[(0, 0)].0;
    let figure = crate::pictures::count(&picture, |pixel| {
        (0..3).any(|i| pixel[i].abs_diff(corner[i]) > 40)
    });
    assert!(
        figure * 8 > picture.pixels().len(),
        "the figure covers {figure} pixels"
    );
}

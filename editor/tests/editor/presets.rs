//! The panels for status overlays and clouds.

use crate::{
    pictures::{changed, count, viewport},
    remote::frames,
    user::{self, graph, ui},
};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        UiNode,
        button::Button,
        color::{ColorField, ColorFieldMessage},
        numeric::{NumericUpDown, NumericUpDownMessage},
        text::TextMessage,
        text_box::TextBox,
        window::{Window, WindowMessage},
    },
};
use fyrox_diorama::{Card, Ground};
use std::fs;

fn panel() -> Handle<UiNode> {
    user::labelled::<Window>("Save and Apply")
}

fn save_as(file: &str) -> String {
    let save = user::labelled::<Button>("Save and Apply");
    let name = ui(move |ui| {
        ui.find_handle(ui.node(save).parent(), &mut |widget| {
            widget.cast::<TextBox>().is_some()
        })
    });
    user::enter(name, TextMessage::Text(file.into()));
    user::press("Save and Apply");
    user::texts(panel()).concat()
}

pub fn status() {
    user::new_scene();
    let card = user::create("Card");
    let has_status =
        move || graph(move |graph| graph[card].cast::<Card>().unwrap().look.status.is_some());
    let magenta = || {
        count(&viewport(), |[red, green, blue, _]| {
            red > 200 && blue > 200 && green < 200
        })
    };
    let paint = |field| {
        user::enter(
            user::field_widget::<ColorField>(field),
            ColorFieldMessage::Color(Color::opaque(255, 0, 255)),
        )
    };

    user::press("Status Overlay...");
    assert_eq!(magenta(), 0);
    paint("bottom");
    let from_below = magenta();
    paint("top");
    assert!(magenta() > from_below + 200);
    user::undo();
    assert_eq!(magenta(), from_below);
    user::redo();
    user::save("data/previewed.rgs");
    assert!(
        !has_status()
            && !fs::read_to_string("data/previewed.rgs")
                .unwrap()
                .contains("highlight_tint")
    );

    fs::write("data/taken.status", "(format: 1)").unwrap();
    assert!(save_as("data/taken").contains("it exists"));
    assert!(save_as("data/../outside").contains("Name a file under"));
    assert_eq!(
        fs::read_to_string("data/taken.status").unwrap(),
        "(format: 1)"
    );

    assert!(save_as("data/looks/cursed").contains("Saved"));
    assert!(
        fs::read_to_string("data/looks/cursed.status")
            .unwrap()
            .contains("top: \"#ff00ffff\"")
    );
    user::enter(panel(), WindowMessage::Close);
    assert!(has_status());
    user::save("data/previewed.rgs");
    user::close_everything();
    user::open("data/previewed.rgs");
    user::look_at(0.0, 0.0);
    assert!(magenta() > 200);
}

pub fn clouds() {
    user::new_scene();
    user::create("Stage");
    let ground = user::create("Ground");
    let has_clouds =
        move || graph(move |graph| graph[ground].cast::<Ground>().unwrap().clouds.is_some());
    let cover = |share: f32| {
        user::enter(
            user::field_widget::<NumericUpDown<f32>>("cover"),
            NumericUpDownMessage::Value(share),
        )
    };
    let clear = viewport();

    user::press("Clouds...");
    cover(1.0);
    assert!(changed(&clear, &viewport()) > 0.1);
    cover(0.0);
    assert!(changed(&clear, &viewport()) < 0.01);
    cover(1.0);
    user::enter(panel(), WindowMessage::Close);
    assert!(!has_clouds() && changed(&clear, &viewport()) < 0.01);

    user::press("Clouds...");
    cover(0.875);
    save_as("data/overcast.clouds");
    frames(1);
    assert!(
        has_clouds()
            && fs::read_to_string("data/overcast.clouds")
                .unwrap()
                .contains("cover: 0.875")
    );
    user::undo();
    assert!(!has_clouds());
}

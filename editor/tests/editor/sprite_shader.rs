//! A sprite's own shader, from choosing it to saving it again.

use crate::{
    pictures::{count, viewport},
    remote::{editor, frames},
    user::{self, graph},
};
use fyrox::gui::numeric::{NumericUpDown, NumericUpDownMessage};
use fyrox_diorama::{Card, SpriteShader};
use std::{fs, thread::sleep, time::Duration};

const FILE: &str = "data/shaders/flash.spriteshader";

pub fn chosen_and_reloaded() {
    user::new_scene();
    let card = user::create("Card");
    let showing = |[r, g, b]: [bool; 3]| {
        count(&viewport(), |[red, green, blue, _]| {
            let mut channels = [red, green, blue].into_iter().zip([r, g, b]);
            channels.all(|(level, on)| if on { level > 180 } else { level < 90 })
        })
    };
    let shader = editor(|editor| editor.engine.resource_manager.request::<SpriteShader>(FILE));
    let shader = fyrox::core::futures::executor::block_on(shader).unwrap();
    graph(move |graph| graph[card].cast_mut::<Card>().unwrap().look.shader = Some(shader));
    frames(4);
    let listed = user::field(card, "look.properties");
    assert!(
        listed.contains("\"amount\"") && listed.contains("\"colour\""),
        "{listed}"
    );
    user::select(Default::default());
    user::select(card);
    user::assert_every_field_has_a_widget();

    let before = showing([true; 3]);
    user::enter(
        user::field_widget::<NumericUpDown<f32>>("value"),
        NumericUpDownMessage::Value(1.0f32),
    );
    assert!(showing([true; 3]) > before + 500);

    let original = fs::read_to_string(FILE).unwrap();
    let before = showing([false, true, false]);
    fs::write(
        FILE,
        original.replace("colour.rgb, flash", "vec3(0.0, 1.0, 0.0), flash"),
    )
    .unwrap();
    let reloaded = (0..40).any(|_| {
        sleep(Duration::from_millis(250));
        showing([false, true, false]) > before + 500
    });
    fs::write(FILE, original).unwrap();
    assert!(reloaded, "the viewport still shows the old shader");
}

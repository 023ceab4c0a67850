//! A name over a head, and a card's ranges and views.

use crate::{
    pictures::{count, keep, viewport},
    remote::{editor, frames},
    user::{self, graph},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    gui::dropdown_list::DropdownList,
};
use fyrox_diorama::{Card, Directions, Flipbook, FrameEvent, FrameRange, Panel, Side};

pub fn name_tag() {
    user::new_scene();
    let card = user::create("Card");
    let anchor = user::create("SpriteAnchor");
    user::assert_every_field_has_a_widget();
    let (parent, label) = graph(move |graph| (graph[anchor].parent(), graph[anchor].children()[0]));
    assert_eq!(parent, card, "it goes under the selected sprite");

    user::select(label);
    user::assert_every_field_has_a_widget();
    user::select(Handle::NONE);
    let is_red = |[red, green, blue, _]: [u8; 4]| red > 180 && green < 70 && blue < 70;
    let before = count(&viewport(), is_red);
    graph(move |graph| *graph[label].cast_mut::<Panel>().unwrap().background = Color::RED);
    let picture = viewport();
    keep(&picture, "name-tag");
    assert!(count(&picture, is_red) > before + 100);

    // The starter card is 1.75 m tall, along the viewport's up.
    let up = editor(|editor| {
        let view = user::view(editor);
        editor.engine.scenes[view.scene].graph[view.camera_controller.camera].up_vector()
    });
    let (foot, shown, saved) = graph(move |graph| {
        let saved = **graph[anchor].local_transform().position();
        (
            graph[card].global_position(),
            graph[label].global_position(),
            saved,
        )
    });
    let off = user::on_screen(shown).metric_distance(&user::on_screen(foot + up * 1.75));
    assert!(off < 1.0, "the label is {off} pixels from the head");
    assert_eq!(saved.norm(), 0.0, "showing it changed the scene");

    user::create("Focus");
    user::assert_every_field_has_a_widget();
}

pub fn ranges_and_views() {
    user::new_scene();
    let card = user::create("Card");
    graph(move |graph| {
        let card = graph[card].cast_mut::<Card>().unwrap();
        *card.directions = Directions::rows([Side::Right]);
        *card.flipbook = Flipbook::default()
            .with_grid(Vector2::new(2, 1))
            .with_ranges([FrameRange::new("wave", 0, 1)])
            .with_events([FrameEvent::new("wave", 1, "hello")]);
    });
    user::select(Handle::NONE);
    user::select(card);
    frames(2);
    user::assert_every_field_has_a_widget();
    let items = user::ui(|ui| {
        let lists = ui.nodes().iter().filter_map(|it| it.cast::<DropdownList>());
        Vec::from_iter(lists.flat_map(|list| list.items.to_vec()))
    });
    let is_listed = items.into_iter().any(|item| user::texts(item) == ["wave"]);
    assert!(is_listed, "a range cannot be chosen for the preview");
}

//! No field may be left without its `with_` method.

use crate::{prelude::*, *};
use fyrox::scene::{base::BaseBuilder, camera::CameraBuilder};

/// Those that a constructor or a method of another name sets.
const OTHERWISE_SET: [&str; 5] = [
    "Directions.rows",
    "Directions.source",
    "Label.text",
    "Look.properties",
    "Techniques.members",
];

/// Adds the fields of `object`, and of the types of ours within it, that have no method.
fn list_missing(object: &dyn Reflect, missing: &mut Vec<String>) {
    let source = concat!(include_str!("mod.rs"), include_str!("options.rs"));
    let name = object.type_name().rsplit("::").next().unwrap();
    let blocks = source.split('}');
    let own = blocks.filter(|block| block.contains(&format!(" {name} {{")));
    let methods: String = own.collect();
    object.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| field.name != "base") {
            if !methods.contains(&format!("with_{0} {0} ", field.name)) {
                missing.push(format!("{name}.{}", field.name));
            }
            let value = field.value.field_value_as_reflect();
            if value.type_name().starts_with("fyrox_diorama") {
                list_missing(value, missing);
            }
        }
    });
}

#[test]
fn every_field_of_every_node_can_be_set_in_one_expression() {
    let all: [&dyn Reflect; 13] = [
        &Card::default(),
        &CardField::default(),
        &Clouds::default(),
        &Focus::default(),
        &Ground::default(),
        &Mark::default(),
        &Panel::default(),
        &Rig::default(),
        &Solid::default(),
        &SpriteAnchor::default(),
        &Stage::default(),
        &StatusOverlay::default(),
        &ViewModel::default(),
    ];
    let mut missing = Vec::new();
    for object in all {
        list_missing(object, &mut missing);
    }
    missing.sort();
    missing.dedup();
    assert_eq!(missing, OTHERWISE_SET);
}

#[test]
fn a_builder_takes_typed_handles_and_marks_what_it_sets_for_saving() {
    let mut graph = Graph::new();
    let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut graph);
    let stage = StageBuilder::new(BaseBuilder::new()).with_cameras([camera]);
    let stage = stage.with_off([Technique::Glow]).build(&mut graph);
    assert_eq!(*graph[stage].cameras, [camera.to_base::<Node>()]);
    assert!(graph[stage].off.contains(Technique::Glow));

    let field = CardFieldBuilder::new(BaseBuilder::new()).with_cutoff(0.25);
    let field = field.build_card_field();
    assert!(field.cutoff.is_modified() && !field.blend.is_modified());
}

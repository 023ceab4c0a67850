use super::*;
use crate::assets::skeleton::layers::LayerBlend;

fn positions(instance: &mut SkeletonInstance) -> Vec<f32> {
    instance
        .layers()
        .unwrap()
        .vertices
        .iter()
        .flat_map(|vertex| vertex.position.to_array())
        .collect()
}

/// In pixels of the first page.
fn texels(instance: &mut SkeletonInstance) -> Vec<f32> {
    let vertices = &instance.layers().unwrap().vertices;
    vertices
        .iter()
        .flat_map(|vertex| (vertex.uv * Vec2::new(100.0, 200.0)).to_array())
        .collect()
}

/// The slot `s` is on the bone `b` at (10, 0). The bone `c` is at (0, 10), turned a quarter.
const SETUP: &str = r#""bones": [{"name": "b", "x": 10}, {"name": "c", "y": 10, "rotation": 90}],
    "slots": [{"name": "s", "bone": "b", "attachment": "it"}]"#;
const TRIANGLE: &str = r#""type": "mesh", "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2]"#;

fn showing(attachment: &str, animation: &str, time: f32) -> SkeletonInstance {
    let skins = format!(
        r#""skins": [{{"name": "default", "attachments": {{"s": {{"it": {{{attachment}}}}}}}}}]"#
    );
    posed(
        &format!(r#"{SETUP}, {skins}, "animations": {{"a": {{{animation}}}}}"#),
        time,
    )
}

#[test]
fn a_region_is_a_rectangle_about_its_centre() {
    let mut instance = showing(
        r#""path": "plain", "width": 4, "height": 2, "scaleX": 2, "rotation": 90, "y": 1"#,
        "",
        0.0,
    );
    // Bottom left, bottom right, top right, top left.
    assert_near(
        positions(&mut instance),
        &[11.0, -3.0, 11.0, 5.0, 9.0, 5.0, 9.0, -3.0],
    );
    assert_near(
        texels(&mut instance),
        &[10.0, 60.0, 30.0, 60.0, 30.0, 20.0, 10.0, 20.0],
    );
    let layers = instance.layers().unwrap();
    assert_near(
        [layers.min.x, layers.min.y, layers.max.x, layers.max.y],
        &[9.0, -3.0, 11.0, 5.0],
    );
}

#[test]
fn a_turned_region_is_read_back_upright() {
    // Turned anticlockwise, the picture's bottom left corner lies at the bottom right.
    let corners = |path: &str| texels(&mut showing(&format!(r#""path": "{path}""#), "", 0.0));
    assert_near(
        corners("quarter"),
        &[50.0, 40.0, 50.0, 20.0, 10.0, 20.0, 10.0, 40.0],
    );
    assert_near(
        corners("half"),
        &[30.0, 20.0, 10.0, 20.0, 10.0, 60.0, 30.0, 60.0],
    );
    assert_near(
        corners("three-quarters"),
        &[10.0, 20.0, 10.0, 40.0, 50.0, 40.0, 50.0, 20.0],
    );
}

#[test]
fn a_trimmed_region_keeps_its_place_in_the_whole_picture() {
    // 20 by 40 of 40 by 80, 4 from the left and 10 from the bottom, shown at half size.
    let mut instance = showing(r#""path": "trimmed", "width": 20, "height": 40"#, "", 0.0);
    assert_near(
        positions(&mut instance),
        &[2.0, -15.0, 12.0, -15.0, 12.0, 5.0, 2.0, 5.0],
    );
    assert_near(
        texels(&mut instance),
        &[50.0, 40.0, 50.0, 20.0, 10.0, 20.0, 10.0, 40.0],
    );
}

#[test]
fn a_meshs_uvs_are_in_the_whole_picture() {
    // The top left, top right and middle of what trimming kept.
    let mesh = r#""type": "mesh", "path": "trimmed", "uvs": [0.1, 0.375, 0.6, 0.375, 0.35, 0.625],
        "triangles": [0, 1, 2], "vertices": [0, 0, 1, 0, 0, 1]"#;
    assert_near(
        texels(&mut showing(mesh, "", 0.0)),
        &[10.0, 40.0, 10.0, 20.0, 30.0, 30.0],
    );
}

const DEFORM: &str = r#"[{}, {"time": 2, "offset": 2, "vertices": [4, 0, 8]}]"#;

#[test]
fn a_deform_adds_to_some_points_in_either_spelling() {
    let mesh = format!(r#"{TRIANGLE}, "path": "plain", "vertices": [0, 0, 1, 0, 0, 1]"#);
    for keys in [
        format!(r#""deform": {{"default": {{"s": {{"it": {DEFORM}}}}}}}"#),
        format!(r#""attachments": {{"default": {{"s": {{"it": {{"deform": {DEFORM}}}}}}}}}"#),
    ] {
        assert_near(
            positions(&mut showing(&mesh, &keys, 1.0)),
            &[10.0, 0.0, 13.0, 0.0, 14.0, 1.0],
        );
    }
}

#[test]
fn weights_blend_bones_and_a_deform_moves_each_pull() {
    let mesh = format!(
        r#"{TRIANGLE}, "path": "plain", "vertices": [1, 1,2,0,1,  2, 0,2,0,0.25, 1,2,0,0.75,  1, 0,0,1,1]"#
    );
    // The middle vertex is a quarter of (12, 0) and three quarters of (0, 12).
    assert_near(
        positions(&mut showing(&mesh, "", 0.0)),
        &[0.0, 12.0, 3.0, 9.0, 10.0, 1.0],
    );
    // Deformed, those are (16, 0) and (0, 20).
    let keys = format!(r#""deform": {{"default": {{"s": {{"it": {DEFORM}}}}}}}"#);
    assert_near(
        positions(&mut showing(&mesh, &keys, 2.0)),
        &[0.0, 12.0, 4.0, 15.0, 10.0, 1.0],
    );
}

#[test]
fn a_linked_mesh_has_its_own_picture_and_may_take_its_parents_keys() {
    let link = r#""type": "linkedmesh", "path": "half", "parent": "it", "skin": "last""#;
    let sections = format!(
        r#"{SETUP}, "skins": [
            {{"name": "keyed", "attachments": {{"s": {{"it": {{{link}}}}}}}}},
            {{"name": "still", "attachments": {{"s": {{"it": {{{link}, "timelines": false}}}}}}}},
            {{"name": "last", "attachments": {{"s": {{"it": {{{TRIANGLE}, "path": "plain", "vertices": [0, 0, 1, 0, 0, 1]}}}}}}}}],
        "animations": {{"a": {{"deform": {{"last": {{"s": {{"it": {DEFORM}}}}}}}}}}}"#
    );
    let mut keyed = with_skin(&sections, "keyed", 2.0);
    assert_near(positions(&mut keyed), &[10.0, 0.0, 15.0, 0.0, 18.0, 1.0]);
    assert_near(texels(&mut keyed), &[30.0, 60.0, 10.0, 60.0, 30.0, 20.0]);
    assert_near(
        positions(&mut with_skin(&sections, "still", 2.0)),
        &[10.0, 0.0, 11.0, 0.0, 10.0, 1.0],
    );
}

#[test]
fn a_sequence_turns_its_pages() {
    let frames = |mode: &str| {
        let keys = format!(
            r#""attachments": {{"default": {{"s": {{"it": {{"sequence": [{{"mode": "{mode}", "delay": 0.1}}, {{"time": 9}}]}}}}}}}}"#
        );
        let flipbook = r#""path": "frame", "sequence": {"count": 3, "digits": 2}"#;
        [0.0, 0.1, 0.2, 0.3, 0.4].map(|time| texels(&mut showing(flipbook, &keys, time))[0])
    };
    assert_near(frames("once"), &[1.0, 2.0, 3.0, 3.0, 3.0]);
    assert_near(frames("loop"), &[1.0, 2.0, 3.0, 1.0, 2.0]);
    assert_near(frames("pingpong"), &[1.0, 2.0, 3.0, 2.0, 1.0]);
    assert_near(frames("loopReverse"), &[3.0, 2.0, 1.0, 3.0, 2.0]);
}

#[test]
fn the_slots_colour_multiplies_the_attachments() {
    let colour = |keys: &str| {
        let mut instance = showing(
            r#""path": "plain", "color": "ff80ffff""#,
            &format!(r#""slots": {{"s": {{{keys}}}}}"#),
            1.0,
        );
        instance
            .layers()
            .unwrap()
            .vertices
            .first()
            .map(|vertex| vertex.colour)
    };
    assert_eq!(
        colour(r#""rgba": [{"color": "00ff00ff"}, {"time": 2, "color": "c8ff6401"}]"#),
        Some([100, 128, 50, 128])
    );
    assert_eq!(
        colour(r#""rgb": [{"color": "102030"}], "alpha": [{"value": 0.2}]"#),
        Some([16, 16, 48, 51])
    );
    assert_eq!(
        colour(r#""rgba2": [{"light": "0a0000ff", "dark": "ffffff"}]"#),
        Some([10, 0, 0, 255])
    );
    assert_eq!(colour(r#""alpha": [{}]"#), None);
}

/// Four layers, whose rectangles are 1, 2, 3 and 4 to the right. The skins swap the first two.
const LAYERS: &str = r#""bones": [{"name": "b"}],
    "slots": [{"name": "1", "bone": "b", "attachment": "it"}, {"name": "2", "bone": "b", "attachment": "it"},
        {"name": "3", "bone": "b", "attachment": "it", "blend": "additive"}, {"name": "4", "bone": "b", "attachment": "it"}],
    "skins": [{"name": "default", "attachments": {
            "1": {"it": {"path": "plain", "x": 1}, "other": {"path": "plain", "x": 9}}, "2": {"it": {"path": "plain", "x": 2}},
            "3": {"it": {"path": "plain", "x": 3}}, "4": {"it": {"path": "second-page", "x": 4}}}},
        {"name": "hat", "attachments": {"1": {"it": {"path": "plain", "x": 5}}}},
        {"name": "boots", "attachments": {"2": {"it": {"path": "plain", "x": 6}}}}],
    "animations": {"a": {
        "drawOrder": [{"time": 1, "offsets": [{"slot": "1", "offset": 2}, {"slot": "4", "offset": -3}]}, {"time": 2}],
        "slots": {"1": {"attachment": [{"time": 3, "name": "other"}, {"time": 4}]}}}}"#;

fn centres(skin: &str, time: f32) -> Vec<f32> {
    positions(&mut with_skin(LAYERS, skin, time))
        .chunks(8)
        .map(|corners| (corners[0] + corners[2]) / 2.0)
        .collect()
}

#[test]
fn keys_reorder_swap_and_hide_layers() {
    assert_near(centres("", 1.0), &[4.0, 2.0, 1.0, 3.0]);
    assert_near(centres("", 2.0), &[1.0, 2.0, 3.0, 4.0]);
    assert_near(centres("", 3.0), &[9.0, 2.0, 3.0, 4.0]);
    assert_near(centres("", 4.0), &[2.0, 3.0, 4.0]);
}

#[test]
fn skins_are_worn_over_the_default_and_together() {
    assert_near(centres("hat", 0.0), &[5.0, 2.0, 3.0, 4.0]);
    assert_near(centres("hat + boots", 0.0), &[5.0, 6.0, 3.0, 4.0]);
    assert_near(centres("no such skin", 0.0), &[1.0, 2.0, 3.0, 4.0]);
}

#[test]
fn a_body_that_is_all_in_skins_wears_the_first() {
    let sections = format!(
        r#"{SETUP}, "skins": [{{"name": "goblin", "attachments": {{"s": {{"it": {{"path": "plain"}}}}}}}}]"#
    );
    assert_eq!(
        ["", "default"].map(|skin| positions(&mut with_skin(&sections, skin, 0.0)).len()),
        [8, 0]
    );
}

#[test]
fn batches_break_at_each_page_and_blend_mode() {
    let mut instance = posed(LAYERS, 0.0);
    let layers = instance.layers().unwrap();
    let batches: Vec<_> = layers
        .batches
        .iter()
        .map(|batch| (batch.triangles.clone(), batch.blend, batch.premultiplied))
        .collect();
    assert_eq!(
        batches,
        [
            (0..4, LayerBlend::Normal, false),
            (4..6, LayerBlend::Additive, false),
            (6..8, LayerBlend::Normal, true)
        ]
    );
    assert_eq!(layers.triangles[7], [14, 15, 12]);
}

#[test]
fn a_dark_tint_is_keyed_beside_the_colour() {
    let tints = |keys: &str| {
        let sections = format!(
            r#""bones": [{{"name": "b"}}], "slots": [{{"name": "s", "bone": "b", "attachment": "plain", "dark": "102030"}}],
            "skins": [{{"name": "default", "attachments": {{"s": {{"plain": {{}}}}}}}}], "animations": {{"a": {{"slots": {{"s": {{{keys}}}}}}}}}"#
        );
        let mut instance = posed(&sections, 1.0);
        let layers = instance.layers().unwrap();
        (
            layers.vertices[0].colour,
            layers.vertices[0].dark,
            layers.batches[0].has_dark_tint,
        )
    };
    assert_eq!(tints(""), ([255; 4], [16, 32, 48], true));
    assert_eq!(
        tints(
            r#""rgba2": [{"light": "00000020", "dark": "000000"}, {"time": 2, "light": "02040660", "dark": "c86400"}]"#
        ),
        ([1, 2, 3, 64], [100, 50, 0], true)
    );
    assert_eq!(
        tints(r#""rgb2": [{"light": "0a0b0c", "dark": "000000"}]"#),
        ([10, 11, 12, 255], [0; 3], false)
    );
}

use super::*;
use proptest::prelude::*;

/// An L whose arms are 4 long and 1 wide, so its area is 7.
const ELL: [f32; 12] = [0.0, 0.0, 4.0, 0.0, 4.0, 1.0, 1.0, 1.0, 1.0, 4.0, 0.0, 4.0];

/// Slots 1, 2 and 3 each show a picture of 20 by 40 about the origin. `mask` lies before 2, and
/// `late` before 3.
fn masked(polygon: &[f32], end: &str, animation: &str) -> SkeletonInstance {
    let (count, picture) = (polygon.len() / 2, r#"{"it": {"path": "plain"}}"#);
    let sections = format!(
        r#""bones": [{{"name": "b"}}, {{"name": "m"}}],
        "slots": [{{"name": "1", "bone": "b", "attachment": "it"}}, {{"name": "mask", "bone": "m", "attachment": "it"}},
            {{"name": "2", "bone": "b", "attachment": "it"}}, {{"name": "late", "bone": "b"}}, {{"name": "3", "bone": "b", "attachment": "it"}}],
        "skins": [{{"name": "default", "attachments": {{"1": {picture}, "2": {picture}, "3": {picture},
            "mask": {{"it": {{"type": "clipping", "end": "{end}", "vertexCount": {count}, "vertices": {polygon:?}}}}},
            "late": {{"it": {{"type": "clipping", "vertexCount": 3, "vertices": [0, 0, 2, 0, 0, 2]}}}}}}}}],
        "animations": {{"a": {{{animation}}}}}"#
    );
    posed(&sections, 0.0)
}

/// The area of all that is drawn.
fn area(mut instance: SkeletonInstance) -> [f32; 1] {
    let layers = instance.layers().unwrap();
    let areas = layers.triangles.iter().map(|triangle| {
        let [a, b, c] = triangle.map(|index| layers.vertices[index as usize].position);
        (b - a).perp_dot(c - a).abs() / 2.0
    });
    [areas.sum()]
}

#[test]
fn it_clips_from_its_own_slot_to_its_end_slot() {
    assert_near(area(masked(&ELL, "2", "")), &[1607.0]);
    assert_near(area(masked(&ELL, "late", "")), &[1607.0]);
    for end in ["3", "mask", "1"] {
        assert_near(area(masked(&ELL, end, "")), &[814.0]);
    }
}

#[test]
fn only_one_polygon_clips_at_a_time() {
    let second = r#""slots": {"late": {"attachment": [{"name": "it"}]}}"#;
    assert_near(area(masked(&ELL, "2", second)), &[809.0]);
    assert_near(area(masked(&ELL, "3", second)), &[814.0]);
}

#[test]
fn the_polygon_follows_its_bone_its_keys_and_the_draw_order() {
    for (keys, expected) in [
        (r#""bones": {"m": {"scale": [{"x": -2}]}}"#, 1614.0),
        (r#""bones": {"m": {"scale": [{"x": 0}]}}"#, 1600.0),
        (r#""bones": {"m": {"translate": [{"x": 8}]}}"#, 1605.0),
        (
            r#""deform": {"default": {"mask": {"it": [{"offset": 6, "vertices": [3, 3]}]}}}"#,
            1616.0,
        ),
        (
            r#""drawOrder": [{"offsets": [{"slot": "mask", "offset": -1}]}]"#,
            814.0,
        ),
        (r#""slots": {"mask": {"attachment": [{}]}}"#, 2400.0),
    ] {
        assert_near(area(masked(&ELL, "2", keys)), &[expected]);
    }
}

#[test]
fn any_star_keeps_its_own_area_and_the_pictures_place() {
    for_all(prop::collection::vec(0.5_f32..9.0, 3..24), |radii| {
        let wedge = std::f32::consts::TAU / radii.len() as f32;
        let corner = |(index, radius): (usize, &f32)| {
            (Vec2::from_angle(wedge * index as f32) * radius).to_array()
        };
        let star: Vec<_> = radii.iter().enumerate().flat_map(corner).collect();
        let wedges = radii.iter().zip(radii.iter().cycle().skip(1));
        let expected: f32 = wedges.map(|(a, b)| a * b * wedge.sin() / 2.0).sum();

        let mut instance = masked(&star, "2", "");
        for vertex in &instance.layers().unwrap().vertices {
            let texel = Vec2::new(20.0 + vertex.position.x, 40.0 - vertex.position.y);
            assert_near(
                (vertex.uv * Vec2::new(100.0, 200.0)).to_array(),
                &texel.to_array(),
            );
        }
        assert_near(area(instance), &[1600.0 + expected]);
    });
}

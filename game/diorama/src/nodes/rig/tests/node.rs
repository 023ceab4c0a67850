use super::{playback::CLIPS, *};
use crate::{
    Art, ArtResource, Pin, Rig,
    assets::art::Content,
    prelude::{Graph, Node, Scene, SceneGraph, Vector2, Vector3},
};
use fyrox::scene::{
    base::BaseBuilder, camera::CameraBuilder, pivot::PivotBuilder, transform::TransformBuilder,
};

fn art(sections: &str) -> Art {
    Art {
        content: Content::Skeleton(Arc::new(build(&export(sections), ATLAS).unwrap().0)),
    }
}

fn rig(clip: &str) -> Rig {
    let mut rig = Rig::default();
    *rig.art = Some(ArtResource::new_embedded(art(CLIPS)));
    *rig.clip = clip.into();
    rig
}

fn metres(rig: &Rig) -> [f32; 2] {
    rig.bone_position("b").unwrap().into()
}

#[test]
fn edited_fields_show_with_no_update() {
    let mut rig = rig("a");
    assert_near(metres(&rig), &[0.1, 0.0]);
    (*rig.clip, *rig.time) = ("run".into(), 0.75);
    assert_near(metres(&rig), &[0.75, 0.0]);
    (*rig.pixels_per_metre, rig.look.flip_x) = (25.0, true);
    assert_near(metres(&rig), &[-3.0, 0.0]);
}

#[test]
fn a_clip_asked_for_early_plays_when_the_art_comes_and_outlasts_a_reload() {
    let mut rig = Rig::default();
    assert!(rig.play("run"));
    rig.advance(9.0);
    assert_eq!(rig.bone_position("b"), None);

    let resource = ArtResource::new_embedded(art(CLIPS));
    *rig.art = Some(resource.clone());
    rig.advance(0.25);
    assert_near(metres(&rig), &[0.25, 0.0]);
    *resource.data_ref() = art(&CLIPS.replace("100", "200"));
    assert_near(metres(&rig), &[0.5, 0.0]);
}

#[test]
fn events_carry_their_values_for_one_tick() {
    let mut rig = rig("run");
    rig.advance(0.6);
    let events: Vec<_> = rig
        .events()
        .map(|event| (&*event.name, event.int, &*event.string))
        .collect();
    assert_eq!(events, [("start", 0, ""), ("step", 7, "right")]);
    rig.advance(0.1);
    assert_eq!(rig.events().count(), 0);
}

#[test]
fn a_placed_bone_is_where_it_was_put_however_the_rig_is_flipped() {
    let mut rig = rig("a");
    rig.look.flip_x = true;
    rig.place_bone("b", Some(Vector2::new(2.0, 3.0)));
    assert_near(metres(&rig), &[2.0, 3.0]);
    assert_near(rig.bone_angle("b"), &[10.0]);
}

#[test]
fn bounds_are_in_metres_as_seen() {
    let mut rig = Rig::default();
    *rig.art = Some(ArtResource::new_embedded(art(
        r#""bones": [{"name": "b"}], "slots": [{"name": "s", "bone": "b", "attachment": "plain"}],
        "skins": [{"name": "default", "attachments": {"s": {"plain": {"x": 50, "y": 20}}}}]"#,
    )));
    rig.look.flip_x = true;
    let bounds = rig.bounds().unwrap();
    assert_near(
        [bounds.x(), bounds.y(), bounds.w(), bounds.h()],
        &[-0.6, 0.0, 0.2, 0.4],
    );
}

#[test]
fn a_running_scene_plays_the_rig_and_carries_its_pins() {
    let mut graph = Graph::new();
    let place = TransformBuilder::new()
        .with_local_position(Vector3::z())
        .build();
    let mask = PivotBuilder::new(BaseBuilder::new().with_local_transform(place)).build(&mut graph);
    let mut rig = rig("run");
    rig.pins.push(Pin {
        bone: "b".into(),
        node: mask.to_base(),
    });
    graph.add_node(Node::new(rig));
    graph.update(Vector2::zeros(), 0.5, Default::default());
    assert_near(
        graph[mask].local_transform().position().iter().copied(),
        &[0.5, 0.0, 1.0],
    );
}

#[test]
fn the_editor_is_told_of_a_misspelt_clip() {
    let complaint = |clip| crate::prelude::NodeTrait::validate(&rig(clip), &Scene::new()).err();
    assert_eq!(complaint("run"), None);
    assert_eq!(
        complaint("rnu").unwrap(),
        "There is no clip \"rnu\". The art has: a, b, run."
    );
}

#[test]
fn a_crowd_posed_together_is_posed_as_each_is_alone() {
    let crowd: Vec<_> = (0..1100)
        .map(|index| {
            let mut rig = rig("run");
            *rig.time = index as f32 / 2000.0;
            rig
        })
        .collect();
    Rig::pose_all(crowd.iter());
    for rig in &crowd {
        assert_near(metres(rig), &[*rig.time, 0.0]);
    }
}

#[test]
fn hit_boxes_and_points_are_in_metres_as_seen() {
    let mut rig = Rig::default();
    *rig.art = Some(ArtResource::new_embedded(art(
        r#""bones": [{"name": "b", "x": 100, "rotation": 90}], "slots": [{"name": "s", "bone": "b", "attachment": "fist"}],
        "skins": [{"name": "default", "attachments": {"s": {
                "fist": {"type": "boundingbox", "vertexCount": 4, "vertices": [0, 0, 100, 0, 20, 20, 0, 100]},
                "muzzle": {"type": "point", "x": 50, "rotation": -30}}}},
            {"name": "armed", "attachments": {"s": {"blade": {"type": "boundingbox"}}}}],
        "animations": {"shoot": {"slots": {"s": {"attachment": [{"name": "muzzle"}]}}}}"#,
    )));
    rig.look.flip_x = true;
    let ([fist], [muzzle]) = (&rig.hit_boxes()[..], &rig.points()[..]) else {
        panic!("the default skin has one of each");
    };
    assert_eq!(
        (&*fist.name, fist.shown, &*muzzle.name, muzzle.shown),
        ("fist", true, "muzzle", false)
    );
    assert_near(
        fist.corners.iter().flatten().copied(),
        &[-1.0, 0.0, -1.0, 1.0, -0.8, 0.2, 0.0, 0.0],
    );
    let inside = [[-0.9, 0.1], [-0.95, 0.6], [-0.7, 0.3], [-1.1, 0.1]]
        .map(|point| fist.contains(point.into()));
    assert_eq!(inside, [true, true, false, false]);
    assert_near(
        [muzzle.position.x, muzzle.position.y, muzzle.angle],
        &[-1.0, 0.5, 120.0],
    );

    (*rig.clip, *rig.skin) = ("shoot".into(), "armed".into());
    let shown: Vec<_> = rig.hit_boxes().iter().map(|hit| hit.shown).collect();
    assert_eq!((shown, rig.points()[0].shown), (vec![false, false], true));
}

#[test]
fn physics_trails_behind_a_node_that_moves_across_the_picture() {
    for flip_x in [false, true] {
        let mut graph = Graph::new();
        // It looks along Z, so the right of its picture is towards -X.
        CameraBuilder::new(BaseBuilder::new()).build(&mut graph);
        let mut rig = Rig::default();
        let sections = physics::hair(r#""x": 1, "y": 1, "strength": 0"#, "");
        (*rig.art, rig.look.flip_x) = (Some(ArtResource::new_embedded(art(&sections))), flip_x);
        let rig = graph.add_node(Node::new(rig));
        for position in [Vector3::zeros(), Vector3::new(-0.3, 0.2, 5.0)] {
            graph[rig].local_transform_mut().set_position(position);
            for _ in 0..2 {
                graph.update(Vector2::repeat(100.0), 1.0 / 60.0, Default::default());
            }
        }
        let hair = graph[rig]
            .cast::<Rig>()
            .unwrap()
            .bone_position("hair")
            .unwrap();
        assert_near([hair.x, hair.y], &[-0.3, -0.2]);
    }
}

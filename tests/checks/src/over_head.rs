//! Names, icons and lamps that follow a point of a sprite's picture.

use crate::{Check, Verdict, ensure, picking::body_and_head, picture::*, set::*};
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    scene::{base::BaseBuilder, node::Node, pivot::Pivot},
};
use fyrox_diorama::{Facing, Ground, GroundKind, Label, Panel, PanelBuilder, SpriteAnchorBuilder};
use glam::{IVec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("over-head", over_head, "pixels from the head"),
    Check::new("label", label, "pixels high, and not"),
];

/// A green card of 1 m by 2 m, with a blue head of 4 texels square at its top right.
fn person() -> fyrox_diorama::Card {
    card(art(
        16,
        32,
        |x, y| if x >= 12 && y < 4 { BLUE } else { GREEN },
    ))
}

/// A red label with no visible letters, centred on its node.
fn red_label() -> Panel {
    let text = Label::new("mmm").with_colour(RED).with_outline_colour(RED);
    PanelBuilder::label(BaseBuilder::new(), "")
        .with_label(text)
        .with_background(RED)
        .with_pivot(Vector2::repeat(0.5))
        .with_screen_height(0.1)
        .build_panel()
}

/// The control's label, icon and lamp are plain children, where the head is on a level view.
fn over_head(control: bool) -> Verdict {
    let mut mirrored = being(person());
    mirrored.look.flip_x = true;
    let mut vertical = person();
    *vertical.facing = Facing::Vertical;
    // Each sprite, the bone that is followed, whether it wades, and the steepest pitch.
    let kinds: [(&str, Node, &str, bool, f32); 4] = [
        ("a cut-out", person().into(), "", false, 90.0),
        ("a rig", body_and_head().into(), "head", false, 90.0),
        ("a wading card", mirrored.into(), "", true, 90.0),
        ("a vertical card", vertical.into(), "", false, 50.0),
    ];
    for (name, sprite, bone, wades, steepest) in kinds {
        for orthographic in PROJECTIONS {
            let mut set = Set::tilted(orthographic);
            let floor = set.floor();
            if wades {
                set.place(floor, Vec3::Y * -0.4);
                let water = set.add(Ground::default(), Vec3::ZERO);
                *set.node::<Ground>(water).kind = GroundKind::Water;
                set.node::<Ground>(water).water_colour.a = 0;
                set.node::<Ground>(water).foam_colour.a = 0;
                set.add_under(water, block(vec3(9.0, 0.01, 9.0), GREY), Vec3::ZERO);
            }
            let sprite = set.add(sprite.clone(), vec3(-1.0, 0.0, 0.6));
            let anchor = SpriteAnchorBuilder::new(BaseBuilder::new())
                .with_point(Vector2::new(14.0 / 16.0, 30.0 / 32.0))
                .with_bone(bone);
            let anchor = match control {
                true => set.add_under(sprite, Pivot::default(), vec3(0.375, 1.875, 0.0)),
                false => set.add_under(sprite, anchor.build_node(), Vec3::ZERO),
            };
            follows(&mut set, anchor, steepest)
                .map_err(|why| format!("{name}, orthographic {orthographic}, {why}"))?;
        }
    }
    Ok(())
}

fn follows(set: &mut Set, anchor: Id, steepest: f32) -> Verdict {
    let label = set.add_under(anchor, red_label(), Vec3::ZERO);
    let mut icon = card(art(4, 4, |_, _| YELLOW));
    *icon.facing = Facing::Billboard;
    let icon = set.add_under(anchor, icon, Vec3::ZERO);
    let lamp = set.lamp(Vec3::ZERO, 0.01, BLACK, false);
    set.scene.graph.link_nodes(lamp, anchor);
    // A label that leans back to face the camera must not sink into it.
    let wall = set.add(block(vec3(8.0, 5.0, 0.2), WHITE), vec3(0.0, 2.5, 0.2));

    let mut sizes = Vec::new();
    let views = [
        (0.0, 0.0),
        (0.0, 50.0),
        (70.0, 30.0),
        (200.0, 75.0),
        (0.0, 82.0),
        (30.0, 90.0),
    ];
    for (yaw, pitch) in views.into_iter().filter(|view| view.1 <= steepest) {
        set.show(wall, yaw == 0.0 && pitch <= 50.0);
        set.orbit(Vec3::Y * 0.7, yaw, pitch);
        // This is the first frame after a cut, so no tick has caught up with the camera.
        let tag = set.shoot_without(&[icon]).of(RED);
        let badge = set.shoot_without(&[label]).of(YELLOW);
        let head = set.shoot_without(&[label, icon]).of(BLUE);
        ensure!(head.len() > 15, "at a pitch of {pitch}, the head is hidden");
        let middle = |mask: &Mask| (mask.bounds().0 + mask.bounds().1 + 1).as_vec2() / 2.0;
        let light = set.scene.graph[lamp].global_position();
        let light = set.project(light.into());
        for (what, place) in [
            ("label", middle(&tag)),
            ("icon", middle(&badge)),
            ("lamp", light),
        ] {
            let off = (place - middle(&head)).abs().max_element();
            ensure!(
                off <= 1.0,
                "at a pitch of {pitch}, the {what} is {off:.1} pixels from the head"
            );
        }
        let size = tag.bounds().1 - tag.bounds().0 + 1;
        sizes.push(size);
        ensure!(
            tag.len() == size.element_product() as usize
                && (size - sizes[0]).abs().max_element() <= 1,
            "at a pitch of {pitch}, the label is not whole and square to the camera"
        );
    }
    Ok(())
}

/// A label reads rightly, keeps its size, and shows new text at once. The control is sized in metres.
fn label(control: bool) -> Verdict {
    let mut set = Set::new();
    let text = Label::new("L").with_outline_colour(RED);
    let label = PanelBuilder::label(BaseBuilder::new(), "")
        .with_label(text)
        .with_pivot(Vector2::repeat(0.5))
        .with_screen_height(if control { 0.0 } else { 0.4 });
    let label = set.add(label.build_node(), Vec3::ZERO);
    let wall = set.add(block(vec3(99.0, 99.0, 0.1), BLUE), Vec3::Z * 50.0);
    let height = |mask: &Mask| (mask.bounds().1.y - mask.bounds().0.y + 1).max(0);

    set.place(label, Vec3::Z * 0.6);
    let near = set.shoot();
    let (letter, outline) = (near.of(WHITE), near.of(RED));
    let (low, high) = letter.bounds();
    let heavy = letter.centre() - (low + high + 1).as_vec2() / 2.0;
    ensure!(
        letter.len() > 100 && heavy.x < -2.0 && heavy.y > 2.0,
        "the L is missing, mirrored or upside down"
    );
    let bare = letter.without(&letter.beyond(2, &near.of(BLUE))).len();
    ensure!(
        bare == 0 && near.is(low + IVec2::new(-14, 0), BLUE) && outline.len() > letter.len(),
        "the outline does not part the letter from the wall, or covers too much"
    );

    set.place(label, Vec3::Z * 40.0);
    let (far, near) = (height(&set.shoot().of(WHITE)), height(&letter));
    ensure!(
        (far - near).abs() <= 1,
        "far away it is {far} pixels high, and not {near}"
    );

    set.node::<Panel>(label).label.text = "LL".into();
    let twice = set.shoot().of(WHITE).len() as f32 / letter.len() as f32;
    ensure!((1.6..2.4).contains(&twice), "new text did not show at once");
    set.node::<Panel>(label).label.colour = Color::GREEN;
    ensure!(set.shoot().of(WHITE).is_empty(), "it kept its colour");

    set.place(wall, Vec3::Z * 10.0);
    ensure!(set.shoot().of(GREEN).is_empty(), "it shows through a wall");
    *set.node::<Panel>(label).on_top = true;
    ensure!(!set.shoot().of(GREEN).is_empty(), "on top, a wall hides it");
    set.node::<Panel>(label).label.text.clear();
    let left = set.shoot().unlike(&set.shoot_without(&[label])).len();
    ensure!(left == 0, "with no text, it covers {left} pixels");
    Ok(())
}

//! An interface in the world. The camera is at the origin and looks along +Z, so -X is to the right.

use crate::{Check, Verdict, ensure, picture::*, set::*, tool::held};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        Thickness, UiNode,
        border::BorderBuilder,
        brush::Brush,
        button::{ButtonBuilder, ButtonMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::camera::Camera,
};
use fyrox_diorama::{Panel, PanelPointer, Technique, ViewModel};
use glam::{IVec2, Quat, Vec2, Vec3, vec3};

pub const CHECKS: &[Check] = &[
    Check::new("panel", clicked_where_seen, "clickable but unseen"),
    Check::new("panel-behind-tool", behind_tool, "the panel covers"),
    Check::new("panel-on-tool", on_tool, "the wall hides the screen"),
    Check::without_control(
        "panel-repaints",
        repaints,
        "the engine has no world-space interface to stand in",
    ),
];

/// A blue panel with a red button left of its middle, and the button's face.
fn board(width: f32) -> (Panel, Handle<UiNode>) {
    let mut panel = Panel::default();
    *panel.size = Vector2::new(width, width * 0.625);
    *panel.background = BLUE;
    let context = &mut panel.ui_mut().build_ctx();
    let face = BorderBuilder::new(WidgetBuilder::new().with_background(Brush::Solid(RED).into()))
        .with_stroke_thickness(Thickness::zero().into())
        .build(context);
    let area = WidgetBuilder::new()
        .with_desired_position(Vector2::new(40.0, 60.0))
        .with_width(200.0)
        .with_height(120.0);
    ButtonBuilder::new(area).with_back(face).build(context);
    (panel, face.to_base())
}

/// Those of `pixels` at which a click presses the button.
fn live(set: &mut Set, panel: Id, pixels: &Mask) -> Mask {
    let size = Vector2::new(set.size.0 as f32, set.size.1 as f32);
    let mut pointer = PanelPointer::default();
    let presses = |pixel: &IVec2| {
        let middle = pixel.as_vec2() + Vec2::splat(0.5);
        let ray = set.node::<Camera>(set.camera).make_ray(middle.into(), size);
        for down in [true, false] {
            pointer.update(&set.scene.graph, &ray, down);
        }
        let panel = set.node::<Panel>(panel);
        let messages = std::iter::from_fn(|| panel.poll_message());
        messages
            .filter(|message| message.data() == Some(&ButtonMessage::Click))
            .count()
            == 1
    };
    pixels.iter().filter(presses).collect()
}

/// Clicks land on the red pixels, and on no others near `button`.
fn clicks_match(set: &mut Set, panel: Id, button: &Mask, seen: &Mask) -> Verdict {
    let (low, high) = button.bounds();
    let near = Mask::around((low + high) / 2, (high - low).max_element() / 2 + 4);
    let off = live(set, panel, &near).mismatch(seen);
    ensure!(
        off == 0,
        "{off} pixels are clickable but unseen, or the reverse"
    );
    Ok(())
}

/// Control: the pillar is drawn forward, which the pointer takes for glass.
fn clicked_where_seen(control: bool) -> Verdict {
    let mut set = Set::new();
    let panel = set.add(board(2.0).0, Vec3::Z * 2.6);
    set.turn(panel, Quat::from_rotation_y(2.6));
    let shape = if control { pane } else { block };
    let pillar = set.add(shape(vec3(0.3, 4.0, 0.1), GREY), vec3(0.35, 0.0, 1.5));

    let picture = set.shoot();
    let (seen, whole) = (picture.of(RED), set.shoot_without(&[pillar]).of(RED));
    let share = seen.len() as f32 / whole.len() as f32;
    ensure!(
        (0.25..0.75).contains(&share),
        "{share:.2} of the button shows"
    );
    ensure!(whole.centre().x < 160.0, "the panel is mirrored");
    set.update(0.0);
    clicks_match(&mut set, panel, &whole, &seen)
}

/// A panel that crosses the tool, nearer than its far end.
fn behind_tool(control: bool) -> Verdict {
    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = held(&mut set);
    let panel = set.add(board(1.5).0, Vec3::Z * 0.3);
    let (both, alone) = (set.shoot(), set.shoot_without(&[panel]));
    let barrel = alone.matching(|[_, green, _]| green > 128);
    let behind = set.shoot_without(&[tool]).unlike(&alone).and(&barrel);
    ensure!(behind.len() > 500, "the two hardly overlap");
    let covered = both.unlike(&alone).and(&barrel).len();
    ensure!(
        covered == 0,
        "the panel covers {covered} pixels of the tool"
    );
    Ok(())
}

/// The screen of a left-handed tool with a view of its own, inside a wall.
fn on_tool(control: bool) -> Verdict {
    let mut set = Set::new().without(Technique::ViewModel, control);
    let tool = set.add_under(set.camera, ViewModel::default(), vec3(-0.3, -0.1, 0.9));
    *set.node::<ViewModel>(tool).fov = Some(50.0);
    *set.node::<ViewModel>(tool).left_handed = true;
    let panel = set.add_under(tool, board(0.3).0, Vec3::ZERO);
    set.add(block(vec3(9.0, 9.0, 2.0), GREY), Vec3::Z * 1.3);

    let picture = set.shoot();
    let (button, rest) = (picture.of(RED), picture.of(BLUE));
    ensure!(button.len() > 200, "the wall hides the screen");
    ensure!(
        rest.centre().x < 160.0,
        "the screen is not in the left hand"
    );
    ensure!(
        button.centre().x < rest.centre().x,
        "the screen is mirrored"
    );
    clicks_match(&mut set, panel, &button, &button)
}

/// A screenshot shows the interface as it is now.
fn repaints() -> Verdict {
    let mut set = Set::new();
    let (panel, face) = board(2.0);
    let panel = set.add(panel, Vec3::Z * 2.0);
    let before = set.shoot().of(RED);
    let paint = WidgetMessage::Background(Brush::Solid(GREEN).into());
    set.node::<Panel>(panel).ui_mut().send(face, paint);
    let after = set.shoot().of(GREEN);
    ensure!(
        !before.is_empty() && after.mismatch(&before) == 0,
        "the button kept its colour"
    );
    Ok(())
}

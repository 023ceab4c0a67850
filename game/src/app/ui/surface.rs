//! Keeps fyrox-ui's widgets in step with a [`View`], and finds the items among them.

use super::{
    Item,
    view::{Kind, Paint, Role, Shape, View},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        font::{BUILT_IN_BOLD, BUILT_IN_FONT},
        formatted_text::WrapMode,
        image::ImageBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
};
use glam::Vec2;

/// The widgets of the last view shown.
#[derive(Default)]
pub struct Surface {
    roots: Vec<Mounted>,
    frame: Vector2<f32>,
}

struct Mounted {
    widget: Handle<UiNode>,
    painted: Handle<UiNode>,
    shape: Shape,
    paint: Paint,
    role: Role,
    children: Vec<Mounted>,
}

/// A window's size in the views' own pixels: at least 1100x720, with the window's shape.
pub fn room(frame: Vector2<f32>) -> Vec2 {
    Vec2::from(frame) / scale(frame)
}

fn scale(frame: Vector2<f32>) -> f32 {
    (frame.x / 1100.0).min(frame.y / 720.0).max(0.1)
}

impl Surface {
    /// Shows `view` over a window of `frame` pixels, changing only the widgets that differ.
    pub fn show(&mut self, ui: &mut UserInterface, view: View, frame: Vector2<f32>) {
        if self.frame != frame {
            self.roots
                .drain(..)
                .for_each(|root| ui.send(root.widget, WidgetMessage::Remove));
            self.frame = frame;
        }
        let (room, root) = (room(frame), ui.root());
        let view = View::layers([view]).size(room.x, room.y);
        reconcile(ui, root, &mut self.roots, vec![view], scale(frame));
    }

    /// Every item on screen, and its place in pixels, in the order in which they were given.
    pub fn items(&self, ui: &UserInterface) -> Vec<(Item, Rect<f32>)> {
        let item = |(role, bounds)| {
            if let Role::Item(item) = role {
                Some((item, bounds))
            } else {
                None
            }
        };
        self.roles(ui).into_iter().filter_map(item).collect()
    }

    /// The innermost item under `point`.
    pub fn item_at(&self, ui: &UserInterface, point: Vec2) -> Option<Item> {
        let mut items = self.items(ui).into_iter();
        items
            .rfind(|(_, bounds)| bounds.contains(point.into()))
            .map(|(item, _)| item)
    }

    /// Whether a click at `point` belongs to the interface.
    pub fn covers(&self, ui: &UserInterface, point: Vec2) -> bool {
        self.roles(ui)
            .iter()
            .any(|(_, bounds)| bounds.contains(point.into()))
    }

    /// How far along `item`'s track `point` is: 0 and 1 at its ends, and beyond them outside it.
    pub fn along_track(&self, ui: &UserInterface, item: Item, point: Vec2) -> Option<f32> {
        let (_, track) = self
            .roles(ui)
            .into_iter()
            .find(|&(role, _)| role == Role::Track(item))?;
        Some((point.x - track.x()) / track.w().max(1.0))
    }

    /// The item that lies next in `direction`, with Y down.
    pub fn neighbour(&self, ui: &UserInterface, from: Item, direction: Vec2) -> Option<Item> {
        let items = self.items(ui);
        let (_, here) = *items.iter().find(|&&(item, _)| item == from)?;
        let costs = items.iter().filter_map(|&(item, there)| {
            let offset = Vec2::from(there.center() - here.center());
            let gap = offset.abs() - Vec2::from(there.size + here.size) / 2.0;
            let (ahead, aside) = (
                gap.dot(direction.abs()),
                gap.dot(direction.perp().abs()).max(0.0),
            );
            let cost = ahead + 4.0 * aside + 0.01 * offset.length();
            (offset.dot(direction) > 0.0 && ahead > -2.0).then_some((item, cost))
        });
        costs
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(item, _)| item)
    }

    fn roles(&self, ui: &UserInterface) -> Vec<(Role, Rect<f32>)> {
        let (mut found, mut left) = (Vec::new(), Vec::from_iter(&self.roots));
        while let Some(mounted) = left.pop() {
            if mounted.role != Role::None {
                found.push((mounted.role, ui.node(mounted.widget).screen_bounds()));
            }
            left.extend(mounted.children.iter().rev());
        }
        found
    }
}

/// Keeps the children up to the first whose shape has changed, and builds the rest anew.
fn reconcile(
    ui: &mut UserInterface,
    parent: Handle<UiNode>,
    mounted: &mut Vec<Mounted>,
    views: Vec<View>,
    scale: f32,
) {
    let kept = mounted
        .iter()
        .zip(&views)
        .take_while(|(old, new)| old.shape == new.shape)
        .count();
    for old in mounted.drain(kept..) {
        ui.send(old.widget, WidgetMessage::Remove);
    }
    for (
        index,
        View {
            shape,
            paint,
            role,
            children,
        },
    ) in views.into_iter().enumerate()
    {
        if let Some(old) = mounted.get_mut(index) {
            repaint(ui, old.painted, &old.paint, &paint, scale);
            (old.paint, old.role) = (paint, role);
        } else {
            let [widget, painted] = build(&mut ui.build_ctx(), &shape, &paint, scale);
            ui.send(widget, WidgetMessage::LinkWith(parent));
            mounted.push(Mounted {
                widget,
                painted,
                shape,
                paint,
                role,
                children: Vec::new(),
            });
        }
        let this = &mut mounted[index];
        reconcile(ui, this.widget, &mut this.children, children, scale);
    }
}

/// To fyrox-ui, a length of NaN is automatic and one of zero is neither that nor nothing.
fn length(length: Option<f32>, scale: f32) -> f32 {
    length.map_or(f32::NAN, |length| (length * scale).round().max(1.0))
}

fn repaint(ui: &UserInterface, widget: Handle<UiNode>, old: &Paint, new: &Paint, scale: f32) {
    if old.fill != new.fill {
        ui.send(widget, WidgetMessage::Background(new.fill.clone().into()));
    }
    if old.ink != new.ink {
        ui.send(
            widget,
            WidgetMessage::Foreground(Brush::Solid(new.ink).into()),
        );
    }
    if old.text != new.text {
        ui.send(widget, TextMessage::Text(new.text.clone()));
    }
    if old.width != new.width {
        ui.send(widget, WidgetMessage::Width(length(new.width, scale)));
    }
}

/// Returns the widget to place, and the one to paint. They differ only for text.
fn build(ctx: &mut BuildContext, shape: &Shape, paint: &Paint, scale: f32) -> [Handle<UiNode>; 2] {
    let [left, top, right, bottom] = shape.margin.map(|side| (side * scale).round());
    let placed = |widget: WidgetBuilder| {
        widget
            .with_height(length(shape.height, scale))
            .with_margin(Thickness {
                left,
                top,
                right,
                bottom,
            })
            .with_horizontal_alignment(shape.across)
            .with_vertical_alignment(shape.down)
    };
    let plain = || WidgetBuilder::new().with_clip_to_bounds(false);
    let painted = plain()
        .with_width(length(paint.width, scale))
        .with_background(paint.fill.clone().into())
        .with_foreground(Brush::Solid(paint.ink).into());
    let widget = match &shape.kind {
        Kind::Panel { radius, stroke } => BorderBuilder::new(placed(painted))
            .with_corner_radius((radius * scale).into())
            .with_pad_by_corner_radius(false)
            .with_stroke_thickness(Thickness::uniform((stroke * scale).ceil()).into())
            .build(ctx)
            .to_base(),
        &Kind::Stack(orientation) => stack(ctx, placed(painted), orientation),
        Kind::Picture { texture, region } => ImageBuilder::new(placed(painted))
            .with_texture(texture.clone())
            .with_uv_rect(*region)
            .with_sync_with_texture_size(false)
            .build(ctx)
            .to_base(),
        &Kind::Text {
            size,
            bold,
            wrap,
            align,
        } => {
            let text = TextBuilder::new(painted)
                .with_text(&paint.text)
                .with_font(if bold { &BUILT_IN_BOLD } else { &BUILT_IN_FONT }.resource())
                .with_font_size((size * scale).round().max(2.0).into())
                .with_wrap(if wrap {
                    WrapMode::Word
                } else {
                    WrapMode::NoWrap
                })
                .with_horizontal_text_alignment(align)
                .build(ctx);
            ctx[text]
                .formatted_text
                .get_mut()
                .set_line_space((size * scale * 0.28).round());
            // A text claims all the room that it is offered. Stacks offer it endless room, in
            // which it asks for only what it needs.
            let row = stack(ctx, plain().with_child(text), Orientation::Horizontal);
            return [
                stack(ctx, placed(plain().with_child(row)), Orientation::Vertical),
                text.to_base(),
            ];
        }
    };
    [widget; 2]
}

fn stack(
    ctx: &mut BuildContext,
    widget: WidgetBuilder,
    orientation: Orientation,
) -> Handle<UiNode> {
    StackPanelBuilder::new(widget)
        .with_orientation(orientation)
        .build(ctx)
        .to_base()
}

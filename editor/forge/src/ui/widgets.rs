//! Short names for fyrox-ui's builders, so that a page reads as the tree that it is.

use fyrox::{
    core::{
        algebra::Vector2,
        color::Color,
        pool::{Handle, ObjectOrVariant},
    },
    gui::{
        BuildContext, HorizontalAlignment as Across, Orientation, Thickness, UiNode, UserInterface,
        VerticalAlignment as Down,
        border::BorderBuilder,
        brush::Brush,
        decorator::DecoratorBuilder,
        font::BUILT_IN_BOLD,
        formatted_text::{FormattedText, WrapMode},
        stack_panel::StackPanelBuilder,
        text::{Text, TextBuilder},
        widget::WidgetBuilder,
    },
};

/// A widget that is yet to be built.
pub struct Widget(Box<Build>);
type Build = dyn FnOnce(&mut BuildContext) -> Handle<UiNode>;

/// Where a widget sits in the room that its parent gives it.
#[derive(Clone, Copy)]
pub enum Corner {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

/// A builder that holds `children`, and does not clip the tails of their letters.
pub fn holding(ctx: &mut BuildContext, children: Vec<Widget>) -> WidgetBuilder {
    let children = Vec::from_iter(children.into_iter().map(|child| child.build(ctx)));
    WidgetBuilder::new()
        .with_clip_to_bounds(false)
        .with_children(children)
}

fn border(widget: WidgetBuilder, radius: f32, stroke: f32) -> BorderBuilder {
    BorderBuilder::new(widget)
        .with_corner_radius(radius.into())
        .with_pad_by_corner_radius(false)
        .with_stroke_thickness(Thickness::uniform(stroke).into())
}

/// Children on top of each other, on a plate with round corners and an edge of a pixel.
pub fn edged(fill: impl Into<Brush>, radius: f32, edge: Color, children: Vec<Widget>) -> Widget {
    let fill = fill.into();
    Widget::new(move |ctx| {
        let widget = holding(ctx, children)
            .with_background(fill.into())
            .with_foreground(Brush::Solid(edge).into());
        border(widget, radius, f32::from(edge.a > 0)).build(ctx)
    })
}

pub fn plate(fill: impl Into<Brush>, radius: f32, children: Vec<Widget>) -> Widget {
    edged(fill, radius, Color::TRANSPARENT, children)
}

pub fn layers(children: Vec<Widget>) -> Widget {
    plate(Color::TRANSPARENT, 0.0, children)
}

/// A plate with one colour at rest, one in focus and one while it is pressed.
pub fn decorator(colours: [Color; 3], radius: f32, children: Vec<Widget>) -> Widget {
    let [rest, lit, pressed] = colours.map(Brush::Solid);
    Widget::new(move |ctx| {
        let widget = holding(ctx, children).with_foreground(Brush::transparent().into());
        DecoratorBuilder::new(border(widget, radius, 0.0))
            .with_normal_brush(rest.clone().into())
            .with_hover_brush(rest.into())
            .with_selected_brush(lit.into())
            .with_pressed_brush(pressed.into())
            .build(ctx)
    })
}

pub fn row(gap: f32, children: Vec<Widget>) -> Widget {
    stack(Orientation::Horizontal, [gap, 0.0], children)
}

pub fn column(gap: f32, children: Vec<Widget>) -> Widget {
    stack(Orientation::Vertical, [0.0, gap], children)
}

fn stack(orientation: Orientation, [x, y]: [f32; 2], mut children: Vec<Widget>) -> Widget {
    let rest = children.split_off(1).into_iter();
    children.extend(rest.map(|child| child.margins([x, y, 0.0, 0.0])));
    Widget::new(move |ctx| {
        let widget = holding(ctx, children);
        StackPanelBuilder::new(widget)
            .with_orientation(orientation)
            .build(ctx)
    })
}

/// A text claims all the room that it is offered. A row in a column offers it endless room, in
/// which it asks for only what it needs.
pub fn fitted(content: Widget) -> Widget {
    column(0.0, vec![row(0.0, vec![content])])
}

pub fn text(words: &str, size: f32, colour: Color) -> Widget {
    let words = words.to_owned();
    let text = Widget::new(move |ctx| {
        let widget = holding(ctx, vec![]).with_foreground(Brush::Solid(colour).into());
        TextBuilder::new(widget)
            .with_text(words)
            .with_font_size(size.into())
            .build(ctx)
    });
    text.format(move |text| text.set_line_space((size * 0.28).round()))
}

impl Widget {
    pub fn new<T: ObjectOrVariant<UiNode>>(
        build: impl FnOnce(&mut BuildContext) -> Handle<T> + 'static,
    ) -> Self {
        Self(Box::new(|ctx| build(ctx).to_base()))
    }

    pub fn build(self, ctx: &mut BuildContext) -> Handle<UiNode> {
        self.0(ctx)
    }

    /// An interface that holds this widget alone.
    pub fn into_interface(self) -> UserInterface {
        let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
        self.build(&mut ui.build_ctx());
        ui
    }

    pub fn with(self, change: impl FnOnce(&mut UiNode) + 'static) -> Self {
        Self::new(|ctx| {
            let handle = self.build(ctx);
            change(&mut ctx[handle]);
            handle
        })
    }

    fn format(
        self,
        change: impl FnOnce(&mut FormattedText) -> &mut FormattedText + 'static,
    ) -> Self {
        self.with(|widget| {
            let text = widget.cast_mut::<Text>().expect("only a text is formatted");
            change(text.formatted_text.get_mut());
        })
    }

    /// The name by which the game finds it.
    pub fn named(self, name: &str) -> Self {
        let name = name.to_owned();
        self.with(|widget| _ = widget.set_name(name))
    }

    pub fn bold(self) -> Self {
        self.format(|text| text.set_font(BUILT_IN_BOLD.resource()))
    }

    /// Centres each line of a text.
    pub fn centred(self) -> Self {
        self.format(|text| text.set_horizontal_alignment(Across::Center))
    }

    /// Breaks a text into lines of this width.
    pub fn wrap(self, width: f32) -> Self {
        self.format(|text| text.set_wrap(WrapMode::Word))
            .width(width)
    }

    /// Lets a text grow to this width before it wraps.
    pub fn wrap_beyond(self, width: f32) -> Self {
        self.format(|text| text.set_wrap(WrapMode::Word))
            .with(move |widget| widget.max_size.x = width)
    }

    pub fn width(self, width: f32) -> Self {
        self.with(move |widget| *widget.width = width)
    }

    pub fn height(self, height: f32) -> Self {
        self.with(move |widget| *widget.height = height)
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Adds room to the left and right, and above and below.
    pub fn margin(self, x: f32, y: f32) -> Self {
        self.margins([x, y, x, y])
    }

    /// Adds room to the left, above, to the right and below.
    pub fn margins(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        self.with(move |widget| {
            let margin = &mut *widget.margin;
            margin.left += left;
            margin.top += top;
            margin.right += right;
            margin.bottom += bottom;
        })
    }

    pub fn at(self, corner: Corner) -> Self {
        self.with(move |widget| {
            let index = corner as usize;
            *widget.horizontal_alignment = [Across::Left, Across::Center, Across::Right][index % 3];
            *widget.vertical_alignment = [Down::Top, Down::Center, Down::Bottom][index / 3];
        })
    }

    /// Against one side, from top to bottom.
    pub fn along(self, side: Corner) -> Self {
        self.at(side)
            .with(|widget| *widget.vertical_alignment = Down::Stretch)
    }

    /// Lets clicks through to the game.
    pub fn intangible(self) -> Self {
        self.with(|widget| *widget.hit_test_visibility = false)
    }

    pub fn hidden(self) -> Self {
        self.with(|widget| _ = widget.set_visibility(false))
    }
}

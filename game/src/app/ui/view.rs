//! A screen, described as plain data. [`Surface`](super::Surface) turns it into fyrox-ui widgets.
//!
//! Lengths are in pixels of a 1280x720 window, and are scaled to the real one.

use super::Item;
use fyrox::{
    core::{color::Color, math::Rect},
    gui::{HorizontalAlignment as Across, Orientation, VerticalAlignment as Down, brush::Brush},
    resource::texture::TextureResource,
};

/// One widget and its children.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub(super) shape: Shape,
    pub(super) paint: Paint,
    pub(super) role: Role,
    pub(super) children: Vec<View>,
}

/// What a widget is built with. A change here builds it anew.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shape {
    pub kind: Kind,
    pub height: Option<f32>,
    /// Left, top, right and bottom.
    pub margin: [f32; 4],
    pub across: Across,
    pub down: Down,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// Its children lie on top of each other.
    Panel {
        radius: f32,
        stroke: f32,
    },
    Stack(Orientation),
    Text {
        size: f32,
        bold: bool,
        wrap: bool,
        align: Across,
    },
    Picture {
        texture: TextureResource,
        region: Rect<f32>,
    },
}

/// What changes from tick to tick, and is sent to the widget as a message.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Paint {
    pub fill: Brush,
    /// Of the text, or of a panel's edge.
    pub ink: Color,
    pub text: String,
    pub width: Option<f32>,
}

/// What a widget means to the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    None,
    /// Keeps clicks from the game behind it.
    Backing,
    Item(Item),
    /// The part of an item along which its value is dragged.
    Track(Item),
}

/// Where a view sits in the room that its parent gives it.
#[derive(Clone, Copy, Debug)]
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

impl View {
    fn new(kind: Kind, children: impl IntoIterator<Item = View>) -> Self {
        Self {
            shape: Shape {
                kind,
                height: None,
                margin: [0.0; 4],
                across: Across::Stretch,
                down: Down::Stretch,
            },
            paint: Paint {
                fill: Brush::transparent(),
                ink: Color::TRANSPARENT,
                text: String::new(),
                width: None,
            },
            role: Role::None,
            children: children.into_iter().collect(),
        }
    }

    /// Children on top of each other, the first at the back.
    pub fn layers(children: impl IntoIterator<Item = View>) -> Self {
        Self::new(
            Kind::Panel {
                radius: 0.0,
                stroke: 0.0,
            },
            children,
        )
    }

    /// Nothing. It holds the place of what comes and goes, so that its neighbours are not rebuilt.
    pub fn empty() -> Self {
        Self::layers([])
    }

    pub fn row(gap: f32, children: impl IntoIterator<Item = View>) -> Self {
        Self::stack(Orientation::Horizontal, 0, gap, children)
    }

    pub fn column(gap: f32, children: impl IntoIterator<Item = View>) -> Self {
        Self::stack(Orientation::Vertical, 1, gap, children)
    }

    fn stack(
        orientation: Orientation,
        side: usize,
        gap: f32,
        children: impl IntoIterator<Item = View>,
    ) -> Self {
        let mut stack = Self::new(Kind::Stack(orientation), children);
        stack
            .children
            .iter_mut()
            .skip(1)
            .for_each(|child| child.shape.margin[side] += gap);
        stack
    }

    /// Plain text: nothing in it is read as markup.
    pub fn text(text: impl Into<String>, size: f32, colour: Color) -> Self {
        let mut view = Self::new(
            Kind::Text {
                size,
                bold: false,
                wrap: false,
                align: Across::Left,
            },
            [],
        );
        (view.paint.text, view.paint.ink) = (text.into(), colour);
        view
    }

    /// A region of a texture, from 0 to 1, stretched over the view.
    pub fn picture(texture: &TextureResource, region: Rect<f32>) -> Self {
        Self::new(
            Kind::Picture {
                texture: texture.clone(),
                region,
            },
            [],
        )
        .fill(Color::WHITE)
    }

    pub fn bold(mut self) -> Self {
        if let Kind::Text { bold, .. } = &mut self.shape.kind {
            *bold = true;
        }
        self
    }

    /// Breaks text into lines no longer than `width`.
    pub fn wrap(mut self, width: f32) -> Self {
        if let Kind::Text { wrap, .. } = &mut self.shape.kind {
            *wrap = true;
        }
        self.width(width)
    }

    /// Centres each line of a text.
    pub fn centred(mut self) -> Self {
        if let Kind::Text { align, .. } = &mut self.shape.kind {
            *align = Across::Center;
        }
        self
    }

    pub fn fill(mut self, fill: impl Into<Brush>) -> Self {
        self.paint.fill = fill.into();
        self
    }

    pub fn rounded(mut self, corner: f32) -> Self {
        if let Kind::Panel { radius, .. } = &mut self.shape.kind {
            *radius = corner;
        }
        self
    }

    pub fn edge(mut self, thickness: f32, colour: Color) -> Self {
        if let Kind::Panel { stroke, .. } = &mut self.shape.kind {
            (*stroke, self.paint.ink) = (thickness, colour);
        }
        self
    }

    pub fn width(mut self, width: f32) -> Self {
        self.paint.width = Some(width);
        self
    }

    pub fn height(mut self, height: f32) -> Self {
        self.shape.height = Some(height);
        self
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Room to the left and right, and above and below.
    pub fn margin(self, x: f32, y: f32) -> Self {
        self.margins([x, y, x, y])
    }

    /// Room to the left, above, to the right and below.
    pub fn margins(mut self, margins: [f32; 4]) -> Self {
        self.shape.margin = margins;
        self
    }

    pub fn at(mut self, corner: Corner) -> Self {
        let index = corner as usize;
        self.shape.across = [Across::Left, Across::Center, Across::Right][index % 3];
        self.shape.down = [Down::Top, Down::Center, Down::Bottom][index / 3];
        self
    }

    /// Against one side, from top to bottom.
    pub fn along(mut self, side: Corner) -> Self {
        self = self.at(side);
        self.shape.down = Down::Stretch;
        self
    }

    /// Makes it something to choose.
    pub fn item(self, item: Item) -> Self {
        Self {
            role: Role::Item(item),
            ..self
        }
    }

    /// Makes it the track of `item`'s slider.
    pub fn track(self, item: Item) -> Self {
        Self {
            role: Role::Track(item),
            ..self
        }
    }

    /// Makes it keep clicks from the game behind it.
    pub fn backing(self) -> Self {
        Self {
            role: Role::Backing,
            ..self
        }
    }
}

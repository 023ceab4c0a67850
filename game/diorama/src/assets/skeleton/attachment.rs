//! What a slot can show. Every kind is a set of vertices that follow bones.

use glam::{Vec2, Vec4};
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Attachment {
    pub slot: usize,
    pub kind: AttachmentKind,
    /// The first of the channel numbers that are added to its points, x and y in turn.
    pub deform: Option<usize>,
}

#[derive(Debug)]
pub(crate) enum AttachmentKind {
    Image(ImageAttachment),
    Path(PathAttachment),
    Clipping(ClippingAttachment),
    /// A polygon for the game's hit tests.
    BoundingBox {
        name: Arc<str>,
        shape: Shape,
    },
    /// A position and an angle in degrees, in the space of the slot's bone.
    Point {
        name: Arc<str>,
        position: Vec2,
        rotation: f32,
    },
}

impl Attachment {
    pub fn image(&self) -> Option<&ImageAttachment> {
        match &self.kind {
            AttachmentKind::Image(image) => Some(image),
            _ => None,
        }
    }

    /// How many points its deform keys can move.
    pub fn point_count(&self) -> usize {
        match &self.kind {
            AttachmentKind::Image(image) => image.frames[0].shape.points.len(),
            AttachmentKind::Path(PathAttachment { shape, .. })
            | AttachmentKind::Clipping(ClippingAttachment { shape, .. })
            | AttachmentKind::BoundingBox { shape, .. } => shape.points.len(),
            AttachmentKind::Point { .. } => 0,
        }
    }
}

/// A textured mesh. A plain picture is a mesh of four points.
#[derive(Debug)]
pub(crate) struct ImageAttachment {
    /// sRGB and alpha.
    pub colour: Vec4,
    /// There is one frame, unless the attachment is a sequence.
    pub frames: Vec<AttachmentFrame>,
    /// The switch that picks the frame.
    pub frame: Option<usize>,
    /// A plain picture's rectangle before the atlas trimmed it. Only measuring uses it.
    pub untrimmed: Option<Shape>,
}

/// One picture of an attachment, and the mesh that it is drawn on.
#[derive(Debug)]
pub(crate) struct AttachmentFrame {
    pub page: usize,
    /// One for each vertex, from the page's top left corner.
    pub uvs: Vec<Vec2>,
    pub shape: Arc<Shape>,
}

/// Cubic Bezier curves joined end to end, for a path constraint to follow.
#[derive(Debug)]
pub(crate) struct PathAttachment {
    /// Three vertices for each knot: the handle before it, the knot, and the handle after it.
    pub shape: Shape,
    /// How many curves join the knots. A path that the animator left unfinished has none.
    pub curves: usize,
    /// Whether a last curve leads back to the first knot.
    pub closed: bool,
    /// The distance from the start to the end of each curve in the setup pose, if the animator
    /// turned constant speed off. Otherwise the curves are measured in every pose.
    pub fixed_lengths: Option<Vec<f32>>,
}

/// A polygon outside which the slots that follow it in the draw order are not drawn.
#[derive(Debug)]
pub(crate) struct ClippingAttachment {
    pub shape: Shape,
    /// The last slot that it clips. With none, it clips to the end of the draw order.
    pub last_slot: Option<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Shape {
    /// Only an image has triangles.
    pub triangles: Vec<[u32; 3]>,
    /// Without weights, one for each vertex, in the space of the slot's bone.
    /// With them, one for each weight, in the space of that weight's bone.
    pub points: Vec<Vec2>,
    pub weights: Vec<Weight>,
}

/// How much one bone moves a vertex.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Weight {
    pub bone: usize,
    pub share: f32,
    pub ends_vertex: bool,
}

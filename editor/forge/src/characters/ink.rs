//! Turns SVG paths into inked, cel-shaded pictures. Lengths are centimetres, and y is up.

use glam::Vec2;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, LineJoin, Mask, Paint, Path, PathBuilder, PathSegment, Pixmap, Stroke,
    Transform,
};

/// A colour in warm light, and the same in cool shade, each as `0xrrggbb`.
#[derive(Clone, Copy, PartialEq)]
pub struct Tone(pub u32, pub u32);

pub const INK: u32 = 0x1c1426;
pub const LIGHT: u32 = 0xfff1d0;
pub const NIGHT: Tone = Tone(0x3b2550, 0x261a38);
pub const PLUM: Tone = Tone(0x7a4796, 0x472a66);
pub const INDIGO: Tone = Tone(0x526bc4, 0x323f80);
pub const TEAL: Tone = Tone(0x43ab9b, 0x276a72);
pub const ICE: Tone = Tone(0xa8e6e2, 0x5b9fc0);
pub const MOSS: Tone = Tone(0x8fba55, 0x4f7f4a);
pub const SAND: Tone = Tone(0xe8c987, 0xb48a6c);
pub const AMBER: Tone = Tone(0xffc251, 0xdb7c30);
pub const CORAL: Tone = Tone(0xe85c4d, 0xa3334f);
pub const BLUSH: Tone = Tone(0xf7a982, 0xd06a66);
pub const CREAM: Tone = Tone(LIGHT, 0xc8b2bb);
pub const WOOD: Tone = Tone(0xa96a41, 0x663a48);

/// Towards the light. It is nearly overhead, so a mirrored figure is still lit rightly.
const SUN: Vec2 = Vec2::new(0.5, 0.86);

pub fn oval(x: f32, y: f32, across: f32, up: f32) -> String {
    let arc = format!("A{across} {up} 0 1 0");
    format!(
        "M{} {y} {arc} {} {y} {arc} {} {y}Z",
        x - across,
        x + across,
        x - across
    )
}

pub fn disc(x: f32, y: f32, radius: f32) -> String {
    oval(x, y, radius, radius)
}

/// One picture of a character, as shapes painted in order.
#[derive(Clone, Default, PartialEq)]
pub struct Drawing {
    shapes: Vec<Shape>,
}

#[derive(Clone, PartialEq)]
struct Shape {
    path: Path,
    tone: Tone,
    /// The outline's weight, as a share of the character's.
    weight: f32,
    /// How far the shade reaches in from the side away from the light.
    shade: f32,
    /// Other colours inside it, each with the weight of its edge.
    patches: Vec<(Path, Tone, f32)>,
    shadows: Vec<Path>,
}

/// A drawing that starts with one shape.
pub fn shape(path: impl AsRef<str>, tone: Tone) -> Drawing {
    Drawing::default().shape(path, tone)
}

/// A drawing that starts with one flat colour.
pub fn flat(path: impl AsRef<str>, colour: u32) -> Drawing {
    Drawing::default().flat(path, colour)
}

impl Drawing {
    /// An outlined, shaded shape.
    pub fn shape(self, path: impl AsRef<str>, tone: Tone) -> Self {
        self.add(parse(path.as_ref()), tone, 1.0)
    }

    /// A shaded shape with a finer outline.
    pub fn detail(self, path: impl AsRef<str>, tone: Tone) -> Self {
        self.add(parse(path.as_ref()), tone, 0.55)
    }

    /// A colour with no outline and no shade.
    pub fn flat(self, path: impl AsRef<str>, colour: u32) -> Self {
        self.add(parse(path.as_ref()), Tone(colour, colour), 0.0)
    }

    /// Brush strokes of ink that taper to both ends.
    pub fn line(self, path: impl AsRef<str>, width: f32) -> Self {
        self.stroke(path, width, INK)
    }

    /// Brush strokes of a colour.
    pub fn stroke(self, path: impl AsRef<str>, width: f32, colour: u32) -> Self {
        self.add(
            tapered(&parse(path.as_ref()), width),
            Tone(colour, colour),
            0.0,
        )
    }

    /// Sets how deep the last shape's shade is.
    pub fn shade(self, depth: f32) -> Self {
        self.edit(|shape| shape.shade = depth)
    }

    /// Recolours part of the last shape.
    pub fn patch(self, path: impl AsRef<str>, tone: Tone) -> Self {
        self.edit(|shape| shape.patches.push((parse(path.as_ref()), tone, 0.0)))
    }

    /// Recolours part of the last shape, with a line between the colours.
    pub fn band(self, path: impl AsRef<str>, tone: Tone) -> Self {
        self.edit(|shape| shape.patches.push((parse(path.as_ref()), tone, 0.55)))
    }

    /// Puts part of the last shape in shade.
    pub fn shadow(self, path: impl AsRef<str>) -> Self {
        self.edit(|shape| shape.shadows.push(parse(path.as_ref())))
    }

    /// The same drawing, moved.
    pub fn moved(mut self, x: f32, y: f32) -> Self {
        for shape in &mut self.shapes {
            let patches = shape.patches.iter_mut().map(|patch| &mut patch.0);
            for path in patches.chain(&mut shape.shadows).chain([&mut shape.path]) {
                *path = path
                    .clone()
                    .transform(Transform::from_translate(x, y))
                    .expect("a finite move");
            }
        }
        self
    }

    fn add(mut self, path: Path, tone: Tone, weight: f32) -> Self {
        let bounds = path.compute_tight_bounds().unwrap_or(path.bounds());
        let shade = 0.22 * bounds.width().min(bounds.height());
        self.shapes.push(Shape {
            path,
            tone,
            weight,
            shade,
            patches: Vec::new(),
            shadows: Vec::new(),
        });
        self
    }

    fn edit(mut self, change: impl FnOnce(&mut Shape)) -> Self {
        change(self.shapes.last_mut().expect("a shape to change"));
        self
    }

    /// Paints it at `density` pixels a centimetre, with outlines `ink` centimetres wide.
    pub fn paint(&self, density: f32, ink: f32) -> Picture {
        let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
        for shape in &self.shapes {
            let bounds = shape
                .path
                .compute_tight_bounds()
                .unwrap_or(shape.path.bounds());
            let margin = 1.5 * ink * shape.weight + 2.0 / density;
            low = low.min(Vec2::new(bounds.left(), bounds.top()) - margin);
            high = high.max(Vec2::new(bounds.right(), bounds.bottom()) + margin);
        }
        let pixels = ((high - low) * density).ceil();
        let high = low + pixels / density;
        let mut canvas = Canvas {
            pixmap: Pixmap::new(pixels.x as u32, pixels.y as u32).expect("a drawing has a size"),
            view: Transform::from_row(
                density,
                0.0,
                0.0,
                -density,
                -low.x * density,
                high.y * density,
            ),
        };
        for shape in &self.shapes {
            canvas.paint(shape, ink);
        }
        Picture {
            pixmap: canvas.pixmap,
            low,
            high,
        }
    }
}

/// A painted drawing, and the corners of the rectangle that it covers.
pub struct Picture {
    pub pixmap: Pixmap,
    pub low: Vec2,
    pub high: Vec2,
}

impl Picture {
    /// The top and bottom of the paint in an upright strip. All run from 0 to 1, from the top left.
    pub fn painted_between(&self, left: f32, right: f32) -> [f32; 2] {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as f32);
        let strip = (left * width as f32) as usize..width.min((right * width as f32) as usize + 1);
        let rows = || {
            self.pixmap
                .pixels()
                .chunks(width)
                .map(|row| row[strip.clone()].iter().any(|pixel| pixel.alpha() > 0))
        };
        let top = rows().position(|painted| painted).unwrap_or(0) as f32 - 2.0;
        let bottom = rows().rposition(|painted| painted).unwrap_or(0) as f32 + 3.0;
        [top, bottom].map(|row| (row / height).clamp(0.0, 1.0))
    }
}

struct Canvas {
    pixmap: Pixmap,
    view: Transform,
}

impl Canvas {
    fn paint(&mut self, shape: &Shape, ink: f32) {
        if shape.weight == 0.0 && shape.patches.is_empty() {
            return self.fill(&shape.path, shape.tone.0, None);
        }
        // A second outline, pushed away from the light, swells the line in the shade.
        let width = ink * shape.weight;
        self.outline(&shape.path, 1.5 * width, Vec2::ZERO, None);
        self.outline(&shape.path, 1.8 * width, -SUN * 0.5 * width, None);

        let inside = self.mask(&shape.path, Vec2::ZERO);
        let mut lit = self.mask(&shape.path, SUN * shape.shade);
        combine(&mut lit, &inside, u8::min);
        for shadow in &shape.shadows {
            combine(&mut lit, &self.mask(shadow, Vec2::ZERO), |lit, shadow| {
                lit.saturating_sub(shadow)
            });
        }
        let mut rim = self.mask(&shape.path, -SUN * 0.75 * width);
        combine(&mut rim, &lit, |inner, lit| {
            lit.saturating_sub(inner) / 5 * 2
        });

        self.fill(&shape.path, shape.tone.1, None);
        self.fill(&shape.path, shape.tone.0, Some(&lit));
        for (path, tone, weight) in &shape.patches {
            self.fill(path, tone.1, Some(&inside));
            self.fill(path, tone.0, Some(&lit));
            self.outline(path, weight * ink, Vec2::ZERO, Some(&inside));
        }
        if shape.tone != NIGHT {
            self.fill(&shape.path, LIGHT, Some(&rim));
        }
    }

    fn fill(&mut self, path: &Path, colour: u32, mask: Option<&Mask>) {
        self.pixmap
            .fill_path(path, &paint_of(colour), FillRule::Winding, self.view, mask);
    }

    fn outline(&mut self, path: &Path, width: f32, shift: Vec2, mask: Option<&Mask>) {
        if width > 0.0 {
            let stroke = Stroke {
                width,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            self.pixmap.stroke_path(
                path,
                &paint_of(INK),
                &stroke,
                self.view.pre_translate(shift.x, shift.y),
                mask,
            );
        }
    }

    fn mask(&self, path: &Path, shift: Vec2) -> Mask {
        let mut mask =
            Mask::new(self.pixmap.width(), self.pixmap.height()).expect("a canvas has a size");
        mask.fill_path(
            path,
            FillRule::Winding,
            true,
            self.view.pre_translate(shift.x, shift.y),
        );
        mask
    }
}

fn combine(mask: &mut Mask, other: &Mask, rule: impl Fn(u8, u8) -> u8) {
    for (own, &other) in mask.data_mut().iter_mut().zip(other.data()) {
        *own = rule(*own, other);
    }
}

fn paint_of(colour: u32) -> Paint<'static> {
    let [_, red, green, blue] = colour.to_be_bytes();
    let mut paint = Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, 255));
    paint
}

fn parse(text: &str) -> Path {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(text) {
        match segment.unwrap_or_else(|error| panic!("{error} in {text:?}")) {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => path.cubic_to(
                x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32,
            ),
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
        .unwrap_or_else(|| panic!("{text:?} is no path"))
}

/// The outline of a brush stroke along each part of `path`.
fn tapered(path: &Path, width: f32) -> Path {
    let mut outline = PathBuilder::new();
    for points in flattened(path) {
        let last = points.len() - 1;
        let edge = |index: usize, side: f32| {
            let along = (points[(index + 1).min(last)] - points[index.saturating_sub(1)])
                .normalize_or_zero();
            let share = index as f32 / last as f32;
            points[index]
                + along.perp() * side * width / 2.0 * (4.0 * share * (1.0 - share)).powf(0.7)
        };
        outline.move_to(points[0].x, points[0].y);
        let (out, back) = (
            (1..=last).map(|index| edge(index, 1.0)),
            (1..last).rev().map(|index| edge(index, -1.0)),
        );
        out.chain(back)
            .for_each(|point| outline.line_to(point.x, point.y));
        outline.close();
    }
    outline.finish().expect("a stroke has a length")
}

fn flattened(path: &Path) -> Vec<Vec<Vec2>> {
    const STEPS: usize = 16;
    let mut lines: Vec<Vec<Vec2>> = Vec::new();
    for segment in path.segments() {
        let handles = match segment {
            PathSegment::MoveTo(point) => {
                lines.push(vec![Vec2::new(point.x, point.y)]);
                continue;
            }
            PathSegment::LineTo(end) => vec![end],
            PathSegment::QuadTo(handle, end) => vec![handle, end],
            PathSegment::CubicTo(first, second, end) => vec![first, second, end],
            PathSegment::Close => continue,
        };
        let line = lines.last_mut().expect("a path starts with a move");
        let start = line[line.len() - 1];
        line.extend((1..=STEPS).map(|step| {
            // De Casteljau's construction.
            let mut points: Vec<_> = [start]
                .into_iter()
                .chain(handles.iter().map(|at| Vec2::new(at.x, at.y)))
                .collect();
            while points.len() > 1 {
                points = points
                    .windows(2)
                    .map(|pair| pair[0].lerp(pair[1], step as f32 / STEPS as f32))
                    .collect();
            }
            points[0]
        }));
    }
    lines
}

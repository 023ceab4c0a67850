//! Tiled's shapes as the colliders of one static 2D body, whose (x, y) is the ground's (x, z).

use crate::import::{limits::Limit, prefab::Prefab};
use fyrox::{
    core::algebra::{UnitQuaternion, Vector3},
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::RigidBodyBuilder,
        },
        rigidbody::RigidBodyType,
        transform::TransformBuilder,
    },
};
use glam::{Affine2, Mat2, Vec2, vec2};
use std::f32::consts::TAU;
use tiled::ObjectShape;

/// Before neighbouring boxes are joined.
const SHAPES: Limit = Limit::new("collision shapes", 1 << 21);
/// Lengths that differ by less than this many pixels are the same.
const CLOSE: f32 = 0.01;
const ELLIPSE_CORNERS: usize = 12;

/// What a collider is called, and whether it only senses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role<'a> {
    Wall,
    Sensor(&'a str),
}

/// Colliders so far, in the map's pixels.
#[derive(Default)]
pub(super) struct Colliders {
    /// The lowest and highest corners of walls that are not turned. Neighbours will be joined.
    boxes: Vec<[Vec2; 2]>,
    others: Vec<(SimpleShape, Option<String>)>,
}

#[derive(Clone, Copy)]
pub(super) enum SimpleShape {
    Box {
        centre: Vec2,
        half: Vec2,
        angle: f32,
    },
    Ball {
        centre: Vec2,
        radius: f32,
    },
    Triangle([Vec2; 3]),
    Segment([Vec2; 2]),
}

impl SimpleShape {
    fn between([low, high]: [Vec2; 2]) -> Self {
        Self::Box {
            centre: low.midpoint(high),
            half: (high - low) / 2.0,
            angle: 0.0,
        }
    }

    /// The corners of the box that holds it.
    pub fn bounds(&self) -> [Vec2; 2] {
        match *self {
            Self::Box {
                centre,
                half,
                angle,
            } => {
                let half = Mat2::from_angle(angle).abs() * half;
                [centre - half, centre + half]
            }
            Self::Ball { centre, radius } => [centre - radius, centre + radius],
            Self::Triangle([a, b, c]) => [a.min(b).min(c), a.max(b).max(c)],
            Self::Segment([a, b]) => [a.min(b), a.max(b)],
        }
    }

    /// Whether it comes within about half a `cell` of a point that is near its bounds.
    pub fn nears(&self, point: Vec2, cell: Vec2) -> bool {
        let reach = cell.max_element() / 2.0;
        let beside = |from: Vec2, to: Vec2| (to - from).normalize_or_zero().perp_dot(point - from);
        match *self {
            Self::Box {
                centre,
                half,
                angle,
            } => {
                let offset = Vec2::from_angle(-angle).rotate(point - centre);
                offset.abs().cmple(half + reach).all()
            }
            Self::Ball { centre, radius } => centre.distance(point) < radius + reach,
            Self::Triangle([a, b, c]) => {
                let inwards = (b - a).perp_dot(c - a).signum();
                let sides = [beside(a, b), beside(b, c), beside(c, a)];
                sides.iter().all(|side| side * inwards > -reach)
            }
            Self::Segment([a, b]) => beside(a, b).abs() < reach,
        }
    }
}

impl Colliders {
    /// Every shape that is no sensor.
    pub fn walls(&self) -> impl Iterator<Item = SimpleShape> {
        let others = self.others.iter().filter(|(_, sensor)| sensor.is_none());
        let boxes = self.boxes.iter().copied().map(SimpleShape::between);
        boxes.chain(others.map(|(shape, _)| *shape))
    }

    /// Adds a shape, which `place` takes from its own units to the map's pixels.
    pub fn add(&mut self, shape: &ObjectShape, place: Affine2, role: Role) -> Result<(), String> {
        SHAPES.check(self.boxes.len() + self.others.len())?;
        let sensor = match role {
            Role::Wall => None,
            Role::Sensor(name) => Some(name.to_owned()),
        };
        for shape in simple_shapes(shape, place) {
            match shape {
                SimpleShape::Box {
                    centre,
                    half,
                    angle,
                } if sensor.is_none() && (2.0 * angle).sin().abs() < 1e-5 => {
                    let half = Vec2::from_angle(angle).rotate(half).abs();
                    let snap = |corner: Vec2| (corner * 64.0).round() / 64.0 + 0.0;
                    self.boxes.push([snap(centre - half), snap(centre + half)]);
                }
                shape => self.others.push((shape, sensor.clone())),
            }
        }
        Ok(())
    }

    /// Adds the body to the prefab, if there is any collider, and returns how many there are.
    pub fn finish(self, prefab: &mut Prefab, pixels_per_metre: f32) -> Result<usize, String> {
        let boxes = join(join(self.boxes, 0), 1).into_iter();
        let boxes = boxes.map(|corners| (SimpleShape::between(corners), None));
        let shapes: Vec<_> = boxes.chain(self.others).collect();
        if shapes.is_empty() {
            return Ok(0);
        }
        let body = RigidBodyBuilder::new(BaseBuilder::new()).with_body_type(RigidBodyType::Static);
        let body = prefab.add(prefab.root(), "colliders", body.build_node())?;
        let metres = |pixels: Vec2| pixels / pixels_per_metre;
        for (shape, sensor) in &shapes {
            let (centre, angle, shape) = match *shape {
                SimpleShape::Box {
                    centre,
                    half,
                    angle,
                } => (
                    centre,
                    angle,
                    ColliderShape::cuboid(metres(half).x, metres(half).y),
                ),
                SimpleShape::Ball { centre, radius } => {
                    (centre, 0.0, ColliderShape::ball(radius / pixels_per_metre))
                }
                SimpleShape::Triangle(corners) => {
                    let [a, b, c] = corners.map(|corner| metres(corner - corners[0]).into());
                    (corners[0], 0.0, ColliderShape::triangle(a, b, c))
                }
                SimpleShape::Segment([from, to]) => (
                    from,
                    0.0,
                    ColliderShape::segment(Default::default(), metres(to - from).into()),
                ),
            };
            let transform = TransformBuilder::new()
                .with_local_position(metres(centre).extend(0.0).into())
                .with_local_rotation(UnitQuaternion::from_axis_angle(&Vector3::z_axis(), angle));
            let collider =
                ColliderBuilder::new(BaseBuilder::new().with_local_transform(transform.build()))
                    .with_shape(shape)
                    .with_sensor(sensor.is_some());
            let name = sensor
                .as_ref()
                .map_or("collider".into(), |name| format!("{name} sensor"));
            prefab.add(body, &name, collider.build_node())?;
        }
        Ok(shapes.len())
    }
}

/// Breaks a shape into those that the engine's 2D physics has.
fn simple_shapes(shape: &ObjectShape, place: Affine2) -> Vec<SimpleShape> {
    let placed = |points: &[(f32, f32)]| -> Vec<_> {
        points
            .iter()
            .map(|&point| place.transform_point2(point.into()))
            .collect()
    };
    let (size, is_round) = match *shape {
        ObjectShape::Rect { width, height } => (vec2(width, height), false),
        ObjectShape::Ellipse { width, height } => (vec2(width, height), true),
        ObjectShape::Capsule { width, height } => return capsule(vec2(width, height), place),
        ObjectShape::Polygon { ref points } => return fill(placed(points)),
        ObjectShape::Polyline { ref points } => return segments(&placed(points)),
        ObjectShape::Point(..) | ObjectShape::Text { .. } => return Vec::new(),
    };
    let centre = place.transform_point2(size / 2.0);
    let (across, down) = (
        place.matrix2.x_axis * size.x / 2.0,
        place.matrix2.y_axis * size.y / 2.0,
    );
    let half = vec2(across.length(), down.length());
    let is_square = across.dot(down).abs() <= CLOSE * half.max_element();
    if half.min_element() < CLOSE {
        Vec::new()
    } else if is_round && is_square && (half.x - half.y).abs() < CLOSE {
        vec![SimpleShape::Ball {
            centre,
            radius: half.x,
        }]
    } else if is_round {
        let rim = (0..ELLIPSE_CORNERS)
            .map(|step| Vec2::from_angle(step as f32 * TAU / ELLIPSE_CORNERS as f32));
        fill(
            rim.map(|way| centre + across * way.x + down * way.y)
                .collect(),
        )
    } else if is_square {
        vec![SimpleShape::Box {
            centre,
            half,
            angle: across.to_angle(),
        }]
    } else {
        fill(
            [across + down, across - down, -across - down, down - across]
                .map(|corner| centre + corner)
                .into(),
        )
    }
}

/// Two round ends and the box between them, which `place` may shear as it does any others.
fn capsule(size: Vec2, place: Affine2) -> Vec<SimpleShape> {
    let width = size.min_element();
    let end = ObjectShape::Ellipse {
        width,
        height: width,
    };
    let to_far_end = size - width;
    let mut shapes = simple_shapes(&end, place);
    if let Some(along) = to_far_end.try_normalize() {
        let shifted = |by| place * Affine2::from_translation(by);
        let Vec2 { x, y } = size - along * width;
        let middle = ObjectShape::Rect {
            width: x,
            height: y,
        };
        shapes.extend(simple_shapes(&end, shifted(to_far_end)));
        shapes.extend(simple_shapes(&middle, shifted(along * width / 2.0)));
    }
    shapes
}

fn segments(points: &[Vec2]) -> Vec<SimpleShape> {
    let pairs = points
        .windows(2)
        .filter(|pair| pair[0].distance(pair[1]) > CLOSE);
    pairs
        .map(|pair| SimpleShape::Segment([pair[0], pair[1]]))
        .collect()
}

/// Cuts a polygon into triangles by its ears. One that crosses itself keeps its outline instead.
/// The engine's triangulator never returns from such a polygon, and takes hollow corners for ears.
fn fill(mut corners: Vec<Vec2>) -> Vec<SimpleShape> {
    let twice_area = |[a, b, c]: [Vec2; 3]| (b - a).perp_dot(c - a);
    let fan = corners
        .windows(2)
        .map(|pair| twice_area([corners[0], pair[0], pair[1]]));
    if fan.sum::<f32>() < 0.0 {
        corners.reverse();
    }
    let mut shapes = Vec::new();
    while corners.len() >= 3 {
        let around = |index: usize| {
            [corners.len() - 1, 0, 1].map(|step| corners[(index + step) % corners.len()])
        };
        let is_ear = |&index: &usize| {
            let triangle @ [a, b, c] = around(index);
            let is_inside = |point: &Vec2| {
                !triangle.contains(point)
                    && [[a, b], [b, c], [c, a]]
                        .iter()
                        .all(|&[from, to]| twice_area([from, to, *point]) >= 0.0)
            };
            let area = twice_area(triangle);
            area.abs() <= CLOSE || area > 0.0 && !corners.iter().any(is_inside)
        };
        let Some(ear) = (0..corners.len()).find(is_ear) else {
            corners.push(corners[0]);
            shapes.extend(segments(&corners));
            break;
        };
        if twice_area(around(ear)) > CLOSE {
            shapes.push(SimpleShape::Triangle(around(ear)));
        }
        corners.remove(ear);
    }
    shapes
}

/// Joins boxes that touch along an axis and are alike across it, so that a wall of tiles is one
/// collider, with no seams to catch on.
fn join(mut boxes: Vec<[Vec2; 2]>, along: usize) -> Vec<[Vec2; 2]> {
    let lane = |[low, high]: &[Vec2; 2]| [low[1 - along], high[1 - along]].map(f32::to_bits);
    boxes.sort_by(|a, b| {
        lane(a)
            .cmp(&lane(b))
            .then(a[0][along].total_cmp(&b[0][along]))
    });
    boxes.dedup_by(|next, kept| {
        let touches = lane(next) == lane(kept) && next[0][along] <= kept[1][along];
        if touches {
            kept[1] = kept[1].max(next[1]);
        }
        touches
    });
    boxes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::tests::for_all;
    use proptest::{collection::vec, prelude::any};

    #[test]
    fn triangles_cover_a_star_exactly() {
        for_all(
            (vec(5.0..100f32, 4..20), any::<bool>()),
            |(radii, backwards)| {
                let step = TAU / radii.len() as f32;
                let mut corners: Vec<_> = (0..)
                    .zip(&radii)
                    .map(|(i, radius)| Vec2::from_angle(i as f32 * step) * *radius)
                    .collect();
                if backwards {
                    corners.reverse();
                }
                let wedges = radii.iter().zip(radii.iter().cycle().skip(1));
                let expected: f32 = wedges.map(|(a, b)| a * b * step.sin() / 2.0).sum();
                let areas = fill(corners).into_iter().map(|shape| match shape {
                    SimpleShape::Triangle([a, b, c]) => (b - a).perp_dot(c - a).abs() / 2.0,
                    _ => panic!("a simple polygon was left hollow"),
                });
                assert!((areas.sum::<f32>() / expected - 1.0).abs() < 1e-3);
            },
        );
    }

    #[test]
    fn joined_boxes_cover_the_same_cells_once() {
        for_all(any::<[[bool; 6]; 6]>(), |walls| {
            let cells =
                || (0..36).map(|i| (vec2((i % 6) as f32, (i / 6) as f32), walls[i / 6][i % 6]));
            let boxes = cells()
                .filter(|(_, is_wall)| *is_wall)
                .map(|(at, _)| [at, at + 1.0]);
            let joined = join(join(boxes.collect(), 0), 1);
            for (at, is_wall) in cells() {
                let covers = |[low, high]: &&[Vec2; 2]| low.cmple(at).all() && high.cmpgt(at).all();
                assert_eq!(joined.iter().filter(covers).count(), usize::from(is_wall));
            }
        });
    }
}

//! Shapes in the palette's paints, from which the drill and the props are put together.

use super::skin::{Part, Scale, Style, Substance, skin};
use diorama_game::mine::Paint;
use fyrox::{
    asset::Resource,
    core::pool::Handle,
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{Surface, SurfaceBuilder},
        },
        node::Node,
    },
};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

/// For what is seen from a metre or more.
pub const PROP: Scale = Scale {
    texture: 1.5,
    wear: 0.035,
    shade: 0.3,
};
/// For what is held in the hand.
pub const TOOL: Scale = Scale {
    texture: 0.36,
    wear: 0.007,
    shade: 0.028,
};

#[derive(Default)]
pub struct Kit {
    transform: Affine3A,
    style: Style,
    parts: Vec<Part>,
}

impl Kit {
    /// Sets what the next parts are made of.
    pub fn paint(&mut self, paint: Paint) -> &mut Self {
        use Paint::*;
        let finish = paint.finish();
        self.style = Style {
            substance: match paint {
                Yellow | Ochre | Teal | Red | Cream | Iron | Rust => Substance::Paint,
                Steel | Brass => Substance::Metal,
                Timber | DarkTimber | PaleTimber => Substance::Wood,
                Copper | Azurite | Amethyst | Starstone => Substance::Crystal,
                _ => Substance::Soft,
            },
            colour: [finish.colour.r, finish.colour.g, finish.colour.b],
            roughness: finish.roughness,
            emission: finish.emission,
            heat: None,
        };
        self
    }

    /// Gives the present paint another colour, `0xRRGGBB`.
    pub fn tint(&mut self, hex: u32) -> &mut Self {
        let [_, colour @ ..] = hex.to_be_bytes();
        self.style.colour = colour;
        self
    }

    /// Makes the present paint give off this share of its colour.
    pub fn glowing(&mut self, emission: f32) -> &mut Self {
        self.style.emission = emission;
        self
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Makes the present paint glow with the drill's heat, by a share of it at each point.
    pub fn heated(&mut self, share: fn(Vec3) -> f32) -> &mut Self {
        self.style.heat = Some(share);
        self
    }

    /// Adds whatever `build` makes, turned and then moved.
    pub fn posed(
        &mut self,
        position: Vec3,
        rotation: Quat,
        build: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let outer = self.transform;
        self.transform *= Affine3A::from_rotation_translation(rotation, position);
        build(self);
        self.transform = outer;
        self
    }

    /// Adds whatever `build` makes, mirrored along Y.
    pub fn mirrored(&mut self, build: impl FnOnce(&mut Self)) -> &mut Self {
        let (outer, first) = (self.transform, self.parts.len());
        self.transform *= Affine3A::from_scale(vec3(1.0, -1.0, 1.0));
        build(self);
        self.transform = outer;
        let faces = self.parts[first..]
            .iter_mut()
            .flat_map(|part| &mut part.faces);
        faces.for_each(|face| face.reverse());
        self
    }

    /// Adds what `build` makes `count` times, turned evenly about the line through `centre` along `axis`.
    pub fn radial(
        &mut self,
        centre: Vec3,
        axis: Vec3,
        count: usize,
        mut build: impl FnMut(&mut Self, usize),
    ) -> &mut Self {
        for index in 0..count {
            let turn = Quat::from_axis_angle(axis, index as f32 / count as f32 * TAU);
            self.posed(centre, turn, |kit| build(kit, index));
        }
        self
    }

    /// A part of these convex faces, each anticlockwise as seen from outside.
    pub fn faces(&mut self, mut faces: Vec<Vec<Vec3>>, grain: Vec3) -> &mut Self {
        for face in &mut faces {
            face.dedup_by(|a, b| a.distance(*b) < 1e-6);
            if face[0].distance(face[face.len() - 1]) < 1e-6 {
                face.pop();
            }
            for corner in face {
                *corner = self.transform.transform_point3(*corner);
            }
        }
        faces.retain(|face| face.len() >= 3);
        self.parts.push(Part {
            style: self.style,
            faces,
            grain: self.transform.transform_vector3(grain),
        });
        self
    }

    /// Skins a row of rings, each anticlockwise as seen from the next, and caps both ends.
    pub fn loft(&mut self, rings: &[Vec<Vec3>]) -> &mut Self {
        let (first, last) = (&rings[0], &rings[rings.len() - 1]);
        let mut faces = walls(rings);
        faces.extend([first.iter().rev().copied().collect(), last.clone()]);
        let grain = last.iter().sum::<Vec3>() - first.iter().sum::<Vec3>();
        self.faces(faces, grain)
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3) -> &mut Self {
        let ring = |z: f32| {
            let corners = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
            corners
                .map(|(x, y)| centre + vec3(x, y, z) * size / 2.0)
                .to_vec()
        };
        self.loft(&[ring(-1.0), ring(1.0)]).lengthwise(size)
    }

    /// Runs the last part's grain along the longest side of its box.
    fn lengthwise(&mut self, size: Vec3) -> &mut Self {
        if let Some(part) = self.parts.last_mut() {
            part.grain = self
                .transform
                .transform_vector3(Vec3::AXES[size.max_position()]);
        }
        self
    }

    /// A block whose edges are cut back by `bevel`, so that they catch the light.
    pub fn bevelled(&mut self, centre: Vec3, size: Vec3, bevel: f32) -> &mut Self {
        let outline = [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
        let outline = outline.map(|(x, y)| (x * size.x / 2.0, y * size.y / 2.0));
        self.posed(centre, Quat::IDENTITY, |kit| {
            kit.plate(&outline, size.z, bevel);
        })
        .lengthwise(size)
    }

    /// A convex outline in X and Y, anticlockwise, made `depth` thick along Z and bevelled all round.
    pub fn plate(&mut self, outline: &[(f32, f32)], depth: f32, bevel: f32) -> &mut Self {
        let corner = |index: usize| Vec2::from(outline[index % outline.len()]);
        let ring = |inset: f32, z: f32| -> Vec<Vec3> {
            let points = (0..outline.len()).flat_map(|index| {
                let here = corner(index);
                let back = (corner(index + outline.len() - 1) - here).normalize();
                let on = (corner(index + 1) - here).normalize();
                let here = here + (back + on) * inset / back.perp_dot(on).abs();
                let cut = bevel - inset * 0.6;
                [here + back * cut, here + on * cut]
            });
            points.map(|point| point.extend(z)).collect()
        };
        let (end, cut) = (depth / 2.0, bevel.min(depth * 0.4));
        self.loft(&[
            ring(cut, -end),
            ring(0.0, cut - end),
            ring(0.0, end - cut),
            ring(cut, end),
        ])
    }

    /// Turns a profile of (radius, distance) about the line from `start` along `axis`. A profile
    /// that advances faces outwards; begin or end it at radius 0 for a cap.
    pub fn turned(
        &mut self,
        start: Vec3,
        axis: Vec3,
        sides: usize,
        profile: &[(f32, f32)],
    ) -> &mut Self {
        let frame = Quat::from_rotation_arc(Vec3::Z, axis.normalize());
        let ring = |&(radius, along): &(f32, f32)| {
            circle(start + frame * Vec3::Z * along, frame, radius, sides)
        };
        self.faces(walls(&profile.iter().map(ring).collect::<Vec<_>>()), axis)
    }

    /// A cylinder with bevelled ends.
    pub fn drum(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize) -> &mut Self {
        let length = from.distance(to);
        let bevel = (radius * 0.12).min(length * 0.3);
        let profile = [
            (0.0, 0.0),
            (radius - bevel, 0.0),
            (radius, bevel),
            (radius, length - bevel),
            (radius - bevel, length),
            (0.0, length),
        ];
        self.turned(from, to - from, sides, &profile)
    }

    /// A ring of square section, between two radii.
    pub fn ring(
        &mut self,
        from: Vec3,
        to: Vec3,
        [inner, outer]: [f32; 2],
        sides: usize,
    ) -> &mut Self {
        let length = from.distance(to);
        let profile = [
            (inner, 0.0),
            (outer, 0.0),
            (outer, length),
            (inner, length),
            (inner, 0.0),
        ];
        self.turned(from, to - from, sides, &profile)
    }

    /// The head of a bolt, standing out along `normal`.
    pub fn bolt(&mut self, foot: Vec3, normal: Vec3, radius: f32) -> &mut Self {
        let profile = [
            (radius, 0.0),
            (radius * 0.85, radius * 0.65),
            (0.0, radius * 0.8),
        ];
        self.turned(foot, normal, 6, &profile)
    }

    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize) -> &mut Self {
        self.hose(&[from, to], radius, sides)
    }

    /// A tube through `path`.
    pub fn hose(&mut self, path: &[Vec3], radius: f32, sides: usize) -> &mut Self {
        self.limb(path, sides, |_| radius)
    }

    /// A tube through `path`, with a radius for each of its points.
    pub fn limb(
        &mut self,
        path: &[Vec3],
        sides: usize,
        radius: impl Fn(usize) -> f32,
    ) -> &mut Self {
        let heading = |index: usize| {
            (path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)]).normalize()
        };
        // It starts level, so that a square beam lies flat.
        let (first, flat) = (heading(0), heading(0).with_y(0.0).normalize_or(Vec3::Z));
        let mut frame =
            Quat::from_rotation_arc(flat, first) * Quat::from_rotation_y(flat.x.atan2(flat.z));
        let rings: Vec<Vec<Vec3>> = (0..path.len())
            .map(|index| {
                frame =
                    Quat::from_rotation_arc((frame * Vec3::Z).normalize(), heading(index)) * frame;
                circle(path[index], frame, radius(index), sides)
            })
            .collect();
        self.loft(&rings)
    }

    /// A square timber or bar.
    pub fn beam(&mut self, from: Vec3, to: Vec3, width: f32) -> &mut Self {
        self.rod(from, to, width * std::f32::consts::FRAC_1_SQRT_2, 4)
    }

    /// An ellipsoid with these radii.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, sides: usize) -> &mut Self {
        let ring = |step: usize| {
            let (sin, cos) = (step as f32 / (sides / 2) as f32 * TAU / 2.0).sin_cos();
            let unit = circle(Vec3::Z * -cos, Quat::IDENTITY, sin.max(0.0), sides);
            unit.into_iter()
                .map(|point| centre + point * radii)
                .collect()
        };
        self.faces(
            walls(&(0..=sides / 2).map(ring).collect::<Vec<_>>()),
            Vec3::Z,
        )
    }

    pub fn crystal(&mut self, foot: Vec3, axis: Vec3, radius: f32) -> &mut Self {
        let length = axis.length();
        let profile = [
            (radius * 0.7, 0.0),
            (radius, length - radius * 1.5),
            (0.0, length),
        ];
        self.turned(foot, axis, 6, &profile)
    }

    /// Slanted stripes of yellow and black in the XY plane, facing +Z.
    pub fn hazard(&mut self, centre: Vec3, size: Vec2, count: usize) -> &mut Self {
        let corner = |stripe: usize, rise: f32| {
            let slant = if (1..count).contains(&stripe) {
                rise * 0.7
            } else {
                0.0
            };
            let across = (stripe as f32 + slant) / count as f32 - 0.5;
            centre + (vec2(across, rise) * size).extend(0.0)
        };
        for stripe in 0..count {
            let face = [(0, -0.5), (1, -0.5), (1, 0.5), (0, 0.5)];
            let face = face.map(|(next, rise)| corner(stripe + next, rise));
            self.paint(Paint::Yellow);
            if stripe % 2 == 1 {
                self.tint(0x24242a);
            }
            self.faces(vec![face.to_vec()], Vec3::X);
        }
        self
    }

    /// Stencilled capitals in the XY plane, facing +Z, centred on `centre`.
    pub fn stencil(&mut self, centre: Vec3, height: f32, text: &str) -> &mut Self {
        let mut faces = Vec::new();
        for (index, letter) in text.chars().enumerate() {
            let left = (index as f32 - text.len() as f32 / 2.0) * 0.8 + 0.15;
            // A stroke joins points of a keypad, whose 1 is at the bottom left.
            let point = |key: u8| {
                let key = key - b'1';
                vec2(
                    left + f32::from(key % 3) * 0.25,
                    f32::from(key / 3) * 0.5 - 0.5,
                )
            };
            for stroke in strokes(letter)
                .split(' ')
                .flat_map(|line| line.as_bytes().windows(2))
            {
                let (from, to) = (point(stroke[0]), point(stroke[1]));
                let on = (to - from).normalize() * 0.09;
                let corners = [
                    from - on - on.perp(),
                    to + on - on.perp(),
                    to + on + on.perp(),
                    from - on + on.perp(),
                ];
                faces.push(
                    corners
                        .map(|corner| centre + (corner * height).extend(0.0))
                        .to_vec(),
                );
            }
        }
        self.faces(faces, Vec3::X)
    }
}

fn strokes(letter: char) -> &'static str {
    match letter {
        'A' => "1793 46",
        'D' => "178621",
        'E' => "9713 45",
        'M' => "17593",
        'O' => "17931",
        'P' => "17964",
        'R' => "17964 53",
        'S' => "974631",
        '7' => "792",
        '-' => "46",
        _ => "",
    }
}

fn circle(centre: Vec3, frame: Quat, radius: f32, sides: usize) -> Vec<Vec3> {
    let corner = |side: usize| {
        let turn = (side as f32 + 0.5) / sides as f32 * TAU;
        centre + frame * vec3(turn.cos(), turn.sin(), 0.0) * radius
    };
    (0..sides).map(corner).collect()
}

/// The faces between each ring and the next.
fn walls(rings: &[Vec<Vec3>]) -> Vec<Vec<Vec3>> {
    let between = |pair: &[Vec<Vec3>], side: usize| {
        let next = (side + 1) % pair[0].len();
        vec![pair[0][side], pair[0][next], pair[1][next], pair[1][side]]
    };
    let pairs = rings.windows(2);
    pairs
        .flat_map(|pair| (0..pair[0].len()).map(move |side| between(pair, side)))
        .collect()
}

/// A prop made by `build`. Its clones share their vertices, in memory and in the saved scene.
pub fn model(material: &MaterialResource, build: impl FnOnce(&mut Kit)) -> Surface {
    model_at(PROP, material, build)
}

pub fn model_at(
    scale: Scale,
    material: &MaterialResource,
    build: impl FnOnce(&mut Kit),
) -> Surface {
    let mut kit = Kit::default();
    build(&mut kit);
    SurfaceBuilder::new(Resource::new_embedded(skin(&kit.parts, scale)))
        .with_material(material.clone())
        .build()
}

pub fn mesh(graph: &mut Graph, base: BaseBuilder, surface: Surface) -> Handle<Node> {
    let mesh = MeshBuilder::new(base).with_surfaces(vec![surface]);
    mesh.build(graph).to_base()
}

/// `count` points from `from` to `to`, on a curve that leans towards `control`.
pub fn curve(from: Vec3, control: Vec3, to: Vec3, count: usize) -> Vec<Vec3> {
    let point = |share: f32| {
        from.lerp(control, share)
            .lerp(control.lerp(to, share), share)
    };
    (0..count)
        .map(|index| point(index as f32 / (count - 1) as f32))
        .collect()
}

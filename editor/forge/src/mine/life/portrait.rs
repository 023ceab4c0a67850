//! Draws the kit's models as sprites: flat colours with an outline, their normals, and their glow.

use crate::{
    mine::{
        kit::Kit,
        skin::{self, Scale, Vertex},
    },
    output::{Output, Result, Sampling},
};
use fyrox::resource::texture::TextureResource;
use glam::{IVec2, Quat, Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};
use image::{Rgba, RgbaImage};

/// Samples along each side of a pixel.
const SAMPLES: u32 = 2;
/// The clear pixels under a figure's foot.
pub const MARGIN: u32 = 3;
/// How far down the camera looks, in radians: about as a miner does at what is 5 m away.
const PITCH: f32 = 0.22;
const INK: Vec3 = vec3(0.07, 0.05, 0.13);

/// A model's polygons, each with the index of its part.
pub struct Figure(Vec<(usize, Vec<Vertex>)>);

impl Figure {
    pub fn new(build: impl FnOnce(&mut Kit)) -> Self {
        let mut kit = Kit::default();
        build(&mut kit);
        let scale = Scale {
            texture: 1.0,
            wear: 0.02,
            shade: 0.09,
        };
        Self(skin::polygons(kit.parts(), scale))
    }

    /// The lowest point of its picture, in metres, when it has turned by `yaw` radians.
    pub fn lowest(&self, yaw: f32) -> f32 {
        let corners = self.0.iter().flat_map(|(_, corners)| corners);
        let heights = corners.map(|corner| (view(yaw) * Vec3::from(corner.position)).y);
        heights.fold(f32::MAX, f32::min)
    }
}

/// From a model's space to one whose X is right, Y up and Z towards the eye.
fn view(yaw: f32) -> Quat {
    Quat::from_rotation_x(PITCH) * Quat::from_rotation_y(yaw)
}

#[derive(Clone, Copy)]
struct Sample {
    part: usize,
    /// Towards the eye, in metres.
    nearness: f32,
    colour: Vec3,
    normal: Vec3,
    emission: f32,
}

/// A grid of square frames. Its maps have half the size of its colours.
pub struct Sheet {
    side: u32,
    pub pixels_per_metre: f32,
    pub colour: RgbaImage,
    normals: RgbaImage,
    emission: RgbaImage,
}

impl Sheet {
    /// Each frame is `side` pixels and `metres` across.
    pub fn new(columns: u32, rows: u32, side: u32, metres: f32) -> Self {
        let (width, height) = (columns * side, rows * side);
        Self {
            side,
            pixels_per_metre: side as f32 / metres,
            colour: RgbaImage::new(width, height),
            normals: RgbaImage::new(width / 2, height / 2),
            emission: RgbaImage::new(width / 2, height / 2),
        }
    }

    /// Draws `figure` turned by `yaw` radians, with the height `foot` of its picture at the margin.
    pub fn draw(&mut self, (column, row): (u32, u32), figure: &Figure, yaw: f32, foot: f32) {
        let samples = self.outlined(&self.rasterised(figure, yaw, foot));
        let width = self.side * SAMPLES;
        // The mean over the samples of one pixel that show anything, and the share that do.
        let mean = |x: u32, y: u32, span: u32, value: fn(&Sample) -> Vec3| {
            let at = |index: u32| x * span + index % span + (y * span + index / span) * width;
            let shown = (0..span * span).filter_map(|index| samples[at(index) as usize].as_ref());
            let (sum, count) = shown.fold((Vec3::ZERO, 0.0), |(sum, count), sample| {
                (sum + value(sample), count + 1.0)
            });
            (sum / f32::max(count, 1.0), count / (span * span) as f32)
        };
        let pixels = |side: u32| {
            (0..side * side).map(move |index| {
                let (x, y) = (index % side, index / side);
                (x, y, column * side + x, row * side + y)
            })
        };
        for (x, y, right, down) in pixels(self.side) {
            let (colour, alpha) = mean(x, y, SAMPLES, |sample| sample.colour);
            self.colour.put_pixel(right, down, texel(colour, alpha));
        }
        for (x, y, right, down) in pixels(self.side / 2) {
            let (normal, _) = mean(x, y, SAMPLES * 2, |sample| sample.normal);
            // Flattened, or a lamp beside the eye would leave its edges black.
            let normal = (normal + Vec3::Z * 0.4).normalize() * 0.5 + 0.5;
            self.normals.put_pixel(right, down, texel(normal, 1.0));
            let (glow, _) = mean(x, y, SAMPLES * 2, |sample| Vec3::splat(sample.emission));
            self.emission.put_pixel(right, down, texel(glow, 1.0));
        }
    }

    fn rasterised(&self, figure: &Figure, yaw: f32, foot: f32) -> Vec<Option<Sample>> {
        let (width, view) = ((self.side * SAMPLES) as i32, view(yaw));
        let scale = self.pixels_per_metre * SAMPLES as f32;
        let origin = vec2(self.side as f32 / 2.0, (self.side - MARGIN) as f32) * SAMPLES as f32;
        let mut samples: Vec<Option<Sample>> = vec![None; (width * width) as usize];
        for (part, polygon) in &figure.0 {
            for pair in polygon[1..].windows(2) {
                let corners = [polygon[0], pair[0], pair[1]];
                let points = corners.map(|corner| view * Vec3::from(corner.position));
                let [a, b, c] = points.map(|point| origin + vec2(point.x, foot - point.y) * scale);
                let area = (b - a).perp_dot(c - a);
                let low = a.min(b).min(c).as_ivec2().max(IVec2::ZERO);
                let high = a.max(b).max(c).as_ivec2().min(IVec2::splat(width - 1));
                for at in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)))
                {
                    let centre = at.as_vec2() + 0.5;
                    let share = |from: Vec2, to: Vec2| (to - from).perp_dot(centre - from) / area;
                    let shares = vec3(share(b, c), share(c, a), share(a, b));
                    let nearness = shares.dot(Vec3::from(points.map(|point| point.z)));
                    let slot = &mut samples[(at.x + at.y * width) as usize];
                    if area < 0.0
                        && shares.min_element() >= 0.0
                        && slot.is_none_or(|old| old.nearness < nearness)
                    {
                        *slot = Some(shaded(*part, nearness, &corners, shares, view));
                    }
                }
            }
        }
        samples
    }

    /// Draws a line around each part, where it stands before another or before nothing.
    fn outlined(&self, samples: &[Option<Sample>]) -> Vec<Option<Sample>> {
        let width = (self.side * SAMPLES) as i32;
        let around = [
            (3, 0),
            (2, 2),
            (0, 3),
            (-2, 2),
            (-3, 0),
            (-2, -2),
            (0, -3),
            (2, -2),
        ];
        let inked = |(index, own): (usize, &Option<Sample>)| {
            let at = ivec2(index as i32 % width, index as i32 / width);
            let neighbours = around.iter().filter_map(|&step| {
                let at = (at + IVec2::from(step)).clamp(IVec2::ZERO, IVec2::splat(width - 1));
                samples[(at.x + at.y * width) as usize]
            });
            let is_before = |other: &Sample| {
                own.is_none_or(|own| other.part != own.part && other.nearness > own.nearness + 0.04)
            };
            let nearest =
                (neighbours.filter(is_before)).max_by(|a, b| a.nearness.total_cmp(&b.nearness));
            let line = nearest.map(|other| Sample {
                // What glows has a line of its own colour.
                colour: INK.lerp(other.colour * other.colour, 0.15 + 0.55 * other.emission),
                ..other
            });
            line.or(*own)
        };
        samples.iter().enumerate().map(inked).collect()
    }

    /// Writes the normal map and the emission map, as `NAME-normals` and `NAME-emission`.
    pub fn write_maps(&self, output: &mut Output, name: &str) -> Result<[TextureResource; 2]> {
        Ok([
            write(output, &format!("{name}-normals"), &self.normals)?,
            write(output, &format!("{name}-emission"), &self.emission)?,
        ])
    }
}

pub fn write(output: &mut Output, name: &str, image: &RgbaImage) -> Result<TextureResource> {
    output.png(
        &format!("data/mine/life/{name}.png"),
        image,
        Sampling::Sprites,
    )
}

/// Three tones and a glint, with shadows that lean to violet. The scene's lights do the rest.
fn shaded(part: usize, nearness: f32, corners: &[Vertex; 3], shares: Vec3, view: Quat) -> Sample {
    let blend = |byte: &dyn Fn(&Vertex) -> u8| {
        shares.dot(Vec3::from(
            corners.each_ref().map(|corner| byte(corner).into()),
        )) / 255.0
    };
    let normal = Vec3::from([0, 1, 2].map(|axis| blend(&|corner| corner.normal[axis])));
    let normal = view * (normal * 2.0 - 1.0).normalize_or(Vec3::Y);
    let paint = Vec3::from([0, 1, 2].map(|channel| blend(&|corner| corner.colour[channel])));
    let [roughness, emission] = [0, 1].map(|index| blend(&|corner| corner.finish[index]));

    let lit = normal.yz().dot(vec2(0.75, 0.66)) + blend(&|corner| corner.colour[3]) - 1.0;
    let mut colour = match lit + 0.25 * emission {
        0.86.. => paint.lerp(Vec3::ONE, 0.1 + 0.3 * emission),
        0.3.. => paint,
        _ => paint * vec3(0.66, 0.62, 0.8).lerp(Vec3::ONE, 0.4 * emission),
    };
    if roughness < 0.5 && normal.dot(vec3(-0.3, 0.62, 0.725)) > 0.975 {
        colour = colour.lerp(Vec3::ONE, 0.55);
    }
    Sample {
        part,
        nearness,
        colour,
        normal,
        // A little on all of it, so that a creature shows against dark rock.
        emission: emission.max(0.13),
    }
}

/// Five bits a channel, which keeps the files small.
fn texel(colour: Vec3, alpha: f32) -> Rgba<u8> {
    let byte = |share: f32| ((share * 32.0).round() * 8.0) as u8;
    Rgba(colour.extend(alpha).to_array().map(byte))
}

//! Chunky, chamfered shapes, shaded from the swatch texture as if painted.

use super::art::{self, swatches::Swatch};
use crate::{
    level,
    mesh::MeshMaker,
    output::{Output, Result, resource},
};
use fyrox::{
    material::{Material, MaterialResource},
    scene::mesh::surface::Surface,
};
use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec2, vec3};
use rand::{Rng, SeedableRng, rngs::StdRng};
use std::f32::consts::TAU;

/// The two materials that all meshes share.
pub struct Materials {
    matte: MaterialResource,
    glowing: MaterialResource,
}

impl Materials {
    /// The engine's standard material, which a user knows how to change.
    pub fn standard() -> Self {
        let swatches = art::texture("swatches");
        Self {
            matte: level::textured(&swatches),
            glowing: level::emitting(level::textured(&swatches), &swatches, Vec3::splat(0.8)),
        }
    }

    /// The same look, from a shader that does nothing else.
    pub fn write(output: &mut Output) -> Result<Self> {
        const SHADER: &str = "data/wilds/clay.shader";
        output.file(SHADER, include_str!("clay.shader"))?;
        let [matte, glowing] = [0.0f32, 0.8].map(|glow| {
            let mut material = Material::from_shader(resource(SHADER));
            material.bind("diffuseTexture", art::texture("swatches"));
            material.set_property("glow", glow);
            MaterialResource::new_embedded(material)
        });
        Ok(Self { matte, glowing })
    }
}

/// A loop of points, anticlockwise from above, and their shade: 0 is lightest and 1 darkest.
pub type Ring = (Vec<Vec3>, f32);

pub struct Clay {
    pub rng: StdRng,
    /// Whether the shapes that follow emit light.
    pub glowing: bool,
    pose: Affine3A,
    makers: [Option<MeshMaker>; 2],
}

impl Clay {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: StdRng::seed_from_u64(seed),
            glowing: false,
            pose: Affine3A::IDENTITY,
            makers: [None, None],
        }
    }

    /// A number between `-most` and `most`.
    pub fn jitter(&mut self, most: f32) -> f32 {
        self.rng.gen_range(-1.0..1.0) * most
    }

    /// Stands the shapes that follow at a point.
    pub fn at(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        self.pose = Affine3A::from_translation(vec3(x, y, z));
        self
    }

    /// Then turns them about Y, tips them towards +Z and rolls them towards -X, in degrees.
    pub fn angled(&mut self, yaw: f32, tip: f32, roll: f32) -> &mut Self {
        let [yaw, tip, roll] = [yaw, tip, roll].map(f32::to_radians);
        self.pose *= Affine3A::from_quat(Quat::from_euler(EulerRot::YXZ, yaw, tip, roll));
        self
    }

    /// Then stretches them.
    pub fn scaled(&mut self, x: f32, y: f32, z: f32) -> &mut Self {
        self.pose *= Affine3A::from_scale(vec3(x, y, z));
        self
    }

    /// A convex polygon, with a shade at each corner.
    pub fn face(&mut self, swatch: Swatch, corners: &[(Vec3, f32)]) {
        let middle = corners.iter().map(|corner| corner.0).sum::<Vec3>() / corners.len() as f32;
        let across = (corners[1].0 - corners[0].0).normalize_or(Vec3::X);
        let normal = across
            .cross(corners[2].0 - corners[0].0)
            .normalize_or(Vec3::Y);
        let (tone, slip) = (self.jitter(0.025), self.jitter(0.3));
        let mapped = corners.iter().map(|&(point, shade)| {
            // A level face has one shade, and would smear a single row of the strip.
            let spread = (point - middle).dot(across.cross(normal)) * 0.09 * normal.y.abs();
            (
                point,
                swatch.uv((point - middle).dot(across) + slip, shade + tone + spread),
            )
        });
        let maker = self.makers[usize::from(self.glowing)].get_or_insert_default();
        maker.transform = self.pose;
        maker.mapped_face(&mapped.collect::<Vec<_>>());
    }

    /// Skins rings from the bottom up, and caps the last.
    pub fn loft(&mut self, swatch: Swatch, rings: &[Ring]) {
        for pair in rings.windows(2) {
            let ((low, low_shade), (high, high_shade)) = (&pair[0], &pair[1]);
            for side in 0..low.len() {
                let next = (side + 1) % low.len();
                let mut corners = vec![
                    (low[side], *low_shade),
                    (low[next], *low_shade),
                    (high[next], *high_shade),
                    (high[side], *high_shade),
                ];
                corners.dedup();
                self.face(swatch, &corners);
            }
        }
        if let Some((top, shade)) = rings.last() {
            let cap: Vec<_> = top.iter().map(|&point| (point, shade + 0.06)).collect();
            self.face(swatch, &cap);
        }
    }

    /// Turns a profile of (radius, height, shade) about Y. `rough` is how uneven its sides are.
    pub fn turn(&mut self, swatch: Swatch, sides: usize, rough: f32, profile: &[(f32, f32, f32)]) {
        let outline = self.outline(sides, rough);
        let rings: Vec<Ring> = profile
            .iter()
            .map(|&(radius, y, shade)| (ring(&outline, radius, Vec3::Y * y), shade))
            .collect();
        self.loft(swatch, &rings);
    }

    /// An uneven polygon of about unit radius, as (x, z).
    pub fn outline(&mut self, sides: usize, rough: f32) -> Vec<Vec2> {
        (0..sides)
            .map(|side| {
                let angle = (side as f32 + 0.5 + self.jitter(rough)) / sides as f32 * TAU;
                vec2(angle.sin(), angle.cos()) * (1.0 + self.jitter(rough))
            })
            .collect()
    }

    /// A chamfered box that stands on the origin, darker at its foot than its `shade`.
    pub fn block(&mut self, swatch: Swatch, [width, height, depth]: [f32; 3], shade: f32) {
        let chamfer = (width.min(height).min(depth) * 0.2).min(0.09);
        let level = |y: f32, inset: f32| -> Vec<Vec3> {
            let (x, z) = (width / 2.0 - inset, depth / 2.0 - inset);
            let (near_x, near_z) = (x - chamfer, z - chamfer);
            let half = [(near_x, z), (x, near_z), (x, -near_z), (near_x, -z)];
            let other_half = half.map(|(x, z)| (-x, -z));
            half.iter()
                .chain(&other_half)
                .map(|&(x, z)| vec3(x, y, z))
                .collect()
        };
        let foot = shade + 0.12 + (height * 0.14).min(0.3);
        let rings = [
            (level(0.0, chamfer * 0.4), foot),
            (level(height - chamfer, 0.0), shade),
            (level(height, chamfer), shade - 0.2),
        ];
        self.loft(swatch, &rings);
    }

    /// A dome with a ragged hem: a tier of leaves, a cap of snow or of moss.
    pub fn skirt(&mut self, swatch: Swatch, radius: f32, height: f32, bulge: f32, shade: f32) {
        let points = ((radius * 4.0) as usize + 4).min(9) * 2;
        let outline = self.outline(points, 0.07);
        let mut hem = ring(&outline, radius, Vec3::ZERO);
        for point in hem.iter_mut().step_by(2) {
            *point = *point * 0.84 + Vec3::Y * (height * 0.27 + self.jitter(height * 0.05));
        }
        let level = |width: f32, y: f32| ring(&outline, radius * width, Vec3::Y * height * y);
        let rings = [
            (level(0.1, 0.3), 1.0),
            (hem, shade + 0.42),
            (level(0.55 + bulge * 0.3, 0.52), shade + 0.22),
            (level(0.2 + bulge * 0.36, 0.86), shade + 0.06),
            (level(0.0, 1.0), shade),
        ];
        self.loft(swatch, &rings);
    }

    pub fn fire(self, materials: &Materials) -> Vec<Surface> {
        let materials = [&materials.matte, &materials.glowing];
        (self.makers.into_iter().zip(materials))
            .filter_map(|(maker, material)| Some(maker?.surface(material.clone())))
            .collect()
    }
}

pub fn ring(outline: &[Vec2], radius: f32, centre: Vec3) -> Vec<Vec3> {
    let place = |point: &Vec2| centre + vec3(point.x, 0.0, point.y) * radius;
    outline.iter().map(place).collect()
}

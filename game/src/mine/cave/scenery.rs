//! What gives each chamber its look: zones that stain the rock, and lights that are baked into it.
//!
//! The mesher samples both at every vertex, so a tunnel that is dug later takes them too, and a
//! frame costs the same with thirty lights as with none.

use super::{field::Field, plan::needs_cave};
use crate::common::script::prelude::*;
use fyrox::{core::color::Color, scene::base::Base};
use glam::{Mat4, Vec3, Vec4};

/// Changes how the rock looks within a ball of radius 1, which its node moves, turns and scales.
/// The node must be a child of a cave. Where zones overlap, the later child wins.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f611")]
#[visit(optional)]
pub struct CaveZone {
    /// The rock's colour here. Its alpha says how far it replaces that of the strata.
    pub stain: InheritableVariable<Color>,
    /// The haze's colour while the miner is here. Its alpha says how far it replaces the stage's.
    pub haze: InheritableVariable<Color>,
    /// How much of the rock is wet, and so dark and glossy.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub wetness: InheritableVariable<f32>,
    /// How much of the level rock is under moss.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub moss: InheritableVariable<f32>,
    /// How brightly the cracks glow. They do no harm.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub embers: InheritableVariable<f32>,
}

impl Default for CaveZone {
    fn default() -> Self {
        Self {
            stain: Color::from_rgba(120, 140, 150, 200).into(),
            haze: Color::TRANSPARENT.into(),
            wetness: 0.5.into(),
            moss: 0.0.into(),
            embers: 0.0.into(),
        }
    }
}

impl ScriptTrait for CaveZone {}

impl Inspect for CaveZone {
    fn inspect(&self, check: &mut Inspection) {
        needs_cave(check);
    }
}

/// A light that falls on the rock alone, and that the rock shadows. Its node must be a child of a
/// cave. Moving it makes the cave anew, so it suits only what stands still.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b1f7c0e-3d42-4a96-b8e1-7a20c9d4f612")]
#[visit(optional)]
pub struct CaveLight {
    /// The light's colour.
    pub colour: InheritableVariable<Color>,
    /// At 1, the nearest rock shows at its full colour.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub intensity: InheritableVariable<f32>,
    /// How far it reaches, in metres.
    #[reflect(min_value = 0.1, max_value = 40.0, step = 0.5)]
    pub radius: InheritableVariable<f32>,
}

impl Default for CaveLight {
    fn default() -> Self {
        Self {
            colour: Color::WHITE.into(),
            intensity: 1.0.into(),
            radius: 6.0.into(),
        }
    }
}

impl ScriptTrait for CaveLight {}

impl Inspect for CaveLight {
    fn inspect(&self, check: &mut Inspection) {
        needs_cave(check);
    }
}

/// How the rock looks at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Finish {
    /// A colour, multiplied by its strength in W.
    pub stain: Vec4,
    /// Likewise.
    pub haze: Vec4,
    pub wetness: f32,
    pub moss: f32,
    pub embers: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Light {
    position: Vec3,
    /// Linear, and multiplied by the intensity.
    colour: Vec3,
    radius: f32,
}

/// A cave's zones and lights.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    /// Each with the matrix from the world to its ball.
    zones: Vec<(Mat4, Finish)>,
    lights: Vec<Light>,
}

impl Scenery {
    /// Those among `cave`'s children.
    pub fn read(graph: &Graph, cave: &Base) -> Self {
        let mut scenery = Self::default();
        for node in cave.children().iter().map(|&child| &graph[child]) {
            if let Some(zone) = node.try_get_script::<CaveZone>() {
                let to_ball = Mat4::from(node.global_transform()).inverse();
                let [stain, haze] = [*zone.stain, *zone.haze].map(|it| Vec4::from(it.as_frgba()));
                let finish = Finish {
                    stain: stain.with_w(1.0) * stain.w,
                    haze: haze.with_w(1.0) * haze.w,
                    wetness: *zone.wetness,
                    moss: *zone.moss,
                    embers: *zone.embers,
                };
                scenery
                    .zones
                    .extend(to_ball.is_finite().then_some((to_ball, finish)));
            }
            if let Some(light) = node.try_get_script::<CaveLight>() {
                scenery.lights.push(Light {
                    position: node.global_position().into(),
                    colour: Vec3::from(light.colour.as_frgb()).powf(2.2) * *light.intensity,
                    radius: *light.radius,
                });
            }
        }
        scenery
    }

    pub fn finish(&self, point: Vec3) -> Finish {
        self.zones
            .iter()
            .fold(Finish::default(), |under, (to_ball, over)| {
                // A zone fades over the outer third of its ball.
                let share = (3.0 - 3.0 * to_ball.transform_point3(point).length()).clamp(0.0, 1.0);
                let mix = |under: f32, over: f32| under + (over - under) * share;
                Finish {
                    stain: under.stain.lerp(over.stain, share),
                    haze: under.haze.lerp(over.haze, share),
                    wetness: mix(under.wetness, over.wetness),
                    moss: mix(under.moss, over.moss),
                    embers: mix(under.embers, over.embers),
                }
            })
    }

    /// The light that reaches a point of the rock, and the direction from which most of it comes.
    pub fn light(&self, field: &Field, point: Vec3, normal: Vec3) -> (Vec3, Vec3) {
        let (mut sum, mut towards) = (Vec3::ZERO, normal * 0.01);
        for light in &self.lights {
            let offset = light.position - point;
            if offset.length_squared() >= light.radius * light.radius {
                continue;
            }
            let (direction, distance) = offset.normalize_and_length();
            let facing = (direction.dot(normal) * 3.0 + 1.0).min(1.0);
            if facing <= 0.0 {
                continue;
            }
            let falloff = (1.0 - distance / light.radius).powi(2);
            let clear = clearance(field, point + normal * 0.5, light.position);
            let arriving = light.colour * falloff * facing * clear;
            sum += arriving;
            towards += direction * arriving.element_sum();
        }
        (sum, towards.normalize_or(normal))
    }
}

/// From 0, where rock lies between two points, to 1. A near miss gives a soft shadow.
fn clearance(field: &Field, from: Vec3, to: Vec3) -> f32 {
    let steps = from.distance(to) as u32;
    let distances = (1..steps).map(|step| field.nearest(from.lerp(to, step as f32 / steps as f32)));
    (distances.fold(1.0, f32::min) * 2.0 + 0.4).clamp(0.0, 1.0)
}

#[cfg(test)]
mod tests {
    use super::{super::rock::tests::room, *};
    use crate::mine::cave::Cut;
    use glam::vec3;

    #[test]
    fn rock_shadows_a_light_until_it_is_dug_away() {
        let scenery = Scenery {
            lights: vec![Light {
                position: vec3(0.0, 1.5, -1.0),
                colour: Vec3::ONE,
                radius: 20.0,
            }],
            ..Scenery::default()
        };
        let mut rock = room(1);
        let mut lit_after_digging = |z| {
            rock.carve(Cut::ball(vec3(0.0, 1.5, z), 1.3), |_, _| ());
            let far_wall = vec3(0.0, 1.5, 7.3);
            scenery.light(rock.field(), far_wall, Vec3::NEG_Z).0.x
        };
        assert_eq!(lit_after_digging(6.0), 0.0);
        lit_after_digging(4.3);
        assert!(lit_after_digging(2.6) > 0.3);
    }
}

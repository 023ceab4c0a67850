//! The engine's own particle systems, with their material unchanged.

use super::{art, nodes::rgba};
use crate::level;
use diorama_game::levels::TICK;
use fyrox::{
    core::{
        algebra::Vector3,
        color_gradient::{ColorGradient, GradientPoint},
    },
    material::{Material, MaterialResource},
    scene::particle_system::{
        CoordinateSystem, ParticleSystem, ParticleSystemBuilder,
        emitter::{base::BaseEmitterBuilder, sphere::SphereEmitterBuilder},
    },
};
use glam::Vec3;

/// Lengths are in metres and times in seconds.
#[derive(Clone, Copy)]
pub struct Particles {
    pub texture: &'static str,
    /// At birth and at death.
    pub colours: [u32; 2],
    /// How many are alive at once.
    pub count: u32,
    pub lifetime: f32,
    pub size: f32,
    /// Of the ball that they are born in.
    pub radius: f32,
    /// Their greatest speed sideways, and upwards.
    pub spread: f32,
    pub rise: f32,
    /// They come all at once and fall, rather than in a stream.
    pub burst: bool,
}

impl Particles {
    pub const fn stream(colours: [u32; 2]) -> Self {
        Self {
            texture: "mote",
            colours,
            count: 12,
            lifetime: 1.1,
            size: 0.06,
            radius: 0.4,
            spread: 0.3,
            rise: 1.6,
            burst: false,
        }
    }

    pub const fn burst(colours: [u32; 2]) -> Self {
        Self {
            lifetime: 0.55,
            size: 0.1,
            radius: 0.2,
            spread: 4.0,
            rise: 5.0,
            burst: true,
            ..Self::stream(colours)
        }
    }

    /// Motes that hang about a place.
    pub const fn drift(colours: [u32; 2], radius: f32) -> Self {
        Self {
            count: 22,
            lifetime: 5.0,
            size: 0.05,
            radius,
            spread: 0.25,
            rise: 0.2,
            ..Self::stream(colours)
        }
    }

    pub const fn glinting(self) -> Self {
        Self {
            texture: "glint",
            size: self.size * 2.2,
            ..self
        }
    }

    pub fn at(self, position: Vec3) -> ParticleSystem {
        // The engine's velocities are in metres a tick.
        let sideways = -self.spread * TICK..self.spread * TICK;
        let upwards = [self.rise * TICK * 0.4, self.rise * TICK];
        let rate = self.count as f32
            / if self.burst {
                TICK * 1.01
            } else {
                self.lifetime
            };
        let emitter = BaseEmitterBuilder::new()
            .with_spawn_rate(rate.ceil() as u32)
            .with_max_particles(self.count)
            .resurrect_particles(!self.burst)
            .with_lifetime_range(self.lifetime * 0.6..self.lifetime)
            .with_size_range(self.size * 0.7..self.size * 1.3)
            .with_size_modifier_range(-self.size / self.lifetime..-self.size / self.lifetime * 0.5)
            .with_x_velocity_range(sideways.clone())
            .with_z_velocity_range(sideways)
            .with_y_velocity_range(upwards[0].min(upwards[1])..upwards[0].max(upwards[1]));

        let mut colours = ColorGradient::new();
        let [young, old] = self.colours;
        for (age, colour, alpha) in [
            (0.0, young, 120),
            (0.1, young, 255),
            (0.8, old, 255),
            (1.0, old, 0),
        ] {
            colours.add_point(GradientPoint::new(age, rgba(colour, alpha)));
        }
        let mut material = Material::standard_particle_system();
        material.bind("diffuseTexture", art::texture(self.texture));

        // The engine culls a system by a box one metre wide; the visible distance stands in for that.
        let base = level::at("particles", position)
            .with_cast_shadows(false)
            .with_frustum_culling(self.radius < 1.0);
        let node = ParticleSystemBuilder::new(base)
            .with_emitters(vec![
                SphereEmitterBuilder::new(emitter)
                    .with_radius(self.radius)
                    .build(),
            ])
            .with_material(MaterialResource::new_embedded(material))
            .with_color_over_lifetime_gradient(colours)
            .with_acceleration(Vector3::y() * if self.burst { -14.0 } else { 0.0 })
            .with_coordinate_system(CoordinateSystem::Local)
            .with_visible_distance(38.0)
            .build_node();
        let mut system = node.cast::<ParticleSystem>().expect("just built").clone();
        if !self.burst {
            // Saved in full flow, for the editor and the first frame.
            system.rewind(TICK, self.lifetime * 1.5);
        }
        system
    }
}

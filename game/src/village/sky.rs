//! The time of day, and the light that goes with it.

use super::VillageLevel;
use crate::common::{TICK, nodes, script::prelude::*};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    graph::SceneGraphNode,
    material::MaterialResource,
    scene::{light::BaseLight, mesh::Mesh},
};
use fyrox_diorama::{Ground, Stage};
use glam::{FloatExt, Quat};

/// Hours a second, while the clock hurries.
const HURRY: f32 = 1.5;
/// The densities of the haze and of the mist at their thickest, per metre.
const THICKEST: [f32; 2] = [0.016, 0.42];
/// How much the water mirrors by day and at night. By day a full image would pass for the thing itself.
const MIRRORING: [f32; 2] = [0.35, 0.65];

/// Makes its light burn only after dark, in a scene with a `VillageLevel`.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4964f6bd-0362-55a8-b547-bce9f3557b4e")]
#[visit(optional)]
pub struct Lamplight {
    /// The light's intensity at night.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.1)]
    pub intensity: InheritableVariable<f32>,
}

impl Default for Lamplight {
    fn default() -> Self {
        Self {
            intensity: 5.5.into(),
        }
    }
}

impl ScriptTrait for Lamplight {}

impl Inspect for Lamplight {}

/// Gives a spot its own time of day, in a scene with a `VillageLevel`.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "e64a2c1f-7b08-4d93-a5c6-29f0b7d3814e")]
#[visit(optional)]
pub struct TimeOfDay {
    /// What the clock is set to when the player is sent here.
    #[reflect(min_value = 0.0, max_value = 23.9, step = 0.25)]
    pub hour: InheritableVariable<f32>,
}

impl ScriptTrait for TimeOfDay {}

impl Inspect for TimeOfDay {}

#[derive(Clone, Copy)]
struct Light {
    hour: f32,
    /// Of the sun or the moon, in degrees west of south.
    bearing: f32,
    /// In degrees above the horizon.
    elevation: f32,
    colour: Color,
    intensity: f32,
    ambient: Color,
    /// How brightly windows and lanterns burn, from 0 to 1.
    lamps: f32,
    /// The colour of the haze, and of the sky that water mirrors.
    air: Color,
    /// From 0, clear, to 1.
    haze: f32,
}

const fn light(
    hour: f32,
    at: [f32; 2],
    sun: (u32, f32),
    ambient: u32,
    lamps: f32,
    air: (u32, f32),
) -> Light {
    const fn rgb(hex: u32) -> Color {
        Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
    }
    Light {
        hour,
        bearing: at[0],
        elevation: at[1],
        colour: rgb(sun.0),
        intensity: sun.1,
        ambient: rgb(ambient),
        lamps,
        air: rgb(air.0),
        haze: air.1,
    }
}

/// One light is both sun and moon. It changes sides while its intensity is zero.
#[rustfmt::skip]
const DAY: [Light; 14] = [
    //    hour  bearing, height  sun              ambient   lamps air
    light(0.0,  [-10.0, 48.0], (0x7ea8ff, 1.2), 0x384a84, 1.0,  (0x101a38, 0.0)),
    light(4.5,  [45.0, 32.0],  (0x7ea8ff, 1.1), 0x384a84, 1.0,  (0x2c3a68, 0.0)),
    light(5.4,  [52.0, 28.0],  (0x7ea8ff, 0.0), 0x66649a, 0.9,  (0x8c84ac, 1.0)),
    light(5.5,  [-80.0, 12.0], (0xff9a78, 0.0), 0x6a689c, 0.9,  (0x988cb0, 1.0)),
    light(7.0,  [-58.0, 26.0], (0xffd49c, 6.6), 0x9498c4, 0.1,  (0xffe0b8, 0.9)),
    light(10.5, [-26.0, 46.0], (0xffeed2, 3.5), 0x9ca6c4, 0.0,  (0xe4eefa, 0.0)),
    light(12.0, [-10.0, 55.0], (0xfff6e0, 3.1), 0xa2acc8, 0.0,  (0xb4d8f4, 0.0)),
    light(16.0, [42.0, 38.0],  (0xffe8c0, 4.0), 0x9aa0c4, 0.0,  (0xb8d4ec, 0.0)),
    light(17.5, [58.0, 28.0],  (0xffcc8e, 5.6), 0x8286b4, 0.6,  (0xb0bcdc, 0.0)),
    light(19.0, [76.0, 15.0],  (0xff8c58, 5.0), 0x7a6ca4, 0.85, (0xd88c84, 0.0)),
    light(19.8, [82.0, 10.0],  (0xff6a58, 0.0), 0x5c5898, 1.0,  (0x584878, 0.0)),
    light(19.9, [-55.0, 30.0], (0x7ea8ff, 0.0), 0x585694, 1.0,  (0x4c4274, 0.0)),
    light(21.0, [-42.0, 38.0], (0x7ea8ff, 1.2), 0x384a84, 1.0,  (0x101a38, 0.0)),
    light(24.0, [-10.0, 48.0], (0x7ea8ff, 1.2), 0x384a84, 1.0,  (0x101a38, 0.0)),
];

fn light_at(hour: f32) -> Light {
    let next = DAY
        .partition_point(|key| key.hour <= hour)
        .clamp(1, DAY.len() - 1);
    let (from, to) = (DAY[next - 1], DAY[next]);
    let part = (hour - from.hour) / (to.hour - from.hour);
    Light {
        hour,
        bearing: from.bearing.lerp(to.bearing, part),
        elevation: from.elevation.lerp(to.elevation, part),
        colour: from.colour.lerp(to.colour, part),
        intensity: from.intensity.lerp(to.intensity, part),
        ambient: from.ambient.lerp(to.ambient, part),
        lamps: from.lamps.lerp(to.lamps, part),
        air: from.air.lerp(to.air, part),
        haze: from.haze.lerp(to.haze, part),
    }
}

pub struct Sky {
    hour: f32,
    /// Hours still to be hurried through.
    hurry: f32,
    sun: Handle<Node>,
    stage: Handle<Node>,
    water: Handle<Node>,
    /// Each with its intensity at night.
    lamps: Vec<(Handle<Node>, f32)>,
    seconds_an_hour: f32,
    windows: Vec<MaterialResource>,
}

impl Sky {
    pub fn new(graph: &Graph, level: &VillageLevel) -> Self {
        // A dark lantern's light is disabled, and counts too.
        let lamps = graph.pair_iter().filter_map(|(handle, node)| {
            Some((handle, *node.try_get_script::<Lamplight>()?.intensity))
        });
        let mut windows: Vec<MaterialResource> = Vec::new();
        for mesh in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
            for material in mesh.surfaces().iter().map(|surface| surface.material()) {
                let emits = (material.state().data_ref())
                    .is_some_and(|material| material.texture("emissionTexture").is_some());
                if emits && !windows.contains(material) {
                    windows.push(material.clone());
                }
            }
        }
        Self {
            hour: 0.0,
            hurry: 0.0,
            sun: *level.sun,
            stage: *level.stage,
            water: *level.water,
            lamps: lamps.collect(),
            seconds_an_hour: level.seconds_an_hour.max(TICK),
            windows,
        }
    }

    pub fn hour(&self) -> f32 {
        self.hour
    }

    /// From 0 by day to 1 at night.
    pub fn darkness(&self) -> f32 {
        light_at(self.hour).lamps.powi(2)
    }

    /// How strongly low sunlight slants in from the left of a camera turned by `yaw` degrees.
    /// From its right, it is negative.
    pub fn sunbeams(&self, yaw: f32) -> f32 {
        let now = light_at(self.hour);
        let from_left = (now.bearing + yaw).to_radians().sin();
        let low = ((50.0 - now.elevation) / 20.0).clamp(0.0, 1.0);
        from_left * low * ((now.intensity - 2.0) / 3.5).clamp(0.0, 1.0)
    }

    /// Runs the clock fast for some hours.
    pub fn hurry(&mut self, hours: f32) {
        self.hurry = self.hurry.max(hours);
    }

    /// Hurries to an hour of this day, unless that has passed.
    pub fn hurry_to(&mut self, hour: f32) {
        if self.hour > 4.0 {
            self.hurry(hour - self.hour);
        }
    }

    pub fn set(&mut self, scene: &mut Scene, hour: f32) {
        (self.hour, self.hurry) = (hour.rem_euclid(24.0), 0.0);
        self.light(scene);
    }

    /// Left to itself, the clock stops in the last minutes before `deadline`.
    pub fn tick(&mut self, scene: &mut Scene, deadline: Option<f32>) {
        let waits = deadline.is_some_and(|hour| (hour - 0.1..hour).contains(&self.hour));
        let passed = if waits {
            0.0
        } else {
            TICK / self.seconds_an_hour
        };
        let hurried = self.hurry.min(HURRY * TICK);
        self.hurry -= hurried;
        self.hour = (self.hour + hurried + passed) % 24.0;
        self.light(scene);
    }

    fn light(&self, scene: &mut Scene) {
        let now = light_at(self.hour);
        scene.rendering_options.ambient_lighting_color = now.ambient;

        // A directional light shines down its own Y axis.
        let rotation = Quat::from_rotation_y(-now.bearing.to_radians())
            * Quat::from_rotation_x((90.0 - now.elevation).to_radians());
        let sun = &mut scene.graph[self.sun];
        sun.local_transform_mut().set_rotation(rotation.into());
        if let Some(sun) = sun.component_mut::<BaseLight>() {
            sun.set_color(now.colour);
            sun.set_intensity(now.intensity);
        }

        nodes::edit(&mut scene.graph, self.stage, |stage: &mut Stage| {
            let fog = &mut *stage.fog;
            [fog.density, fog.mist_density] = THICKEST.map(|density| density * now.haze);
            (fog.colour, fog.mist_colour) = (now.air, now.air);
        });
        nodes::edit(&mut scene.graph, self.water, |water: &mut Ground| {
            water.reflections.strength = MIRRORING[0].lerp(MIRRORING[1], now.lamps.powi(4));
            let sky = &mut water.reflections.sky_colour;
            *sky = now.air.with_new_alpha(sky.a);
        });

        // While the sun is up, lamps only glow: their light would cost more than it shows.
        let strength = ((now.lamps - 0.62) / 0.3).clamp(0.0, 1.0);
        for &(lamp, at_night) in &self.lamps {
            let (lamp, intensity) = (&mut scene.graph[lamp], at_night * strength);
            // A light costs its pixels even when it adds nothing to them.
            lamp.set_visibility(intensity > 0.1);
            if let Some(lamp) = lamp.component_mut::<BaseLight>() {
                lamp.set_intensity(intensity);
            }
        }
        for window in &self.windows {
            if let Some(material) = window.state().data() {
                material.set_property("emissionStrength", Vector3::repeat(now.lamps));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_morning_is_hazy() {
        assert!(light_at(6.75).haze > 0.5);
        assert!(
            [0.0, 4.0, 11.0, 17.5, 21.5]
                .iter()
                .all(|&hour| light_at(hour).haze == 0.0)
        );
    }

    #[test]
    fn shadows_never_jump_while_they_show() {
        for minute in 0..24 * 60 {
            let [now, next] = [minute, (minute + 1) % (24 * 60)].map(|m| light_at(m as f32 / 60.0));
            let swing = (next.bearing - now.bearing).abs();
            assert!(
                swing < 1.0 || now.intensity.max(next.intensity) < 0.15,
                "minute {minute}"
            );
        }
    }
}

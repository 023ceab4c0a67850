//! The time of day, and the light that goes with it.

use super::VillageLevel;
use crate::common::{TICK, script::prelude::*};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    graph::SceneGraphNode,
    material::MaterialResource,
    scene::{light::BaseLight, mesh::Mesh},
};
use glam::{FloatExt, Quat};

/// Hours a second, while the clock hurries.
const HURRY: f32 = 1.5;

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
}

const fn light(hour: f32, at: [f32; 2], sun: (u32, f32), ambient: u32, lamps: f32) -> Light {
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
    }
}

/// One light is both sun and moon. It changes sides while its intensity is zero.
const DAY: [Light; 13] = [
    light(0.0, [-10.0, 48.0], (0x7ea8ff, 1.2), 0x384a84, 1.0),
    light(4.5, [45.0, 32.0], (0x7ea8ff, 1.1), 0x384a84, 1.0),
    light(5.4, [52.0, 28.0], (0x7ea8ff, 0.0), 0x66649a, 0.9),
    light(5.5, [-80.0, 12.0], (0xff9a78, 0.0), 0x6a689c, 0.9),
    light(7.0, [-62.0, 24.0], (0xffd6b4, 4.6), 0x989cc0, 0.1),
    light(12.0, [-10.0, 55.0], (0xfff6e0, 3.1), 0xa2acc8, 0.0),
    light(16.0, [42.0, 38.0], (0xffe8c0, 4.0), 0x9aa0c4, 0.0),
    light(17.5, [58.0, 28.0], (0xffcc8e, 5.6), 0x8286b4, 0.6),
    light(19.0, [76.0, 15.0], (0xff8c58, 5.0), 0x7a6ca4, 0.85),
    light(19.8, [82.0, 10.0], (0xff6a58, 0.0), 0x5c5898, 1.0),
    light(19.9, [-55.0, 30.0], (0x7ea8ff, 0.0), 0x585694, 1.0),
    light(21.0, [-42.0, 38.0], (0x7ea8ff, 1.2), 0x384a84, 1.0),
    light(24.0, [-10.0, 48.0], (0x7ea8ff, 1.2), 0x384a84, 1.0),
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
    }
}

pub struct Sky {
    hour: f32,
    /// Hours still to be hurried through.
    hurry: f32,
    sun: Handle<Node>,
    /// Each with its intensity at night.
    lamps: Vec<(Handle<Node>, f32)>,
    opening_hour: f32,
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
        let opening_hour = level.opening_hour.rem_euclid(24.0);
        Self {
            hour: opening_hour,
            hurry: 0.0,
            sun: *level.sun,
            lamps: lamps.collect(),
            opening_hour,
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
    pub fn sunbeams(&self, yaw: f32) -> f32 {
        let now = light_at(self.hour);
        let from_left = (now.bearing + yaw).to_radians().sin().max(0.0);
        let low = ((50.0 - now.elevation) / 20.0).clamp(0.0, 1.0);
        from_left * low * ((now.intensity - 2.0) / 3.5).clamp(0.0, 1.0)
    }

    /// Runs the clock fast for some hours.
    pub fn hurry(&mut self, hours: f32) {
        self.hurry = self.hurry.max(hours);
    }

    /// Hurries to an hour of the evening, unless the night has already reached it.
    pub fn hurry_to(&mut self, evening: f32) {
        if self.hour > 4.0 {
            self.hurry(evening - self.hour);
        }
    }

    /// Back to the opening hour.
    pub fn reset(&mut self, scene: &mut Scene) {
        (self.hour, self.hurry) = (self.opening_hour, 0.0);
        self.light(scene);
    }

    pub fn tick(&mut self, scene: &mut Scene) {
        let hurried = self.hurry.min(HURRY * TICK);
        self.hurry -= hurried;
        self.hour = (self.hour + hurried + TICK / self.seconds_an_hour) % 24.0;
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

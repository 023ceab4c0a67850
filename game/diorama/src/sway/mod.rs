//! Foliage sways in the wind, and bends away from a fading trail that beings leave.
//!
//! The trail is a small picture of the ground around the focus, rather than of the screen, so a
//! card reads it at its root and bends as one, from any camera.

use crate::{
    Card, Rig, Stage,
    frame::{scratch, view::Eye},
    prelude::*,
    shading::{Library, Shared, Uniforms, group, texture},
};
use fyrox::{
    fxhash::FxHashMap, graphics::gpu_program::ShaderProperty as P,
    material::shader::SamplerFallback, resource::texture::TexturePixelKind, scene::graph::NodePool,
};

/// Texels along a side of the trail buffer.
const SIDE: usize = 160;
/// In metres.
const TEXEL: f32 = 0.25;
/// How far from a foot foliage bends, in metres.
const FOOT_RADIUS: f32 = 0.9;
/// A being leaves a print each time it has gone this far, in metres.
const STRIDE: f32 = 0.15;
/// Seconds until a print has faded.
const PRINT_LIFE: f32 = 1.2;

pub(crate) const LIBRARY: Library = Library {
    name: "sway.glsl",
    source: include_str!("sway.glsl"),
    resources: || {
        let scalars = ["strength", "frequency", "trample", "trailWidth"].map(P::new_float);
        vec![
            group(
                "dioramaWind",
                scalars.into_iter().chain([P::new_vector3("trailCorner")]),
            ),
            texture("dioramaTrail", SamplerFallback::Black),
        ]
    },
};

thread_local! {
    static BUFFER: TextureResource = scratch::blank(SIDE, SIDE, TexturePixelKind::RGBA8);
}

/// Where beings are and have lately been.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trail {
    /// Each being's place now, and that of its last print.
    walkers: FxHashMap<Handle<Node>, (Vec2, Vec2)>,
    /// With their ages in seconds.
    prints: Vec<(Vec2, f32)>,
}

impl Trail {
    /// Follows `focus` and every being for `dt` seconds.
    pub fn follow(&mut self, nodes: &NodePool, focus: Handle<Node>, dt: f32) {
        self.prints.retain_mut(|(_, age)| {
            *age += dt;
            *age < PRINT_LIFE
        });
        let walks = |handle, node: &Node| {
            let is_being =
                node.cast::<Rig>().is_some() || node.cast::<Card>().is_some_and(|card| *card.being);
            (is_being || handle == focus) && node.global_visibility() && node.is_globally_enabled()
        };
        self.walkers.retain(|&handle, _| {
            nodes
                .try_borrow(handle)
                .is_ok_and(|node| walks(handle, node))
        });
        for (handle, node) in nodes
            .pair_iter()
            .filter(|&(handle, node)| walks(handle, node))
        {
            let place = Vec3::from(node.global_position()).xz();
            let (now, last_print) = self.walkers.entry(handle).or_insert((place, place));
            *now = place;
            if place.distance(*last_print) > STRIDE {
                self.prints.push((*last_print, 0.0));
                *last_print = place;
            }
        }
    }

    /// Paints the square that begins at `corner`: red and green are the way to bend along X and Z,
    /// and blue is how hard.
    fn paint(&self, corner: Vec2, texels: &mut [[u8; 4]]) {
        texels.fill([128, 128, 0, 255]);
        let standing = self.walkers.values().map(|&(place, _)| (place, 0.0));
        for (place, age) in self.prints.iter().copied().chain(standing) {
            let centre = (place - corner) / TEXEL;
            let reach = FOOT_RADIUS / TEXEL;
            let span = |centre: f32| {
                (centre - reach) as usize..((centre + reach + 1.0) as usize).min(SIDE)
            };
            for (x, y) in span(centre.y).flat_map(|y| span(centre.x).map(move |x| (x, y))) {
                let away = (Vec2::new(x as f32, y as f32) + 0.5 - centre) / reach;
                let force = (1.0 - away.length_squared()).max(0.0) * (1.0 - age / PRINT_LIFE);
                let way = away.normalize_or_zero() * 127.0 + 128.0;
                let painted = [way.x as u8, way.y as u8, (force * 255.0) as u8, 255];
                let texel = &mut texels[y * SIDE + x];
                // The strongest wins, whatever the order in which walkers are met.
                if painted[2] > 0 && (painted[2], painted) > (texel[2], *texel) {
                    *texel = painted;
                }
            }
        }
    }
}

/// Gives the frame its wind and its trail.
pub(crate) fn share(shared: &mut Shared, stage: &Stage, camera: &Eye, focus: Option<Vec3>) {
    let width = SIDE as f32 * TEXEL;
    let centre = focus
        .unwrap_or(camera.position + camera.ahead() * width / 4.0)
        .xz();
    let corner = (centre / TEXEL).round() * TEXEL - width / 2.0;
    if stage.wind.trample > 0.0 {
        let buffer = BUFFER.with(Clone::clone);
        stage.trail.paint(
            corner,
            bytemuck::cast_slice_mut(buffer.data_ref().modify().data_mut()),
        );
        shared.bind("dioramaTrail", buffer);
    }
    let wind = Uniforms::default()
        .with("strength", stage.wind.strength)
        .with("frequency", stage.wind.frequency)
        .with("trample", stage.wind.trample)
        .with("trailWidth", width)
        .vec3(
            "trailCorner",
            Vec3::new(corner.x, 0.0, corner.y) - camera.position,
        );
    shared.set("dioramaWind", wind);
}

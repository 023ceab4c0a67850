//! How a ground of water mirrors.

use crate::prelude::*;

/// Water that mirrors what is in view, with ripples, a bed that darkens with depth, and foam at the
/// shore. At its default the water is plain.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b62")]
#[doc(alias("mirror", "ssr"))]
pub struct Reflections {
    /// How much it mirrors when seen from above, from 0 to 1. 0 for plain water.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub strength: f32,
    /// How rough it is, from 0 for glass to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub ripples: f32,
    /// From one ripple to the next, in metres.
    #[reflect(min_value = 0.05, max_value = 20.0, step = 0.05)]
    pub ripple_size: f32,
    /// What it mirrors where there is nothing else. Its alpha is how much. No light falls on it.
    #[doc(alias = "sky_color")]
    pub sky_colour: Color,
    /// The colour of deep water. Its alpha is how much it hides.
    #[doc(alias = "deep_color")]
    pub deep_colour: Color,
    /// The depth at which `Ground::water_colour` has become `deep_colour`, in metres.
    #[reflect(min_value = 0.01, max_value = 100.0, step = 0.1)]
    pub deep: f32,
    /// Foam forms where what is seen under the surface is this near it, in metres. 0 for none.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.01)]
    pub foam_width: f32,
}

impl Default for Reflections {
    fn default() -> Self {
        Self {
            strength: 0.0,
            ripples: 0.35,
            ripple_size: 0.8,
            sky_colour: Color::from_rgba(170, 205, 240, 80),
            deep_colour: Color::opaque(18, 62, 98),
            deep: 1.5,
            foam_width: 0.15,
        }
    }
}

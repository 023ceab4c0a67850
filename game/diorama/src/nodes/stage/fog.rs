//! The air of a stage.

use crate::prelude::*;

/// Haze that thickens with distance, and mist that lies low. There is none at its default.
///
/// A point shows by `exp(-depth)`, and the rest is the fog's colour. The haze's depth is
/// `density * (distance - start)`, and the mist's is its density summed along the line of sight.
/// No light falls on either, so change their colours with the time of day.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b97")]
#[doc(alias("haze", "mist"))]
pub struct Fog {
    /// The haze's colour.
    #[doc(alias = "color")]
    pub colour: Color,
    /// How thick the haze is, per metre. 0 for none; 0.02 hides half at 35 m.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.005)]
    pub density: f32,
    /// How far from the eye the haze begins, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub start: f32,
    /// The mist's colour.
    #[doc(alias = "mist_color")]
    pub mist_colour: Color,
    /// How thick the mist is at `mist_height` and below, per metre. 0 for none.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.02)]
    pub mist_density: f32,
    /// The height in the world above which the mist thins, in metres.
    #[reflect(min_value = -10000.0, max_value = 10000.0, step = 0.1)]
    pub mist_height: f32,
    /// The rise over which it thins to 1/e, in metres.
    #[reflect(min_value = 0.01, max_value = 1000.0, step = 0.1)]
    pub mist_falloff: f32,
    /// How far below `mist_height` it reaches, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.5)]
    pub mist_depth: f32,
    /// How much of the mist gathers into drifting patches, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub mist_patchiness: f32,
    /// If there are any, the mist lies only around these nodes, as far from each as its scale in X.
    /// Of those in view, the four that are nearest the focus show.
    pub mist_banks: Vec<Handle<Node>>,
    /// How much of the fog falls on the sky, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub sky: f32,
}

impl Default for Fog {
    fn default() -> Self {
        Self {
            colour: Color::opaque(176, 192, 212),
            density: 0.0,
            start: 0.0,
            mist_colour: Color::opaque(222, 228, 236),
            mist_density: 0.0,
            mist_height: 0.0,
            mist_falloff: 1.0,
            mist_depth: 100.0,
            mist_patchiness: 0.0,
            mist_banks: Vec::new(),
            sky: 1.0,
        }
    }
}

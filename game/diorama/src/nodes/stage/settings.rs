//! The parts of a stage's look. Each is off at its default.

use crate::prelude::*;

/// Outlines on meshes.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b91")]
pub struct Outline {
    /// In pixels of a frame 1080 lines high; it scales with the frame. 0 for none.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.5)]
    pub width: f32,
    /// The lines' colour.
    #[doc(alias = "color")]
    pub colour: Color,
    /// The least fold that draws a line, in degrees.
    #[reflect(min_value = 5.0, max_value = 180.0, step = 1.0)]
    pub crease_angle: f32,
}

impl Default for Outline {
    fn default() -> Self {
        Self {
            width: 0.0,
            colour: Color::opaque(28, 20, 38),
            crease_angle: 40.0,
        }
    }
}

/// A halo around what emits light.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b92")]
pub struct Glow {
    /// 0 for none; 1 is bright.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.1)]
    pub strength: f32,
    /// Whether the emission of meshes glows too. The engine stores baked light with it, so turn
    /// this off in a scene with light maps.
    pub meshes: bool,
}

impl Default for Glow {
    fn default() -> Self {
        Self {
            strength: 0.0,
            meshes: true,
        }
    }
}

/// What decides how blurred a pixel is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b98")]
#[non_exhaustive]
pub enum FocusMode {
    /// Its line of the frame, as with a tilted lens: a band across the frame is sharp.
    #[default]
    #[doc(alias = "TiltShift")]
    Band,
    /// Its distance from the camera, as with an ordinary lens.
    Depth,
}

/// Blur that grows away from `Stage::focus`. A first-person tool is never blurred.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b93")]
pub struct DepthOfField {
    /// The radius of the fullest blur, in pixels of a frame 1080 lines high. 0 for none.
    #[reflect(min_value = 0.0, max_value = 32.0, step = 0.5)]
    pub blur: f32,
    /// Whether the blur goes by depth, or by the line of the frame.
    pub mode: FocusMode,
    /// In mode `Band`: the height of the sharp band, as a share of the frame's.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub sharp_band: f32,
    /// In mode `Depth`: how far ahead of the camera it is sharpest, in metres. 0 for the focus's distance.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.5)]
    pub distance: f32,
    /// In mode `Depth`: how deep the sharp zone around that distance is, in metres.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.5)]
    pub sharp_depth: f32,
    /// In mode `Depth`: how far outside that zone the blur is at its fullest, in metres.
    #[reflect(min_value = 0.01, max_value = 1000.0, step = 0.5)]
    pub falloff: f32,
}

impl Default for DepthOfField {
    fn default() -> Self {
        Self {
            blur: 0.0,
            mode: FocusMode::Band,
            sharp_band: 0.35,
            distance: 0.0,
            sharp_depth: 6.0,
            falloff: 10.0,
        }
    }
}

/// What moves sprites that have `Look::sway`.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b94")]
pub struct Wind {
    /// How far a gust moves a tip 1 m up, in metres.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub strength: f32,
    /// Gusts a second.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.05)]
    pub frequency: f32,
    /// How far a passing character moves a tip 1 m up, in metres.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub trample: f32,
}

impl Default for Wind {
    fn default() -> Self {
        Self {
            strength: 0.0,
            frequency: 0.4,
            trample: 0.0,
        }
    }
}

/// The last touches to the frame. At its defaults, colours show as the artist made them.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b95")]
pub struct Grade {
    /// Multiplies all light.
    #[reflect(min_value = 0.0, max_value = 8.0, step = 0.05)]
    pub exposure: f32,
    /// 0 is grey; 1 changes nothing.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub saturation: f32,
    /// How dark the corners are, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub vignette: f32,
    /// Keeps the engine's tone map, with the camera's exposure and colour grading. They then follow
    /// this grade, the glow and the blur.
    pub engine_tone_map: bool,
}

impl Default for Grade {
    fn default() -> Self {
        Self {
            exposure: 1.0,
            saturation: 1.0,
            vignette: 0.0,
            engine_tone_map: false,
        }
    }
}

/// What the frame shows.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b96")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum BufferView {
    /// The finished picture.
    #[default]
    Picture,
    /// Depth, with what rigs and beings wrote.
    Depth,
    /// The G-buffer's normals.
    Normals,
    /// Each stencil bit in a colour of its own.
    Stencil,
    /// The glow alone.
    Glow,
    /// The trail that bends foliage.
    Sway,
}

//! The two levels of picture quality.

mod lean;

use fyrox::{
    core::log::Log,
    renderer::{QualitySettings, Renderer},
    scene::Scene,
};
use serde::{Deserialize, Serialize};

/// How much the engine spends on the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// No ambient occlusion, anti-aliasing, shadow maps or skybox filtering.
    #[serde(alias = "Low", alias = "LOW")]
    Low,
    /// All of them.
    #[default]
    #[serde(alias = "High", alias = "HIGH")]
    High,
}

impl Quality {
    /// Sets the renderer up to draw `scene`, with the extension's pass.
    pub fn apply(self, renderer: &mut Renderer, scene: &Scene, ambient_occlusion: bool) {
        fyrox_diorama::add_render_pass(renderer);
        let mut settings = match self {
            Self::Low => QualitySettings::low(),
            Self::High => QualitySettings::high(),
        };
        settings.csm_settings.enabled = self == Self::High;
        settings.use_ssao &= ambient_occlusion;
        // The engine's frame clamps at 1, so its bloom costs time and never shows.
        settings.hdr_settings.bloom_settings.use_bloom = false;
        if renderer.get_quality_settings() != settings {
            Log::verify(renderer.set_quality_settings(&settings));
        }
        Log::verify(lean::switch(renderer, scene, self == Self::Low));

        let anisotropy = if self == Self::High { 16.0 } else { 1.0 };
        let sky = scene.skybox_ref().and_then(|sky| sky.cubemap_ref());
        if let Some(sky) = sky.filter(|sky| sky.is_ok()) {
            let mut sky = sky.data_ref();
            if sky.anisotropy_level() != anisotropy {
                sky.set_anisotropy_level(anisotropy);
            }
        }
    }
}

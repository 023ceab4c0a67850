//! Lets each type of options be made in one expression. They may grow, so no other crate can
//! write them as struct literals.

use super::argument;
use crate::{
    ArtResource, Cell, Clouds, DepthOfField, Directions, FieldCard, Flipbook, FocusMode, Fog,
    FrameEvent, FrameRange, Glow, Grade, Label, Look, Outline, Picture, Pin, Playback, Reflections,
    ShaderValue, SpriteShaderResource, StatusOverlay, StatusResource, Wind, prelude::*,
};
use fyrox::{core::pool::ObjectOrVariant, gui::font::FontResource, resource::model::ModelResource};

/// Gives each type its `with_` methods, listed as for `builder!`.
macro_rules! setters {
    ($($type:ident { $($method:ident $field:ident $takes:tt)* })*) => {$(
        #[allow(clippy::useless_conversion)]
        impl $type {$(
            #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
            #[must_use]
            pub fn $method(mut self, $field: argument!(type $takes)) -> Self {
                self.$field = argument!($field $takes);
                self
            }
        )*}
    )*};
}

impl Picture {
    /// A plain picture or atlas.
    pub fn from_texture(texture: TextureResource) -> Self {
        Self::default().with_texture(texture)
    }

    /// An Aseprite file or sheet.
    pub fn from_art(art: ArtResource) -> Self {
        Self::default().with_art(art)
    }
}

impl Look {
    /// As [`set_property`](Self::set_property).
    #[must_use]
    pub fn with_property(mut self, name: &str, value: impl Into<ShaderValue>) -> Self {
        self.set_property(name, value);
        self
    }
}

impl Pin {
    /// Keeps `node` on `bone`.
    pub fn new(bone: impl Into<String>, node: Handle<impl ObjectOrVariant<Node>>) -> Self {
        let (bone, node) = (bone.into(), node.to_base());
        Self { bone, node }
    }
}

setters! {
    Picture {
        with_texture texture (TextureResource)
        with_art art (ArtResource)
        with_normal_map normal_map (TextureResource)
        with_emission_map emission_map (TextureResource)
        with_pixels_per_metre pixels_per_metre (f32)
        with_pixel_art pixel_art (bool)
    }
    Look {
        with_tint tint (Color)
        with_lit lit (bool)
        with_emission emission (f32)
        with_flip_x flip_x (bool)
        with_flip_y flip_y (bool)
        with_sort_order sort_order (i32)
        with_xray xray (Color)
        with_status status (StatusResource)
        with_sway sway (f32)
        with_translucency translucency (f32)
        with_shader shader (SpriteShaderResource)
    }
    Flipbook {
        with_grid grid (Vector2<u32>)
        with_frame_ms frame_ms (u32)
        with_tag tag (impl Into<String>)
        with_frame frame (u32)
        with_playing playing (bool)
        with_looping looping (bool)
        with_speed speed (f32)
        with_ranges ranges [FrameRange]
        with_events events [FrameEvent]
    }
    FrameRange {
        with_frame_ms frame_ms (u32)
        with_ping_pong ping_pong (bool)
    }
    Directions {
        with_mirror mirror (bool)
        with_hysteresis hysteresis (f32)
    }
    Label {
        with_font font (FontResource)
        with_font_size font_size (f32)
        with_colour colour (Color)
        with_outline_colour outline_colour (Color)
    }
    Cell {
        with_regions regions [Rect<u32>]
        with_frame_ms frame_ms [u32]
        with_pivot pivot (Vector2<f32>)
    }
    FieldCard {
        with_scale scale (f32)
        with_order order (u16)
        with_tint tint (Color)
        with_flip_x flip_x (bool)
        with_flip_y flip_y (bool)
        with_transpose transpose (bool)
    }
    Playback {
        with_fade fade (f32)
        with_speed speed (f32)
    }
    Outline {
        with_width width (f32)
        with_colour colour (Color)
        with_crease_angle crease_angle (f32)
    }
    Glow {
        with_strength strength (f32)
        with_meshes meshes (bool)
    }
    Grade {
        with_exposure exposure (f32)
        with_saturation saturation (f32)
        with_vignette vignette (f32)
        with_engine_tone_map engine_tone_map (bool)
    }
    DepthOfField {
        with_blur blur (f32)
        with_mode mode (FocusMode)
        with_sharp_band sharp_band (f32)
        with_distance distance (f32)
        with_sharp_depth sharp_depth (f32)
        with_falloff falloff (f32)
    }
    Fog {
        with_colour colour (Color)
        with_density density (f32)
        with_start start (f32)
        with_mist_colour mist_colour (Color)
        with_mist_density mist_density (f32)
        with_mist_height mist_height (f32)
        with_mist_falloff mist_falloff (f32)
        with_mist_depth mist_depth (f32)
        with_mist_patchiness mist_patchiness (f32)
        with_mist_banks mist_banks [Handle]
        with_sky sky (f32)
    }
    Reflections {
        with_strength strength (f32)
        with_ripples ripples (f32)
        with_ripple_size ripple_size (f32)
        with_sky_colour sky_colour (Color)
        with_deep_colour deep_colour (Color)
        with_deep deep (f32)
        with_foam_width foam_width (f32)
    }
    Wind {
        with_strength strength (f32)
        with_frequency frequency (f32)
        with_trample trample (f32)
    }
    Clouds {
        with_cover cover (f32)
        with_shade shade (Color)
        with_size size (f32)
        with_softness softness (f32)
        with_velocity velocity (Vector2<f32>)
    }
    StatusOverlay {
        with_top top (Color)
        with_bottom bottom (Color)
        with_highlight highlight (TextureResource)
        with_highlight_tint highlight_tint (Color)
        with_highlight_scroll highlight_scroll (Vector2<f32>)
        with_effect effect (ModelResource)
    }
}

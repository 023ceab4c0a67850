//! The fields that cards, fields of cards and rigs share.

use crate::{
    ArtResource, ShaderProperty, ShaderValue, SpriteShaderResource, StatusResource, prelude::*,
};

/// How a card stands.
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
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b20")]
#[non_exhaustive]
#[doc(alias = "billboard")]
pub enum Facing {
    /// Lies in the node's XZ plane, with its top towards -Z: roads, tiles, rugs.
    Flat,
    /// Faces the camera about its foot, never rolls, and sorts as if it stood straight: trees,
    /// houses, people.
    #[default]
    Upright,
    /// Faces the camera about its centre: sparks, lights, icons.
    Billboard,
    /// Turns about its foot to the camera's heading, and stays vertical: what is seen in first person.
    #[doc(alias("fixed_y", "cylindrical", "yaw"))]
    Vertical,
}

impl Facing {
    /// Whether it has a foot on the ground.
    pub(crate) fn stands(self) -> bool {
        matches!(self, Self::Upright | Self::Vertical)
    }
}

/// What a card shows, and how large.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b21")]
#[visit(optional)]
#[non_exhaustive]
pub struct Picture {
    /// A plain picture or atlas, with straight alpha.
    pub texture: Option<TextureResource>,
    /// An Aseprite file or sheet. It is shown in place of `texture`.
    pub art: Option<ArtResource>,
    /// Tangent-space normals, green up, laid out as the picture is.
    pub normal_map: Option<TextureResource>,
    /// Which pixels take `Look::emission`, by their brightness; laid out as the picture is.
    pub emission_map: Option<TextureResource>,
    /// Pixels of the picture in one metre of the world.
    #[reflect(min_value = 0.01, max_value = 4096.0, step = 1.0)]
    pub pixels_per_metre: f32,
    /// Keeps each texel a crisp square. Turn it off for painted art.
    pub pixel_art: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self {
            texture: None,
            art: None,
            normal_map: None,
            emission_map: None,
            pixels_per_metre: 16.0,
            pixel_art: true,
        }
    }
}

/// How a sprite is coloured and sorted.
///
/// ```
/// use fyrox::core::color::Color;
/// use fyrox_diorama::Look;
///
/// let ghost = Look::default()
///     .with_tint(Color::from_rgba(200, 220, 255, 140))
///     .with_lit(false)
///     .with_emission(0.5);
/// ```
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3b22")]
#[visit(optional)]
#[non_exhaustive]
pub struct Look {
    /// Multiplies the art, alpha included.
    #[doc(alias("color", "modulate"))]
    pub tint: Color,
    /// Takes the scene's lights. Unlit art shows its own colours.
    pub lit: bool,
    /// Light of its own, as a multiple of its colour. It glows under a `Stage`.
    #[reflect(min_value = 0.0, max_value = 16.0, step = 0.1)]
    pub emission: f32,
    /// Mirrors left and right about the pivot.
    pub flip_x: bool,
    /// Mirrors top and bottom about the pivot.
    pub flip_y: bool,
    /// Among sprites at one depth, and under a top-down camera, the higher is in front.
    pub sort_order: i32,
    /// The colour of its silhouette where a `Solid` hides it. Transparent for none.
    pub xray: Color,
    /// An overlay such as fire or frost.
    pub status: Option<StatusResource>,
    /// How far it bends in the `Stage`'s wind and underfoot: 0 for a post, 1 for grass.
    #[reflect(min_value = 0.0, max_value = 4.0, step = 0.05)]
    pub sway: f32,
    /// The share of a light behind it that comes through, as through a leaf or a sail.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    #[doc(alias("backlight", "transmission"))]
    pub translucency: f32,
    /// A `.spriteshader` that sets the colour, alpha and emission of its pixels.
    pub shader: Option<SpriteShaderResource>,
    /// Values for the uniforms of `shader`. One that is not listed has the shader's default.
    pub properties: Vec<ShaderProperty>,
}

impl Look {
    /// Gives a uniform of [`shader`](Self::shader) a value, for this sprite alone.
    pub fn set_property(&mut self, name: &str, value: impl Into<ShaderValue>) {
        let value = value.into();
        match self.properties.iter_mut().find(|own| own.name == name) {
            Some(own) => own.value = value,
            None => self.properties.push(ShaderProperty {
                name: name.to_owned(),
                value,
            }),
        }
    }

    /// What is wrong with its shader or with its properties, for the editor.
    pub(crate) fn validate(&self) -> Result<(), String> {
        let Some(shader) = self.shader.as_ref().filter(|it| !it.is_loading()) else {
            return Ok(());
        };
        match shader.state().data_ref() {
            Some(shader) => shader.code.validate(&self.properties),
            None => Err("`look.shader` could not be loaded.".into()),
        }
    }

    /// -1 along an axis that is mirrored, else 1.
    pub(crate) fn flips(&self) -> Vec2 {
        let sign = |flipped: bool| if flipped { -1.0 } else { 1.0 };
        Vec2::new(sign(self.flip_x), sign(self.flip_y))
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            tint: Color::WHITE,
            lit: true,
            emission: 0.0,
            flip_x: false,
            flip_y: false,
            sort_order: 0,
            xray: Color::TRANSPARENT,
            status: None,
            sway: 0.0,
            translucency: 0.0,
            shader: None,
            properties: Vec::new(),
        }
    }
}

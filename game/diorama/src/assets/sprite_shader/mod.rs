//! A user's GLSL function for a sprite's pixels, and the properties that it declares.

mod file;
mod parse;

pub(crate) use file::install;

use crate::prelude::*;
use fyrox::{
    asset::{Resource, ResourceData},
    core::visitor::error::VisitError,
};
use std::{
    error::Error,
    path::Path,
    sync::{Arc, OnceLock},
};

/// A shared, hot-reloadable [`SpriteShader`].
pub type SpriteShaderResource = Resource<SpriteShader>;

/// A GLSL function that sets the colour, alpha and emission of a sprite's pixels. Its file is a
/// `.spriteshader`. The sprite keeps its lighting, sorting, shadows and batching.
///
/// ```
/// use fyrox_diorama::{Look, SpriteShader, SpriteShaderResource};
///
/// let glsl = "
///     uniform float amount = 0.0;
///     void sprite(inout Pixel pixel) {
///         pixel.colour = mix(pixel.colour, vec3(1.0), amount);
///     }";
/// let flash = SpriteShader::from_glsl("flash", glsl).unwrap();
/// let mut look = Look::default();
/// look.shader = Some(SpriteShaderResource::new_embedded(flash));
/// look.set_property("amount", 0.5);
/// ```
#[derive(Clone, Debug, Default, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3be0")]
#[reflect(hide_all)]
#[doc(alias("material", "effect"))]
pub struct SpriteShader {
    pub(crate) code: Arc<ShaderCode>,
}

/// One version of a shader. A reload makes another, so its address names it.
#[derive(Debug, Default)]
pub(crate) struct ShaderCode {
    /// What messages call it: the path of its file, if it has one.
    pub name: String,
    /// As the user wrote it.
    text: String,
    /// The text, line for line, with its properties as variables; then `D_RunShader`, which sets them.
    pub glsl: Arc<str>,
    /// With their defaults.
    pub properties: Vec<ShaderProperty>,
    /// The names that its textures have in `glsl`.
    pub samplers: Vec<String>,
    /// Whether it may set the emission, and so must be drawn into the glow buffer.
    pub emits: bool,
    /// What the driver said, if it did not compile.
    pub fault: OnceLock<String>,
}

/// The value that one sprite gives to a `uniform` of its [`SpriteShader`].
#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3be1")]
#[visit(optional)]
#[non_exhaustive]
pub struct ShaderProperty {
    /// The uniform's name.
    pub name: String,
    /// It must be of the uniform's type.
    pub value: ShaderValue,
}

/// The types that a [`SpriteShader`]'s uniforms can have.
#[derive(
    Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3be2")]
#[non_exhaustive]
pub enum ShaderValue {
    /// A `float`.
    Float(f32),
    /// A `vec2`.
    Vector2(Vector2<f32>),
    /// A `vec3`.
    Vector3(Vector3<f32>),
    /// A `vec4`: sRGB, as the art is, and alpha.
    #[doc(alias = "Color")]
    Colour(Color),
    /// A `sampler2D`, which is white without one. Only sprites with the same textures share a draw.
    Texture(Option<TextureResource>),
}

impl SpriteShader {
    /// Reads the text of a `.spriteshader`. Messages call it `name`.
    ///
    /// This checks its uniforms. A mistake in the rest is logged when it is first drawn.
    pub fn from_glsl(name: &str, text: &str) -> Result<Self, Box<dyn Error>> {
        let code = parse::parse(name, text).map_err(|cause| format!("{name}: {cause}"))?;
        Ok(Self { code: code.into() })
    }

    /// Its uniforms, with their defaults.
    pub fn properties(&self) -> &[ShaderProperty] {
        &self.code.properties
    }
}

impl ShaderCode {
    /// The value of each property: the one among `set` of its name and type, or else its default.
    pub fn values<'a>(
        &'a self,
        set: &'a [ShaderProperty],
    ) -> impl Iterator<Item = &'a ShaderValue> {
        self.properties.iter().map(move |declared| {
            let own = set.iter().find(|own| own.fits(declared));
            &own.unwrap_or(declared).value
        })
    }

    /// Names what is wrong with it, or with the properties that a sprite has `set`.
    pub fn validate(&self, set: &[ShaderProperty]) -> Result<(), String> {
        if let Some(fault) = self.fault.get() {
            return Err(format!("{} does not compile: {fault}", self.name));
        }
        let is_declared = |own: &&ShaderProperty| self.properties.iter().any(|it| own.fits(it));
        let Some(wrong) = set.iter().find(|own| !is_declared(own)) else {
            return Ok(());
        };
        let describe = |it: &ShaderProperty| format!("\"{}\" ({})", it.name, it.value.as_ref());
        Err(format!(
            "There is no property {}. {} has: {}.",
            describe(wrong),
            self.name,
            Vec::from_iter(self.properties.iter().map(describe)).join(", ")
        ))
    }
}

impl ShaderProperty {
    /// Whether it has the name and the type of `declared`.
    pub(crate) fn fits(&self, declared: &Self) -> bool {
        use std::mem::discriminant;
        self.name == declared.name && discriminant(&self.value) == discriminant(&declared.value)
    }
}

impl ShaderValue {
    /// As instance data holds it. A texture is bound instead.
    pub(crate) fn texel(&self) -> Vec4 {
        match self {
            Self::Float(value) => Vec4::X * *value,
            Self::Vector2(value) => Vec4::new(value.x, value.y, 0.0, 0.0),
            Self::Vector3(value) => Vec3::from(*value).extend(0.0),
            Self::Colour(colour) => colour.as_frgba().into(),
            Self::Texture(_) => Vec4::ZERO,
        }
    }

    /// `None` for any other type.
    pub(crate) fn texture(&self) -> Option<&Option<TextureResource>> {
        match self {
            Self::Texture(texture) => Some(texture),
            _ => None,
        }
    }
}

impl Default for ShaderValue {
    fn default() -> Self {
        Self::Float(0.0)
    }
}

macro_rules! value_from {
    ($($variant:ident: $from:ty),*) => {$(
        impl From<$from> for ShaderValue {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(Float: f32, Vector2: Vector2<f32>, Vector3: Vector3<f32>, Colour: Color, Texture: TextureResource);

/// A scene saves a shader that has no file as its text.
impl Visit for SpriteShader {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let (mut name, mut text) = (self.code.name.clone(), self.code.text.clone());
        name.visit("name", &mut region)?;
        text.visit("text", &mut region)?;
        if region.is_reading() && !text.is_empty() {
            let read = Self::from_glsl(&name, &text);
            *self = read.map_err(|error| VisitError::User(error.to_string()))?;
        }
        Ok(())
    }
}

impl ResourceData for SpriteShader {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("a sprite shader is saved by a text editor".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

//! Looks that are stored as resources and shared: status overlays and clouds.

mod file;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use file::{install, save};
pub(crate) use text::Preset;

use crate::prelude::*;
use fyrox::{
    asset::{Resource, ResourceData},
    resource::model::ModelResource,
};
use std::{error::Error, path::Path};

/// A shared [`StatusOverlay`].
pub type StatusResource = Resource<StatusOverlay>;

/// Shared [`Clouds`].
pub type CloudsResource = Resource<Clouds>;

/// What a status, such as fire, lays over an object, from that object's own bottom to its top.
/// Its file is a `.status`.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3bb0")]
pub struct StatusOverlay {
    /// The light added at the bottom. Alpha scales it.
    pub bottom: Color,
    /// The light added at the top. Alpha scales it.
    pub top: Color,
    /// A repeating picture blended over the object, fading out towards its top.
    pub highlight: Option<TextureResource>,
    /// Multiplies the highlight, alpha included.
    pub highlight_tint: Color,
    /// How fast the highlight moves right and up, in the object's heights a second.
    pub highlight_scroll: Vector2<f32>,
    /// A prefab of particles, a light or an attachment, for the game to put under the object.
    pub effect: Option<ModelResource>,
}

impl Default for StatusOverlay {
    fn default() -> Self {
        Self {
            bottom: Color::opaque(200, 70, 20),
            top: Color::TRANSPARENT,
            highlight: None,
            highlight_tint: Color::WHITE,
            highlight_scroll: Vector2::zeros(),
            effect: None,
        }
    }
}

/// Cloud shadows. Their file is a `.clouds`.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[visit(optional)]
#[non_exhaustive]
#[type_uuid(id = "6f0c1d52-8a3e-4b7c-9d21-0d1a5e7c3bb1")]
pub struct Clouds {
    /// The share of the ground in shadow, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub cover: f32,
    /// The width of a cloud, in metres.
    #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5)]
    pub size: f32,
    /// How blurred a cloud's edge is, from 0 to 1.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub softness: f32,
    /// How fast they move along X and Z, in metres a second.
    pub velocity: Vector2<f32>,
    /// Multiplies what is in shadow.
    pub shade: Color,
}

impl Default for Clouds {
    fn default() -> Self {
        Self {
            cover: 0.4,
            size: 9.0,
            softness: 0.25,
            velocity: Vector2::new(0.6, 0.25),
            shade: Color::opaque(175, 180, 215),
        }
    }
}

macro_rules! resource_data {
    ($preset:ty) => {
        impl $preset {
            /// The text of its file, which `ResourceData::save` writes atomically.
            pub fn to_text(&self) -> Result<String, Box<dyn Error>> {
                Ok(self.write()?)
            }
        }

        impl ResourceData for $preset {
            fn type_uuid(&self) -> Uuid {
                <Self as TypeUuidProvider>::type_uuid()
            }

            fn save(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
                Ok(save(self, path)?)
            }

            fn can_be_saved(&self) -> bool {
                true
            }

            fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
                Some(Box::new(self.clone()))
            }
        }
    };
}
resource_data!(StatusOverlay);
resource_data!(Clouds);

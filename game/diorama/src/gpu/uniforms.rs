//! Values for shaders.

use crate::prelude::*;
use fyrox::{
    core::{
        ImmutableString,
        algebra::{Matrix4, Vector4},
    },
    material::MaterialProperty,
};

/// The values of one property group.
#[derive(Default)]
pub(crate) struct Uniforms(List<(ImmutableString, MaterialProperty)>);

impl Uniforms {
    pub fn with(mut self, name: &str, value: impl Into<MaterialProperty>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    pub fn vec3(self, name: &str, value: Vec3) -> Self {
        self.with(name, Vector3::from(value))
    }

    pub fn vec4(self, name: &str, value: Vec4) -> Self {
        self.with(name, Vector4::from(value))
    }

    pub fn vec4s(self, name: &str, values: impl Iterator<Item = Vec4>) -> Self {
        self.with(name, array(values.map(Vector4::from)))
    }

    pub fn matrix(self, name: &str, value: Mat4) -> Self {
        self.with(name, Matrix4::from(value))
    }

    pub fn matrices(self, name: &str, values: &[Matrix4<f32>]) -> Self {
        self.with(name, matrices(values))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ImmutableString, &MaterialProperty)> {
        self.0.iter().map(|(name, value)| (name, value))
    }

    pub fn get(&self, name: &ImmutableString) -> Option<&MaterialProperty> {
        Some(self.iter().find(|(other, _)| *other == name)?.1)
    }
}

impl Drop for Uniforms {
    fn drop(&mut self) {
        self.0.take_all().for_each(|(_, value)| recycle(value));
    }
}

fn array(values: impl Iterator<Item = Vector4<f32>>) -> MaterialProperty {
    MaterialProperty::Vector4Array(List::from_iter(values).into_vec())
}

fn matrices(values: &[Matrix4<f32>]) -> MaterialProperty {
    MaterialProperty::Matrix4Array(List::from_iter(values.iter().copied()).into_vec())
}

/// A clone that allocates nothing, so long as [`recycle`] is what drops it.
pub(super) fn copy(value: &MaterialProperty) -> MaterialProperty {
    match value {
        MaterialProperty::Vector4Array(values) => array(values.iter().copied()),
        MaterialProperty::Matrix4Array(values) => matrices(values),
        _ => value.clone(),
    }
}

pub(super) fn holds_list(value: &MaterialProperty) -> bool {
    use MaterialProperty::*;
    matches!(value, Vector4Array(_) | Matrix4Array(_))
}

pub(super) fn recycle(value: MaterialProperty) {
    match value {
        MaterialProperty::Vector4Array(values) => List::recycle(values),
        MaterialProperty::Matrix4Array(values) => List::recycle(values),
        _ => {}
    }
}

/// The bindings that all draws of a view share. A draw is given those that its shader declares.
/// A group must have every one of its values: they are written over those of an earlier draw.
#[derive(Default)]
pub(crate) struct ViewUniforms {
    groups: List<(&'static str, Uniforms)>,
    textures: List<(&'static str, TextureResource)>,
}

impl ViewUniforms {
    pub fn set(&mut self, name: &'static str, group: Uniforms) {
        self.groups.push((name, group));
    }

    pub fn bind(&mut self, name: &'static str, texture: TextureResource) {
        self.textures.push((name, texture));
    }

    pub fn append(&mut self, mut other: Self) {
        self.groups.append(&mut other.groups);
        self.textures.append(&mut other.textures);
    }

    pub fn group(&self, name: &str) -> Option<&Uniforms> {
        Some(&self.groups.iter().find(|(other, _)| *other == name)?.1)
    }

    pub fn texture(&self, name: &str) -> Option<&TextureResource> {
        Some(&self.textures.iter().find(|(other, _)| *other == name)?.1)
    }
}

/// An sRGB colour as linear light, with its alpha unchanged.
pub(crate) fn linear(colour: Color) -> Vec4 {
    let channel = |value: u8| match f32::from(value) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    Vec4::new(
        channel(colour.r),
        channel(colour.g),
        channel(colour.b),
        f32::from(colour.a) / 255.0,
    )
}

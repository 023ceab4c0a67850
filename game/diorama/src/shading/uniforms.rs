//! Values for shaders.

use crate::prelude::*;
use fyrox::{
    core::{
        ImmutableString,
        algebra::{Matrix4, Vector4},
    },
    material::{MaterialProperty, MaterialPropertyGroup, MaterialResourceBinding},
};

/// The values of one property group.
#[derive(Clone, Default)]
pub(crate) struct Uniforms(MaterialPropertyGroup);

impl Uniforms {
    pub fn with(mut self, name: &str, value: impl Into<MaterialProperty>) -> Self {
        self.0.set_property(name, value);
        self
    }

    pub fn values(&self) -> &MaterialPropertyGroup {
        &self.0
    }

    pub fn vec3(self, name: &str, value: Vec3) -> Self {
        self.with(name, Vector3::from(value))
    }

    pub fn vec4(self, name: &str, value: Vec4) -> Self {
        self.with(name, Vector4::from(value))
    }

    pub fn vec4s(self, name: &str, values: impl Iterator<Item = Vec4>) -> Self {
        self.with(
            name,
            MaterialProperty::Vector4Array(values.map(Vector4::from).collect()),
        )
    }

    pub fn matrix(self, name: &str, value: Mat4) -> Self {
        self.with(name, Matrix4::from(value))
    }
}

impl From<Uniforms> for MaterialResourceBinding {
    fn from(uniforms: Uniforms) -> Self {
        Self::PropertyGroup(uniforms.0)
    }
}

/// The bindings of a frame. A draw is given those that its shader declares.
#[derive(Clone, Default)]
pub(crate) struct Shared(Vec<(ImmutableString, MaterialResourceBinding)>);

impl Shared {
    pub fn set(&mut self, name: &str, value: impl Into<MaterialResourceBinding>) {
        self.0.retain(|(other, _)| other.as_str() != name);
        self.0.push((name.into(), value.into()));
    }

    pub fn get(&self, name: &str) -> Option<&MaterialResourceBinding> {
        self.0
            .iter()
            .find(|(other, _)| other.as_str() == name)
            .map(|(_, value)| value)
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

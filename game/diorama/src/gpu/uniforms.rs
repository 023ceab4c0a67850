//! Values for shaders.

use crate::prelude::*;
use fyrox::{
    core::{
        ImmutableString,
        algebra::{Matrix4, Vector4},
    },
    graphics::gpu_program::ShaderPropertyKind,
    material::MaterialProperty,
};
use std::sync::atomic::{AtomicU64, Ordering};

/// The values of one property group.
#[derive(Default)]
pub(crate) struct Uniforms(List<(ImmutableString, MaterialProperty)>);

impl Uniforms {
    pub fn with(mut self, name: &str, value: impl Into<MaterialProperty>) -> Self {
        self.0.push((name.into(), value.into()));
        self
    }

    /// A `Bool` whose default is false. It takes no time unless it is set.
    pub fn flag(self, name: &str, is_set: bool) -> Self {
        if is_set { self.with(name, true) } else { self }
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

impl Clone for Uniforms {
    fn clone(&self) -> Self {
        let copies = self.iter().map(|(name, it)| (name.clone(), copy(it)));
        Self(copies.collect())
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

/// Sets a shader's default to `value`, or else to zero. It knows the kinds that a view's groups have.
pub(super) fn overwrite(default: &mut ShaderPropertyKind, value: Option<&MaterialProperty>) {
    use MaterialProperty as Value;
    use ShaderPropertyKind::*;
    match default {
        Float { value: to } => *to = value.and_then(Value::as_float).unwrap_or_default(),
        Int { value: to } => *to = value.and_then(Value::as_int).unwrap_or_default(),
        Bool { value: to } => *to = value.and_then(Value::as_bool).unwrap_or_default(),
        Vector2 { value: to } => *to = value.and_then(Value::as_vector2).unwrap_or_default(),
        Vector3 { value: to } => *to = value.and_then(Value::as_vector3).unwrap_or_default(),
        Vector4 { value: to } => *to = value.and_then(Value::as_vector4).unwrap_or_default(),
        Matrix4 { value: to } => *to = value.and_then(Value::as_matrix4).unwrap_or_default(),
        Vector4Array { value: to, .. } => {
            to.clear();
            to.extend(value.and_then(Value::as_vector4_array).unwrap_or_default());
        }
        _ => debug_assert!(value.is_none(), "{value:?} is of no kind that is shared"),
    }
}

pub(super) fn recycle(value: MaterialProperty) {
    match value {
        MaterialProperty::Vector4Array(values) => List::recycle(values),
        MaterialProperty::Matrix4Array(values) => List::recycle(values),
        _ => {}
    }
}

/// The bindings that all draws of a view share. A draw is given those that its shader declares.
#[derive(Default)]
pub(crate) struct ViewUniforms {
    groups: List<(&'static str, Uniforms)>,
    textures: List<(&'static str, TextureResource)>,
    revision: u64,
}

impl ViewUniforms {
    /// A copy with its textures, and one of its groups.
    pub fn with_only(&self, name: &'static str) -> Self {
        let mut copy = Self::default();
        if let Some(group) = self.group(name) {
            copy.set(name, group.clone());
        }
        copy.textures.extend_from_slice(&self.textures);
        copy
    }

    /// Adds a group, or replaces the one of that name.
    pub fn set(&mut self, name: &'static str, group: Uniforms) {
        static LATEST: AtomicU64 = AtomicU64::new(1);
        self.revision = LATEST.fetch_add(1, Ordering::Relaxed);
        self.groups.retain(|(other, _)| *other != name);
        self.groups.push((name, group));
    }

    /// Two that have the same revision have the same groups.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn bind(&mut self, name: &'static str, texture: TextureResource) {
        self.textures.push((name, texture));
    }

    pub fn append(&mut self, mut other: Self) {
        for (name, group) in other.groups.take_all() {
            self.set(name, group);
        }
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

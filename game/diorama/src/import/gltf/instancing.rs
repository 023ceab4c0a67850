//! EXT_mesh_gpu_instancing: one node that shows its mesh in many places.

use super::document::{Checking, Document};
use crate::import::prefab::NODES;
use fyrox::scene::transform::Transform;
use glam::{Quat, Vec3};
use gltf::json::{Accessor, Index};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct InstanceAccessors {
    translation: Option<Index<Accessor>>,
    rotation: Option<Index<Accessor>>,
    scale: Option<Index<Accessor>>,
}

/// The transform of each instance within its node; `None` for an ordinary node.
pub(super) fn read(document: &Document, node: usize) -> Checking<Option<Vec<Transform>>> {
    let extension = &document.raw["nodes"][node]["extensions"]["EXT_mesh_gpu_instancing"];
    if extension.is_null() {
        return Ok(None);
    }
    let InstanceAccessors {
        translation,
        rotation,
        scale,
    } = InstanceAccessors::deserialize(&extension["attributes"])
        .map_err(|error| format!("its instances are not valid: {error}"))?;
    let mut counts = [translation, rotation, scale].into_iter().flatten();
    let Some(first) = counts.next() else {
        return Ok(None);
    };
    let count = document.get(first)?.count;
    NODES.check(count.0)?;
    for other in counts {
        if document.get(other)?.count != count {
            return Err("the accessors of its instances differ in length".into());
        }
    }
    let positions = translation.map(|it| document.elements(it)).transpose()?;
    let rotations = rotation.map(|it| document.elements(it)).transpose()?;
    let scales = scale.map(|it| document.elements(it)).transpose()?;
    let instance = |n: usize| {
        super::transform_of(
            scales.as_ref().map_or(Vec3::ONE, |all| all[n].into()),
            (rotations.as_ref()).map_or(Quat::IDENTITY, |all| Quat::from_array(all[n])),
            positions.as_ref().map_or(Vec3::ZERO, |all| all[n].into()),
        )
    };
    Ok(Some((0..count.0 as usize).map(instance).collect()))
}

//! glTF 2 models (.gltf and .glb) as prefabs, in place of the engine's own importer.
//!
//! Nodes keep their names. An `AnimationPlayer` holds the clips, and only the first one plays.

mod clips;
mod document;
mod geometry;
mod instancing;
mod materials;
mod skin_bones;

pub(super) use materials::SHADER;
pub(crate) use skin_bones::SkinBones;

use super::{Contents, Data, Imported, Prefab, Result, Source, limits, report};
use crate::prelude::*;
use document::{Checking, Document, Located};
use fyrox::scene::{
    animation::{AnimationContainer, AnimationPlayerBuilder},
    base::BaseBuilder,
    mesh::{
        Mesh, MeshBuilder, RenderPath,
        surface::{BlendShape, SurfaceBuilder},
    },
    pivot::PivotBuilder,
    transform::{Transform, TransformBuilder},
};
use geometry::Geometry;
use glam::Quat;
use gltf::json::{self, Index, Root, mesh::Mode, validation::Checked};
use materials::{Coat, ModelMaterials};
use std::{collections::HashMap, rc::Rc};

const SURFACES: limits::Limit = limits::Limit::new("primitives in all nodes", 1 << 20);

/// Extensions that are drawn, or that change nothing of the picture.
const KNOWN: &[&str] = &[
    "EXT_mesh_gpu_instancing",
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
    "KHR_xmp",
    "KHR_xmp_json_ld",
];

pub(super) fn read(source: &mut Source) -> Result<Imported> {
    let document = Document::read(source)?;
    for uri in document
        .root
        .images
        .iter()
        .filter_map(|image| image.uri.as_deref())
    {
        if !uri.starts_with("data:")
            && let Located::File(file) = document::locate(source, uri)?
        {
            if !source.exists(&file) {
                return Err(source.error_in(&file, "no such file"));
            }
            source.prefetch(&file);
        }
    }
    if !document.root.cameras.is_empty() {
        source.warn("cameras are left out");
    }
    if document.root.scenes.len() > 1 {
        source.warn("only the default scene is read");
    }
    let mut builder = ModelBuilder {
        prefab: Prefab::new(source.path()),
        nodes: vec![None; document.root.nodes.len()],
        document: &document,
        materials: ModelMaterials::default(),
        parts: HashMap::new(),
        bones: HashMap::new(),
        triangles: 0,
        surfaces: 0,
    };
    let placed = builder.add_nodes().map_err(|cause| source.error(cause))?;
    placed
        .into_iter()
        .try_for_each(|index| builder.add_surfaces(source, index))?;
    let animations = builder.add_clips().map_err(|cause| source.error(cause))?;
    Ok(Imported {
        contents: Contents::Model {
            triangles: builder.triangles,
            animations,
        },
        data: Data::Model(builder.prefab),
    })
}

/// Refuses a file whose geometry needs an extension, and warns of any other that is not drawn.
fn check_extensions(source: &mut Source, root: &Root) -> Result<()> {
    let required = root.extensions_required.iter().map(|name| (name, true));
    for (name, is_required) in required.chain(root.extensions_used.iter().map(|name| (name, false)))
    {
        match name.as_str() {
            name if KNOWN.contains(&name) => {}
            name if name.contains("_materials_") => {
                source.warn(format!("{name} is not drawn: the plain material is used"))
            }
            name if name.contains("_compression") && is_required => {
                return Err(source.error(format!(
                    "it needs {name}, which is not read: export it without compression"
                )));
            }
            name => source.warn(format!("{name} is not read")),
        }
    }
    Ok(())
}

/// A glTF node's place in the prefab.
#[derive(Clone)]
struct PrefabNode {
    handle: Handle<Node>,
    /// The engine nodes that draw its mesh: one for each render path.
    meshes: Vec<Handle<Node>>,
    /// How many morph targets they have.
    shapes: usize,
}

/// A primitive, shared by the nodes that show its mesh.
struct Part {
    geometry: Geometry,
    coats: Vec<Coat>,
}

struct ModelBuilder<'a> {
    document: &'a Document,
    prefab: Prefab,
    /// By glTF index; `None` outside the scene.
    nodes: Vec<Option<PrefabNode>>,
    materials: ModelMaterials,
    /// By mesh.
    parts: HashMap<usize, Rc<[Part]>>,
    /// By skin.
    bones: HashMap<usize, Rc<[Handle<Node>]>>,
    triangles: usize,
    surfaces: usize,
}

impl ModelBuilder<'_> {
    /// Adds the scene's nodes, each after its parent, and returns them in that order.
    fn add_nodes(&mut self) -> Checking<Vec<usize>> {
        let roots = scene_roots(self.document)?;
        let mut waiting: Vec<_> = roots
            .into_iter()
            .rev()
            .map(|index| (index, self.prefab.root()))
            .collect();
        let mut placed = Vec::new();
        while let Some((index, parent)) = waiting.pop() {
            let node = self.document.get(index)?;
            if self.nodes[index.value()].is_some() {
                continue;
            }
            let base = BaseBuilder::new().with_local_transform(transform(node));
            let built = match node.mesh {
                Some(_) => MeshBuilder::new(base)
                    .with_blend_shapes(self.blend_shapes(node)?)
                    .build_node(),
                None => PivotBuilder::new(base).build_node(),
            };
            let name = node.name.clone().filter(|name| !name.is_empty());
            let handle = self.prefab.add(
                parent,
                &name.unwrap_or_else(|| format!("node {index}")),
                built,
            )?;
            self.nodes[index.value()] = Some(PrefabNode {
                handle,
                meshes: Vec::new(),
                shapes: 0,
            });
            placed.push(index.value());
            waiting.extend(
                node.children
                    .iter()
                    .flatten()
                    .rev()
                    .map(|&child| (child, handle)),
            );
        }
        Ok(placed)
    }

    fn blend_shapes(&self, node: &json::Node) -> Checking<Vec<BlendShape>> {
        let Some(index) = node.mesh else {
            return Ok(Vec::new());
        };
        let mesh = self.document.get(index)?;
        // The format has no names for them, and notes that exporters put theirs here.
        let names = &self.document.raw["meshes"][index.value()]["extras"]["targetNames"];
        let count = mesh
            .primitives
            .iter()
            .filter_map(|primitive| primitive.targets.as_ref())
            .map(Vec::len)
            .max();
        geometry::MORPH_TARGETS.check(count.unwrap_or(0))?;
        let weights = node
            .weights
            .as_deref()
            .or(mesh.weights.as_deref())
            .unwrap_or_default();
        let shapes = (0..count.unwrap_or(0)).map(|shape| BlendShape {
            weight: weights.get(shape).map_or(0.0, |weight| weight * 100.0),
            name: (names[shape].as_str()).map_or_else(|| format!("shape {shape}"), str::to_owned),
        });
        Ok(shapes.collect())
    }

    fn add_surfaces(&mut self, source: &mut Source, index: usize) -> Result<()> {
        let Some(mesh) = self.document.root.nodes[index].mesh else {
            return Ok(());
        };
        let parts = self.parts(source, mesh)?;
        let in_node = |cause| source.error(format!("node {index}: {cause}"));
        let instances = instancing::read(self.document, index).map_err(in_node)?;
        let showings = instances.as_ref().map_or(1, Vec::len);
        let triangles = parts.iter().map(|part| part.geometry.triangles);
        self.triangles += showings * triangles.sum::<usize>();
        self.surfaces += showings * parts.len();
        source.check(SURFACES, self.surfaces)?;
        let Some(mut placed) = self.nodes[index].clone() else {
            return Ok(());
        };
        let dressed = match instances {
            Some(instances) => self.add_instances(index, &mut placed, instances, &parts),
            None => self.dress(index, placed.handle, &mut placed, &parts),
        };
        self.nodes[index] = Some(placed);
        dressed.map_err(in_node)
    }

    /// A child for each instance. They share their surfaces, so the engine draws them as a batch.
    fn add_instances(
        &mut self,
        index: usize,
        placed: &mut PrefabNode,
        instances: Vec<Transform>,
        parts: &[Part],
    ) -> Checking<()> {
        let name = format!("{} instance", self.prefab.graph[placed.handle].name());
        let shapes = self.blend_shapes(&self.document.root.nodes[index])?;
        for transform in instances {
            let mesh = MeshBuilder::new(BaseBuilder::new().with_local_transform(transform));
            let mesh = mesh.with_blend_shapes(shapes.clone()).build_node();
            let mesh = self.prefab.add(placed.handle, &name, mesh)?;
            self.dress(index, mesh, placed, parts)?;
        }
        Ok(())
    }

    /// Gives `mesh` the surfaces of a node. An engine mesh has one render path, so blended surfaces
    /// go to a child.
    fn dress(
        &mut self,
        index: usize,
        mesh: Handle<Node>,
        placed: &mut PrefabNode,
        parts: &[Part],
    ) -> Checking<()> {
        let (node, others) = (&self.document.root.nodes[index], placed.meshes.len());
        let skin = node.skin.map(|skin| self.bones(skin)).transpose()?;
        for path in [RenderPath::Deferred, RenderPath::Forward] {
            let mut surfaces = Vec::new();
            for Part { geometry, coats } in parts {
                let Some((_, material)) = coats.iter().find(|(coat, _)| *coat == path) else {
                    continue;
                };
                let bones = skin.iter().flat_map(|skin| {
                    geometry
                        .joints
                        .iter()
                        .map(|&joint| skin.get(joint).copied())
                });
                let bones = bones
                    .collect::<Option<_>>()
                    .ok_or("a vertex uses a joint that its skin lacks")?;
                surfaces.push(
                    SurfaceBuilder::new(geometry.surface.clone())
                        .with_material(material.clone())
                        .with_bones(bones)
                        .build(),
                );
            }
            if surfaces.is_empty() {
                continue;
            }
            let mut handle = mesh;
            if placed.meshes.len() > others {
                let child = MeshBuilder::new(BaseBuilder::new())
                    .with_blend_shapes(self.blend_shapes(node)?);
                let name = format!("{} blended", self.prefab.graph[handle].name());
                handle = self.prefab.add(handle, &name, child.build_node())?;
            }
            if let Some(mesh) = self.prefab.graph[handle].cast_mut::<Mesh>() {
                surfaces
                    .into_iter()
                    .for_each(|surface| mesh.add_surface(surface));
                mesh.set_render_path(path);
                // The engine's bounds do not follow bones or morphs.
                placed.shapes = mesh.blend_shapes().len();
                mesh.set_frustum_culling(skin.is_none() && placed.shapes == 0);
                if skin.is_some() {
                    let (name, bones) = (format!("{} bones", mesh.name()), SkinBones::of(mesh));
                    self.prefab.add(handle, &name, Node::new(bones))?;
                }
            }
            placed.meshes.push(handle);
        }
        Ok(())
    }

    fn parts(&mut self, source: &mut Source, mesh: Index<json::Mesh>) -> Result<Rc<[Part]>> {
        if let Some(parts) = self.parts.get(&mesh.value()) {
            return Ok(parts.clone());
        }
        let mut parts = Vec::new();
        for primitive in &self
            .document
            .get(mesh)
            .map_err(|cause| source.error(cause))?
            .primitives
        {
            if !matches!(
                primitive.mode,
                Checked::Valid(Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
            ) {
                source.warn("points and lines are not drawn");
                continue;
            }
            let geometry = geometry::read(self.document, primitive);
            if let Some(geometry) =
                geometry.map_err(|cause| source.error(format!("mesh {mesh}: {cause}")))?
            {
                parts.push(Part {
                    geometry,
                    coats: self
                        .materials
                        .coats(source, self.document, primitive.material)?,
                });
            }
        }
        Ok(self
            .parts
            .entry(mesh.value())
            .or_insert(parts.into())
            .clone())
    }

    /// A skin's bones. The engine keeps an inverse bind pose in the bone's node, while in glTF each
    /// skin has its own for a shared joint. So each is a node of its own, under its joint.
    fn bones(&mut self, index: Index<json::Skin>) -> Checking<Rc<[Handle<Node>]>> {
        if let Some(bones) = self.bones.get(&index.value()) {
            return Ok(bones.clone());
        }
        let skin = self.document.get(index)?;
        limits::BONES.check(skin.joints.len())?;
        let poses = skin
            .inverse_bind_matrices
            .map(|poses| self.document.elements::<16>(poses))
            .transpose()?;
        let mut bones = Vec::new();
        for (number, joint) in skin.joints.iter().enumerate() {
            let joint = self
                .nodes
                .get(joint.value())
                .and_then(Option::as_ref)
                .ok_or("a joint is not there")?
                .handle;
            let pose = match &poses {
                Some(poses) => {
                    Mat4::from_cols_array(poses.get(number).ok_or("a joint has no bind pose")?)
                }
                None => Mat4::IDENTITY,
            };
            let bone =
                PivotBuilder::new(BaseBuilder::new().with_inv_bind_pose_transform(pose.into()));
            let name = format!("{} in skin {index}", self.prefab.graph[joint].name());
            bones.push(self.prefab.add(joint, &name, bone.build_node())?);
        }
        Ok(self
            .bones
            .entry(index.value())
            .or_insert(bones.into())
            .clone())
    }

    fn add_clips(&mut self) -> Checking<Vec<report::ClipSummary>> {
        let (mut animations, mut listed) = (AnimationContainer::new(), Vec::new());
        for (index, clip) in self.document.root.animations.iter().enumerate() {
            let name = clip
                .name
                .clone()
                .unwrap_or_else(|| format!("Animation {index}"));
            let mut animation = clips::read(self.document, clip, &self.nodes)
                .map_err(|cause| format!("clip \"{name}\": {cause}"))?;
            animation.set_name(&name);
            animation.set_enabled(index == 0);
            listed.push(report::ClipSummary {
                name,
                seconds: animation.length(),
            });
            animations.add(animation);
        }
        if !listed.is_empty() {
            let player =
                AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(animations);
            self.prefab
                .add(self.prefab.root(), "AnimationPlayer", player.build_node())?;
        }
        Ok(listed)
    }
}

/// The top nodes of the default scene, and of any skeleton that the scene leaves out.
fn scene_roots(document: &Document) -> Checking<Vec<Index<json::Node>>> {
    let root = &document.root;
    let indices = || (0..root.nodes.len() as u32).map(Index::new);
    let mut parents = HashMap::new();
    for (parent, node) in indices().zip(&root.nodes) {
        for child in node.children.iter().flatten() {
            if parents
                .insert(child.value(), parent)
                .is_some_and(|other| other != parent)
            {
                return Err(format!("node {child} has two parents"));
            }
        }
    }
    let top = |mut node: Index<json::Node>| {
        for _ in 0..=limits::NESTING.most {
            match parents.get(&node.value()) {
                Some(&parent) => node = parent,
                None => return Ok(node),
            }
        }
        Err(format!(
            "node {node} is in a cycle, or is nested over the limit of {}",
            limits::NESTING.most
        ))
    };
    let tops = indices().map(top).collect::<Checking<Vec<_>>>()?;
    let scene = root
        .scene
        .map(|scene| document.get(scene))
        .transpose()?
        .or(root.scenes.first());
    let Some(scene) = scene else { return Ok(tops) };
    // Skins may belong to another scene, if there is one.
    let skins = root.skins.iter().filter(|_| root.scenes.len() == 1);
    let named = scene
        .nodes
        .iter()
        .chain(skins.flat_map(|skin| &skin.joints));
    named
        .map(|&node| document.get(node).map(|_| tops[node.value()]))
        .collect()
}

fn transform(node: &json::Node) -> Transform {
    let (scale, rotation, position) = match node.matrix {
        Some(matrix) => {
            let matrix = Mat4::from_cols_array(&matrix);
            match matrix.determinant() {
                0.0 => (Vec3::ZERO, Quat::IDENTITY, matrix.w_axis.truncate()),
                _ => matrix.to_scale_rotation_translation(),
            }
        }
        None => (
            node.scale.map_or(Vec3::ONE, Vec3::from),
            node.rotation
                .map_or(Quat::IDENTITY, |rotation| Quat::from_array(rotation.0)),
            node.translation.map_or(Vec3::ZERO, Vec3::from),
        ),
    };
    transform_of(scale, rotation, position)
}

fn transform_of(scale: Vec3, rotation: Quat, position: Vec3) -> Transform {
    TransformBuilder::new()
        .with_local_position(position.into())
        .with_local_rotation(Quat::from_vec4(Vec4::from(rotation).normalize_or(Vec4::W)).into())
        .with_local_scale(scale.into())
        .build()
}

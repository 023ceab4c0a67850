//! A glTF primitive as an engine surface.

use super::document::{Checking, Document};
use crate::import::limits::{self, Limit};
use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition},
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType as Type, VertexAttributeDescriptor,
            VertexAttributeUsage as Usage, VertexBuffer, VertexTrait,
        },
        surface::{BlendShapesContainer, InputBlendShapeData, SurfaceData, SurfaceResource},
    },
};
use glam::{Vec2, Vec3, Vec4};
use gltf::json::{
    Accessor, Index,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked,
};
use half::f16;

/// These two are the engine's.
const JOINTS: Limit = Limit::new("joints that move one primitive", 255);
pub(super) const MORPH_TARGETS: Limit = Limit::new("morph targets in one mesh", 128);

/// Laid out as the engine's own vertices are, so that any of its materials can replace ours.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ModelVertex {
    position: [f32; 3],
    uv: [f32; 2],
    normal: [f32; 3],
    tangent: [f32; 4],
    weights: [f32; 4],
    bones: [u8; 4],
    second_uv: [f32; 2],
    /// Linear.
    colour: [f32; 4],
}

impl VertexTrait for ModelVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn at(
            shader_location: u8,
            usage: Usage,
            data_type: Type,
            size: u8,
        ) -> VertexAttributeDescriptor {
            VertexAttributeDescriptor {
                usage,
                data_type,
                size,
                divisor: 0,
                shader_location,
                normalized: false,
            }
        }
        &const {
            [
                at(0, Usage::Position, Type::F32, 3),
                at(1, Usage::TexCoord0, Type::F32, 2),
                at(2, Usage::Normal, Type::F32, 3),
                at(3, Usage::Tangent, Type::F32, 4),
                at(4, Usage::BoneWeight, Type::F32, 4),
                at(5, Usage::BoneIndices, Type::U8, 4),
                at(6, Usage::TexCoord1, Type::F32, 2),
                at(7, Usage::Color, Type::F32, 4),
            ]
        }
    }
}

pub(super) struct Geometry {
    pub surface: SurfaceResource,
    pub triangles: usize,
    /// The skin's joints that it uses, in the order in which its vertices number them.
    pub joints: Vec<usize>,
}

/// `None` for a primitive with no triangles.
pub(super) fn read(document: &Document, primitive: &Primitive) -> Checking<Option<Geometry>> {
    let find = |semantic| primitive.attributes.get(&Checked::Valid(semantic)).copied();
    let Some(positions) = find(Semantic::Positions) else {
        return Ok(None);
    };
    let count = document.get(positions)?.count.0;
    limits::VERTICES.check(count)?;
    let attributes = Attributes {
        document,
        count: count as usize,
    };
    let positions = attributes.read(Some(positions), [0.0; 3])?;
    let mut triangles = triangles(document, primitive, positions.len())?;
    if triangles.is_empty() {
        return Ok(None);
    }

    // Without normals the format asks for flat shading, so no corner can be shared.
    let is_flat = find(Semantic::Normals).is_none();
    let origins: Vec<u32> = if is_flat {
        triangles.as_flattened().to_vec()
    } else {
        (0..count as u32).collect()
    };
    limits::VERTICES.check(origins.len())?;
    document.reserve(origins.len() * size_of::<ModelVertex>() / 8)?;
    let normals = attributes.read(find(Semantic::Normals), [0.0; 3])?;
    let tangents = attributes.read(find(Semantic::Tangents), [0.0; 4])?;
    let uvs = attributes.read(find(Semantic::TexCoords(0)), [0.0; 2])?;
    let second_uvs = attributes.read(find(Semantic::TexCoords(1)), [0.0; 2])?;
    let colours = attributes.read(find(Semantic::Colors(0)), [1.0; 4])?;
    let (influences, joints) = influences(&attributes, find)?;
    let vertices = origins.iter().map(|&origin| {
        let at = origin as usize;
        let (weights, bones) = influences.get(at).copied().unwrap_or_default();
        ModelVertex {
            position: positions[at],
            uv: uvs[at],
            normal: Vec3::from(normals[at]).normalize_or(Vec3::Y).into(),
            tangent: tangents[at],
            weights,
            bones,
            second_uv: second_uvs[at],
            colour: colours[at],
        }
    });
    let mut vertices: Vec<_> = vertices.collect();
    if is_flat {
        shade_flat(&mut vertices, &mut triangles);
    }
    if is_flat || find(Semantic::Tangents).is_none() {
        let on_second_set = primitive.material.is_some_and(|index| {
            document.raw["materials"][index.value()]["normalTexture"]["texCoord"] == 1
        });
        derive_tangents(&mut vertices, &triangles, on_second_set);
    }
    let shapes = morph_targets(
        &attributes,
        primitive,
        &origins,
        is_flat.then_some(&vertices[..]),
    )?;

    let count = triangles.len();
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).map_err(|error| error.to_string())?;
    let mut data = SurfaceData::new(
        vertices,
        TriangleBuffer::new(triangles.into_iter().map(TriangleDefinition).collect()),
    );
    if !shapes.is_empty() {
        data.blend_shapes_container = Some(BlendShapesContainer::from_lists(
            &data.vertex_buffer,
            &shapes,
        ));
    }
    Ok(Some(Geometry {
        surface: SurfaceResource::new_embedded(data),
        triangles: count,
        joints,
    }))
}

/// Reads accessors that must have an element for each vertex.
struct Attributes<'a> {
    document: &'a Document,
    count: usize,
}

impl Attributes<'_> {
    fn read<const N: usize>(
        &self,
        accessor: Option<Index<Accessor>>,
        absent: [f32; N],
    ) -> Checking<Vec<[f32; N]>> {
        let Some(accessor) = accessor else {
            return Ok(vec![absent; self.count]);
        };
        let elements = self.document.elements(accessor)?;
        if elements.len() < self.count {
            return Err(format!(
                "accessor {accessor} has fewer elements than there are vertices"
            ));
        }
        Ok(elements)
    }
}

fn triangles(
    document: &Document,
    primitive: &Primitive,
    vertices: usize,
) -> Checking<Vec<[u32; 3]>> {
    let indices: Vec<u32> = match primitive.indices {
        Some(indices) => document
            .elements(indices)?
            .into_iter()
            .map(|[index]| index as u32)
            .collect(),
        None => (0..vertices as u32).collect(),
    };
    if let Some(index) = indices.iter().find(|&&index| index as usize >= vertices) {
        return Err(format!(
            "a triangle uses vertex {index}, and there are only {vertices}"
        ));
    }
    let runs = indices.windows(3);
    Ok(match primitive.mode {
        Checked::Valid(Mode::Triangles) => indices.as_chunks().0.to_vec(),
        Checked::Valid(Mode::TriangleStrip) => runs
            .enumerate()
            .map(|(at, run)| [run[0], run[1 + at % 2], run[2 - at % 2]])
            .collect(),
        Checked::Valid(Mode::TriangleFan) => runs.map(|run| [run[1], run[2], indices[0]]).collect(),
        _ => Vec::new(),
    })
}

/// A vertex's weights, and the bones that they are for.
type Influence = ([f32; 4], [u8; 4]);

/// Each vertex's four heaviest joints, renumbered among the joints that the primitive uses.
fn influences(
    attributes: &Attributes,
    find: impl Fn(Semantic) -> Option<Index<Accessor>>,
) -> Checking<(Vec<Influence>, Vec<usize>)> {
    let sets =
        (0..).map_while(|set| Some((find(Semantic::Joints(set))?, find(Semantic::Weights(set))?)));
    let sets = sets.map(|(joints, weights)| {
        Ok((
            attributes.read(Some(joints), [0.0; 4])?,
            attributes.read(Some(weights), [0.0; 4])?,
        ))
    });
    let sets = sets.collect::<Checking<Vec<_>>>()?;
    let (mut influences, mut used, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
    for vertex in 0..if sets.is_empty() { 0 } else { attributes.count } {
        pairs.clear();
        pairs.extend(
            sets.iter()
                .flat_map(|(joints, weights)| joints[vertex].into_iter().zip(weights[vertex])),
        );
        pairs.sort_by(|a, b| b.1.total_cmp(&a.1));
        let weights = Vec4::from(std::array::from_fn(|slot| pairs[slot].1)).max(Vec4::ZERO);
        let weights = if weights.x > 0.0 {
            weights / weights.element_sum()
        } else {
            Vec4::X
        };
        let mut bones = [0; 4];
        for slot in (0..4).filter(|&slot| weights[slot] > 0.0) {
            let joint = pairs[slot].0 as usize;
            let bone = used
                .iter()
                .position(|&known| known == joint)
                .unwrap_or(used.len());
            if bone == used.len() {
                JOINTS.check(bone + 1)?;
                used.push(joint);
            }
            bones[slot] = bone as u8;
        }
        influences.push((weights.into(), bones));
    }
    Ok((influences, used))
}

fn shade_flat(vertices: &mut [ModelVertex], triangles: &mut [[u32; 3]]) {
    for (first, (corners, triangle)) in (0..)
        .step_by(3)
        .zip(vertices.as_chunks_mut::<3>().0.iter_mut().zip(triangles))
    {
        let normal = flat_normal(corners.map(|corner| corner.position.into()));
        corners
            .iter_mut()
            .for_each(|corner| corner.normal = normal.into());
        *triangle = [first, first + 1, first + 2];
    }
}

fn flat_normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize_or(Vec3::Y)
}

/// Tangents along +u. A normal map's green points up its picture, which is towards -v.
/// The engine's own routine has the other sign, and logs each triangle that has no area.
fn derive_tangents(vertices: &mut [ModelVertex], triangles: &[[u32; 3]], on_second_set: bool) {
    let mut sums = vec![(Vec3::ZERO, Vec3::ZERO); vertices.len()];
    for triangle in triangles {
        let [a, b, c] = triangle.map(|at| {
            let vertex = &vertices[at as usize];
            let uv = if on_second_set {
                vertex.second_uv
            } else {
                vertex.uv
            };
            (Vec3::from(vertex.position), Vec2::from(uv))
        });
        let ((first, first_uv), (second, second_uv)) =
            ((b.0 - a.0, b.1 - a.1), (c.0 - a.0, c.1 - a.1));
        let sign = first_uv.perp_dot(second_uv).signum();
        for &at in triangle {
            let (along_u, along_v) = &mut sums[at as usize];
            *along_u += (first * second_uv.y - second * first_uv.y).normalize_or_zero() * sign;
            *along_v += (second * first_uv.x - first * second_uv.x).normalize_or_zero() * sign;
        }
    }
    for (vertex, (along_u, along_v)) in vertices.iter_mut().zip(sums) {
        let normal = Vec3::from(vertex.normal);
        let tangent = along_u
            .reject_from_normalized(normal)
            .normalize_or(normal.any_orthonormal_vector());
        let side = if normal.cross(tangent).dot(along_v) > 0.0 {
            -1.0
        } else {
            1.0
        };
        vertex.tangent = tangent.extend(side).into();
    }
}

/// `origins` gives, for each vertex of the surface, the primitive's vertex that it copies.
/// `flat` has the vertices of a flat-shaded surface, whose normals must follow its triangles.
fn morph_targets(
    attributes: &Attributes,
    primitive: &Primitive,
    origins: &[u32],
    flat: Option<&[ModelVertex]>,
) -> Checking<Vec<InputBlendShapeData>> {
    let targets = primitive.targets.as_deref().unwrap_or_default();
    attributes
        .document
        .reserve(targets.len() * origins.len() * 9)?;
    let offsets = |accessor| -> Checking<Vec<Vec3>> {
        let offsets = attributes.read(accessor, [0.0; 3])?;
        Ok(origins
            .iter()
            .map(|&origin| offsets[origin as usize].into())
            .collect())
    };
    let sparse = |offsets: Vec<Vec3>| {
        (0..)
            .zip(offsets)
            .filter(|(_, offset)| *offset != Vec3::ZERO)
            .map(|(vertex, offset)| (vertex, Vector3::from(offset.to_array().map(f16::from_f32))))
            .collect()
    };
    let shapes = targets.iter().map(|target| {
        let positions = offsets(target.positions)?;
        let normals = match flat {
            Some(vertices) => flat_normal_offsets(vertices, &positions),
            None => offsets(target.normals)?,
        };
        Ok(InputBlendShapeData {
            default_weight: 0.0,
            name: String::new(),
            positions: sparse(positions),
            normals: sparse(normals),
            tangents: sparse(offsets(target.tangents)?),
        })
    });
    shapes.collect()
}

/// How each normal of a flat-shaded surface changes when its vertices move by `offsets`.
fn flat_normal_offsets(vertices: &[ModelVertex], offsets: &[Vec3]) -> Vec<Vec3> {
    let triangles = vertices.chunks_exact(3).zip(offsets.chunks_exact(3));
    let turned = triangles.flat_map(|(corners, offsets)| {
        let moved = std::array::from_fn(|at| Vec3::from(corners[at].position) + offsets[at]);
        [flat_normal(moved) - Vec3::from(corners[0].normal); 3]
    });
    turned.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_normal_follows_its_morphed_triangle() {
        let mut vertices = [Vec3::ZERO, Vec3::X, Vec3::Y].map(|position| ModelVertex {
            position: position.into(),
            ..ModelVertex::zeroed()
        });
        shade_flat(&mut vertices, &mut [[0, 1, 2]]);
        let laid_down = [Vec3::ZERO, Vec3::ZERO, Vec3::NEG_Y + Vec3::NEG_Z];
        assert_eq!(
            flat_normal_offsets(&vertices, &laid_down),
            [Vec3::Y - Vec3::Z; 3]
        );
        assert_eq!(
            flat_normal_offsets(&vertices, &[Vec3::X; 3]),
            [Vec3::ZERO; 3]
        );
    }
}

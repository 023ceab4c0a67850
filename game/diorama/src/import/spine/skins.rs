//! Skins and their attachments. Regions, meshes and linked meshes all become meshes.

use super::{
    Cause,
    atlas::{Atlas, Region},
    builder::{Builder, within},
    json,
};
use crate::{
    assets::skeleton::data::{Attachment, AttachmentFrame, Shape, Skin, Weight},
    import::limits::{FRAMES, NESTING},
};
use glam::{Affine2, Vec2};
use std::{collections::HashMap, sync::Arc};

/// A skin, a slot and the name shown.
type Address<'a> = (&'a str, &'a str, &'a str);
type Listed<'a> = HashMap<Address<'a>, &'a json::Attachment>;

fn attachments_of(skin: &json::Skin) -> impl Iterator<Item = (Address<'_>, &json::Attachment)> {
    skin.attachments
        .iter()
        .flat_map(move |(slot, attachments)| {
            attachments
                .iter()
                .map(move |(name, attachment)| ((&*skin.name, &**slot, &**name), attachment))
        })
}

impl<'a> Builder<'a> {
    pub fn skins(&mut self, document: &'a json::Document, atlas: &Atlas) -> Result<(), Cause> {
        let listed: Listed = document.skins.iter().flat_map(attachments_of).collect();
        let mut links = Vec::new();
        for skin in &document.skins {
            let built = self.skin(skin, &listed, atlas, &mut links);
            self.skeleton
                .skins
                .push(built.map_err(within("skin", &skin.name))?);
        }
        // A mesh may come later in the file than the meshes that link to it.
        for (linked, owner) in links {
            if let Some(&Some(owner)) = self.attachments.get(&owner) {
                let owner_frame = self.skeleton.attachments[owner].frame;
                let frame = &mut self.skeleton.attachments[linked].frame;
                *frame = frame.and(owner_frame).or(*frame);
                self.links.insert(linked, owner);
            }
        }
        Ok(())
    }

    fn skin(
        &mut self,
        skin: &'a json::Skin,
        listed: &Listed<'a>,
        atlas: &Atlas,
        links: &mut Vec<(usize, Address<'a>)>,
    ) -> Result<Skin, Cause> {
        let bones = skin.bones.iter().map(|name| self.bones.find("bone", name));
        let iks = skin
            .ik
            .iter()
            .map(|name| self.iks.find("IK constraint", name));
        let transforms = skin
            .transform
            .iter()
            .map(|name| self.transforms.find("transform constraint", name));
        let mut built = Skin {
            name: skin.name.clone(),
            attachments: Vec::new(),
            bones: bones.collect::<Result<_, _>>()?,
            constraints: iks.chain(transforms).collect::<Result<_, _>>()?,
        };

        for (address @ (_, slot, name), attachment) in attachments_of(skin) {
            let placeholder = self.placeholder(self.slots.find("slot", slot)?, name);
            let index = self.skeleton.attachments.len();
            if self.attachments.insert(address, None).is_some() {
                return Err(format!(
                    "the slot {slot:?} has two attachments named {name:?}"
                ));
            }
            let mesh = match attachment.kind.as_deref().unwrap_or("region") {
                "region" => None,
                "mesh" | "linkedmesh" => {
                    let (mesh, owner) =
                        follow_links(address, listed).map_err(within("attachment", name))?;
                    links.extend((owner != address).then_some((index, owner)));
                    Some(mesh)
                }
                // These are never drawn. A path's constraint earns the warning.
                "boundingbox" | "point" | "path" => continue,
                kind => {
                    self.skip(format!("{kind} attachments"), name);
                    continue;
                }
            };
            let attachment = self.attachment(name, attachment, mesh, atlas);
            self.skeleton
                .attachments
                .push(attachment.map_err(within("attachment", name))?);
            self.attachments.insert(address, Some(index));
            built.attachments.push((placeholder, index));
        }
        Ok(built)
    }

    /// Takes the shape from `mesh`, or without one makes a rectangle.
    fn attachment(
        &mut self,
        name: &str,
        attachment: &json::Attachment,
        mesh: Option<&json::Attachment>,
        atlas: &Atlas,
    ) -> Result<Attachment, Cause> {
        let path = attachment
            .path
            .as_deref()
            .or(attachment.name.as_deref())
            .unwrap_or(name);
        let count = attachment
            .sequence
            .map_or(1, |sequence| sequence.count.0.max(1));
        FRAMES.check(count)?;
        // A rectangle's frame weighs about as much as this many vertices.
        let vertices = mesh.map_or(0, |mesh| mesh.uvs.len() / 2).max(16);
        self.reserve(vertices.saturating_mul(count as usize))?;
        self.reserve(mesh.map_or(0, |mesh| (mesh.vertices.len() + mesh.triangles.len()) / 2))?;
        let shape = mesh
            .map(|mesh| mesh_shape(mesh, self.skeleton.bones.len()))
            .transpose()?
            .map(Arc::new);

        let frames = (0..count).map(|frame| {
            let path = match attachment.sequence {
                Some(sequence) => {
                    let number =
                        u64::from(sequence.start.map_or(1, |start| start.0)) + u64::from(frame);
                    format!(
                        "{path}{number:0digits$}",
                        digits = usize::from(sequence.digits.0)
                    )
                }
                None => path.to_owned(),
            };
            let region = atlas
                .regions
                .get(&path)
                .or_else(|| atlas.regions.get(&path.replace('\\', "/")));
            let region = region.ok_or_else(|| format!("the atlas has no region {path:?}"))?;
            let (points, shape) = match mesh.zip(shape.clone()) {
                Some((mesh, shape)) => (
                    mesh.uvs.chunks_exact(2).map(Vec2::from_slice).collect(),
                    shape,
                ),
                None => rectangle(attachment, region),
            };
            let page = &atlas.pages[region.page];
            let uvs = points
                .into_iter()
                .map(|point| region.uv(point, page))
                .collect();
            Ok(AttachmentFrame {
                page: region.page,
                uvs,
                shape,
            })
        });
        Ok(Attachment {
            colour: attachment.color.0,
            frames: frames.collect::<Result<_, Cause>>()?,
            frame: attachment
                .sequence
                .map(|sequence| self.add_switches([sequence.setup.0])),
            deform: None,
        })
    }
}

/// The mesh that has the shape for the attachment at `start`, and the one whose keys it plays.
fn follow_links<'a>(
    start: Address<'a>,
    listed: &Listed<'a>,
) -> Result<(&'a json::Attachment, Address<'a>), Cause> {
    let (mut address, mut owner) = (start, start);
    for _ in 0..NESTING.most {
        let mesh = listed
            .get(&address)
            .filter(|mesh| matches!(mesh.kind.as_deref(), Some("mesh" | "linkedmesh")));
        let mesh = mesh.ok_or_else(|| {
            format!(
                "it links to {:?}, which is no mesh of the skin {:?}",
                address.2, address.0
            )
        })?;
        let Some(parent) = mesh.parent.as_deref() else {
            return Ok((mesh, owner));
        };
        let next = (
            mesh.skin.as_deref().unwrap_or("default"),
            mesh.slot.as_deref().unwrap_or(address.1),
            parent,
        );
        if owner == address && mesh.timelines.unwrap_or(true) {
            owner = next;
        }
        address = next;
    }
    Err("its linked meshes form a cycle".into())
}

/// The corners of what trimming kept of a picture: within the picture, and on its bone.
fn rectangle(attachment: &json::Attachment, region: &Region) -> (Vec<Vec2>, Arc<Shape>) {
    let (start, end) = region.kept();
    let corners = vec![
        Vec2::new(start.x, end.y),
        end,
        Vec2::new(end.x, start.y),
        start,
    ];
    let whole = region.untrimmed_size();
    let size = Vec2::new(
        attachment.width.unwrap_or(whole.x) * attachment.scale_x.unwrap_or(1.0),
        -attachment.height.unwrap_or(whole.y) * attachment.scale_y.unwrap_or(1.0),
    );
    let centre = Vec2::new(attachment.x, attachment.y);
    let on_bone =
        Affine2::from_scale_angle_translation(size, attachment.rotation.to_radians(), centre);
    let shape = Shape {
        triangles: vec![[0, 1, 2], [2, 3, 0]],
        points: corners
            .iter()
            .map(|&corner| on_bone.transform_point2(corner - 0.5))
            .collect(),
        weights: Vec::new(),
    };
    (corners, Arc::new(shape))
}

fn mesh_shape(mesh: &json::Attachment, bones: usize) -> Result<Shape, Cause> {
    let count = mesh.uvs.len() / 2;
    let (triangles, spare) = mesh.triangles.as_chunks();
    if !spare.is_empty()
        || mesh
            .triangles
            .iter()
            .any(|vertex| vertex.0 as usize >= count)
    {
        return Err(format!("its triangles do not fit its {count} vertices"));
    }
    let mut shape = Shape {
        triangles: triangles
            .iter()
            .map(|corners: &[_; 3]| corners.map(|vertex| vertex.0))
            .collect(),
        ..Shape::default()
    };
    if mesh.vertices.len() == 2 * count {
        shape.points = mesh
            .vertices
            .chunks_exact(2)
            .map(Vec2::from_slice)
            .collect();
        return Ok(shape);
    }

    // With weights, a vertex is a count, and then a bone, x, y and weight that many times.
    let misfit = || format!("its positions and weights do not fit its {count} vertices");
    let mut rest = &mesh.vertices[..];
    for _ in 0..count {
        let (&pulls, after) = rest
            .split_first()
            .filter(|(pulls, _)| **pulls >= 1.0)
            .ok_or_else(misfit)?;
        let (pulls, after) = after
            .split_at_checked((pulls as usize).saturating_mul(4))
            .ok_or_else(misfit)?;
        let pulls = pulls.as_chunks().0;
        for (index, &[bone, x, y, share]) in pulls.iter().enumerate() {
            if !(0.0..bones as f32).contains(&bone) {
                return Err(format!(
                    "a weight names bone number {bone}, but there are {bones} bones"
                ));
            }
            shape.points.push(Vec2::new(x, y));
            shape.weights.push(Weight {
                bone: bone as usize,
                share,
                ends_vertex: index + 1 == pulls.len(),
            });
        }
        rest = after;
    }
    if rest.is_empty() {
        Ok(shape)
    } else {
        Err(misfit())
    }
}

//! Skins and their attachments. Regions, meshes and linked meshes all become textured meshes.

use super::{
    Cause,
    atlas::Atlas,
    builder::{SkeletonBuilder, within},
    json, shapes,
};
use crate::{
    assets::skeleton::{
        attachment::{
            Attachment, AttachmentFrame, AttachmentKind, ClippingAttachment, ImageAttachment,
        },
        data::Skin,
    },
    import::limits::{FRAMES, NESTING},
};
use glam::Vec2;
use std::{collections::HashMap, sync::Arc};

/// A skin, a slot and the name shown.
type Address<'a> = (&'a str, &'a str, &'a str);
type Listed<'a> = HashMap<Address<'a>, &'a json::ExportedAttachment>;

fn attachments_of(
    skin: &json::ExportedSkin,
) -> impl Iterator<Item = (Address<'_>, &json::ExportedAttachment)> {
    skin.attachments
        .iter()
        .flat_map(move |(slot, attachments)| {
            attachments
                .iter()
                .map(move |(name, attachment)| ((&*skin.name, &**slot, &**name), attachment))
        })
}

impl<'a> SkeletonBuilder<'a> {
    pub fn skins(
        &mut self,
        document: &'a json::ExportedDocument,
        atlas: &Atlas,
    ) -> Result<(), Cause> {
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
                let owner_frame = self.skeleton.attachments[owner]
                    .image()
                    .and_then(|image| image.frame);
                if let AttachmentKind::Image(ImageAttachment { frame, .. }) =
                    &mut self.skeleton.attachments[linked].kind
                {
                    *frame = frame.and(owner_frame).or(*frame);
                }
                self.links.insert(linked, owner);
            }
        }
        Ok(())
    }

    fn skin(
        &mut self,
        skin: &'a json::ExportedSkin,
        listed: &Listed<'a>,
        atlas: &Atlas,
        links: &mut Vec<(usize, Address<'a>)>,
    ) -> Result<Skin, Cause> {
        let bones = skin.bones.iter().map(|name| self.bones.find("bone", name));
        let constraints = [
            ("ik", &skin.ik),
            ("transform", &skin.transform),
            ("path", &skin.path),
            ("physics", &skin.physics),
        ];
        let constraints = constraints
            .iter()
            .flat_map(|&(kind, names)| names.iter().map(move |name| (kind, name)))
            .map(|(kind, name)| self.find_constraint(kind, name));
        let mut built = Skin {
            name: skin.name.clone(),
            attachments: Vec::new(),
            bones: bones.collect::<Result<_, _>>()?,
            constraints: constraints.collect::<Result<_, _>>()?,
        };

        for (address @ (_, slot, name), attachment) in attachments_of(skin) {
            let slot_index = self.slots.find("slot", slot)?;
            let placeholder = self.placeholder(slot_index, name);
            let index = self.skeleton.attachments.len();
            if self.attachments.insert(address, None).is_some() {
                return Err(format!(
                    "the slot {slot:?} has two attachments named {name:?}"
                ));
            }
            let bones = self.skeleton.bones.len();
            let kind = match attachment.kind.as_deref().unwrap_or("region") {
                "region" => self.image(name, attachment, None, atlas),
                "mesh" | "linkedmesh" => follow_links(address, listed).and_then(|(mesh, owner)| {
                    links.extend((owner != address).then_some((index, owner)));
                    self.image(name, attachment, Some(mesh), atlas)
                }),
                "path" => shapes::path(attachment, bones).map(AttachmentKind::Path),
                "clipping" if attachment.inverse => {
                    self.skip("inverse clipping attachments", name);
                    continue;
                }
                "clipping" => self.clipping(slot_index, attachment),
                "boundingbox" => {
                    shapes::polygon(attachment, bones).map(|shape| AttachmentKind::BoundingBox {
                        name: name.into(),
                        shape,
                    })
                }
                "point" => Ok(AttachmentKind::Point {
                    name: name.into(),
                    position: Vec2::new(attachment.x, attachment.y),
                    rotation: attachment.rotation,
                }),
                kind => {
                    self.skip(format!("{kind} attachments"), name);
                    continue;
                }
            };
            self.skeleton.attachments.push(Attachment {
                slot: slot_index,
                kind: kind.map_err(within("attachment", name))?,
                deform: None,
            });
            self.attachments.insert(address, Some(index));
            built.attachments.push((placeholder, index));
        }
        Ok(built)
    }

    fn clipping(
        &self,
        slot: usize,
        clipping: &json::ExportedAttachment,
    ) -> Result<AttachmentKind, Cause> {
        let end = clipping
            .end
            .as_deref()
            .map(|name| self.slots.find("slot", name));
        Ok(AttachmentKind::Clipping(ClippingAttachment {
            shape: shapes::polygon(clipping, self.skeleton.bones.len())?,
            // Its own slot stands for the end of the draw order.
            last_slot: end.transpose()?.filter(|&end| end != slot),
        }))
    }

    /// Takes the shape from `mesh`, or without one makes a rectangle.
    fn image(
        &mut self,
        name: &str,
        attachment: &json::ExportedAttachment,
        mesh: Option<&json::ExportedAttachment>,
        atlas: &Atlas,
    ) -> Result<AttachmentKind, Cause> {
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
            .map(|mesh| shapes::mesh(mesh, self.skeleton.bones.len()))
            .transpose()?
            .map(Arc::new);

        let mut untrimmed = None;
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
                None => {
                    let (corners, shape) = shapes::rectangle(attachment, region, region.kept());
                    if region.kept() != (Vec2::ZERO, Vec2::ONE) {
                        untrimmed =
                            Some(shapes::rectangle(attachment, region, (Vec2::ZERO, Vec2::ONE)).1);
                    }
                    (corners, Arc::new(shape))
                }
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
        Ok(AttachmentKind::Image(ImageAttachment {
            colour: attachment.color.0,
            frames: frames.collect::<Result<_, Cause>>()?,
            frame: attachment
                .sequence
                .map(|sequence| self.add_switches([sequence.setup.0])),
            untrimmed,
        }))
    }
}

/// The mesh that has the shape for the attachment at `start`, and the one whose keys it plays.
fn follow_links<'a>(
    start: Address<'a>,
    listed: &Listed<'a>,
) -> Result<(&'a json::ExportedAttachment, Address<'a>), Cause> {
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

//! Builds a Spine 4.2 export. Bones and drawings are given where they stand in the character.

use super::{
    atlas,
    ink::{Drawing, Picture},
    motion::Motion,
    rounded,
};
use glam::{Affine2, Vec2};
use image::RgbaImage;
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub struct Character {
    pub name: &'static str,
    /// Pixels in a centimetre.
    density: f32,
    /// The width of outlines, in centimetres.
    ink: f32,
    /// The size of the cells of the meshes attached from now on, in centimetres.
    pub cell: Vec2,
    bones: Vec<Bone>,
    slots: Vec<Value>,
    /// The bones that carry the newest slot's pictures. More than one makes them weighted meshes.
    carriers: Vec<usize>,
    skins: BTreeMap<&'static str, Value>,
    regions: Vec<(String, Drawing, Picture)>,
    pub iks: Vec<Value>,
    pub transforms: Vec<Value>,
    animations: Value,
}

struct Bone {
    json: Value,
    place: Affine2,
    length: f32,
}

impl Character {
    pub fn new(name: &'static str, density: f32, ink: f32) -> Self {
        Self {
            name,
            density,
            ink,
            cell: Vec2::splat(15.0),
            bones: vec![Bone {
                json: json!({ "name": "root" }),
                place: Affine2::IDENTITY,
                length: 0.0,
            }],
            slots: Vec::new(),
            carriers: Vec::new(),
            skins: BTreeMap::new(),
            regions: Vec::new(),
            iks: Vec::new(),
            transforms: Vec::new(),
            animations: json!({}),
        }
    }

    /// A bone of no length whose axes are the character's, so that its children move by X and Y.
    pub fn joint(&mut self, name: &str, parent: &str, at: [i32; 2]) {
        self.chain(&[name], parent, &[at, at]);
    }

    /// Bones end to end through `points`, each the child of the one before.
    pub fn chain(&mut self, names: &[impl AsRef<str>], parent: &str, points: &[[i32; 2]]) {
        let mut parent = parent;
        for (name, ends) in names.iter().zip(points.windows(2)) {
            let [start, end] = [ends[0], ends[1]].map(|[x, y]| Vec2::new(x as f32, y as f32));
            let place = Affine2::from_angle_translation((end - start).to_angle(), start);
            let local = self.bones[self.index(parent)].place.inverse() * place;
            let length = start.distance(end);
            let mut json = placement(&local);
            (json["name"], json["parent"], json["length"]) =
                (json!(name.as_ref()), json!(parent), json!(rounded(length)));
            self.bones.push(Bone {
                json,
                place,
                length,
            });
            parent = name.as_ref();
        }
    }

    /// Changes a bone's setup pose. What was already attached to it moves along.
    pub fn pose(&mut self, bone: &str, field: &str, value: f32) {
        let index = self.index(bone);
        self.bones[index].json[field] = json!(rounded(value));
    }

    /// A new layer in front of the others, with one picture.
    pub fn part(&mut self, name: &str, bones: &[impl AsRef<str>], drawing: Drawing) {
        self.slot(name, bones, Some(name));
        self.attach("default", name, drawing);
    }

    /// A new layer in front of the others, for [`Self::attach`] to fill.
    pub fn slot(&mut self, name: &str, bones: &[impl AsRef<str>], shown: Option<&str>) {
        self.carriers = bones.iter().map(|bone| self.index(bone.as_ref())).collect();
        let mut slot = json!({ "name": name, "bone": bones[0].as_ref() });
        if let Some(shown) = shown {
            slot["attachment"] = json!(shown);
        }
        self.slots.push(slot);
    }

    /// Sets a field of the newest layer, such as its `color` or `blend`.
    pub fn style(&mut self, field: &str, value: &str) {
        self.slots.last_mut().expect("a slot to style")[field] = json!(value);
    }

    /// Gives the newest layer a picture, in one skin.
    pub fn attach(&mut self, skin: &'static str, name: &str, drawing: Drawing) {
        let slot = self
            .slots
            .last()
            .and_then(|slot| slot["name"].as_str())
            .expect("a slot to fill")
            .to_owned();
        let region = self
            .regions
            .iter()
            .position(|region| region.1 == drawing)
            .unwrap_or_else(|| {
                let picture = drawing.paint(self.density, self.ink);
                self.regions
                    .push((format!("{skin}/{slot}/{name}"), drawing, picture));
                self.regions.len() - 1
            });
        let (path, _, picture) = &self.regions[region];
        let mut attachment = match self.carriers[..] {
            [bone] => {
                let centre = Affine2::from_translation(picture.low.midpoint(picture.high));
                placement(&(self.bones[bone].place.inverse() * centre))
            }
            _ => self.mesh(picture),
        };
        let size = picture.high - picture.low;
        (attachment["width"], attachment["height"]) =
            (json!(rounded(size.x)), json!(rounded(size.y)));
        attachment["path"] = json!(path);
        self.skins.entry(skin).or_default()[slot][name] = attachment;
    }

    pub fn clip(&mut self, name: &str, seconds: f32, animate: impl FnOnce(&mut Motion)) {
        let mut motion = Motion::new(seconds);
        animate(&mut motion);
        self.animations[name] = motion.json;
    }

    /// The skeleton's JSON, the atlas's text and its page.
    pub fn export(self) -> (String, String, RgbaImage) {
        let pictures: Vec<_> = self
            .regions
            .iter()
            .map(|(name, _, picture)| (name.as_str(), picture))
            .collect();
        let (page, atlas) = atlas::pack(&format!("{}.png", self.name), &pictures, self.density);
        let skins = self
            .skins
            .into_iter()
            .map(|(name, attachments)| json!({ "name": name, "attachments": attachments }));
        let sections = [
            ("skeleton", json!({ "spine": "4.2.00" })),
            (
                "bones",
                self.bones.into_iter().map(|bone| bone.json).collect(),
            ),
            ("slots", self.slots.into()),
            ("ik", self.iks.into()),
            ("transform", self.transforms.into()),
            ("skins", skins.collect()),
            ("events", json!({ "step": {}, "strike": {} })),
            ("animations", self.animations),
        ];
        let sections = sections.map(|(name, value)| format!("\"{name}\": {value}"));
        (format!("{{\n{}\n}}\n", sections.join(",\n")), atlas, page)
    }

    fn index(&self, bone: &str) -> usize {
        self.bones
            .iter()
            .position(|each| each.json["name"] == bone)
            .unwrap_or_else(|| panic!("no bone {bone}"))
    }

    /// A grid over the picture, each of its columns shortened to what is painted there.
    fn mesh(&self, picture: &Picture) -> Value {
        let size = picture.high - picture.low;
        let [columns, rows] = (size / self.cell).ceil().as_uvec2().to_array();
        // Spine wants the outline's vertices first, in order round it.
        let mut nodes: Vec<_> = (0..columns)
            .map(|x| (x, 0))
            .chain((0..rows).map(|y| (columns, y)))
            .collect();
        nodes.extend(
            nodes
                .clone()
                .into_iter()
                .map(|(x, y)| (columns - x, rows - y)),
        );
        let hull = nodes.len();
        nodes.extend((1..rows).flat_map(|y| (1..columns).map(move |x| (x, y))));

        let index = |node: (u32, u32)| nodes.iter().position(|&each| each == node);
        let cells = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
        let corners = cells.flat_map(|(x, y)| {
            [
                (x, y),
                (x, y + 1),
                (x + 1, y + 1),
                (x + 1, y + 1),
                (x + 1, y),
                (x, y),
            ]
        });
        let across = |x: u32| x as f32 / columns as f32;
        let spans: Vec<_> = (0..=columns)
            .map(|x| picture.painted_between(across(x.saturating_sub(1)), across(x + 1)))
            .collect();
        let uvs = || {
            nodes.iter().map(|&(x, y)| {
                let [top, bottom] = spans[x as usize];
                Vec2::new(across(x), top + (bottom - top) * y as f32 / rows as f32)
            })
        };
        let vertices =
            uvs().flat_map(|uv| self.weighted(picture.low + Vec2::new(uv.x, 1.0 - uv.y) * size));
        json!({
            "type": "mesh",
            "hull": hull,
            "uvs": uvs().flat_map(|uv| uv.to_array().map(rounded)).collect::<Value>(),
            "triangles": corners.filter_map(index).collect::<Value>(),
            "vertices": vertices.collect::<Value>(),
        })
    }

    /// A vertex, shared among the nearest of the carriers.
    fn weighted(&self, point: Vec2) -> Vec<Value> {
        let pull = |&index: &usize| {
            let bone = &self.bones[index];
            let local = bone.place.inverse().transform_point2(point);
            let reach = local.distance_squared(Vec2::new(bone.length / 2.0, 0.0))
                + self.cell.x.max(bone.length / 2.0).powi(2);
            (index, local, reach.powi(-3))
        };
        let mut pulls: Vec<_> = self.carriers.iter().map(pull).collect();
        pulls.sort_by(|a, b| b.2.total_cmp(&a.2));
        // Three bones pull, less what the fourth would: a bone then joins in without a kink.
        let fourth = pulls.get(3).map_or(0.0, |pull| pull.2);
        let faint = 0.002 * pulls[0].2;
        pulls.iter_mut().for_each(|pull| pull.2 -= fourth);
        pulls.retain(|pull| pull.2 > faint);
        let total: f32 = pulls.iter().map(|pull| pull.2).sum();
        let numbers = pulls.iter().flat_map(|&(index, at, pull)| {
            [
                json!(index),
                json!(rounded(at.x)),
                json!(rounded(at.y)),
                json!(rounded(pull / total)),
            ]
        });
        [json!(pulls.len())].into_iter().chain(numbers).collect()
    }
}

fn placement(local: &Affine2) -> Value {
    json!({
        "x": rounded(local.translation.x),
        "y": rounded(local.translation.y),
        "rotation": rounded(local.x_axis.to_angle().to_degrees()),
    })
}

//! Shapes in the palette's paints, from which the drill and the props are put together.

use crate::mesh::{Mapping, MeshMaker};
use diorama_game::mine::Paint;
use fyrox::{
    core::pool::Handle,
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        mesh::{MeshBuilder, surface::Surface},
        node::Node,
    },
};
use glam::{Affine3A, Quat, Vec3, vec3};

#[derive(Default)]
pub struct Kit(pub MeshMaker);

impl Kit {
    pub fn paint(&mut self, paint: Paint) -> &mut Self {
        self.0.mapping = Mapping::Swatch(paint.uv());
        self
    }

    /// Adds whatever `build` makes, turned and then moved.
    pub fn posed(
        &mut self,
        position: Vec3,
        rotation: Quat,
        build: impl FnOnce(&mut Self),
    ) -> &mut Self {
        let outer = self.0.transform;
        self.0.transform *= Affine3A::from_rotation_translation(rotation, position);
        build(self);
        self.0.transform = outer;
        self
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3) -> &mut Self {
        self.0.cuboid(centre, size);
        self
    }

    /// A block whose edges are cut back by `bevel`, so that they catch the light.
    pub fn bevelled(&mut self, centre: Vec3, size: Vec3, bevel: f32) -> &mut Self {
        let ring = |inset: f32, z: f32| {
            let (x, y) = (size.x / 2.0 - inset, size.y / 2.0 - inset);
            let (a, b) = (x - bevel + inset * 0.6, y - bevel + inset * 0.6);
            let outline = [
                (x, -b),
                (x, b),
                (a, y),
                (-a, y),
                (-x, b),
                (-x, -b),
                (-a, -y),
                (a, -y),
            ];
            outline.map(|(x, y)| centre + vec3(x, y, z)).to_vec()
        };
        let (end, cut) = (size.z / 2.0, bevel.min(size.z * 0.4));
        self.loft(&[
            ring(cut, -end),
            ring(0.0, cut - end),
            ring(0.0, end - cut),
            ring(cut, end),
        ])
    }

    /// Skins a row of rings, each anticlockwise as seen from the next, and caps both ends.
    pub fn loft(&mut self, rings: &[Vec<Vec3>]) -> &mut Self {
        for pair in rings.windows(2) {
            for (side, &corner) in pair[0].iter().enumerate() {
                let next = (side + 1) % pair[0].len();
                self.0
                    .face(&[corner, pair[0][next], pair[1][next], pair[1][side]]);
            }
        }
        self.0
            .face(&rings[0].iter().rev().copied().collect::<Vec<_>>());
        self.0.face(&rings[rings.len() - 1]);
        self
    }

    /// Turns a profile of (radius, distance) about the line from `start` along `axis`.
    pub fn turned(
        &mut self,
        start: Vec3,
        axis: Vec3,
        sides: usize,
        profile: &[(f32, f32)],
    ) -> &mut Self {
        let rotation = Quat::from_rotation_arc(Vec3::Y, axis.normalize());
        self.posed(start, rotation, |kit| {
            kit.0.lathe(Vec3::ZERO, sides, profile)
        })
    }

    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, sides: usize) -> &mut Self {
        self.hose(&[from, to], radius, sides)
    }

    /// A tube through `path`.
    pub fn hose(&mut self, path: &[Vec3], radius: f32, sides: usize) -> &mut Self {
        let mut frame = Quat::IDENTITY;
        let rings: Vec<Vec<Vec3>> = (0..path.len())
            .map(|index| {
                let ahead = path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)];
                frame = Quat::from_rotation_arc(frame * Vec3::Z, ahead.normalize()) * frame;
                let corner = |side: usize| {
                    let turn = (side as f32 + 0.5) / sides as f32 * std::f32::consts::TAU;
                    path[index] + frame * vec3(turn.cos(), turn.sin(), 0.0) * radius
                };
                (0..sides).map(corner).collect()
            })
            .collect();
        self.loft(&rings)
    }

    /// A square timber or bar.
    pub fn beam(&mut self, from: Vec3, to: Vec3, width: f32) -> &mut Self {
        self.rod(from, to, width * std::f32::consts::FRAC_1_SQRT_2, 4)
    }

    pub fn crystal(&mut self, foot: Vec3, axis: Vec3, radius: f32) -> &mut Self {
        let length = axis.length();
        let profile = [
            (radius * 0.7, 0.0),
            (radius, length - radius * 1.5),
            (0.0, length),
        ];
        self.turned(foot, axis, 6, &profile)
    }

    pub fn surface(self, material: &MaterialResource) -> Surface {
        self.0.surface(material.clone())
    }
}

/// A surface made by `build`. Its clones share their vertices, in memory and in the saved scene.
pub fn model(material: &MaterialResource, build: impl FnOnce(&mut Kit)) -> Surface {
    let mut kit = Kit::default();
    build(&mut kit);
    kit.surface(material)
}

pub fn mesh(graph: &mut Graph, base: BaseBuilder, surface: Surface) -> Handle<Node> {
    let mesh = MeshBuilder::new(base).with_surfaces(vec![surface]);
    mesh.build(graph).to_base()
}

/// `count` points from `from` to `to`, on a curve that leans towards `control`.
pub fn curve(from: Vec3, control: Vec3, to: Vec3, count: usize) -> Vec<Vec3> {
    let point = |share: f32| {
        from.lerp(control, share)
            .lerp(control.lerp(to, share), share)
    };
    (0..count)
        .map(|index| point(index as f32 / (count - 1) as f32))
        .collect()
}

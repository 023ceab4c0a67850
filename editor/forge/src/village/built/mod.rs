//! What is built in 3D, with pixel art on its faces: houses, the well, the bridge and fences.

mod houses;
mod works;

pub use houses::{Perch, place_of};

use super::art::{
    TILE,
    canvas::{Atlas, Canvas},
    facades,
};
use crate::{
    level,
    mesh::MeshMaker,
    output::{Output, Result, Sampling, resource},
};

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{
        base::BaseBuilder,
        dim2::{
            collider::{ColliderBuilder, ColliderShape},
            rigidbody::RigidBodyBuilder,
        },
        graph::Graph,
        mesh::MeshBuilder,
        node::Node,
        rigidbody::RigidBodyType,
    },
};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2};

const SHADER: &str = "data/village/facade.shader";
const PANELS: &str = "data/village/buildings.png";
const PANELS_EMISSION: &str = "data/village/buildings-emission.png";
const TIMBER: &str = "data/village/timber.png";
const MASONRY: &str = "data/village/masonry.png";

/// Adds everything under `parent`, and writes its textures.
pub fn build(output: &mut Output, graph: &mut Graph, parent: Handle<Node>) -> Result {
    let colliders = RigidBodyBuilder::new(BaseBuilder::new().with_name("building-colliders"))
        .with_body_type(RigidBodyType::Static)
        .build(graph)
        .to_base();
    graph.link_nodes(colliders, parent);
    let page = ["pop-up", "pop-up-page"]
        .into_iter()
        .fold(parent, |above, name| {
            let node = level::spot(graph, name, Vec3::ZERO, 0.0);
            graph.link_nodes(node, above);
            node
        });
    output.file(SHADER, include_str!("facade.shader"))?;
    let mut site = Site {
        graph,
        parent,
        page,
        colliders,
        atlas: Atlas::new(1024, 512),
        materials: [
            level::emitting(facade(PANELS), &resource(PANELS_EMISSION), Vec3::ONE),
            facade(TIMBER),
            facade(MASONRY),
        ],
        meshes: Default::default(),
    };
    houses::build(&mut site);
    works::build(&mut site);

    let pictures = &site.atlas.canvas;
    output.png(PANELS, &pictures.image(), Sampling::Pixels)?;
    output.png(PANELS_EMISSION, &pictures.emission(), Sampling::Pixels)?;
    output.png(TIMBER, &facades::grain().image(), Sampling::TiledPixels)?;
    let masonry = facades::masonry(32, 32).image();
    output.png(MASONRY, &masonry, Sampling::TiledPixels)?;
    Ok(())
}

fn facade(picture: &str) -> MaterialResource {
    let mut material = Material::from_shader(resource(SHADER));
    material.bind("diffuseTexture", resource::<Texture>(picture));
    MaterialResource::new_embedded(material)
}

/// Collects the faces of one building at a time.
struct Site<'a> {
    graph: &'a mut Graph,
    parent: Handle<Node>,
    /// The parent of what lies down under a top-down camera.
    page: Handle<Node>,
    colliders: Handle<Node>,
    atlas: Atlas,
    /// For panels, timber and masonry.
    materials: [MaterialResource; 3],
    meshes: [Option<MeshMaker>; 3],
}

fn metres(pixels: i32) -> f32 {
    pixels as f32 / TILE as f32
}

impl Site<'_> {
    fn mesh(&mut self, material: usize, frame: Affine3A) -> &mut MeshMaker {
        let mesh = self.meshes[material].get_or_insert_default();
        mesh.repeat = metres(32);
        mesh.transform = frame;
        mesh
    }

    fn timber(&mut self, frame: Affine3A) -> &mut MeshMaker {
        self.mesh(1, frame)
    }

    fn masonry(&mut self, frame: Affine3A) -> &mut MeshMaker {
        self.mesh(2, frame)
    }

    /// Stands a picture at the frame's origin, by the middle of its bottom edge, facing its +Z.
    fn panel(&mut self, frame: Affine3A, picture: &Canvas) {
        let (x, y) = self.atlas.add(picture);
        let atlas = vec2(
            self.atlas.canvas.width as f32,
            self.atlas.canvas.height as f32,
        );
        let size = vec2(picture.width as f32, picture.height as f32);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
            let place = (corner - Vec2::X * 0.5) * size / TILE as f32;
            // A little inside, so that an edge never samples the neighbouring picture.
            let texel = 0.05 + vec2(corner.x, 1.0 - corner.y) * (size - 0.1);
            (
                place.extend(0.0),
                (vec2(x as f32, y as f32) + texel) / atlas,
            )
        });
        self.mesh(0, frame).mapped_face(&corners);
    }

    fn two_sided_panel(&mut self, frame: Affine3A, picture: &Canvas) {
        self.panel(frame, picture);
        self.panel(frame * turned(180.0), &picture.mirrored());
    }

    fn beam(&mut self, frame: Affine3A, from: Vec3, to: Vec3, thickness: f32) {
        let along = Quat::from_rotation_arc(Vec3::X, (to - from).normalize());
        let frame = frame * Affine3A::from_rotation_translation(along, from.midpoint(to));
        let size = Vec3::splat(thickness).with_x(from.distance(to));
        self.timber(frame).cuboid(Vec3::ZERO, size);
    }

    /// Makes a mesh of the faces collected since the last one.
    fn finish(&mut self, base: BaseBuilder) -> Handle<Node> {
        let meshes = std::mem::take(&mut self.meshes).into_iter();
        let surfaces = meshes
            .zip(&self.materials)
            .filter_map(|(mesh, material)| Some(mesh?.surface(material.clone())));
        let mesh = MeshBuilder::new(base).with_surfaces(surfaces.collect());
        let mesh = mesh.build(self.graph).to_base();
        self.graph.link_nodes(mesh, self.page);
        mesh
    }

    /// Adds a 2D collider, turned by `yaw` degrees as the meshes are.
    fn block_way(&mut self, name: &str, centre: Vec2, yaw: f32, shape: ColliderShape) {
        let rotation = Quat::from_rotation_z(-yaw.to_radians());
        let base = level::posed(&format!("{name}-collider"), centre.extend(0.0), rotation);
        let collider = ColliderBuilder::new(base)
            .with_shape(shape)
            .build(self.graph);
        self.graph.link_nodes(collider, self.colliders);
    }
}

fn moved(x: f32, y: f32, z: f32) -> Affine3A {
    Affine3A::from_translation(Vec3::new(x, y, z))
}

fn turned(degrees: f32) -> Affine3A {
    Affine3A::from_rotation_y(degrees.to_radians())
}

/// Leans a panel back from upright.
fn leant(degrees: f32) -> Affine3A {
    Affine3A::from_rotation_x(-degrees.to_radians())
}

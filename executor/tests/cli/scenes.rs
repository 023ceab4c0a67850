//! Small scenes, as a user would save them.

use crate::support::Desk;
use fyrox::{
    core::{algebra::Matrix4, pool::Handle, visitor::Visitor},
    material::{Material, MaterialResource},
    scene::{
        Scene,
        base::BaseBuilder,
        camera::CameraBuilder,
        light::{BaseLightBuilder, point::PointLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
    },
};
use glam::{Mat4, Vec3, vec3};

pub fn save(desk: &Desk, name: &str, mut scene: Scene) {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    desk.write(name, visitor.save_binary_to_vec().unwrap());
}

fn add_box(scene: &mut Scene, name: &str, size: Vec3, material: Material) -> Handle<Node> {
    let shape = SurfaceData::make_cube(Matrix4::from(Mat4::from_scale(size)));
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(shape))
        .with_material(MaterialResource::new_embedded(material));
    MeshBuilder::new(BaseBuilder::new().with_name(name))
        .with_surfaces(vec![surface.build()])
        .build(&mut scene.graph)
        .to_base()
}

/// Saves `cube.rgs`: one cube, and no camera.
pub fn save_cube(desk: &Desk, material: Material) {
    let mut scene = Scene::new();
    add_box(&mut scene, "cube", Vec3::ONE, material);
    save(desk, "cube.rgs", scene);
}

/// The camera `eye` looks along +Z over a `floor` at a `crate` 10 m away, under a `lamp`. A `<b>ball`
/// is to its right, out of sight.
pub fn room(lamp_intensity: f32) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    for (name, size, at) in [
        ("floor", vec3(40.0, 0.1, 40.0), vec3(0.0, -1.0, 0.0)),
        ("crate", Vec3::ONE, vec3(0.0, 0.0, 10.0)),
        ("<b>ball", Vec3::ONE, vec3(-10.0, 0.0, 0.0)),
    ] {
        let node = add_box(&mut scene, name, size, Material::standard());
        scene.graph[node].set_position(at.into());
    }
    CameraBuilder::new(BaseBuilder::new().with_name("eye")).build(&mut scene.graph);
    let light = BaseLightBuilder::new(BaseBuilder::new().with_name("lamp"))
        .with_intensity(lamp_intensity)
        .with_scatter_enabled(false);
    let lamp = PointLightBuilder::new(light)
        .with_radius(12.0)
        .build(&mut scene.graph);
    scene.graph[lamp].set_position(vec3(1.0, 2.0, 5.0).into());
    scene
}

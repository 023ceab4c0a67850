//! `--override-scene` with a scene in another project's `data/`.

use crate::{
    scenes::{save, save_cube},
    support::*,
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    graph::{NodeMapping, SceneGraph},
    material::{
        Material,
        shader::{Shader, ShaderResource, ShaderResourceExtension},
    },
    resource::model::{Model, ModelResource, ModelResourceExtension},
    scene::Scene,
};
use image::{Rgba, RgbaImage};
use std::fs;

/// The maps and rigs of these levels ask for other files by path, from the pool's threads.
#[test]
fn a_second_clones_levels_draw_as_ours_do() {
    let (desk, clone) = (Desk::new(), Desk::with_data());
    for level in ["village", "wilds"] {
        desk.run(&format!("shot --out ours.png {SMALL} --level {level}"))
            .exits(0);
        let arguments = format!("shot --out theirs.png {SMALL} --timeout 120 --override-scene");
        let scene = clone.path(format!("data/{level}.rgs"));
        Ended::from(desk.command(&arguments).arg(scene).output().unwrap()).exits(0);
        let (ours, theirs) = (desk.picture("ours.png"), desk.picture("theirs.png"));
        assert_eq!(differing(&ours, &theirs, 0), 0.0, "{level}");
    }
}

/// The engine's FBX reader asks for a texture by a path: near the model, or from its project's root.
#[test]
fn an_fbx_of_another_project_finds_its_texture() {
    let (desk, project, id) = (Desk::new(), Desk::new(), Uuid::from_u128(7));
    let (mut model, mut scene) = (Scene::new(), Scene::new());
    let root = model.graph.root();
    model.graph[root].set_name("sign.fbx");
    let model = Model::new(NodeMapping::UseNames, model);
    ModelResource::new_ok(id, ResourceKind::External, model).instantiate(&mut scene);
    save(&project, "data/yard.rgs", scene);
    let meta = format!("(resource_id: \"{id}\")");
    project.write("data/yard.rgs.meta", meta.replace('7', "8"));
    project.write("data/sign.fbx", fs::read(fixture("sign.fbx")).unwrap());
    project.write("data/sign.fbx.meta", meta);

    for (folder, search) in [
        ("data", "RecursiveUp"),
        ("art", "MaterialsDirectory(\"art\")"),
    ] {
        project.write(
            "data/sign.fbx.options",
            format!("(material_search_options: {search})"),
        );
        let paint = project.path(folder).join("paint.png");
        fs::create_dir_all(project.path(folder)).unwrap();
        RgbaImage::from_pixel(2, 2, Rgba([0, 255, 0, 255]))
            .save(&paint)
            .unwrap();
        let mut command = desk.command(&format!(
            "shot --out a.png {SMALL} --timeout 60 --override-scene"
        ));
        Ended::from(command.arg(project.path("data/yard.rgs")).output().unwrap()).exits(0);
        let picture = desk.picture("a.png");
        let [red, green, blue, _] = picture.get_pixel(160, 90).0;
        assert!(
            green / 2 > red.max(blue),
            "{search}: {red}, {green}, {blue}"
        );
        fs::remove_file(paint).unwrap();
    }
}

#[test]
fn a_scene_of_another_project_uses_that_projects_files() {
    let (desk, project) = (Desk::new(), Desk::with_data());
    let shoot = || {
        let mut command = desk.command(&format!("shot --out a.png {SMALL} --override-scene"));
        Ended::from(command.arg(project.path("data/mine.rgs")).output().unwrap())
    };
    shoot().exits(0);
    let before = desk.picture("a.png");
    let strata = project.path("data/mine/strata.png");
    RgbaImage::from_pixel(4, 4, Rgba([255, 0, 255, 255]))
        .save(&strata)
        .unwrap();
    shoot().exits(0);
    assert!(differing(&before, &desk.picture("a.png"), 2) > 0.05);
    fs::remove_file(strata).unwrap();
    shoot().exits(2).says("strata.png is missing");
}

#[test]
fn a_lost_shader_or_meta_file_of_another_project_is_named() {
    let (desk, project) = (Desk::new(), Desk::new());
    let id = Uuid::from_u128(7);
    let meta = format!("(resource_id: \"{id}\")");
    let shader = Shader::clone(&ShaderResource::standard().data_ref());
    let shader = ShaderResource::new_ok(id, ResourceKind::External, shader);
    save_cube(&desk, Material::from_shader(shader));
    project.write("data/cube.rgs", desk.bytes("cube.rgs"));
    project.write("data/cube.rgs.meta", meta.replace('7', "8"));
    let shoot = || {
        let mut command = desk.command(&format!("shot --out a.png {SMALL} --override-scene"));
        Ended::from(command.arg(project.path("data/cube.rgs")).output().unwrap())
    };
    project.write("data/ink.shader.meta", meta);
    shoot().exits(2).says("ink.shader is missing");
    fs::rename(
        project.path("data/ink.shader.meta"),
        project.path("data/ink.shader"),
    )
    .unwrap();
    shoot().exits(2).says("ink.shader.meta is missing");
}

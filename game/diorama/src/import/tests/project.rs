//! The importers as the resource manager's loaders.

use super::*;
use crate::{
    Art, Card, CardField, Ground,
    import::{Loaders, register_loaders},
};
use fyrox::{
    asset::{event::ResourceEvent, io::FsResourceIo, manager::ResourceManager},
    core::{futures::executor::block_on, task::TaskPool, visitor::Visitor},
    engine::SerializationContext,
    resource::{
        model::Model,
        texture::{Texture, loader::TextureLoader},
    },
    scene::SceneLoader,
};
use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

/// The engine takes only paths below the working directory.
fn data_folder() -> (Folder, PathBuf) {
    let folder = tempfile::tempdir_in(".").unwrap();
    let relative = PathBuf::from(folder.path().file_name().unwrap());
    (Folder(folder), relative)
}

fn open(data: &Path) -> ResourceManager {
    let project = ResourceManager::new(Arc::new(FsResourceIo), Arc::new(TaskPool::new()));
    project.add_loader(TextureLoader {
        default_import_options: Default::default(),
    });
    register_loaders(&project, Loaders::ALL);
    project
        .state()
        .resource_registry
        .lock()
        .set_path(data.join("resources.registry"));
    project.update_or_load_registry();
    project
}

#[test]
fn art_and_models_share_the_resource_of_their_picture() {
    let (folder, data) = data_folder();
    folder.write("skin.png", png(picture(2, &[RED, GREEN])));
    folder.write("hero.json", aseprite::sheet("skin.png", false));
    folder.write("models/hero.GLB", gltf::Model::example("../skin.png").glb());
    folder.write("broken.aseprite", "nothing of the kind");
    let project = open(&data);
    let skin = block_on(project.request::<Texture>(data.join("skin.png"))).unwrap();

    let art = block_on(project.request::<Art>(data.join("hero.json"))).unwrap();
    assert_eq!(art.data_ref().sheet().unwrap().texture, skin);
    let model = block_on(project.request::<Model>(data.join("models/hero.GLB"))).unwrap();
    let material = named::<fyrox::scene::mesh::Mesh>(model.data_ref().get_scene(), "thing")
        .surfaces()[0]
        .material()
        .clone();
    assert_eq!(material.data_ref().texture("diffuseTexture"), Some(skin));

    let error = block_on(project.request::<Art>(data.join("broken.aseprite"))).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("broken.aseprite: not an Aseprite file"),
        "{error}"
    );
}

#[test]
fn a_picture_that_the_engine_decodes_is_held_to_our_limits() {
    let (folder, data) = data_folder();
    let side = 12_000_u16.to_le_bytes();
    let header = [&[0, 0, 2][..], &[0; 9], &side, &side, &[24, 0]].concat();
    folder.write("large.tga", header);
    let error = block_on(open(&data).request::<Texture>(data.join("large.tga"))).unwrap_err();
    assert!(
        error.to_string().contains("pixels in one picture"),
        "{error}"
    );
}

#[test]
fn a_map_reloads_when_its_tileset_is_saved() {
    let (folder, data) = data_folder();
    tiled::map(&folder, &tiled::layer("grass", "1,1,1,1"));
    let (project, tileset) = (open(&data), data.join("sets/land.tsx"));
    let map = block_on(project.request::<Model>(data.join("maps/town.tmx"))).unwrap();
    let margin =
        || named::<CardField>(map.data_ref().get_scene(), "grass tiles").cells[0].regions[0].x();
    assert_eq!(margin(), 1);

    let (sender, events) = mpsc::channel();
    block_on(project.request::<Model>(&tileset)).unwrap();
    project.state().event_broadcaster.add(sender);
    folder.write(
        "sets/land.tsx",
        tiled::TILESET.replace("margin=\"1\"", "margin=\"0\""),
    );
    assert!(project.state().try_reload_resource_from_path(&tileset));
    let mut events = std::iter::from_fn(|| events.recv_timeout(Duration::from_secs(60)).ok());
    assert!(events.any(
        |event| matches!(event, ResourceEvent::Reloaded(resource) if resource.key() == map.key())
    ));
    assert_eq!(margin(), 0);
}

#[test]
fn a_saved_scene_takes_its_map_from_the_file_as_it_is_now() {
    let (folder, data) = data_folder();
    let tree =
        |x| format!(r#"<objectgroup><object id="1" name="tree" gid="3" x="{x}"/></objectgroup>"#);
    tiled::map(&folder, &(tiled::layer("grass", "1,0,0,0") + &tree(0)));
    let map = block_on(open(&data).request::<Model>(data.join("maps/town.tmx"))).unwrap();
    let (mut scene, mut visitor) = (Scene::new(), Visitor::new());
    scene.set_skybox(None);
    map.instantiate(&mut scene);
    scene.save("Scene", &mut visitor).unwrap();
    let saved = folder.write("level.rgs", visitor.save_binary_to_vec().unwrap());

    let edited = [
        tiled::layer("bed", "1,1,1,1"),
        tiled::layer("grass", "1,1,0,0"),
        tree(32),
    ];
    tiled::map(&folder, &edited.concat());
    let types = Arc::new(SerializationContext::new());
    types.node_constructors.add::<Card>();
    types.node_constructors.add::<CardField>();
    types.node_constructors.add::<Ground>();
    let loading = SceneLoader::from_file(saved, &FsResourceIo, types, Arc::default(), open(&data));
    let scene = block_on(block_on(loading).unwrap().0.finish());
    let cards = |name| named::<CardField>(&scene, name).cards.len();
    assert_eq!([cards("bed tiles"), cards("grass tiles")], [4, 2]);
    let tree = named::<Card>(&scene, "tree");
    assert_near(tree.global_position(), [2.5, 0.0, 0.0]);
    assert!(
        tree.picture
            .art
            .as_ref()
            .unwrap()
            .data_ref()
            .sheet()
            .is_some()
    );
}

#[test]
fn a_picture_of_any_format_that_no_gpu_can_hold_is_named() {
    let (folder, data) = data_folder();
    for (name, width) in [("fits.jpg", 16_384), ("wide.jpg", 16_385)] {
        let picture = image::GrayImage::new(width, 1);
        picture.save(folder.0.path().join(name)).unwrap();
    }
    let project = open(&data);
    let load = |name| block_on(project.request::<Texture>(data.join(name)));
    assert!(load("fits.jpg").is_ok());
    let error = load("wide.jpg").unwrap_err().to_string();
    assert!(error.contains("wide.jpg: 16385 pixels"), "{error}");
}

#[test]
fn a_map_stands_up_in_a_project_only_by_its_import_option() {
    let (folder, data) = data_folder();
    let path = standing::town(&folder, &standing::street());
    std::fs::copy(&path, path.with_file_name("diorama.tmx")).unwrap();
    folder.write("diorama.tmx.options", "(stand_up: true)");
    tiled_json::example(&folder, "maps/town.tmj");
    tiled_json::example(&folder, "maps/town.json");
    let project = open(&data);
    let props = |name| {
        let map = block_on(project.request::<Model>(data.join(name))).unwrap();
        standing::props(map.data_ref().get_scene()).len()
    };
    assert_eq!(
        ["town.tmx", "diorama.tmx", "maps/town.tmj"].map(props),
        [0, 7, 1]
    );
    let error = block_on(project.request::<Art>(data.join("maps/town.json"))).unwrap_err();
    assert!(error.to_string().contains("must be named .tmj"), "{error}");
}

#[test]
fn a_skinned_instance_keeps_its_bones_when_its_material_is_changed() {
    keeps_its_bones(gltf::Model::example("skin.png").glb(), "thing");
}

#[test]
#[cfg_attr(not(public_art), ignore = "needs ../shared")]
fn the_fox_keeps_its_bones_when_its_material_is_changed() {
    keeps_its_bones(std::fs::read(shared("art/gltf/Fox.glb")).unwrap(), "fox");
}

fn keeps_its_bones(glb: Vec<u8>, mesh_name: &str) {
    use fyrox::{material::MaterialResource, scene::mesh::Mesh};

    let (folder, data) = data_folder();
    folder.write("skin.png", png(picture(2, &[RED, GREEN])));
    folder.write("hero.glb", glb);
    let model = block_on(open(&data).request::<Model>(data.join("hero.glb"))).unwrap();
    let mut scene = Scene::new();
    scene.set_skybox(None);
    model.instantiate(&mut scene);
    let thing = scene.graph.find_by_name_from_root(mesh_name).unwrap().0;
    let mesh = scene.graph[thing].cast_mut::<Mesh>().unwrap();
    let mut surfaces = mesh.surfaces().to_vec();
    surfaces[0].set_material(MaterialResource::new_embedded(Default::default()));
    let bones = surfaces[0].bones().to_vec();
    mesh.set_surfaces(surfaces);

    let reopened = |mut scene: Scene| {
        let mut visitor = Visitor::new();
        scene.save("Scene", &mut visitor).unwrap();
        let saved = folder.write("level.rgs", visitor.save_binary_to_vec().unwrap());
        let types = Arc::new(SerializationContext::new());
        types.node_constructors.add::<crate::import::SkinBones>();
        let loading =
            SceneLoader::from_file(saved, &FsResourceIo, types, Arc::default(), open(&data));
        block_on(block_on(loading).unwrap().0.finish())
    };
    let bones_in = |scene: &Scene| {
        named::<Mesh>(scene, mesh_name).surfaces()[0]
            .bones()
            .to_vec()
    };
    let mut scene = reopened(scene);
    assert_ne!(bones_in(&scene), bones, "the engine alone tears it");
    scene.graph.update([1.0; 2].into(), 0.0, Default::default());
    assert_eq!(bones_in(&scene), bones);
    assert_eq!(bones_in(&reopened(scene)), bones, "it was saved whole");
}

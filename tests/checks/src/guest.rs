//! The extension in a project that does not use it.

use crate::{Check, Verdict, ensure, picture::*, set::*, studio};
use fyrox::{
    asset::{io::FsResourceIo, manager::ResourceManager},
    core::{futures::executor::block_on, task::TaskPool},
    engine::{Engine, EngineInitParams},
    graph::SceneGraph,
    plugin::PluginRegistrationContext,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::Texture,
    },
};
use fyrox_diorama::import::Loaders;
use glam::{Vec3, vec3};
use image::{Rgba, RgbaImage};
use std::{env, fs, io, sync::Arc};

pub const CHECKS: &[Check] = &[
    Check::new("untouched", untouched, "pixels differ"),
    Check::new("untouched-loaders", untouched_loaders, "pixels differ"),
];

/// A floor of 2 by 2 metres, painted with `paint.png`.
const FBX: &str = include_str!("../../../executor/tests/fixtures/sign.fbx");

/// A triangle that the engine's reader lights, and ours does not.
const GLTF: &str = r#"{"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.5, 0, 1]}, "extensions": {"KHR_materials_unlit": {}}}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]}],
    "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]}"#;

/// The control adds a `Stage` with outlines.
fn untouched(control: bool) -> Verdict {
    draws_as_it_did(Loaders::GUEST.without_json(), control)
}

/// The control lets our loaders take the engine's places.
fn untouched_loaders(control: bool) -> Verdict {
    draws_as_it_did(
        if control {
            Loaders::ALL
        } else {
            Loaders::GUEST
        },
        false,
    )
}

fn draws_as_it_did(loaders: Loaders, outlined: bool) -> Verdict {
    let scenes = in_project(|| [Some(loaders), None].map(stock_scene));
    let [(mut ours, _), (mut stock, imported)] = scenes.map_err(|error| error.to_string())?;
    match outlined {
        true => ours.stage().outline.width = 12.0,
        false => ours.scene.graph.remove_node(ours.stage),
    }
    ours.shoot();
    let with = ours.shoot();

    stock.scene.graph.remove_node(stock.stage);
    studio::with_renderer(|renderer| renderer.clear_render_passes());
    let hidden = imported.map(|thing| stock.shoot_without(&[thing]));
    let without = stock.shoot();
    studio::with_renderer(fyrox_diorama::add_render_pass);
    for (kind, hidden) in ["PNG", "FBX", "glTF"].into_iter().zip(hidden) {
        let seen = without.further_than(0, &hidden).len();
        ensure!(seen > 50, "the {kind} file draws only {seen} pixels");
    }
    let off = with.further_than(0, &without).len();
    ensure!(
        off == 0 && with.draws == without.draws,
        "{off} pixels differ, in {} draws against {}",
        with.draws,
        without.draws
    );
    Ok(())
}

/// Calls `work` in a new project, since the engine reads only below the working directory.
fn in_project<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    let (project, home) = (tempfile::tempdir()?, env::current_dir()?);
    let data = project.path().join("data");
    fs::create_dir(&data)?;
    let paint = RgbaImage::from_fn(8, 8, |x, y| Rgba([x as u8 * 36, y as u8 * 36, 90, 255]));
    paint
        .save(data.join("paint.png"))
        .map_err(io::Error::other)?;
    fs::write(data.join("sign.fbx"), FBX)?;
    fs::write(data.join("sail.gltf"), GLTF)?;
    env::set_current_dir(&project)?;
    let result = work();
    env::set_current_dir(home)?;
    Ok(result)
}

/// Stock nodes, and those among them that come from the PNG, the FBX and the glTF file. They are
/// loaded by a new engine, with the extension installed if `loaders` are given.
fn stock_scene(loaders: Option<Loaders>) -> (Set, [Id; 3]) {
    let task_pool = Arc::new(TaskPool::new());
    let engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        serialization_context: Default::default(),
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        task_pool,
    })
    .expect("the engine starts");
    let resources = &engine.resource_manager;
    if let Some(loaders) = loaders {
        let context = PluginRegistrationContext {
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            resource_manager: resources,
        };
        fyrox_diorama::install_with(&context, loaders);
    }
    resources.update_or_load_registry();

    let mut set = Set::tilted(false);
    set.quality.fxaa = true;
    set.add(block(vec3(9.0, 1.0, 9.0), GREY), Vec3::Y * -0.5);
    set.add(sprite(1.0, GREEN), vec3(2.0, 1.0, 0.0));
    set.add(particles(&[Vec3::ZERO], 0.5, BLUE), vec3(-2.0, 1.0, 0.0));
    set.sun(vec3(1.0, 1.0, 0.5));
    set.lamp(Vec3::Y * 2.0, 6.0, WHITE, true);

    let paint = block_on(resources.request::<Texture>("data/paint.png")).expect("it is sound");
    let painted = set.add(mesh(cuboid(Vec3::ONE), material(paint)), Vec3::Y * 0.5);
    let mut place = |file: &str, position| {
        let model = block_on(resources.request::<Model>(file)).expect("it is sound");
        let instance = model.instantiate(&mut set.scene);
        set.place(instance, position);
        instance
    };
    let sign = place("data/sign.fbx", vec3(-1.5, 0.1, 1.5));
    let sail = place("data/sail.gltf", vec3(1.0, 0.0, 1.5));
    (set, [painted, sign, sail])
}

//! What the examples share: a plugin that shows one scene, and a few ways to build one.
//!
//! Space switches the example's technique off and on. With `--check`, the example tests its own
//! picture and exits.

#![allow(dead_code, reason = "no example uses all of it")]

mod check;

use fyrox::{
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector2, Vector3},
        color::Color,
        pool::Handle,
        reflect::prelude::*,
        visitor::prelude::*,
    },
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event::{Event, WindowEvent},
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::UserInterface,
    keyboard::KeyCode,
    material::{Material, MaterialResource},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    scene::{
        EnvironmentLightingSource, Scene,
        base::BaseBuilder,
        camera::{
            Camera, CameraBuilder, OrthographicProjection, PerspectiveProjection, Projection,
        },
        graph::Graph,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
        transform::TransformBuilder,
    },
    window::Window,
};
use fyrox_diorama::{Stage, Technique};
use std::{env, error::Error, path::PathBuf};

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Shows the scene that `build` makes. It returns the node that the example is about.
pub fn show(
    technique: Option<Technique>,
    build: impl FnOnce(&mut Scene) -> Outcome<Handle<Node>>,
) -> Outcome {
    show_with_ui(technique, |scene, _| build(scene))
}

/// As [`show`], with an interface over the scene.
pub fn show_with_ui(
    technique: Option<Technique>,
    build: impl FnOnce(&mut Scene, &mut UserInterface) -> Outcome<Handle<Node>>,
) -> Outcome {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(Color::opaque(40, 44, 60));
    scene.rendering_options.ambient_lighting_color = Color::opaque(150, 150, 170);
    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    DirectionalLightBuilder::new(
        BaseLightBuilder::new(turned([0.0, 50.0, 0.0], 25.0, -30.0)).with_intensity(0.8),
    )
    .build(&mut scene.graph);
    scene
        .graph
        .add_node(Node::new(Stage::new(BaseBuilder::new())));
    let mut ui = UserInterface::new(Vector2::new(1280.0, 720.0));
    let subject = build(&mut scene, &mut ui)?;

    let check = env::args()
        .any(|argument| argument == "--check")
        .then(check::Check::start);
    let size = if check.is_some() {
        PhysicalSize::new(320, 180)
    } else {
        PhysicalSize::new(1280, 720)
    };
    let window_attributes = Window::default_attributes()
        .with_title("Diorama")
        .with_inner_size(size);
    // The engine makes a `data` folder wherever it runs.
    let folder = env::temp_dir().join("fyrox-diorama-examples");
    std::fs::create_dir_all(&folder)?;
    env::set_current_dir(folder)?;

    let graphics = GraphicsContextParams {
        window_attributes,
        ..Default::default()
    };
    let mut executor = Executor::from_params(Some(EventLoop::new()?), graphics);
    executor.set_resource_hot_reloading_enabled(false);
    executor.add_plugin(Example {
        shown: Some((scene, ui)),
        subject,
        technique,
        check,
    });
    executor.run();
    Ok(())
}

#[derive(Debug, Visit, Reflect)]
#[reflect(hide_all, non_cloneable)]
struct Example {
    #[visit(skip)]
    shown: Option<(Scene, UserInterface)>,
    subject: Handle<Node>,
    technique: Option<Technique>,
    #[visit(skip)]
    check: Option<check::Check>,
}

impl Plugin for Example {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        fyrox_diorama::install(&context);
        Ok(())
    }

    fn init(&mut self, _: Option<&str>, context: PluginContext) -> GameResult {
        if let Some((scene, ui)) = self.shown.take() {
            context.user_interfaces.add(ui);
            context.scenes.add(scene);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        if let Event::WindowEvent {
            event: WindowEvent::KeyboardInput { event: key, .. },
            ..
        } = event
            && key.state.is_pressed()
            && key.physical_key == KeyCode::Space
        {
            context
                .scenes
                .iter_mut()
                .for_each(|scene| toggle(&mut scene.graph, self.technique));
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if let Some(check) = &mut self.check {
            check.update(context, self.subject, self.technique);
        }
        Ok(())
    }

    fn before_rendering(&mut self, _: PluginContext) -> GameResult {
        if let Some(check) = &mut self.check {
            check.frames += 1;
        }
        Ok(())
    }
}

fn toggle(graph: &mut Graph, technique: Option<Technique>) {
    let stage = graph
        .linear_iter_mut()
        .find_map(|node| node.cast_mut::<Stage>());
    if let Some((stage, technique)) = stage.zip(technique) {
        let off = stage.off.contains(technique);
        stage.off.set_member(technique, !off);
    }
}

/// The file named on the command line, or else `default`, which is in Diorama's checkout.
pub fn file(default: &str) -> PathBuf {
    let named = env::args_os()
        .skip(1)
        .find(|argument| argument != "--check");
    named.map_or_else(
        || {
            [env!("CARGO_MANIFEST_DIR"), "../..", default]
                .iter()
                .collect()
        },
        PathBuf::from,
    )
}

/// A node at a position, in metres.
pub fn at(position: [f32; 3]) -> BaseBuilder {
    turned(position, 0.0, 0.0)
}

fn turned(position: [f32; 3], pitch: f32, yaw: f32) -> BaseBuilder {
    let rotation = UnitQuaternion::from_euler_angles(pitch.to_radians(), yaw.to_radians(), 0.0);
    let transform = TransformBuilder::new()
        .with_local_position(position.into())
        .with_local_rotation(rotation);
    BaseBuilder::new().with_local_transform(transform.build())
}

/// A camera that looks at `target` from the south, 55 degrees down, from `distance` metres.
pub fn tilted_camera(graph: &mut Graph, target: [f32; 3], distance: f32) -> Handle<Camera> {
    let (up, back) = 55.0_f32.to_radians().sin_cos();
    let eye = Vector3::from(target) + Vector3::new(0.0, up, back) * distance;
    let lens = PerspectiveProjection {
        fov: 35.0_f32.to_radians(),
        z_near: 0.5,
        z_far: 4.0 * distance,
    };
    CameraBuilder::new(turned(eye.into(), 55.0, 180.0))
        .with_projection(Projection::Perspective(lens))
        .build(graph)
}

/// A camera that looks straight down on `metres` of ground around the origin, with north at its top.
pub fn map_camera(graph: &mut Graph, metres: f32) -> Handle<Camera> {
    let lens = OrthographicProjection {
        vertical_size: metres / 2.0,
        z_near: 0.0,
        z_far: 20.0,
    };
    CameraBuilder::new(turned([0.0, 10.0, 0.0], 90.0, 180.0))
        .with_projection(Projection::Orthographic(lens))
        .build(graph)
}

pub fn plain(red: u8, green: u8, blue: u8) -> Material {
    let mut material = Material::standard();
    material.set_property("diffuseColor", Color::opaque(red, green, blue));
    material
}

/// A stock mesh: a box, with its centre and size in metres.
pub fn block(
    graph: &mut Graph,
    centre: [f32; 3],
    size: [f32; 3],
    material: Material,
) -> Handle<Node> {
    let cube = SurfaceData::make_cube(Matrix4::new_nonuniform_scaling(&size.into()));
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(cube))
        .with_material(MaterialResource::new_embedded(material));
    MeshBuilder::new(at(centre))
        .with_surfaces(vec![surface.build()])
        .build(graph)
        .to_base()
}

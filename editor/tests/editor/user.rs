//! What a person does in the editor, and what they can see.

use crate::remote::{editor, frames, wait_until};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        log::{Log, LogMessage, MessageKind},
        pool::Handle,
        reflect::ResolvePath,
    },
    graph::SceneGraph,
    gui::{
        Control, UiNode, UserInterface,
        button::Button,
        inspector::Inspector,
        menu::MenuItem,
        message::{ButtonState, MessageData, MouseButton, OsEvent},
        text::Text,
        widget::WidgetMessage,
        window::{Window, WindowMessage},
    },
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor, Message,
    asset::item::AssetItem,
    plugins::inspector::InspectorPlugin,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::{item::SceneItem, selection::GraphSelection},
};
use std::{
    path::Path,
    sync::{
        LazyLock, Mutex,
        mpsc::{Receiver, channel},
    },
};

static LOG: LazyLock<Mutex<Receiver<LogMessage>>> = LazyLock::new(|| {
    let (sender, receiver) = channel();
    Log::add_listener(sender);
    Mutex::new(receiver)
});

/// What was logged as an error since the last call.
pub fn errors() -> Vec<String> {
    let log = LOG.lock().unwrap();
    let errors = log
        .try_iter()
        .filter(|message| message.kind == MessageKind::Error);
    errors.map(|message| message.content).collect()
}

pub fn assert_no_errors() {
    assert_eq!(errors(), [""; 0], "the editor logged errors");
}

pub fn view(editor: &Editor) -> &GameScene {
    editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref()
        .expect("a scene is open")
}

pub fn graph<R: Send + 'static>(job: impl FnOnce(&mut Graph) -> R + Send + 'static) -> R {
    editor(|editor| {
        let scene = view(editor).scene;
        job(&mut editor.engine.scenes[scene].graph)
    })
}

pub fn ui<R: Send + 'static>(job: impl FnOnce(&mut UserInterface) -> R + Send + 'static) -> R {
    editor(|editor| job(editor.engine.user_interfaces.first_mut()))
}

/// Sends what a menu item or a key would.
pub fn command(message: impl FnOnce(&Editor) -> Message + Send + 'static) {
    editor(|editor| editor.message_sender.send(message(editor)));
    frames(1);
}

pub fn undo() {
    command(|_| Message::UndoCurrentSceneCommand);
}

pub fn redo() {
    command(|_| Message::RedoCurrentSceneCommand);
}

pub fn close_everything() {
    editor(|editor| {
        for scene in editor.scenes.iter() {
            editor.message_sender.send(Message::CloseScene(scene.id));
        }
        let ui = editor.engine.user_interfaces.first();
        for &floating in ui.node(ui.root()).children() {
            if ui
                .node(floating)
                .cast::<Window>()
                .is_some_and(|window| window.visibility())
            {
                ui.send(floating, WindowMessage::Close);
            }
        }
    });
    frames(2);
    errors();
}

pub fn open(path: &str) {
    let path = Path::new(path).to_owned();
    command(|_| Message::LoadScene(path));
    wait_until("the scene is open", || {
        assert_no_errors();
        editor(|editor| editor.scenes.has_active_scene())
    });
    frames(2);
}

/// An empty scene with no sky, seen from above and from the south.
pub fn new_scene() {
    command(|_| Message::NewScene);
    editor(|editor| {
        let view: &mut GameScene = editor
            .scenes
            .current_scene_controller_mut()
            .downcast_mut()
            .unwrap();
        let scene = &mut editor.engine.scenes[view.scene];
        scene.set_skybox(None);
        let options = &mut scene.rendering_options;
        options.clear_color = Some(fyrox::core::color::Color::opaque(30, 30, 60));
        options.ambient_lighting_color = fyrox::core::color::Color::repeat_opaque(200);
        options.environment_lighting_source = fyrox::scene::EnvironmentLightingSource::AmbientColor;
        view.camera_controller.set_yaw(180_f32.to_radians());
        view.camera_controller.set_pitch(40_f32.to_radians());
        view.camera_controller.z_offset = -5.0;
    });
    look_at(0.0, 0.0);
}

/// Puts a point of the ground in the middle of the viewport.
pub fn look_at(x: f32, z: f32) {
    let pivot = editor(|editor| view(editor).camera_controller.pivot);
    graph(move |graph| {
        graph[pivot]
            .local_transform_mut()
            .set_position(Vector3::new(x, 0.0, z));
    });
    frames(2);
}

pub fn save(path: &'static str) {
    command(move |editor| Message::SaveScene {
        id: editor.scenes.current_scene_entry_ref().id,
        path: path.into(),
    });
}

pub fn selected() -> Handle<Node> {
    editor(|editor| {
        let selection = editor.scenes.current_scene_entry_ref().selection.as_graph();
        selection
            .and_then(|selection| selection.nodes().first().copied())
            .unwrap_or_default()
    })
}

pub fn select(node: Handle<Node>) {
    editor(move |editor| {
        let selection = Selection::new(GraphSelection::single_or_empty(node));
        editor
            .message_sender
            .do_command(ChangeSelectionCommand::new(selection));
    });
    frames(2);
}

/// A field of a node, as text.
pub fn field(node: Handle<Node>, path: &'static str) -> String {
    graph(move |graph| {
        let mut text = String::new();
        graph[node].resolve_path(path, &mut |field| text = format!("{:?}", field.unwrap()));
        // An inheritable field also prints its flags.
        text.split(" (flags").next().unwrap().to_owned()
    })
}

/// Moves the mouse to a point of the window.
fn hover(position: Vector2<f32>) {
    ui(move |ui| ui.process_os_event(&OsEvent::CursorMoved { position }));
    frames(1);
}

pub fn click(position: Vector2<f32>) {
    click_with(MouseButton::Left, position);
}

fn click_with(button: MouseButton, position: Vector2<f32>) {
    hover(position);
    for state in [ButtonState::Pressed, ButtonState::Released] {
        ui(move |ui| ui.process_os_event(&OsEvent::MouseInput { button, state }));
    }
    frames(1);
}

/// Where a point of the world is in the window.
pub fn on_screen(point: Vector3<f32>) -> Vector2<f32> {
    editor(move |editor| {
        let frame = editor
            .scene_viewer
            .frame_bounds(editor.engine.user_interfaces.first());
        let camera =
            &editor.engine.scenes[view(editor).scene].graph[view(editor).camera_controller.camera];
        frame.position + camera.project(point, frame.size).expect("it is in view")
    })
}

/// The visible widget of type `T` that shows `label`.
pub fn labelled<T: Control>(label: &'static str) -> Handle<UiNode> {
    ui(move |ui| {
        let shows = |widget: &UiNode| {
            widget.is_globally_visible()
                && widget
                    .cast::<Text>()
                    .is_some_and(|text| text.text() == label)
        };
        let mut texts = ui.pair_iter().filter(|(_, widget)| shows(widget));
        let owner = texts
            .find_map(|(text, _)| ui.find_up(text, &mut |widget| widget.cast::<T>().is_some()));
        owner
            .unwrap_or_else(|| panic!("nothing on screen says {label:?}"))
            .0
    })
}

fn middle_of<T: Control>(label: &'static str) -> Vector2<f32> {
    let widget = labelled::<T>(label);
    ui(move |ui| ui.node(widget).screen_bounds().center())
}

pub fn click_on<T: Control>(label: &'static str) {
    click(middle_of::<T>(label));
}

pub fn press(label: &'static str) {
    click_on::<Button>(label);
    frames(1);
}

/// Chooses Create > Diorama > `name` with the mouse, and gives the node that is then selected.
pub fn create(name: &'static str) -> Handle<Node> {
    click_on::<MenuItem>("Create");
    choose_ours(name)
}

/// The same, from the menu of the World Viewer's item called `parent`.
pub fn create_child(parent: &'static str, name: &'static str) -> Handle<Node> {
    frames(1);
    let item = ui(move |ui| {
        let mut items = ui
            .linear_iter()
            .filter_map(|widget| widget.cast::<SceneItem>());
        items
            .find(|item| item.name().starts_with(parent))
            .unwrap()
            .screen_position()
    });
    click_with(MouseButton::Right, item + Vector2::new(60.0, 10.0));
    frames(1);
    hover(middle_of::<MenuItem>("Create Child Node"));
    choose_ours(name)
}

fn choose_ours(name: &'static str) -> Handle<Node> {
    frames(1);
    hover(middle_of::<MenuItem>("Diorama"));
    frames(1);
    click_on::<MenuItem>(name);
    frames(1);
    selected()
}

/// The first widget of type `T` in the field called `name`, in whichever inspector shows it.
pub fn field_widget<T: Control>(name: &'static str) -> Handle<UiNode> {
    ui(move |ui| {
        let inspectors = ui
            .linear_iter()
            .filter(|widget| widget.is_globally_visible());
        let fields = inspectors
            .filter_map(|widget| widget.cast::<Inspector>())
            .flat_map(|inspector| &inspector.context().entries);
        // Fields of different types may share a name, and are met in no fixed order.
        let is_wanted = &mut |widget: &UiNode| widget.cast::<T>().is_some();
        fields
            .filter(|field| field.property_name == name)
            .map(|field| ui.find_handle(field.property_container, is_wanted))
            .find(|widget| widget.is_some())
            .unwrap_or_else(|| panic!("no field {name} has such a widget"))
    })
}

/// Gives a widget a value, as typing or choosing it would.
pub fn enter(widget: Handle<UiNode>, value: impl MessageData) {
    ui(move |ui| ui.send(widget, value));
    frames(1);
}

/// Every text below `root`.
pub fn texts(root: Handle<UiNode>) -> Vec<String> {
    ui(move |ui| {
        ui.traverse_iter(root)
            .filter_map(|(_, widget)| widget.cast::<Text>().map(Text::text))
            .collect()
    })
}

pub fn assert_every_field_has_a_widget() {
    let texts = texts(editor(|editor| {
        editor.plugins.get::<InspectorPlugin>().inspector.to_base()
    }));
    assert!(
        texts.iter().any(|text| text == "Name"),
        "the inspector is empty"
    );
    let missing = texts
        .iter()
        .find(|text| text.contains("Is Missing") || text.contains("Unable to create"));
    assert_eq!(missing, None);
}

/// Drops a file of the asset browser on a point of the ground.
pub fn drop_file(path: &'static str, x: f32, z: f32) -> Handle<Node> {
    command(move |_| Message::ShowInAssetBrowser(path.into()));
    let find = move |ui: &mut UserInterface| {
        ui.find_handle(ui.root(), &mut |widget| {
            widget
                .cast::<AssetItem>()
                .is_some_and(|item| item.path.ends_with(path))
        })
    };
    // It selects the file, and may list the folder again.
    frames(4);
    wait_until("the asset browser shows the file", || ui(find).is_some());
    let (item, position) = (ui(find), on_screen(Vector3::new(x, 0.0, z)));
    let frame = editor(|editor| editor.scene_viewer.frame());
    ui(move |ui| {
        ui.process_os_event(&OsEvent::CursorMoved { position });
        ui.post(frame, WidgetMessage::DragOver(item));
        ui.post(frame, WidgetMessage::DragOver(item));
        ui.post(frame, WidgetMessage::Drop(item));
    });
    frames(2);
    selected()
}

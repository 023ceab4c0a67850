//! An inspector widget for the type of every field of our nodes.

use super::open_scene::OpenScene;
use crate::{prelude::*, *};
use fyrox::{
    asset::{Resource, TypedResourceData},
    gui::{
        inspector::{
            InspectorMessage,
            editors::{
                PropertyEditorDefinitionContainer,
                collection::VecCollectionPropertyEditorDefinition,
                enumeration::EnumPropertyEditorDefinition,
                inherit::InheritablePropertyEditorDefinition,
            },
        },
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor,
    plugin::EditorPlugin,
    plugins::inspector::{
        InspectorPlugin, editors::resource::ResourceFieldPropertyEditorDefinition,
    },
};

pub(super) fn register(editor: &Editor) {
    let fields = &*editor.property_editors;

    fields.register_inheritable_enum::<Anchor, _>();
    fields.register_inheritable_enum::<Blend, _>();
    fields.register_inheritable_enum::<BufferView, _>();
    fields.register_inheritable_enum::<Facing, _>();
    fields.register_inheritable_enum::<FocusMode, _>();
    fields.register_inheritable_enum::<GroundKind, _>();
    fields.register_inheritable_enum::<MarkShape, _>();
    fields.register_inheritable_enum::<ShaderValue, _>();
    fields.register_inheritable_enum::<Side, _>();
    fields.register_inheritable_enum::<Technique, _>();
    fields.register_inheritable_enum::<ViewSource, _>();

    fields.register_inheritable_inspectable::<Cell>();
    fields.register_inheritable_inspectable::<DepthOfField>();
    fields.register_inheritable_inspectable::<FieldCards>();
    fields.register_inheritable_inspectable::<Flipbook>();
    fields.register_inheritable_inspectable::<Directions>();
    fields.register_inheritable_inspectable::<FrameEvent>();
    fields.register_inheritable_inspectable::<FrameRange>();
    fields.register_inheritable_inspectable::<Fog>();
    fields.register_inheritable_inspectable::<Glow>();
    fields.register_inheritable_inspectable::<Grade>();
    fields.register_inheritable_inspectable::<Label>();
    fields.register_inheritable_inspectable::<Look>();
    fields.register_inheritable_inspectable::<Outline>();
    fields.register_inheritable_inspectable::<Picture>();
    fields.register_inheritable_inspectable::<Pin>();
    fields.register_inheritable_inspectable::<ShaderProperty>();
    fields.register_inheritable_inspectable::<Reflections>();
    fields.register_inheritable_inspectable::<Techniques>();
    fields.register_inheritable_inspectable::<Wind>();

    fields.register_inheritable_vec_collection::<Cell>();
    fields.register_inheritable_vec_collection::<FrameEvent>();
    fields.register_inheritable_vec_collection::<FrameRange>();
    fields.register_inheritable_vec_collection::<Pin>();
    fields.register_inheritable_vec_collection::<ShaderProperty>();
    fields.register_inheritable_vec_collection::<Side>();
    fields.register_inheritable_vec_collection::<Technique>();

    resource::<Art>(fields, editor);
    resource::<Clouds>(fields, editor);
    resource::<SpriteShader>(fields, editor);
    resource::<StatusOverlay>(fields, editor);

    // Not our types, so the game may have registered them: `insert` allows that.
    fields.insert(VecCollectionPropertyEditorDefinition::<Rect<u32>>::new());
    fields.insert(VecCollectionPropertyEditorDefinition::<u32>::new());
    fields.insert(EnumPropertyEditorDefinition::<Vector2<f32>>::new_optional());
    fields.insert(InheritablePropertyEditorDefinition::<Option<Vector2<f32>>>::new());
}

fn resource<T: TypedResourceData>(fields: &PropertyEditorDefinitionContainer, editor: &Editor) {
    fields.insert(ResourceFieldPropertyEditorDefinition::<T>::new(
        editor.message_sender.clone(),
    ));
    fields.insert(InheritablePropertyEditorDefinition::<Option<Resource<T>>>::new());
}

/// Lists our fields before the engine's `base`, which alone is taller than the inspector.
pub(super) struct OursFirst;

impl EditorPlugin for OursFirst {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(plugin) = editor.plugins.try_get::<InspectorPlugin>()
            && let Some(InspectorMessage::Context(shown)) = message.data_for(plugin.inspector)
            && let Some(base) = shown
                .entries
                .iter()
                .find(|field| field.property_name == "base")
            && OpenScene::of(editor)
                .is_some_and(|scene| scene.selection().take(1).any(|(_, node)| is_ours(node)))
        {
            let ui = editor.engine.user_interfaces.first();
            ui.send(
                base.property_container,
                WidgetMessage::link_with(shown.stack_panel),
            );
        }
    }
}

fn is_ours(node: &Node) -> bool {
    Reflect::type_name(node).starts_with("fyrox_diorama::")
}

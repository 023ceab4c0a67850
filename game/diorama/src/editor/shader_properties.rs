//! Lists a shader's uniforms in the inspector once it is chosen, so that nobody has to type their names.

use super::open_scene::{OpenScene, set_field};
use crate::{
    ShaderProperty, assets::sprite_shader::ShaderCode, nodes::sprite::SpriteNode, prelude::*,
};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct ListProperties {
    /// The selected sprite and its shader at the last update. Merely selecting a sprite edits nothing.
    last: Option<(Handle<Node>, Option<Arc<ShaderCode>>)>,
}

impl EditorPlugin for ListProperties {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(scene) = OpenScene::of(editor) else {
            return;
        };
        let selected = scene.selection().next();
        let Some((node, look)) =
            selected.and_then(|(handle, node)| Some((handle, SpriteNode::of(node)?.look())))
        else {
            self.last = None;
            return;
        };
        let shader = look.shader.as_ref();
        let code = shader.and_then(|shader| Some(shader.state().data_ref()?.code.clone()));
        let last = self.last.replace((node, code.clone()));
        let (Some((last_node, last_code)), Some(code)) = (last, code) else {
            return;
        };
        let is_new = last_code.is_none_or(|last| !Arc::ptr_eq(&last, &code));
        let is_listed = |declared| look.properties.iter().any(|own| own.fits(declared));
        if last_node == node && is_new && !code.properties.iter().all(is_listed) {
            let listed = code.properties.iter().zip(code.values(&look.properties));
            let listed = Vec::from_iter(listed.map(|(declared, value)| ShaderProperty {
                name: declared.name.clone(),
                value: value.clone(),
            }));
            (scene.sender).do_command(set_field(node, "look.properties", listed));
        }
    }
}

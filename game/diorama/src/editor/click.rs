//! Lets a click pass through the empty pixels of a figure.
//!
//! The editor picks by the triangles that a node submits, and does not tell the node where it
//! points. So the click is noted here, just before the editor handles it.

use super::open_scene::OpenScene;
use crate::{figure::Mesh, prelude::*};
use fyrox::{
    core::math::{get_barycentric_coords, ray::Ray},
    gui::{message::UiMessage, widget::WidgetMessage},
    resource::texture::{Texture, TexturePixelKind},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::cell::Cell;

thread_local! {
    /// `None` unless the message that the editor is handling is a click on the viewport.
    static CLICK: Cell<Option<Ray>> = const { Cell::new(None) };
}

pub(super) struct NoteClicks;

impl EditorPlugin for NoteClicks {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        CLICK.set(None);
        if let Some(&WidgetMessage::MouseUp { pos, .. }) = message.data()
            && message.destination() == editor.scene_viewer.frame()
        {
            let ui = editor.engine.user_interfaces.first();
            let pixel = pos - editor.scene_viewer.frame_bounds(ui).position;
            CLICK.set(OpenScene::of(editor).map(|scene| scene.ray_at(pixel)));
        }
    }
}

/// During a click, keeps only the triangles that show something under it. The vertices of `mesh`
/// are in the world, and in texels of `art`.
pub(crate) fn under_click(mut mesh: Mesh, art: &TextureResource) -> Mesh {
    let art = art.state();
    let Some((ray, art)) = CLICK.get().zip(art.data_ref()) else {
        return mesh;
    };
    mesh.triangles.retain(|triangle| {
        let vertices = triangle.0.map(|index| mesh.vertices[index as usize]);
        let [a, b, c] = vertices.map(|vertex| Vector3::from(vertex.position));
        ray.triangle_intersection_point(&[a, b, c])
            .is_some_and(|point| {
                let (u, v, w) = get_barycentric_coords(&point, &a, &b, &c);
                let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.uv));
                // The selection outline is drawn around the same pixels.
                alpha(art, a * u + b * v + c * w).is_none_or(|alpha| alpha >= 128)
            })
    });
    mesh
}

/// `None` for a picture that has no alpha, or is compressed.
fn alpha(art: &Texture, texel: Vec2) -> Option<u8> {
    use TexturePixelKind::*;
    // In each of these a texel's last byte is its alpha, or the high byte of it.
    let bytes = match art.pixel_kind() {
        LuminanceAlpha8 => 2,
        RGBA8 | BGRA8 | SRGBA8 | LuminanceAlpha16 => 4,
        RGBA16 => 8,
        _ => return None,
    };
    let size = art.kind().rectangle_size()?;
    let x = (texel.x as usize).min(size.x.saturating_sub(1) as usize);
    let y = (texel.y as usize).min(size.y.saturating_sub(1) as usize);
    let end = (y * size.x as usize + x + 1) * bytes;
    art.data().get(end - 1).copied()
}

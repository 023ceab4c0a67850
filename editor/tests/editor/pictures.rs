//! Reads and compares frames.

use crate::remote::{draw, editor};
use fyrox::{
    graphics::{framebuffer::ReadTarget, gpu_texture::GpuTextureKind},
    renderer::RenderDataContainer,
};
use image::{Rgba, RgbaImage, imageops};

/// The viewport, once the last step has reached it.
pub fn viewport() -> RgbaImage {
    draw();
    editor(|editor| {
        let scene = crate::user::view(editor).scene;
        read(
            &editor
                .engine
                .graphics_context
                .as_initialized_ref()
                .renderer
                .scene_data_map[&scene]
                .scene_data,
        )
    })
}

/// The small window that shows a selected camera's view.
pub fn camera_preview() -> RgbaImage {
    draw();
    editor(|editor| {
        let view = crate::user::view(editor);
        let renderer = &editor.engine.graphics_context.as_initialized_ref().renderer;
        read(&renderer.scene_data_map[&view.scene].camera_data[&view.preview_camera])
    })
}

fn read(frame: &RenderDataContainer) -> RgbaImage {
    let GpuTextureKind::Rectangle { width, height } = frame.ldr_scene_frame_texture().kind() else {
        panic!("a frame is a rectangle");
    };
    let pixels = frame
        .ldr_scene_framebuffer
        .read_pixels(ReadTarget::Color(0))
        .unwrap();
    let mut picture =
        imageops::flip_vertical(&RgbaImage::from_raw(width as u32, height as u32, pixels).unwrap());
    picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
    picture
}

/// Where two pictures plainly differ.
pub fn changes(a: &RgbaImage, b: &RgbaImage) -> Vec<(u32, u32)> {
    assert_eq!(a.dimensions(), b.dimensions());
    let differs = |&(x, y, pixel): &(u32, u32, &Rgba<u8>)| {
        (0..3).any(|i| pixel[i].abs_diff(b[(x, y)][i]) > 16)
    };
    a.enumerate_pixels()
        .filter(differs)
        .map(|(x, y, _)| (x, y))
        .collect()
}

/// The share of the pixels that plainly differ, from 0 to 1.
pub fn changed(a: &RgbaImage, b: &RgbaImage) -> f32 {
    changes(a, b).len() as f32 / a.pixels().len() as f32
}

pub fn count(picture: &RgbaImage, wanted: impl Fn([u8; 4]) -> bool) -> usize {
    picture.pixels().filter(|pixel| wanted(pixel.0)).count()
}

/// Keeps a picture in the project's copy, for whoever looks into a failure.
pub fn keep(picture: &RgbaImage, name: &str) {
    picture.save(format!("{name}.png")).unwrap();
}

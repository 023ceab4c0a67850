//! Spares the GPU the engine's tone map, FXAA and copy, when a `Stage` will paint over their result.
//!
//! No setting switches those steps off. But each is one quad, and while polygons are drawn as their
//! corners alone, a quad costs nothing. That would spoil any pass that came after ours, so it is done
//! only while ours is known to be the only one.

use fyrox::{
    graphics::{PolygonFace, PolygonFillMode, server::GraphicsServer},
    graphics_gl::server::GlGraphicsServer,
};
use glow::HasContext;

/// Whether the engine's steps are being bypassed.
#[derive(Default)]
pub(super) struct Bypass(bool);

impl Bypass {
    /// OpenGL ES and WebGL can only fill a polygon, so there this does nothing.
    pub fn begin(&mut self, server: &dyn GraphicsServer) {
        let gl = server.as_any().downcast_ref::<GlGraphicsServer>();
        self.0 = gl.is_some_and(|server| !server.gl.version().is_embedded);
        if self.0 {
            server.set_polygon_fill_mode(PolygonFace::FrontAndBack, PolygonFillMode::Point);
        }
    }

    pub fn end(&mut self, server: &dyn GraphicsServer) {
        if std::mem::take(&mut self.0) {
            server.set_polygon_fill_mode(PolygonFace::FrontAndBack, PolygonFillMode::Fill);
        }
    }
}

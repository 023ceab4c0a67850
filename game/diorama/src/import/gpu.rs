//! Names a picture that is too large for this GPU. The engine would draw it black, and say nothing.
//!
//! Files are often read before there is a renderer to ask, so the widest picture is kept till then.

use super::{ImportError, Result, limits::Limit};
use fyrox::{core::parking_lot::Mutex, graphics_gl::server::GlGraphicsServer, renderer::Renderer};
use glow::HasContext;
use std::path::{Path, PathBuf};

static GPU: Mutex<Gpu> = Mutex::new(Gpu::Unknown { widest: None });

enum Gpu {
    Unknown { widest: Option<(u32, PathBuf)> },
    Known(Limit),
}

impl Gpu {
    fn admit(&mut self, file: &Path, side: u32) -> Result<(), String> {
        match self {
            Self::Known(limit) => return limit.check(side),
            Self::Unknown { widest } => *widest = widest.take().max(Some((side, file.to_owned()))),
        }
        Ok(())
    }

    fn learn(&mut self, largest_side: u64) -> Result<()> {
        let limit = Limit::new("pixels along a picture's side, on this GPU,", largest_side);
        match std::mem::replace(self, Self::Known(limit)) {
            Self::Unknown {
                widest: Some((side, file)),
            } => limit
                .check(side)
                .map_err(|cause| ImportError::new(file, cause)),
            _ => Ok(()),
        }
    }
}

/// Refuses a texture of `file` whose longer side is over the GPU's limit, if that is known.
pub(super) fn admit(file: &Path, side: u32) -> Result<(), String> {
    GPU.lock().admit(file, side)
}

/// Makes the importers refuse pictures that this renderer's GPU cannot hold, and fails, once, if
/// they have read one already. [`add_render_pass`](crate::add_render_pass) calls it and logs that.
pub fn fit_to_gpu(renderer: &Renderer) -> Result<(), ImportError> {
    let server = renderer.graphics_server().as_any();
    let Some(server) = server.downcast_ref::<GlGraphicsServer>() else {
        return Ok(());
    };
    // SAFETY: a renderer's context is current on its thread, and this name is of one integer.
    let side = unsafe { server.gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) };
    GPU.lock().learn(side as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_over_the_gpus_limit_is_named_whenever_it_is_read() {
        let after_reading = |largest_side| {
            let mut gpu = Gpu::Unknown { widest: None };
            for (file, side) in [("a.png", 64), ("sky.png", 4097), ("z.png", 64)] {
                gpu.admit(Path::new(file), side).unwrap();
            }
            (gpu.learn(largest_side), gpu)
        };
        assert_eq!(after_reading(8192).0, Ok(()));
        let (verdict, mut gpu) = after_reading(4096);
        assert_eq!(
            verdict.unwrap_err().to_string(),
            "sky.png: 4097 pixels along a picture's side, on this GPU, are over the limit of 4096"
        );
        assert_eq!(gpu.learn(4096), Ok(()));
        let admitted = [4096, 4097].map(|side| gpu.admit(Path::new("b.png"), side).is_ok());
        assert_eq!(admitted, [true, false]);
    }
}

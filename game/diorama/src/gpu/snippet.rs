//! GLSL of a user's that ends one of our fragment shaders.
//!
//! The engine would compile a faulty shader again for every draw, and log it each time. So a snippet
//! is tried first, and one that fails is reported once, at the user's own line, and never drawn.

use super::texture;
use fyrox::{
    graphics::{
        gpu_program::ShaderKind,
        server::{GraphicsServer, SharedGraphicsServer},
    },
    material::shader::{SamplerFallback, Shader},
};
use std::{
    cell::RefCell,
    rc::{Rc, Weak},
    sync::{Arc, OnceLock},
};

#[derive(Clone, Copy)]
pub(crate) struct Snippet<'a> {
    /// What messages call it.
    pub name: &'a str,
    /// Its address names it in the cache of programs.
    pub glsl: &'a Arc<str>,
    /// The textures that it reads.
    pub samplers: &'a [String],
    /// Set to the driver's message if it does not compile.
    pub fault: &'a OnceLock<String>,
}

thread_local! {
    /// Draws are made where the engine shows us no renderer.
    static SERVER: RefCell<Option<Weak<dyn GraphicsServer>>> = RefCell::default();
}

/// Gives snippets a driver to be tried on. Until then, sprites are drawn without them.
pub(crate) fn compile_snippets_with(server: &SharedGraphicsServer) {
    SERVER.set(Some(Rc::downgrade(server)));
}

impl Snippet<'_> {
    /// The shader that `build` makes, with this at its end and `SNIPPET` defined. `None` if that
    /// does not compile.
    pub(super) fn added_to(&self, build: impl FnOnce() -> Shader) -> Option<Shader> {
        let server = SERVER.with_borrow(|server| server.as_ref()?.upgrade());
        let server = server.filter(|_| self.fault.get().is_none())?;
        let mut shader = build();
        let definition = &mut shader.definition;
        for name in self.samplers {
            super::program::declare(
                &mut definition.resources,
                texture(name, SamplerFallback::White),
            );
        }
        let pass = &mut definition.passes[0];
        for stage in [&mut pass.vertex_shader, &mut pass.fragment_shader] {
            stage.0 = stage
                .0
                .replacen("#define PASS_", "#define SNIPPET\n#define PASS_", 1);
        }
        let source = &mut pass.fragment_shader.0;
        let lines_before = source.matches('\n').count() as isize;
        source.push_str(self.glsl);

        // The engine logs a failure, with its line numbers moved by the last argument.
        let tried = server.create_shader(
            self.name.to_owned(),
            ShaderKind::Fragment,
            source.clone(),
            &definition.resources,
            -lines_before,
        );
        match tried {
            Ok(_) => Some(shader),
            Err(error) => {
                self.fault.get_or_init(|| error.to_string());
                None
            }
        }
    }
}

//! The engine's lights, less the code that reads shadow maps and the sky.
//!
//! A software renderer runs both sides of every branch, so it pays for shadows that are switched
//! off: nine tenths of a sun's time. The picture is the same with these programs as with the engine's.

use fyrox::{
    core::ImmutableString,
    graphics::error::FrameworkError,
    renderer::{Renderer, cache::shader::RenderPassData},
    scene::{EnvironmentLightingSource, Scene},
};

const VERTEX: &str = "
    layout(location = 0) in vec3 vertexPosition;
    layout(location = 1) in vec2 vertexTexCoord;
    out vec2 texCoord;
    void main() {
        gl_Position = properties.worldViewProjection * vec4(vertexPosition, 1.0);
        texCoord = vertexTexCoord;
    }";

const LIGHT: &str = include_str!("lean_light.glsl");
const AMBIENT: &str = include_str!("lean_ambient.glsl");

/// Puts them in place of the engine's programs, or puts those back. They suit only low quality.
pub fn switch(renderer: &mut Renderer, scene: &Scene, on: bool) -> Result<(), FrameworkError> {
    // The engine draws the first. Its own program waits beside that, under the second name.
    let [drawn, kept] = ["Primary", "Stock"].map(ImmutableString::new);
    let shaders = &mut renderer.renderer_resources.shaders;
    let source = scene.rendering_options.environment_lighting_source;
    let is_flat = source == EnvironmentLightingSource::AmbientColor;
    for (kind, light, fragment, on) in [
        ("SUN", &mut shaders.directional_light, LIGHT, on),
        ("POINT", &mut shaders.point_light, LIGHT, on),
        (
            "AMBIENT",
            &mut shaders.ambient_light,
            AMBIENT,
            on && is_flat,
        ),
    ] {
        if on == light.render_passes.contains_key(&kept) {
            continue;
        }
        let pass = match light.render_passes.remove(&kept) {
            Some(engines) => engines,
            None => RenderPassData {
                program: renderer.server.create_program(
                    &format!("Lean{kind}"),
                    VERTEX.into(),
                    0,
                    format!("#define {kind}\n{fragment}"),
                    0,
                    &light.resources,
                )?,
                draw_params: light.get(&drawn)?.draw_params.clone(),
            },
        };
        let replaced = light.render_passes.insert(drawn.clone(), pass);
        let engines = replaced.filter(|_| on).map(|pass| (kept.clone(), pass));
        light.render_passes.extend(engines);
    }
    Ok(())
}

(
    name: "Diorama stencil",
    resources: [],
    passes: [
        (
            name: "Clear",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: "void main() {}",
        ),
        (
            // Wraps a mesh's own vertex shader.
            name: "Write",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "scene.glsl"
                void main() {
                    if (!D_IsInGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                }
            "#,
        ),
    ],
)

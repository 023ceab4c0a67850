(
    name: "Diorama stencil",
    resources: [],
    passes: [
        (
            name: "Zero",
            vertex_shader: r#" #include "cover.glsl" "#,
            fragment_shader: "void main() {}",
        ),
        (
            // Grafted on a mesh's own vertex shader.
            name: "Stamp",
            vertex_shader: r#"
                #include <host>
                void main() { hostMain(); }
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

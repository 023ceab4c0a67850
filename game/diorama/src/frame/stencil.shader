(
    name: "Diorama stencil",
    resources: [],
    passes: [
        (
            // At the far side of the tool's slice of depth: what is nearer is the tool.
            name: "Reset",
            vertex_shader: r#"
                #include "screen.glsl"
                #include "slice.glsl"
                void main() { D_CoverFrame(D_TOOL_SLICE); }
            "#,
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

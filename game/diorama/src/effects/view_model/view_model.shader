(
    name: "Diorama tool",
    resources: [
        (
            name: "dioramaLens",
            kind: PropertyGroup([
                (name: "zoom", kind: Vector2()),
                (name: "shift", kind: Vector2()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Part",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include <base>
                #include "slice.glsl"
                void main() {
                    baseMain();
                    #ifdef BASE_WRITES_DEPTH
                    gl_FragDepth *= D_TOOL_SLICE;
                    #endif
                    #ifdef BASE_WRITES_DECAL_MASK
                    outDecalMask = 255u; // a layer that the world's decals do not use
                    #endif
                }
            "#,
        ),
        (
            // Covers the frame at the far end of the tool's slice, for the depth test to find.
            name: "Mask",
            vertex_shader: r#"
                #include "slice.glsl"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = vec4(vec3(vertexPosition.xy, D_TOOL_SLICE) * 2.0 - 1.0, 1.0); }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            // Only the tool is in its slice of depth. Every other pixel fails the depth test.
            name: "Guard",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "scene.glsl"
                #include "slice.glsl"
                void main() { gl_FragDepth = step(D_TOOL_SLICE, D_SceneDepth(gl_FragCoord.xy)); }
            "#,
        ),
        (
            name: "Restore",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include "scene.glsl"
                void main() { gl_FragDepth = D_SceneDepth(gl_FragCoord.xy); }
            "#,
        ),
    ],
)

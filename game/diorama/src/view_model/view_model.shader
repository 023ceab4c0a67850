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
            // Grafted on every part. It works in clip space, so it needs to know nothing of how
            // the part was placed: rigid, skinned, a sprite or a particle.
            name: "Part",
            vertex_shader: r#"
                #include <host>
                #include "slice.glsl"
                void main() {
                    hostMain();
                    gl_Position.xy *= dioramaLens.zoom;
                    gl_Position.xy += dioramaLens.shift * gl_Position.w;
                    gl_Position.z = (gl_Position.z + gl_Position.w) * D_TOOL_SLICE - gl_Position.w;
                }
            "#,
            fragment_shader: r#"
                #include <host>
                #include "slice.glsl"
                void main() {
                    hostMain();
                    #ifdef HOST_WRITES_DEPTH
                    gl_FragDepth *= D_TOOL_SLICE;
                    #endif
                    #ifdef HOST_WRITES_DECAL_MASK
                    outDecalMask = 255u; // a layer that the world's decals do not use
                    #endif
                }
            "#,
        ),
        (
            name: "Guard",
            vertex_shader: r#" #include "cover.glsl" "#,
            fragment_shader: "void main() {}",
        ),
        (
            name: "Restore",
            vertex_shader: r#" #include "cover.glsl" "#,
            fragment_shader: r#"
                #include "scene.glsl"
                void main() { gl_FragDepth = D_SceneDepth(gl_FragCoord.xy); }
            "#,
        ),
    ],
)

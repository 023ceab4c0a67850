(
    name: "Diorama tool's hull",
    resources: [
        (
            name: "dioramaLens",
            kind: PropertyGroup([
                (name: "zoom", kind: Vector2()),
                (name: "shift", kind: Vector2()),
                (name: "depthOf", kind: Vector2()),
                // As many as `Hull::MOST_MESHES`.
                (name: "toClip", kind: Matrix4Array(value: [], max_len: 32)),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Hull",
            vertex_shader: r#"
                layout(location = 0) in vec4 vertexPosition;
                layout(location = 1) in float vertexMesh;
                void main() {
                    // The very sums of the pass `PlainColour`, so that both cover the same pixels.
                    gl_Position = dioramaLens.toClip[int(vertexMesh)] * vertexPosition;
                    gl_Position.xy = gl_Position.xy * dioramaLens.zoom + dioramaLens.shift * gl_Position.w;
                    #ifdef PASS_GBuffer
                    gl_Position.z = gl_Position.w; // the mask writes the far plane
                    #endif
                }
            "#,
            fragment_shader: r#"
                #include "slice.glsl"
                void main() {
                    #ifdef PASS_Forward
                    gl_FragDepth = D_SliceDepth(1.0 / gl_FragCoord.w);
                    #endif
                }
            "#,
        ),
    ],
)

(
    name: "Diorama shadow",
    resources: [],
    passes: [
        (
            // At the far plane, where the depth test passes only if nothing else was drawn.
            name: "Backdrop",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, 1.0, 1.0); }
            "#,
            fragment_shader: r#"
                layout(location = 0) out float range;
                void main() { range = 65000.0; } // about the most that a half float holds
            "#,
        ),
    ],
)

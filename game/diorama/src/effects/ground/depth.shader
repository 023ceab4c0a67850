(
    name: "Diorama mirror depth",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
    ],
    passes: [
        (
            name: "Copy",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                out vec4 depth;
                void main() { depth = texelFetch(source, ivec2(gl_FragCoord.xy), 0); }
            "#,
        ),
    ],
)

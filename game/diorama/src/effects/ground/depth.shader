(
    name: "Diorama mirror depth",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normals", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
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
        (
            // The depth of one pixel in four, negated for a sprite, so that a step of the march is one read.
            name: "Overview",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                out vec4 depth;
                void main() {
                    ivec2 pixel = ivec2(gl_FragCoord.xy) * 2;
                    depth = texelFetch(source, pixel, 0);
                    if (texelFetch(normals, pixel, 0).a < 0.5) depth = -abs(depth);
                }
            "#,
        ),
    ],
)

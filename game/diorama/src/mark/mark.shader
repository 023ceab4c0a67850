(
    name: "Diorama mark",
    resources: [
        (name: "art", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
    ],
    passes: [
        (
            name: "Projected",
            vertex_shader: r#"
                #include "mark.glsl"
                void main() { D_PlaceMark(false); }
            "#,
            fragment_shader: r#"
                #include "mark.glsl"
                out vec4 colour;
                void main() { colour = D_Mark(D_ScenePoint(gl_FragCoord.xy)); }
            "#,
        ),
        (
            name: "Floating",
            vertex_shader: r#"
                #include "mark.glsl"
                void main() { D_PlaceMark(true); }
            "#,
            fragment_shader: r#"
                #include "mark.glsl"
                out vec4 colour;
                void main() { colour = D_Mark(point); }
            "#,
        ),
    ],
)

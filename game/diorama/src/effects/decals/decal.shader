(
    name: "Diorama decal",
    resources: [
        (name: "art", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
    ],
    passes: [
        (
            name: "Projected",
            vertex_shader: r#"
                #include "decal.glsl"
                void main() { D_PlaceDecal(false); }
            "#,
            fragment_shader: r#"
                #include "decal.glsl"
                out vec4 colour;
                void main() { colour = D_Decal(D_ScenePoint(gl_FragCoord.xy)); }
            "#,
        ),
        (
            name: "Floating",
            vertex_shader: r#"
                #include "decal.glsl"
                void main() { D_PlaceDecal(true); }
            "#,
            fragment_shader: r#"
                #include "decal.glsl"
                out vec4 colour;
                void main() { colour = D_Decal(point); }
            "#,
        ),
    ],
)

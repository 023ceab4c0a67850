(
    name: "Diorama fog",
    resources: [],
    passes: [
        (
            name: "Scene",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "scene_fog.glsl"
                out vec4 colour;
                void main() { colour = D_FogOver(vec4(0.0), gl_FragCoord.xy); }
            "#,
        ),
    ],
)

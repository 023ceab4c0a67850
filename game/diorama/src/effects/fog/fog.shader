(
    name: "Diorama fog",
    resources: [],
    passes: [
        (
            name: "Scene",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "scene_fog.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() { colour = D_FogOver(vec4(0.0), uv); }
            "#,
        ),
    ],
)

(
    name: "Diorama clouds",
    resources: [],
    passes: [
        (
            name: "Shade",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "scene.glsl"
                #include "clouds.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    float depth = D_SceneDepth(gl_FragCoord.xy);
                    if (depth == 1.0) discard;
                    colour = vec4(D_CloudShade(D_PointOfDepth(uv, depth)), 1.0);
                    if (colour == vec4(1.0)) discard;
                }
            "#,
        ),
    ],
)

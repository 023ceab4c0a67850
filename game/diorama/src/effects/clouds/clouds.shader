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
                out vec4 colour;
                void main() {
                    if (D_SceneDepth(gl_FragCoord.xy) == 1.0) discard;
                    colour = vec4(D_CloudShade(D_ScenePoint(gl_FragCoord.xy)), 1.0);
                    if (colour == vec4(1.0)) discard;
                }
            "#,
        ),
    ],
)

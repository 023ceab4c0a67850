(
    name: "Diorama outline",
    resources: [],
    passes: [
        (
            name: "Lines",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "outline.glsl"
                out vec4 colour;
                void main() {
                    float nearest;
                    colour = D_Outline(gl_FragCoord.xy, nearest);
                    if (colour.a <= 0.0) discard;
                    gl_FragDepth = nearest;
                }
            "#,
        ),
        (
            name: "LinesAndFog",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "outline.glsl"
                #include "scene_fog.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    float nearest;
                    colour = D_FogOver(D_Outline(gl_FragCoord.xy, nearest), uv);
                    gl_FragDepth = nearest;
                }
            "#,
        ),
        (
            name: "Highlight",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "fog.glsl"
                #include "outline.glsl"
                out vec4 dioramaColour;
                void main() {
                    if (!D_IsInGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    float nearest;
                    dioramaColour = D_Fogged(D_Outline(gl_FragCoord.xy, nearest), D_ScenePoint(gl_FragCoord.xy));
                }
            "#,
        ),
    ],
)

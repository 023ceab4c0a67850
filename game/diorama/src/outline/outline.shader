(
    name: "Diorama outline",
    resources: [],
    passes: [
        (
            name: "Ink",
            vertex_shader: r#" #include "cover.glsl" "#,
            fragment_shader: r#"
                #include "ink.glsl"
                out vec4 colour;
                void main() {
                    float nearest;
                    colour = D_Ink(gl_FragCoord.xy, nearest);
                    if (colour.a <= 0.0) discard;
                    gl_FragDepth = nearest;
                }
            "#,
        ),
        (
            name: "Highlight",
            vertex_shader: r#"
                #include <host>
                void main() { hostMain(); }
            "#,
            fragment_shader: r#"
                #include "ink.glsl"
                out vec4 dioramaColour;
                void main() {
                    if (!D_IsInGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    float nearest;
                    dioramaColour = D_Ink(gl_FragCoord.xy, nearest);
                }
            "#,
        ),
    ],
)

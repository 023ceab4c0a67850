(
    name: "Diorama status",
    resources: [
        (
            name: "dioramaObject",
            kind: PropertyGroup([
                (name: "foot", kind: Vector3()),
                (name: "height", kind: Float()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Mesh",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "scene.glsl"
                #include "status.glsl"
                out vec4 dioramaColour;
                void main() {
                    if (!D_IsInGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    vec3 offset = D_ScenePoint(gl_FragCoord.xy) - dioramaObject.foot;
                    vec2 at = vec2(dot(offset, D_LevelRight()), offset.y);
                    dioramaColour = D_Status(at / max(dioramaObject.height, 1e-3));
                }
            "#,
        ),
    ],
)

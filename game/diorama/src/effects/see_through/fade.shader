(
    name: "Diorama fade",
    resources: [],
    passes: [
        (
            name: "Outside",
            vertex_shader: r#"
                #include <base>
                #include "view.glsl"
                out vec3 dioramaFadePoint;
                void main() {
                    baseMain();
                    dioramaFadePoint = D_PointOfClip(gl_Position);
                }
            "#,
            fragment_shader: r#"
                #include <base>
                #include "fade.glsl"
                in vec3 dioramaFadePoint;
                void main() {
                    bool gone = D_Faded(dioramaFadePoint, 0.0) > D_Dither(dioramaFadePoint);
                    baseMain();
                    if (gone) discard;
                }
            "#,
        ),
        (
            // The back faces below the cut, which make the stump look solid and sawn off.
            name: "Inside",
            vertex_shader: r#"
                #include <base>
                #include "view.glsl"
                out vec3 dioramaFadePoint;
                void main() {
                    baseMain();
                    dioramaFadePoint = D_PointOfClip(gl_Position);
                }
            "#,
            fragment_shader: r#"
                #include "fade.glsl"
                in vec3 dioramaFadePoint;
                layout(location = 0) out vec4 dioramaAlbedo;
                layout(location = 1) out vec4 dioramaNormal;
                layout(location = 2) out vec4 dioramaAmbient;
                layout(location = 3) out vec4 dioramaMaterial;
                layout(location = 4) out uint dioramaDecalMask;
                void main() {
                    if (D_Faded(dioramaFadePoint, 0.0) > 0.5 * dioramaFade.share) discard;
                    dioramaAlbedo = vec4(0.19, 0.13, 0.24, 1.0);
                    dioramaNormal = vec4(0.5, 1.0, 0.5, 1.0);
                    dioramaAmbient = vec4(0.0, 0.0, 0.0, 1.0);
                    dioramaMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    dioramaDecalMask = 254u;
                }
            "#,
        ),
        (
            // It covers the dither's holes too, or each dot would be outlined.
            name: "NoOutline",
            vertex_shader: r#"
                #include <base>
                #include "view.glsl"
                out vec3 dioramaFadePoint;
                void main() {
                    baseMain();
                    dioramaFadePoint = D_PointOfClip(gl_Position);
                }
            "#,
            fragment_shader: r#"
                #include "fade.glsl"
                #include "rim.glsl"
                in vec3 dioramaFadePoint;
                void main() {
                    bool hidden = gl_FragCoord.z > D_SceneDepth(gl_FragCoord.xy) + D_DepthTolerance(gl_FragCoord.z);
                    if (hidden || D_Faded(dioramaFadePoint, 2.0 * D_OutlineReach(dioramaFadePoint)) <= 0.0) discard;
                }
            "#,
        ),
    ],
)

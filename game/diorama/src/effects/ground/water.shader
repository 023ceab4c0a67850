(
    name: "Diorama water",
    resources: [
        (
            name: "dioramaWater",
            kind: PropertyGroup([
                (name: "body", kind: Vector4()),
                (name: "foam", kind: Vector4()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Surface",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "scene.glsl"
                #include "clouds.glsl"
                #include "fog.glsl"
                #include "lights.glsl"
                out vec4 dioramaColour;
                void main() {
                    vec3 surface = D_PointOfDepth(gl_FragCoord.xy / D_FrameSize(), gl_FragCoord.z);
                    if (D_IsBehindGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    float deep = max(surface.y - D_ScenePoint(gl_FragCoord.xy).y, 0.0);
                    vec2 at = (surface + dioramaView.origin).xz;
                    float time = dioramaView.time;

                    // Ripples are the crests where two drifting swells agree.
                    float swell = D_Noise(at * vec2(0.9, 2.0) + time * 0.25) + D_Noise(at * vec2(1.5, 3.1) - time * 0.3);
                    float ripple = smoothstep(1.42, 1.46, swell) * 0.45;
                    float shore = 1.0 - smoothstep(0.0, 0.015, deep - 0.02 - 0.035 * swell);
                    float foam = max(ripple, shore) * dioramaWater.foam.a;

                    float body = 1.0 - pow(max(1.0 - dioramaWater.body.a, 1e-3), min(deep / 0.3, 2.0));
                    float alpha = foam + body * (1.0 - foam);
                    vec3 albedo = mix(dioramaWater.body.rgb, dioramaWater.foam.rgb, foam / max(alpha, 1e-3));
                    vec3 light = D_Light(albedo, surface, D_UP) * D_CloudShade(surface);
                    dioramaColour = D_Fogged(vec4(light, 1.0) * alpha, surface);
                }
            "#,
        ),
    ],
)

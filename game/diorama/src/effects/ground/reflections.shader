(
    name: "Diorama reflections",
    resources: [],
    passes: [
        (
            // Among the forward steps: the water itself, over its bed.
            name: "Body",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "clouds.glsl"
                #include "fog.glsl"
                #include "lights.glsl"
                #include "ripples.glsl"
                #include "scene.glsl"
                out vec4 dioramaColour;

                // The net of light that ripples cast on the bed.
                float Caustics(vec3 bed) {
                    vec2 at = (bed + dioramaView.origin).xz * 1.7 / dioramaWater.rippleSize;
                    float drift = dioramaView.time * 0.3;
                    float apart = D_Noise(at + drift) - D_Noise(D_NOISE_TURN * at * 1.3 - drift);
                    return 1.0 - smoothstep(0.0, 0.09, abs(apart));
                }

                void main() {
                    vec3 surface = D_PointOfDepth(gl_FragCoord.xy / D_FrameSize(), gl_FragCoord.z);
                    if (D_IsBehindGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    vec3 bed = D_ScenePoint(gl_FragCoord.xy);
                    float depth = max(surface.y - bed.y, 0.0);
                    float deepness = smoothstep(0.0, 1.0, depth / dioramaWater.deep);
                    float shallow = 1.0 - pow(max(1.0 - dioramaWater.body.a, 1e-3), min(depth / 0.3, 2.0));
                    vec4 body = mix(vec4(dioramaWater.body.rgb, 1.0) * shallow, vec4(dioramaWater.deepColour.rgb, 1.0) * dioramaWater.deepColour.a, deepness);

                    vec3 light = D_Light(vec3(1.0), surface, D_UP) * D_CloudShade(surface);
                    float caustics = Caustics(bed) * dioramaWater.ripples * body.a * (1.0 - body.a) * (1.0 - deepness);
                    body.rgb = (body.rgb + caustics * dioramaWater.foam.rgb * 0.9) * light;

                    vec4 sky = D_MirroredSky(surface);
                    dioramaColour = D_Fogged(sky + body * (1.0 - sky.a), surface);
                }
            "#,
        ),
        (
            // See D_MirrorSteps in mirror.glsl.
            name: "Steps",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "surface.glsl"
                out vec4 dioramaColour;
                void main() {
                    vec3 surface = D_PointOfDepth(gl_FragCoord.xy / floor(0.5 * D_FrameSize()), gl_FragCoord.z);
                    dioramaColour = D_MirrorSteps(surface, D_MirroredWay(surface, D_Ripples(surface)));
                }
            "#,
        ),
        (
            // In the render pass. See surface.glsl.
            name: "Surface",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "surface.glsl"
                out vec4 dioramaColour;
                void main() {
                    vec2 pixel = gl_FragCoord.xy;
                    vec3 surface = D_PointOfDepth(pixel / D_FrameSize(), gl_FragCoord.z), ripples = D_Ripples(surface);
                    float gap = dot(D_ScenePoint(pixel) - surface, D_Ray(surface)), pixelSize = length(dFdx(surface));
                    float foam = D_Foam(max(gap, 0.0), ripples.z);
                    vec4 frame = D_Frame(pixel);
                    if (frame.a == 1.0 || gap < -0.05) discard;
                    dioramaColour = D_WaterSurface(frame, surface, ripples, pixelSize, gap, foam);
                }
            "#,
        ),
    ],
)

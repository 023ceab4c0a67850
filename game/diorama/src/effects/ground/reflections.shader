(
    name: "Diorama reflections",
    resources: [
        (name: "dioramaFrame", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
    ],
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
                    vec3 bed = D_ScenePoint(gl_FragCoord.xy), ray = D_Ray(surface);
                    float depth = max(surface.y - bed.y, 0.0);
                    float deepness = smoothstep(0.0, 1.0, depth / dioramaWater.deep);
                    float shallow = 1.0 - pow(max(1.0 - dioramaWater.body.a, 1e-3), min(depth / 0.3, 2.0));
                    vec4 body = mix(vec4(dioramaWater.body.rgb, 1.0) * shallow, vec4(dioramaWater.deepColour.rgb, 1.0) * dioramaWater.deepColour.a, deepness);

                    vec3 light = D_Light(vec3(1.0), surface, D_UP) * D_CloudShade(surface);
                    float caustics = Caustics(bed) * dioramaWater.ripples * body.a * (1.0 - body.a) * (1.0 - deepness);
                    body.rgb = (body.rgb + caustics * dioramaWater.foam.rgb * 0.9) * light;

                    // A ripple that leans away from the eye mirrors more sky.
                    float lean = -dot(D_Ripples(surface).xy, ray.xz);
                    float sky = D_Reflectance(ray) * dioramaWater.sky.a * (0.6 + 0.8 * smoothstep(0.008, 0.013, lean));
                    dioramaColour = D_Fogged(mix(body, vec4(dioramaWater.sky.rgb, 1.0), min(sky, 1.0)), surface);
                }
            "#,
        ),
        (
            // In the render pass, from a copy of the frame: what the surface bends, mirrors and carries.
            name: "Surface",
            vertex_shader: r#"
                #include <base>
                void main() { baseMain(); }
            "#,
            fragment_shader: r#"
                #include "clouds.glsl"
                #include "fog.glsl"
                #include "lights.glsl"
                #include "mirror.glsl"
                #include "ripples.glsl"
                out vec4 dioramaColour;

                vec4 Frame(vec2 pixel) {
                    return texelFetch(dioramaFrame, ivec2(clamp(pixel, vec2(0.0), D_FrameSize() - 1.0)), 0);
                }

                // A line that clings to the shore, and a thinner one that laps towards it.
                float Foam(float gap, float swell) {
                    float away = gap / max(dioramaWater.foamWidth, 1e-6) + (swell - 0.5) * 0.9;
                    float edge = clamp(fwidth(away), 0.01, 0.2);
                    float lap = fract(dioramaView.time * 0.22 + 0.45);
                    float breadth = 0.22 * sin(lap * 3.1416) * smoothstep(0.3, 0.6, swell);
                    float wave = clamp((breadth - abs(away - mix(2.6, 0.8, lap))) / edge, 0.0, 1.0);
                    return max(clamp((0.8 - away) / edge, 0.0, 1.0), 0.6 * wave) * dioramaWater.foam.a * float(dioramaWater.foamWidth > 0.0);
                }

                // The sun and the lamps, on ripples that are steep enough to face them.
                vec3 Glints(vec3 surface, vec3 way) {
                    vec3 glints = vec3(0.0);
                    for (int i = 0; i < dioramaLights.count; ++i) {
                        vec3 toLight;
                        float strength = D_LightReaching(i, surface, toLight);
                        glints += dioramaLights.colour[i].rgb * strength * smoothstep(0.992, 0.998, dot(way, toLight));
                    }
                    return glints * min(dioramaWater.ripples * 2.0, 1.0);
                }

                void main() {
                    vec2 pixel = gl_FragCoord.xy;
                    vec3 surface = D_PointOfDepth(pixel / D_FrameSize(), gl_FragCoord.z);
                    vec3 bed = D_ScenePoint(pixel), ray = D_Ray(surface), ripples = D_Ripples(surface);
                    float gap = dot(bed - surface, ray), pixelSize = length(dFdx(surface));
                    float foam = Foam(max(gap, 0.0), ripples.z);
                    vec4 frame = Frame(pixel);
                    float open = 1.0 - frame.a;
                    if (open == 0.0 || gap < -0.05) discard;

                    vec4 bent = Frame(pixel + ripples.xy * min(gap, 0.6) * 2.5 / pixelSize);
                    vec3 colour = bent.a + frame.a == 0.0 ? bent.rgb : frame.rgb;

                    vec3 way = reflect(ray, normalize(vec3(-ripples.x, 1.0, -ripples.y)));
                    vec3 met = D_Mirror(surface, way, 0.02 + 2.0 * pixelSize);
                    float reflectance = D_Reflectance(ray) * open;
                    colour = mix(colour, Frame(met.xy).rgb, met.z * reflectance);

                    vec4 fog = D_Fog(surface);
                    vec3 steep = reflect(ray, normalize(vec3(-ripples.x, 0.25, -ripples.y)));
                    colour += min(Glints(surface, steep), 1.0) * reflectance * (1.0 - met.z) * fog.a;
                    if (foam > 0.0) {
                        vec3 lit = min(D_Light(dioramaWater.foam.rgb, surface, D_UP), 1.0) * D_CloudShade(surface);
                        colour = mix(colour, lit * fog.a + fog.rgb, foam * open);
                    }
                    dioramaColour = vec4(colour, 1.0);
                }
            "#,
        ),
    ],
)

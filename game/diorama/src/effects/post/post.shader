(
    name: "Diorama post",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "second", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "third", kind: Texture(kind: Sampler2D, fallback: Black), binding: 2),
        (name: "gBufferDepth", kind: Texture(kind: Sampler2D, fallback: Black), binding: 3),
        (name: "normals", kind: Texture(kind: Sampler2D, fallback: Black), binding: 4),
        (
            name: "grade",
            kind: PropertyGroup([
                (name: "exposure", kind: Float()),
                (name: "saturation", kind: Float()),
                (name: "vignette", kind: Float()),
                (name: "glowStrength", kind: Float()),
                (name: "blursByLine", kind: Bool()),
                (name: "blursByDepth", kind: Bool()),
                (name: "staysLinear", kind: Bool()),
            ]),
            binding: 0,
        ),
        (name: "view", kind: PropertyGroup([(name: "tint", kind: Vector3()), (name: "firstPerson", kind: Bool())]), binding: 1),
    ],
    passes: [
        (
            // From the frame, the G-buffer's emission, the frame's depth, and the G-buffer's depth and normals.
            name: "MeshGlow",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "fog.glsl"
                #include "slice.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    ivec2 corner = ivec2(gl_FragCoord.xy) * 2;
                    vec4 emissions;
                    for (int i = 0; i < 4; ++i) {
                        vec3 emission = texelFetch(second, corner + ivec2(i & 1, i >> 1), 0).rgb;
                        emissions[i] = max(emission.r, max(emission.g, emission.b));
                    }
                    colour = vec4(0.0);
                    if (emissions == vec4(0.0)) return;
                    // The brightest of the four says what surface this is, and whether it shows.
                    vec2 columns = max(emissions.xy, emissions.zw);
                    ivec2 brightest = ivec2(columns.y > columns.x, max(emissions.z, emissions.w) > max(emissions.x, emissions.y));
                    brightest += corner;
                    float depth = texelFetch(gBufferDepth, brightest, 0).r, nearest = texelFetch(third, brightest, 0).r;
                    bool isMesh = texelFetch(normals, brightest, 0).a > 0.5;
                    emissions *= float(isMesh && (nearest < D_TOOL_SLICE || nearest >= depth)) / 4.0;
                    vec3 fog = D_Fog(D_PointOfDepth(uv, depth)).rgb;
                    for (int i = 0; i < 4; ++i) {
                        colour.rgb += max(texelFetch(source, corner + ivec2(i & 1, i >> 1), 0).rgb - fog, 0.0) * emissions[i];
                    }
                }
            "#,
        ),
        (
            name: "Downsample",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    vec2 texel = 0.5 * fwidth(uv);
                    colour = vec4(0.0);
                    for (int i = 0; i < 4; ++i) {
                        colour.rgb += textureLod(source, uv + (vec2(i & 1, i >> 1) * 2.0 - 1.0) * texel, 0.0).rgb / 4.0;
                    }
                }
            "#,
        ),
        (
            // Mixes a coarser level into a finer one, which keeps the sum of light.
            name: "Upsample",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    const float SPREAD = 0.68;
                    vec2 texel = 2.0 * fwidth(uv);
                    colour = vec4(0.0, 0.0, 0.0, SPREAD);
                    for (int i = 0; i < 4; ++i) {
                        colour.rgb += textureLod(source, uv + (vec2(i & 1, i >> 1) - 0.5) * 1.4 * texel, 0.0).rgb * SPREAD / 4.0;
                    }
                }
            "#,
        ),
        (
            // From the frame, the glow, the blurred frame, a depth in which the tool is known, and the normals.
            name: "Grade",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "defocus.glsl"
                #include "fxaa.glsl"
                #include "slice.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    ivec2 pixel = ivec2(gl_FragCoord.xy);
                    vec4 frame = texelFetch(source, pixel, 0);
                    // These are read first, so that they are waited for together.
                    float depth = 0.0;
                    vec4 blurred = vec4(0.0), glow = vec4(0.0);
                    if (grade.blursByLine || grade.blursByDepth) {
                        depth = texelFetch(gBufferDepth, pixel, 0).r;
                        blurred = textureLod(third, uv, 0.0);
                    }
                    if (grade.glowStrength > 0.0) glow = textureLod(second, uv, 0.0);
                    vec3 light = frame.rgb;
                    #ifdef FXAA
                    light = D_Antialiased(light, uv);
                    #endif
                    if (depth >= D_TOOL_SLICE) {
                        float share = grade.blursByLine ? min(4.0 * D_Defocus(uv.y), 1.0) : max(smoothstep(0.3, 2.0, abs(D_Confusion(depth))), blurred.a);
                        light = mix(light, blurred.rgb, share);
                    }
                    light = min(light * grade.exposure, 1.0);
                    // Screened, so that a halo brightens without clipping to white.
                    if (grade.glowStrength > 0.0) light += (1.0 - light) * (1.0 - exp(-glow.rgb * grade.glowStrength));
                    light = max(mix(vec3(S_Luminance(light)), light, grade.saturation), 0.0);
                    if (grade.vignette != 0.0) light *= 1.0 - grade.vignette * smoothstep(0.3, 0.8, distance(uv, vec2(0.5)));
                    colour = vec4(grade.staysLinear ? light : S_LinearToSRGB(vec4(light, 1.0)).rgb, frame.a);
                }
            "#,
        ),
        (
            // Near is light. Far from the eye, a band every metre shows the slope.
            name: "ViewDepth",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "slice.glsl"
                #include "view.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    float depth = texelFetch(source, ivec2(gl_FragCoord.xy), 0).r;
                    float metres = dot(D_PointOfDepth(uv, depth) - dioramaView.eye, dioramaView.forward);
                    if (depth < D_TOOL_SLICE) metres = D_SliceDistance(depth);
                    float grey = view.firstPerson ? pow(0.6 + 2.0 * metres, -2.0) : exp(-metres / 12.0) * (1.0 - 0.3 * fract(metres));
                    colour = vec4(vec3(depth < 1.0 ? grey : 0.0), 1.0);
                }
            "#,
        ),
        (
            name: "ViewNormals",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 colour;
                void main() { colour = vec4(textureLod(source, uv, 0.0).rgb, 1.0); }
            "#,
        ),
        (
            name: "ViewScaled",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 colour;
                void main() { colour = S_LinearToSRGB(vec4(textureLod(source, uv, 0.0).rgb * view.tint, 1.0)); }
            "#,
        ),
        (
            name: "ViewBit",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                out vec4 colour;
                void main() { colour = vec4(view.tint, 0.0); }
            "#,
        ),
        (
            // The trail, laid on a dimmed frame by the G-buffer's depth.
            name: "ViewSway",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "sway.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    ivec2 pixel = ivec2(gl_FragCoord.xy);
                    vec3 trail = D_Trail(D_PointOfDepth(uv, texelFetch(second, pixel, 0).r));
                    vec3 light = texelFetch(source, pixel, 0).rgb * 0.06 + vec3(trail.xy * 0.5 + 0.5, 0.5) * trail.z;
                    colour = S_LinearToSRGB(vec4(light, 1.0));
                }
            "#,
        ),
    ],
)

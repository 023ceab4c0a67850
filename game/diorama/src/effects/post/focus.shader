(
    name: "Diorama depth of field",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "second", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "blur", kind: PropertyGroup([(name: "reach", kind: Vector2())]), binding: 0),
    ],
    passes: [
        (
            // On the tool's stencil bit: its depth is the near plane's.
            name: "MarkTool",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: "void main() {}",
        ),
        (
            // One direction of a Gaussian blur.
            name: "Band",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "defocus.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    vec2 stride = blur.reach * D_Defocus(uv.y) / 3.0;
                    vec4 sum = vec4(0.0);
                    for (int i = -3; i <= 3; ++i) {
                        sum += vec4(textureLod(source, uv + stride * float(i), 0.0).rgb, 1.0) * exp(-0.15 * float(i * i));
                    }
                    colour = sum / sum.a;
                }
            "#,
        ),
        (
            // From the frame and its depth: the frame at half its size, with the circle of confusion as its alpha.
            // Of four pixels the more blurred count for more, so that no sharp one colours the blur beside it.
            name: "Prefilter",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "defocus.glsl"
                #include "slice.glsl"
                out vec4 colour;
                void main() {
                    ivec2 corner = ivec2(gl_FragCoord.xy) * 2;
                    vec3 sum = vec3(0.0);
                    float weights = 0.0, nearest = 0.0, furthest = 0.0;
                    for (int i = 0; i < 4; ++i) {
                        ivec2 pixel = corner + ivec2(i & 1, i >> 1);
                        float depth = texelFetch(second, pixel, 0).r;
                        float radius = depth < D_TOOL_SLICE ? 0.0 : D_Confusion(depth);
                        float weight = depth < D_TOOL_SLICE ? 0.0 : abs(radius) + 0.01;
                        sum += texelFetch(source, pixel, 0).rgb * weight;
                        weights += weight;
                        nearest = min(nearest, radius);
                        furthest = max(furthest, radius);
                    }
                    // The tool is given a radius that nothing else can have.
                    colour = weights > 0.0 ? vec4(sum / weights, nearest < -0.5 || furthest == 0.0 ? nearest : furthest) : vec4(0.0, 0.0, 0.0, 1e4);
                }
            "#,
        ),
        (
            // For each tile of the frame: the widest circle that can reach it, as a share of the fullest.
            name: "Widest",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "defocus.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    vec2 size = vec2(textureSize(source, 0));
                    vec2 around = 0.5 * fwidth(uv) * size + 0.5 * defocus.radius;
                    ivec2 first = ivec2(max(uv * size - around, 0.0)), last = ivec2(min(uv * size + around, size - 1.0));
                    float widest = 0.0;
                    for (int y = first.y; y <= last.y; y += 2) {
                        for (int x = first.x; x <= last.x; x += 2) {
                            float radius = abs(texelFetch(source, ivec2(x, y), 0).a);
                            if (radius < 1e3) widest = max(widest, radius);
                        }
                    }
                    colour = vec4(widest / defocus.radius);
                }
            "#,
        ),
        (
            // Gathers each texel whose circle reaches this one. What is behind never spreads over what
            // is sharper. Its alpha is how much of the texel is covered by the blur of nearer things.
            name: "Gather",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "defocus.glsl"
                in vec2 uv;
                out vec4 colour;
                void main() {
                    const mat2 GOLDEN_TURN = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);
                    vec2 last = vec2(textureSize(source, 0) - 1);
                    vec4 own = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
                    bool onTool = own.a > 1e3;
                    if (onTool) own.a = 0.0;
                    vec4 sum = vec4(own.rgb, 1.0) * (onTool ? 1e-6 : min(abs(own.a), 1.0) + 1e-5);
                    float covered = 0.0;
                    vec2 way = vec2(1.0, 0.0);
                    // The taps spiral outwards, so those that no circle can reach are the last.
                    float widest = texelFetch(second, ivec2(uv * vec2(textureSize(second, 0))), 0).r;
                    float share = widest > 0.0 ? min(widest + 2.0 / defocus.radius, 1.0) : 0.0;
                    int taps = int(share * share * float(defocus.taps) + 0.5);
                    for (int i = 0; i < taps; ++i) {
                        float away = defocus.radius * sqrt((float(i) + 0.5) / float(defocus.taps));
                        way = GOLDEN_TURN * way;
                        vec4 tap = texelFetch(source, ivec2(clamp(gl_FragCoord.xy + way * away * 0.5, vec2(0.0), last)), 0);
                        if (tap.a > 1e3) continue;
                        float radius = tap.a < own.a ? abs(tap.a) : abs(own.a);
                        float reaches = clamp(radius - away + 0.5, 0.0, 1.0);
                        // A sharp texel takes the colour of the blur beside it, which is filtered with it.
                        sum += vec4(tap.rgb, 1.0) * (reaches + 1e-4 * abs(tap.a));
                        if (tap.a < min(own.a, 0.0) - 1.0) covered += reaches / (radius * radius);
                    }
                    colour = vec4(sum.rgb / sum.a, min(covered * defocus.radius * defocus.radius / float(defocus.taps), 1.0));
                }
            "#,
        ),
    ],
)

(
    name: "Diorama checkerboard",
    resources: [
        (name: "frame", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "coverage", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
    ],
    passes: [
        (
            // The engine can clear only the whole of a target.
            name: "Clear",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                out vec4 colour;
                void main() { colour = vec4(0.0); }
            "#,
        ),
        (
            // A pixel holds either the character or what is behind it. Its neighbours give the other.
            name: "Resolve",
            vertex_shader: r#" #include "full_screen.glsl" "#,
            fragment_shader: r#"
                #include "checkerboard.glsl"
                out vec4 colour;

                bool IsWhole(vec2 covered) {
                    return covered.y > 0.0 && covered.x > D_OPAQUE;
                }

                // A neighbour's colour. Returns whether it shows a character, if that is `wanted`, or else what is behind one.
                bool Neighbour(ivec2 pixel, bool wanted, out vec4 found) {
                    ivec2 within = clamp(pixel, ivec2(0), textureSize(frame, 0) - 1);
                    vec2 covered = texelFetch(coverage, within, 0).xy;
                    found = texelFetch(frame, within, 0);
                    return (IsWhole(covered) || covered.x > 0.0 && D_IsCharactersPixel(vec2(within))) == wanted;
                }

                void main() {
                    ivec2 pixel = ivec2(gl_FragCoord.xy);
                    vec2 covered = texelFetch(coverage, pixel, 0).xy;
                    if (covered.x == 0.0 || IsWhole(covered)) discard;
                    bool isCharacter = D_IsCharactersPixel(gl_FragCoord.xy);

                    const ivec2 WAYS[4] = ivec2[4](ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(1, -1));
                    vec4 sum = vec4(0.0);
                    float weights = 0.0;
                    for (int i = 0; i < 4; ++i) {
                        vec4 before, after;
                        float hasBefore = float(Neighbour(pixel - WAYS[i], !isCharacter, before));
                        float hasAfter = float(Neighbour(pixel + WAYS[i], !isCharacter, after));
                        // Two sides that agree lie along an edge, and so keep it sharp.
                        float unlike = hasBefore * hasAfter > 0.0 ? distance(before.rgb, after.rgb) + 0.001 : 0.1;
                        float weight = (i < 2 ? 1.0 : 0.01) / (unlike * unlike);
                        sum += (before * hasBefore + after * hasAfter) * weight;
                        weights += (hasBefore + hasAfter) * weight;
                    }
                    if (weights == 0.0) discard;
                    colour = mix(sum / weights, texelFetch(frame, pixel, 0), isCharacter ? covered.x : 1.0 - covered.x);
                }
            "#,
        ),
    ],
)

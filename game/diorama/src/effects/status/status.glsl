#include "view.glsl"

// The overlay at `at`, in the object's heights from the middle of its bottom. It is premultiplied:
// the highlight covers, and the gradient adds.
vec4 D_Status(vec2 at) {
    float height = clamp(at.y, 0.0, 1.0);
    vec4 bottom = dioramaStatus.bottom;
    vec4 top = dioramaStatus.top;
    vec3 gradient = mix(bottom.rgb * bottom.a, top.rgb * top.a, height);

    // Filtered by hand: it must repeat and stay cheap, whatever the picture's import settings.
    vec2 size = vec2(textureSize(dioramaHighlight, 0));
    vec2 texel = (at - dioramaStatus.scroll * dioramaView.time) * vec2(1.0, -1.0) * size.y - 0.5;
    vec4 highlight = vec4(0.0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = floor(texel) + vec2(i & 1, i >> 1);
        vec2 weight = 1.0 - abs(texel - corner);
        highlight += texelFetch(dioramaHighlight, ivec2(mod(corner + 0.5, size)), 0) * weight.x * weight.y;
    }
    highlight = S_SRGBToLinear(highlight) * dioramaStatus.tint;
    float cover = highlight.a * (1.0 - height);
    return vec4(gradient + highlight.rgb * cover, cover);
}

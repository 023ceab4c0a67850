#include "fog.glsl"
#include "scene.glsl"

// What to lay over a pixel of the frame so that it takes `paint`, premultiplied, and then its fog.
vec4 D_FogOver(vec4 paint, vec2 uv) {
    vec2 pixel = gl_FragCoord.xy;
    float depth = D_SceneDepth(pixel);
    vec4 fog = D_Fog(D_PointOfDepth(uv, depth));
    if (depth == 1.0) fog = mix(vec4(0.0, 0.0, 0.0, 1.0), fog, dioramaFog.sky);
    // The frame has ten bits of linear light, in which a dark fog would show bands.
    float dither = fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5;
    fog.rgb += dither / 1023.0 * min(fog.rgb * 2046.0, 1.0);
    return vec4(paint.rgb * fog.a + fog.rgb, 1.0 - (1.0 - paint.a) * fog.a);
}

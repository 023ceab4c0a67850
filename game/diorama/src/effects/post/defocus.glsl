// How far out of focus a pixel is, in each of the two modes.
#include "view.glsl"

// For a line of the frame, from 0 to 1.
float D_Defocus(float line) {
    vec4 clip = D_Clip(defocus.focus.xyz);
    float sharpest = defocus.focus.w > 0.0 && clip.w > 0.0 ? clamp(clip.y / clip.w * 0.5 + 0.5, 0.0, 1.0) : 0.5;
    return smoothstep(0.0, 0.33, abs(line - sharpest) - defocus.halfHeight);
}

// For a depth: the radius of its circle of confusion in pixels, negative before the focus.
float D_Confusion(float depth) {
    vec2 metres = defocus.metresOfDepth.xy + defocus.metresOfDepth.zw * depth;
    float beyond = metres.x / metres.y - defocus.distance;
    return sign(beyond) * clamp((abs(beyond) - defocus.halfDepth) / defocus.falloff, 0.0, 1.0) * defocus.radius;
}

#include "view.glsl"

// How far out of focus a line of the frame is, from 0 to 1.
float D_Defocus(float line) {
    vec4 clip = D_Clip(defocus.focus.xyz);
    float sharpest = defocus.focus.w > 0.0 && clip.w > 0.0 ? clamp(clip.y / clip.w * 0.5 + 0.5, 0.0, 1.0) : 0.5;
    return smoothstep(0.0, 0.33, abs(line - sharpest) - defocus.halfHeight);
}

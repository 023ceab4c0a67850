#include "outline.glsl"

float D_OutlineReachInPixels() {
    return max(dioramaOutline.width * D_FrameSize().y / 1080.0, 1.0) + 1.0;
}

// How far from a point the outline pass looks for an edge, in metres.
float D_OutlineReach(vec3 point) {
    vec4 clip = D_Clip(point);
    vec3 aside = D_PointOfClip(clip + vec4(0.0, 2.0 * D_OutlineReachInPixels() / D_FrameSize().y * clip.w, 0.0, 0.0));
    return distance(point, aside);
}

// Whether the outline pass takes the surface at `offset` from a pixel for a different one. If it
// does not, it may draw a crease at that pixel.
bool D_Jumps(vec2 pixel, vec2 offset) {
    vec3 point = D_ScenePoint(pixel);
    return distance(point, D_ScenePoint(pixel + offset)) > 1.1 * D_JUMP * distance(point, D_ScenePoint(pixel - offset));
}

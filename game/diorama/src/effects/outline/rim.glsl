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

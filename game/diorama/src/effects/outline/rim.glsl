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

// Whether a surface that is `gap` metres from a sprite's is near enough to pass for a crease in it.
bool D_MayCrease(vec3 surface, float gap) {
    // A floor seen at a low angle covers more ground in each pixel.
    float stretch = 1.0 / clamp(1.5 * abs(D_Ray(surface).y), 0.15, 1.0);
    return gap <= (D_JUMP + 2.0) * stretch * D_OutlineReach(surface);
}

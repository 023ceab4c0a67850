// The G-buffer's depth, for forward steps.
#include "view.glsl"

vec2 D_FrameSize() {
    return vec2(textureSize(fyrox_sceneDepth, 0));
}

float D_SceneDepth(vec2 pixel) {
    return texelFetch(fyrox_sceneDepth, ivec2(pixel), 0).r;
}

vec3 D_ScenePoint(vec2 pixel) {
    return D_PointOfDepth(pixel / D_FrameSize(), D_SceneDepth(pixel));
}

// Water asks this of itself. By then the frame has a wader's leaning depth, which would drown more of it.
bool D_IsBehindGBuffer(vec2 pixel, float depth) {
    return depth > D_SceneDepth(pixel) + D_DEPTH_STEP;
}

#ifdef DIORAMA_FRAGMENT
// How much nearer or further than the G-buffer a surface may come out when it is drawn again.
float D_DepthTolerance(float depth) {
    return 2.0 * D_DEPTH_STEP + D_SNAPPING * fwidth(depth);
}

// Whether a fragment at `depth` is the very surface that the G-buffer holds. Holes that an alpha
// test or a fade left in it are not, so no step that asks this needs the material's textures.
bool D_IsInGBuffer(vec2 pixel, float depth) {
    #ifdef ON_TOOL
    // Inside a wall the G-buffer has another depth for the tool, so the depth test decides.
    return true;
    #else
    return abs(depth - D_SceneDepth(pixel)) <= D_DepthTolerance(depth);
    #endif
}
#endif

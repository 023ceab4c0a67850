// Follows a part's own shader. It works in clip space, so it needs to know nothing of how the part
// was placed: rigid, skinned, a sprite or a particle.
#include "slice.glsl"

// The tool's own near plane, in metres. The camera's cuts nothing off it.
#define D_TOOL_NEAR min(0.001, -0.25 * dioramaLens.depthOf.y)

#ifdef DIORAMA_VERTEX
void D_ThroughLens() {
    gl_Position.xy = gl_Position.xy * dioramaLens.zoom + dioramaLens.shift * gl_Position.w;
    #ifndef UNCUT
    gl_Position.z = gl_Position.w - 2.0 * D_TOOL_NEAR;
    #endif
}
#else
// How far ahead of the eye this pixel is, in metres. Call it after the base shader.
float D_Distance() {
    #ifdef BASE_WRITES_DEPTH
    if (gl_FragDepth > 0.0) return dioramaLens.depthOf.y / (gl_FragDepth - dioramaLens.depthOf.x);
    #endif
    return 1.0 / gl_FragCoord.w;
}

// The camera's depth at a distance. What is before its near plane keeps its order in a second slice.
float D_RealDepth(float metres) {
    float depth = dioramaLens.depthOf.x + dioramaLens.depthOf.y / metres;
    return depth > 2.0 * D_TOOL_SLICE ? depth : D_TOOL_SLICE + D_SliceDepth(metres);
}
#endif

// Follows a part's own vertex shader. It works in clip space, so it needs to know nothing of how
// the part was placed: rigid, skinned, a sprite or a particle.
#include "slice.glsl"

void D_ThroughLens() {
    gl_Position.xy *= dioramaLens.zoom;
    gl_Position.xy += dioramaLens.shift * gl_Position.w;
    gl_Position.z = (gl_Position.z + gl_Position.w) * D_TOOL_SLICE - gl_Position.w;
}

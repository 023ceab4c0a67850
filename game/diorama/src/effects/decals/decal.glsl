// Both halves of a decal's shaders. Its instance data is four texels:
//   0  centre, shape          2  edge in metres, fill, whether it is lit
//   1  its right, half size   3  how far it reaches down and up
#include "instance.glsl"
#include "scene.glsl"

#ifdef DIORAMA_VERTEX
layout(location = 0) in vec3 vertexPosition;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in float vertexInstance;
#define PASSED out
#else
#define PASSED in
#endif

PASSED vec3 point;
flat PASSED vec4 tint;
flat PASSED vec4 centre;
flat PASSED vec4 axes;
flat PASSED vec4 style;
flat PASSED vec4 reach;

#ifdef DIORAMA_VERTEX
void D_PlaceDecal(bool floating) {
    int instance = int(vertexInstance);
    centre = D_Texel(dioramaInstances, instance);
    axes = D_Texel(dioramaInstances, instance + 1);
    style = D_Texel(dioramaInstances, instance + 2);
    reach = D_Texel(dioramaInstances, instance + 3);
    tint = S_SRGBToLinear(vertexColour);

    vec2 across = vertexPosition.xz * axes.zw;
    across = axes.xy * across.x + vec2(-axes.y, axes.x) * across.y;
    float height = floating ? 0.012 : vertexPosition.y < 0.0 ? reach.x : reach.y;
    point = centre.xyz + vec3(across.x, height, across.y);
    gl_Position = D_Clip(point);
}
#else
#include "lights.glsl"
#include "sample.glsl"

// The decal's premultiplied colour at a point of the ground.
vec4 D_Decal(vec3 ground) {
    const int BLOB = 0;
    const int CIRCLE = 1;
    vec3 offset = ground - centre.xyz;
    vec2 at = vec2(dot(offset.xz, axes.xy), dot(offset.xz, vec2(-axes.y, axes.x))) / axes.zw;
    // Capped: at a sprite's edge, the neighbouring pixel is not on the ground.
    vec2 pixel = min(fwidth(at), 0.12 / axes.zw);
    float rim = (1.0 - length(at)) * axes.z;
    float soft = clamp(fwidth(rim), 1e-4, 0.12);

    vec4 colour = tint;
    if (int(centre.w) == BLOB) {
        colour.a *= 1.0 - smoothstep(0.55, 1.0, length(at));
    } else if (int(centre.w) == CIRCLE) {
        float inside = clamp((rim - style.x) / soft, 0.0, 1.0);
        colour.a *= clamp(rim / soft, 0.0, 1.0) - inside * (1.0 - style.y);
    } else {
        vec2 size = vec2(textureSize(art, 0));
        vec2 footprint = max(pixel * 0.5 * size, 1.0);
        colour *= S_SRGBToLinear(D_Sample(art, (at * 0.5 + 0.5) * size, footprint, vec4(0.0, 0.0, size), false));
    }
    // Not a discard, which can put the stencil test after the shader.
    if (max(abs(at.x), abs(at.y)) > 1.0 || offset.y < reach.x || offset.y > reach.y) colour.a = 0.0;
    if (style.z * colour.a > 0.0) colour.rgb = D_Light(colour.rgb, ground, D_UP);
    return vec4(colour.rgb, 1.0) * colour.a;
}
#endif

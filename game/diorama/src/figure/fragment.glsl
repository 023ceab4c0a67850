// One pixel of a figure.
#include "record.glsl"
#include "sample.glsl"
#include "stance.glsl"

in vec3 point;
in vec2 texel;
in vec4 tint;
in vec2 inOwnHeights;
flat in int flags;
flat in vec4 region;
flat in vec4 plane;
flat in vec4 ground;
flat in vec3 normal;
flat in vec4 xray;
flat in vec4 amounts;

// Derivatives are taken before any pixel is discarded.
vec2 texelPerX;
vec2 texelPerY;
vec3 pointPerX;
vec3 pointPerY;

vec4 D_Read(sampler2D atlas, bool premultiplied) {
    vec2 footprint = vec2(length(vec2(texelPerX.x, texelPerY.x)), length(vec2(texelPerX.y, texelPerY.y)));
    if ((flags & D_PIXEL_ART) == 0) footprint = max(footprint, 1.0);
    // A map may be finer or coarser than the art.
    vec2 scale = vec2(textureSize(atlas, 0)) / vec2(textureSize(art, 0));
    return D_Sample(atlas, texel * scale, footprint * scale, region * scale.xyxy, premultiplied);
}

// The tinted art, in linear light with straight alpha. Call it first.
vec4 D_Albedo() {
    texelPerX = dFdx(texel);
    texelPerY = dFdy(texel);
    pointPerX = dFdx(point);
    pointPerY = dFdy(point);
    return S_SRGBToLinear(D_Read(art, run.premultiplied)) * tint;
}

bool D_IsCutAway(vec4 albedo) {
    return albedo.a < amounts.y;
}

float D_Emission() {
    if (!run.hasEmissionMap) return amounts.x;
    vec4 mask = D_Read(emissionMap, false);
    return amounts.x * max(mask.r, max(mask.g, mask.b)) * mask.a;
}

vec3 D_Normal() {
    if (!run.hasNormalMap) return normal;
    // The picture's own right and up, whichever way it has been flipped or turned.
    float handedness = sign(texelPerX.x * texelPerY.y - texelPerX.y * texelPerY.x);
    vec3 across = (pointPerX * texelPerY.y - pointPerY * texelPerX.y) * handedness;
    vec3 along = (pointPerX * texelPerY.x - pointPerY * texelPerX.x) * handedness;
    across = normalize(across - normal * dot(across, normal));
    along = normalize(along - normal * dot(along, normal));
    return normalize(mat3(across, along, normal) * (D_Read(normalMap, false).xyz * 2.0 - 1.0));
}

// Where this pixel is on the surface by which `own` and the ground sort it.
vec3 D_SurfaceOn(vec4 own) {
    vec3 ray = D_Ray(point);
    return point + ray * (D_ToSurface(point, ray, own, ground) - amounts.z);
}

vec3 D_Surface() {
    return D_SurfaceOn(plane);
}

float D_SurfaceDepth(vec3 surface) {
    return max(D_Depth(surface) - amounts.w, 0.0);
}

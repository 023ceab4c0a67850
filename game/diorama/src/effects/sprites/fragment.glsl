// One pixel of a sprite.
#include "checkerboard.glsl"
#include "layout.glsl"
#include "mipmaps.glsl"
#include "sample.glsl"
#include "planes.glsl"

in vec3 point;
in vec2 texel;
flat in vec4 tint;
flat in vec3 darkTint;
in vec2 inOwnHeights;
in vec2 nearnesses;
flat in int flags;
flat in vec4 region;
flat in vec4 plane;
flat in vec4 ground;
flat in vec3 normal;
flat in vec4 xray;
flat in vec4 amounts;
flat in float opacity;
flat in float layer;

// Most art has straight alpha and mipmaps, and no maps, status or dark tint. A software renderer runs both sides
// of a branch, and a GPU keeps registers for both, so such art has programs of its own.
#ifdef PLAIN
const bool D_EXTRAS = false;
#else
const bool D_EXTRAS = true;
#endif
#ifdef NO_CUTOUTS
const bool D_CUTOUTS = false;
#else
const bool D_CUTOUTS = true;
#endif
#ifdef UNLIT
const bool D_LIGHTING = false;
#else
const bool D_LIGHTING = true;
#endif

// Derivatives are taken before any pixel is discarded.
vec2 texelPerX = vec2(0.0);
vec2 texelPerY = vec2(0.0);
vec3 pointPerX;
vec3 pointPerY;

// The square of the pixel's size in texels of the art.
vec2 D_FootprintSquared() {
    vec2 squared = texelPerX * texelPerX + texelPerY * texelPerY;
    return (flags & D_PIXEL_ART) == 0 ? max(squared, 1.0) : squared;
}

// A map may be finer or coarser than the art. It changes slowly, so four of its texels will do.
vec4 D_ReadMap(sampler2D map) {
    vec2 scale = vec2(textureSize(map, 0)) / vec2(textureSize(art, 0));
    return D_SampleNear(map, texel * scale, sqrt(D_FootprintSquared()) * scale, region * scale.xyxy, false);
}

float D_PaintedEmission() {
    if (!D_EXTRAS || !batch.hasEmissionMap) return amounts.x;
    vec4 mask = D_ReadMap(emissionMap);
    return amounts.x * max(mask.r, max(mask.g, mask.b)) * mask.a;
}

#include "own_shader.glsl"

// The atlas itself where the art is near its own size or larger, and its mipmaps where it is shrunk.
vec4 D_Filtered() {
    bool premultiplied = D_EXTRAS && batch.premultiplied;
    vec2 squared = D_FootprintSquared();
    if (D_EXTRAS && batch.mipmapSizes.x == 0.0) return D_Sample(art, texel, sqrt(squared), region, premultiplied);
    // How often the art is halved: by the mean of the pixel's sides, or by half of the longer one.
    float longer = max(squared.x, squared.y) / 4.0;
    float shrunk = 0.25 * log2(max(squared.x * squared.y, longer * longer));
    float level = min(shrunk, D_LastLevel(region));
    vec4 painted = vec4(0.0);
    if (level < 1.0) painted = D_SampleNear(art, texel, sqrt(squared), region, premultiplied);
    if (level <= 0.0) return painted;

    // Every read is begun before any is used, so that they are waited for together.
    float last = ceil(level), toFiner = last - max(level, 1.0), scale = D_ScaleOfLevel(last);
    vec2 at = D_InMipmaps(batch.mipmapSizes.xy, scale, texel, region);
    vec4 coarser = textureLod(mipmaps, at * batch.mipmapSizes.zw, 0.0), finer = vec4(0.0);
    float nearestAlpha = D_CUTOUTS ? texelFetch(mipmaps, ivec2(at), 0).a : 0.0;
    if (level > 1.0) finer = textureLod(mipmaps, D_InMipmaps(batch.mipmapSizes.xy, 2.0 * scale, texel, region) * batch.mipmapSizes.zw, 0.0);

    // Squared, so that art which is only a little shrunk stays sharp.
    vec4 mixed = mix(vec4(painted.rgb, 1.0) * painted.a, mix(coarser, finer, toFiner), min(level * level, 1.0));
    painted = vec4(mixed.rgb / max(mixed.a, 1e-6), mixed.a);
    // Blades narrower than a pixel are too faint for any cutoff. So a cut-out keeps its share of
    // their pixels, by a pattern that is fixed to the art.
    if (D_CUTOUTS && (flags & D_CUT_OUT) != 0 && painted.a < D_OPAQUE && D_IsThin(nearestAlpha)) {
        vec2 cell = floor(texel * D_ScaleOfLevel(round(shrunk)));
        float pattern = fract(dot(cell, vec2(0.7548777, 0.5698403)));
        painted.a = mix(painted.a, float(painted.a > pattern), min(2.0 * exp2(shrunk) - 2.0, 1.0));
    }
    return painted;
}

// The art in sRGB with straight alpha, after the sprite's own shader. It is clear, and unread, at a
// pixel that is `hidden`. Call it, D_Art or D_Albedo first.
vec4 D_ArtUnless(bool hidden) {
    texelPerX = dFdx(texel);
    texelPerY = dFdy(texel);
    pointPerX = dFdx(point);
    pointPerY = dFdy(point);
    vec4 painted = vec4(0.0);
    if (!hidden) painted = D_Filtered();
    return D_Shaded(painted) * float(!hidden);
}

vec4 D_Art() {
    return D_ArtUnless(false);
}

// The alpha of the art's nearest texel, unfiltered.
float D_NearestAlpha() {
    return texelFetch(art, ivec2(clamp(texel, region.xy + 0.5, region.zw - 0.5)), 0).a;
}

// The tinted art in sRGB, as the G-buffer holds it. Spine adds its dark tint in sRGB too.
vec3 D_Tinted(vec3 painted) {
    vec3 dark = D_EXTRAS ? darkTint * (1.0 - painted) : vec3(0.0);
    if (all(greaterThanEqual(tint.rgb, vec3(0.999)))) return painted + dark;
    return S_LinearToSRGB(S_SRGBToLinear(vec4(painted, 1.0)) * vec4(tint.rgb, 1.0)).rgb + dark;
}

// The tinted art, in linear light.
vec4 D_Albedo() {
    vec4 painted = D_Art();
    vec4 albedo = S_SRGBToLinear(painted) * tint * vec4(1.0, 1.0, 1.0, opacity);
    if (D_EXTRAS && darkTint != vec3(0.0)) albedo.rgb = S_SRGBToLinear(vec4(D_Tinted(painted.rgb), 1.0)).rgb;
    return albedo;
}

bool D_IsCutAway(float alpha) {
    if ((flags & D_SOFT) != 0) {
        #ifdef SNIPPET
        return alpha < D_OPAQUE;
        #endif
        // By the texel's own alpha, so that hard edges which meet leave no half-clear seam.
        return D_NearestAlpha() * tint.a < D_OPAQUE;
    }
    return alpha < amounts.y;
}

vec3 D_Normal() {
    #ifndef NORMAL_MAP
    if (!D_EXTRAS || !batch.hasNormalMap) return normal;
    #endif
    // The picture's own right and up, whichever way it has been flipped or turned.
    float handedness = sign(texelPerX.x * texelPerY.y - texelPerX.y * texelPerY.x);
    vec3 across = (pointPerX * texelPerY.y - pointPerY * texelPerX.y) * handedness;
    vec3 along = (pointPerX * texelPerY.x - pointPerY * texelPerX.x) * handedness;
    across = normalize(across - normal * dot(across, normal));
    along = normalize(along - normal * dot(along, normal));
    return normalize(mat3(across, along, normal) * (D_ReadMap(normalMap).xyz * 2.0 - 1.0));
}

// Where a point of the picture is on the surface by which `own` and the ground sort it.
vec3 D_SurfaceAt(vec3 at, vec4 own) {
    vec3 ray = D_Ray(at);
    return at + ray * (D_ToSurface(at, ray, own, ground) - D_BiasAlong(ray, amounts.z));
}

vec3 D_Surface() {
    return D_SurfaceAt(point, plane);
}

float D_SurfaceDepth(vec3 surface) {
    return max(D_Depth(surface) - amounts.w, 0.0);
}

// The depth by which a pixel sorts, if its planes have these nearnesses.
float D_DepthAmong(vec2 planes) {
    return max(D_DepthOfNearness(max(planes.x, planes.y), amounts.z) - amounts.w, 0.0);
}

// It is that of D_Surface(), for a fraction of the work.
float D_OwnDepth() {
    return D_DepthAmong(nearnesses * gl_FragCoord.w);
}

// The depth of this pixel of a cut-out. See D_PlanarZ in vertex.glsl.
float D_CutoutDepth() {
    #ifdef PLANAR
    return gl_FragCoord.z;
    #else
    return D_OwnDepth();
    #endif
}

// The depth of the picture itself, which leans as particles do.
float D_LeaningDepth() {
    vec3 facing = (flags & D_FACING) == D_VERTICAL ? plane.xyz : dioramaView.back;
    return D_SurfaceDepth(D_SurfaceAt(point, D_Plane(facing, point)));
}

// The least depth that tells two layers in one plane apart. Their vertices are snapped differently,
// so it grows with the plane's slope. Call it before any pixel is discarded.
float D_LayerStep(float depth) {
    return 4.0 * D_DEPTH_STEP + D_SNAPPING * fwidth(depth);
}

// The depth of a layer. A rig's additive layers are drawn later than its lit ones, and this keeps their order.
float D_LayerDepth(float which) {
    float depth = D_OwnDepth();
    return max(depth - which * D_LayerStep(depth), 0.0);
}

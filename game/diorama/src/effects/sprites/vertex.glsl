// Reads one vertex of a sprite, from a batch or from a field, and turns it to the camera.
#include "layout.glsl"
#include "planes.glsl"
#include "sway.glsl"
#include "translucency.glsl"

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in float vertexInstance;
layout(location = 4) in vec4 vertexDark;

#ifdef PLANAR
// Several programs must give a sprite the very same depth.
invariant gl_Position;
#endif
out vec3 point;
out vec2 texel;
flat out vec4 tint;
// The sRGB that black in the art becomes, as white becomes `tint`.
flat out vec3 darkTint;
out vec2 inOwnHeights;
// Those of its own plane and of the ground. See D_Nearness in planes.glsl.
out vec2 nearnesses;
flat out int flags;
flat out vec4 region;
flat out vec4 plane;
flat out vec4 ground;
flat out vec3 normal;
flat out vec4 xray;
// Emission, cutoff, depth bias in metres, and a further depth bias in depth.
flat out vec4 amounts;
// For a sprite that fades as one picture; any other has its alpha in `tint`.
flat out float opacity;
flat out float layer;
#ifdef SNIPPET
out vec2 fromPivot;
flat out vec4 pivotAndProperties;
#endif

// The vertex is at `foot + right * local.x + up * local.y`.
vec3 foot;
vec3 right;
vec3 up;
vec2 local;
// The way in `local` by which this corner of a card moves to make the card larger.
vec2 outward;
// Its middle, as `local` is measured. Only a field's card has the first of the two.
vec2 middle = vec2(0.0);
// How far a field's card reaches from there, in metres. Other sprites are culled before they get here.
float reach = D_NEVER;
float translucency;

// Margins at the left, top, right and bottom of a picture, where they are once it is flipped.
vec4 D_Flipped(vec4 margins, int flips) {
    if ((flips & 4) != 0) margins = margins.yxwz;
    if ((flips & 1) != 0) margins = margins.zyxw;
    return (flips & 2) != 0 ? margins.xwzy : margins;
}

// A field has no vertex data: each four vertices are a card, which is two texels of `cards`.
void D_ReadFieldCard(int instance, mat3 basis, inout vec4 heights) {
    int corner = gl_VertexID & 3;
    vec4 place = D_Texel(cards, (gl_VertexID >> 2) * 2);    // position, scale
    vec4 card = D_Texel(cards, (gl_VertexID >> 2) * 2 + 1); // cell and flips, order, tint, sinking
    vec4 scale = D_Texel(dioramaInstances, instance + 4);
    int flips = int(card.x) >> 16;
    int cell = instance + 5 + 4 * min(int(card.x) & 0xFFFF, int(scale.z) - 1);
    region = D_Texel(dioramaInstances, cell);
    vec4 canvas = D_Texel(dioramaInstances, cell + 1);
    vec4 trim = D_Flipped(D_Texel(dioramaInstances, cell + 2), flips);
    vec4 box = canvas + vec4(trim.xw, -trim.zy) * (canvas.zw - canvas.xy).xyxy;

    vec2 side = vec2(corner == 1 || corner == 2, corner >= 2);
    vec4 clear = D_Flipped(D_Texel(dioramaInstances, cell + 3), flips);
    vec2 at = mix(clear.xw, 1.0 - clear.zy, side);
    outward = sign((side - 0.5) * scale.xy * place.w);
    // Tiles overlap by a hair, so that no crack opens between them.
    vec2 hair = (flags & D_TILE) != 0 ? (side - 0.5) * 4e-4 : vec2(0.0);
    local = (mix(box.xy, box.zw, at) + hair) * scale.xy * place.w;
    middle.x = 0.5 * (box.x + box.z) * scale.x * place.w;
    reach = 0.5 * length((box.zw - box.xy) * scale.xy * place.w);
    heights.xy = box.yw * scale.y * place.w;
    heights.zw += vec2(scale.w * float(gl_VertexID >> 2 & 7), card.y);

    at = vec2((flips & 1) != 0 ? 1.0 - at.x : at.x, (flips & 2) != 0 ? at.y : 1.0 - at.y);
    texel = mix(region.xy, region.zw, (flips & 4) != 0 ? at.yx : at);
    vec3 own = vec3(ivec3(card.z) >> ivec3(16, 8, 0) & 255) / 255.0;
    tint = S_SRGBToLinear(vec4(own, 1.0)) * D_Texel(dioramaInstances, instance + 3);
    foot += basis * place.xyz - D_UP * card.w;
}

void D_ReadSprite() {
    int instance = batch.fieldInstance < 0 ? int(vertexInstance) : batch.fieldInstance;
    vec4 head = D_Texel(dioramaInstances, instance);
    vec4 heights = D_Texel(dioramaInstances, instance + 2);
    int style = int(head.w);
    vec4 x = D_Texel(dioramaInstances, style);
    vec4 y = D_Texel(dioramaInstances, style + 1);
    vec4 z = D_Texel(dioramaInstances, style + 2);
    vec4 slope = D_Texel(dioramaInstances, style + 3);
    xray = D_Texel(dioramaInstances, style + 4);
    vec4 last = D_Texel(dioramaInstances, style + 5);
    flags = int(last.x);
    opacity = last.y;
    translucency = last.w;
    layer = batch.fieldInstance < 0 ? vertexPosition.z : 0.0;
    foot = head.xyz;
    darkTint = vec3(0.0);

    if (batch.fieldInstance >= 0) {
        D_ReadFieldCard(instance, mat3(x.xyz, y.xyz, z.xyz), heights);
    } else {
        local = vertexPosition.xy;
        texel = vertexTexCoord;
        tint = S_SRGBToLinear(vertexColour);
        darkTint = vertexDark.rgb;
        region = D_Texel(dioramaInstances, instance + 1);
        if (region.z == 0.0) {
            region.zw = vec2(textureSize(art, 0));
            texel *= region.zw;
        }
    }
    inOwnHeights = (local - vec2(0.0, heights.x)) / max(heights.y - heights.x, 1e-4);
    if (batch.fieldInstance < 0) outward = sign(inOwnHeights - vec2(0.0, 0.5));
    middle.y = (heights.x + heights.y) / 2.0;
    #ifdef SNIPPET
    fromPivot = local;
    pivotAndProperties = vec4(foot + dioramaView.origin, last.z);
    #endif
    float byRank = (flags & D_TILE) != 0 ? clamp(heights.w * 5e-4, -0.004, 0.004) : 0.0;
    amounts = vec4(x.w, y.w, heights.z + byRank, heights.w * 2.0 * D_DEPTH_STEP);
    ground = D_Plane(slope.xyz, foot + D_UP * slope.w);

    int facing = flags & D_FACING;
    right = dioramaView.right;
    up = dioramaView.up;
    plane = D_Plane(dioramaView.back, foot);
    // Between the camera and the sky, so that a low sun behind a sprite does not leave it black.
    normal = normalize(dioramaView.back + 0.8 * D_UP);
    if (facing == D_FLAT) {
        right = x.xyz;
        up = -z.xyz;
        normal = normalize(y.xyz);
        plane = D_Plane(normal, foot);
    } else if (facing == D_UPRIGHT) {
        right = D_LevelRight();
        up = cross(dioramaView.back, right);
        if ((flags & D_STANDS_STRAIGHT) != 0) plane = D_UprightPlane(foot);
    } else if (facing == D_VERTICAL) {
        right = D_LevelRight();
        up = D_UP;
        normal = normalize(0.8 * D_UP - dioramaView.ahead);
        plane = D_Plane(-dioramaView.ahead, foot);
    }
    bool stands = facing == D_UPRIGHT || facing == D_VERTICAL;
    if (facing == D_FLAT) reach *= length(vec2(length(right), length(up)));
    if (stands && z.w != 0.0) {
        vec2 lean = D_Sway(foot) * z.w;
        local += lean * max(local.y, 0.0);
        reach += length(lean) * max(max(heights.x, heights.y), 0.0);
    }
}

vec3 D_Middle() {
    return foot + right * middle.x + up * middle.y;
}

// For the programs that light a sprite. Call D_ReadSprite first.
void D_LetLightThrough() {
    if (translucency > 0.0) normal = D_Transmitting(normal, plane.xyz, foot + up * middle.y, translucency);
}

// How much a plane's depth changes over a pixel of a small frame, and so at most in any.
float D_MostDepthPerPixel(vec4 plane) {
    vec4 inNdc = plane * dioramaView.fromNdc;
    return (abs(inNdc.x) + abs(inNdc.y)) / max(128.0 * abs(inNdc.z), 1e-20);
}

// Brings a layer's vertices just before the depth that D_LayerDepth wrote for it. Where it bends onto
// the ground they cut the corner, which is nearer still. So it passes wherever it shows, and the GPU
// can reject most of the rest unshaded.
void D_PassOwnDepth() {
    float slope = max(D_MostDepthPerPixel(plane), D_MostDepthPerPixel(ground));
    amounts.zw += vec2(0.002, (layer + 1.0) * (4.0 * D_DEPTH_STEP + D_SNAPPING * slope));
}

// The clip-space z that puts a vertex at the depth of its sprite's plane. Depth is linear across a
// plane, so a sprite that keeps to one need not write it, and its hidden pixels are never shaded.
float D_PlanarZ(vec4 clip) {
    vec3 ray = D_Ray(point);
    float range = dioramaView.orthographic ? 1e9 : distance(point, dioramaView.eye);
    float along = max(D_ToSurface(point, ray, plane, ground) - D_BiasAlong(ray, amounts.z), -0.999 * range);
    float z = D_Clip(point + ray * along).z * (range / (range + along)) - 2.0 * amounts.w * clip.w;
    // The near plane cuts only what it would cut of the picture.
    return clip.z < -clip.w ? z : max(z, -clip.w);
}

// Places the vertex that was read. One that is not `wanted` draws nothing.
void D_PlaceSprite(bool wanted) {
    point = foot + right * local.x + up * local.y;
    if (dioramaView.frozen) {
        // Seen from the side: show the surface that it sorts by.
        vec3 ray = D_BillboardRay(point);
        float along = D_Meet(point, ray, plane);
        if (dot(ray, ground.xyz) < 0.0) along = min(along, D_Meet(point, ray, ground));
        point += ray * (along < D_NEVER ? along : 0.0);
    }
    // Seen from behind its own plane, the picture keeps its own depth.
    float ofPicture = dioramaView.orthographic ? dot(dioramaView.eye - point, dioramaView.forward) : 1.0;
    nearnesses = vec2(D_Nearness(point, plane, ofPicture), D_Nearness(point, ground, -D_NEVER));
    gl_Position = wanted ? D_Clip(point) : vec4(2.0, 2.0, 2.0, 1.0);
    #ifdef PLANAR
    gl_Position.z = D_PlanarZ(gl_Position);
    #endif
}

// The shadow of a cut-out or a character. The observer here is the light.
//
// The card that the camera sees would cast a sliver when lit from the side. So what casts is the
// same picture standing on the same foot, turned towards the light as far as it must be. That
// crosses the card which is seen, so its depth is then pushed behind that card.
#include "planes.glsl"

void D_TurnToLight(vec3 foot, inout vec3 right, out vec3 up) {
    vec3 ray = D_Ray(foot);
    vec3 away = length(ray.xz) > 1e-3 ? normalize(vec3(ray.x, 0.0, ray.z)) : dioramaView.ahead;

    // Its bottom edge stays on the card's own until the light is within 45 degrees of it.
    right = D_LevelRight();
    float along = dot(right, away);
    vec3 across = cross(away, D_UP);
    if (abs(along) > 0.7071) right = (away * sign(along) + (dot(right, across) < 0.0 ? -across : across)) * 0.7071;

    // Under a light overhead it leans away, and still has an area.
    float lean = max(asin(clamp(-ray.y, -1.0, 1.0)) - radians(65.0), 0.0);
    up = D_UP * cos(lean) + away * sin(lean);
}

#ifdef DIORAMA_VERTEX
void D_PlaceCaster() {
    D_ReadSprite();
    if ((flags & D_FACING) != D_FLAT) D_TurnToLight(foot, right, up);
    point = foot + right * local.x + up * local.y;
    gl_Position = D_Clip(point);
    // A caster fills several large maps, so what can be is done here and not for each pixel.
    texel = clamp(texel, region.xy + 0.02, region.zw - 0.02);
    amounts.y /= max(tint.a * opacity, 1e-6);
}

// Whether a sun's shadow of the caster, down to the lowest thing that can take it, is out of view.
// A map is a box around the view, most of which is in the air or under the ground.
bool D_IsShadowUnseen() {
    vec3 centre = D_Middle();
    vec3 fall = dioramaView.forward * max(centre.y + reach - dioramaShadow.lowest, 0.0) / max(-dioramaView.forward.y, 1e-3);
    bool isUnseen = false;
    for (int i = 0; i < 6; ++i) {
        vec4 side = dioramaShadow.sides[i];
        isUnseen = isUnseen || dot(side, vec4(centre, 1.0)) + max(dot(side.xyz, fall), 0.0) < -reach;
    }
    return isUnseen;
}
#else
// One texel is enough for a shadow, which is blurred anyway.
bool D_CastsNothing() {
    return D_IsCutAway(D_Shaded(texelFetch(art, ivec2(texel), 0)).a);
}
#endif

// The engine's shadow bias at a point, in metres.
float D_BiasAt(vec3 point, vec3 ray) {
    #ifdef PASS_PointShadow
    return dioramaShadow.bias;
    #else
    return dioramaShadow.bias * 0.25 / max(D_Depth(point + ray * 0.25) - D_Depth(point), 1e-9);
    #endif
}

// How far along the light a point of the caster is from the card that is seen on `plane`, and from
// the ground; then how those two change with the size of a shadow texel.
vec4 D_Gaps(vec3 point, vec4 plane, float depthBias, vec4 ground) {
    vec3 ray = D_Ray(point);
    float closing = dot(ray, plane.xyz);
    float height = dot(plane, vec4(point, 1.0)) * sign(closing);
    float slant = 1.0 / max(abs(closing), 1e-3);

    float descent = -dot(ray, ground.xyz);
    float toGround = descent > 1e-3 ? D_Meet(point, ray, ground) - D_BiasAt(point, ray) - 0.005 : D_NEVER;
    return vec4((depthBias - height) * slant, toGround, slant, 1.0 / max(descent, 1e-3));
}

// How far that point moves to be past the card. It stops short of the ground, which must still find
// itself in shadow. `shadowTexel` is in metres.
float D_Push(vec4 gaps, float shadowTexel) {
    // The engine's soft shadows read 3.5 texels to either side.
    float pastCard = gaps.x + 3.5 * shadowTexel * gaps.z;
    return clamp(min(pastCard, gaps.y - min(shadowTexel * gaps.w, 0.1)), 0.0, 8.0);
}

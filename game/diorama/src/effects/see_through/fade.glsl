#include "view.glsl"

// The height over which the dissolve sets in, in metres.
const float D_FADE_RAMP = 0.5;

// How much of a solid is gone at a point, from 0 to 1. A `margin` in metres widens the faded part.
float D_Faded(vec3 point, float margin) {
    // The cut comes down aslant, so that a level edge does not lose all its outline in one frame.
    const float SLANT = 0.8;
    float across = clamp(dot(point - dioramaFade.centre, D_LevelRight()) / dioramaFade.width + 0.5, 0.0, 1.0);
    float descent = min(dioramaFade.amount * (1.0 + SLANT) - across * SLANT, 1.0);
    float cut = mix(dioramaFade.top + margin, dioramaFade.stump, descent);
    float height = point.y + margin;
    float top = dioramaFade.share * smoothstep(0.0, D_FADE_RAMP, height - cut);
    top *= step(1e-4, dioramaFade.amount);

    // Before the player nothing is left. This window is a rounded box of their own size while the
    // solid only grazes them, and widens as the top goes.
    vec3 middle = dioramaFade.foot + dioramaView.up;
    vec3 ray = D_BillboardRay(point);
    vec3 seen = point + ray * dot(middle - point, dioramaView.back) / dot(ray, dioramaView.back) - middle;
    vec2 offset = abs(vec2(dot(seen, dioramaView.right), dot(seen, dioramaView.up)));
    float aside = length(max(offset - vec2(0.3, 0.8), 0.0)) - margin;
    float radius = mix(0.3, 0.6, dioramaFade.amount);
    float window = 1.0 - smoothstep(radius, radius * 1.7, aside);
    // It opens from the head down, so that an upright edge loses its outline a little at a time.
    float opened = mix(1.3, -1.9, dioramaFade.window);
    window *= smoothstep(opened, opened + 0.3, dot(seen, dioramaView.up) + margin);
    window *= smoothstep(0.0, 0.2, height - dioramaFade.stump);

    // What is behind the player hides nothing.
    float before = dot(dioramaFade.foot - point, dioramaView.ahead) + margin;
    return max(top, window) * smoothstep(-0.25, 0.0, before);
}

#ifdef DIORAMA_FRAGMENT
// An ordered dither laid on the surface itself, so that it holds still under any camera.
float D_Dither(vec3 point) {
    vec3 facing = abs(cross(dFdx(point), dFdy(point)));
    vec3 at = (point - dioramaFade.anchor) / dioramaFade.dotSize;
    // The uneven weights keep a face at 45 degrees from wavering between two planes.
    facing *= vec3(0.9, 0.8, 1.0);
    ivec2 cell = ivec2(floor(facing.y > max(facing.x, facing.z) ? at.xz : facing.x > facing.z ? at.zy : at.xy));
    int rank = 0;
    for (int bit = 0; bit < 3; ++bit) {
        rank = rank << 2 | ((cell.x ^ cell.y) >> bit & 1) << 1 | (cell.y >> bit & 1);
    }
    return (float(rank) + 0.5) / 64.0;
}
#endif

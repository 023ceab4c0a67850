#include "scene.glsl"

// A side this much longer than the other has jumped to another surface.
const float D_JUMP = 5.0;

// The ink on a pixel, premultiplied, and the nearest depth of the edge that it belongs to.
//
// Along each of four directions, the surface is rebuilt from depth on either side of the pixel.
// On a plane the two sides are in line, however low the camera; at an edge they are not.
vec4 D_Ink(vec2 pixel, out float nearest) {
    const vec2 DIRECTIONS[4] = vec2[4](vec2(1, 0), vec2(0, 1), vec2(0.7071, 0.7071), vec2(0.7071, -0.7071));

    float width = dioramaInk.width * D_FrameSize().y / 1080.0;
    float depth = D_SceneDepth(pixel);
    vec3 point = D_ScenePoint(pixel);
    float ink = 0.0;
    nearest = depth;
    for (int i = 0; i < 4; ++i) {
        vec2 offset = round(DIRECTIONS[i] * max(width, 1.0));
        vec2 before = pixel - offset;
        vec2 after = pixel + offset;
        bool inFrame = all(greaterThan(min(before, after), vec2(0.0))) && all(lessThan(max(before, after), D_FrameSize()));

        // Depth is linear across a plane, so this is zero there, and positive on a ridge.
        float bulge = D_SceneDepth(before) + D_SceneDepth(after) - 2.0 * depth;
        vec3 into = point - D_ScenePoint(before);
        vec3 onward = D_ScenePoint(after) - point;
        bool jumps = max(length(into), length(onward)) > D_JUMP * min(length(into), length(onward));
        float cosine = dot(normalize(into), normalize(onward));
        float fold = 1.0 - smoothstep(-0.06, 0.06, cosine - dioramaInk.creaseCosine);

        // The far side of a jump belongs to what is behind the edge.
        float edge = jumps ? float(bulge > 0.0) : fold;
        if (inFrame && abs(bulge) > 2.0 * D_DEPTH_STEP && edge > 0.0) {
            ink = max(ink, edge);
            if (!jumps) nearest = min(nearest, min(D_SceneDepth(before), D_SceneDepth(after)));
        }
    }
    float alpha = depth < 1.0 ? ink * dioramaInk.colour.a * min(width, 1.0) : 0.0;
    return vec4(dioramaInk.colour.rgb * alpha, alpha);
}

#include "scene.glsl"

// A side this much longer than the other has jumped to another surface.
const float D_JUMP = 5.0;

// Gives the four offsets in pixels along which an edge is looked for, and returns the line's width.
float D_OutlineOffsets(out vec4 across, out vec4 along) {
    float width = dioramaOutline.width * D_FrameSize().y / 1080.0;
    float straight = round(max(width, 1.0));
    float aslant = round(0.7071 * max(width, 1.0));
    across = vec4(straight, 0.0, aslant, aslant);
    along = vec4(0.0, straight, aslant, -aslant);
    return width;
}

// The outline's colour at a pixel, premultiplied, and the nearest depth of the edge that it belongs to.
//
// Along each of four directions, the surface is rebuilt from depth on either side of the pixel.
// On a plane the two sides are in line, however low the camera; at an edge they are not.
vec4 D_Outline(vec2 pixel, out float nearest) {
    vec4 across, along;
    float width = D_OutlineOffsets(across, along);

    float depth = D_SceneDepth(pixel);
    nearest = depth;
    if (depth == 1.0) return vec4(0.0);
    vec4 before, after;
    for (int i = 0; i < 4; ++i) {
        before[i] = D_SceneDepth(pixel - vec2(across[i], along[i]));
        after[i] = D_SceneDepth(pixel + vec2(across[i], along[i]));
    }
    // Depth is linear across a plane, so this is zero there, and positive on a ridge.
    vec4 bulges = before + after - 2.0 * depth;
    vec2 room = min(pixel, D_FrameSize() - pixel);
    vec4 pending = step(across, room.xxxx) * step(abs(along), room.yyyy);
    // A fold of the crease angle bulges by about that many pixels' length, or more. Far less is noise.
    float pixelInDepth = dot(dioramaView.frameInDepth, vec2(1.0, depth)) / D_FrameSize().y;
    float least = 0.3 * sqrt(max(0.94 - dioramaOutline.creaseCosine, 0.0)) * across.x * pixelInDepth;
    pending *= vec4(greaterThan(abs(bulges), vec4(max(least, 2.0 * D_DEPTH_STEP))));

    float strength = 0.0;
    // Most pixels lie on a plane, and have no direction left to look along.
    while (pending != vec4(0.0)) {
        vec4 one = pending * vec4(equal(vec4(0.0, pending.x, pending.x + pending.y, dot(pending.xyz, vec3(1.0))), vec4(0.0)));
        pending -= one;
        vec2 offset = vec2(dot(across, one), dot(along, one));
        vec2 sides = vec2(dot(before, one), dot(after, one));

        vec3 point = D_PointOfDepth(pixel / D_FrameSize(), depth);
        vec3 into = point - D_PointOfDepth((pixel - offset) / D_FrameSize(), sides.x);
        vec3 onward = D_PointOfDepth((pixel + offset) / D_FrameSize(), sides.y) - point;
        bool jumps = max(length(into), length(onward)) > D_JUMP * min(length(into), length(onward));
        float cosine = dot(normalize(into), normalize(onward));
        float fold = 1.0 - smoothstep(-0.06, 0.06, cosine - dioramaOutline.creaseCosine);

        // The far side of a jump belongs to what is behind the edge.
        float edge = jumps ? float(dot(bulges, one) > 0.0) : fold;
        strength = max(strength, edge);
        if (!jumps && edge > 0.0) nearest = min(nearest, min(sides.x, sides.y));
    }
    float alpha = strength * dioramaOutline.colour.a * min(width, 1.0);
    return vec4(dioramaOutline.colour.rgb * alpha, alpha);
}

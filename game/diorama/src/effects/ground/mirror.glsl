// Finds what a mirrored ray meets, in the depth buffer.
//
// Most of what stands by water is upright, and a sprite is wholly so. Wherever a step of the march
// sees such a surface, the distance over the ground to it says exactly where the ray will cross it.
// So a few long steps find a sprite with no thickness, to the pixel.
//
// Towards the sides of a tilted picture a pillar leans, and a sprite does not. An image must be in
// line with its object, so sprites have a ray of their own, which keeps to its column of the frame.
#include "scene.glsl"

const int D_MIRROR_STEPS = 14;
// How high above the water a ray is followed, and how far, in metres.
const float D_MIRROR_HEIGHT = 6.0;
const float D_MIRROR_RANGE = 60.0;
// What is lower than this is not mirrored: tiles of water lie level with the land.
const float D_MIRROR_LEAST = 0.01;
// How deep a sloping surface is taken to be, in metres. The depth buffer has no undersides.
const float D_MIRROR_THICKNESS = 0.9;

struct D_MirrorRay {
    vec3 from;
    vec4 start;  // in clip space
    vec4 onward; // the same, for each metre
    vec3 ahead;  // its dot product with an offset is the metres of ray that cover as much ground
};

// `facing` is the level direction that is square to the upright surfaces that the ray looks for.
D_MirrorRay D_MirrorRayAlong(vec3 from, vec3 way, vec3 facing) {
    return D_MirrorRay(from, D_Clip(from), dioramaView.toClip * vec4(way, 0.0), facing / max(dot(way, facing), 1e-3));
}

vec2 D_PixelAlong(D_MirrorRay ray, float metres) {
    vec4 clip = ray.start + ray.onward * metres;
    return clamp((clip.xy / clip.w * 0.5 + 0.5) * D_FrameSize(), vec2(0.5), D_FrameSize() - 1.5);
}

// What a pixel shows: how far along the ray it is, and how high above the water.
vec2 D_SeenAt(D_MirrorRay ray, vec2 pixel) {
    vec3 offset = D_PointOfDepth((floor(pixel) + 0.5) / D_FrameSize(), abs(D_SceneDepth(pixel))) - ray.from;
    return vec2(dot(offset, ray.ahead), offset.y);
}

// A sprite in the G-buffer has a normal of little alpha, and one that is not has a negative depth.
bool D_ShowsSprite(vec2 pixel) {
    return any(lessThan(vec2(texelFetch(dioramaNormals, ivec2(pixel), 0).a, D_SceneDepth(pixel)), vec2(0.5, 0.0)));
}

// Steps are measured on the screen. The first are short, to find a low bank.
float D_ShareOfMarch(int n) {
    return float(n * n) / float(D_MIRROR_STEPS * D_MIRROR_STEPS);
}

// How far the ray has come after step `n` of a march of `reach` metres.
float D_AfterStep(D_MirrorRay ray, float reach, int n) {
    float share = D_ShareOfMarch(n);
    return reach * share * ray.start.w / (ray.start.w + ray.onward.w * reach * (1.0 - share));
}

// How many of `longest` metres the ray goes before it leaves the frame.
float D_ReachInFrame(D_MirrorRay ray, float longest) {
    vec4 toEdges = (ray.start.w + vec4(ray.start.xy, -ray.start.xy)) / max(-ray.onward.w - vec4(ray.onward.xy, -ray.onward.xy), 1e-6);
    return min(longest, min(min(toEdges.x, toEdges.y), min(toEdges.z, toEdges.w)));
}

// A bit for each step that sees a surface of the right kind near the ray. Most steps see none.
int D_LikelySteps(D_MirrorRay ray, bool findsSprites, float longest) {
    float reach = D_ReachInFrame(ray, longest), metres = 0.0;
    vec2 first = D_PixelAlong(ray, 0.0), span = D_PixelAlong(ray, reach) - first;
    int likely = 0;
    for (int n = 1; n <= D_MIRROR_STEPS; ++n) {
        float stride = D_AfterStep(ray, reach, n) - metres;
        metres += stride;
        vec2 pixel = first + span * D_ShareOfMarch(n), seen = D_SeenAt(ray, pixel);
        bool isNear = seen.x <= 1.3 * metres + 1.5 * stride && seen.x >= metres - stride - D_MIRROR_THICKNESS;
        // With no branch, the reads of every step are waited for together.
        likely |= int(all(bvec3(isNear, seen.y >= D_MIRROR_LEAST, D_ShowsSprite(pixel) == findsSprites))) << n;
    }
    return likely;
}

// The metres after which the ray meets a sprite, or else a mesh. `longest` if it meets none before that.
float D_March(D_MirrorRay ray, bool findsSprites, int likely, float longest, float tolerance) {
    float reach = D_ReachInFrame(ray, longest);
    for (; likely != 0; likely &= likely - 1) {
        int n = int(log2(float(likely & -likely)) + 0.5);
        float metres = D_AfterStep(ray, reach, n), stride = metres - D_AfterStep(ray, reach, n - 1);
        vec2 pixel = D_PixelAlong(ray, metres), seen = D_SeenAt(ray, pixel);
        float guess = findsSprites ? seen.x : D_SeenAt(ray, D_PixelAlong(ray, seen.x)).x;
        vec2 crossing = D_PixelAlong(ray, guess), there = D_SeenAt(ray, crossing);
        bool agrees = abs(there.x - guess) < tolerance && abs(guess - seen.x) < stride + tolerance;
        if (agrees && guess > 0.0 && there.y >= D_MIRROR_LEAST && D_ShowsSprite(crossing) == findsSprites) return guess;
        if (!findsSprites && seen.x < metres && seen.x > 0.0) {
            vec2 rise = D_SeenAt(ray, pixel + vec2(0.0, 1.0)) - seen;
            if (abs(rise.x) > 0.2 * abs(rise.y) && length(rise) < 4.0 * tolerance) return metres;
        }
    }
    return longest;
}

bool D_CanMirror(vec3 way) {
    return way.y >= 0.001 && dot(way.xz, way.xz) >= 0.001;
}

// The rays from `surface` for meshes and for sprites. Returns how far they are followed, in metres.
float D_MirrorRays(vec3 surface, vec3 way, out D_MirrorRay ray, out D_MirrorRay inColumn) {
    ray = D_MirrorRayAlong(surface, way, normalize(vec3(way.x, 0.0, way.z)));
    // Take out the drift across the frame that the ray would have on still water.
    vec4 still = dioramaView.toClip * vec4(reflect(D_Ray(surface), D_UP), 0.0);
    float drift = (still.x - still.w * ray.start.x / ray.start.w) / (dioramaView.toClip * vec4(D_LevelRight(), 0.0)).x;
    inColumn = D_MirrorRayAlong(surface, way - D_LevelRight() * drift, dioramaView.ahead);
    return min(D_MIRROR_HEIGHT / way.y, D_MIRROR_RANGE);
}

// The likely steps of both rays, as a texel of `dioramaSteps`. Finding them is most of the march, and
// four pixels share them, so they are drawn first, at half the frame's size. There is no step 0, and
// its bit says that the texel was drawn.
vec4 D_MirrorSteps(vec3 surface, vec3 way) {
    D_MirrorRay ray, inColumn;
    float longest = D_MirrorRays(surface, way, ray, inColumn);
    // Water that is hidden must leave the texel to any that lies over it.
    if (!D_CanMirror(way) || D_SeenAt(ray, 2.0 * gl_FragCoord.xy - 0.5).y > 0.05) discard;
    ivec2 likely = ivec2(D_LikelySteps(ray, false, longest), D_LikelySteps(inColumn, true, longest)) | 1;
    return vec4(likely & 255, likely >> 8) / 255.0;
}

// Those of this pixel. At the water's edge its own texel may not be drawn, and it takes the next one's.
ivec2 D_StepsOfPixel() {
    vec2 outward = sign(fract(0.5 * gl_FragCoord.xy) - 0.5);
    vec4 bytes = vec4(0.0);
    for (int i = 0; i < 4 && bytes.x == 0.0; ++i) {
        bytes = textureLod(dioramaSteps, (gl_FragCoord.xy + outward * vec2(i & 1, i >> 1)) / D_FrameSize(), 0.0);
    }
    ivec4 whole = ivec4(bytes * 255.0 + 0.5);
    return (whole.xy | whole.zw << 8) & ~1;
}

// The pixel that shows what the ray from `surface` meets, and how much to trust it, from 0 to 1.
// `tolerance` is about the size of a pixel, in metres.
vec3 D_Mirror(vec3 surface, vec3 way, float tolerance) {
    ivec2 likely = D_StepsOfPixel();
    if (likely == ivec2(0) || !D_CanMirror(way)) return vec3(0.0);
    D_MirrorRay ray, inColumn;
    float longest = D_MirrorRays(surface, way, ray, inColumn);
    float met = D_March(ray, false, likely.x, longest, tolerance);
    float sprite = D_March(inColumn, true, likely.y, longest, tolerance);
    vec2 pixel = sprite < met ? D_PixelAlong(inColumn, sprite) : D_PixelAlong(ray, met);

    // What is about to leave the frame, or the ray's reach, fades first.
    vec2 inset = min(pixel, D_FrameSize() - pixel) / D_FrameSize().y;
    return vec3(pixel, smoothstep(0.0, 0.06, inset.y) * smoothstep(0.0, 0.004, inset.x) * (1.0 - smoothstep(0.75, 1.0, min(met, sprite) / longest)));
}

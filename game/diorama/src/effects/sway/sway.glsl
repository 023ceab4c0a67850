#include "view.glsl"

// The trail at a point: the way to bend along X and Z, and how hard.
vec3 D_Trail(vec3 point) {
    vec2 uv = (point - dioramaWind.trailCorner).xz / max(dioramaWind.trailWidth, 1e-3);
    bool inside = uv == clamp(uv, 0.0, 1.0);
    vec3 trail = textureLod(dioramaTrail, uv, 0.0).rgb;
    return inside ? vec3(trail.xy * 2.0 - 1.0, trail.z) : vec3(0.0);
}

// How far a plant at `root` leans: across its picture, and down, for each metre of its height.
vec2 D_Sway(vec3 root) {
    vec2 world = (root + dioramaView.origin).xz;
    float phase = dioramaView.time * dioramaWind.frequency * 2.0 * PI - dot(world, vec2(0.55, 0.3));
    float gust = 0.7 * sin(phase) + 0.3 * sin(2.3 * phase + 1.7 * world.y);

    vec3 trail = D_Trail(root);
    float trodden = trail.z * dioramaWind.trample;
    float aside = clamp(2.0 * dot(trail.xy, D_LevelRight().xz), -1.0, 1.0);
    return vec2(gust * dioramaWind.strength + aside * trodden, -0.4 * min(trodden, 1.5));
}

#include "view.glsl"

float D_Hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u ^ uint(cell.y) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    return float((bits ^ (bits >> 13)) & 0xFFFFu) / 65535.0;
}

// Smooth noise from 0 to 1, with a feature about every unit.
float D_Noise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(
        mix(D_Hash(cell), D_Hash(cell + ivec2(1, 0)), t.x),
        mix(D_Hash(cell + ivec2(0, 1)), D_Hash(cell + ivec2(1, 1)), t.x),
        t.y);
}

// What the clouds multiply the light at a point by.
vec3 D_CloudShade(vec3 point) {
    const mat2 TURN = mat2(0.8, 0.6, -0.6, 0.8); // hides the noise's grid
    vec3 shade = vec3(1.0);
    for (int i = 0; i < dioramaClouds.count; ++i) {
        vec4 shape = dioramaClouds.shape[i]; // cover, size, softness
        vec4 tint = dioramaClouds.shade[i];  // w: this biome's share
        vec2 at = TURN * ((point + dioramaView.origin).xz - dioramaClouds.drift[i].xy * dioramaView.time) / shape.y;
        at += vec2(8.0, 5.0); // the hash of cell 0 is 0, which would put every scene's origin in shadow
        float density = 0.7 * D_Noise(at) + 0.3 * D_Noise(TURN * at * 2.7);
        // The noise gathers about its middle; spread out, its share below `cover` is about `cover`.
        float rank = smoothstep(0.12, 0.88, density);
        float edge = max(shape.z, 0.01);
        float cloud = clamp((shape.x * (1.0 + edge) - rank) / edge, 0.0, 1.0);
        shade -= (1.0 - tint.rgb) * smoothstep(0.0, 1.0, cloud) * tint.w;
    }
    return shade;
}

#include "noise.glsl"
#include "view.glsl"

// How much cloud there is for a value of the noise, from 0 to 1.
float D_Cloud(float noise, vec4 shape) {
    // The noise gathers about its middle; spread out, its share below `cover` is about `cover`.
    float rank = smoothstep(0.12, 0.88, noise), edge = max(shape.z, 0.01);
    return clamp((shape.x * (1.0 + edge) - rank) / edge, 0.0, 1.0);
}

// What the clouds multiply the light at a point by.
vec3 D_CloudShade(vec3 point) {
    vec3 shade = vec3(1.0);
    for (int i = 0; i < dioramaClouds.count; ++i) {
        vec4 shape = dioramaClouds.shape[i]; // cover, size, softness
        vec4 tint = dioramaClouds.shade[i];  // w: this biome's share
        vec2 at = D_NOISE_TURN * ((point + dioramaView.origin).xz - dioramaClouds.drift[i].xy * dioramaView.time) / shape.y;
        at += vec2(8.0, 5.0); // the hash of cell 0 is 0, which would put every scene's origin in shadow
        float broad = 0.7 * D_Noise(at);
        // The fine noise only adds to it, and so cannot bring a cloud where this leaves none.
        if (D_Cloud(broad, shape) == 0.0) continue;
        float cloud = D_Cloud(broad + 0.3 * D_Noise(D_NOISE_TURN * at * 2.7), shape);
        shade -= (1.0 - tint.rgb) * smoothstep(0.0, 1.0, cloud) * tint.w;
    }
    return shade;
}

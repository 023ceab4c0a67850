// The surface of water that mirrors.
#include "noise.glsl"
#include "view.glsl"

// The ripples' slope along X and Z, and their height from 0 to 1. Two swells drift through each other.
vec3 D_Ripples(vec3 surface) {
    vec2 at = (surface + dioramaView.origin).xz / dioramaWater.rippleSize;
    float time = dioramaView.time;
    vec3 broad = D_NoiseSlope(at * vec2(0.9, 1.9) + time * vec2(0.2, 0.45));
    vec3 fine = D_NoiseSlope(D_NOISE_TURN * at * 2.3 - time * vec2(0.5, 0.35));
    vec2 slope = broad.xy * vec2(0.9, 1.3) + 0.6 * fine.xy * D_NOISE_TURN;
    return vec3(slope * dioramaWater.ripples * 0.1, 0.62 * broad.z + 0.38 * fine.z);
}

// The share of light that the surface mirrors. It grows as the eye comes down to the water.
float D_Reflectance(vec3 ray) {
    float grazing = pow(1.0 - min(abs(ray.y), 1.0), 5.0);
    return dioramaWater.strength * (1.0 + grazing * (1.0 - dioramaWater.strength));
}

// The sky that the surface mirrors, premultiplied. A ripple that leans away from the eye mirrors more.
vec4 D_MirroredSky(vec3 surface) {
    vec3 ray = D_Ray(surface);
    float lean = -dot(D_Ripples(surface).xy, dioramaView.ahead.xz) / max(0.1 * dioramaWater.ripples, 1e-3);
    float facets = 0.6 + 0.5 * smoothstep(0.25, 0.4, lean) + 2.6 * smoothstep(1.0, 1.12, lean);
    float share = D_Reflectance(ray) * dioramaWater.sky.a * facets;
    return vec4(dioramaWater.sky.rgb, 1.0) * min(share, 1.0);
}

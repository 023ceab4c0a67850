// Haze by distance and mist by height. All that is fogged calls D_Fog, and so takes the same.
#include "noise.glsl"
#include "view.glsl"

// How much mist lies under a height, as metres of its thickest.
float D_MistUnder(float height) {
    float above = max(height, dioramaFog.bottom) - dioramaFog.height;
    return above < 0.0 ? above : dioramaFog.falloff * (1.0 - exp(-above / dioramaFog.falloff));
}

// The share of a line that lies within the banks of mist.
float D_InMistBanks(vec2 from, vec2 to) {
    vec2 line = to - from + 1e-2;
    float squared = dot(line, line), perSquared = 1.0 / squared, share = 0.0;
    for (int i = 0; i < dioramaFog.bankCount; ++i) {
        vec4 bank = dioramaFog.banks[i]; // its centre, its radius squared, and 1 / that
        vec2 start = bank.xy - from;
        float nearest = dot(start, line) * perSquared;
        // What the square of the radius has to spare, where the line passes nearest the centre.
        float spare = bank.z - dot(start, start) + nearest * nearest * squared;
        float beyond = nearest - clamp(nearest, 0.0, 1.0);
        if (spare <= beyond * beyond * squared) continue;
        float halfChord = sqrt(spare * perSquared);
        vec2 ends = clamp(nearest + vec2(-halfChord, halfChord), 0.0, 1.0);
        vec3 at = vec3(ends.x, 0.5 * (ends.x + ends.y), ends.y) - nearest;
        vec3 thickness = smoothstep(0.0, 0.85, (spare - at * at * squared) * bank.w);
        share += dot(thickness, vec3(1.0, 4.0, 1.0) / 6.0) * (ends.y - ends.x); // Simpson's rule
    }
    return min(share, 1.0);
}

// The optical depth of the mist along `ray`, over the `range` metres that end at `point`.
float D_Mist(vec3 point, vec3 ray, float range) {
    // A ray that is nearly level is given a slope, so that it can be divided by.
    float slope = abs(ray.y) * range > 0.02 ? ray.y : 0.02 / max(range, 0.02);
    float first = point.y - slope * range;
    float depth = dioramaFog.mist.a * (D_MistUnder(point.y) - D_MistUnder(first)) / slope;
    if (depth < 0.002 || dioramaFog.patchiness == 0.0 && dioramaFog.bankCount == 0) return depth;

    // Banks and patches are looked up where the ray is in the thick of the layer.
    // For a ray that stays above the layer, that is its lowest stretch.
    float top = max(dioramaFog.height, min(first, point.y)) + 2.0 * dioramaFog.falloff;
    vec2 layer = (vec2(dioramaFog.bottom, top) - first) / slope;
    vec2 span = clamp(vec2(min(layer.x, layer.y), max(layer.x, layer.y)), 0.0, range);
    vec2 enters = point.xz + ray.xz * (span.x - range);
    if (dioramaFog.bankCount > 0) depth *= D_InMistBanks(enters, enters + ray.xz * (span.y - span.x));
    if (depth < 0.002 || dioramaFog.patchiness == 0.0) return depth;

    vec2 at = enters + dioramaView.origin.xz, through = ray.xz * min(span.y - span.x, 12.0);
    float drift = dioramaView.time;
    float broad = D_Noise(D_NOISE_TURN * ((at + 0.7 * through - drift * vec2(0.3, 0.1)) / vec2(3.6, 2.2)));
    // The broad noise drags the fine one into wisps.
    float fine = D_Noise((at + 0.3 * through - drift * vec2(0.45, -0.15)) / vec2(1.6, 0.7) + 3.5 * broad);
    return depth * mix(1.0, 2.7 * smoothstep(0.32, 0.85, 0.68 * broad + 0.32 * fine), dioramaFog.patchiness);
}

// The light that the fog adds before a point, and the share of the point's own that comes through.
vec4 D_Fog(vec3 point) {
    if (dioramaFog.haze.a + dioramaFog.mist.a == 0.0) return vec4(0.0, 0.0, 0.0, 1.0);
    vec3 ray = D_Ray(point);
    float range = max(dot(point - dioramaView.eye, ray), 0.0);
    float haze = dioramaFog.haze.a * max(range - dioramaFog.start, 0.0);
    // This far above its height, a ray of 100 m meets less of the mist than a centimetre of its thickest.
    bool isClear = min(point.y, point.y - ray.y * range) > dioramaFog.height + 10.0 * dioramaFog.falloff;
    float mist = dioramaFog.mist.a > 0.0 && !isClear ? D_Mist(point, ray, range) : 0.0;
    float through = exp(-haze - mist);
    vec3 colour = mix(dioramaFog.haze.rgb, dioramaFog.mist.rgb, mist / max(haze + mist, 1e-6));
    return vec4(colour * (1.0 - through), through);
}

// A premultiplied colour at a point, as it is seen through the fog.
vec4 D_Fogged(vec4 colour, vec3 point) {
    vec4 fog = D_Fog(point);
    return vec4(colour.rgb * fog.a + fog.rgb * colour.a, colour.a);
}

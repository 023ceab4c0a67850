// What the surface of water bends, mirrors and carries. It is drawn in the render pass, from a copy
// of the frame whose alpha is 0 where the water is open.
#include "clouds.glsl"
#include "fog.glsl"
#include "lights.glsl"
#include "mirror.glsl"
#include "ripples.glsl"

vec4 D_Frame(vec2 pixel) {
    return texelFetch(dioramaFrame, ivec2(clamp(pixel, vec2(0.0), D_FrameSize() - 1.0)), 0);
}

// A line that clings to the shore, and a thinner one that laps towards it. `gap` is the metres of
// water before what is seen under the surface. Call it before any pixel is discarded.
float D_Foam(float gap, float swell) {
    float away = gap / max(dioramaWater.foamWidth, 1e-6) + (swell - 0.5) * 0.9;
    float edge = clamp(fwidth(away), 0.01, 0.2);
    float lap = fract(dioramaView.time * 0.22 + 0.45);
    float breadth = 0.22 * sin(lap * 3.1416) * smoothstep(0.3, 0.6, swell);
    float wave = clamp((breadth - abs(away - mix(2.6, 0.8, lap))) / edge, 0.0, 1.0);
    return max(clamp((0.8 - away) / edge, 0.0, 1.0), 0.6 * wave) * dioramaWater.foam.a * float(dioramaWater.foamWidth > 0.0);
}

// The sun and the lamps, on ripples that are steep enough to face them.
vec3 D_Glints(vec3 surface, vec3 way) {
    vec3 glints = vec3(0.0);
    for (int i = 0; i < dioramaLights.count; ++i) {
        vec3 toLight;
        float strength = D_LightReaching(i, surface, toLight);
        glints += dioramaLights.colour[i].rgb * strength * smoothstep(0.992, 0.998, dot(way, toLight));
    }
    return glints * min(dioramaWater.ripples * 2.0, 1.0);
}

// The way in which the eye's ray leaves the surface.
vec3 D_MirroredWay(vec3 surface, vec3 ripples) {
    return reflect(D_Ray(surface), normalize(vec3(-ripples.x, 1.0, -ripples.y)));
}

// The colour of this pixel, whose copy is `frame`. `pixelSize` is its width in metres, and ripples
// bend what lies `gap` metres under it.
vec4 D_WaterSurface(vec4 frame, vec3 surface, vec3 ripples, float pixelSize, float gap, float foam) {
    vec4 bent = D_Frame(gl_FragCoord.xy + ripples.xy * min(gap, 0.6) * 2.5 / pixelSize);
    vec3 colour = bent.a + frame.a == 0.0 ? bent.rgb : frame.rgb;

    vec3 ray = D_Ray(surface);
    vec3 met = D_Mirror(surface, D_MirroredWay(surface, ripples), 0.02 + 2.0 * pixelSize);
    float open = 1.0 - frame.a, reflectance = D_Reflectance(ray) * open;
    colour = mix(colour, D_Frame(met.xy).rgb, met.z * reflectance);

    vec3 steep = reflect(ray, normalize(vec3(-ripples.x, 0.25, -ripples.y)));
    vec3 glints = min(D_Glints(surface, steep), 1.0) * reflectance * (1.0 - met.z);
    if (foam == 0.0 && glints == vec3(0.0)) return vec4(colour, 1.0);

    vec4 fog = D_Fog(surface);
    // Bubbles scatter light from every side, so foam is brighter than paint of its colour.
    vec3 lit = min(2.0 * D_Light(dioramaWater.foam.rgb, surface, D_UP), 1.0) * D_CloudShade(surface);
    return vec4(mix(colour + glints * fog.a, lit * fog.a + fog.rgb, foam * open), 1.0);
}

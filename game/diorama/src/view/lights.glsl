// Lights a rough, non-metal surface as the engine's deferred passes would, less their shadows.
#include "view.glsl"

// The share of a light that reaches a point, and the way to that light.
float D_LightReaching(int i, vec3 point, out vec3 toLight) {
    vec4 place = dioramaLights.place[i]; // w: radius, or 0 for a sun
    vec4 aim = dioramaLights.aim[i];     // w: cosine at the hotspot's edge
    toLight = aim.xyz;
    if (place.w <= 0.0) return 1.0;
    float range = max(distance(place.xyz, point), 1e-4);
    toLight = (place.xyz - point) / range;
    float coneEdge = dioramaLights.colour[i].w;
    return S_LightDistanceAttenuation(range, place.w) * smoothstep(coneEdge, aim.w, dot(aim.xyz, toLight));
}

vec3 D_Light(vec3 albedo, vec3 point, vec3 normal) {
    // What the engine's ambient pass leaves after Fresnel, and what it reflects.
    vec3 light = pow(fyrox_lightData.ambientLightColor.rgb, vec3(2.2)) * (0.96 * albedo + 0.012);

    TPBRContext surface;
    surface.albedo = albedo;
    surface.fragmentNormal = normal;
    surface.metallic = 0.0;
    surface.roughness = 1.0;
    surface.viewVector = normalize(dioramaView.eye - point);
    for (int i = 0; i < dioramaLights.count; ++i) {
        float strength = D_LightReaching(i, point, surface.fragmentToLight);
        surface.lightColor = dioramaLights.colour[i].rgb;
        if (strength > 0.0) light += strength * S_PBR_CalculateLight(surface);
    }
    return light;
}

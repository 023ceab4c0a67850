// Lights a rough, non-metal surface as the engine's deferred passes would, less their shadows.
#include "view.glsl"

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
        vec4 place = dioramaLights.place[i];   // w: radius, or 0 for a sun
        vec4 colour = dioramaLights.colour[i]; // w: cosine at the cone's edge
        vec4 aim = dioramaLights.aim[i];       // w: cosine at the hotspot's edge
        float strength = 1.0;
        surface.fragmentToLight = aim.xyz;
        if (place.w > 0.0) {
            float range = max(distance(place.xyz, point), 1e-4);
            surface.fragmentToLight = (place.xyz - point) / range;
            strength = S_LightDistanceAttenuation(range, place.w)
                * smoothstep(colour.w, aim.w, dot(aim.xyz, surface.fragmentToLight));
        }
        surface.lightColor = colour.rgb;
        if (strength > 0.0) light += strength * S_PBR_CalculateLight(surface);
    }
    return light;
}

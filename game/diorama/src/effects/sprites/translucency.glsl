// Light through a leaf or a sail.
//
// The engine lights only the side that a normal faces. So the normal is turned towards the lights
// behind the sprite, until it takes what would come through. That light then keeps its shadows.
#include "instance.glsl"
#include "view.glsl"

// `front` is square to the picture. The lights are three texels each, as lights.glsl has them.
vec3 D_Transmitting(vec3 normal, vec3 front, vec3 centre, float translucency) {
    vec3 toLight = vec3(0.0);
    // The brightness of the lights that are behind, of what they send through, and of the others.
    float behind = 0.0, through = 0.0, before = 0.0;
    for (int i = batch.firstLight; i < batch.endOfLights; i += 3) {
        vec4 place = D_Texel(dioramaInstances, i);
        vec4 colour = D_Texel(dioramaInstances, i + 1);
        vec4 aim = D_Texel(dioramaInstances, i + 2);
        vec3 way = aim.xyz;
        float strength = S_Luminance(colour.rgb);
        if (place.w > 0.0) {
            float range = max(distance(place.xyz, centre), 1e-4);
            way = (place.xyz - centre) / range;
            strength *= S_LightDistanceAttenuation(range, place.w) * smoothstep(colour.w, aim.w, dot(aim.xyz, way));
        }
        float slant = -dot(front, way);
        float share = smoothstep(0.0, 0.1, slant);
        toLight += way * strength * max(slant, 0.0);
        behind += strength * share;
        through += strength * max(slant, 0.0) * translucency;
        before += strength * (1.0 - share) * max(dot(normal, way), 0.0);
    }
    if (through < 1e-4) return normal;

    toLight = normalize(toLight);
    float now = dot(normal, toLight);
    // The engine's Fresnel term dims a light that shines towards the eye, and this makes up for it.
    float fresnel = pow(1.0 - 0.5 * distance(toLight, normalize(centre - dioramaView.eye)) * 0.999, 5.0);
    float wanted = min(max(now, 0.0) + through / max(behind, through) / max(1.0 - fresnel, 1e-3), 1.0);
    // One normal serves every light, so it turns less where lights in front would lose by it.
    float cosine = mix(now, wanted, through / (through + before + 0.01));
    vec3 aside = normal - toLight * now + vec3(1e-5);
    return toLight * cosine + normalize(aside) * sqrt(max(1.0 - cosine * cosine, 0.0));
}

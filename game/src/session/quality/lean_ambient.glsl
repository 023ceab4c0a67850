// The sums of the engine's ambient_light.shader, for one ambient colour and no ambient occlusion.
in vec2 texCoord;
out vec4 colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 point = S_UnProject(vec3(texCoord, texelFetch(depthTexture, pixel, 0).r), properties.invViewProj);
    vec3 albedo = S_SRGBToLinear(texelFetch(diffuseTexture, pixel, 0)).rgb;
    vec3 normal = normalize(texelFetch(normalTexture, pixel, 0).xyz * 2.0 - 1.0);
    vec3 material = texelFetch(materialTexture, pixel, 0).xyz; // metallic, roughness, occlusion
    vec4 emission = texelFetch(bakedLightingTexture, pixel, 0);

    float facing = max(dot(normal, normalize(properties.cameraPosition - point)), 0.0);
    vec3 fresnel = S_FresnelSchlickRoughness(facing, mix(vec3(0.04), albedo, material.x), material.y);
    vec2 brdf = textureLod(brdfLUT, vec2(facing, material.y), 0.0).xy;
    vec3 ambient = properties.ambientColor.rgb;
    vec3 diffuse = (emission.rgb + properties.environmentLightingBrightness * ambient) * albedo;
    vec3 light = (1.0 - fresnel) * (1.0 - material.x) * diffuse + ambient * (fresnel * brdf.x + brdf.y);
    colour = vec4(light * material.z, emission.a);
}

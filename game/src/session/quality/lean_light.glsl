// The sums of the engine's deferred_directional_light.shader and deferred_point_light.shader.
in vec2 texCoord;
out vec4 colour;

void main() {
    vec3 point = S_UnProject(vec3(texCoord, texture(depthTexture, texCoord).r), properties.invViewProj);
    vec4 albedo = texture(colorTexture, texCoord);
    vec2 material = texture(materialTexture, texCoord).xy;

    TPBRContext surface;
    float strength = properties.lightIntensity;
    #ifdef SUN
    surface.fragmentToLight = properties.lightDirection;
    #else
    float range = distance(properties.lightPos, point);
    surface.fragmentToLight = (properties.lightPos - point) / range;
    strength *= S_LightDistanceAttenuation(range, properties.lightRadius);
    #endif
    surface.albedo = S_SRGBToLinear(albedo).rgb;
    surface.fragmentNormal = normalize(texture(normalTexture, texCoord).xyz * 2.0 - 1.0);
    surface.lightColor = properties.lightColor.rgb;
    surface.metallic = material.x;
    surface.roughness = material.y;
    surface.viewVector = normalize(properties.cameraPosition - point);
    colour = vec4(strength * S_PBR_CalculateLight(surface), albedo.a);
}

// What a glTF material is at a pixel, for every pass of model.shader. Colours are linear.

in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec4 texCoords;
in vec4 tint;
flat in float handedness;

// A mapping's first three columns transform (u, v, 1). Its fourth starts with the set: 0 or 1.
vec4 lookUp(sampler2D picture, mat4 mapping)
{
    vec2 uv = mix(texCoords.xy, texCoords.zw, mapping[3].x);
    return texture(picture, (mapping * vec4(uv, 1.0, 0.0)).xy);
}

vec4 toLinear(vec4 texel, bool isLinear)
{
    return isLinear ? texel : S_SRGBToLinear(texel);
}

float transmission()
{
    return properties.transmissionFactor * lookUp(transmissionTexture, properties.transmissionMapping).r;
}

bool isFront()
{
    return gl_FrontFacing == (handedness > 0.0);
}

// The base colour. Discards a back face, and a pixel whose alpha is not this coat's to draw.
vec4 visibleColour()
{
    vec4 texel = lookUp(diffuseTexture, properties.diffuseMapping);
    vec4 base = toLinear(texel, properties.diffuseIsLinear) * S_SRGBToLinear(properties.diffuseColor) * tint;
    bool isShown = properties.doubleSided || isFront();
    if (!isShown || base.a < properties.alphaCutoff || base.a >= properties.alphaCeiling) {
        discard;
    }
    return base;
}

// A blended coat has a cutoff near 0, and shades only where it is more there than not.
void discardUnlessShadowing()
{
    bool isBlended = properties.alphaCutoff > 0.0 && properties.alphaCutoff < 0.005;
    if (visibleColour().a < (isBlended ? 0.5 : 0.0) || properties.transmissionFactor > 0.5) {
        discard;
    }
}

vec3 shadingNormal()
{
    vec3 facing = normalize(normal);
    vec3 across = tangent.xyz - facing * dot(facing, tangent.xyz);
    if (properties.normalScale != 0.0 && dot(across, across) > 0.0) {
        vec3 bump = lookUp(normalTexture, properties.normalMapping).xyz * 2.0 - 1.0;
        bump.xy *= properties.normalScale;
        across = normalize(across);
        facing = normalize(mat3(across, cross(facing, across) * sign(tangent.w), facing) * bump);
    }
    return isFront() ? facing : -facing;
}

vec2 metallicRoughness()
{
    vec4 texel = lookUp(metallicRoughnessTexture, properties.metallicRoughnessMapping);
    return texel.bg * vec2(properties.metallicFactor, properties.roughnessFactor);
}

float occlusion()
{
    return mix(1.0, lookUp(aoTexture, properties.aoMapping).r, properties.aoStrength);
}

vec3 emittedLight()
{
    vec4 texel = lookUp(emissionTexture, properties.emissionMapping);
    return toLinear(texel, properties.emissionIsLinear).rgb * properties.emissionStrength;
}

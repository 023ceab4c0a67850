// Reads a region of the mipmaps that mipmaps.rs makes of an atlas. Level 1 is half its size.

// The smallest level that has a texel wholly within `region`.
float D_LastLevel(vec4 region) {
    vec2 size = region.zw - region.xy;
    return floor(log2(min(size.x, size.y) + 1.5)) - 1.0;
}

// Where a texel of the atlas is among the mipmaps. It is kept to the texels that lie wholly within
// `region`, so the next cell never bleeds in.
vec2 D_InMipmaps(sampler2D atlas, float level, vec2 texel, vec4 region) {
    ivec2 first = textureSize(atlas, 0) / 2;
    ivec2 corner = level < 2.0 ? ivec2(0) : ivec2(first.x, first.y - (first.y >> max(int(level) - 2, 0)));
    float scale = 1.0 / float(1 << int(level));
    return vec2(corner) + clamp(texel * scale, ceil(region.xy * scale) + 0.5, floor(region.zw * scale) - 0.5);
}

// Premultiplied sRGB, between two levels.
vec4 D_SampleMipmaps(sampler2D atlas, sampler2D mipmaps, float level, vec2 texel, vec4 region) {
    vec2 toUv = 1.0 / vec2(textureSize(mipmaps, 0));
    vec4 finer = textureLod(mipmaps, D_InMipmaps(atlas, floor(level), texel, region) * toUv, 0.0);
    if (fract(level) == 0.0) return finer;
    vec4 coarser = textureLod(mipmaps, D_InMipmaps(atlas, ceil(level), texel, region) * toUv, 0.0);
    return mix(finer, coarser, fract(level));
}

// Whether the art there is made of lines narrower than a texel of that level.
bool D_IsThin(sampler2D atlas, sampler2D mipmaps, float level, vec2 texel, vec4 region) {
    float alpha = texelFetch(mipmaps, ivec2(D_InMipmaps(atlas, ceil(level), texel, region)), 0).a;
    return alpha > 0.0 && (int(alpha * 255.0 + 0.5) & 1) == 0;
}

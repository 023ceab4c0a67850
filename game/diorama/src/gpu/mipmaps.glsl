// Reads a region of the mipmaps that mipmaps.rs makes of an atlas. Level 1 is half its size.

// The smallest level that has a texel wholly within `region`.
float D_LastLevel(vec4 region) {
    vec2 size = region.zw - region.xy;
    return floor(log2(min(size.x, size.y) + 1.5)) - 1.0;
}

// Exactly 2 to the power of minus `level`, which exp2 need not give.
float D_ScaleOfLevel(float level) {
    return intBitsToFloat((127 - int(level)) << 23);
}

// Where a texel of the atlas is among the mipmaps, whose first level is `first` texels in size. It is
// kept to the texels that lie wholly within `region`, so the next cell never bleeds in.
vec2 D_InMipmaps(vec2 first, float scale, vec2 texel, vec4 region) {
    vec2 corner = scale == 0.5 ? vec2(0.0) : vec2(first.x, first.y - floor(4.0 * scale * first.y));
    return corner + clamp(texel * scale, ceil(region.xy * scale) + 0.5, floor(region.zw * scale) - 0.5);
}

// Whether a texel of this alpha stands for lines that are narrower than it is.
bool D_IsThin(float alpha) {
    return alpha > 0.0 && (int(alpha * 255.0 + 0.5) & 1) == 0;
}

// Reads a region of an atlas, whatever the texture's own filtering is.

// Squares are near enough to linear light for a mix, and give a lone texel back exactly.
vec4 D_Weighed(sampler2D atlas, ivec2 at, bool premultiplied) {
    vec4 colour = texelFetch(atlas, at, 0);
    if (premultiplied) colour.rgb /= max(colour.a, 1e-3);
    return vec4(colour.rgb * colour.rgb, 1.0) * colour.a;
}

// A pixel takes the average of the texels under it, by area. Enlarged pixel art is then crisp
// with one soft pixel at each seam, and does not shimmer as it moves. No texel outside `region` is
// read, so the next cell never bleeds in. Returns straight sRGB.
//
// `footprint` is the pixel's size in texels; from 1 up, the filter is also a bilinear one.
vec4 D_Sample(sampler2D atlas, vec2 texel, vec2 footprint, vec4 region, bool premultiplied) {
    // Far away, every nth texel stands for its neighbours: at most 4 by 4 are read.
    vec2 stride = ceil(max(footprint, 1e-3) / 3.0);
    vec2 reach = max(footprint, 1e-3) / stride * 0.5;
    vec2 from = (texel - region.xy) / stride - reach;
    vec2 to = from + 2.0 * reach;

    // In blocks of 2 by 2, of which enlarged art needs one.
    vec2 first = floor(from);
    ivec2 blocks = ivec2(greaterThan(to, first + 2.0)) + 1;
    vec4 sum = vec4(0.0);
    float area = 0.0;
    for (int n = 0; n < blocks.x * blocks.y; ++n) {
        vec2 corner = first + 2.0 * vec2(n & (blocks.x - 1), n >> (blocks.x - 1));
        // Two columns, then two rows.
        vec4 cells = corner.xxyy + vec4(0.0, 1.0, 0.0, 1.0);
        vec4 covered = max(min(to.xxyy, cells + 1.0) - max(from.xxyy, cells), 0.0);
        ivec4 at = ivec4(min(region.xxyy + max((cells + 0.5) * stride.xxyy, 0.5), region.zzww - 0.5));
        sum += (D_Weighed(atlas, at.xz, premultiplied) * covered.x + D_Weighed(atlas, at.yz, premultiplied) * covered.y) * covered.z;
        sum += (D_Weighed(atlas, at.xw, premultiplied) * covered.x + D_Weighed(atlas, at.yw, premultiplied) * covered.y) * covered.w;
        area += (covered.x + covered.y) * (covered.z + covered.w);
    }
    return vec4(sqrt(sum.rgb / max(sum.a, 1e-9)), sum.a / max(area, 1e-9));
}

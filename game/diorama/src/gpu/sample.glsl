// Reads a region of an atlas, whatever the texture's own filtering is.
//
// A pixel takes the average of the texels under it, by area. Enlarged pixel art is then crisp
// with one soft pixel at each seam, and does not shimmer as it moves. No texel outside `region` is
// read, so the next cell never bleeds in.

// Squares are near enough to linear light for a mix, and give a lone texel back exactly.
vec4 D_Weighed(sampler2D atlas, ivec2 at, bool premultiplied) {
    vec4 colour = texelFetch(atlas, at, 0);
    if (premultiplied) colour.rgb /= max(colour.a, 1e-3);
    return vec4(colour.rgb * colour.rgb, 1.0) * colour.a;
}

// The sum of four texels. `at` and `shares` hold two columns, then two rows.
vec4 D_SumOfBlock(sampler2D atlas, ivec4 at, vec4 shares, bool premultiplied) {
    return (D_Weighed(atlas, at.xz, premultiplied) * shares.x + D_Weighed(atlas, at.yz, premultiplied) * shares.y) * shares.z
         + (D_Weighed(atlas, at.xw, premultiplied) * shares.x + D_Weighed(atlas, at.yw, premultiplied) * shares.y) * shares.w;
}

vec4 D_Straight(vec4 sum) {
    return vec4(sqrt(sum.rgb / max(sum.a, 1e-9)), sum.a);
}

// Straight sRGB, for art that is not shrunk. `footprint` is the pixel's size in texels; from 1 up,
// this is a bilinear filter.
vec4 D_SampleNear(sampler2D atlas, vec2 texel, vec2 footprint, vec4 region, bool premultiplied) {
    vec2 seam = floor(texel + 0.5);
    vec2 past = clamp((texel - seam) / clamp(footprint, 1e-3, 1.0) + 0.5, 0.0, 1.0);
    ivec4 at = ivec4(clamp(seam.xxyy + vec4(-0.5, 0.5, -0.5, 0.5), region.xxyy + 0.5, region.zzww - 0.5));
    return D_Straight(D_SumOfBlock(atlas, at, vec4(1.0 - past.x, past.x, 1.0 - past.y, past.y), premultiplied));
}

// The same for any footprint, at up to four times the cost.
vec4 D_Sample(sampler2D atlas, vec2 texel, vec2 footprint, vec4 region, bool premultiplied) {
    // Far away, every nth texel stands for its neighbours: at most 4 by 4 are read.
    vec2 stride = ceil(max(footprint, 1e-3) / 3.0);
    vec2 reach = max(footprint, 1e-3) / stride * 0.5;
    vec2 from = (texel - region.xy) / stride - reach;
    vec2 to = from + 2.0 * reach;

    vec2 first = floor(from);
    ivec2 blocks = ivec2(greaterThan(to, first + 2.0)) + 1;
    vec4 sum = vec4(0.0);
    float area = 0.0;
    for (int n = 0; n < blocks.x * blocks.y; ++n) {
        vec2 corner = first + 2.0 * vec2(n & (blocks.x - 1), n >> (blocks.x - 1));
        vec4 cells = corner.xxyy + vec4(0.0, 1.0, 0.0, 1.0);
        vec4 covered = max(min(to.xxyy, cells + 1.0) - max(from.xxyy, cells), 0.0);
        ivec4 at = ivec4(min(region.xxyy + max((cells + 0.5) * stride.xxyy, 0.5), region.zzww - 0.5));
        sum += D_SumOfBlock(atlas, at, covered, premultiplied);
        area += (covered.x + covered.y) * (covered.z + covered.w);
    }
    return D_Straight(sum / max(area, 1e-9));
}

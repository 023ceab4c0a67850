// Reads a region of an atlas, whatever the texture's own filtering is.
//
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

    vec4 sum = vec4(0.0);
    float area = 0.0;
    for (float y = floor(from.y); y < to.y && y < from.y + 4.0; ++y) {
        for (float x = floor(from.x); x < to.x && x < from.x + 4.0; ++x) {
            vec2 cell = vec2(x, y);
            vec2 covered = min(to, cell + 1.0) - max(from, cell);
            vec2 at = clamp(region.xy + (cell + 0.5) * stride, region.xy + 0.5, region.zw - 0.5);
            vec4 colour = texelFetch(atlas, ivec2(at), 0);
            if (premultiplied) colour.rgb /= max(colour.a, 1e-3);
            // Squares are near enough to linear light for a mix, and give a lone texel back exactly.
            sum += vec4(colour.rgb * colour.rgb, 1.0) * colour.a * covered.x * covered.y;
            area += covered.x * covered.y;
        }
    }
    return vec4(sqrt(sum.rgb / max(sum.a, 1e-9)), sum.a / max(area, 1e-9));
}

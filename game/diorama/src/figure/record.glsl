// What the vertices of one figure share: eight texels of floats, written by batch.rs.
//
//   0  foot, flags                 4  the ground's normal (zero for none), its height above the foot
//   1  the node's X, emission      5  the atlas region in texels (zero for a whole page)
//   2  the node's Y, cutoff        6  bottom, top, lift, rank
//   3  the node's Z, sway          7  x-ray colour
//
// A field's goes on with its tint, its scale and number of cells, and two texels for each cell.

const int D_FACING = 3;
const int D_FLAT = 0;
const int D_UPRIGHT = 1;
const int D_LIT = 4;
const int D_PIXEL_ART = 8;
const int D_STANDS_STRAIGHT = 16;
const int D_WRITES_DEPTH = 32;
const int D_TILE = 64;

vec4 D_Texel(sampler2D data, int index) {
    return texelFetch(data, ivec2(index & 1023, index >> 10), 0);
}

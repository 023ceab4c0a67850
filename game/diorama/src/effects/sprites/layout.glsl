// A sprite's instance data, in texels of floats that batch.rs writes. Sprites that look alike
// share one style.
//
//   instance                                style
//   0  foot, the first texel of its style   0  the node's X, emission
//   1  the atlas region in texels, or zero  1  the node's Y, cutoff
//      for a whole page                     2  the node's Z, sway
//   2  bottom, top, depth bias, rank        3  the ground's normal or zero, its height above the foot
//                                           4  x-ray colour
//                                           5  flags, opacity, the first texel of its shader's
//                                              properties, translucency
//
// A field's data goes on with its tint; its scale, number of cells and depth bias between neighbours;
// and four texels a cell: its region, its canvas, the shares of that trimmed from the left, top,
// right and bottom, and the shares of the region that are clear at those sides, which are not drawn.
#include "instance.glsl"

const int D_FACING = 3;
const int D_FLAT = 0;
const int D_UPRIGHT = 1;
const int D_BILLBOARD = 2;
const int D_VERTICAL = 3;
const int D_LIT = 4;
const int D_PIXEL_ART = 8;
const int D_STANDS_STRAIGHT = 16;
const int D_WRITES_DEPTH = 32;
const int D_TILE = 64;
const int D_SOFT = 128;
const int D_CUT_OUT = 256;

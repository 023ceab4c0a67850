// Reads instance data: rows of 1024 texels of floats, as scratch.rs lays them out.
vec4 D_Texel(sampler2D data, int index) {
    return texelFetch(data, ivec2(index & 1023, index >> 10), 0);
}

// After lighting, the tool's depth is squeezed into this share of the range, at the near plane. The
// engine's own particles and glass then fail the depth test on it, and the tool's glass still sorts.
const float D_TOOL_SLICE = 1.0 / 512.0;

// The slice holds distances from 2^-7 to 2^9 metres, in steps of 0.03%, so a tool may have any scale.
float D_SliceDepth(float metres) {
    return clamp((log2(metres) + 7.0) / 16.0, 0.0, 0.999) * D_TOOL_SLICE;
}

float D_SliceDistance(float depth) {
    return exp2(depth / D_TOOL_SLICE * 16.0 - 7.0);
}

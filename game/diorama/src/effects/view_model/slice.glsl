// The share of the depth range that the tool is squeezed into. All of it then lies within 3% of
// the near plane, whatever its size or pose, and keeps 19 of the depth buffer's 24 bits.
const float D_TOOL_SLICE = 1.0 / 32.0;

// A whole vertex shader, for a step that covers the frame at the near plane.
#include "screen.glsl"

void main() {
    D_CoverFrame(0.0);
}

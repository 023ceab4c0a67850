// Writes a sprite to the G-buffer, where the engine lights and shadows it.
#include "fragment.glsl"

layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;
layout(location = 2) out vec4 outAmbient;
layout(location = 3) out vec4 outMaterial;
layout(location = 4) out uint outDecalMask;

void D_WriteGBuffer(vec3 painted) {
    outColor = vec4(D_Tinted(painted), 1.0);
    // The engine reads no alpha here. It tells later steps what this is: 0 for pixel art and 1/3 for
    // painted art, where a mesh has 1.
    outNormal = vec4(D_Normal() * 0.5 + 0.5, (flags & D_PIXEL_ART) != 0 ? 0.0 : 1.0 / 3.0);
    outAmbient = vec4(vec3(D_Emission()), 1.0);
    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
    // The engine's decals land on tiles, and miss other sprites.
    outDecalMask = (flags & D_TILE) != 0 ? 0u : 254u;
}

// The rectangle around a lit character. Its pixels are those where the G-buffer has its depth, so
// these steps read no art, and draw once where its layers overlap.
#ifdef DIORAMA_VERTEX
#include "vertex.glsl"
flat out float lastLayer;
out float acrossBox; // from 0 at its left to 1 at its right

// Grows it by `margin` metres. Call D_ReadSprite first.
void D_PlaceBox(float margin, bool wanted) {
    lastLayer = vertexTexCoord.x;
    acrossBox = vertexColour.x;
    local += (vertexColour.xy * 2.0 - 1.0) * margin;
    D_PlaceSprite(wanted);
}
#else
#include "fragment.glsl"
#include "scene.glsl"
flat in float lastLayer;
in float acrossBox;

// Whether the character has the pixel at `offset` from this one. Call it before any pixel is discarded.
bool D_HasPixel(vec2 offset) {
    vec2 planes = nearnesses * gl_FragCoord.w;
    float depth = D_DepthAmong(planes + dFdx(planes) * offset.x + dFdy(planes) * offset.y);
    float which = (depth - D_SceneDepth(gl_FragCoord.xy + offset)) / D_LayerStep(depth);
    float slack = offset == vec2(0.0) ? 0.5 : 2.0;
    return which > layer - slack && which < lastLayer + slack;
}

// The character has replaced the depth of what is behind it. This is the further of the depths on
// either side of it, which is a wall's if it stands before one. Call it before any pixel is discarded.
float D_DepthBehind() {
    float width = 1.0 / max(dFdx(acrossBox), 1e-4);
    vec2 sides = gl_FragCoord.x + (vec2(0.0, 1.0) - acrossBox) * width + vec2(-1.0, 1.0);
    sides = clamp(sides, 0.0, D_FrameSize().x - 1.0);
    return max(D_SceneDepth(vec2(sides.x, gl_FragCoord.y)), D_SceneDepth(vec2(sides.y, gl_FragCoord.y)));
}
#endif

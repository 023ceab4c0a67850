// The rectangle around a lit character. Its pixels are those where the G-buffer has its depth, so
// these steps read no art, and draw once where its layers overlap.
#ifdef DIORAMA_VERTEX
#include "vertex.glsl"
flat out float lastLayer;

// Grows it by `margin` metres. Call D_ReadSprite first.
void D_PlaceBox(float margin, bool wanted) {
    lastLayer = vertexTexCoord.x;
    local += (vertexColour.xy * 2.0 - 1.0) * margin;
    D_PlaceSprite(wanted);
}
#else
#include "fragment.glsl"
#include "scene.glsl"
flat in float lastLayer;

// Whether the character has the pixel at `offset` from this one. Call it before any pixel is discarded.
bool D_HasPixel(vec2 offset) {
    vec3 at = point + dFdx(point) * offset.x + dFdy(point) * offset.y;
    float depth = D_SurfaceDepth(D_SurfaceAt(at, plane));
    float which = (depth - D_SceneDepth(gl_FragCoord.xy + offset)) / D_LayerStep(depth);
    float slack = offset == vec2(0.0) ? 0.5 : 2.0;
    return which > layer - slack && which < lastLayer + slack;
}
#endif

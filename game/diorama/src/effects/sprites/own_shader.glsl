// What a user's `.spriteshader` sees. Its text follows ours, and ends with D_RunShader.
#ifdef SNIPPET
in vec2 fromPivot;
// The pivot in the world, and the first texel of the sprite's properties.
flat in vec4 pivotAndProperties;

struct Pixel {
    vec3 colour;    // sRGB, before the tint
    float alpha;
    float emission; // as a multiple of the colour
    vec2 uv;        // from (0, 0) at the top left of a card's frame, or of a rig's page, to (1, 1)
    vec2 texel;     // in the atlas
    vec2 position;  // in metres right of and above the pivot
    float height;   // from 0 at the sprite's bottom to 1 at its top
    vec3 pivot;     // in the world
    float time;     // in seconds
};

// The art as painted, `offset` texels right of and below this pixel. It is clear beyond the frame.
vec4 artAt(vec2 offset) {
    vec2 at = texel + offset;
    bool inside = at == clamp(at, region.xy, region.zw);
    return inside ? D_SampleNear(art, at, vec2(0.0), region, batch.premultiplied) : vec4(0.0);
}

vec4 D_Property(int index) {
    return D_Texel(dioramaInstances, int(pivotAndProperties.w) + index);
}

void D_RunShader(inout Pixel pixel);

float shadedEmission;

vec4 D_Shaded(vec4 painted) {
    vec2 uv = (texel - region.xy) / (region.zw - region.xy);
    Pixel pixel = Pixel(
        painted.rgb, painted.a, D_PaintedEmission(),
        uv, texel, fromPivot, inOwnHeights.y, pivotAndProperties.xyz, dioramaView.time
    );
    D_RunShader(pixel);
    shadedEmission = max(pixel.emission, 0.0);
    return clamp(vec4(pixel.colour, pixel.alpha), 0.0, 1.0);
}

float D_Emission() {
    return shadedEmission;
}
#else
vec4 D_Shaded(vec4 painted) {
    return painted;
}

float D_Emission() {
    return D_PaintedEmission();
}
#endif

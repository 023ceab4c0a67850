// FXAA, after Timothy Lottes's paper. It reads the linear frame, and so is one step with the grade.

// The square root is near enough to the brightness that the eye sees.
float D_Luma(vec3 light) {
    return sqrt(S_Luminance(light) * grade.exposure);
}

float D_LumaAt(vec2 at) {
    return D_Luma(textureLod(source, at, 0.0).rgb);
}

// Less than this is no edge.
float D_LeastContrast(float luma) {
    return max(0.06, 0.16 * luma);
}

// Follows an edge from `at`. Returns how many pixels away it ends, and how the luma there differs
// from the edge's. Four reads at once take less time than two in turn, so it is no loop.
vec2 D_EdgeEnd(vec2 at, vec2 along, float edgeLuma, float contrast) {
    const vec4 AWAY = vec4(1.0, 2.0, 4.0, 9.0);
    vec4 off = vec4(D_LumaAt(at + along * AWAY.x), D_LumaAt(at + along * AWAY.y), D_LumaAt(at + along * AWAY.z), D_LumaAt(at + along * AWAY.w)) - edgeLuma;
    bvec4 ends = greaterThan(abs(off), vec4(0.25 * contrast));
    return ends.x ? vec2(AWAY.x, off.x) : ends.y ? vec2(AWAY.y, off.y) : ends.z ? vec2(AWAY.z, off.z) : vec2(AWAY.w, off.w);
}

// A sprite's normal has an alpha of 0 if it is pixel art, and so has the sky's. See g_buffer.glsl.
bool D_IsPixelArt(ivec2 pixel) {
    return all(lessThan(vec2(texelFetch(normals, pixel, 0).a, texelFetch(gBufferDepth, pixel, 0).r), vec2(0.1, 1.0)));
}

// The pixel at `uv`, whose colour is `light`, blended across any edge that it lies on.
vec3 D_Antialiased(vec3 light, vec2 uv) {
    vec2 x = vec2(dFdx(uv.x), 0.0), y = vec2(0.0, dFdy(uv.y));
    float own = D_Luma(light);
    // Most pixels are on no edge. Two filtered reads show that, since each side is a quarter of one.
    vec2 quarters = vec2(D_LumaAt(uv - 0.5 * (x + y)), D_LumaAt(uv + 0.5 * (x + y)));
    if (all(lessThan(abs(quarters - own), vec2(0.25 * D_LeastContrast(own))))) return light;
    if (D_IsPixelArt(ivec2(gl_FragCoord.xy))) return light;

    vec4 sides = vec4(D_LumaAt(uv - x), D_LumaAt(uv + x), D_LumaAt(uv - y), D_LumaAt(uv + y));
    vec2 highs = max(sides.xy, sides.zw), lows = min(sides.xy, sides.zw);
    float highest = max(own, max(highs.x, highs.y)), range = highest - min(own, min(lows.x, lows.y));
    if (range < D_LeastContrast(highest)) return light;

    // The left two and the right two, each from the bottom up.
    vec4 corners = vec4(D_LumaAt(uv - x - y), D_LumaAt(uv - x + y), D_LumaAt(uv + x - y), D_LumaAt(uv + x + y));
    vec3 overRows = vec3(corners.xz + corners.yw - 2.0 * sides.xy, 2.0 * (sides.z + sides.w - 2.0 * own));
    vec3 overColumns = vec3(corners.xy + corners.zw - 2.0 * sides.zw, 2.0 * (sides.x + sides.y - 2.0 * own));
    bool isLevel = dot(abs(overRows), vec3(1.0)) >= dot(abs(overColumns), vec3(1.0));
    vec2 rises = (isLevel ? sides.zw : sides.xy) - own;
    bool isBefore = abs(rises.x) >= abs(rises.y);
    float rise = isBefore ? rises.x : rises.y;
    vec2 along = isLevel ? x : y, across = (isLevel ? y : x) * (isBefore ? -1.0 : 1.0);

    vec2 first = D_EdgeEnd(uv + 0.5 * across, -along, own + 0.5 * rise, abs(rise));
    vec2 last = D_EdgeEnd(uv + 0.5 * across, along, own + 0.5 * rise, abs(rise));
    vec2 nearer = first.x < last.x ? first : last;
    // Only the side of a stair that the true edge cuts is blended, and most at the step.
    float stair = nearer.y * rise > 0.0 ? 0.5 - nearer.x / (first.x + last.x) : 0.0;
    float alone = smoothstep(0.0, range, abs(dot(2.0 * sides + corners, vec4(1.0 / 12.0)) - own));
    return textureLod(source, uv + across * max(stair, 0.5 * alone * alone), 0.0).rgb;
}

// Smooth noise from 0 to 1, with a feature about every unit.

// The values at the four corners of the cell that holds `at`.
vec4 D_NoiseCorners(vec2 at) {
    return texelFetch(dioramaNoise, ivec2(floor(at)) & 255, 0);
}

float D_Noise(vec2 at) {
    vec4 corners = D_NoiseCorners(at);
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    vec2 rows = mix(corners.xz, corners.yw, t.x);
    return mix(rows.x, rows.y, t.y);
}

// Its gradient, and then the noise.
vec3 D_NoiseSlope(vec2 at) {
    vec4 corners = D_NoiseCorners(at);
    vec2 within = fract(at), t = smoothstep(0.0, 1.0, within);
    vec2 rows = mix(corners.xz, corners.yw, t.x), columns = mix(corners.xy, corners.zw, t.y);
    vec2 gradient = vec2(columns.y - columns.x, rows.y - rows.x) * 6.0 * within * (1.0 - within);
    return vec3(gradient, mix(rows.x, rows.y, t.y));
}

// Turning each octave by this hides the noise's grid.
const mat2 D_NOISE_TURN = mat2(0.8, 0.6, -0.6, 0.8);

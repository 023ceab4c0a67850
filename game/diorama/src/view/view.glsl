// The render camera, and the camera that billboards face. A "point" is a position measured from
// `origin`, which is where the billboard camera is. The observer at `eye` is the same camera,
// except in a shadow map and with `Stage::frozen_camera`.

const vec3 D_UP = vec3(0.0, 1.0, 0.0);
// A few steps of a 24-bit depth buffer.
const float D_DEPTH_STEP = 2.4e-7;

// How far, in pixels, two drawings of one plane may lie apart because their vertices are snapped.
// Chromium's software driver snaps to a sixteenth of a pixel, the least that OpenGL ES allows.
#ifdef GL_ES
const float D_SNAPPING = 0.08;
#else
const float D_SNAPPING = 0.02;
#endif

vec4 D_Clip(vec3 point) {
    return dioramaView.toClip * vec4(point, 1.0);
}

// What the depth buffer holds for a point. Behind the eye, that is nearer than anything.
float D_Depth(vec3 point) {
    vec4 clip = D_Clip(point);
    return clip.w > 0.0 ? clip.z / clip.w * 0.5 + 0.5 : 0.0;
}

vec3 D_PointOfClip(vec4 clip) {
    return (dioramaView.fromClip * vec4(clip.xy, dioramaView.orthographic ? clip.z : clip.w, 1.0)).xyz;
}

vec3 D_PointOfDepth(vec2 uv, float depth) {
    return S_UnProject(vec3(uv, depth), dioramaView.fromNdc);
}

// The observer's line of sight through a point.
vec3 D_Ray(vec3 point) {
    return dioramaView.orthographic ? dioramaView.forward : normalize(point - dioramaView.eye);
}

// The same, for the billboard camera.
vec3 D_BillboardRay(vec3 point) {
    return dioramaView.billboardOrthographic ? -dioramaView.back : normalize(point);
}

// A direction over the ground that is to the right in that camera's picture.
vec3 D_LevelRight() {
    return cross(dioramaView.ahead, D_UP);
}

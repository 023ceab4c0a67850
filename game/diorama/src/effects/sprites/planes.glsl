// The planes from which a sprite takes its depth. A plane is its normal and its offset.
#include "view.glsl"

const float D_NEVER = 1e9;

vec4 D_Plane(vec3 normal, vec3 through) {
    return vec4(normal, -dot(normal, through));
}

// The plane on which a sprite stands: straight up from its foot, and square to the camera's
// heading. It leans back only where it must: so that no line of sight runs along it, and to lie
// down under a top-down camera.
vec4 D_UprightPlane(vec3 foot) {
    vec3 ray = D_BillboardRay(foot);
    float steepness = atan(-ray.y, dot(ray, dioramaView.ahead));
    float lean = clamp(steepness - radians(80.0), dioramaView.leans.x, dioramaView.leans.y);
    return D_Plane(D_UP * sin(lean) - dioramaView.ahead * cos(lean), foot);
}

// How far along `ray` from `point` a plane is met. The point may be past it.
float D_Meet(vec3 point, vec3 ray, vec4 plane) {
    float closing = dot(ray, plane.xyz);
    return abs(closing) > 1e-5 ? -dot(plane, vec4(point, 1.0)) / closing : D_NEVER;
}

// The same, for a plane that counts only when it is seen from the front.
float D_MeetFront(vec3 point, vec3 ray, vec4 plane) {
    bool seen = dot(ray, plane.xyz) < 0.0 && (dioramaView.orthographic || dot(plane, vec4(dioramaView.eye, 1.0)) > 0.0);
    return seen ? D_Meet(point, ray, plane) : D_NEVER;
}

// How far along `ray` a point of a sprite's picture moves to reach the surface that it sorts by:
// its own plane or the ground, whichever the eye meets first.
float D_ToSurface(vec3 point, vec3 ray, vec4 plane, vec4 ground) {
    float along = min(D_MeetFront(point, ray, plane), D_MeetFront(point, ray, ground));
    return along < D_NEVER ? along : 0.0;
}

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

// The metres along `ray` by which a depth bias, which is measured along the view, moves a point.
float D_BiasAlong(vec3 ray, float bias) {
    return bias / max(dot(ray, dioramaView.forward), 0.25);
}

// A surface's "nearness" is 1 / its distance along the view or, to an orthographic eye, that distance
// negated. Across a plane it is linear in the picture, so a sprite's vertices can work it out for each
// of its planes, and a pixel need only take the greater.
//
// This is the nearness of `plane` behind `point`, times the point's clip w; or `unseen` from its back.
float D_Nearness(vec3 point, vec4 plane, float unseen) {
    vec3 sight = point - dioramaView.eye;
    if (dioramaView.orthographic) {
        float closing = dot(dioramaView.forward, plane.xyz);
        return closing < -1e-5 ? dot(plane, vec4(point, 1.0)) / closing - dot(sight, dioramaView.forward) : unseen;
    }
    float clearance = dot(plane, vec4(dioramaView.eye, 1.0));
    return clearance > 1e-5 ? -dot(sight, plane.xyz) / clearance : unseen;
}

// The depth of a surface that is brought `bias` metres nearer.
float D_DepthOfNearness(float nearness, float bias) {
    nearness = dioramaView.orthographic ? nearness + bias : nearness / max(1.0 - bias * nearness, 1e-6);
    return dioramaView.depthOf.x + dioramaView.depthOf.y * nearness;
}

(
    name: "Diorama effect",
    resources: [
        (
            name: "dioramaOwner",
            kind: PropertyGroup([
                (name: "foot", kind: Vector3()),
                (name: "groundNormal", kind: Vector3()),
                (name: "lift", kind: Float()),
                (name: "standsStraight", kind: Bool()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "Effect",
            vertex_shader: r#"
                #include <host>
                #include "view.glsl"
                out vec3 dioramaPoint;
                void main() {
                    hostMain();
                    dioramaPoint = D_PointOfClip(gl_Position);
                }
            "#,
            fragment_shader: r#"
                // Soft particles compare their own depth with the scene's: give them the new one.
                vec4 dioramaFragCoord;
                #include <host> gl_FragCoord=dioramaFragCoord
                #include "stance.glsl"
                in vec3 dioramaPoint;
                void main() {
                    // What is further than this behind the figure's picture, in metres, stays behind.
                    const float REACH = 0.4;
                    vec3 ray = D_Ray(dioramaPoint);
                    vec4 leaning = D_Plane(dioramaView.back, dioramaOwner.foot);
                    vec4 standing = dioramaOwner.standsStraight ? D_UprightPlane(dioramaOwner.foot) : leaning;
                    vec4 ground = D_Plane(dioramaOwner.groundNormal, dioramaOwner.foot);
                    float along = D_ToSurface(dioramaPoint, ray, standing, ground) - dioramaOwner.lift;
                    bool behind = max(D_Meet(dioramaPoint, ray, leaning), D_Meet(dioramaPoint, ray, standing)) < -REACH;

                    dioramaFragCoord = gl_FragCoord;
                    if (along < 0.0 && !behind) dioramaFragCoord.z = D_Depth(dioramaPoint + ray * along);
                    hostMain();
                    gl_FragDepth = dioramaFragCoord.z;
                }
            "#,
        ),
    ],
)

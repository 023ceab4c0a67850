(
    name: "Diorama sprite's child",
    resources: [
        (
            name: "dioramaOwner",
            kind: PropertyGroup([
                (name: "foot", kind: Vector3()),
                (name: "groundNormal", kind: Vector3()),
                (name: "depthBias", kind: Float()),
                (name: "standsStraight", kind: Bool()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "InFront",
            vertex_shader: r#"
                #include <base>
                #include "view.glsl"
                out vec3 dioramaPoint;
                void main() {
                    baseMain();
                    dioramaPoint = D_PointOfClip(gl_Position);
                }
            "#,
            fragment_shader: r#"
                // Soft particles compare their own depth with the scene's: give them the new one.
                vec4 dioramaFragCoord;
                #include <base> gl_FragCoord=dioramaFragCoord
                #include "planes.glsl"
                in vec3 dioramaPoint;
                void main() {
                    // What is further than this behind the sprite's picture, in metres, stays behind.
                    const float REACH = 0.4;
                    vec3 ray = D_Ray(dioramaPoint);
                    vec4 leaning = D_Plane(dioramaView.back, dioramaOwner.foot);
                    vec4 standing = dioramaOwner.standsStraight ? D_UprightPlane(dioramaOwner.foot) : leaning;
                    vec4 ground = D_Plane(dioramaOwner.groundNormal, dioramaOwner.foot);
                    float along = D_ToSurface(dioramaPoint, ray, standing, ground) - dioramaOwner.depthBias;
                    bool behind = max(D_Meet(dioramaPoint, ray, leaning), D_Meet(dioramaPoint, ray, standing)) < -REACH;

                    dioramaFragCoord = gl_FragCoord;
                    if (along < 0.0 && !behind) dioramaFragCoord.z = D_Depth(dioramaPoint + ray * along);
                    baseMain();
                    gl_FragDepth = dioramaFragCoord.z;
                }
            "#,
        ),
    ],
)

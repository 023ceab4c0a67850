(
    name: "Diorama tool",
    resources: [
        (
            name: "dioramaLens",
            kind: PropertyGroup([
                (name: "zoom", kind: Vector2()),
                (name: "shift", kind: Vector2()),
                // The camera's depth at a distance is x + y / distance.
                (name: "depthOf", kind: Vector2()),
                // See buried.rs.
                (name: "reach", kind: Float()),
                (name: "pull", kind: Float()),
                (name: "close", kind: Float()),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            // The base shader runs for the pixels that it discards. The tool's near plane is so near
            // that the depth which it gives a part lies far behind the camera's depth of that part.
            name: "Mask",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include <base> no-outputs
                #include "lens.glsl"
                void main() {
                    baseMain();
                    #ifdef BASE_WRITES_DEPTH
                    gl_FragDepth = 1.0;
                    #endif
                }
            "#,
        ),
        (
            name: "Colour",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    #ifndef UNCUT
                    gl_FragDepth = D_RealDepth(D_Distance());
                    #endif
                    #ifdef BASE_WRITES_DECAL_MASK
                    outDecalMask = 255u; // a layer that the world's decals do not use
                    #endif
                }
            "#,
        ),
        (
            // A caster of the world. The nearer it is, the more it is pulled towards the eye, which keeps
            // the tool clear of its blurred shadow and its ambient occlusion. The pull is a scale in depth,
            // about the tool's reach, so the vertices can make it and pixels off the mask cost nothing.
            name: "Buried",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    #ifdef CLOSE
                    float far = dioramaLens.close;
                    gl_Position.z = (gl_Position.w * (far + D_TOOL_NEAR) - 2.0 * far * D_TOOL_NEAR) / (far - D_TOOL_NEAR);
                    #else
                    float atReach = 2.0 * (dioramaLens.depthOf.x + dioramaLens.depthOf.y / dioramaLens.reach) - 1.0;
                    gl_Position.z = mix(atReach * gl_Position.w, gl_Position.z, dioramaLens.pull);
                    #endif
                }
            "#,
            fragment_shader: r#"
                #include <base> no-outputs
                #include "lens.glsl"
                void main() {
                    baseMain();
                    #if defined(CLOSE) || defined(BASE_WRITES_DEPTH)
                    float nearness = max(dioramaLens.reach / D_Distance(), 1.0);
                    gl_FragDepth = D_RealDepth(dioramaLens.reach / mix(1.0, nearness, dioramaLens.pull));
                    #endif
                }
            "#,
        ),
        (
            name: "Guard",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include <base> no-outputs
                #include "lens.glsl"
                void main() {
                    baseMain();
                    gl_FragDepth = D_SliceDepth(D_Distance());
                }
            "#,
        ),
        (
            name: "Forward",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                // Soft particles compare their own depth with the scene's: put them before all of it.
                vec4 dioramaToolCoord;
                #include <base> gl_FragCoord=dioramaToolCoord
                #include "lens.glsl"
                void main() {
                    dioramaToolCoord = vec4(gl_FragCoord.xy, 0.0, gl_FragCoord.w);
                    baseMain();
                    // A little nearer, so that what lies on a part is not hidden by it.
                    gl_FragDepth = D_SliceDepth(D_Distance() * 0.999);
                }
            "#,
        ),
        (
            // Into the glow buffer, which is half the frame's size.
            name: "Glow",
            vertex_shader: r#"
                #include <base>
                #include "lens.glsl"
                void main() {
                    baseMain();
                    D_ThroughLens();
                }
            "#,
            fragment_shader: r#"
                #include <base>
                #include "lens.glsl"
                #include "scene.glsl"
                void main() {
                    baseMain();
                    if (D_SliceDepth(D_Distance() * 0.9) > D_SceneDepth(gl_FragCoord.xy * 2.0)) discard;
                }
            "#,
        ),
    ],
)

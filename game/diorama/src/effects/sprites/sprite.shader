(
    name: "Diorama sprite",
    resources: [
        (name: "art", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalMap", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "emissionMap", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "cards", kind: Texture(kind: Sampler2D, fallback: Black), binding: 3),
        (
            name: "batch",
            kind: PropertyGroup([
                (name: "fieldInstance", kind: Int(value: -1)),
                (name: "premultiplied", kind: Bool()),
                (name: "additive", kind: Bool()),
                (name: "multiplies", kind: Bool()),
                (name: "hasNormalMap", kind: Bool()),
                (name: "hasEmissionMap", kind: Bool()),
                (name: "hasStatus", kind: Bool()),
            ]),
            binding: 0,
        ),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
        (name: "dioramaShadow", kind: PropertyGroup([(name: "bias", kind: Float())]), binding: 2),
    ],
    passes: [
        (
            // Into the G-buffer, at its upright depth, where the engine lights and shadows it.
            name: "Cutout",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                void main() {
                    vec4 painted = D_Art();
                    if (D_IsCutAway(painted.a * tint.a)) discard;
                    outColor = vec4(painted.rgb, 1.0);
                    if (any(lessThan(tint.rgb, vec3(0.999)))) {
                        outColor = S_LinearToSRGB(S_SRGBToLinear(outColor) * vec4(tint.rgb, 1.0));
                    }
                    // The engine reads no alpha here. It tells post.shader what this is: 0 for pixel
                    // art and 1/3 for painted art, where a mesh has 1.
                    outNormal = vec4(D_Normal() * 0.5 + 0.5, (flags & D_PIXEL_ART) != 0 ? 0.0 : 1.0 / 3.0);
                    outAmbient = vec4(vec3(D_Emission()), 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    // The engine's decals land on tiles, and miss sprites.
                    outDecalMask = (flags & D_TILE) != 0 ? 0u : 254u;
                    gl_FragDepth = D_SurfaceDepth(D_Surface());
                }
            "#,
        ),
        (
            // Over a lit cut-out: its own colours if it is unlit, and its status.
            name: "Overlay",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite((flags & D_LIT) == 0 || batch.hasStatus);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "scene.glsl"
                #include "status.glsl"
                out vec4 colour;
                void main() {
                    vec4 albedo = D_Albedo();
                    // Tighter than D_IsInGBuffer: the next sort order is only two steps away.
                    bool shows = abs(D_SurfaceDepth(D_Surface()) - D_SceneDepth(gl_FragCoord.xy)) < 1.25 * D_DEPTH_STEP;
                    if (!shows || D_IsCutAway(albedo.a)) discard;
                    colour = (flags & D_LIT) == 0 ? vec4(albedo.rgb, 1.0) : vec4(0.0);
                    if (batch.hasStatus) {
                        vec4 status = D_Status(inOwnHeights);
                        colour = status + colour * (1.0 - status.a);
                    }
                }
            "#,
        ),
        (
            // A tile. Its picture lies on its own plane, so no plane need be met.
            name: "GroundStencil",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "scene.glsl"
                void main() {
                    float depth = D_SurfaceDepth(point - D_Ray(point) * amounts.z);
                    if (!D_IsInGBuffer(gl_FragCoord.xy, depth)) discard;
                }
            "#,
        ),
        (
            // The card, and a rim where it meets a mesh, which would otherwise pass for a crease.
            name: "NoOutline",
            vertex_shader: r#"
                #include "vertex.glsl"
                #include "rim.glsl"
                void main() {
                    D_ReadSprite();
                    local += sign(inOwnHeights - vec2(0.0, 0.5)) * D_OutlineReach(foot);
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "rim.glsl"
                void main() {
                    vec2 near = fwidth(texel) * 4.0 * D_OutlineReachInPixels();
                    vec3 surface = D_Surface();
                    float gap = distance(surface, D_ScenePoint(gl_FragCoord.xy));
                    // A floor seen at a low angle covers more ground in each pixel.
                    float stretch = 1.0 / clamp(1.5 * abs(D_Ray(surface).y), 0.15, 1.0);
                    if (gap > (D_JUMP + 2.0) * stretch * D_OutlineReach(surface)) discard;
                    if (gap > 0.01 && D_Sample(art, texel, near, region, false).a == 0.0) discard;
                }
            "#,
        ),
        (
            name: "Blended",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "clouds.glsl"
                #include "lights.glsl"
                #include "status.glsl"
                out vec4 colour;
                void main() {
                    vec4 albedo = D_Albedo();
                    if (albedo.a < 0.002) discard;
                    vec3 surface = D_Surface();
                    vec3 light = albedo.rgb;
                    if (D_LIGHTING && (flags & D_LIT) != 0 && !batch.multiplies) {
                        light = D_Light(albedo.rgb, surface, D_Normal()) + albedo.rgb * D_Emission();
                        light = min(light, 1.0) * D_CloudShade(surface);
                    }
                    if (D_EXTRAS && batch.hasStatus && !batch.multiplies) {
                        vec4 status = D_Status(inOwnHeights);
                        light = status.rgb + light * (1.0 - status.a);
                    }
                    colour = vec4(min(light, 1.0), batch.additive ? 0.0 : 1.0) * albedo.a;
                    gl_FragDepth = D_SurfaceDepth(surface);
                }
            "#,
        ),
        (
            // Where a blended sprite shows, the depth of its picture, which leans as particles do.
            name: "Depth",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite((flags & D_WRITES_DEPTH) != 0);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "scene.glsl"
                void main() {
                    float scene = D_SceneDepth(gl_FragCoord.xy);
                    if (D_Albedo().a < 0.5 || D_SurfaceDepth(D_Surface()) > scene) discard;
                    gl_FragDepth = min(D_SurfaceDepth(D_SurfaceOn(D_Plane(dioramaView.back, point))), scene);
                }
            "#,
        ),
        (
            name: "Xray",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(xray.a > 0.0);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "scene.glsl"
                out vec4 colour;
                void main() {
                    if (D_Albedo().a < 0.5 || D_SurfaceDepth(D_Surface()) <= D_SceneDepth(gl_FragCoord.xy)) discard;
                    colour = vec4(xray.rgb, 1.0) * xray.a;
                }
            "#,
        ),
        (
            // Into the glow buffer, which is smaller than the frame and has no depth of its own.
            name: "Glow",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(amounts.x > 0.0);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "scene.glsl"
                out vec4 colour;
                void main() {
                    vec4 albedo = D_Albedo();
                    vec3 surface = D_Surface();
                    vec3 slack = D_Ray(point) * (0.02 + 2.0 * length(fwidth(surface)));
                    vec4 clip = D_Clip(point);
                    vec2 pixel = (clip.xy / clip.w * 0.5 + 0.5) * D_FrameSize();
                    if (D_SurfaceDepth(surface - slack) > D_SceneDepth(pixel)) discard;
                    colour = vec4(albedo.rgb * albedo.a * D_Emission(), 0.0);
                }
            "#,
        ),
        (
            // See shadow.glsl. A sun's rays are parallel, so its gaps can be interpolated.
            name: "SunShadow",
            vertex_shader: r#"
                #include "vertex.glsl"
                #include "shadow.glsl"
                out vec4 gaps;
                out float acrossMap; // in metres along the map's longer side
                flat out float depthPerMetre;
                void main() {
                    D_PlaceCaster();
                    mat3 rows = transpose(mat3(dioramaView.toClip));
                    gaps = D_Gaps(point, plane, amounts.z, ground);
                    acrossMap = gl_Position.x / min(length(rows[0]), length(rows[1]));
                    depthPerMetre = 0.5 * length(rows[2]);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "shadow.glsl"
                in vec4 gaps;
                in float acrossMap;
                flat in float depthPerMetre;
                void main() {
                    float shadowTexel = dFdx(acrossMap);
                    if (D_CastsNothing()) discard;
                    gl_FragDepth = gl_FragCoord.z + D_Push(gaps, shadowTexel) * depthPerMetre;
                }
            "#,
        ),
        (
            name: "LampShadow",
            vertex_shader: r#"
                #include "vertex.glsl"
                #include "shadow.glsl"
                void main() { D_PlaceCaster(); }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "shadow.glsl"
                #ifdef PASS_PointShadow
                layout(location = 0) out float range;
                #endif
                void main() {
                    vec3 ray = D_Ray(point);
                    float shadowTexel = max(length(cross(dFdx(point), ray)), length(cross(dFdy(point), ray)));
                    if (D_CastsNothing()) discard;
                    vec3 caster = point + ray * D_Push(D_Gaps(point, plane, amounts.z, ground), shadowTexel);
                    gl_FragDepth = D_Depth(caster);
                    #ifdef PASS_PointShadow
                    range = distance(caster, dioramaView.eye);
                    #endif
                }
            "#,
        ),
        (
            // Its vertices are already in world space, and have no instance data.
            name: "Picking",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texel;
                void main() {
                    texel = vertexTexCoord;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texel;
                out vec4 colour;
                void main() {
                    if (texelFetch(art, min(ivec2(texel), textureSize(art, 0) - 1), 0).a < 0.5) discard;
                    colour = vec4(1.0);
                }
            "#,
        ),
    ],
)

(
    name: "Diorama sprite",
    resources: [
        (name: "art", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalMap", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "emissionMap", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "cards", kind: Texture(kind: Sampler2D, fallback: Black), binding: 3),
        (name: "mipmaps", kind: Texture(kind: Sampler2D, fallback: Black), binding: 4),
        (
            name: "batch",
            kind: PropertyGroup([
                // The size of their first level, and 1 / that of their texture. Zero without mipmaps.
                (name: "mipmapSizes", kind: Vector4()),
                (name: "fieldInstance", kind: Int(value: -1)),
                (name: "firstLight", kind: Int()),
                (name: "endOfLights", kind: Int()),
                (name: "premultiplied", kind: Bool()),
                (name: "checkered", kind: Bool()),
                (name: "additive", kind: Bool()),
                (name: "multiplies", kind: Bool()),
                (name: "hasNormalMap", kind: Bool()),
                (name: "hasEmissionMap", kind: Bool()),
                (name: "hasStatus", kind: Bool()),
            ]),
            binding: 0,
        ),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 1),
        (
            name: "dioramaShadow",
            kind: PropertyGroup([
                // The sides of the camera's view, and the height of the scene's lowest surface. See shadows.rs.
                (name: "sides", kind: Vector4Array(value: [], max_len: 6)),
                (name: "lowest", kind: Float()),
                (name: "bias", kind: Float()),
            ]),
            binding: 2,
        ),
    ],
    passes: [
        (
            // Into the G-buffer, at its upright depth, where the engine lights and shadows it.
            name: "Cutout",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_LetLightThrough();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "g_buffer.glsl"
                void main() {
                    vec4 painted = D_Art();
                    if (D_IsCutAway(painted.a * tint.a * opacity)) discard;
                    D_WriteGBuffer(painted.rgb);
                    #ifndef PLANAR
                    gl_FragDepth = D_CutoutDepth();
                    #endif
                }
            "#,
        ),
        (
            // What "Cutout" leaves of a blended field. The G-buffer holds sRGB, so this blends as Tiled does.
            name: "Soft",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_LetLightThrough();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "g_buffer.glsl"
                void main() {
                    vec4 painted = D_Art();
                    float alpha = painted.a * tint.a;
                    if (alpha < D_CLEAR || !D_IsCutAway(alpha)) discard;
                    D_WriteGBuffer(painted.rgb);
                    // What stands only colours the surface behind it.
                    float surface = (flags & D_TILE) != 0 ? alpha : 0.0;
                    outColor *= alpha;
                    outNormal = vec4(outNormal.rgb, 1.0) * surface;
                    outAmbient *= surface;
                    outMaterial *= surface;
                    outDecalMask = 0u;
                    #ifndef PLANAR
                    gl_FragDepth = D_CutoutDepth();
                    #endif
                }
            "#,
        ),
        (
            // The opaque pixels of a lit character.
            name: "Core",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_LetLightThrough();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #define NO_CUTOUTS
                #include "g_buffer.glsl"
                void main() {
                    vec4 painted = D_Art();
                    float alpha = painted.a * tint.a;
                    gl_FragDepth = D_LayerDepth(layer);
                    if (alpha < D_OPAQUE || opacity < 1.0 && !D_IsCharactersPixel(gl_FragCoord.xy)) discard;
                    D_WriteGBuffer(painted.rgb);
                }
            "#,
        ),
        (
            // Its share of the soft ones.
            name: "Rim",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_LetLightThrough();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #define NO_CUTOUTS
                #include "g_buffer.glsl"
                void main() {
                    vec4 painted = D_Art();
                    float alpha = painted.a * tint.a;
                    gl_FragDepth = D_LayerDepth(layer);
                    if (alpha < D_CLEAR || !D_IsCharactersPixel(gl_FragCoord.xy)) discard;
                    D_WriteGBuffer(painted.rgb);
                }
            "#,
        ),
        (
            // Paints its layers in order, on those pixels. An alpha of 0 leaves the other buffers as they are.
            name: "Layers",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PassOwnDepth();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #define NO_CUTOUTS
                #include "g_buffer.glsl"
                void main() {
                    vec4 painted = D_Art();
                    float alpha = painted.a * tint.a;
                    if (alpha < D_CLEAR || opacity < 1.0 && !D_IsCharactersPixel(gl_FragCoord.xy)) alpha = 0.0;
                    outColor = vec4(D_Tinted(painted.rgb), 1.0) * alpha;
                    outNormal = outAmbient = outMaterial = vec4(0.0);
                    outDecalMask = 254u;
                }
            "#,
        ),
        (
            // A lit character's status.
            name: "BoxStatus",
            vertex_shader: r#"
                #include "box.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceBox(0.01, true);
                }
            "#,
            fragment_shader: r#"
                #include "box.glsl"
                #include "status.glsl"
                out vec4 colour;
                void main() {
                    if (!D_HasPixel(vec2(0.0))) discard;
                    colour = D_Status(inOwnHeights);
                }
            "#,
        ),
        (
            // A lit character, and the pixels beside it that would pass for a crease.
            name: "BoxNoOutline",
            vertex_shader: r#"
                #include "box.glsl"
                #include "rim.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceBox(D_OutlineReach(foot), true);
                }
            "#,
            fragment_shader: r#"
                #include "box.glsl"
                #include "rim.glsl"
                void main() {
                    vec4 across, along;
                    D_OutlineOffsets(across, along);
                    bool masked = D_HasPixel(vec2(0.0));
                    for (int i = 0; i < 8; ++i) {
                        vec2 offset = vec2(across[i / 2], along[i / 2]) * float(1 - i % 2 * 2);
                        bool beside = D_HasPixel(offset);
                        masked = masked || beside && !D_Jumps(gl_FragCoord.xy, offset);
                    }
                    if (!masked) discard;
                }
            "#,
        ),
        (
            // Replaces a lit character's upright depth with its picture's, for particles to sort against.
            // One that is fading keeps the upright one, which sorts it with glass.
            name: "BoxDepth",
            vertex_shader: r#"
                #include "box.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceBox(0.01, (flags & D_WRITES_DEPTH) != 0 && opacity == 1.0);
                }
            "#,
            fragment_shader: r#"
                #include "box.glsl"
                void main() {
                    float behind = D_DepthBehind();
                    if (!D_HasPixel(vec2(0.0))) discard;
                    gl_FragDepth = max(min(D_LeaningDepth(), behind), D_SceneDepth(gl_FragCoord.xy));
                }
            "#,
        ),
        (
            // For resolve.shader. Red is how much of a pixel characters cover, and green is whether one
            // of them has it whole.
            name: "Coverage",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #define NO_CUTOUTS
                #include "fragment.glsl"
                #include "scene.glsl"
                out vec4 coverage;
                void main() {
                    bool hidden = D_LayerDepth(layer + 0.5) > D_SceneDepth(gl_FragCoord.xy);
                    float alpha = D_ArtUnless(hidden).a * tint.a;
                    if (alpha < (batch.checkered ? D_CLEAR : D_OPAQUE)) discard;
                    if (alpha >= D_OPAQUE) alpha = 1.0;
                    coverage = vec4(max(opacity * alpha, D_CLEAR), float(opacity * alpha == 1.0), 0.0, alpha);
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
                    bool shows = abs(D_CutoutDepth() - D_SceneDepth(gl_FragCoord.xy)) < 1.25 * D_DEPTH_STEP;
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
            // Where the G-buffer has a tile, which the depth test finds.
            name: "GroundStencil",
            vertex_shader: r#"
                #include "circles.glsl"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(D_IsNearDecal(D_Middle(), reach));
                }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            // The card, and a rim where it meets a mesh, which would otherwise pass for a crease.
            name: "NoOutline",
            vertex_shader: r#"
                #include "vertex.glsl"
                #include "rim.glsl"
                void main() {
                    D_ReadSprite();
                    local += outward * D_OutlineReach(foot);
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
                    D_LetLightThrough();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #define NO_CUTOUTS
                #include "fragment.glsl"
                #include "clouds.glsl"
                #include "fog.glsl"
                #include "lights.glsl"
                #include "status.glsl"
                #include "scene.glsl"
                out vec4 colour;
                void main() {
                    vec4 albedo = D_Albedo();
                    vec3 surface = D_Surface();
                    #ifndef PLANAR
                    gl_FragDepth = D_LayerDepth(layer);
                    if (albedo.a < 0.002 * opacity || batch.checkered && !D_IsCharactersPixel(gl_FragCoord.xy)) discard;
                    if (batch.checkered) albedo.a /= opacity;
                    #elif defined(WATER)
                    // Not a discard, which can put the stencil and depth tests after the shader.
                    if (D_IsBehindGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) albedo.a = 0.0;
                    #endif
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
                    colour = batch.multiplies ? colour * D_Fog(surface).a : D_Fogged(colour, surface);
                }
            "#,
        ),
        (
            // Over a flat card of water that mirrors: the sky's image, and the mark of open water.
            name: "WaterBody",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "fog.glsl"
                #include "ripples.glsl"
                #include "scene.glsl"
                out vec4 colour;
                void main() {
                    if (D_NearestAlpha() < 0.5 || D_IsBehindGBuffer(gl_FragCoord.xy, gl_FragCoord.z)) discard;
                    colour = D_Fogged(D_MirroredSky(point), point);
                }
            "#,
        ),
        (
            // See D_MirrorSteps in mirror.glsl.
            name: "WaterSteps",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "surface.glsl"
                in vec3 point;
                out vec4 steps;
                void main() { steps = D_MirrorSteps(point, D_MirroredWay(point, D_Ripples(point))); }
            "#,
        ),
        (
            // The rest of its image, in the render pass. Its art has its depth and its foam.
            name: "WaterSurface",
            vertex_shader: r#"
                #include "vertex.glsl"
                void main() {
                    D_ReadSprite();
                    D_PlaceSprite(true);
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "surface.glsl"
                out vec4 colour;
                void main() {
                    vec4 frame = D_Frame(gl_FragCoord.xy);
                    float pixelSize = length(dFdx(point));
                    bool isOpen = D_NearestAlpha() >= 0.5 && frame.a < 1.0;
                    colour = isOpen ? D_WaterSurface(frame, point, D_Ripples(point), pixelSize, 0.0, 0.0) : frame;
                    if (!isOpen) discard;
                }
            "#,
        ),
        (
            // For mirror.glsl: an unlit character's upright depth, which the G-buffer lacks, negated.
            name: "MirrorDepth",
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
                out vec4 depth;
                void main() {
                    depth = vec4(-D_OwnDepth());
                    if (D_Albedo().a < 0.5 * opacity || -depth.r > D_SceneDepth(gl_FragCoord.xy)) discard;
                }
            "#,
        ),
        (
            // Where an unlit character shows: the depth of its picture or, while it fades, its upright depth.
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
                    float upright = D_LayerDepth(layer);
                    if (D_Albedo().a < 0.5 * opacity || upright > scene) discard;
                    if (batch.checkered && !D_IsCharactersPixel(gl_FragCoord.xy)) discard;
                    gl_FragDepth = batch.checkered ? upright : min(max(D_LeaningDepth(), upright), scene);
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
                    if (D_Albedo().a < 0.5 || D_OwnDepth() <= D_SceneDepth(gl_FragCoord.xy)) discard;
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
                    #ifdef SNIPPET
                    D_PlaceSprite(true);
                    #else
                    D_PlaceSprite(amounts.x > 0.0);
                    #endif
                }
            "#,
            fragment_shader: r#"
                #include "fragment.glsl"
                #include "fog.glsl"
                #include "scene.glsl"
                out vec4 colour;
                void main() {
                    vec4 albedo = D_Albedo();
                    vec3 surface = D_Surface();
                    vec3 slack = D_Ray(point) * (0.02 + 2.0 * length(fwidth(surface)));
                    vec4 clip = D_Clip(point);
                    vec2 pixel = (clip.xy / clip.w * 0.5 + 0.5) * D_FrameSize();
                    #ifndef ON_TOOL
                    if (D_SurfaceDepth(surface - slack) > D_SceneDepth(pixel)) discard;
                    #endif
                    colour = vec4(albedo.rgb * albedo.a * D_Emission() * D_Fog(surface).a, 0.0);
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
                    if (D_IsShadowUnseen()) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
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

// The cave's rock. Vertices are in the world's coordinates, and are described in mesher.rs.
(
    name: "MineRock",
    resources: [
        // The rock's colour by height, from 14 m at the top to -26 m at the bottom.
        (name: "strataTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // Tiling chips of stone. Red: 0 in a crack, and higher where the stone stands out. Green and
        // blue: its tilt. Alpha: from a half at a chip's edge to 1 in its middle, where ore shows first.
        (name: "chipsTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_graphicsSettings", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 3),
        // The time, by which magma heaves. The level sets it.
        (name: "properties", kind: PropertyGroup([(name: "seconds", kind: Float(value: 0.0))]), binding: 4),
    ],
    disabled_passes: ["Forward"],
    passes: [
        (
            name: "GBuffer",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec4 vertexVein;
                layout(location = 2) in vec4 vertexSurface;
                layout(location = 3) in vec4 vertexStain;
                layout(location = 4) in vec4 vertexLight;
                layout(location = 5) in vec4 vertexTowardsLight;

                out vec3 position;
                out vec4 vein;
                out vec4 stain;
                out vec3 light;
                // Openness, the height of the bed, wetness and moss.
                out vec4 surface;
                // The glow of the cracks, and how far magma has heaved its crust.
                out vec3 embers;
                flat out vec3 towardsLight;
                flat out vec2 facet;

                void main()
                {
                    position = vertexPosition;
                    vein = vertexVein;
                    stain = vertexStain;
                    light = 2.0 * vertexLight.rgb * vertexLight.rgb;
                    vec2 heave = sin(position.zx * 1.3 + properties.seconds * vec2(0.7, 0.5));
                    embers = vec3(vertexLight.a, heave * 0.07 * clamp((-20.35 - position.y) * 3.0, 0.0, 1.0));
                    towardsLight = vertexTowardsLight.xyz * 2.0 - 1.0;
                    facet = vertexSurface.gb;
                    // Strata dip and fold a little.
                    float bedding = position.y + 0.55 * sin(position.x * 0.23 + 1.0) + 0.4 * sin(position.z * 0.31 + position.x * 0.12);
                    // Water and moss come in patches, and water runs down the walls.
                    float patches = sin(position.x * 1.1 + 2.0 * sin(position.z * 0.7)) * sin(position.z * 1.3 + position.y * 0.25);
                    surface = vec4(vertexSurface.r, bedding, vertexSurface.a * (1.0 + 0.8 * patches), vertexTowardsLight.a * (1.0 - 0.5 * patches));
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;

                in vec3 position;
                in vec4 vein;
                in vec4 stain;
                in vec3 light;
                in vec4 surface;
                in vec3 embers;
                flat in vec3 towardsLight;
                flat in vec2 facet;

                const float MAGMA_LEVEL = -20.4;
                const float HALO = 2.4;

                void main()
                {
                    vec3 flatNormal = normalize(cross(dFdx(position), dFdy(position)));
                    float crystal = facet.y;

                    // One projection a facet: its seams fall on edges, where they read as fractures.
                    vec3 size = abs(flatNormal);
                    bool level = size.y > max(size.x, size.z);
                    vec3 u = !level && size.x > size.z ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
                    vec3 v = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
                    vec2 place = vec2(dot(position, u), level ? position.z : surface.y * 1.7) * 0.27 + embers.yz;
                    vec4 chip = texture(chipsTexture, place);
                    vec2 tilt = chip.gb - 0.5;
                    float relief = chip.r;
                    // The engine turns parallax mapping on at high quality, which is all that a shader can know of it.
                    if (fyrox_graphicsSettings.usePOM) {
                        vec4 grit = texture(chipsTexture, place * vec2(4.3, level ? 4.3 : 3.1));
                        tilt += (grit.gb - 0.5) * 0.45;
                        relief *= 0.84 + 0.24 * grit.r;
                    }
                    vec3 normal = normalize(flatNormal + (u * tilt.x + v * tilt.y) * (1.5 - 1.3 * crystal));

                    vec3 bed = texture(strataTexture, vec2(0.5, (14.0 - surface.y + tilt.x * 0.3) / 40.0)).rgb;
                    vec3 colour = bed * (1.0 - stain.a) + stain.rgb * (0.25 + 1.5 * bed.g);
                    // A lamp beside the eye flattens relief, so the stone is also paler where it faces up.
                    colour *= (0.52 + 0.76 * relief) * (0.94 + 0.1 * facet.x) * (1.0 + 0.4 * tilt.y + 0.15 * tilt.x);

                    // Water lies in the hollows.
                    float wet = smoothstep(0.0, 0.25, surface.z - relief * 0.75);
                    colour *= 1.0 - 0.2 * wet;
                    float moss = smoothstep(0.45, 0.6, surface.w * (normal.y * 0.55 + 0.55) + 0.25 * (0.6 - relief)) * (1.0 - crystal);
                    colour = mix(colour, mix(vec3(0.16, 0.36, 0.34), vec3(0.5, 0.62, 0.32), relief * relief), moss);
                    float roughness = mix(mix(0.85, 0.3, wet), 0.95, moss);

                    // Ore fills the cracks of a dark matrix, and whole chips at the vein's heart.
                    float richness = vein.a * HALO - (HALO - 1.0);
                    float crack = 1.0 - smoothstep(0.12, 0.3, chip.r);
                    float nugget = smoothstep(0.0, 0.03, chip.a * 2.0 - 1.0 - max(0.8 - richness * 1.1, 0.42));
                    float ore = max(crystal, max(nugget, crack) * smoothstep(-0.3, -0.1, richness));
                    float sparkle = 0.5 + 0.5 * sin(dot(normal, vec3(5.0, 6.0, 4.0)));
                    colour *= 1.0 - 0.5 * smoothstep(-0.7, 0.0, richness);
                    colour = mix(colour, vein.rgb * (0.6 + 0.4 * sparkle) + 0.2 * sparkle * sparkle * sparkle, ore);
                    roughness = mix(roughness, 0.28, ore);

                    vec3 emission = light * (0.12 + 0.88 * max(dot(normal, towardsLight), 0.0));
                    if (fyrox_graphicsSettings.usePOM) {
                        vec3 halfway = normalize(towardsLight + normalize(fyrox_cameraData.position - position));
                        float glint = pow(max(dot(normal, halfway), 0.0), 220.0) * wet * (1.0 - moss);
                        // Baked light is multiplied by the colour, so a glint must pale that too.
                        colour += glint * min(light.r + light.g + light.b, 0.22);
                        emission += light * glint * 2.0;
                    }
                    emission = mix(emission + vein.rgb * vein.a * vein.a * 0.3, vec3(0.25 + 0.65 * sparkle), ore);

                    // All that burns is molten to the eye, and the cracks above it glow as a warning.
                    float depth = MAGMA_LEVEL - position.y;
                    float warmth = clamp(1.0 + depth / 1.2, 0.0, 1.0);
                    float molten = smoothstep(-0.14, -0.06, depth);
                    float glowing = max(molten, crack * smoothstep(0.0, 1.0, max(warmth * warmth, embers.x)));
                    vec3 magma = mix(vec3(1.0, 0.88, 0.35), vec3(1.0, 0.4, 0.04), smoothstep(0.3, 0.68, relief + 0.3 * (1.0 - molten)));
                    magma = mix(magma, vec3(0.62, 0.12, 0.04), smoothstep(0.66, 0.8, relief));
                    colour = mix(colour, magma, glowing);
                    emission = mix(emission + vec3(0.2, 0.05, 0.01) * warmth * warmth, vec3(1.0), glowing);

                    // Ambient light is the same from all sides, so shade it here or facets would vanish.
                    float sky = 0.76 + 0.24 * dot(normal, vec3(0.45, 0.8, -0.4));
                    float ambient = mix(surface.x * sky, 1.0, max(ore, glowing));

                    outColor = vec4(colour, 1.0);
                    outNormal = vec4(normal * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(emission, 1.0);
                    outMaterial = vec4(0.0, mix(roughness, 1.0, glowing), ambient, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            name: "SpotShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            name: "PointShadow",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                out vec3 position;
                void main()
                {
                    position = vertexPosition;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec3 position;
                layout(location = 0) out float depth;
                void main() { depth = distance(fyrox_lightData.lightPosition, position); }
            "#,
        ),
    ],
)

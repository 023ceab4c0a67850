// The cave's rock. Vertices are in the world's coordinates, and are described in mesher.rs.
(
    name: "MineRock",
    resources: [
        // The rock's colour by height, from 14 m at the top to -26 m at the bottom.
        (name: "strataTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // Tiling chips of stone. Red: distance from a crack. Green and blue: tilt and shade.
        // Alpha: high in the middle of a chip, where ore shows first.
        (name: "chipsTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["Forward"],
    passes: [
        (
            name: "GBuffer",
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
                layout(location = 1) in vec4 vertexVein;
                layout(location = 2) in vec4 vertexSurface;

                out vec3 position;
                out vec4 vein;
                out float openness;
                out float bedding;
                flat out vec2 facet;

                void main()
                {
                    position = vertexPosition;
                    vein = vertexVein;
                    openness = vertexSurface.r;
                    facet = vertexSurface.gb;
                    // Strata dip and fold a little.
                    bedding = position.y + 0.55 * sin(position.x * 0.23 + 1.0) + 0.4 * sin(position.z * 0.31 + position.x * 0.12);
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
                in float openness;
                in float bedding;
                flat in vec2 facet;

                const float MAGMA_LEVEL = -20.4;
                const float HALO = 2.4;

                void main()
                {
                    vec3 normal = normalize(cross(dFdx(position), dFdy(position)));
                    float crystal = facet.y;

                    // One projection a facet: its seams fall on edges, where they read as fractures.
                    vec3 size = abs(normal);
                    bool level = size.y > max(size.x, size.z);
                    vec3 u = !level && size.x > size.z ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
                    vec3 v = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.6, 0.0);
                    vec4 chip = texture(chipsTexture, vec2(dot(position, u), dot(position, v)) * 0.38);
                    // Cut from a distance, cracks stay sharp with the eye against the rock.
                    float blur = 0.03 + fwidth(chip.r);
                    float intact = smoothstep(0.2 - blur, 0.2 + blur, chip.r);
                    float shade = (0.7 + 0.3 * chip.b) * (0.1 + 0.9 * intact);
                    vec2 tilt = (chip.gb - 0.5) * (1.0 - crystal);

                    vec3 colour = texture(strataTexture, vec2(0.5, (14.0 - bedding + tilt.x * 0.25) / 40.0)).rgb;
                    colour *= (0.6 + 0.44 * shade) * (0.92 + 0.12 * facet.x);

                    float richness = vein.a * HALO - (HALO - 1.0);
                    float ore = max(crystal, smoothstep(0.0, 0.02, chip.a - max(0.62 - richness * 1.1, 0.24)) * step(-0.15, richness));
                    float sparkle = mix(0.55 + 0.45 * chip.g, 0.72 + 0.28 * sin(dot(normal, vec3(3.0, 4.0, 2.0))), crystal);
                    float halo = vein.a * vein.a;
                    // Ore sits in a dark matrix, so that it stands out from any stratum.
                    colour = mix(colour, (vein.rgb * 0.16 + vec3(0.1, 0.09, 0.15)) * (0.5 + 0.6 * shade), smoothstep(-0.7, 0.0, richness) * 0.9);
                    colour = mix(colour, vein.rgb * (0.5 + 0.5 * sparkle), ore);
                    vec3 emission = mix(vein.rgb * halo * 0.7, vec3(sparkle), ore);

                    float depth = MAGMA_LEVEL - position.y;
                    float warmth = clamp(1.0 + depth / 3.0, 0.0, 1.0);
                    float molten = smoothstep(0.0, 0.12, depth + (0.62 - shade) * 0.55) * (1.0 - ore);
                    colour = mix(colour, mix(vec3(1.0, 0.78, 0.2), vec3(0.9, 0.2, 0.03), shade * (0.6 + 0.5 * chip.g)), molten);
                    emission = max(emission, mix(vec3(0.9, 0.22, 0.05) * warmth * warmth, vec3(1.0), molten));

                    // Ambient light is the same from all sides, so shade it here or facets would vanish.
                    float sky = 0.68 + 0.32 * dot(normal, vec3(0.45, 0.8, -0.4));
                    float ambient = mix(openness * sky, 1.0, max(ore, molten));

                    outColor = vec4(colour, 1.0);
                    outNormal = vec4(normalize(normal + (u * tilt.x + v * tilt.y) * 0.5) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(emission, 1.0);
                    outMaterial = vec4(0.0, mix(0.8, 0.35, ore), ambient, 1.0);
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

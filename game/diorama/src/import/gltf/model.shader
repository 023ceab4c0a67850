// glTF's metallic-roughness material. Faces are culled in surface.glsl and not by the draw state,
// so that one shader serves double-sided materials and mirrored nodes too.
(
    name: "DioramaModel",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        (name: "metallicRoughnessTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (name: "emissionTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 3),
        (name: "aoTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 4),
        (name: "blendShapesStorage", kind: Texture(kind: Sampler3D, fallback: Volume), binding: 5),
        (name: "transmissionTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 6),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "diffuseMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "normalMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "metallicRoughnessMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "emissionMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "aoMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "emissionStrength", kind: Vector3(value: (0.0, 0.0, 0.0))),
                (name: "metallicFactor", kind: Float(value: 0.0)),
                (name: "roughnessFactor", kind: Float(value: 1.0)),
                (name: "normalScale", kind: Float(value: 1.0)),
                (name: "aoStrength", kind: Float(value: 1.0)),
                (name: "alphaCutoff", kind: Float(value: 0.5)),
                (name: "alphaCeiling", kind: Float(value: 2.0)),
                (name: "doubleSided", kind: Bool(value: false)),
                (name: "layerIndex", kind: UInt(value: 0)),
                (name: "transmissionMapping", kind: Matrix4(value: (1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0))),
                (name: "transmissionFactor", kind: Float(value: 0.0)),
                (name: "unlit", kind: Bool(value: false)),
                (name: "ignoresAlpha", kind: Bool(value: false)),
                // Whether the GPU decodes that texture's sRGB. Clear it for a texture from a file.
                (name: "diffuseIsLinear", kind: Bool(value: false)),
                (name: "emissionIsLinear", kind: Bool(value: false)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 3),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 4),
        (name: "fyrox_lightsBlock", kind: PropertyGroup([]), binding: 5),
    ],
    passes: [
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                #include "vertex.glsl"
            "#,
            fragment_shader: r#"
                #include "surface.glsl"

                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;

                void main()
                {
                    vec3 base = visibleColour().rgb;
                    vec3 light = emittedLight();
                    vec2 metalAndRough = metallicRoughness();

                    // The engine multiplies emission by the colour, and takes it away from metals.
                    vec3 shown = min(light, 1.0);
                    base = max(base, shown);
                    metalAndRough.x *= 1.0 - max(shown.r, max(shown.g, shown.b));

                    outColor = S_LinearToSRGB(vec4(base, 1.0));
                    outNormal = vec4(shadingNormal() * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(light / max(base, 1e-4), 1.0);
                    outMaterial = vec4(metalAndRough, occlusion(), 1.0);
                    outDecalMask = properties.layerIndex;
                }
            "#,
        ),
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: OneMinusSrcAlpha, alpha_sfactor: SrcAlpha, alpha_dfactor: OneMinusSrcAlpha),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                #include "vertex.glsl"
            "#,
            fragment_shader: r#"
                #include "surface.glsl"

                out vec4 FragColor;

                // Matt lighting with no shadows, and the glints of glass. The engine gives a forward shader no light's intensity.
                void main()
                {
                    vec4 base = visibleColour();
                    if (properties.ignoresAlpha) base.a = 1.0;
                    if (properties.unlit) {
                        FragColor = vec4(base.rgb, 1.0) * base.a;
                        return;
                    }
                    vec3 facing = shadingNormal();
                    vec3 toEye = normalize(fyrox_cameraData.position - position);
                    vec2 metalAndRough = metallicRoughness();
                    float sharpness = min(2.0 / pow(max(metalAndRough.y, 0.01), 4.0), 400.0);
                    vec3 glints = vec3(0.0);
                    vec3 light = fyrox_lightData.ambientLightColor.rgb * occlusion();
                    for (int i = 0; i < min(fyrox_lightsBlock.lightCount, 16); ++i) {
                        vec4 colourAndReach = fyrox_lightsBlock.lightsColorRadius[i];
                        vec3 toLight = normalize(fyrox_lightsBlock.lightsDirection[i]);
                        float strength = 1.0;
                        if (colourAndReach.w < 1e30) {
                            vec3 offset = fyrox_lightsBlock.lightsPosition[i] - position;
                            vec2 cone = fyrox_lightsBlock.lightsParameters[i];
                            float inCone = (dot(normalize(offset), toLight) - cone.y) / max(cone.x - cone.y, 1e-4);
                            strength = S_LightDistanceAttenuation(length(offset), colourAndReach.w) * clamp(inCone, 0.0, 1.0);
                            toLight = normalize(offset);
                        }
                        vec3 arriving = colourAndReach.rgb * strength * max(dot(facing, toLight), 0.0) / 3.14159;
                        float aligned = max(dot(facing, normalize(toLight + toEye + 1e-6)), 0.0);
                        glints += arriving * pow(aligned, sharpness) * (sharpness + 8.0) / 8.0;
                        light += arriving;
                    }
                    // Blending dims what is behind by one number, so the glass's colour is a veil.
                    float clear = transmission() * (1.0 - metalAndRough.x);
                    float mirrored = 0.04 + 0.96 * pow(1.0 - min(abs(dot(facing, toEye)), 1.0), 5.0);
                    float paleness = mix(dot(base.rgb, vec3(1.0 / 3.0)), max(base.r, max(base.g, base.b)), 0.5);
                    float passing = clear * paleness * (1.0 - mirrored) * (1.0 - 0.15 * metalAndRough.y);
                    vec3 seen = base.rgb * light * mix(1.0 - passing, 1.0 - clear, 0.5) + glints * mirrored * clear + emittedLight();
                    FragColor = vec4(seen, 1.0 - passing) * base.a;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                #include "vertex.glsl"
            "#,
            fragment_shader: r#"
                #include "surface.glsl"

                void main()
                {
                    discardUnlessShadowing();
                }
            "#,
        ),
        (
            name: "SpotShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: false, green: false, blue: false, alpha: false),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                #include "vertex.glsl"
            "#,
            fragment_shader: r#"
                #include "surface.glsl"

                void main()
                {
                    discardUnlessShadowing();
                }
            "#,
        ),
        (
            name: "PointShadow",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                #include "vertex.glsl"
            "#,
            fragment_shader: r#"
                #include "surface.glsl"

                layout(location = 0) out float depth;

                void main()
                {
                    discardUnlessShadowing();
                    depth = length(fyrox_lightData.lightPosition - position);
                }
            "#,
        ),
    ],
)

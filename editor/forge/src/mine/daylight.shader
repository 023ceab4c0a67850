// A shaft of daylight in dusty air, on an open cone. The first texture coordinate goes round it,
// and the second runs from 0 at its foot to 1 at its top.
(
    name: "MineDaylight",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How far the air has moved, in metres. The script Dust sets it.
                (name: "drift", kind: Float(value: 0.0)),
                (name: "colour", kind: Color(r: 190, g: 220, b: 255, a: 84)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: false),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: One, dfactor: One, alpha_sfactor: One, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;

                out vec2 texCoord;
                out vec2 outwards;
                out vec3 toEye;

                void main()
                {
                    texCoord = vertexTexCoord;
                    outwards = (mat3(fyrox_instanceData.worldMatrix) * vec3(vertexPosition.x, 0.0, vertexPosition.z)).xz;
                    toEye = fyrox_cameraData.position - (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec2 outwards;
                in vec3 toEye;
                out vec4 colour;

                void main()
                {
                    // The eye looks through most air in the middle, and it fades before one walks into it.
                    float through = max(dot(normalize(outwards), normalize(toEye.xz)), 0.0);
                    float near = smoothstep(0.0, 4.0, length(toEye.xz));
                    float turn = texCoord.x * 6.2832, drift = properties.drift * 3.0;
                    float rays = 0.7 + 0.2 * sin(turn * 9.0 + drift) + 0.14 * sin(turn * 23.0 - drift * 1.7);
                    float strength = through * through * through * near * rays * smoothstep(0.0, 0.4, texCoord.y) * (0.35 + 0.8 * texCoord.y);
                    colour = vec4(properties.colour.rgb * properties.colour.a * strength, 0.0);
                }
            "#,
        ),
    ],
)

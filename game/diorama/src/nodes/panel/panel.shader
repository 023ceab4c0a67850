(
    name: "DioramaPanel",
    resources: [
        (name: "interfaceTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                (name: "backgroundAlpha", kind: Float(value: 1.0)),
                (name: "isLabel", kind: Bool(value: false)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "SpotShadow", "PointShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: SrcAlpha,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;

                out vec2 place;

                void main()
                {
                    place = vertexPosition.xy + 0.5;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;

                out vec4 FragColor;

                void main()
                {
                    // Seen from behind or in a mirrored tool, X and Y turn the other way on screen.
                    vec2 across = dFdx(place), up = dFdy(place);
                    bool mirrored = across.x * up.y < across.y * up.x;
                    vec2 uv = mirrored ? vec2(1.0 - place.x, place.y) : place;

                    // Four taps within the pixel keep small text steady, with no mipmaps to rebuild.
                    vec2 a = 0.125 * across + 0.375 * up, b = 0.375 * across - 0.125 * up;
                    vec4 painted = 0.25 * (
                        texture(interfaceTexture, uv + a) + texture(interfaceTexture, uv - a) +
                        texture(interfaceTexture, uv + b) + texture(interfaceTexture, uv - b));

                    // The engine's UI blending multiplies all four channels by alpha. A label is plainly premultiplied.
                    float alpha = properties.isLabel ? painted.a : max(sqrt(painted.a), properties.backgroundAlpha);
                    if (painted.a == 0.0) discard;
                    FragColor = S_SRGBToLinear(vec4(min(painted.rgb / alpha, 1.0), alpha));
                }
            "#,
        ),
    ],
)

// Motes of dust in the cone of the spot light that is the mesh's parent. They fill a box that is
// repeated through the world, so they hang still as the light moves, and never run out.
(
    name: "MineDust",
    resources: [
        (
            name: "properties",
            kind: PropertyGroup([
                // How far the air has moved, in metres. The script Dust sets it.
                (name: "drift", kind: Float(value: 0.0)),
                (name: "colour", kind: Color(r: 255, g: 236, b: 205, a: 255)),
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
                cull_face: None,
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
                // The mote's place in the box, in hundredths of a metre for each of its sides.
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;

                out vec2 corner;
                out float brightness;

                const float SIDE = 4.0;

                void main()
                {
                    vec3 dice = vertexPosition * 100.0, phase = fract(dice * 37.0) * 6.283;
                    vec3 lamp = fyrox_instanceData.worldMatrix[3].xyz, beam = -normalize(fyrox_instanceData.worldMatrix[1].xyz);
                    vec3 middle = lamp + beam * SIDE * 0.5;
                    vec3 moved = dice * SIDE + vec3(0.8, -0.5, 0.3) * properties.drift + 0.1 * sin(phase + properties.drift * 7.0);
                    vec3 position = middle + (fract((moved - middle) / SIDE + 0.5) - 0.5) * SIDE;

                    float metres = distance(position, lamp);
                    float inBeam = smoothstep(0.78, 0.97, dot(position - lamp, beam) / metres);
                    float twinkle = 0.6 + 0.4 * sin(phase.x + properties.drift * 30.0);
                    brightness = inBeam * twinkle * smoothstep(0.2, 0.6, metres) * (1.0 - smoothstep(0.0, SIDE, metres)) * (0.2 + 1.2 * fract(phase.y) * fract(phase.z));

                    // Far motes keep some size on the screen, or they would flicker between pixels.
                    corner = vertexTexCoord;
                    float radius = (0.004 + 0.003 * metres) * step(0.004, brightness);
                    position += (normalize(fyrox_cameraData.sideVector) * corner.x + normalize(fyrox_cameraData.upVector) * corner.y) * radius;
                    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 corner;
                in float brightness;
                out vec4 colour;

                void main()
                {
                    float disc = max(1.0 - dot(corner, corner), 0.0);
                    colour = vec4(properties.colour.rgb * properties.colour.a * brightness * disc * disc, 0.0);
                }
            "#,
        ),
    ],
)

(
    name: "Stripe",
    resources: [],
    passes: [
        (
            name: "Primary",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, -1.0, 1.0); }
            "#,
            fragment_shader: r#"
                out vec4 colour;
                void main() { colour = vec4(1.0); }
            "#,
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
        ),
    ],
)

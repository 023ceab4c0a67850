(
    name: "Diorama tool",
    resources: [
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 0),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 1),
    ],
    passes: [
        (
            name: "Clearance",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                out vec3 fromLight;
                void main() {
                    fromLight = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz - fyrox_lightData.lightPosition;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec3 fromLight;
                #ifdef PASS_PointShadow
                layout(location = 0) out float range;
                void main() { range = length(fromLight); }
                #else
                void main() {}
                #endif
            "#,
        ),
    ],
)

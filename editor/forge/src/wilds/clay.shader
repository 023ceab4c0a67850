// What the engine's standard shader makes of a rigid, matte mesh with one texture. A software renderer
// also runs that shader's skinning, parallax and six other maps, which takes several times as long.
(
    name: "WildsClay",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        // How much of its own colour it emits.
        (name: "properties", kind: PropertyGroup([(name: "glow", kind: Float(value: 0.0))]), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["Forward"],
    passes: [
        (
            name: "GBuffer",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                layout(location = 2) in vec3 vertexNormal;
                out vec3 normal;
                out vec2 texCoord;
                void main() {
                    normal = normalize(mat3(fyrox_instanceData.worldMatrix) * vertexNormal);
                    texCoord = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;
                in vec3 normal;
                in vec2 texCoord;
                void main() {
                    vec3 swatch = texture(diffuseTexture, texCoord).rgb;
                    outColor = vec4(swatch, 1.0);
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(swatch * properties.glow, 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            name: "SpotShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                void main() { gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0); }
            "#,
            fragment_shader: "void main() {}",
        ),
        (
            name: "PointShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                out vec3 position;
                void main() {
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec3 position;
                layout(location = 0) out float range;
                void main() { range = distance(fyrox_lightData.lightPosition, position); }
            "#,
        ),
    ],
)

// The standard shader's cut-out and emission, under the same names, and nothing else. A software
// renderer runs all of a shader, whether or not a material has a use for it.
(
    name: "VillageFacade",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "emissionTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "properties", kind: PropertyGroup([(name: "emissionStrength", kind: Vector3())]), binding: 0),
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
                    vec4 painted = texture(diffuseTexture, texCoord);
                    vec3 emission = texture(emissionTexture, texCoord).rgb;
                    if (painted.a < 0.5) discard;
                    outColor = vec4(painted.rgb, 1.0);
                    outNormal = vec4(normalize(normal) * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(emission * properties.emissionStrength, 1.0);
                    outMaterial = vec4(0.0, 1.0, 1.0, 1.0);
                    outDecalMask = 0u;
                }
            "#,
        ),
        (
            name: "DirectionalShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texCoord;
                void main() {
                    texCoord = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                void main() {
                    if (texture(diffuseTexture, texCoord).a < 0.5) discard;
                }
            "#,
        ),
        (
            name: "SpotShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texCoord;
                void main() {
                    texCoord = vertexTexCoord;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                void main() {
                    if (texture(diffuseTexture, texCoord).a < 0.5) discard;
                }
            "#,
        ),
        (
            name: "PointShadow",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                out vec2 texCoord;
                out vec3 position;
                void main() {
                    texCoord = vertexTexCoord;
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 texCoord;
                in vec3 position;
                layout(location = 0) out float range;
                void main() {
                    if (texture(diffuseTexture, texCoord).a < 0.5) discard;
                    range = distance(fyrox_lightData.lightPosition, position);
                }
            "#,
        ),
    ],
)

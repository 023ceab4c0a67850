// Paint, metal, wood, cloth and crystal in one material, so that a whole machine is one draw.
// Each vertex says what it is made of, and how far it is from the edges of its face.
(
    name: "MineProp",
    resources: [
        // Tiling. Red: where paint chips first. Green: grime, which also roughens. Blue: wood's
        // grain. Alpha: 1, falling to a half in a scratch.
        (name: "wearTexture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        // Tiling. Red and green: the normals of dented metal. Blue and alpha: those of wood.
        (name: "normalTexture", kind: Texture(kind: Sampler2D, fallback: Normal), binding: 1),
        // From 0 to 1. The parts that take heat glow by it.
        (name: "properties", kind: PropertyGroup([(name: "heat", kind: Float(value: 0.0))]), binding: 0),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_cameraData", kind: PropertyGroup([]), binding: 2),
        (name: "fyrox_graphicsSettings", kind: PropertyGroup([]), binding: 3),
        (name: "fyrox_lightData", kind: PropertyGroup([]), binding: 4),
    ],
    disabled_passes: ["Forward"],
    passes: [
        (
            name: "GBuffer",
            vertex_shader: r#"
                layout(location = 0) in vec3 vertexPosition;
                layout(location = 1) in vec2 vertexTexCoord;
                // The normal, and how much of the heat it takes.
                layout(location = 2) in vec4 vertexNormal;
                // The colour, and how open it is to the light.
                layout(location = 3) in vec4 vertexColour;
                // Roughness, emission, and the number of the substance.
                layout(location = 4) in vec4 vertexFinish;
                // To four edges of the face, in 256ths of the width that is worn.
                layout(location = 5) in vec4 vertexEdges;

                out vec3 toEye;
                out vec3 smoothNormal;
                out vec2 texCoord;
                out vec4 edges;
                // Openness and heat.
                out vec2 exposure;
                flat out vec3 paint;
                flat out vec3 finish;

                void main()
                {
                    toEye = fyrox_cameraData.position - (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    smoothNormal = mat3(fyrox_instanceData.worldMatrix) * (vertexNormal.xyz * 2.0 - 1.0);
                    texCoord = vertexTexCoord;
                    edges = vertexEdges * 256.0;
                    // Heat creeps from the parts that take most of it to those that take least.
                    exposure = vec2(vertexColour.a, vertexNormal.w * properties.heat);
                    paint = vertexColour.rgb;
                    finish = vec3(vertexFinish.xy, vertexFinish.z * 255.0);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
                }
            "#,
            fragment_shader: r#"
                layout(location = 0) out vec4 outColor;
                layout(location = 1) out vec4 outNormal;
                layout(location = 2) out vec4 outAmbient;
                layout(location = 3) out vec4 outMaterial;
                layout(location = 4) out uint outDecalMask;

                in vec3 toEye;
                in vec3 smoothNormal;
                in vec2 texCoord;
                in vec4 edges;
                in vec2 exposure;
                flat in vec3 paint;
                flat in vec3 finish;

                const float PAINT = 0.0, METAL = 1.0, WOOD = 2.0, SOFT = 3.0, CRYSTAL = 4.0;

                float madeOf(float substance) { return step(abs(finish.z - substance), 0.5); }

                vec3 bumped(vec3 normal, vec2 tilt)
                {
                    vec3 acrossY = cross(dFdy(-toEye), normal), acrossX = cross(normal, dFdx(-toEye));
                    vec2 alongX = dFdx(texCoord), alongY = dFdy(texCoord);
                    vec3 u = acrossY * alongX.x + acrossX * alongY.x, v = acrossY * alongX.y + acrossX * alongY.y;
                    return normalize(normal + (u * tilt.x + v * tilt.y) * inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-30)));
                }

                void main()
                {
                    float wood = madeOf(WOOD), soft = madeOf(SOFT), crystal = madeOf(CRYSTAL), painted = madeOf(PAINT);
                    vec4 wear = texture(wearTexture, texCoord);
                    wear.a = 2.0 - 2.0 * wear.a;
                    vec3 normal = normalize(smoothNormal), view = normalize(toEye);
                    // The engine turns parallax mapping on at high quality, which is all that a shader can know of it.
                    if (fyrox_graphicsSettings.usePOM) {
                        vec4 tilts = texture(normalTexture, texCoord) - 0.5;
                        normal = bumped(normal, mix(tilts.rg * (0.45 + 1.1 * soft), tilts.ba * 1.3, wood));
                    }
                    float edge = 1.0 - min(min(min(edges.x, edges.y), min(edges.z, edges.w)), 1.0);
                    float grime = wear.g * (1.4 - exposure.x) * (1.0 - 0.5 * wood);

                    // Paint chips along edges and scratches, through a dark primer to the steel.
                    float damage = wear.r * 0.92 + 0.46 * edge + 0.3 * wear.a;
                    float primer = painted * smoothstep(0.78, 0.82, damage);
                    float metal = max(madeOf(METAL), painted * smoothstep(0.85, 0.89, damage));
                    vec3 colour = paint * (1.0 + 0.22 * edge * edge + 0.2 * wear.a * (1.0 - wood));
                    colour = mix(colour, mix(vec3(0.24, 0.16, 0.13), vec3(0.66, 0.68, 0.72), metal), primer);
                    colour *= mix(1.0, 0.5 + 0.75 * wear.b, wood);
                    colour = mix(colour, colour * vec3(0.52, 0.45, 0.4), min(grime, 1.0) * (1.0 - max(finish.y, crystal)));
                    float roughness = min(mix(finish.x, 0.32, primer * metal) + 0.3 * (wear.g - 0.35), 1.0);

                    // The engine's ambient light is flat, in which metal looks like plastic. So it mirrors
                    // a made-up cave, which is fixed in the world: its lamps slide over whatever turns.
                    vec3 mirrored = reflect(-view, normal);
                    float lamps = smoothstep(0.2, 0.95, sin(mirrored.x * 4.0 + mirrored.y * 3.0) * sin(mirrored.z * 4.0 + 1.0) + 0.25 * mirrored.y);
                    float cave = 0.62 + 0.3 * smoothstep(-0.2, 0.3, mirrored.y) + 0.5 * lamps;
                    float gloss = clamp(1.35 - 1.7 * roughness, 0.0, 1.0);
                    float grazing = 1.0 - max(dot(normal, view), 0.0);
                    colour *= mix(1.0, cave, gloss * mix(0.3, 1.0, metal));
                    colour += gloss * (0.1 * lamps + 0.12 * grazing * grazing * grazing);
                    colour *= mix(0.5 + 0.5 * exposure.x, 1.0, 0.7 * wood);
                    vec3 emission = vec3(finish.y + gloss * lamps * 0.16 * exposure.x);

                    // A crystal is dark where one looks deep into it, and bright at its edges and flaws.
                    float fire = 0.25 * lamps + 0.55 * edge * edge + 0.5 * grazing * grazing + 0.45 * wear.b * wear.r + 0.3 * wear.a;
                    colour = mix(colour, paint * (0.42 + 0.75 * fire) + 0.45 * fire * fire, crystal);
                    emission *= mix(1.0, 0.35 + fire, crystal);

                    // Edges are hottest, and what turns away is cooler, so that hot metal keeps its shape.
                    float heat = exposure.y * (1.35 - 0.45 * wear.g + 0.4 * edge + 0.25 * normal.y - 0.55 * grazing);
                    float glow = smoothstep(0.1, 0.55, heat);
                    colour = mix(colour, min(vec3(0.35 + 1.3 * heat, 1.05 * heat * heat, 0.55 * heat * heat * heat * heat), 1.0), glow);

                    outColor = vec4(colour, 1.0);
                    outNormal = vec4(normal * 0.5 + 0.5, 1.0);
                    outAmbient = vec4(max(emission, glow), 1.0);
                    outMaterial = vec4(0.5 * metal * (1.0 - glow), roughness, max(mix(exposure.x, 1.0, 0.5 * wood) * (0.8 + 0.2 * normal.y), max(finish.y, glow)), 1.0);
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
                void main()
                {
                    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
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

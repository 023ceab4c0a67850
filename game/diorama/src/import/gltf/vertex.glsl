// Morphs, skins and places a vertex, for every pass of model.shader.

layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
layout(location = 2) in vec3 vertexNormal;
layout(location = 3) in vec4 vertexTangent;
layout(location = 4) in vec4 boneWeights;
layout(location = 5) in vec4 boneIndices;
layout(location = 6) in vec2 vertexSecondTexCoord;
layout(location = 7) in vec4 vertexColour;

out vec3 position;
out vec3 normal;
out vec4 tangent;
out vec4 texCoords;
out vec4 tint;
// -1 where the transform mirrors, which turns the winding of triangles round; otherwise 1.
flat out float handedness;

// An unlit material is drawn twice, at the very same depth.
invariant gl_Position;

void main()
{
    vec4 local = vec4(vertexPosition, 1.0);
    vec3 localNormal = vertexNormal;
    vec3 localTangent = vertexTangent.xyz;
    for (int i = 0; i < fyrox_instanceData.blendShapesCount; ++i) {
        TBlendShapeOffsets offsets = S_FetchBlendShapeOffsets(blendShapesStorage, gl_VertexID, i);
        float weight = fyrox_instanceData.blendShapesWeights[i / 4][i % 4];
        local.xyz += offsets.position * weight;
        localNormal += offsets.normal * weight;
        localTangent += offsets.tangent * weight;
    }

    mat4 skin = mat4(1.0);
    if (fyrox_instanceData.useSkeletalAnimation) {
        skin = fyrox_boneMatrices.matrices[int(boneIndices.x)] * boneWeights.x
            + fyrox_boneMatrices.matrices[int(boneIndices.y)] * boneWeights.y
            + fyrox_boneMatrices.matrices[int(boneIndices.z)] * boneWeights.z
            + fyrox_boneMatrices.matrices[int(boneIndices.w)] * boneWeights.w;
    }
    local = skin * local;

    // Cofactors keep a normal square to its surface under an uneven scale.
    mat3 axes = mat3(fyrox_instanceData.worldMatrix * skin);
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    position = (fyrox_instanceData.worldMatrix * local).xyz;
    normal = normalize(cofactors * localNormal) * handedness;
    tangent = vec4(axes * localTangent, vertexTangent.w * handedness);
    texCoords = vec4(vertexTexCoord, vertexSecondTexCoord);
    tint = vertexColour;
    gl_Position = fyrox_instanceData.worldViewProjection * local;
}

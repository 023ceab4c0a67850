// A whole vertex shader, for a full-screen pass. Its surface is a square from 0 to 1.
layout(location = 0) in vec3 vertexPosition;
out vec2 uv;

void main() {
    uv = vertexPosition.xy;
    gl_Position = vec4(uv * 2.0 - 1.0, -1.0, 1.0);
}
